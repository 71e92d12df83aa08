//! Walks a schema and lists the outermost core types in it.

use super::core_types::Field;
use super::schema::Schema;

pub struct Site {
    /// In a profile's notation.
    pub path: String,
    pub core_type: &'static str,
    /// For `resources`: the only names that the CRD keeps, if it prunes others.
    pub holds: Vec<&'static str>,
    /// Rules that may not hold here, since the schema leaves room for the operator's own reading.
    pub doubtful: Vec<&'static str>,
}

#[derive(Default)]
pub struct Survey {
    pub sites: Vec<Site>,
    /// Fields without a schema.
    pub open: Vec<String>,
    /// Keys that a profile's path can't spell.
    pub unspeakable: Vec<String>,
}

impl Survey {
    pub fn of(root: Schema) -> Self {
        let mut survey = Self::default();
        if root.is_open() || !root.exists() {
            survey.open.push("spec".to_owned());
        }
        for (key, schema) in root.fields().filter(|(key, _)| !matches!(*key, "status" | "metadata")) {
            survey.enter("", Field { schema, key, parent: root, parent_key: "" });
        }
        survey
    }

    /// Whether the policy would find anything to judge.
    pub fn holds_core_types(&self) -> bool {
        const HINTS: [&str; 7] = ["spec", "template", "resources", "tolerations", "affinity", "containers", "volumes"];
        !self.sites.is_empty()
            || self
                .open
                .iter()
                .any(|path| HINTS.iter().any(|hint| path.trim_end_matches("[]").to_lowercase().ends_with(hint)))
    }

    fn enter(&mut self, parent: &str, field: Field) {
        let key = field.key;
        let is_word = key.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c));
        // In brackets, these would be read as an index or a filter.
        let is_reserved = key == "*" || key.contains([']', '=']) || key.parse::<u32>().is_ok();
        if is_word && !key.is_empty() {
            self.visit(if parent.is_empty() { key.to_owned() } else { format!("{parent}.{key}") }, field);
        } else if !is_word && !is_reserved {
            self.visit(format!("{parent}[{key}]"), field);
        } else {
            self.unspeakable.push(format!("{key:?} in {}", if parent.is_empty() { "the object" } else { parent }));
        }
    }

    fn visit(&mut self, path: String, field: Field) {
        let schema = field.schema;
        if let Some(core_type) = field.core_type() {
            return self.sites.push(site(path, core_type, field));
        }
        if schema.is_open() {
            return self.open.push(path);
        }
        for (suffix, inner) in [("[]", schema.items()), (".*", schema.values())] {
            if inner.exists() {
                self.visit(format!("{path}{suffix}"), Field { schema: inner, ..field });
            }
        }
        for (key, inner) in schema.fields().filter(|(key, _)| *key != "status") {
            self.enter(&path, Field { schema: inner, key, parent: schema, parent_key: field.key });
        }
    }
}

fn site(path: String, core_type: &'static str, field: Field) -> Site {
    const DEFAULTED: [&str; 3] = ["cpu", "memory", "ephemeral-storage"];
    let (limits, requests) = (field.schema.field("limits"), field.schema.field("requests"));
    let is_resources = core_type == "resources";
    let reads_quantities = limits.values().is_quantity() || limits.field("memory").is_quantity();
    let is_own_name =
        |(name, _): (&str, _)| !DEFAULTED.contains(&name) && !name.contains('/') && !name.starts_with("hugepages-");
    let doubts = [
        // To a JVM operator, 2048m of memory may be mebibytes.
        ("implausible-quantity", is_resources && !reads_quantities),
        ("invalid-resource-name", is_resources && limits.fields().chain(requests.fields()).any(is_own_name)),
        ("invalid-quantity", core_type == "storageSize" && !field.schema.is_quantity() && !field.is_beside_class()),
    ];
    Site {
        path,
        core_type,
        holds: DEFAULTED.into_iter().filter(|name| limits.has(name) && requests.has(name)).collect(),
        doubtful: doubts.into_iter().filter_map(|(rule, doubted)| doubted.then_some(rule)).collect(),
    }
}
