//! Evaluates checks on values and conditions, for constraints and conditions alike.

use std::borrow::Cow;
use std::cell::OnceCell;

use cr_preflight_tree::Field;
use cr_preflight_tree::quantity::Quantity;
use cr_preflight_tree::text::{is_templated, matches_glob};
use cr_preflight_tree::version::Release;
use regex_lite::{Regex, RegexBuilder};

use crate::scope::Reach;
use crate::value_format::duration;
use crate::{CheckView, Condition, Count, Items, Scope, Template, View};

pub enum Outcome<'a> {
    Passes,
    /// With the bound that it misses, and by how much, if the check has one.
    Fails(Option<(Cow<'a, str>, i128)>),
    /// The value or the bound is not of the sort that the check compares.
    Incomparable,
}

impl From<bool> for Outcome<'_> {
    fn from(passes: bool) -> Self {
        if passes { Outcome::Passes } else { Outcome::Fails(None) }
    }
}

pub fn compile(pattern: &str) -> Result<Regex, regex_lite::Error> {
    RegexBuilder::new(pattern).size_limit(1 << 16).nest_limit(16).build()
}

/// One check on values in one scope. What it needs from the scope is worked out once.
pub struct ValueTest<'a> {
    scope: Scope<'a>,
    check: CheckView<'a>,
    candidates: OnceCell<Vec<Cow<'a, str>>>,
    regex: OnceCell<Option<Regex>>,
}

impl<'a> ValueTest<'a> {
    pub fn new(scope: Scope<'a>, check: CheckView<'a>) -> Self {
        ValueTest { scope, check, candidates: OnceCell::new(), regex: OnceCell::new() }
    }

    /// The texts that the check lists, or the keys that it names.
    pub fn candidates(&self) -> &[Cow<'a, str>] {
        self.candidates.get_or_init(|| match self.check {
            CheckView::OneOf(templates) | CheckView::NoneOf(templates) | CheckView::UsedBy(templates) => {
                self.scope.expand_all(templates)
            }
            CheckView::KeyOf(maps) => {
                let mut keys = Vec::new();
                self.scope.each_present(maps, &mut |map| keys.extend(map.entries().map(|entry| entry.key().into())));
                keys
            }
            _ => Vec::new(),
        })
    }

    fn is_listed(&self, text: &str, templates: Items<'a, Template>) -> bool {
        for template in templates.iter() {
            match template.fixed() {
                Some(fixed) if matches_glob(fixed, text) => return true,
                Some(_) => {}
                None => {
                    return self.scope.effort.spend(self.candidates().len() / 4 + 1)
                        && self.candidates().iter().any(|one| matches_glob(one, text));
                }
            }
        }
        false
    }

    /// `field` holds the text, and picks the list items that a bound's paths are read in.
    pub fn of(&self, field: Field<'a>, text: &str) -> Outcome<'a> {
        if !self.scope.effort.read(text) {
            return Outcome::Incomparable;
        }
        let amount = |text: &str| Quantity::parse(text).map(|amount| amount.thousandths());
        let length = |text: &str| duration(text).and_then(|length| i128::try_from(length.as_millis()).ok());
        let against = |bound, read: &dyn Fn(&str) -> Option<i128>, miss: fn(i128) -> Option<i128>| {
            let mut outcome = Outcome::Incomparable;
            let Some(value) = read(text) else { return outcome };
            for bound in self.scope.expand_near(bound, field) {
                match read(&bound).map(|most| miss(value.saturating_sub(most))) {
                    Some(Some(gap)) => return Outcome::Fails(Some((bound, gap))),
                    Some(None) => outcome = Outcome::Passes,
                    None => {}
                }
            }
            outcome
        };
        match self.check {
            CheckView::OneOf(listed) | CheckView::UsedBy(listed) => self.is_listed(text, listed).into(),
            CheckView::NoneOf(listed) => (!self.is_listed(text, listed)).into(),
            CheckView::KeyOf(_) => (self.scope.effort.spend(self.candidates().len() / 4 + 1)
                && self.candidates().iter().any(|key| key == text))
            .into(),
            CheckView::AtMost(bound) => against(bound, &amount, |over| (over > 0).then_some(over)),
            CheckView::Below(bound) => against(bound, &amount, |over| (over >= 0).then_some(over)),
            CheckView::AtLeast(bound) => against(bound, &amount, |over| (over < 0).then_some(over.saturating_neg())),
            CheckView::Above(bound) => against(bound, &amount, |over| (over <= 0).then_some(over.saturating_neg())),
            // Zero leaves the choice to the operator.
            CheckView::NoLongerThan(bound) => {
                against(bound, &|text| length(text).filter(|length| *length > 0), |over| (over > 0).then_some(over))
            }
            CheckView::Odd => text
                .parse::<u32>()
                .ok()
                .filter(|count| *count > 0)
                .map_or(Outcome::Incomparable, |count| (count % 2 == 1).into()),
            CheckView::Format(format) if self.scope.effort.spend(format.steps(text)) => format.accepts(text).into(),
            CheckView::Version(range) => {
                Release::in_value(text).map_or(Outcome::Incomparable, |release| range.contains(release).into())
            }
            CheckView::Matches(pattern)
                if self.scope.effort.spend((text.len() + 64).saturating_mul(pattern.len()) / 16) =>
            {
                let regex = self.regex.get_or_init(|| compile(pattern).ok());
                regex.as_ref().map_or(Outcome::Incomparable, |regex| regex.is_match(text).into())
            }
            _ => Outcome::Incomparable,
        }
    }
}

/// `None` is "can't be told", as of a value that is filled in later. `decisive` settles it whatever the others are.
fn combine(verdicts: impl Iterator<Item = Option<bool>>, decisive: bool) -> Option<bool> {
    let mut rest = Some(!decisive);
    for verdict in verdicts {
        if verdict == Some(decisive) {
            return verdict;
        }
        rest = rest.and(verdict);
    }
    rest
}

impl<'a> Scope<'a> {
    /// Whether it is certain that all of `when` hold, and none of `unless`.
    pub fn allows(&self, when: Items<'a, Condition>, unless: Items<'a, Condition>) -> bool {
        when.iter().all(|condition| self.holds(condition) == Some(true))
            && unless.iter().all(|condition| self.holds(condition) == Some(false))
    }

    /// For `all`, `any` and `not`.
    pub fn satisfies(&self, check: CheckView<'a>) -> Option<bool> {
        let each = |conditions: Items<'a, Condition>| conditions.iter().map(|condition| self.holds(condition));
        match check {
            CheckView::All(conditions) => combine(each(conditions), false),
            CheckView::Any(conditions) => combine(each(conditions), true),
            CheckView::Not(conditions) => combine(each(conditions), true).map(|any| !any),
            _ => None,
        }
    }

    pub fn holds(&self, condition: View<'a, Condition>) -> Option<bool> {
        let (count, every) = (condition.count(), condition.every());
        let (mut passed, mut failed, mut unknown) = (0, 0, 0);
        let mut tally = |field| {
            if passed == 0 || count.is_some() || every {
                *self
                    .passes(condition, field)
                    .map_or(&mut unknown, |passes| if passes { &mut passed } else { &mut failed }) += 1;
            }
        };
        match condition.path() {
            path if path.is_empty() => tally(self.here),
            path => {
                self.each(path, if condition.default().is_some() { Reach::Absent } else { Reach::Present }, &mut tally)
            }
        }
        let is_enough = |passed, failed| {
            (!every || failed == 0) && count.map_or(every || passed > 0, |count| self.miscount(count, passed).is_none())
        };
        let (least, most) = (is_enough(passed, failed + unknown), is_enough(passed + unknown, failed));
        (least == most && (unknown == 0 || count.is_none() || least || unknown == 1)).then_some(least)
    }

    /// The bound that this number misses.
    pub fn miscount(&self, count: View<'a, Count>, number: u32) -> Option<u32> {
        let bound = |template: Option<View<'a, Template>>| self.expand(template?).first()?.parse::<u32>().ok();
        bound(count.at_least())
            .filter(|least| number < *least)
            .or_else(|| bound(count.at_most()).filter(|most| number > *most))
    }

    fn passes(&self, condition: View<'a, Condition>, field: Field<'a>) -> Option<bool> {
        let (tests, default) = (condition.tests(), condition.default());
        if tests.is_empty() {
            return Some(field.is_set() || default.is_some());
        }
        let text = default.filter(|_| !field.is_set()).map(Cow::Borrowed).or_else(|| field.scalar());
        let passes = |test| match (test, &text) {
            (CheckView::All(_) | CheckView::Any(_) | CheckView::Not(_), _) => self.at(field).satisfies(test),
            (_, None) => Some(false),
            (_, Some(text)) => match (ValueTest::new(*self, test).of(self.here, text), test) {
                // A profile may look for the brackets themselves.
                (Outcome::Passes, CheckView::OneOf(_) | CheckView::Matches(_)) => Some(true),
                _ if self.effort.is_spent() => None,
                (outcome, CheckView::Format(format)) => {
                    (!format.is_unknown(text)).then_some(matches!(outcome, Outcome::Passes))
                }
                _ if is_templated(text) => None,
                (outcome, _) => Some(matches!(outcome, Outcome::Passes)),
            },
        };
        combine(tests.iter().map(passes), false)
    }
}
