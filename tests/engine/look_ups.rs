//! Pods against the cluster. Each rule's plain case is in examples/rules.

use crate::support::{SILENT, create, object, pod, with};

const NODES: &str = "
- kind: Node
  metadata: {name: small, labels: {zone: a, kubernetes.io/hostname: small}}
  status: {allocatable: {cpu: 2, memory: 4Gi}}
- kind: Node
  metadata: {name: large, labels: {zone: a, pool: db, kubernetes.io/hostname: large}}
  spec: {taints: [{key: db, effect: NoSchedule}, {key: node.kubernetes.io/unschedulable, effect: NoSchedule}]}
  status: {allocatable: {cpu: 16, memory: 64Gi}}
";

#[test]
fn one_node_must_meet_every_demand_together() {
    let large = || pod("resources: {requests: {cpu: 8}}");
    let findings = |pod| create(pod).cluster(NODES).findings();
    assert_eq!(findings(large()), ["warn spec.containers[0].resources.requests.cpu no-node-fits"]);
    assert_eq!(findings(with(large(), &["spec", "tolerations"], "[{key: db, operator: Exists}]")), SILENT);
    assert_eq!(findings(with(pod(""), &["spec", "nodeSelector"], "pool: db")), ["warn spec.tolerations no-node-fits"]);
}

#[test]
fn a_required_anti_affinity_counts_its_own_domains() {
    let findings = |key| {
        let term = format!("{{topologyKey: {key}, labelSelector: {{matchLabels: {{app: demo}}}}}}");
        let spec = format!(
            "{{replicas: 2, template: {{metadata: {{labels: {{app: demo}}}}, spec: {{
              containers: [{{name: app, image: app}}], tolerations: [{{operator: Exists}}],
              affinity: {{podAntiAffinity: {{requiredDuringSchedulingIgnoredDuringExecution: [{term}]}}}}}}}}}}"
        );
        create(object("apps/v1", "Deployment", &spec)).cluster(NODES).findings()
    };
    assert_eq!(findings("kubernetes.io/hostname"), SILENT);
    assert_eq!(findings("zone"), ["warn spec.replicas too-few-nodes"]);
}

#[test]
fn a_quota_needs_amounts_unless_a_limit_range_supplies_them() {
    let quota = "- {kind: ResourceQuota, metadata: {name: q, namespace: shop}, spec: {hard: {limits.cpu: 4}}}\n";
    let range =
        "- {kind: LimitRange, metadata: {namespace: shop}, spec: {limits: [{type: Container, default: {cpu: 1}}]}}";
    assert_eq!(create(pod("")).cluster(quota).findings(), ["warn spec.containers[0].resources quota-refuses"]);
    assert_eq!(create(pod("")).cluster(&format!("{quota}{range}")).findings(), SILENT);
    assert_eq!(create(pod("")).cluster(&quota.replace("shop", "other")).findings(), SILENT);
}

#[test]
fn a_claim_with_no_class_needs_a_default_and_an_empty_class_needs_none() {
    let findings = |class: &str, annotations| {
        let spec = format!("{{accessModes: [ReadWriteOnce], resources: {{requests: {{storage: 1Gi}}}}, {class}}}");
        let classes = format!("[{{kind: StorageClass, metadata: {{name: standard, annotations: {annotations}}}}}]");
        create(object("v1", "PersistentVolumeClaim", &spec)).cluster(&classes).findings()
    };
    assert_eq!(findings("", "{}"), ["warn spec.storageClassName storage-class-missing"]);
    assert_eq!(findings("", "{storageclass.kubernetes.io/is-default-class: 'true'}"), SILENT);
    assert_eq!(findings("storageClassName: ''", "{}"), SILENT);
}

#[test]
fn gets_beyond_the_cap_are_reported() {
    let findings = |count: usize| {
        let spec = |index| format!("{{priorityClassName: class-{index}, containers: [{{name: app, image: app}}]}}");
        let group = |index| format!("{{groupName: g{index}, template: {{spec: {}}}}}", spec(index));
        let groups: Vec<String> = (0..count).map(group).collect();
        let ray = object("ray.io/v1", "RayCluster", &format!("workerGroupSpecs: [{}]", groups.join(", ")));
        let findings = create(ray).cluster("- {kind: PriorityClass, metadata: {name: other}}").findings();
        ["missing-reference", "not-checked"].map(|rule| findings.iter().filter(|it| it.ends_with(rule)).count())
    };
    assert_eq!(findings(8), [8, 0]);
    assert_eq!(findings(9), [8, 1]);
}
