//! Flux's `postBuild` substitution, as far as the values are known. The rest stays as it is written.

use std::collections::HashMap;

use serde_json::Value;

use super::kustomization::values_of;
use crate::input::Resource;

const SWITCH: &str = "kustomize.toolkit.fluxcd.io/substitute";

#[derive(Default)]
pub struct Variables {
    /// `None` for a value that is set, but secret.
    values: HashMap<String, Option<String>>,
    /// There are no others, so a stated default counts.
    pub is_complete: bool,
}

impl Variables {
    pub fn none_set() -> Self {
        Self { is_complete: true, ..Self::default() }
    }

    pub fn set(&mut self, map: &Value, is_public: bool) {
        for (name, value) in map.as_object().into_iter().flatten() {
            let text = value.as_str().filter(|_| is_public).map(|text| text.replace('\n', ""));
            self.values.insert(name.clone(), text);
        }
    }

    pub fn substitute(&self, mut resource: Resource) -> Resource {
        let is_off = ["labels", "annotations"].iter().any(|map| resource.object["metadata"][map][SWITCH] == "disabled");
        if !is_off && (self.is_complete || !self.values.is_empty()) {
            self.substitute_in(&mut resource.object);
        }
        resource
    }

    fn substitute_in(&self, value: &mut Value) {
        match value {
            Value::Array(items) => items.iter_mut().for_each(|item| self.substitute_in(item)),
            Value::Object(fields) => fields.values_mut().for_each(|field| self.substitute_in(field)),
            Value::String(text) if text.contains("${") => {
                // Flux substitutes in YAML that it wrote itself, without needless quotes, so `"${PORT}"` becomes a number.
                let is_bare = text.starts_with(|first: char| first == '$' || first.is_alphanumeric())
                    && !text.contains(": ")
                    && !text.contains(" #")
                    && !text.contains('\n')
                    && !text.ends_with([':', ' ']);
                let filled = self.fill(text);
                let reread = (is_bare && !filled.contains("${")).then(|| values_of(&format!("v: {filled}\n")).pop());
                *value = reread.flatten().and_then(|mut map| Some(map.get_mut("v")?.take())).unwrap_or(filled.into());
            }
            _ => {}
        }
    }

    fn fill(&self, mut text: &str) -> String {
        let mut filled = String::new();
        while let Some((before, rest)) = text.split_once("${")
            && let Some((inside, after)) = rest.split_once('}')
        {
            filled += before;
            match self.value_of(inside).filter(|_| !before.ends_with('$') && !inside.contains('$')) {
                Some(value) => filled += value,
                None => filled += &format!("${{{inside}}}"),
            }
            text = after;
        }
        filled + text
    }

    /// Of `NAME`, or of `NAME:=DEFAULT` and its like.
    fn value_of<'a>(&'a self, expression: &'a str) -> Option<&'a str> {
        let end = expression.find(|c: char| !c.is_ascii_alphanumeric() && c != '_').unwrap_or(expression.len());
        let (name, rest) = expression.split_at(end);
        let default = [":=", ":-", "="].iter().find_map(|operator| rest.strip_prefix(operator));
        match self.values.get(name) {
            _ if default.is_none() && !rest.is_empty() => None,
            Some(Some(value)) if value.is_empty() => default.or(Some("")),
            Some(value) => value.as_deref(),
            None => default.filter(|_| self.is_complete),
        }
    }
}
