//! The claims that an object stands for, against the cluster's StorageClasses.

use cr_preflight_kube::names::Format;
use cr_preflight_profile::{Rule, SiteType};
use cr_preflight_tree::Field;
use cr_preflight_tree::text::{Alternatives, Quoted, near_miss};
use rustc_hash::FxHashSet;

use super::name_of;
use crate::caps::Cap;
use crate::cluster::LookupKind;
use crate::rules::{At, Context};
use crate::sites::is_switched_off;

const DEFAULT_MARKS: [&str; 2] =
    ["storageclass.kubernetes.io/is-default-class", "storageclass.beta.kubernetes.io/is-default-class"];

pub struct Claim<'a> {
    /// Where the class is named or would be; if it can't be named, the scope.
    class: Field<'a>,
    pub size: Option<Field<'a>>,
    /// With no class named, it needs the cluster's default.
    falls_back: bool,
}

pub fn claims<'a>(context: &Context<'_, 'a>) -> Vec<Claim<'a>> {
    let (mut claims, mut described) = (Vec::new(), FxHashSet::default());
    for fact in context.subject.layers().flat_map(|layer| layer.kind.claims().iter()) {
        context.scope().each_scope(fact.at(), &mut |scope| {
            scope.each_possible(fact.class(), &mut |class| described.extend(class.parent().map(Field::id)));
            let class = scope.first_place(fact.class()).unwrap_or(scope.here);
            let class =
                Some(class).filter(|class| scope.allows(fact.when(), fact.unless()) && !is_switched_off(*class));
            claims.extend(class.map(|class| Claim { class, size: scope.first_set(fact.size()), falls_back: true }));
        });
    }
    for site in &context.subject.sites {
        let specs: Vec<Field> = match site.kind {
            SiteType::ClaimSpec => vec![site.field],
            SiteType::Claim => vec![site.field.get("spec")],
            SiteType::Claims => site.field.items().map(|claim| claim.get("spec")).collect(),
            _ => continue,
        };
        for spec in
            specs.into_iter().filter(|spec| spec.is_map() && !described.contains(&spec.id()) && !is_switched_off(*spec))
        {
            let size = spec.at(&["resources", "requests", "storage"]).if_set();
            let picks_a_volume = spec.get("volumeName").is_set() || spec.get("selector").has_children();
            let is_whole = site.is_complete() || (site.fact.is_some() && size.is_some());
            claims.push(Claim { class: spec.get("storageClassName"), size, falls_back: is_whole && !picks_a_volume });
        }
    }
    context.capped(Cap::Claims, claims.into_iter()).collect()
}

pub fn run<'a>(context: &Context<'_, 'a>, claims: &[Claim<'a>]) {
    let is_default =
        |class: &Field| DEFAULT_MARKS.iter().any(|mark| class.at(&["metadata", "annotations", mark]).text() == "true");
    let name = |class: Field<'a>| class.at(&["metadata", "name"]).text();
    for claim in claims {
        // An empty name asks for a volume with no class.
        let named = claim.class.str().filter(|name| Format::Subdomain.accepts(name));
        if named.is_none() && (claim.class.str().is_some() || !claim.falls_back) {
            continue;
        }
        let Some(classes) = context.lookups.list(LookupKind::StorageClass) else { return };
        let found =
            classes.items().find(|class| named.map_or_else(|| is_default(class), |named| name(*class) == named));
        if let Some(class) = found {
            claim.size.into_iter().for_each(|size| expansion(context, class, size));
        } else if classes.is_complete {
            missing(context, claim.class, named, &classes.items().take(64).map(name).collect::<Vec<_>>());
        }
    }
}

fn missing<'a>(context: &Context<'_, 'a>, field: Field<'a>, named: Option<&str>, existing: &[&str]) {
    let fault = Rule::StorageClassMissing.at(field);
    let shown = Quoted(named.unwrap_or_default());
    let (no_default, no_such) = (
        format_args!("no class is named, and the cluster has no default StorageClass"),
        format_args!("there is no StorageClass {shown}"),
    );
    let problem = if named.is_some() { no_such } else { no_default };
    match (named.and_then(|named| near_miss(named, existing.iter().copied())), Alternatives(existing)) {
        (Some(near), _) => context.report(fault, problem, format_args!("write {near}")),
        _ if existing.is_empty() => context.report(fault, problem, format_args!("create one")),
        (_, choices) => context.report(fault, problem, format_args!("use {choices}")),
    }
}

fn expansion<'a>(context: &Context<'_, 'a>, class: Field<'a>, size: Field<'a>) {
    let has_grown =
        size.quantity().zip(context.before(size).and_then(Field::quantity)).is_some_and(|(now, was)| now > was);
    if has_grown && !class.get("allowVolumeExpansion").is_true() {
        let name = name_of(class);
        say!(
            context,
            Rule::StorageNotExpandable.at(size),
            "the StorageClass {name} can't expand volumes, so the existing ones keep their size",
            "set allowVolumeExpansion on it, or keep the size"
        );
    }
}
