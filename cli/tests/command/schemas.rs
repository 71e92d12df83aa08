//! Objects against their CRDs. `make conformance` holds the verdicts against a real API server's.

use cr_preflight_policy::Rule;
use serde_json::{Value, json};

use crate::{Folder, items, text};

pub const CRD: &str = include_str!("fixtures/database.yaml");

pub fn database(spec: &str) -> String {
    format!("apiVersion: example.com/v1\nkind: Database\nmetadata: {{name: db}}\nspec: {{{spec}}}\n")
}

fn folder(object: &str) -> Folder {
    Folder::with(&[("crd.yaml", CRD), ("db.yaml", object)])
}

#[track_caller]
fn only_finding(object: &str) -> Value {
    let report = folder(object).report("db.yaml --crds crd.yaml");
    let findings = items(&report["objects"][0]["findings"]);
    assert_eq!(findings.len(), 1, "{object}{report:#}");
    findings[0].clone()
}

#[test]
fn a_stray_field_is_one_finding_with_the_edit_that_mends_it() {
    for (spec, path, action, to, is_safe) in [
        ("instances: 1, resource: {limits: {cpu: 1}}", "spec.resource", "rename", json!("resources"), true),
        ("instance: 1", "spec.instance", "rename", json!("instances"), true),
        ("replicas: 1", "spec.replicas", "rename", json!("instances"), false),
        ("storage: {size: 1Gi, instances: 1}", "spec.storage.instances", "move", json!("/spec/instances"), false),
        ("instances: 1, storage: null, size: 1Gi, class: a", "spec.class", "move", json!("/spec/storage/class"), false),
        ("instances: 1, ports: [{name: a}], number: 1", "spec.number", "move", json!("/spec/ports/0/number"), false),
        ("instances: 1, colour: red", "spec.colour", "remove", json!(null), false),
    ] {
        let finding = only_finding(&database(spec));
        let edit = &finding["edit"];
        let found = json!([finding["rule"], finding["path"], edit["action"], edit["to"], edit["safe"]]);
        assert_eq!(found, json!(["field-not-in-schema", path, action, to, is_safe]));
    }
    let labels = only_finding(&(database("instances: 1") + "labels: {a: b}\n"));
    assert_eq!(labels["fix"], "move it under metadata");
}

#[test]
fn a_violation_says_what_is_allowed() {
    for (spec, message) in [
        ("", "spec.instances: is required by the schema; set it to a whole number"),
        ("instances: '1'", "spec.instances: \"1\" is text, but the schema takes a whole number; remove the quotes"),
        ("instances: 10", "spec.instances: 10 is too large; use at least 1 and at most 9"),
        ("instances: 3, mode: safe", "spec.mode: \"safe\" is not one of Fast or Safe; write Safe"),
        ("instances: 1, mode: Safe", "spec.instances: the schema says: Safe needs three instances"),
        ("instances: 1, version: 1.10", "but the schema takes text; put it in quotes"),
        ("instances: 1, user: A", "make it match ^[a-z]+$"),
        ("instances: 1, ports: [{name: a}, {name: a}]", "spec.ports[1]: has the same name as item 0"),
        ("instances: 1, resources: {limits: {memory: 1GB}}", "spec.resources.limits.memory: \"1GB\" is not a quantity"),
        ("instances: 1, env: {KEY: hunter2}", "spec.env.KEY: this value has 7 characters"),
    ] {
        let finding = only_finding(&database(spec));
        assert_eq!([&finding["rule"], &finding["severity"]], ["schema-violation", "deny"]);
        assert!(text(&finding["message"]).contains(message), "{finding:#}");
    }
    let sound = database("instances: 1");
    assert_eq!(only_finding(&sound.replace("/v1", "/v1alpha1"))["fix"], "use example.com/v1");
    assert_eq!(only_finding(&sound.replace("name: db", "name: my_db"))["path"], "metadata.name");
}

#[test]
fn what_the_server_drops_or_fills_in_is_no_fault() {
    let object = database("instances: 1, resources: null, mode: null").replace("name: db", "generateName: db-");
    assert_eq!(folder(&(object + "status: {}\n")).findings("db.yaml --crds crd.yaml"), [""; 0]);
}

#[test]
fn what_is_not_sure_only_warns() {
    let findings = |spec| folder(&database(spec)).findings("db.yaml --crds crd.yaml");
    assert_eq!(findings("instances: '{{ count }}'"), ["warn schema-violation spec.instances"]);
    assert_eq!(findings("instances: '${COUNT}'"), [""; 0]);
    assert_eq!(findings("instances: 1, novel: a"), ["warn not-checked spec.novel"]);
}

#[test]
fn the_engine_sees_the_object_as_pruned_and_defaulted() {
    let over = "{requests: {cpu: 2}, limits: {cpu: 1}}";
    let pruned = folder(&database(&format!("instances: 1, storage: {{old: {{resources: {over}}}}}")));
    assert_eq!(pruned.findings("db.yaml"), ["deny request-over-limit spec.storage.old.resources.requests.cpu"]);
    assert_eq!(pruned.findings("db.yaml --crds crd.yaml"), ["deny field-not-in-schema spec.storage.old"]);
    let defaulted = folder(&database("instances: 1"));
    defaulted.write("crd.yaml", CRD.replace("&resources\n", &format!("&resources\n                default: {over}\n")));
    assert_eq!(defaulted.findings("db.yaml --crds crd.yaml"), ["deny request-over-limit spec.resources.requests.cpu"]);
}

#[test]
fn an_update_meets_transition_rules_and_may_keep_a_stored_fault() {
    let update = |spec| {
        let folder = folder(&database(spec));
        folder.write("old.yaml", database("instances: 10, version: b"));
        folder.findings("db.yaml --crds crd.yaml --old old.yaml")
    };
    assert_eq!(update("instances: 10, version: c"), ["warn schema-violation spec.instances"]);
    assert_eq!(update("instances: 11, version: b"), ["deny schema-violation spec.instances"]);
    assert_eq!(update("instances: 9, version: a"), ["deny schema-violation spec.version"]);
}

#[test]
fn a_count_that_the_crd_scales_by_fits_in_32_bits() {
    let crd = CRD.replace("{status: {}}", "{scale: {specReplicasPath: .spec.instances}}");
    let folder = folder(&database("instances: 4294967296"));
    folder.write("crd.yaml", crd.replace("minimum: 1, maximum: 9", "format: int32"));
    assert_eq!(folder.findings("db.yaml --crds crd.yaml"), ["deny schema-violation spec.instances"]);
}

#[test]
fn the_settings_and_the_annotation_apply() {
    let object = database("instances: 1, colour: red");
    let folder = folder(&object);
    folder.write("settings.yaml", "rules: {field-not-in-schema: warn}");
    assert_eq!(folder.findings("db.yaml --crds crd.yaml -s settings.yaml"), ["warn field-not-in-schema spec.colour"]);
    folder.write(
        "db.yaml",
        object.replace("name: db", "name: db, annotations: {cr-preflight/ignore: field-not-in-schema}"),
    );
    assert_eq!(folder.findings("db.yaml --crds crd.yaml"), [""; 0]);
}

#[test]
fn a_crd_counts_wherever_it_is_and_a_kind_without_one_is_named() {
    let folder = folder(&database("instances: 0"));
    for arguments in [".", "db.yaml --crds .", "db.yaml --cluster crd.yaml --require-schemas"] {
        folder.run(&format!("check {arguments}")).ends(1, &["Checked against a CRD: 1 Database (example.com/v1)"]);
    }
    folder.run("check db.yaml").ends(0, &["No schema", "1 Database (example.com/v1)"]);
    let missing = json!([{"apiVersion": "example.com/v1", "kind": "Database", "objects": 1}]);
    assert_eq!(folder.report(".")["kindsWithoutSchema"], json!([]));
    assert_eq!(folder.report("db.yaml")["kindsWithoutSchema"], missing);
    folder.run("check db.yaml --require-schemas").ends(2, &["Database (example.com/v1) has no schema", "db.yaml:2"]);
    folder.run("check db.yaml --crds db.yaml").ends(2, &["holds no CustomResourceDefinition"]);

    // A CRD among the files is about to replace the cluster's, and one of two overlays is enough.
    folder.write("lax.yaml", CRD.replace("minimum: 1", "minimum: 0"));
    folder.run("check db.yaml lax.yaml --cluster crd.yaml").ends(0, &[]);
    folder.run("check db.yaml crd.yaml --cluster lax.yaml").ends(1, &[]);
    folder.run("check db.yaml lax.yaml crd.yaml").ends(0, &[]);
}

#[test]
fn a_broken_crd_is_named_at_its_line_and_the_other_kinds_are_checked() {
    let deep = format!("{}{{}}{}", "{type: array, items: ".repeat(70), "}".repeat(70));
    for (sound, broken, why) in [
        ("'^[a-z]+$'", "'^[a-z'", "this pattern is invalid"),
        ("{type: integer, minimum", "{type: int, minimum", "type must be object"),
        ("required: [instances]", "required: instances", "required must be a list"),
        ("{type: string, pattern: '^[a-z]+$'}", &deep, "more than 64 levels"),
        ("group: example.com", "group: [a]", "spec.group is missing"),
    ] {
        let folder = folder(&database("instances: 1"));
        folder.write("broken.yaml", CRD.replace(sound, broken).replace("Database", "Cache"));
        folder.write("more.yaml", database("instance: 1") + "---\n" + &database("").replace("Database", "Cache"));
        let line = CRD.lines().position(|line| line.contains(sound)).unwrap() + 1;
        let run = folder.run("check more.yaml --crds crd.yaml --crds broken.yaml");
        run.ends(2, &[why, &format!("broken.yaml:{line}:"), "rename it to instances"]);
        folder.run("check broken.yaml").ends(2, &[why]);
    }
}

#[test]
fn built_in_kinds_get_their_field_names_checked() {
    let ingress = |spec: &str, settings: &str| {
        let object =
            format!("apiVersion: networking.k8s.io/v1\nkind: Ingress\nmetadata: {{name: a}}\nspec: {{{spec}}}\n");
        Folder::with(&[("a.yaml", &object), ("s.yaml", settings)]).findings("a.yaml -s s.yaml --require-schemas")
    };
    assert_eq!(ingress("ingressClassname: a", ""), ["deny field-not-in-schema spec.ingressClassname"]);
    assert_eq!(ingress("futureField: a", ""), ["warn field-not-in-schema spec.futureField"]);
    let misplaced = "rules: [{host: a}], http: {paths: []}";
    assert_eq!(ingress(misplaced, ""), ["warn field-not-in-schema spec.http"]);
    assert_eq!(ingress(misplaced, "kubernetesVersion: '1.31'"), ["deny field-not-in-schema spec.http"]);
}

#[test]
fn the_rules_examples_hold() {
    for rule in [Rule::FieldNotInSchema, Rule::SchemaViolation] {
        let example: Value = serde_saphyr::from_str(rule.example()).unwrap();
        let [bad, good, crd] = [&example["bad"], &example["good"], &example["cluster"][0]].map(Value::to_string);
        let folder = Folder::with(&[("bad.json", &bad), ("good.json", &good), ("crd.json", &crd)]);
        folder.run("check bad.json --cluster crd.json").ends(1, &[rule.id()]);
        assert_eq!(folder.findings("good.json --cluster crd.json"), [""; 0]);
    }
}
