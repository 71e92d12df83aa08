use anyhow::Result;
use clap::Parser;
use cr_preflight_harness as harness;

/// Runs policy.wasm as Kubewarden does, for tests and measurements
#[derive(Parser)]
enum Command {
    /// Evaluate one request, with the flags and output of `kwctl run`
    Run(harness::run::Args),
    /// Show the examples as a user of kubectl would see them
    Demo(harness::demo::Args),
    /// Score the module on a folder of reported failures and their repairs
    Cases(harness::cases::Args),
    /// Measure time, fuel and memory beside the baseline modules
    Bench(harness::bench::Args),
    /// Compare verdicts on generated fragments with those of a real API server
    Conformance(harness::conformance::Args),
    /// Compare the command's schema rules with a real API server, on slips in custom resources
    SchemaOracle(harness::schema_oracle::Args),
    /// Compare warnings of quotas, LimitRanges and Pod Security with the real admission plugins
    ConformanceAdmission(harness::admission::Args),
    /// Run published custom resources through the module, and profiles against their CRDs
    Corpus(harness::corpus::Args),
    /// Drive kubectl against a real API server and policy-server, set up from deploy/
    E2eCluster(harness::e2e_cluster::Args),
    /// Roll the policies out under Kubewarden's real controller, and check the audit scanner's reports
    E2eController(harness::e2e_cluster::controller::Args),
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Run(args) => harness::run::run(&args),
        Command::Demo(args) => harness::demo::run(&args),
        Command::Cases(args) => harness::cases::run(&args),
        Command::Bench(args) => harness::bench::run(&args),
        Command::Conformance(args) => harness::conformance::run(&args),
        Command::SchemaOracle(args) => harness::schema_oracle::run(&args),
        Command::ConformanceAdmission(args) => harness::admission::run(&args),
        Command::Corpus(args) => harness::corpus::run(&args),
        Command::E2eCluster(args) => harness::e2e_cluster::run(&args),
        Command::E2eController(args) => harness::e2e_cluster::controller::run(&args),
    }
}
