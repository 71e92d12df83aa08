//! What the engine answers.

use std::fmt;

use cr_preflight_profile::Rule;
use cr_preflight_tree::Path;

/// The object is admitted if there are no denials.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Verdict {
    pub denials: Vec<Finding>,
    pub warnings: Vec<Finding>,
    /// Denials past the end of a long list, which are only counted.
    pub more_denials: usize,
    pub more_warnings: usize,
    pub additions: Vec<Addition>,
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
