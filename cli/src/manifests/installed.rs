//! What an earlier run, or deploy/, has left in a cluster.

use std::collections::{BTreeMap, BTreeSet};

use cr_preflight_schema::sites::is_drafted;
use serde_json::{Value, json};

use super::objects::items;
use super::{NAME, split};
use crate::input::{BadInput, Resource};
use crate::live::{ApiKind, Live};
use crate::settings::{self, without_drafts};

pub const POLICY: &str = "ClusterAdmissionPolicy";
pub const BINDING: &str = "ClusterRoleBinding";
/// On one policy, since a default or a profile for an operator that is not installed yet is in no policy's settings.
pub const SETTINGS_ANNOTATION: &str = "cr-preflight/settings";

pub struct Installed {
    /// This module's, with our label or not.
    pub policies: Vec<Resource>,
    pub bindings: Vec<Resource>,
}

pub fn is_labelled(object: &Resource) -> bool {
    object.object["metadata"]["labels"]["app.kubernetes.io/name"] == NAME
}

/// Less what each run works out anew.
pub fn settings_of(policy: &Value) -> Value {
    let mut settings = without_drafts(&policy["spec"]["settings"]);
    settings.as_object_mut().map(|settings| settings.remove("kubernetesVersion"));
    settings
}

pub fn is_defaulting(policy: &Value) -> bool {
    policy["spec"]["mutating"] == true
}

/// Each group and resource that its rules name.
pub fn resources_of(policy: &Value) -> BTreeSet<(&str, &str)> {
    let texts = |list| items(list).filter_map(Value::as_str);
    let pairs = |rule| {
        texts(Value::get(rule, "apiGroups").unwrap_or(&Value::Null))
            .flat_map(move |group| texts(&rule["resources"]).map(move |resource| (group, resource)))
    };
    items(&policy["spec"]["rules"]).flat_map(pairs).collect()
}

/// Of equally common ones, the one that says most.
pub fn commonest(values: impl Iterator<Item = Value>) -> Option<Value> {
    let mut counts: BTreeMap<String, (usize, Value)> = BTreeMap::new();
    values.for_each(|value| counts.entry(value.to_string()).or_insert((0, value)).0 += 1);
    counts.into_iter().max_by_key(|(text, (count, _))| (*count, text.len())).map(|(_, (_, value))| value)
}

impl Installed {
    /// What can't be read could not be kept, so that is an error.
    pub fn read(live: &Live) -> Result<Self, BadInput> {
        let policies = settings::policies_in(live, POLICY, "clusteradmissionpolicies");
        let policies = policies.map_err(|refusal| live.lacks("the policies that are installed", refusal))?;
        let kind = ApiKind::new("rbac.authorization.k8s.io/v1", BINDING, "clusterrolebindings", false);
        let bindings = if policies.is_empty() { Ok(Vec::new()) } else { live.list_whole(&kind) };
        let mut bindings = bindings.map_err(|refusal| live.lacks("the ClusterRoleBindings", refusal))?;
        bindings.retain(is_labelled);
        Ok(Self { policies, bindings })
    }

    /// Those that a run replaces. Failing any, the hand-written ones show what the admin wants.
    pub fn models(&self) -> impl Iterator<Item = &Value> + Clone {
        let has_labelled = self.policies.iter().any(is_labelled);
        self.policies.iter().filter(move |policy| is_labelled(policy) || !has_labelled).map(|policy| &policy.object)
    }

    /// Bare settings for an operator that has no policy yet: those that most of the others have.
    pub fn settings(&self) -> Value {
        let recorded = self.models().find_map(|policy| policy["metadata"]["annotations"][SETTINGS_ANNOTATION].as_str());
        let recorded: Value = recorded.and_then(|json| serde_json::from_str(json).ok()).unwrap_or(json!({}));
        let without_profiles = |mut settings: Value| {
            settings.as_object_mut().map(|settings| settings.remove("profiles"));
            settings
        };
        let usual = |is_wanted: fn(&Value) -> bool| {
            let all = self.models().filter(|policy| is_wanted(policy)).map(settings_of).map(without_profiles);
            commonest(all).unwrap_or_else(|| without_profiles(recorded.clone()))
        };
        let judging = usual(|policy| policy["spec"]["settings"]["rules"]["*"] != "off" || !is_defaulting(policy));
        let mut settings = split::joined(judging.as_object().cloned().unwrap_or_default(), &usual(is_defaulting));

        let mut profiles: Vec<Value> = items(&recorded["profiles"]).cloned().collect();
        let installed = self.models().flat_map(|policy| items(&policy["spec"]["settings"]["profiles"]));
        for profile in installed.filter(|profile| !is_drafted(profile)) {
            match profiles.iter_mut().find(|known| known["name"] == profile["name"]) {
                Some(known) => *known = profile.clone(),
                None => profiles.push(profile.clone()),
            }
        }
        settings.extend((!profiles.is_empty()).then(|| ("profiles".to_owned(), profiles.into())));
        settings.into()
    }

    /// The kinds that `--create-resources` named, as `Kind.group`.
    pub fn creating(&self) -> Vec<String> {
        let drafts =
            self.models().flat_map(|it| items(&it["spec"]["settings"]["profiles"])).filter(|it| is_drafted(it));
        let creates = |entry: &&Value| items(&entry["sites"]).any(|site| site["defaults"] == "create");
        let entries = drafts.flat_map(|draft| items(&draft["kinds"])).filter(creates);
        entries.filter_map(|entry| Some(format!("{}.{}", entry["kind"].as_str()?, entry["group"].as_str()?))).collect()
    }
}
