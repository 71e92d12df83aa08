//! docs/operators.md.

use std::collections::BTreeSet;
use std::fmt::Write as _;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use cr_preflight::manifests::builtin_operators;
use serde_json::Value;

use crate::defaulted;

const INTRODUCTION: &str = "\
# Operators

In any custom resource, cr-preflight judges the core types that it finds by their shape. For these operators a profile adds
what their source shows. Each name links to its profile, where every fact names its upstream file;
[Writing a profile](profiles.md) has the format. Checks marked * need [look-ups](rolling-out.md#look-ups).
Where the operator [was run](witness.md), the third column counts the denying facts that it confirmed.

| Operator | Read at | Confirmed by running it | Kinds | Checked in its resources | Checked in its install |
|---|---|---|---|---|---|
";

/// The words for a group of a profile's checks, and their names.
const CHECKS: [(&str, &str); 19] = [
    ("names", "name"),
    ("required fields", "required includes"),
    (
        "refused values",
        "forbidden oneOf keyOf noneOf atMost atLeast above below noLongerThan selects odd unique format matches version",
    ),
    ("combinations of fields", "all any not count"),
    ("circles of tasks", "acyclic"),
    ("undeclared parameters", "placeholders"),
    ("ignored fields", "ignored usedBy"),
    ("immutable fields", "immutable immutableOnceSet notRemovable"),
    ("shrinking", "growOnly"),
    ("downgrades", "noDowngrade"),
    ("JVM heap", "kafkaHeap"),
    ("replication", "kafkaReplication"),
    ("shared buffers", "postgresSharedBuffers"),
    ("huge pages*", "postgresHugePages"),
    ("collector endpoints", "collectorEndpoints"),
    ("gates and flags*", "gate flag"),
    ("fit with the running release*", "since shippedAsVariable shippedInVariable"),
    ("Nodes*", "architecture nodeName"),
    ("Pod Security*", "podSecurity"),
];

const INSTALL_FACTS: [(&str, &str); 5] = [
    ("Kubernetes version", "kubernetes"),
    ("flags", "flags"),
    ("gates", "gates"),
    ("memory limit", "memory"),
    ("install mode*", "installModes"),
];

pub fn page(root: &Path) -> Result<String> {
    let (mut page, mut defaults) = (INTRODUCTION.to_owned(), defaulted::INTRODUCTION.to_owned());
    for (name, kinds) in builtin_operators() {
        let file = root.join(format!("profiles/{name}.yaml"));
        let profile: Value =
            serde_saphyr::from_str(&fs::read_to_string(&file).with_context(|| file.display().to_string())?)?;
        let kinds: Vec<&str> = kinds.iter().map(|kind| kind.kind.as_str()).collect();
        let install = INSTALL_FACTS.into_iter().filter(|(_, key)| profile["operator"].get(key).is_some());
        let cells = [
            format!("[{}](../profiles/{name}.yaml)", profile["title"].as_str().unwrap_or(name)),
            upstream(&profile["upstream"]),
            confirmed(&root.join(format!("harness/witness/results/{name}.yaml")), &profile)?,
            kinds.join(", "),
            checked(&profile)?.join(", "),
            install.map(|(words, _)| words).collect::<Vec<_>>().join(", "),
        ];
        defaults += &defaulted::rows(profile["title"].as_str().unwrap_or(name), &profile);
        writeln!(page, "| {} |", cells.join(" | "))?;
    }
    Ok(page.replace('*', "\\*") + &defaults)
}

fn upstream(upstream: &Value) -> String {
    let [repo, tag] =
        ["repo", "tag"].map(|key| upstream[key].as_str().map_or_else(|| upstream[key].to_string(), str::to_owned));
    let is_commit = tag.len() == 40 && tag.chars().all(|c| c.is_ascii_hexdigit());
    format!("{repo} `{}`", if is_commit { &tag[..10] } else { &tag })
}

/// Nothing for an operator that was not run. A fact that has left the profile since, or only warns now, is not counted.
fn confirmed(file: &Path, profile: &Value) -> Result<String> {
    if !file.exists() {
        return Ok(String::new());
    }
    let results: Value = serde_saphyr::from_str(&fs::read_to_string(file)?).context(file.display().to_string())?;
    let mut count = 0;
    for kind in items(&profile["kinds"]) {
        for fact in items(&kind["constraints"]).filter(|fact| fact["severity"] != "warn") {
            let name = [&kind["kind"], &fact["id"]].map(|part| part.as_str().unwrap_or_default()).join("/");
            count += usize::from(results["facts"][name]["outcome"] == "confirmed");
        }
    }
    Ok(format!("{count} of {} at `{}`", results["denyingFacts"], results["release"].as_str().unwrap_or_default()))
}

fn checked(profile: &Value) -> Result<Vec<&'static str>> {
    let all = |key: &'static str| items(&profile["kinds"]).flat_map(move |kind| items(&kind[key]));
    let any_site = |test: &dyn Fn(&Value) -> bool| all("sites").any(test);
    let structure = [
        ("required core fields", any_site(&|site| site["complete"] == true || site.get("whole").is_some())),
        ("container and volume names", any_site(&|site| site.get("supplies").is_some())),
        ("storage sizes", any_site(&|site| site["type"] == "storageSize")),
        ("references*", all("references").next().is_some()),
        ("selectors", all("pods").any(|pods| pods.get("labels").is_some())),
        ("placement*", all("pods").next().is_some()),
        ("storage classes*", all("claims").next().is_some()),
        ("watched namespaces*", profile["operator"].get("watch").is_some()),
    ];
    let mut groups = BTreeSet::new();
    for name in all("constraints").filter_map(|constraint| check_name(&constraint["check"])) {
        let group = CHECKS.iter().position(|(_, known)| known.split(' ').any(|known| known == name));
        groups.insert(group.with_context(|| format!("CHECKS has no words for the check {name}"))?);
    }
    let mut words: Vec<&str> = groups.into_iter().map(|group| CHECKS[group].0).collect();
    words.extend(structure.into_iter().filter_map(|(words, holds)| holds.then_some(words)));
    words.sort_by_key(|words| words.ends_with('*'));
    Ok(words)
}

fn check_name(check: &Value) -> Option<&str> {
    check.as_str().or(check["logic"].as_str()).or_else(|| check.as_object()?.keys().next().map(String::as_str))
}

pub fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}
