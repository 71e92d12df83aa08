//! Counts the verdicts, and groups the disagreements.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use serde_json::Value;

use super::fragments::Fragment;
use super::oracle::Verdict;
use super::placements::Site;
use crate::Response;
use crate::tally::{Share, shortened};

const UNKNOWN_KIND_PERCENT: f64 = 80.0;

/// What the policy said of a fragment in one place.
pub struct Answer {
    pub site: Site,
    pub place: String,
    pub knows_version: bool,
    pub response: Response,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Disagreement {
    GuestFailed,
    ValidButDenied,
    AdmittedAtCompleteSite,
    AdmittedInUnknownKind,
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
struct Counts {
    valid: Share,
    valid_denied: Share,
    invalid_denied: BTreeMap<Site, Share>,
}

#[derive(Default)]
pub struct Report {
    pub shows_unknown_kind_misses: bool,
    total: Counts,
    by_type: BTreeMap<String, Counts>,
    distinct: BTreeSet<String>,
    classes: BTreeSet<String>,
    groups: BTreeMap<(Disagreement, String), Group>,
}

impl Counts {
    fn add(&mut self, is_valid: bool, answers: &[Answer]) {
        self.valid.add(is_valid);
        if is_valid {
            let is_denied = answers.iter().any(|answer| !answer.response.allowed);
            return self.valid_denied.add(is_denied);
        }
        for Answer { site, response, .. } in answers {
            let denied = self.invalid_denied.entry(*site).or_default();
            denied.add(!response.allowed);
        }
    }

    fn denied_at(&self, site: Site) -> Share {
        self.invalid_denied.get(&site).copied().unwrap_or_default()
    }
}

impl Report {
    pub fn add(&mut self, fragment: &Fragment, verdict: &Verdict, answers: &[Answer]) {
        let site_type = &fragment.subject.site_type;
        self.distinct.insert(fragment.value.to_string());
        let refusal = match verdict {
            Verdict::Valid => None,
            Verdict::Invalid(refusal) => Some(refusal),
            Verdict::Undecided(refusal) => {
                let key = (Disagreement::LeftUndecided, refusal.class.clone());
                self.note(key, fragment, &refusal.message);
                return;
            }
        };
        self.classes.extend(refusal.map(|it| it.class.clone()));
        self.total.add(refusal.is_none(), answers);
        (self.by_type.entry(site_type.clone()).or_default()).add(refusal.is_none(), answers);
        for answer in answers {
            let Answer { site, place, .. } = answer;
            let said = answer.response.message.as_deref().unwrap_or_default();
            let (key, detail) = match (refusal, answer.response.allowed) {
                _ if answer.response.code == Some(500) => ((Disagreement::GuestFailed, shortened(said, 100)), said),
                (None, false) => ((Disagreement::ValidButDenied, denial_class(answer)), said),
                (Some(refusal), true) if *site != Site::PartialProfile => {
                    let disagreement = match site.is_complete() {
                        true => Disagreement::AdmittedAtCompleteSite,
                        false => Disagreement::AdmittedInUnknownKind,
                    };
                    ((disagreement, refusal.class.clone()), &*refusal.message)
                }
                _ => continue,
            };
            let version = if answer.knows_version { "" } else { ", no version" };
            let detail = format!("({site:?} {place}{version}) {detail}");
            self.note(key, fragment, &detail).sites.insert(*site);
        }
    }

    fn note(&mut self, key: (Disagreement, String), of: &Fragment, detail: &str) -> &mut Group {
        let group = self.groups.entry(key).or_default();
        group.fragments.insert(of.seed);
        group.types.insert(of.subject.site_type.clone());
        let length = of.value.to_string().len();
        if (group.example.as_ref()).is_none_or(|(shortest, _)| length < *shortest) {
            let value = shortened(&abridged(&of.value).to_string(), 1500);
            let example = format!("    {}\n    {value}", shortened(detail, 330));
            group.example = Some((length, example));
        }
        group
    }

    /// The requirements that were not met.
    pub fn failures(&self) -> Vec<&'static str> {
        let occurred = |wanted| self.groups.keys().any(|(kind, _)| *kind == wanted);
        let in_unknown_kind = self.total.denied_at(Site::UnknownKind).percent();
        let requirements = [
            (occurred(Disagreement::GuestFailed), "the module failed"),
            (occurred(Disagreement::ValidButDenied), "a valid fragment was denied"),
            (occurred(Disagreement::AdmittedAtCompleteSite), "an invalid fragment was admitted at a complete site"),
            (in_unknown_kind < UNKNOWN_KIND_PERCENT, "too few invalid fragments were denied in an unknown kind"),
        ];
        let failed = requirements.into_iter().filter(|(failed, _)| *failed);
        failed.map(|(_, failure)| failure).collect()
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
            if *disagreement == Disagreement::AdmittedInUnknownKind && !self.shows_unknown_kind_misses {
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
        writeln!(f, "\n{:26}{:>24}{:>24}{:>24}", "", "valid, denied", "invalid, denied at", "invalid, denied in")?;
        writeln!(f, "{:26}{:>24}{:>24}{:>24}", "type", "anywhere", "a complete profile", "an unknown kind")?;
        for (name, counts) in &self.by_type {
            let [complete, unknown] = [Site::CompleteProfile, Site::UnknownKind].map(|site| counts.denied_at(site));
            writeln!(f, "{name:26}{:>24}{complete:>24}{unknown:>24}", counts.valid_denied)?;
        }
        let (distinct, classes) = (self.distinct.len(), self.classes.len());
        writeln!(f, "\nDistinct fragments: {distinct}; distinct refusals by the server: {classes}")?;
        writeln!(f, "Valid: {}", self.total.valid)?;
        writeln!(f, "Valid, denied anywhere: {}", self.total.valid_denied)?;
        for (site, share) in &self.total.invalid_denied {
            writeln!(f, "Invalid, denied at {site:?}: {share}")?;
        }
        Ok(())
    }
}
