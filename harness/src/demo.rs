//! Plays examples/demo.yaml through the module, and prints what a user of kubectl would see.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use json_patch::{Patch, PatchOperation};
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::cases::Attempt;
use crate::files::{read_documents, read_yaml};
use crate::{Outcome, Policy, Response, request};

/// The name that Kubewarden gives the webhook of a ClusterAdmissionPolicy called cr-preflight.
const WEBHOOK: &str = "clusterwide-cr-preflight.kubewarden.admission";

#[derive(clap::Args)]
pub struct Args {
    /// The scenes; the files that they name lie beside it
    #[arg(long, default_value = "examples/demo.yaml")]
    scenes: PathBuf,
    #[arg(long, default_value = "policy.wasm")]
    policy: PathBuf,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Scene {
    title: String,
    apply: PathBuf,
    cluster: Option<PathBuf>,
    #[serde(default)]
    settings: Map<String, Value>,
    expect: Outcome,
    /// The paths of all the findings.
    #[serde(default)]
    at: Vec<String>,
    /// JSON pointers into the stored object, with the defaults to be found there.
    #[serde(default)]
    stores: Map<String, Value>,
    repair: Option<Repair>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Repair {
    title: String,
    #[serde(default)]
    patch: Patch,
    cluster: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    let policy = Policy::load(&args.policy)?;
    let dir = args.scenes.parent().unwrap_or(Path::new(""));
    let scenes: Vec<Scene> = read_yaml(&args.scenes)?;
    for (number, scene) in (1..).zip(&scenes) {
        println!("\n## {number}. {}", scene.title);
        let played = scene.play(&policy, dir);
        played.with_context(|| format!("scene {number} did not go as expected"))?;
    }
    println!("\nAll {} scenes went as expected.", scenes.len());
    Ok(())
}

impl Scene {
    fn play(&self, policy: &Policy, dir: &Path) -> Result<()> {
        let file = dir.join(&self.apply);
        let settings = Value::from(self.settings.clone());
        let mut attempt = Attempt { object: read_yaml(&file)?, stored: None, cluster: Vec::new() };
        if let Some(cluster) = &self.cluster {
            println!("# The cluster holds {}", dir.join(cluster).display());
            attempt.cluster = read_documents(&dir.join(cluster))?;
        }
        if !self.settings.is_empty() {
            println!("# The policy's settings are {settings}");
            policy.validate_settings(&settings)?;
        }
        let response = attempt.apply(policy, &settings);
        print_as_kubectl(&file, &attempt.object, &response);
        self.check(&response)?;

        if let Some(repair) = &self.repair {
            println!("# {}", repair.title);
            json_patch::patch(&mut attempt.object, &repair.patch)?;
            if let Some(cluster) = &repair.cluster {
                attempt.cluster = read_documents(&dir.join(cluster))?;
            }
            let response = attempt.apply(policy, &settings);
            print_as_kubectl(&file, &attempt.object, &response);
            ensure!(response.outcome() == Outcome::Admit, "the repair was not admitted in silence");
        }
        Ok(())
    }

    fn check(&self, response: &Response) -> Result<()> {
        let (expected, outcome) = (self.expect, response.outcome());
        ensure!(outcome == expected, "{outcome:?} instead of {expected:?}");
        let mut paths: Vec<_> = response.findings().map(|finding| finding.path).collect();
        let mut expected: Vec<_> = self.at.iter().map(String::as_str).collect();
        paths.sort_unstable();
        expected.sort_unstable();
        ensure!(paths == expected, "findings at {paths:?}, not {expected:?}");
        for (pointer, value) in &self.stores {
            let stored = response.mutated_object.as_ref();
            let stored = stored.and_then(|object| object.pointer(pointer));
            ensure!(stored == Some(value), "{pointer} is not {value}");
        }
        Ok(())
    }
}

fn print_as_kubectl(file: &Path, object: &Value, response: &Response) {
    let file = file.display();
    println!("$ kubectl apply -f {file}");
    for warning in &response.warnings {
        println!("Warning: {warning}");
    }
    if !response.allowed {
        let message = response.message.as_deref().unwrap_or_default();
        println!(
            r#"Error from server: error when creating "{file}": admission webhook "{WEBHOOK}" denied the request: {message}"#
        );
        return;
    }
    let kind = object["kind"].as_str().unwrap_or_default().to_lowercase();
    let (group, _) = request::group_and_version(object);
    let name = object["metadata"]["name"].as_str().unwrap_or_default();
    println!("{kind}.{group}/{name} created");
    for operation in response.patch.iter().flat_map(|patch| patch.iter()) {
        if let PatchOperation::Add(added) = operation {
            let field = added.path.as_str().replace('/', ".");
            println!("$ kubectl get -f {file} -o jsonpath='{{{field}}}'");
            match &added.value {
                Value::String(text) => println!("{text}"),
                value => println!("{value}"),
            }
        }
    }
}
