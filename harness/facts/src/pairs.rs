//! Examples that are fit to be applied to a real operator: for each denying fact a bad one and its nearest good twin.

use std::path::Path;

use anyhow::{Context, Result, anyhow};
use cr_preflight_policy::Verdict;
use cr_preflight_profile::{CheckView, Profile};
use cr_preflight_schema::Version;
use cr_preflight_tree::version::Release;
use serde::Deserialize;
use serde_json::Value;

use crate::audit::read;
use crate::case::{Case, Engine};
use crate::examples::Example;
use crate::fact::Fact;
use crate::polish::{Polisher, refused_places};
use crate::proof::Search;
use crate::{crds, derive};

const SEEDS: u64 = 64;

/// A profile and its examples, as the files have them now.
pub struct Catalogue {
    pub profile: Value,
    engine: Engine,
    examples: Vec<Example>,
}

#[derive(Clone)]
pub struct Pair {
    pub bad: Case,
    /// Of a refused update, this is the new object, to be created as it is.
    pub good: Value,
}

impl Pair {
    pub fn twin(&self) -> Case {
        Case { object: self.good.clone(), stored: None, cluster: self.bad.cluster.clone() }
    }

    pub(crate) fn objects(&self) -> impl Iterator<Item = &Value> {
        [&self.good, &self.bad.object].into_iter().chain(&self.bad.stored)
    }

    pub(crate) fn objects_mut(&mut self) -> impl Iterator<Item = &mut Value> {
        [&mut self.good, &mut self.bad.object].into_iter().chain(&mut self.bad.stored)
    }
}

/// What a fact says becomes of its bad example.
#[derive(Clone, Copy, PartialEq)]
pub enum Claim {
    Fails,
    IsDropped,
    /// The fact is about other releases of the operator.
    OtherRelease,
    /// It depends on how the operator is installed, or on the cluster.
    OtherInstall,
}

pub struct DenyingFact {
    /// `KIND/ID`.
    pub name: String,
    pub claim: Claim,
    /// The most promising first.
    pub pairs: Vec<Pair>,
}

pub struct Request<'a> {
    pub release: Release,
    pub crds: &'a [Value],
    /// To derive from, in place of the examples' good objects of the same kind.
    pub sound: &'a [Value],
    /// The most pairs for one fact. A fact that is given none is still listed.
    pub most: &'a dyn Fn(&str) -> usize,
}

impl Catalogue {
    pub fn read(root: &Path, name: &str) -> Result<Self> {
        let file = format!("profiles/{name}.yaml");
        let profile: Value = read(root, &file)?;
        let examples = read(root, &format!("tests/{file}"))?;
        Ok(Self { engine: Engine::new(&profile).context(file)?, profile, examples })
    }

    pub fn judge(&self, case: &Case) -> Verdict {
        self.engine.judge(case)
    }

    /// These, and the examples' good objects of every other kind.
    pub fn sound_objects(&self, preferred: &[Value]) -> Vec<Value> {
        let goods = self.examples.iter().map(|example| &example.good);
        let others = goods.filter(|good| preferred.iter().all(|one| one["kind"] != good["kind"]));
        preferred.iter().chain(others).cloned().collect()
    }

    pub fn denying_facts(&self, request: &Request) -> Result<Vec<DenyingFact>> {
        let packed = Profile::deserialize(&self.profile)?.packed(true).map_err(|problem| anyhow!("{problem}"))?;
        let profile = packed.profile();
        let sound = self.sound_objects(request.sound);
        let judged: Vec<_> = self.examples.iter().map(|it| (&it.good, it.judge(&self.engine))).collect();
        let mut facts = Vec::new();
        for kind in profile.kinds().iter() {
            let versions = crds::versions(request.crds, kind);
            for fact in kind.constraints().iter().map(|constraint| Fact { profile, kind, constraint }) {
                if !fact.denies() {
                    continue;
                }
                let name = format!("{}/{}", kind.kind(), fact.constraint.id());
                let (claim, most) = (claim(fact, request.release), (request.most)(&name));
                let mut pairs = Vec::new();
                if most > 0 && matches!(claim, Claim::Fails | Claim::IsDropped) {
                    let written = judged.iter().filter(|it| fact.covers(it.0)).flat_map(|(good, edits)| {
                        edits.iter().filter(|it| fact.fires_in(&it.verdict)).map(|it| (it.case.clone(), *good))
                    });
                    let finder = Finder { fact, engine: &self.engine, versions: &versions };
                    let (written, derived) = (finder.written(written), finder.derived(&sound, most));
                    // The written ones are edits of objects that were not thought fit to run.
                    let is_replaced = request.sound.iter().any(|object| fact.covers(object));
                    pairs = if is_replaced { [derived, written] } else { [written, derived] }.concat();
                    pairs.retain(|pair| !finder.has_a_second_fault(pair));
                    pairs.sort_by_cached_key(|pair| finder.flaws(pair));
                    pairs.truncate(most);
                }
                facts.push(DenyingFact { name, claim, pairs });
            }
        }
        Ok(facts)
    }
}

fn claim(fact: Fact, release: Release) -> Claim {
    match fact.constraint.check() {
        _ if fact.constraint.releases().is_some_and(|releases| !releases.contains(release)) => Claim::OtherRelease,
        _ if fact.constraint.concern().is_the_cluster() => Claim::OtherInstall,
        CheckView::Ignored | CheckView::UsedBy(_) => Claim::IsDropped,
        _ => Claim::Fails,
    }
}

struct Finder<'a> {
    fact: Fact<'a>,
    engine: &'a Engine,
    versions: &'a [Version<'a>],
}

impl<'a> Finder<'a> {
    fn version_of(&self, object: &Value) -> Option<&'a Version<'a>> {
        let name = object["apiVersion"].as_str()?.rsplit('/').next()?;
        self.versions.iter().find(|version| version.name == name)
    }

    fn search(&self, sound: &Value) -> Search<'a> {
        let schema = self.version_of(sound).map(|version| version.schema);
        Search { fact: self.fact, engine: self.engine, written: Vec::new(), sound: vec![sound.clone()], schema }
    }

    fn mended(&self, bad: Case, attempt: u64) -> Option<Pair> {
        let good = match self.fact.constraint.concern().is_an_update() {
            true => bad.object.clone(),
            false => self.search(&bad.object).mended(&bad, attempt)?.object,
        };
        let polisher = Polisher { fact: self.fact, engine: self.engine, version: self.version_of(&good)? };
        Some(polisher.polish(Pair { bad, good }))
    }

    /// Someone meant each of these to have this one fault, so the object that was edited is a fair twin too.
    fn written<'v>(&self, cases: impl Iterator<Item = (Case, &'v Value)>) -> Vec<Pair> {
        let twins = |(bad, good): (Case, &Value)| {
            let original = bad.stored.is_none().then(|| Pair { bad: bad.clone(), good: good.clone() });
            self.mended(bad, 0).filter(|pair| pair.good != *good || original.is_none()).into_iter().chain(original)
        };
        cases.flat_map(twins).collect()
    }

    fn derived(&self, sound: &[Value], most: usize) -> Vec<Pair> {
        let mut bases: Vec<Value> = sound.iter().filter(|object| self.fact.covers(object)).cloned().collect();
        if bases.is_empty() {
            bases = self.fact.bare_objects();
        }
        bases.retain(|base| self.version_of(base).is_some());
        let (mut pairs, mut flawless) = (Vec::<Pair>::new(), 0);
        for (seed, base) in (0..SEEDS).zip(bases.iter().cycle()) {
            let Some((bad, _)) = self.search(base).failing(seed) else { continue };
            let is_new = pairs.iter().all(|it| it.bad.object != bad.object || it.bad.stored != bad.stored);
            if !is_new || !self.fact.fires_in(&self.engine.judge(&bad)) {
                continue;
            }
            let Some(pair) = self.mended(bad, seed) else { continue };
            if pairs.iter().any(|it| it.objects().eq(pair.objects())) {
                continue;
            }
            flawless += usize::from(self.flaws(&pair) == [false; 4]);
            pairs.push(pair);
            if flawless > most || pairs.len() > 4 * most {
                break;
            }
        }
        // The less was made up, the less can fail for another reason.
        pairs.sort_by_cached_key(|pair| pair.bad.object.to_string().len());
        pairs
    }

    /// One that the twin lacks, so that the bad example could fail for it and seem to confirm this fact.
    fn has_a_second_fault(&self, pair: &Pair) -> bool {
        let (bad, twin) = (self.engine.judge(&pair.bad), self.engine.judge(&pair.twin()));
        self.fact.other_denials(&bad).any(|finding| !twin.denials.contains(finding))
    }

    /// What would keep a pair from showing anything, the worst first.
    fn flaws(&self, pair: &Pair) -> [bool; 4] {
        let Pair { bad, good } = pair;
        let is_refused = |object| self.version_of(object).is_none_or(|version| !is_valid(version, object));
        [
            is_refused(good) || bad.stored.as_ref().is_some_and(is_refused),
            is_refused(&bad.object),
            !self.engine.judge(&pair.twin()).denials.is_empty(),
            self.has_a_second_fault(pair),
        ]
    }
}

fn is_valid(version: &Version, object: &Value) -> bool {
    refused_places(version, object).is_empty()
}

/// One edit of the object that its CRD lets through, and the place of that edit.
pub fn edited(sound: &Value, crds: &[Value], seed: u64) -> Option<(Value, String)> {
    let version = crds::version_of(crds, sound)?;
    let (object, place) = derive::edited(sound, version.schema, seed)?;
    (object != *sound && is_valid(&version, &object)).then(|| (object, cr_preflight_tree::Path::new(place).to_string()))
}
