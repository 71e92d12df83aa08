//! One constraint in one scope: its conditions, the releases that it holds for, and the profile's own words.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::fmt::{self, Arguments};

use cr_preflight_profile::{CheckView, Constraint, Scope, View};
use cr_preflight_tree::Field;
use cr_preflight_tree::text::{Quoted, Shortened, ends_with_ignoring_case, is_templated};

use super::running::{Agreement, installs};
use crate::rules::{Context, Fault, Origin};

pub struct Applied<'c, 'a> {
    pub context: &'c Context<'c, 'a>,
    pub scope: Scope<'a>,
    profile: &'a str,
    pub constraint: View<'a, Constraint>,
    conditions_hold: OnceCell<bool>,
}

impl<'c, 'a> Applied<'c, 'a> {
    pub fn new(
        context: &'c Context<'c, 'a>,
        scope: Scope<'a>,
        profile: &'a str,
        constraint: View<'a, Constraint>,
    ) -> Self {
        Applied { context, scope, profile, constraint, conditions_hold: OnceCell::new() }
    }

    /// `report` asks this itself, so a check needs it only to spare a look-up or other work.
    pub fn applies(&self) -> bool {
        *self.conditions_hold.get_or_init(|| self.scope.allows(self.constraint.when(), self.constraint.unless()))
    }

    pub fn each_set(&self, visit: &mut dyn FnMut(Field<'a>)) {
        self.scope.each_present(self.constraint.path(), &mut |field| field.if_set().into_iter().for_each(&mut *visit));
    }

    pub fn each_place(&self, visit: &mut dyn FnMut(Field<'a>)) {
        self.scope.each_place(self.constraint.path(), visit);
    }

    /// The field's text, or the constraint's default. A template is no value yet.
    pub fn value_of(&self, field: Field<'a>) -> Option<Cow<'a, str>> {
        let is_unknown = |text: &str| match self.constraint.check() {
            CheckView::Format(format) => format.is_unknown(text),
            _ => is_templated(text),
        };
        if self.constraint.of_key() {
            return Some(field.key().into()).filter(|_| !field.is_absent() && !is_unknown(field.key()));
        }
        let assumed = || self.constraint.default().filter(|_| !field.is_set()).map(Cow::Borrowed);
        self.scope.text_of(field).or_else(assumed).filter(|text| !is_unknown(text))
    }

    pub fn each_value(&self, visit: &mut dyn FnMut(Field<'a>, &str)) {
        let mut visit = |field| self.value_of(field).into_iter().for_each(|text| visit(field, &text));
        match self.constraint.default() {
            Some(_) => self.each_place(&mut visit),
            None => self.scope.each_possible(self.constraint.path(), &mut visit),
        }
    }

    /// Whether the fact holds for the running operator: `Some(true)` if surely, `Some(false)` if perhaps.
    fn holds(&self) -> Option<bool> {
        let Some((releases, operator)) = self.constraint.releases().zip(self.context.operator()) else {
            return Some(true);
        };
        let running = installs(self.context);
        let verdicts = running.iter().map(|install| install.judged_release().map(|release| releases.contains(release)));
        match Agreement::of(verdicts) {
            Agreement::All => Some(true),
            Agreement::Some => Some(false),
            Agreement::None => None,
            Agreement::Unknown => {
                (!self.constraint.only_if_known()).then(|| releases.contains(operator.facts.newest()))
            }
        }
    }

    /// Adds the profile's reason, and prefers its fix.
    pub fn report(&self, fault: Fault<'a>, problem: Arguments, fix: Arguments) {
        match self.constraint.fix() {
            "" => self.report_with_fix(fault, problem, fix),
            own => self.report_with_fix(fault, problem, format_args!("{own}")),
        }
    }

    #[cold]
    pub fn report_with_fix(&self, fault: Fault<'a>, problem: Arguments, fix: Arguments) {
        let Some(is_sure) = self.applies().then(|| self.holds()).flatten() else { return };
        let constraint = self.constraint;
        let field = self.scope.first_place(constraint.report_at()).unwrap_or(fault.field);
        let fault = Fault { field, ..fault }.doubtful_if(!is_sure);
        let context = self.context.resting_on(Origin::Constraint { profile: self.profile, fact: constraint });
        let (colon, why) = (if constraint.why().is_empty() { "" } else { ": " }, constraint.why());
        match constraint.releases().filter(|_| !is_sure) {
            Some(releases) => context.report(fault, format_args!("{problem}{colon}{why} (in {releases})"), fix),
            None => context.report(fault, format_args!("{problem}{colon}{why}"), fix),
        }
    }
}

/// A value that a profile's path led to, which may be one that is never to be quoted.
#[derive(Clone, Copy)]
pub struct Value<'t, 'a>(pub Field<'a>, pub &'t str);

pub fn is_confidential(field: Field) -> bool {
    let holds_variables = |key: &str| {
        ["env", "envs", "envVars", "environment", "variables"].iter().any(|word| ends_with_ignoring_case(key, word))
    };
    let is_value = field.key() != "name";
    field.lineage().skip(1).take(2).any(|holder| {
        ends_with_ignoring_case(holder.key(), "annotations") || (is_value && holds_variables(holder.key()))
    })
}

impl fmt::Display for Value<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Value(field, text) = *self;
        match field.scalar() {
            _ if text == field.key() => Quoted(text).fmt(f),
            _ if is_confidential(field) => f.write_str("its value"),
            _ if !field.is_set() => write!(f, "{} (the default)", Shortened(text, 48)),
            Some(own) if own == text && field.str().is_none() => Shortened(text, 48).fmt(f),
            _ => Quoted(text).fmt(f),
        }
    }
}
