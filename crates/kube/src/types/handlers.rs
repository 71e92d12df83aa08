//! Probes and lifecycle hooks, and the actions that they share.

use crate::check::Check;
use crate::names::Format;
use crate::shape::{COUNT, PORT, Shape, TEXTS, Topic, Ty, explicit, map, optional, required, text};

pub static PROBE: Shape = Shape::new(
    "a probe",
    &[
        map("httpGet", &HTTP_GET),
        optional("periodSeconds", COUNT),
        optional("initialDelaySeconds", COUNT),
        optional("timeoutSeconds", COUNT),
        optional("failureThreshold", COUNT),
        optional("successThreshold", COUNT),
        map("exec", &EXEC),
        map("tcpSocket", &TCP_SOCKET),
        map("grpc", &GRPC),
        explicit("terminationGracePeriodSeconds", Ty::Long),
    ],
)
.topic(Topic::Probe)
.check(Check::Probe);

pub static LIFECYCLE: Shape =
    Shape::new("a lifecycle", &[map("postStart", &HOOK), map("preStop", &HOOK), text("stopSignal").since(33)])
        .topic(Topic::Lifecycle);

pub static HOOK: Shape = Shape::new(
    "a hook",
    &[
        map("exec", &EXEC),
        map("httpGet", &HTTP_GET),
        map("tcpSocket", &TCP_SOCKET),
        map("sleep", &SLEEP).since(30).added(29),
    ],
)
.check(Check::Hook);

static EXEC: Shape = Shape::new("an exec action", &[required("command", TEXTS)]);

const TARGET_PORT: Ty = Ty::Then(&Ty::Any, Check::ActionPort);

static HTTP_GET: Shape = Shape::new(
    "an HTTP request",
    &[
        text("path"),
        required("port", TARGET_PORT),
        optional("scheme", Ty::OneOf(&["HTTP", "HTTPS"])),
        text("host"),
        optional("httpHeaders", Ty::List(&Ty::Map(&HEADER))),
    ],
);

static HEADER: Shape =
    Shape::new("a header", &[required("name", Ty::Named(Format::HeaderName)), text("value")]).whole();
static TCP_SOCKET: Shape = Shape::new("a TCP check", &[required("port", TARGET_PORT), text("host")]);
static GRPC: Shape = Shape::new("a gRPC check", &[required("port", PORT), text("service")]);
static SLEEP: Shape = Shape::new("a sleep", &[optional("seconds", Ty::Long)]).check(Check::Sleep);
