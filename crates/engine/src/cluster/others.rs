//! The other objects that one request can see: the command's inventory, or else what the look-ups give.

use bumpalo::Bump;
use cr_preflight_profile::Scope;
use cr_preflight_tree::Field;

use super::found::{Body, Found, KindName, Known, Pick, settled};
use super::made::{Entry, made_by};
use super::{Inventory, LookupKind, Lookups};
use crate::caps::Cap;
use crate::profiles::{Profiles, TypeName};
use crate::sites::Subject;

pub struct Others<'o, 'a> {
    lookups: &'o Lookups<'a>,
    profiles: Profiles<'a>,
    arena: &'a Bump,
    /// What the request's own object makes.
    own: Vec<(KindName<'a>, Found<'a>)>,
}

/// Objects that a pick may mean.
#[derive(Default)]
pub struct Sighting<'a> {
    pub found: Vec<Found<'a>>,
    /// No others exist.
    pub is_whole: bool,
    /// There are more than were taken.
    pub is_cut_short: bool,
}

/// Moves a made object into the request's arena.
fn kept<'a>(entry: &Entry, arena: &'a Bump) -> Option<(KindName<'a>, Found<'a>)> {
    let text = |text: &str| -> &'a str { arena.alloc_str(text) };
    let body = cr_preflight_tree::Reader { arena, depth: 8 }.read(text(&entry.body.to_string())).ok()?.root;
    let kind = KindName { group: text(&entry.group), kind: text(&entry.kind) };
    let (name, namespace) = (text(&entry.name), entry.namespace.as_deref().map(text));
    Some((kind, Found { kind: kind.kind, name, namespace, known: entry.known, body: Body::Tree(body) }))
}

impl<'o, 'a> Others<'o, 'a> {
    pub fn new(lookups: &'o Lookups<'a>, subject: &Subject<'a>, profiles: Profiles<'a>) -> Self {
        let (arena, namespace) = (subject.scope.arena, settled(subject.namespace));
        let made = subject.profiled.map(|profiled| made_by(Scope::of(subject.root, arena), profiled, namespace));
        let own = made.iter().flatten().filter_map(|entry| kept(entry, arena)).collect();
        Others { lookups, profiles, arena, own }
    }

    pub fn inventory(&self) -> Option<&'a Inventory<'a>> {
        self.lookups.inventory()
    }

    /// The groups in sight that have a kind of this name.
    pub fn groups_with(&self, kind: &'a str) -> Vec<&'a str> {
        if let Some(inventory) = self.inventory() {
            return inventory.groups_with(kind).collect();
        }
        let fixed = LookupKind::ALL.iter().filter(|fixed| self.lookups.may_read(**fixed)).map(|fixed| (*fixed).into());
        let names = self.lookups.other_kinds().iter().map(|other| other.name()).chain(fixed);
        names.filter(|name| name.kind == kind).map(|name| name.group).collect()
    }

    /// With no namespace, in all of them.
    pub fn find(&self, kind: KindName<'a>, pick: Pick, namespace: Option<&str>) -> Sighting<'a> {
        let mut sighting = match self.inventory() {
            Some(inventory) => {
                let found = inventory.find(kind, pick, namespace, Cap::Targets.most() + 1);
                let is_cut_short = found.len() > Cap::Targets.most();
                Sighting { found, is_whole: inventory.is_whole(kind, namespace), is_cut_short }
            }
            None => self.look_up(kind, pick, namespace).unwrap_or_default(),
        };
        sighting.found.extend(self.own.iter().filter(|made| made.0 == kind).map(|made| made.1));
        sighting.found.retain(|found| found.may_be_in(namespace));
        sighting
    }

    fn look_up(&self, kind: KindName<'a>, pick: Pick, namespace: Option<&str>) -> Option<Sighting<'a>> {
        let sighting = |objects: &mut dyn Iterator<Item = Field<'a>>, known, is_whole| {
            let found = objects.map(|object| Found::read(kind.kind, object, known)).collect();
            Some(Sighting { found, is_whole, is_cut_short: false })
        };
        match (kind.fixed(), pick) {
            (_, Pick::Like(_)) => None,
            // These come with a few fields only, and RBAC may allow nothing but the usual way to read them.
            (Some(fixed), _) if fixed.is_listed() => {
                let known = if fixed == LookupKind::KafkaNodePool { Known::ALL } else { Known::METADATA };
                let listing = self.lookups.list(fixed)?;
                sighting(&mut listing.items(), known, listing.is_complete)
            }
            (Some(fixed), Pick::Named(name)) if namespace.is_some() || kind.core()?.is_cluster_scoped => {
                sighting(&mut self.lookups.get(fixed, name, namespace)?.into_iter(), Known::METADATA, true)
            }
            (Some(_), _) => None,
            (None, _) => {
                let mut readable = self.lookups.other_kinds().iter().enumerate();
                let (position, readable) = readable.find(|(_, other)| other.name() == kind)?;
                let known = Known { rest: readable.field_masks().is_empty(), ..Known::ALL };
                match pick {
                    Pick::Named(name) if readable.is_got && (namespace.is_some() || readable.is_cluster_scoped) => {
                        sighting(&mut self.lookups.ask_about(position, Some(name), namespace)?.into_iter(), known, true)
                    }
                    _ if readable.is_listed => {
                        let items = self.lookups.ask_about(position, None, None)??.get("items");
                        sighting(&mut items.items(), known, !items.is_absent())
                    }
                    _ => None,
                }
            }
        }
    }

    /// What the cluster's objects have yet to make. It costs lists, so it is asked only before a warning. An inventory
    /// holds these already.
    pub fn yet_to_be_made(&self, kind: KindName<'a>) -> Vec<Found<'a>> {
        let mut found = Vec::new();
        let makers = self.lookups.other_kinds().iter().enumerate().filter(|(_, maker)| maker.is_listed);
        for (position, maker) in makers.filter(|_| self.inventory().is_none()) {
            let named = |version: &'a String| TypeName { group: &maker.group, version, kind: &maker.kind };
            let Some(profiled) = maker.versions.iter().find_map(|version| self.profiles.for_type(named(version)))
            else {
                continue;
            };
            let makes = profiled.layers().flat_map(|layer| layer.kind.makes().iter());
            if !makes.flat_map(|fact| fact.kind().iter()).any(|made| KindName::from(made) == kind) {
                continue;
            }
            let list = self.lookups.ask_about(position, None, None).flatten();
            for item in list.into_iter().flat_map(|list| list.get("items").items()) {
                let namespace = settled(item.at(&["metadata", "namespace"]).text());
                let made = made_by(Scope::of(item, self.arena), profiled, namespace);
                let made = made.iter().filter(|entry| entry.kind_name() == kind);
                found.extend(made.filter_map(|entry| kept(entry, self.arena)).map(|made| made.1));
            }
        }
        found
    }
}
