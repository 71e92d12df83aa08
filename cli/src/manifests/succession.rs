//! Makes new objects keep what the admin has set in those that they replace, and names those that nothing replaces.

use serde_json::{Value, json};

use super::installed::{BINDING, Installed, POLICY, commonest, is_defaulting, is_labelled, resources_of, settings_of};
use super::objects::{Objects, items};
use crate::args::ManifestsArgs;
use crate::check::LAST_APPLIED;
use crate::input::{BadInput, Resource};

/// Keys of a policy's `spec` that follow from the CRDs and the settings.
const WORKED_OUT: [&str; 6] =
    ["rules", "settings", "mutating", "matchPolicy", "matchConditions", "contextAwareResources"];
/// Keys that a flag sets, with its id.
const FLAGGED: [(&str, &str); 3] = [("module", "module"), ("mode", "mode"), ("policyServer", "policy_server")];
/// Conditions that each run writes anew.
const OWN_CONDITIONS: [&str; 2] = ["not-being-deleted", "runs-a-profiled-operator"];

pub struct Succession<'a> {
    pub installed: &'a Installed,
    pub args: &'a ManifestsArgs,
}

fn name_of(object: &Value) -> &str {
    object["metadata"]["name"].as_str().unwrap_or_default()
}

/// How many resources two policies of one sort both match.
fn overlap(one: &Value, other: &Value) -> usize {
    let shared = resources_of(one).intersection(&resources_of(other)).count();
    if is_defaulting(one) == is_defaulting(other) { shared } else { 0 }
}

/// Kubewarden's CRD fills these in, and printing them would make a second run differ from the first.
fn is_filled_in(key: &str, value: &Value) -> bool {
    matches!(
        (key, value.to_string().as_str()),
        ("timeoutSeconds", "10") | ("backgroundAudit", "true") | (_, "{}" | "[]")
    )
}

impl Succession<'_> {
    fn is_given(&self, flag: &str) -> bool {
        self.args.given.iter().any(|given| given == flag)
    }

    pub fn carry_over(&self, new: &mut Value) {
        match new["kind"].as_str() {
            Some(POLICY) => self.carry_into_policy(new),
            Some(BINDING) => self.carry_into_binding(new),
            _ => {}
        }
    }

    /// Its namesake or, since an operator's name changes when it gets a profile, the policy for the same kinds.
    fn predecessor(&self, new: &Value) -> Option<&Value> {
        let labelled = || self.installed.policies.iter().filter(|old| is_labelled(old)).map(|old| &old.object);
        let by_kinds = || labelled().filter(|old| overlap(old, new) > 0).max_by_key(|old| overlap(old, new));
        labelled().find(|old| name_of(old) == name_of(new)).or_else(by_kinds)
    }

    /// For a new operator: each key of `spec` as most policies have it.
    fn usual_spec(&self) -> Value {
        let specs = self.installed.models().map(|policy| &policy["spec"]);
        let keys = specs.clone().filter_map(Value::as_object).flatten().map(|(key, _)| key);
        let keys: std::collections::BTreeSet<_> = keys.filter(|key| *key != "backgroundAudit").collect();
        let usual = |key: &String| Some((key.clone(), commonest(specs.clone().map(|spec| spec[key].clone()))?));
        keys.into_iter().filter_map(usual).filter(|(_, value)| !value.is_null()).collect()
    }

    fn carry_into_policy(&self, new: &mut Value) {
        let predecessor = self.predecessor(new);
        let old = predecessor.map_or_else(|| self.usual_spec(), |old| old["spec"].clone());
        if let Some(old) = predecessor.filter(|_| self.args.settings.is_none()) {
            self.keep_settings(new, old);
        }
        let (has_lookups, spec) = (new["spec"].get("contextAwareResources").is_some(), &mut new["spec"]);
        for (key, value) in old.as_object().into_iter().flatten() {
            let is_overruled = FLAGGED.iter().any(|(flagged, flag)| flagged == key && self.is_given(flag));
            // Ours goes with the look-ups.
            let is_ours = key == "timeoutEvalSeconds" && !has_lookups && old.get("contextAwareResources").is_some();
            if !WORKED_OUT.contains(&key.as_str()) && !is_overruled && !is_ours && !is_filled_in(key, value) {
                spec[key] = value.clone();
            }
        }
        let Some(conditions) = spec["matchConditions"].as_array_mut() else { return };
        for condition in items(&old["matchConditions"]) {
            let name = condition["name"].as_str().unwrap_or_default();
            match conditions.iter_mut().find(|own| own["name"] == name) {
                _ if OWN_CONDITIONS.contains(&name) || (name == "not-a-restore" && self.is_given("exempt_user")) => {}
                Some(own) => *own = condition.clone(),
                None => conditions.push(condition.clone()),
            }
        }
    }

    /// Word for word, with the profiles that it lacks and the cluster's release.
    fn keep_settings(&self, new: &mut Value, old: &Value) {
        let (mut kept, made) = (settings_of(old), new["spec"]["settings"].take());
        let mut profiles: Vec<Value> = items(&made["profiles"]).cloned().collect();
        for own in items(&kept["profiles"]) {
            match profiles.iter_mut().find(|profile| profile["name"] == own["name"]) {
                Some(profile) => *profile = own.clone(),
                None => profiles.push(own.clone()),
            }
        }
        if !profiles.is_empty() {
            kept["profiles"] = profiles.into();
        }
        if let Some(release) = made.get("kubernetesVersion") {
            kept["kubernetesVersion"] = release.clone();
        }
        let maker = Objects { options: &self.args.options, settings: &kept };
        let Some(spec) = new["spec"].as_object_mut() else { return };
        for (key, value) in maker.lookup_spec() {
            if maker.lookups().is_empty() {
                spec.remove(key)
            } else {
                spec.insert(key.to_owned(), value)
            };
        }
        spec.insert("settings".to_owned(), kept);
    }

    fn carry_into_binding(&self, new: &mut Value) {
        let is_for_audit = |binding: &Value| name_of(binding).ends_with("-audit");
        let bindings = || self.installed.bindings.iter().map(|binding| &binding.object);
        let alike =
            || bindings().filter(|old| is_for_audit(old) == is_for_audit(new)).map(|old| old["subjects"].clone());
        let namesake = bindings().find(|old| name_of(old) == name_of(new)).map(|old| old["subjects"].clone());
        let flag = if is_for_audit(new) { "audit_scanner_account" } else { "policy_server_account" };
        let own = new["subjects"][0].clone();
        let mut subjects = namesake.or_else(|| commonest(alike())).filter(|old| old[0].is_object()).unwrap_or_else(|| {
            let namespace = commonest(bindings().filter_map(|old| old["subjects"][0].get("namespace").cloned()));
            json!([{"kind": own["kind"], "name": own["name"], "namespace": namespace.unwrap_or(own["namespace"].clone())}])
        });
        for (key, flag) in [("name", flag), ("namespace", "kubewarden_namespace")] {
            if self.is_given(flag) {
                subjects[0][key] = own[key].clone();
            }
        }
        new["subjects"] = subjects;
    }

    /// Notes on the installed policies that are not among the new objects.
    pub fn leftovers(&self, objects: &[Value]) -> Result<Vec<String>, BadInput> {
        let policies = || objects.iter().filter(|object| object["kind"] == POLICY);
        let (mut pruned, mut staying) = (Vec::new(), Vec::new());
        for old in
            self.installed.policies.iter().filter(|old| policies().all(|new| name_of(new) != name_of(&old.object)))
        {
            let heirs: Vec<&Value> = policies().filter(|new| overlap(&old.object, new) > 0).collect();
            if is_labelled(old) && self.args.settings.is_none() && heirs.iter().any(|heir| loses(old, heir)) {
                let message = "would be pruned, and no new policy has its settings and selectors; move them to \
                    `overrides` in a file for --settings, or take its label app.kubernetes.io/name away to keep it";
                return Err(old.bad(&[], format!("{old} {message}")));
            }
            let can_be_pruned = is_labelled(old) && old.object["metadata"]["annotations"][LAST_APPLIED].is_string();
            if can_be_pruned { &mut pruned } else { &mut staying }.push(name_of(&old.object));
        }
        let notes = [
            (pruned, "these policies are no longer wanted, and go on enforcing unless you apply with --prune:"),
            (
                staying,
                "--prune passes over these policies; unless you want them, run: kubectl delete clusteradmissionpolicies",
            ),
        ];
        let notes = notes.into_iter().filter(|(names, _)| !names.is_empty());
        Ok(notes.map(|(names, note)| format!("{note} {}", names.join(" "))).collect())
    }
}

fn loses(old: &Resource, heir: &Value) -> bool {
    let (kept, spec) = (settings_of(heir), &old.object["spec"]);
    let is_lost = |(key, value): (&String, &Value)| key != "profiles" && kept.get(key) != Some(value);
    settings_of(&old.object).as_object().into_iter().flatten().any(is_lost)
        || ["namespaceSelector", "objectSelector"]
            .iter()
            .any(|key| spec.get(key).is_some_and(|own| !is_filled_in(key, own) && heir["spec"].get(key) != Some(own)))
}
