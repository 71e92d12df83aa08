//! A real etcd and kube-apiserver on loopback.

mod client;
mod daemon;

use std::fs;
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use serde_json::{Value, json};
use tempfile::TempDir;

pub use client::{Client, FieldValidation, Reply};
pub use daemon::{Daemon, free_ports};

/// These would judge an object by other objects, or add to it.
const STATEFUL_PLUGINS: &str = "ServiceAccount,Priority,RuntimeClass,LimitRanger,ResourceQuota,\
    PodSecurity,DefaultStorageClass,DefaultTolerationSeconds,TaintNodesByCondition";

#[derive(Clone, clap::Args)]
pub struct Programs {
    /// The kube-apiserver to start
    #[arg(long, default_value = "kube-apiserver", value_name = "PROGRAM")]
    kube_apiserver: PathBuf,
    /// The etcd to start
    #[arg(long, default_value = "etcd", value_name = "PROGRAM")]
    etcd: PathBuf,
    /// Feature gates to turn on in the server
    #[arg(long, value_delimiter = ',', value_name = "GATE")]
    gates: Vec<String>,
    #[arg(skip)]
    flags: Vec<String>,
}

/// Those on PATH.
impl Default for Programs {
    fn default() -> Self {
        Self { kube_apiserver: "kube-apiserver".into(), etcd: "etcd".into(), gates: Vec::new(), flags: Vec::new() }
    }
}

impl Programs {
    /// With those of these gates on that its release has, and leaves off by default.
    pub fn with_gates(&self, gates: &[&str]) -> Result<Self> {
        let help = Command::new(&self.kube_apiserver).arg("--help").output();
        let help = String::from_utf8(help.context("cannot run kube-apiserver")?.stdout)?;
        let off = help.lines().filter(|line| line.contains("default=false)"));
        let off = off.filter_map(|line| line.split_once('=')?.0.rsplit([' ', ':']).next());
        let mut programs = self.clone();
        programs.gates.extend(off.filter(|gate| gates.contains(gate)).map(str::to_owned));
        Ok(programs)
    }

    /// With more flags for kube-apiserver.
    pub fn with_flags(&self, flags: impl IntoIterator<Item = String>) -> Self {
        let mut programs = self.clone();
        programs.flags.extend(flags);
        programs
    }

    fn gates_flag(&self) -> String {
        let switches: Vec<_> = self.gates.iter().map(|gate| format!("{gate}=true")).collect();
        format!("--feature-gates={}", switches.join(","))
    }
}

/// A self-signed certificate for 127.0.0.1, in PEM.
pub struct Identity {
    pub certificate: String,
    private_key: String,
    public_key: String,
}

impl Identity {
    fn generate() -> Result<Self> {
        let made = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()])?;
        Ok(Self {
            certificate: made.cert.pem(),
            private_key: made.signing_key.serialize_pem(),
            public_key: made.signing_key.public_key_pem(),
        })
    }

    /// A new folder that holds `tls.crt`, `tls.key` and `tls.pub`.
    pub fn folder(&self) -> Result<TempDir> {
        let folder = TempDir::new()?;
        fs::write(folder.path().join("tls.crt"), &self.certificate)?;
        fs::write(folder.path().join("tls.key"), &self.private_key)?;
        fs::write(folder.path().join("tls.pub"), &self.public_key)?;
        Ok(folder)
    }
}

pub struct ApiServer {
    /// Acts as an administrator.
    pub client: Client,
    pub identity: Identity,
    certificate_file: PathBuf,
    server: Daemon,
    _etcd: Daemon,
}

impl ApiServer {
    pub fn start(programs: &Programs) -> Result<Self> {
        Self::start_with_plugins(programs, &[])
    }

    /// Leaves these of the stateful admission plugins on.
    pub fn start_with_plugins(programs: &Programs, plugins: &[&str]) -> Result<Self> {
        let disabled: Vec<_> = STATEFUL_PLUGINS.split(',').filter(|plugin| !plugins.contains(plugin)).collect();
        let [port, etcd_port, peer_port] = free_ports()?;
        let etcd = start_etcd(&programs.etcd, etcd_port, peer_port)?;
        let identity = Identity::generate()?;
        let folder = identity.folder()?;
        let certificate_file = folder.path().join("tls.crt");
        let token = format!("{:032x}", fastrand::u128(..));
        let tokens = format!("{token},admin,admin,system:masters\n");
        fs::write(folder.path().join("tokens.csv"), tokens)?;
        let arguments = [
            &format!("--etcd-servers=http://127.0.0.1:{etcd_port}"),
            &format!("--secure-port={port}"),
            &programs.gates_flag(),
            "--bind-address=127.0.0.1",
            "--advertise-address=127.0.0.1",
            "--endpoint-reconciler-type=none",
            "--tls-cert-file=tls.crt",
            "--tls-private-key-file=tls.key",
            "--token-auth-file=tokens.csv",
            "--authorization-mode=RBAC",
            "--service-account-issuer=https://example.com",
            "--service-account-key-file=tls.pub",
            "--service-account-signing-key-file=tls.key",
            // As wide as can be, so that a Service is seldom refused for this server's own sake.
            "--service-cluster-ip-range=10.96.0.0/16,fd00::/108",
            "--service-node-port-range=1-65535",
            "--allow-privileged",
            &format!("--disable-admission-plugins={}", disabled.join(",")),
        ];
        let arguments: Vec<&str> = arguments.into_iter().chain(programs.flags.iter().map(String::as_str)).collect();
        let server = Daemon::start(&programs.kube_apiserver, &arguments, folder)?;
        let url = format!("https://127.0.0.1:{port}");
        let client = Client::new(url, &identity.certificate, token)?;
        server.wait_until(|| client.is_ready())?;
        Ok(Self { client, identity, certificate_file, server, _etcd: etcd })
    }

    /// A kubeconfig, in JSON, with which a program acts as the administrator.
    pub fn kubeconfig(&self) -> String {
        let cluster = json!({"server": self.client.url, "certificate-authority": self.certificate_file});
        let config = json!({
            "apiVersion": "v1",
            "kind": "Config",
            "clusters": [{"name": "test", "cluster": cluster}],
            "users": [{"name": "admin", "user": {"token": self.client.token}}],
            "contexts": [{"name": "test", "context": {"cluster": "test", "user": "admin"}}],
            "current-context": "test",
        });
        config.to_string()
    }

    /// Such as `v1.34.3`.
    pub fn version(&self) -> Result<String> {
        let version = self.client.get("/version")?.into_object()?;
        let text = version["gitVersion"].as_str();
        Ok(text.context("the server gave no version")?.to_owned())
    }

    /// Creates the CRDs and waits until they are served. No conversion webhook runs here, so an
    /// object keeps the version that it was sent in.
    pub fn install<'a>(&self, crds: impl IntoIterator<Item = &'a Value>) -> Result<()> {
        const CRDS: &str = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";
        let mut collections = Vec::new();
        for crd in crds {
            let mut crd = crd.clone();
            crd["spec"]["conversion"] = Value::Null;
            // A group under k8s.io is refused without it.
            crd["metadata"]["annotations"]["api-approved.kubernetes.io"] = "unapproved".into();
            (self.client.post(CRDS, &crd)?.into_object())
                .with_context(|| format!("cannot install {}", crd["metadata"]["name"]))?;
            let spec = &crd["spec"];
            let versions = spec["versions"].as_array().into_iter().flatten();
            for version in versions.filter(|version| version["served"] == true) {
                let parts = [&spec["group"], &version["name"], &spec["names"]["plural"]];
                let parts = parts.map(|part| part.as_str().unwrap_or_default());
                collections.push(format!("/apis/{}", parts.join("/")));
            }
        }
        collections.iter().try_for_each(|path| {
            let is_served = || self.client.get(path).is_ok_and(|reply| reply.is_success());
            self.server.wait_until(is_served)
        })
    }
}

fn start_etcd(program: &Path, port: u16, peer_port: u16) -> Result<Daemon> {
    let arguments = [
        &format!("--listen-client-urls=http://127.0.0.1:{port}"),
        &format!("--advertise-client-urls=http://127.0.0.1:{port}"),
        &format!("--listen-peer-urls=http://127.0.0.1:{peer_port}"),
        "--data-dir=data",
        "--unsafe-no-fsync",
    ];
    let etcd = Daemon::start(program, &arguments, TempDir::new()?)?;
    etcd.wait_until(|| TcpStream::connect(("127.0.0.1", port)).is_ok())?;
    Ok(etcd)
}
