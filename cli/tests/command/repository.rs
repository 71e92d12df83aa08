//! A plain check of a repository, whose files are often not what gets applied.

use crate::{Folder, OVER_LIMIT, OVER_LIMIT_FINDING, items, text};

const MEMORY: &str = "spec.containers[0].resources.limits.memory";

pub fn pod(container: &str) -> String {
    format!(
        "apiVersion: v1\nkind: Pod\nmetadata:\n  name: app\nspec:\n  containers:\n  - name: app\n    image: app:1\n    {container}\n"
    )
}

pub fn pod_with_memory(memory: &str) -> String {
    pod(&format!("resources:\n      limits:\n        memory: {memory}"))
}

fn reasons(folder: &Folder) -> Vec<String> {
    let report = folder.report(".");
    assert_eq!(report["status"], "admitted", "{report:#}");
    items(&report["passedOver"]).iter().map(|it| format!("{} {}", text(&it["file"]), text(&it["reason"]))).collect()
}

#[test]
fn a_variable_is_unknown_and_hides_no_other_fault() {
    for memory in ["${SIZE}", "\"${SIZE:=1Gi}\"", "$(size)", "${COUNT}Gi", "ENC[AES256_GCM,data:eA==]"] {
        assert_eq!(Folder::with(&[("a.yaml", &pod_with_memory(memory))]).findings("a.yaml"), [""; 0], "{memory}");
    }
    let both = pod("resources: {limits: {memory: '${SIZE}', cpu: lots}}\n    ports: ${PORTS}");
    assert_eq!(
        Folder::with(&[("a.yaml", &both)]).findings("."),
        ["deny invalid-quantity spec.containers[0].resources.limits.cpu"]
    );
    let mount = pod("volumeMounts: [{name: data, mountPath: /d}]\n  volumes: [{name: '${NAME}', emptyDir: {}}]");
    Folder::with(&[("a.yaml", &mount)]).run("check .").ends(0, &["unless a variable's value mends it"]);
}

#[test]
fn an_operators_own_placeholder_is_no_variable() {
    let task = "{apiVersion: tekton.dev/v1, kind: Task, metadata: {name: a}, spec: {steps: [{image: a, script: \
        'echo $HOME $(params.url) <in >out'}]}}";
    assert_eq!(Folder::with(&[("a.yaml", task)]).findings("."), ["deny undeclared-name spec.steps[0].script"]);
}

#[test]
fn a_variables_default_is_warned_of_and_not_mended() {
    for memory in ["${SIZE:=1GiB}", "${SIZE:-1GiB}", "${COUNT:=1}GiB"] {
        let folder = Folder::with(&[("a.yaml", &pod_with_memory(memory))]);
        assert_eq!(folder.findings("."), [format!("warn invalid-quantity {MEMORY}")], "{memory}");
        folder.run("check . --diff --unsafe-fixes").ends(0, &[]);
    }
    let sound = pod(
        "env: [{name: A, value: '${PORT:=80}'}]\n    resources: {limits: {cpu: '${A:=changeme}', memory: '${B:=}', 'hugepages-${C:=1Gi}': '${D:=2Gi}'}}",
    );
    assert_eq!(Folder::with(&[("a.yaml", &sound)]).findings("."), [""; 0]);
}

#[test]
fn a_patch_that_flux_hands_down_may_mend_a_listed_file() {
    let inner = "[{target: {kind: Pod}, patch: '- {op: remove, path: /spec/containers/0/resources}'}]";
    let top = format!(
        "patches:\n- target: {{kind: Kustomization}}\n  patch: |\n    - {{op: add, path: /spec/patches, value: {inner}}}"
    );
    let folder =
        Folder::with(&[("app/kustomization.yaml", "resources: [a.yaml]"), ("app/a.yaml", &pod_with_memory("lots"))]);
    assert_eq!(folder.findings("."), [format!("deny invalid-quantity {MEMORY}")]);
    folder.write("top/kustomization.yaml", top);
    assert_eq!(folder.findings("."), [format!("warn invalid-quantity {MEMORY}")]);
}

#[test]
fn a_listed_file_is_denied_only_for_what_no_patch_touches() {
    let patch = |container: &str| {
        format!("resources: [../base]\npatches:\n- patch: |\n    {}", pod(container).replace('\n', "\n    "))
    };
    let folder =
        Folder::with(&[("base/kustomization.yaml", "resources: [a.yaml]"), ("base/a.yaml", &pod_with_memory("lots"))]);
    assert_eq!(folder.findings("."), [format!("deny invalid-quantity {MEMORY}")]);
    folder.write("prod/kustomization.yaml", patch("args: [-v]"));
    assert_eq!(folder.findings("."), [format!("deny invalid-quantity {MEMORY}")]);
    folder.write(
        "prod/kustomization.yaml",
        patch("resources: {limits: {memory: 1Gi}}").replace("kind: Pod", "kind: Job"),
    );
    assert_eq!(folder.findings("."), [format!("deny invalid-quantity {MEMORY}")]);

    let operation = "[{op: replace, path: /spec/containers/0/resources, value: {}}]";
    let flux = "apiVersion: kustomize.toolkit.fluxcd.io/v1\nkind: Kustomization\nmetadata: {name: a}\nspec:\n  path: ./base\n  ";
    let menders = [
        ("prod/kustomization.yaml", patch("resources: {limits: {memory: 1Gi}}")),
        ("prod/kustomization.yaml", format!("resources: [../base]\npatches: [{{target: {{kind: Pod}}, patch: '{operation}'}}]")),
        ("prod/kustomization.yaml", "resources: [../base]\nreplacements: [{targets: [{select: {name: app}, fieldPaths: ['spec.containers.[name=app].resources']}]}]".into()),
        ("prod/flux.yaml", format!("{flux}patches: [{{target: {{name: a.*}}, patch: '{operation}'}}]")),
    ];
    for (file, mender) in menders {
        folder.write("prod/kustomization.yaml", "resources: []");
        folder.write(file, &mender);
        for path in [".", "base", "base/a.yaml"] {
            assert_eq!(folder.findings(path), [format!("warn invalid-quantity {MEMORY}")], "{path}: {mender}");
        }
    }
}

#[test]
fn a_listed_file_may_be_completed_and_is_read_as_kustomize_reads_it() {
    let loose = pod("env: [{name: TLS, value: yes}]")
        .replace("  name: app\nspec", "  name: app\n  annotations: {minutes: 90}\nspec");
    let user = "apiVersion: kafka.strimzi.io/v1beta2\nkind: KafkaUser\nmetadata: {name: a}\nspec: {}\n";
    let folder =
        Folder::with(&[("a.yaml", &loose), ("b.yaml", user), ("c.yaml", &pod("").replace("image: app:1", ""))]);
    folder.run("check .").ends(2, &["annotations must be text", "strimzi.io/cluster", "1 denied"]);
    folder.write("kustomization.yaml", "resources: [a.yaml, b.yaml, c.yaml]\ncommonLabels: {strimzi.io/cluster: main}");
    assert_eq!(folder.findings("."), ["warn invalid-container spec.containers[0].image"]);
    folder.write("c.yaml", pod_with_memory("SET_BY_OVERLAY"));
    assert_eq!(folder.findings("."), [format!("warn invalid-quantity {MEMORY}")]);
}

#[test]
fn a_fragment_that_was_found_only_warns_of_its_gaps() {
    let patch = "apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: a}\nspec: {template: {spec: {containers: [{name: a}]}}}\n";
    let claim = "apiVersion: v1\nkind: PersistentVolumeClaim\nmetadata: {name: a}\nspec: {resources: {requests: {storage: 9Gi}}}\n";
    for fragment in [patch, claim] {
        let folder = Folder::with(&[("a.yaml", fragment)]);
        folder.run("check .").ends(0, &["only a patch"]);
        folder.run("check a.yaml").ends(1, &[]);
    }
    Folder::with(&[("a.yaml", &claim.replace("9Gi", "9GB"))]).run("check .").ends(1, &["[invalid-quantity]"]);
}

#[test]
fn a_gap_is_no_denial_where_a_patch_fills_it_or_no_kustomization_lists_the_file() {
    let claim = "apiVersion: v1\nkind: PersistentVolumeClaim\nmetadata: {name: a}\nspec: {volumeName: a, resources: {requests: {storage: 1Gi}}}\n";
    let folder = Folder::with(&[("apps/db/old/a.yaml", claim)]);
    assert_eq!(folder.findings("."), ["deny invalid-claim spec.accessModes"]);
    folder.write("apps/db/new/kustomization.yaml", "resources: []");
    assert_eq!(folder.findings("."), ["warn invalid-claim spec.accessModes"]);
    let patch = "patches: [{target: {name: a}, patch: '- {op: add, path: /spec/accessModes, value: [ReadWriteOnce]}'}]";
    folder.write("apps/db/new/kustomization.yaml", format!("resources: [../old/a.yaml]\n{patch}"));
    assert_eq!(folder.findings("."), [""; 0]);
}

#[test]
fn a_crd_that_the_kustomizations_leave_out_only_warns() {
    let crd = "apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\nmetadata: {name: widgets.example.com}\nspec:\n  group: example.com\n  names: {kind: Widget, plural: widgets}\n  scope: Namespaced\n  versions: [{name: v1alpha1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]\n";
    let folder = Folder::with(&[("old/crd.yaml", crd), ("app/a.yaml", &crate::sound())]);
    let [denial, warning] = ["deny", "warn"].map(|severity| [format!("{severity} schema-violation apiVersion")]);
    assert_eq!(folder.findings("."), denial);
    folder.write("app/kustomization.yaml", "resources: [a.yaml]");
    assert_eq!(folder.findings("."), warning);
    assert_eq!(folder.findings(". --crds old"), denial);
    folder.write("old/kustomization.yaml", "resources: [crd.yaml]");
    assert_eq!(folder.findings("."), denial);

    let base = [("base/crd.yaml", crd), ("base/kustomization.yaml", "resources: [crd.yaml]")];
    let folder = Folder::with(&[base[0], base[1], ("app/a.yaml", &crate::sound())]);
    assert_eq!([folder.findings("."), folder.findings(". --render")], [warning.clone(), warning]);
    folder.write("prod/kustomization.yaml", "resources: [../base]");
    assert_eq!([folder.findings("."), folder.findings(". --render")], [denial.clone(), denial]);
}

#[test]
fn a_word_in_capitals_is_a_placeholder_if_the_name_has_it_too() {
    let pinned = pod("").replace("spec:", "spec:\n  nodeName: HOST");
    Folder::with(&[("a.yaml", &pinned)]).run("check .").ends(1, &[]);
    Folder::with(&[("a.yaml", &pinned.replacen("name: app", "name: wipe-HOST", 1))])
        .run("check .")
        .ends(0, &["placeholder"]);
}

#[test]
fn templates_and_other_programs_files_are_passed_over_unless_named() {
    let head = "apiVersion: v1\nkind: ConfigMap\nmetadata:\n";
    let table = [
        ("go.yaml", format!("{head}  name: {{{{ .Name }}}}\n"), "template"),
        ("jinja.yaml", format!("{head}  name: a\ndata:\n{{% for a in b %}}\n  a: b\n{{% endfor %}}\n"), "template"),
        (
            "talos.yaml",
            "machine: {}\n---\napiVersion: v1alpha1\nkind: HostnameConfig\nhostname: a\n".into(),
            "not-kubernetes",
        ),
        ("install.yaml", "apiVersion: v1\nbaseDomain: example.com\nmetadata: {name: a}\n".into(), "not-kubernetes"),
        ("tokens.yaml", format!("{head}  name: a\n  <EXTRA_LABELS>\n  namespace: b\n"), "template"),
        ("score.yaml", "apiVersion: score.dev/v1b1\nmetadata: {name: a}\ncontainers: {}\n".into(), "not-kubernetes"),
        ("tasks.yaml", "- copy: {content: 'apiVersion: v1, kind: A'}\nhandlers: []\n".into(), "not-kubernetes"),
        ("testdata/a.yaml", format!("{head}  name: 1\n"), "test-data"),
    ];
    for (name, content, reason) in table {
        let folder = Folder::with(&[(name, &content)]);
        assert_eq!(reasons(&folder), [format!("./{name} {reason}")]);
        folder.run(&format!("check {name}")).ends(2, &[]);
    }
}

#[test]
fn an_alias_may_be_a_key_with_no_space_before_its_colon() {
    let aliased = OVER_LIMIT.replacen("memory", "&what memory", 1).replace("memory: 1Gi", "*what: 1Gi");
    let folder = Folder::with(&[("a.yaml", &aliased), ("b.yaml", &aliased.replace("*what", "*other"))]);
    assert_eq!(folder.findings("a.yaml"), [OVER_LIMIT_FINDING]);
    folder.run("check b.yaml").ends(2, &["anchor", "b.yaml:10:7"]);
}

#[test]
fn a_broken_manifest_is_still_an_error() {
    let head = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\ndata:\n";
    let broken = [
        format!("{head}  a: '{{{{ .Quoted }}}}'\n b: c\n"),
        format!("{head}  summary: {{{{ $labels.instance }}}} is down\n"),
        OVER_LIMIT.replace("kind: Widget\n", ""),
        pod("").replace("kind: Pod\n", ""),
    ];
    for content in broken {
        Folder::with(&[("a.yaml", &content)]).run("check .").ends(2, &["a.yaml:"]);
    }
    let listed = Folder::with(&[
        ("kustomization.yaml", "resources: [a.yaml]"),
        ("a.yaml", &format!("{head}  a: {{{{ .b }}}}\n")),
    ]);
    listed.run("check .").ends(2, &["a.yaml:5"]);
    Folder::with(&[("kustomization.yaml", "resources:\n- a.yaml\n b: c")])
        .run("check .")
        .ends(2, &["kustomization.yaml:3"]);
    Folder::with(&[("a.yaml", &pod("").replace("Pod", "pod"))]).run("check .").ends(2, &["this kind is written Pod"]);
}

#[test]
fn gitignore_is_honoured_but_what_is_named_is_read() {
    let files = [
        (".git/HEAD", ""),
        (".gitignore", "out/*\n*.tmp.yaml\n"),
        ("out/a.yaml", OVER_LIMIT),
        ("app/b.tmp.yaml", OVER_LIMIT),
        ("app/README", ""),
    ];
    let folder = Folder::with(&files);
    for path in [".", "app"] {
        folder.run(&format!("check {path}")).ends(0, &["0 objects"]);
    }
    for path in ["out", "app/b.tmp.yaml"] {
        assert_eq!(folder.findings(path), [OVER_LIMIT_FINDING]);
    }
}

#[test]
fn empty_input_that_was_named_is_an_error() {
    let folder = Folder::with(&[("a.yaml", "\n")]);
    folder.run("check a.yaml").ends(2, &["is empty"]);
    folder.pipe("\n", "check -").ends(2, &["it is empty"]);
    folder.run("check .").ends(0, &[]);
}

#[test]
fn no_format_shows_a_secret() {
    let secret = "apiVersion: v1\nkind: Secret\nmetadata: {name: a}\nstringData:\n";
    let table = [
        pod("env: [{name: 'A=', value: hunter2}]"),
        pod("env: [{name: A, value: hunter2, valueFrom: {secretKeyRef: {name: a, key: b}}}]"),
        pod("env: [{name: A, valeu: hunter2}]"),
        pod("env:\n    - name: A\n      value: 2222222"),
        pod("").replace(
            "- name: app\n    image: app:1",
            "- {name: A, image: a, args: [--password, hunter2, 'db://u:hunter2@h']}",
        ),
        pod("").replace("  name: app\nspec", "  name: app\n  annotations: {pin: 2222222}\nspec"),
        format!("{secret}  a: hunter2: b\n"),
        format!("{secret}  a: \"hunter2\n"),
        format!("{secret}  a: |\n    b\n   hunter2\n"),
        format!("{secret}  a: b\n---\nhunter2\n"),
    ];
    for content in table {
        let folder = Folder::with(&[("a.yaml", &content)]);
        for format in ["text", "json", "sarif", "github"] {
            let run = folder.run(&format!("check a.yaml --format {format}"));
            let all = run.stdout + &run.stderr;
            assert!(run.status != 0 && !all.contains("hunter") && !all.contains("22222"), "{content}\n{all}");
        }
    }
}

#[test]
fn a_broken_template_of_the_operators_own_is_reported_in_a_folder() {
    let findings = |template: &str| {
        let head = "apiVersion: external-secrets.io/v1\nkind: ExternalSecret\nmetadata: {name: a}\n";
        let source = "secretStoreRef: {name: a}, dataFrom: [{extract: {key: a}}]";
        let object = format!("{head}spec: {{{source}, target: {{template: {{data: {{url: '{template}'}}}}}}}}");
        Folder::with(&[("a.yaml", &object)]).findings(".")
    };
    assert_eq!(findings("{{ .db-url }}"), ["warn operator-refuses-value spec.target.template.data.url"]);
    assert_eq!(findings("{{ .url }}"), [""; 0]);
}
