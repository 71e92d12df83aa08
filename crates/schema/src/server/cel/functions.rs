//! The functions that the crates lack, or answer otherwise than Go does.

use std::sync::Arc;

use chrono::TimeDelta;
use kube_cel::cel::Value;
use kube_cel::cel::objects::Opaque;
use regex::Regex;

use super::values::{as_optional, optional, text, weight};
use super::{Budget, Failure, Outcome, library};
use crate::server::url::Url;
use crate::server::{formats, pattern};

#[derive(Debug, PartialEq, Eq)]
struct Type(&'static str);

#[derive(Debug, PartialEq, Eq)]
struct Address(String);

impl Opaque for Type {
    fn runtime_type_name(&self) -> &str {
        "type"
    }
}

impl Opaque for Address {
    fn runtime_type_name(&self) -> &str {
        "URL"
    }
}

const TYPES: [&str; 9] = ["int", "uint", "double", "bool", "string", "bytes", "list", "map", "null_type"];

pub fn named_type(name: &str) -> Option<Value> {
    TYPES.into_iter().find(|known| *known == name).map(|name| Value::Opaque(Arc::new(Type(name))))
}

/// A method's target is the first of its arguments.
pub fn call(name: &str, is_method: bool, arguments: &[Value], budget: &mut Budget) -> Outcome {
    let count = |count: usize| Value::Int(count.try_into().unwrap_or(i64::MAX));
    let unreadable = |noun| Failure::Error(format!("a value is not {noun}"));
    if let Some(Value::String(first)) = arguments.first() {
        budget.spend(first.len() / 16)?;
    }
    Ok(match (name, arguments) {
        ("size", [Value::String(it)]) => count(it.chars().count()),
        ("size", [Value::List(items)]) => count(items.len()),
        ("size", [Value::Map(entries)]) => count(entries.map.len()),
        ("startsWith", [Value::String(it), Value::String(part)]) => it.starts_with(part.as_str()).into(),
        ("endsWith", [Value::String(it), Value::String(part)]) => it.ends_with(part.as_str()).into(),
        ("contains", [Value::String(it), Value::String(part)]) => it.contains(part.as_str()).into(),
        ("matches", [Value::String(it), Value::String(source)]) => {
            with_regex(source, |regex| regex.is_match(it).into())?
        }
        ("find", [Value::String(it), Value::String(source)]) => {
            with_regex(source, |regex| text(regex.find(it).map_or("", |found| found.as_str())))?
        }
        ("findAll", [Value::String(it), Value::String(source), limit @ ..]) => {
            let most = if let [Value::Int(most)] = limit { usize::try_from(*most).ok() } else { None };
            let all = with_regex(source, |regex| {
                let found = regex.find_iter(it).take(most.unwrap_or(usize::MAX));
                Value::List(Arc::new(found.map(|found| text(found.as_str())).collect()))
            })?;
            budget.spend(weight(&all) * 8)?;
            all
        }
        ("split", [Value::String(it), Value::String(mark)]) if mark.is_empty() => {
            budget.spend(it.len())?;
            Value::List(Arc::new(it.chars().map(|character| text(&character.to_string())).collect()))
        }
        ("dyn", [value])
        | ("duration", [value @ Value::Duration(_)])
        | ("timestamp", [value @ Value::Timestamp(_)]) => value.clone(),
        ("string", [Value::Bool(flag)]) => text(&flag.to_string()),
        // The crate writes these otherwise than CEL does.
        ("string", [Value::Duration(_) | Value::Timestamp(_)]) => return Err(Failure::mismatch(name)),
        ("type", [value]) => type_of(value).and_then(named_type).ok_or_else(|| Failure::mismatch(name))?,
        ("duration", [Value::String(it)]) => Value::Duration(TimeDelta::nanoseconds(
            formats::go_nanoseconds(it).ok_or_else(|| unreadable("a duration"))?,
        )),
        ("optional.of", [value]) => optional(Some(value.clone())),
        ("optional.none", []) => optional(None),
        ("hasValue" | "value", [value]) => match as_optional(value).ok_or_else(|| Failure::mismatch(name))? {
            held if name == "hasValue" => held.is_some().into(),
            held => held.cloned().ok_or_else(|| unreadable("set"))?,
        },
        ("isURL", [Value::String(it)]) => Url::parse(it).is_some().into(),
        ("url", [Value::String(it)]) => {
            Url::parse(it).ok_or_else(|| unreadable("a URL"))?;
            Value::Opaque(Arc::new(Address(it.split('#').next().unwrap_or_default().to_owned())))
        }
        (_, [Value::Opaque(opaque)]) if let Some(Address(address)) = opaque.downcast_ref() => {
            part_of_url(name, address, budget)?
        }
        _ => library::call(name, is_method, arguments, budget)?,
    })
}

fn with_regex(source: &str, work: impl FnOnce(&Regex) -> Value) -> Outcome {
    (*pattern::compiled(source)).as_ref().map(work).map_err(|why| Failure::Unsupported(format!("its pattern {why}")))
}

/// Nothing for a map, which may stand for an object with a type of its own.
fn type_of(value: &Value) -> Option<&'static str> {
    Some(match value {
        Value::Int(_) => "int",
        Value::UInt(_) => "uint",
        Value::Float(_) => "double",
        Value::Bool(_) => "bool",
        Value::String(_) => "string",
        Value::Bytes(_) => "bytes",
        Value::List(_) => "list",
        Value::Null => "null_type",
        _ => return None,
    })
}

fn part_of_url(name: &str, address: &str, budget: &mut Budget) -> Outcome {
    let url = Url::parse(address).ok_or_else(|| Failure::mismatch(name))?;
    let needs_no_escape = |c: char| c.is_ascii_alphanumeric() || "-._~/%$&+,:;=@".contains(c);
    Ok(match name {
        "getScheme" => text(&url.scheme.to_lowercase()),
        "getHost" => text(url.host),
        "getHostname" => text(url.hostname()),
        "getPort" => text(url.port()),
        "getEscapedPath" if url.path.chars().all(needs_no_escape) => text(url.path),
        "getQuery" => {
            let query = address.split_once('?').unwrap_or_default().1;
            let url = library::call("url", false, &[text(&format!("/?{query}"))], budget)?;
            library::call(name, true, &[url], budget)?
        }
        _ => return Err(Failure::mismatch(name)),
    })
}
