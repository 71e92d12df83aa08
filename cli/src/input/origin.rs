//! Where the fields of a rendered object were written.

use std::path::PathBuf;
use std::sync::Arc;

use cr_preflight_policy::Step;
use serde_json::Value;

use super::resource::{Resource, value_at};
use super::source::{Place, Source};

/// What was rendered, and for where.
pub struct Root {
    /// Its folder, as the user would write it.
    pub name: String,
    /// Objects see each other only within one of these.
    pub cluster: String,
    /// For objects that name none.
    pub namespace: Option<String>,
    /// Its folder, if overlays outside the checked paths build on it.
    pub base_of_others: Option<PathBuf>,
    pub basis: Basis,
}

/// How far a root's output is what gets applied.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Basis {
    Applied,
    /// What leads to it was not rendered, and may hand it patches or variables.
    Detached,
    /// A chart that may be given values from outside the repository.
    WithoutValues,
}

#[derive(Clone)]
pub struct Origin {
    pub root: Arc<Root>,
    pub written: Written,
    /// The patch files that may be for it, the outermost first.
    pub patches: Vec<Arc<Resource>>,
    /// The keys of each field that a kustomization may change, and where it says so.
    pub changes: Vec<(Vec<String>, Place)>,
}

#[derive(Clone)]
pub enum Written {
    Object(Arc<Resource>),
    Template(Arc<Source>),
    /// Made by a generator, or fetched. This is the nearest thing to it.
    Elsewhere(Place),
}

impl Origin {
    pub fn place_of(&self, rendered: &Value, steps: &[Step]) -> Place {
        let base = match &self.written {
            Written::Object(base) => base,
            Written::Template(template) => return in_template(template, rendered, steps),
            Written::Elsewhere(place) => return place.clone(),
        };
        let (value, in_base) = (value_at(rendered, steps), steps_in(&base.object, rendered, steps));
        let written = value_at(&base.object, &in_base).filter(|_| in_base.len() == steps.len());
        let is_as_written = written == value || written.and_then(Value::as_str).is_some_and(|text| text.contains('$'));
        let is_collection = |value: &Value| value.is_object() || value.is_array();
        if is_as_written || written.is_some_and(is_collection) {
            return base.place_of(&in_base);
        }
        let by_patch = self.patches.iter().find_map(|patch| {
            let in_patch = steps_in(&patch.object, rendered, steps);
            let patched = value_at(&patch.object, &in_patch).filter(|_| in_patch.len() == steps.len());
            (patched.is_some() && (patched == value || value.is_some_and(is_collection)))
                .then(|| patch.place_of(&in_patch))
        });
        let keys = || steps.iter().filter_map(|step| if let Step::Key(key) = step { Some(key) } else { None });
        let by_change =
            || self.changes.iter().find(|(changed, _)| changed.iter().zip(keys()).all(|(one, other)| one == other));
        by_patch.or_else(|| Some(by_change()?.1.clone())).unwrap_or_else(|| base.place_of(&in_base))
    }
}

/// The same way through what was written, as far as it goes. Patches reorder lists, so items are matched by name.
fn steps_in(mut written: &Value, mut rendered: &Value, steps: &[Step]) -> Vec<Step> {
    let mut way = Vec::new();
    for step in steps {
        let next = value_at(rendered, std::slice::from_ref(step)).unwrap_or(&Value::Null);
        let own = match (step, written.as_array()) {
            (Step::Index(index), Some(items)) => {
                let is_named = |item: &Value| next.get("name").is_some() && item.get("name") == next.get("name");
                let may_be_it = |item: &Value| {
                    item == next || is_named(item) || item["name"].as_str().is_none_or(|name| name.contains('$'))
                };
                let by_name = || items.iter().position(|item| item == next || is_named(item));
                let is_in_place = items.get(*index).is_some_and(|item| item == next || is_named(item));
                let by_index = items.get(*index).is_some_and(may_be_it).then_some(*index);
                let Some(index) = (if is_in_place { by_index } else { by_name().or(by_index) }) else { break };
                Step::Index(index)
            }
            _ => step.clone(),
        };
        let Some(inner) = value_at(written, std::slice::from_ref(&own)) else { break };
        (written, rendered) = (inner, next);
        way.push(own);
    }
    way
}

/// The one line that has the field's key and value, or else its key, or else a key around it.
fn in_template(template: &Arc<Source>, rendered: &Value, steps: &[Step]) -> Place {
    let text = &template.text;
    let only_line = |wanted: &str| {
        let mut starts =
            text.match_indices(wanted).map(|(at, _)| at).filter(|at| text[..*at].ends_with([' ', '\n', '{']));
        starts.next().filter(|_| starts.next().is_none())
    };
    let at = (0..steps.len()).rev().find_map(|index| {
        let Step::Key(key) = &steps[index] else { return None };
        let value = value_at(rendered, &steps[..=index]).and_then(Value::as_str);
        value.and_then(|value| only_line(&format!("{key}: {value}"))).or_else(|| only_line(&format!("{key}:")))
    });
    let at = at.unwrap_or_default();
    Place::new(template, &(0..text.len()), at..template.line_end(at))
}
