//! What a rule finds, before it has a text and a severity.

use std::fmt::Arguments;

use cr_preflight_kube::releases::Refusal;
use cr_preflight_profile::{Constraint, Rule, View};
use cr_preflight_tree::Field;

use crate::sites::Site;

#[derive(Clone, Copy)]
pub struct Fault<'a> {
    pub rule: Rule,
    pub field: Field<'a>,
    pub weight: Weight,
    /// The Kubernetes releases in which it is a fault.
    pub releases: Refusal,
    /// How far the value is from its bound, so that a step towards it can be told from a step away.
    pub gap: Option<i64>,
    pub remedy: Option<Remedy<'a>>,
}

/// What the rule itself can tell of the value.
#[derive(Clone, Copy, PartialEq)]
pub enum Weight {
    Usual,
    /// It may work after all.
    Doubtful,
    /// It can never work, though the rule's other faults can.
    Proven,
    /// The running workload already is this way.
    Standing,
}

/// What a fault rests on, besides its rule.
#[derive(Clone, Copy)]
pub enum Origin<'a> {
    Rule,
    /// That this place holds a Kubernetes type.
    Site(Site<'a>),
    Constraint {
        profile: &'a str,
        fact: View<'a, Constraint>,
    },
    /// What a profile says about other objects.
    Reference {
        profile: &'a str,
        id: &'a str,
    },
    /// A section of what a profile says about the operator itself.
    Operator {
        profile: &'a str,
        section: &'static str,
    },
}

#[derive(Clone, Copy)]
pub struct Remedy<'a> {
    pub field: Field<'a>,
    pub mend: Mend<'a>,
    /// It is the only thing that the user can have meant.
    pub is_obvious: bool,
}

#[derive(Clone, Copy)]
pub enum Mend<'a> {
    SetText(&'a str),
    SetInteger(i64),
    SetBool(bool),
    Quote,
    Rename(&'a str),
    /// To the same key in this map.
    MoveInto(Field<'a>),
    Remove,
}

pub trait Sink<'a> {
    fn take(&self, fault: Fault<'a>, origin: Origin<'a>, problem: Arguments, fix: Arguments);
}

/// `Rule::Name.at(field)` starts a fault.
pub trait At {
    fn at(self, field: Field) -> Fault;
}

impl At for Rule {
    fn at(self, field: Field) -> Fault {
        Fault { rule: self, field, weight: Weight::Usual, releases: Refusal::ALWAYS, gap: None, remedy: None }
    }
}

impl<'a> Fault<'a> {
    pub fn doubtful(self) -> Self {
        self.doubtful_if(true)
    }

    pub fn doubtful_if(self, doubt: bool) -> Self {
        if doubt { Fault { weight: Weight::Doubtful, ..self } } else { self }
    }

    pub fn proven_if(self, proof: bool) -> Self {
        if proof { Fault { weight: Weight::Proven, ..self } } else { self }
    }

    pub fn standing_if(self, is_standing: bool) -> Self {
        if is_standing { Fault { weight: Weight::Standing, ..self } } else { self }
    }

    pub fn by(self, gap: i128) -> Self {
        Fault { gap: Some(gap.clamp(i64::MIN.into(), i64::MAX.into()) as i64), ..self }
    }

    /// Kubernetes refuses it only from this release on.
    pub fn since(self, minor: u8) -> Self {
        Fault { releases: Refusal { since: self.releases.since.max(minor), ..self.releases }, ..self }
    }

    /// Kubernetes takes it from this release on.
    pub fn before(self, minor: u8) -> Self {
        Fault { releases: Refusal { before: self.releases.before.min(minor), ..self.releases }, ..self }
    }

    /// From this release on, a feature gate can allow it.
    pub fn gated_from(self, minor: u8) -> Self {
        Fault { releases: Refusal { gated_from: self.releases.gated_from.min(minor), ..self.releases }, ..self }
    }

    /// With the edit that the user must have meant.
    pub fn mended_by(self, mend: Mend<'a>) -> Self {
        Fault { remedy: Some(Remedy { field: self.field, mend, is_obvious: true }), ..self }
    }

    /// With one edit of several that would do.
    pub fn suggesting(self, mend: Mend<'a>) -> Self {
        self.suggesting_at(self.field, mend)
    }

    pub fn suggesting_at(self, field: Field<'a>, mend: Mend<'a>) -> Self {
        Fault { remedy: Some(Remedy { field, mend, is_obvious: false }), ..self }
    }
}
