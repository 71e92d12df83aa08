//! The module in a real policy-server, behind a real API server, driven by kubectl.

pub mod controller;
mod definitions;
mod giving_way;
mod helm;
mod kubectl;
mod kubewarden;
mod look_ups;
mod references;
mod relay;
mod scenarios;
mod sized;

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use serde_json::Value;

use crate::apiserver::{ApiServer, Programs};
use crate::cases::Case;
use crate::corpus::Crds;
use crate::files::in_project;
use kubectl::Kubectl;

#[derive(clap::Args)]
pub struct Args {
    /// The corpus to take the operators' CRDs from
    corpus: PathBuf,
    /// Where policy-server gets the module [default: the checkout's annotated-policy.wasm]
    #[arg(long, value_name = "URL")]
    module: Option<String>,
    /// Only show how an earlier default gives way
    #[arg(long)]
    only_defaults: bool,
    #[command(flatten)]
    programs: Programs,
}

pub fn run(args: &Args) -> Result<()> {
    let cases = founding_cases()?;
    let published = Crds::read(&args.corpus)?;
    let server = ApiServer::start(&args.programs)?;
    let kubectl = Kubectl::new(&server, &server.client.token)?;
    server.install(&prepare_for_cases(&kubectl, &cases, &published)?)?;
    let annotated = format!("file://{}", in_project("annotated-policy.wasm").display());
    let module = args.module.as_ref().unwrap_or(&annotated);

    let mut checks = Checks::default();
    giving_way::run(&server, &kubectl, module, &mut checks)?;
    if args.only_defaults {
        return checks.conclude(&server);
    }
    look_ups::run(&server, &kubectl, module, &mut checks)?;
    references::run(&server, &kubectl, module, &mut checks)?;
    let policy_server = kubewarden::install(&server, &kubectl, module)?;
    checks.run("a default shows, and a second apply changes nothing", || scenarios::default_shows_and_stays(&kubectl));
    checks
        .run("a faulty stored object can be edited and deleted", || scenarios::faulty_object_can_be_deleted(&kubectl));
    checks.run("node pools of an older Strimzi are read", || scenarios::older_node_pools_are_read(&kubectl));
    let mut seen = BTreeSet::new();
    for case in &cases {
        checks.run(&case.name, || scenarios::mistake_and_repair(&kubectl, case).map(|kinds| seen.extend(kinds)));
    }
    for kind in ["Deployment", "Node"] {
        checks.run(&format!("a look-up sees a real {kind}"), || {
            seen.get(kind).map(drop).ok_or_else(|| anyhow!("none changed a case's answer"))
        });
    }
    let log = policy_server.log_tail()?;
    checks.conclude(&server).map_err(|error| anyhow!("{error}\n\nThe end of policy-server's log:\n{log}"))
}

fn founding_cases() -> Result<Vec<Case>> {
    Ok(Case::read_all(&in_project("tests/cases"))?.into_iter().filter(Case::is_founding).collect())
}

/// Creates the namespaces that the cases and the scenarios need, and returns their CRDs.
fn prepare_for_cases(kubectl: &Kubectl, cases: &[Case], published: &Crds) -> Result<Vec<Value>> {
    let database = scenarios::database();
    let attempts = cases.iter().flat_map(|case| [&case.bad, &case.good]);
    let objects = attempts.flat_map(|it| it.cluster.iter().chain([&it.object]));
    let objects = objects.chain([&database]);
    let namespaces = objects.clone().filter_map(|it| it["metadata"]["namespace"].as_str());
    for name in namespaces.filter(|it| *it != "default").collect::<BTreeSet<_>>() {
        kubectl.run(&format!("create namespace {name}"))?.or_fail()?;
    }
    Ok(definitions::for_objects(objects, published))
}

#[derive(Default)]
struct Checks {
    passed: usize,
    failed: Vec<String>,
}

impl Checks {
    fn conclude(self, server: &ApiServer) -> Result<()> {
        let Checks { passed, failed } = self;
        println!("\n{passed} passed and {} failed, on kube-apiserver {}", failed.len(), server.version()?);
        ensure!(failed.is_empty(), failed.join(", "));
        Ok(())
    }

    fn run(&mut self, name: &str, check: impl FnOnce() -> Result<()>) {
        println!("\n{name}");
        match check() {
            Ok(()) => self.passed += 1,
            Err(error) => {
                println!("  FAILED: {error:#}");
                self.failed.push(name.to_owned());
            }
        }
    }
}
