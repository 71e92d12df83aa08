//! Topology spread constraints.

use rustc_hash::FxHashSet;

use super::affinity::{label_keys, selects_nothing};
use super::judge::Judge;
use super::labels::SELECTOR;
use super::shape::{LABEL_KEY, POSITIVE, Shape, Ty, explicit, optional, required};
use crate::document::Field;
use crate::rules::amounts::Shown;
use crate::rules::catalog::Rule;

pub static CONSTRAINTS: Ty = Ty::Then(&Ty::List(&Ty::Map(&CONSTRAINT)), distinct);

const NODE_POLICY: Ty = Ty::OneOf(&["Honor", "Ignore"]);

static CONSTRAINT: Shape = Shape::new(
    "a spread constraint",
    &[
        required("maxSkew", POSITIVE),
        required("topologyKey", Ty::Text),
        required("whenUnsatisfiable", Ty::OneOf(&["DoNotSchedule", "ScheduleAnyway"])),
        optional("labelSelector", SELECTOR),
        explicit("minDomains", POSITIVE).since(27),
        optional("matchLabelKeys", Ty::List(&LABEL_KEY)).since(27),
        explicit("nodeAffinityPolicy", NODE_POLICY).since(26),
        explicit("nodeTaintsPolicy", NODE_POLICY).since(26),
    ],
)
.rule(Rule::InvalidTopologySpread)
.check(constraint);

fn constraint<'a>(judge: Judge<'_, 'a>, constraint: Field<'a>) {
    let (skew, selector, keys) =
        (constraint.get("maxSkew"), constraint.get("labelSelector"), constraint.get("matchLabelKeys"));
    // Beside an empty key, a zero is a blank that the operator fills in.
    if skew.integer() == Some(0) && !judge.is_complete() && constraint.get("topologyKey").is_set() {
        say!(judge, judge.at(skew).doubtful_if(!judge.is_by_shape()), "0 is below 1", "use 1 or more");
    }
    if !judge.reads_fields_of(27) {
        return;
    }
    if constraint.get("whenUnsatisfiable").text() == "ScheduleAnyway" {
        judge.forbid(constraint.get("minDomains"), "with ScheduleAnyway");
    }
    label_keys(judge, keys, selector);
    if !selector.exists() && !keys.is_set() && judge.is_complete() {
        selects_nothing(judge, selector);
    }
}

fn distinct<'a>(judge: Judge<'_, 'a>, constraints: Field<'a>) {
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
