//! Holds a pruned and defaulted object against its schema.

mod alternatives;
mod collections;
mod metadata;
mod rules;
mod scalars;
mod wording;

use cr_preflight_tree::Step;
use cr_preflight_tree::text::is_templated;
use rustc_hash::FxHashSet;
use serde_json::Value;

use crate::schema::Schema;
use crate::server::cel::Budget;
use crate::server::definition::Version;
use crate::server::fault::{Fault, FaultKind, Standing};

/// Values times the schemas that each is held against. Alternatives that refer to each other could take for ever.
const MOST_VISITS: usize = 4_000_000;
const MOST_NESTED_VISITS: usize = 300;

/// Keywords of JSON Schema that no CRD can have.
const FOREIGN: [&str; 10] = [
    "$ref",
    "contains",
    "dependencies",
    "dependentRequired",
    "dependentSchemas",
    "if",
    "patternProperties",
    "prefixItems",
    "propertyNames",
    "unevaluatedProperties",
];

/// A value, its schema, and the value that it replaces.
#[derive(Clone, Copy)]
struct Place<'a> {
    value: &'a Value,
    schema: Schema<'a>,
    stored: Option<&'a Value>,
}

struct Validator {
    path: Vec<Step>,
    faults: Vec<Fault>,
    budget: Budget,
    visits: usize,
    nesting: usize,
    /// How many values so far lack the type or the fields that a rule would count on.
    malformed: usize,
    /// The paths of repeated items.
    repeats: Vec<Vec<Step>>,
    runs_rules: bool,
}

pub fn object(object: &Value, stored: Option<&Value>, version: &Version) -> Vec<Fault> {
    let mut validator = Validator::new(true);
    validator.own_metadata(&object["metadata"], stored.is_some(), version.is_namespaced);
    validator.visit(Place { value: object, schema: version.schema, stored });
    let Validator { mut faults, repeats, visits, .. } = validator;
    // Any repeated item in the stored object switches that check off for all of the new one.
    if !repeats.is_empty() && stored.is_some_and(|stored| has_repeats(stored, version.schema)) {
        let repeats: FxHashSet<_> = repeats.into_iter().collect();
        faults.iter_mut().filter(|it| repeats.contains(&it.path)).for_each(|it| it.standing = Standing::Stored);
    }
    if visits > MOST_VISITS {
        faults.push(Fault::not_checked(&[], "holding it against its schema takes too many steps"));
    }
    faults
}

fn has_repeats(object: &Value, schema: Schema) -> bool {
    let mut validator = Validator::new(false);
    validator.visit(Place { value: object, schema, stored: None });
    !validator.repeats.is_empty()
}

impl Validator {
    fn new(runs_rules: bool) -> Self {
        let (path, faults, repeats) = (Vec::new(), Vec::new(), Vec::new());
        Self { path, faults, budget: Budget::default(), visits: 0, nesting: 0, malformed: 0, repeats, runs_rules }
    }

    fn visit(&mut self, place: Place) {
        self.visits += 1;
        if self.nesting >= MOST_NESTED_VISITS {
            self.visits += MOST_VISITS;
        }
        if !place.schema.exists() || self.visits > MOST_VISITS {
            return;
        }
        let (first, malformed) = (self.faults.len(), self.malformed);
        self.nesting += 1;
        self.check(place, first);
        self.nesting -= 1;
        if self.faults.len() > first && self.excuse(place, first) {
            self.malformed = malformed;
        }
        let is_at_fault = self.faults[first..].iter().any(|it| it.path == self.path && it.is_refused());
        if self.runs_rules && self.malformed == malformed && !is_at_fault && !place.value.is_null() {
            self.rules(place);
        }
    }

    fn check(&mut self, place: Place, first: usize) {
        let Place { value, schema, .. } = place;
        if !schema.takes_type_of(value) {
            self.malformed += 1;
            return self.faults.push(wording::wrong_type(&self.path, value, schema));
        }
        if let Some(fault) = scalars::first_fault(&self.path, value, schema) {
            self.malformed += usize::from(fault.is_refused() && schema.is_enum());
            self.faults.push(fault);
        }
        match value {
            Value::Object(fields) => self.map(place, fields),
            Value::Array(items) => self.list(place, items),
            _ => {}
        }
        if !value.is_null() && !self.faults[first..].iter().any(Fault::is_refused) {
            self.alternatives(place);
        }
        if let Some((keyword, _)) = schema.keywords().find(|(keyword, _)| FOREIGN.contains(keyword)) {
            self.faults.push(Fault::not_checked(&self.path, format!("the schema's {keyword} is not supported")));
        }
    }

    /// Softens the faults from `first` on if the value is a placeholder or unchanged, and says whether it is unchanged.
    fn excuse(&mut self, place: Place, first: usize) -> bool {
        let is_stored = place.stored.is_some_and(|stored| collections::is_same(place.value, stored, place.schema));
        let standing = match place.value.as_str() {
            _ if is_stored => Standing::Stored,
            Some(text) if is_templated(text) => Standing::Doubtful,
            _ => return false,
        };
        let is_excused = |fault: &&mut Fault| fault.is_refused() && fault.kind == FaultKind::Violation;
        self.faults[first..].iter_mut().filter(is_excused).for_each(|fault| fault.standing = standing);
        is_stored
    }

    fn at(&mut self, step: Step, work: impl FnOnce(&mut Self)) {
        self.path.push(step);
        work(self);
        self.path.pop();
    }

    fn refuse(&mut self, problem: impl Into<String>, fix: impl Into<String>) {
        self.faults.push(Fault::violation(&self.path, problem, fix));
    }
}
