//! An operator's Deployment gets another image: the stored resources that worked with the old one and would not now.

use std::cell::RefCell;
use std::fmt::Arguments;

use cr_preflight_profile::{Constraint, KindProfile, Rule, View};
use cr_preflight_tree::Field;
use cr_preflight_tree::shown::Plain;
use cr_preflight_tree::text::Quoted;

use super::install::installs_in;
use super::running::Install;
use crate::caps::Cap;
use crate::cluster::{KindName, Lookups, Others, Pick};
use crate::profiles::TypeName;
use crate::rules::{At, Context, Fault, Origin, Sink};
use crate::sites::Subject;

pub fn run(context: &Context) {
    let Some(stored) = context.stored.filter(|_| context.lookups.sees_other_objects()) else { return };
    let image = |install: &Install<'_>| install.container.get("image").text().to_owned();
    for new in installs_in(context, context.subject.root) {
        let old = installs_in(context, stored.root).find(|old| old.operator.profile == new.operator.profile);
        if let Some(old) = old.filter(|old| image(old) != image(&new)) {
            let old = Install::new(old.operator, stored.root, old.container);
            kinds_of(context, &new).into_iter().for_each(|entry| warn_of_kind(context, entry, &old, &new));
        }
    }
}

/// One entry for each of the operator's kinds that some release treats differently.
fn kinds_of<'a>(context: &Context<'_, 'a>, install: &Install<'a>) -> Vec<View<'a, KindProfile>> {
    let mut kinds: Vec<View<KindProfile>> = Vec::new();
    let profile = context.settings.profiles().named(install.operator.profile);
    for entry in profile.into_iter().flat_map(|profile| profile.kinds().iter()) {
        let is_taken = kinds.iter().any(|taken| taken.kind() == entry.kind() && taken.group() == entry.group());
        kinds.extend((!is_taken && entry.depends_on_the_release()).then_some(entry));
    }
    kinds
}

fn warn_of_kind<'a>(context: &Context<'_, 'a>, entry: View<'a, KindProfile>, old: &Install<'a>, new: &Install<'a>) {
    let (kind, profiles) = (KindName { group: entry.group(), kind: entry.kind() }, context.settings.profiles());
    let (others, arena) = (Others::new(context.lookups, context.subject, profiles), context.scope().arena);
    // The host lists such a kind with a few of its fields only.
    if kind.fixed().is_some() && others.inventory().is_none() {
        return;
    }
    let found = others.find(kind, Pick::All, None).found.into_iter().filter(|found| found.known.rest);
    for found in context.capped(Cap::StoredResources, found) {
        let (object, namespace) = (found.object(arena), found.namespace.unwrap_or_default());
        if new.watches(namespace) == Some(false) || crate::exemptions::is_being_deleted(object) {
            continue;
        }
        let version = entry.versions().iter().next().unwrap_or_default();
        let name = TypeName::of(object).unwrap_or(TypeName { group: kind.group, version, kind: kind.kind });
        let subject = Subject::locate(object, name, namespace, profiles, arena);
        let before = faults_under(context, &subject, old);
        let is_new = |fault: &Broken<'a>| {
            // Of a release that is unknown, only its own variables tell anything.
            (new.release.is_some() || fault.rule == Rule::VersionNotShipped)
                && !subject.is_idle(fault.field)
                && !before
                    .iter()
                    .any(|earlier| earlier.rule == fault.rule && earlier.field.path() == fault.field.path())
        };
        let after = faults_under(context, &subject, new).into_iter().filter(is_new);
        if let Some(fault) = after.min_by_key(|fault| fault.rule != Rule::VersionNotShipped) {
            warn(context, new, kind.kind, found.name, &fault);
        }
    }
}

/// It may be in another namespace, so only its name and version are told.
fn warn<'a>(context: &Context<'_, 'a>, new: &Install<'a>, kind: &str, name: &str, broken: &Broken<'a>) {
    let (fault, name) = (Rule::UpgradeStrands.at(new.container.get("image")), Quoted(name));
    let (version, profile, id) = (Plain(broken.field), new.operator.profile, broken.fact.id());
    match (broken.rule, broken.fact.why()) {
        (Rule::VersionNotShipped, _) => say!(
            context,
            fault,
            "{new} has no image for version {version} of the {kind} {name}",
            "first move that to a version that both releases have"
        ),
        (_, why) => {
            let colon = if why.is_empty() { "" } else { ": " };
            say!(
                context,
                fault,
                "{new} would not run the {kind} {name} as it is{colon}{why}",
                "change that first, as `cr-preflight explain {profile}/{id}` says"
            )
        }
    }
}

struct Broken<'a> {
    rule: Rule,
    field: Field<'a>,
    fact: View<'a, Constraint>,
}

#[derive(Default)]
struct Collector<'a>(RefCell<Vec<Broken<'a>>>);

impl<'a> Sink<'a> for Collector<'a> {
    fn take(&self, fault: Fault<'a>, origin: Origin<'a>, _: Arguments, _: Arguments) {
        if let Origin::Constraint { fact, .. } = origin {
            self.0.borrow_mut().push(Broken { rule: fault.rule, field: fault.field, fact });
        }
    }
}

fn faults_under<'a>(context: &Context<'_, 'a>, subject: &Subject<'a>, install: &Install<'a>) -> Vec<Broken<'a>> {
    let lookups = Lookups::of_operator(context.settings, subject.scope.arena, install.object, install.container);
    let collector = Collector::default();
    subject.scope.effort.renew();
    let context = Context { subject, stored: None, lookups: &lookups, sink: &collector, ..*context };
    super::constraints(&context, |fact| fact.depends_on_the_release());
    collector.0.into_inner()
}
