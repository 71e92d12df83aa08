//! One look-up, read from the guest's payload or from a recording.

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail};
use serde::Deserialize;

use super::Resource;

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

impl Call {
    pub(super) fn from_guest(operation: &str, payload: &[u8]) -> Result<Self> {
        Self::new(operation, serde_json::from_slice(payload)?)
    }

    /// Reads the `request` of a recorded exchange: a YAML tag, then the payload's fields.
    pub(super) fn from_recording(request: &str) -> Result<Self> {
        let (tag, fields) = request.split_once(char::is_whitespace).context("a recorded request has no fields")?;
        let operation = match tag {
            "!KubernetesGetResource" => "get_resource",
            "!KubernetesListResourceAll" => "list_resources_all",
            "!KubernetesListResourceNamespace" => "list_resources_by_namespace",
            _ => bail!("unknown recorded request {tag}"),
        };
        Self::new(operation, serde_saphyr::from_str(fields)?)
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
