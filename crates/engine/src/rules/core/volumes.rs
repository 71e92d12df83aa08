//! Volumes, and the sources that Kubernetes itself provides.

use cr_preflight_kube::names::Format;
use cr_preflight_kube::types::volumes::{POD_FILE, VOLUME};
use cr_preflight_profile::Rule;
use cr_preflight_tree::Field;
use cr_preflight_tree::text::Quoted;
use rustc_hash::FxHashMap;

use super::judge::Judge;
use crate::rules::{At, Mend};

pub fn file_mode<'a>(judge: Judge<'_, 'a>, field: Field<'a>) {
    let Some(mode) = field.integer().filter(|mode| !(0..=0o777).contains(mode)) else { return };
    match i64::from_str_radix(&mode.to_string(), 8) {
        Ok(octal @ 0..=0o777) => say!(
            judge,
            judge.at(field).mended_by(Mend::SetInteger(octal)),
            "{mode} is read as a decimal number, and is above 0777",
            "write 0{mode}, or {octal} in JSON"
        ),
        _ => say!(judge, judge.at(field), "{mode} is not a file mode", "use one from 0 to 0777, which is 511 in JSON"),
    }
}

/// From 1.31 to 1.34 the API server drops an image volume whole, name and all. Earlier ones drop only its `image`.
pub fn read_since(judge: Judge, volume: Field) -> u8 {
    if volume.get("image").is_map() && judge.release().is_none_or(|minor| minor >= 31) { 35 } else { 0 }
}

pub fn is_source(entry: Field) -> bool {
    entry.is_map() && VOLUME.position(entry.key()).is_some()
}

pub fn volume<'a>(judge: Judge<'_, 'a>, volume: Field<'a>) {
    if volume.entries().nth(1).is_some() {
        let is_read = |entry: &Field| entry.key() != "image" || read_since(judge, volume) > 0;
        let sources = volume.entries().filter(|entry| is_source(*entry) && is_read(entry));
        one_source(judge, volume, &sources.take(2).collect::<Vec<_>>());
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
    let mut earliest = FxHashMap::default();
    for volume in volumes.items() {
        let (name, own) = (volume.get("name"), read_since(judge, volume));
        let Some(text) = judge.word(name) else { continue };
        if let Some(other) = earliest.insert(text, own) {
            earliest.insert(text, own.min(other));
            let (fault, shown) = (Rule::InvalidVolume.at(name).since(own.max(other)), Quoted(text));
            say!(
                judge,
                fault.doubtful_if(judge.may_fold_repeats()),
                "{shown} is already a volume's name",
                "change or remove one of the two"
            );
        }
    }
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

pub fn token_path<'a>(judge: Judge<'_, 'a>, field: Field<'a>) {
    if let Some(path) = judge.word(field) {
        judge.since(30).format(field, path, Format::ProjectedPath);
    }
}

pub fn token_lifetime<'a>(judge: Judge<'_, 'a>, field: Field<'a>) {
    judge.range(field, field.integer().unwrap_or_default(), 600, 1 << 32);
}
