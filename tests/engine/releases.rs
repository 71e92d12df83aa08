//! Where the supported releases differ. Up to 1.34 `make conformance` confirms it; 1.35 and 1.36 are from their source.

use serde_json::Value;

use crate::support::{create, object, pod, widget};

/// The verdict with no release named, and then on each from 1.29 to 1.36: denied, warned of, or a dash.
fn verdicts_with(object: Value, settings: &str) -> String {
    let letter = |release: String| {
        let verdict =
            create(object.clone()).settings(&format!("{{kubernetesVersion: '{release}', {settings}}}")).verdict();
        match (verdict.denials.is_empty(), verdict.warnings.is_empty()) {
            (false, _) => 'D',
            (true, false) => 'w',
            (true, true) => '-',
        }
    };
    let named: String = (29..=36).map(|minor| letter(format!("1.{minor}"))).collect();
    format!("{} {named}", letter(String::new()))
}

fn container(keys: &str) -> String {
    verdicts_with(pod(keys), "")
}

fn spec(keys: &str) -> String {
    verdicts_with(object("v1", "Pod", &format!("{{containers: [{{name: app, image: app}}], {keys}}}")), "")
}

fn service(keys: &str) -> String {
    let site = "{path: spec.service, type: serviceSpec, complete: true}";
    let kind = format!("{{group: example.com, kind: Widget, versions: [v1], sites: [{site}]}}");
    let object = widget(&format!("service: {{ports: [{{port: 80}}], {keys}}}"));
    verdicts_with(object, &format!("profiles: [{{name: widget, kinds: [{kind}]}}]"))
}

#[test]
fn a_wrong_type_is_refused_from_the_release_that_has_the_field() {
    assert_eq!(spec("hostUsers: 'no'"), "D DDDDDDDD");
    assert_eq!(spec("securityContext: {supplementalGroupsPolicy: 1}"), "w --DDDDDD");
    assert_eq!(spec("resources: {limits: {cpu: many}}"), "w ---DDDDD");
    assert_eq!(container("lifecycle: {stopSignal: 15}"), "w ----DDDD");
    assert_eq!(spec("hostnameOverride: 1"), "w -----DDD");
}

#[test]
fn a_windows_pod_is_refused_a_field_only_by_a_release_that_reads_it() {
    assert_eq!(spec("os: {name: windows}, securityContext: {runAsUser: 1}"), "D DDDDDDDD");
    assert_eq!(spec("os: {name: windows}, securityContext: {appArmorProfile: {type: Unconfined}}"), "w -DDDDDDD");
    let mount = "initContainers: [{name: a, image: a, securityContext: {procMount: Default}}]";
    assert_eq!(spec(&format!("os: {{name: windows}}, {mount}")), "D DDDDDDDD");
    assert_eq!(spec("os: {name: windows}, hostUsers: true"), "w ----DDDD");
    assert_eq!(spec("os: {name: windows}, resources: {limits: {cpu: 1}}"), "w -----DDD");
}

#[test]
fn a_containers_own_restart_policy_comes_with_1_35() {
    assert_eq!(container("restartPolicy: Never"), "w DDDDDw--");
    assert_eq!(container("restartPolicy: Sometimes"), "w DDDDDwDD");
    assert_eq!(spec("initContainers: [{name: a, image: a, restartPolicy: Always}]"), "- --------");
}

#[test]
fn restart_rules_are_read_from_1_35() {
    let rule = |action| format!("{{action: {action}, exitCodes: {{operator: In, values: [1]}}}}");
    let rules = |policy, rules: &str| container(&format!("{policy} restartPolicyRules: [{rules}]"));
    assert_eq!(rules("", &rule("Restart")), "w ------DD");
    assert!(rules("restartPolicy: Never,", &vec![rule("Restart"); 20].join(",")).ends_with("--"));
    assert!(rules("restartPolicy: Never,", &vec![rule("Restart"); 21].join(",")).ends_with("DD"));
    assert!(rules("restartPolicy: Never,", &rule("Stop")).ends_with("DD"));
    assert!(rules("restartPolicy: Never,", &rule("RestartAllContainers")).ends_with("w-"));
    let init = format!("initContainers: [{{name: a, image: a, restartPolicyRules: [{}]}}]", rule("Stop"));
    assert_eq!(spec(&init), "w --------");
    let sidecar = format!("{{name: a, image: a, restartPolicy: Always, restartPolicyRules: [{}]}}", rule("Restart"));
    assert_eq!(spec(&format!("initContainers: [{sidecar}]")), "w ------w-");
}

#[test]
fn an_image_volume_is_unknown_then_dropped_whole_then_read() {
    assert_eq!(spec("volumes: [{name: a, image: {reference: a}}]"), "- --------");
    assert_eq!(spec("volumes: [{name: a, image: {}}]"), "w ------DD");
    assert_eq!(spec("volumes: [{name: A, image: {reference: a}}]"), "w DD----DD");
    assert_eq!(spec("volumes: [{name: a, image: {reference: a}, emptyDir: {}}]"), "w ------DD");
}

#[test]
fn a_file_of_variables_comes_with_1_35_and_lies_in_an_empty_dir() {
    let from = |volume, path| {
        let env = format!("[{{name: A, valueFrom: {{fileKeyRef: {{volumeName: {volume}, path: {path}, key: 1 a}}}}}}]");
        let volumes = "[{name: scratch, emptyDir: {}}, {name: bare}, {name: secret, secret: {secretName: a}}]";
        let spec = format!("{{containers: [{{name: app, image: app, env: {env}}}], volumes: {volumes}}}");
        verdicts_with(object("v1", "Pod", &spec), "")
    };
    assert_eq!([from("scratch", "a"), from("bare", "a")], ["- DDDDDw--"; 2]);
    assert_eq!([from("secret", "a"), from("absent", "a"), from("scratch", "../a")], ["w DDDDDwDD"; 3]);
}

#[test]
fn a_host_names_override_is_read_from_1_35() {
    assert_eq!(spec(&format!("hostnameOverride: {}.com", "a".repeat(60))), "- --------");
    for fault in [&format!("{}.com", "a".repeat(61)), "A_B", "a, hostNetwork: true", "a, setHostnameAsFQDN: true"] {
        assert_eq!(spec(&format!("hostnameOverride: {fault}")), "w ------DD", "{fault}");
    }
}

#[test]
fn what_is_still_behind_a_gate_in_1_36_warns() {
    assert_eq!(spec("securityContext: {seLinuxChangePolicy: MountOption}"), "w ----wwww");
    assert_eq!(spec("hostUsers: false, hostNetwork: true"), "w ----DDww");
    assert_eq!(spec("hostUsers: false, hostPID: true"), "w ----DDDD");
    assert_eq!(spec("tolerations: [{key: a, operator: Gt, value: '1'}]"), "w DDDDDDww");
    assert_eq!(spec("tolerations: [{key: a, operator: Gt, value: high}]"), "D DDDDDDDD");
    assert_eq!(
        verdicts_with(widget("{image: a, tolerations: [{key: a, operator: Gt, value: '{{ a }}'}]}"), ""),
        "w DDDDDDww"
    );
}

#[test]
fn an_ambiguous_address_warns_from_1_36() {
    for address in ["192.0.02.1", "::ffff:192.0.2.1"] {
        assert_eq!(spec(&format!("hostAliases: [{{ip: '{address}'}}]")), "w -------w", "{address}");
    }
    let range = |range| service(&format!("type: LoadBalancer, loadBalancerSourceRanges: ['{range}']"));
    assert_eq!(["192.0.2.1/24", "192.0.2.0/024", "2001:db8::1/64"].map(range), ["w -------w"; 3]);
    assert_eq!(["192.0.2.1/32", " 0.0.0.0/0 ", "2001:db8::1/128"].map(range), ["- --------"; 3]);
}

#[test]
fn a_services_traffic_distribution_gains_values() {
    assert_eq!(service("trafficDistribution: PreferClose"), "- --------");
    assert_eq!(service("trafficDistribution: PreferSameZone"), "w --DDw---");
    assert_eq!(service("trafficDistribution: Nearest"), "w --DDDDDD");
}

#[test]
fn a_tokens_path_is_checked_from_1_30() {
    assert_eq!(spec("volumes: [{name: a, projected: {sources: [{serviceAccountToken: {path: /a}}]}}]"), "w -DDDDDDD");
}

#[test]
fn a_choice_that_we_do_not_know_is_denied_only_on_a_release_that_we_do() {
    let probe = pod("livenessProbe: {ping: {}}");
    assert_eq!(verdicts_with(probe.clone(), ""), "- DDDDDDDD");
    assert!(create(probe).settings("kubernetesVersion: '1.37'").verdict().denials.is_empty());
}

#[test]
fn nodes_that_are_newer_than_we_know_may_take_new_values() {
    let on = |version| {
        let nodes =
            format!("[{{kind: Node, metadata: {{name: a}}, status: {{nodeInfo: {{kubeletVersion: {version}}}}}}}]");
        create(pod("imagePullPolicy: Daily")).cluster(&nodes).verdict().denials.len()
    };
    assert_eq!(["v1.36.0", "v1.37.0"].map(on), [1, 0]);
}

#[test]
fn a_host_process_is_blamed_where_it_is_switched_on() {
    let spec = "{containers: [{name: a, image: a}], securityContext: {windowsOptions: {hostProcess: true}}}";
    let findings = create(object("v1", "Pod", spec)).findings();
    assert_eq!(findings, ["deny spec.securityContext.windowsOptions.hostProcess invalid-security-context"]);
}

#[test]
fn an_app_armor_annotation_can_disagree_only_with_a_field_that_the_release_has() {
    let annotated = |value: &str| {
        let pod = "{restartPolicy: Never, containers: [{name: a, image: a, securityContext: {appArmorProfile: {type: Unconfined}}}]}";
        let metadata = format!("{{annotations: {{container.apparmor.security.beta.kubernetes.io/a: {value}}}}}");
        verdicts_with(object("batch/v1", "Job", &format!("template: {{metadata: {metadata}, spec: {pod}}}")), "")
    };
    assert_eq!(annotated("runtime/default"), "w -DDDDDDD");
    assert_eq!(annotated("default"), "D DDDDDDDD");
}
