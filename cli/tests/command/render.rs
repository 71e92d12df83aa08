//! `--render`, with the real kustomize and Helm.

use crate::repository::{pod, pod_with_memory};
use crate::{Folder, OVER_LIMIT, items, text};

pub const CHART: &str = "apiVersion: v2\nname: app\nversion: 1.0.0\n";

pub fn flux(name: &str, path: &str, rest: &str) -> String {
    format!(
        "apiVersion: kustomize.toolkit.fluxcd.io/v1\nkind: Kustomization\nmetadata: {{name: {name}, namespace: flux-system}}\nspec:\n  sourceRef: {{kind: GitRepository, name: flux-system}}\n  path: {path}\n  {rest}\n"
    )
}

/// `FILE:LINE SEVERITY RULE NAMESPACE` for each finding.
pub fn findings(folder: &Folder, path: &str) -> Vec<String> {
    let (report, mut all) = (folder.report(&format!("{path} --render")), Vec::new());
    assert_eq!(report["errors"], serde_json::json!([]));
    for object in items(&report["objects"]) {
        all.extend(items(&object["findings"]).iter().map(|it| {
            let (place, namespace) = (&it["location"], object["namespace"].as_str().unwrap_or("-"));
            format!(
                "{}:{} {} {} {namespace}",
                text(&place["file"]),
                place["line"],
                text(&it["severity"]),
                text(&it["rule"])
            )
        }));
    }
    all
}

#[test]
fn a_fault_is_told_once_where_it_was_written() {
    let folder = Folder::with(&[
        ("base/kustomization.yaml", "resources: [a.yaml]"),
        ("base/a.yaml", &pod_with_memory("SET_BY_OVERLAY")),
        ("a/kustomization.yaml", "resources: [../base]\nnamespace: a\nnamePrefix: a-"),
        ("b/kustomization.yaml", "resources: [../base]\nnamespace: b"),
        ("c/kustomization.yaml", "resources: [../base]\nnamespace: c\npatches: [{path: size.yaml}]"),
        ("c/size.yaml", &pod_with_memory("1Gi")),
        ("d/kustomization.yaml", "resources: [../base]\nnamespace: d\npatches: [{path: size.yaml}]"),
        ("d/size.yaml", &format!("# typo\n{}", pod_with_memory("1GB"))),
        (
            "e/kustomization.yaml",
            "resources: [../base]\npatches:\n- target: {kind: Pod}\n  patch: '- {op: replace, path: /spec/containers/0/resources/limits/memory, value: lots}'",
        ),
        ("loose.yaml", OVER_LIMIT),
    ]);
    let expected = [
        "./loose.yaml:8 deny request-over-limit -",
        "./base/a.yaml:11 deny invalid-quantity a",
        "./d/size.yaml:12 deny invalid-quantity d",
        "./e/kustomization.yaml:2 deny invalid-quantity -",
    ];
    assert_eq!(findings(&folder, "."), expected);
    folder.run("check . --render").ends(1, &["Pod d/app, from ./d", "6 objects: 1 admitted, 5 denied"]);
    assert_eq!(findings(&folder, "c"), [""; 0]);
    assert_eq!(findings(&folder, "base"), ["base/a.yaml:11 warn invalid-quantity -"]);
}

#[test]
fn each_flux_cluster_has_its_own_variables_and_objects() {
    let apps =
        flux("apps", "./apps", "targetNamespace: shop\n  postBuild: {substituteFrom: [{kind: ConfigMap, name: vars}]}");
    let vars =
        |size: &str| format!("{{apiVersion: v1, kind: ConfigMap, metadata: {{name: vars}}, data: {{SIZE: {size}}}}}");
    let range = "{apiVersion: v1, kind: LimitRange, metadata: {name: cap, namespace: shop}, spec: {limits: [{type: Container, max: {memory: 1Gi}}]}}";
    let folder = Folder::with(&[
        ("apps/a.yaml", &pod_with_memory("${SIZE}\n        cpu: ${UNKNOWN}")),
        ("clusters/big/sync.yaml", &flux("flux-system", "./clusters/big", "")),
        ("clusters/big/apps.yaml", &apps),
        ("clusters/big/vars.yaml", &vars("8Gi")),
        ("clusters/small/apps.yaml", &apps),
        ("clusters/small/vars.yaml", &vars("512Mi")),
        ("clusters/small/limits.yaml", &flux("limits", "./limits", "")),
        ("limits/range.yaml", range),
    ]);
    assert_eq!(findings(&folder, "."), [""; 0]);
    folder.write("clusters/small/vars.yaml", vars("2Gi"));
    folder.write("clusters/big/vars.yaml", vars("8GB"));
    let mut found = findings(&folder, ".");
    found.sort();
    assert_eq!(
        found,
        ["./apps/a.yaml:11 deny invalid-quantity shop", "./apps/a.yaml:11 warn limit-range-refuses shop"]
    );
}

#[test]
fn flux_reads_a_substituted_value_as_yaml_and_takes_defaults_only_when_all_is_known() {
    let app = pod("env: [{name: A, value: '${PORT}'}]\n    resources: {limits: {memory: '${SIZE:=1GB}'}}");
    let folder = Folder::with(&[
        ("apps/a.yaml", &app),
        ("sync.yaml", &flux("a", "./apps", "postBuild: {substitute: {PORT: '80'}}")),
    ]);
    assert_eq!(
        findings(&folder, "."),
        ["./apps/a.yaml:9 deny wrong-type -", "./apps/a.yaml:10 deny invalid-quantity -"]
    );
    folder.write("sync.yaml", flux("a", "./apps", "postBuild: {substituteFrom: [{kind: Secret, name: elsewhere}]}"));
    assert_eq!(findings(&folder, "."), ["./apps/a.yaml:10 warn invalid-quantity -"]);
}

#[test]
fn a_chart_is_rendered_with_its_applications_values() {
    let application = "apiVersion: argoproj.io/v1alpha1\nkind: Application\nmetadata: {name: app}\nspec:\n  destination: {name: in-cluster, namespace: shop}\n  source: {repoURL: here, path: chart, helm: {valueFiles: [prod.yaml]}}\n";
    let folder = Folder::with(&[
        ("chart/Chart.yaml", CHART),
        ("chart/values.yaml", "size: 1Gi"),
        ("chart/prod.yaml", "size: 1GB"),
        ("chart/templates/pod.yaml", &pod_with_memory("{{ .Values.size }}")),
    ]);
    folder.run("check . --render").ends(0, &["1 object"]);
    folder.write("application.yaml", application);
    assert_eq!(findings(&folder, "."), ["./chart/templates/pod.yaml:11 deny invalid-quantity shop"]);
    folder.write("application.yaml", application.replace("]}}", "], parameters: [{name: size, value: 2Gi}]}}"));
    assert_eq!(findings(&folder, "."), [""; 0]);
    folder.write("application.yaml", application);
    folder.write("chart/.argocd-source-app.yaml", "helm: {parameters: [{name: size, value: 2Gi}]}");
    assert_eq!(findings(&folder, "."), [""; 0]);
}

#[test]
fn a_root_that_fails_is_an_error_and_the_rest_are_checked() {
    let folder = Folder::with(&[
        ("a/kustomization.yaml", "resources: [missing.yaml]"),
        ("b/kustomization.yaml", "resources: [b.yaml]"),
        ("b/b.yaml", OVER_LIMIT),
        ("c/kustomization.yaml", "secretGenerator: [{name: a, literals: [hunter2]}]"),
        ("d/Chart.yaml", CHART),
        ("d/templates/a.yaml", "{{ if }}"),
    ]);
    let run = folder.run("check . --render");
    run.ends(2, &["./a can't be rendered", "missing.yaml", "./c can't be", "./d can't be", "./b/b.yaml:8:7"]);
    assert!(!run.stderr.contains("hunter2"), "{}", run.stderr);
    folder.run("check . --render --exclude a --exclude c --exclude d").ends(1, &[]);
}
