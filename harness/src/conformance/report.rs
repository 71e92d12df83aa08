//! Groups the disagreements between the policy and the server.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use serde_json::Value;

use super::answer::{Answer, AtTheFault};
use super::counts::Counts;
use super::fragments::Fragment;
use super::oracle::{Verdict, WithGates};
use super::placements::Site;
use crate::tally::shortened;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Disagreement {
    GuestFailed,
    ValidButDenied,
    GatedButDenied,
    MissedAtCompleteSite,
    MissedInUnknownKind,
    LeftUndecided,
}

#[derive(Default)]
struct Group {
    fragments: BTreeSet<u64>,
    types: BTreeSet<String>,
    sites: BTreeSet<Site>,
    /// The shortest, with its length.
    example: Option<(usize, String)>,
}

#[derive(Default)]
pub struct Report {
    shows_unknown_kind_misses: bool,
    counts: Counts,
    groups: BTreeMap<(Disagreement, String), Group>,
}

impl Report {
    pub fn new(shows_unknown_kind_misses: bool) -> Self {
        Self { shows_unknown_kind_misses, ..Self::default() }
    }

    pub fn add(&mut self, fragment: &Fragment, verdict: &Verdict, answers: &[Answer]) {
        self.counts.add(fragment, verdict, answers);
        if let Verdict::Undecided(refusal) = verdict {
            self.note((Disagreement::LeftUndecided, refusal.class.clone()), fragment, &refusal.message);
        }
        for answer in answers {
            let Some(disagreement) = disagreement(verdict, answer) else { continue };
            let Answer { site, pointer, response, .. } = answer;
            let said = shortened(response.to_string().trim(), 330);
            let (class, detail) = match verdict {
                _ if disagreement == Disagreement::GuestFailed => (shortened(&said, 100), said),
                Verdict::Invalid(refusal, _) => {
                    (refusal.class.clone(), format!("{} | {said}", shortened(&refusal.message, 200)))
                }
                _ => (denial_class(answer), said),
            };
            let version = if answer.knows_version { "" } else { ", no version" };
            let detail = format!("({site:?} {pointer}{version}) {detail}");
            self.note((disagreement, class), fragment, &detail).sites.insert(*site);
        }
    }

    fn note(&mut self, key: (Disagreement, String), of: &Fragment, detail: &str) -> &mut Group {
        let group = self.groups.entry(key).or_default();
        group.fragments.insert(of.seed);
        group.types.insert(of.subject.site_type.clone());
        let length = of.value.to_string().len();
        if (group.example.as_ref()).is_none_or(|(shortest, _)| length < *shortest) {
            let value = shortened(&abridged(&of.value).to_string(), 1500);
            let example = format!("    {detail}\n    {value}");
            group.example = Some((length, example));
        }
        group
    }

    /// The requirements that were not met.
    pub fn failures(&self) -> Vec<&'static str> {
        let occurred = |wanted| self.groups.keys().any(|(kind, _)| *kind == wanted);
        let requirements = [
            (self.counts.is_empty(), "no fragment was judged"),
            (occurred(Disagreement::GuestFailed), "the module failed"),
            (occurred(Disagreement::ValidButDenied), "a valid fragment was denied"),
            (occurred(Disagreement::GatedButDenied), "a fragment that a feature gate allows was denied"),
            (occurred(Disagreement::MissedAtCompleteSite), "a fault was missed at a complete site"),
        ];
        let failed = requirements.into_iter().filter(|(failed, _)| *failed);
        failed.map(|(_, failure)| failure).collect()
    }
}

fn disagreement(verdict: &Verdict, answer: &Answer) -> Option<Disagreement> {
    let is_denied = !answer.response.allowed;
    let with_gates = match verdict {
        _ if answer.response.code == Some(500) => return Some(Disagreement::GuestFailed),
        Verdict::Valid | Verdict::Undecided(_) => return is_denied.then_some(Disagreement::ValidButDenied),
        Verdict::Invalid(_, WithGates::Takes) if is_denied => return Some(Disagreement::GatedButDenied),
        Verdict::Invalid(_, with_gates) => *with_gates,
    };
    match answer.at_the_fault {
        _ if !answer.knows_version => None,
        AtTheFault::Denial => None,
        AtTheFault::Warning if with_gates != WithGates::RefusesAlike => None,
        _ if answer.site.is_complete() => Some(Disagreement::MissedAtCompleteSite),
        AtTheFault::Nothing if answer.site.is_in_unknown_kind() => Some(Disagreement::MissedInUnknownKind),
        _ => None,
    }
}

/// The rule and the last key of the first denial.
fn denial_class(answer: &Answer) -> String {
    let first = answer.response.findings().next();
    first.map_or_else(String::new, |finding| {
        let key = finding.path.split('[').next().unwrap_or_default();
        let key = match finding.path.ends_with(']') {
            true => key.rsplit('.').next(),
            false => finding.path.rsplit('.').next(),
        };
        format!("{} at {}", finding.rule, key.unwrap_or_default())
    })
}

/// The value with each long string cut, and its length given.
fn abridged(value: &Value) -> Value {
    let cut = |text: &str| match text.len() {
        0..=60 => text.to_owned(),
        length => format!("{}({length} bytes)", shortened(text, 12)),
    };
    match value {
        Value::String(text) => cut(text).into(),
        Value::Array(items) => items.iter().map(abridged).collect(),
        Value::Object(map) => map.iter().map(|(key, it)| (cut(key), abridged(it))).collect(),
        _ => value.clone(),
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for ((disagreement, class), group) in &self.groups {
            if *disagreement == Disagreement::MissedInUnknownKind && !self.shows_unknown_kind_misses {
                continue;
            }
            let Group { types, sites, .. } = group;
            let (count, types) = (group.fragments.len(), Vec::from_iter(types.iter().cloned()));
            writeln!(f, "{disagreement:?} x{count}: {class}")?;
            writeln!(f, "    in {} at {sites:?}", types.join(", "))?;
            if let Some((_, example)) = &group.example {
                writeln!(f, "{example}")?;
            }
        }
        self.counts.fmt(f)
    }
}
