//! Quotas, LimitRanges and Pod Security, as Kubernetes' admission plugins apply them.

use serde_json::Value;

use crate::support::{Request, SILENT, create, object, pod, with};

const NO_LIMIT_RANGE: &str = "- {kind: LimitRange, metadata: {namespace: other}}\n";
const APP: &str = "spec.containers[0]";

fn quota(spec: &str) -> String {
    format!("- {{kind: ResourceQuota, metadata: {{name: team, namespace: shop}}, spec: {{{spec}}}}}\n")
}

fn range(entry: &str) -> String {
    format!("- {{kind: LimitRange, metadata: {{name: team, namespace: shop}}, spec: {{limits: [{{{entry}}}]}}}}\n")
}

fn cpu(request: u8, limit: u8) -> String {
    format!("resources: {{requests: {{cpu: {request}}}, limits: {{cpu: {limit}}}}}")
}

fn with_init(pod: Value, keys: &str) -> Value {
    with(pod, &["spec", "initContainers"], &format!("[{{name: init, image: init, {keys}}}]"))
}

/// The paths that are warned of.
fn warned(request: Request) -> Vec<String> {
    let verdict = request.verdict();
    assert!(verdict.denials.is_empty(), "{}", request.text());
    let refusals = verdict.warnings.iter().filter(|it| it.rule.to_string().ends_with("-refuses"));
    refusals.map(|finding| finding.path.to_string()).collect()
}

fn on(release: &str, pod: Value) -> Request {
    create(pod).settings(&format!("kubernetesVersion: '{release}'"))
}

#[test]
fn a_quota_counts_a_sidecar_beside_the_rest_and_an_init_container_alone() {
    let with_one = |keys: &str| warned(create(with_init(pod(&cpu(3, 3)), keys)).cluster(&quota("hard: {cpu: 4}")));
    assert_eq!(with_one(&cpu(2, 2)), SILENT);
    assert_eq!(with_one(&cpu(5, 5)), ["spec.initContainers[0].resources.requests.cpu"]);
    assert_eq!(with_one(&format!("restartPolicy: Always, {}", cpu(2, 2))), [format!("{APP}.resources.requests.cpu")]);
    assert_eq!(with_one(""), ["spec.initContainers[0].resources"]);
}

#[test]
fn a_quota_counts_other_resources_only_as_requests() {
    let under = |key| {
        let quota = quota(&format!("hard: {{{key}: 1}}"));
        warned(create(pod("resources: {limits: {nvidia.com/gpu: 2}}")).cluster(&quota)).len()
    };
    assert_eq!(["requests.nvidia.com/gpu", "limits.nvidia.com/gpu", "nvidia.com/gpu"].map(under), [1, 0, 0]);
}

#[test]
fn a_pods_own_resources_stand_for_its_containers_where_the_release_keeps_them() {
    let sized =
        |container: &str, limit| with(pod(container), &["spec", "resources"], &format!("limits: {{cpu: {limit}}}"));
    let warned = |request: Request| warned(request.cluster(&quota("hard: {limits.cpu: 4}")));
    assert_eq!(warned(on("1.34", sized("", 4))), SILENT);
    assert_eq!(warned(create(sized("", 4))), SILENT);
    assert_eq!(warned(on("1.31", sized("", 4))), [format!("{APP}.resources")]);
    assert_eq!(warned(on("1.34", sized(&cpu(1, 1), 5))), ["spec.resources.limits.cpu"]);
    assert_eq!(warned(create(sized(&cpu(1, 1), 5))), SILENT);
}

#[test]
fn a_quota_counts_a_limit_ranges_defaults_and_says_when_they_are_unread() {
    let beside = |ranges: &str| create(pod("")).cluster(&(quota("hard: {limits.cpu: 4}") + ranges)).text();
    assert!(beside("").contains("unless a LimitRange that was not read fills it in"));
    assert!(beside(NO_LIMIT_RANGE).contains("with no resources;"));
    assert!(beside(&range("type: Container, max: {cpu: 5}")).contains("needs 5 of limits.cpu"));
    assert_eq!(
        beside(&(range("type: Container, default: {cpu: 5}") + &range("type: Container, default: {cpu: 1}"))),
        ""
    );
}

#[test]
fn a_scoped_quota_counts_only_pods_that_are_surely_in_it() {
    let under =
        |scope| warned(create(pod(&cpu(2, 2))).cluster(&quota(&format!("hard: {{cpu: 1}}, scopes: [{scope}]")))).len();
    assert_eq!(["NotTerminating", "NotBestEffort", "Terminating", "PriorityClass"].map(under), [1, 1, 0, 0]);
}

#[test]
fn a_limit_range_bounds_a_whole_pod() {
    let under = |bounds: &str, pod| create(pod).cluster(&range(&format!("type: Pod, {bounds}"))).text();
    let with_sidecar = || with_init(pod(&cpu(1, 3)), &format!("restartPolicy: Always, {}", cpu(1, 2)));
    assert_eq!(under("min: {cpu: 2}, max: {cpu: 5}, maxLimitRequestRatio: {cpu: 2.5}", with_sidecar()), "");
    assert!(under("min: {cpu: 3}", with_sidecar()).contains("comes to 2, below the minimum of 3"));
    assert!(under("max: {cpu: 4}", with_sidecar()).contains("comes to 5, above the maximum of 4"));
    assert!(under("maxLimitRequestRatio: {cpu: 2}", with_sidecar()).contains("a pod's limit is more than 2 times"));
    assert!(under("max: {cpu: 4}", pod("")).contains("a pod with no limits.cpu"));
    assert!(under("min: {cpu: 1}", pod("")).contains("a pod with no requests.cpu"));
}

#[test]
fn a_pods_minimum_is_not_held_against_an_operator_that_may_add_containers() {
    let spec = format!("{{instances: 1, storage: {{size: 1Gi}}, {}}}", cpu(1, 1));
    let database = create(object("postgresql.cnpg.io/v1", "Cluster", &spec));
    assert_eq!(warned(database.cluster(&range("type: Pod, min: {cpu: 2}"))), SILENT);
}

#[test]
fn a_limit_range_bounds_any_resource_and_what_a_container_leaves_out() {
    let under = |ranges: &[&str], container| {
        let ranges: String = ranges.iter().map(|bounds| range(&format!("type: Container, {bounds}"))).collect();
        warned(create(pod(container)).cluster(&ranges))
    };
    let (block, gpus) = ([format!("{APP}.resources")], "resources: {limits: {nvidia.com/gpu: 2}}");
    assert_eq!(under(&["max: {nvidia.com/gpu: 1}"], gpus), [format!("{APP}.resources.limits[nvidia.com/gpu]")]);
    assert_eq!(under(&["maxLimitRequestRatio: {cpu: 2}"], ""), block);
    assert_eq!(under(&["maxLimitRequestRatio: {cpu: 2}", "default: {cpu: 1}"], ""), SILENT);
    assert_eq!(under(&["maxLimitRequestRatio: {cpu: 2}, default: {cpu: 3}, defaultRequest: {cpu: 1}"], ""), block);
    assert_eq!(under(&["default: {cpu: 1}", "default: {cpu: 4}"], "resources: {requests: {cpu: 2}}"), SILENT);
}

fn enforcing(level: &str, version: &str) -> String {
    let label = "pod-security.kubernetes.io/enforce";
    format!("- {{kind: Namespace, metadata: {{name: shop, labels: {{{label}: {level}, {label}-version: {version}}}}}}}")
}

fn secured(context: &str) -> Value {
    with(pod(""), &["spec", "securityContext"], context)
}

#[test]
fn pod_security_follows_the_older_of_the_release_and_the_enforced_version() {
    let probed = || pod("livenessProbe: {tcpSocket: {host: db.example.com, port: 80}}");
    let sysctl = |name| secured(&format!("sysctls: [{{name: {name}, value: '1'}}]"));
    let annotated = "container.apparmor.security.beta.kubernetes.io/app: unconfined";
    for (pod, release, version, count) in [
        (probed(), "1.34", "latest", 1),
        (probed(), "1.34", "v1.33", 0),
        (probed(), "1.33", "v1.34", 0),
        (sysctl("net.core.somaxconn"), "1.36", "latest", 1),
        (sysctl("net.ipv4.tcp_syncookies"), "1.29", "v1.0", 0),
        (sysctl("net.ipv4.tcp_rmem"), "1.32", "latest", 0),
        (sysctl("net.ipv4.tcp_rmem"), "1.31", "latest", 1),
        (sysctl("net.ipv4.tcp_rmem"), "1.34", "v1.31", 1),
        (secured("seLinuxOptions: {type: container_engine_t, level: s0}"), "1.31", "latest", 0),
        (secured("seLinuxOptions: {type: container_engine_t, user: root}"), "1.30", "latest", 2),
        (secured("appArmorProfile: {type: Unconfined}"), "1.29", "latest", 0),
        (secured("appArmorProfile: {type: Unconfined}"), "1.30", "v1.0", 1),
        (with(pod(""), &["metadata", "annotations"], annotated), "1.29", "latest", 1),
    ] {
        let request = on(release, pod.clone()).cluster(&enforcing("baseline", version));
        assert_eq!(warned(request).len(), count, "{release} {version} {pod}");
    }
    assert!(create(probed()).cluster(&enforcing("baseline", "latest")).text().contains("(from Kubernetes 1.34)"));
}

#[test]
fn a_user_namespace_allows_root_from_1_35() {
    let count = |level, release, version, setting: &str| {
        let hardened =
            "allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}, seccompProfile: {type: RuntimeDefault}";
        let pod = with(pod(&format!("securityContext: {{{hardened}, {setting}}}")), &["spec", "hostUsers"], "false");
        warned(on(release, pod).cluster(&enforcing(level, version))).len()
    };
    assert_eq!(count("restricted", "1.34", "latest", "runAsUser: 0"), 2);
    assert_eq!(count("restricted", "1.35", "v1.34", "runAsUser: 0"), 2);
    assert_eq!(count("restricted", "1.35", "latest", "runAsUser: 0"), 0);
    assert_eq!(count("baseline", "1.34", "latest", "procMount: Unmasked"), 1);
    assert_eq!(count("baseline", "1.35", "latest", "procMount: Unmasked"), 0);
    assert_eq!(count("restricted", "1.35", "latest", "procMount: Unmasked"), 1);
}

#[test]
fn the_restricted_level_asks_less_of_windows_and_under_an_old_version() {
    let windows = with(pod(""), &["spec", "os"], "name: windows");
    for (pod, version) in [(windows, "latest"), (pod(""), "v1.7")] {
        let text = create(pod).cluster(&enforcing("restricted", version)).text();
        assert!(text.ends_with("; set runAsNonRoot: true [pod-security-refuses]\n"), "{text}");
    }
}
