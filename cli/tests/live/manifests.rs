use serde_json::{Value, json};

use crate::cluster::*;

const MODULE: &str = "registry://example.org/cr-preflight:v1";

/// With the command of docs/rolling-out.md.
fn install(cluster: &Cluster, flags: &str) -> Run {
    let run = cluster.run(format!("manifests --live {flags}").trim_end()).ends(0, &[]);
    cluster.write("policies.yaml", &run.stdout);
    let manual = include_str!("../../../docs/rolling-out.md");
    let (_, rest) = manual.split_once("kubectl apply -f policies.yaml --prune").unwrap();
    let flags = rest.replace("\\\n", " ").lines().next().unwrap().split_whitespace().collect::<Vec<_>>().join(" ");
    cluster.kubectl(&format!("apply -f policies.yaml --prune {flags}"));
    run
}

fn spec(cluster: &Cluster, name: &str) -> Value {
    yaml(&cluster.kubectl(&format!("get clusteradmissionpolicy cr-preflight-{name} -o json")))["spec"].take()
}

#[test]
#[ignore = "needs etcd, kube-apiserver and kubectl"]
fn a_second_run_keeps_all_that_was_set_and_prunes_what_is_gone() {
    let cluster = Cluster::start(&[policy_crd()]);
    let profile = "{name: gadgets, kinds: [{group: example.com, kind: Gadget, versions: [v1], sites: [{path: spec.size, type: storageSize}]}]}";
    cluster.write(
        "settings.yaml",
        &format!("{{memory: {{defaultLimit: 1Gi, maxLimit: 4Gi}}, lookups: [Node], profiles: [{profile}]}}"),
    );
    let flags =
        format!("--settings settings.yaml --module {MODULE} --mode monitor --kubewarden-namespace kw --exempt-user me");
    let first = install(&cluster, &flags);
    assert_eq!(install(&cluster, "").stdout, first.stdout);

    // Operators that come later get the defaults and the profile, which no policy has had a use for.
    cluster
        .server
        .install(&[postgres_crd(), widget_crd(), open_crd("example.com/v1", "Gadget", "gadgets", "Namespaced")])
        .unwrap();
    install(&cluster, "--create-resources Widget");
    assert_eq!(spec(&cluster, "cloudnative-pg-defaults")["settings"]["memory"]["defaultLimit"], "1Gi");
    let judge = spec(&cluster, "gadgets");
    assert_eq!((&judge["module"], &judge["mode"]), (&json!(MODULE), &json!("monitor")));
    assert_eq!(judge["settings"]["profiles"][0], yaml(profile));
    assert!(cluster.server.version().unwrap().contains(judge["settings"]["kubernetesVersion"].as_str().unwrap()));
    assert!(judge["matchConditions"].to_string().contains("['me']"));
    assert!(cluster.kubectl("get clusterrolebinding cr-preflight-gadgets-audit -o yaml").contains("namespace: kw"));

    let settings = json!({"memory": {"maxLimit": "64Gi"}, "lookups": ["StorageClass"]});
    let patch = json!({"spec": {"settings": settings, "namespaceSelector": {"matchLabels": {"team": "data"}}}});
    cluster.kubectl(&format!("patch clusteradmissionpolicy cr-preflight-cloudnative-pg --type merge -p {patch}"));
    let again = install(&cluster, "--mode protect");
    let judge = spec(&cluster, "cloudnative-pg");
    assert_eq!((&judge["settings"]["memory"], &judge["mode"]), (&settings["memory"], &json!("protect")));
    assert_eq!(judge["contextAwareResources"][0]["kind"], "StorageClass");
    assert_eq!(judge["namespaceSelector"], patch["spec"]["namespaceSelector"]);
    assert_eq!(spec(&cluster, "gadgets")["settings"]["memory"]["maxLimit"], "4Gi");
    assert!(spec(&cluster, "gadgets-defaults")["settings"].to_string().contains("create"));
    let role = cluster.kubectl("get clusterrole cr-preflight-lookups -o yaml");
    assert!(role.contains("- nodes") && role.contains("- storageclasses"), "{role}");
    assert_eq!(install(&cluster, "").stdout, again.stdout);

    cluster.kubectl("delete crd clusters.postgresql.cnpg.io");
    install(&cluster, "").ends(0, &["no longer wanted", "cr-preflight-cloudnative-pg-defaults"]);
    assert!(
        !cluster
            .kubectl("get clusteradmissionpolicies,clusterroles,clusterrolebindings -o name")
            .contains("cloudnative")
    );
}

#[test]
#[ignore = "needs etcd, kube-apiserver and kubectl"]
fn what_it_cannot_keep_or_read_stops_it() {
    let cluster = Cluster::start(&[policy_crd(), postgres_crd()]);
    install(&cluster, &format!("--module {MODULE}"));
    let mut clone = yaml(&cluster.kubectl("get clusteradmissionpolicy cr-preflight-cloudnative-pg -o json"));
    clone["metadata"] = json!({"name": "team-data", "labels": clone["metadata"]["labels"]});
    clone["spec"]["settings"] = json!({"memory": {"maxLimit": "64Gi"}});
    cluster.apply(&[clone.to_string()]);
    cluster.run("manifests --live").ends(2, &["team-data", "overrides"]).lacks("kind:");
    cluster.kubectl("label clusteradmissionpolicy team-data app.kubernetes.io/name-");
    cluster.run("manifests --live").ends(0, &["kubectl delete clusteradmissionpolicies team-data"]);

    cluster.add_account("crds", None, "[{apiGroups: [apiextensions.k8s.io], resources: ['*'], verbs: [list]}]");
    cluster.run("manifests --live --kubeconfig crds").ends(2, &["can't read the policies that are installed: RBAC"]);
}
