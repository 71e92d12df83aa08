//! Applies policies, and holds what the controller makes of them against what the harness writes in its place.

use std::collections::{BTreeMap, BTreeSet};
use std::net::TcpStream;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use super::pods::{self, Container};
use super::{OURS, items, text};
use crate::apiserver::{ApiServer, Daemon, FieldValidation};
use crate::e2e_cluster::kubectl::{Kubectl, Output};
use crate::e2e_cluster::kubewarden::{self, NAMESPACE};
use crate::files::in_project;

const POLICY_SERVER: &str = "policy-server-default";
const PODS: &str = "pods -l kubewarden/policy-server=default";
const WEBHOOKS: &str = "mutatingwebhookconfigurations,validatingwebhookconfigurations";
const PATIENCE: Duration = Duration::from_secs(180);

type ByName = BTreeMap<String, Value>;

pub struct Rollout<'a> {
    server: &'a ApiServer,
    kubectl: &'a Kubectl,
    port: u16,
    policy_server: Option<Daemon>,
}

pub fn policies_among(objects: &[Value]) -> impl Iterator<Item = &Value> {
    objects.iter().filter(|it| kubewarden::is_policy(it))
}

impl<'a> Rollout<'a> {
    pub fn new(server: &'a ApiServer, kubectl: &'a Kubectl) -> Result<Self> {
        Ok(Self { server, kubectl, port: pods::expose(kubectl, POLICY_SERVER)?, policy_server: None })
    }

    pub fn apply(&self, objects: &[Value]) -> Result<()> {
        without_warning(self.kubectl.on("apply", objects)?)?;
        println!("    {} objects, of which {} are policies", objects.len(), policies_among(objects).count());
        Ok(())
    }

    /// Patches the cluster's judging policies, and those among `objects` to match.
    pub fn patch_in_lookups(&self, objects: &mut [Value]) -> Result<()> {
        let patch = kubewarden::lookups_patch()?;
        let judging = objects.iter_mut().filter(|it| it["spec"]["mutating"] == false);
        judging.for_each(|policy| json_patch::merge(policy, &patch));
        let names = format!("get clusteradmissionpolicies {OURS},app.kubernetes.io/component=judge -o name");
        let names = self.kubectl.run(&names)?.or_fail()?;
        let file = in_project("deploy/lookups.patch");
        let command = format!("patch --type merge {names} --patch-file");
        without_warning(self.kubectl.run_with(&command, &file)?)
    }

    pub fn has_expected_entries(&self, objects: &[Value]) -> Result<()> {
        let entry =
            |policy| (kubewarden::id(policy), kubewarden::server_entry(policy, text(&policy["spec"]["module"])));
        let expected: ByName = policies_among(objects).map(entry).collect();
        let size = patiently(|| {
            let config_map = self.config_map()?;
            let file = text(&config_map["data"]["policies.yml"]);
            compare(&expected, &serde_json::from_str(file)?).map(|()| file.len())
        })?;
        println!("    {} entries in {} KiB", expected.len(), size / 1024);
        Ok(())
    }

    /// Runs the newest pod, which the controller waits for before it writes a webhook.
    pub fn finish(&mut self) -> Result<()> {
        let pod = patiently(|| {
            let version = self.config_version()?;
            let pods = pods::read(self.kubectl, &format!("{PODS},kubewarden/config-version={version}"))?;
            items(&pods["items"]).next().cloned().context("no pod has the newest configuration")
        })?;
        self.policy_server = None;
        let container = Container::of(self.server, self.kubectl, &pod["spec"], "policy-server", &["--addr=127.0.0.1"]);
        let policy_server = self.policy_server.insert(container?.start()?);
        policy_server.wait_until(|| TcpStream::connect(("127.0.0.1", self.port)).is_ok())?;

        let ready = json!({"status": {"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]}});
        self.kubectl.on(&format!("patch --subresource status --type merge -p {ready}"), [&pod])?.or_fail()?;
        patiently(|| {
            ensure!(items(&pods::read(self.kubectl, PODS)?["items"]).count() == 1, "an older pod remains");
            let policies = pods::read(self.kubectl, "clusteradmissionpolicies")?;
            items(&policies["items"]).try_for_each(|policy| {
                let (name, status) = (&policy["metadata"]["name"], &policy["status"]);
                let is_current = items(&status["conditions"]).all(|condition| condition["status"] == "True");
                ensure!(status["policyStatus"] == "active" && is_current, "{name} has the status {status}");
                Ok(())
            })
        })
    }

    pub fn has_expected_webhooks(&self, objects: &[Value]) -> Result<()> {
        let expected = policies_among(objects).map(|it| Ok((kubewarden::id(it), self.expected_webhooks(it)?)));
        let expected = expected.collect::<Result<ByName>>()?;
        patiently(|| compare(&expected, &self.written_webhooks()?))?;
        println!("    {} configurations", expected.len());
        Ok(())
    }

    /// Any change to the ConfigMap starts a new pod.
    pub fn stays_after(&self, objects: &[Value]) -> Result<()> {
        let generations = || -> Result<Vec<Value>> {
            let policies = pods::read(self.kubectl, "clusteradmissionpolicies")?;
            Ok(items(&policies["items"]).map(|it| it["metadata"]["generation"].clone()).collect())
        };
        let before = (generations()?, self.config_version()?);
        for command in ["apply", "apply --server-side"] {
            without_warning(self.kubectl.on(command, objects)?)?;
            ensure!((generations()?, self.config_version()?) == before, "{command} changed a policy");
        }
        Ok(())
    }

    pub fn remove_all(&self) -> Result<()> {
        self.kubectl.run(&format!("delete clusteradmissionpolicies {OURS} --timeout 300s"))?.or_fail()?;
        self.kubectl.run(&format!("delete clusterroles,clusterrolebindings {OURS}"))?.or_fail()?;
        compare(&ByName::new(), &self.written_webhooks()?)
    }

    /// The harness's, with the API server's defaults and the controller's way to policy-server.
    fn expected_webhooks(&self, policy: &Value) -> Result<Value> {
        let mut configuration = kubewarden::webhook(policy, self.port, "");
        configuration["metadata"]["name"] = "expected".into();
        let plural = text(&configuration["kind"]).to_lowercase() + "s";
        let collection = format!("/apis/admissionregistration.k8s.io/v1/{plural}");
        let mut filled =
            self.server.client.dry_run(&collection, &configuration, FieldValidation::Strict)?.into_object()?;
        let way = &mut filled["webhooks"][0]["clientConfig"];
        let path = text(&way["url"]).replace(&format!("https://127.0.0.1:{}", self.port), "");
        *way = json!({"service": {"name": POLICY_SERVER, "namespace": NAMESPACE, "port": 443, "path": path}});
        Ok(json!({"kind": filled["kind"], "webhooks": filled["webhooks"]}))
    }

    fn written_webhooks(&self) -> Result<ByName> {
        let all = pods::read(self.kubectl, WEBHOOKS)?;
        let written = items(&all["items"]).filter_map(|it| {
            let name = it["metadata"]["name"].as_str().filter(|name| name.starts_with("clusterwide-"))?;
            let mut webhooks = it["webhooks"].clone();
            json_patch::merge(&mut webhooks[0], &json!({"clientConfig": {"caBundle": null}}));
            Some((name.to_owned(), json!({"kind": it["kind"], "webhooks": webhooks})))
        });
        Ok(written.collect())
    }

    fn config_map(&self) -> Result<Value> {
        pods::read(self.kubectl, &format!("configmap/{POLICY_SERVER}"))
    }

    fn config_version(&self) -> Result<String> {
        Ok(text(&self.config_map()?["metadata"]["resourceVersion"]).to_owned())
    }
}

fn without_warning(output: Output) -> Result<()> {
    ensure!(output.succeeded && output.stderr.is_empty(), "kubectl said:\n{}", output.stderr);
    Ok(())
}

fn compare(expected: &ByName, written: &ByName) -> Result<()> {
    let names: BTreeSet<_> = expected.keys().chain(written.keys()).collect();
    names.into_iter().try_for_each(|name| {
        let expected = expected.get(name).with_context(|| format!("{name} is not expected"))?;
        let written = written.get(name).with_context(|| format!("{name} is not written"))?;
        ensure!(expected == written, "the controller's {name} differs by {}", json_patch::diff(expected, written));
        Ok(())
    })
}

/// Tries until the controllers have caught up, or else gives the last error.
fn patiently<T>(attempt: impl Fn() -> Result<T>) -> Result<T> {
    let started = Instant::now();
    loop {
        match attempt() {
            Err(_) if started.elapsed() < PATIENCE => sleep(Duration::from_secs(2)),
            result => return result,
        }
    }
}
