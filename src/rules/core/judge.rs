//! How sure we are of a place, and the small checks that every type shares.

use std::cell::{Cell, OnceCell};
use std::fmt::Arguments;

use super::names::Format;
use super::seen::Seen;
use super::shape::{Shape, Ty};
use crate::document::{Field, Mark};
use crate::profile::format::{Items, SiteFact, Supplies, Template, View};
use crate::rules::catalog::{Rule, Severity};
use crate::rules::{Context, Fault, Sink, Weight};
use crate::sites::{Certainty, Site};
use crate::text::{Alternatives, Quoted, is_templated, near_miss, same};
use crate::version::Minor;

/// The releases whose rules we know. Where they differ and the cluster's is unknown, the most lenient counts.
const OLDEST: u32 = 29;
const NEWEST: u32 = 36;

/// Fields that came on by default after this are judged only on a cluster that is known to have them.
const NEWEST_PROVEN: u32 = 34;

/// Probes and hooks, and the two kinds of source for variables, are easily given each other's keys.
const CHOICES_ELSEWHERE: [&str; 8] =
    ["grpc", "sleep", "configMapRef", "secretRef", "configMapKeyRef", "secretKeyRef", "fieldRef", "resourceFieldRef"];

struct Denies(Cell<bool>);

impl<'a> Sink<'a> for Denies {
    fn take(&self, fault: Fault<'a>, _: Arguments, _: Arguments) {
        self.0.update(|denies| denies || (fault.rule.severity() == Severity::Deny && fault.weight != Weight::Doubtful));
    }
}

pub struct SiteJudge<'c, 'a> {
    context: &'c Context<'c, 'a>,
    site: &'c Site<'a>,
    is_doubted: OnceCell<bool>,
}

impl<'c, 'a> SiteJudge<'c, 'a> {
    pub fn new(context: &'c Context<'c, 'a>, site: &'c Site<'a>) -> Self {
        SiteJudge { context, site, is_doubted: OnceCell::new() }
    }
}

#[derive(Clone, Copy)]
pub struct Judge<'c, 'a> {
    of: &'c SiteJudge<'c, 'a>,
    pub rule: Rule,
    pub certainty: Certainty,
    /// Inside a part that nothing is merged into, whatever the site.
    is_whole: bool,
    /// Inside a field that this release drops, though it must still be able to read it.
    is_dropped: bool,
}

impl<'c, 'a> Judge<'c, 'a> {
    pub fn new(of: &'c SiteJudge<'c, 'a>, rule: Rule) -> Self {
        Judge { of, rule, certainty: of.site.certainty, is_whole: false, is_dropped: false }
    }

    pub fn under(self, rule: Rule) -> Self {
        Judge { rule, ..self }
    }

    pub fn as_complete(self) -> Self {
        Judge { certainty: Certainty::Complete, ..self }
    }

    pub fn as_whole(self, is_whole: bool) -> Self {
        Judge { is_whole, ..self }
    }

    pub fn as_dropped(self) -> Self {
        Judge { is_dropped: true, ..self }
    }

    /// Nothing will fill in what is absent here.
    pub fn is_complete(self) -> bool {
        self.is_whole || self.is_as_written()
    }

    /// Nothing will fill in a template here either.
    pub fn is_as_written(self) -> bool {
        self.certainty == Certainty::Complete
    }

    pub fn is_by_shape(self) -> bool {
        self.certainty == Certainty::Shape
    }

    pub fn context(self) -> &'c Context<'c, 'a> {
        self.of.context
    }

    pub fn site(self) -> &'c Site<'a> {
        self.of.site
    }

    pub fn fact(self) -> Option<View<'a, SiteFact>> {
        self.of.site.fact
    }

    pub fn at(self, field: Field<'a>) -> Fault<'a> {
        self.rule.at(field)
    }

    #[cold]
    #[inline(never)]
    pub fn report(self, fault: Fault<'a>, problem: Arguments, fix: Arguments) {
        let site = self.site();
        let listed = |rules: fn(View<SiteFact>) -> Items<Rule>| {
            self.fact().is_some_and(|fact| rules(fact).iter().any(|rule| rule == fault.rule))
        };
        let mut inside = fault.field.lineage().take_while(|field| field.is_absent() || field.id() != site.field.id());
        let is_moot = self.is_dropped && !matches!(fault.rule, Rule::WrongType | Rule::InvalidQuantity);
        if is_moot || listed(|fact| fact.relax()) || inside.any(|field| field.mark() == Mark::LeftAlone) {
            return;
        }
        let doubt = listed(|fact| fact.soften())
            || *self.of.is_doubted.get_or_init(|| site.is_switched_off() || site.is_a_guess(self.context().subject));
        self.context().report(fault.doubtful_if(doubt), problem, fix);
    }

    /// A string that is there to be judged: not empty, and not a template unless the operator takes it as written.
    pub fn word(self, field: Field<'a>) -> Option<&'a str> {
        field.str().filter(|text| !text.is_empty() && (self.is_as_written() || !is_templated(text)))
    }

    /// The word; or, where nothing else can set it, what Kubernetes takes when it is absent.
    pub fn word_or(self, field: Field<'a>, default: &'a str) -> Option<&'a str> {
        if field.is_set() { self.word(field) } else { self.is_complete().then_some(default) }
    }

    /// Whether it is certain that this switch is off.
    pub fn is_off(self, switch: Field<'a>) -> bool {
        switch.bool().map_or(self.is_complete(), |on| !on)
    }

    /// The names that the operator adds, if the profile lists them all.
    pub fn supplied(self, list: fn(View<'a, Supplies>) -> Option<Items<'a, Template>>) -> Option<Items<'a, Template>> {
        list(self.fact()?.supplies())
    }

    pub fn is_supplied(self, name: &str, templates: Items<'a, Template>) -> bool {
        let scope = self.context().scope().at(self.site().field);
        scope.is_among(name, templates) || scope.effort.is_spent()
    }

    /// Whether a field that came on by default in this release is read, as far as the settings say.
    pub fn reads_fields_of(self, minor: u32) -> bool {
        self.context().options.stated_version().map_or(NEWEST_PROVEN, |stated| stated.0) >= minor
    }

    /// Whether the cluster has a restriction that began in this release. May look Nodes up, so ask it last.
    pub fn is_at_least(self, minor: u32) -> bool {
        minor <= self.context().facts.version().map_or(OLDEST, |version| version.least.0)
    }

    /// Whether the cluster still has a restriction that this release lifted. May look Nodes up, so ask it last.
    pub fn is_before(self, minor: u32) -> bool {
        self.context().facts.version().is_some_and(|version| version.is_exact && version.least < Minor(minor))
    }

    fn is_newer_than_we_know(self) -> bool {
        self.context().options.stated_version().is_some_and(|stated| stated.0 > NEWEST)
    }

    /// Whether a value that is not part of the object has no fault that would deny.
    pub fn accepts(self, value: Field<'a>, ty: &Ty) -> bool {
        let denies = Denies(Cell::new(false));
        let context = Context { sink: &denies, ..*self.context() };
        super::walk::site(Judge::new(&SiteJudge::new(&context, self.site()), self.rule).as_complete(), value, ty);
        !denies.0.get()
    }

    pub fn missing(self, field: Field<'a>, of: &str) {
        if self.is_complete() {
            let key = field.key();
            say!(self, self.at(field), "{of} needs {key}", "set it");
        }
    }

    pub fn need(self, field: Field<'a>, of: &str) {
        if !field.is_set() {
            self.missing(field, of);
        }
    }

    pub fn forbid(self, field: Field<'a>, circumstance: &str) {
        if field.exists() {
            say!(self, self.at(field), "is not allowed {circumstance}", "remove it");
        }
    }

    /// Where Kubernetes has a number, a look-alike may also take a keyword, a share or a formula.
    pub fn may_be_own_notation(self, field: Field<'a>) -> bool {
        const KEYWORDS: [&str; 8] = ["auto", "default", "disabled", "inherit", "none", "null", "unlimited", "unset"];
        let text = field.text();
        self.is_by_shape()
            && (text.contains(['(', '*', '%']) || KEYWORDS.iter().any(|word| word.eq_ignore_ascii_case(text)))
    }

    pub fn wrong_type(self, field: Field<'a>, wanted: &str) {
        if field.str().is_some() && self.word(field).is_none() && !self.is_as_written() {
            return;
        }
        let found = field.type_name();
        let fix = match (wanted, field.is_scalar()) {
            ("a string", true) => "put it in quotes",
            ("a list", _) => "start each item with a dash",
            ("a whole number", true) if field.str().is_some() => "write a number, without quotes",
            ("a boolean", _) => "write true or false, without quotes",
            _ => "check its form and its indentation",
        };
        // YAML reads an unquoted {word} as a map, which a script may be about to replace.
        let mut entries = field.entries();
        let is_placeholder = matches!((entries.next(), entries.next()), (Some(only), None) if only.is_null());
        let doubt = (is_placeholder && !self.context().subject.is_workload()) || self.may_be_own_notation(field);
        let fault = Rule::WrongType.at(field).doubtful_if(doubt);
        say!(self, fault, "is {found} where {wanted} belongs", "{fix}");
    }

    pub fn one_of(self, field: Field<'a>, value: &str, allowed: &[&str]) {
        if allowed.iter().any(|one| same(one, value)) {
            return;
        }
        let (shown, choices) = (Quoted(value), Alternatives(allowed));
        match near_miss(value, allowed.iter().copied()) {
            Some(near) => say!(self, self.at(field), "{shown} is not {choices}", "write {near}"),
            None => {
                let fault = self.at(field).doubtful_if(self.is_newer_than_we_know());
                say!(self, fault, "{shown} is not {choices}", "use one of those");
            }
        }
    }

    pub fn format(self, field: Field<'a>, value: &str, format: Format) {
        if !format.accepts(value) {
            let (shown, (noun, advice)) = (Quoted(value), format.described());
            say!(self, self.at(field), "{shown} is not {noun}", "{advice}");
        }
    }

    pub fn range(self, field: Field<'a>, value: i64, min: i64, max: i64) {
        let fault =
            self.at(field).by(i128::from(min).saturating_sub(value.into()).max(i128::from(value) - i128::from(max)));
        if value < min {
            say!(self, fault, "{value} is below {min}", "use {min} or more");
        } else if value > max {
            say!(self, fault, "{value} is above {max}", "use {max} or less");
        }
    }

    /// Reports each of these fields whose value an earlier one has.
    pub fn unique(self, fields: &mut dyn Iterator<Item = Field<'a>>, what: &str) {
        let mut seen = Seen::default();
        for field in fields {
            if let Some(value) = self.word(field).filter(|value| !seen.insert(value)) {
                let shown = Quoted(value);
                say!(self, self.at(field), "{shown} is already {what}", "change or remove one of the two");
            }
        }
    }

    pub fn unique_by(self, list: Field<'a>, key: &'static str, what: &str) {
        if list.items().nth(1).is_some() {
            self.unique(&mut list.items().map(|item| item.get(key)), what);
        }
    }

    /// For a map that takes exactly one of these keys. A key that we don't know may be a newer choice.
    pub fn exactly_one(self, map: Field<'a>, shape: &Shape, choices: &[&str]) {
        let noun = shape.noun;
        let is_read = |key| shape.key(key).is_some_and(|key| key.since == 0 || self.reads_fields_of(key.since.into()));
        let mut chosen = (map.entries()).filter(|entry| {
            entry.exists() && choices.iter().any(|choice| same(choice, entry.key())) && is_read(entry.key())
        });
        let is_new = |key| {
            let is_known = shape.position(key).is_some() || CHOICES_ELSEWHERE.contains(&key);
            self.is_newer_than_we_know()
                || (is_known && shape.key(key).is_some_and(|key| key.since > 0 && !self.is_before(key.since.into())))
                || (!is_known && shape.misspelt(key).is_none() && shape.holder_of(key).is_none())
        };
        match (chosen.next(), chosen.next()) {
            (Some(first), Some(second)) => {
                let (first, second) = (first.key().min(second.key()), first.key().max(second.key()));
                say!(self, self.at(map), "{noun} has both {first} and {second}", "keep one");
            }
            (None, _) if self.is_complete() && !map.entries().any(|entry| entry.exists() && is_new(entry.key())) => {
                let choices = Alternatives(choices);
                say!(self, self.at(map), "{noun} needs {choices}", "add one of them");
            }
            _ => {}
        }
    }
}
