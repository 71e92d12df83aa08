//! The references that a profile describes.

use cr_preflight_profile::{NamespaceRule, OtherKind, Reference, Scope, View};
use cr_preflight_tree::{Field, NodeId};
use rustc_hash::FxHashSet;

use super::link::Link;
use super::{Session, by_name, by_selector, selected_by};
use crate::cluster::settled;

/// Gives the fields that the profile speaks for, whether or not their conditions hold.
pub fn run(session: &Session) -> FxHashSet<NodeId> {
    let (context, mut covered) = (session.context, FxHashSet::default());
    for layer in context.subject.layers() {
        for fact in layer.kind.references().iter() {
            context.scope().effort.next_task();
            context.scope().each_scope(fact.at(), &mut |scope| {
                scope.each_present(fact.path(), &mut |field| covered.extend([field.id()]));
                if scope.allows(fact.when(), fact.unless()) {
                    link(session, scope, layer.profile.name(), fact).inspect(|link| follow(link, fact));
                }
            });
        }
    }
    covered
}

fn follow<'a>(link: &Link<'_, 'a>, fact: View<'a, Reference>) {
    let (scope, subject) = (link.scope, link.session.context.subject);
    let runs = |field: Field<'a>| !subject.is_idle(field);
    let reported_at = |field| Link { field: scope.first_place(fact.report_at()).unwrap_or(field), ..link.clone() };
    if !fact.path().is_empty() {
        scope.each_place(fact.path(), &mut |field| {
            let value = field.if_set().map_or(fact.default().map(Into::into), Field::scalar);
            let Some(value) = value.filter(|_| runs(field) && !field.sibling("optional").is_true()) else { return };
            for name in fact.name().map_or(vec![value], |name| scope.expand_near(name, field)) {
                by_name::follow(&Link { field, ..link.clone() }, scope.arena.alloc_str(&name));
            }
        });
    } else if !fact.selector().is_empty() {
        scope.each_present(fact.selector(), &mut |field| {
            if runs(field) {
                by_selector::follow(&Link { field, ..link.clone() }, field);
            }
        });
    } else if runs(scope.here) && !fact.selected_by().is_empty() {
        selected_by::follow(&reported_at(subject.metadata().get("labels")), fact);
    } else if runs(scope.here) {
        let field = if fact.at().is_empty() { subject.metadata().get("name") } else { scope.here };
        selected_by::search(&reported_at(field));
    }
}

/// `None` if it leads to a kind that the profile does not know.
fn link<'c, 'a>(
    session: &'c Session<'c, 'a>,
    scope: Scope<'a>,
    profile: &'a str,
    fact: View<'a, Reference>,
) -> Option<Link<'c, 'a>> {
    let kinds = kinds(scope, fact);
    let is_cluster_scoped = kinds.iter().map(|kind| kind.cluster_scoped()).max()?;
    // There the target says where it looks.
    let is_reversed = !fact.selected_by().is_empty();
    let is_anywhere = is_cluster_scoped
        || is_reversed
        || fact.any_namespace_when().iter().any(|condition| scope.holds(condition) != Some(false));
    let mut named = Vec::new();
    scope.each_present(fact.namespace_from(), &mut |field| named.extend(field.if_set().map(Field::text)));
    let namespace_selector = scope.first_set(fact.namespace_selector()).filter(|_| !is_anywhere && named.is_empty());
    let is_open = |name: &&str| settled(name).is_none() || name.contains('*');
    let namespaces = if is_anywhere || namespace_selector.is_some() || named.iter().any(is_open) {
        Vec::new()
    } else if named.is_empty() {
        session.namespace.filter(|_| fact.namespace() == NamespaceRule::Own).into_iter().collect()
    } else {
        named
    };
    Some(Link {
        session,
        scope,
        field: scope.here,
        fact: Some((profile, fact)),
        kinds: kinds.into_iter().map(Into::into).collect(),
        namespaces,
        namespace_selector,
        is_optional: fact.optional(),
        parts: Vec::new(),
    })
}

fn kinds<'a>(scope: Scope<'a>, fact: View<'a, Reference>) -> Vec<View<'a, OtherKind>> {
    let first = fact.to().iter().next().map(|first| first.kind()).filter(|_| !fact.kind_from().is_empty());
    let kind = scope.first_set(fact.kind_from()).map(Field::text).or(first);
    let group = scope.first_set(fact.group_from()).map(|field| group_in(field.text()));
    let is_meant = |to: &View<OtherKind>| {
        kind.is_none_or(|kind| kind == to.kind()) && group.is_none_or(|group| group == to.group())
    };
    fact.to().iter().filter(is_meant).collect()
}

/// Of a group or an apiVersion.
pub fn group_in(text: &str) -> &str {
    match text.split_once('/') {
        Some((group, _)) => group,
        None if matches!(text, "v1" | "core") => "",
        None => text,
    }
}
