//! Rids a pair of the faults that were made up along with it, which would hide the one that it is for.

use cr_preflight_profile::CheckView;
use cr_preflight_schema::{Standing, Version};
use cr_preflight_tree::Step;
use serde_json::Value;

use crate::case::{Case, Engine};
use crate::derive::{self, schema_at};
use crate::fact::Fact;
use crate::pairs::Pair;
use crate::places::{Place, below, present, scopes, value_at};

const URL: &str = "https://127.0.0.1/a";
/// One of these fits most patterns and formats in CRDs.
const TEXTS: [&str; 9] = ["1h", "1Gi", "1GB", URL, "YQ==", "1", "a.example.com", "/a", "2030-01-01T00:00:00Z"];
const STEPS: usize = 8;
const MENDS: u64 = 4;

pub struct Polisher<'a> {
    pub fact: Fact<'a>,
    pub engine: &'a Engine,
    pub version: &'a Version<'a>,
}

pub fn refused_places(version: &Version, object: &Value) -> Vec<Place> {
    let faults = version.review(object.clone(), None).faults.into_iter();
    faults.filter(|fault| fault.standing == Standing::Refused).map(|fault| fault.path).collect()
}

impl Polisher<'_> {
    pub fn polish(&self, mut pair: Pair) -> Pair {
        for place in made_up_urls(&pair.good, &[]) {
            let better = replaced(&pair, &place, value_at(&pair.good, &place), URL);
            pair = if self.faults(&better).is_some() { better } else { pair };
        }
        let mut whole = pair.clone();
        whole.objects_mut().for_each(|object| *object = derive::completed(object, self.version.schema));
        for better in [whole.clone(), self.with_plain_twin(whole)] {
            let is_no_worse = self.faults(&better).zip(self.faults(&pair)).is_some_and(|(now, was)| now <= was);
            pair = if is_no_worse { better } else { pair };
        }
        for _ in 0..STEPS {
            let Some(faults) = self.faults(&pair).filter(|faults| *faults != (0, 0)) else { break };
            let mut changes = self.other_facts_mended(&pair).into_iter().chain(self.other_texts(&pair));
            let Some(better) = changes.find(|it| self.faults(it).is_some_and(|left| left < faults)) else { break };
            pair = better;
        }
        pair
    }

    /// Any text passes a list of refused ones, but few are fit to name something.
    fn with_plain_twin(&self, mut pair: Pair) -> Pair {
        let constraint = self.fact.constraint;
        if matches!(constraint.check(), CheckView::NoneOf(_)) && !constraint.of_key() {
            let good = pair.good.clone();
            for place in scopes(&good, constraint.at()).iter().flat_map(|it| present(&good, it, constraint.path())) {
                let (new, old) = (value_at(&good, &place), value_at(&pair.bad.object, &place));
                if new != old && new.is_string() {
                    let plain = if old.as_str().is_some_and(|it| it.starts_with('/')) { "/plain" } else { "plain" };
                    pair = replaced(&pair, &place, new, plain);
                }
            }
        }
        pair
    }

    /// Our other denials, and the CRD's. None if the fact no longer tells the two apart.
    fn faults(&self, pair: &Pair) -> Option<(usize, usize)> {
        let (bad, twin) = (self.engine.judge(&pair.bad), self.engine.judge(&pair.twin()));
        let ours = twin.denials.len() + self.fact.other_denials(&bad).count();
        let holds = !self.fact.speaks_in(&twin) && self.fact.fires_in(&bad);
        holds.then(|| (ours, pair.objects().map(|it| refused_places(self.version, it).len()).sum()))
    }

    fn other_facts_mended(&self, pair: &Pair) -> Vec<Pair> {
        let mut pairs = Vec::new();
        for case in [pair.twin(), Case { stored: None, ..pair.bad.clone() }] {
            let verdict = self.engine.judge(&case);
            let others = self.fact.kind.constraints().iter().filter(|other| other.id() != self.fact.constraint.id());
            for other in others.map(|constraint| Fact { constraint, ..self.fact }).filter(|it| it.fires_in(&verdict)) {
                for mended in
                    (0..MENDS).filter_map(|seed| derive::mended(other, &case, Some(self.version.schema), seed))
                {
                    let (change, mut pair) = (json_patch::diff(&case.object, &mended.object), pair.clone());
                    // An object that lacks the part at fault stays as it is.
                    pair.objects_mut().for_each(|object| drop(json_patch::patch(object, &change)));
                    pairs.push(pair);
                }
            }
        }
        pairs
    }

    fn other_texts(&self, pair: &Pair) -> Vec<Pair> {
        let mut pairs = Vec::new();
        for object in pair.objects() {
            for place in refused_places(self.version, object).iter().filter(|it| value_at(object, it).is_string()) {
                let listed = schema_at(self.version.schema, place).and_then(|it| it.keyword("enum").as_array());
                let texts = listed.map_or(TEXTS.to_vec(), |listed| listed.iter().filter_map(Value::as_str).collect());
                pairs.extend(texts.into_iter().map(|text| replaced(pair, place, value_at(object, place), text)));
            }
        }
        pairs
    }
}

/// In each of the pair's objects that has the old value there.
fn replaced(pair: &Pair, place: &[Step], old: &Value, new: &str) -> Pair {
    let mut pair = pair.clone();
    for object in pair.objects_mut() {
        let slot = place.iter().try_fold(object, |value, step| match step {
            Step::Key(key) => value.get_mut(key),
            Step::Index(index) => value.get_mut(index),
        });
        if let Some(slot) = slot.filter(|slot| *slot == old) {
            *slot = new.into();
        }
    }
    pair
}

fn made_up_urls(value: &Value, place: &[Step]) -> Vec<Place> {
    match (value, place.last()) {
        (Value::Object(map), _) => map.iter().flat_map(|(key, it)| made_up_urls(it, &below(place, key))).collect(),
        (Value::Array(items), _) => {
            let item = |(index, item)| made_up_urls(item, &[place, &[Step::Index(index)]].concat());
            items.iter().enumerate().flat_map(item).collect()
        }
        (Value::String(text), Some(Step::Key(key))) if text.len() == 1 && key.to_lowercase().ends_with("url") => {
            vec![place.to_vec()]
        }
        _ => Vec::new(),
    }
}
