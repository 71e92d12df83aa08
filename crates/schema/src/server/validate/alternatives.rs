//! `allOf`, `anyOf`, `oneOf` and `not`.

use cr_preflight_tree::Path;
use cr_preflight_tree::text::Shortened;
use serde_json::Value;

use super::wording::{shown, wanted};
use super::{Place, Validator};
use crate::schema::Schema;
use crate::server::fault::{Fault, FaultKind};

impl Validator {
    pub(super) fn alternatives(&mut self, place: Place) {
        let schema = place.schema;
        for branch in schema.list("allOf") {
            let faults = self.trial(place, branch);
            self.faults.extend(faults);
        }
        for keyword in ["anyOf", "oneOf"] {
            self.choice(place, keyword);
        }
        let forbidden = schema.keyword("not");
        if forbidden.is_object() && self.trial(place, forbidden).is_empty() {
            let fix = format!("avoid {}", Shortened(&described(schema.at(forbidden), 0), 200));
            self.refuse(format!("{} is of a form that the schema forbids", shown(&self.path, place.value)), fix);
        }
    }

    fn choice(&mut self, place: Place, keyword: &str) {
        let branches = place.schema.list(keyword);
        let trials: Vec<Vec<Fault>> = branches.iter().map(|branch| self.trial(place, branch)).collect();
        let met = trials.iter().filter(|faults| faults.is_empty()).count();
        if branches.is_empty() || met == 1 || (met > 1 && keyword == "anyOf") {
            return;
        }
        let undecided = trials.iter().find(|faults| faults.iter().all(|it| it.kind == FaultKind::NotChecked));
        if let Some(faults) = undecided.filter(|_| met == 0) {
            return self.faults.extend(faults.iter().cloned());
        }
        let mut forms: Vec<String> = branches.iter().map(|branch| described(place.schema.at(branch), 0)).collect();
        forms.dedup();
        let (value, forms) = (shown(&self.path, place.value), forms.join(", or "));
        let count = if keyword == "oneOf" { "exactly" } else { "at least" };
        let fix = format!("give it {count} one of: {}", Shortened(&forms, 300));
        if met > 1 {
            return self.refuse(format!("{value} has {met} forms that exclude each other"), fix);
        }
        let nearest = trials.iter().min_by_key(|faults| faults.len()).and_then(|faults| faults.first());
        let detail = nearest.filter(|fault| fault.path.len() > self.path.len()).map(|fault| {
            format!(" (in the nearest, {} {})", Path::new(fault.path[self.path.len()..].to_vec()), fault.problem)
        });
        self.refuse(format!("{value} has none of the forms that the schema allows{}", detail.unwrap_or_default()), fix);
    }

    /// The faults that the value would have under the branch.
    fn trial(&mut self, place: Place, branch: &Value) -> Vec<Fault> {
        let (first, malformed, repeats) = (self.faults.len(), self.malformed, self.repeats.len());
        self.visit(Place { value: place.value, schema: place.schema.at(branch), stored: None });
        self.malformed = malformed;
        self.repeats.truncate(repeats);
        self.faults.split_off(first)
    }
}

/// A branch in a few words.
fn described(branch: Schema, depth: usize) -> String {
    let mut parts: Vec<String> = Vec::new();
    for (key, field) in branch.fields().filter(|(_, field)| field.is_enum()) {
        parts.push(format!("{key}: {}", wanted(field)));
    }
    parts.extend(branch.words("required").filter(|key| !branch.field(key).is_enum()).map(str::to_owned));
    if branch.is_enum() || (parts.is_empty() && !branch.types().is_empty()) {
        parts.push(wanted(branch));
    }
    for keyword in ["format", "pattern", "minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems"] {
        match branch.keyword(keyword) {
            Value::Null => {}
            value => parts.push(format!("{keyword} {}", super::wording::typed(value))),
        }
    }
    if parts.is_empty() && depth < 2 {
        let inner = |node| described(branch.at(node), depth + 1);
        let listed = |keyword, joint| branch.list(keyword).iter().take(8).map(inner).collect::<Vec<_>>().join(joint);
        parts.extend([listed("allOf", " and "), listed("anyOf", " or "), listed("oneOf", " or ")]);
        parts.extend(branch.keyword("not").is_object().then(|| format!("none of {}", inner(branch.keyword("not")))));
        parts.retain(|part| !part.is_empty());
    }
    if parts.is_empty() { "another form".to_owned() } else { parts.join(" and ") }
}
