//! A server of its own for each test, and the command and kubectl as a user runs them.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use cr_preflight_apiserver::{ApiServer, Programs};
use serde_json::{Value, json};
use tempfile::TempDir;

pub struct Cluster {
    pub server: ApiServer,
    pub folder: TempDir,
}

pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

pub fn yaml(text: &str) -> Value {
    serde_saphyr::from_str(text).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// It takes any fields.
pub fn open_crd(api_version: &str, kind: &str, plural: &str, scope: &str) -> Value {
    let (group, version) = api_version.split_once('/').unwrap();
    let schema = json!({"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": true}});
    json!({
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": format!("{plural}.{group}")},
        "spec": {
            "group": group,
            "scope": scope,
            "names": {"kind": kind, "plural": plural},
            "versions": [{"name": version, "served": true, "storage": true, "schema": schema}],
        },
    })
}

pub fn postgres_crd() -> Value {
    open_crd("postgresql.cnpg.io/v1", "Cluster", "clusters", "Namespaced")
}

pub fn kafka_crd() -> Value {
    open_crd("kafka.strimzi.io/v1beta2", "Kafka", "kafkas", "Namespaced")
}

pub fn policy_crd() -> Value {
    open_crd("policies.kubewarden.io/v1", "ClusterAdmissionPolicy", "clusteradmissionpolicies", "Cluster")
}

/// A kind with no profile, whose containers are a keyed list.
pub fn widget_crd() -> Value {
    let mut crd = open_crd("example.com/v1", "Widget", "widgets", "Namespaced");
    let amounts = "{type: object, additionalProperties: {x-kubernetes-int-or-string: true}}";
    let resources = format!("{{type: object, properties: {{requests: {amounts}, limits: {amounts}}}}}");
    crd["spec"]["versions"][0]["schema"]["openAPIV3Schema"] = yaml(&format!(
        "
type: object
properties:
  status: {{type: object, x-kubernetes-preserve-unknown-fields: true}}
  spec:
    type: object
    properties:
      replicas: {{type: integer}}
      resources: {resources}
      login: {{type: object, x-kubernetes-preserve-unknown-fields: true}}
      containers:
        type: array
        x-kubernetes-list-type: map
        x-kubernetes-list-map-keys: [name]
        items:
          type: object
          required: [name]
          properties: {{name: {{type: string}}, image: {{type: string}}, resources: {resources}}}
"
    ));
    crd
}

pub fn widget(namespace: &str, name: &str, spec: &str) -> String {
    format!(
        "{{apiVersion: example.com/v1, kind: Widget, metadata: {{name: {name}, namespace: '{namespace}'}}, spec: {spec}}}"
    )
}

pub fn postgres(namespace: &str, name: &str, resources: &str) -> String {
    let spec = format!("{{instances: 1, storage: {{size: 1Gi}}, resources: {resources}}}");
    widget(namespace, name, &spec).replace("example.com/v1, kind: Widget", "postgresql.cnpg.io/v1, kind: Cluster")
}

pub fn kafka(name: &str, version: &str) -> String {
    let spec = format!(
        "{{kafka: {{version: {version}, listeners: [{{name: plain, port: 9092, type: internal, tls: false}}]}}}}"
    );
    widget("shop", name, &spec).replace("example.com/v1, kind: Widget", "kafka.strimzi.io/v1beta2, kind: Kafka")
}

pub fn deployment(name: &str, container: &str) -> String {
    format!(
        "{{apiVersion: apps/v1, kind: Deployment, metadata: {{name: {name}, namespace: shop}}, spec: {{selector: {{matchLabels: {{app: a}}}}, \
         template: {{metadata: {{labels: {{app: a}}}}, spec: {{containers: [{container}]}}}}}}}}"
    )
}

pub fn strimzi(release: &str, kafka_versions: &[&str]) -> String {
    let images: Vec<String> = kafka_versions.iter().map(|version| format!("{version}=kafka:{version}")).collect();
    let env = format!("[{{name: STRIMZI_KAFKA_IMAGES, value: '{}'}}]", images.join(" "));
    deployment(
        "strimzi",
        &format!("{{name: strimzi-cluster-operator, image: 'strimzi/operator:{release}', env: {env}}}"),
    )
}

pub const OVER_LIMIT: &str = "{requests: {memory: 2Gi}, limits: {memory: 1Gi}}";

impl Cluster {
    pub fn start(crds: &[Value]) -> Self {
        Self::start_with(crds, TempDir::new().unwrap(), Vec::new())
    }

    /// It has the namespaces shop and data, and a default StorageClass.
    pub fn start_with(crds: &[Value], folder: TempDir, flags: Vec<String>) -> Self {
        let server = ApiServer::start(&Programs::default().with_flags(flags)).unwrap();
        server.install(crds).unwrap();
        let cluster = Self { server, folder };
        cluster.write("kubeconfig", &cluster.server.kubeconfig());
        cluster.apply(&[
            "{apiVersion: v1, kind: Namespace, metadata: {name: shop}}",
            "{apiVersion: v1, kind: Namespace, metadata: {name: data, labels: {team: data}}}",
            "{apiVersion: storage.k8s.io/v1, kind: StorageClass, provisioner: example.com/disks, \
             metadata: {name: standard, annotations: {storageclass.kubernetes.io/is-default-class: 'true'}}}",
        ]);
        cluster
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    pub fn write_objects(&self, name: &str, objects: &[impl AsRef<str>]) {
        self.write(name, &objects.iter().map(|object| format!("{}\n", yaml(object.as_ref()))).collect::<String>());
    }

    pub fn apply(&self, objects: &[impl AsRef<str>]) {
        self.write_objects("applied.json", objects);
        self.kubectl("apply -f applied.json");
    }

    /// A kubeconfig with one change.
    pub fn write_kubeconfig(&self, name: &str, pointer: &str, value: Value) {
        let mut config = yaml(&self.server.kubeconfig());
        *config.pointer_mut(pointer).unwrap() = value;
        self.write(name, &config.to_string());
    }

    /// Writes a kubeconfig of this name, for an account that has these rules in a namespace or everywhere.
    pub fn add_account(&self, name: &str, namespace: Option<&str>, rules: &str) {
        let (role, within) = namespace.map_or(("ClusterRole", ""), |namespace| ("Role", namespace));
        let head =
            format!("apiVersion: rbac.authorization.k8s.io/v1, metadata: {{name: {name}, namespace: '{within}'}}");
        self.apply(&[
            format!("{{apiVersion: v1, kind: ServiceAccount, metadata: {{name: {name}, namespace: shop}}}}"),
            format!("{{{head}, kind: {role}, rules: {rules}}}"),
            format!(
                "{{{head}, kind: {role}Binding, roleRef: {{apiGroup: rbac.authorization.k8s.io, kind: {role}, name: {name}}}, \
                 subjects: [{{kind: ServiceAccount, name: {name}, namespace: shop}}]}}"
            ),
        ]);
        let token = self.kubectl(&format!("create token {name} --namespace shop"));
        self.write_kubeconfig(name, "/users/0/user/token", token.trim().into());
    }

    #[track_caller]
    pub fn kubectl(&self, arguments: &str) -> String {
        Run::of(self.command("kubectl", arguments)).ends(0, &[]).stdout
    }

    pub fn run(&self, arguments: &str) -> Run {
        let started = Instant::now();
        let run = Run::of(self.command(env!("CARGO_BIN_EXE_cr-preflight"), arguments));
        assert!(started.elapsed() < Duration::from_secs(60), "{arguments} took {:?}", started.elapsed());
        run
    }

    pub fn report(&self, arguments: &str) -> Value {
        let run = self.run(&format!("{arguments} --format json"));
        assert_ne!(run.status, 2, "{}", run.stderr);
        serde_json::from_str(&run.stdout).unwrap()
    }

    /// `NAME SEVERITY RULE` for each finding.
    pub fn findings(&self, arguments: &str) -> Vec<String> {
        let report = self.report(arguments);
        let line = |object: &Value, finding: &Value| {
            [&object["name"], &finding["severity"], &finding["rule"]].map(|it| it.as_str().unwrap()).join(" ")
        };
        let objects = items(&report["objects"]).iter();
        let mut lines: Vec<_> =
            objects.flat_map(|object| items(&object["findings"]).iter().map(|finding| line(object, finding))).collect();
        lines.sort();
        lines
    }

    /// Its home is the test's folder, so that it can find no other cluster.
    pub fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(arguments.split(' ')).current_dir(&self.folder).stdin(Stdio::null()).env_clear();
        command.envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
        command.env("HOME", self.folder.path()).env("KUBECONFIG", self.path("kubeconfig"));
        command
    }
}

impl Run {
    fn of(mut command: Command) -> Self {
        let output = command.output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status: output.status.code().unwrap(), stdout, stderr }
    }

    #[track_caller]
    pub fn ends(self, status: i32, fragments: &[&str]) -> Self {
        let all = format!("{}{}", self.stderr, self.stdout);
        assert_eq!(self.status, status, "{all}");
        fragments.iter().for_each(|fragment| assert!(all.contains(fragment), "no {fragment:?} in:\n{all}"));
        self
    }

    #[track_caller]
    pub fn lacks(self, fragment: &str) -> Self {
        assert!(!self.stdout.contains(fragment) && !self.stderr.contains(fragment), "{}{}", self.stderr, self.stdout);
        self
    }
}
