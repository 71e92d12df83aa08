//! The fields of Kubernetes' own kinds. `make generate` writes kubernetes.json from k8s-openapi.

use std::sync::LazyLock;

use cr_preflight_tree::Step;
use serde_json::Value;

use crate::schema::{Dialect, Schema};
use crate::server::fault::{Fault, Repair, Standing};
use crate::server::unknown;

static DOCUMENT: LazyLock<Value> =
    LazyLock::new(|| serde_json::from_str(include_str!("kubernetes.json")).unwrap_or_default());

/// The Kubernetes release that the fields are from: 36 for 1.36.
pub fn newest_minor() -> u64 {
    DOCUMENT["minor"].as_u64().unwrap_or_default()
}

pub fn kind(api_version: &str, kind: &str) -> Option<Schema<'static>> {
    DOCUMENT["kinds"][api_version].get(kind).map(|node| Schema::new(&DOCUMENT, Dialect::Crd).at(node))
}

/// The kind as Kubernetes writes it, however its letters are cased here.
pub fn spelling_of(api_version: &str, kind: &str) -> Option<&'static str> {
    DOCUMENT["kinds"][api_version].as_object()?.keys().map(String::as_str).find(|own| own.eq_ignore_ascii_case(kind))
}

/// Whether Kubernetes itself serves the group, so that none of its kinds has a CRD.
pub fn is_own_group(group: &str) -> bool {
    let mut api_versions = DOCUMENT["kinds"].as_object().into_iter().flat_map(|kinds| kinds.keys());
    api_versions.any(|api_version| api_version.split_once('/').unwrap_or_default().0 == group)
}

/// A type, by a name such as `core.v1.Toleration`.
pub(crate) fn named(name: &str) -> Schema<'static> {
    Schema::new(&DOCUMENT, Dialect::Crd).at(&DOCUMENT["$defs"][name])
}

pub(crate) fn metadata() -> Schema<'static> {
    named("meta.v1.ObjectMeta")
}

/// The fields of the object that its kind lacks. In a cluster that may be newer than we are, only a misspelling is sure.
pub fn unknown_fields(object: &Value, schema: Schema, cluster_minor: Option<u64>) -> Vec<Fault> {
    let may_be_newer = cluster_minor.is_none_or(|minor| minor > newest_minor());
    let mut faults = unknown::merged(unknown::find(object, schema));
    for fault in &mut faults {
        let is_sure = match (&fault.repair, fault.path.last()) {
            // `clusterIPs` came to stand beside `clusterIP`.
            (Some(Repair::Rename(name)), Some(Step::Key(key))) if fault.is_safe => {
                !may_be_newer || key.strip_suffix('s') != Some(name)
            }
            // And `resources` came to a pod from its containers.
            (Some(Repair::Move(_)), _) => !may_be_newer,
            // An older release may have had it, too.
            _ => cluster_minor == Some(newest_minor()),
        };
        if !is_sure {
            fault.standing = Standing::Doubtful;
            fault.problem = fault.problem.replace("the schema", &format!("Kubernetes 1.{}", newest_minor()));
        }
    }
    faults
}
