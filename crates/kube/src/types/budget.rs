//! PodDisruptionBudget specs.

use super::labels::SELECTOR;
use crate::check::Check;
use crate::shape::{Shape, Topic, Ty, explicit, optional};

const SHARE: Ty = Ty::Then(&Ty::Any, Check::CountOrPercentage);

pub static BUDGET_SPEC: Shape = Shape::new(
    "a disruption budget",
    &[
        optional("minAvailable", SHARE),
        optional("maxUnavailable", SHARE),
        optional("selector", SELECTOR),
        explicit("unhealthyPodEvictionPolicy", Ty::OneOf(&["IfHealthyBudget", "AlwaysAllow"])).since(27),
    ],
)
.topic(Topic::DisruptionBudget)
.check(Check::Budget);
