//! The module, compiled once and instantiated for each call, as in policy-server.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use serde::Deserialize;
use serde_json::Value;
use wapc::WapcHost;
use wasmtime_provider::{WasmtimeEngineProviderBuilder, WasmtimeEngineProviderPre};

use crate::files::in_project;
use crate::{HostCalls, Response};

pub struct Policy {
    compiled: WasmtimeEngineProviderPre,
}

impl Policy {
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let module = read_module(path)?;
        let compiled = WasmtimeEngineProviderBuilder::new()
            .module_bytes(&module)
            .enable_cache(Some(&cache_dir()))
            .build_pre()
            .with_context(|| format!("cannot compile {}", path.display()))?;
        Ok(Self { compiled })
    }

    /// The answer to an admission request. As in the real host, a guest that fails has denied it
    /// with code 500.
    pub fn validate(&self, request: &Value, settings: &Value, host_calls: &HostCalls) -> Response {
        let answer = self.call("validate", &payload(request, settings), host_calls);
        Response::from_guest(answer, request.get("object"))
    }

    /// Fails with the policy's message when it refuses the settings.
    pub fn validate_settings(&self, settings: &Value) -> Result<()> {
        #[derive(Deserialize)]
        struct Answer {
            valid: bool,
            message: Option<String>,
        }
        let payload = settings.to_string();
        let answer = self.call("validate_settings", payload.as_bytes(), &HostCalls::none())?;
        let Answer { valid, message } = serde_json::from_slice(&answer)?;
        valid.then_some(()).ok_or_else(|| anyhow!(message.unwrap_or_default()))
    }

    /// Calls a waPC function on a fresh instance.
    pub fn call(&self, function: &str, payload: &[u8], host_calls: &HostCalls) -> Result<Vec<u8>> {
        Ok(self.instantiate(host_calls)?.call(function, payload)?)
    }

    fn instantiate(&self, host_calls: &HostCalls) -> Result<WapcHost> {
        Ok(WapcHost::new(Box::new(self.compiled.rehydrate(None)?), Some(host_calls.callback()))?)
    }

    pub fn reused(&self) -> Reused<'_> {
        Reused { policy: self, instance: None }
    }
}

/// One instance for many requests with no look-ups, as in `kwctl bench`, where making each would take most of the time.
pub struct Reused<'a> {
    policy: &'a Policy,
    instance: Option<WapcHost>,
}

impl Reused<'_> {
    pub fn validate(&mut self, request: &Value, settings: &Value) -> Response {
        let instance = self.instance.take().map_or_else(|| self.policy.instantiate(&HostCalls::none()), Ok);
        let answer = instance.and_then(|instance| {
            let answer = instance.call("validate", &payload(request, settings))?;
            self.instance = Some(instance);
            Ok(answer)
        });
        Response::from_guest(answer, request.get("object"))
    }
}

/// The bytes that the host hands to `validate`.
pub fn payload(request: &Value, settings: &Value) -> Vec<u8> {
    format!(r#"{{"request":{request},"settings":{settings}}}"#).into_bytes()
}

pub(crate) fn read_module(path: &Path) -> Result<Vec<u8>> {
    let name = path.display();
    fs::read(path).with_context(|| format!("cannot read {name}; the make targets build it"))
}

/// Where wasmtime keeps compiled modules between runs.
pub(crate) fn cache_dir() -> PathBuf {
    in_project("target/wasmtime-cache")
}
