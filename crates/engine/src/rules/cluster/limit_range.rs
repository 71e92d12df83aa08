//! The namespace's LimitRanges.

use cr_preflight_kube::amounts::effective_request;
use cr_preflight_profile::Rule;
use cr_preflight_tree::Field;
use cr_preflight_tree::quantity::Quantity;
use cr_preflight_tree::shown::Plain;

use super::name_of;
use super::storage::Claim;
use crate::caps::Cap;
use crate::cluster::LookupKind;
use crate::rules::pods::PodGroup;
use crate::rules::{At, Context};
use crate::settings::Resource;

/// The entries of this type, each with its LimitRange.
pub fn entries<'a>(context: &Context<'_, 'a>, kind: &str) -> Vec<(Field<'a>, Field<'a>)> {
    let ranges = context
        .lookups
        .list(LookupKind::LimitRange)
        .into_iter()
        .flat_map(|ranges| ranges.in_namespace(context.subject.namespace));
    let all = ranges.flat_map(|range| range.at(&["spec", "limits"]).items().map(move |entry| (range, entry)));
    context.capped(Cap::NamespaceLimits, all.filter(|(_, entry)| entry.get("type").text() == kind)).collect()
}

/// The limit that a container without one gets: the API server fills an absent default from the maximum.
pub fn default_limit<'a>(entry: Field<'a>, resource: &'a str) -> Option<Field<'a>> {
    entry.at(&["default", resource]).if_set().or_else(|| entry.at(&["max", resource]).if_set())
}

pub fn run<'a>(context: &Context<'_, 'a>, groups: &[PodGroup<'_, 'a>], claims: &[Claim<'a>]) {
    if !context.lookups.may_read(LookupKind::LimitRange) || context.subject.namespace.is_empty() {
        return;
    }
    let mut blocks = context.subject.blocks();
    blocks.retain(|block| block.field.has_children() && !block.site.is_switched_off());
    if !blocks.is_empty() {
        for (range, entry) in entries(context, "Container") {
            blocks.iter().for_each(|block| {
                Resource::ALL
                    .into_iter()
                    .for_each(|resource| container(context, range, entry, block.field, resource.name()))
            });
        }
        for (range, entry) in entries(context, "Pod") {
            groups.iter().for_each(|group| pod(context, range, entry, group));
        }
    }
    if claims.iter().any(|claim| claim.size.is_some()) {
        for (range, entry) in entries(context, "PersistentVolumeClaim") {
            claims
                .iter()
                .filter_map(|claim| claim.size)
                .for_each(|size| within(context, range, entry, "storage", size));
        }
    }
}

fn within<'a>(context: &Context<'_, 'a>, range: Field<'a>, entry: Field<'a>, resource: &'a str, field: Field<'a>) {
    let Some(amount) = field.quantity() else { return };
    let (fault, shown, name) = (Rule::LimitRangeRefuses.at(field), Plain(field), name_of(range));
    let (min, max) = (entry.at(&["min", resource]), entry.at(&["max", resource]));
    if min.quantity().is_some_and(|min| amount < min) {
        let min = Plain(min);
        say!(
            context,
            fault,
            "{shown} is below the minimum of {min} in the LimitRange {name}",
            "raise it to at least {min}"
        );
    } else if max.quantity().is_some_and(|max| amount > max) {
        let max = Plain(max);
        say!(
            context,
            fault,
            "{shown} is above the maximum of {max} in the LimitRange {name}",
            "lower it to at most {max}"
        );
    }
}

fn container<'a>(context: &Context<'_, 'a>, range: Field<'a>, entry: Field<'a>, block: Field<'a>, resource: &'a str) {
    let (request, limit) = (block.at(&["requests", resource]), block.at(&["limits", resource]));
    within(context, range, entry, resource, request);
    within(context, range, entry, resource, limit);
    let name = name_of(range);
    let applied = limit.if_set().or_else(|| default_limit(entry, resource));
    let Some((requested, limited)) = request.quantity().zip(applied.and_then(Field::quantity)) else { return };
    let (shown, ratio) = (Plain(request), entry.at(&["maxLimitRequestRatio", resource]));
    let is_over_the_maximum = entry.at(&["max", resource]).quantity().is_some_and(|max| requested > max);
    if let Some(default) = applied.filter(|_| !limit.is_set() && requested > limited && !is_over_the_maximum).map(Plain)
    {
        say!(
            context,
            Rule::LimitRangeRefuses.at(request),
            "{shown} is above the limit of {default} that the LimitRange {name} adds",
            "set a limit of at least {shown}"
        );
    } else if ratio.quantity().is_some_and(|ratio| limited.exceeds_ratio(&requested, &ratio)) {
        let (fault, ratio) = (Rule::LimitRangeRefuses.at(limit.if_set().unwrap_or(request)), Plain(ratio));
        say!(
            context,
            fault,
            "the limit is more than {ratio} times the request, the most that the LimitRange {name} allows",
            "raise the request or lower the limit"
        );
    }
}

fn pod<'a>(context: &Context<'_, 'a>, range: Field<'a>, entry: Field<'a>, group: &PodGroup<'_, 'a>) {
    let blocks = group.blocks();
    for max in entry.get("max").entries() {
        let ceiling = |block: Field<'a>| {
            block.at(&["limits", max.key()]).if_set().unwrap_or_else(|| effective_request(block, max.key()))
        };
        let amounts = || {
            blocks
                .iter()
                .map(|block| ceiling(block.0))
                .filter_map(|field| Some((field.quantity()?.thousandths().max(0), field)))
        };
        let total = Quantity::from_thousandths(
            amounts().fold(0i128, |total, amount| total.saturating_add(amount.0)).cast_unsigned(),
        );
        if let Some((_, largest)) =
            amounts().max_by_key(|amount| amount.0).filter(|_| max.quantity().is_some_and(|max| total > max))
        {
            let (name, max) = (name_of(range), Plain(max));
            say!(
                context,
                Rule::LimitRangeRefuses.at(largest),
                "a pod comes to {total}, above the maximum of {max} in the LimitRange {name}",
                "lower its containers' amounts"
            );
        }
    }
}
