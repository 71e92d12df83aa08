//! Kubewarden as its three charts install it, with their default values.

use std::net::TcpStream;
use std::path::Path;

use anyhow::Result;
use tempfile::TempDir;

use super::pods::{self, Container};
use crate::apiserver::{ApiServer, Daemon};
use crate::e2e_cluster::helm::Helm;
use crate::e2e_cluster::kubectl::{Kubectl, write_kubeconfig};
use crate::e2e_cluster::kubewarden::NAMESPACE;

pub struct Installation<'a> {
    server: &'a ApiServer,
    kubectl: &'a Kubectl,
    webhook_port: u16,
    controller: Option<Daemon>,
    _controller_manager: Daemon,
}

impl<'a> Installation<'a> {
    pub fn start(server: &'a ApiServer, kubectl: &'a Kubectl, charts: &Path) -> Result<Self> {
        let _controller_manager = start_controller_manager(server)?;
        let helm = Helm::new(server)?;
        let install = |name: &str| helm.install(name, &charts.join(name), NAMESPACE)?.or_fail();
        install("kubewarden-crds")?;
        install("kubewarden-controller")?;
        let webhook_port = pods::expose(kubectl, "kubewarden-controller-webhook-service")?;
        let mut installation = Self { server, kubectl, webhook_port, controller: None, _controller_manager };
        let controller = installation.start_controller()?;
        install("kubewarden-defaults")?;
        controller.wait_until(|| pods::read(kubectl, "service/policy-server-default").is_ok())?;
        Ok(installation)
    }

    pub fn start_controller(&mut self) -> Result<&Daemon> {
        self.stop_controller();
        let deployment = pods::read(self.kubectl, "deployment/kubewarden-controller")?;
        // An election needs a real pod, and the probe's port is also policy-server's.
        let flags = ["--leader-elect=false", "--health-probe-bind-address=0"];
        let pod = &deployment["spec"]["template"]["spec"];
        let container = Container::of(self.server, self.kubectl, pod, "kubewarden-controller", &flags)?;
        let controller = self.controller.insert(container.start()?);
        controller.wait_until(|| TcpStream::connect(("127.0.0.1", self.webhook_port)).is_ok())?;
        Ok(controller)
    }

    /// Once a pass over the policies takes more than a second, the controller rewrites their statuses without end.
    /// That slows all else, and changes the policy's version, which each report quotes.
    pub fn stop_controller(&mut self) {
        self.controller = None;
    }
}

/// It makes policy-server's pods, and fills the role `view`, which the chart gives to the scanner.
fn start_controller_manager(server: &ApiServer) -> Result<Daemon> {
    let folder = TempDir::new()?;
    write_kubeconfig(folder.path(), server, &server.client.url, &server.client.token)?;
    let arguments = [
        "--kubeconfig=kubeconfig",
        "--controllers=deployment,replicaset,clusterrole-aggregation",
        "--leader-elect=false",
        "--secure-port=0",
    ];
    Daemon::start(Path::new("kube-controller-manager"), &arguments, folder)
}
