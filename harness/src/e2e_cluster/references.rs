//! A missing and a found reference, and a selector, with no more RBAC than each needs.

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use super::kubectl::Kubectl;
use super::kubewarden;
use super::scenarios::{database, eventually};
use crate::apiserver::ApiServer;

/// Leaves no webhook behind.
pub fn run(server: &ApiServer, kubectl: &Kubectl, module: &str, checks: &mut super::Checks) -> Result<()> {
    kubectl.run("create namespace links")?.or_fail()?;
    let token = kubewarden::new_account(kubectl, "policies --namespace links")?;
    bind(kubectl, "create", "subjectaccessreviews")?;
    bind(kubectl, "get", "configmaps")?;
    let (_policy_server, webhooks) = kubewarden::serve(server, &server.client.url, &token, &[policy()?], module)?;
    kubectl.on("create", &webhooks)?.or_fail()?;

    let naming = |key: &str| json!({"env": [{"name": "ZONE", "valueFrom": {"configMapKeyRef": {"name": "settings", "key": key}}}]});
    let selecting = json!({"inheritedMetadata": {"labels": {"app": "orders"}}});
    checks.run("a ConfigMap that does not exist is reported", || {
        says(kubectl, &naming("zone"), "there is no ConfigMap \"settings\" in namespace links")
    });
    checks.run("once it exists, nothing is", || {
        kubectl.run("create configmap settings --namespace links --from-literal=zone=a")?.or_fail()?;
        says(kubectl, &naming("zone"), "")
    });
    checks.run("but a key that it lacks is", || says(kubectl, &naming("zones"), "write \"zone\" [reference-mismatch]"));
    checks.run("a selector's list is not sent without RBAC", || {
        says(kubectl, &selecting, "list and watch roles [not-checked]")
    });
    checks.run("with RBAC, a selector that matches nothing is reported", || {
        bind(kubectl, "list,watch", "roles")?;
        says(kubectl, &selecting, "[selector-matches-nothing]")
    });
    checks.run("and one that matches is not", || {
        kubectl.run("create role orders --namespace links --verb=get --resource=pods")?.or_fail()?;
        kubectl.run("label role orders --namespace links app=orders")?.or_fail()?;
        says(kubectl, &selecting, "")
    });
    kubectl.on("delete", &webhooks)?.or_fail().map(drop)
}

/// deploy/'s policy for the database, which is taught to select Roles. It makes Services, which may have any label.
fn policy() -> Result<Value> {
    let mut deployed = kubewarden::read_deploy()?.0.into_iter();
    let policy = deployed.find(|it| it["metadata"]["name"] == "cr-preflight-cloudnative-pg");
    let mut policy = policy.context("deploy/ has no policy for CloudNativePG")?;
    let references = json!([{"selector": "spec.inheritedMetadata.labels", "to": "Role"}]);
    let kind = json!({"group": "postgresql.cnpg.io", "kind": "Cluster", "versions": ["v1"], "references": references});
    let profile = json!({"name": "links", "extends": "cloudnative-pg", "kinds": [kind]});
    policy["spec"]["settings"] = json!({"lookups": ["ConfigMap", "Role"], "profiles": [profile]});
    policy["spec"]["contextAwareResources"] = json!([{"apiVersion": "v1", "kind": "ConfigMap"}, {"apiVersion": "rbac.authorization.k8s.io/v1", "kind": "Role"}]);
    Ok(policy)
}

fn bind(kubectl: &Kubectl, verbs: &str, resource: &str) -> Result<()> {
    kubectl.run(&format!("create clusterrole links-{resource} --verb={verbs} --resource={resource}"))?.or_fail()?;
    let binding = format!("links-{resource} --clusterrole=links-{resource} --serviceaccount=links:policies");
    kubectl.run(&format!("create clusterrolebinding {binding}"))?.or_fail().map(drop)
}

/// A dry run of the database with these fields is admitted with this warning; with an empty one, in silence.
fn says(kubectl: &Kubectl, fields: &Value, warning: &str) -> Result<()> {
    let mut object = database();
    json_patch::merge(&mut object, &json!({"metadata": {"namespace": "links"}, "spec": fields}));
    let apply = || kubectl.on("create --dry-run=server --validate=false", [&object]);
    let is_expected = |said: &str| if warning.is_empty() { said.is_empty() } else { said.contains(warning) };
    eventually(|| Ok(is_expected(&apply()?.stderr)))?;
    let output = apply()?;
    print!("{output}");
    ensure!(output.succeeded && is_expected(&output.stderr), "this is not the expected answer");
    Ok(())
}
