//! Walks a schema and lists the outermost core types in it, and their look-alikes.

mod core_types;
mod draft;
mod likeness;

use cr_preflight_profile::{Rule, SiteType};

use crate::schema::Schema;
use core_types::Field;
pub use draft::{Blocks, is_draft_name, is_drafted, proven_profile};

/// A schema that refers to itself has no end.
const MOST_FIELDS: usize = 200_000;
/// A profile's path has at most 32 steps.
const MOST_DEPTH: usize = 30;

pub struct Site {
    /// In a profile's notation.
    pub path: String,
    pub site_type: SiteType,
    /// It is exactly a type that only a Pod or a claim can use.
    pub is_proven: bool,
    /// For `resources`: the only names that the CRD keeps, if it prunes others.
    pub holds: Vec<&'static str>,
    /// Rules that may not hold here, since the schema leaves room for the operator's own reading.
    pub doubtful: Vec<Rule>,
}

#[derive(Default)]
pub struct Survey {
    pub sites: Vec<Site>,
    /// Fields named like a core type, whose schema contradicts it.
    pub look_alikes: Vec<String>,
    /// Fields without a schema.
    pub open: Vec<String>,
    /// Keys that a profile's path can't spell.
    pub unspeakable: Vec<String>,
    fields_seen: usize,
}

impl Survey {
    pub fn of(root: Schema) -> Self {
        let mut survey = Self::default();
        if root.is_open() || !root.exists() {
            survey.open.push("spec".to_owned());
        }
        for (key, schema) in root.fields().filter(|(key, _)| !matches!(*key, "status" | "metadata")) {
            survey.enter("", Field { schema, key, parent: root, parent_key: "" }, 1);
        }
        survey
    }

    /// Whether the policy would find anything to judge.
    pub fn holds_core_types(&self) -> bool {
        const HINTS: [&str; 7] = ["spec", "template", "resources", "tolerations", "affinity", "containers", "volumes"];
        let is_hinted =
            |path: &String| HINTS.iter().any(|hint| path.trim_end_matches("[]").to_lowercase().ends_with(hint));
        !self.sites.is_empty() || self.open.iter().any(is_hinted)
    }

    fn enter(&mut self, parent: &str, field: Field, depth: usize) {
        let key = field.key;
        let is_word = key.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c));
        // In brackets, these would be read as an index or a filter.
        let is_reserved = key == "*" || key.contains([']', '=']) || key.parse::<u32>().is_ok();
        if is_word && !key.is_empty() {
            self.visit(if parent.is_empty() { key.to_owned() } else { format!("{parent}.{key}") }, field, depth);
        } else if !is_word && !is_reserved {
            self.visit(format!("{parent}[{key}]"), field, depth);
        } else {
            self.unspeakable.push(format!("{key:?} in {}", if parent.is_empty() { "the object" } else { parent }));
        }
    }

    fn visit(&mut self, path: String, field: Field, depth: usize) {
        let schema = field.schema;
        self.fields_seen += 1;
        if depth > MOST_DEPTH || self.fields_seen > MOST_FIELDS {
            return;
        }
        if let Some(site_type) = field.core_type() {
            return self.sites.push(site(path, site_type, field));
        }
        if schema.is_open() {
            return self.open.push(path);
        }
        if field.is_look_alike() {
            self.look_alikes.push(path.clone());
        }
        for (suffix, inner) in [("[]", schema.items()), (".*", schema.values())] {
            if inner.exists() {
                self.visit(format!("{path}{suffix}"), Field { schema: inner, ..field }, depth + 1);
            }
        }
        for (key, inner) in schema.fields().filter(|(key, _)| *key != "status") {
            self.enter(&path, Field { schema: inner, key, parent: schema, parent_key: field.key }, depth + 1);
        }
    }
}

fn site(path: String, site_type: SiteType, field: Field) -> Site {
    const DEFAULTED: [&str; 3] = ["cpu", "memory", "ephemeral-storage"];
    let (limits, requests) = (field.schema.field("limits"), field.schema.field("requests"));
    let is_resources = site_type == SiteType::Resources;
    let reads_quantities = limits.values().is_quantity() || limits.field("memory").is_quantity();
    let is_own_name = |name: &str| !DEFAULTED.contains(&name) && !name.contains('/') && !name.starts_with("hugepages-");
    let doubts = [
        // To a JVM operator, 2048m of memory may be mebibytes.
        (Rule::ImplausibleQuantity, is_resources && !reads_quantities),
        (Rule::InvalidResourceName, is_resources && limits.names().chain(requests.names()).any(is_own_name)),
        (
            Rule::InvalidQuantity,
            site_type == SiteType::StorageSize && !field.schema.is_quantity() && !field.is_beside_class(),
        ),
    ];
    let is_proven = match site_type {
        // Without `claims` it could as well be a claim's or a quota's.
        SiteType::Resources => {
            limits.values().is_quantity() && (field.schema.has("claims") || field.parent.has("image"))
        }
        // Schedulers of clusters borrow these types whole.
        SiteType::Tolerations | SiteType::Affinity | SiteType::NodeAffinity => !field.key_has(&["cluster"]),
        SiteType::NodeSelector | SiteType::Labels | SiteType::Annotations | SiteType::StorageSize => false,
        SiteType::ServiceSpec | SiteType::DisruptionBudgetSpec => false,
        _ => true,
    };
    Site {
        path,
        site_type,
        is_proven,
        holds: DEFAULTED.into_iter().filter(|name| limits.has(name) && requests.has(name)).collect(),
        doubtful: doubts.into_iter().filter_map(|(rule, doubted)| doubted.then_some(rule)).collect(),
    }
}
