//! Does with deploy/ what an admin and Kubewarden's controller would, for a policy-server on loopback.

use std::fs;
use std::net::TcpStream;
use std::path::Path;

use anyhow::{Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Map, Value, json};

use super::kubectl::{Kubectl, write_kubeconfig};
use crate::apiserver::{ApiServer, Daemon, free_ports};
use crate::files::{in_project, read_documents, read_yaml, yaml_files};

pub const DEFAULT_MEMORY_LIMIT: &str = "2Gi";
pub const NAMESPACE: &str = "kubewarden";
const ACCOUNT: &str = "policy-server --namespace kubewarden";

/// Applies deploy/'s RBAC, starts policy-server with its policies, and registers their webhooks.
pub fn install(server: &ApiServer, kubectl: &Kubectl, module: &str) -> Result<Daemon> {
    let (policies, rbac) = read_deploy()?;
    kubectl.run("create namespace kubewarden")?.or_fail()?;
    let token = new_account(kubectl, ACCOUNT)?;
    kubectl.on("create", &rbac)?.or_fail()?;
    // Kubewarden's chart grants this.
    kubectl.run("create clusterrole reviews --verb=create --resource=subjectaccessreviews")?.or_fail()?;
    kubectl
        .run("create clusterrolebinding reviews --clusterrole=reviews --serviceaccount=kubewarden:policy-server")?
        .or_fail()?;
    let secrets = Kubectl::new(server, &token)?.run("auth can-i get secrets")?;
    ensure!(secrets.stdout.trim() == "no", "may policy-server read Secrets?\n{secrets}");

    let (policy_server, webhooks) = serve(server, &server.client.url, &token, &policies, module)?;
    kubectl.on("create", &webhooks)?.or_fail()?;
    println!("\npolicy-server serves {} policies from {module}", policies.len());
    Ok(policy_server)
}

/// Creates a ServiceAccount, and returns its token.
pub fn new_account(kubectl: &Kubectl, account: &str) -> Result<String> {
    kubectl.run(&format!("create serviceaccount {account}"))?.or_fail()?;
    Ok(kubectl.run(&format!("create token {account}"))?.or_fail()?.trim().to_owned())
}

/// Starts a policy-server that reaches the API server at `url`. The webhooks are left to be created.
pub fn serve(
    server: &ApiServer,
    url: &str,
    token: &str,
    policies: &[Value],
    module: &str,
) -> Result<(Daemon, Vec<Value>)> {
    let folder = server.identity.folder()?;
    write_kubeconfig(folder.path(), server, url, token)?;
    let entries = policies.iter().map(|it| (id(it), server_entry(it, module)));
    let entries = Value::Object(entries.collect::<Map<_, _>>());
    fs::write(folder.path().join("policies.yml"), entries.to_string())?;
    let [port, readiness_port] = free_ports()?;
    let arguments = [
        "--addr=127.0.0.1",
        &format!("--port={port}"),
        &format!("--readiness-probe-port={readiness_port}"),
        "--cert-file=tls.crt",
        "--key-file=tls.key",
    ];
    let policy_server = Daemon::start(Path::new("policy-server"), &arguments, folder)?;
    policy_server.wait_until(|| TcpStream::connect(("127.0.0.1", port)).is_ok())?;

    let authority = BASE64_STANDARD.encode(&server.identity.certificate);
    Ok((policy_server, policies.iter().map(|it| webhook(it, port, &authority)).collect()))
}

/// The policies, with a default in those that mutate and look-ups on in the others; and the RBAC.
pub fn read_deploy() -> Result<(Vec<Value>, Vec<Value>)> {
    let (mut policies, rbac): (Vec<_>, Vec<_>) = deploy_as_shipped()?.into_iter().partition(is_policy);
    let lookups = lookups_patch()?;
    let defaults = json!({"spec": {"settings": {"memory": {"defaultLimit": DEFAULT_MEMORY_LIMIT}}}});
    for policy in &mut policies {
        let is_mutating = policy["spec"]["mutating"] == true;
        json_patch::merge(policy, if is_mutating { &defaults } else { &lookups });
    }
    Ok((policies, rbac))
}

pub fn deploy_as_shipped() -> Result<Vec<Value>> {
    let mut objects = Vec::new();
    for folder in ["deploy", "deploy/operators"] {
        for file in yaml_files(&in_project(folder))? {
            objects.extend(read_documents(&file)?);
        }
    }
    Ok(objects)
}

pub fn lookups_patch() -> Result<Value> {
    read_yaml(&in_project("deploy/lookups.patch"))
}

pub fn is_policy(object: &Value) -> bool {
    object["kind"] == "ClusterAdmissionPolicy"
}

pub fn id(policy: &Value) -> String {
    let name = policy["metadata"]["name"].as_str().unwrap_or_default();
    format!("clusterwide-{name}")
}

pub fn server_entry(policy: &Value, module: &str) -> Value {
    let spec = &policy["spec"];
    let mut entry = json!({
        "namespacedName": {"Namespace": "", "Name": policy["metadata"]["name"]},
        "module": module,
        "policyMode": spec["mode"],
        "allowedToMutate": spec["mutating"],
        "settings": spec["settings"],
        "hostCapabilities": ["*"],
    });
    for key in ["contextAwareResources", "timeoutEvalSeconds"].into_iter().filter(|key| !spec[key].is_null()) {
        entry[key] = spec[key].clone();
    }
    entry
}

pub fn webhook(policy: &Value, port: u16, authority: &str) -> Value {
    let (id, spec) = (id(policy), &policy["spec"]);
    let url = format!("https://127.0.0.1:{port}/validate/{id}");
    let mut webhook = json!({
        "name": format!("{id}.kubewarden.admission"),
        "clientConfig": {"url": url, "caBundle": authority},
        "admissionReviewVersions": ["v1"],
        "sideEffects": "None",
        "namespaceSelector": {
            "matchExpressions": [{"key": "kubernetes.io/metadata.name", "operator": "NotIn", "values": [NAMESPACE]}],
        },
    });
    for key in ["rules", "failurePolicy", "matchPolicy", "matchConditions", "objectSelector", "timeoutSeconds"] {
        webhook[key] = spec[key].clone();
    }
    let phase = if spec["mutating"] == true { "Mutating" } else { "Validating" };
    json!({
        "apiVersion": "admissionregistration.k8s.io/v1",
        "kind": format!("{phase}WebhookConfiguration"),
        "metadata": {"name": id},
        "webhooks": [webhook],
    })
}
