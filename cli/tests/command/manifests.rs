//! The policy objects, as printed and as shipped in deploy/.

use std::fs;
use std::path::Path;

use cr_preflight_policy::Settings;
use serde_json::{Value, json};

use crate::{CRDS, Folder, Run, items, sound, text};

const SETTINGS: &str = "{cpu: {defaultLimit: 2}, memory: {defaultLimit: 1Gi, maxLimit: 8Gi}, rules: {unknown-field: deny}, lookups: [Node, Namespace]}";

fn printed(arguments: &str) -> Run {
    Folder::with(&[("settings.yaml", SETTINGS)]).pipe(CRDS, &format!("manifests {arguments}"))
}

fn named<'a>(objects: &'a [Value], kind: &str, name: &str) -> &'a Value {
    let found = objects.iter().find(|object| object["kind"] == kind && object["metadata"]["name"] == name);
    found.unwrap_or_else(|| panic!("no {kind} {name}"))
}

fn policies(objects: &[Value]) -> impl Iterator<Item = &Value> {
    objects.iter().filter(|object| object["kind"] == "ClusterAdmissionPolicy")
}

/// What makes a policy safe to apply unread.
fn assert_safe(policy: &Value) {
    let spec = &policy["spec"];
    assert_eq!(spec["failurePolicy"], "Ignore");
    assert_eq!(spec["matchConditions"][0]["expression"], "!has(object.metadata.deletionTimestamp)");
    assert!(text(&spec["matchConditions"][1]["expression"]).contains("request.userInfo.username"));
    assert!(!items(&spec["rules"]).is_empty() && !spec["rules"].to_string().contains('*'), "{policy}");
    for rule in items(&spec["rules"]) {
        assert_eq!(rule["operations"], json!(["CREATE", "UPDATE"]));
        let is_custom = text(&rule["apiGroups"][0]).contains('.');
        assert!(is_custom || (rule["resources"] == json!(["deployments"]) && spec["mutating"] == false), "{policy}");
    }
    Settings::from_json(&spec["settings"]).unwrap();
    if spec["mutating"] == true {
        assert_eq!(spec["settings"]["rules"], json!({"*": "off"}));
    } else {
        assert!(!spec["settings"].to_string().contains("\"default"), "{policy}");
    }
}

#[test]
fn policies_name_exactly_the_served_versions_of_kinds_worth_judging() {
    let objects = printed("--mode monitor").ends(0, &["2 of 4 CRDs", "placeholder"]).documents();
    let names: Vec<&str> =
        policies(&objects).map(|policy| &text(&policy["metadata"]["name"])["cr-preflight-".len()..]).collect();
    assert_eq!(names, ["cloudnative-pg-defaults", "cloudnative-pg", "example.com-defaults", "example.com", "installs"]);
    let widgets = &named(&objects, "ClusterAdmissionPolicy", "cr-preflight-example.com")["spec"];
    assert_eq!(
        widgets["rules"],
        json!([{"apiGroups": ["example.com"], "apiVersions": ["v1beta1", "v1"], "resources": ["widgets"], "operations": ["CREATE", "UPDATE"]}])
    );
    assert_eq!(widgets["mode"], "monitor");
    assert_eq!(
        named(&objects, "ClusterRole", "cr-preflight-example.com-audit")["rules"],
        json!([{"apiGroups": ["example.com"], "resources": ["widgets"], "verbs": ["list"]}])
    );
    policies(&objects).for_each(assert_safe);
}

#[test]
fn settings_are_shared_out_and_look_ups_get_their_grants_first() {
    let run = printed("--settings settings.yaml --kubewarden-namespace kw");
    let objects = run.ends(0, &[]).documents();
    let spec = |name| &named(&objects, "ClusterAdmissionPolicy", name)["spec"];
    let defaulting = json!({"cpu": {"defaultLimit": 2}, "memory": {"defaultLimit": "1Gi", "maxLimit": "8Gi"}, "rules": {"*": "off"}});
    assert_eq!(spec("cr-preflight-example.com-defaults")["settings"], defaulting);
    let judging = spec("cr-preflight-example.com");
    assert_eq!(
        judging["settings"],
        json!({"memory": {"maxLimit": "8Gi"}, "rules": {"unknown-field": "deny"}, "lookups": ["Node", "Namespace"]})
    );
    assert_eq!(
        judging["contextAwareResources"],
        json!([{"apiVersion": "v1", "kind": "Node"}, {"apiVersion": "v1", "kind": "Namespace"}])
    );
    let grants = json!([{"apiGroups": [""], "resources": ["namespaces"], "verbs": ["get"]}, {"apiGroups": [""], "resources": ["nodes"], "verbs": ["list", "watch"]}]);
    assert_eq!(objects[0]["rules"], grants);
    assert_eq!(objects[1]["subjects"], json!([{"kind": "ServiceAccount", "name": "policy-server", "namespace": "kw"}]));
    policies(&objects).for_each(assert_safe);

    let folder = Folder::with(&[("policies.yaml", &run.stdout), ("db.yaml", &sound())]);
    assert_eq!(folder.findings("db.yaml --settings policies.yaml"), ["warn default-added spec.resources.limits.cpu"]);
}

#[test]
fn what_deploy_ships_is_safe_and_judges_each_version_once() {
    let deploy = Path::new(env!("CARGO_MANIFEST_DIR")).join("../deploy");
    let files = fs::read_dir(deploy.join("operators"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .chain([deploy.join("installs.yaml")]);
    let shipped = files.map(|file| Run { status: 0, stdout: fs::read_to_string(file).unwrap(), stderr: String::new() });
    let objects: Vec<Value> = shipped.flat_map(|file| file.documents()).collect();
    for policy in policies(&objects) {
        assert_safe(policy);
        assert!(policy["spec"]["settings"].get("lookups").is_none(), "{policy}");
        let is_audited = policy["spec"]["mutating"] == false;
        assert!(
            !is_audited || items(&policy["spec"]["rules"]).iter().all(|rule| items(&rule["apiVersions"]).len() == 1),
            "{policy}"
        );
    }
    for (name, version) in
        [("cr-preflight-strimzi-kafka-operator", "v1"), ("cr-preflight-strimzi-kafka-operator-v1beta2", "v1beta2")]
    {
        let spec = &named(&objects, "ClusterAdmissionPolicy", name)["spec"];
        assert_eq!((&spec["rules"][0]["apiVersions"], &spec["matchPolicy"]), (&json!([version]), &json!("Exact")));
    }
}
