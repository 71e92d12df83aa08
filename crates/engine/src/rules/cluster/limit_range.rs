//! The namespace's LimitRanges.

use cr_preflight_profile::Rule;
use cr_preflight_tree::Field;
use cr_preflight_tree::quantity::Quantity;
use cr_preflight_tree::shown::Plain;
use cr_preflight_tree::text::Shortened;

use super::demand::{Defaults, Given, Pod, Side, Total};
use super::name_of;
use super::storage::Claim;
use crate::caps::Cap;
use crate::cluster::LookupKind;
use crate::rules::pods::{Container, PodGroup};
use crate::rules::{At, Context};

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

/// What one entry says of one resource.
struct Bounds<'b, 'a> {
    context: &'b Context<'b, 'a>,
    name: Shortened<'a>,
    entry: Field<'a>,
    resource: &'a str,
}

fn bounds<'b, 'a>(context: &'b Context<'b, 'a>, kind: &str) -> Vec<Bounds<'b, 'a>> {
    let mut all = Vec::new();
    for (range, entry) in entries(context, kind) {
        let mut resources: Vec<&str> = entry.entries().flat_map(Field::entries).map(Field::key).collect();
        resources.sort_unstable();
        resources.dedup();
        let resources = context.capped(Cap::NamespaceLimits, resources.into_iter());
        all.extend(resources.map(|resource| Bounds { context, name: name_of(range), entry, resource }));
    }
    all
}

pub fn run<'a>(context: &Context<'_, 'a>, groups: &[PodGroup<'_, 'a>], claims: &[Claim<'a>]) {
    if !context.lookups.may_read(LookupKind::LimitRange) || context.subject.namespace.is_empty() {
        return;
    }
    let mut blocks = context.subject.blocks();
    blocks.retain(|block| block.field.has_children() && !block.site.is_switched_off());
    if !blocks.is_empty() || !groups.is_empty() {
        let defaults = Defaults::read(context);
        let pods: Vec<Pod> = groups.iter().map(|group| Pod::of(context, group)).collect();
        for bounds in bounds(context, "Container") {
            blocks.iter().for_each(|block| bounds.written(block.field, &defaults));
            pods.iter().flat_map(|pod| &pod.containers).for_each(|container| bounds.left_out(*container, &defaults));
        }
        for bounds in bounds(context, "Pod") {
            pods.iter().for_each(|pod| bounds.pod(pod, &defaults));
        }
    }
    if claims.iter().any(|claim| claim.size.is_some()) {
        for bounds in bounds(context, "PersistentVolumeClaim").iter().filter(|bounds| bounds.resource == "storage") {
            claims.iter().filter_map(|claim| claim.size).for_each(|size| bounds.within(size));
        }
    }
}

impl<'a> Bounds<'_, 'a> {
    fn get(&self, key: &'a str) -> Field<'a> {
        self.entry.at(&[key, self.resource])
    }

    fn within(&self, field: Field<'a>) {
        let Some(amount) = field.quantity() else { return };
        let (fault, shown, name) = (Rule::LimitRangeRefuses.at(field), Plain(field), &self.name);
        let (min, max) = (Plain(self.get("min")), Plain(self.get("max")));
        if min.0.quantity().is_some_and(|min| amount < min) {
            say!(
                self.context,
                fault,
                "{shown} is below the minimum of {min} in the LimitRange {name}",
                "raise it to at least {min}"
            );
        } else if max.0.quantity().is_some_and(|max| amount > max) {
            say!(
                self.context,
                fault,
                "{shown} is above the maximum of {max} in the LimitRange {name}",
                "lower it to at most {max}"
            );
        }
    }

    fn written(&self, block: Field<'a>, defaults: &Defaults<'a>) {
        let (request, limit) = (block.at(&["requests", self.resource]), block.at(&["limits", self.resource]));
        self.within(request);
        self.within(limit);
        let applied = defaults.complete(block, Side::Limits, self.resource);
        let Some((requested, limited)) = request.quantity().zip(applied.quantity()) else { return };
        let is_over_the_maximum = self.get("max").quantity().is_some_and(|max| requested > max);
        match applied {
            Given::Default(default) if requested > limited && !is_over_the_maximum => {
                let is_this_entrys = default.lineage().any(|holder| holder.id() == self.entry.id());
                if is_this_entrys {
                    let (shown, default, name) = (Plain(request), Plain(default), &self.name);
                    say!(
                        self.context,
                        Rule::LimitRangeRefuses.at(request),
                        "{shown} is above the limit of {default} that the LimitRange {name} adds",
                        "set a limit of at least {shown}"
                    );
                }
            }
            _ if self.ratio().is_some_and(|ratio| limited.exceeds_ratio(&requested, &ratio)) => {
                self.over_the_ratio(limit.if_set().unwrap_or(request), "the limit")
            }
            _ => {}
        }
    }

    fn ratio(&self) -> Option<Quantity> {
        self.get("maxLimitRequestRatio").quantity()
    }

    fn over_the_ratio(&self, field: Field<'a>, what: &str) {
        let (ratio, name) = (Plain(self.get("maxLimitRequestRatio")), &self.name);
        say!(
            self.context,
            Rule::LimitRangeRefuses.at(field),
            "{what} is more than {ratio} times the request, the most that the LimitRange {name} allows",
            "raise the request or lower the limit"
        );
    }

    fn lacks(&self, field: Field<'a>, holder: &str, side: Side) {
        let (name, resource) = (&self.name, Shortened(self.resource, 64));
        say!(
            self.context,
            Rule::LimitRangeRefuses.at(field),
            "the LimitRange {name} refuses {holder} with no {side}.{resource}",
            "set it above 0"
        );
    }

    /// A ratio needs a limit, and one entry's default may be outside another's bounds.
    fn left_out(&self, container: Container<'a>, defaults: &Defaults<'a>) {
        let [request, limit] =
            [Side::Requests, Side::Limits].map(|side| defaults.given(container, side, self.resource));
        let is_lacking = match limit {
            Given::Nothing => defaults.are_all_known,
            _ => limit.quantity().is_some_and(|limit| limit.is_zero()),
        };
        if is_lacking && self.ratio().is_some() {
            return self.lacks(container.block, "a container", Side::Limits);
        }
        let (min, max) = (self.get("min").quantity(), self.get("max").quantity());
        let is_outside = |given: Given| {
            let default = given.quantity().filter(|_| matches!(given, Given::Default(_)));
            default.is_some_and(|it| {
                min.as_ref().is_some_and(|min| it < *min) || max.as_ref().is_some_and(|max| it > *max)
            })
        };
        let breaks_ratio = (limit.quantity().zip(request.quantity()).zip(self.ratio()))
            .is_some_and(|((limit, request), ratio)| limit.exceeds_ratio(&request, &ratio));
        if is_outside(request) || is_outside(limit) || (breaks_ratio && matches!(request, Given::Default(_))) {
            let (name, resource) = (&self.name, Shortened(self.resource, 64));
            say!(
                self.context,
                Rule::LimitRangeRefuses.at(container.block),
                "the namespace's defaults for {resource} are outside the bounds of the LimitRange {name}",
                "set a request and a limit"
            );
        }
    }

    fn pod(&self, pod: &Pod<'a>, defaults: &Defaults<'a>) {
        let [Some(request), Some(limit)] =
            [Side::Requests, Side::Limits].map(|side| pod.total(defaults, side, self.resource))
        else {
            return;
        };
        let (min, max, name) = (Plain(self.get("min")), Plain(self.get("max")), &self.name);
        let totals = || [&limit, &request].into_iter().filter(|total| !total.is_unset);
        let above = max.0.quantity().and_then(|max| totals().find(|total| total.least > max));
        let below = min.0.quantity().and_then(|min| totals().rfind(|total| total.is_exact && total.least < min));
        let is_zero = |total: &Total| total.is_exact && total.least.is_zero();
        if let Some(total) = above {
            let (fault, total) = (Rule::LimitRangeRefuses.at(total.field), &total.least);
            say!(
                self.context,
                fault,
                "a pod comes to {total}, above the maximum of {max} in the LimitRange {name}",
                "lower its containers' amounts"
            );
        } else if let Some(total) = below {
            let (fault, total) = (Rule::LimitRangeRefuses.at(total.field), &total.least);
            say!(
                self.context,
                fault,
                "a pod comes to {total}, below the minimum of {min} in the LimitRange {name}",
                "raise its containers' amounts"
            );
        } else if (request.is_unset && min.0.is_set()) || (is_zero(&request) && self.ratio().is_some()) {
            self.lacks(request.field, "a pod", Side::Requests);
        } else if (limit.is_unset && max.0.is_set()) || (is_zero(&limit) && self.ratio().is_some()) {
            self.lacks(limit.field, "a pod", Side::Limits);
        } else if request.is_exact
            && self.ratio().is_some_and(|ratio| limit.least.exceeds_ratio(&request.least, &ratio))
        {
            self.over_the_ratio(limit.field, "a pod's limit");
        }
    }
}
