//! The containers of a stored object that have no limit, and why the policy has given them none.

use std::fmt::Arguments;

use bumpalo::Bump;
use cr_preflight_tree::{Path, from_value};

use super::authors::Authors;
use super::clashes;
use super::plan::Plan;
use crate::cluster::Lookups;
use crate::profiles::TypeName;
use crate::rules::{Context, Fault, Origin, Sink};
use crate::settings::{Resource, Settings};
use crate::sites::{Block, Implied, Subject};

pub struct Unlimited {
    /// Of the `resources` block, which may be absent.
    pub path: Path,
    pub resource: &'static str,
    /// A clause.
    pub why: String,
}

struct Silence;

impl<'a> Sink<'a> for Silence {
    fn take(&self, _: Fault<'a>, _: Origin<'a>, _: Arguments, _: Arguments) {}
}

/// Memory counts always, and another resource where the settings want a limit for it.
pub fn unlimited(object: &serde_json::Value, settings: &Settings) -> Vec<Unlimited> {
    let arena = Bump::new();
    let root = from_value(&arena, object).root;
    let namespace = root.at(&["metadata", "namespace"]).text();
    let settings = settings.for_namespace(namespace);
    let name = TypeName::of(root).unwrap_or_default();
    let implied = Implied::write_into(root, settings.profiles().for_type(name), &arena);
    let subject = Subject::locate(root, name, namespace, settings.profiles(), &arena);
    let lookups = Lookups::none(settings, &arena);
    let context =
        Context { subject: &subject, stored: None, settings, lookups: &lookups, sink: &Silence, origin: Origin::Rule };
    let counts = |resource: &Resource| {
        let wishes = settings.of(*resource);
        *resource == Resource::Memory || wishes.default_limit().is_some() || wishes.is_required()
    };
    let mut all = Vec::new();
    for block in subject.blocks().iter().filter(|block| !subject.is_idle(block.field)) {
        for resource in Resource::ALL.into_iter().filter(counts) {
            let limit = block.limit(resource);
            let lacks_it = !limit.is_set() || limit.quantity().is_some_and(|amount| amount.is_zero());
            // An entry in a partial list of containers may only adjust one that has limits of its own.
            let is_a_container = block.is_known_place(resource) || block.site.is_complete() && block.field.exists();
            if lacks_it && is_a_container {
                let (path, why) = (block.field.path(), reason(&context, block, resource, &implied));
                all.push(Unlimited { path, resource: resource.name(), why });
            }
        }
    }
    all
}

fn reason<'a>(context: &Context<'_, 'a>, block: &Block<'_, 'a>, resource: Resource, implied: &Implied<'a>) -> String {
    let (subject, arena) = (context.subject, context.scope().arena);
    let plain = if block.limit(resource).is_set() {
        "its limit is 0, which means none"
    } else if subject.is_controlled() {
        "a controller writes this object, so it gets no defaults"
    } else if block.has_ignored_image(subject, context.settings) {
        "ignoreImages names its image"
    } else if !block.withheld().is_empty() && !block.takes_default(resource) {
        return format!("no default is safe, since {}", block.withheld());
    } else if !block.takes_default(resource) {
        "no default is known to be safe here"
    } else if context.settings.of(resource).default_limit().is_none() {
        "the settings have no defaultLimit"
    } else {
        let plan = Plan::new(context, block, resource, &Authors::new(subject.root, arena), implied);
        let withheld = plan.and_then(|mut plan| {
            plan.apply(subject);
            clashes::retreat(context, &mut vec![&mut plan]);
            let why = plan.withheld(arena).map(|(_, why)| format!("no default is safe, since {why}"));
            plan.undo();
            why
        });
        return withheld.unwrap_or("it was stored without the default, and what runs is never changed".to_owned());
    };
    plain.to_owned()
}
