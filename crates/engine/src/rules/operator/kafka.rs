//! Strimzi: the JVM's heap, and replication against the number of brokers.

use cr_preflight_profile::Rule;
use cr_preflight_tree::Field;
use cr_preflight_tree::quantity::{Quantity, split_unit};
use cr_preflight_tree::shown::{Plain, Shown};

use super::applied::Applied;
use crate::cluster::LookupKind;
use crate::rules::At;

/// The operator refuses these above the broker count. It does not check `min.insync.replicas`.
const CHECKED_FACTORS: [&str; 4] = [
    "default.replication.factor",
    "offsets.topic.replication.factor",
    "transaction.state.log.replication.factor",
    "transaction.state.log.min.isr",
];

/// A JVM's units are binary, and a bare number is bytes.
fn heap_size(field: Field) -> Option<Quantity> {
    let text = field.scalar()?;
    let (digits, unit) = split_unit(&text);
    let shift = ["", "k", "m", "g"].iter().position(|known| known.eq_ignore_ascii_case(unit))? * 10;
    digits.parse::<u64>().ok()?.checked_mul(1 << shift).map(Quantity::whole)
}

pub fn heap(applied: &Applied) {
    applied.each_set(&mut |options| {
        let (initial, largest) = (options.get("-Xms"), options.get("-Xmx"));
        if let Some((start, most)) = heap_size(initial).zip(heap_size(largest)).filter(|(start, most)| start > most) {
            let (shown, bound) = (Plain(initial), Plain(largest));
            say!(
                applied,
                Rule::KafkaHeap.at(initial).by(start.above(&most)),
                "{shown} is above -Xmx of {bound}, so the JVM can't start",
                "lower it, or raise -Xmx"
            );
        }
        let (heap, limit) =
            (if largest.is_set() { largest } else { initial }, options.sibling("resources").at(&["limits", "memory"]));
        if heap_size(heap).zip(limit.quantity()).is_some_and(|(heap, limit)| heap >= limit && !limit.is_zero()) {
            let (shown, limit) = (Plain(heap), Plain(limit));
            say!(
                applied,
                Rule::KafkaHeap.at(heap).doubtful(),
                "a heap of {shown} fills the memory limit of {limit}, so the pod can be killed",
                "use about half of the limit"
            );
        }
    });
}

/// The count, and whether this object alone shows it.
fn brokers(applied: &Applied, config: Field) -> Option<(i64, bool)> {
    let subject = applied.context.subject;
    let uses_pools = subject.name.version == "v1"
        || subject.metadata().at(&["annotations", "strimzi.io/node-pools"]).text() == "enabled";
    if let Some(replicas) = config.sibling("replicas").integer().filter(|_| !uses_pools) {
        return Some((replicas, true));
    }
    let name = subject.metadata().get("name").if_set()?.text();
    let pools = applied.context.lookups.all(LookupKind::KafkaNodePool)?.in_namespace(subject.namespace);
    let own = pools
        .filter(|pool| pool.at(&["metadata", "labels", "strimzi.io/cluster"]).text() == name)
        .map(|pool| pool.get("spec"));
    let counts = own
        .filter(|pool| pool.get("roles").items().any(|role| role.text() == "broker"))
        .filter_map(|pool| pool.get("replicas").integer());
    counts.reduce(i64::saturating_add).map(|count| (count, false))
}

pub fn replication(applied: &Applied) {
    applied.each_set(&mut |config| {
        for field in
            CHECKED_FACTORS.into_iter().chain(["min.insync.replicas"]).filter_map(|key| config.get(key).if_set())
        {
            let fault = Rule::KafkaReplication.at(field).doubtful_if(!CHECKED_FACTORS.contains(&field.key()));
            match applied.value_of(field).map(|text| text.parse::<i64>()) {
                Some(Ok(copies @ 2..))
                    if let Some((brokers, is_sure)) = brokers(applied, config).filter(|found| copies > found.0) =>
                {
                    let fault = fault.by(i128::from(copies) - i128::from(brokers)).doubtful_if(!is_sure);
                    say!(
                        applied,
                        fault,
                        "{copies} is above the number of brokers, {brokers}",
                        "use {brokers} or less, or add brokers"
                    );
                }
                Some(Err(_)) => {
                    let shown = Shown(field);
                    say!(applied, fault, "{shown} is not a whole number", "write a number of brokers");
                }
                _ => {}
            }
        }
    });
}
