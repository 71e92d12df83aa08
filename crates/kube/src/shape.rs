//! The vocabulary in which Kubernetes' types are described.

use cr_preflight_tree::text::{near_miss, same};
use cr_preflight_tree::{Field, Value};

use crate::check::Check;
use crate::names::Format;

/// What a type is about, which names the rule for its faults.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    Affinity,
    Annotation,
    Claim,
    Container,
    DisruptionBudget,
    Env,
    Label,
    Lifecycle,
    Mount,
    PodSpec,
    Port,
    Probe,
    Quantity,
    SecurityContext,
    Selector,
    Service,
    StorageSize,
    Toleration,
    TopologySpread,
    Volume,
}

/// What a key holds.
#[derive(Clone, Copy)]
pub enum Ty {
    Text,
    Named(Format),
    OneOf(&'static [&'static str]),
    Bool,
    /// A 32-bit integer in this range.
    Int(i32, i32),
    Long,
    Map(&'static Shape),
    List(&'static Ty),
    /// A map from any keys to strings.
    TextMap,
    /// Anything; for a type that only its check can tell.
    Any,
    /// A type, and a check that runs if the value has that type.
    Then(&'static Ty, Check),
}

pub const INT: Ty = Ty::Int(i32::MIN, i32::MAX);
pub const COUNT: Ty = Ty::Int(0, i32::MAX);
pub const POSITIVE: Ty = Ty::Int(1, i32::MAX);
pub const PORT: Ty = Ty::Int(1, 65535);
pub const TEXTS: Ty = Ty::List(&Ty::Text);
pub const PROTOCOL: Ty = Ty::OneOf(&["TCP", "UDP", "SCTP"]);
pub const SUBDOMAIN: Ty = Ty::Named(Format::Subdomain);
pub const DNS_LABEL: Ty = Ty::Named(Format::DnsLabel);
pub const LABEL_KEY: Ty = Ty::Named(Format::LabelKey);

pub struct Shape {
    /// With its article: "a toleration".
    pub noun: &'static str,
    /// `None` for a type that several others share; its faults are then theirs.
    pub topic: Option<Topic>,
    pub keys: &'static [Key],
    /// A bit for each key that is required.
    pub required: u64,
    /// Merges seldom reach inside it, so a required key that it lacks is worth a warning at any site.
    pub is_whole: bool,
    pub check: Option<Check>,
}

pub struct Key {
    pub name: &'static str,
    pub ty: Ty,
    pub presence: Presence,
    /// The Kubernetes release from which the field is on by default. Earlier ones drop it unread.
    pub since: u8,
    /// The release that first had the field, behind a gate. Earlier ones do not even look at its type.
    pub added: u8,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Presence {
    /// `""` and 0 mean that it is not set.
    Optional,
    /// It may be left out, but `""` and 0 are values like any other.
    Explicit,
    Required,
}

pub const fn optional(name: &'static str, ty: Ty) -> Key {
    Key { name, ty, presence: Presence::Optional, since: 0, added: 0 }
}

pub const fn explicit(name: &'static str, ty: Ty) -> Key {
    Key { name, ty, presence: Presence::Explicit, since: 0, added: 0 }
}

pub const fn required(name: &'static str, ty: Ty) -> Key {
    Key { name, ty, presence: Presence::Required, since: 0, added: 0 }
}

pub const fn text(name: &'static str) -> Key {
    optional(name, Ty::Text)
}

pub const fn flag(name: &'static str) -> Key {
    optional(name, Ty::Bool)
}

pub const fn map(name: &'static str, shape: &'static Shape) -> Key {
    optional(name, Ty::Map(shape))
}

impl Key {
    pub const fn since(self, since: u8) -> Self {
        Key { since, added: since, ..self }
    }

    pub const fn added(self, added: u8) -> Self {
        Key { added, ..self }
    }
}

impl Shape {
    pub const fn new(noun: &'static str, keys: &'static [Key]) -> Self {
        let (mut required, mut position) = (0, 0);
        while position < keys.len() {
            required |= (matches!(keys[position].presence, Presence::Required) as u64) << position;
            position += 1;
        }
        Shape { noun, topic: None, keys, required, is_whole: false, check: None }
    }

    pub const fn topic(self, topic: Topic) -> Self {
        Shape { topic: Some(topic), ..self }
    }

    pub const fn whole(self) -> Self {
        Shape { is_whole: true, ..self }
    }

    pub const fn check(self, check: Check) -> Self {
        Shape { check: Some(check), ..self }
    }

    #[inline(never)]
    pub fn position(&self, name: &str) -> Option<usize> {
        self.keys.iter().position(|key| same(key.name, name))
    }

    pub fn key(&self, name: &str) -> Option<&'static Key> {
        self.keys.get(self.position(name)?)
    }

    pub fn misspelt(&self, name: &str) -> Option<&'static str> {
        near_miss(name, self.keys.iter().map(|key| key.name))
    }

    /// The key of this shape under which `name` would be at home.
    pub fn holder_of(&self, name: &str) -> Option<&'static str> {
        self.keys
            .iter()
            .find(|key| key.ty.shape().is_some_and(|inner| inner.position(name).is_some()))
            .map(|key| key.name)
    }
}

impl Ty {
    /// The shape of this map, or of this list's items.
    pub fn shape(&self) -> Option<&'static Shape> {
        match self {
            Ty::Map(shape) => Some(shape),
            Ty::List(inner) | Ty::Then(inner, _) => inner.shape(),
            _ => None,
        }
    }

    pub fn is_scalar(&self) -> bool {
        match self {
            Ty::Then(inner, _) => inner.is_scalar(),
            _ => !matches!(self, Ty::Map(_) | Ty::List(_) | Ty::TextMap | Ty::Any),
        }
    }

    /// Whether the value is a map, a list or a scalar where this is.
    pub fn has_build_of(&self, field: Field) -> bool {
        match (self, field.value()) {
            (_, Value::Absent | Value::Null) | (Ty::Any, _) => true,
            (Ty::Then(inner, _), _) => inner.has_build_of(field),
            (Ty::Map(_) | Ty::TextMap, _) => field.is_map(),
            (Ty::List(item), _) => field.is_list() && field.items().next().is_none_or(|first| item.has_build_of(first)),
            _ => field.is_scalar(),
        }
    }
}
