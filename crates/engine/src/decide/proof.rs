//! Whether a fault is proven: the value is refused, and it gets to the place that refuses it.

use std::fmt;

use cr_preflight_kube::releases::{OLDEST, Refusal};
use cr_preflight_profile::{Family, Firmness, Rule};

use crate::cluster::Lookups;
use crate::rules::{Fault, Origin, Weight};
use crate::settings::Settings;
use crate::sites::{Certainty, Site, Subject};

#[derive(Clone, Copy, PartialEq)]
pub enum Doubt {
    /// The cluster's release takes it.
    NoFault,
    /// Some release that the cluster may run takes it.
    Release,
    Gate,
    /// The rule, the profile or the way in which the site was found leaves room for it to work.
    Unproven,
    /// Its part does not run.
    Idle,
}

pub fn doubt<'a>(
    fault: &Fault<'a>,
    origin: Origin<'a>,
    subject: &Subject<'a>,
    settings: &Settings,
    lookups: &Lookups,
) -> Option<Doubt> {
    let is_unproven = fault.weight == Weight::Doubtful
        || match origin {
            Origin::Site(site) => !proves(site, fault, subject, settings),
            Origin::Constraint { fact, .. } => fact.severity() == Firmness::Warn,
            Origin::Rule | Origin::Reference { .. } | Origin::Operator { .. } => false,
        };
    by_release(fault.releases, lookups)
        .or(is_unproven.then_some(Doubt::Unproven))
        .or_else(|| is_idle(fault, origin, subject).then_some(Doubt::Idle))
}

/// The table under "Proof" in docs/architecture.md.
fn proves(site: Site, fault: &Fault, subject: &Subject, settings: &Settings) -> bool {
    match site.certainty {
        Certainty::Complete | Certainty::Partial => {
            !site.fact.is_some_and(|fact| fact.soften().iter().any(|rule| rule == fault.rule))
        }
        _ if site.is_a_guess(subject) => false,
        Certainty::InAPod => true,
        // No type that has both would take a request above its limit.
        Certainty::Shape => {
            settings.strict_shapes || (fault.rule == Rule::RequestOverLimit && fault.weight == Weight::Proven)
        }
        Certainty::Embedded => settings.strict_shapes,
    }
}

pub fn is_idle<'a>(fault: &Fault<'a>, origin: Origin<'a>, subject: &Subject<'a>) -> bool {
    match origin {
        Origin::Site(site) => subject.is_idle(site.field),
        // The switch that a constraint is about does not switch that constraint off.
        Origin::Constraint { .. } => {
            fault.field.bool().is_none() && subject.is_idle(fault.field.parent().unwrap_or(fault.field))
        }
        Origin::Rule => fault.rule.family() == Family::Bounds && subject.is_idle(fault.field),
        Origin::Reference { .. } | Origin::Operator { .. } => false,
    }
}

fn by_release(refusal: Refusal, lookups: &Lookups) -> Option<Doubt> {
    if refusal.is_universal() {
        return None;
    }
    let version = lookups.version();
    let least = version.map_or(OLDEST.into(), |version| version.least.0);
    let most = if version.is_some_and(|version| version.is_exact) { least } else { u32::from(u8::MAX - 1) };
    let [since, before, gated_from] = [refusal.since, refusal.before, refusal.gated_from].map(u32::from);
    if most < since || least >= before {
        Some(Doubt::NoFault)
    } else if least < since || most >= before {
        Some(Doubt::Release)
    } else {
        (most >= gated_from).then_some(Doubt::Gate)
    }
}

/// Says in a message which releases a doubt is about.
pub struct Remark(pub Option<Doubt>, pub Refusal);

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Refusal { since, before, .. } = self.1;
        match self.0 {
            Some(Doubt::Gate) => f.write_str(" (unless a feature gate allows it)"),
            Some(Doubt::Release) if before == u8::MAX => write!(f, " (from Kubernetes 1.{since})"),
            Some(Doubt::Release) if since <= OLDEST => write!(f, " (before Kubernetes 1.{before})"),
            Some(Doubt::Release) => write!(f, " (from Kubernetes 1.{since} and before 1.{before})"),
            _ => Ok(()),
        }
    }
}
