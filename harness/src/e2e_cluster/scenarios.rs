//! What a user does with kubectl, and must see.

use std::collections::BTreeSet;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use serde_json::{Value, json};

use super::kubectl::{Kubectl, Output};
use super::kubewarden::DEFAULT_MEMORY_LIMIT;
use crate::Outcome;
use crate::cases::{Attempt, Case};

/// deploy/ exempts this user, which is how a faulty object gets stored.
pub const RESTORE: &str = "create --as=system:serviceaccount:velero:velero --as-group=system:masters";
const PATIENCE: Duration = Duration::from_secs(30);

/// A CloudNativePG cluster that the policy has nothing against.
pub fn database() -> Value {
    let resources = json!({"requests": {"memory": "512Mi"}});
    json!({
        "apiVersion": "postgresql.cnpg.io/v1",
        "kind": "Cluster",
        "metadata": {"name": "orders", "namespace": "default"},
        "spec": {"instances": 1, "storage": {"size": "1Gi"}, "resources": resources},
    })
}

/// Applies the mistake and then its repair. Returns the kinds whose objects changed the answer.
pub fn mistake_and_repair(kubectl: &Kubectl, case: &Case) -> Result<BTreeSet<String>> {
    let names_path = |it: &Output, prefix| it.stderr.contains(&format!("{prefix}{}: ", case.path));
    let unaided = kubectl.on("apply --dry-run=server", [&case.bad.object])?;
    let mut is_changed = false;
    amid(kubectl, &case.bad, || {
        let is_reported = |output: &Output| match case.verdict {
            Outcome::Reject => {
                let denial = output.stderr.split_once("kubewarden.admission\" denied the request");
                denial.is_some_and(|(_, lines)| lines.contains(&format!("{}: ", case.path)))
            }
            _ => output.succeeded && names_path(output, "Warning: "),
        };
        let output = apply_when(kubectl, &case.bad.object, is_reported)?;
        is_changed = output.stderr != unaided.stderr;
        let is_stored = !kubectl.get(&case.bad.object)?.is_null();
        ensure!(is_stored == output.succeeded, "kubectl's answer and the store disagree");
        Ok(())
    })?;
    amid(kubectl, &case.good, || {
        let is_clean = |output: &Output| output.succeeded && !names_path(output, "");
        apply_when(kubectl, &case.good.object, is_clean)?;
        ensure!(!kubectl.get(&case.good.object)?.is_null(), "the repair is not stored");
        Ok(())
    })?;
    let kinds = case.bad.cluster.iter().filter_map(|it| it["kind"].as_str());
    Ok(kinds.filter(|_| is_changed).map(str::to_owned).collect())
}

pub fn default_shows_and_stays(kubectl: &Kubectl) -> Result<()> {
    let object = database();
    let limit = |stored: &Value| stored["spec"]["resources"]["limits"]["memory"].clone();
    eventually(|| {
        let shown = kubectl.on("apply --dry-run=server -o json", [&object])?.or_fail()?;
        Ok(!limit(&serde_json::from_str(&shown)?).is_null())
    })?;
    apply_when(kubectl, &object, |output| output.succeeded)?;
    let first = kubectl.get(&object)?;
    ensure!(limit(&first) == DEFAULT_MEMORY_LIMIT, "kubectl get shows the limit {}", limit(&first));
    println!("    kubectl get shows limits.memory: {}", limit(&first));

    print!("{}", kubectl.on("apply", [&object])?);
    ensure!(kubectl.get(&object)? == first, "a second apply changed the object");
    // These two rewrite the metadata, and `replace` drops the limit, which must come back.
    for command in ["apply --server-side", "replace"] {
        kubectl.on(command, [&object])?.or_fail()?;
        let again = kubectl.get(&object)?;
        let is_same = again["metadata"]["generation"] == first["metadata"]["generation"];
        ensure!(is_same, "{command} changed the spec to {}", again["spec"]);
    }
    kubectl.on("delete", [&object])?.or_fail().map(drop)
}

pub fn faulty_object_can_be_deleted(kubectl: &Kubectl) -> Result<()> {
    let mut object = database();
    object["metadata"]["finalizers"] = json!(["example.com/backup"]);
    object["spec"]["resources"]["limits"] = json!({"memory": "128Mi"});
    apply_when(kubectl, &object, |it| !it.succeeded && it.stderr.contains("[request-over-limit]"))?;
    kubectl.on(RESTORE, [&object])?.or_fail()?;
    for command in [
        r#"patch --type merge -p {"spec":{"instances":2}}"#,
        "delete --wait=false",
        r#"patch --type merge -p {"metadata":{"finalizers":null}}"#,
    ] {
        let output = kubectl.on(command, [&object])?;
        print!("{output}");
        output.or_fail()?;
    }
    ensure!(kubectl.get(&object)?.is_null(), "the object is still stored");
    Ok(())
}

/// The cluster serves KafkaNodePool only as v1beta2, like Strimzi before 0.49.
pub fn older_node_pools_are_read(kubectl: &Kubectl) -> Result<()> {
    let metadata = json!({
        "name": "logs",
        "namespace": "default",
        "labels": {"strimzi.io/cluster": "logs"},
        "annotations": {"strimzi.io/node-pools": "enabled"},
    });
    let object = |kind, spec| json!({"apiVersion": "kafka.strimzi.io/v1beta2", "kind": kind, "metadata": metadata, "spec": spec});
    let pool = object("KafkaNodePool", json!({"replicas": 1, "roles": ["broker"]}));
    let kafka = object("Kafka", json!({"kafka": {"config": {"default.replication.factor": 3}}}));
    kubectl.on(RESTORE, [&pool])?.or_fail()?;
    apply_when(kubectl, &kafka, |it| it.stderr.contains("[default.replication.factor]: "))?;
    kubectl.on("delete --ignore-not-found", [&pool, &kafka])?.or_fail().map(drop)
}

/// Runs `action` while the attempt's other objects exist, and then removes them and its own.
pub fn amid<T>(kubectl: &Kubectl, attempt: &Attempt, action: impl FnOnce() -> Result<T>) -> Result<T> {
    let others = || attempt.cluster.iter().chain(&attempt.stored);
    if others().next().is_some() {
        kubectl.on(RESTORE, others())?.or_fail()?;
    }
    let result = action();
    let all = others().chain([&attempt.object]);
    kubectl.on("delete --ignore-not-found", all)?.or_fail()?;
    result
}

/// Applies the object once dry runs give the expected answer, since webhooks and look-ups follow
/// the store with a delay. The real answer must be as expected too.
fn apply_when(kubectl: &Kubectl, object: &Value, expected: impl Fn(&Output) -> bool) -> Result<Output> {
    eventually(|| Ok(expected(&kubectl.on("apply --dry-run=server", [object])?)))?;
    let output = kubectl.on("apply", [object])?;
    print!("{output}");
    ensure!(expected(&output), "this is not the expected answer");
    ensure!(!output.stderr.contains("[not-checked]"), "a look-up failed");
    Ok(output)
}

/// Waits for the condition, but leaves it to the caller's next step to fail.
pub fn eventually(holds: impl Fn() -> Result<bool>) -> Result<()> {
    let started = Instant::now();
    while !holds()? && started.elapsed() < PATIENCE {
        sleep(Duration::from_millis(500));
    }
    Ok(())
}
