//! The policy objects, as printed and as shipped in deploy/.

use std::collections::BTreeSet;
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
    if spec["settings"].get("lookups").is_some() {
        assert_eq!((&spec["timeoutEvalSeconds"], &spec["timeoutSeconds"]), (&json!(10), &json!(10)), "{policy}");
    }
    if spec["mutating"] == true {
        assert_eq!(spec["settings"]["rules"], json!({"*": "off"}));
    } else {
        assert!(!spec["settings"].to_string().contains("\"default"), "{policy}");
    }
}

#[test]
fn policies_name_exactly_one_served_version_of_kinds_worth_judging() {
    let objects = printed("--mode monitor").ends(0, &["2 of 4 CRDs", "placeholder"]).documents();
    let names: Vec<&str> =
        policies(&objects).map(|policy| &text(&policy["metadata"]["name"])["cr-preflight-".len()..]).collect();
    assert_eq!(names, ["cloudnative-pg-defaults", "cloudnative-pg", "example.com-defaults", "example.com", "installs"]);
    let widgets = &named(&objects, "ClusterAdmissionPolicy", "cr-preflight-example.com")["spec"];
    assert_eq!(
        widgets["rules"],
        json!([{"apiGroups": ["example.com"], "apiVersions": ["v1"], "resources": ["widgets"], "operations": ["CREATE", "UPDATE"]}])
    );
    assert_eq!(widgets["matchPolicy"], "Equivalent");
    let defaulting = &named(&objects, "ClusterAdmissionPolicy", "cr-preflight-example.com-defaults")["spec"];
    assert_eq!(defaulting["rules"][0]["apiVersions"], json!(["v1beta1", "v1"]));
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
    let mut objects = run.ends(0, &[]).documents();
    // schema_sites.rs tests the profiles that are drafted from the CRDs.
    for settings in objects.iter_mut().filter_map(|it| it.pointer_mut("/spec/settings")?.as_object_mut()) {
        settings.remove("profiles");
    }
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
    let mut audited = BTreeSet::new();
    for policy in policies(&objects).filter(|policy| policy["spec"]["backgroundAudit"] != false) {
        for rule in items(&policy["spec"]["rules"]) {
            for resource in items(&rule["resources"]) {
                assert!(audited.insert((text(&rule["apiGroups"][0]), text(resource))), "audited twice: {resource}");
            }
        }
    }
    for (name, version) in
        [("cr-preflight-strimzi-kafka-operator", "v1"), ("cr-preflight-strimzi-kafka-operator-v1beta2", "v1beta2")]
    {
        let spec = &named(&objects, "ClusterAdmissionPolicy", name)["spec"];
        assert_eq!((&spec["rules"][0]["apiVersions"], &spec["matchPolicy"]), (&json!([version]), &json!("Exact")));
    }
}

/// What `manifests` prints for CloudNativePG's Cluster, or another group's, if it is served in three versions.
fn for_versions(group: &str, stored: &str, settings: &Value) -> Run {
    let properties = json!({"x": {"type": "string"}});
    let schema = json!({"openAPIV3Schema": {"type": "object", "properties": properties}});
    let versions =
        ["v1beta1", "v1", "v2"].map(|name| json!({"name": name, "storage": name == stored, "schema": schema}));
    let spec = json!({"group": group, "names": {"kind": "Cluster", "plural": "clusters"}, "versions": versions});
    let crd = json!({"apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition", "metadata": {"name": "c"}, "spec": spec});
    Folder::with(&[("settings.json", &settings.to_string())])
        .pipe(&crd.to_string(), "manifests --settings settings.json")
}

fn own_profile(name: &str, group: &str) -> Value {
    let kind = json!({"group": group, "kind": "Cluster", "plural": "clusters", "versions": ["v1beta1", "v1"]});
    json!({"profiles": [{"name": name, "kinds": [kind]}]})
}

#[test]
fn the_judged_version_is_one_that_the_profile_knows_and_the_stored_one_if_possible() {
    let group = "postgresql.cnpg.io";
    let own = own_profile("own", group);
    for (stored, settings, judged) in [("v1beta1", &json!({}), "v1"), ("v1beta1", &own, "v1beta1"), ("v2", &own, "v1")]
    {
        let objects = for_versions(group, stored, settings).ends(0, &[]).documents();
        let policy = named(&objects, "ClusterAdmissionPolicy", "cr-preflight-cloudnative-pg");
        assert_eq!(policy["spec"]["rules"][0]["apiVersions"], json!([judged]));
    }
}

#[test]
fn a_profile_of_any_name_gives_valid_objects_beside_our_own() {
    for (profile, name) in [("My_Operator", "cr-preflight-my-operator"), ("installs", "cr-preflight-installs-2")] {
        let objects = for_versions("example.com", "v1", &own_profile(profile, "example.com")).ends(0, &[]).documents();
        let names: Vec<&str> = policies(&objects).map(|policy| text(&policy["metadata"]["name"])).collect();
        assert_eq!(names, [&format!("{name}-defaults"), name, "cr-preflight-installs"]);
    }
}

#[test]
fn a_policy_matches_other_versions_unless_it_is_exact() {
    for (match_policy, findings) in [(json!("Exact"), 0), (json!("Equivalent"), 1), (Value::Null, 1)] {
        let rules = json!([{"apiGroups": ["example.com"], "apiVersions": ["v2"], "resources": ["widgets"]}]);
        let spec = json!({"mutating": true, "matchPolicy": match_policy, "rules": rules, "settings": {"cpu": {"defaultLimit": 2}}});
        let policy = |name, spec| json!({"apiVersion": "policies.kubewarden.io/v1", "kind": "ClusterAdmissionPolicy", "metadata": {"name": name}, "spec": spec});
        let both = format!("{}\n---\n{}\n", policy("a", spec), policy("b", json!({"settings": {}})));
        let folder = Folder::with(&[("policies.yaml", &both), ("db.yaml", &sound())]);
        assert_eq!(folder.findings("db.yaml --settings policies.yaml").len(), findings, "{match_policy}");
    }
}

#[test]
fn both_versions_of_a_node_pool_are_granted() {
    let objects = for_versions("postgresql.cnpg.io", "v1", &json!({"lookups": ["KafkaNodePool"]})).documents();
    let grants =
        ["v1", "v1beta2"].map(|it| json!({"apiVersion": format!("kafka.strimzi.io/{it}"), "kind": "KafkaNodePool"}));
    let policy = named(&objects, "ClusterAdmissionPolicy", "cr-preflight-cloudnative-pg");
    assert_eq!(policy["spec"]["contextAwareResources"], json!(grants));
}

#[test]
fn a_kind_that_references_read_is_granted_with_the_verbs_that_they_need() {
    let references = json!([{"selector": "spec.selector", "to": "Part"}]);
    let part = json!({"group": "example.com", "kind": "Part", "plural": "parts", "versions": ["v2"]});
    let widget = json!({"group": "example.com", "kind": "Widget", "plural": "widgets", "versions": ["v1"], "references": references});
    let profiles = json!([{"name": "widgets", "otherKinds": [part], "kinds": [widget]}]);
    let settings = json!({"lookups": ["ConfigMap", "Part.example.com"], "profiles": profiles});
    let objects = for_versions("postgresql.cnpg.io", "v1", &settings).documents();
    let spec = &named(&objects, "ClusterAdmissionPolicy", "cr-preflight-cloudnative-pg")["spec"];
    let grants = json!([{"apiVersion": "v1", "kind": "ConfigMap"}, {"apiVersion": "example.com/v2", "kind": "Part"}]);
    assert_eq!(spec["contextAwareResources"], grants);
    assert!(cr_preflight_policy::Settings::from_json(&spec["settings"]).is_ok());
    let rules = &named(&objects, "ClusterRole", "cr-preflight-lookups")["rules"];
    assert_eq!(rules.as_array().unwrap().len(), 2);
    assert_eq!(rules[0]["resources"], json!(["configmaps"]));
    assert_eq!(rules[1], json!({"apiGroups": ["example.com"], "resources": ["parts"], "verbs": ["list", "watch"]}));
}
