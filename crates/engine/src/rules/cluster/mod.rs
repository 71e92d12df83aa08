//! Rules that rest on other objects. The cluster may change by itself, so they only warn.

mod demand;
mod limit_range;
mod olm;
mod placement;
mod pod_security;
mod quota;
mod references;
mod security_standard;
mod shrinking;
mod storage;

use cr_preflight_profile::Rule;
use cr_preflight_tree::Field;
use cr_preflight_tree::text::Shortened;

pub use self::security_standard::enforced_level;
use super::operator::running::{Agreement, installs};
use super::{Context, pods};
use crate::cluster::{Failure, Listing, LookupKind, ReadableKind};
use crate::rules::At;

pub fn run(context: &Context) {
    if context.stored.is_some() {
        shrinking::run(context);
    }
    if context.lookups.may_read_any() {
        read_the_cluster(context);
    }
    if context.lookups.sees_other_objects() {
        super::references::run(context);
        for (kind, failure) in context.lookups.failures() {
            not_checked(context, &kind, failure);
        }
    }
}

fn read_the_cluster(context: &Context) {
    let groups = pods::groups(context.subject);
    let claims = storage::claims(context);
    namespace_is_watched(context);
    olm::install_mode(context);
    placement::run(context, &groups);
    limit_range::run(context, &groups, &claims);
    quota::run(context, &groups, &claims);
    pod_security::run(context, &groups);
    storage::run(context, &claims);
    references::run(context, &groups);
}

/// All the Nodes. A cluster with none has yet to get them.
pub fn nodes<'a>(context: &Context<'_, 'a>) -> Option<Listing<'a>> {
    context.lookups.all(LookupKind::Node).filter(|nodes| nodes.items().next().is_some())
}

fn name_of(object: Field) -> Shortened {
    Shortened(object.at(&["metadata", "name"]).text(), 63)
}

fn namespace_is_watched(context: &Context) {
    let subject = context.subject;
    let makes_pods = subject.layers().any(|layer| !layer.kind.pods().is_empty());
    let can_tell = context.operator().is_some_and(|operator| operator.facts.watch().is_some());
    if !makes_pods || !can_tell || subject.namespace.is_empty() || context.lookups.all(LookupKind::Deployment).is_none()
    {
        return;
    }
    let running = installs(context);
    if let Some(install) = running
        .first()
        .filter(|_| Agreement::of(running.iter().map(|install| install.watches(subject.namespace))) == Agreement::None)
    {
        let fault = Rule::NamespaceNotWatched.at(subject.metadata().get("namespace"));
        say!(
            context,
            fault,
            "as its Deployment has it, {install} does not watch this namespace",
            "use one that it watches, or add this one to its list"
        );
    }
}

fn not_checked(context: &Context, kind: &ReadableKind, failure: Failure) {
    let (fault, verbs) = (Rule::NotChecked.at(context.subject.root), kind.verbs_in_words());
    let (plural, kind) = (&kind.plural, &kind.kind);
    match failure {
        Failure::NotGranted => say!(
            context,
            fault,
            "the policy may not read {kind} objects, so the rules that need them were skipped",
            "ask an admin to add {kind} to its contextAwareResources"
        ),
        Failure::Forbidden => say!(
            context,
            fault,
            "RBAC keeps the policy server from {kind} objects, so the rules that need them were skipped",
            "ask an admin to let its ServiceAccount {verbs} {plural}"
        ),
        Failure::NotServed => say!(
            context,
            fault,
            "the cluster has no kind {kind}, so the rules that need it were skipped",
            "ask an admin to take it out of lookups"
        ),
        Failure::TooMany => say!(
            context,
            fault,
            "this names more objects than are read for one request, so not every {kind} was looked up",
            "check with kubectl that they exist"
        ),
        Failure::Other => say!(
            context,
            fault,
            "reading {kind} objects failed, so the rules that need them were skipped",
            "ask an admin to look at the policy server's log and RBAC"
        ),
    }
}
