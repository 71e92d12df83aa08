//! `harness demo` as a program of its own, which builds without the clients for real servers.

use clap::Parser;
use cr_preflight_harness::demo;

/// Show the examples as a user of kubectl would see them
#[derive(Parser)]
struct Command {
    #[command(flatten)]
    args: demo::Args,
}

fn main() -> anyhow::Result<()> {
    demo::run(&Command::parse().args)
}
