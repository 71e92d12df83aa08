//! Labels, annotations and label selectors.

use super::judge::Judge;
use super::names::Format;
use super::shape::{LABEL_KEY, Shape, TEXTS, Ty, optional, required, text};
use crate::document::Field;
use crate::profile::format::SiteType;
use crate::rules::catalog::Rule;
use crate::text::is_templated;

pub const LABELS: Ty = Ty::Then(&Ty::TextMap, labels);
pub const ANNOTATIONS: Ty = Ty::Then(&Ty::TextMap, annotations);
pub static SELECTOR: Ty = Ty::Map(&LABEL_SELECTOR);

const ANNOTATIONS_SIZE: usize = 256 << 10;

pub static METADATA: Shape = Shape::new(
    "metadata",
    &[
        optional("labels", LABELS),
        optional("annotations", ANNOTATIONS),
        text("name"),
        text("generateName"),
        text("namespace"),
        optional("creationTimestamp", Ty::Any),
        optional("finalizers", TEXTS),
        optional("ownerReferences", Ty::Any),
    ],
);

static LABEL_SELECTOR: Shape = Shape::new(
    "a label selector",
    &[optional("matchLabels", LABELS), optional("matchExpressions", Ty::List(&Ty::Map(&EXPRESSION)))],
)
.rule(Rule::InvalidSelector);

static EXPRESSION: Shape = Shape::new(
    "an expression",
    &[
        required("key", LABEL_KEY),
        required("operator", Ty::OneOf(&["In", "NotIn", "Exists", "DoesNotExist"])),
        optional("values", TEXTS),
    ],
)
.whole()
.check(|judge, expression| {
    operands(judge, expression);
    let invalid = |value: &Field| !Format::LabelValue.accepts(value.text());
    let values = expression.get("values").items().filter(invalid).filter(|_| judge.is_at_least(27));
    values.for_each(|one| value(judge.under(Rule::InvalidLabel), one));
});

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
    if !Format::LabelKey.accepts(key) && (judge.is_as_written() || !is_templated(key)) {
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

fn labels<'a>(judge: Judge<'_, 'a>, labels: Field<'a>) {
    let judge = judge.under(Rule::InvalidLabel);
    for label in labels.entries() {
        key(judge, label, label.key());
        if !Format::LabelValue.accepts(label.text()) {
            value(judge, label);
        }
    }
}

fn annotations<'a>(judge: Judge<'_, 'a>, annotations: Field<'a>) {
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
