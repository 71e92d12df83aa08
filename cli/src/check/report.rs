//! The result of a run, which each output format renders.

use std::collections::BTreeMap;
use std::fmt;

use cr_preflight_policy::{Addition, Coverage, Finding, LookupKind, Path, Verdict};
use serde::{Deserialize, Serialize};

use crate::input::{BadInput, Place, Reason, Resource};
use crate::schemas::Origin;
use crate::{Failure, Status};

#[derive(Default)]
pub struct Report {
    pub objects: Vec<Checked>,
    pub errors: Vec<BadInput>,
    pub passed_over: Vec<(String, Reason)>,
    /// The kinds that rules could read, and whether all their objects were known.
    pub lookups: Vec<(LookupKind, bool)>,
    pub notes: Vec<String>,
    /// How many findings a comment, and the baseline, took out.
    pub silenced: usize,
    pub in_baseline: usize,
    pub fails_on_warnings: bool,
    /// For `--diff`.
    pub diff: Option<String>,
    /// The live cluster's address and release, if one was read.
    pub cluster: Option<String>,
    pub unchecked: Vec<Unchecked>,
    /// The objects are the cluster's own.
    pub is_audit: bool,
    pub without_limits: Vec<WithoutLimit>,
}

/// A kind that could not be read from the cluster.
#[derive(Clone, Serialize)]
pub struct Unchecked {
    pub group: String,
    pub kind: String,
    pub reason: String,
}

impl fmt::Display for Unchecked {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}{}", self.kind, if self.group.is_empty() { "" } else { "." }, self.group)
    }
}

/// A container in the cluster that has no limit for a resource.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct WithoutLimit {
    pub api_version: String,
    pub kind: String,
    pub namespace: Option<String>,
    pub name: String,
    pub path: String,
    pub resource: &'static str,
    pub reason: String,
}

impl fmt::Display for WithoutLimit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let within = self.namespace.as_ref().map(|namespace| format!("{namespace}/")).unwrap_or_default();
        write!(f, "{} {within}{}, at {}", self.kind, self.name, self.path)
    }
}

impl From<Failure> for Report {
    fn from(Failure(errors): Failure) -> Self {
        Self { errors, ..Self::default() }
    }
}

pub struct Checked {
    pub resource: Resource,
    pub outcome: Outcome,
}

/// A verdict, placed in its file.
pub struct Outcome {
    pub place: Place,
    pub is_update: bool,
    pub coverage: Coverage,
    pub schema: Option<Origin>,
    /// In the file's order.
    pub findings: Vec<Placed>,
    /// Findings past the engine's cap on one answer.
    pub more_denials: usize,
    pub more_warnings: usize,
    /// It shares a denial with an earlier object, which lists it.
    pub has_repeated_denial: bool,
    pub additions: Vec<Addition>,
    pub removals: Vec<Path>,
    /// In an audit, what its own status says is wrong.
    pub failing: Option<String>,
}

pub struct Placed {
    pub finding: Finding,
    pub severity: Severity,
    pub place: Place,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Deny,
    Warn,
}

impl Severity {
    /// Its name to SARIF and to GitHub.
    pub fn level(self) -> &'static str {
        match self {
            Self::Deny => "error",
            Self::Warn => "warning",
        }
    }
}

impl Outcome {
    pub fn new(resource: &Resource, is_update: bool, schema: Option<Origin>, verdict: Verdict) -> Self {
        let Verdict { denials, warnings, more_denials, more_warnings, additions, removals, coverage, .. } = verdict;
        let place = |severity| {
            move |finding: Finding| Placed { place: resource.place_of(finding.path.steps()), finding, severity }
        };
        let mut findings: Vec<Placed> = denials.into_iter().map(place(Severity::Deny)).collect();
        findings.extend(warnings.into_iter().map(place(Severity::Warn)));
        findings.sort_by_key(|placed| placed.place.offset());
        Self {
            place: resource.place_of(&[]),
            is_update,
            coverage,
            schema,
            findings,
            more_denials,
            more_warnings,
            has_repeated_denial: false,
            additions,
            removals,
            failing: None,
        }
    }

    pub fn count(&self, severity: Severity) -> usize {
        let more = if severity == Severity::Deny { self.more_denials } else { self.more_warnings };
        more + self.findings.iter().filter(|placed| placed.severity == severity).count()
    }

    pub fn is_admitted(&self) -> bool {
        self.count(Severity::Deny) == 0 && !self.has_repeated_denial
    }

    pub fn coverage_name(&self) -> &'static str {
        match self.coverage {
            Coverage::Profile(_) => "profile",
            Coverage::Workload => "workload",
            Coverage::Shape => "shape",
            Coverage::Exempt => "exempt",
        }
    }
}

impl Checked {
    /// The object's name, with what was rendered to get it.
    pub fn title(&self) -> String {
        match &self.resource.origin {
            Some(origin) => format!("{}, from {}", self.resource, origin.root.name),
            None => self.resource.to_string(),
        }
    }

    /// The finding's line, and beside it what the object's own status says.
    pub fn with_status(&self, finding: &Finding) -> String {
        let status = self.outcome.failing.as_ref().map(|failing| format!(" (its status: {failing})"));
        format!("{finding}{}", status.unwrap_or_default())
    }

    /// What to say of the findings that are not listed, if there are any.
    pub fn omitted(&self) -> Option<String> {
        let Outcome { more_denials, more_warnings, .. } = self.outcome;
        (more_denials + more_warnings > 0).then(|| {
            format!("{} has more findings than are shown (denials: {more_denials}, warnings: {more_warnings}); mend these first", self.resource)
        })
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    pub objects: usize,
    pub denied: usize,
    pub denials: usize,
    pub warnings: usize,
    pub errors: usize,
    pub passed_over: usize,
    pub silenced: usize,
    pub in_baseline: usize,
}

impl Report {
    pub fn status(&self) -> Status {
        let passes = |Checked { outcome, .. }: &Checked| {
            outcome.is_admitted() && !(self.fails_on_warnings && outcome.count(Severity::Warn) > 0)
        };
        if !self.errors.is_empty() {
            Status::BadInput
        } else if self.objects.iter().all(passes) && self.diff.as_ref().is_none_or(String::is_empty) {
            Status::Admitted
        } else {
            Status::Denied
        }
    }

    pub fn summary(&self) -> Summary {
        let outcomes = || self.objects.iter().map(|checked| &checked.outcome);
        Summary {
            objects: self.objects.len(),
            denied: outcomes().filter(|outcome| !outcome.is_admitted()).count(),
            denials: outcomes().map(|outcome| outcome.count(Severity::Deny)).sum(),
            warnings: outcomes().map(|outcome| outcome.count(Severity::Warn)).sum(),
            errors: self.errors.len(),
            passed_over: self.passed_over.len(),
            silenced: self.silenced,
            in_baseline: self.in_baseline,
        }
    }

    /// How many objects of each kind and API version had such an outcome.
    pub fn kinds_with(&self, is_such: impl Fn(&Outcome) -> bool) -> BTreeMap<(&str, &str), usize> {
        let mut kinds = BTreeMap::new();
        for Checked { resource, .. } in self.objects.iter().filter(|checked| is_such(&checked.outcome)) {
            *kinds.entry((resource.kind(), resource.api_version())).or_default() += 1;
        }
        kinds
    }
}
