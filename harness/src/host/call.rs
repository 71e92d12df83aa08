//! One host call, read from the guest's payload or from a recording.

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail};
use serde::Deserialize;

use super::Resource;
use super::access::Review;

#[derive(Debug, PartialEq)]
pub(super) enum Request {
    LookUp(Call),
    Review(Review),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Call {
    pub resource: Resource,
    pub operation: Operation,
    pub field_masks: Option<BTreeSet<String>>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Operation {
    Get {
        name: String,
        namespace: Option<String>,
        disable_cache: bool,
    },
    List {
        /// `None` lists all namespaces.
        namespace: Option<String>,
        label_selector: Option<String>,
        field_selector: Option<String>,
    },
}

/// The fields of all three operations.
#[derive(Deserialize)]
struct Fields {
    api_version: String,
    kind: String,
    name: Option<String>,
    namespace: Option<String>,
    disable_cache: Option<bool>,
    label_selector: Option<String>,
    field_selector: Option<String>,
    field_masks: Option<BTreeSet<String>>,
}

impl Request {
    pub(super) fn from_guest(operation: &str, payload: &[u8]) -> Result<Self> {
        match operation {
            "can_i" => Ok(Self::Review(serde_json::from_slice(payload)?)),
            _ => Call::from_guest(operation, payload).map(Self::LookUp),
        }
    }

    /// Reads the `request` of a recorded exchange: a YAML tag, then the payload's fields.
    pub(super) fn from_recording(request: &str) -> Result<Self> {
        let (tag, fields) = request.split_once(char::is_whitespace).context("a recorded request has no fields")?;
        let operation = match tag {
            "!KubernetesGetResource" => "get_resource",
            "!KubernetesListResourceAll" => "list_resources_all",
            "!KubernetesListResourceNamespace" => "list_resources_by_namespace",
            "!KubernetesCanI" => return Ok(Self::Review(serde_saphyr::from_str(fields)?)),
            _ => bail!("unknown recorded request {tag}"),
        };
        Call::new(operation, serde_saphyr::from_str(fields)?).map(Self::LookUp)
    }
}

impl Call {
    pub(super) fn from_guest(operation: &str, payload: &[u8]) -> Result<Self> {
        Self::new(operation, serde_json::from_slice(payload)?)
    }

    fn new(operation: &str, fields: Fields) -> Result<Self> {
        let list = |namespace| Operation::List {
            namespace,
            label_selector: fields.label_selector,
            field_selector: fields.field_selector,
        };
        let operation = match operation {
            "get_resource" => Operation::Get {
                name: fields.name.context("missing field `name`")?,
                namespace: fields.namespace,
                disable_cache: (fields.disable_cache).context("missing field `disable_cache`")?,
            },
            "list_resources_all" => list(None),
            "list_resources_by_namespace" => list(Some(fields.namespace.context("missing field `namespace`")?)),
            _ => bail!("unknown operation: {operation}"),
        };
        Ok(Self {
            resource: Resource { api_version: fields.api_version, kind: fields.kind },
            operation,
            field_masks: fields.field_masks,
        })
    }
}
