//! The CustomResourceDefinitions that `profile` and `manifests` are given.

use std::collections::BTreeMap;
use std::path::PathBuf;

use cr_preflight_schema::sites::Survey;
use cr_preflight_schema::{Broken, Definition, Schema};
use rayon::prelude::*;

use crate::Failure;
use crate::input::{BadInput, Input, Resource};

pub struct Crd {
    pub group: String,
    pub kind: String,
    pub plural: String,
    /// The served ones.
    pub versions: Vec<(String, Survey)>,
    pub storage_version: Option<String>,
    pub resource: Resource,
}

/// The CRDs among the objects, by group and kind. Of two for one kind the later counts, as on an apply.
pub fn read(paths: &[PathBuf]) -> Result<Vec<Crd>, Failure> {
    let crds = among(Input::read(paths).whole()?)?;
    if crds.is_empty() { Err(none_in(paths).into()) } else { Ok(crds) }
}

pub fn among(resources: Vec<Resource>) -> Result<Vec<Crd>, BadInput> {
    let mut crds = BTreeMap::new();
    for crd in resources.into_par_iter().filter(is_crd).map(Crd::new).collect::<Vec<_>>() {
        let crd = crd?;
        crds.insert((crd.group.clone(), crd.kind.clone()), crd);
    }
    Ok(crds.into_values().collect())
}

pub fn is_crd(resource: &Resource) -> bool {
    resource.kind() == "CustomResourceDefinition" && resource.group() == "apiextensions.k8s.io"
}

pub fn none_in(paths: &[PathBuf]) -> BadInput {
    let names: Vec<String> = paths.iter().map(|path| path.display().to_string()).collect();
    BadInput::file(names.join(", "), "holds no CustomResourceDefinition; `kubectl get crd -o yaml` prints a cluster's")
}

pub fn broken(crd: &Resource, Broken { path, message }: Broken) -> BadInput {
    BadInput::at(crd.place_of(&path), format!("{crd} can't be used: {message}"))
}

impl Crd {
    pub fn schema(&self, version: &str) -> Option<Schema<'_>> {
        Some(Definition::read(&self.resource.object).ok()?.version(version)?.schema)
    }

    fn new(resource: Resource) -> Result<Self, BadInput> {
        let Definition { group, kind, plural, versions } =
            Definition::read(&resource.object).map_err(|why| broken(&resource, why))?;
        let versions = versions.iter().map(|version| (version.name.to_owned(), Survey::of(version.schema))).collect();
        let mut listed = resource.object["spec"]["versions"].as_array().into_iter().flatten();
        let storage_version =
            listed.find(|it| it["storage"] == true).and_then(|it| it["name"].as_str()).map(str::to_owned);
        let (group, kind, plural) = (group.to_owned(), kind.to_owned(), plural.to_owned());
        Ok(Self { group, kind, plural, versions, storage_version, resource })
    }
}
