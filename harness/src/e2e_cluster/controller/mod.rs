//! Our manifests under Kubewarden's own charts, controller and audit scanner, by the steps of docs/rolling-out.md.

mod audit;
mod installation;
mod pods;
mod rollout;
mod stock;

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::kubectl::{Kubectl, Output};
use super::kubewarden::{self, DEFAULT_MEMORY_LIMIT};
use super::{Checks, scenarios};
use crate::apiserver::{ApiServer, Programs};
use crate::cases::Case;
use crate::corpus::{Crds, Example};
use crate::files::{in_project, read_documents};
use crate::{Outcome, Policy};
use audit::Scanner;
use installation::Installation;
use rollout::Rollout;

const OURS: &str = "-l app.kubernetes.io/name=cr-preflight";

#[derive(clap::Args)]
pub struct Args {
    /// The corpus to take CRDs and published objects from
    corpus: PathBuf,
    /// The folder that holds the charts kubewarden-crds, kubewarden-controller and kubewarden-defaults
    #[arg(long, value_name = "DIR")]
    charts: PathBuf,
    /// The cr-preflight command
    #[arg(long, value_name = "PROGRAM")]
    command: PathBuf,
    /// How many published objects of each kind to store, and as many with a fault
    #[arg(long, default_value_t = 3, value_name = "COUNT")]
    per_kind: usize,
    #[command(flatten)]
    programs: Programs,
}

struct Cluster<'a> {
    args: &'a Args,
    kubectl: &'a Kubectl,
    installation: Installation<'a>,
    rollout: Rollout<'a>,
    scanner: Scanner<'a>,
    cases: Vec<Case>,
    module: String,
}

pub fn run(args: &Args) -> Result<()> {
    pods::require_only_loopback()?;
    let module = in_project("annotated-policy.wasm");
    let policy = Policy::load(&module)?;
    let cases = super::founding_cases()?;
    let server = ApiServer::start(&args.programs)?;
    let kubectl = Kubectl::new(&server, &server.client.token)?;
    let installation = Installation::start(&server, &kubectl, &args.charts)?;

    let published = Crds::read(&args.corpus)?;
    let mut crds = super::prepare_for_cases(&kubectl, &cases, &published)?;
    let is_new = |crd: &&Value| crds.iter().all(|it| it["metadata"]["name"] != crd["metadata"]["name"]);
    let others: Vec<_> = published.0.iter().filter(is_new).cloned().collect();
    crds.extend(others);
    server.install(&crds)?;
    let examples = Example::read_all(std::slice::from_ref(&args.corpus))?;
    let stored = stock::store(&server, &kubectl, &Crds(crds), &examples, args.per_kind)?;

    let mut cluster = Cluster {
        args,
        kubectl: &kubectl,
        installation,
        rollout: Rollout::new(&server, &kubectl)?,
        scanner: Scanner::new(&server, &kubectl, policy, stored)?,
        cases,
        module: format!("file://{}", module.display()),
    };
    let mut checks = Checks::default();
    cluster.trial(&mut checks)?;
    cluster.enforce(&mut checks)?;
    cluster.deploy(&mut checks)?;
    checks.conclude(&server)
}

impl Cluster<'_> {
    fn trial(&mut self, checks: &mut Checks) -> Result<()> {
        let objects = self.manifests("monitor", &json!({}))?;
        checks.run("the controller's webhook refuses a deadline over the timeout", || {
            let mut policy = rollout::policies_among(&objects).next().context("no policy")?.clone();
            policy["spec"]["timeoutEvalSeconds"] = 11.into();
            let output = self.kubectl.on("create --dry-run=server", [&policy])?;
            print!("{output}");
            ensure!(output.stderr.contains("greater than timeoutSeconds"), "this is not the expected answer");
            Ok(())
        });
        self.roll_out("manifests in monitor mode", &objects, checks);
        self.installation.stop_controller();
        checks.run("two scans report each stored fault, alike", || self.scanner.finds_every_fault(&objects));
        checks.run("without our roles, the scanner misses faults", || {
            self.kubectl.run(&format!("delete clusterrolebindings {OURS}"))?.or_fail()?;
            self.scanner.misses_faults()
        });
        Ok(())
    }

    fn enforce(&mut self, checks: &mut Checks) -> Result<()> {
        let mut settings = kubewarden::lookups_patch()?["spec"]["settings"].take();
        settings["memory"] = json!({"defaultLimit": DEFAULT_MEMORY_LIMIT});
        // Look-ups for references give the largest settings.
        let lookups = settings["lookups"].as_array_mut().context("the patch names no look-ups")?;
        lookups.extend(["Service", "ConfigMap"].map(Value::from));
        let objects = self.manifests("protect", &settings)?;
        self.installation.start_controller()?;
        self.roll_out("manifests with a default and look-ups", &objects, checks);
        checks.run("applying them again does not restart policy-server", || self.rollout.stays_after(&objects));
        self.installation.stop_controller();
        checks.run("a default shows and stays", || scenarios::default_shows_and_stays(self.kubectl));
        checks.run("a faulty object can be deleted", || scenarios::faulty_object_can_be_deleted(self.kubectl));
        for case in self.cases.iter().filter(|case| case.verdict == Outcome::Reject) {
            checks.run(&format!("the scanner reports {}", case.name), || self.scanner.tells_apart(case));
        }
        Ok(())
    }

    fn deploy(&mut self, checks: &mut Checks) -> Result<()> {
        let mut objects = kubewarden::deploy_as_shipped()?;
        for policy in objects.iter_mut().filter(|it| kubewarden::is_policy(it)) {
            policy["spec"]["module"] = self.module.as_str().into();
        }
        self.installation.start_controller()?;
        checks.run("deleting the policies removes their webhooks", || self.rollout.remove_all());
        self.roll_out("deploy/", &objects, checks);
        self.installation.stop_controller();
        checks.run("two scans report the faults of operators that have all their CRDs", || {
            self.scanner.finds_faults_where_served(&objects)
        });
        self.installation.start_controller()?;
        checks.run("the controller accepts the look-ups patch", || self.rollout.patch_in_lookups(&mut objects));
        self.check_what_is_written(&objects, checks);
        self.installation.stop_controller();
        for case in self.cases.iter().filter(|case| case.verdict == Outcome::Reject && !case.bad.cluster.is_empty()) {
            checks.run(&format!("kubectl shows {}", case.name), || {
                scenarios::mistake_and_repair(self.kubectl, case).map(drop)
            });
        }
        Ok(())
    }

    fn roll_out(&mut self, name: &str, objects: &[Value], checks: &mut Checks) {
        checks.run(&format!("the controller accepts {name}"), || self.rollout.apply(objects));
        self.check_what_is_written(objects, checks);
    }

    fn check_what_is_written(&mut self, objects: &[Value], checks: &mut Checks) {
        checks.run("its policies.yml is the harness's", || self.rollout.has_expected_entries(objects));
        checks.run("policy-server starts on it, and each policy turns active", || self.rollout.finish());
        checks.run("its webhooks are the harness's", || self.rollout.has_expected_webhooks(objects));
    }

    /// What `cr-preflight manifests` prints for this cluster's CRDs.
    fn manifests(&self, mode: &str, settings: &Value) -> Result<Vec<Value>> {
        let folder = TempDir::new()?;
        let [crds, settings_file, printed] =
            ["crds.json", "settings.json", "policies.yaml"].map(|name| folder.path().join(name));
        fs::write(&crds, self.kubectl.run("get crd -o json")?.or_fail()?)?;
        fs::write(&settings_file, settings.to_string())?;
        let output = Command::new(&self.args.command)
            .args(["manifests", "--module", &self.module, "--mode", mode, "--settings"])
            .args([settings_file, crds])
            .output();
        fs::write(&printed, Output::of(output.context("cannot run cr-preflight")?)?.or_fail()?)?;
        read_documents(&printed)
    }
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
