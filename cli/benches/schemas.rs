//! Times the command on 10,000 resources with 500 CRDs at hand, and kubeconform too if it is on PATH: `make bench-command`.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use cr_preflight_schema::{Schema, builtin};
use serde_json::{Map, Value, json};

const CRDS: usize = 500;
const KINDS_IN_USE: usize = 100;
const RESOURCES: usize = 10_000;
const RUNS: usize = 3;
const DESCRIPTION: &str = "What the field is for, at about the length that generated CRDs give it.";

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: String, text: String| {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, &text).map(|()| text.len()).unwrap()
    };
    let mut crd_bytes = 0;
    for kind in 0..CRDS {
        crd_bytes += write(format!("crds/{kind}.yaml"), serde_saphyr::to_string(&crd(kind)).unwrap());
        write(format!("schemas/kind{kind}_v1.json"), schema(kind, true).to_string());
    }
    let documents: Vec<_> = (0..RESOURCES).map(|index| serde_saphyr::to_string(&resource(index)).unwrap()).collect();
    let bytes = write("stream.yaml".into(), documents.join("---\n"));
    let [megabytes, crd_megabytes] = [bytes, crd_bytes].map(|bytes| bytes as f64 / 1e6);
    println!(
        "{RESOURCES} resources ({megabytes:.1} MB), {CRDS} CRDs ({crd_megabytes:.1} MB); the median of {RUNS} runs"
    );

    let ours = env!("CARGO_BIN_EXE_cr-preflight");
    for (program, arguments) in [
        (ours, "check stream.yaml --crds crds"),
        (ours, "check stream.yaml crds"),
        (ours, "check stream.yaml --schema-location schemas"),
        ("kubeconform", "-strict -schema-location schemas/{{.ResourceKind}}_{{.ResourceAPIVersion}}.json stream.yaml"),
    ] {
        let runs: Option<Vec<_>> = (0..RUNS).map(|_| measure(program, arguments, folder.path())).collect();
        let Some(mut runs) = runs else { continue };
        runs.sort_by(|left, right| left.0.total_cmp(&right.0));
        let ((seconds, mebibytes), name) = (runs[RUNS / 2], program.rsplit('/').next().unwrap());
        println!("{seconds:5.2} s {mebibytes:5} MiB  {name} {arguments}");
    }
}

/// Seconds, and on Linux the peak of memory. Nothing if the program is not there.
fn measure(program: &str, arguments: &str, folder: &Path) -> Option<(f64, u64)> {
    let start = Instant::now();
    let mut child =
        Command::new(program).args(arguments.split(' ')).current_dir(folder).stdout(Stdio::null()).spawn().ok()?;
    let mut kibibytes = 0;
    while child.try_wait().unwrap().is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse().ok());
        kibibytes = peak.unwrap_or(kibibytes);
        std::thread::sleep(Duration::from_millis(5));
    }
    assert_eq!(child.wait().unwrap().code(), Some(1), "{program} {arguments}");
    Some((start.elapsed().as_secs_f64(), kibibytes >> 10))
}

/// Every CRD has a few core types, a pattern and a rule, and one in five a whole pod template.
fn schema(kind: usize, is_closed: bool) -> Value {
    let template = builtin::kind("v1", "PodTemplate").unwrap().field("template");
    let container = template.field("spec").field("containers").items();
    let mut fields = json!({
        "instances": {"type": "integer", "minimum": 1},
        "mode": {"type": "string", "enum": ["Fast", "Safe"], "default": "Safe"},
        "image": {"type": "string", "pattern": "^[a-z0-9./-]+:[a-z0-9.]+$"},
        "tolerations": spelt_out(template.field("spec").field("tolerations"), is_closed),
    });
    for key in ["resources", "env", "securityContext", "livenessProbe"] {
        fields[key] = spelt_out(container.field(key), is_closed);
    }
    if kind.is_multiple_of(5) {
        fields["template"] = spelt_out(template, is_closed);
    }
    let rule = format!("self.instances <= {} || has(self.resources)", kind + 1);
    let mut spec = json!({"type": "object", "properties": fields, "x-kubernetes-validations": [{"rule": rule}]});
    if is_closed {
        spec["additionalProperties"] = false.into();
    }
    json!({"type": "object", "properties": {"spec": spec}})
}

fn spelt_out(schema: Schema, is_closed: bool) -> Value {
    let mut node = json!({"description": DESCRIPTION});
    match schema.keyword("type") {
        Value::Null => node["x-kubernetes-int-or-string"] = true.into(),
        json_type => node["type"] = json_type.clone(),
    }
    let fields: Map<_, _> = schema.fields().map(|(key, field)| (key.to_owned(), spelt_out(field, is_closed))).collect();
    if !fields.is_empty() {
        node["properties"] = fields.into();
        if is_closed {
            node["additionalProperties"] = false.into();
        }
    }
    for (keyword, part) in [("items", schema.items()), ("additionalProperties", schema.values())] {
        if part.exists() {
            node[keyword] = spelt_out(part, is_closed);
        }
    }
    node
}

fn crd(kind: usize) -> Value {
    let version =
        json!({"name": "v1", "served": true, "storage": true, "schema": {"openAPIV3Schema": schema(kind, false)}});
    json!({
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": format!("kind{kind}s.example.com")},
        "spec": {
            "group": "example.com",
            "scope": "Namespaced",
            "names": {"kind": format!("Kind{kind}"), "plural": format!("kind{kind}s")},
            "versions": [version],
        },
    })
}

/// One in a hundred has a misspelt field.
fn resource(index: usize) -> Value {
    let (kind, count_key) = (index % KINDS_IN_USE, if index.is_multiple_of(101) { "instance" } else { "instances" });
    let resources = json!({"requests": {"cpu": "250m", "memory": "1Gi"}, "limits": {"memory": "2Gi"}});
    let env: Vec<_> = (0..6).map(|it| json!({"name": format!("SETTING_{it}"), "value": "some value"})).collect();
    let mut spec = json!({
        count_key: 3,
        "image": "registry.example.com/db:1.2.3",
        "resources": resources,
        "env": env,
        "tolerations": [{"key": "dedicated", "operator": "Equal", "value": "db", "effect": "NoSchedule"}],
        "securityContext": {"runAsNonRoot": true, "capabilities": {"drop": ["ALL"]}},
    });
    if kind.is_multiple_of(5) {
        spec["template"] =
            json!({"spec": {"containers": [{"name": "db", "image": "db", "env": env, "resources": resources}]}});
    }
    let metadata = json!({"name": format!("db-{index}"), "namespace": "team", "labels": {"app": "db"}});
    json!({"apiVersion": "example.com/v1", "kind": format!("Kind{kind}"), "metadata": metadata, "spec": spec})
}
