//! The command line.

use std::path::PathBuf;

use clap::builder::PossibleValue;
use clap::{Args, Parser, Subcommand, ValueEnum, ValueHint};
use cr_preflight_policy::Rule;
use cr_preflight_policy::tooling::Minor;
use serde::Deserialize;

use crate::audit::Upgrade;
use crate::check::Apply;
use crate::explain::Topic;
use crate::input::BadInput;
use crate::live::Connection;
use crate::manifests::Options;
use crate::repository::Excludes;
use crate::schemas::Location;

/// Finds, before the cluster, the mistakes that keep a custom resource from ever working.
#[derive(Parser)]
#[command(
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  cr-preflight audit
  cr-preflight check manifests/
  helm template my-chart | cr-preflight check -
  cr-preflight explain request-over-limit
  cr-preflight profile my-crd.yaml > settings.yaml
  cr-preflight manifests --live > policies.yaml

Exit status: 0 if all is admitted, 1 on a denial, 2 on bad input or usage."
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Give the policy's verdict on the objects in files
    #[command(after_help = "\
Examples:
  cr-preflight check manifests/ --settings policy.yaml --show-defaults
  kubectl get crd -o yaml > crds.yaml; cr-preflight check manifests/ --crds crds.yaml
  cr-preflight check . --render --exclude tests --format github
  cr-preflight check . --fix
  cr-preflight check kafka.yaml --live
  kubectl get kafkas -A -o yaml > old.yaml; cr-preflight check kafka.yaml --old old.yaml
  kubectl get deployments,nodes -A -o yaml > dump.yaml; cr-preflight check db.yaml --cluster dump.yaml

Exit status: 0 if all is admitted, 1 on a denial, 2 on bad input or usage. Only --fix changes the files.")]
    Check(Box<CheckArgs>),

    /// Judge every custom resource in a running cluster; it only reads
    #[command(after_help = "\
Examples:
  cr-preflight audit
  cr-preflight audit --context staging --namespace shop --secrets
  cr-preflight audit --operator strimzi=0.46.0
  cr-preflight audit --kubernetes-version 1.35

Exit status: 0 if all would be admitted, 1 on a denial or if an upgrade would strand something,
2 if the cluster can't be read.")]
    Audit(AuditArgs),

    /// Say why a rule exists, show a fact with its source, or list the rules
    #[command(after_help = "Example:\n  cr-preflight explain request-over-limit")]
    Explain {
        /// The id in brackets at the end of a finding, or a fact's id such as keda/threshold-required
        #[arg(value_parser = RuleId, hide_possible_values = true)]
        rule: Option<Topic>,
    },

    /// Draft settings with a profile for an operator, from its CRDs
    #[command(after_help = "\
Example:
  kubectl get crd widgets.example.com -o yaml | cr-preflight profile - > settings.yaml")]
    Profile {
        /// Files or folders of CustomResourceDefinitions; - is standard input
        #[arg(required = true, value_name = "CRD-FILE", value_hint = ValueHint::AnyPath)]
        paths: Vec<PathBuf>,
    },

    /// Print policy objects and RBAC for the CRDs that a cluster has
    #[command(after_help = "\
Examples:
  cr-preflight manifests --live --mode monitor \\
    --module registry://registry.example.com/policies/cr-preflight:TAG > policies.yaml
  kubectl get crd -o yaml | cr-preflight manifests --settings settings.yaml > policies.yaml")]
    Manifests(ManifestsArgs),

    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(cr-preflight completions bash)")]
    Completions { shell: clap_complete::Shell },
}

#[derive(Args, Default)]
pub struct CheckArgs {
    /// YAML or JSON files, or folders of them; - is standard input
    #[arg(value_name = "PATH", value_hint = ValueHint::AnyPath)]
    pub paths: Vec<PathBuf>,

    /// Bare settings, or policy objects
    #[arg(long, short, value_name = "FILE", value_hint = ValueHint::AnyPath)]
    pub settings: Option<PathBuf>,

    /// Stored objects; a checked object of the same name is judged as their update
    #[arg(long, value_name = "FILE", value_hint = ValueHint::AnyPath)]
    pub old: Vec<PathBuf>,

    /// A dump that look-ups read; it must hold all objects of each kind in it
    #[arg(long, value_name = "FILE", value_hint = ValueHint::AnyPath)]
    pub cluster: Vec<PathBuf>,

    /// CustomResourceDefinitions to check against, beside those among the files and in --cluster
    #[arg(long, value_name = "PATH", value_hint = ValueHint::AnyPath)]
    pub crds: Vec<PathBuf>,

    /// JSON schemas for kinds with no CRD: a folder, a URL or a template of kubeconform's; may be repeated
    #[arg(long, value_name = "LOCATION", value_hint = ValueHint::AnyPath)]
    pub schema_location: Vec<Location>,

    /// Where downloaded schemas are kept [default: ~/.cache/cr-preflight]
    #[arg(long, value_name = "FOLDER", value_hint = ValueHint::DirPath)]
    pub schema_cache: Option<PathBuf>,

    /// Fail if a kind has no schema
    #[arg(long)]
    pub require_schemas: bool,

    /// The namespace of objects that name none
    #[arg(long, short)]
    pub namespace: Option<String>,

    /// Print the requests and limits that would be added
    #[arg(long)]
    pub show_defaults: bool,

    /// The form of the report [default: text]
    #[arg(long, value_enum)]
    pub format: Option<Format>,

    /// Take CRDs, stored objects, look-ups and settings from a running cluster; it only reads
    #[arg(long, conflicts_with_all = ["old", "cluster"], help_heading = "Cluster")]
    pub live: bool,

    #[command(flatten)]
    pub connection: Connection,

    /// Also list Secrets, to follow references to them; only names and keys are kept
    #[arg(long, requires = "live", help_heading = "Cluster")]
    pub secrets: bool,

    /// Judge the update that a server-side apply would make [default: as the object was last applied]
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true", help_heading = "Cluster")]
    pub server_side: Option<bool>,

    /// Who applies on the server's side [default: kubectl]
    #[arg(long, value_name = "NAME", requires = "server_side", help_heading = "Cluster")]
    pub field_manager: Option<String>,

    /// Check what kustomize and Helm make of the files, as Flux or Argo CD would apply it
    #[arg(long, help_heading = "Rendering")]
    pub render: bool,

    /// Check the files as they are, whatever .cr-preflight.yaml says
    #[arg(long, conflicts_with = "render", help_heading = "Rendering")]
    pub no_render: bool,

    /// Let rendering fetch bases and charts, and read outside the repository
    #[arg(long, help_heading = "Rendering")]
    pub allow_remote: bool,

    /// Let rendering run plugins, which can do anything that you can
    #[arg(long, help_heading = "Rendering")]
    pub allow_plugins: bool,

    /// With no PATH, check the `paths` of .cr-preflight.yaml, or else the working folder
    #[arg(long, help_heading = "In CI")]
    pub all: bool,

    /// Leave out of folders the files and folders that match; may be repeated
    #[arg(long, value_name = "GLOB", help_heading = "In CI")]
    pub exclude: Vec<String>,

    /// Those of `exclude` and of the configuration.
    #[arg(skip)]
    pub excludes: Excludes,

    /// The least finding that gives exit status 1 [default: denial]
    #[arg(long, value_enum, value_name = "LEVEL", help_heading = "In CI")]
    pub fail_on: Option<FailOn>,

    /// Leave out the findings that this file lists
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = "In CI")]
    pub baseline: Option<PathBuf>,

    /// Write today's findings to --baseline, or to .cr-preflight-baseline.json
    #[arg(long, conflicts_with = "diff", help_heading = "In CI")]
    pub write_baseline: bool,

    /// Read options from this file [default: .cr-preflight.yaml]
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = "In CI")]
    pub config: Option<PathBuf>,

    /// Read no options from a file
    #[arg(long, conflicts_with = "config", help_heading = "In CI")]
    pub no_config: bool,

    /// Apply the safe edits to the files, and report what is left
    #[arg(long, group = "mend", help_heading = "Mending")]
    pub fix: bool,

    /// Print what --fix would change, in place of the report
    #[arg(long, group = "mend", conflicts_with = "format", help_heading = "Mending")]
    pub diff: bool,

    /// Also apply the edits that are only likely to be right
    #[arg(long, requires = "mend", help_heading = "Mending")]
    pub unsafe_fixes: bool,

    /// Also write in the requests and limits that --show-defaults lists
    #[arg(long, requires = "mend", help_heading = "Mending")]
    pub fix_defaults: bool,
}

#[derive(Args)]
pub struct AuditArgs {
    /// Judge only these namespaces [default: all]
    #[arg(long, short, value_name = "NAME", value_delimiter = ',')]
    pub namespace: Vec<String>,

    /// Bare settings, or policy objects [default: the policies that are installed]
    #[arg(long, short, value_name = "FILE", value_hint = ValueHint::AnyPath)]
    pub settings: Option<PathBuf>,

    /// Also list Secrets, to follow references to them; only names and keys are kept
    #[arg(long)]
    pub secrets: bool,

    /// The form of the report
    #[arg(long, value_enum, default_value = "text")]
    pub format: Format,

    /// The least finding that gives exit status 1
    #[arg(long, value_enum, value_name = "LEVEL", default_value = "denial")]
    pub fail_on: FailOn,

    /// Report only what this release of a running operator would strand; may be repeated
    #[arg(long, value_name = "NAME=RELEASE", help_heading = "Before an upgrade")]
    pub operator: Vec<Upgrade>,

    /// Report only what this release of Kubernetes would strand
    #[arg(long, value_name = "VERSION", help_heading = "Before an upgrade")]
    pub kubernetes_version: Option<Minor>,

    #[command(flatten)]
    pub connection: Connection,
}

impl CheckArgs {
    pub fn apply(&self) -> Apply<'_> {
        match self.server_side {
            None => Apply::AsBefore,
            Some(false) => Apply::ClientSide,
            Some(true) => Apply::ServerSide(self.field_manager.as_deref().unwrap_or("kubectl")),
        }
    }

    pub fn compile_excludes(&mut self) -> Result<(), BadInput> {
        self.excludes.add(".".as_ref(), &self.exclude).map_err(|why| BadInput::file("--exclude", why))
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FailOn {
    #[value(alias = "error")]
    #[serde(alias = "error")]
    Denial,
    Warning,
}

#[derive(Clone, Copy, PartialEq, ValueEnum, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    Text,
    Json,
    Sarif,
    Github,
}

#[derive(Args)]
pub struct ManifestsArgs {
    /// Files or folders of CustomResourceDefinitions; - is standard input
    #[arg(default_value = "-", value_name = "CRD-FILE", value_hint = ValueHint::AnyPath)]
    pub paths: Vec<PathBuf>,

    /// Settings to share out between the defaulting and the judging policies
    #[arg(long, short, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub settings: Option<PathBuf>,

    /// Kinds with no profile in which an absent resources block gets the defaults: Kind, or Kind.group
    #[arg(long, value_name = "KIND", value_delimiter = ',')]
    pub create_resources: Vec<String>,

    #[command(flatten)]
    pub options: Options,

    /// Take the CRDs, the Kubernetes release, and all that no flag gives, from a running cluster; it only reads
    #[arg(long, conflicts_with = "paths", help_heading = "Cluster")]
    pub live: bool,

    #[command(flatten)]
    pub connection: Connection,

    /// The ids of the flags that were written, as against their defaults.
    #[arg(skip)]
    pub given: Vec<String>,
}

/// Lets the engine word the error for an unknown id, and the shell complete the known ones.
#[derive(Clone)]
struct RuleId;

impl clap::builder::TypedValueParser for RuleId {
    type Value = Topic;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &std::ffi::OsStr,
    ) -> Result<Topic, clap::Error> {
        let parse = |id: &str| id.parse::<Topic>();
        parse.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Rule::ALL.iter().map(|rule| PossibleValue::new(rule.id()))))
    }
}
