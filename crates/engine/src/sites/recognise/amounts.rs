//! Recognises requests and limits.

use cr_preflight_tree::Field;
use cr_preflight_tree::text::near_miss;

use super::fit::has;

fn is_side(key: &str) -> bool {
    matches!(key, "limits" | "requests")
}

fn amounts(map: Field) -> impl Iterator<Item = Field> {
    map.entries().filter(|entry| is_side(entry.key())).flat_map(Field::entries)
}

/// A nested map is another type's range or device, unless it is the other half of the block, indented too far.
fn is_flat(map: Field) -> bool {
    amounts(map).all(|amount| !amount.is_map() || is_side(amount.key()))
}

pub fn is_block(map: Field) -> bool {
    let is_named = || map.key().to_ascii_lowercase().contains("resource");
    let is_a_resource = |name: &str| {
        matches!(name, "cpu" | "memory" | "ephemeral-storage" | "storage")
            || name.starts_with("hugepages-")
            || (is_named() && (name.contains('/') || near_miss(name, ["cpu", "memory"]).is_some()))
    };
    let has_no_other_key = map.entries().all(|entry| is_side(entry.key()) || entry.key() == "claims");
    is_flat(map) && amounts(map).any(|amount| is_a_resource(amount.key())) && (has_no_other_key || is_named())
}

/// A block that is no claim's.
pub fn is_containers_block(map: Field) -> bool {
    amounts(map).any(|amount| amount.key() != "storage") && is_block(map)
}

/// `requests` and `limits` beside a component's other keys. Limits alone are as often a pool's or a tenant's total.
pub fn has_inline_amounts(map: Field) -> bool {
    amounts(map)
        .any(|amount| matches!(amount.key(), "cpu" | "memory") || (amount.key() == "storage" && amount.str().is_some()))
        && is_flat(map)
        && has(map, &["requests", "image", "replicas"])
}
