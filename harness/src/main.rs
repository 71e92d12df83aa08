use anyhow::Result;
use clap::Parser;
use cr_preflight_harness as harness;

/// Runs policy.wasm as Kubewarden does, for tests and measurements
#[derive(Parser)]
enum Command {
    /// Evaluate one request, with the flags and output of `kwctl run`
    Run(harness::run::Args),
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Run(args) => harness::run::run(&args),
    }
}
