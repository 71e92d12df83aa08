//! docs/rules.md.

use std::fmt::Write as _;

use anyhow::{Context, Result};
use cr_preflight_policy::{Family, Rule};
use similar::TextDiff;

const INTRODUCTION: &str = "\
# Rules

The setting `rules` changes a rule's severity, and `cr-preflight explain RULE` prints its entry. A rule that denies only
warns where it is not sure. In each example, `-` marks the bad object's lines and `+` the good one's. The tests run both.

| Family | Knows | Rules |
|---|---|---|
";

pub fn page() -> Result<String> {
    let families = || Rule::ALL.chunk_by(|a, b| a.family() == b.family());
    let mut page = INTRODUCTION.to_owned();
    for rules in families() {
        let family = rules[0].family();
        let links: Vec<String> = rules.iter().map(|rule| format!("[{0}](#{0})", rule.id())).collect();
        writeln!(page, "| {family} | {} | {} |", knowledge(family), links.join(", "))?;
    }
    for rules in families() {
        writeln!(page, "\n## The {} family", rules[0].family())?;
        for rule in rules {
            let example = example(rule.example())
                .with_context(|| format!("the example of {} lacks `bad` or `good`", rule.id()))?;
            writeln!(
                page,
                "\n### {}\n\nDefault: **{}**. {}\n\n```diff\n{example}```",
                rule.id(),
                rule.severity(),
                rule.reason()
            )?;
        }
    }
    Ok(page)
}

fn knowledge(family: Family) -> &'static str {
    match family {
        Family::Core => "The API server's rules",
        Family::Bounds => "Your settings",
        Family::Operator => "A profile",
        Family::Cluster => "Other objects",
    }
}

/// The two objects as one diff, after whatever else they need.
fn example(yaml: &str) -> Option<String> {
    let mut sections: Vec<(&str, String)> = Vec::new();
    for line in yaml.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        match line.split_once(':').filter(|_| !line.starts_with([' ', '-'])) {
            Some((key, rest)) => sections.push((key, rest.to_owned() + "\n")),
            None => sections.last_mut()?.1 += &format!("{line}\n"),
        }
    }
    let object = |wanted: &str| {
        let (_, text) = sections.iter().find(|(key, _)| *key == wanted)?;
        let lines = text.trim_start_matches(' ').lines().filter(|line| !line.is_empty());
        Some(lines.map(|line| format!("{}\n", line.strip_prefix("  ").unwrap_or(line))).collect::<String>())
    };
    let (bad, good) = (object("bad")?, object("good")?);
    let mut text = String::new();
    for (key, body) in sections.iter().filter(|(key, _)| !matches!(*key, "bad" | "good")) {
        text.extend(format!("{key}:{body}").lines().map(|line| format!(" # {line}\n")));
    }
    text.extend(
        TextDiff::from_lines(&bad, &good)
            .iter_all_changes()
            .map(|change| format!("{}{}", change.tag(), change.value())),
    );
    Some(text)
}
