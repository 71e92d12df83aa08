//! Requests to the API server, with objects as plain JSON.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use ureq::http::{Method, Request};
use ureq::tls::{Certificate, RootCerts, TlsConfig};

pub struct Client {
    agent: ureq::Agent,
    pub url: String,
    pub token: String,
}

pub struct Reply {
    pub status: u16,
    pub body: Value,
}

/// What the server does with a field that the schema lacks.
#[derive(Debug, Clone, Copy)]
pub enum FieldValidation {
    Ignore,
    Strict,
}

impl Reply {
    pub fn is_success(&self) -> bool {
        (200..300).contains(&self.status)
    }

    pub fn message(&self) -> &str {
        self.body["message"].as_str().unwrap_or_default()
    }

    pub fn into_object(self) -> Result<Value> {
        let (status, message) = (self.status, self.message());
        ensure!(self.is_success(), "the server said {status}: {message}");
        Ok(self.body)
    }
}

impl Client {
    pub fn new(url: String, certificate: &str, token: String) -> Result<Self> {
        let trusted = Certificate::from_pem(certificate.as_bytes())?;
        #[expect(deprecated, reason = "loopback needs no post-quantum keys, and ring builds fast")]
        let provider = rustls::crypto::ring::default_provider();
        let tls = TlsConfig::builder()
            .root_certs(RootCerts::new_with_certs(&[trusted]))
            .unversioned_rustls_crypto_provider(Arc::new(provider))
            .build();
        let config = ureq::Agent::config_builder()
            .tls_config(tls)
            .proxy(None)
            .http_status_as_error(false)
            .timeout_global(Some(Duration::from_secs(120)))
            .build();
        let agent = config.into();
        Ok(Self { agent, url, token })
    }

    pub fn get(&self, path: &str) -> Result<Reply> {
        self.send(Method::GET, path, String::new())
    }

    pub fn post(&self, path: &str, object: &Value) -> Result<Reply> {
        self.send(Method::POST, path, object.to_string())
    }

    pub fn put(&self, path: &str, object: &Value) -> Result<Reply> {
        self.send(Method::PUT, path, object.to_string())
    }

    pub fn merge_patch(&self, path: &str, patch: &Value) -> Result<Reply> {
        self.send(Method::PATCH, path, patch.to_string())
    }

    pub fn delete(&self, path: &str) -> Result<Reply> {
        self.send(Method::DELETE, path, String::new())
    }

    pub fn dry_run(&self, path: &str, object: &Value, fields: FieldValidation) -> Result<Reply> {
        let path = format!("{path}?dryRun=All&fieldValidation={fields:?}");
        self.post(&path, object)
    }

    pub fn dry_run_update(&self, path: &str, object: &Value) -> Result<Reply> {
        self.put(&format!("{path}?dryRun=All&fieldValidation=Strict"), object)
    }

    pub(super) fn is_ready(&self) -> bool {
        let paths = ["/readyz", "/api/v1/namespaces/default"];
        (paths.iter()).all(|path| self.get(path).is_ok_and(|reply| reply.is_success()))
    }

    fn send(&self, method: Method, path: &str, body: String) -> Result<Reply> {
        let format = if method == Method::PATCH { "application/merge-patch+json" } else { "application/json" };
        let request = Request::builder()
            .method(method)
            .uri(format!("{}{path}", self.url))
            .header("Authorization", format!("Bearer {}", self.token))
            .header("Content-Type", format)
            .body(body)?;
        let mut response = (self.agent.run(request)).with_context(|| format!("asking {path}"))?;
        let bytes = response.body_mut().read_to_vec()?;
        let body = match response.body().mime_type() {
            Some("application/json") => serde_json::from_slice(&bytes)?,
            _ => Value::Null,
        };
        let status = response.status().as_u16();
        Ok(Reply { status, body })
    }
}
