//! The host calls. The SDK's own helpers would parse objects into typed ones, which costs more than the rules do.

use std::collections::BTreeSet;

use cr_preflight_engine::{Failure, ReadableKind};
use k8s_openapi::api::authorization::v1::SubjectAccessReviewStatus;
use kubewarden_policy_sdk::host_capabilities::kubernetes::{
    CanIRequest, GetResourceRequest, ListAllResourcesRequest, ResourceAttributes, SubjectAccessReview,
};
use serde::Serialize;

use super::errors::HostError;

/// The name and namespace of an object that is not meant to exist. It shows in the API server's audit log.
const PROBE: &str = "cr-preflight-access-check";

#[derive(Clone, Copy)]
pub struct Target<'a> {
    pub kind: &'a ReadableKind,
    pub api_version: &'a str,
}

impl Target<'_> {
    fn masks(self) -> Option<BTreeSet<String>> {
        let masks = self.kind.field_masks();
        (!masks.is_empty()).then(|| masks.iter().map(|mask| (*mask).to_owned()).collect())
    }

    fn get_request(self, name: &str, namespace: Option<&str>) -> GetResourceRequest {
        GetResourceRequest {
            api_version: self.api_version.to_owned(),
            kind: self.kind.kind.clone(),
            name: name.to_owned(),
            namespace: namespace.map(str::to_owned),
            disable_cache: false,
            field_masks: self.masks(),
        }
    }
}

pub fn get(target: Target, name: &str, namespace: Option<&str>) -> Result<Vec<u8>, HostError> {
    call("get_resource", &target.get_request(name, namespace))
}

/// A get that is made for its error. The host drops the namespace if the kind has none.
pub fn probe(target: Target) -> Result<Vec<u8>, HostError> {
    // Errors are never cached, and a miss of the cache holds one lock for all policies.
    call("get_resource", &GetResourceRequest { disable_cache: true, ..target.get_request(PROBE, Some(PROBE)) })
}

pub fn list(target: Target) -> Result<Vec<u8>, HostError> {
    let request = ListAllResourcesRequest {
        api_version: target.api_version.to_owned(),
        kind: target.kind.kind.clone(),
        label_selector: None,
        field_selector: None,
        field_masks: target.masks(),
    };
    call("list_resources_all", &request)
}

/// Whether the user may do this in all namespaces; `None` if the review fails.
pub fn can_i(user: &str, verb: &str, target: Target) -> Option<bool> {
    let resource_attributes = ResourceAttributes {
        group: Some(target.kind.group.clone()),
        resource: target.kind.plural.clone(),
        verb: verb.to_owned(),
        ..Default::default()
    };
    let review = SubjectAccessReview { user: user.to_owned(), groups: Some(groups_of(user)), resource_attributes };
    let answer = call("can_i", &CanIRequest { subject_access_review: review, disable_cache: false }).ok()?;
    serde_json::from_slice(&answer).ok().map(|status: SubjectAccessReviewStatus| status.allowed)
}

/// A review counts only the groups that it is given, and a role may be bound to one.
fn groups_of(user: &str) -> Vec<String> {
    let mut groups = vec!["system:authenticated".to_owned()];
    if let Some((namespace, _)) = user.strip_prefix("system:serviceaccount:").and_then(|rest| rest.split_once(':')) {
        groups.extend(["system:serviceaccounts".to_owned(), format!("system:serviceaccounts:{namespace}")]);
    }
    groups
}

fn call(operation: &str, request: &impl Serialize) -> Result<Vec<u8>, HostError> {
    let payload = serde_json::to_vec(request).map_err(|_| HostError::Failed(Failure::Other))?;
    wapc_guest::host_call("kubewarden", "kubernetes", operation, &payload)
        .map_err(|error| HostError::read(&error.to_string()))
}
