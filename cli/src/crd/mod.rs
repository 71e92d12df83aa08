//! CustomResourceDefinitions, and the core types in their schemas.

mod core_types;
mod schema;
mod sites;

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde_json::Value;

use crate::Failure;
use crate::input::{BadInput, Input, Resource};
use schema::Schema;
pub use sites::Site;
use sites::Survey;

pub struct Crd {
    pub group: String,
    pub kind: String,
    pub plural: String,
    /// The served ones.
    pub versions: Vec<(String, Survey)>,
    pub storage_version: Option<String>,
}

/// The CRDs among the objects, by group and kind. Of two for one kind the later counts, as on an apply.
pub fn read(paths: &[PathBuf]) -> Result<Vec<Crd>, Failure> {
    let mut crds = BTreeMap::new();
    for resource in Input::read(paths).whole()?.iter().filter(|resource| resource.kind() == "CustomResourceDefinition")
    {
        let crd = Crd::new(resource)?;
        crds.insert((crd.group.clone(), crd.kind.clone()), crd);
    }
    if crds.is_empty() {
        let names: Vec<String> = paths.iter().map(|path| path.display().to_string()).collect();
        let message = "holds no CustomResourceDefinition; `kubectl get crd -o yaml` prints a cluster's";
        return Err(BadInput::file(names.join(", "), message).into());
    }
    Ok(crds.into_values().collect())
}

impl Crd {
    fn new(resource: &Resource) -> Result<Self, BadInput> {
        let name = |keys: &[&str], value: &Value| {
            let is_name =
                |text: &&str| !text.is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric() || "-.".contains(c));
            let message = || format!("{} is missing, or is no name that the API server accepts", keys.join("."));
            value.as_str().filter(is_name).map(str::to_owned).ok_or_else(|| resource.bad(keys, message()))
        };
        let spec = &resource.object["spec"];
        // apiextensions.k8s.io/v1beta1 may give one version, and one schema for all.
        let only = [serde_json::json!({"name": spec["version"]})];
        let listed = spec["versions"].as_array().map_or(&only[..], Vec::as_slice);
        let version = |version: &Value| {
            let schema = version.get("schema").unwrap_or(&spec["validation"]);
            Ok((name(&["spec", "versions"], &version["name"])?, Survey::of(Schema(&schema["openAPIV3Schema"]))))
        };
        Ok(Self {
            group: name(&["spec", "group"], &spec["group"])?,
            kind: name(&["spec", "names", "kind"], &spec["names"]["kind"])?,
            plural: name(&["spec", "names", "plural"], &spec["names"]["plural"])?,
            storage_version: (listed.iter().find(|version| version["storage"] == true))
                .and_then(|version| version["name"].as_str().map(str::to_owned)),
            versions: listed
                .iter()
                .filter(|version| version["served"] != false)
                .map(version)
                .collect::<Result<_, _>>()?,
        })
    }
}
