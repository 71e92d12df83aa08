//! The API server's verdicts.

use anyhow::{Result, bail};
use serde_json::{Value, json};

use super::Trial;
use super::slips::Slip;
use super::subjects::Kind;
use crate::apiserver::{ApiServer, FieldValidation, Reply};
use crate::request::group_and_version;

/// A version that takes anything, through which an object is stored as if under an earlier, laxer CRD.
const LAX_VERSION: &str = "v0alpha0";

pub fn install(server: &ApiServer, kind: &Kind) -> Result<()> {
    let mut crd = kind.crd.clone();
    let schema = json!({"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": true}});
    if let Some(versions) = crd["spec"]["versions"].as_array_mut() {
        versions.push(json!({"name": LAX_VERSION, "served": true, "storage": false, "schema": schema}));
    }
    server.install([&crd])
}

pub fn create(server: &ApiServer, kind: &Kind, object: Value, slip: Option<Slip>) -> Result<Trial> {
    let refusal = refusal(server.client.dry_run(&kind.collection(&object), &object, FieldValidation::Strict)?)?;
    Ok(Trial { slip, object, stored: None, refusal })
}

/// The object as the server then gives it, unless even the lax version refuses it.
pub fn store(server: &ApiServer, kind: &Kind, mut object: Value, number: usize) -> Result<Option<Value>> {
    let name = format!("stored-{number}");
    let path = format!("{}/{name}", kind.collection(&object));
    object["metadata"] = json!({"name": name});
    object["apiVersion"] = format!("{}/{LAX_VERSION}", group_and_version(&object).0).into();
    if !server.client.post(&kind.collection(&object), &object)?.is_success() {
        return Ok(None);
    }
    let mut stored = server.client.get(&path)?.into_object().ok();
    stored.as_mut().and_then(|stored| stored["metadata"].as_object_mut()?.remove("managedFields"));
    Ok(stored)
}

pub fn update(server: &ApiServer, kind: &Kind, object: Value, stored: Value, slip: Slip) -> Result<Trial> {
    let path = format!("{}/{}", kind.collection(&stored), stored["metadata"]["name"].as_str().unwrap_or_default());
    let refusal = refusal(server.client.dry_run_update(&path, &object)?)?;
    Ok(Trial { slip: Some(slip), object, stored: Some(stored), refusal })
}

fn refusal(reply: Reply) -> Result<Option<String>> {
    match reply.status {
        _ if reply.is_success() => Ok(None),
        404 => Ok(Some("the version is not served".to_owned())),
        // The server answers 500 to some objects that it can't convert.
        400 | 422 | 500 => Ok(Some(reply.message().to_owned())),
        status => bail!("the server said {status}: {}", reply.message()),
    }
}
