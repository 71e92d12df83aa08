//! What the engine answers.

use std::fmt;

use cr_preflight_profile::Rule;
use cr_preflight_tree::Path;

use crate::edit::Edit;

/// The object is admitted if there are no denials.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Verdict {
    pub denials: Vec<Finding>,
    pub warnings: Vec<Finding>,
    /// Denials past the end of a long list, which are only counted.
    pub more_denials: usize,
    pub more_warnings: usize,
    /// Defaults that were added, or that replace an earlier one of ours.
    pub additions: Vec<Addition>,
    /// Earlier defaults of ours that gave way to what the user has written since.
    pub removals: Vec<Path>,
    pub coverage: Coverage,
}

/// Displays as `PATH: what is wrong; what to do [rule-id]`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Finding {
    pub path: Path,
    pub problem: String,
    pub fix: String,
    pub rule: Rule,
    pub edit: Option<Edit>,
    /// The profile's fact that made it.
    pub fact: Option<FactId>,
}

impl Finding {
    #[doc(hidden)]
    pub fn new(rule: Rule, path: Path, problem: String, fix: String) -> Self {
        Finding { path, problem, fix, rule, edit: None, fact: None }
    }
}

/// Displays as `PROFILE/ID`, which the settings and the ignore annotation take.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FactId(String);

impl FactId {
    pub(crate) fn new(profile: &str, id: &str) -> Self {
        FactId(format!("{profile}/{id}"))
    }
}

impl fmt::Display for FactId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}; {} [{}]", self.path, self.problem, self.fix, self.rule)
    }
}

/// A default that was added.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Addition {
    pub path: Path,
    pub value: String,
}

/// How the object's sites were found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Coverage {
    /// By the profile of this name, and by shape.
    Profile(String),
    /// It is one of Kubernetes' or OLM's own kinds.
    Workload,
    Shape,
    /// It was not judged.
    #[default]
    Exempt,
}
