//! Gives the engine the other objects, among which it follows references.

use cr_preflight_policy::tooling::Inventory;
use cr_preflight_policy::{Answer, Cluster, Query};
use serde_json::Value;

use super::policies::Policies;
use crate::input::Resource;

pub struct Neighbours<'a> {
    /// Answers the look-ups of Nodes, quotas and the like.
    cluster: &'a (dyn Cluster + Sync),
    inventory: Inventory<'a>,
}

impl<'a> Neighbours<'a> {
    pub fn new(
        cluster: &'a (dyn Cluster + Sync),
        dump: &'a [Resource],
        checked: &'a [Resource],
        policies: &Policies,
    ) -> Self {
        let objects = |all: &'a [Resource]| all.iter().map(|resource| &resource.object).collect::<Vec<&Value>>();
        Self { cluster, inventory: Inventory::new(&objects(dump), &objects(checked), &policies.all_settings()) }
    }

    /// Whether a reference was looked for among a kind that the dump has.
    pub fn has_read_the_dump(&self) -> bool {
        self.inventory.has_read_a_whole_kind()
    }
}

impl Cluster for Neighbours<'_> {
    fn ask(&self, query: &Query) -> Answer<'_> {
        self.cluster.ask(query)
    }

    fn inventory(&self) -> Option<&Inventory<'_>> {
        Some(&self.inventory)
    }
}
