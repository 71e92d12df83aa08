//! A server process that can't outlive the harness.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::net::TcpListener;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use tempfile::TempDir;

/// Runs the server until standard input closes, which the kernel does however the harness ends,
/// even on SIGKILL. Then it removes the server's folder.
const SUPERVISOR: &str = r#"
folder=$1; shift
exec 3<&0
"$@" & server=$!
{ read -r _ <&3; kill -9 $server; } & watcher=$!
wait $server
: > "$folder/exited"
wait $watcher
rm -rf "$folder"
"#;
const PATIENCE: Duration = Duration::from_secs(600);

pub struct Daemon {
    name: String,
    folder: PathBuf,
    supervisor: Child,
}

impl Daemon {
    /// Starts `program` in `folder`, which is removed when it stops.
    pub fn start(program: &Path, arguments: &[impl AsRef<OsStr>], folder: TempDir) -> Result<Self> {
        let name = program.display().to_string();
        let program = which::which(program).with_context(|| format!("cannot find {name}"))?;
        let log = File::create(folder.path().join("log"))?;
        let supervisor = Command::new("sh")
            .args(["-c", SUPERVISOR, "sh"])
            .args([folder.path(), &std::path::absolute(program)?])
            .args(arguments)
            .current_dir(folder.path())
            .env("KUBECONFIG", folder.path().join("kubeconfig"))
            .stdin(Stdio::piped())
            .stdout(log.try_clone()?)
            .stderr(log)
            // Ctrl-C must not end the supervisor before its server.
            .process_group(0)
            .spawn()
            .with_context(|| format!("cannot start {name}"))?;
        Ok(Self { name, folder: folder.keep(), supervisor })
    }

    /// Fails with the end of the server's log if it exits, or is not ready in time.
    pub fn wait_until(&self, is_ready: impl Fn() -> bool) -> Result<()> {
        let started = Instant::now();
        while !is_ready() {
            if self.has_exited() || started.elapsed() > PATIENCE {
                bail!("{} did not become ready:\n{}", self.name, self.log_tail()?);
            }
            sleep(Duration::from_millis(200));
        }
        Ok(())
    }

    pub fn has_exited(&self) -> bool {
        self.folder.join("exited").exists()
    }

    /// Holds its standard output and its standard error.
    pub fn log_file(&self) -> PathBuf {
        self.folder.join("log")
    }

    pub fn log_tail(&self) -> Result<String> {
        let log = fs::read_to_string(self.log_file())?;
        let lines: Vec<_> = log.lines().collect();
        Ok(lines[lines.len().saturating_sub(20)..].join("\n"))
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        // `wait` closes standard input first.
        if let Err(error) = self.supervisor.wait() {
            eprintln!("cannot stop {}: {error}", self.name);
        }
    }
}

/// Distinct loopback ports that were free a moment ago.
pub fn free_ports<const N: usize>() -> Result<[u16; N]> {
    let mut ports = [0; N];
    let mut held = Vec::new();
    for port in &mut ports {
        let listener = TcpListener::bind("127.0.0.1:0")?;
        *port = listener.local_addr()?.port();
        held.push(listener);
    }
    Ok(ports)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shell(script: &str) -> Daemon {
        Daemon::start(Path::new("sh"), &["-c", script], TempDir::new().unwrap()).unwrap()
    }

    #[test]
    fn closing_the_pipe_stops_the_server_and_removes_its_folder() {
        let daemon = shell("echo $$; exec sleep 600");
        let has_spoken = || !daemon.log_tail().unwrap().is_empty();
        daemon.wait_until(has_spoken).unwrap();
        let (process, folder) = (daemon.log_tail().unwrap(), daemon.folder.clone());
        let is_running = || {
            let probe = Command::new("sh").args(["-c", &format!("kill -0 {process}")]).output();
            probe.unwrap().status.success()
        };
        assert!(is_running());
        drop(daemon);
        assert!(!is_running());
        assert!(!folder.exists());
    }

    #[test]
    fn a_server_that_exits_is_reported_with_its_log() {
        let error = shell("echo no such flag").wait_until(|| false).unwrap_err();
        assert!(error.to_string().ends_with("no such flag"), "{error}");
    }
}
