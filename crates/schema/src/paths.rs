//! Follows a path, written as in a profile, through a schema.

use crate::schema::Schema;

/// `**` stops here, since a schema may refer to itself.
const MOST_NODES: usize = 100_000;

#[derive(Clone, Copy)]
pub enum Node<'a> {
    Root(Schema<'a>),
    Declared(Schema<'a>),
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
pub fn follow<'a>(from: &[Node<'a>], path: &str) -> Result<Vec<Node<'a>>, &'static str> {
    let steps = parse(path)?;
    let reach = |steps: &[Step]| {
        let take = |nodes: Vec<Node<'a>>, step: &Step| {
            nodes.iter().flat_map(|node| node.take(*step)).take(MOST_NODES).collect()
        };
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

/// The profile crate has a parser too, but would bring its languages into the harness's build.
fn parse(path: &str) -> Result<Vec<Step<'_>>, &'static str> {
    let mut steps = Vec::new();
    let mut rest = path.strip_prefix('.').unwrap_or(path);
    while !rest.is_empty() {
        let (step, after) = if let Some(inside) = rest.strip_prefix('[') {
            let (inside, after) = inside.split_once(']').ok_or("a bracket is left open")?;
            let step = match inside.split_once('=') {
                Some((key, _)) => Step::Items(Some(key)),
                None if inside == "*" || inside.chars().all(|it| it.is_ascii_digit()) => Step::Items(None),
                None => Step::Keys(inside),
            };
            (step, after)
        } else if let Some(inside) = rest.strip_prefix('(') {
            let (keys, after) = inside.split_once(')').ok_or("a bracket is left open")?;
            (Step::Keys(keys), after)
        } else {
            let (key, after) = rest.split_at(rest.find(['.', '[']).unwrap_or(rest.len()));
            let step = match key {
                "" => return Err("a key is empty"),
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
        let (Self::Root(schema) | Self::Declared(schema)) = self else { return vec![Self::Open] };
        let undeclared = match schema.values() {
            values if values.exists() => Some(Self::Declared(values)),
            _ => (schema.keeps_unknown() || schema.keyword("additionalProperties") == true).then_some(Self::Open),
        };
        let child = |key: &str| match key {
            "metadata" if schema.has(key) => Some(Self::Open),
            "metadata" | "apiVersion" | "kind" if matches!(self, Self::Root(_)) || schema.is_embedded() => {
                Some(Self::Open)
            }
            _ if schema.has(key) => Some(Self::Declared(schema.field(key))),
            _ => undeclared,
        };
        let items = match schema.items() {
            _ if schema.keeps_unknown() && !schema.is("object") => Some(Self::Open),
            items => items.exists().then_some(Self::Declared(items)),
        };
        match step {
            Step::Keys(keys) => keys.split('|').filter_map(child).collect(),
            Step::AnyKey => schema.fields().map(|(_, field)| Self::Declared(field)).chain(undeclared).collect(),
            Step::Items(key) => {
                let reaches = |item, key| follow(&[item], key).is_ok_and(|nodes| !nodes.is_empty());
                items.filter(|item| key.is_none_or(|key| reaches(*item, key))).into_iter().collect()
            }
            Step::AnyDepth => self.and_all_below(),
        }
    }

    fn and_all_below(self) -> Vec<Self> {
        let (mut nodes, mut next) = (vec![self], 0);
        while let Some(node) = nodes.get(next).copied().filter(|_| nodes.len() < MOST_NODES) {
            if !matches!(node, Self::Open) {
                nodes.extend([Step::AnyKey, Step::Items(None)].into_iter().flat_map(|step| node.take(step)));
            }
            next += 1;
        }
        nodes
    }
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use super::*;
    use crate::Dialect;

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
        !follow(&[Node::Root(Schema::new(&schema, Dialect::Crd))], path).unwrap().is_empty()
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
