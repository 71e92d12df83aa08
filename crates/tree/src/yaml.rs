//! Building the tree from YAML that an object holds in a string.

use bumpalo::Bump;
use granit_parser::{Event, Parser, ScalarStyle};

use super::{Field, Link, MAX_DEPTH, Node, Slot, Value};

struct Open<'a> {
    node: &'a Node<'a>,
    last: Link<'a>,
    length: u32,
    key: Option<&'a str>,
}

/// The YAML in `string`; `None` if it is not plain enough to be sure what the operator reads.
pub fn parse_embedded<'a>(arena: &'a Bump, string: Field<'a>) -> Option<Field<'a>> {
    let text = string.str().filter(|text| !crate::text::is_templated(text))?;
    let mut root = None;
    let mut open: Vec<Open> = Vec::new();
    for event in Parser::new_from_str(text) {
        let (value, word) = match event.ok()?.0 {
            Event::Scalar { value, style, tag: None, .. } => {
                let word: &str = arena.alloc_str(&value);
                (
                    if matches!(style, ScalarStyle::Plain { .. }) { plain_scalar(word) } else { Value::Text(word) },
                    Some(word),
                )
            }
            Event::SequenceStart { .. } => (Value::List(None), None),
            Event::MappingStart { .. } => (Value::Map(None), None),
            Event::SequenceEnd { .. } | Event::MappingEnd { .. } => {
                open.pop();
                continue;
            }
            Event::Alias { .. } | Event::Scalar { .. } => return None,
            _ => continue,
        };
        let node = match open.last_mut() {
            None if root.is_some() => return None,
            None => *root.insert(Node::new(arena, Some(string.node), Slot::Root, value)),
            Some(parent) if Field::from(parent.node).is_map() && parent.key.is_none() => {
                parent.key = Some(word.filter(|word| *word != "<<")?);
                continue;
            }
            Some(parent) => {
                let slot = parent.key.take().map_or(Slot::Index(parent.length), Slot::Key);
                let node = Node::new(arena, Some(parent.node), slot, value);
                parent.node.attach(parent.last, Some(node));
                (parent.last, parent.length) = (Some(node), parent.length + 1);
                node
            }
        };
        if word.is_none() {
            open.push(Open { node, last: None, length: 0, key: None });
        }
        if open.len() > MAX_DEPTH {
            return None;
        }
    }
    root.map(Field::from)
}

/// As YAML 1.1 types an unquoted word.
fn plain_scalar(word: &str) -> Value<'_> {
    let is_decimal = |word: &str| word.parse::<serde_json::Number>().is_ok() && !word.contains(['e', 'E']);
    match word {
        "true" | "True" | "TRUE" | "yes" | "Yes" | "YES" | "on" | "On" | "ON" => Value::Bool(true),
        "false" | "False" | "FALSE" | "no" | "No" | "NO" | "off" | "Off" | "OFF" => Value::Bool(false),
        "" | "~" | "null" | "Null" | "NULL" => Value::Null,
        _ if is_decimal(word) => word.parse().map_or(Value::Number(word), Value::Small),
        _ => match word.strip_prefix('0').map(|digits| i32::from_str_radix(digits, 8)) {
            Some(Ok(octal)) => Value::Small(octal),
            _ => Value::Text(word),
        },
    }
}
