//! Follows a path, written as in a profile, through a CRD's schema.

use anyhow::{Context, Result, ensure};
use serde_json::Value;

#[derive(Debug, Clone, Copy)]
pub enum Node<'a> {
    Root(&'a Value),
    Declared(&'a Value),
    /// Under `metadata` or `x-kubernetes-preserve-unknown-fields`, where anything may be.
    Open,
}

#[derive(Debug, Clone, Copy)]
enum Step<'a> {
    Keys(&'a str),
    AnyKey,
    AnyDepth,
    /// The items of a list, which must have this key if they are picked by it.
    Items(Option<&'a str>),
}

/// The nodes that the path reaches. It reaches none unless each alternative in it leads to some.
pub fn follow<'a>(from: &[Node<'a>], path: &str) -> Result<Vec<Node<'a>>> {
    let steps = parse(path).with_context(|| format!("cannot read the path {path}"))?;
    let reach = |steps: &[Step]| {
        let take = |nodes: Vec<Node<'a>>, step: &Step| nodes.iter().flat_map(|node| node.take(*step)).collect();
        steps.iter().fold(from.to_vec(), take)
    };
    for (index, step) in steps.iter().enumerate() {
        let Step::Keys(keys) = step else { continue };
        for key in keys.split('|') {
            let mut narrowed = steps.clone();
            narrowed[index] = Step::Keys(key);
            if reach(&narrowed).is_empty() {
                return Ok(Vec::new());
            }
        }
    }
    Ok(reach(&steps))
}

fn parse(path: &str) -> Result<Vec<Step<'_>>> {
    let mut steps = Vec::new();
    let mut rest = path.strip_prefix('.').unwrap_or(path);
    while !rest.is_empty() {
        let (step, after) = if let Some(inside) = rest.strip_prefix('[') {
            let (inside, after) = inside.split_once(']').context("a bracket is left open")?;
            let step = match inside.split_once('=') {
                Some((key, _)) => Step::Items(Some(key)),
                None if inside.chars().all(|it| it.is_ascii_digit()) => Step::Items(None),
                None => Step::Keys(inside),
            };
            (step, after)
        } else if let Some(inside) = rest.strip_prefix('(') {
            let (keys, after) = inside.split_once(')').context("a bracket is left open")?;
            (Step::Keys(keys), after)
        } else {
            let (key, after) = rest.split_at(rest.find(['.', '[']).unwrap_or(rest.len()));
            ensure!(!key.is_empty(), "a key is empty");
            let step = match key {
                "*" => Step::AnyKey,
                "**" => Step::AnyDepth,
                _ => Step::Keys(key),
            };
            (step, after)
        };
        steps.push(step);
        rest = after.strip_prefix('.').unwrap_or(after);
    }
    Ok(steps)
}

impl<'a> Node<'a> {
    fn take(self, step: Step) -> Vec<Self> {
        let (Self::Root(schema) | Self::Declared(schema)) = self else {
            return vec![Self::Open];
        };
        let is_open = schema["x-kubernetes-preserve-unknown-fields"] == true;
        let undeclared = match &schema["additionalProperties"] {
            values @ Value::Object(_) => Some(Self::Declared(values)),
            any => (is_open || *any == true).then_some(Self::Open),
        };
        let properties = &schema["properties"];
        match step {
            Step::Keys(keys) => {
                let is_root = matches!(self, Self::Root(_));
                let child = |key| match (key, properties.get(key)) {
                    ("metadata", Some(_)) => Some(Self::Open),
                    ("metadata" | "apiVersion" | "kind", _) if is_root => Some(Self::Open),
                    (_, declared) => declared.map(Self::Declared).or(undeclared),
                };
                keys.split('|').filter_map(child).collect()
            }
            Step::AnyKey => {
                let declared = properties.as_object().into_iter().flat_map(|it| it.values());
                declared.map(Self::Declared).chain(undeclared).collect()
            }
            Step::AnyDepth => {
                let children = [Step::AnyKey, Step::Items(None)].map(|step| self.take(step));
                let below = children.into_iter().flatten().flat_map(|it| it.take(step));
                below.chain([self]).collect()
            }
            Step::Items(key) => {
                let items = match schema.get("items").map(Self::Declared) {
                    _ if is_open && schema["type"] != "object" => Some(Self::Open),
                    items => items,
                };
                let reaches = |it, key| follow(&[it], key).is_ok_and(|nodes| !nodes.is_empty());
                let has_key = |it: &Self| key.is_none_or(|key| reaches(*it, key));
                items.filter(has_key).into_iter().collect()
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SCHEMA: &str = "
properties:
  spec:
    properties:
      pools: {items: {properties: {name: {}, size: {}}}}
      groups: {additionalProperties: {properties: {size: {}}}}
      server: {properties: {size: {}}}
      repo: {properties: {url: {}}}
";

    fn exists(schema: &str, path: &str) -> bool {
        let schema: Value = serde_saphyr::from_str(schema).unwrap();
        !follow(&[Node::Root(&schema)], path).unwrap().is_empty()
    }

    #[test]
    fn finds_declared_and_open_paths() {
        for path in [
            "spec.pools[].size",
            "spec.pools[name=a].size",
            "spec.groups.*.size",
            "spec.groups[a.b/c].size",
            "spec.(server|repo).(size|url)",
            "spec.**.url",
            "metadata.labels[example.com/owner]",
        ] {
            assert!(exists(SCHEMA, path), "{path}");
        }
        let open = "properties: {spec: {x-kubernetes-preserve-unknown-fields: true}}";
        assert!(exists(open, "spec.any[].thing"));
    }

    #[test]
    fn misses_what_the_schema_lacks() {
        for path in [
            "spec.pools.size",
            "spec.pools[id=a].size",
            "spec.server[].size",
            "spec.(server|repo).size",
            "spec.pools.**.image",
        ] {
            assert!(!exists(SCHEMA, path), "{path}");
        }
    }
}
