//! Look-ups that RBAC refuses or that are slow, on a policy-server whose account is not the chart's default.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use super::kubectl::{Kubectl, Output};
use super::kubewarden;
use super::relay::Relay;
use super::scenarios::{database, eventually};
use crate::apiserver::ApiServer;

const ACCOUNT: &str = "policies --namespace guards";
/// Half of the webhook's timeout, which is what a list without RBAC would take.
const PROMPTLY: Duration = Duration::from_secs(5);
/// Over policy-server's own deadline of 2 s, and under the one that deploy/ sets.
const SLOW: Duration = Duration::from_secs(4);
const OVER_THE_WEBHOOKS_TIMEOUT: Duration = Duration::from_secs(13);

/// Each is a policy, and a label that chooses it.
const SHIPPED: &str = "shipped";
const WITHOUT_TIMEOUT: &str = "without-timeout";

/// Leaves no webhook or Node behind.
pub fn run(server: &ApiServer, kubectl: &Kubectl, module: &str, checks: &mut super::Checks) -> Result<()> {
    kubectl.run("create namespace guards")?.or_fail()?;
    let token = kubewarden::new_account(kubectl, ACCOUNT)?;
    let status = json!({"allocatable": {"cpu": "2", "memory": "256Mi"}});
    let node = json!({"apiVersion": "v1", "kind": "Node", "metadata": {"name": "small"}, "status": status});
    kubectl.on("create", [&node])?.or_fail()?;
    bind(kubectl, "reviews", "create", "subjectaccessreviews")?;
    let relay = Relay::start(&server.client.url)?;
    let (_policy_server, webhooks) = kubewarden::serve(server, &relay.url, &token, &policies()?, module)?;
    kubectl.on("create", &webhooks)?.or_fail()?;

    checks.run("missing RBAC gives not-checked promptly", || {
        warns_promptly(kubectl, "list and watch nodes [not-checked]")
    });
    checks.run("so does list without watch", || {
        bind(kubectl, "list", "list", "nodes")?;
        // The host keeps a review's answer for five seconds.
        std::thread::sleep(Duration::from_secs(6));
        warns_promptly(kubectl, "list and watch nodes [not-checked]")
    });
    checks.run("with RBAC the look-up answers, with no restart", || {
        bind(kubectl, "watch", "watch", "nodes")?;
        warns_promptly(kubectl, "[no-node-fits]")
    });
    checks.run("a slow look-up is denied without timeoutEvalSeconds", || {
        let output = apply_slowly(kubectl, &relay, WITHOUT_TIMEOUT, SLOW)?;
        ensure!(!output.succeeded && output.stderr.contains("exceeded"), "the deadline did not deny it");
        Ok(())
    });
    checks.run("a slow look-up answers with deploy/'s timeouts", || {
        let output = apply_slowly(kubectl, &relay, SHIPPED, SLOW)?;
        ensure!(output.succeeded && output.stderr.contains("[no-node-fits]"), "this is not the expected answer");
        Ok(())
    });
    checks.run("one that outlasts the webhook's timeout is admitted unjudged", || {
        let output = apply_slowly(kubectl, &relay, SHIPPED, OVER_THE_WEBHOOKS_TIMEOUT)?;
        ensure!(output.succeeded && output.stderr.is_empty(), "this is not the expected answer");
        Ok(())
    });
    checks.run("an account that may not ask for reviews still gets its answer", || {
        kubectl.run("delete clusterrolebinding guards-reviews")?.or_fail()?;
        std::thread::sleep(Duration::from_secs(6));
        warns_promptly(kubectl, "[no-node-fits]")
    });
    checks.run("so does one that may get too, and so stays unnamed", || {
        bind(kubectl, "get", "get", "nodes")?;
        bind(kubectl, "reviews-again", "create", "subjectaccessreviews")?;
        warns_promptly(kubectl, "[no-node-fits]")
    });
    kubectl.on("delete", webhooks.iter().chain([&node]))?.or_fail().map(drop)
}

/// deploy/'s policy for the database, with Nodes as its only look-up.
fn policies() -> Result<[Value; 2]> {
    let mut deployed = kubewarden::read_deploy()?.0.into_iter();
    let policy = deployed.find(|it| it["metadata"]["name"] == "cr-preflight-cloudnative-pg");
    let policy = policy.context("deploy/ has no policy for CloudNativePG")?;
    let [shipped, mut without_timeout] = [SHIPPED, WITHOUT_TIMEOUT].map(|name| {
        let mut policy = policy.clone();
        policy["metadata"]["name"] = name.into();
        policy["spec"]["objectSelector"] = json!({"matchLabels": {"policy": name}});
        policy["spec"]["settings"] = json!({"lookups": ["Node"]});
        policy
    });
    without_timeout["spec"]["timeoutEvalSeconds"] = Value::Null;
    Ok([shipped, without_timeout])
}

fn bind(kubectl: &Kubectl, name: &str, verb: &str, resource: &str) -> Result<()> {
    kubectl.run(&format!("create clusterrole guards-{name} --verb={verb} --resource={resource}"))?.or_fail()?;
    let binding = format!("guards-{name} --clusterrole=guards-{name} --serviceaccount=guards:policies");
    kubectl.run(&format!("create clusterrolebinding {binding}"))?.or_fail().map(drop)
}

/// A dry run of a database that is too large for the Node, and how long it took.
fn apply(kubectl: &Kubectl, policy: &str) -> Result<(Output, Duration)> {
    let mut object = database();
    object["metadata"]["labels"] = json!({"policy": policy});
    let started = Instant::now();
    Ok((kubectl.on("create --dry-run=server --validate=false", [&object])?, started.elapsed()))
}

fn warns_promptly(kubectl: &Kubectl, warning: &str) -> Result<()> {
    eventually(|| Ok(apply(kubectl, SHIPPED)?.0.stderr.contains(warning)))?;
    let (output, took) = apply(kubectl, SHIPPED)?;
    println!("{output}    after {took:.1?}");
    ensure!(output.succeeded && output.stderr.contains(warning), "this is not the expected answer");
    ensure!(took < PROMPTLY, "it took too long");
    Ok(())
}

fn apply_slowly(kubectl: &Kubectl, relay: &Relay, policy: &str, delay: Duration) -> Result<Output> {
    relay.delay_next(delay);
    let (output, took) = apply(kubectl, policy)?;
    println!("{output}    after {took:.1?}");
    ensure!(took >= SLOW, "the look-up was not slow");
    Ok(output)
}
