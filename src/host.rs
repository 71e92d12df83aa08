//! Look-ups through Kubewarden's Kubernetes host calls.

use cr_preflight_engine::{Answer, Cluster, LookupKind, Query};
use k8s_openapi::Resource;
use k8s_openapi::api::{apps, core, node, scheduling, storage};
use kubewarden_policy_sdk::host_capabilities::kubernetes::{GetResourceRequest, ListAllResourcesRequest};

pub struct Host;

impl Cluster for Host {
    fn ask(&self, query: &Query) -> Answer<'_> {
        let answer = call(query, query.kind.api_version());
        // Strimzi serves v1 only from 0.49, and v1beta2 only before 1.0.
        match answer {
            Answer::Failed(_) if query.kind == LookupKind::KafkaNodePool => {
                match call(query, "kafka.strimzi.io/v1beta2") {
                    Answer::Failed(_) => answer,
                    older => older,
                }
            }
            _ => answer,
        }
    }
}

// The SDK's own helpers would parse the answer into typed objects, which costs more than the rules do.
fn call(query: &Query, api_version: &str) -> Answer<'static> {
    let (api_version, kind) = (api_version.to_owned(), query.kind.kind().to_owned());
    let field_masks = Some(query.kind.field_masks().iter().map(|mask| (*mask).to_owned()).collect());
    let (operation, payload) = match query.name.map(str::to_owned) {
        Some(name) => {
            let namespace = query.namespace.map(str::to_owned);
            (
                "get_resource",
                serde_json::to_vec(&GetResourceRequest {
                    api_version,
                    kind,
                    name,
                    namespace,
                    disable_cache: false,
                    field_masks,
                }),
            )
        }
        None => {
            let request =
                ListAllResourcesRequest { api_version, kind, label_selector: None, field_selector: None, field_masks };
            ("list_resources_all", serde_json::to_vec(&request))
        }
    };
    match wapc_guest::host_call("kubewarden", "kubernetes", operation, &payload.unwrap_or_default())
        .map_err(|error| error.to_string())
    {
        Ok(json) => Answer::Complete(json.into()),
        // The host's errors are plain text.
        Err(reason) if reason.contains("Cannot find ") && reason.contains(" named '") => Answer::Absent,
        Err(reason) => Answer::Failed(reason),
    }
}

const fn is_named_like<R: Resource>(kind: LookupKind) -> bool {
    const fn equal(ours: &str, theirs: &str) -> bool {
        ours.as_bytes().eq_ignore_ascii_case(theirs.as_bytes())
    }
    equal(kind.api_version(), R::API_VERSION)
        && equal(kind.kind(), R::KIND)
        && equal(kind.plural(), R::URL_PATH_SEGMENT)
}

// The engine keeps its own table so that the command need not compile k8s-openapi; this holds the two together.
const _: () = assert!(
    is_named_like::<apps::v1::Deployment>(LookupKind::Deployment)
        && is_named_like::<core::v1::Node>(LookupKind::Node)
        && is_named_like::<core::v1::Namespace>(LookupKind::Namespace)
        && is_named_like::<core::v1::LimitRange>(LookupKind::LimitRange)
        && is_named_like::<core::v1::ResourceQuota>(LookupKind::ResourceQuota)
        && is_named_like::<core::v1::ServiceAccount>(LookupKind::ServiceAccount)
        && is_named_like::<storage::v1::StorageClass>(LookupKind::StorageClass)
        && is_named_like::<scheduling::v1::PriorityClass>(LookupKind::PriorityClass)
        && is_named_like::<node::v1::RuntimeClass>(LookupKind::RuntimeClass)
);
