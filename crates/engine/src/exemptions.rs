//! Requests that get through unjudged, so that a running workload is never trapped.

use cr_preflight_tree::Field;

use crate::profiles::Profiled;

pub fn is_being_deleted(object: Field) -> bool {
    object.at(&["metadata", "deletionTimestamp"]).is_set()
}

/// The update changes nothing outside `status` and `metadata`, and no label that the profile reads.
pub fn changes_nothing_judged<'a>(object: Field<'a>, stored: Field<'a>, profiled: Option<Profiled>) -> bool {
    let is_judged = |entry: &Field| !matches!(entry.key(), "status" | "metadata" | "apiVersion") && entry.exists();
    let labels = [object, stored].map(|one| one.at(&["metadata", "labels"]));
    let changes_a_label = |profiled: Profiled| {
        let [ours, theirs] = labels;
        let is_changed = |label: &Field<'a>| {
            profiled.layers().any(|layer| layer.kind.reads_label(label.key()))
                && !ours.get(label.key()).same_as(theirs.get(label.key()))
        };
        // Comparing is quadratic, so an object with very many labels is judged instead.
        let mut all = ours.entries().chain(theirs.entries()).enumerate();
        !ours.same_as(theirs) && all.any(|(index, label)| index >= 512 || is_changed(&label))
    };
    // Real objects have a handful of top-level keys; one with very many is compared whole.
    let is_unchanged = match object.entries().nth(64) {
        Some(_) => object.same_as(stored),
        None => {
            object.entries().filter(is_judged).count() == stored.entries().filter(is_judged).count()
                && object.entries().filter(is_judged).all(|entry| entry.same_as(stored.get(entry.key())))
        }
    };
    is_unchanged && !profiled.is_some_and(changes_a_label)
}
