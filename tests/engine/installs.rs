//! An operator's own install, and resources against the operator that is running.

use serde_json::Value;

use crate::support::{Request, SILENT, create, object, widget};

const PROFILE: &str = "
profiles:
- name: widgets
  kinds:
  - group: example.com
    kind: Widget
    versions: [v1]
    constraints:
    - {path: spec.gated, check: {gate: Extras}}
    - {path: spec.old, check: forbidden, releases: <2.0.0}
    - {path: spec.new, check: {since: 2.0.0}}
  operator:
    newest: 3.0.0
    images: [widget-operator]
    kubernetes:
    - {releases: <2.0.0, max: '1.24', maxApi: policy/v1beta1 PodDisruptionBudget}
    - {releases: '>=2.0.0', min: '1.21', minApi: policy/v1 PodDisruptionBudget}
    flags: {parser: go, completeFor: '>=1.0.0', known: [{name: gates}, {name: debug, boolean: true}]}
    gates: {flag: gates, completeFor: '>=1.0.0', known: [{name: Extras}]}
";

const CONTAINER: &str = "spec.template.spec.containers[0]";

fn install(tag: &str, args: &str) -> Value {
    let container = format!("{{name: manager, image: 'example.com/mirror/widget-operator:{tag}', args: [{args}]}}");
    object("apps/v1", "Deployment", &format!("template: {{spec: {{containers: [{container}]}}}}"))
}

fn beside(spec: &str, installs: &[Value]) -> Vec<String> {
    Request { cluster: installs.into(), ..create(widget(spec)).settings(PROFILE) }.findings()
}

#[test]
fn arguments_are_read_as_the_flag_parser_reads_them() {
    let findings = |tag, args| create(install(tag, args)).settings(PROFILE).findings();
    for args in ["-gates, Extras=true", "--gates=Extras=true, -debug", "'$(EXTRA)', -unknown"] {
        assert_eq!(findings("v2.0.0", args), SILENT, "{args}");
    }
    for args in
        ["gates, Extras=true", "-gates Extras=true", "-gates=Extra=true", "-gates=Extras", "-verbose", "-debug=on"]
    {
        assert_eq!(findings("v2.0.0", args), [format!("deny {CONTAINER}.args[0] operator-argument")], "{args}");
    }
    // A newer or unknown release may have the flag.
    assert_eq!([findings("v3.1.0", "-verbose"), findings("latest", "-verbose")], [SILENT, SILENT]);
}

#[test]
fn too_new_denies_only_on_a_control_plane_node_and_too_old_on_any() {
    let findings = |tag, kubelet, labels| {
        let node = format!(
            "[{{kind: Node, metadata: {{labels: {labels}}}, status: {{nodeInfo: {{kubeletVersion: {kubelet}}}}}}}]"
        );
        create(install(tag, "")).settings(PROFILE).cluster(&node).findings()
    };
    let finding = |severity| [format!("{severity} {CONTAINER}.image operator-kubernetes-version")];
    assert_eq!(findings("v2.0.0", "v1.20.4", "{node-role.kubernetes.io/control-plane: ''}"), finding("deny"));
    assert_eq!(findings("v2.0.0", "v1.20.4", "{}"), finding("warn"));
    assert_eq!(findings("v1.9.0", "v1.25.0", "{}"), finding("deny"));
    assert_eq!(findings("v1.9.0", "v1.24.9", "{}"), SILENT);
}

#[test]
fn a_gate_denies_only_if_every_install_has_it_off() {
    let (on, off) = (install("v2.0.0", "-gates=Extras=true"), install("v2.0.0", ""));
    assert_eq!(beside("gated: x", std::slice::from_ref(&off)), ["deny spec.gated feature-gate-off"]);
    assert_eq!(beside("gated: x", &[off, on.clone()]), ["warn spec.gated feature-gate-off"]);
    assert_eq!(beside("gated: x", &[]), ["warn spec.gated feature-gate-off"]);
    assert_eq!(beside("gated: x", &[on]), SILENT);
}

#[test]
fn what_upstream_has_fixed_denies_only_on_a_release_known_to_have_it() {
    assert_eq!(beside("old: x", &[install("v1.9.0", "")]), ["deny spec.old operator-refuses-value"]);
    assert_eq!(beside("old: x", &[install("latest", "")]), ["warn spec.old operator-refuses-value"]);
    assert_eq!(beside("old: x", &[install("v9.0.0", "")]), SILENT);
}

#[test]
fn a_new_field_denies_only_on_a_release_known_to_be_older() {
    assert_eq!(beside("new: x", &[install("v1.9.0", "")]), ["deny spec.new field-newer-than-operator"]);
    assert_eq!([beside("new: x", &[install("latest", "")]), beside("new: x", &[])], [SILENT, SILENT]);
}
