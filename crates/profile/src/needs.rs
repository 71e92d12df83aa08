//! What an object must have for a fact to matter. Most facts are about fields that it lacks, and this finds that out for
//! a fraction of the cost of following their paths.

use crate::packed::{Items, Pack, Packed, Packer, Word};
use crate::{Check, Condition, Constraint, KindProfile, Paths, Pattern, Segment, SiteFact, SiteType};

/// A short hash of the keys that lead from the object to a place. List items share their list's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Trail(Word);

impl Trail {
    pub const COUNT: usize = 4096;
    pub const ROOT: Trail = Trail(0);

    #[inline(always)]
    pub fn then(self, key: &str) -> Trail {
        let (length, bytes) = (key.len() as Word, key.as_bytes());
        let ends = if let [first, .., last] = bytes { Word::from(*first) * 61 + Word::from(*last) * 7 } else { 0 };
        Trail(self.0.wrapping_mul(37).wrapping_add(ends).wrapping_add(length.wrapping_mul(397)))
    }

    /// Stands for a key wherever it is.
    #[inline(always)]
    pub fn anywhere(key: &str) -> Trail {
        Trail(0x5555).then(key)
    }

    #[inline(always)]
    pub fn slot(self) -> usize {
        usize::from(self.0) % Trail::COUNT
    }
}

impl Pack for Trail {
    type View<'a> = Trail;

    fn pack(&self, _: &mut Packer) -> Word {
        self.0
    }

    #[inline(always)]
    fn view(_: &Packed, word: Word) -> Trail {
        Trail(word)
    }
}

/// The object must have one place from each list.
pub type Needs = Vec<Vec<Trail>>;
pub type Needed<'a> = Items<'a, Vec<Trail>>;

/// With more alternatives the test would cost as much as it saves.
const MOST_TRAILS: usize = 48;

/// A place that a pattern passes through; it is exact if the pattern ends there.
type Reached = (Trail, bool);

/// Past `*` or `**` the trail is lost. Either of these is still needed.
#[derive(Clone, Copy, PartialEq)]
enum Clue {
    PlaceBefore,
    LastKeyAfter,
}

impl Clue {
    const BOTH: [Clue; 2] = [Clue::PlaceBefore, Clue::LastKeyAfter];

    fn follow(self, start: Reached, segments: &[Segment]) -> Vec<Reached> {
        let (mut trails, mut is_exact) = (vec![start.0], start.1);
        for segment in segments {
            let keys = match segment {
                Segment::Key(key) => std::slice::from_ref(key),
                Segment::AnyKeyOf(keys) if trails.len() * keys.len() <= MOST_TRAILS => keys,
                Segment::Scope | Segment::EachItem | Segment::ItemAt(_) | Segment::ItemsWith(..) => continue,
                Segment::AnyKeyOf(_) | Segment::EachValue | Segment::AnyDepth | Segment::Target | Segment::Here => {
                    is_exact = false;
                    continue;
                }
            };
            if is_exact {
                trails = trails.iter().flat_map(|trail| keys.iter().map(|key| trail.then(key))).collect();
            } else if self == Clue::LastKeyAfter && keys.iter().all(|key| !is_in_every_object(key)) {
                trails = keys.iter().map(|key| Trail::anywhere(key)).collect();
            }
        }
        trails.into_iter().map(|trail| (trail, is_exact)).collect()
    }

    /// Where the paths lead from these scopes, less their last `dropped` segments.
    fn reach(self, scopes: &[Reached], paths: &Paths, dropped: usize) -> Vec<Reached> {
        let of = |pattern: &Pattern| {
            let segments = &pattern.segments[..pattern.segments.len().saturating_sub(dropped)];
            let starts = if pattern.relative { scopes } else { &OBJECT };
            starts.iter().take(MOST_TRAILS + 1).flat_map(|start| self.follow(*start, segments)).collect::<Vec<_>>()
        };
        paths.patterns().iter().flat_map(of).collect()
    }

    fn of_site(self, site: &SiteFact) -> Vec<Reached> {
        // An absent block is a site too, if its parent is there.
        self.reach(&OBJECT, &site.path, usize::from(site.kind == SiteType::Resources))
    }

    fn of_constraint(self, constraint: &Constraint) -> Vec<Vec<Reached>> {
        let mut scopes = self.reach(&OBJECT, &constraint.at, 0);
        if scopes.is_empty() {
            scopes.extend(OBJECT);
        }
        let minds_absence = constraint.default.is_some() || constraint.concern.minds_absence();
        let own = if minds_absence { scopes.clone() } else { self.reach(&scopes, &constraint.path, 0) };
        let conditions = constraint.when.iter().flat_map(|condition| self.of_condition(&scopes, condition));
        [own].into_iter().chain(conditions).collect()
    }

    /// What must be there for it to hold. No list is empty.
    fn of_condition(self, scopes: &[Reached], condition: &Condition) -> Vec<Vec<Reached>> {
        if condition.default.is_some() || condition.count.is_some() || condition.every {
            return Vec::new();
        }
        let has_path = !condition.path.patterns().is_empty();
        let places = if has_path { self.reach(scopes, &condition.path, 0) } else { scopes.to_vec() };
        let mut lists = Vec::from_iter(has_path.then(|| places.clone()));
        for test in &condition.tests {
            match test {
                Check::All(inner) => lists.extend(inner.iter().flat_map(|one| self.of_condition(&places, one))),
                Check::Any(inner) if !inner.is_empty() => {
                    let each: Option<Vec<_>> = inner.iter().map(|one| self.of_condition(&places, one).pop()).collect();
                    lists.extend(each.map(|each| each.concat()));
                }
                _ => {}
            }
        }
        lists
    }
}

const OBJECT: [Reached; 1] = [(Trail::ROOT, true)];

fn is_in_every_object(key: &str) -> bool {
    matches!(key, "metadata" | "name" | "namespace" | "labels" | "annotations" | "spec")
}

fn needs(places: impl IntoIterator<Item = Vec<Reached>>) -> Needs {
    // A name that has yet to be generated is judged too.
    let always = [Trail::ROOT, Trail::ROOT.then("spec"), Trail::ROOT.then("metadata").then("name")];
    let mut needs = Needs::new();
    for reached in places {
        let list: Vec<Trail> = reached.into_iter().map(|place| place.0).collect();
        let rules_some_out = (1..=MOST_TRAILS).contains(&list.len()) && !list.iter().any(|one| always.contains(one));
        if rules_some_out && !needs.contains(&list) {
            needs.push(list);
        }
    }
    needs
}

impl KindProfile {
    pub(crate) fn work_out_needs(&mut self) {
        self.sites.iter_mut().for_each(|site| site.needs = needs(Clue::BOTH.map(|clue| clue.of_site(site))));
        for constraint in &mut self.constraints {
            constraint.needs = needs(Clue::BOTH.map(|clue| clue.of_constraint(constraint)).concat());
        }
    }
}
