use std::collections::BTreeSet;
use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::cluster::*;

const READS_ALL: &str = "[{apiGroups: ['*'], resources: ['*'], verbs: [get, list]}]";

fn with_faults(cluster: Cluster) -> Cluster {
    let failing = "status: {conditions: [{type: Ready, status: 'False', message: 'no pod, pg://a:hunter2@db'}]}, spec:";
    let login = |secret: &str, key: &str| format!("{{login: {{secretKeyRef: {{name: {secret}, key: {key}}}}}}}");
    cluster.apply(&[
        postgres("data", "orders", OVER_LIMIT).replace("spec:", failing),
        postgres("shop", "sound", "{limits: {memory: 1Gi}}"),
        postgres("shop", "slow-disk", "{limits: {memory: 1Gi}}").replace("size: 1Gi", "size: 1Gi, storageClass: gone"),
        widget("shop", "greedy", &format!("{{resources: {OVER_LIMIT}}}")),
        widget("shop", "wrong-key", &login("login", "pasword")),
        widget("shop", "no-secret", &login("absent", "password")),
        widget("shop", "right-key", &login("login", "password")),
        "{apiVersion: v1, kind: Secret, metadata: {name: login, namespace: shop}, stringData: {password: hunter2}}"
            .into(),
    ]);
    cluster
}

#[test]
#[ignore = "needs etcd, kube-apiserver and kubectl"]
fn it_finds_each_fault_in_each_format_and_only_reads() {
    let folder = TempDir::new().unwrap();
    let [policy, log] = ["policy.yaml", "requests.log"].map(|name| folder.path().join(name));
    let rules = "[{level: Metadata, users: ['system:serviceaccount:shop:reader'], omitStages: [RequestReceived]}]";
    fs::write(&policy, format!("apiVersion: audit.k8s.io/v1\nkind: Policy\nrules: {rules}")).unwrap();
    let flags =
        vec![format!("--audit-policy-file={}", policy.display()), format!("--audit-log-path={}", log.display())];
    let cluster = with_faults(Cluster::start_with(&[postgres_crd(), widget_crd()], folder, flags));
    cluster.add_account("reader", None, "[{apiGroups: ['*'], resources: ['*'], verbs: ['*']}]");

    let plain =
        ["greedy deny request-over-limit", "orders deny request-over-limit", "slow-disk warn storage-class-missing"];
    assert_eq!(cluster.findings("audit --kubeconfig reader"), plain);
    let requests = || {
        fs::read_to_string(&log)
            .unwrap()
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect::<Vec<Value>>()
    };
    assert!(requests().iter().all(|request| request["objectRef"]["resource"] != "secrets"));

    let by_secrets = ["no-secret warn missing-reference", "wrong-key warn reference-mismatch"];
    let all: BTreeSet<_> = cluster.findings("audit --kubeconfig reader --secrets").into_iter().collect();
    assert_eq!(all, plain.iter().chain(&by_secrets).map(ToString::to_string).collect());
    let verbs: BTreeSet<_> = requests().iter().map(|request| request["verb"].as_str().unwrap().to_owned()).collect();
    assert_eq!(verbs, BTreeSet::from(["get".to_owned(), "list".to_owned()]));

    let headings = [
        "Namespace data\n  Cluster (postgresql.cnpg.io/v1)\n    orders\n      error: spec.resources",
        "2 would be denied",
    ];
    cluster.run("audit").ends(1, &headings);
    for format in ["text", "json", "sarif", "github"] {
        let run = cluster.run(&format!("audit --secrets --format {format}"));
        run.ends(1, &["request-over-limit", "Ready is False, no pod"]).lacks("hunter2").lacks("aHVudGVyMg");
    }
    let location = &cluster.report("audit -n data")["objects"][0]["location"];
    let address = "/apis/postgresql.cnpg.io/v1/namespaces/data/clusters/orders";
    assert_eq!(location, &json!({"file": address, "line": null, "column": null, "endColumn": null}));
    assert_eq!(cluster.findings("audit -n data"), ["orders deny request-over-limit"]);
    cluster.run("audit -n dta").ends(2, &["has no namespace \"dta\""]);
}

#[test]
#[ignore = "needs etcd, kube-apiserver and kubectl"]
fn what_rbac_refuses_is_named_and_proves_nothing() {
    let cluster = with_faults(Cluster::start(&[postgres_crd(), widget_crd()]));
    let unchecked = |arguments: &str| -> Vec<String> {
        items(&cluster.report(arguments)["kindsNotChecked"])
            .iter()
            .map(|it| it["kind"].as_str().unwrap().into())
            .collect()
    };
    cluster.add_account("dba", None, &READS_ALL.replacen("'*'", "postgresql.cnpg.io, apiextensions.k8s.io", 1));
    assert_eq!(cluster.findings("audit --kubeconfig dba --secrets"), ["orders deny request-over-limit"]);
    let kinds = unchecked("audit --kubeconfig dba --secrets");
    assert!(["Widget", "StorageClass", "Secret"].iter().all(|kind| kinds.contains(&kind.to_string())), "{kinds:?}");
    cluster.run("audit --kubeconfig dba").ends(1, &["Not checked, since RBAC", "Widget.example.com"]);

    cluster.add_account("tenant", Some("shop"), READS_ALL);
    cluster.run("audit --kubeconfig tenant").ends(2, &["name your own with --namespace"]);
    let own =
        ["greedy deny request-over-limit", "no-secret warn missing-reference", "wrong-key warn reference-mismatch"];
    assert_eq!(cluster.findings("audit --kubeconfig tenant -n shop --secrets"), own);
    assert!(unchecked("audit --kubeconfig tenant -n shop").contains(&"CustomResourceDefinition".into()));
}

#[test]
#[ignore = "needs etcd, kube-apiserver and kubectl"]
fn every_page_of_a_list_is_judged() {
    let cluster = Cluster::start(&[widget_crd()]);
    for number in 0..520 {
        let object = yaml(&widget("shop", &format!("w{number}"), &format!("{{resources: {OVER_LIMIT}}}")));
        cluster
            .server
            .client
            .post("/apis/example.com/v1/namespaces/shop/widgets", &object)
            .unwrap()
            .into_object()
            .unwrap();
    }
    assert_eq!(cluster.report("audit")["summary"]["denied"], 520);
}

#[test]
#[ignore = "needs etcd, kube-apiserver and kubectl"]
fn it_says_why_a_workload_has_no_limit() {
    let cluster = Cluster::start(&[postgres_crd()]);
    let tuned = "instances: 1, postgresql: {parameters: {shared_buffers: 4GB}}";
    cluster.apply(&[
        postgres("shop", "bare", "{}"),
        postgres("shop", "tuned", "{}").replace("instances: 1", tuned),
        postgres("shop", "limited", "{limits: {memory: 1Gi}}"),
        postgres("data", "ranged", "{}"),
        deployment("web", "{name: web, image: 'web:1'}"),
        "{apiVersion: v1, kind: LimitRange, metadata: {name: a, namespace: data}, spec: {limits: [{type: Container, default: {memory: 1Gi}}]}}".into(),
    ]);
    let reasons = |arguments: &str| -> Vec<String> {
        let line = |one: &Value| format!("{}: {}", one["name"].as_str().unwrap(), one["reason"].as_str().unwrap());
        items(&cluster.report(arguments)["withoutLimits"]).iter().map(line).collect()
    };
    assert_eq!(reasons("audit")[0], "bare: the settings have no defaultLimit");
    cluster.write("settings.yaml", "memory: {defaultLimit: 1Gi, required: true}");
    let told = reasons("audit --settings settings.yaml");
    let starts =
        ["bare: it was stored without the default", "tuned: no default is safe, since", "web: it is a plain workload"];
    assert!(told.len() == 3 && told.iter().zip(starts).all(|(line, start)| line.starts_with(start)), "{told:#?}");
    // A default would supply it on creation, but the stored object has none.
    assert!(cluster.findings("audit --settings settings.yaml").contains(&"bare deny resource-required".into()));
}

#[test]
#[ignore = "needs etcd, kube-apiserver and kubectl"]
fn it_tells_what_an_upgrade_would_strand() {
    let cluster = Cluster::start(&[kafka_crd(), widget_crd()]);
    cluster.apply(&[
        strimzi("0.44.0", &["3.7.0", "3.7.1", "3.8.0"]),
        kafka("old", "3.7.1"),
        kafka("recent", "3.8.0"),
        widget("shop", "greedy", &format!("{{resources: {OVER_LIMIT}}}")),
    ]);
    assert_eq!(cluster.findings("audit --operator strimzi=0.45.0"), ["old warn version-not-shipped"]);
    cluster.run("audit --operator strimzi=v0.45.0").ends(1, &["no image for \"3.7.1\""]);
    cluster.run("audit --operator strimzi=0.43.0").ends(0, &["0 would be denied, 0 warnings"]);
    cluster.run("audit --operator strimzi=9.0.0").ends(1, &["is not known"]);
    cluster.run("audit --operator keda=2.0.0").ends(2, &["name one of: strimzi-kafka-operator"]);

    cluster.write_objects("next.yaml", &[strimzi("0.45.0", &["3.8.0", "3.9.0"])]);
    cluster.run("check next.yaml --live").ends(0, &["of the Kafka \"old\"", "[upgrade-strands]"]).lacks("recent");

    cluster.apply(&[deployment(
        "cockroach",
        "{name: cockroach-operator, image: 'cockroachdb/cockroach-operator:v2.18.3'}",
    )]);
    let findings = cluster.findings("audit --kubernetes-version 1.20");
    assert!(findings.contains(&"cockroach deny operator-kubernetes-version".into()), "{findings:?}");
    assert_eq!(cluster.findings("audit --kubernetes-version 1.35"), [""; 0]);
}
