//! References and selectors, through a profile in the settings that holds the examples of docs/references.md.

use serde_json::{Value, json};

use crate::support::{Request, SILENT, create, update, widget, with, yaml};

const MISSING: &str = "missing-reference";
const MISMATCH: &str = "reference-mismatch";
const NOTHING: &str = "selector-matches-nothing";

fn profiled(object: Value, references: Value) -> Request {
    let kinds = ["Gateway", "ReferenceGrant", "Prometheus", "DestinationRule", "Cluster", "KafkaNodePool", "Issuer"];
    let mut others: Vec<Value> =
        kinds.map(|kind| json!({"group": "example.com", "kind": kind, "plural": "others", "versions": ["v1"]})).into();
    others.push(yaml("{group: example.com, kind: ClusterIssuer, plural: all, versions: [v1], clusterScoped: true}"));
    let widget = json!({"group": "example.com", "kind": "Widget", "versions": ["v1"], "references": references});
    let maker = yaml(
        "{group: example.com, kind: Database, versions: [v1], makes: [
          {kind: Service, names: [<metadata.name>-rw], ports: [sql, 5432], labelsClosed: true},
          {kind: Secret, names: [<metadata.name>-app], keys: [password]},
          {kind: Service, names: ['<@spec.pools.*>-pool'], labels: {app: db, pool: '*'}, labelsFrom: spec.labels,
           labelsClosed: true},
          {kind: ConfigMap, names: ['<metadata.name>-part-*']}]}",
    );
    let settings = json!({"profiles": [{"name": "widgets", "otherKinds": others, "kinds": [widget, maker]}]});
    Request { settings, ..create(object) }
}

/// A Widget with these examples from the manual.
fn documented(ids: &[&str], spec: &str) -> Request {
    let manual = include_str!("../../docs/references.md");
    let mut facts = yaml(manual.rsplit("```yaml").next().unwrap().split("```").next().unwrap());
    facts.as_array_mut().unwrap().retain(|fact| ids.iter().any(|id| fact["id"] == *id));
    assert_eq!(facts.as_array().unwrap().len(), ids.len());
    profiled(widget(spec), facts)
}

/// `place` is `namespace/name`, or a name.
fn other(kind: &str, place: &str, rest: &str) -> Value {
    let mut object = yaml(&format!("{{{rest}}}"));
    let is_core = ["Service", "Secret", "ConfigMap", "Namespace", "PersistentVolumeClaim"].contains(&kind);
    let is_an_app = ["Deployment", "StatefulSet"].contains(&kind);
    object["apiVersion"] = if is_core {
        "v1"
    } else if is_an_app {
        "apps/v1"
    } else {
        "example.com/v1"
    }
    .into();
    object["kind"] = kind.into();
    let (namespace, name) = place.split_once('/').map_or((None, place), |(namespace, name)| (Some(namespace), name));
    (object["metadata"]["name"], object["metadata"]["namespace"]) = (name.into(), namespace.into());
    object
}

impl Request {
    fn beside(&self, files: &[Value]) -> Self {
        Request { files: files.into(), ..self.clone() }
    }

    fn against(&self, dump: &[Value]) -> Self {
        Request { cluster: dump.into(), ..self.clone() }
    }

    #[track_caller]
    fn warns(&self, path: &str, rule: &str, words: &str) {
        assert_eq!(self.findings(), [format!("warn {path} {rule}")]);
        assert!(self.text().contains(words), "{}", self.text());
    }

    #[track_caller]
    fn is_silent(&self) {
        assert_eq!(self.text(), "");
    }
}

fn service(place: &str) -> Value {
    other("Service", place, "spec: {ports: [{name: http, port: 80}]}")
}

fn route(backend: &str) -> Request {
    documented(&["backend"], &format!("rules: [{{backendRefs: [{{{backend}}}]}}]"))
}

const BACKEND: &str = "spec.rules[0].backendRefs[0].name";

#[test]
fn absence_is_proven_by_a_dump_and_not_by_files() {
    let request = route("name: orders");
    request.against(&[service("shop/cart")]).warns(BACKEND, MISSING, "no Service \"orders\" in namespace shop");
    request.against(&[service("shop/orders")]).is_silent();
    request.beside(&[service("shop/cart")]).is_silent();
    request.against(&[service("blog/cart")]).is_silent();
    request.against(&[service("blog/cart"), service("wiki/cart")]).warns(BACKEND, MISSING, "create it");
    let finding = &request.against(&[service("shop/cart")]).verdict().warnings[0];
    assert_eq!(finding.fact.as_ref().unwrap().to_string(), "widgets/backend");
}

#[test]
fn among_files_only_a_credible_near_miss_is_named() {
    let request = route("name: orders");
    request.beside(&[service("shop/ordres")]).warns(BACKEND, MISSING, "but there is \"ordres\"");
    request.beside(&[service("db/orders")]).warns(BACKEND, MISSING, "there is one in namespace db");
    for files in [
        vec![service("orders")],
        vec![service("shop/orders2")],
        vec![service("shop/orders-5g7h8k9m2b")],
        vec![service("db/orders"), service("blog/orders")],
        vec![service("db/orders"), other("Thing", "db/user", "spec: {service: orders}")],
        vec![service("shop/ordres"), service("shop/${APP}")],
        vec![service("${NAMESPACE}/orders")],
    ] {
        request.beside(&files).is_silent();
    }
    route("name: '${APP}'").against(&[service("shop/cart")]).is_silent();
    route("name: orders, kind: Bucket").against(&[service("shop/cart")]).is_silent();
    route("name: orders, namespace: db").beside(&[service("db/orders")]).is_silent();
}

#[test]
fn one_copy_that_has_the_port_is_enough() {
    let (request, path) = (route("name: chat, port: 8080"), "spec.rules[0].backendRefs[0].port");
    request.beside(&[service("shop/chat")]).warns(path, MISMATCH, "has no port 8080; use 80");
    request.beside(&[service("shop/chat"), other("Service", "chat", "spec: {ports: [{port: 8080}]}")]).is_silent();
    request.beside(&[service("shop/${APP}")]).is_silent();
    let abroad = route("name: chat, namespace: db, port: 8080").beside(&[service("db/chat")]);
    abroad.warns(path, MISMATCH, "has no port 8080; add it there");
}

#[test]
fn what_another_object_makes_counts_as_there() {
    let dump = [service("shop/cart"), other("Database", "shop/pg", "")];
    route("name: pg-rw, port: 5432").against(&dump).is_silent();
    route("name: pg-ro").against(&dump).warns(BACKEND, MISSING, "pg-ro");
    route("name: pg-rw, port: 3306").against(&dump).warns("spec.rules[0].backendRefs[0].port", MISMATCH, "5432");

    let claim = |name| create(widget(&format!("volumes: [{{name: a, persistentVolumeClaim: {{claimName: {name}}}}}]")));
    let set = other("StatefulSet", "shop/web", "spec: {volumeClaimTemplates: [{metadata: {name: data}}]}");
    let dump = [set, other("PersistentVolumeClaim", "shop/logs", "")];
    claim("data-web-0").against(&dump).is_silent();
    claim("data-db-0").against(&dump).warns("spec.volumes[0].persistentVolumeClaim.claimName", MISSING, "data-db-0");
}

#[test]
fn a_made_object_that_only_may_match_a_selector_need_not_have_its_port() {
    let monitor = documented(&["services"], "selector: {matchLabels: {app: cart}}\nendpoints: [{port: metrics}]");
    let database = other("Database", "shop/pg", "");
    monitor.beside(std::slice::from_ref(&database)).is_silent();

    let cart =
        other("Service", "shop/cart", "metadata: {labels: {app: cart}}, spec: {ports: [{name: http, port: 80}]}");
    monitor.beside(&[database, cart]).warns("spec.endpoints[0].port", MISMATCH, "metrics");
}

#[test]
fn a_secrets_keys_are_read_in_any_kind_and_never_its_values() {
    let user = |rest| create(widget(&format!("password: {{secretKeyRef: {{name: login, key: pasword, {rest}}}}}")));
    let secret = |rest| [other("Secret", "shop/login", rest)];
    let (path, plain) = ("spec.password.secretKeyRef.key", secret("stringData: {password: hunter2}"));
    user("").beside(&plain).warns(path, MISMATCH, "write \"password\"");
    user("").beside(&secret("data: {password: 'ENC[AES256_GCM,data:x]'}, sops: {}")).warns(path, MISMATCH, "no key");
    user("optional: true").beside(&plain).is_silent();
    user("").beside(&secret("type: Opaque")).is_silent();
    let generated = "metadata: {annotations: {secret-generator.v1.mittwald.de/autogenerate: x}}, data: {user: eA==}";
    user("").beside(&secret(generated)).is_silent();

    let prying = yaml("[{path: spec.a, to: Secret, has: [{path: spec.b, among: $target.data.*, called: value}]}]");
    let text = profiled(widget("{a: login, b: hunter3}"), prying).beside(&secret("data: {password: hunter2}")).text();
    assert!(text.contains(MISMATCH) && !text.contains("hunter2"), "{text}");
}

#[test]
fn a_profile_takes_over_a_place_that_shape_would_follow() {
    let (object, dump) = (widget("secretRef: {name: login}"), [other("Secret", "shop/other", "")]);
    create(object.clone()).against(&dump).warns("spec.secretRef.name", MISSING, "no Secret");
    profiled(object, yaml("[{path: spec.secretRef.name, to: Secret, optional: true}]")).against(&dump).is_silent();
    create(widget("values: {secretRef: {name: login}}")).against(&dump).is_silent();
    create(widget("{enabled: false, secretRef: {name: login}}")).against(&dump).is_silent();
}

#[test]
fn a_kind_and_a_name_are_followed_in_any_kind() {
    let request = create(widget("scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: worker}"));
    request.beside(&[other("Deployment", "shop/wroker", "")]).warns("spec.scaleTargetRef.name", MISSING, "wroker");
    request.against(&[other("Deployment", "shop/worker", "")]).is_silent();
}

#[test]
fn the_name_under_another_kind_is_a_near_miss() {
    let fact = yaml("[{at: spec.issuer, path: .name, to: [Issuer, ClusterIssuer], kindFrom: .kind}]");
    let files = [other("ClusterIssuer", "certs/acme", "")];
    profiled(widget("issuer: {name: acme}"), fact.clone()).beside(&files).warns(
        "spec.issuer.name",
        MISSING,
        "of a ClusterIssuer",
    );
    profiled(widget("issuer: {name: acme, kind: ClusterIssuer}"), fact).against(&files).is_silent();
}

#[test]
fn conditions_read_both_objects() {
    let gateway = [other(
        "Gateway",
        "edge/public",
        "spec: {listeners: [{name: own}, {name: open, allowedRoutes: {namespaces: {from: All}}}]}",
    )];
    let parent = |ids, rest| {
        documented(ids, &format!("parentRefs: [{{name: public, namespace: edge, {rest}}}]")).beside(&gateway)
    };
    parent(&["parent", "parent-allows-namespace"], "").is_silent();
    parent(&["parent", "parent-allows-namespace"], "sectionName: open").is_silent();
    parent(&["parent-allows-namespace"], "sectionName: own").warns(
        "spec.parentRefs[0].name",
        MISMATCH,
        "own namespace only",
    );
    parent(&["parent"], "sectionName: web").warns("spec.parentRefs[0].sectionName", MISMATCH, "no listener \"web\"");

    let grant =
        |from| [other("ReferenceGrant", "db/in", &format!("spec: {{from: [{{kind: HTTPRoute, namespace: {from}}}]}}"))];
    let request = documented(&["backend-grant"], "rules: [{backendRefs: [{name: pg, namespace: db}]}]");
    request.against(&grant("shop")).is_silent();
    request.against(&grant("blog")).warns("spec.rules[0].backendRefs[0]", MISSING, "must be granted");

    let backup = documented(&["backup-method"], "cluster: {name: pg}");
    backup.beside(&[other("Cluster", "shop/pg", "spec: {}")]).warns("spec.method", MISMATCH, "this method needs");
    backup.beside(&[other("Cluster", "shop/pg", "spec: {backup: {barmanObjectStore: {}}}")]).is_silent();
}

#[test]
fn a_target_may_be_named_by_one_of_its_fields() {
    let rule =
        |host| other("DestinationRule", "mesh/any", &format!("spec: {{host: '{host}', subsets: [{{name: v1}}]}}"));
    let request = |subset| {
        documented(&["subset"], &format!("http: [{{route: [{{destination: {{host: reviews, subset: {subset}}}}}]}}]"))
    };
    let at = "spec.http[0].route[0].destination";
    request("v1").against(&[rule("reviews.shop.svc.cluster.local")]).is_silent();
    request("v1").against(&[rule("*.shop.svc.cluster.local")]).is_silent();
    request("v2").beside(&[rule("reviews.shop")]).warns(&format!("{at}.subset"), MISMATCH, "no subset");
    request("v1").against(&[rule("reviews")]).warns(&format!("{at}.host"), MISSING, "DestinationRule");

    let pool = |name: &str, role| {
        let rest = format!("metadata: {{labels: {{strimzi.io/cluster: bus}}}}, spec: {{replicas: 2, roles: [{role}]}}");
        other("KafkaNodePool", name, &rest)
    };
    let mut topic = documented(&["brokers"], "replicas: 3");
    topic.object = with(topic.object, &["metadata", "labels"], "strimzi.io/cluster: bus");
    topic.beside(&[pool("shop/a", "broker"), pool("shop/b", "controller")]).warns(
        "spec.replicas",
        MISMATCH,
        "add up to 2",
    );
    topic.beside(&[pool("shop/a", "broker"), pool("shop/b", "broker")]).is_silent();
}

#[test]
fn only_hosts_in_the_cluster_are_followed() {
    let request = |host: &str| {
        let fact = yaml("[{path: spec.url, to: Service, form: host}]");
        profiled(widget(&format!("url: '{host}'")), fact).against(&[service("shop/chat"), service("mail/smtp")])
    };
    for host in
        ["chat", "http://chat.shop:80/a", "smtp.mail.svc", "example.com", "10.0.0.1:80", "nas.local", "a:b@gone"]
    {
        request(host).is_silent();
    }
    request("chat:80,gone.mail.svc.cluster.local").warns("spec.url", MISSING, "\"gone\" in namespace mail");
    request("chat:81").warns("spec.url", MISMATCH, "no port 81");
}

#[test]
fn a_selector_must_match_an_object_that_has_the_port() {
    let monitor = |rest| documented(&["services"], &format!("{{selector: {{matchLabels: {{app: orders}}}}, {rest}}}"));
    let labelled = |place| with(service(place), &["metadata", "labels"], "app: orders");
    monitor("endpoints: [{port: http}]").against(&[labelled("shop/a")]).is_silent();
    monitor("endpoints: [{port: web}]").beside(&[labelled("shop/a")]).warns(
        "spec.endpoints[0].port",
        MISMATCH,
        "use http",
    );
    monitor("").beside(&[service("shop/orders")]).warns("spec.selector", NOTHING, "lacks the label app");
    monitor("").beside(&[labelled("db/a")]).warns("spec.selector", NOTHING, "one in namespace db");
    monitor("").against(&[service("shop/cart")]).warns("spec.selector", NOTHING, "matches no Service");
    monitor("").beside(&[service("shop/cart")]).is_silent();
    monitor("namespaceSelector: {any: true}").against(&[labelled("db/a")]).is_silent();
    monitor("namespaceSelector: {matchNames: [blog, db]}").against(&[labelled("db/a"), service("shop/b")]).is_silent();
}

#[test]
fn pod_templates_count_as_pods() {
    let request = |app| profiled(widget(&format!("pods: {{app: {app}}}")), yaml("[{selector: spec.pods, to: Pod}]"));
    let template = "spec: {template: {metadata: {labels: {app: worker}}, spec: {containers: []}}}";
    request("worker").beside(&[other("Deployment", "shop/jobs", template)]).is_silent();
    request("wroker").beside(&[other("Deployment", "shop/jobs", template)]).warns("spec.pods", NOTHING, "\"worker\"");
}

#[test]
fn an_object_must_be_picked_up() {
    let mut request = documented(&["picked-up"], "{}");
    request.object = with(request.object, &["metadata", "labels"], "team: shop");
    let server = |place, team: &str, rest: &str| {
        other(
            "Prometheus",
            place,
            &format!("spec: {{serviceMonitorSelector: {{matchLabels: {{team: {team}}}}}, {rest}}}"),
        )
    };
    let by_label = "serviceMonitorNamespaceSelector: {matchLabels: {watched: 'yes'}}";
    request.against(&[server("shop/main", "shop", "")]).is_silent();
    request.beside(&[server("shop/main", "blog", "")]).warns("metadata.labels", NOTHING, "wants the label team");
    request.against(&[server("ops/main", "shop", "")]).warns(
        "metadata.labels",
        NOTHING,
        "does not look in this namespace",
    );
    request.against(&[server("ops/main", "shop", "serviceMonitorNamespaceSelector: {}")]).is_silent();
    request.against(&[server("ops/main", "shop", by_label)]).is_silent();
    request.against(&[server("ops/main", "shop", by_label), other("Namespace", "shop", "")]).warns(
        "metadata.labels",
        NOTHING,
        "namespace",
    );
}

#[test]
fn an_unsound_reference_is_refused_with_its_place() {
    for (fact, words) in [
        ("{path: spec.a, to: Servise}", "nearest known one is Service"),
        ("{to: Service}", "references[0].path: give path"),
        ("{path: spec.a, to: Service, requires: [{path: $target.spec}]}", "references[0].why"),
        ("{path: spec.a, to: Service, has: [{path: spec.b}]}", "has[0].is"),
        ("{selectedBy: spec.a, to: Service}", "must start with $target"),
    ] {
        let settings = profiled(widget("{}"), yaml(&format!("[{fact}]"))).settings;
        let error = cr_preflight_policy::Settings::from_json(&settings).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn a_claim_that_shrinks_warns_unless_each_pod_gets_a_new_one() {
    let claim = |size| format!("{{accessModes: [ReadWriteOnce], resources: {{requests: {{storage: {size}}}}}}}");
    let kept = |size| widget(&format!("volumeClaimSpec: {}", claim(size)));
    update(kept("2Gi"), kept("1Gi")).warns("spec.volumeClaimSpec.resources.requests.storage", "claim-shrinks", "2Gi");
    update(kept("1Gi"), kept("1024Mi")).is_silent();
    let scratch = |size| widget(&format!("ephemeral: {{volumeClaimTemplate: {{spec: {}}}}}", claim(size)));
    assert_eq!(update(scratch("2Gi"), scratch("1Gi")).findings(), SILENT);
}

#[test]
fn a_made_object_may_be_named_after_a_key() {
    let dump = [service("shop/cart"), other("Database", "shop/pg", "spec: {pools: {a: null, read_only: {}}}")];
    route("name: a-pool").against(&dump).is_silent();
    route("name: read-only-pool").against(&dump).is_silent();
    route("name: write-pool").against(&dump).warns(BACKEND, MISSING, "write-pool");
}

fn selecting(kind: &str, selector: &str) -> Request {
    profiled(widget(&format!("selector: {{{selector}}}")), json!([{"selector": "spec.selector", "to": kind}]))
}

#[test]
fn a_made_object_has_the_labels_that_are_copied_to_it() {
    let dump = |labels| {
        [service("shop/cart"), other("Database", "shop/pg", &format!("spec: {{pools: {{a: 1}}, labels: {labels}}}"))]
    };
    for (selector, labels) in [
        ("team: web, app: db, pool: x", "{team: web}"),
        ("app: db", "{app: mine}"),
        ("app: mine", "{app: mine}"),
        ("team: web", "'${LABELS}'"),
        ("team: web", "{'${KEY}': web}"),
    ] {
        selecting("Service", selector).against(&dump(labels)).is_silent();
    }
    for labels in ["{team: data}", "{tier: web}", "null"] {
        selecting("Service", "team: web").against(&dump(labels)).warns("spec.selector", NOTHING, "matches no Service");
    }
}

#[test]
fn a_namespace_has_its_name_as_a_label() {
    let request = selecting("Namespace", "kubernetes.io/metadata.name: blog");
    let [blog, namesake] = ["blog", "demo"].map(|name| [other("Namespace", name, "")]);
    request.beside(&blog).is_silent();
    request.against(&blog).is_silent();
    request.beside(&namesake).is_silent();
    request.against(&namesake).warns("spec.selector", NOTHING, "matches no Namespace");
}

#[test]
fn a_target_may_admit_a_namespace_by_its_labels() {
    let request = documented(&["issuer-admits-namespace"], "issuer: vault");
    let issuer = |spec| other("ClusterIssuer", "vault", &format!("spec: {{{spec}}}"));
    let shop = |labels| other("Namespace", "shop", &format!("metadata: {{labels: {{{labels}}}}}"));
    let selective = issuer("selectors: [{matchLabels: {team: data}}, {matchLabels: {team: web}}]");
    request.beside(&[selective.clone(), shop("team: ops")]).warns("spec.issuer", MISMATCH, "does not fit");
    request.beside(&[selective.clone(), shop("team: web")]).is_silent();
    request.beside(&[selective]).is_silent();
    request.beside(&[issuer("namespaces: [shop], selectors: [{matchLabels: {a: b}}]"), shop("")]).is_silent();
}

#[test]
fn a_services_address_is_followed_in_any_kind() {
    let cluster = "[{kind: Service, metadata: {name: db, namespace: data}, spec: {ports: [{port: 5432}]}}, \
        {kind: Service, metadata: {name: web, namespace: shop}}]";
    let findings = |spec: &str| create(widget(spec)).cluster(cluster).findings();
    assert_eq!(findings("dbAddress: 'db.tables:5432'"), ["warn spec.dbAddress missing-reference"]);
    assert_eq!(findings("urls: ['http://db.data.svc.cluster.local:80/a']"), ["warn spec.urls[0] reference-mismatch"]);
    for sound_or_unknown in [
        "url: 'pg://db.data.svc:5432/a'",
        "url: 'https://status.online:443'",
        "host: nas.storage",
        "server: 'nas.lan:2049'",
        "server: 'https://kubernetes.default.svc'",
        "url: 'pg://me:secret@gone.data.svc'",
        "url: 'http://${NAME}.data.svc'",
        "hostnames: [gone.data.svc]",
        "env: {DB_URL: gone.data.svc}",
        "export: {enabled: false, url: gone.data.svc}",
    ] {
        assert_eq!(findings(sound_or_unknown), SILENT, "{sound_or_unknown}");
    }
}

#[test]
fn an_anti_affinity_that_names_its_own_pods_by_a_label_that_they_lack() {
    let findings = |labels: &str| {
        let term = format!("{{topologyKey: zone, labelSelector: {{matchLabels: {{{labels}}}}}}}");
        let spec =
            format!("affinity: {{podAntiAffinity: {{requiredDuringSchedulingIgnoredDuringExecution: [{term}]}}}}");
        create(crate::support::object("monitoring.coreos.com/v1", "Alertmanager", &spec)).text()
    };
    assert!(findings("app.kubernetes.io/name: alertmanager, prometheus: demo").contains("[selector-misses-pods]"));
    assert_eq!(findings("app.kubernetes.io/name: alertmanager, alertmanager: demo"), "");
    assert_eq!(findings("prometheus: demo"), "");
}

#[test]
fn nothing_is_in_a_namespace_that_the_dump_shows_not_to_exist() {
    let findings = |namespaces: &[&str]| {
        let mut dump = vec![service("shop/cart")];
        dump.extend(namespaces.iter().map(|name| other("Namespace", name, "")));
        Request { cluster: dump.into(), ..create(widget("url: 'http://db.data.svc'")) }.findings()
    };
    assert_eq!(findings(&["shop"]), ["warn spec.url missing-reference"]);
    assert_eq!((findings(&[]), findings(&["shop", "data"])), (vec![], vec![]));
}
