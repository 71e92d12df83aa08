use crate::support::{SILENT, create, object, pod, update, widget, with};

const MEMORY: &str = "memory: {defaultRequest: 256Mi, defaultLimit: 1Gi}";

const WITHHELD: [&str; 1] = ["warn spec.resources.limits.memory default-withheld"];

fn block(resources: &str) -> serde_json::Value {
    widget(&format!("resources: {resources}"))
}

#[test]
fn an_absent_block_is_made_only_where_it_is_known_to_belong() {
    assert_eq!(
        create(pod("")).settings(MEMORY).additions(),
        ["spec.containers[0].resources.requests.memory=256Mi", "spec.containers[0].resources.limits.memory=1Gi"]
    );
    for spec in ["containers: [{name: app, image: app}]", "resources: {}", "resources: {limits: {nvidia.com/gpu: 1}}"] {
        assert_eq!(create(widget(spec)).settings(MEMORY).additions(), SILENT, "{spec}");
    }
    assert_eq!(create(block("{limits: {cpu: 1}}")).settings(MEMORY).additions().len(), 2);
}

#[test]
fn an_object_with_too_many_blocks_gets_no_defaults() {
    let additions = |count: usize| {
        let workers = vec!["{resources: {limits: {cpu: 1}}}"; count].join(", ");
        create(widget(&format!("workers: [{workers}]"))).settings("memory: {defaultLimit: 1Gi}").additions().len()
    };
    assert_eq!(additions(2048), 2048);
    assert_eq!(additions(2049), 0);
}

#[test]
fn claims_are_never_touched() {
    let claim = "{accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}";
    assert_eq!(create(widget(&format!("storage: {claim}"))).settings(MEMORY).additions(), SILENT);
    assert_eq!(create(object("v1", "PersistentVolumeClaim", claim)).settings(MEMORY).additions(), SILENT);
}

#[test]
fn no_request_is_added_under_a_written_limit() {
    assert_eq!(create(block("{limits: {memory: 2Gi}}")).settings(MEMORY).additions(), SILENT);
}

#[test]
fn a_limit_rises_to_the_request_unless_that_breaks_a_bound() {
    let request = create(block("{requests: {memory: 2048Mi}}"));
    assert_eq!(request.clone().settings(MEMORY).additions(), ["spec.resources.limits.memory=2048Mi"]);
    assert_eq!(request.settings("memory: {defaultLimit: 1Gi, maxLimit: 1Gi}").findings(), WITHHELD);
    let small = create(block("{requests: {memory: 64Mi}}"));
    assert_eq!(small.settings("memory: {defaultLimit: 1Gi, maxLimitRequestRatio: 4}").findings(), WITHHELD);
}

#[test]
fn no_limit_is_added_under_an_operators_floor() {
    let containers = "[{name: cockroach-operator, image: 'cockroachdb/cockroach-operator:v2.10.0'}]";
    let install = create(object("apps/v1", "Deployment", &format!("template: {{spec: {{containers: {containers}}}}}")));
    assert_eq!(
        install.clone().settings("memory: {defaultLimit: 32Mi}").findings(),
        ["warn spec.template.spec.containers[0].resources.limits.memory default-withheld"]
    );
    assert_eq!(install.settings("memory: {defaultLimit: 1Gi}").additions().len(), 1);
}

#[test]
fn what_a_controller_owns_is_not_defaulted() {
    let owned =
        |owner| create(with(pod(""), &["metadata", "ownerReferences"], owner)).settings(MEMORY).additions().len();
    assert_eq!((owned("[{kind: Job, controller: true}]"), owned("[{kind: Job}]")), (0, 2));
}

#[test]
fn defaults_do_not_depend_on_rules_and_are_told() {
    let request = create(block("{requests: {cpu: 1}}")).settings("{cpu: {defaultLimit: 2}, rules: {'*': 'off'}}");
    assert_eq!(request.findings(), ["warn spec.resources.limits.cpu default-added"]);
    assert!(request.text().contains("added 2"));
}

#[test]
fn a_request_over_the_default_limit_says_where_the_limit_came_from() {
    let text = create(block("{requests: {memory: 2Gi}, limits: {memory: 1Gi}}")).settings(MEMORY).text();
    assert!(text.contains("the policy's default"), "{text}");
}

#[test]
fn an_update_defaults_only_a_new_site() {
    let pool = |name| format!("{{name: {name}, resources: {{requests: {{memory: 64Mi}}}}}}");
    let stored = widget(&format!("pools: [{}]", pool("a")));
    let grown = widget(&format!("pools: [{}, {}]", pool("b"), pool("a")));
    assert_eq!(update(stored, grown).settings(MEMORY).additions(), ["spec.pools[0].resources.limits.memory=1Gi"]);
}

#[test]
fn a_dropped_key_gets_its_stored_value_back_raised_if_need_be() {
    let stored = block("{requests: {memory: 64Mi}, limits: {memory: 512Mi}}");
    let restored = |request| {
        update(stored.clone(), block(&format!("{{requests: {{memory: {request}}}}}"))).settings(MEMORY).additions()
    };
    assert_eq!(restored("64Mi"), ["spec.resources.limits.memory=512Mi"]);
    assert_eq!(restored("2Gi"), ["spec.resources.limits.memory=2Gi"]);
}

#[test]
fn a_null_or_a_fault_is_never_replaced() {
    for resources in ["{requests: {cpu: 1, memory: null}, limits: null}", "{requests: {cpu: 1, memory: 1GB}}"] {
        assert_eq!(create(block(resources)).settings(MEMORY).additions(), SILENT, "{resources}");
    }
}
