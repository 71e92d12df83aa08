//! What the policy says of published examples, with empty settings.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use rayon::prelude::*;
use serde::Deserialize;
use serde_json::json;

use super::published::Example;
use crate::tally::Share;
use crate::{HostCalls, Policy, Response, request};

const WARNED_PERCENT: f64 = 3.0;

/// An entry of `broken.yaml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Broken {
    project: String,
    source: String,
    name: String,
    paths: BTreeSet<String>,
    proof: String,
}

impl Broken {
    fn is(&self, example: &Example) -> bool {
        (self.project == example.project && self.source == example.source) && self.name == example.name()
    }

    fn explains(&self, response: &Response) -> bool {
        let denials = response.findings().filter(|finding| finding.denies);
        self.paths == denials.map(|finding| finding.path.to_owned()).collect()
    }
}

pub fn ask(policy: &Policy, examples: &[Example]) -> Vec<Response> {
    let (settings, host_calls) = (json!({}), HostCalls::none());
    let requests = examples.par_iter().map(|it| request::create(&it.object));
    let responses = requests.map(|request| policy.validate(&request, &settings, &host_calls));
    responses.collect()
}

/// Prints the denials and the count of warnings, and returns the failures.
pub fn check(judged: &[(&Example, Response)], prints_warnings: bool) -> Result<Vec<String>> {
    let listed: Vec<Broken> = serde_saphyr::from_str(include_str!("broken.yaml"))?;
    let is_explained =
        |broken: &Broken, (example, response): &(&Example, Response)| broken.is(example) && broken.explains(response);
    let (mut denied, mut warned) = (Share::default(), Share::default());
    let mut by_rule = BTreeMap::<&str, usize>::new();
    for pair @ (example, response) in judged {
        if listed.iter().any(|broken| is_explained(broken, pair)) {
            continue;
        }
        denied.add(!response.allowed);
        warned.add(!response.warnings.is_empty());
        let warnings = response.findings().filter(|finding| !finding.denies);
        for rule in warnings.map(|it| it.rule).collect::<BTreeSet<_>>() {
            *by_rule.entry(rule).or_default() += 1;
        }
        if !response.allowed || (prints_warnings && !response.warnings.is_empty()) {
            print!("{example}\n{response}");
        }
    }
    let mut failures = Vec::new();
    for broken in &listed {
        let is_here = judged.iter().any(|(example, _)| broken.is(example));
        if is_here && !judged.iter().any(|pair| is_explained(broken, pair)) {
            let Broken { source, proof, .. } = broken;
            failures.push(format!("{source} is not denied as broken.yaml says ({proof})"));
        }
    }
    let broken = judged.len() - denied.whole as usize;
    println!("Examples: {}, of which {broken} are listed as broken and denied", judged.len());
    println!("Of the others, denied: {denied}; warned of: {warned}");
    for (rule, count) in by_rule {
        println!("  {count:4} {rule}");
    }
    if denied.part > 0 {
        failures.push("a published example is denied".into());
    }
    if warned.percent() >= WARNED_PERCENT {
        failures.push(format!("{WARNED_PERCENT}% or more of the examples are warned of"));
    }
    Ok(failures)
}
