//! Whether a map or a list has the keys and the build of a type.

use cr_preflight_kube::shape::Shape;
use cr_preflight_profile::SiteType;
use cr_preflight_tree::Field;

/// Every key is the shape's, or a slip for one, and holds a map, a list or a scalar as the shape's does.
fn fits(map: Field, shape: &Shape) -> bool {
    let belongs = |entry: Field| match shape.key(entry.key()) {
        Some(key) => key.ty.has_build_of(entry),
        None => !entry.key().contains('_') && shape.misspelt(entry.key()).is_some(),
    };
    map.is_map() && map.entries().all(belongs)
}

/// A key in snake case follows another convention, which operators written in Ansible or Python really read.
pub fn is_a_slip_for(key: &str, keys: &[&'static str]) -> bool {
    !key.contains('_') && cr_preflight_tree::text::near_miss(key, keys.iter().copied()).is_some()
}

pub fn is(map: Field, kind: SiteType) -> Option<SiteType> {
    kind.shape().is_some_and(|shape| fits(map, shape)).then_some(kind)
}

/// A list has one type, so an item that is not even a map is a mistake beside items that fit.
pub fn are(list: Field, kind: SiteType) -> Option<SiteType> {
    let (shape, mut maps) = (kind.shape()?, list.items().filter(|item| item.is_map()).peekable());
    (maps.peek().is_some() && maps.all(|item| fits(item, shape))).then_some(kind)
}

pub fn has(map: Field, keys: &[&str]) -> bool {
    map.entries().any(|entry| keys.iter().any(|key| cr_preflight_tree::text::same(key, entry.key())))
}
