//! Fields that depend on how the running operator is set up.

use std::fmt;

use cr_preflight_profile::{Gates, Rule, View};
use cr_preflight_tree::Field;
use cr_preflight_tree::version::{Release, Releases};

use super::applied::{Applied, Value};
use super::arguments::boolean;
use super::running::{Agreement, Install, Variable, installs};
use crate::rules::At;

/// Visits each field that is set, with the operator's installs.
fn each_use<'a>(applied: &Applied<'_, 'a>, visit: &mut dyn FnMut(Field<'a>, &[Install<'a>])) {
    applied.each_set(&mut |field| {
        let has_content = field.has_children() || (field.is_scalar() && field.bool() != Some(false));
        if has_content && applied.applies() {
            visit(field, &installs(applied.context));
        }
    });
}

/// An install that has the fault, and whether to doubt it: all must have it, and one must watch the namespace.
fn at_fault<'i, 'a>(
    applied: &Applied,
    running: &'i [Install<'a>],
    has_fault: impl Fn(&Install<'a>) -> Option<bool>,
) -> Option<(&'i Install<'a>, bool)> {
    let first = running.iter().find(|install| has_fault(install) == Some(true))?;
    let namespace = applied.context.subject.namespace;
    let is_served = namespace.is_empty() || running.iter().any(|install| install.watches(namespace) != Some(false));
    Some((first, !is_served || Agreement::of(running.iter().map(has_fault)) != Agreement::All))
}

/// Where gates are set.
struct Switchboard<'a>(View<'a, Gates>);

impl fmt::Display for Switchboard<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.0.flag(), self.0.variable()) {
            (Some(flag), _) => write!(f, "--{flag} argument"),
            (_, Some(variable)) => write!(f, "{variable} variable"),
            _ => Ok(()),
        }
    }
}

pub fn gate(applied: &Applied, name: &str) {
    let Some((operator, gates)) =
        applied.context.operator().and_then(|operator| Some((operator, operator.facts.gates()?)))
    else {
        return;
    };
    let Some(gate) = gates.named(name) else { return };
    let (place, since) = (Switchboard(gates), gate.releases().from);
    let is_too_old = |install: &Install| install.release.is_some_and(|release| release < since);
    // A gate that has been removed after its releases is no longer needed.
    let drops_it = |install: &Install| match install.judged_release() {
        Some(release) if release >= gate.releases().before => Some(false),
        _ if is_too_old(install) => Some(true),
        _ => install.has_gate_on(gates, gate).map(|on| !on),
    };
    each_use(applied, &mut |field, running| {
        let off = Rule::FeatureGateOff.at(field);
        let newest = operator.facts.newest();
        match at_fault(applied, running, drops_it) {
            Some((install, doubt)) if is_too_old(install) => {
                let fault = Rule::FieldNewerThanOperator.at(field).doubtful_if(doubt);
                let fix = format_args!(
                    "upgrade the operator to {since} or later, and only then add {name}=true to its {place}"
                );
                applied.report_with_fix(fault, format_args!("{install} does not know this field"), fix);
            }
            Some((install, doubt)) => {
                let fault = off.doubtful_if(doubt || running.iter().any(|install| install.release.is_none()));
                let problem = format_args!("{install} has the gate {name} off");
                match gates.flag().filter(|_| !install.arguments().unread.is_empty()) {
                    Some(flag) => applied.report_with_fix(fault, problem, format_args!("its arguments stop at a word with no dash, so write -{flag} with the dash, then {name}=true")),
                    None => applied.report_with_fix(fault, problem, format_args!("add {name}=true to the operator's {place}")),
                }
            }
            None if running.is_empty()
                && gate.releases().contains(newest)
                && !gate.on_in().is_some_and(|on| on.contains(newest)) =>
            {
                let recent =
                    if since == Releases::ALL.from { String::new() } else { format!("is {since} or later and ") };
                let fix = format_args!("check that the operator {recent}has {name}=true in its {place}");
                applied.report_with_fix(
                    off.doubtful(),
                    format_args!("needs the gate {name}, which is off by default"),
                    fix,
                );
            }
            None => {}
        }
    });
}

pub fn flag(applied: &Applied, name: &str) {
    let lacks_it = |install: &Install| {
        let arguments = Some(install.arguments()).filter(|arguments| !arguments.is_opaque)?;
        let last = arguments.named(name).next_back();
        last.map_or(Some(true), |flag| flag.value.map_or(Some(false), |value| boolean(value.0).map(|on| !on)))
    };
    each_use(applied, &mut |field, running| {
        if let Some((install, doubt)) = at_fault(applied, running, lacks_it) {
            say!(
                applied,
                Rule::FeatureGateOff.at(field).doubtful_if(doubt),
                "{install} runs without --{name}",
                "add --{name}=true to the operator's arguments"
            );
        }
    });
}

pub fn since(applied: &Applied, since: Release) {
    each_use(applied, &mut |field, running| {
        if let Some((install, doubt)) =
            at_fault(applied, running, |install| install.release.map(|release| release < since))
        {
            say!(
                applied,
                Rule::FieldNewerThanOperator.at(field).doubtful_if(doubt),
                "{install} does not know this field",
                "upgrade the operator to {since} or later"
            );
        }
    });
}

fn shipped<'a>(
    applied: &Applied<'_, 'a>,
    variable: fmt::Arguments,
    lacks: &dyn Fn(&Install<'a>, &str) -> Option<bool>,
) {
    each_use(applied, &mut |field, running| {
        let Some(version) = applied.value_of(field) else { return };
        let lacks_it = |install: &Install<'a>| lacks(install, &version).or_else(|| Some(!install.ships(&version)?));
        if let Some((install, doubt)) = at_fault(applied, running, lacks_it) {
            // Variables that can't be seen may name more images than the makers' own.
            let doubt = doubt || running.iter().any(|install| lacks(install, &version).is_none());
            let (fault, shown) = (Rule::VersionNotShipped.at(field).doubtful_if(doubt), Value(field, &version));
            say!(applied, fault, "{install} has no image for {shown}", "use a version that its {variable} lists");
        }
    });
}

pub fn shipped_as_variable(applied: &Applied, prefix: &str) {
    shipped(applied, format_args!("set of {prefix} variables"), &|install, version| {
        let wanted = format!("{prefix}{}", version.replace('.', "_"));
        match install.variable(|name| name.eq_ignore_ascii_case(&wanted)) {
            Variable::Unset => Some(true),
            Variable::Text(image) => Some(image.is_empty()),
            Variable::Unknown => None,
        }
    });
}

pub fn shipped_in_variable(applied: &Applied, wanted: &str) {
    shipped(applied, format_args!("{wanted} variable"), &|install, version| {
        let Variable::Text(list) = install.variable(|name| name == wanted) else { return None };
        let mut versions = list.split([',', '\n', ' ']).filter_map(|entry| Some(entry.split_once('=')?.0)).peekable();
        versions.peek().is_some().then(|| !versions.any(|listed| listed == version))
    });
}
