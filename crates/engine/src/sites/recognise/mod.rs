//! Tells a Kubernetes type from its look-alikes: by a distinctive key inside, and by having no key that the type lacks.

mod amounts;
mod fit;
mod lists;
mod maps;

use cr_preflight_profile::SiteType;
use cr_preflight_tree::Field;
use cr_preflight_tree::text::ends_with_ignoring_case as ends_with;

pub use self::amounts::{has_inline_amounts, is_containers_block};

pub fn recognise(field: Field) -> Option<SiteType> {
    if field.is_list() { lists::list(field) } else { maps::map(field) }
}

#[inline]
pub fn recognise_scalar(field: Field) -> Option<SiteType> {
    let is_storage = |holder: Field| ["storage", "persistence"].iter().any(|word| ends_with(holder.key(), word));
    match field.key() {
        "imagePullPolicy" if field.is_set() && field.is_scalar() => Some(SiteType::ImagePullPolicy),
        "size" if field.text().starts_with(|c: char| c.is_ascii_digit()) && field.parent().is_some_and(is_storage) => {
            field.text().ends_with(char::is_alphabetic).then_some(SiteType::StorageSize)
        }
        _ => None,
    }
}
