//! Finds the places in an object that hold Kubernetes' own types: first by profile, then by shape.

mod blocks;
mod evidence;
mod implied;
mod recognise;
mod search;
mod taken;

use std::cell::{OnceCell, RefCell};

use bumpalo::Bump;
use cr_preflight_profile::{Effort, Outline, Scope, SiteFact, SiteType, View};
use cr_preflight_tree::{Field, NodeId, parse_embedded};
use rustc_hash::{FxHashMap, FxHashSet};

pub use self::blocks::Block;
pub use self::implied::Implied;
pub use self::search::{group_of_manifest, holds_chart_values, is_left_alone, is_opaque};
use self::taken::Taken;
pub use self::taken::TakenPlaces;
use crate::caps::{Cap, Caps};
use crate::profiles::{Layer, Profiled, Profiles, TypeName};

/// How a site was found, which says how much of it may be judged, and whether a fault in it is proven.
#[derive(Clone, Copy, PartialEq)]
pub enum Certainty {
    /// By shape, in a manifest that the object holds whole and may render or rewrite.
    Embedded,
    /// It only looks like the type.
    Shape,
    /// By shape, in or beside a pod spec or a container.
    InAPod,
    /// It is the type, and the operator merges it over its own.
    Partial,
    /// It is used as written.
    Complete,
}

#[derive(Clone, Copy)]
pub struct Site<'a> {
    /// Absent only for a resources block that a profile names.
    pub field: Field<'a>,
    pub kind: SiteType,
    pub certainty: Certainty,
    pub fact: Option<View<'a, SiteFact>>,
    /// The type's fields share a map with others.
    pub is_inline: bool,
}

/// An object, with what is known of its kind and where its sites are.
pub struct Subject<'a> {
    pub root: Field<'a>,
    pub name: TypeName<'a>,
    /// Empty if the object has none, as in a file that leaves it to kubectl.
    pub namespace: &'a str,
    pub profiled: Option<Profiled<'a>>,
    pub sites: Vec<Site<'a>>,
    pub taken: TakenPlaces,
    pub scope: Scope<'a>,
    pub caps: Caps,
    /// The parts that the profile says don't run.
    idle: OnceCell<FxHashSet<NodeId>>,
    /// The answers so far for the maps and lists above faults, which many faults share.
    idle_holders: RefCell<FxHashMap<NodeId, bool>>,
    /// For a kind with an operator's profile.
    outline: Option<Outline>,
}

impl<'a> Subject<'a> {
    pub fn locate(
        root: Field<'a>,
        name: TypeName<'a>,
        namespace: &'a str,
        profiles: Profiles<'a>,
        arena: &'a Bump,
    ) -> Self {
        let scope = Scope::of(root, arena);
        let profiled = profiles.for_type(name);
        let is_workload = profiled.is_some_and(|profiled| profiled.is_workload());
        let outline = (profiled.is_some() && !is_workload).then(|| Outline::of(root));
        let caps = Caps::default();
        let (mut sites, taken) =
            profiled.map(|profiled| by_profile(scope, profiled, outline.as_ref(), &caps)).unwrap_or_default();
        // Without the profile's whole word on what to leave alone, nothing can be judged safely.
        if scope.effort.is_spent() {
            sites.clear();
        } else if !is_workload && (profiled.is_some() || !is_left_alone(name.group)) {
            search::by_shape(root, &taken, &mut sites);
        }
        let (idle, idle_holders) = Default::default();
        Subject { root, name, namespace, profiled, sites, taken, scope, caps, idle, idle_holders, outline }
    }

    /// False only if the object surely fails the test.
    #[inline]
    pub fn may(&self, test: impl Fn(&Outline) -> bool) -> bool {
        self.outline.as_ref().is_none_or(test)
    }

    pub fn note_added(&self, field: Field) {
        if let Some(outline) = &self.outline {
            outline.note(field);
        }
    }

    pub fn layers(&self) -> impl Iterator<Item = Layer<'a>> + use<'a> {
        self.profiled.into_iter().flat_map(Profiled::layers)
    }

    pub fn caps_reached(&self) -> impl Iterator<Item = Cap> {
        if self.scope.effort.has_run_out() {
            self.caps.reach(Cap::Steps);
        }
        self.caps.reached()
    }

    /// Whether the field is in a part that does not run.
    pub fn is_idle(&self, field: Field<'a>) -> bool {
        let idle = self.idle.get_or_init(|| {
            // This is asked in the middle of another task, whose steps it must not use up.
            let (mut idle, scope) =
                (FxHashSet::default(), Scope { effort: self.scope.arena.alloc(Effort::default()), ..self.scope });
            for part in self.layers().flat_map(|layer| layer.kind.idle().iter()) {
                scope.each_scope(part.at(), &mut |scope| {
                    idle.extend(scope.allows(part.when(), part.unless()).then_some(scope.here.id()))
                });
            }
            idle
        });
        self.is_idle_among(field, idle)
    }

    fn is_idle_among(&self, field: Field<'a>, idle: &FxHashSet<NodeId>) -> bool {
        let is_holder_idle = |holder: Field<'a>| {
            let known = self.idle_holders.borrow().get(&holder.id()).copied();
            known.unwrap_or_else(|| {
                let is_idle = self.is_idle_among(holder, idle);
                self.idle_holders.borrow_mut().insert(holder.id(), is_idle);
                is_idle
            })
        };
        says_it_is_off(field) || idle.contains(&field.id()) || field.parent().is_some_and(is_holder_idle)
    }

    pub fn metadata(&self) -> Field<'a> {
        self.root.get("metadata")
    }

    /// It is one of Kubernetes' or OLM's own kinds.
    pub fn is_workload(&self) -> bool {
        self.profiled.is_some_and(|profiled| profiled.is_workload())
    }

    /// A controller writes this object, and would undo or fight a default.
    pub fn is_controlled(&self) -> bool {
        self.metadata().get("ownerReferences").items().any(|owner| owner.get("controller").is_true())
    }
}

fn by_profile<'a>(
    scope: Scope<'a>,
    profiled: Profiled<'a>,
    outline: Option<&Outline>,
    caps: &Caps,
) -> (Vec<Site<'a>>, TakenPlaces) {
    let mut taken = TakenPlaces::default();
    for layer in profiled.layers() {
        scope.each_present(layer.kind.leave_alone(), &mut |field| taken.take(field, Taken::LeftAlone));
    }
    let (mut sites, mut ruled_out) = (Vec::new(), Vec::new());
    let facts = profiled.layers().flat_map(|layer| layer.kind.sites().iter());
    for fact in facts.filter(|fact| outline.is_none_or(|outline| outline.meets(fact.needs()))) {
        let certainty = if fact.complete() { Certainty::Complete } else { Certainty::Partial };
        scope.each_possible(fact.path(), &mut |place| {
            if !taken.is_free(place) || (!place.exists() && fact.kind() != SiteType::Resources) {
                return;
            }
            if !scope.at(place).allows(fact.when(), fact.unless()) {
                return ruled_out.push(place);
            }
            taken.take(place, Taken::AsSite);
            let field = if fact.yaml() { yaml_in(place, scope.arena, caps) } else { Some(place) };
            sites.extend(field.map(|field| Site {
                field,
                kind: fact.kind(),
                certainty,
                fact: Some(fact),
                is_inline: fact.inline(),
            }));
        });
    }
    for place in ruled_out {
        if taken.is_free(place) {
            taken.take(place, Taken::LeftAlone);
        }
    }
    (sites, taken)
}

/// The YAML in a string. Real ones are a few lines, and the parser is far slower than JSON's.
pub fn yaml_in<'a>(string: Field<'a>, arena: &'a Bump, caps: &Caps) -> Option<Field<'a>> {
    caps.allows(Cap::EmbeddedYaml, string.text().len().saturating_sub(1)).then(|| parse_embedded(arena, string))?
}

/// Whether this or a map above it says that its component does not run.
pub fn is_switched_off(field: Field) -> bool {
    field.lineage().any(says_it_is_off)
}

fn says_it_is_off(map: Field) -> bool {
    let says_off = |entry: Field| {
        matches!((entry.key(), entry.bool()), ("enabled" | "enable", Some(false)) | ("disabled", Some(true)))
    };
    map.entries().take(256).any(says_off)
}

impl<'a> Site<'a> {
    pub fn is_complete(&self) -> bool {
        self.certainty == Certainty::Complete
    }

    pub fn is_switched_off(&self) -> bool {
        is_switched_off(self.field)
    }

    /// Found by shape, in a place where the operator may well have a notation of its own.
    pub fn is_a_guess(&self, subject: &Subject) -> bool {
        let is_in_a_chart =
            || subject.profiled.is_none() && search::holds_chart_values(subject.name.group, subject.root.get("spec"));
        self.fact.is_none()
            && match self.kind {
                // It has only its name to go by.
                SiteType::StorageSize => true,
                // Charts pass these on as they are.
                SiteType::Resources => false,
                _ => is_in_a_chart(),
            }
    }

    /// An amount or a block of them, with nothing around it that shows what it is for.
    pub fn is_bare(&self) -> bool {
        matches!(self.kind, SiteType::Resources | SiteType::StorageSize)
    }

    pub fn pod_spec(&self) -> Option<Field<'a>> {
        match self.kind {
            SiteType::PodSpec => Some(self.field),
            SiteType::PodTemplate => Some(self.field.get("spec")),
            _ => None,
        }
    }

    /// The containers in this site, less those that have a site of their own or are left alone.
    pub fn containers(&self, taken: &TakenPlaces) -> impl Iterator<Item = Field<'a>> {
        let pod = self.pod_spec().filter(|pod| self.kind == SiteType::PodSpec || taken.is_free(*pod));
        let of_pod = |key| pod.map(|pod| pod.get(key)).filter(|list| taken.is_free(*list));
        let lists = match self.kind {
            SiteType::Containers | SiteType::InitContainers => [Some(self.field), None],
            _ => [of_pod("containers"), of_pod("initContainers")],
        };
        let listed = lists.into_iter().flatten().flat_map(Field::items);
        let lone = (self.kind == SiteType::Container).then_some(self.field);
        listed.filter(|container| container.is_map() && taken.is_free(*container)).chain(lone)
    }
}
