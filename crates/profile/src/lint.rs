//! What the types alone can't say about a sound profile.

use cr_preflight_tree::quantity::Quantity;
use cr_preflight_tree::text::{Quoted, closest, is_templated};

use crate::reference_lint::{lint_making, lint_reference};
use crate::{
    CheckView, Condition, Constraint, Count, Dependencies, Items, KindProfile, Operator, Pack, Placeholders, Profile,
    View,
};

pub(crate) type Outcome = Result<(), String>;

pub(crate) fn ensure(holds: bool, problem: &str) -> Outcome {
    if holds { Ok(()) } else { Err(problem.to_owned()) }
}

pub(crate) fn each<'a, T: Pack>(key: &str, items: Items<'a, T>, lint: impl Fn(T::View<'a>) -> Outcome) -> Outcome {
    let mut numbered = items.iter().enumerate();
    numbered.try_for_each(|(index, item)| lint(item).map_err(|problem| format!("{key}[{index}].{problem}")))
}

pub(crate) fn kebab_case(id: &str) -> Outcome {
    let is_kebab_case = id.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
    ensure(is_kebab_case, "id: takes lower-case letters, digits and dashes")
}

fn amount(key: &str, text: Option<&str>) -> Outcome {
    match text {
        Some(text) if Quantity::parse(text).is_none() => {
            Err(format!("{key}: {} is not a number or quantity", Quoted(text)))
        }
        _ => Ok(()),
    }
}

pub(crate) fn conditions(when: Items<Condition>, unless: Items<Condition>) -> Outcome {
    each("when", when, condition).and(each("unless", unless, condition))
}

pub(crate) fn condition(condition: View<Condition>) -> Outcome {
    condition.count().map_or(Ok(()), count)?;
    condition.tests().iter().try_for_each(|test| predicate(test, true))
}

fn count(count: View<Count>) -> Outcome {
    let bounds = [count.at_least(), count.at_most()];
    ensure(bounds.iter().any(Option::is_some), "count: needs atLeast or atMost")?;
    let mut fixed = bounds.into_iter().filter_map(|bound| bound?.fixed());
    ensure(fixed.all(|bound| bound.parse::<u32>().is_ok()), "count: takes whole numbers")
}

fn dependencies(keys: View<Dependencies>) -> Outcome {
    let has_one = !keys.depends_on().is_empty() || !keys.expression().is_empty();
    ensure(has_one, "check: acyclic needs dependsOn or expression")?;
    let mut paths = keys.name().iter().chain(keys.depends_on().iter()).chain(keys.expression().iter());
    ensure(paths.all(|path| path.after_scope().is_some()), "check: acyclic takes paths inside a task, such as .name")
}

fn placeholders(form: View<Placeholders>) -> Outcome {
    let is_usable = is_templated(form.opening()) && !form.closing().is_empty();
    ensure(is_usable, "check: placeholders needs an opening with brackets such as {{ or $(, and a closing")
}

/// In a condition a problem is put down to the test's own key.
fn predicate(check: CheckView, is_in_a_condition: bool) -> Outcome {
    let key = |own| if is_in_a_condition { own } else { "check" };
    match check {
        CheckView::AtMost(bound) => amount(key("atMost"), bound.fixed()),
        CheckView::AtLeast(bound) => amount(key("atLeast"), bound.fixed()),
        CheckView::Above(bound) => amount(key("above"), bound.fixed()),
        CheckView::Below(bound) => amount(key("below"), bound.fixed()),
        CheckView::Matches(pattern) => {
            let refuse = |error| format!("{}: {} is not a usable pattern ({error})", key("matches"), Quoted(pattern));
            crate::predicate::compile(pattern).map(drop).map_err(refuse)
        }
        CheckView::All(inner) => each(key("all"), inner, condition),
        CheckView::Any(inner) => each(key("any"), inner, condition),
        CheckView::Not(inner) => each(key("not"), inner, condition),
        CheckView::Acyclic(keys) => dependencies(keys),
        CheckView::Placeholders(form) => placeholders(form),
        CheckView::Count(bounds) => count(bounds),
        _ => Ok(()),
    }
}

impl View<'_, KindProfile> {
    pub fn is_same_kind_as(self, other: View<KindProfile>) -> bool {
        self.kind() == other.kind() && self.group() == other.group()
    }
}

impl View<'_, Profile> {
    /// The first fault, after its path in the profile. `base` is the profile that it extends.
    pub fn lint(self, base: Option<View<Profile>>) -> Outcome {
        ensure(!self.name().is_empty(), "name: must not be empty")?;
        each("kinds", self.kinds(), |kind| {
            let overlaps = |other: &View<KindProfile>| {
                other.is_same_kind_as(kind) && other.versions().iter().any(|one| kind.versions().contains(one))
            };
            ensure(!kind.versions().is_empty(), "versions: must name at least one version")?;
            ensure(
                self.kinds().iter().filter(overlaps).count() == 1,
                "versions: another entry covers this kind and version",
            )?;
            lint_kind(kind, self.operator().or(base.and_then(|base| base.operator())))
        })?;
        self.operator().map_or(Ok(()), lint_operator).map_err(|problem| format!("operator.{problem}"))
    }
}

fn lint_kind(kind: View<KindProfile>, operator: Option<View<Operator>>) -> Outcome {
    each("sites", kind.sites(), |site| {
        let is_resource = |name| ["cpu", "memory", "ephemeral-storage"].contains(&name);
        ensure(site.holds().iter().all(is_resource), "holds: takes cpu, memory and ephemeral-storage")?;
        ensure(site.prunes().iter().all(is_resource), "prunes: takes cpu, memory and ephemeral-storage")?;
        ensure(
            !site.complete() || site.whole().is_empty(),
            "whole: is for partial sites; a complete one is whole throughout",
        )?;
        conditions(site.when(), site.unless())
    })?;
    each("implied", kind.implied(), |part| {
        use crate::SegmentView::{AnyKeyOf, EachItem, ItemsWith, Key};
        let mut segments = part.path().iter().flat_map(|pattern| pattern.iter());
        let can_be_made = segments.all(|segment| matches!(segment, Key(_) | AnyKeyOf(_) | EachItem | ItemsWith(..)));
        ensure(can_be_made, "path: takes keys, [] and [name=NAME], from the object's top")?;
        conditions(part.when(), part.unless())
    })?;
    each("idle", kind.idle(), |part| conditions(part.when(), part.unless()))?;
    each("pods", kind.pods(), |pods| conditions(pods.when(), pods.unless()))?;
    each("claims", kind.claims(), |claim| conditions(claim.when(), claim.unless()))?;
    each("references", kind.references(), lint_reference)?;
    each("makes", kind.makes(), lint_making)?;
    each("constraints", kind.constraints(), |constraint| lint_constraint(constraint, operator))
}

fn lint_constraint(constraint: View<Constraint>, operator: Option<View<Operator>>) -> Outcome {
    conditions(constraint.when(), constraint.unless())?;
    each("undoWhen", constraint.undo_when(), condition)?;
    kebab_case(constraint.id())?;
    ensure(operator.is_some() || constraint.releases().is_none(), "releases: needs the profile's operator section")?;
    ensure(!constraint.only_if_known() || constraint.releases().is_some(), "onlyIfKnown: needs releases")?;
    match constraint.check() {
        CheckView::Name(name) => {
            ensure(name.max_length().is_some() || name.format().is_some(), "check: name needs maxLength or format")
        }
        CheckView::Gate(name) => {
            let gates = operator.and_then(|operator| operator.gates()).ok_or("check: needs operator.gates")?;
            let nearest = closest(name, gates.known().iter().map(|gate| gate.name())).unwrap_or_default();
            ensure(
                gates.named(name).is_some(),
                &format!("check: unknown gate {}; the nearest valid one is {nearest}", Quoted(name)),
            )
        }
        CheckView::Flag(_)
        | CheckView::Since(_)
        | CheckView::ShippedAsVariable(_)
        | CheckView::ShippedInVariable(_) => ensure(operator.is_some(), "check: needs the profile's operator section"),
        other => predicate(other, false),
    }
}

fn lint_operator(operator: View<Operator>) -> Outcome {
    each("kubernetes", operator.kubernetes(), |window| {
        let (own, all) = (window.releases(), operator.kubernetes().iter().map(|other| other.releases()));
        let overlapping = all.filter(|other| other.from < own.before && own.from < other.before);
        ensure(overlapping.count() == 1, "releases: overlaps another window's")?;
        ensure(window.min().zip(window.max()).is_none_or(|(min, max)| min <= max), "min: is above max")
    })?;
    if let Some(gates) = operator.gates() {
        ensure(gates.flag().is_some() || gates.variable().is_some(), "gates: needs flag or variable")?;
    }
    operator.memory().map_or(Ok(()), |floor| {
        amount("memory.denyUpTo", floor.deny_up_to()).and(amount("memory.warnBelow", floor.warn_below()))
    })
}
