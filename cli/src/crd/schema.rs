//! A node of a CRD's OpenAPI schema.

use serde_json::Value;

#[derive(Clone, Copy)]
pub struct Schema<'a>(pub &'a Value);

impl<'a> Schema<'a> {
    pub fn fields(self) -> impl Iterator<Item = (&'a str, Schema<'a>)> {
        self.0["properties"].as_object().into_iter().flatten().map(|(key, schema)| (key.as_str(), Schema(schema)))
    }

    /// An absent field has a schema that says nothing.
    pub fn field(self, key: &str) -> Self {
        Schema(&self.0["properties"][key])
    }

    pub fn has(self, key: &str) -> bool {
        self.field(key).exists()
    }

    pub fn exists(self) -> bool {
        self.0.is_object()
    }

    /// The schema of a list's items.
    pub fn items(self) -> Self {
        Schema(&self.0["items"])
    }

    /// The schema of a map's values.
    pub fn values(self) -> Self {
        Schema(&self.0["additionalProperties"])
    }

    pub fn is(self, json_type: &str) -> bool {
        self.0["type"] == json_type
    }

    pub fn is_scalar(self) -> bool {
        self.is("string") || self.is("integer") || self.is("number") || self.0["x-kubernetes-int-or-string"] == true
    }

    /// Whether the API server stores whatever is written here.
    pub fn is_open(self) -> bool {
        self.0["x-kubernetes-preserve-unknown-fields"] == true && self.fields().next().is_none() && !self.is_scalar()
    }

    /// Whether it was generated from Go's `resource.Quantity`, so that the operator reads it as Kubernetes does.
    pub fn is_quantity(self) -> bool {
        self.0["pattern"].as_str().is_some_and(|pattern| pattern.contains("[KMGTPE]i)|[numkMGTPE]"))
    }

    pub fn is_enum(self) -> bool {
        self.0.get("enum").is_some()
    }

    /// Whether it has every `needed` field, and no other that is not `allowed`. Both are lists of words.
    pub fn has_fields(self, needed: &str, allowed: &str) -> bool {
        let is_known = |key| needed.split_whitespace().chain(allowed.split_whitespace()).any(|known| known == key);
        needed.split_whitespace().all(|key| self.has(key)) && self.fields().all(|(key, _)| is_known(key))
    }
}
