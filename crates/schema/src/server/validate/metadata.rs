//! What the API server asks of any object's metadata, whatever the schema says.

use cr_preflight_kube::names::Format;
use cr_preflight_tree::Step;
use cr_preflight_tree::text::{Quoted, is_templated};
use serde_json::Value;

use super::{Place, Validator};
use crate::builtin;
use crate::server::fault::{Fault, Standing, below, keys};

const MOST_ANNOTATION_BYTES: usize = 256 << 10;

const NAME: &str = "use at most 253 lower-case letters, digits, - and ., with a letter or digit at each end";
const NAMESPACE: &str = "use at most 63 lower-case letters, digits and -, with a letter or digit at each end";
const VALUE: &str = "use at most 63 letters, digits, -, _ and ., with a letter or digit at each end";
const KEY: &str = "use at most 63 letters, digits, -, _ and ., after an optional prefix such as example.com/";

impl Validator {
    pub(super) fn own_metadata(&mut self, metadata: &Value, is_update: bool, is_namespaced: bool) {
        self.at(Step::Key("metadata".into()), |it| {
            match (text(&metadata["name"]), text(&metadata["generateName"])) {
                _ if is_update => {}
                (None, _) => it.missing("name", "give the object a name, or a generateName"),
                (_, Some(prefix)) if !Format::Subdomain.accepts(&as_name(prefix)) => {
                    it.malformed_name(&["generateName"], prefix, "the start of a name", NAME);
                }
                (Some(name), _) if !Format::Subdomain.accepts(name) => {
                    it.malformed_name(&["name"], name, "a name", NAME)
                }
                _ => {}
            }
            it.metadata(metadata, is_namespaced);
        });
    }

    pub(super) fn embedded_object(&mut self, object: &Value) {
        for key in ["apiVersion", "kind"] {
            let is_told = self.faults.iter().rev().take(8).any(|fault| fault.path == below(&self.path, key));
            match text(&object[key]) {
                None if !is_told => self.missing(key, "an embedded object needs its apiVersion and kind, as text"),
                Some(kind) if key == "kind" && !Format::ServiceName.accepts(&kind.to_lowercase()) => {
                    self.malformed_name(&[key], kind, "a kind", "use letters and digits");
                }
                Some(version) if version.matches('/').count() > 1 => {
                    self.malformed_name(&[key], version, "an apiVersion", "write GROUP/VERSION");
                }
                _ => {}
            }
        }
        let metadata = &object["metadata"];
        self.at(Step::Key("metadata".into()), |it| {
            let is_no_segment = |name: &&str| matches!(*name, "." | "..") || name.contains(['/', '%']);
            if let Some(name) = text(&metadata["name"]).filter(is_no_segment) {
                it.malformed_name(&["name"], name, "a name", "leave out / and %");
            }
            it.metadata(metadata, true);
        });
    }

    fn metadata(&mut self, metadata: &Value, is_namespaced: bool) {
        if metadata.is_null() {
            return;
        }
        // Go reads a null as the empty value.
        let mut decoded = metadata.clone();
        crate::server::defaults::fill(&mut decoded, builtin::metadata());
        self.visit(Place { value: &decoded, schema: builtin::metadata(), stored: None });
        if let Some(name) = text(&metadata["namespace"]).filter(|it| is_namespaced && !Format::DnsLabel.accepts(it)) {
            self.malformed_name(&["namespace"], name, "a namespace", NAMESPACE);
        }
        for (key, value) in entries(&metadata["labels"]) {
            if !Format::LabelKey.accepts(key) {
                self.malformed_name(&["labels", key], key, "a label's key", KEY);
            } else if !value.is_empty() && !Format::LabelValue.accepts(value) {
                self.malformed_name(&["labels", key], value, "a label's value", VALUE);
            }
        }
        for (key, _) in entries(&metadata["annotations"]) {
            if !Format::LabelKey.accepts(&key.to_lowercase()) {
                self.malformed_name(&["annotations", key], key, "an annotation's key", KEY);
            }
        }
        let size: usize = entries(&metadata["annotations"]).map(|(key, value)| key.len() + value.len()).sum();
        if size > MOST_ANNOTATION_BYTES {
            let path = below(&self.path, "annotations");
            self.faults.push(Fault::violation(&path, format!("hold {size} bytes"), "keep them under 256 KiB"));
        }
        for name in items(&metadata["finalizers"]).filter_map(Value::as_str).filter(|it| !Format::LabelKey.accepts(it))
        {
            self.malformed_name(&["finalizers"], name, "a finalizer", KEY);
        }
        self.at(Step::Key("ownerReferences".into()), |it| it.owners(&metadata["ownerReferences"]));
    }

    fn owners(&mut self, owners: &Value) {
        for (index, owner) in items(owners).enumerate().filter(|(_, owner)| owner.is_object()) {
            for key in ["apiVersion", "kind", "name", "uid"].into_iter().filter(|key| text(&owner[key]).is_none()) {
                self.at(Step::Index(index), |it| it.missing(key, "copy it from the owner"));
            }
        }
        if items(owners).filter(|owner| owner["controller"] == true).count() > 1 {
            self.refuse("names several controllers", "set controller: true on one owner at most");
        }
    }

    fn missing(&mut self, key: &str, fix: &str) {
        self.faults.push(Fault::violation(&below(&self.path, key), "is required", fix));
    }

    fn malformed_name(&mut self, at: &[&str], written: &str, noun: &str, fix: &str) {
        let path = [self.path.clone(), keys(at)].concat();
        let fault = Fault::violation(&path, format!("{} is not valid as {noun}", Quoted(written)), fix);
        self.faults.push(if is_templated(written) { Fault { standing: Standing::Doubtful, ..fault } } else { fault });
    }
}

fn text(value: &Value) -> Option<&str> {
    value.as_str().filter(|text| !text.is_empty())
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn entries(map: &Value) -> impl Iterator<Item = (&str, &str)> {
    map.as_object().into_iter().flatten().map(|(key, value)| (key.as_str(), value.as_str().unwrap_or_default()))
}

/// A prefix may end in a dash.
fn as_name(prefix: &str) -> String {
    prefix
        .strip_suffix('-')
        .filter(|stem| !stem.is_empty())
        .map_or_else(|| prefix.to_owned(), |stem| format!("{stem}a"))
}
