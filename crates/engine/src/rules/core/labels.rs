//! Labels, annotations and label selectors.

use cr_preflight_kube::names::Format;
use cr_preflight_profile::{Rule, SiteType};
use cr_preflight_tree::Field;
use cr_preflight_tree::text::is_templated;

use super::judge::Judge;

const ANNOTATIONS_SIZE: usize = 256 << 10;

/// Whether an expression's operator goes with its values, for label and node selectors alike.
pub fn operands<'a>(judge: Judge<'_, 'a>, expression: Field<'a>) {
    let values = expression.get("values");
    match expression.get("operator").text() {
        operator @ ("In" | "NotIn") if !values.is_set() => {
            say!(
                judge,
                judge.at(values),
                "operator {operator} needs at least one value",
                "add values, or use Exists or DoesNotExist"
            );
        }
        operator @ ("Exists" | "DoesNotExist") if values.has_children() => {
            say!(judge, judge.at(values), "operator {operator} takes no values", "remove them, or use In or NotIn");
        }
        _ => {}
    }
}

fn key<'a>(judge: Judge<'_, 'a>, entry: Field<'a>, key: &str) {
    if !Format::LabelKey.accepts(key) && (judge.is_complete() || !is_templated(key)) {
        judge.format(entry, key, Format::LabelKey);
    }
}

fn value<'a>(judge: Judge<'_, 'a>, field: Field<'a>) {
    let Some(text) = judge.word(field) else { return };
    // Under a name that Kubernetes does not use, a selector may match addresses or paths, and not labels.
    let is_foreign = text.contains(['/', ':', '@', ' ', '|', ',']);
    let site = judge.site();
    let is_kubernetes_own =
        matches!(site.field.key(), "labelSelector" | "podSelector" | "namespaceSelector" | "nodeSelector");
    if site.kind != SiteType::LabelSelector || !judge.is_by_shape() || is_kubernetes_own || !is_foreign {
        judge.format(field, text, Format::LabelValue);
    }
}

pub fn labels<'a>(judge: Judge<'_, 'a>, labels: Field<'a>) {
    let judge = judge.under(Rule::InvalidLabel);
    for label in labels.entries() {
        key(judge, label, label.key());
        if !Format::LabelValue.accepts(label.text()) {
            value(judge, label);
        }
    }
}

pub fn annotations<'a>(judge: Judge<'_, 'a>, annotations: Field<'a>) {
    let judge = judge.under(Rule::InvalidAnnotation);
    let mut size = 0;
    for annotation in annotations.entries() {
        // Unlike a label's, an annotation's domain may have capitals.
        if !Format::LabelKey.accepts(annotation.key()) {
            key(judge, annotation, &annotation.key().to_ascii_lowercase());
        }
        size += annotation.key().len() + annotation.text().len();
    }
    if size > ANNOTATIONS_SIZE {
        let fault = judge.at(annotations).by(size as i128);
        say!(
            judge,
            fault,
            "the annotations take {size} bytes, and an object has room for {ANNOTATIONS_SIZE}",
            "move large values to a ConfigMap"
        );
    }
}

pub fn label_expression<'a>(judge: Judge<'_, 'a>, expression: Field<'a>) {
    operands(judge, expression);
    let invalid = |value: &Field| !Format::LabelValue.accepts(value.text());
    let values = expression.get("values").items().filter(invalid);
    values.for_each(|one| value(judge.under(Rule::InvalidLabel), one));
}
