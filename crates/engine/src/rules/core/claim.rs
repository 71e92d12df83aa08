//! PersistentVolumeClaims.

use cr_preflight_kube::names::Format;
use cr_preflight_profile::Rule;
use cr_preflight_tree::Field;
use cr_preflight_tree::text::{Quoted, near_miss};

use super::judge::Judge;
use super::quantities::{parsed, storage_size};
use crate::rules::At;

pub fn claim<'a>(judge: Judge<'_, 'a>, claim: Field<'a>) {
    size(judge, claim.get("resources"));
    let modes = claim.get("accessModes");
    let is_exclusive = |mode: Field| mode.text() == "ReadWriteOncePod";
    if modes.items().any(is_exclusive) && modes.items().any(|mode| mode.is_set() && !is_exclusive(mode)) {
        say!(judge, judge.at(modes), "ReadWriteOncePod does not go with other modes", "keep it alone, or remove it");
    }
    data_sources(judge, claim);
}

fn size<'a>(judge: Judge<'_, 'a>, resources: Field<'a>) {
    let arena = judge.context().scope().arena;
    let size = resources.reach("requests", arena).reach("storage", arena);
    for entry in ["requests", "limits"].into_iter().flat_map(|key| resources.get(key).entries()) {
        if size.is_absent() || entry.id() != size.id() {
            parsed(judge, entry);
        }
        if size.is_absent() && near_miss(entry.key(), ["storage"]).is_some() {
            let shown = Quoted(entry.key());
            say!(judge, Rule::InvalidResourceName.at(entry), "{shown} is not a claim's resource", "write storage");
        }
    }
    if size.exists() && judge.owns(size) {
        storage_size(judge, size);
    } else if !size.exists() && judge.is_complete() {
        say!(judge, Rule::InvalidStorageSize.at(size), "a claim needs a size", "write one such as 10Gi");
    }
}

fn data_sources<'a>(judge: Judge<'_, 'a>, claim: Field<'a>) {
    let (plain, extended) = (claim.get("dataSource"), claim.get("dataSourceRef"));
    // A claim inside a Pod is checked as written. One of its own first loses the sources that are behind gates.
    let is_in_pod = claim.lineage().nth(2).is_some_and(|holder| holder.key() == "ephemeral");
    let namespace = extended.get("namespace");
    let extended = Some(extended).filter(|source| source.is_map() && (is_in_pod || !namespace.is_set()));
    if let Some(name) = judge.word(namespace).filter(|_| is_in_pod) {
        judge.format(namespace, name, Format::DnsLabel);
        judge.forbid(plain, "beside a dataSourceRef with a namespace");
    }
    let is_classic = matches!(
        (plain.get("apiGroup").text(), plain.get("kind").text()),
        ("", "PersistentVolumeClaim") | ("snapshot.storage.k8s.io", "VolumeSnapshot")
    );
    let is_kept = is_classic || is_in_pod || claim.get("dataSourceRef").exists();
    for source in extended.into_iter().chain(Some(plain).filter(|source| source.is_map() && is_kept)) {
        let (group, kind) = (source.get("apiGroup"), source.get("kind"));
        judge.need(source.get("name"), "a data source");
        judge.need(kind, "a data source");
        if let Some(name) = judge.word(group) {
            judge.format(group, name, Format::Subdomain);
        } else if !group.is_set() && judge.word(kind).is_some_and(|kind| kind != "PersistentVolumeClaim") {
            say!(
                judge,
                judge.at(group),
                "only a PersistentVolumeClaim is a source with no apiGroup",
                "set the kind's group, such as snapshot.storage.k8s.io"
            );
        }
    }
    let differs = |other: &Field<'a>| {
        ["apiGroup", "kind", "name"].into_iter().any(|key| plain.get(key).str() != other.get(key).str())
    };
    if let Some(other) = extended.filter(|other| plain.has_children() && other.has_children() && differs(other)) {
        say!(judge, judge.at(other), "differs from dataSource", "keep one of the two");
    }
}
