//! The defaults and bounds for one resource.

use std::fmt;

use cr_preflight_profile::Text;
use cr_preflight_tree::json_schema_of;
use cr_preflight_tree::quantity::Quantity;
use cr_preflight_tree::text::{Quoted, Shortened};
use serde::de::{Deserialize, Deserializer, Error};

#[derive(Clone, Copy, PartialEq)]
pub enum Resource {
    Cpu,
    Memory,
    EphemeralStorage,
}

impl Resource {
    pub const ALL: [Resource; 3] = [Resource::Cpu, Resource::Memory, Resource::EphemeralStorage];

    pub fn named(name: &str) -> Option<Resource> {
        Resource::ALL.into_iter().find(|resource| cr_preflight_tree::text::same(resource.name(), name))
    }

    /// Its key under `requests` and `limits`.
    pub fn name(self) -> &'static str {
        match self {
            Resource::Cpu => "cpu",
            Resource::Memory => "memory",
            Resource::EphemeralStorage => "ephemeral-storage",
        }
    }

    /// Its key in the settings.
    pub fn setting(self) -> &'static str {
        if self == Resource::EphemeralStorage { "ephemeralStorage" } else { self.name() }
    }
}

/// A quantity, and how it was written.
#[derive(Clone, Debug)]
pub struct Amount {
    pub quantity: Quantity,
    pub text: Text,
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Shortened(&self.text, 48).fmt(f)
    }
}

/// An amount that may be left out. As in Kubewarden's container-resources policy, zero leaves it out too.
#[derive(Clone, Debug, Default)]
struct Optional {
    amount: Option<Amount>,
    /// Even as zero, which in an override takes the amount away.
    is_written: bool,
}

impl<'de> Deserialize<'de> for Optional {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let text = Text::deserialize(input)?;
        match Quantity::parse(&text) {
            None if text.is_empty() => Ok(Optional::default()),
            Some(quantity) if !quantity.is_negative() => {
                Ok(Optional { amount: (!quantity.is_zero()).then_some(Amount { quantity, text }), is_written: true })
            }
            Some(_) => Err(D::Error::custom(format_args!("{} is negative", Quoted(&text)))),
            None => Err(D::Error::custom(format_args!("{} is not a quantity such as 500m, 2 or 1Gi", Quoted(&text)))),
        }
    }
}

json_schema_of!(Optional, {"type": ["string", "number"], "description": "A quantity such as 500m, 2 or 1Gi; 0 means not set"});

#[derive(Clone, Debug, Default, serde::Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct ResourceSettings {
    default_request: Optional,
    default_limit: Optional,
    min_request: Optional,
    max_request: Optional,
    min_limit: Optional,
    max_limit: Optional,
    max_limit_request_ratio: Optional,
    /// A request and a limit must be set, at each place that is known to be a container's.
    required: Option<bool>,
    /// Like required, and the bounds are not applied.
    ignore_values: Option<bool>,
}

/// The least and the most that a request, or a limit, may be.
#[derive(Clone, Copy)]
pub struct Range<'a> {
    pub min: Option<&'a Amount>,
    pub max: Option<&'a Amount>,
}

impl Range<'_> {
    pub fn contains(self, quantity: &Quantity) -> bool {
        self.min.is_none_or(|min| min.quantity <= *quantity) && self.max.is_none_or(|max| *quantity <= max.quantity)
    }
}

impl ResourceSettings {
    pub(super) fn laid_over(&self, base: &Self) -> Self {
        let pick = |key: fn(&Self) -> &Optional| if key(self).is_written { key(self) } else { key(base) }.clone();
        ResourceSettings {
            default_request: pick(|one| &one.default_request),
            default_limit: pick(|one| &one.default_limit),
            min_request: pick(|one| &one.min_request),
            max_request: pick(|one| &one.max_request),
            min_limit: pick(|one| &one.min_limit),
            max_limit: pick(|one| &one.max_limit),
            max_limit_request_ratio: pick(|one| &one.max_limit_request_ratio),
            required: self.required.or(base.required),
            ignore_values: self.ignore_values.or(base.ignore_values),
        }
    }

    pub fn default_request(&self) -> Option<&Amount> {
        self.default_request.amount.as_ref()
    }

    pub fn default_limit(&self) -> Option<&Amount> {
        self.default_limit.amount.as_ref()
    }

    fn bound<'a>(&self, bound: &'a Optional) -> Option<&'a Amount> {
        bound.amount.as_ref().filter(|_| self.ignore_values != Some(true))
    }

    pub fn requests(&self) -> Range<'_> {
        Range { min: self.bound(&self.min_request), max: self.bound(&self.max_request) }
    }

    pub fn limits(&self) -> Range<'_> {
        Range { min: self.bound(&self.min_limit), max: self.bound(&self.max_limit) }
    }

    pub fn ratio(&self) -> Option<&Amount> {
        self.bound(&self.max_limit_request_ratio)
    }

    pub fn is_required(&self) -> bool {
        [self.required, self.ignore_values].contains(&Some(true))
    }

    pub fn has_defaults(&self) -> bool {
        self.default_request().is_some() || self.default_limit().is_some()
    }

    pub fn has_bounds(&self) -> bool {
        let bounds =
            [&self.min_request, &self.max_request, &self.min_limit, &self.max_limit, &self.max_limit_request_ratio];
        self.is_required() || bounds.iter().any(|bound| bound.amount.is_some())
    }

    /// The first contradiction, starting with the key at fault.
    pub(super) fn check(&self, resource: Resource) -> Result<(), String> {
        let (min_request, max_request) =
            (("minRequest", &self.min_request.amount), ("maxRequest", &self.max_request.amount));
        let (min_limit, max_limit) = (("minLimit", &self.min_limit.amount), ("maxLimit", &self.max_limit.amount));
        let (request, limit) =
            (("defaultRequest", &self.default_request.amount), ("defaultLimit", &self.default_limit.amount));
        let rising = [
            (min_request, max_request),
            (min_limit, max_limit),
            (min_request, max_limit),
            (min_request, request),
            (request, max_request),
            (min_limit, limit),
            (limit, max_limit),
            (request, limit),
            (request, max_limit),
            (min_request, limit),
        ];
        for pair in rising {
            if let ((lower_key, Some(lower)), (upper_key, Some(upper))) = pair
                && lower.quantity > upper.quantity
            {
                return Err(format!(
                    "{lower_key}: {lower} is above {upper_key}, {upper}; lower the one or raise the other"
                ));
            }
        }
        for (key, default) in [request, limit] {
            let is_fraction =
                |amount: &&Amount| amount.text.ends_with('m') && amount.quantity < Quantity::whole(1 << 20);
            if let Some(amount) = default.as_ref().filter(is_fraction).filter(|_| resource != Resource::Cpu) {
                return Err(format!("{key}: {amount} is in thousandths of a byte; write Mi for mebibytes"));
            }
        }
        match (&self.max_limit_request_ratio.amount, request.1, limit.1) {
            (Some(ratio), ..) if ratio.quantity < Quantity::whole(1) => {
                Err(format!("maxLimitRequestRatio: {ratio} is below 1, which no limit can meet; use 1 or more"))
            }
            (Some(ratio), Some(request), Some(limit))
                if limit.quantity.exceeds_ratio(&request.quantity, &ratio.quantity) =>
            {
                Err(format!(
                    "defaultLimit: {limit} is more than maxLimitRequestRatio, {ratio}, times defaultRequest, {request}"
                ))
            }
            _ => Ok(()),
        }
    }
}
