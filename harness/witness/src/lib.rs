//! Runs an operator against a real API server, and holds its profile against what it does. docs/witness.md is the manual.

mod cluster;
mod defaults;
mod edits;
mod facts;
pub mod isolation;
mod kubelet;
mod lab;
mod operator;
mod outcome;
mod processes;
mod results;
mod scene;
mod tail;
mod trial;

use std::collections::BTreeMap;
use std::fs;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use cr_preflight_apiserver::Programs;
use cr_preflight_facts::pairs::Catalogue;
use serde_json::Value;

use crate::operator::{Operator, names, objects_in};

/// Runs an operator, and applies the bad and the good example of each fact that denies
#[derive(clap::Parser)]
pub struct Options {
    /// A profile that has a file in harness/witness/operators/
    operator: String,
    /// Only these facts, or with --edits or --defaults these kinds: ID, KIND/ID or KIND/*
    #[arg(value_name = "FACT")]
    facts: Vec<String>,
    /// The operator's source, which has its CRDs
    #[arg(long, value_name = "DIR")]
    checkout: PathBuf,
    /// The folder of the operator's programs, if they are not on PATH
    #[arg(long, value_name = "DIR")]
    programs: Option<PathBuf>,
    /// Their release, if it is not the one in the operator's file
    #[arg(long)]
    release: Option<String>,
    /// Write the outcomes to harness/witness/results/
    #[arg(long, conflicts_with_all = ["edits", "defaults"])]
    record: bool,
    /// The most pairs of examples to try for one fact
    #[arg(long, default_value_t = 3, value_name = "COUNT")]
    pairs: usize,
    /// Go on to a fact's other pairs after one has settled it
    #[arg(long)]
    every_pair: bool,
    /// Instead of the facts' examples, apply this many seeded edits of sound objects
    #[arg(long, value_name = "COUNT")]
    edits: Option<usize>,
    /// The first seed of the edits
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Instead of the facts' examples, follow our defaults into the pods
    #[arg(long, conflicts_with = "edits")]
    defaults: bool,
    /// More sound objects for --edits and --defaults: a YAML file, or a folder of them or of a corpus
    #[arg(long, value_name = "PATH")]
    objects: Vec<PathBuf>,
    /// How many objects to apply at once
    #[arg(long, default_value = "60", value_name = "COUNT")]
    at_once: NonZeroUsize,
    /// The operator is done when nothing new comes for this long
    #[arg(long, value_name = "SECONDS")]
    quiet: Option<f64>,
    /// Where to keep the operator's log and what each trial gave [default: target/witness/OPERATOR]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// This project's checkout
    #[arg(long, default_value = ".", value_name = "DIR")]
    root: PathBuf,
    /// The kube-controller-manager to start
    #[arg(long, default_value = "kube-controller-manager", value_name = "PROGRAM")]
    kube_controller_manager: PathBuf,
    #[command(flatten)]
    servers: Programs,
}

impl Options {
    fn out(&self) -> PathBuf {
        self.out.clone().unwrap_or_else(|| self.root.join("target/witness").join(&self.operator))
    }

    fn chooses(&self, fact: &str) -> bool {
        self.facts.is_empty() || self.facts.iter().any(|id| names(id, fact))
    }
}

#[derive(Default)]
pub struct Report {
    pub lines: Vec<String>,
    pub counts: BTreeMap<&'static str, usize>,
    /// The operator showed us to be wrong.
    pub has_faults: bool,
}

impl Report {
    fn count(&mut self, class: &'static str) {
        *self.counts.entry(class).or_default() += 1;
    }

    fn add(&mut self, class: &'static str, line: String) {
        self.count(class);
        self.lines.push(line);
    }

    fn add_fault(&mut self, class: &'static str, words: String) {
        self.add(class, format!("{class}: {words}"));
        self.has_faults = true;
    }
}

/// All that is read before a server starts.
struct Study<'o> {
    options: &'o Options,
    operator: Operator,
    catalogue: Catalogue,
    crds: Vec<Value>,
}

impl Study<'_> {
    fn release(&self) -> &str {
        self.options.release.as_ref().unwrap_or(&self.operator.release)
    }

    /// Those of the chosen kinds that the operator has a CRD for.
    fn sound_objects(&self) -> Result<Vec<Value>> {
        let mut objects = self.catalogue.sound_objects(&self.operator.sound);
        for path in &self.options.objects {
            objects.extend(objects_in(path)?);
        }
        objects.retain(|object| {
            self.crds.iter().any(|crd| crd["spec"]["names"]["kind"] == object["kind"])
                && self.options.chooses(&format!("{}/", object["kind"].as_str().unwrap_or_default()))
        });
        Ok(objects)
    }

    fn keep(&self, name: &str, details: &Value) -> Result<()> {
        Ok(fs::write(self.options.out().join(format!("{}.json", name.replace('/', "."))), format!("{details:#}\n"))?)
    }
}

fn patched(object: &Value, patch: &Value) -> Value {
    let mut object = object.clone();
    json_patch::merge(&mut object, patch);
    object
}

/// Runs the operator's programs on the caller's network: see [`isolation::enter`].
pub fn run(options: &Options) -> Result<Report> {
    let operator = Operator::read(&options.root.join(format!("harness/witness/operators/{}.yaml", options.operator)))?;
    let mut crds = Vec::new();
    for path in &operator.crds {
        crds.extend(objects_in(&options.checkout.join(path))?);
    }
    crds.retain(|object| object["kind"] == "CustomResourceDefinition");
    ensure!(!crds.is_empty(), "{} has no CRD where the operator's file says", options.checkout.display());
    let study = Study { options, operator, catalogue: Catalogue::read(&options.root, &options.operator)?, crds };
    fs::create_dir_all(options.out())?;
    match options.edits {
        Some(count) => edits::run(&study, count),
        None if options.defaults => defaults::run(&study),
        None => facts::run(&study),
    }
}
