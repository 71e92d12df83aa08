//! Node affinity, and pod affinity and anti-affinity.

use cr_preflight_kube::names::Format;
use cr_preflight_kube::selector::REQUIRED;
use cr_preflight_profile::Rule;
use cr_preflight_tree::Field;
use cr_preflight_tree::shown::Shown;
use rustc_hash::FxHashSet;

use super::judge::Judge;
use super::labels::operands;
use crate::caps::Cap;
use crate::rules::At;

pub fn weighted<'a>(judge: Judge<'_, 'a>, term: Field<'a>) {
    judge.need(term.get("weight"), "a preferred term");
}

fn single_value<'a>(judge: Judge<'_, 'a>, expression: Field<'a>, what: &str) {
    let values = expression.get("values");
    if (values.is_list() || !values.exists()) && values.items().count() != 1 {
        say!(judge, judge.at(values), "{what} takes exactly one value", "give one");
    }
}

pub fn node_expression<'a>(judge: Judge<'_, 'a>, expression: Field<'a>) {
    operands(judge, expression);
    let compares = matches!(expression.get("operator").text(), "Gt" | "Lt");
    if compares {
        single_value(judge, expression, "a comparison");
    }
    for value in expression.get("values").items() {
        let Some(text) = judge.word(value) else { continue };
        let shown = Shown(value);
        if !Format::LabelValue.accepts(text) {
            // The API server refuses it only in a required term, and only from 1.33.
            let is_required = value.lineage().any(|field| field.key() == REQUIRED);
            let is_refused =
                is_required && judge.context().lookups.version().is_some_and(|version| version.least.0 >= 33);
            let advice = Format::LabelValue.described().1;
            say!(
                judge,
                judge.at(value).doubtful_if(!is_refused),
                "{shown} is not a label's value, so no Node has it",
                "{advice}"
            );
        } else if compares && text.parse::<i64>().is_err() {
            say!(
                judge,
                judge.at(value).doubtful(),
                "{shown} is not a whole number, so no Node compares with it",
                "write a number in quotes"
            );
        }
    }
}

pub fn pod_term<'a>(judge: Judge<'_, 'a>, term: Field<'a>) {
    let (topology, selector) = (term.get("topologyKey"), term.get("labelSelector"));
    if term.get("podAffinityTerm").is_map() && !topology.is_set() {
        return say!(
            judge,
            judge.at(term),
            "a required term is written like a preferred one, so it has no topologyKey",
            "move podAffinityTerm's fields up a level and remove weight"
        );
    }
    judge.need(topology, "a pod affinity term");
    let (matching, differing) = (term.get("matchLabelKeys"), term.get("mismatchLabelKeys"));
    if matching.has_children() || differing.has_children() {
        let judge = judge.since(31);
        label_keys(judge, matching, selector);
        if !selector.exists() && differing.has_children() {
            say!(judge, judge.at(differing), "works only beside a labelSelector", "add one, even if it is empty");
        }
        let both: FxHashSet<&str> = differing.items().filter_map(Field::str).collect();
        for key in matching.items().filter(|key| both.contains(key.text())) {
            say!(judge, judge.at(key), "the key is also in mismatchLabelKeys", "keep it in one of the two");
        }
    } else if !selector.exists() && topology.is_set() {
        selects_nothing(judge, selector);
    }
}

pub fn selects_nothing<'a>(judge: Judge<'_, 'a>, selector: Field<'a>) {
    say!(
        judge,
        Rule::SelectorMissesPods.at(selector),
        "is absent, so no pod at all is selected",
        "add a labelSelector with the pods' labels"
    );
}

/// Kubernetes adds each key that the Pod has as a label to the selector, which must not then have it twice.
pub fn label_keys<'a>(judge: Judge<'_, 'a>, keys: Field<'a>, selector: Field<'a>) {
    if !keys.has_children() {
        return;
    }
    if !selector.exists() {
        return say!(
            judge,
            judge.at(keys).doubtful_if(!judge.is_complete()),
            "works only beside a labelSelector",
            "add one, even if it is empty"
        );
    }
    let (mut selected, mut twice) = (FxHashSet::default(), FxHashSet::default());
    let expressions = selector.get("matchExpressions").items().map(|expression| expression.get("key").text());
    for key in selector.get("matchLabels").entries().map(Field::key).chain(expressions) {
        if !selected.insert(key) {
            twice.insert(key);
        }
    }
    // In a Pod, as against a template, the API server has added them already.
    let template = keys
        .lineage()
        .find(|field| field.key() == "spec")
        .and_then(Field::parent)
        .filter(|holder| holder.parent().is_some());
    let labels = template.map(|template| template.at(&["metadata", "labels"]));
    for key in keys.items().filter(|key| selected.contains(key.text())) {
        let has_label = labels.is_some_and(|labels| {
            judge.context().capped(Cap::Labels, labels.entries()).any(|label| label.key() == key.text())
        });
        let is_twice = twice.contains(key.text()) || has_label;
        if is_twice || keys.sibling("maxSkew").exists() {
            let fault = if is_twice { judge.at(key) } else { judge.at(key).before(34) };
            say!(judge, fault, "the labelSelector has this key too", "keep it in one of the two");
        }
    }
}

pub fn field_expression<'a>(judge: Judge<'_, 'a>, expression: Field<'a>) {
    single_value(judge, expression, "a field expression");
}
