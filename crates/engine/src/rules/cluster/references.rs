//! Objects that the pods name, and that must exist before a Pod is admitted.

use cr_preflight_profile::Rule;
use cr_preflight_tree::Field;
use cr_preflight_tree::text::Quoted;

use crate::cluster::LookupKind;
use crate::rules::pods::PodGroup;
use crate::rules::{At, Context};

pub fn run<'a>(context: &Context<'_, 'a>, groups: &[PodGroup<'_, 'a>]) {
    for group in groups {
        let priority = group.place(|fact| fact.priority_class_name(), &["priorityClassName"]);
        // Every cluster has the system classes.
        for field in priority
            .into_iter()
            .filter(|field| !matches!(field.text(), "system-cluster-critical" | "system-node-critical"))
        {
            exists(context, LookupKind::PriorityClass, field, field.text(), None);
        }
        if let Some(field) = group.place(|fact| fact.runtime_class_name(), &["runtimeClassName"]) {
            exists(context, LookupKind::RuntimeClass, field, field.text(), None);
        }
        account(context, group);
    }
}

fn account<'a>(context: &Context<'_, 'a>, group: &PodGroup<'_, 'a>) {
    // An operator that we know nothing of may create the account that it is given.
    if group.fact.map_or(!group.is_complete, |fact| fact.makes_service_account())
        || !context.lookups.may_read(LookupKind::ServiceAccount)
    {
        return;
    }
    let field = group.place(|fact| fact.service_account_name(), &["serviceAccountName"]);
    let namespace = Some(context.subject.namespace);
    let assumed = || {
        let is_absent = |name| matches!(context.lookups.get(LookupKind::ServiceAccount, name, namespace), Some(None));
        let fact = group.fact.filter(|fact| fact.other_service_accounts().iter().all(is_absent))?;
        group.scope.expand(fact.default_service_account()?).into_iter().next()
    };
    if let Some(name) =
        field.and_then(Field::if_set).map_or_else(assumed, Field::scalar).filter(|name| name != "default")
    {
        exists(context, LookupKind::ServiceAccount, field.unwrap_or(group.scope.here), &name, namespace);
    }
}

fn exists<'a>(context: &Context<'_, 'a>, kind: LookupKind, field: Field<'a>, name: &str, namespace: Option<&str>) {
    if matches!(context.lookups.get(kind, name, namespace), Some(None)) {
        let (kind, shown) = (kind.kind(), Quoted(name));
        say!(
            context,
            Rule::MissingReference.at(field),
            "the pods use the {kind} {shown}, which does not exist",
            "create it, or name one that does"
        );
    }
}
