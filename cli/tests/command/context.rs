//! `--settings`, `--old`, `--cluster`, and objects that inform each other.

use std::fs;

use serde_json::json;

use crate::{Folder, OVER_LIMIT, OVER_LIMIT_FINDING, sound};

const NONE: [&str; 0] = [];

fn policy(name: &str, resource: &str, mutating: bool, settings: &str) -> String {
    format!(
        "apiVersion: policies.kubewarden.io/v1\nkind: ClusterAdmissionPolicy\nmetadata: {{name: {name}}}\nspec:\n  mutating: {mutating}\n  \
         rules: [{{apiGroups: [example.com], apiVersions: [v1], resources: [{resource}]}}]\n  settings: {settings}\n---\n"
    )
}

fn case(name: &str, file: &str) -> String {
    fs::read_to_string(format!("{}/../tests/cases/{name}/{file}.yaml", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn settings_are_bare_or_a_policy_object() {
    let folder = Folder::with(&[
        ("db.yaml", OVER_LIMIT),
        ("bare.yaml", "rules: {request-over-limit: off}"),
        ("policy.yaml", &policy("mine", "gadgets", false, "{rules: {'*': warn}}")),
        ("empty.yaml", "# nothing yet\n"),
    ]);
    assert_eq!(folder.findings("db.yaml --settings bare.yaml"), NONE);
    assert_eq!(folder.findings("db.yaml --settings policy.yaml"), [OVER_LIMIT_FINDING.replace("deny", "warn")]);
    assert_eq!(folder.findings("db.yaml --settings empty.yaml"), [OVER_LIMIT_FINDING]);
}

#[test]
fn bad_settings_or_context_stop_the_run() {
    let folder = Folder::with(&[
        ("db.yaml", OVER_LIMIT),
        ("typo.yaml", "memroy: {}"),
        ("policy.yaml", &policy("mine", "widgets", false, "{memroy: {}}")),
    ]);
    folder.run("check db.yaml --settings typo.yaml").ends(2, &["memroy", "memory", "typo.yaml:1:1"]);
    folder.run("check db.yaml --settings policy.yaml").ends(2, &["policy.yaml:7:3"]);
    folder.run("check db.yaml --settings db.yaml").ends(2, &["neither bare settings nor"]);
    for option in ["--old", "--cluster"] {
        let report = folder.report(&format!("db.yaml {option} typo.yaml"));
        assert_eq!((&report["status"], &report["objects"]), (&json!("bad-input"), &json!([])));
    }
}

#[test]
fn several_policies_run_as_in_a_cluster() {
    let policies = [
        policy("cr-preflight-widgets", "widgets", false, "{cpu: {maxLimit: 1}}"),
        policy("cr-preflight-widgets-defaults", "widgets", true, "{cpu: {defaultLimit: 2}, rules: {'*': 'off'}}"),
        policy("cr-preflight-proxies", "proxies", false, "{memory: {maxLimit: 768Mi}}"),
        policy("another-module", "widgets", false, "{unknownToUs: true}"),
    ];
    let folder = Folder::with(&[("deploy/policies.yaml", &policies.concat())]);
    let findings = |kind: &str, object: &str| {
        folder.write("db.yaml", object.replace("Widget", kind));
        folder.findings("db.yaml --settings deploy")
    };
    let cpu = "spec.resources.limits.cpu";
    assert_eq!(
        findings("Widget", &sound()),
        [format!("deny above-maximum {cpu}"), format!("warn default-added {cpu}")]
    );
    assert_eq!(findings("Proxy", &sound()), ["deny above-maximum spec.resources.limits.memory"]);
    assert_eq!(findings("Unmatched", OVER_LIMIT), [OVER_LIMIT_FINDING]);
}

#[test]
fn defaults_are_shown_and_the_file_is_left_alone() {
    let folder = Folder::with(&[("db.yaml", &sound()), ("settings.yaml", "cpu: {defaultLimit: 500m}")]);
    folder
        .run("check db.yaml --settings settings.yaml --show-defaults")
        .ends(0, &["Defaults for Widget db (db.yaml:1:1):\n  + spec.resources.limits.cpu: 500m"]);
    let added =
        json!([{"path": "spec.resources.limits.cpu", "pointer": "/spec/resources/limits/cpu", "value": "500m"}]);
    assert_eq!(folder.report("db.yaml --settings settings.yaml")["objects"][0]["defaults"], added);
    assert_eq!(fs::read_to_string(folder.0.path().join("db.yaml")).unwrap(), sound());
    folder.run("check db.yaml --show-defaults").ends(0, &["nothing would be added"]);
}

#[test]
fn a_stored_fault_only_warns_and_an_ambiguous_pairing_is_an_error() {
    let stored =
        |namespace: &str| OVER_LIMIT.replace("name: db", &format!("name: db\n  namespace: {namespace}")) + "---\n";
    let folder = Folder::with(&[
        ("db.yaml", &format!("{OVER_LIMIT}  replicas: 2\n")),
        ("one.yaml", &stored("a")),
        ("two.yaml", &(stored("a") + &stored("b"))),
        ("beta.yaml", &stored("a").replace("/v1", "/v1beta1")),
    ]);
    let warned = [OVER_LIMIT_FINDING.replace("deny", "warn")];
    assert_eq!(folder.findings("db.yaml --old one.yaml"), warned);
    assert_eq!(folder.findings("db.yaml --old two.yaml --namespace b"), warned);
    folder.run("check db.yaml --old two.yaml --namespace c").ends(1, &["all were judged as new"]);
    folder.run("check db.yaml --old two.yaml").ends(2, &["two.yaml:1:1", "two.yaml:13:1", "--namespace"]);
    folder.run("check db.yaml --old beta.yaml").ends(2, &["kubectl get Widget.v1.example.com"]);
}

#[test]
fn a_field_that_the_cluster_filled_in_is_not_removed_by_a_file_that_lacks_it() {
    let settings = "profiles: [{name: w, kinds: [{group: example.com, kind: Widget, versions: [v1],
        constraints: [{path: spec.user, check: immutable, why: files belong to it}]}]}]";
    let stored = |metadata: &str| sound().replace("name: db", &format!("name: db\n  {metadata}")) + "  user: 26\n";
    let applied = r#"annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"spec":{"user":26}}'}"#;
    let folder = Folder::with(&[("db.yaml", &format!("{}  replicas: 2\n", sound())), ("settings.yaml", settings)]);
    let removed = ["deny immutable-field spec.user"];
    for (metadata, expected) in [("uid: u", &NONE[..]), (&format!("uid: u\n  {applied}"), &removed), ("", &removed)] {
        folder.write("old.yaml", stored(metadata));
        assert_eq!(folder.findings("db.yaml --old old.yaml --settings settings.yaml"), expected, "{metadata}");
    }
}

#[test]
fn an_operator_beside_its_resource_shows_a_gate_and_replaces_the_dumped_one() {
    let name = "founding-cockroach-affinity-ignored";
    let folder = Folder::with(&[
        ("db.yaml", &case(name, "bad")),
        ("off.yaml", &case(name, "cluster")),
        ("on.yaml", &case(name, "good-cluster")),
    ]);
    let denied = "deny feature-gate-off spec.affinity".to_owned();
    assert!(!folder.findings("db.yaml").contains(&denied));
    assert!(folder.findings("db.yaml off.yaml").contains(&denied));
    assert!(folder.findings("db.yaml --cluster off.yaml").contains(&denied));
    assert!(folder.findings("db.yaml off.yaml --cluster on.yaml").contains(&denied));
    assert_eq!(folder.findings("db.yaml on.yaml --cluster off.yaml"), NONE);
}

#[test]
fn only_a_dump_proves_that_an_object_is_missing() {
    let pod = "apiVersion: v1\nkind: Pod\nmetadata: {name: p, namespace: a}\nspec:\n  priorityClassName: gold\n  containers: [{name: c, image: i}]\n";
    let class = |name: &str| {
        format!("apiVersion: scheduling.k8s.io/v1\nkind: PriorityClass\nmetadata: {{name: {name}}}\nvalue: 1\n")
    };
    let folder = Folder::with(&[("pod.yaml", pod), ("silver.yaml", &class("silver")), ("gold.yaml", &class("gold"))]);
    assert_eq!(folder.findings("pod.yaml silver.yaml"), NONE);
    assert_eq!(folder.findings("pod.yaml --cluster silver.yaml"), ["warn missing-reference spec.priorityClassName"]);
    assert_eq!(folder.findings("pod.yaml gold.yaml --cluster silver.yaml --namespace a"), NONE);
    folder.run("check pod.yaml --cluster pod.yaml").ends(0, &["--cluster holds no kind"]);
}
