//! Adds missing requests and limits, and lets earlier ones of ours give way. None may make a fault.

mod authors;
mod choose;
mod clashes;
mod memory_use;
mod plan;
mod unlimited;

use cr_preflight_profile::Rule;
use cr_preflight_tree::Path;
use cr_preflight_tree::text::Shortened;

use self::authors::Authors;
use self::plan::Plan;
pub use self::unlimited::{Unlimited, unlimited};
use crate::caps::Cap;
use crate::rules::{At, Context};
use crate::settings::Resource;
use crate::sites::Implied;
use crate::verdict::Addition;

/// What was done to the object's tree.
#[derive(Default)]
pub struct Changes {
    pub additions: Vec<Addition>,
    pub removals: Vec<Path>,
}

pub fn apply<'a>(context: &Context<'_, 'a>, implied: &Implied<'a>) -> Changes {
    let (subject, settings) = (context.subject, context.settings);
    let mut changes = Changes::default();
    if !settings.has_defaults() || subject.is_controlled() {
        return changes;
    }
    let mut blocks = subject.blocks();
    blocks.retain(|block| !block.has_ignored_image(subject, settings));
    let authors = Authors::new(subject.root, subject.scope.arena);
    // All are planned first, since whether a block takes a default depends on what the user wrote in it.
    let mut plans: Vec<Plan> = Vec::new();
    for block in &blocks {
        let resources = Resource::ALL.into_iter().filter(|resource| settings.of(*resource).has_defaults());
        let resources = resources.filter(|resource| !block.is_pruned(*resource));
        plans.extend(resources.filter_map(|resource| Plan::new(context, block, resource, &authors, implied)));
    }
    for resource in Resource::ALL {
        let mut plans: Vec<&mut Plan> = plans.iter_mut().filter(|plan| plan.resource == resource).collect();
        plans.iter_mut().for_each(|plan| plan.apply(subject));
        clashes::retreat(context, &mut plans);
    }
    plans.iter().for_each(|plan| tell(context, plan, &mut changes));
    if subject.caps_reached().any(|cap| matches!(cap, Cap::Blocks | Cap::Managers | Cap::Steps))
        && settings.rules.are_all_off()
    {
        let fault = Rule::DefaultWithheld.at(subject.root);
        say!(
            context,
            fault,
            "is too large for all of its defaults to be worked out",
            "set its requests and limits yourself"
        );
    }
    changes
}

fn tell<'a>(context: &Context<'_, 'a>, plan: &Plan<'a>, changes: &mut Changes) {
    context.scope().effort.renew();
    for (field, was, now) in plan.outcomes(context.scope().arena) {
        let (fault, old, new) =
            (Rule::DefaultAdded.at(field), was.map(|was| Shortened(was, 48)), now.map(|now| Shortened(now, 48)));
        // A policy in monitor mode keeps its warnings and loses its patch, and can't tell that it does.
        let fix = format_args!("set it yourself to choose another (a policy in monitor mode changes nothing)");
        match (old, new) {
            _ if was == now => continue,
            (None, Some(new)) if plan.is_restored => {
                context.report(fault, format_args!("added {new} from the stored object"), fix)
            }
            (None, Some(new)) => context.report(fault, format_args!("added {new} as a default"), fix),
            (Some(old), Some(new)) => {
                context.report(fault, format_args!("changed the earlier default of {old} to {new}"), fix)
            }
            (Some(old), None) => {
                context.report(fault, format_args!("removed the earlier default of {old}, which no longer fits"), fix)
            }
            (None, None) => continue,
        }
        match now {
            Some(value) => changes.additions.push(Addition { path: field.path(), value: value.to_owned() }),
            None => changes.removals.push(field.path()),
        }
    }
    if let Some((field, why)) = plan.withheld(context.scope().arena) {
        say!(context, Rule::DefaultWithheld.at(field), "gets no default, since {why}", "set it yourself");
    }
}
