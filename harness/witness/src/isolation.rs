//! An operator reaches for whatever its examples name, so it runs where there is only loopback.

use std::env;
use std::os::unix::process::CommandExt;
use std::process::Command;

use anyhow::{Context, Result, ensure};

const MARK: &str = "CR_PREFLIGHT_WITNESS_INSIDE";

/// Starts this program again in a network namespace of its own. Returns only there, or with an error.
pub fn enter() -> Result<()> {
    if env::var_os(MARK).is_none() {
        let error = Command::new("unshare")
            .args(["--map-root-user", "--net", "sh", "-c", r#"ip link set lo up && exec "$@""#, "sh"])
            .arg(env::current_exe()?)
            .args(env::args_os().skip(1))
            .env(MARK, "1")
            .exec();
        return Err(error).context("cannot run unshare");
    }
    let links = Command::new("ip").args(["-brief", "link", "show", "up"]).output().context("cannot run ip")?;
    let links = String::from_utf8_lossy(&links.stdout);
    let names: Vec<_> = links.lines().filter_map(|line| line.split_whitespace().next()).collect();
    ensure!(names == ["lo"], "an operator is run only where loopback is the one link, and here are {names:?}");
    Ok(())
}
