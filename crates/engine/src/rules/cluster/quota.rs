//! The namespace's ResourceQuotas.

use cr_preflight_profile::Rule;
use cr_preflight_tree::Field;
use cr_preflight_tree::quantity::Quantity;
use cr_preflight_tree::text::Shortened;

use super::demand::{Defaults, Given, Pod, Side};
use super::name_of;
use super::storage::Claim;
use crate::caps::Cap;
use crate::cluster::LookupKind;
use crate::rules::pods::PodGroup;
use crate::rules::{At, Context};

/// An amount, in thousandths, and the field that asks for it.
type Demand<'a> = (i128, Field<'a>);

/// What a key of `hard` counts.
enum Counted<'a> {
    Pods,
    Storage,
    Amount(Side, &'a str),
}

impl<'a> Counted<'a> {
    fn by(key: &'a str) -> Option<Self> {
        let is_basic = |name| matches!(name, "cpu" | "memory" | "ephemeral-storage");
        match key.split_once('.') {
            Some(("requests", "storage")) => Some(Counted::Storage),
            Some(("requests", name)) => Some(Counted::Amount(Side::Requests, name)),
            // Other resources count only as requests.
            Some(("limits", name)) => is_basic(name).then_some(Counted::Amount(Side::Limits, name)),
            _ if matches!(key, "pods" | "count/pods") => Some(Counted::Pods),
            _ => (is_basic(key) || key.starts_with("hugepages-")).then_some(Counted::Amount(Side::Requests, key)),
        }
    }
}

pub fn run<'a>(context: &Context<'_, 'a>, groups: &[PodGroup<'_, 'a>], claims: &[Claim<'a>]) {
    if (groups.is_empty() && claims.is_empty()) || context.subject.namespace.is_empty() {
        return;
    }
    let Some(quotas) = context.lookups.list(LookupKind::ResourceQuota) else { return };
    for quota in context.capped(Cap::NamespaceLimits, quotas.in_namespace(context.subject.namespace)) {
        let pods: Vec<_> = groups
            .iter()
            .filter(|group| is_in_scope(quota, group))
            .map(|group| (group.replicas().unwrap_or((1, group.scope.here)), Pod::of(context, group)))
            .filter(|((count, _), _)| *count > 0)
            .collect();
        let defaults = Defaults::read(context);
        for hard in quota.at(&["spec", "hard"]).entries() {
            let demands: Vec<Demand> = match Counted::by(hard.key()) {
                Some(Counted::Storage) if !is_scoped(quota) => claims
                    .iter()
                    .filter_map(|claim| Some((claim.size?.quantity()?.thousandths().max(0), claim.size?)))
                    .collect(),
                Some(Counted::Pods) => {
                    pods.iter().map(|((count, field), _)| (i128::from(*count) * 1000, *field)).collect()
                }
                Some(Counted::Amount(side, resource)) => {
                    let mut demands = Vec::new();
                    for ((count, _), pod) in &pods {
                        unset(context, quota, pod, &defaults, side, resource);
                        let total = pod.total(&defaults, side, resource);
                        demands
                            .extend(total.map(|it| (it.least.thousandths().saturating_mul((*count).into()), it.field)));
                    }
                    demands
                }
                _ => continue,
            };
            fits(context, quota, hard, &demands);
        }
    }
}

fn is_scoped(quota: Field) -> bool {
    quota.at(&["spec", "scopes"]).has_children() || quota.at(&["spec", "scopeSelector"]).exists()
}

/// False also where it can't be told.
fn is_in_scope(quota: Field, group: &PodGroup) -> bool {
    let has_deadline = group.spec.filter(|_| group.is_complete).map(|spec| spec.get("activeDeadlineSeconds").exists());
    let asks_for = |block: Field| {
        let amounts = block.entries().flat_map(Field::entries).filter(|it| matches!(it.key(), "cpu" | "memory"));
        amounts.filter_map(Field::quantity).any(|amount| !amount.is_zero())
    };
    let holds = |scope: Field| match scope.text() {
        "Terminating" => has_deadline == Some(true),
        "NotTerminating" => has_deadline == Some(false),
        "NotBestEffort" => group.containers().iter().any(|container| asks_for(container.block)),
        _ => false,
    };
    !quota.at(&["spec", "scopeSelector"]).exists() && quota.at(&["spec", "scopes"]).items().all(holds)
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

/// A quota on cpu or memory refuses any container that does not say how much it takes, unless its pod says something.
fn unset<'a>(
    context: &Context<'_, 'a>,
    quota: Field<'a>,
    pod: &Pod<'a>,
    defaults: &Defaults<'a>,
    side: Side,
    resource: &'a str,
) {
    if !matches!(resource, "cpu" | "memory") || pod.own.is_some() {
        return;
    }
    let unless = if defaults.are_all_known { "" } else { ", unless a LimitRange that was not read fills it in" };
    for container in pod.containers.iter().filter(|it| matches!(defaults.given(**it, side, resource), Given::Nothing)) {
        let (fault, name) = (Rule::QuotaRefuses.at(container.block), name_of(quota));
        match container.block.has_children() {
            true => say!(
                context,
                fault,
                "the ResourceQuota {name} refuses a container with no {side}.{resource}{unless}",
                "set it"
            ),
            false => say!(
                context,
                fault,
                "the ResourceQuota {name} refuses a container with no resources{unless}",
                "set the requests and limits that it counts"
            ),
        }
    }
}
