//! Everything that is checked of one profile.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use cr_preflight_profile::Profile;
use cr_preflight_schema::Version;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::case::Engine;
use crate::crds::{self, Corpus};
use crate::examples::{Example, Judged};
use crate::fact::Fact;
use crate::proof::{Gap, Proof, Search};
use crate::redundancy::refusal;

#[derive(Default)]
pub struct Audit {
    /// Each of these fails the run.
    pub faults: Vec<String>,
    pub notes: Vec<String>,
    /// Denying facts, by name.
    pub unproven: BTreeMap<String, Gap>,
    pub written: usize,
    pub derived: usize,
    /// The cases of the fact that was asked for.
    pub shown: Vec<String>,
}

pub fn read<T: DeserializeOwned>(root: &Path, file: &str) -> Result<T> {
    let text = fs::read_to_string(root.join(file)).with_context(|| file.to_owned())?;
    serde_saphyr::from_str(&text).map_err(|error| anyhow!("{file}: {error}"))
}

impl Audit {
    pub fn of(root: &Path, name: &str, corpus: &Corpus, show: Option<&str>) -> Result<Audit> {
        let file = format!("profiles/{name}.yaml");
        let written: Value = read(root, &file)?;
        let examples: Vec<Example> = read(root, &format!("tests/{file}"))?;
        let engine = Engine::new(&written).context(file.clone())?;
        let packed = Profile::deserialize(&written)?.packed(true).map_err(|problem| anyhow!("{file}: {problem}"))?;
        let profile = packed.profile();
        ensure!(profile.name() == name, "{file}: name must be {name}");

        let mut audit = Audit::default();
        audit.faults.extend(profile.lint_as_built_in().iter().map(|problem| format!("lint {file}: {problem}")));
        let judged: Vec<Judged> = examples.iter().flat_map(|example| example.judge(&engine)).collect();
        let mismatches = judged.iter().filter_map(|it| it.mismatch.as_ref());
        audit.faults.extend(mismatches.map(|mismatch| format!("example {name}: {mismatch}")));

        for (entry, kind) in profile.kinds().iter().enumerate().filter(|it| !it.1.constraints().is_empty()) {
            let crds = corpus.of(kind);
            let (versions, pruned) = (crds::versions(&crds, kind), crds::pruned(&written, entry, &crds));
            if versions.is_empty() && !corpus.is_empty() {
                audit.notes.push(format!("no-crd {name}/{}: its facts were not held against one", kind.kind()));
            }
            for constraint in kind.constraints().iter() {
                let fact = Fact { profile, kind, constraint };
                let goods = examples.iter().map(|example| example.good.clone()).filter(|good| fact.covers(good));
                let sound = goods.chain(fact.bare_objects()).collect();
                let written = judged.iter().filter(|it| fact.covers(&it.case.object)).collect();
                let search = Search { fact, engine: &engine, written, sound, schema: None };
                // With no schema, so that what is proven does not depend on a corpus.
                let proof = search.run();
                audit.count(fact, &proof);
                if show.is_some_and(|id| format!("/{}", fact.name()).ends_with(&format!("/{id}"))) {
                    let shaped = versions.last().map(|version| shaped_by(&search, version).run());
                    audit.show(&search, &shaped.filter(|it| it.gap == proof.gap).unwrap_or(proof))?;
                }
                match pruned.get(constraint.id()) {
                    Some(path) => audit.faults.push(format!("pruned {}: {path}; correct the path", fact.name())),
                    None if fact.denies() => audit.notes.extend(redundancy(&search, &versions)),
                    None => {}
                }
            }
        }
        Ok(audit)
    }

    fn count(&mut self, fact: Fact, proof: &Proof) {
        match (fact.denies(), proof.gap) {
            (true, None) if proof.is_written => self.written += 1,
            (true, None) => self.derived += 1,
            (true, Some(gap)) => drop(self.unproven.insert(fact.name(), gap)),
            (false, None | Some(Gap::NeverPasses)) => {}
            (false, Some(gap)) => self.notes.push(format!("unseen-warning {}: {gap}", fact.name())),
        }
    }

    fn show(&mut self, search: &Search, proof: &Proof) -> Result<()> {
        let first = if matches!(proof.gap, None | Some(Gap::NeverPasses)) { "fires" } else { "does not fire" };
        let mut lines = vec![format!("# {}", search.fact.name())];
        for (title, case) in [(first, &proof.fires), ("passes", &proof.passes)] {
            let Some(case) = case else { continue };
            let verdict = search.engine.judge(case);
            lines.push(format!("{title}: {}", serde_json::to_string(case)?));
            for (severity, findings) in [("deny", verdict.denials), ("warn", verdict.warnings)] {
                for finding in findings {
                    let fact = finding.fact.as_ref().map(|fact| format!(" {fact}")).unwrap_or_default();
                    lines.push(format!("  {severity} {finding}{fact}"));
                }
            }
        }
        self.shown.push(lines.join("\n"));
        Ok(())
    }
}

fn shaped_by<'a>(search: &Search<'a>, version: &Version<'a>) -> Search<'a> {
    let api_version = format!("{}/{}", search.fact.kind.group(), version.name);
    let sound = search.sound.iter().filter(|object| object["apiVersion"] == *api_version).cloned().collect();
    Search { written: search.written.clone(), sound, schema: Some(version.schema), ..*search }
}

/// Every version of every CRD at hand must refuse it.
fn redundancy<'a>(search: &Search<'a>, versions: &[Version<'a>]) -> Option<String> {
    let refusals = versions.iter().map(|version| refusal(&shaped_by(search, version), version));
    let refusals: Vec<_> = refusals.collect::<Option<_>>()?;
    let (fact, complaint) = (search.fact, &refusals.first()?.complaint);
    let has_every_version = fact.kind.versions().iter().all(|name| versions.iter().any(|it| it.name == name));
    let is_sure =
        has_every_version && fact.constraint.releases().is_none() && refusals.iter().all(|it| it.is_exhaustive);
    Some(match is_sure {
        true => format!("crd-refuses {}: drop it ({complaint})", fact.name()),
        false => format!("crd-may-refuse {}: it refused each sample, so read its rule ({complaint})", fact.name()),
    })
}
