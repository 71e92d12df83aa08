//! Times the command on 10,000 resources, in each form that they usually come in: `make bench-command`.

use std::fmt::Write as _;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use serde_json::{Value, json};

const RESOURCES: usize = 10_000;
const NAMESPACES: usize = 5_000;
const NODES: usize = 1_000;
const RUNS: usize = 5;

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    let objects = resources();
    let documents: Vec<String> = objects.iter().map(|object| serde_saphyr::to_string(object).unwrap()).collect();
    let list = json!({"apiVersion": "v1", "kind": "List", "items": objects});
    write("stream.yaml", &documents.join("---\n"));
    write("list.yaml", &serde_saphyr::to_string(&list).unwrap());
    write("list.json", &list.to_string());
    fs::create_dir(folder.path().join("files")).unwrap();
    documents.iter().enumerate().for_each(|(index, document)| write(&format!("files/{index}.yaml"), document));

    let megabytes = documents.iter().map(String::len).sum::<usize>() as f64 / 1e6;
    let mut table = format!("{RESOURCES} resources, {megabytes:.1} MB of YAML; the median of {RUNS} runs\n");
    for arguments in
        ["stream.yaml", "files", "list.yaml", "list.json", "stream.yaml --format json", "stream.yaml --format sarif"]
    {
        let mut seconds: Vec<f64> = (0..RUNS).map(|_| time(folder.path(), arguments)).collect();
        seconds.sort_by(f64::total_cmp);
        writeln!(table, "check {arguments:28}{:.2} s", seconds[RUNS / 2]).unwrap();
    }

    write("dump.json", &json!({"apiVersion": "v1", "kind": "List", "items": cluster()}).to_string());
    write("half.yaml", &documents[..NAMESPACES].join("---\n"));
    let stored = |object: &Value| {
        let mut stored = object.clone();
        stored["spec"]["revision"] = "old".into();
        stored
    };
    write(
        "old.json",
        &json!({"apiVersion": "v1", "kind": "List", "items": objects.iter().map(stored).collect::<Value>()})
            .to_string(),
    );
    let against = [
        ("half.yaml --cluster dump.json", format!("{NAMESPACES} resources, {NAMESPACES} namespaces, {NODES} Nodes")),
        ("stream.yaml --old old.json", format!("{RESOURCES} updates of a few names")),
    ];
    for (arguments, what) in against {
        let mut seconds: Vec<f64> =
            (0..RUNS).map(|_| time(folder.path(), &format!("{arguments} --fail-on warning"))).collect();
        seconds.sort_by(f64::total_cmp);
        writeln!(table, "check {arguments:30}{:.2} s ({what})", seconds[RUNS / 2]).unwrap();
    }
    print!("{table}");
}

/// Each namespace has a LimitRange and a quota. The Nodes are of four sizes, in three zones.
fn cluster() -> Vec<Value> {
    let namespace = |index: usize| {
        let name = format!("team-{index}");
        let metadata = json!({"name": "limits", "namespace": name});
        [
            json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": name}}),
            json!({"apiVersion": "v1", "kind": "LimitRange", "metadata": metadata, "spec": {"limits": [{"type": "Container", "max": {"memory": "64Gi"}}]}}),
            json!({"apiVersion": "v1", "kind": "ResourceQuota", "metadata": metadata, "spec": {"hard": {"pods": "100"}}}),
        ]
    };
    let node = |index: usize| {
        let name = format!("node-{index}");
        let labels = json!({"kubernetes.io/hostname": name, "kubernetes.io/os": "linux", "topology.kubernetes.io/zone": format!("zone-{}", index % 3)});
        let allocatable = json!({"cpu": (8_usize << (index % 4)).to_string(), "memory": format!("{}Ki", (32_000_000_usize << (index % 4)) + index), "pods": "110"});
        json!({"apiVersion": "v1", "kind": "Node", "metadata": {"name": name, "labels": labels},
            "status": {"allocatable": allocatable, "nodeInfo": {"architecture": "amd64", "kubeletVersion": "v1.34.1"}}})
    };
    (0..NAMESPACES).flat_map(namespace).chain((0..NODES).map(node)).collect()
}

/// The founding cases' custom resources in new namespaces: one in ten with its fault, the rest repaired.
fn resources() -> Vec<Value> {
    let cases = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/cases")).unwrap();
    let mut cases: Vec<_> = cases.map(|entry| entry.unwrap().path()).filter(|path| path.is_dir()).collect();
    cases.sort();
    let read = |file: &str| -> Vec<Value> {
        cases
            .iter()
            .map(|case| serde_saphyr::from_str(&fs::read_to_string(case.join(file)).unwrap()).unwrap())
            .collect()
    };
    // A cluster has few operators, and each of them is read for every resource of its kinds.
    let custom =
        |objects: Vec<Value>| objects.into_iter().filter(|object| object["kind"] != "Deployment").collect::<Vec<_>>();
    let (bad, good) = (custom(read("bad.yaml")), custom(read("good.yaml")));
    let resource = |index: usize| {
        let mut object =
            if index.is_multiple_of(10) { &bad[index / 10 % bad.len()] } else { &good[index % good.len()] }.clone();
        object["metadata"]["namespace"] = format!("team-{index}").into();
        object
    };
    (0..RESOURCES).map(resource).collect()
}

fn time(folder: &Path, arguments: &str) -> f64 {
    let start = Instant::now();
    let output = Command::new(env!("CARGO_BIN_EXE_cr-preflight"))
        .arg("check")
        .args(arguments.split(' '))
        .current_dir(folder)
        .output()
        .unwrap();
    let seconds = start.elapsed().as_secs_f64();
    assert_eq!(output.status.code(), Some(1), "{}", String::from_utf8_lossy(&output.stderr));
    seconds
}
