//! Reads `--settings`: bare settings, or the policy objects that carry them.

use std::path::Path;

use cr_preflight_policy::tooling::Minor;
use cr_preflight_policy::{Settings, Step};
use cr_preflight_schema::profile_paths::{self, Schemas};
use cr_preflight_schema::sites::is_drafted;
use serde_json::{Value, json};

use crate::Failure;
use crate::input::document::{self, Document};
use crate::input::{BadInput, Input, Place, Resource, files, unpack};
use crate::live::{ApiKind, Live, Refusal};
use crate::manifests::{NAME, for_judging};

/// Settings that the engine has accepted.
pub struct Loaded {
    pub json: Value,
    pub settings: Settings,
    /// The object that they came from, unless they were bare.
    pub policy: Option<Resource>,
    /// Where bare ones are written.
    document: Option<Document>,
}

impl Loaded {
    /// The settings less the profiles that `manifests` drafted, which differ from one operator's policy to the next.
    pub fn as_written(&self) -> Value {
        without_drafts(&self.json)
    }

    /// What judges a stored object: nothing of a policy that only adds defaults, and no default.
    pub fn judging_part(&self) -> Option<Self> {
        let is_mutating = self.policy.as_ref().is_some_and(|policy| policy.object["spec"]["mutating"] == true);
        if is_mutating && self.json["rules"].as_object().is_some_and(|rules| rules.get("*") == Some(&json!("off"))) {
            return None;
        }
        let json = for_judging(self.json.as_object().cloned().unwrap_or_default()).into();
        Some(Self { policy: self.policy.clone(), ..load(&json).ok()? })
    }

    /// 31 for 1.31.
    pub fn kubernetes_minor(&self) -> Option<u64> {
        Some(self.json["kubernetesVersion"].as_str()?.parse::<Minor>().ok()?.0.into())
    }

    /// An error for each path of the admin's profiles that its CRD lacks, or a note where another CRD may have it.
    pub fn compare_profiles<'a>(
        &'a self,
        schemas: &Schemas<'_, 'a>,
        errors: &mut Vec<BadInput>,
        notes: &mut Vec<String>,
    ) {
        notes.extend(self.settings.notes());
        let profiles = self.json["profiles"].as_array().into_iter().flatten().enumerate();
        for (index, profile) in profiles.filter(|(_, profile)| !is_drafted(profile)) {
            for missing in profile_paths::compare(profile, schemas).missing {
                let (entry, section, fact) = missing.fact;
                let lists = [("profiles", index), ("kinds", entry), (section, fact)];
                let steps = lists.map(|(key, index)| [Step::Key(key.into()), Step::Index(index)]).concat();
                let Some(place) = self.place_of(&steps) else { continue };
                if missing.has_every_version && !missing.names_releases {
                    errors.push(BadInput::at(
                        place,
                        format!("{}, so this would never apply; correct the path", missing.message),
                    ));
                } else {
                    notes.push(format!("{place}: {}, unless another version or release adds it", missing.message));
                }
            }
        }
    }

    fn place_of(&self, steps: &[Step]) -> Option<Place> {
        let in_policy = [&["spec", "settings"].map(|key| Step::Key(key.into())), steps].concat();
        let bare = self.document.as_ref().map(|document| document.place_of(steps));
        bare.or_else(|| Some(self.policy.as_ref()?.place_of(&in_policy)))
    }
}

pub fn without_drafts(settings: &Value) -> Value {
    let mut json = settings.as_object().cloned().unwrap_or_default();
    if let Some(Value::Array(mut profiles)) = json.remove("profiles") {
        profiles.retain(|profile| !is_drafted(profile));
        json.extend((!profiles.is_empty()).then(|| ("profiles".to_owned(), profiles.into())));
    }
    json.into()
}

impl Default for Loaded {
    fn default() -> Self {
        Self { json: json!({}), settings: Settings::default(), policy: None, document: None }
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
    let mut documents = documents.into_iter();
    match (documents.next(), documents.next()) {
        (None, _) => Ok(vec![Loaded::default()]),
        (Some((document, json)), None) => {
            let loaded = load(&json).map_err(|why| BadInput::at(document.start(), why))?;
            Ok(vec![Loaded { document: Some(document), ..loaded }])
        }
        (_, Some((second, _))) => {
            Err(BadInput::at(second.start(), "settings are one document; merge this into the first").into())
        }
    }
}

fn load(json: &Value) -> Result<Loaded, String> {
    if json.is_null() {
        return Ok(Loaded::default());
    }
    let settings = Settings::from_json(json).map_err(|error| format!("invalid settings: {error}"))?;
    Ok(Loaded { json: json.clone(), settings, policy: None, document: None })
}

fn of_policies(path: &Path, mut policies: Vec<Resource>) -> Result<Vec<Loaded>, Failure> {
    policies.retain(|resource| matches!(resource.kind(), "ClusterAdmissionPolicy" | "AdmissionPolicy"));
    if policies.is_empty() {
        let message = "holds neither bare settings nor a ClusterAdmissionPolicy or AdmissionPolicy";
        return Err(BadInput::file(path.display().to_string(), message).into());
    }
    // A dump of a cluster's policies holds other modules' too.
    if policies.iter().any(is_ours) {
        policies.retain(is_ours);
    }
    load_each(policies)
}

fn is_ours(policy: &Resource) -> bool {
    let label = policy.object["metadata"]["labels"]["app.kubernetes.io/name"].as_str();
    [label, policy.name(), policy.object["spec"]["module"].as_str()].into_iter().flatten().any(|it| it.contains(NAME))
}

/// This module's policies of one kind in a cluster, which has none if it has no Kubewarden.
pub fn policies_in(live: &Live, kind: &str, plural: &str) -> Result<Vec<Resource>, Refusal> {
    match live.list_whole(&ApiKind::new("policies.kubewarden.io/v1", kind, plural, kind == "AdmissionPolicy")) {
        Err(Refusal::NotFound) => Ok(Vec::new()),
        listed => {
            Ok(listed?.into_iter().filter(|it| is_ours(it) && it.metadata("deletionTimestamp").is_none()).collect())
        }
    }
}

/// The settings that a cluster enforces, or none.
pub fn installed_in(live: &Live, notes: &mut Vec<String>) -> Result<Vec<Loaded>, Failure> {
    let mut policies = Vec::new();
    for (kind, plural) in
        [("ClusterAdmissionPolicy", "clusteradmissionpolicies"), ("AdmissionPolicy", "admissionpolicies")]
    {
        match policies_in(live, kind, plural) {
            Ok(mut listed) => policies.append(&mut listed),
            // RBAC refuses also a kind that does not exist.
            Err(_) if live.served_in("policies.kubewarden.io/v1", |_| true)?.is_empty() => {}
            Err(refusal) => notes.push(format!("no {kind}'s settings were used, since {}", refusal.reason()?)),
        }
    }
    if policies.is_empty() {
        return read(None);
    }
    notes.push(format!(
        "the settings are those of the cluster's {} {NAME} policies; --settings gives others",
        policies.len()
    ));
    load_each(policies)
}

fn load_each(policies: Vec<Resource>) -> Result<Vec<Loaded>, Failure> {
    let loaded = policies.into_iter().map(|policy| match load(&policy.object["spec"]["settings"]) {
        Ok(loaded) => Ok(Loaded { policy: Some(policy), ..loaded }),
        Err(why) => Err(policy.bad(&["spec", "settings"], why).into()),
    });
    loaded.collect()
}
