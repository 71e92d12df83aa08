//! What a review finds.

use cr_preflight_tree::Step;
use serde_json::Value;

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub path: Vec<Step>,
    pub kind: FaultKind,
    pub standing: Standing,
    pub problem: String,
    pub fix: String,
    pub repair: Option<Repair>,
    /// The repair is all but surely what was meant.
    pub is_safe: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FaultKind {
    UnknownField,
    Violation,
    NotChecked,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    /// The API server refuses the object.
    Refused,
    /// It may not: the value is a placeholder, the field may be new, or the server overlooks the fault.
    Doubtful,
    /// The stored object has the same value, which the API server lets stay.
    Stored,
}

/// A change to the field at a fault's path.
#[derive(Clone, Debug, PartialEq)]
pub enum Repair {
    Set(Value),
    /// Put it in quotes, as it was typed.
    Quote,
    Rename(String),
    /// To this path, which ends in the field's key.
    Move(Vec<Step>),
    Remove,
}

impl Fault {
    pub(crate) fn new(kind: FaultKind, path: &[Step], problem: impl Into<String>, fix: impl Into<String>) -> Self {
        let standing = if kind == FaultKind::NotChecked { Standing::Doubtful } else { Standing::Refused };
        Self {
            path: path.to_vec(),
            kind,
            standing,
            problem: problem.into(),
            fix: fix.into(),
            repair: None,
            is_safe: false,
        }
    }

    pub(crate) fn violation(path: &[Step], problem: impl Into<String>, fix: impl Into<String>) -> Self {
        Self::new(FaultKind::Violation, path, problem, fix)
    }

    pub(crate) fn not_checked(path: &[Step], problem: impl Into<String>) -> Self {
        Self::new(FaultKind::NotChecked, path, problem, "try it with kubectl apply --dry-run=server")
    }

    pub(crate) fn with(self, repair: Repair, is_safe: bool) -> Self {
        Self { repair: Some(repair), is_safe, ..self }
    }

    pub(crate) fn is_refused(&self) -> bool {
        self.standing == Standing::Refused
    }

    /// Where the repair would put the field.
    pub(crate) fn destination(&self) -> Option<Vec<Step>> {
        match &self.repair {
            Some(Repair::Move(to)) => Some(to.clone()),
            Some(Repair::Rename(key)) => Some(below(self.path.split_last()?.1, key)),
            _ => None,
        }
    }
}

/// Why a CRD or a schema can't be used.
#[derive(Clone, Debug, PartialEq)]
pub struct Broken {
    /// In its document.
    pub path: Vec<Step>,
    pub message: String,
}

pub(crate) fn below(path: &[Step], key: &str) -> Vec<Step> {
    [path, &[Step::Key(key.to_owned())]].concat()
}

pub(crate) fn keys(keys: &[&str]) -> Vec<Step> {
    keys.iter().map(|&key| Step::Key(key.to_owned())).collect()
}

pub(crate) fn value_at<'v>(object: &'v Value, path: &[Step]) -> Option<&'v Value> {
    path.iter().try_fold(object, |value, step| match step {
        Step::Key(key) => value.get(key),
        Step::Index(index) => value.get(index),
    })
}
