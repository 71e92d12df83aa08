//! Topology spread constraints.

use super::labels::SELECTOR;
use crate::check::Check;
use crate::shape::{LABEL_KEY, POSITIVE, Shape, Topic, Ty, explicit, optional, required};

pub static CONSTRAINTS: Ty = Ty::Then(&Ty::List(&Ty::Map(&CONSTRAINT)), Check::SpreadConstraints);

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
.topic(Topic::TopologySpread)
.check(Check::SpreadConstraint);
