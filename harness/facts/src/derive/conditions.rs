//! Edits a draft towards a condition's holding, or not. The caller sees whether it worked.

use cr_preflight_profile::{CheckView, Condition, Count, Items, Patterns, View};
use cr_preflight_tree::Step;

use super::draft::Draft;
use super::texts::is_nested;
use crate::places::{in_scope, present};

const MOST_MATCHES: u32 = 300;

impl Draft<'_> {
    fn is(&self, scope: &[Step], condition: View<Condition>, wanted: bool) -> bool {
        in_scope(&self.object, scope, |scope| scope.holds(condition)) == Some(wanted)
    }

    /// Twice, since one condition may undo another.
    pub fn allow(&mut self, scope: &[Step], when: Items<Condition>, unless: Items<Condition>) {
        for _ in 0..2 {
            unless.iter().for_each(|condition| self.make(scope, condition, false));
            when.iter().for_each(|condition| self.make(scope, condition, true));
        }
    }

    pub fn make(&mut self, scope: &[Step], condition: View<Condition>, wanted: bool) {
        if self.is(scope, condition, wanted) {
            return;
        }
        let paths = condition.path();
        let mut places = if paths.is_empty() { vec![scope.to_vec()] } else { present(&self.object, scope, paths) };
        if let Some(count) = condition.count() {
            return self.make_count_of(scope, condition, count, wanted);
        }
        if wanted != condition.every() || places.is_empty() {
            places = self.reach(scope, paths).into_iter().collect();
        }
        for place in places.iter().rev() {
            self.make_match(scope, place, condition, wanted);
        }
    }

    fn make_count_of(&mut self, scope: &[Step], condition: View<Condition>, count: View<Count>, wanted: bool) {
        let Some(number) = self.number_for(scope, count, wanted) else { return };
        self.make_count(scope, condition.path(), number);
        for place in self.matches(scope, condition.path()) {
            self.make_match(scope, &place, condition, true);
        }
    }

    fn make_match(&mut self, scope: &[Step], place: &[Step], condition: View<Condition>, wanted: bool) {
        let tests = condition.tests();
        let may_go = condition.default().is_none() && !condition.every() && !scope.starts_with(place);
        if !wanted && (tests.is_empty() || (may_go && self.one_in(2))) {
            return self.remove(place);
        }
        let (nested, plain): (Vec<_>, Vec<_>) = tests.iter().partition(|test| is_nested(*test));
        let texts: Vec<_> = plain.iter().flat_map(|test| self.texts_for(scope, place, *test)).collect();
        let fits = |text: &&String| self.typed(place, text).is_some() && self.meets(scope, condition, text) == wanted;
        match texts.iter().find(fits) {
            Some(text) => drop(self.write(place, text)),
            None if wanted || condition.every() => self.set(place),
            None => {}
        }
        nested.into_iter().for_each(|test| self.make_nested(place, test, wanted));
    }

    /// For `all`, `any` and `not`.
    pub fn make_nested(&mut self, scope: &[Step], test: CheckView, wanted: bool) {
        let (conditions, each, needs_all) = match test {
            CheckView::All(conditions) => (conditions, wanted, wanted),
            CheckView::Any(conditions) => (conditions, wanted, !wanted),
            CheckView::Not(conditions) => (conditions, !wanted, wanted),
            _ => return,
        };
        if needs_all {
            conditions.iter().chain(conditions.iter()).for_each(|condition| self.make(scope, condition, each));
        } else if let Some(condition) = self.pick(conditions.iter()) {
            self.make(scope, condition, each);
        }
    }

    /// A number at the edge of the bounds: inside them, or outside.
    pub fn number_for(&mut self, scope: &[Step], count: View<Count>, is_inside: bool) -> Option<usize> {
        let bounds = [count.at_least(), count.at_most()].into_iter().flatten();
        let bounds: Vec<_> = bounds.flat_map(|bound| self.expand(scope, scope, bound, "2")).collect();
        let bounds = bounds.iter().filter_map(|bound| bound.parse::<u32>().ok()).filter(|bound| *bound < MOST_MATCHES);
        let mut numbers: Vec<_> = bounds.flat_map(|bound| [bound.saturating_sub(1), bound, bound + 1]).collect();
        in_scope(&self.object, scope, |scope| numbers.retain(|it| scope.miscount(count, *it).is_none() == is_inside));
        self.pick(numbers).map(|number| number as usize)
    }

    pub fn make_count(&mut self, scope: &[Step], paths: Patterns, number: usize) {
        for _ in 0..3 * number + 4 {
            let matches = self.matches(scope, paths);
            if matches.len() >= number {
                return matches[number..].iter().rev().for_each(|place| self.remove(place));
            }
            let is_in_a_list =
                |place: &&Vec<Step>| place.iter().skip(scope.len()).any(|it| matches!(it, Step::Index(_)));
            match matches.last().filter(is_in_a_list) {
                Some(place) => drop(self.duplicate(place)),
                None => self.reach(scope, paths).into_iter().for_each(|place| self.set(&place)),
            }
        }
    }
}
