//! What the admin's `rules` and the object's ignore annotation ask for.

use bumpalo::Bump;
use cr_preflight_profile::{Family, Rule, Severity};
use cr_preflight_tree::Field;
use rustc_hash::FxHashSet;

use crate::settings::{Level, Settings};

pub const IGNORE_ANNOTATION: &str = "cr-preflight/ignore";

pub struct Choices<'a> {
    settings: &'a Settings,
    /// A rule's id with no second part, or a profile's name and a fact's id.
    ignored: FxHashSet<(&'a str, &'a str)>,
}

/// For a rule that is not off.
#[derive(Clone, Copy)]
pub enum Choice {
    Usual,
    Warn,
    Deny,
}

impl<'a> Choices<'a> {
    pub fn new(settings: &'a Settings, object: Field<'a>) -> Self {
        let annotation = object.at(&["metadata", "annotations", IGNORE_ANNOTATION]).text();
        let ids = annotation.split([',', ' ', '\n', '\r', '\t']).filter(|id| !id.is_empty());
        Choices { settings, ignored: ids.map(|id| id.split_once('/').unwrap_or((id, ""))).collect() }
    }

    /// `None` if it is off. What is said of a fact counts before what is said of its rule.
    pub fn of(&self, rule: Rule, fact: Option<(&str, &str)>) -> Option<Choice> {
        let levels = &self.settings.rules;
        let named = fact.and_then(|(profile, id)| levels.of_fact(profile, id)).or_else(|| levels.of_rule(rule));
        let is_a_bound = rule.family() == Family::Bounds && rule.severity() == Severity::Deny;
        let may_be_ignored = rule.judges_an_edit() || !(is_a_bound || named == Some(Level::Deny));
        let is_ignored = !self.ignored.is_empty()
            && [Some((rule.id(), "")), fact].iter().flatten().any(|id| self.ignored.contains(id));
        if is_ignored && may_be_ignored {
            return None;
        }
        let tells_of_defaults = matches!(rule, Rule::DefaultAdded | Rule::DefaultWithheld);
        match named.or(levels.rest.filter(|_| !tells_of_defaults)) {
            Some(Level::Off) => None,
            Some(Level::Warn) => Some(Choice::Warn),
            Some(Level::Deny) => Some(Choice::Deny),
            None => Some(Choice::Usual),
        }
    }
}

impl Choice {
    /// `is_fatal`: this fault can never work, though others of its rule can.
    pub fn severity(self, rule: Rule, is_proven: bool, is_fatal: bool) -> Severity {
        let denies = match (self, rule.severity()) {
            (Choice::Warn, _) => false,
            // Naming a rule that denies anyway does not make its guesses certain.
            (_, Severity::Deny) => is_proven,
            (Choice::Deny, Severity::Warn) => true,
            (Choice::Usual, Severity::Warn) => is_proven && is_fatal,
        };
        if denies { Severity::Deny } else { Severity::Warn }
    }
}

/// What becomes of a fault that a front end has found itself, as the command does against a schema. `None` if it is off.
pub fn severity_of(settings: &Settings, object: &serde_json::Value, rule: Rule, is_proven: bool) -> Option<Severity> {
    let (arena, annotation) = (Bump::new(), &object["metadata"]["annotations"][IGNORE_ANNOTATION]);
    let outline = serde_json::json!({"metadata": {"annotations": {IGNORE_ANNOTATION: annotation}}});
    let settings = settings.for_namespace(object["metadata"]["namespace"].as_str().unwrap_or_default());
    let choices = Choices::new(settings, cr_preflight_tree::from_value(&arena, &outline).root);
    choices.of(rule, None).map(|choice| choice.severity(rule, is_proven, false))
}
