//! What a CRD shows about core types, in `check` and through `manifests`.

use serde_json::json;

use crate::schemas::{CRD, database};
use crate::{CRDS, Folder};

#[test]
fn the_command_with_the_crd_agrees_with_the_policies_made_from_it() {
    let toleration = "[{key: a, operator: Exists, value: b, effect: EFFECT}]";
    for (spec, alone, informed) in [
        (format!("puts_up_with: {}", toleration.replace("EFFECT", "NoSchedule")), None, Some("deny")),
        (format!("tolerations: {}", toleration.replace("EFFECT", "NoSelect")), Some("warn"), None),
        ("podLabels: {a: 'b c'}".to_owned(), Some("warn"), Some("warn")),
    ] {
        let folder = Folder::with(&[("crd.yaml", CRD), ("db.yaml", &database(&format!("instances: 1, {spec}")))]);
        folder.write("policies.yaml", &folder.run("manifests crd.yaml").ends(0, &[]).stdout);
        let gravest = |findings: &[String]| findings.iter().map(|line| line[..4].to_owned()).min();
        let with_crd = folder.findings("db.yaml --crds crd.yaml");
        assert_eq!(with_crd, folder.findings("db.yaml --settings policies.yaml"));
        assert_eq!(with_crd, folder.findings("db.yaml --settings policies.yaml --crds crd.yaml"));
        assert_eq!(gravest(&with_crd).as_deref(), informed, "{spec}");
        let without = gravest(&folder.findings("db.yaml"));
        assert!(without.as_deref() != Some("deny") && alone.is_none_or(|_| without.as_deref() == alone), "{spec}");
    }
}

#[test]
fn only_kinds_without_a_profile_get_a_draft() {
    let folder = Folder::with(&[("crd.yaml", CRD), ("more.yaml", CRDS)]);
    let run = folder.run("manifests crd.yaml more.yaml");
    let policies = run.documents();
    let profiles = |name: &str| {
        let policy =
            policies.iter().find(|it| it["kind"] == "ClusterAdmissionPolicy" && it["metadata"]["name"] == name);
        policy.unwrap()["spec"]["settings"]["profiles"].clone()
    };
    let expected = json!([{
        "group": "example.com", "kind": "Database", "versions": ["v1"], "leaveAlone": ["spec.(ports|tolerations)"],
        "sites": [
            {"path": "spec.puts_up_with", "type": "tolerations"},
            {"path": ["spec.resources", "spec.backup.needs"], "type": "resources"},
        ],
    }]);
    assert_eq!(profiles("cr-preflight-example.com")[0]["kinds"], expected);
    assert_eq!(profiles("cr-preflight-cloudnative-pg"), json!(null));
}

#[test]
fn absent_blocks_are_created_in_the_kinds_that_the_admin_names() {
    let object = database("instances: 1");
    let folder = Folder::with(&[("crd.yaml", CRD), ("more.yaml", CRDS), ("db.yaml", &object)]);
    folder.write("settings.yaml", "memory: {defaultLimit: 1Gi}");
    let added = |flags: &str| {
        folder.write("policies.yaml", folder.run(&format!("manifests crd.yaml -s settings.yaml{flags}")).stdout);
        folder.report("db.yaml -s policies.yaml --crds crd.yaml")["objects"][0]["defaults"][0]["path"].clone()
    };
    assert_eq!(added(""), json!(null));
    assert_eq!(added(" --create-resources Database.example.com"), "spec.resources.limits.memory");
    for (kind, why) in [("Databse", "none of the CRDs"), ("Cluster", "has a profile"), ("Note", "no resources block")] {
        folder.run(&format!("manifests crd.yaml more.yaml --create-resources {kind}")).ends(2, &[why]);
    }
}

#[test]
fn a_mistyped_path_in_a_profile_is_an_error() {
    let settings = "profiles:\n- name: own\n  kinds:\n  - group: example.com\n    kind: Database\n    versions: [v1]\n    \
                    sites:\n    - {path: spec.storage.size, type: storageSize}\n";
    let folder = Folder::with(&[("crd.yaml", CRD), ("db.yaml", &database("instances: 1"))]);
    for command in ["manifests crd.yaml -s settings.yaml", "check db.yaml --crds crd.yaml -s settings.yaml"] {
        folder.write("settings.yaml", settings);
        folder.run(command).ends(0, &[]);
        let mistyped = settings.replace("storage.size", "storge.size");
        folder.write("settings.yaml", &mistyped);
        folder.run(command).ends(2, &["the CRD of Database has no spec.storge.size", "settings.yaml:8:"]);
        folder.write("settings.yaml", mistyped.replace("[v1]", "[v1, v2]"));
        folder.run(command).ends(0, &["unless another version"]);
    }
}
