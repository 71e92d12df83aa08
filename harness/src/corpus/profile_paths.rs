//! Checks that every path of a profile exists in its kind's CRD.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::Result;
use cr_preflight_schema::{Dialect, Schema, profile_paths};
use serde_json::Value;

use super::published::Crds;
use crate::files::read_yaml;

/// Paths that a profile names on purpose although the corpus' CRD lacks them: the profile, and the start of the path.
const KNOWINGLY_ABSENT: [(&str, &str); 5] = [
    // Releases before 2.2 have these.
    ("kubeflow-trainer", "spec.podSpecOverrides"),
    ("kubeflow-trainer", "spec.podTemplateOverrides"),
    // Exceptions in facts that are shared with a kind or version that has the field.
    ("clickhouse-operator", "spec.useTemplates"),
    ("keda", "spec.advanced.scalingModifiers.formula"),
    ("opentelemetry-operator", "spec.command"),
];

/// Prints what is missing, and returns the failures.
pub fn check(profiles: &[PathBuf], crds: &Crds, prints_unconfirmed: bool) -> Result<Vec<String>> {
    let (mut checked, mut without_crd) = (0, 0);
    let (mut missing, mut unconfirmed) = (BTreeSet::new(), BTreeSet::new());
    for file in profiles {
        let profile: Value = read_yaml(file)?;
        let comparison = profile_paths::compare(&profile, &|group, kind, version| {
            crds.schema(group, kind, version).map(|root| Schema::new(root, Dialect::Crd))
        });
        checked += comparison.paths_checked;
        without_crd += comparison.entries_without_schema;
        let known = KNOWINGLY_ABSENT.iter().filter(|(name, _)| profile["name"] == *name);
        let is_known = |message: &str| known.clone().any(|(_, path)| message.contains(&format!(" has no {path}")));
        for path in comparison.missing.into_iter().filter(|path| !is_known(&path.message)) {
            let lines = if path.has_every_version { &mut missing } else { &mut unconfirmed };
            lines.insert(format!("{}: {}", file.display(), path.message));
        }
    }
    for line in unconfirmed.iter().filter(|_| prints_unconfirmed) {
        println!("(unconfirmed) {line}");
    }
    for line in &missing {
        println!("{line}");
    }
    let (files, missing, unconfirmed) = (profiles.len(), missing.len(), unconfirmed.len());
    println!("Paths in {files} profiles: {checked} checked, {missing} missing from their CRD");
    println!("  Unconfirmed, as the corpus lacks one of their kind's versions: {unconfirmed}");
    println!("  Kinds not checked, as the corpus has no CRD for them: {without_crd}");
    let failure = (missing > 0).then(|| "a profile names a path that its CRD lacks".to_owned());
    Ok(failure.into_iter().collect())
}
