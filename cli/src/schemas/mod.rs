//! Finds the schema of each kind that is checked: Kubernetes' own, a CRD at hand, or a catalogue's.

mod catalogue;
mod download;
pub mod drafts;

use std::collections::{BTreeMap, HashMap};

use cr_preflight_schema::{Definition, Fault, Schema, Version, builtin};
use rayon::prelude::*;
use serde::Serialize;

use crate::crd::{self, is_crd};
use crate::input::{BadInput, Resource};
pub use catalogue::{Catalogue, Found, Location};

/// An apiVersion and a kind.
pub type TypeName<'a> = (&'a str, &'a str);

/// Where a kind's schema is from.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    Kubernetes,
    Crd,
    SchemaLocation,
}

pub enum Known<'a> {
    Kubernetes(Schema<'static>),
    /// Several where the files hold different CRDs for the kind, as overlays for several clusters may.
    Custom(Origin, Vec<Version<'a>>),
    Unserved(Fault),
}

impl Known<'_> {
    pub fn origin(&self) -> Origin {
        match self {
            Self::Kubernetes(_) => Origin::Kubernetes,
            Self::Custom(origin, _) => *origin,
            Self::Unserved(_) => Origin::Crd,
        }
    }
}

/// The first object of each kind.
pub fn kinds_among(resources: &[Resource]) -> BTreeMap<TypeName<'_>, &Resource> {
    resources.iter().rev().map(|resource| ((resource.api_version(), resource.kind()), resource)).collect()
}

/// For `--require-schemas`.
pub fn missing(first: &Resource) -> BadInput {
    let (kind, api_version) = (first.kind(), first.api_version());
    first.bad(
        &["kind"],
        format!("{kind} ({api_version}) has no schema; give its CRD with --crds, or a --schema-location"),
    )
}

/// The CRDs at hand, by group and kind.
pub struct Crds<'a>(HashMap<(&'a str, &'a str), Vec<(&'a Resource, Definition<'a>)>>);

impl<'a> Crds<'a> {
    /// A kind's CRDs are those of the first source that has any.
    pub fn new(sources: [&'a [Resource]; 3], errors: &mut Vec<BadInput>) -> Self {
        let mut all = HashMap::new();
        for source in sources.into_iter().rev() {
            let mut found: HashMap<_, Vec<(&Resource, _)>> = HashMap::new();
            for resource in source.iter().filter(|resource| is_crd(resource) && !is_patch(resource)) {
                match Definition::read(&resource.object) {
                    Ok(definition) => {
                        let twins = found.entry((definition.group, definition.kind)).or_default();
                        twins.retain(|(twin, _)| twin.object["spec"] != resource.object["spec"]);
                        twins.push((resource, definition));
                    }
                    Err(why) => errors.push(crd::broken(resource, why)),
                }
            }
            all.extend(found);
        }
        Self(all)
    }

    pub fn schema(&self, group: &str, kind: &str, version: &str) -> Option<Schema<'a>> {
        self.entries(group, kind).iter().rev().find_map(|(_, definition)| Some(definition.version(version)?.schema))
    }

    fn entries(&self, group: &str, kind: &str) -> &[(&'a Resource, Definition<'a>)] {
        self.0.iter().find(|(name, _)| **name == (group, kind)).map_or(&[], |(_, entries)| entries)
    }

    /// Those among these objects that are broken, whether or not their kinds are checked.
    pub fn broken_among(resources: &[Resource]) -> Vec<BadInput> {
        let broken = resources.par_iter().filter(|resource| is_crd(resource)).filter_map(|resource| {
            let why = Definition::read(&resource.object).ok()?.versions.iter().find_map(|it| it.verify().err())?;
            Some(crd::broken(resource, why))
        });
        broken.collect()
    }

    /// Whether only a catalogue could have the schema of this object.
    pub fn lack(&self, resource: &Resource) -> bool {
        !builtin::is_own_group(resource.group()) && self.entries(resource.group(), resource.kind()).is_empty()
    }

    fn schema_of(&self, resource: &Resource) -> Result<Option<Known<'a>>, BadInput> {
        let entries = self.entries(resource.group(), resource.kind());
        let mut versions = Vec::new();
        for (crd, definition) in entries {
            if let Some(version) = definition.version(resource.version()) {
                version.verify().map_err(|why| crd::broken(crd, why))?;
                versions.push(version.clone());
            }
        }
        Ok(match entries.last() {
            // A placeholder for envsubst may stand for any version.
            Some(_) if resource.version().contains('$') => None,
            Some((_, definition)) if versions.is_empty() => {
                Some(Known::Unserved(definition.unserved(resource.version())))
            }
            Some(_) => Some(Known::Custom(Origin::Crd, versions)),
            None => None,
        })
    }
}

/// What a kustomization lays over a CRD names neither its group nor its kind.
fn is_patch(crd: &Resource) -> bool {
    crd.object["spec"]["group"].is_null() && crd.object["spec"]["names"]["kind"].is_null()
}

pub struct Schemas<'a>(HashMap<TypeName<'a>, Known<'a>>);

impl<'a> Schemas<'a> {
    /// Reads the schemas of these kinds, and no other.
    pub fn new(
        kinds: &BTreeMap<TypeName<'a>, &'a Resource>,
        crds: &Crds<'a>,
        fetched: &'a HashMap<TypeName<'a>, Found>,
        errors: &mut Vec<BadInput>,
    ) -> Self {
        let find =
            |name: &TypeName<'a>, resource: &'a Resource| match (builtin::kind(name.0, name.1), fetched.get(name)) {
                (Some(schema), _) => Ok(Some(Known::Kubernetes(schema))),
                (_, Some(found)) => {
                    Ok(Some(Known::Custom(Origin::SchemaLocation, vec![found.version(resource.version())?])))
                }
                _ => crds.schema_of(resource),
            };
        let mut known = HashMap::new();
        for (name, found) in kinds.par_iter().map(|(name, resource)| (*name, find(name, resource))).collect::<Vec<_>>()
        {
            match found {
                Ok(schema) => known.extend(schema.map(|schema| (name, schema))),
                Err(bad) => errors.push(bad),
            }
        }
        Self(known)
    }

    pub fn of(&self, resource: &'a Resource) -> Option<&Known<'a>> {
        self.0.get(&(resource.api_version(), resource.kind()))
    }
}
