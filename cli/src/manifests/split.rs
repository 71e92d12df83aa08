//! Divides one set of settings between the policy that adds defaults and the one that judges.

use serde_json::{Map, Value, json};

use super::objects::items;

type Settings = Map<String, Value>;

const RESOURCES: [&str; 3] = ["cpu", "memory", "ephemeralStorage"];

fn overrides(settings: &mut Settings) -> impl Iterator<Item = &mut Settings> {
    settings.get_mut("overrides").and_then(Value::as_array_mut).into_iter().flatten().filter_map(Value::as_object_mut)
}

/// The bounds stay, since no default may break one. So does an override that is left empty, which hides later ones.
pub fn for_defaulting(mut settings: Settings) -> Settings {
    settings
        .retain(|key, _| !matches!(key.as_str(), "lookups" | "strictUpdates" | "strictShapes" | "kubernetesVersion"));
    keep_rules_on_defaults(&mut settings);
    overrides(&mut settings).for_each(keep_rules_on_defaults);
    settings.entry("rules").or_insert(json!({}))["*"] = json!("off");
    settings
}

/// Only that policy gives these two warnings, so only there can they be switched off.
fn keep_rules_on_defaults(settings: &mut Settings) {
    if let Some(Value::Object(mut rules)) = settings.remove("rules") {
        rules.retain(|id, _| matches!(id.as_str(), "default-added" | "default-withheld"));
        settings.extend((!rules.is_empty()).then(|| ("rules".to_owned(), rules.into())));
    }
}

pub fn for_judging(mut settings: Settings) -> Settings {
    drop_defaults(&mut settings);
    overrides(&mut settings).for_each(drop_defaults);
    settings
}

fn drop_defaults(settings: &mut Settings) {
    for resource in RESOURCES {
        if let Some(Value::Object(mut bounds)) = settings.remove(resource) {
            bounds.retain(|key, _| !key.starts_with("default"));
            settings.extend((!bounds.is_empty()).then(|| (resource.to_owned(), bounds.into())));
        }
    }
}

/// The settings that would be divided into these two.
pub fn joined(mut judging: Settings, defaulting: &Value) -> Settings {
    take_defaults(&mut judging, defaulting);
    let mut unmatched: Vec<&Value> = items(&defaulting["overrides"]).collect();
    for one in overrides(&mut judging) {
        let twin = unmatched.iter().position(|other| one.get("namespaces") == other.get("namespaces"));
        twin.into_iter().for_each(|twin| take_defaults(one, unmatched.remove(twin)));
    }
    if !unmatched.is_empty() {
        let all = judging.get("overrides").into_iter().flat_map(items).chain(unmatched).cloned().collect();
        judging.insert("overrides".to_owned(), all);
    }
    judging
}

fn take_defaults(judging: &mut Settings, defaulting: &Value) {
    for section in RESOURCES.into_iter().chain(["rules"]) {
        for (key, value) in defaulting[section].as_object().into_iter().flatten() {
            if let Some(map) = key.starts_with("default").then(|| judging.entry(section).or_insert(json!({}))) {
                map.as_object_mut().map(|map| map.insert(key.clone(), value.clone()));
            }
        }
    }
    if let Some(images) = defaulting.get("ignoreImages") {
        judging.entry("ignoreImages").or_insert(images.clone());
    }
}

/// Such a profile can't be left out, since a fact's id that names nothing keeps policy-server from starting.
pub fn names_a_fact_of(settings: &Settings, profile: &Value) -> bool {
    let in_overrides = settings.get("overrides").into_iter().flat_map(items).map(|one| &one["rules"]);
    let mut ids =
        settings.get("rules").into_iter().chain(in_overrides).filter_map(Value::as_object).flat_map(Map::keys);
    ids.any(|id| id.split_once('/').is_some_and(|(name, _)| profile["name"] == name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn overrides_are_divided_like_the_settings_above_them() {
        let memory = json!({"defaultLimit": "4Gi", "maxLimit": "8Gi"});
        let rules = json!({"unknown-field": "deny", "default-added": "off"});
        let Value::Object(settings) =
            json!({"overrides": [{"namespaces": ["data"], "memory": memory, "rules": rules}]})
        else {
            panic!()
        };
        assert_eq!(
            Value::from(for_defaulting(settings.clone())),
            json!({"rules": {"*": "off"}, "overrides": [{"namespaces": ["data"], "memory": memory, "rules": {"default-added": "off"}}]})
        );
        assert_eq!(joined(for_judging(settings.clone()), &for_defaulting(settings.clone()).into()), settings);
        assert_eq!(
            for_judging(settings)["overrides"],
            json!([{"namespaces": ["data"], "memory": {"maxLimit": "8Gi"}, "rules": rules}])
        );
    }
}
