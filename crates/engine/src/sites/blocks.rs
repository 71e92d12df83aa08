//! The containers' resources blocks among an object's sites: where bounds apply and defaults may go.

use cr_preflight_profile::{Defaulting, SiteFact, SiteType, View};
use cr_preflight_tree::Field;
use rustc_hash::FxHashSet;

use super::search::group_of_manifest;
use super::{Certainty, Site, Subject};
use crate::caps::Cap;
use crate::settings::{Resource, Settings};
use crate::stored::Stored;

#[derive(Clone, Copy)]
pub struct Block<'s, 'a> {
    /// May be absent.
    pub field: Field<'a>,
    pub site: &'s Site<'a>,
}

impl<'a> Subject<'a> {
    pub fn each_block<'s>(&'s self, visit: &mut dyn FnMut(Block<'s, 'a>)) {
        // An absent block can't be marked, so the first site to name one keeps it here.
        let mut named_absent = FxHashSet::default();
        for site in self.sites.iter().filter(|site| site.kind == SiteType::Resources && is_for_containers(site)) {
            if !site.field.is_absent() || named_absent.insert((site.field.id(), site.field.key())) {
                visit(Block { field: site.field.refreshed(), site });
            }
        }
        for site in self.sites.iter().filter(|site| !is_in_a_foreign_object(site)) {
            for field in site.containers(&self.taken).map(|container| container.get("resources")) {
                let is_named = !named_absent.is_empty() && named_absent.contains(&(field.id(), field.key()));
                if self.taken.is_free(field) && !is_named {
                    visit(Block { field, site });
                }
            }
        }
    }

    /// Empty, if there are more than any real object has.
    pub fn blocks(&self) -> Vec<Block<'_, 'a>> {
        let (mut blocks, mut fits) = (Vec::new(), true);
        self.each_block(&mut |block| {
            fits = self.caps.allows(Cap::Blocks, blocks.len());
            blocks.extend(fits.then_some(block));
        });
        if fits { blocks } else { Vec::new() }
    }
}

fn is_for_containers(site: &Site) -> bool {
    site.fact.is_some() || !(site.is_inline || is_allowance(site) || is_in_a_foreign_object(site))
}

/// A custom resource inside another follows rules of its own, and is defaulted and bounded when it is applied.
fn is_in_a_foreign_object(site: &Site) -> bool {
    site.certainty == Certainty::Embedded
        && site.field.lineage().find_map(group_of_manifest).is_some_and(|group| group.contains('.'))
}

/// A total for a tenant or a queue has the shape of a container's block, and is none.
fn is_allowance(site: &Site) -> bool {
    let names_one = |field: Field| {
        let key = field.key().as_bytes();
        ["quota", "capacity", "limitrange"]
            .iter()
            .any(|word| key.windows(word.len()).any(|part| part.eq_ignore_ascii_case(word.as_bytes())))
    };
    site.field.lineage().take(2).any(names_one)
}

impl<'a> Block<'_, 'a> {
    pub fn request(&self, resource: Resource) -> Field<'a> {
        self.field.at(&["requests", resource.name()])
    }

    pub fn limit(&self, resource: Resource) -> Field<'a> {
        self.field.at(&["limits", resource.name()])
    }

    pub fn has_ignored_image(&self, subject: &Subject<'a>, settings: &Settings) -> bool {
        if !settings.ignores_images() {
            return false;
        }
        let named = self.site.fact.and_then(|fact| subject.scope.at(self.field).first_set(fact.image()));
        let image = named.unwrap_or_else(|| self.field.sibling("image"));
        image.str().is_some_and(|image| settings.ignores_image(image))
    }

    /// Whether the place is one for this resource of a container, even if no default is safe there.
    pub fn is_known_place(&self, resource: Resource) -> bool {
        self.takes_default(resource)
            || (!self.withheld().is_empty() && !self.is_pruned(resource) && !self.pod_sets_its_own())
    }

    pub fn is_pruned(&self, resource: Resource) -> bool {
        self.site.fact.is_some_and(|fact| fact.prunes().contains(resource.name()))
    }

    /// Why the profile allows no default, if it says.
    pub fn withheld(&self) -> &'a str {
        self.site.fact.map_or("", |fact| fact.withheld())
    }

    pub fn takes_default(&self, resource: Resource) -> bool {
        let fact = self.site.fact;
        let holds = |resource| self.request(resource).exists() || self.limit(resource).exists();
        let is_open = match fact.map_or(Defaulting::Fill, |fact| fact.defaults()) {
            Defaulting::Never => false,
            Defaulting::Fill => holds(Resource::Cpu) || holds(Resource::Memory),
            Defaulting::Create => self.field.is_map() || !self.field.exists(),
        };
        let may_hold_it =
            |fact: View<SiteFact>| !fact.yaml() && (fact.holds().is_empty() || fact.holds().contains(resource.name()));
        is_open && fact.is_none_or(may_hold_it) && !self.is_pruned(resource) && !self.pod_sets_its_own()
    }

    /// A container's default could break the total that the pod sets for itself.
    fn pod_sets_its_own(&self) -> bool {
        self.site.pod_spec().is_some_and(|pod| pod.get("resources").entries().any(Field::has_children))
    }

    /// Whether an update starts the container. If that can't be told it already runs, since a new limit could kill it.
    pub fn is_new_workload(&self, subject: &Subject<'a>, stored: &Stored<'a>) -> bool {
        let Some(holder) = self.field.parent() else { return false };
        let (fact, has_image) = (self.site.fact, holder.get("image").is_set());
        let is_unstored = |field: Field<'a>| stored.pairing.counterpart(field).is_none();
        let is_absent = |field: Field<'a>| stored.pairing.counterpart(field).is_none_or(|before| !before.exists());
        let starts_with =
            |map: Field<'a>| fact.is_some_and(|fact| fact.optional_part()) && is_absent(map) && !map.is_zero();
        if self.site.kind != SiteType::Resources && !self.site.is_complete() {
            // An entry in a partial list of containers may only adjust one that the operator already runs.
            let own = fact.and_then(|fact| fact.supplies().containers());
            let is_added = own.map_or(fact.is_none(), |own| {
                !subject.scope.at(self.site.field).is_among(holder.get("name").text(), own)
            });
            return is_unstored(self.site.field)
                || starts_with(self.site.field)
                || (is_absent(holder) && has_image && is_added);
        }
        is_unstored(holder)
            || starts_with(holder)
            || (is_absent(holder) && has_image && (fact.is_none() || self.site.kind != SiteType::Resources))
    }
}
