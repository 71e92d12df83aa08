//! Containers' ports.

use crate::check::Check;
use crate::names::Format;
use crate::shape::{PORT, PROTOCOL, Shape, Topic, Ty, optional, required, text};

pub static PORTS: Ty = Ty::Then(&Ty::List(&Ty::Map(&CONTAINER_PORT)), Check::PortList);

static CONTAINER_PORT: Shape = Shape::new(
    "a port",
    &[
        required("containerPort", PORT),
        optional("name", Ty::Named(Format::PortName)),
        optional("protocol", PROTOCOL),
        optional("hostPort", PORT),
        text("hostIP"),
    ],
)
.topic(Topic::Port);
