//! Gives a kind that has no profile the one that its schema proves.

use std::collections::BTreeMap;

use cr_preflight_policy::{Coverage, NoCluster, Settings, evaluate, tooling};
use cr_preflight_schema::Version;
use cr_preflight_schema::sites::{Blocks, Survey, proven_profile};
use rayon::prelude::*;
use serde_json::{Value, json};

use super::{Known, Schemas};
use crate::builtin;
use crate::input::Resource;

/// Whether a draft would replace what the module knows of the kind.
pub fn is_known_to_module(group: &str, version: &str, kind: &str) -> bool {
    let object = json!({"apiVersion": format!("{group}/{version}"), "kind": kind});
    tooling::is_left_alone(group)
        || builtin::find(group, kind).is_some()
        || evaluate(&object, None, &Settings::default(), &NoCluster).coverage != Coverage::Shape
}

/// A draft for each kind among these objects, with one of its objects.
pub fn for_checked<'a>(
    objects: impl Iterator<Item = &'a Resource>,
    schemas: &Schemas<'a>,
) -> Vec<(&'a Resource, Value)> {
    let mut kinds: BTreeMap<_, (&Resource, Vec<&Version>)> = BTreeMap::new();
    for resource in objects {
        // Where a kind's CRDs differ, they prove nothing.
        if let Some(Known::Custom(_, versions)) = schemas.of(resource)
            && let [only] = &versions[..]
            && !is_known_to_module(resource.group(), resource.version(), resource.kind())
        {
            kinds.entry((resource.group(), resource.kind())).or_insert((resource, Vec::new())).1.push(only);
        }
    }
    let drafts = kinds.into_par_iter().filter_map(|((group, kind), (resource, versions))| {
        let surveys: Vec<_> =
            versions.iter().map(|version| (version.name.to_owned(), Survey::of(version.schema))).collect();
        Some((resource, proven_profile(group, kind, &surveys, Blocks::LeftOut)?))
    });
    drafts.collect()
}

/// Whether the profile has an entry for the kind.
pub fn covers(profile: &Value, group: &str, kind: &str) -> bool {
    profile["kinds"].as_array().into_iter().flatten().any(|entry| entry["group"] == group && entry["kind"] == kind)
}
