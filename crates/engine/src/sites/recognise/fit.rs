//! Whether a map or a list has the keys and the build of a type.

use cr_preflight_kube::shape::{Shape, Ty};
use cr_preflight_profile::SiteType;
use cr_preflight_tree::Field;

/// Every key is the shape's, or a slip for one, and holds a map, a list or a scalar as the shape's does.
fn fits(map: Field, shape: &Shape) -> bool {
    let belongs = |entry: Field| match shape.key(entry.key()) {
        Some(key) => key.ty.has_build_of(entry) || is_misbuilt(entry, &key.ty),
        None => shape.misspelt(entry.key()).is_some(),
    };
    map.is_map() && map.entries().all(belongs)
}

/// Keys under which look-alikes keep a map of their own, where Kubernetes has a scalar.
const OFTEN_EXTENDED: [&str; 6] = ["image", "value", "type", "serviceAccount", "loadBalancerIP", "hostname"];

/// The wrong build, in a way that no other type would choose. Look-alikes do shorten a map or a list to a scalar.
#[cold]
fn is_misbuilt(entry: Field, ty: &Ty) -> bool {
    match ty.shape() {
        Some(shape) if entry.is_list() => {
            let inner = entry.items().take(1).flat_map(Field::items);
            has_a_stray_dash(entry, shape) || entry.items().skip(1).chain(inner).any(|item| fits(item, shape))
        }
        Some(shape) => entry.has_children() && fits(entry, shape),
        None if ty.is_scalar() => entry.is_list() || !OFTEN_EXTENDED.contains(&entry.key()),
        // Of strings, Kubernetes has flat lists and maps only.
        None => entry.is_list() && entry.items().next().is_some_and(Field::is_list),
    }
}

pub fn has_a_stray_dash(list: Field, shape: &Shape) -> bool {
    let mut items = list.items();
    matches!((items.next(), items.next()), (Some(only), None) if only.has_children() && fits(only, shape))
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
