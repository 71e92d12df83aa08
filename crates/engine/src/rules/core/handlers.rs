//! Probes and lifecycle hooks, and the actions that they share.

use cr_preflight_kube::types::handlers::{HOOK, PROBE};
use cr_preflight_tree::Field;

use super::judge::Judge;
use super::ports::number_or_name;

const DEFAULT_GRACE_SECONDS: i64 = 30;

pub fn probe<'a>(judge: Judge<'_, 'a>, probe: Field<'a>) {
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

pub fn sleep<'a>(judge: Judge<'_, 'a>, sleep: Field<'a>) {
    let field = sleep.get("seconds");
    let seconds = field.integer().unwrap_or_default();
    if seconds <= 0 {
        if seconds == 0 && field.integer().is_some() == field.exists() {
            say!(
                judge,
                judge.at(field).before(33).gated_from(32),
                "a sleep must last at least a second",
                "use 1 or more"
            );
        }
        return judge.range(field, seconds, 0, i64::MAX);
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

pub fn hook<'a>(judge: Judge<'_, 'a>, hook: Field<'a>) {
    judge.exactly_one(hook, &HOOK, &["exec", "httpGet", "sleep", "tcpSocket"]);
}

pub fn action_port<'a>(judge: Judge<'_, 'a>, port: Field<'a>) {
    if port.integer() == Some(0) || !port.is_set() && port.is_scalar() {
        judge.missing(port, "an action");
    }
    number_or_name(judge, port);
}
