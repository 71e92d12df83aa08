//! Topology spread constraints.

use cr_preflight_profile::Rule;
use cr_preflight_tree::Field;
use cr_preflight_tree::shown::Shown;
use rustc_hash::FxHashSet;

use super::affinity::{label_keys, selects_nothing};
use super::judge::Judge;
use crate::rules::At;

pub fn constraint<'a>(judge: Judge<'_, 'a>, constraint: Field<'a>) {
    let (skew, selector, keys) =
        (constraint.get("maxSkew"), constraint.get("labelSelector"), constraint.get("matchLabelKeys"));
    // A zero may be a blank that the operator fills in.
    if skew.integer() == Some(0) && !judge.is_complete() && constraint.get("topologyKey").is_set() {
        say!(judge, judge.at(skew).doubtful(), "0 is below 1", "use 1 or more");
    }

    if constraint.get("whenUnsatisfiable").text() == "ScheduleAnyway" {
        judge.forbid(constraint.get("minDomains"), "with ScheduleAnyway");
    }
    label_keys(judge, keys, selector);
    if !selector.exists() && !keys.is_set() && judge.is_complete() {
        selects_nothing(judge, selector);
    }
}

pub fn distinct<'a>(judge: Judge<'_, 'a>, constraints: Field<'a>) {
    let mut seen = FxHashSet::default();
    for constraint in constraints.items() {
        let key = constraint.get("topologyKey");
        if judge.word(key).zip(judge.word(constraint.get("whenUnsatisfiable"))).is_some_and(|pair| !seen.insert(pair)) {
            let shown = Shown(key);
            say!(
                judge,
                Rule::InvalidTopologySpread.at(key),
                "an earlier constraint has {shown} and the same whenUnsatisfiable",
                "merge the two"
            );
        }
    }
}
