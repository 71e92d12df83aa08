//! What differs from one cluster to the next.

use clap::{Parser, ValueEnum};
use serde::Serialize;

/// Stands for the repository that the admin pushes the module to.
pub const EXAMPLE_REPOSITORY: &str = "registry.example.com/policies/cr-preflight";

#[derive(Parser)]
pub struct Options {
    /// Where policy-server gets the module
    #[arg(long, value_name = "URL", default_value_t = module_in(EXAMPLE_REPOSITORY))]
    pub module: String,

    /// With `monitor`, nothing is denied or added; warnings still show, and audit reports show what would be denied
    #[arg(long, value_enum, default_value = "protect")]
    pub(super) mode: Mode,

    /// The PolicyServer that runs the policies
    #[arg(long, value_name = "NAME", default_value = "default")]
    pub(super) policy_server: String,

    /// Where Kubewarden is installed
    #[arg(long, value_name = "NAME", default_value = "kubewarden")]
    pub(super) kubewarden_namespace: String,

    /// The PolicyServer's ServiceAccount, which look-ups read as
    #[arg(long, value_name = "NAME", default_value = "policy-server")]
    pub(super) policy_server_account: String,

    /// The audit scanner's ServiceAccount
    #[arg(long, value_name = "NAME", default_value = "audit-scanner")]
    pub(super) audit_scanner_account: String,

    /// A user whose requests are not judged, such as a restore tool's; may be repeated
    #[arg(long, value_name = "USER", default_value = "system:serviceaccount:velero:velero")]
    pub(super) exempt_user: Vec<String>,
}

#[derive(Clone, Copy, Serialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
pub(super) enum Mode {
    Protect,
    Monitor,
}

pub fn module_in(repository: &str) -> String {
    format!("registry://{repository}:v{}", env!("CARGO_PKG_VERSION"))
}

impl Options {
    /// As with no flag but `--module`.
    pub fn for_repository(repository: &str) -> Self {
        Self { module: module_in(repository), ..Self::parse_from([super::NAME]) }
    }
}
