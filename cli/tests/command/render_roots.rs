//! Which roots `--render` finds, and how far it trusts each.

use crate::render::{CHART, findings, flux};
use crate::repository::{pod, pod_with_memory};
use crate::{Folder, OVER_LIMIT};

#[test]
fn a_cluster_is_followed_through_paths_with_variables() {
    let mender = "patches: [{target: {kind: Pod}, patch: '- {op: add, path: /spec/containers/0/image, value: a}'}]";
    let top = format!(
        "resources: [../../sync.yaml, ../../apps.yaml]\npatches:\n- patch: |\n    {}",
        flux("apps", "./apps/${STAGE}", mender).replace('\n', "\n    ")
    );
    let folder = Folder::with(&[
        ("sync.yaml", &flux("flux-system", "./clusters/${STAGE}", "postBuild: {substitute: {STAGE: prod}}")),
        ("apps.yaml", &flux("apps", "./apps/${STAGE}", "targetNamespace: shop")),
        ("clusters/prod/kustomization.yaml", &top),
        ("apps/prod/kustomization.yaml", "resources: [a.yaml]"),
        ("apps/prod/a.yaml", &pod_with_memory("1GB").replace("    image: app:1\n", "")),
        ("apps/idle/kustomization.yaml", "resources: [a.yaml]"),
        ("apps/idle/a.yaml", &pod("").replace("    image: app:1\n", "")),
    ]);
    assert_eq!(
        findings(&folder, "."),
        ["./apps/idle/a.yaml:7 warn invalid-container -", "./apps/prod/a.yaml:10 deny invalid-quantity shop"]
    );
}

#[test]
fn a_flux_source_may_start_below_the_top() {
    let folder = Folder::with(&[
        (".git/HEAD", ""),
        ("kubernetes/clusters/a/apps.yaml", &flux("apps", "./apps/shop", "targetNamespace: shop")),
        ("kubernetes/apps/shop/a.yaml", OVER_LIMIT),
    ]);
    assert_eq!(findings(&folder, "."), ["./kubernetes/apps/shop/a.yaml:8 deny request-over-limit shop"]);
}

#[test]
fn a_flux_path_may_be_a_component() {
    let folder = Folder::with(&[
        ("apps.yaml", &flux("apps", "./shop", "targetNamespace: shop")),
        (
            "shop/kustomization.yaml",
            "apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\nresources: [a.yaml]",
        ),
        ("shop/a.yaml", OVER_LIMIT),
    ]);
    assert_eq!(findings(&folder, "."), ["./shop/a.yaml:8 deny request-over-limit shop"]);
}

#[test]
fn a_chart_that_nothing_names_is_not_blamed_for_lacking_values() {
    let application = "apiVersion: argoproj.io/v1alpha1\nkind: Application\nmetadata: {name: a}\nspec:\n  project: a\n  destination: {name: in-cluster}\n  source: {repoURL: here, path: app, helm: {valueFiles: ['values-{{ .Values.stage }}.yaml']}}\n";
    let folder = Folder::with(&[
        ("top/Chart.yaml", CHART),
        ("top/templates/a.yaml", application),
        ("app/Chart.yaml", CHART),
        ("app/templates/a.yaml", "{{ .Values.host | upper }}"),
        ("db/Chart.yaml", CHART),
        ("db/templates/b.yaml", &pod("").replace("- name: app", "- name: '{{ .Values.db }}-main'")),
        (
            "db/templates/a.yaml",
            &pod("env: [{name: A, valueFrom: {secretKeyRef: {name: '{{ .Values.db }}_login', key: a}}}]")
                .replace("app:1", "{{ .Values.image }}"),
        ),
    ]);
    assert_eq!(findings(&folder, "."), ["./db/templates/a.yaml:9 warn invalid-env -"]);
    folder.run("check . --render").ends(0, &["for want of values that nothing here gives: ./app"]);
    folder.write("top/templates/a.yaml", "");
    folder.write("application.yaml", application.replace("{{ .Values.stage }}", "prod"));
    folder.run("check . --render").ends(2, &["values-prod.yaml is not in the repository"]);
}

#[test]
fn a_base_that_fails_is_told_once_at_its_line_and_can_be_excluded() {
    let folder = Folder::with(&[
        ("sync.yaml", &format!("{}---\n{}", flux("a", "./a", ""), flux("b", "./b", ""))),
        ("a/kustomization.yaml", "resources: [../base]"),
        ("b/kustomization.yaml", "resources: [../base]"),
        ("base/kustomization.yaml", "resources:\n- gone.yaml"),
    ]);
    let told = [
        "./a, ./b can't be rendered: it uses gone.yaml, which does not exist",
        "base/kustomization.yaml:2:3",
        "1 error",
    ];
    folder.run("check . --render").ends(2, &told);
    folder.run("check . --render --exclude a --exclude b").ends(0, &[]);
    folder.run("check . --render --exclude base").ends(0, &[]);
}

#[test]
fn what_a_failed_root_holds_and_leads_to_stays_in_its_cluster() {
    let folder = Folder::with(&[
        ("clusters/a/sync.yaml", &flux("apps", "./apps", "")),
        ("apps/kustomization.yaml", "resources: [gone.yaml, a.yaml, shop/sync.yaml]"),
        ("apps/a.yaml", &pod("")),
        ("apps/shop/sync.yaml", &flux("shop", "./shop", "")),
        ("shop/a.yaml", OVER_LIMIT),
    ]);
    let report = folder.report(". --render");
    let objects = crate::items(&report["objects"]).iter().filter(|object| object["kind"] != "Kustomization");
    assert_eq!(objects.map(|object| crate::text(&object["cluster"])).collect::<Vec<_>>(), ["./clusters/a"; 2]);
}

#[test]
fn a_patch_may_give_the_bootstrap_its_path() {
    let folder = Folder::with(&[
        ("sync.yaml", &flux("flux-system", "./nowhere", "")),
        ("clusters/a/kustomization.yaml", "resources: [../../sync.yaml, a.yaml]\npatches: [{path: path.yaml}]"),
        ("clusters/a/path.yaml", &flux("flux-system", "./clusters/a", "postBuild: {substitute: {SIZE: 1GB}}")),
        ("clusters/a/a.yaml", &pod_with_memory("${SIZE}")),
    ]);
    assert_eq!(findings(&folder, "."), ["./clusters/a/a.yaml:11 deny invalid-quantity -"]);
}

#[test]
fn a_gap_only_warns_in_a_base_that_nothing_uses_and_in_a_patch_that_is_applied() {
    let lacking = pod("").replace("    image: app:1\n", "");
    let for_all = "patches: [{target: {kind: Pod}, patch: '- {op: add, path: /spec/containers/0/image, value: a}'}]";
    let table = [("app", "a", "", 1), ("base/app", "a", "", 0), ("app", "a-patch", "", 0), ("app", "a", for_all, 0)];
    for (root, file, patches, status) in table {
        let folder = Folder::with(&[
            (&format!("{root}/kustomization.yaml"), &format!("resources: [{file}.yaml]")),
            (&format!("{root}/{file}.yaml"), &lacking),
            ("prod/kustomization.yaml", &format!("resources: [a.yaml, sealed.yaml]\n{patches}")),
            ("prod/a.yaml", &pod("")),
            ("prod/sealed.yaml", "apiVersion: ENC[a]\nkind: ENC[b]\nmetadata:\n  name: ENC[c]\n"),
        ]);
        folder.run("check . --render").ends(status, &["[invalid-container]"]);
    }
}
