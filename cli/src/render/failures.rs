//! Tells of the roots that could not be rendered, once for each cause.

use std::collections::{BTreeMap, BTreeSet};

use super::Done;
use crate::input::origin::Basis;
use crate::input::{BadInput, Place};

const MOST_NAMED: usize = 3;

/// The errors, and the remarks on what is no error.
pub fn tell(done: &[Done]) -> (Vec<BadInput>, Vec<String>) {
    let mut by_cause: BTreeMap<_, (&Place, BTreeSet<&str>)> = BTreeMap::new();
    let mut wanting_values = BTreeSet::new();
    for Done { job, built } in done {
        let Err(unbuilt) = &**built else { continue };
        if unbuilt.may_want_values && job.root.basis == Basis::WithoutValues {
            wanting_values.insert(job.root.name.as_str());
        } else {
            let place = unbuilt.place.as_ref().unwrap_or(&job.place);
            let is_the_machines = unbuilt.why.ends_with(" installed");
            let cause = ((!is_the_machines).then(|| (place.file(), place.offset())), &unbuilt.why);
            by_cause.entry(cause).or_insert((place, BTreeSet::new())).1.insert(&job.root.name);
        }
    }
    let errors = by_cause.into_iter().map(|((_, why), (place, roots))| {
        BadInput::at(place.clone(), format!("{} can't be rendered: {why}", some_of(&roots)))
    });
    for Done { job, .. } in done.iter().filter(|done| done.built.is_ok()) {
        wanting_values.remove(job.root.name.as_str());
    }
    let note = (!wanting_values.is_empty()).then(|| {
        format!(
            "not rendered, for want of values that nothing here gives: {}",
            Vec::from_iter(wanting_values).join(", ")
        )
    });
    (errors.collect(), note.into_iter().collect())
}

fn some_of(names: &BTreeSet<&str>) -> String {
    let named = Vec::from_iter(names.iter().copied().take(MOST_NAMED)).join(", ");
    match names.len().saturating_sub(MOST_NAMED) {
        0 => named,
        more => format!("{named} and {more} more"),
    }
}
