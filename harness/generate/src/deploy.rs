//! deploy/: what `cr-preflight manifests` would print if every profiled operator were installed.

use cr_preflight::manifests::{Objects, Options, Served, builtin_operators, to_yaml};
use cr_preflight::yaml;
use cr_preflight_policy::LookupKind;
use serde_json::{Value, json};

const MODULE: &str = "\
Before you apply it, point `module` at your copy. docs/rolling-out.md has the steps.
For a trial, set `mode: monitor` first: nothing is then denied or added.";

const OPERATOR: &str = "\
The -defaults policy adds nothing until its settings get, say, `memory: {defaultLimit: 1Gi}`.
The audit scanner passes over a policy that names a version or resource which your cluster lacks;
admission works regardless. `cr-preflight manifests` fits the rules to your cluster.";

const INSTALLS: &str =
    "Judges the profiled operators' own Deployments, and installs through the Operator Lifecycle Manager.";

const LOOKUPS_RBAC: &str = "\
Lets policy-server read what look-ups need. The subject must be your PolicyServer's ServiceAccount.
Look-ups stay off until lookups.patch is applied.";

const LOOKUPS_PATCH: &str = "\
Turns look-ups on in a judging policy. Apply lookups-rbac.yaml first.
Keep the timeouts: without them a look-up that takes over a second can deny the request.

  kubectl get clusteradmissionpolicies -l app.kubernetes.io/name=cr-preflight,app.kubernetes.io/component=judge -o name |
    xargs kubectl patch --type merge --patch-file deploy/lookups.patch";

/// The kinds that references lead to differ from cluster to cluster, so only `manifests` grants those.
fn all_lookups() -> Value {
    json!({"lookups": LookupKind::ALL.iter().map(|kind| kind.kind()).collect::<Value>()})
}

/// Each file's name and text. The policies leave look-ups off, so that any one file is safe to apply alone.
pub fn files(repository: &str) -> Vec<(String, String)> {
    let options = Options::for_repository(repository);
    let plain = Objects { options: &options, settings: &json!({}) };
    let reading = Objects { options: &options, settings: &all_lookups() };
    let mut patch = json!({"spec": {"settings": reading.settings}});
    for (key, value) in reading.lookup_spec() {
        patch["spec"][key] = value;
    }
    let file = |name: &str, remarks: &[&str], objects: &[Value]| {
        (format!("deploy/{name}"), yaml::comment(remarks.iter().flat_map(|remark| remark.lines())) + &to_yaml(objects))
    };
    let mut files = vec![
        file("installs.yaml", &[INSTALLS, MODULE], &[plain.for_deployments(), plain.for_olm()].concat()),
        file("lookups-rbac.yaml", &[LOOKUPS_RBAC], &reading.lookup_role()),
        file("lookups.patch", &[LOOKUPS_PATCH], &[patch]),
    ];
    for (name, kinds) in builtin_operators() {
        files.push(file(
            &format!("operators/{name}.yaml"),
            &[MODULE, OPERATOR],
            &plain.for_operator(name, &kinds, Served::Unknown),
        ));
    }
    files
}
