//! What an object must have for a fact to matter. Most facts are about fields that it lacks, and this finds that out for
//! a fraction of the cost of following their paths.

use crate::packed::{Items, Pack, Packed, Packer, Word};
use crate::{Concern, Constraint, KindProfile, Paths, Pattern, Segment, SiteFact, SiteType};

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

fn follow(start: Reached, segments: &[Segment]) -> Vec<Reached> {
    let (mut trails, mut is_exact) = (vec![start.0], start.1);
    for segment in segments {
        let keys = match segment {
            _ if !is_exact => break,
            Segment::Key(key) => std::slice::from_ref(key),
            Segment::AnyKeyOf(keys) if trails.len() * keys.len() <= MOST_TRAILS => keys,
            Segment::Scope | Segment::EachItem | Segment::ItemAt(_) | Segment::ItemsWith(..) => continue,
            Segment::AnyKeyOf(_) | Segment::EachValue | Segment::AnyDepth => {
                is_exact = false;
                break;
            }
        };
        trails = trails.iter().flat_map(|trail| keys.iter().map(|key| trail.then(key))).collect();
    }
    trails.into_iter().map(|trail| (trail, is_exact)).collect()
}

/// Where the paths lead from these scopes, less their last `dropped` segments.
fn reach(scopes: &[Reached], paths: &Paths, dropped: usize) -> Vec<Reached> {
    let of = |pattern: &Pattern| {
        let segments = &pattern.segments[..pattern.segments.len().saturating_sub(dropped)];
        let starts = if pattern.relative { scopes } else { &[(Trail::ROOT, true)] };
        starts.iter().take(MOST_TRAILS + 1).flat_map(|start| follow(*start, segments)).collect::<Vec<_>>()
    };
    paths.patterns().iter().flat_map(of).collect()
}

fn needs(places: impl IntoIterator<Item = Vec<Reached>>) -> Needs {
    // A name that has yet to be generated is judged too.
    let always = [Trail::ROOT, Trail::ROOT.then("spec"), Trail::ROOT.then("metadata").then("name")];
    let lists = places.into_iter().map(|reached| reached.into_iter().map(|place| place.0).collect::<Vec<_>>());
    lists
        .filter(|list| (1..=MOST_TRAILS).contains(&list.len()) && !list.iter().any(|one| always.contains(one)))
        .collect()
}

fn of_site(site: &SiteFact) -> Needs {
    // An absent block is a site too, if its parent is there.
    needs([reach(&[(Trail::ROOT, true)], &site.path, usize::from(site.kind == SiteType::Resources))])
}

fn of_constraint(constraint: &Constraint) -> Needs {
    let mut scopes = reach(&[(Trail::ROOT, true)], &constraint.at, 0);
    if scopes.is_empty() {
        scopes.push((Trail::ROOT, true));
    }
    let minds_absence =
        constraint.default.is_some() || matches!(constraint.concern, Concern::Absence | Concern::ChangedPresence);
    let own = if minds_absence { scopes.clone() } else { reach(&scopes, &constraint.path, 0) };
    let conditions = constraint
        .when
        .iter()
        .filter(|condition| condition.default.is_none() && condition.count.is_none() && !condition.every);
    needs([own].into_iter().chain(conditions.map(|condition| reach(&scopes, &condition.path, 0))))
}

impl KindProfile {
    pub(crate) fn work_out_needs(&mut self) {
        self.sites.iter_mut().for_each(|site| site.needs = of_site(site));
        for constraint in &mut self.constraints {
            constraint.needs = of_constraint(constraint);
        }
    }
}
