//! A node of a schema, read in place.

use serde_json::Value;

/// The most `$ref`s that are followed in a row.
const MOST_HOPS: usize = 16;

/// What a schema means by the fields that it doesn't name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dialect {
    /// A CRD's: they are pruned, unless it says to preserve them.
    Crd,
    /// They are allowed, unless `additionalProperties` is false.
    JsonSchema,
}

#[derive(Clone, Copy)]
pub struct Schema<'a> {
    node: &'a Value,
    /// The document, in which `$ref` is resolved.
    root: &'a Value,
    pub dialect: Dialect,
}

impl<'a> Schema<'a> {
    pub fn new(root: &'a Value, dialect: Dialect) -> Self {
        Self { node: root, root, dialect }.at(root)
    }

    /// Another node of the same document. A reference that leads nowhere stays as it is.
    pub(crate) fn at(self, mut node: &'a Value) -> Self {
        for _ in 0..MOST_HOPS {
            let pointer = node.get("$ref").and_then(Value::as_str).and_then(|target| target.strip_prefix('#'));
            let Some(target) = pointer.and_then(|pointer| self.root.pointer(pointer)) else { break };
            node = target;
        }
        Self { node, ..self }
    }

    pub(crate) fn document(self) -> &'a Value {
        self.root
    }

    /// Null if it is absent.
    pub fn keyword(self, name: &str) -> &'a Value {
        &self.node[name]
    }

    pub(crate) fn keywords(self) -> impl Iterator<Item = (&'a str, &'a Value)> {
        self.node.as_object().into_iter().flatten().map(|(name, value)| (name.as_str(), value))
    }

    pub(crate) fn list(self, name: &str) -> &'a [Value] {
        self.keyword(name).as_array().map_or(&[], Vec::as_slice)
    }

    pub(crate) fn words(self, name: &str) -> impl Iterator<Item = &'a str> + use<'a> {
        self.list(name).iter().filter_map(Value::as_str)
    }

    pub fn fields(self) -> impl Iterator<Item = (&'a str, Schema<'a>)> {
        let properties = self.keyword("properties").as_object().into_iter().flatten();
        properties.map(move |(key, node)| (key.as_str(), self.at(node)))
    }

    pub(crate) fn names(self) -> impl Iterator<Item = &'a str> {
        self.keyword("properties").as_object().into_iter().flatten().map(|(key, _)| key.as_str())
    }

    /// An absent field has a schema that says nothing.
    pub fn field(self, key: &str) -> Self {
        self.at(&self.keyword("properties")[key])
    }

    pub fn has(self, key: &str) -> bool {
        self.keyword("properties").get(key).is_some()
    }

    pub fn exists(self) -> bool {
        self.node.is_object()
    }

    /// The schema of a list's items.
    pub fn items(self) -> Self {
        self.at(self.keyword("items"))
    }

    /// The schema of a map's values.
    pub fn values(self) -> Self {
        self.at(self.keyword("additionalProperties"))
    }

    /// The schema of what this key holds, be it a field or a map's key.
    pub fn child(self, key: &str) -> Self {
        self.keyword("properties").get(key).map_or_else(|| self.values(), |node| self.at(node))
    }

    /// JSON's names for the types that it takes; none if it takes any.
    pub(crate) fn types(self) -> Vec<&'a str> {
        match self.keyword("type") {
            _ if self.is_int_or_string() => vec!["integer", "string"],
            Value::String(name) => vec![name],
            _ => self.words("type").filter(|name| *name != "null").collect(),
        }
    }

    pub fn is(self, json_type: &str) -> bool {
        self.keyword("type") == json_type || self.words("type").any(|name| name == json_type)
    }

    pub fn is_int_or_string(self) -> bool {
        self.keyword("x-kubernetes-int-or-string") == true
            || (self.dialect == Dialect::JsonSchema && self.keyword("format") == "int-or-string")
    }

    pub fn is_scalar(self) -> bool {
        self.is("string") || self.is("integer") || self.is("number") || self.is_int_or_string()
    }

    pub(crate) fn is_nullable(self) -> bool {
        self.keyword("nullable") == true || self.is("null")
    }

    /// It holds a whole object, with its own `apiVersion`, `kind` and `metadata`.
    pub fn is_embedded(self) -> bool {
        self.keyword("x-kubernetes-embedded-resource") == true
    }

    /// Whether keys that it doesn't name are stored.
    pub fn keeps_unknown(self) -> bool {
        let is_closed = self.keyword("additionalProperties") == false && self.keyword("patternProperties").is_null();
        self.keyword("x-kubernetes-preserve-unknown-fields") == true
            || (self.dialect == Dialect::JsonSchema && !is_closed)
    }

    /// Whether the API server stores whatever is written here.
    pub fn is_open(self) -> bool {
        let describes_parts = self.names().next().is_some() || self.items().exists() || self.values().exists();
        self.exists() && self.keeps_unknown() && !describes_parts && !self.is_scalar() && !self.is("boolean")
    }

    /// Whether it was generated from Go's `resource.Quantity`, so that the operator reads it as Kubernetes does.
    pub fn is_quantity(self) -> bool {
        self.keyword("pattern").as_str().is_some_and(|pattern| pattern.contains("[KMGTPE]i)|[numkMGTPE]"))
    }

    pub fn is_enum(self) -> bool {
        !self.list("enum").is_empty()
    }

    /// The keys that tell a list's items apart, if it is a map in all but form.
    pub(crate) fn list_keys(self) -> Option<Vec<&'a str>> {
        (self.keyword("x-kubernetes-list-type") == "map").then(|| self.words("x-kubernetes-list-map-keys").collect())
    }

    pub(crate) fn is_set(self) -> bool {
        self.keyword("x-kubernetes-list-type") == "set"
    }

    /// Whether the value is of one of its types.
    pub(crate) fn takes_type_of(self, value: &Value) -> bool {
        let is_int_or_string = self.is_int_or_string();
        let takes = |name| self.is(name) || (!is_int_or_string && self.keyword("type").is_null());
        match value {
            Value::Null => self.is_nullable() || takes("null"),
            Value::Bool(_) => takes("boolean"),
            Value::Number(number) => takes("number") || (is_whole(number) && (is_int_or_string || takes("integer"))),
            Value::String(_) => is_int_or_string || takes("string"),
            Value::Array(_) => takes("array"),
            Value::Object(_) => takes("object"),
        }
    }
}

/// Past 2^53 a float no longer stands for one integer.
fn is_whole(number: &serde_json::Number) -> bool {
    number.is_i64() || number.as_f64().is_some_and(|float| float.fract() == 0.0 && float.abs() < 2f64.powi(53))
}
