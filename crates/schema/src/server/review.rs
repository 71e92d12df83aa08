//! The API server's order: prune, default, validate.

use cr_preflight_tree::Step;
use cr_preflight_tree::text::is_templated;
use rustc_hash::FxHashSet;
use serde_json::{Value, json};

use crate::server::definition::Version;
use crate::server::fault::{Fault, keys, value_at};
use crate::server::{defaults, unknown, validate};

pub struct Review {
    /// What admission is given.
    pub object: Value,
    /// The same with each stray field where it seems to belong. A fault that this lacks follows from the stray.
    pub as_meant: Option<Value>,
    pub faults: Vec<Fault>,
}

impl Version<'_> {
    /// A stored object as the API server reads it back.
    pub fn as_stored(&self, mut object: Value) -> Value {
        for path in unknown::paths(&object, self.schema) {
            take(&mut object, &path);
        }
        defaults::fill(&mut object, self.schema);
        object
    }

    /// `stored` is what [`Self::as_stored`] gave.
    pub fn review(&self, mut object: Value, stored: Option<&Value>) -> Review {
        let strays = unknown::find(&object, self.schema);
        let taken: Vec<_> = strays.iter().map(|stray| take(&mut object, &stray.path)).collect();
        let mut as_meant = None;
        for (stray, value) in strays.iter().zip(taken) {
            if let Some((to, value)) = stray.destination().zip(value) {
                put(as_meant.get_or_insert_with(|| object.clone()), &to, value);
            }
        }
        defaults::fill(&mut object, self.schema);
        let mut violations = self.validate(&mut object, stored);
        let mut as_meant = as_meant.map(|meant| self.as_stored(meant));
        if let Some(meant) = as_meant.as_mut().filter(|_| !violations.is_empty()) {
            let lasting: FxHashSet<_> = self.validate(meant, stored).into_iter().map(|fault| fault.path).collect();
            violations.retain(|fault| lasting.contains(&fault.path));
        }
        Review { object, as_meant, faults: [unknown::merged(strays), violations].concat() }
    }

    /// Validates the object as it would be stored, and leaves it as it was.
    fn validate(&self, object: &mut Value, stored: Option<&Value>) -> Vec<Fault> {
        let (status, name) = (keys(&["status"]), keys(&["metadata", "name"]));
        let mut replaced = Vec::new();
        if self.owns_status {
            replaced.push((status, stored.and_then(|stored| stored.get("status")).cloned()));
        }
        if let Some(generated) = generated_name(&object["metadata"]) {
            replaced.push((name, Some(generated.into())));
        }
        let swap = |object: &mut Value, (path, value): (Vec<Step>, Option<Value>)| {
            let written = take(object, &path);
            value.and_then(|value| put(object, &path, value));
            (path, written)
        };
        let written: Vec<_> = replaced.into_iter().map(|entry| swap(object, entry)).collect();
        let mut faults = validate::object(object, stored, self);
        let is_placeholder = |path: &[Step]| value_at(object, path).and_then(Value::as_str).is_some_and(is_templated);
        // The server excuses no stored count here, and no count past 32 bits.
        if let Some(new) = self.unscalable(object).filter(|new| !is_placeholder(&new.path))
            && !faults.iter().any(|fault| fault.path == new.path && fault.is_refused())
        {
            faults.retain(|fault| fault.path != new.path);
            faults.push(new);
        }
        written.into_iter().for_each(|entry| drop(swap(object, entry)));
        faults
    }

    fn unscalable(&self, object: &Value) -> Option<Fault> {
        let path = keys(&self.replicas_path?.trim_start_matches('.').split('.').collect::<Vec<_>>());
        let count = value_at(object, &path).filter(|count| !count.is_null())?;
        let is_count = count.as_i64().is_some_and(|count| (0..=i32::MAX.into()).contains(&count));
        let fix = format!("write a whole number from 0 to {}", i32::MAX);
        (!is_count).then(|| Fault::violation(&path, "is not a count of replicas, which the CRD scales by", fix))
    }
}

/// The server cuts the prefix to 58 characters and adds five.
fn generated_name(metadata: &Value) -> Option<String> {
    let prefix = metadata["generateName"].as_str().filter(|prefix| !prefix.is_empty())?;
    let is_named = metadata["name"].as_str().is_some_and(|name| !name.is_empty());
    (!is_named).then(|| format!("{}xxxxx", &prefix[..prefix.floor_char_boundary(58)]))
}

fn take(object: &mut Value, path: &[Step]) -> Option<Value> {
    let (Step::Key(key), parents) = path.split_last()? else { return None };
    let parent = parents.iter().try_fold(object, |value, step| match step {
        Step::Key(key) => value.get_mut(key),
        Step::Index(index) => value.get_mut(index),
    });
    parent?.as_object_mut()?.remove(key)
}

/// Makes the maps on the way.
fn put(object: &mut Value, path: &[Step], new: Value) -> Option<()> {
    let place = path.iter().try_fold(object, |value, step| match step {
        Step::Index(index) => value.get_mut(index),
        Step::Key(key) => {
            if value.is_null() {
                *value = json!({});
            }
            Some(value.as_object_mut()?.entry(key).or_insert(Value::Null))
        }
    });
    *place? = new;
    Some(())
}
