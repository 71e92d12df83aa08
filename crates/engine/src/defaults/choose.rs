//! Which request and limit a block gets for one resource.

use bumpalo::Bump;
use cr_preflight_tree::Field;
use cr_preflight_tree::quantity::Quantity;

use crate::rules::core::is_plausible;
use crate::settings::{Amount, Resource, ResourceSettings};
use crate::sites::Block;

pub struct Choice<'a> {
    pub request: Option<&'a str>,
    pub limit: Option<&'a str>,
    /// The amounts are the stored object's, which the update had dropped.
    pub is_restored: bool,
}

#[derive(Clone)]
struct Spelt<'a> {
    quantity: Quantity,
    text: &'a str,
}

fn written<'a>(field: Field<'a>, arena: &'a Bump) -> Option<Spelt<'a>> {
    let quantity = field.quantity().filter(|quantity| !quantity.is_negative())?;
    Some(Spelt { quantity, text: field.str().or_else(|| Some(&*arena.alloc_str(&field.scalar()?)))? })
}

/// `before` is the stored block, if this site is not new: then only what it had comes back, so that no pod restarts.
pub fn choose<'a>(
    block: &Block<'_, 'a>,
    before: Option<Field<'a>>,
    resource: Resource,
    settings: &'a ResourceSettings,
    arena: &'a Bump,
) -> Option<Choice<'a>> {
    let (request_field, limit_field) = (block.request(resource), block.limit(resource));
    let (request, limit) = (written(request_field, arena), written(limit_field, arena));
    let is_unreadable = |side| block.field.get(side).exists() && !block.field.get(side).is_map();
    if (request.is_none() && request_field.exists())
        || (limit.is_none() && limit_field.exists())
        || is_unreadable("requests")
        || is_unreadable("limits")
    {
        return None;
    }
    // A null can't be filled without replacing it.
    let offer = |side, own: Field, default: Option<&'a Amount>| {
        let default =
            default.filter(|_| own.is_absent() && !block.field.get(side).is_null() && !block.field.is_null())?;
        match before {
            Some(before) => written(before.at(&[side, resource.name()]), arena),
            None => Some(Spelt { quantity: default.quantity.clone(), text: &default.text }),
        }
    };
    let is_restored = before.is_some();
    let keeps_ratio = |request: &Spelt, limit: &Spelt| {
        settings.ratio().is_none_or(|ratio| !limit.quantity.exceeds_ratio(&request.quantity, &ratio.quantity))
    };

    let new_request = offer("requests", request_field, settings.default_request()).filter(|offered| match &limit {
        // Kubernetes takes a lone limit as the request; but a stored request comes back if it still fits.
        Some(limit) => is_restored && offered.quantity <= limit.quantity && keeps_ratio(offered, limit),
        None => is_restored || is_plausible(resource, offered.text, &offered.quantity, false),
    });
    let request = request.as_ref().or(new_request.as_ref());
    let new_limit = offer("limits", limit_field, settings.default_limit()).and_then(|offered| {
        let raised = request.filter(|request| request.quantity > offered.quantity);
        let is_as_stored = is_restored && raised.is_none();
        let limit = raised.cloned().unwrap_or(offered);
        let is_within_bounds =
            settings.limits().contains(&limit.quantity) && is_plausible(resource, limit.text, &limit.quantity, true);
        let is_request_as_stored = || {
            request.map(|request| request.quantity.clone())
                == before.and_then(|before| before.at(&["requests", resource.name()]).quantity())
        };
        let is_in_ratio =
            request.is_none_or(|request| keeps_ratio(request, &limit)) || (is_as_stored && is_request_as_stored());
        ((is_as_stored || is_within_bounds) && is_in_ratio).then_some(limit)
    });
    let (request, limit) = (new_request.map(|request| request.text), new_limit.map(|limit| limit.text));
    (request.is_some() || limit.is_some()).then_some(Choice { request, limit, is_restored })
}
