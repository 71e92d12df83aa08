//! `make bench-audit`: the time and memory of an audit of 10,000 published resources in 200 kinds.

use std::collections::BTreeMap;
use std::process::Stdio;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use cr_preflight_apiserver::FieldValidation;
use serde_json::{Value, json};

use crate::cluster::*;

const KINDS: usize = 200;
const OF_EACH: usize = 50;

fn lines_of(file: &str) -> Vec<Value> {
    let corpora = env::var("CORPUS").unwrap();
    let mut projects: Vec<_> =
        corpora.split(' ').flat_map(|it| fs::read_dir(it).unwrap()).map(|it| it.unwrap().path()).collect();
    projects.sort();
    let texts = projects.iter().filter_map(|project| fs::read_to_string(project.join(file)).ok());
    texts.flat_map(|text| text.lines().map(|line| serde_json::from_str(line).unwrap()).collect::<Vec<_>>()).collect()
}

fn stored_version(crd: &Value) -> String {
    let stored = items(&crd["spec"]["versions"]).iter().find(|it| it["storage"] == true).unwrap();
    [&crd["spec"]["group"], &stored["name"]].map(|part| part.as_str().unwrap()).join("/")
}

/// How many kinds the server took examples of.
fn fill(cluster: &Cluster) -> usize {
    let examples: Vec<Value> = lines_of("objects.jsonl").into_iter().map(|mut line| line["object"].take()).collect();
    let crds: BTreeMap<_, _> =
        lines_of("crds.jsonl").into_iter().map(|crd| (crd["metadata"]["name"].to_string(), crd)).collect();
    let install = |crd| {
        let api_version = stored_version(crd);
        let is_of_kind = |it: &&Value| it["apiVersion"] == api_version && it["kind"] == crd["spec"]["names"]["kind"];
        let of_kind: Vec<&Value> = examples.iter().filter(is_of_kind).take(OF_EACH).collect();
        (!of_kind.is_empty() && cluster.server.install([crd]).is_ok()).then_some((crd, of_kind))
    };
    // All of them first, since the server holds back each create for the first seconds of a CRD.
    let installed: Vec<(&Value, Vec<&Value>)> = crds.values().filter_map(install).collect();
    let fill_kind = |(crd, of_kind): &&(&Value, Vec<&Value>)| {
        let (spec, client, api_version) = (&crd["spec"], &cluster.server.client, stored_version(crd));
        let within = if spec["scope"] == "Namespaced" { "/namespaces/shop" } else { "" };
        let path = format!("/apis/{api_version}{within}/{}", spec["names"]["plural"].as_str().unwrap());
        let renamed = |(number, example): (usize, &Value)| {
            let mut object = example.clone();
            object["metadata"] = json!({"name": format!("a{number}"), "labels": example["metadata"]["labels"]});
            object
        };
        let is_taken = |example: &&Value| {
            client.dry_run(&path, &renamed((0, example)), FieldValidation::Ignore).unwrap().is_success()
        };
        let taken: Vec<&Value> = of_kind.iter().copied().filter(is_taken).collect();
        let objects = taken.iter().copied().cycle().take(OF_EACH).enumerate().map(renamed);
        objects.filter(|object| client.post(&path, object).unwrap().is_success()).count() == OF_EACH
    };
    installed.iter().filter(fill_kind).take(KINDS).count()
}

#[test]
#[ignore = "needs a server, CORPUS, and a release build in COMMAND"]
fn an_audit_takes_under_a_minute_and_512_mib() {
    let cluster = Cluster::start(&[]);
    assert_eq!(fill(&cluster), KINDS);
    let report = fs::File::create(cluster.path("report.json")).unwrap();
    let started = Instant::now();
    let mut command = cluster.command(&env::var("COMMAND").unwrap(), "audit --format json");
    let (mut audit, mut peak_kib) = (command.stdout(Stdio::from(report)).spawn().unwrap(), 0);
    while audit.try_wait().unwrap().is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", audit.id())).unwrap_or_default();
        let peak =
            status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim_end_matches("kB").trim().parse().ok());
        peak_kib = peak.unwrap_or(peak_kib);
        thread::sleep(Duration::from_millis(5));
    }
    let (took, report) = (started.elapsed(), fs::read_to_string(cluster.path("report.json")).unwrap());
    let summary = serde_json::from_str::<Value>(&report).unwrap()["summary"].take();
    println!("{summary} in {took:.1?} and {} MiB", peak_kib >> 10);
    assert!(summary["objects"].as_u64() >= Some((KINDS * OF_EACH) as u64) && summary["errors"] == 0);
    assert!(took < Duration::from_secs(60) && (1..512 << 10).contains(&peak_kib));
}
