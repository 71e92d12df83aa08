use serde_json::json;

use crate::cluster::*;

#[test]
#[ignore = "needs etcd, kube-apiserver and kubectl"]
fn the_cluster_gives_the_schema_the_stored_object_and_the_targets() {
    let cluster = Cluster::start(&[postgres_crd(), widget_crd()]);
    let stored = postgres("default", "orders", OVER_LIMIT).replace("size: 1Gi", "size: 5Gi");
    cluster.apply(&[
        &stored,
        "{apiVersion: v1, kind: ConfigMap, metadata: {name: login, namespace: shop}, data: {user: a}}",
    ]);
    let findings = |object: String| {
        cluster.write_objects("file.yaml", &[object]);
        cluster.findings("check file.yaml --live")
    };
    assert_eq!(findings(widget("shop", "a", "{replica: 1}")), ["a deny field-not-in-schema"]);
    assert_eq!(
        findings(widget("shop", "a", "{login: {configMapKeyRef: {name: login, key: usr}}}")),
        ["a warn reference-mismatch"]
    );
    assert_eq!(findings(stored.replace("instances: 1", "instances: 3")), ["orders warn request-over-limit"]);
    // With no namespace it is in the context's.
    let shrunk = postgres("", "orders", "{}");
    assert_eq!(findings(shrunk), ["orders deny grow-only-field"]);
    cluster.run("check file.yaml --context test").ends(2, &["--live"]);
}

#[test]
#[ignore = "needs etcd, kube-apiserver and kubectl"]
fn the_update_is_the_one_that_kubectl_would_make() {
    let cluster = Cluster::start(&[widget_crd()]);
    let app = |resources: &str| {
        [widget("shop", "a", &format!("{{containers: [{{name: app, image: 'app:1', resources: {resources}}}]}}"))]
    };
    let apply = |manager: &str, resources: &str| {
        cluster.write_objects("file.yaml", &app(resources));
        cluster.kubectl(&format!("apply -f file.yaml --server-side --field-manager {manager}"));
    };
    apply("ci", "{requests: {memory: 512Mi, cpu: 1}}");
    apply("tuner", "{limits: {memory: 1Gi}}");
    cluster.write_objects("file.yaml", &app("{requests: {memory: 2Gi}}"));
    for (flags, keeps_the_limit) in [
        ("--server-side --field-manager ci", true),
        ("--server-side --field-manager tuner", false),
        ("--server-side=false", false),
    ] {
        let force = if flags.contains("manager") { " --force-conflicts" } else { "" };
        let result = yaml(&cluster.kubectl(&format!("apply -f file.yaml --dry-run=server -o json {flags}{force}")));
        assert_eq!(result.pointer("/spec/containers/0/resources/limits/memory").is_some(), keeps_the_limit, "{flags}");
        cluster.run(&format!("check file.yaml --live {flags}")).ends(i32::from(keeps_the_limit), &[]);
    }
    cluster.run("check file.yaml --live").ends(1, &["request-over-limit"]);
}

#[test]
#[ignore = "needs etcd, kube-apiserver and kubectl"]
fn the_installed_policies_give_the_settings_and_the_selectors() {
    let cluster = Cluster::start(&[postgres_crd(), policy_crd()]);
    cluster.write(
        "settings.yaml",
        "{memory: {maxLimit: 1Gi}, overrides: [{namespaces: [data], memory: {maxLimit: 8Gi}}]}",
    );
    cluster.write("policies.yaml", &cluster.run("manifests --live --settings settings.yaml").ends(0, &[]).stdout);
    cluster.kubectl("apply -f policies.yaml");
    let sized = |namespace, limit| postgres(namespace, namespace, &format!("{{limits: {{memory: {limit}}}}}"));
    cluster.write_objects("file.yaml", &[sized("shop", "4Gi"), sized("data", "4Gi")]);
    assert_eq!(cluster.findings("check file.yaml --live"), ["shop deny above-maximum"]);

    let patch = json!({"spec": {"namespaceSelector": {"matchLabels": {"team": "data"}}}});
    cluster.kubectl(&format!("patch clusteradmissionpolicy cr-preflight-cloudnative-pg --type merge -p {patch}"));
    cluster.write_objects("file.yaml", &[sized("shop", "9Gi"), sized("data", "9Gi")]);
    assert_eq!(cluster.findings("check file.yaml --live"), ["data deny above-maximum"]);
    // An audit finds what is broken also where no policy looks.
    cluster.apply(&[postgres("shop", "orders", OVER_LIMIT)]);
    assert_eq!(cluster.findings("audit"), ["orders deny request-over-limit"]);
}
