//! The API server with its audit log, its accounts and the operator's CRDs and webhooks.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use base64::Engine as _;
use base64::prelude::BASE64_STANDARD;
use cr_preflight_apiserver::{ApiServer, Programs, Reply};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::operator::{Webhooks, objects_in};

/// The accounts' namespace, which is also the operator's own.
pub const HOME: &str = "operator";
pub const OPERATOR: &str = "operator";
pub const CONTROLLERS: &str = "controllers";

pub struct Cluster {
    pub server: ApiServer,
    /// Discovery's lists, by `apiVersion`.
    resources: RefCell<HashMap<String, Value>>,
    folder: TempDir,
}

pub fn user_name(account: &str) -> String {
    format!("system:serviceaccount:{HOME}:{account}")
}

impl Cluster {
    pub fn start(programs: &Programs, crds: &[Value]) -> Result<Self> {
        let folder = TempDir::new()?;
        let policy = json!({"apiVersion": "audit.k8s.io/v1", "kind": "Policy", "omitStages": ["RequestReceived"],
        "omitManagedFields": true, "rules": [
            {"level": "None", "resources": [{"group": "coordination.k8s.io"}]},
            {"level": "RequestResponse", "users": ([OPERATOR, CONTROLLERS].map(user_name)),
             "verbs": ["create", "update", "patch", "delete"]},
        ]});
        fs::write(folder.path().join("policy.json"), policy.to_string())?;
        let flags = [
            format!("--audit-policy-file={}/policy.json", folder.path().display()),
            format!("--audit-log-path={}/audit.log", folder.path().display()),
            // In megabytes. It must not be rotated while it is followed.
            "--audit-log-maxsize=100000".into(),
            "--enable-priority-and-fairness=false".into(),
            // With an etcd before 3.4.31 it breaks each watch that names no version, as Java's client sends them.
            "--feature-gates=WatchList=false".into(),
        ];
        let server = ApiServer::start(&programs.with_flags(flags))?;
        server.install(crds)?;
        let cluster = Self { server, resources: RefCell::default(), folder };
        cluster.create_namespace(HOME)?;
        for name in [OPERATOR, CONTROLLERS] {
            let account = json!({"apiVersion": "v1", "kind": "ServiceAccount", "metadata": {"name": name}});
            cluster.create(&account, HOME)?.into_object()?;
        }
        let group = "rbac.authorization.k8s.io";
        let binding = json!({"apiVersion": format!("{group}/v1"), "kind": "ClusterRoleBinding",
            "metadata": {"name": "witness"},
            "roleRef": {"apiGroup": group, "kind": "ClusterRole", "name": "cluster-admin"},
            "subjects": [{"apiGroup": group, "kind": "Group", "name": format!("system:serviceaccounts:{HOME}")}]});
        cluster.create(&binding, HOME)?.into_object()?;
        Ok(cluster)
    }

    pub fn audit_log(&self) -> PathBuf {
        self.folder.path().join("audit.log")
    }

    pub fn token(&self, account: &str) -> Result<String> {
        let path = format!("/api/v1/namespaces/{HOME}/serviceaccounts/{account}/token");
        let granted = self.server.client.post(&path, &json!({"spec": {"expirationSeconds": 86_400}}))?.into_object()?;
        Ok(granted["status"]["token"].as_str().context("the server gave no token")?.to_owned())
    }

    pub fn create_namespace(&self, name: &str) -> Result<()> {
        self.server.client.post("/api/v1/namespaces", &json!({"metadata": {"name": name}}))?.into_object().map(drop)
    }

    /// The object with its placeholders replaced.
    pub fn filled_in(&self, object: &Value, namespace: &str) -> Result<Value> {
        let authority = BASE64_STANDARD.encode(&self.server.identity.certificate);
        let text = object.to_string().replace("${NAMESPACE}", namespace).replace("${CA_BUNDLE}", &authority);
        Ok(serde_json::from_str(&text)?)
    }

    fn resource(&self, object: &Value) -> Result<(String, Value)> {
        let version = object["apiVersion"].as_str().context("an object has no apiVersion")?;
        let root = format!("/{}/{version}", if version.contains('/') { "apis" } else { "api" });
        let mut known = self.resources.borrow_mut();
        if !known.contains_key(version) {
            let list = self.server.client.get(&root)?.into_object();
            known.insert(version.to_owned(), list.with_context(|| format!("{version} is not served"))?);
        }
        let mut listed = known[version]["resources"].as_array().into_iter().flatten();
        let is_whole = |resource: &Value| resource["name"].as_str().is_some_and(|name| !name.contains('/'));
        let found = listed.find(|it| it["kind"] == object["kind"] && is_whole(it));
        Ok((root, found.with_context(|| format!("{version} has no {}", object["kind"]))?.clone()))
    }

    pub fn is_namespaced(&self, object: &Value) -> Result<bool> {
        Ok(self.resource(object)?.1["namespaced"] == true)
    }

    fn collection(&self, object: &Value, default_namespace: &str) -> Result<String> {
        let (root, resource) = self.resource(object)?;
        let plural = resource["name"].as_str().unwrap_or_default();
        let namespace = object["metadata"]["namespace"].as_str().unwrap_or(default_namespace);
        Ok(match resource["namespaced"] == true {
            true => format!("{root}/namespaces/{namespace}/{plural}"),
            false => format!("{root}/{plural}"),
        })
    }

    /// Of an object that the server gave.
    pub fn path(&self, stored: &Value) -> Result<String> {
        Ok(format!("{}/{}", self.collection(stored, "")?, stored["metadata"]["name"].as_str().unwrap_or_default()))
    }

    /// A `status` that is written is stored too, as if its controller had run.
    pub fn create_with_status(&self, object: &Value, default_namespace: &str) -> Result<Value> {
        let failure = || format!("cannot create the {} {}", object["kind"], object["metadata"]["name"]);
        let stored = self.create(object, default_namespace)?.into_object().with_context(failure)?;
        if let Some(status) = object.get("status") {
            let path = format!("{}/status", self.path(&stored)?);
            self.server.client.merge_patch(&path, &json!({"status": status}))?.into_object().with_context(failure)?;
        }
        Ok(stored)
    }

    pub fn create(&self, object: &Value, default_namespace: &str) -> Result<Reply> {
        let collection = self.collection(object, default_namespace)?;
        self.server.client.post(&format!("{collection}?fieldValidation=Strict"), object)
    }

    /// Points each webhook at its program on loopback.
    pub fn register(&self, webhooks: &[Webhooks], checkout: &Path) -> Result<()> {
        let authority = BASE64_STANDARD.encode(&self.server.identity.certificate);
        for (index, entry) in webhooks.iter().enumerate() {
            let (port, configurations) = match entry {
                Webhooks::InFile { port, file } => (port, objects_in(&checkout.join(file))?),
                Webhooks::Written { port, path, group, resources, mutating } => {
                    let rule = json!({"apiGroups": [group], "apiVersions": ["*"], "resources": resources,
                        "operations": ["CREATE", "UPDATE"]});
                    let hook = json!({"name": "webhook.operator.example.com", "rules": [rule], "sideEffects": "None",
                        "admissionReviewVersions": ["v1"], "clientConfig": {"service": {"path": path}}});
                    let kind = format!("{}WebhookConfiguration", if *mutating { "Mutating" } else { "Validating" });
                    let whole = json!({"apiVersion": "admissionregistration.k8s.io/v1", "kind": kind,
                        "metadata": {"name": format!("written-{index}")}, "webhooks": [hook]});
                    (port, vec![whole])
                }
            };
            for mut configuration in configurations {
                let Some(Value::Array(hooks)) = configuration.get_mut("webhooks") else { continue };
                for hook in hooks {
                    let path = hook["clientConfig"]["service"]["path"].as_str().unwrap_or("/");
                    let url = format!("https://127.0.0.1:{port}{path}");
                    hook["clientConfig"] = json!({"url": url, "caBundle": authority});
                    // A webhook that is slow or down must not pass for one that agrees.
                    hook["failurePolicy"] = "Fail".into();
                    hook["timeoutSeconds"] = 30.into();
                }
                self.create_with_status(&configuration, HOME)?;
            }
        }
        Ok(())
    }
}
