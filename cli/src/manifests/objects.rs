//! The policy objects, for `cr-preflight manifests` and for deploy/.

use std::collections::BTreeSet;

use cr_preflight_policy::tooling::ReadableKind;
use cr_preflight_policy::{Settings, tooling};
use cr_preflight_schema::sites::is_drafted;
use serde_json::{Value, json};

use super::NAME;
use super::kinds::{self, Kind};
use super::names;
use super::options::Options;
use super::split;

/// For the evaluation and for the webhook, where look-ups are on. Time in host calls counts towards the first, whose
/// expiry denies; expiry of the second admits. Kubewarden refuses a first that is longer than the second.
const LOOKUP_TIMEOUT_SECONDS: u32 = 10;

/// Whether every version of the kinds is known to be served.
#[derive(Clone, Copy, PartialEq)]
pub enum Served {
    All,
    Unknown,
}

pub struct Objects<'a> {
    pub options: &'a Options,
    /// Valid settings, for both defaulting and judging.
    pub settings: &'a Value,
}

impl Objects<'_> {
    /// The audit scanner's role, the defaulting policy and the judging one.
    ///
    /// Each kind is audited in one version, since the scanner's report on one replaces that on another. Where it is
    /// unknown which are served, a policy for one version might match nothing, so each older one gets its own.
    pub fn for_operator(&self, name: &str, kinds: &[Kind], served: Served) -> Vec<Value> {
        let mut objects = self.audit_role(name, kinds);
        objects.push(self.defaulting(name, kinds));
        let layers = kinds::by_age(kinds);
        if served == Served::All || layers.len() == 1 {
            let mut policy = self.judging(name, &kinds.iter().map(Kind::in_one_version).collect::<Vec<_>>());
            policy["spec"]["matchPolicy"] = json!("Equivalent");
            objects.push(policy);
            return objects;
        }
        objects.extend(layers.iter().map(|(version, kinds)| {
            let mut policy =
                self.judging(&version.map_or(name.to_owned(), |version| format!("{name}-{version}")), kinds);
            // Else each of them would be called for every version.
            policy["spec"]["matchPolicy"] = json!("Exact");
            if version.is_some() {
                policy["spec"]["backgroundAudit"] = json!(false);
            }
            policy
        }));
        objects
    }

    /// Judges the Deployments that run a profiled operator's image, and no others.
    pub fn for_deployments(&self) -> Vec<Value> {
        let operators = tooling::builtin_profiles().filter_map(|profile| profile.operator());
        let builtin = operators.flat_map(|operator| operator.images().iter());
        let own = items(&self.settings["profiles"]).flat_map(|profile| items(&profile["operator"]["images"]));
        let images: BTreeSet<&str> = builtin.chain(own.filter_map(Value::as_str)).collect();
        let expression = format!(
            "object.spec.template.spec.containers.exists(c, has(c.image) && {}.exists(name, c.image.contains(name)))",
            cel_list(images)
        );
        let mut policy = self.judging(names::INSTALLS, &Kind::deployments());
        if let Some(conditions) = policy["spec"]["matchConditions"].as_array_mut() {
            conditions.push(json!({"name": "runs-a-profiled-operator", "expression": expression}));
        }
        vec![policy]
    }

    /// Apart from the Deployments' policy, since many clusters lack these CRDs.
    pub fn for_olm(&self) -> Vec<Value> {
        let (name, kinds) = (names::OLM_INSTALLS, Kind::olm());
        let mut policy = self.judging(name, &kinds);
        // OLM copies a ClusterServiceVersion into each namespace that it serves.
        policy["spec"]["objectSelector"] =
            json!({"matchExpressions": [{"key": "olm.copiedFrom", "operator": "DoesNotExist"}]});
        [self.audit_role(name, &kinds), vec![policy]].concat()
    }

    /// The kinds that the settings' look-ups need Kubewarden's leave to read.
    pub fn context_aware_resources(&self) -> Vec<Value> {
        let grant = |kind: &ReadableKind, version| json!({"apiVersion": version, "kind": kind.kind});
        self.lookups().iter().flat_map(|kind| kind.api_versions().map(|version| grant(kind, version))).collect()
    }

    /// What a policy's `spec` needs, beside the settings, for look-ups.
    pub fn lookup_spec(&self) -> [(&'static str, Value); 3] {
        [
            ("contextAwareResources", self.context_aware_resources().into()),
            ("timeoutEvalSeconds", LOOKUP_TIMEOUT_SECONDS.into()),
            ("timeoutSeconds", LOOKUP_TIMEOUT_SECONDS.into()),
        ]
    }

    pub(super) fn lookups(&self) -> Vec<ReadableKind> {
        Settings::from_json(self.settings).map(|settings| settings.looked_up()).unwrap_or_default()
    }

    fn defaulting(&self, name: &str, kinds: &[Kind]) -> Value {
        let settings = split::for_defaulting(self.settings_for(kinds, &[]));
        let mut policy = self.policy(&names::of_defaulting(name), "defaults", kinds, settings);
        policy["spec"]["mutating"] = json!(true);
        policy["spec"]["backgroundAudit"] = json!(false);
        policy
    }

    fn judging(&self, name: &str, kinds: &[Kind]) -> Value {
        let settings = split::for_judging(self.settings_for(kinds, &self.lookups()));
        let mut policy = self.policy(name, "judge", kinds, settings);
        // Audit reports take these from the policy object, never from the module.
        policy["metadata"]["annotations"] =
            json!({"io.kubewarden.policy.category": "Resource validation", "io.kubewarden.policy.severity": "medium"});
        if !self.lookups().is_empty() {
            for (key, value) in self.lookup_spec() {
                policy["spec"][key] = value;
            }
        }
        policy
    }

    /// Without the profiles that these kinds have no use for: all policies' settings share one ConfigMap of 1 MiB.
    fn settings_for(&self, kinds: &[Kind], lookups: &[ReadableKind]) -> serde_json::Map<String, Value> {
        let mut settings = self.settings.as_object().cloned().unwrap_or_default();
        let is_install = [Kind::deployments(), Kind::olm()]
            .concat()
            .iter()
            .any(|install| kinds.iter().any(|kind| kind.group == install.group));
        if let Some(Value::Array(mut profiles)) = settings.remove("profiles") {
            profiles.retain(|profile| {
                let covers = |kind: &Kind| {
                    items(&profile["kinds"]).any(|entry| {
                        entry["group"] == kind.group && (entry["kind"] == kind.kind || !is_drafted(profile))
                    })
                };
                let is_needed = kinds.iter().any(covers) || (is_install && profile.get("operator").is_some());
                // A profile for other kinds may make a kind in `lookups` known, or tell what its objects make. No draft does.
                let serves_references = lookups.iter().any(ReadableKind::is_for_references) && !is_drafted(profile);
                is_needed || serves_references || split::names_a_fact_of(&settings, profile)
            });
            settings.extend((!profiles.is_empty()).then(|| ("profiles".to_owned(), profiles.into())));
        }
        settings
    }

    fn policy(&self, name: &str, component: &str, kinds: &[Kind], settings: serde_json::Map<String, Value>) -> Value {
        let exempt = cel_list(self.options.exempt_user.iter().map(String::as_str));
        json!({
            "apiVersion": "policies.kubewarden.io/v1",
            "kind": "ClusterAdmissionPolicy",
            "metadata": metadata(name, component),
            "spec": {
                "module": self.options.module,
                "policyServer": self.options.policy_server,
                "mode": self.options.mode,
                "mutating": false,
                "failurePolicy": "Ignore",
                "matchConditions": [
                    {"name": "not-being-deleted", "expression": "!has(object.metadata.deletionTimestamp)"},
                    {"name": "not-a-restore", "expression": format!("!(request.userInfo.username in {exempt})")},
                ],
                "rules": kinds::rules(kinds),
                "settings": settings,
            },
        })
    }
}

pub(super) fn metadata(name: &str, component: &str) -> Value {
    json!({"name": format!("{NAME}-{name}"), "labels": {"app.kubernetes.io/name": NAME, "app.kubernetes.io/component": component}})
}

pub(super) fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn cel_list<'a>(texts: impl IntoIterator<Item = &'a str>) -> String {
    let quoted = |text: &str| format!("'{}'", text.replace('\\', "\\\\").replace('\'', "\\'").replace('\n', "\\n"));
    format!("[{}]", texts.into_iter().map(quoted).collect::<Vec<_>>().join(", "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn look_ups_for_references_copy_no_needless_draft_into_a_policy() {
        let profile = |name: &str, kind: &str| {
            let sites = json!([{"path": "spec.pod", "type": "podSpec"}]);
            json!({"name": name, "kinds": [{"group": "example.com", "kind": kind, "versions": ["v1"], "sites": sites}]})
        };
        let (own, draft) = (profile("own", "Gear"), profile("from-crd-tool-example-com", "Tool"));
        let settings = json!({"lookups": ["Service"], "profiles": [own, draft]});
        let maker = Objects { options: &Options::for_repository("example.com/policy"), settings: &settings };
        assert_eq!(maker.for_deployments()[0]["spec"]["settings"]["profiles"], json!([own]));
    }
}
