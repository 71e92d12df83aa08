//! Which request and limit fit beside what the user wrote.

use std::fmt;

use bumpalo::Bump;
use cr_preflight_tree::Field;
use cr_preflight_tree::quantity::Quantity;

use super::memory_use::MemoryUse;
use crate::rules::core::is_plausible;
use crate::settings::{Amount, Resource, ResourceSettings};

/// An amount and its text. Two are equal if their amounts are.
#[derive(Clone)]
pub struct Spelt<'a> {
    quantity: Quantity,
    text: &'a str,
}

impl PartialEq for Spelt<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.quantity == other.quantity
    }
}

impl<'a> Spelt<'a> {
    pub fn of(field: Field<'a>, arena: &'a Bump) -> Option<Self> {
        let quantity = field.quantity().filter(|quantity| !quantity.is_negative())?;
        Some(Spelt { quantity, text: field.str().or_else(|| Some(&*arena.alloc_str(&field.scalar()?)))? })
    }
}

impl Amount {
    pub(super) fn spelt(&self) -> Spelt<'_> {
        Spelt { quantity: self.quantity.clone(), text: &self.text }
    }
}

/// A request and a limit.
type Pair<'a> = [Option<Spelt<'a>>; 2];

pub struct Amounts<'a> {
    pub written: Pair<'a>,
    /// For the sides that the user left open: the defaults, or on an update the stored amounts.
    pub offered: Pair<'a>,
    /// Of a container that already runs.
    pub stored: Option<Pair<'a>>,
}

pub struct Choice<'a> {
    pub chosen: [Option<&'a str>; 2],
    /// Why a limit that was on offer is not among them.
    pub withheld: Option<Withheld<'a>>,
}

pub enum Withheld<'a> {
    Bound,
    MemoryUse(MemoryUse),
    OperatorsRule,
    ByProfile(&'a str),
}

impl fmt::Display for Withheld<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Withheld::Bound => f.write_str("none that fits the request is within this cluster's bounds"),
            Withheld::MemoryUse(amount) => write!(f, "the object tells its application to use {amount}"),
            Withheld::OperatorsRule => f.write_str("the default would break a rule of the operator's"),
            Withheld::ByProfile(why) => f.write_str(why),
        }
    }
}

pub fn choose<'a>(
    amounts: &Amounts<'a>,
    resource: Resource,
    settings: &'a ResourceSettings,
    memory_use: Option<MemoryUse>,
) -> Choice<'a> {
    let Amounts { written: [written_request, written_limit], offered: [offered_request, offered_limit], stored } =
        amounts;
    let whole = [written_request.clone().or(offered_request.clone()), written_limit.clone().or(offered_limit.clone())];
    let is_ordered = |request: &Spelt, limit: &Spelt| request.quantity <= limit.quantity;
    // Nothing about a running container may change because the settings have.
    let is_as_stored = stored.as_ref() == Some(&whole);
    let fit_together = |request: &Spelt, limit: &Spelt| {
        let breaks_ratio =
            settings.ratio().is_some_and(|ratio| limit.quantity.exceeds_ratio(&request.quantity, &ratio.quantity));
        is_ordered(request, limit) && (is_as_stored || !breaks_ratio)
    };

    let request = offered_request.as_ref().filter(|request| match (written_limit, stored) {
        // Kubernetes takes a lone limit as the request.
        (Some(_), None) => false,
        (Some(limit), Some(_)) => fit_together(request, limit),
        (None, None) => is_plausible(resource, request.text, &request.quantity, false),
        (None, Some(_)) => true,
    });
    let requested = written_request.as_ref().or(request);

    let judge = |offered: Spelt<'a>, is_stored: bool| {
        let limit = requested.filter(|request| !is_ordered(request, &offered)).cloned().unwrap_or(offered.clone());
        let is_allowed =
            settings.limits().contains(&limit.quantity) && is_plausible(resource, limit.text, &limit.quantity, true);
        if let Some(amount) = memory_use.filter(|amount| !amount.fits(&limit.quantity)) {
            Err(Withheld::MemoryUse(amount))
        } else if (is_allowed || (is_stored && limit == offered))
            && requested.is_none_or(|request| fit_together(request, &limit))
        {
            Ok(limit.text)
        } else {
            Err(Withheld::Bound)
        }
    };
    // A stored limit that no longer fits gives way to what a new object would get.
    let instead = |why| {
        settings.default_limit().filter(|_| stored.is_some()).map_or(Err(why), |default| judge(default.spelt(), false))
    };
    let limit = offered_limit.clone().map(|offered| judge(offered, stored.is_some()).or_else(instead));
    match limit.transpose() {
        Ok(limit) => Choice { chosen: [request.map(|request| request.text), limit], withheld: None },
        Err(why) => Choice { chosen: [request.map(|request| request.text), None], withheld: Some(why) },
    }
}
