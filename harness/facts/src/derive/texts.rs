//! Texts that are likely to fall on either side of a test. The engine's own test says which side.

use cr_preflight_profile::{CheckView, Condition, Constraint, Outcome, Patterns, PieceView, Template, ValueTest, View};
use cr_preflight_tree::Step;
use cr_preflight_tree::quantity::Quantity;

use super::cluster::around;
use super::draft::Draft;
use crate::places::{below, field_at, in_scope};

/// Some of each format, and some of none.
const ASSORTED: [&str; 28] = [
    "a",
    "other",
    "Other",
    "0",
    "1",
    "2",
    "3",
    "-1",
    "1.5",
    "true",
    "false",
    "1Gi",
    "1s",
    "1d",
    "1000h",
    "1.2.3",
    "a b!",
    "(",
    "{{ end }}",
    "{{ if",
    "UTC",
    "https://example.com",
    "example.com:80",
    "192.0.2.1",
    "192.0.2.0/24",
    "0 0 * * *",
    "0 0 0 * * *",
    "99 99 * * *",
];

pub fn holes<'p>(template: View<'p, Template>) -> impl Iterator<Item = Patterns<'p>> {
    template.pieces().iter().filter_map(|piece| match piece {
        PieceView::Hole(paths, _) | PieceView::CountOf(paths) | PieceView::KeyOf(paths) => Some(paths),
        PieceView::Literal(_) => None,
    })
}

impl Draft<'_> {
    /// What the template stands for, after its paths have been given a value where they had none.
    pub fn expand(&mut self, scope: &[Step], near: &[Step], template: View<Template>, filler: &str) -> Vec<String> {
        let read = |draft: &Self| -> Vec<String> {
            in_scope(&draft.object, scope, |scope| {
                scope.expand_near(template, field_at(*scope, near)).into_iter().map(String::from).collect()
            })
        };
        if template.fixed().is_none() && (read(self).is_empty() || self.one_in(3)) {
            for paths in holes(template) {
                if self.matches(scope, paths).is_empty()
                    && let Some(place) = self.reach(if scope.is_empty() { near } else { scope }, paths)
                    && self.write(&place, filler).is_none()
                {
                    self.set(&place);
                }
            }
        }
        template.fixed().map_or_else(|| read(self), |fixed| vec![fixed.into()])
    }

    /// In a random order, those that the test suggests first.
    pub fn texts_for(&mut self, scope: &[Step], place: &[Step], test: CheckView) -> Vec<String> {
        let mut texts = self.listed(place);
        match test {
            CheckView::OneOf(listed) | CheckView::NoneOf(listed) | CheckView::UsedBy(listed) => {
                for template in listed.iter() {
                    let filler = self.pick(["a", "b", "2"]).unwrap_or_default();
                    let globs = self.expand(scope, place, template, filler);
                    texts.extend(globs.iter().flat_map(|glob| ["a", "1", "9"].map(|any| glob.replace('*', any))));
                }
            }
            CheckView::AtMost(bound)
            | CheckView::AtLeast(bound)
            | CheckView::Above(bound)
            | CheckView::Below(bound) => {
                texts.extend(self.expand(scope, place, bound, "3").iter().flat_map(|bound| amounts_around(bound)));
            }
            CheckView::NoLongerThan(bound) => texts.extend(self.expand(scope, place, bound, "30s")),
            CheckView::KeyOf(maps) => {
                if let Some(map) = self.reach(scope, maps) {
                    self.set(&below(&map, "defined"));
                    texts.push("defined".into());
                }
            }
            CheckView::Version(range) => texts.extend(around(range).iter().map(ToString::to_string)),
            CheckView::Matches(pattern) => texts.extend(words_of(pattern)),
            _ => {}
        }
        let mut assorted = ASSORTED.map(String::from);
        self.rng.shuffle(&mut texts);
        self.rng.shuffle(&mut assorted);
        texts.extend(assorted);
        texts
    }

    /// `None` if the fact's check says nothing of such a text.
    pub fn passes(&self, scope: &[Step], place: &[Step], fact: View<Constraint>, text: &str) -> Option<bool> {
        in_scope(&self.object, scope, |scope| {
            match ValueTest::new(*scope, fact.check()).of(field_at(*scope, place), text) {
                Outcome::Passes => Some(true),
                Outcome::Fails(_) => Some(false),
                Outcome::Incomparable => None,
            }
        })
    }

    /// Whether the text passes each of the condition's tests on a value.
    pub fn meets(&self, scope: &[Step], condition: View<Condition>, text: &str) -> bool {
        in_scope(&self.object, scope, |scope| {
            let mut tests = condition.tests().iter().filter(|test| !is_nested(*test));
            tests.all(|test| matches!(ValueTest::new(*scope, test).of(scope.here, text), Outcome::Passes))
        })
    }
}

pub fn is_nested(test: CheckView) -> bool {
    matches!(test, CheckView::All(_) | CheckView::Any(_) | CheckView::Not(_))
}

fn amounts_around(bound: &str) -> Vec<String> {
    let Some(whole) = Quantity::parse(bound).map(|amount| amount.thousandths() / 1000) else { return Vec::new() };
    let wholes = [whole - 1, whole + 1].map(|amount| amount.to_string());
    wholes.into_iter().chain([bound.to_owned(), format!("{whole}.5"), format!("{}.5", whole - 1)]).collect()
}

/// The literal parts of a regular expression: enough for a prefix, a suffix or a list of words.
fn words_of(pattern: &str) -> Vec<String> {
    let plain = pattern.replace("(?i)", "").replace(['^', '$', '\\', '?', '*', '+'], "");
    let words = plain.split(['|', '(', ')', '[', ']']).filter(|word| !word.is_empty());
    words.flat_map(|word| [word.to_owned(), format!("{word}a")]).chain([plain.replace(['(', ')'], "")]).collect()
}
