//! harness/witness/results/NAME.yaml, from which docs/operators.md counts.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;

use anyhow::Result;
use serde::Deserialize;
use serde_json::json;

use crate::Study;
use crate::outcome::Outcome;

#[derive(Deserialize)]
struct Results {
    release: String,
    facts: BTreeMap<String, Entry>,
}

#[derive(Deserialize)]
struct Entry {
    outcome: String,
    evidence: String,
}

/// A fact that was not run keeps the outcome that it had at the same release.
pub fn record(
    study: &Study,
    kubernetes: &str,
    outcomes: &BTreeMap<String, Outcome>,
    every_fact: &[String],
) -> Result<()> {
    let folder = study.options.root.join("harness/witness/results");
    let file = folder.join(format!("{}.yaml", study.options.operator));
    let earlier: Option<Results> = fs::read_to_string(&file).ok().map(|it| serde_saphyr::from_str(&it)).transpose()?;
    let mut facts = earlier.filter(|it| it.release == study.release()).map(|it| it.facts).unwrap_or_default();
    facts.retain(|name, _| every_fact.contains(name));
    for (name, outcome) in outcomes {
        facts.insert(name.clone(), Entry { outcome: outcome.name().into(), evidence: outcome.reason() });
    }
    let mut text = String::from("# Written by `make witness` with --record.\n");
    writeln!(
        text,
        "release: {}\nkubernetes: {kubernetes}\ndenyingFacts: {}",
        json!(study.release()),
        every_fact.len()
    )?;
    writeln!(text, "facts:{}", if facts.is_empty() { " {}" } else { "" })?;
    for (name, Entry { outcome, evidence }) in facts {
        writeln!(text, "  {name}: {{outcome: {outcome}, evidence: {evidence}}}")?;
    }
    fs::create_dir_all(folder)?;
    Ok(fs::write(file, text)?)
}
