//! Gets schemas from URLs, through a cache on disk.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;
use std::{env, fs};

use ureq::tls::{RootCerts, TlsConfig};

use crate::input::{BadInput, Source};

const FRESH_FOR: Duration = Duration::from_secs(24 * 3600);
/// A schema that is missing may be about to be published.
const ABSENCE_FRESH_FOR: Duration = Duration::from_secs(3600);
const TIMEOUT: Duration = Duration::from_secs(30);
const MAX_BYTES: u64 = 32 << 20;

pub struct Downloads {
    folder: Option<PathBuf>,
    agent: OnceLock<ureq::Agent>,
    /// Servers that timed out, which is not waited for again with each kind.
    silent: Mutex<HashSet<String>>,
}

impl Downloads {
    pub fn new(folder: Option<&Path>) -> Self {
        let cache_home = env::var_os("XDG_CACHE_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
        let usual = cache_home.or_else(|| Some(env::home_dir()?.join(".cache"))).map(|it| it.join("cr-preflight"));
        Self { folder: folder.map(Path::to_owned).or(usual), agent: OnceLock::new(), silent: Mutex::default() }
    }

    /// Nothing if the server has no such file. A stale copy stands in while the server can't be reached.
    pub fn get(&self, url: &str) -> Result<Option<Arc<Source>>, BadInput> {
        let mut hasher = DefaultHasher::new();
        url.hash(&mut hasher);
        let file = self.folder.as_ref().map(|folder| folder.join(format!("{:016x}.json", hasher.finish())));
        // An empty copy records that there is no such file.
        let text = match file.as_deref().and_then(cached) {
            Some((text, true)) => text,
            stale => match (self.download(url), stale) {
                (Ok(text), _) => {
                    // A proxy's error page is not kept, and without a cache the next run only downloads again.
                    file.filter(|_| !text.trim_start().starts_with('<')).and_then(|file| store(&file, &text));
                    text
                }
                (Err(_), Some((text, _))) => text,
                (Err(why), None) => return Err(BadInput::file(shown(url), format!("can't be downloaded: {why}"))),
            },
        };
        Ok((!text.is_empty()).then(|| Source::new(shown(url), text)))
    }

    fn download(&self, url: &str) -> Result<String, String> {
        let server = url.split('/').nth(2).unwrap_or_default();
        if self.silent.lock().is_ok_and(|silent| silent.contains(server)) {
            return Err("the server does not answer".to_owned());
        }
        let agent = self.agent.get_or_init(|| {
            #[expect(
                deprecated,
                reason = "schemas are public, and ring builds in a fraction of the other provider's time"
            )]
            let provider = Arc::new(rustls::crypto::ring::default_provider());
            let tls = TlsConfig::builder()
                .root_certs(RootCerts::PlatformVerifier)
                .unversioned_rustls_crypto_provider(provider)
                .build();
            ureq::Agent::config_builder().tls_config(tls).timeout_global(Some(TIMEOUT)).build().into()
        });
        let body = agent.get(url).call().and_then(|mut it| it.body_mut().with_config().limit(MAX_BYTES).read_to_vec());
        match body {
            Ok(bytes) => Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned()),
            Err(ureq::Error::StatusCode(404 | 410)) => Ok(String::new()),
            Err(error) => {
                if let (ureq::Error::Timeout(_), Ok(mut silent)) = (&error, self.silent.lock()) {
                    silent.insert(server.to_owned());
                }
                Err(error.to_string().replace(url, &shown(url)))
            }
        }
    }
}

/// The text, and whether it is fresh.
fn cached(file: &Path) -> Option<(String, bool)> {
    let (text, age) = (fs::read_to_string(file).ok()?, file.metadata().ok()?.modified().ok()?.elapsed());
    let most = if text.is_empty() { ABSENCE_FRESH_FOR } else { FRESH_FOR };
    Some((text, age.is_ok_and(|age| age < most)))
}

/// Whole or not at all, since other runs may be reading.
fn store(file: &Path, text: &str) -> Option<()> {
    let folder = file.parent()?;
    fs::create_dir_all(folder).ok()?;
    let mut draft = tempfile::NamedTempFile::new_in(folder).ok()?;
    draft.write_all(text.as_bytes()).ok()?;
    draft.persist(file).ok().map(drop)
}

/// Without a password or a token.
fn shown(url: &str) -> String {
    let (scheme, rest) = url.split_once("://").unwrap_or(("", url));
    let (server, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
    format!(
        "{scheme}://{}{}",
        server.rsplit('@').next().unwrap_or_default(),
        path.split('?').next().unwrap_or_default()
    )
}
