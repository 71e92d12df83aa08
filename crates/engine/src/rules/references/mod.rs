//! References and selectors between objects. They may be applied in any order, so these rules only warn.

mod address;
mod by_name;
mod by_profile;
mod by_selector;
mod by_shape;
mod demands;
mod link;
mod near_miss;
mod selected_by;
mod selector;

use std::cell::RefCell;

use cr_preflight_tree::NodeId;
use rustc_hash::FxHashSet;

use super::Context;
use crate::cluster::{Others, settled};

/// What all the references of one object share.
struct Session<'c, 'a> {
    context: &'c Context<'c, 'a>,
    others: Others<'c, 'a>,
    /// `None` if it has none, or leaves it to whoever applies it.
    namespace: Option<&'a str>,
    /// Several facts may follow one field, and its target is missing only once.
    missing: RefCell<FxHashSet<(NodeId, String)>>,
}

pub fn run(context: &Context) {
    let subject = context.subject;
    // Kustomize gives a namespace to every kind that it does not know.
    let is_cluster_scoped = subject.layers().any(|layer| layer.kind.cluster_scoped())
        || (subject.layers().all(|layer| layer.kind.references().is_empty())
            && by_shape::sounds_cluster_scoped(subject.name.kind));
    let session = Session {
        context,
        others: Others::new(context.lookups, subject, context.settings.profiles()),
        namespace: settled(subject.namespace).filter(|_| !is_cluster_scoped),
        missing: RefCell::default(),
    };
    let covered = by_profile::run(&session);
    context.scope().effort.next_task();
    by_shape::run(&session, &covered);
}
