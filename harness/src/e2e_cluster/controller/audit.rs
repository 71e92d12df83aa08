//! Runs the audit scanner as the chart's CronJob does, and holds its reports against the module's own answers.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use super::pods::{self, Container};
use super::rollout::policies_among;
use super::{items, text};
use crate::apiserver::ApiServer;
use crate::cases::{Attempt, Case};
use crate::e2e_cluster::kubectl::Kubectl;
use crate::e2e_cluster::{kubewarden, scenarios};
use crate::{HostCalls, Policy, request};

pub struct Scanner<'a> {
    server: &'a ApiServer,
    kubectl: &'a Kubectl,
    container: Container,
    module: Policy,
    stored: Vec<Value>,
}

struct Scan {
    /// By the uid of the object, and without their times.
    reports: BTreeMap<String, Value>,
    /// The log's warnings and errors.
    complaints: Vec<String>,
}

impl<'a> Scanner<'a> {
    pub fn new(server: &'a ApiServer, kubectl: &'a Kubectl, module: Policy, stored: Vec<Value>) -> Result<Self> {
        let cron_job = pods::read(kubectl, "cronjob/audit-scanner")?;
        let pod = &cron_job["spec"]["jobTemplate"]["spec"]["template"]["spec"];
        // No DNS knows the Service's name, which is all that its certificate names.
        let address = pods::read(kubectl, "service/policy-server-default")?["spec"]["clusterIP"].take();
        let flags = [&format!("--policy-server-url=https://{}", text(&address)), "--insecure-ssl"];
        let container = Container::of(server, kubectl, pod, "audit-scanner", &flags)?;
        Ok(Self { server, kubectl, container, module, stored })
    }

    /// Where the policies fit the cluster, no fault may lack a policy and the scanner may complain of nothing.
    pub fn finds_every_fault(&self, objects: &[Value]) -> Result<()> {
        let scan = self.twice()?;
        ensure!(scan.complaints.is_empty(), "the scanner logged:\n{}", scan.complaints.join("\n"));
        self.agrees_with_module(&scan, &policies_among(objects).collect::<Vec<_>>(), 0)?;
        for object in self.stored.iter().filter(|it| scan.result_for(it).is_null()) {
            ensure!(self.denial(object, &json!({})).is_none(), "{} has a fault and no report", name_of(object));
        }
        Ok(())
    }

    /// The scanner passes over a policy that names anything unserved, and counts it as an error in every report.
    pub fn finds_faults_where_served(&self, objects: &[Value]) -> Result<()> {
        let (served, unserved): (Vec<_>, Vec<_>) = policies_among(objects).partition(|policy| {
            collections(policy).iter().all(|path| self.server.client.get(path).is_ok_and(|reply| reply.is_success()))
        });
        println!("    {} of the policies name something that is not served", unserved.len());
        self.agrees_with_module(&self.twice()?, &served, unserved.len())
    }

    pub fn misses_faults(&self) -> Result<()> {
        let scan = self.once(&[])?;
        ensure!(scan.complaints.iter().any(|line| line.contains("forbidden")), "it was refused nothing");
        let left = self.stored.iter().filter(|it| !scan.result_for(it).is_null()).count();
        ensure!(left == 0, "{left} custom resources still have a report");
        Ok(())
    }

    /// The stored mistake fails at the case's field, with look-ups where it needs them, and its repair does not.
    pub fn tells_apart(&self, case: &Case) -> Result<()> {
        let is_named = |result: &Value| text(&result["message"]).contains(&format!("{}: ", case.path));
        let is_reported = |result: &Value| result["result"] == "fail" && is_named(result);
        let result = self.result_amid(&case.bad, is_reported)?;
        println!("    {}", text(&result["message"]));
        ensure!(self.result_amid(&case.bad, is_reported)? == result, "a second scan differs");
        let is_labelled = ["category", "severity"].iter().all(|key| !text(&result[key]).is_empty());
        ensure!(is_labelled, "the result lacks a category or a severity");
        self.result_amid(&case.good, |result| result["result"] == "pass").map(drop)
    }

    fn result_amid(&self, attempt: &Attempt, is_expected: impl Fn(&Value) -> bool) -> Result<Value> {
        scenarios::amid(self.kubectl, attempt, || {
            self.kubectl.on(scenarios::RESTORE, [&attempt.object])?.or_fail()?;
            let object = self.kubectl.get(&attempt.object)?;
            let flags = ["--namespace", text(&object["metadata"]["namespace"])];
            let mut result = self.once(&flags)?.result_for(&object).clone();
            if !is_expected(&result) {
                // Look-ups follow the store with a delay.
                result = self.once(&flags)?.result_for(&object).clone();
            }
            ensure!(is_expected(&result), "the report says {result}");
            Ok(result)
        })
    }

    /// Each object that an auditing policy matches has one result, with the module's message.
    fn agrees_with_module(&self, scan: &Scan, policies: &[&Value], errors: usize) -> Result<()> {
        let (mut passing, mut failing, mut kinds) = (0, 0, BTreeSet::new());
        for policy in policies.iter().filter(|it| it["spec"]["backgroundAudit"] != false) {
            for path in collections(policy) {
                let list = self.server.client.get(&path)?.into_object()?;
                let uids: Vec<_> = self.stored.iter().map(|it| &it["metadata"]["uid"]).collect();
                for object in items(&list["items"]).filter(|it| uids.contains(&&it["metadata"]["uid"])) {
                    let name = name_of(object);
                    let report = scan.report_for(object).with_context(|| format!("{name} has no report"))?;
                    let denial = self.denial(object, &policy["spec"]["settings"]);
                    let expected =
                        json!([[kubewarden::id(policy), if denial.is_some() { "fail" } else { "pass" }, denial]]);
                    let found: Value = items(&report["results"])
                        .map(|it| json!([it["policy"], it["result"], it["message"]]))
                        .collect();
                    ensure!(found == expected, "the report on {name} says {found}, not {expected}");
                    let counted = report["summary"]["error"].as_u64().unwrap_or_default();
                    ensure!(counted == errors as u64, "the report on {name} counts {counted} errors");
                    *if denial.is_some() { &mut failing } else { &mut passing } += 1;
                    kinds.insert(path.clone());
                }
            }
        }
        println!("    {failing} objects fail and {passing} pass, of {} kinds", kinds.len());
        ensure!(failing > 0 && passing > 0, "this shows nothing");
        Ok(())
    }

    fn denial(&self, object: &Value, settings: &Value) -> Option<String> {
        let response = self.module.validate(&request::create(object), settings, &HostCalls::none());
        response.message.filter(|_| !response.allowed)
    }

    fn twice(&self) -> Result<Scan> {
        let (first, second) = (self.once(&[])?, self.once(&[])?);
        let change = json_patch::diff(&json!(first.reports), &json!(second.reports));
        ensure!(change.is_empty(), "the second scan differs by {change}");
        Ok(second)
    }

    fn once(&self, flags: &[&str]) -> Result<Scan> {
        let log = self.container.run(flags)?.or_fail()?;
        let is_complaint = |line: &&str| {
            let entry: Value = serde_json::from_str(line).unwrap_or_default();
            matches!(text(&entry["level"]), "warning" | "error") && !line.contains("without validating TLS")
        };
        let mut reports = BTreeMap::new();
        for plural in ["reports", "clusterreports"] {
            let list = self.server.client.get(&format!("/apis/openreports.io/v1alpha1/{plural}"))?.into_object()?;
            for report in items(&list["items"]) {
                let mut results: Vec<_> = items(&report["results"]).cloned().collect();
                results.iter_mut().for_each(|result| result["timestamp"] = Value::Null);
                let content = json!({"results": results, "summary": report["summary"]});
                reports.insert(text(&report["scope"]["uid"]).to_owned(), content);
            }
        }
        Ok(Scan { reports, complaints: log.lines().filter(is_complaint).map(str::to_owned).collect() })
    }
}

impl Scan {
    fn report_for(&self, object: &Value) -> Option<&Value> {
        self.reports.get(text(&object["metadata"]["uid"]))
    }

    /// The first, or null.
    fn result_for(&self, object: &Value) -> &Value {
        self.report_for(object).map_or(&Value::Null, |report| &report["results"][0])
    }
}

/// Where the API server lists what the policy's rules name.
fn collections(policy: &Value) -> Vec<String> {
    let mut paths = Vec::new();
    for rule in items(&policy["spec"]["rules"]) {
        let group = text(&rule["apiGroups"][0]);
        for version in items(&rule["apiVersions"]).map(text) {
            paths.extend(items(&rule["resources"]).map(|plural| format!("/apis/{group}/{version}/{}", text(plural))));
        }
    }
    paths
}

fn name_of(object: &Value) -> String {
    [&object["apiVersion"], &object["kind"], &object["metadata"]["name"]].map(text).join(" ")
}
