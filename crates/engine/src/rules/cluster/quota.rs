//! The namespace's ResourceQuotas.

use cr_preflight_kube::amounts::effective_request;
use cr_preflight_profile::Rule;
use cr_preflight_tree::Field;
use cr_preflight_tree::quantity::Quantity;
use cr_preflight_tree::text::Shortened;

use super::storage::Claim;
use super::{limit_range, name_of};
use crate::caps::Cap;
use crate::cluster::LookupKind;
use crate::rules::pods::PodGroup;
use crate::rules::{At, Context};

/// An amount, in thousandths, and the field that asks for it.
type Demand<'a> = (i128, Field<'a>);

pub fn run<'a>(context: &Context<'_, 'a>, groups: &[PodGroup<'_, 'a>], claims: &[Claim<'a>]) {
    if (groups.is_empty() && claims.is_empty()) || context.subject.namespace.is_empty() {
        return;
    }
    let Some(quotas) = context.lookups.list(LookupKind::ResourceQuota) else { return };
    // Whether a scoped quota counts these pods depends on more than we know.
    let counts_all =
        |quota: &Field| !quota.at(&["spec", "scopes"]).is_set() && !quota.at(&["spec", "scopeSelector"]).exists();
    let blocks: Vec<_> = groups
        .iter()
        .map(|group| (group.replicas().map_or(1, |replicas| replicas.0), group.blocks()))
        .filter(|group| group.0 > 0)
        .collect();
    for quota in context.capped(Cap::NamespaceLimits, quotas.in_namespace(context.subject.namespace).filter(counts_all))
    {
        for hard in quota.at(&["spec", "hard"]).entries() {
            let (side, resource) = hard
                .key()
                .split_once('.')
                .filter(|(side, _)| matches!(*side, "requests" | "limits"))
                .unwrap_or(("requests", hard.key()));
            let amount_in = |block: Field<'a>| {
                if side == "limits" { block.at(&[side, resource]) } else { effective_request(block, resource) }
            };
            let times = |count: u64, field: Field<'a>| {
                Some((field.quantity()?.thousandths().max(0).saturating_mul(count.into()), field))
            };
            let demands: Vec<Demand> = match resource {
                "storage" => claims.iter().filter_map(|claim| times(1, claim.size?)).collect(),
                "pods" => groups
                    .iter()
                    .filter_map(PodGroup::replicas)
                    .map(|(count, field)| (i128::from(count) * 1000, field))
                    .collect(),
                _ => blocks
                    .iter()
                    .flat_map(|(count, blocks)| blocks.iter().filter_map(|block| times(*count, amount_in(block.0))))
                    .collect(),
            };
            fits(context, quota, hard, &demands);
            if matches!(resource, "cpu" | "memory") {
                let bare = blocks
                    .iter()
                    .flat_map(|group| &group.1)
                    .filter(|(block, is_all)| *is_all && !amount_in(*block).is_set());
                bare.for_each(|(block, _)| unset(context, quota, *block, side, resource));
            }
        }
    }
}

fn fits<'a>(context: &Context<'_, 'a>, quota: Field<'a>, hard: Field<'a>, demands: &[Demand<'a>]) {
    let Some((most, largest)) = hard.quantity().zip(demands.iter().max_by_key(|demand| demand.0)) else { return };
    let total = demands.iter().fold(0i128, |total, demand| total.saturating_add(demand.0));
    // What is in use already includes the pods of an object that exists.
    let is_new = context.stored.is_none() && !context.subject.metadata().get("resourceVersion").is_set();
    let used = quota.at(&["status", "used", hard.key()]).quantity().filter(|_| is_new).unwrap_or(Quantity::ZERO);
    let left = most.above(&used).max(0);
    if total > left {
        let [total, left] = [total, left].map(|amount| Quantity::from_thousandths(amount.cast_unsigned()));
        let (name, key) = (name_of(quota), Shortened(hard.key(), 64));
        say!(
            context,
            Rule::QuotaRefuses.at(largest.1),
            "the object needs {total} of {key}, and the ResourceQuota {name} leaves {left}",
            "ask for less, or have the quota raised"
        );
    }
}

/// A quota on cpu or memory refuses any container that does not say how much it takes.
fn unset<'a>(context: &Context<'_, 'a>, quota: Field<'a>, block: Field<'a>, side: &str, resource: &'a str) {
    let supplies = |entry: Field<'a>| {
        let is_requested = ["defaultRequest", "min"].iter().any(|key| entry.at(&[key, resource]).is_set());
        limit_range::default_limit(entry, resource).is_some() || (side == "requests" && is_requested)
    };
    if !limit_range::entries(context, "Container").into_iter().any(|(_, entry)| supplies(entry)) {
        let (fault, name) = (Rule::QuotaRefuses.at(block), name_of(quota));
        match block.has_children() {
            true => {
                say!(context, fault, "the ResourceQuota {name} refuses a container with no {side}.{resource}", "set it")
            }
            false => say!(
                context,
                fault,
                "the ResourceQuota {name} refuses a container with no resources",
                "set the requests and limits that it counts"
            ),
        }
    }
}
