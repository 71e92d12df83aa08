//! Finds the fields that a schema lacks, which the API server prunes or, for kubectl, refuses.

mod home;
mod spelling;

use cr_preflight_tree::text::{Alternatives, Shortened};
use cr_preflight_tree::{Path, Step};
use serde_json::{Map, Value};

use crate::builtin;
use crate::schema::{Dialect, Schema};
use crate::server::fault::{Fault, FaultKind, Repair, below};

/// Strays in one object for which a place is sought.
const MOST_GUESSED: usize = 200;
const OBJECT_KEYS: [&str; 3] = ["apiVersion", "kind", "metadata"];

/// A map on the way to a field.
#[derive(Clone, Copy)]
struct Level<'a> {
    schema: Schema<'a>,
    fields: &'a Map<String, Value>,
    /// The length of its path.
    depth: usize,
    /// It is a whole object, whose metadata is Kubernetes' own.
    is_object: bool,
}

impl<'a> Level<'a> {
    fn field(&self, key: &str) -> Schema<'a> {
        if self.is_object && key == "metadata" { builtin::metadata() } else { self.schema.field(key) }
    }

    fn names(&self) -> impl Iterator<Item = &'a str> {
        let implied = OBJECT_KEYS.into_iter().filter(|key| self.is_object && !self.schema.has(key));
        self.schema.names().chain(implied)
    }

    fn is_set(&self, key: &str) -> bool {
        self.fields.get(key).is_some_and(|value| !value.is_null())
    }
}

/// A field that its map's schema lacks.
struct Stray<'s, 'a> {
    key: &'a str,
    value: &'a Value,
    /// The map's.
    path: &'s [Step],
    level: Level<'a>,
    /// The outermost first.
    outer: &'s [Level<'a>],
}

pub fn find(object: &Value, schema: Schema) -> Vec<Fault> {
    let mut faults = Vec::new();
    search(object, schema, &mut |stray| faults.push(explain(stray, faults.len() < MOST_GUESSED)));
    faults
}

pub fn paths(object: &Value, schema: Schema) -> Vec<Vec<Step>> {
    let mut paths = Vec::new();
    search(object, schema, &mut |stray| paths.push(below(stray.path, stray.key)));
    paths
}

fn search<'a>(object: &'a Value, schema: Schema<'a>, found: &mut dyn FnMut(&Stray<'_, 'a>)) {
    Search { path: Vec::new(), outer: Vec::new(), found }.visit(object, schema, false);
}

struct Search<'f, 'a> {
    path: Vec<Step>,
    outer: Vec<Level<'a>>,
    found: &'f mut dyn FnMut(&Stray<'_, 'a>),
}

impl<'a> Search<'_, 'a> {
    /// A list that keeps unknown fields keeps those of its items.
    fn visit(&mut self, value: &'a Value, schema: Schema<'a>, in_open_list: bool) {
        let has_parts = value.is_object() || value.is_array();
        // A value of the wrong type is one mistake, whatever it holds.
        if !has_parts || !schema.takes_type_of(value) {
            return;
        }
        match value {
            Value::Object(fields) => self.visit_map(fields, schema, in_open_list),
            Value::Array(items) => {
                let is_open = in_open_list || (schema.dialect == Dialect::Crd && schema.keeps_unknown());
                for (index, item) in items.iter().enumerate() {
                    self.path.push(Step::Index(index));
                    self.visit(item, schema.items(), is_open);
                    self.path.pop();
                }
            }
            _ => {}
        }
    }

    fn visit_map(&mut self, fields: &'a Map<String, Value>, schema: Schema<'a>, in_open_list: bool) {
        let is_root = self.path.is_empty();
        let level = Level { schema, fields, depth: self.path.len(), is_object: is_root || schema.is_embedded() };
        // Catalogues close every map of a CRD's schema but the outermost.
        let is_converted = is_root
            && schema.dialect == Dialect::JsonSchema
            && schema.field("spec").keyword("additionalProperties") == false
            && Schema::new(schema.document(), Dialect::Crd).keyword("x-kubernetes-preserve-unknown-fields") != true;
        let is_open = (in_open_list || schema.keeps_unknown()) && !is_converted;
        let is_map = schema.values().exists() || schema.keyword("additionalProperties") == true;
        for (key, value) in fields {
            let child = match key.as_str() {
                "apiVersion" | "kind" if level.is_object => continue,
                "metadata" if level.is_object => builtin::metadata(),
                _ if is_map || schema.has(key) => schema.child(key),
                _ if is_open => continue,
                _ => {
                    (self.found)(&Stray { key, value, path: &self.path, level, outer: &self.outer });
                    continue;
                }
            };
            self.outer.push(level);
            self.path.push(Step::Key(key.clone()));
            self.visit(value, child, false);
            self.path.pop();
            self.outer.pop();
        }
    }
}

fn explain(stray: &Stray, may_guess: bool) -> Fault {
    let path = below(stray.path, stray.key);
    let fault = |fix: String| Fault::new(FaultKind::UnknownField, &path, "the schema has no such field", fix);
    let rename = |name: &str, is_safe| {
        fault(format!("rename it to {}", Shortened(name, 80))).with(Repair::Rename(name.to_owned()), is_safe)
    };
    if !may_guess {
        return fault("remove it".to_owned());
    }
    let near = spelling::near(stray);
    if let Some(name) = near.filter(|name| !stray.level.is_set(name) && fits(stray.value, stray.level.field(name))) {
        return rename(name, true);
    }
    if let Some(home) = home::find(stray) {
        let fix = match &home[..] {
            [] => "move it to the top level".to_owned(),
            _ => format!("move it under {}", Path::new(home.clone())),
        };
        let fault = Fault::new(FaultKind::UnknownField, &path, "the schema has this field at another level", fix);
        return fault.with(Repair::Move(below(&home, stray.key)), false);
    }
    match near.or_else(|| spelling::akin(stray)) {
        Some(name) if stray.level.is_set(name) => fault(format!("merge it into {}", Shortened(name, 80))),
        Some(name) => rename(name, false),
        None => {
            let names = spelling::by_likeness(stray);
            let fix = match &names[..] {
                [] => "remove it, since nothing is kept in this map".to_owned(),
                names => format!("remove it, or use {}", Alternatives(names)),
            };
            fault(fix).with(Repair::Remove, false)
        }
    }
}

/// Whether the value is of the schema's type, and a map has some of its keys.
fn fits(value: &Value, schema: Schema) -> bool {
    match value {
        Value::Null => true,
        _ if !schema.takes_type_of(value) => false,
        Value::Object(fields) if !fields.is_empty() && schema.names().next().is_some() => {
            schema.keeps_unknown() || fields.keys().any(|key| schema.has(key))
        }
        Value::Array(items) => items.first().is_none_or(|first| fits(first, schema.items())),
        _ => true,
    }
}

/// A block at the wrong indentation is one mistake, however many keys it has.
pub fn merged(strays: Vec<Fault>) -> Vec<Fault> {
    let route = |fault: &Fault| match &fault.repair {
        Some(Repair::Move(to)) => Some((fault.path.split_last()?.1.to_vec(), to.split_last()?.1.to_vec())),
        _ => None,
    };
    let mut blocks: Vec<(Fault, Vec<String>)> = Vec::new();
    for stray in strays {
        let own = route(&stray);
        match own.as_ref().and_then(|_| blocks.iter_mut().find(|(first, _)| route(first) == own)) {
            Some((_, others)) => others.extend(stray.path.last().map(|key| Path::new(vec![key.clone()]).to_string())),
            None => blocks.push((stray, Vec::new())),
        }
    }
    let told = |(mut fault, others): (Fault, Vec<String>)| {
        if !others.is_empty() {
            fault.fix = format!("{}, with {}", fault.fix, Shortened(&others.join(", "), 120));
        }
        fault
    };
    blocks.into_iter().map(told).collect()
}
