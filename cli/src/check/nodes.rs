//! A few Nodes that stand for a large cluster's, so that an object need not be held against them all.
//!
//! More Nodes only make a pod easier to place. So a verdict on the sample holds unless it complains of Nodes.

use std::collections::{HashMap, HashSet};

use cr_preflight_policy::{Rule, Verdict};
use serde_json::Value;

/// How many Nodes with each trait are kept: enough for the usual number of replicas.
const OF_EACH_TRAIT: usize = 5;
/// A label or size with more values than this is each Node's own, as its hostname is.
const MOST_VALUES: usize = 24;

/// `None` if it would save little.
pub fn sample(nodes: &[Value]) -> Option<Vec<&Value>> {
    let traits: Vec<_> = nodes.iter().map(traits_of).collect();
    let mut values: HashMap<&str, HashSet<&str>> = HashMap::new();
    for (name, value) in traits.iter().flatten() {
        values.entry(name).or_default().insert(value);
    }
    let mut kept: HashMap<(&str, &str), usize> = HashMap::new();
    let mut sample = Vec::new();
    for (node, traits) in nodes.iter().zip(&traits) {
        let shared = traits.iter().map(|(name, value)| {
            (
                name.as_str(),
                if name == RELEASE || values[name.as_str()].len() <= MOST_VALUES { value.as_str() } else { "" },
            )
        });
        if shared.clone().any(|shared| kept.get(&shared).is_none_or(|count| *count < OF_EACH_TRAIT)) {
            shared.for_each(|shared| *kept.entry(shared).or_default() += 1);
            sample.push(node);
        }
    }
    (sample.len() < nodes.len() / 2).then_some(sample)
}

/// All that the cluster's release and architectures are read from, of which the sample misses no variety.
const RELEASE: &str = "release";

fn traits_of(node: &Value) -> Vec<(String, String)> {
    let (labels, status) = (&node["metadata"]["labels"], &node["status"]);
    let roles =
        ["node-role.kubernetes.io/control-plane", "node-role.kubernetes.io/master", "type"].map(|key| labels.get(key));
    let mut traits = vec![
        (RELEASE.to_owned(), format!("{} {roles:?}", status["nodeInfo"])),
        ("taints".to_owned(), node["spec"]["taints"].to_string()),
    ];
    for (prefix, map) in [("label", labels), ("size", &status["allocatable"])] {
        for (key, value) in map.as_object().into_iter().flatten() {
            traits.push((format!("{prefix} {key} {}", value == "0"), value.to_string()));
        }
    }
    traits
}

pub fn is_at_issue(verdict: &Verdict) -> bool {
    let mut findings = verdict.denials.iter().chain(&verdict.warnings);
    verdict.more_denials + verdict.more_warnings > 0
        || findings.any(|it| matches!(it.rule, Rule::NoNodeFits | Rule::TooFewNodes) || it.problem.contains("Node"))
}
