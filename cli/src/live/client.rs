//! The connection to the API server, and what its failures mean to the user.

use std::error::Error as _;
use std::io::{self, IsTerminal};
use std::mem::ManuallyDrop;
use std::path::PathBuf;
use std::sync::OnceLock;
use std::time::Duration;

use clap::{Args, ValueHint};
use cr_preflight_policy::tooling::Minor;
use kube::client::AuthError;
use kube::config::{KubeConfigOptions, Kubeconfig};
use kube::{Client, Config};
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::runtime::Runtime;
use tokio::time::timeout;

use crate::input::BadInput;

const USUAL_TIMEOUT_SECONDS: u64 = 30;
/// For the question whether a server that is slow with one list answers at all.
const PROBE_TIMEOUT: Duration = Duration::from_secs(5);
const KUBECONFIG: &str = "kubeconfig";

#[derive(Args, Default)]
pub struct Connection {
    /// The kubeconfig file [default: $KUBECONFIG, ~/.kube/config, or the pod's own account]
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = "Cluster")]
    kubeconfig: Option<PathBuf>,

    /// The kubeconfig's context [default: the current one]
    #[arg(long, value_name = "NAME", help_heading = "Cluster")]
    context: Option<String>,

    /// How long to wait for each answer [default: 30]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help_heading = "Cluster")]
    request_timeout: Option<Duration>,
}

/// kubectl's flag of this name takes `30s`.
fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim_end_matches('s').parse().ok().filter(|seconds| (1..=86_400).contains(seconds));
    seconds.map(Duration::from_secs).ok_or("give a number of seconds, from 1 to 86400")
}

impl Connection {
    /// Else a user who names a context would believe that it was read.
    pub fn refuse_unless(&self, is_live: bool) -> Result<(), BadInput> {
        let is_given = self.kubeconfig.is_some() || self.context.is_some() || self.request_timeout.is_some();
        match is_given && !is_live {
            true => Err(BadInput::file("--live", "is needed beside --kubeconfig, --context and --request-timeout")),
            false => Ok(()),
        }
    }

    async fn config(&self) -> Result<Config, BadInput> {
        let options = KubeConfigOptions { context: self.context.clone(), ..KubeConfigOptions::default() };
        let config = match self.kubeconfig.as_ref().map_or_else(Kubeconfig::read, Kubeconfig::read_from) {
            Ok(file) => Config::from_custom_kubeconfig(file, &options).await,
            Err(unread) if self.kubeconfig.is_none() && self.context.is_none() => Config::incluster().or(Err(unread)),
            Err(unread) => Err(unread),
        };
        config.map_err(|why| {
            let why = first_line(&why.to_string());
            BadInput::file(KUBECONFIG, format!("{why}; choose a cluster with --kubeconfig and --context"))
        })
    }
}

/// Why a request has no answer.
#[derive(Clone)]
pub enum Refusal {
    Forbidden,
    NotFound,
    /// A list's place has passed out of the server's memory.
    Expired,
    /// The server failed at this one, as when a kind's conversion webhook is down.
    Failed(String),
    /// No other request will fare better.
    Fatal(BadInput),
}

impl Refusal {
    /// As a clause, unless it ends the run.
    pub fn reason(self) -> Result<String, BadInput> {
        match self {
            Self::Forbidden => Ok("RBAC does not let this account read it".to_owned()),
            Self::NotFound => Ok("the server does not serve it".to_owned()),
            Self::Expired => Ok("it changes faster than it can be listed".to_owned()),
            Self::Failed(why) => Ok(why),
            Self::Fatal(bad) => Err(bad),
        }
    }
}

pub struct Live {
    /// Dropping it would wait for a credential plugin that hangs.
    runtime: ManuallyDrop<Runtime>,
    client: Client,
    timeout: Duration,
    /// The first fatal failure, which spares each later request its own wait.
    ended_by: OnceLock<BadInput>,
    /// Its host and port.
    server: String,
    pub release: Minor,
}

impl Live {
    pub fn connect(connection: &Connection) -> Result<Self, BadInput> {
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build();
        let runtime = ManuallyDrop::new(runtime.map_err(|why| BadInput::file(KUBECONFIG, why))?);
        let config = runtime.block_on(connection.config())?;
        let authority = config.cluster_url.authority().map_or("", |authority| authority.as_str());
        let server = authority.rsplit('@').next().unwrap_or_default().to_owned();
        let wait = connection.request_timeout.unwrap_or(Duration::from_secs(USUAL_TIMEOUT_SECONDS));

        // This runs the credential plugin, which on a terminal may wait for the user to log in.
        let patience = if io::stdin().is_terminal() { Duration::MAX } else { wait };
        let made = runtime
            .block_on(async { timeout(patience, tokio::task::spawn_blocking(move || Client::try_from(config))).await });
        let client = match made {
            Ok(Ok(client)) => client.map_err(|error| BadInput::file(KUBECONFIG, cause(&error)))?,
            _ => return Err(BadInput::file(KUBECONFIG, "its credential plugin gave no answer; log in, and try again")),
        };
        let mut live = Self { runtime, client, timeout: wait, ended_by: OnceLock::new(), server, release: Minor(0) };
        let version: Value = live.require("/version", "its version")?;
        let release = version["gitVersion"].as_str().and_then(|text| text.parse().ok());
        live.release = release.ok_or_else(|| live.bad("is no Kubernetes API server"))?;
        Ok(live)
    }

    /// The context's, which kubectl gives to objects that name none.
    pub fn default_namespace(&self) -> &str {
        self.client.default_namespace()
    }

    pub fn bad(&self, message: impl std::fmt::Display) -> BadInput {
        BadInput::file(&self.server, message)
    }

    pub fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T, Refusal> {
        if let Some(bad) = self.ended_by.get() {
            return Err(Refusal::Fatal(bad.clone()));
        }
        let fatal = |message: String| Refusal::Fatal(self.ended_by.get_or_init(|| self.bad(message)).clone());
        let late = format!("gave no answer in {} s", self.timeout.as_secs());
        match self.send(path, self.timeout) {
            Some(Ok(text)) => serde_json::from_str(&text)
                .map_err(|why| Refusal::Failed(format!("the answer can't be read ({:?} error)", why.classify()))),
            Some(Err(kube::Error::Api(status))) => Err(match status.code {
                401 => fatal("refuses the credential, which may have expired; log in again".to_owned()),
                403 => Refusal::Forbidden,
                404 => Refusal::NotFound,
                410 => Refusal::Expired,
                code => Refusal::Failed(format!("the server said {code}, {}", first_line(&status.message))),
            }),
            Some(Err(error)) => Err(fatal(format!("can't be reached: {}", cause(&error)))),
            None if path != "/version" && self.send("/version", PROBE_TIMEOUT).is_some_and(|it| it.is_ok()) => {
                Err(Refusal::Failed(format!("the server {late}")))
            }
            None => Err(fatal(format!("{late}; check that it runs, or raise --request-timeout"))),
        }
    }

    /// For an answer without which nothing can be done.
    pub fn require<T: DeserializeOwned>(&self, path: &str, what: &str) -> Result<T, BadInput> {
        self.get(path).map_err(|refusal| self.lacks(what, refusal))
    }

    pub fn lacks(&self, what: &str, refusal: Refusal) -> BadInput {
        refusal.reason().map_or_else(|fatal| fatal, |why| self.bad(format!("can't read {what}: {why}")))
    }

    /// `None` if it takes too long.
    fn send(&self, path: &str, patience: Duration) -> Option<kube::Result<String>> {
        let exchange = async {
            let request = http::Request::get(path).body(Vec::new()).map_err(kube::Error::HttpError)?;
            self.client.request_text(request).await
        };
        self.runtime.block_on(async { timeout(patience, exchange).await.ok() })
    }
}

impl std::fmt::Display for Live {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{} (Kubernetes {})", self.server, self.release)
    }
}

/// The innermost one. What a credential plugin prints on standard output is a secret, and is left out.
fn cause(error: &kube::Error) -> String {
    let mut innermost: &dyn std::error::Error = error;
    for source in std::iter::successors(error.source(), |source| (*source).source()) {
        innermost = source;
        match source.downcast_ref() {
            Some(AuthError::AuthExecRun { status, out, .. }) => {
                let said = first_line(&String::from_utf8_lossy(&out.stderr));
                return format!("the credential plugin failed with {status}; log in again. {said}").trim_end().into();
            }
            Some(AuthError::AuthExecParse(_)) => return "the credential plugin printed no credential".to_owned(),
            Some(AuthError::AuthExecStart(why)) => return format!("the credential plugin can't be run: {why}"),
            _ => {}
        }
    }
    match innermost.downcast_ref().map(io::Error::kind) {
        Some(io::ErrorKind::UnexpectedEof) => "it hung up".to_owned(),
        _ => first_line(&innermost.to_string()),
    }
}

/// Later lines may quote the kubeconfig.
fn first_line(text: &str) -> String {
    text.lines().next().unwrap_or_default().chars().take(300).collect()
}
