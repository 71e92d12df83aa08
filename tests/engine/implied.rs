//! Parts that run although the object leaves them out.

use cr_preflight_policy::NoCluster;
use cr_preflight_policy::tooling::validate;
use serde_json::{Value, json};

use crate::support::{SILENT, create, object, update, with, yaml};

const DEFAULT: &str = "memory: {defaultLimit: 1Gi}";
const LIMIT: &str = "spec.template.spec.containers[0].resources.limits.memory";

fn pooler(more: &str) -> Value {
    object("postgresql.cnpg.io/v1", "Pooler", &format!("{{cluster: {{name: orders}}, pgbouncer: {{}}, {more}}}"))
}

fn mutated(object: &Value, settings: &str) -> Value {
    let payload = json!({"request": {"operation": "CREATE", "object": object}, "settings": yaml(settings)});
    serde_json::from_slice::<Value>(&validate(payload.to_string().as_bytes(), &NoCluster)).unwrap()["mutated_object"]
        .take()
}

#[test]
fn a_default_brings_its_container_and_a_second_pass_adds_nothing() {
    let template = "template: {spec: {containers: [{name: pgbouncer, resources: {limits: {memory: 1Gi}}}]}}";
    assert_eq!(mutated(&pooler(""), DEFAULT), pooler(template));
    assert_eq!(create(pooler(template)).settings(DEFAULT).additions(), SILENT);
    let name = "spec.template.spec.containers[0].name=pgbouncer".to_owned();
    assert_eq!(create(pooler("")).settings(DEFAULT).additions(), [name, format!("{LIMIT}=1Gi")]);
}

#[test]
fn a_part_that_gets_no_default_leaves_no_trace() {
    let argo = object("argoproj.io/v1beta1", "ArgoCD", "server: {autoscale: {enabled: true}}");
    let settings = "{memory: {defaultLimit: 1Gi}, profiles: [{name: a, extends: argocd-operator, kinds: \
        [{group: argoproj.io, kind: ArgoCD, versions: [v1beta1], sites: [{path: spec.(repo|redis).resources, type: resources}]}]}]}";
    assert_eq!(mutated(&argo, settings), with(argo, &["spec", "controller"], "resources: {limits: {memory: 1Gi}}"));
}

#[test]
fn the_users_own_list_is_not_lengthened() {
    let request = create(pooler("template: {spec: {containers: []}}")).settings(DEFAULT);
    assert_eq!((request.additions(), request.findings()), (vec![], vec![format!("warn {LIMIT} default-withheld")]));
}

#[test]
fn required_reaches_it_but_an_update_neither_defaults_nor_traps_what_runs() {
    let required = "memory: {required: true}";
    assert!(create(pooler("")).settings(required).findings().contains(&format!("deny {LIMIT} resource-required")));
    let scaled = || update(pooler("instances: 1"), pooler("instances: 2"));
    assert_eq!(scaled().settings(DEFAULT).additions(), SILENT);
    assert!(scaled().settings(required).verdict().denials.is_empty());
    let replaced = update(mutated(&pooler(""), DEFAULT), pooler("instances: 2"));
    assert!(replaced.settings("memory: {defaultLimit: 2Gi}").additions().contains(&format!("{LIMIT}=1Gi")));
}

#[test]
fn required_points_at_the_block_that_sizes_the_main_container() {
    let limits = |api_version, kind, spec: &str| {
        let findings = create(object(api_version, kind, spec)).settings("memory: {required: true}").findings();
        let paths = findings.iter().filter_map(|it| it.strip_suffix(".limits.memory resource-required"));
        paths.map(|path| path.replace("deny spec.", "")).collect::<Vec<_>>()
    };
    let (requested, sized) = ("{requests: {memory: 1Gi}}", "{requests: {memory: 1Gi}, limits: {memory: 1Gi}}");
    let search = |set: &str| {
        let spec = format!("{{version: 8.15.0, nodeSets: [{{name: a, count: 1, {set}}}]}}");
        limits("elasticsearch.k8s.elastic.co/v1", "Elasticsearch", &spec)
    };
    assert_eq!(search(""), ["nodeSets[0].podTemplate.spec.containers[0].resources"]);
    assert_eq!(search(&format!("resources: {requested}")), ["nodeSets[0].resources"]);
    assert_eq!(search(&format!("resources: {sized}")), SILENT);
    let pod = format!("initContainers: [{{name: sysctl}}], containers: [{{name: elasticsearch, resources: {sized}}}]");
    assert_eq!(search(&format!("podTemplate: {{spec: {{{pod}}}}}")), SILENT);
    let kibana = limits("kibana.k8s.elastic.co/v1", "Kibana", "version: 8.15.0");
    assert_eq!(kibana, ["podTemplate.spec.containers[0].resources"]);
    let agent = limits("agent.k8s.elastic.co/v1alpha1", "Agent", "{version: 8.15.0, daemonSet: {}}");
    assert_eq!(agent, ["daemonSet.podTemplate.spec.containers[0].resources"]);
    assert_eq!(limits("mongodbcommunity.mongodb.com/v1", "MongoDBCommunity", "members: 3").len(), 2);

    let pod = |name| format!("{{spec: {{containers: [{{name: {name}, resources: {requested}}}]}}}}");
    let spec = format!("podTemplateSpec: {}", pod("cassandra"));
    let cassandra = limits("cassandra.datastax.com/v1beta1", "CassandraDatacenter", &spec);
    assert_eq!(cassandra, ["podTemplateSpec.spec.containers[0].resources"]);
    let rabbit = |own| {
        let spec =
            format!("{{resources: {own}, override: {{statefulSet: {{spec: {{template: {}}}}}}}}}", pod("rabbitmq"));
        limits("rabbitmq.com/v1beta1", "RabbitmqCluster", &spec)
    };
    assert_eq!(rabbit("{}"), ["override.statefulSet.spec.template.spec.containers[0].resources"]);
    assert_eq!(rabbit(sized), SILENT);
}

#[test]
fn an_empty_map_that_is_written_back_brings_no_part_with_it() {
    let agent = |spec| object("agent.k8s.elastic.co/v1alpha1", "Agent", spec);
    let (stored, written_back) =
        (agent("{version: 9.0.0, daemonSet: {}}"), agent("{version: 9.0.0, daemonSet: {}, deployment: {}}"));
    let findings = update(stored, written_back).settings("memory: {required: true, defaultLimit: 1Gi}").findings();
    assert!(!findings.is_empty() && findings.iter().all(|line| line.starts_with("warn")), "{findings:?}");
}
