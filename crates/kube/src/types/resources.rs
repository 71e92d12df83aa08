//! Requests and limits.

use crate::check::Check;
use crate::shape::{DNS_LABEL, Shape, Topic, Ty, optional, required};

pub const AMOUNTS: Ty = Ty::Then(&Ty::Any, Check::Amounts);

pub static REQUIREMENTS: Shape = Shape::new(
    "a resources block",
    &[
        optional("limits", AMOUNTS),
        optional("requests", AMOUNTS),
        optional("claims", Ty::Then(&Ty::List(&Ty::Map(&DEVICE_CLAIM)), Check::DeviceClaims)).since(34).added(26),
    ],
)
.check(Check::Requirements);

static DEVICE_CLAIM: Shape =
    Shape::new("a use of a resource claim", &[required("name", Ty::Text), optional("request", DNS_LABEL).since(31)])
        .whole()
        .topic(Topic::Container);
