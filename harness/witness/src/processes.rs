//! Starts kube-controller-manager and the operator's programs.

use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use cr_preflight_apiserver::Daemon;
use tempfile::TempDir;

use crate::cluster::{CONTROLLERS, Cluster, HOME, OPERATOR};
use crate::operator::Program;

/// Those that turn a workload into pods and claims, and finish a deletion.
const CONTROLLER_NAMES: &str = "deployment,replicaset,statefulset,job,cronjob,serviceaccount,garbagecollector";

/// Gives a program, and no other process, the files that a pod has for its account.
const AS_IN_A_POD: &str = r#"
set -e
account=/var/run/secrets/kubernetes.io/serviceaccount
mount -t tmpfs none /var/run
mkdir -p $account
cp token namespace ca.crt $account
exec "$@"
"#;

/// Where the operator's programs and files are.
pub struct Supplied {
    pub programs: Option<PathBuf>,
    pub checkout: PathBuf,
}

/// A folder with the server's certificate, and a kubeconfig for the account.
fn folder_for(cluster: &Cluster, account: &str) -> Result<TempDir> {
    let (server, token) = (&cluster.server, cluster.token(account)?);
    let folder = server.identity.folder()?;
    let kubeconfig = server.kubeconfig().replace(&server.client.token, &token);
    let files = [
        ("kubeconfig", &*kubeconfig),
        ("token", &token),
        ("namespace", HOME),
        ("ca.crt", &server.identity.certificate),
    ];
    files.iter().try_for_each(|(name, text)| fs::write(folder.path().join(name), text))?;
    // Where controller-runtime looks by default.
    let serving = folder.path().join("k8s-webhook-server/serving-certs");
    fs::create_dir_all(&serving)?;
    for name in ["tls.crt", "tls.key", "ca.crt"] {
        fs::copy(folder.path().join(name), serving.join(name))?;
    }
    Ok(folder)
}

pub fn start_controllers(cluster: &Cluster, program: &Path) -> Result<Daemon> {
    let arguments = [
        &format!("--controllers={CONTROLLER_NAMES}"),
        "--kubeconfig=kubeconfig",
        "--leader-elect=false",
        "--secure-port=0",
        "--kube-api-qps=500",
        "--kube-api-burst=500",
    ];
    let daemon = Daemon::start(program, &arguments, folder_for(cluster, CONTROLLERS)?)?;
    let account = format!("/api/v1/namespaces/{HOME}/serviceaccounts/default");
    daemon.wait_until(|| cluster.server.client.get(&account).is_ok_and(|reply| reply.is_success()))?;
    Ok(daemon)
}

pub fn start(cluster: &Cluster, program: &Program, supplied: &Supplied) -> Result<Daemon> {
    let folder = folder_for(cluster, OPERATOR)?;
    let own = folder.path().display().to_string();
    let given = supplied.programs.as_deref().unwrap_or(Path::new("."));
    let expand = |text: &str| {
        text.replace("${FOLDER}", &own)
            .replace("${CHECKOUT}", &supplied.checkout.to_string_lossy())
            .replace("${PROGRAMS}", &given.to_string_lossy())
            .replace("${SERVER}", &cluster.server.client.url)
    };
    for (name, text) in &program.files {
        let file = folder.path().join(name);
        file.parent().map(fs::create_dir_all).transpose()?;
        fs::write(file, expand(text))?;
    }
    let inherited = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths(supplied.programs.iter().cloned().chain(env::split_paths(&inherited)))?;

    // None of the user's variables, which may hold credentials.
    let mut line = vec!["-i".to_owned(), format!("PATH={}", path.display()), format!("KUBECONFIG={own}/kubeconfig")];
    line.extend(["HOME", "TMPDIR"].map(|name| format!("{name}={own}")));
    line.extend(program.env.iter().map(|(name, value)| format!("{name}={}", expand(value))));
    if program.in_pod {
        let port = cluster.server.client.url.rsplit(':').next().unwrap_or_default();
        line.extend(["KUBERNETES_SERVICE_HOST=127.0.0.1".into(), format!("KUBERNETES_SERVICE_PORT={port}")]);
        line.extend(["unshare", "--mount", "sh", "-c", AS_IN_A_POD, "sh"].map(String::from));
    }
    line.extend([&program.name].into_iter().chain(&program.args).map(|word| expand(word)));

    let daemon = Daemon::start(Path::new("env"), &line, folder)?;
    let listens = |port| TcpStream::connect(("127.0.0.1", port)).is_ok();
    let has_said = |words: &str| fs::read_to_string(daemon.log_file()).is_ok_and(|log| log.contains(words));
    (daemon.wait_until(|| program.port.is_none_or(listens) && program.ready_log.as_deref().is_none_or(has_said)))
        .with_context(|| format!("cannot start {}", program.name))?;
    Ok(daemon)
}
