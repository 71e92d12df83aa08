//! Reads `--settings`: bare settings, or the policy objects that carry them.

use std::path::Path;

use cr_preflight_policy::Settings;
use serde_json::{Value, json};

use crate::Failure;
use crate::input::{BadInput, Input, Resource, document, files, unpack};
use crate::manifests::NAME;

/// Settings that the engine has accepted.
pub struct Loaded {
    pub json: Value,
    pub settings: Settings,
    /// The object that they came from, unless they were bare.
    pub policy: Option<Resource>,
}

impl Default for Loaded {
    fn default() -> Self {
        Self { json: json!({}), settings: Settings::default(), policy: None }
    }
}

/// Bare settings, or those of each policy object in the file or folder.
pub fn read(path: Option<&Path>) -> Result<Vec<Loaded>, Failure> {
    let Some(path) = path else { return Ok(vec![Loaded::default()]) };
    if path.is_dir() {
        return of_policies(path, Input::read(&[path.to_owned()]).whole()?);
    }
    let documents = document::read(&files::read(path)?).into_iter().collect::<Result<Vec<_>, _>>()?;
    if documents.iter().any(|(_, value)| value.get("kind").is_some()) {
        let resources = documents.into_iter().flat_map(|(document, value)| unpack(document, value));
        return of_policies(path, resources.collect::<Result<_, _>>()?);
    }
    match &documents[..] {
        [] => Ok(vec![Loaded::default()]),
        [(document, json)] => Ok(vec![load(json).map_err(|why| BadInput::at(document.start(), why))?]),
        [_, (second, _), ..] => {
            Err(BadInput::at(second.start(), "settings are one document; merge this into the first").into())
        }
    }
}

fn load(json: &Value) -> Result<Loaded, String> {
    if json.is_null() {
        return Ok(Loaded::default());
    }
    let settings = Settings::from_json(json).map_err(|error| format!("invalid settings: {error}"))?;
    Ok(Loaded { json: json.clone(), settings, policy: None })
}

fn of_policies(path: &Path, mut policies: Vec<Resource>) -> Result<Vec<Loaded>, Failure> {
    policies.retain(|resource| matches!(resource.kind(), "ClusterAdmissionPolicy" | "AdmissionPolicy"));
    if policies.is_empty() {
        let message = "holds neither bare settings nor a ClusterAdmissionPolicy or AdmissionPolicy";
        return Err(BadInput::file(path.display().to_string(), message).into());
    }
    // A dump of a cluster's policies holds other modules' too.
    let is_ours = |policy: &Resource| {
        [policy.name(), policy.object["spec"]["module"].as_str()].into_iter().flatten().any(|text| text.contains(NAME))
    };
    if policies.iter().any(is_ours) {
        policies.retain(is_ours);
    }
    let loaded = policies.into_iter().map(|policy| match load(&policy.object["spec"]["settings"]) {
        Ok(loaded) => Ok(Loaded { policy: Some(policy), ..loaded }),
        Err(why) => Err(policy.bad(&["spec", "settings"], why).into()),
    });
    loaded.collect()
}
