//! The admin's bounds on requests and limits.

use cr_preflight_profile::Rule;
use cr_preflight_tree::Field;
use cr_preflight_tree::quantity::Quantity;
use cr_preflight_tree::shown::Plain;

use super::Context;
use crate::rules::{At, Mend};
use crate::settings::{Amount, Range, Resource};
use crate::sites::Block;

pub fn run(context: &Context) {
    if !context.settings.has_bounds() {
        return;
    }
    let subject = context.subject;
    subject.each_block(&mut |block| {
        if !block.has_ignored_image(subject, context.settings) {
            let bounded = Resource::ALL.into_iter().filter(|resource| context.settings.of(*resource).has_bounds());
            bounded.for_each(|resource| judge(context, &block, resource));
        }
    });
}

fn judge<'a>(context: &Context<'_, 'a>, block: &Block<'_, 'a>, resource: Resource) {
    let (bounds, arena) = (context.settings.of(resource), context.scope().arena);
    let field = block.field;
    let [request, limit] = ["requests", "limits"].map(|side| field.get(side).get(resource.name()));
    let amount = |field: Field| field.quantity().filter(|quantity| !quantity.is_negative());
    let (requested, limited) = (amount(request), amount(limit));
    if let Some(quantity) = &requested {
        within(context, request, quantity, bounds.requests());
    }
    match (&limited, bounds.limits().max) {
        (Some(quantity), Some(max)) if quantity.is_zero() => {
            say!(
                context,
                Rule::AboveMaximum.at(limit).by(i128::MAX),
                "0 means no limit, which is above the maximum of {max}",
                "set a limit of at most {max}"
            );
        }
        (Some(quantity), _) if !quantity.is_zero() => within(context, limit, quantity, bounds.limits()),
        _ => {}
    }
    if let (Some(requested), Some(limited), Some(ratio)) = (&requested, &limited, bounds.ratio())
        && (limited.exceeds_ratio(requested, &ratio.quantity) || (limited.is_zero() && !requested.is_zero()))
    {
        let times = limited
            .thousandths()
            .saturating_mul(1_000_000)
            .checked_div(requested.thousandths())
            .filter(|_| !limited.is_zero());
        let fault = Rule::RatioTooHigh.at(limit).by(times.unwrap_or(i128::MAX));
        let (shown, base, note) = (Plain(limit), Plain(request), if limited.is_zero() { ", no limit," } else { "" });
        say!(
            context,
            fault,
            "{shown}{note} is more than {ratio} times the request of {base}",
            "raise the request or lower the limit"
        );
    }
    let lacks = !request.is_set() || !limit.is_set();
    if lacks
        && bounds.is_required()
        && block.is_known_place(resource)
        && !context.subject.is_controlled()
        && !context.subject.is_idle(block.field)
    {
        for (side, what) in [("requests", "request"), ("limits", "limit")] {
            let (place, name) = (field.reach(side, arena).reach(resource.name(), arena), resource.name());
            if !place.is_set() {
                let fault = Rule::ResourceRequired.at(place).standing_if(runs_without(context, block, place));
                say!(context, fault, "this cluster requires a {what} for {name}", "set one");
            }
        }
    }
}

/// The container already runs with no such amount, even if the stored object does not show its block.
fn runs_without<'a>(context: &Context<'_, 'a>, block: &Block<'_, 'a>, place: Field<'a>) -> bool {
    let Some(stored) = context.stored.filter(|stored| !block.is_new_workload(context.subject, stored)) else {
        return false;
    };
    let was_off = |before| stored.subject(context.subject, context.settings).is_idle(before);
    context.before(place).is_none_or(|before| !before.is_set() && !was_off(before))
}

fn within<'a>(context: &Context<'_, 'a>, field: Field<'a>, quantity: &Quantity, range: Range<'a>) {
    let shown = Plain(field);
    let fault = |rule: Rule, gap, bound: &'a Amount| rule.at(field).by(gap).suggesting(Mend::SetText(&bound.text));
    if let Some(min) = range.min.filter(|min| *quantity < min.quantity) {
        say!(
            context,
            fault(Rule::BelowMinimum, min.quantity.above(quantity), min),
            "{shown} is below this cluster's minimum of {min}",
            "raise it to at least {min}"
        );
    }
    if let Some(max) = range.max.filter(|max| *quantity > max.quantity) {
        say!(
            context,
            fault(Rule::AboveMaximum, quantity.above(&max.quantity), max),
            "{shown} is above this cluster's maximum of {max}",
            "lower it to at most {max}"
        );
    }
}
