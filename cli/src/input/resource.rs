//! The Kubernetes objects in a document.

use std::fmt;
use std::sync::Arc;

use cr_preflight_policy::Step;
use cr_preflight_policy::tooling::Unsure;
use serde_json::Value;

use super::document::Document;
use super::origin::Origin;
use super::source::{BadInput, Place};

/// An object that has an `apiVersion` and a `kind`, and where it is written.
#[derive(Clone)]
pub struct Resource {
    pub object: Value,
    /// If it was rendered.
    pub origin: Option<Box<Origin>>,
    /// If it is checked as it is written because its root failed, that root's cluster.
    pub cluster_of_failed_root: Option<Arc<str>>,
    /// What may still change in it, for the objects that refer to it.
    pub unsure: Unsure,
    document: Arc<Document>,
    /// Its index, if the document is a list.
    item: Option<usize>,
}

impl Resource {
    /// An object from a cluster, which has an address in place of a file.
    pub fn stored_at(address: String, object: Value) -> Self {
        Self {
            object,
            origin: None,
            cluster_of_failed_root: None,
            unsure: Default::default(),
            document: Arc::new(Document::without_text(address)),
            item: None,
        }
    }

    pub fn api_version(&self) -> &str {
        self.object["apiVersion"].as_str().unwrap_or_default()
    }

    pub fn group(&self) -> &str {
        group_and_version(self.api_version()).0
    }

    pub fn version(&self) -> &str {
        group_and_version(self.api_version()).1
    }

    pub fn kind(&self) -> &str {
        self.object["kind"].as_str().unwrap_or_default()
    }

    pub fn name(&self) -> Option<&str> {
        self.metadata("name")
    }

    pub fn namespace(&self) -> Option<&str> {
        self.metadata("namespace")
    }

    pub fn metadata(&self, key: &str) -> Option<&str> {
        self.object["metadata"][key].as_str().filter(|text| !text.is_empty())
    }

    /// Whether it can be in that namespace. A file may leave the namespace to kubectl.
    pub fn may_be_in(&self, namespace: Option<&str>) -> bool {
        self.namespace().zip(namespace).is_none_or(|(own, other)| own == other)
    }

    pub fn set_namespace_if_absent(&mut self, namespace: &str) {
        if self.namespace().is_none()
            && let Some(metadata) = self.object.get_mut("metadata").and_then(Value::as_object_mut)
        {
            metadata.insert("namespace".into(), namespace.into());
        }
    }

    /// As the API server does for a kind that lives in none.
    pub fn drop_namespace(&mut self) {
        self.object.get_mut("metadata").and_then(Value::as_object_mut).map(|metadata| metadata.remove("namespace"));
    }

    pub fn place_of(&self, steps: &[Step]) -> Place {
        if let Some(origin) = &self.origin {
            return origin.place_of(&self.object, steps);
        }
        match self.item {
            Some(index) => self.document.place_of([Step::Key("items".into()), Step::Index(index)].iter().chain(steps)),
            None if steps.is_empty() => self.document.start(),
            None => self.document.place_of(steps),
        }
    }

    /// Files that no root uses are taken to be all for one.
    pub fn cluster(&self) -> Option<&str> {
        self.origin.as_ref().map(|origin| origin.root.cluster.as_str()).or(self.cluster_of_failed_root.as_deref())
    }

    pub fn document(&self) -> &Arc<Document> {
        &self.document
    }

    /// The way from the document's top to the object.
    pub fn steps_in_document(&self) -> Vec<Step> {
        self.item.map_or_else(Vec::new, |index| vec![Step::Key("items".into()), Step::Index(index)])
    }

    /// A complaint about the field under these keys.
    pub fn bad(&self, keys: &[&str], message: impl Into<String>) -> BadInput {
        let steps: Vec<Step> = keys.iter().map(|&key| Step::Key(key.into())).collect();
        BadInput::at(self.place_of(&steps), message)
    }

    /// Refuses what kubectl would not send.
    pub fn checked(self) -> Result<Self, BadInput> {
        for (key, value, marks) in [("apiVersion", self.api_version(), "-./"), ("kind", self.kind(), "-")] {
            if value.is_empty() {
                return Err(self.bad(&[key], format!("not a Kubernetes object: it has no {key}")));
            }
            // A placeholder for envsubst leaves the rest worth checking.
            let is_odd = |c: &char| !c.is_ascii_alphanumeric() && !marks.contains(*c) && !value.contains('$');
            if let Some(odd) = value.chars().find(is_odd) {
                return Err(self.bad(&[key], format!("no {key} has the character {odd:?}")));
            }
        }
        let is_text = |value: &Value| value.is_string() || value.is_null();
        let is_map = |value: &Value| value.is_object() || value.is_null();
        let metadata = &self.object["metadata"];
        if !is_map(metadata) {
            return Err(self.bad(&["metadata"], "metadata must be a map"));
        }
        if let Some(key) = ["name", "generateName", "namespace"].into_iter().find(|key| !is_text(&metadata[key])) {
            return Err(self.bad(&["metadata", key], format!("metadata.{key} must be text; quote it")));
        }
        for map in ["labels", "annotations"] {
            if !is_map(&metadata[map]) {
                return Err(self.bad(&["metadata", map], format!("metadata.{map} must be a map")));
            }
            if let Some((key, _)) = metadata[map].as_object().into_iter().flatten().find(|(_, value)| !is_text(value)) {
                return Err(self.bad(
                    &["metadata", map, key],
                    format!("the values of metadata.{map} must be text; quote this one"),
                ));
            }
        }
        Ok(self)
    }
}

impl fmt::Display for Resource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.name().or(self.metadata("generateName")).unwrap_or("(no name)");
        match self.namespace() {
            Some(namespace) => write!(f, "{} {namespace}/{name}", self.kind()),
            None => write!(f, "{} {name}", self.kind()),
        }
    }
}

pub fn value_at<'a>(value: &'a Value, steps: &[Step]) -> Option<&'a Value> {
    steps.iter().try_fold(value, |value, step| match step {
        Step::Key(key) => value.get(key),
        Step::Index(index) => value.get(index),
    })
}

/// The core group is empty.
pub fn group_and_version(api_version: &str) -> (&str, &str) {
    api_version.split_once('/').unwrap_or(("", api_version))
}

/// The document's object or, as to kubectl whatever has `items` is a list, its items.
pub fn unpack(document: Document, value: Value) -> Vec<Result<Resource, BadInput>> {
    unpack_unchecked(document, value).into_iter().map(|resource| resource?.checked()).collect()
}

/// The same, for objects that will change before they are sent.
pub fn unpack_unchecked(document: Document, mut value: Value) -> Vec<Result<Resource, BadInput>> {
    let document = Arc::new(document);
    let items = value.get_mut("items").map(Value::take);
    let whole = Resource {
        object: value,
        origin: None,
        cluster_of_failed_root: None,
        unsure: Unsure::default(),
        document: Arc::clone(&document),
        item: None,
    };
    let item = |(index, mut object): (usize, Value)| {
        // The API server leaves the type off the items of a list such as NodeList.
        if let Some(fields) = object.as_object_mut()
            && !fields.contains_key("kind")
            && !fields.contains_key("apiVersion")
        {
            fields.insert("apiVersion".into(), whole.api_version().into());
            fields.insert("kind".into(), whole.kind().strip_suffix("List").unwrap_or(whole.kind()).into());
        }
        let item = Resource {
            object,
            origin: None,
            cluster_of_failed_root: None,
            unsure: Unsure::default(),
            document: Arc::clone(&document),
            item: Some(index),
        };
        if item.kind() == "List" {
            return Err(item.bad(&[], "kubectl can't read a List inside a list; move its items up"));
        }
        Ok(item)
    };
    match items.filter(|_| !whole.kind().is_empty()) {
        Some(Value::Array(items)) => items.into_iter().enumerate().map(item).collect(),
        Some(Value::Null) => Vec::new(),
        Some(_) => vec![Err(whole.bad(&["items"], "kubectl takes this for a list, so items must be one"))],
        None => vec![Ok(whole)],
    }
}
