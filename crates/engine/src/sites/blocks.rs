//! The containers' resources blocks among an object's sites: where bounds apply and defaults may go.

use cr_preflight_profile::{Defaulting, SiteType};
use cr_preflight_tree::Field;
use rustc_hash::FxHashSet;

use super::{Certainty, Site, Subject};
use crate::settings::{Resource, Settings};

const MOST_BLOCKS: usize = 2048;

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
        for site in self.sites.iter().filter(|site| site.kind == SiteType::Resources && !is_allowance(site)) {
            if !site.field.is_absent() || named_absent.insert((site.field.id(), site.field.key())) {
                visit(Block { field: site.field.refreshed(), site });
            }
        }
        for site in &self.sites {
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
        let mut blocks = Vec::new();
        self.each_block(&mut |block| blocks.extend((blocks.len() <= MOST_BLOCKS).then_some(block)));
        if blocks.len() > MOST_BLOCKS { Vec::new() } else { blocks }
    }
}

/// A total for a tenant or a queue has the shape of a container's block, and is none.
fn is_allowance(site: &Site) -> bool {
    let names_one = |field: Field| {
        let key = field.key().as_bytes();
        ["quota", "capacity", "limitrange"]
            .iter()
            .any(|word| key.windows(word.len()).any(|part| part.eq_ignore_ascii_case(word.as_bytes())))
    };
    site.certainty == Certainty::Shape && site.field.lineage().take(2).any(names_one)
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

    /// Whether a default for this resource could go here.
    pub fn takes_default(&self, resource: Resource) -> bool {
        let fact = self.site.fact;
        let holds = |resource| self.request(resource).exists() || self.limit(resource).exists();
        let is_open = match fact.map_or(Defaulting::Complete, |fact| fact.defaults()) {
            Defaulting::Never => false,
            Defaulting::Complete => holds(Resource::Cpu) || holds(Resource::Memory),
            Defaulting::Create => self.field.is_map() || !self.field.exists(),
        };
        // A container's default could break the total that the pod sets for itself.
        let pod_sets_its_own = || self.site.pod_spec().is_some_and(|pod| pod.get("resources").has_children());
        is_open
            && fact
                .is_none_or(|fact| !fact.yaml() && (fact.holds().is_empty() || fact.holds().contains(resource.name())))
            && !pod_sets_its_own()
    }
}
