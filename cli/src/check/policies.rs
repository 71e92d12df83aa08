//! Chooses the settings for an object and, where there are several policies, runs them as a cluster would.

use std::borrow::Cow;

use cr_preflight_policy::tooling::Minor;
use cr_preflight_policy::{Addition, Cluster, LookupKind, Settings, Step, Verdict, evaluate};
use cr_preflight_schema::sites::is_drafted;
use serde_json::{Value, json};

use super::reach::{Namespaces, Reach};
use crate::builtin;
use crate::input::Resource;
use crate::schemas::drafts;
use crate::settings::Loaded;

pub struct Policies {
    /// Mutating ones first.
    policies: Vec<Policy>,
    /// For an object that no policy's rules match.
    otherwise: Policy,
    /// For an object that the selectors keep from each policy whose rules match it. It has no settings.
    unselected: Policy,
    namespaces: Namespaces,
}

#[derive(Default)]
struct Policy {
    name: String,
    reach: Reach,
    json: Value,
    settings: Settings,
    rules: Vec<Value>,
    /// `matchPolicy: Exact`. Otherwise a rule matches every version of its resources.
    is_exact: bool,
}

impl Policies {
    pub fn new(loaded: &[Loaded], namespaces: Namespaces) -> Self {
        let spec = |loaded: &Loaded, key: &str| {
            loaded.policy.as_ref().map(|policy| policy.object["spec"][key].clone()).unwrap_or_default()
        };
        let is_judge = |loaded: &Loaded| spec(loaded, "mutating") != true;
        let mut loaded: Vec<&Loaded> = loaded.iter().collect();
        loaded.sort_by_key(|one| is_judge(one));
        let judges: Vec<&Loaded> = loaded.iter().copied().filter(|one| loaded.len() == 1 || is_judge(one)).collect();
        let shared = judges.first().filter(|first| judges.iter().all(|judge| judge.as_written() == first.as_written()));
        let policy = |one: &Loaded| Policy {
            name: one.policy.as_ref().and_then(Resource::name).unwrap_or_default().to_owned(),
            reach: one.policy.as_ref().map(Reach::of).unwrap_or_default(),
            json: one.json.clone(),
            settings: one.settings.clone(),
            rules: spec(one, "rules").as_array().cloned().unwrap_or_default(),
            is_exact: spec(one, "matchPolicy") == "Exact",
        };
        Self {
            otherwise: shared.map(|judge| policy(judge)).unwrap_or_default(),
            unselected: Policy::default(),
            namespaces,
            policies: loaded.iter().copied().map(policy).collect(),
        }
    }

    pub fn is_operator(&self, deployment: &Value) -> bool {
        self.policies.iter().any(|policy| policy.settings.is_operator(deployment))
    }

    /// Adds each profile, drafted for that object's kind, to the settings that judge the kind and have none for it.
    pub fn add_drafts(&mut self, drafts: &[(&Resource, Value)]) {
        self.otherwise.add_drafts(drafts.iter());
        self.unselected.add_drafts(drafts.iter());
        for policy in &mut self.policies {
            let matched: Vec<_> = drafts.iter().filter(|(resource, _)| policy.matches(resource)).collect();
            policy.add_drafts(matched.into_iter());
        }
    }

    /// Lays the cluster's own release over any that the settings state.
    pub fn assume_release(&mut self, release: Minor) {
        self.each().for_each(|policy| policy.set("kubernetesVersion", release.to_string().into()));
    }

    pub fn allow_lookups(&mut self, kinds: &[LookupKind]) {
        for Policy { settings, .. } in self.each() {
            *settings = std::mem::take(settings).with_lookups(kinds.iter().copied());
        }
    }

    fn each(&mut self) -> impl Iterator<Item = &mut Policy> {
        self.policies.iter_mut().chain([&mut self.otherwise, &mut self.unselected])
    }

    /// Those that the object goes through, in their order; at least one. A selector that can't be applied takes it.
    fn chain(&self, resource: &Resource) -> Vec<&Settings> {
        let mut chain: Vec<&Policy> = self.policies.iter().filter(|policy| policy.matches(resource)).collect();
        let stand_in = if chain.is_empty() { &self.otherwise } else { &self.unselected };
        chain.retain(|policy| policy.reach.includes(resource, &self.namespaces) != Some(false));
        chain.extend(chain.is_empty().then_some(stand_in));
        chain.into_iter().map(|policy| &policy.settings).collect()
    }

    /// The settings that give the object its defaults.
    pub fn defaulter_of(&self, resource: &Resource) -> &Settings {
        self.chain(resource).first().unwrap_or(&&self.otherwise.settings)
    }

    /// The settings that have the last word on the object.
    pub fn judge_of(&self, resource: &Resource) -> &Settings {
        self.chain(resource).last().unwrap_or(&&self.otherwise.settings)
    }

    /// Whether the selectors keep it from the cluster's policies, which therefore admit it.
    pub fn leave_out(&self, resource: &Resource) -> bool {
        std::ptr::eq(self.judge_of(resource), &self.unselected.settings)
    }

    /// The names of the policies of which it is not known whether they see one of these objects.
    pub fn undecided(&self, resources: &[Resource]) -> Vec<&str> {
        let is_open = |policy: &&Policy| {
            resources.iter().any(|it| policy.reach.includes(it, &self.namespaces).is_none() && policy.matches(it))
        };
        self.policies.iter().filter(is_open).map(|policy| policy.name.as_str()).collect()
    }

    /// One for each set of profiles that the admin wrote.
    pub fn all_settings(&self) -> Vec<&Settings> {
        fn written(policy: &Policy) -> Vec<&Value> {
            policy.json["profiles"].as_array().into_iter().flatten().filter(|it| !is_drafted(it)).collect()
        }
        let mut distinct = vec![&self.otherwise];
        for policy in self.policies.iter().filter(|policy| !written(policy).is_empty()) {
            distinct.extend(distinct.iter().all(|known| written(known) != written(policy)).then_some(policy));
        }
        distinct.into_iter().map(|policy| &policy.settings).collect()
    }

    /// Each policy that matches `resource` sees the object with the defaults of those before it.
    pub fn judge(
        &self,
        resource: &Resource,
        mut object: Cow<Value>,
        stored: Option<&Value>,
        cluster: &dyn Cluster,
    ) -> Verdict {
        let mut chain = self.chain(resource).into_iter();
        let mut verdict = evaluate(&object, stored, chain.next().unwrap_or(&self.otherwise.settings), cluster);
        for settings in chain {
            for addition in &verdict.additions {
                add(object.to_mut(), addition);
            }
            for path in &verdict.removals {
                remove(object.to_mut(), path.steps());
            }
            let next = evaluate(&object, stored, settings, cluster);
            for (all, more) in [(&mut verdict.denials, next.denials), (&mut verdict.warnings, next.warnings)] {
                let told: Vec<String> = all.iter().map(ToString::to_string).collect();
                all.extend(more.into_iter().filter(|finding| !told.contains(&finding.to_string())));
            }
            verdict.more_denials = verdict.more_denials.max(next.more_denials);
            verdict.more_warnings = verdict.more_warnings.max(next.more_warnings);
            verdict.additions.extend(next.additions);
            verdict.removals.extend(next.removals);
            verdict.coverage = next.coverage;
        }
        verdict
    }
}

impl Policy {
    fn matches(&self, resource: &Resource) -> bool {
        self.rules.iter().any(|rule| matches(rule, self.is_exact, resource))
    }

    fn add_drafts<'a>(&mut self, drafts: impl Iterator<Item = &'a (&'a Resource, Value)>) {
        let own = self.json["profiles"].as_array().cloned().unwrap_or_default();
        let is_new = |resource: &Resource| !own.iter().any(|it| drafts::covers(it, resource.group(), resource.kind()));
        let new: Vec<Value> = drafts.filter(|(resource, _)| is_new(resource)).map(|(_, draft)| draft.clone()).collect();
        if !new.is_empty() {
            self.set("profiles", [own, new].concat().into());
        }
    }

    fn set(&mut self, key: &str, value: Value) {
        self.json[key] = value;
        // Shape search stands in for drafts that can't be loaded.
        if let Ok(settings) = Settings::from_json(&self.json) {
            self.settings = settings;
        }
    }
}

fn matches(rule: &Value, is_exact: bool, resource: &Resource) -> bool {
    let names = |key: &str, fits: &dyn Fn(&str) -> bool| {
        let mut names = rule[key].as_array().into_iter().flatten().filter_map(Value::as_str);
        names.any(|name| matches!(name, "*" | "*/*") || fits(name))
    };
    names("apiGroups", &|group| group == resource.group())
        && names("apiVersions", &|version| !is_exact || version == resource.version())
        && names("resources", &|plural| is_plural_of(plural, resource))
}

/// Files don't give a kind's plural, so it comes from its profile or from English.
fn is_plural_of(plural: &str, resource: &Resource) -> bool {
    let singular = resource.kind().to_lowercase();
    plural.strip_prefix(&singular).is_some_and(|ending| matches!(ending, "" | "s" | "es"))
        || singular.strip_suffix('y').is_some_and(|stem| plural.strip_prefix(stem) == Some("ies"))
        || builtin::find(resource.group(), resource.kind()).is_some_and(|(_, entry)| entry.plural() == plural)
}

fn add(object: &mut Value, addition: &Addition) -> Option<()> {
    let place = addition.path.steps().iter().try_fold(object, |value, step| match step {
        Step::Index(index) => {
            if value.is_null() {
                *value = json!([{}]);
            }
            value.get_mut(index)
        }
        Step::Key(key) => {
            if value.is_null() {
                *value = json!({});
            }
            Some(value.as_object_mut()?.entry(key).or_insert(Value::Null))
        }
    })?;
    *place = addition.value.as_str().into();
    Some(())
}

fn remove(object: &mut Value, steps: &[Step]) -> Option<Value> {
    match steps {
        [Step::Key(key)] => object.as_object_mut()?.remove(key),
        [Step::Key(key), rest @ ..] => remove(object.get_mut(key)?, rest),
        [Step::Index(index), rest @ ..] => remove(object.get_mut(index)?, rest),
        [] => None,
    }
}
