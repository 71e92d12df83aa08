//! Volumes, and the sources that Kubernetes itself provides.

use cr_preflight_kube::types::volumes::{POD_FILE, VOLUME};
use cr_preflight_profile::Rule;
use cr_preflight_tree::Field;

use super::judge::Judge;

pub fn file_mode<'a>(judge: Judge<'_, 'a>, field: Field<'a>) {
    let Some(mode) = field.integer().filter(|mode| !(0..=0o777).contains(mode)) else { return };
    match i64::from_str_radix(&mode.to_string(), 8) {
        Ok(octal @ 0..=0o777) => say!(
            judge,
            judge.at(field),
            "{mode} is read as a decimal number, and is above 0777",
            "write 0{mode}, or {octal} in JSON"
        ),
        _ => say!(judge, judge.at(field), "{mode} is not a file mode", "use one from 0 to 0777, which is 511 in JSON"),
    }
}

/// Before 1.35 the API server drops an image volume whole, name and all.
pub fn is_dropped<'a>(judge: Judge<'_, 'a>, volume: Field<'a>) -> bool {
    volume.get("image").is_map() && !judge.reads_fields_of(35)
}

pub fn volume<'a>(judge: Judge<'_, 'a>, volume: Field<'a>) {
    if volume.entries().nth(1).is_some() {
        let is_source = |entry: &Field| entry.is_map() && VOLUME.position(entry.key()).is_some();
        one_source(judge, volume, &volume.entries().filter(is_source).take(2).collect::<Vec<_>>());
    }
    // Volumes are merged by name, so nothing can supply one. Beside named ones it is no other type either.
    let has_named_sibling =
        || volume.parent().into_iter().flat_map(Field::items).take(8).any(|one| one.get("name").is_set());
    if !judge.is_complete()
        && !volume.get("name").is_set()
        && volume.entries().any(Field::is_map)
        && has_named_sibling()
    {
        judge.as_whole(true).missing(volume.get("name"), "a volume");
    }
}

/// With no source at all Kubernetes makes an emptyDir, or projects nothing.
fn one_source<'a>(judge: Judge<'_, 'a>, holder: Field<'a>, sources: &[Field<'a>]) {
    let mut present = sources.iter().filter(|source| source.exists()).map(|source| source.key());
    if let (Some(one), Some(other)) = (present.next(), present.next()) {
        let (first, second) = (one.min(other), one.max(other));
        say!(
            judge,
            judge.at(holder),
            "has two sources, {first} and {second}",
            "keep one, or start the other with a dash of its own"
        );
    }
}

pub fn volume_list<'a>(judge: Judge<'_, 'a>, volumes: Field<'a>) {
    let mut names = volumes.items().filter(|volume| !is_dropped(judge, *volume)).map(|volume| volume.get("name"));
    judge.under(Rule::InvalidVolume).unique(&mut names, "a volume's name");
}

pub fn ephemeral<'a>(judge: Judge<'_, 'a>, ephemeral: Field<'a>) {
    let metadata = ephemeral.at(&["volumeClaimTemplate", "metadata"]);
    for key in ["name", "generateName", "namespace", "finalizers", "ownerReferences"] {
        metadata.get(key).if_set().into_iter().for_each(|field| judge.forbid(field, "in an ephemeral volume's claim"));
    }
}

pub fn pod_file<'a>(judge: Judge<'_, 'a>, file: Field<'a>) {
    judge.exactly_one(file, &POD_FILE, &["fieldRef", "resourceFieldRef"]);
}

pub fn projected<'a>(judge: Judge<'_, 'a>, volume: Field<'a>) {
    let sources = volume.get("sources").items().flat_map(Field::entries);
    let mut paths = sources.flat_map(|source| source.get("items").items()).map(|item| item.get("path"));
    judge.unique(&mut paths, "a file in this volume");
}

pub fn projection<'a>(judge: Judge<'_, 'a>, source: Field<'a>) {
    one_source(judge, source, &["configMap", "secret", "downwardAPI", "serviceAccountToken"].map(|key| source.get(key)))
}

pub fn token_lifetime<'a>(judge: Judge<'_, 'a>, field: Field<'a>) {
    judge.range(field, field.integer().unwrap_or_default(), 600, 1 << 32);
}
