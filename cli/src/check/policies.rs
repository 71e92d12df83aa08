//! Chooses the settings for an object and, where there are several policies, runs them as a cluster would.

use std::borrow::Cow;

use cr_preflight_policy::{Addition, Cluster, LookupKind, Settings, Step, Verdict, evaluate};
use serde_json::{Value, json};

use crate::builtin;
use crate::input::Resource;
use crate::settings::Loaded;

pub struct Policies {
    /// Mutating ones first.
    policies: Vec<Policy>,
    /// For an object that no policy's rules match.
    otherwise: Settings,
    /// Policies whose selectors would narrow them in a cluster.
    pub selective: Vec<String>,
}

struct Policy {
    settings: Settings,
    rules: Vec<Value>,
    /// `matchPolicy: Exact`. Otherwise a rule matches every version of its resources.
    is_exact: bool,
}

impl Policies {
    pub fn new(mut loaded: Vec<Loaded>) -> Self {
        let spec = |loaded: &Loaded, key: &str| {
            loaded.policy.as_ref().map(|policy| policy.object["spec"][key].clone()).unwrap_or_default()
        };
        let is_judge = |loaded: &Loaded| spec(loaded, "mutating") != true;
        loaded.sort_by_key(is_judge);
        let judges: Vec<&Loaded> = loaded.iter().filter(|one| loaded.len() == 1 || is_judge(one)).collect();
        let shared = judges.first().filter(|first| judges.iter().all(|judge| judge.json == first.json));
        let is_selective =
            |one: &&Loaded| spec(one, "namespaceSelector").as_object().is_some_and(|selector| !selector.is_empty());
        let selective = loaded.iter().filter(is_selective).filter_map(|one| one.policy.as_ref()?.name());
        let policy = |one: &Loaded| Policy {
            settings: one.settings.clone(),
            rules: spec(one, "rules").as_array().cloned().unwrap_or_default(),
            is_exact: spec(one, "matchPolicy") == "Exact",
        };
        Self {
            otherwise: shared.map(|judge| judge.settings.clone()).unwrap_or_default(),
            selective: selective.map(str::to_owned).collect(),
            policies: loaded.iter().map(policy).collect(),
        }
    }

    pub fn is_operator(&self, deployment: &Value) -> bool {
        self.policies.iter().any(|policy| policy.settings.is_operator(deployment))
    }

    pub fn allow_lookups(&mut self, kinds: &[LookupKind]) {
        for settings in self.policies.iter_mut().map(|policy| &mut policy.settings).chain([&mut self.otherwise]) {
            *settings = std::mem::take(settings).with_lookups(kinds.iter().copied());
        }
    }

    /// Each policy that matches `resource` sees the object with the defaults of those before it.
    pub fn judge(
        &self,
        resource: &Resource,
        mut object: Cow<Value>,
        stored: Option<&Value>,
        cluster: &dyn Cluster,
    ) -> Verdict {
        let matching = self
            .policies
            .iter()
            .filter(|policy| policy.rules.iter().any(|rule| matches(rule, policy.is_exact, resource)));
        let mut chain = matching.map(|policy| &policy.settings);
        let mut verdict = evaluate(&object, stored, chain.next().unwrap_or(&self.otherwise), cluster);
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
        Step::Index(index) => value.get_mut(index),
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
