//! Tolerations.

use crate::check::Check;
use crate::shape::{LABEL_KEY, Shape, Topic, Ty, explicit, optional, text};

pub static TOLERATIONS: Ty = Ty::List(&Ty::Map(&TOLERATION));

static TOLERATION: Shape = Shape::new(
    "a toleration",
    &[
        optional("key", LABEL_KEY),
        text("operator"),
        text("value"),
        optional("effect", Ty::OneOf(&["NoSchedule", "PreferNoSchedule", "NoExecute"])),
        explicit("tolerationSeconds", Ty::Long),
    ],
)
.topic(Topic::Toleration)
.check(Check::Toleration);
