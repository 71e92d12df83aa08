//! PostgreSQL: shared buffers against the pod's memory, and huge pages that the pod did not ask for.

use cr_preflight_profile::Rule;
use cr_preflight_tree::Field;
use cr_preflight_tree::quantity::{Quantity, split_unit};
use cr_preflight_tree::shown::Plain;

use super::applied::Applied;
use crate::rules::At;
use crate::rules::cluster::nodes;

/// PostgreSQL's units are binary, and a bare number counts blocks of 8 kB.
fn buffers_size(text: &str) -> Option<Quantity> {
    let (digits, unit) = split_unit(text.trim());
    let shift = [("B", 0), ("kB", 10), ("", 13), ("MB", 20), ("GB", 30), ("TB", 40)]
        .iter()
        .find(|known| known.0 == unit.trim())?
        .1;
    let thousandths = Quantity::parse(digits).filter(|number| !number.is_negative())?.thousandths();
    thousandths.checked_mul(1 << shift).map(|size| Quantity::from_thousandths(size.cast_unsigned()))
}

fn huge_pages_in(amounts: Field) -> impl Iterator<Item = Quantity> {
    amounts
        .entries()
        .filter(|entry| entry.key().starts_with("hugepages-"))
        .filter_map(Field::quantity)
        .filter(|pages| *pages > Quantity::ZERO)
}

fn largest_huge_pages(block: Field) -> Option<Quantity> {
    huge_pages_in(block.get("limits")).chain(huge_pages_in(block.get("requests"))).max()
}

pub fn shared_buffers(applied: &Applied) {
    applied.each_value(&mut |field, text| {
        let block = applied.scope.here.get("resources");
        let Some(buffers) =
            buffers_size(text).filter(|buffers| largest_huge_pages(block).is_none_or(|pages| pages < *buffers))
        else {
            return;
        };
        let (request, limit) = (block.at(&["requests", "memory"]), block.at(&["limits", "memory"]));
        let (memory, what) = if request.is_set() { (request, "request") } else { (limit, "limit") };
        if let Some(room) = memory.quantity().filter(|room| *room > Quantity::ZERO && *room < buffers) {
            // With a limit alone it starts, and is killed only once the buffers fill.
            let fault = Rule::PostgresSharedBuffers.at(field).by(buffers.above(&room)).doubtful_if(!request.is_set());
            let (shown, memory) = (Plain(field), Plain(memory));
            say!(
                applied,
                fault,
                "{shown} is above the memory {what} of {memory}",
                "use about a quarter of the memory, or raise the {what}"
            );
        }
    });
}

pub fn huge_pages(applied: &Applied) {
    let has_pages = |node: Field| huge_pages_in(node.at(&["status", "allocatable"])).next().is_some();
    if !applied.context.lookups.may_read_any() {
        return;
    }
    applied.each_place(&mut |block| {
        if largest_huge_pages(block).is_none()
            && applied.applies()
            && nodes(applied.context).is_some_and(|nodes| nodes.items().any(has_pages))
        {
            let fault = Rule::PostgresHugePages.at(block.reach("limits", applied.scope.arena));
            say!(
                applied,
                fault,
                "has no huge pages, but some Nodes do",
                "add a hugepages-2Mi limit, or set huge_pages to off"
            );
        }
    });
}
