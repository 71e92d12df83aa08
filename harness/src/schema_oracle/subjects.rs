//! The kinds that slips are made in.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::Result;
use cr_preflight_schema::{Dialect, Schema};
use serde_json::Value;

use crate::corpus::{Crds, Example};
use crate::files::{in_project, read_documents};
use crate::request::group_and_version;

pub struct Kind {
    pub crd: Value,
    pub objects: Vec<Value>,
}

pub fn made_up() -> Result<Kind> {
    let mut objects = read_documents(&in_project("harness/src/schema_oracle/gadget.yaml"))?;
    Ok(Kind { crd: objects.remove(0), objects })
}

/// The kinds that have both a CRD and objects. One corpus may hold the CRDs of another's objects.
pub fn published(corpora: &[PathBuf]) -> Result<Vec<Kind>> {
    let mut crds = Crds(Vec::new());
    for corpus in corpora {
        crds.0.extend(Crds::read(corpus)?.0);
    }
    let mut kinds = BTreeMap::new();
    for corpus in corpora {
        for Example { mut object, .. } in Example::read_all(std::slice::from_ref(corpus))? {
            let Some(crd) = crds.of(&object) else { continue };
            // These would be refused for the sake of the request, not of the object.
            if let Some(metadata) = object["metadata"].as_object_mut() {
                metadata.retain(|key, _| !matches!(key.as_str(), "namespace" | "resourceVersion"));
            }
            let new = || Kind { crd: crd.clone(), objects: Vec::new() };
            kinds.entry(crd["metadata"]["name"].to_string()).or_insert_with(new).objects.push(object);
        }
    }
    Ok(kinds.into_values().collect())
}

impl Kind {
    fn version_of(&self, object: &Value) -> &Value {
        let mut versions = self.crd["spec"]["versions"].as_array().into_iter().flatten();
        versions.find(|version| version["name"] == group_and_version(object).1).unwrap_or(&Value::Null)
    }

    pub fn schema_of(&self, object: &Value) -> Schema<'_> {
        Schema::new(&self.version_of(object)["schema"]["openAPIV3Schema"], Dialect::Crd)
    }

    pub fn is_stored_as(&self, object: &Value) -> bool {
        self.version_of(object)["storage"] == true
    }

    /// The URL path of the objects in this one's version.
    pub fn collection(&self, object: &Value) -> String {
        let spec = &self.crd["spec"];
        let [api_version, plural] =
            [&object["apiVersion"], &spec["names"]["plural"]].map(|it| it.as_str().unwrap_or_default());
        let scope = if spec["scope"] == "Cluster" { "" } else { "/namespaces/default" };
        format!("/apis/{api_version}{scope}/{plural}")
    }
}
