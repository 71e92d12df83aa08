//! An update that lowers a claim's size, in any kind.

use cr_preflight_profile::{CheckView, Rule, SiteType};
use cr_preflight_tree::Field;
use cr_preflight_tree::shown::Plain;

use crate::rules::{At, Context};

pub fn run(context: &Context) {
    let requested = |spec| Field::at(spec, &["resources", "requests", "storage"]);
    for site in &context.subject.sites {
        match site.kind {
            SiteType::StorageSize => compare(context, site.field),
            SiteType::ClaimSpec => compare(context, requested(site.field)),
            SiteType::Claim => compare(context, requested(site.field.get("spec"))),
            SiteType::Claims => site.field.items().for_each(|claim| compare(context, requested(claim.get("spec")))),
            // A claim's `resources` that stands alone.
            SiteType::Resources if site.fact.is_none() => compare(context, site.field.at(&["requests", "storage"])),
            _ => {}
        }
    }
}

fn compare<'a>(context: &Context<'_, 'a>, size: Field<'a>) {
    let Some(before) = size.if_set().and_then(|size| context.before(size)) else { return };
    if size.quantity().zip(before.quantity()).is_some_and(|(now, was)| now < was)
        && !is_made_anew(size)
        && !has_a_fact_of_its_own(context, size)
        && !context.subject.is_idle(size)
    {
        let (now, was) = (Plain(size), Plain(before));
        say!(
            context,
            Rule::ClaimShrinks.at(size),
            "{now} is below the stored {was}, and a volume that exists can't shrink",
            "keep the size, or move the data to a new, smaller volume"
        );
    }
}

/// Each pod gets a new one.
fn is_made_anew(size: Field) -> bool {
    size.lineage().any(|holder| holder.key() == "ephemeral")
}

/// Then the profile says when a smaller size is a fault.
fn has_a_fact_of_its_own<'a>(context: &Context<'_, 'a>, size: Field<'a>) -> bool {
    let facts = context.subject.layers().flat_map(|layer| layer.kind.constraints().iter());
    let mut is_covered = false;
    for fact in facts {
        if matches!(fact.check(), CheckView::GrowOnly | CheckView::Immutable | CheckView::ImmutableOnceSet) {
            context.scope().each_scope(fact.at(), &mut |scope| {
                scope.each_present(fact.path(), &mut |field| {
                    is_covered |= size.lineage().any(|holder| holder.id() == field.id());
                });
            });
        }
    }
    is_covered
}
