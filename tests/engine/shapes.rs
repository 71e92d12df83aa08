//! What shape search finds in a kind with no profile, and what must not fool it.

use crate::support::{SILENT, create, object, pod, widget, with};

const FAULT: &str = "{resources: {limits: {cpu: many}}}";

#[test]
fn look_alikes_and_overlays_pass_in_silence() {
    for spec in [
        "resources: [pods, services]",
        "limits: {connections: many, requests: unlimited}",
        "resources: {limits: {cpu: {min: 1, max: 2}}}",
        "resources: {limits: {cpu: '{{ .cpu }}', memory: '$(params.memory)'}, requests: {cpu: '', memory: null}}",
        "taints: [{key: a, effect: Sometimes}]",
        "template: {spec: {containers: [{name: app, volumeMounts: [{name: data, mountPath: /data}]}]}}",
        "livenessProbe: {initialDelaySeconds: 5}",
        "env: {DEBUG: true}",
        "ports: [{name: Any Name, port: 80}]",
        "endpointSelector: {matchLabels: {'k8s:app': web}}",
        "affinity: sticky",
        "volumes: [{name: config, configMap: settings}]",
        "containers: [{name: app, image: {repository: app}, command: run it}]",
        "env: [{name: A, valueFrom: {configMapRef: {name: a}}}, {name: B, valueFrom: {secretKeyRef: {secret: b, key: b}}}]",
        "env: [A=a, B=b]",
        "selector: {matchLabels: {server: 'https://example.com'}}",
        "selector: {matchExpressions: [{key: .metadata.deletionTimestamp, operator: Exists}]}",
        "dashboardLabelSelector: [{matchLabels: {app: grafana}}]",
        "volumes: [{name: tls, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1}}}}}}]",
        "server: {grpc: {port: '9000'}}",
    ] {
        assert_eq!(create(widget(spec)).findings(), SILENT, "{spec}");
    }
}

#[test]
fn a_part_that_merges_seldom_complete_is_warned_of_if_it_lacks_a_field() {
    let term = |term| {
        let spec = format!("podAntiAffinity: {{requiredDuringSchedulingIgnoredDuringExecution: [{term}]}}");
        create(widget(&spec)).findings()
    };
    let at = "spec.podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution[0]";
    assert_eq!(term("{labelSelector: {}}"), [format!("warn {at}.topologyKey invalid-affinity")]);
    assert_eq!(term("{labelSelector: {}, topologyKey: '{{ .key }}'}"), SILENT);
    assert_eq!(term("{}"), SILENT);
}

#[test]
fn a_bare_size_only_warns_since_the_unit_may_be_the_operators_own() {
    assert_eq!(create(widget("storage: {size: 10GB}")).findings(), ["warn spec.storage.size invalid-quantity"]);
    assert_eq!(create(widget("{storage: {size: '10'}, persistence: {size: large}}")).findings(), SILENT);
}

#[test]
fn a_keyword_a_formula_or_a_charts_value_only_warns() {
    for (spec, finding) in [
        ("resources: {limits: {cpu: 'max(cpu*50%, 50m)'}}", "spec.resources.limits.cpu invalid-quantity"),
        ("securityContext: {runAsUser: auto}", "spec.securityContext.runAsUser wrong-type"),
        (
            "{nameOverride: '', livenessProbe: {httpGet: {scheme: http}}}",
            "spec.livenessProbe.httpGet.scheme invalid-probe",
        ),
    ] {
        assert_eq!(create(widget(spec)).findings(), [format!("warn {finding}")]);
    }
    let chart = widget("{nameOverride: '', image: app, resources: {limits: {cpu: many}}}");
    assert_eq!(create(chart).findings(), ["deny spec.resources.limits.cpu invalid-quantity"]);
}

#[test]
fn a_lost_dash_does_not_hide_a_type() {
    let lost = widget("containers: [{name: a, image: a, env: {name: A, value: a}}]");
    assert_eq!(create(lost).findings(), ["deny spec.containers[0].env wrong-type"]);
}

#[test]
fn status_opaque_values_and_policy_engines_are_left_alone() {
    assert_eq!(create(widget(&format!("worker: {FAULT}"))).findings().len(), 1);
    assert_eq!(create(widget(&format!("values: {FAULT}"))).findings(), SILENT);
    assert_eq!(create(with(widget("{}"), &["status"], FAULT)).findings(), SILENT);
    assert_eq!(create(object("kyverno.io/v1", "ClusterPolicy", FAULT)).findings(), SILENT);
}

#[test]
fn a_kind_is_matched_with_its_group() {
    let impostor = object("example.com/v1", "Pod", "containers: [{name: app}]");
    assert_eq!(create(impostor).findings(), SILENT);
    let real = object("v1", "Pod", "containers: [{name: app}]");
    assert_eq!(create(real).findings(), ["deny spec.containers[0].image invalid-container"]);
}

#[test]
fn a_field_newer_than_we_know_is_passed_over() {
    assert_eq!(create(pod("quantumPolicy: Entangled")).findings(), SILENT);
    assert_eq!(create(pod("livenessProbe: {websocket: {port: 80}}")).findings(), SILENT);
}

#[test]
fn a_memory_limit_that_starts_nothing_denies_only_at_a_sure_site() {
    let resources = "resources: {limits: {memory: 512m}}";
    assert_eq!(create(widget(resources)).findings(), ["warn spec.resources.limits.memory implausible-quantity"]);
    assert_eq!(
        create(pod(resources)).findings(),
        ["deny spec.containers[0].resources.limits.memory implausible-quantity"]
    );
}

#[test]
fn a_finding_gives_the_fix() {
    for (spec, line) in [
        (
            "resources: {requests: {memory: 256Mi}, limits: {memory: 128Mi}}",
            "spec.resources.requests.memory: 256Mi is above the limit of 128Mi; \
             raise the limit or lower the request [request-over-limit]",
        ),
        ("resources: {limits: {memory: 2GB}}", "; write 2Gi ["),
        ("resources: {limits: {cpu: 100Mi}}", "; write 100m "),
        ("resources: {limits: {nvidia.com/gpu: 0.5}}", "spec.resources.limits[nvidia.com/gpu]: "),
        ("{storage: {}, resources: {limits: {cpu: 1, deleteClaim: false}}}", "; move it to spec.storage.deleteClaim ["),
        ("tolerations: {key: a, operator: Exists}", "; start each item with a dash ["),
    ] {
        let text = create(widget(spec)).text();
        assert!(text.contains(line), "{text}");
    }
}
