//! Containers, and lists of them.

use super::env::{SOURCES, VARIABLES};
use super::handlers::{LIFECYCLE, PROBE};
use super::mounts::{DEVICES, MOUNTS};
use super::ports::PORTS;
use super::resources::REQUIREMENTS;
use super::security::CONTAINER_SECURITY;
use crate::check::Check;
use crate::shape::{DNS_LABEL, INT, Shape, TEXTS, Topic, Ty, explicit, flag, map, optional, required, text};

pub static CONTAINERS: Ty = Ty::Then(&Ty::List(&Ty::Map(&CONTAINER)), Check::ContainerList);

pub const PULL_POLICY: Ty = Ty::OneOf(&["Always", "IfNotPresent", "Never"]);
pub const RESTART_POLICIES: [&str; 3] = ["Always", "OnFailure", "Never"];

pub static CONTAINER: Shape = Shape::new(
    "a container",
    &[
        required("name", DNS_LABEL),
        text("image"),
        map("resources", &REQUIREMENTS),
        optional("env", VARIABLES),
        optional("args", TEXTS),
        optional("command", TEXTS),
        optional("ports", PORTS),
        optional("volumeMounts", MOUNTS),
        optional("imagePullPolicy", PULL_POLICY),
        map("securityContext", &CONTAINER_SECURITY),
        map("livenessProbe", &PROBE),
        map("readinessProbe", &PROBE),
        map("startupProbe", &PROBE),
        text("terminationMessagePath"),
        optional("terminationMessagePolicy", Ty::OneOf(&["File", "FallbackToLogsOnError"])),
        optional("envFrom", SOURCES),
        map("lifecycle", &LIFECYCLE),
        text("workingDir"),
        optional("volumeDevices", DEVICES),
        explicit("restartPolicy", Ty::Then(&Ty::Text, Check::RestartPolicy)).since(29),
        optional("restartPolicyRules", Ty::Then(&Ty::List(&Ty::Map(&RESTART_RULE)), Check::RestartRules))
            .since(35)
            .added(34),
        optional("resizePolicy", RESIZE_POLICIES).since(33).added(27),
        flag("stdin"),
        flag("stdinOnce"),
        flag("tty"),
    ],
)
.topic(Topic::Container)
.check(Check::Container);

static RESTART_RULE: Shape = Shape::new(
    "a restart rule",
    &[required("action", Ty::OneOf(&["Restart", "RestartAllContainers"])), required("exitCodes", Ty::Map(&EXIT_CODES))],
)
.whole();

static EXIT_CODES: Shape = Shape::new(
    "a test of exit codes",
    &[required("operator", Ty::OneOf(&["In", "NotIn"])), optional("values", Ty::List(&INT))],
);

static RESIZE_POLICIES: Ty = Ty::Then(&Ty::List(&Ty::Map(&RESIZE_POLICY)), Check::ResizePolicies);

static RESIZE_POLICY: Shape = Shape::new(
    "a resize policy",
    &[
        required("resourceName", Ty::OneOf(&["cpu", "memory"])),
        required("restartPolicy", Ty::OneOf(&["NotRequired", "RestartContainer"])),
    ],
)
.whole();
