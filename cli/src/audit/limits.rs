//! The containers that run with no limit, and why the policy has given them none.

use std::collections::HashSet;

use cr_preflight_policy::tooling::{Unlimited, unlimited};
use cr_preflight_schema::builtin::is_own_group;
use rayon::prelude::*;
use serde_json::Value;

use crate::check::Policies;
use crate::check::report::WithoutLimit;
use crate::input::{Resource, group_and_version};
use crate::repository::kustomization::items;

const WORKLOADS: [(&str, &str); 4] =
    [("apps", "DaemonSet"), ("apps", "Deployment"), ("apps", "StatefulSet"), ("batch", "CronJob")];

/// Each is named where it can be mended: in its custom resource if that has a field for it, else in its workload.
pub fn lacking(customs: &[Resource], others: &[&Resource], policies: &Policies) -> Vec<WithoutLimit> {
    let ranged = given_by_limit_ranges(others);
    let lacks_of = |resource: &Resource| {
        let mut lacks = unlimited(&resource.object, policies.defaulter_of(resource));
        lacks.retain(|lack| !ranged.contains(&(resource.namespace(), lack.resource)));
        lacks
    };
    let running = customs.par_iter().filter(|custom| custom.metadata("deletionTimestamp").is_none());
    let of_customs: Vec<_> = running.map(|custom| (custom, lacks_of(custom))).filter(|it| !it.1.is_empty()).collect();
    let told: HashSet<&str> = of_customs.iter().filter_map(|(custom, _)| custom.metadata("uid")).collect();

    let workloads = others.par_iter().filter(|it| WORKLOADS.contains(&(it.group(), it.kind())));
    let of_workloads = workloads.filter_map(|workload| {
        let why = match custom_owner(workload) {
            Some(owner) if owner["uid"].as_str().is_some_and(|uid| told.contains(uid)) => return None,
            Some(owner) => {
                format!("a {} makes it, in which no field for this limit is known", owner["kind"].as_str()?)
            }
            None => "it is a plain workload, which the policies leave alone".to_owned(),
        };
        Some((*workload, lacks_of(workload).into_iter().map(|lack| Unlimited { why: why.clone(), ..lack }).collect()))
    });
    let all = of_customs.into_iter().chain(of_workloads.collect::<Vec<(_, Vec<_>)>>());
    all.flat_map(|(resource, lacks)| lacks.into_iter().map(move |lack| entry(resource, lack))).collect()
}

fn custom_owner(workload: &Resource) -> Option<&Value> {
    let is_custom = |api_version: &str| api_version.contains('/') && !is_own_group(group_and_version(api_version).0);
    let owners = items(&workload.object["metadata"]["ownerReferences"]);
    owners.iter().find(|owner| owner["apiVersion"].as_str().is_some_and(is_custom))
}

/// Each namespace and resource in which the API server gives a container a limit.
fn given_by_limit_ranges<'a>(objects: &[&'a Resource]) -> HashSet<(Option<&'a str>, &'a str)> {
    let mut given = HashSet::new();
    for range in objects.iter().filter(|object| object.kind() == "LimitRange") {
        let limits = items(&range.object["spec"]["limits"]).iter().filter(|limit| limit["type"] == "Container");
        let resources = limits.filter_map(|limit| limit["default"].as_object()).flatten();
        given.extend(resources.map(|(resource, _)| (range.namespace(), resource.as_str())));
    }
    given
}

fn entry(object: &Resource, Unlimited { path, resource, why }: Unlimited) -> WithoutLimit {
    WithoutLimit {
        api_version: object.api_version().to_owned(),
        kind: object.kind().to_owned(),
        namespace: object.namespace().map(str::to_owned),
        name: object.name().unwrap_or_default().to_owned(),
        path: path.to_string(),
        resource,
        reason: why,
    }
}
