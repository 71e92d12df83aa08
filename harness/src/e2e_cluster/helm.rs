//! The real Helm.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use serde_json::Value;
use tempfile::TempDir;

use super::kubectl::{Output, write_kubeconfig};
use crate::apiserver::ApiServer;

pub struct Helm {
    folder: TempDir,
}

impl Helm {
    pub fn new(server: &ApiServer) -> Result<Self> {
        let folder = TempDir::new()?;
        write_kubeconfig(folder.path(), server, &server.client.url, &server.client.token)?;
        fs::create_dir_all(folder.path().join("chart/templates"))?;
        fs::write(folder.path().join("chart/Chart.yaml"), "{apiVersion: v2, name: sized, version: 1.0.0}")?;
        Ok(Self { folder })
    }

    /// Installs or upgrades the release that has the object's name, from a chart of that object alone.
    pub fn upgrade(&self, object: &Value, flag: &str) -> Result<Output> {
        let folder = self.folder.path();
        fs::write(folder.join("chart/templates/object.yaml"), format!("{object:#}"))?;
        let release = object["metadata"]["name"].as_str().unwrap_or_default();
        self.run(&["upgrade", "--install", release, "./chart", flag])
    }

    pub fn install(&self, release: &str, chart: &Path, namespace: &str) -> Result<Output> {
        let chart = std::path::absolute(chart)?.display().to_string();
        self.run(&["install", release, &chart, "--namespace", namespace, "--create-namespace"])
    }

    fn run(&self, arguments: &[&str]) -> Result<Output> {
        let folder = self.folder.path();
        let homes = ["HELM_CACHE_HOME", "HELM_CONFIG_HOME", "HELM_DATA_HOME", "KUBECACHEDIR"];
        let output = Command::new("helm")
            .args(arguments)
            .arg("--kubeconfig=kubeconfig")
            .envs(homes.map(|name| (name, folder.join(name))))
            .current_dir(folder)
            .output();
        Output::of(output.context("cannot run helm")?)
    }
}
