//! Probes and lifecycle hooks, and the actions that they share.

use super::judge::Judge;
use super::names::Format;
use super::ports::number_or_name;
use super::shape::{COUNT, PORT, Shape, TEXTS, Ty, explicit, map, optional, required, text};
use crate::document::Field;
use crate::rules::catalog::Rule;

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
.rule(Rule::InvalidProbe)
.check(probe);

pub static LIFECYCLE: Shape =
    Shape::new("a lifecycle", &[map("postStart", &HOOK), map("preStop", &HOOK), text("stopSignal")])
        .rule(Rule::InvalidLifecycle);

static HOOK: Shape = Shape::new(
    "a hook",
    &[map("exec", &EXEC), map("httpGet", &HTTP_GET), map("tcpSocket", &TCP_SOCKET), map("sleep", &SLEEP).since(30)],
)
.check(|judge, hook| judge.exactly_one(hook, &HOOK, &["exec", "httpGet", "sleep", "tcpSocket"]));

static EXEC: Shape = Shape::new("an exec action", &[required("command", TEXTS)]);

const TARGET_PORT: Ty = Ty::Then(&Ty::Any, |judge, port| {
    if port.integer() == Some(0) || !port.is_set() && port.is_scalar() {
        judge.missing(port, "an action");
    }
    number_or_name(judge, port);
});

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
static SLEEP: Shape = Shape::new("a sleep", &[optional("seconds", Ty::Long)]).check(sleep);

const DEFAULT_GRACE_SECONDS: i64 = 30;

fn probe<'a>(judge: Judge<'_, 'a>, probe: Field<'a>) {
    judge.exactly_one(probe, &PROBE, &["httpGet", "exec", "tcpSocket", "grpc"]);
    let (successes, grace) = (probe.get("successThreshold"), probe.get("terminationGracePeriodSeconds"));
    if matches!(probe.key(), "livenessProbe" | "startupProbe") && successes.integer().is_some_and(|count| count > 1) {
        say!(judge, judge.at(successes), "only a readiness probe may need more than one success", "use 1");
    }
    if probe.key() == "readinessProbe" {
        judge.forbid(grace, "in a readiness probe");
    } else if let Some(seconds) = grace.integer() {
        judge.range(grace, seconds, 1, i64::MAX);
    }
}

fn sleep<'a>(judge: Judge<'_, 'a>, sleep: Field<'a>) {
    let field = sleep.get("seconds");
    let seconds = field.integer().unwrap_or_default();
    if seconds <= 0 {
        let least = i64::from(seconds == 0 && field.integer().is_some() == field.exists() && judge.is_before(33));
        return judge.range(field, seconds, least, i64::MAX);
    }
    // Hook, lifecycle, container, list, pod.
    let pod = sleep.lineage().nth(5).filter(|pod| judge.site().pod_spec().is_some_and(|spec| spec.id() == pod.id()));
    let written = pod.and_then(|pod| pod.get("terminationGracePeriodSeconds").integer());
    let assumed = pod.filter(|_| judge.site().is_complete()).map(|_| DEFAULT_GRACE_SECONDS);
    if let Some(grace) =
        written.map(|grace| if grace < 0 { 1 } else { grace }).or(assumed).filter(|grace| seconds > *grace)
    {
        let fault = judge.at(field).by((seconds - grace).into());
        say!(
            judge,
            fault,
            "{seconds} s is longer than the pod's grace period of {grace} s",
            "sleep less, or raise terminationGracePeriodSeconds"
        );
    }
}
