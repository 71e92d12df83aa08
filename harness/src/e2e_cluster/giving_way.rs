//! A default of ours gives way to later edits, and a value that the user wrote does not, whichever tool applies them.

use anyhow::{Result, ensure};
use serde_json::{Value, json};

use super::helm::Helm;
use super::kubectl::{Kubectl, Output};
use super::kubewarden;
use super::scenarios::eventually;
use super::sized::{self, Holder};
use crate::apiserver::ApiServer;

/// A request and a limit of memory.
type Memory = [&'static str; 2];
const NONE: &str = "";
const DEFAULTS: Memory = ["256Mi", "1Gi"];

/// What the user's file says, and what is then stored; `None` for a denial. Each edit also changes the replicas.
type Edit = (Memory, Option<Memory>);
const CREATE: Edit = ([NONE, NONE], Some(DEFAULTS));

const STORIES: [(&str, &[Edit]); 5] = [
    (
        "higher-request",
        &[
            CREATE,
            (["4Gi", NONE], Some(["4Gi", "4Gi"])),
            (["8Gi", NONE], Some(["8Gi", "8Gi"])),
            (["8Gi", NONE], Some(["8Gi", "8Gi"])),
            (["2Gi", NONE], Some(["2Gi", "8Gi"])),
            (["9Gi", NONE], Some(["9Gi", "9Gi"])),
        ],
    ),
    (
        "lower-limit",
        &[
            CREATE,
            ([NONE, NONE], Some(DEFAULTS)),
            ([NONE, "192Mi"], Some([NONE, "192Mi"])),
            ([NONE, "160Mi"], Some([NONE, "160Mi"])),
            (["512Mi", "2Gi"], Some(["512Mi", "2Gi"])),
        ],
    ),
    (
        "own-limit",
        &[([NONE, "1Gi"], Some([NONE, "1Gi"])), (["4Gi", "1Gi"], None), (["4Gi", NONE], Some(["4Gi", "4Gi"]))],
    ),
    (
        "own-request",
        &[(["256Mi", NONE], Some(DEFAULTS)), (["256Mi", "192Mi"], None), ([NONE, "192Mi"], Some([NONE, "192Mi"]))],
    ),
    (
        "changed-limit",
        &[
            CREATE,
            ([NONE, "2Gi"], Some(["256Mi", "2Gi"])),
            (["4Gi", "2Gi"], None),
            (["4Gi", "6Gi"], Some(["4Gi", "6Gi"])),
        ],
    ),
];

/// The user writes the very limit that we added.
fn copied_limit(holder: Holder, tool: Tool) -> [Edit; 3] {
    // A patch that changes no value changes no owner either, and Helm keeps its file elsewhere.
    let leaves_no_trace = matches!(tool, Tool::ClientSideHelm) && !matches!(holder, Holder::AtomicList);
    [CREATE, ([NONE, "1Gi"], Some(DEFAULTS)), (["4Gi", "1Gi"], leaves_no_trace.then_some(["4Gi", "4Gi"]))]
}

#[derive(Clone, Copy, Debug)]
enum Tool {
    Apply,
    ServerSideApply,
    Helm,
    /// As every Helm before 4 works.
    ClientSideHelm,
}

struct User<'a> {
    server: &'a ApiServer,
    kubectl: &'a Kubectl,
    helm: Helm,
}

/// Leaves no webhook or object behind.
pub fn run(server: &ApiServer, kubectl: &Kubectl, module: &str, checks: &mut super::Checks) -> Result<()> {
    server.install(&sized::definitions())?;
    let (_policy_server, webhooks) =
        kubewarden::serve(server, &server.client.url, &server.client.token, &policies()?, module)?;
    kubectl.on("create", &webhooks)?.or_fail()?;
    let faulty = Holder::KeyedList.object("probe", 1, &resources(["4Gi", "1Gi"]));
    eventually(|| Ok(!kubectl.on("create --dry-run=server", [&faulty])?.succeeded))?;

    let user = User { server, kubectl, helm: Helm::new(server)? };
    for holder in Holder::ALL {
        for tool in [Tool::Apply, Tool::ServerSideApply, Tool::Helm, Tool::ClientSideHelm] {
            let copied = copied_limit(holder, tool);
            for (story, edits) in STORIES.into_iter().chain([("copied-limit", &copied[..])]) {
                let name = format!("{story}-{holder:?}-{tool:?}").to_lowercase();
                checks.run(&name, || user.makes(edits, &name, holder, tool));
            }
        }
        let (group, plural) = holder.resource();
        kubectl.run(&format!("delete {plural}.{group} --all --wait=false"))?.or_fail()?;
    }
    kubectl.on("delete", &webhooks)?.or_fail().map(drop)
}

/// deploy/'s two policies for the database, with defaults on both sides, for every holder.
fn policies() -> Result<Vec<Value>> {
    let mut policies = kubewarden::read_deploy()?.0;
    policies.retain(|it| it["metadata"]["name"].as_str().is_some_and(|name| name.contains("cloudnative-pg")));
    ensure!(policies.len() == 2, "deploy/ has no pair of policies for CloudNativePG");
    let rules = Holder::ALL.map(Holder::resource).map(|(group, plural)| {
        json!({"apiGroups": [group], "apiVersions": ["v1"], "resources": [plural], "operations": ["CREATE", "UPDATE"]})
    });
    for spec in policies.iter_mut().map(|policy| &mut policy["spec"]) {
        (spec["rules"], spec["failurePolicy"]) = (json!(rules), json!("Fail"));
        match spec["mutating"] == true {
            true => spec["settings"]["memory"] = json!({"defaultRequest": DEFAULTS[0], "defaultLimit": DEFAULTS[1]}),
            false => spec["settings"] = json!({}),
        }
    }
    Ok(policies)
}

/// With a cpu request, since an unknown kind's block is completed only if it holds something.
fn resources(memory: Memory) -> Value {
    let mut block = json!({"requests": {"cpu": "100m"}});
    for (side, amount) in ["requests", "limits"].into_iter().zip(memory).filter(|(_, amount)| *amount != NONE) {
        block[side]["memory"] = amount.into();
    }
    block
}

fn memory_at<'a>(object: &'a Value, pointer: &str) -> [&'a str; 2] {
    let amount = |side| object.pointer(&format!("{pointer}/{side}/memory")).and_then(Value::as_str).unwrap_or(NONE);
    ["requests", "limits"].map(amount)
}

impl User<'_> {
    fn makes(&self, edits: &[Edit], name: &str, holder: Holder, tool: Tool) -> Result<()> {
        let ((group, plural), (edited, neighbour)) = (holder.resource(), holder.pointers());
        let path = format!("/apis/{group}/v1/namespaces/default/{plural}/{name}");
        for (replicas, (written, expected)) in (1..).zip(edits) {
            let output = self.applies(&holder.object(name, replicas, &resources(*written)), tool)?;
            let Some(expected) = expected else {
                // The API server validates its own kinds before it asks a validating webhook.
                let reason = if matches!(holder, Holder::Deployment) { "memory limit" } else { "[request-over-limit]" };
                let is_denied = !output.succeeded && output.stderr.contains(reason);
                ensure!(is_denied, "{written:?} is not denied:\n{output}");
                println!("    {written:?} is denied");
                continue;
            };
            ensure!(output.succeeded, "{written:?} fails:\n{output}");
            let object = self.server.client.get(&path)?.into_object()?;
            let stored = memory_at(&object, edited);
            ensure!(stored == *expected, "{written:?} is stored as {stored:?}, not {expected:?}:\n{output}");
            ensure!(neighbour.is_none_or(|it| memory_at(&object, it) == DEFAULTS), "the other item has changed");
            println!("    {written:?} is stored as {stored:?}");
        }
        Ok(())
    }

    fn applies(&self, object: &Value, tool: Tool) -> Result<Output> {
        match tool {
            Tool::Apply => self.kubectl.on("apply", [object]),
            Tool::ServerSideApply => self.kubectl.on("apply --server-side", [object]),
            Tool::Helm => self.helm.upgrade(object, "--server-side=true"),
            Tool::ClientSideHelm => self.helm.upgrade(object, "--server-side=false"),
        }
    }
}
