//! Whether an object's own status says that it is failing. Operators word that in a few common ways.

use serde_json::Value;

use crate::input::masked;
use crate::repository::kustomization::items;

const LONGEST: usize = 240;

/// Endings of the types of conditions that are bad when they are false, and of those that are bad when they are true.
const GOOD: [&str; 10] = [
    "ready",
    "available",
    "healthy",
    "reconciled",
    "synced",
    "synchronized",
    "accepted",
    "programmed",
    "resolvedrefs",
    "succeeded",
];
const BAD: [&str; 7] = ["notready", "unavailable", "degraded", "failed", "failure", "error", "stalled"];
const PHASES: [&str; 7] =
    ["/phase", "/state", "/status", "/health", "/health/status", "/clusterStatus", "/updateStatus"];
const BAD_PHASES: [&str; 7] = ["fail", "error", "degraded", "invalid", "unable", "unhealthy", "unrecoverable"];

pub fn trouble_in(status: &Value) -> Option<String> {
    // Gateway API keeps a route's conditions under each parent.
    let holders = [status].into_iter().chain(["parents", "ancestors"].iter().flat_map(|key| items(&status[key])));
    let conditions = holders.flat_map(|holder| items(&holder["conditions"]));
    let told = conditions.filter_map(of_condition).max_by_key(String::len).or_else(|| of_phase(status))?;
    let told = masked(&told);
    Some(told.char_indices().nth(LONGEST).map_or(told.clone(), |(end, _)| format!("{}...", &told[..end])))
}

fn of_condition(condition: &Value) -> Option<String> {
    let (name, state) = (condition["type"].as_str()?, condition["status"].as_str()?);
    let ends_as = |endings: &[&str]| endings.iter().any(|ending| name.to_ascii_lowercase().ends_with(ending));
    let is_bad = if ends_as(&BAD) { state == "True" } else { ends_as(&GOOD) && state == "False" };
    is_bad.then(|| with_details(format!("{name} is {state}"), condition))
}

fn of_phase(status: &Value) -> Option<String> {
    PHASES.iter().find_map(|pointer| {
        let phase = status.pointer(pointer)?.as_str()?;
        let lower = phase.to_ascii_lowercase();
        let is_bad = lower == "red" || BAD_PHASES.iter().any(|word| lower.replace("failing over", "").contains(word));
        is_bad.then(|| with_details(format!("{} is {phase}", pointer[1..].replace('/', ".")), status))
    })
}

fn with_details(summary: String, holder: &Value) -> String {
    let details = ["reason", "phaseReason", "message"].iter().filter_map(|key| holder[key].as_str());
    details.filter(|detail| !detail.is_empty()).fold(summary, |told, detail| format!("{told}, {detail}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_failure_is_told_and_never_with_a_password() {
        for (status, told) in [
            ("conditions: [{type: Ready, status: 'True'}, {type: Degraded, status: 'False'}]", None),
            ("conditions: [{type: Ready, status: Unknown}, {type: Progressing, status: 'False'}]", None),
            ("conditions: [{type: NotReady, status: 'False'}]", None),
            ("phase: Cluster in healthy state", None),
            ("[1]", None),
            ("conditions: [{type: NotReady, status: 'True', reason: Bad}]", Some("NotReady is True, Bad")),
            ("parents: [{conditions: [{type: ResolvedRefs, status: 'False'}]}]", Some("ResolvedRefs is False")),
            ("health: {status: Degraded}", Some("health.status is Degraded")),
            (
                "{state: error, message: 'dial pg://a:b@db with password=b, token: c'}",
                Some("state is error, dial *** with password=*** token: ***"),
            ),
        ] {
            assert_eq!(trouble_in(&serde_saphyr::from_str(status).unwrap()).as_deref(), told, "{status}");
        }
    }
}
