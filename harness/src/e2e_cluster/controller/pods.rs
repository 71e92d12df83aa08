//! Stands in for the kubelet and kube-proxy: a pod's container runs as a process, and a Service is a relay.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::Value;
use tempfile::TempDir;

use super::{items, text};
use crate::apiserver::{ApiServer, Daemon};
use crate::e2e_cluster::kubectl::{Kubectl, Output, write_kubeconfig};
use crate::e2e_cluster::kubewarden::NAMESPACE;
use crate::e2e_cluster::relay::Relay;

/// Kubewarden's programs listen on every address, on fixed ports, and reach for Sigstore.
pub fn require_only_loopback() -> Result<()> {
    let ipv4 = fs::read_to_string("/proc/net/route").context("this needs Linux")?;
    let ipv6 = fs::read_to_string("/proc/net/if_inet6").unwrap_or_default();
    let routed = ipv4.lines().skip(1).filter_map(|line| line.split_whitespace().next());
    let mut devices = routed.chain(ipv6.lines().filter_map(|line| line.split_whitespace().last()));
    ensure!(devices.all(|device| device == "lo"), "this needs a network of its own: run `make e2e-controller`");
    Ok(())
}

/// An object in Kubewarden's namespace, such as `service/NAME`, or a list.
pub fn read(kubectl: &Kubectl, what: &str) -> Result<Value> {
    Ok(serde_json::from_str(&kubectl.run(&format!("get {what} --namespace {NAMESPACE} -o json"))?.or_fail()?)?)
}

/// Passes connections from the Service's cluster IP to its target port on loopback, which is returned.
pub fn expose(kubectl: &Kubectl, service: &str) -> Result<u16> {
    let spec = read(kubectl, &format!("service/{service}"))?["spec"].take();
    let ports = &spec["ports"][0];
    let target = serde_json::from_value(ports["targetPort"].clone())?;
    let address = format!("{}:{}", text(&spec["clusterIP"]), ports["port"]);
    Relay::between(&address, &format!("127.0.0.1:{target}"))
        .with_context(|| format!("cannot listen on {address}; is the Services' range routed to loopback?"))?;
    Ok(target)
}

/// A pod's first container, with its volumes in a folder and a token of its ServiceAccount.
pub struct Container {
    folder: TempDir,
    /// For `env`: the variables, the program and its arguments.
    words: Vec<String>,
}

impl Container {
    /// `program` takes the place of the image, and `flags` follow the pod's own arguments.
    pub fn of(server: &ApiServer, kubectl: &Kubectl, pod: &Value, program: &str, flags: &[&str]) -> Result<Self> {
        let folder = TempDir::new()?;
        let root = folder.path().display().to_string();
        let account = text(&pod["serviceAccountName"]);
        let token =
            kubectl.run(&format!("create token {account} --namespace {NAMESPACE} --duration 24h"))?.or_fail()?;
        write_kubeconfig(folder.path(), server, &server.client.url, token.trim())?;
        fs::create_dir(folder.path().join("tmp"))?;

        let container = &pod["containers"][0];
        for mount in items(&container["volumeMounts"]) {
            let volume = items(&pod["volumes"]).find(|it| it["name"] == mount["name"]).context("no such volume")?;
            fill(kubectl, volume, Path::new(&format!("{root}{}", text(&mount["mountPath"]))))?;
        }
        let rooted = |word: &Value| match text(word) {
            path if path.starts_with('/') => format!("{root}{path}"),
            word => word.to_owned(),
        };
        let mut words = vec![format!("TMPDIR={root}/tmp"), format!("KUBECONFIG={root}/kubeconfig")];
        words.extend(items(&container["env"]).map(|it| format!("{}={}", text(&it["name"]), rooted(&it["value"]))));
        words.push(program.to_owned());
        words.extend(items(&container["command"]).skip(1).chain(items(&container["args"])).map(rooted));
        words.extend(flags.iter().map(|&flag| flag.to_owned()));
        Ok(Self { folder, words })
    }

    pub fn start(self) -> Result<Daemon> {
        Daemon::start(Path::new("env"), &self.words, self.folder)
    }

    pub fn run(&self, flags: &[&str]) -> Result<Output> {
        Output::of(Command::new("env").args(&self.words).args(flags).current_dir(self.folder.path()).output()?)
    }
}

fn fill(kubectl: &Kubectl, volume: &Value, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    let (source, is_secret) = match (volume["secret"]["secretName"].as_str(), volume["configMap"]["name"].as_str()) {
        (Some(name), _) => (format!("secret/{name}"), true),
        (_, Some(name)) => (format!("configmap/{name}"), false),
        _ => return Ok(()),
    };
    for (key, value) in read(kubectl, &source)?["data"].as_object().into_iter().flatten() {
        let content = if is_secret { BASE64_STANDARD.decode(text(value))? } else { text(value).into() };
        fs::write(folder.join(key), content)?;
    }
    Ok(())
}
