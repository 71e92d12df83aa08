//! How sure we are of a place, and what follows from that for its faults.

use std::cell::{Cell, OnceCell};
use std::fmt::Arguments;

use cr_preflight_kube::shape::{Key, Ty};
use cr_preflight_profile::{Items, Rule, Severity, SiteFact, Supplies, Template, View};
use cr_preflight_tree::Field;
use cr_preflight_tree::text::is_templated;
use cr_preflight_tree::version::Minor;

use crate::rules::{At, Context, Fault, Sink, Weight};
use crate::sites::{Certainty, Site};

/// The releases whose rules we know. Where they differ and the cluster's is unknown, the most lenient counts.
const OLDEST: u32 = 29;
const NEWEST: u32 = 36;

/// Fields that came on by default after this are judged only on a cluster that is known to have them.
const NEWEST_PROVEN: u32 = 34;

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

    /// No profile has given this place a site of its own, or said to leave it alone.
    #[inline]
    pub fn owns(self, field: Field<'a>) -> bool {
        self.context().subject.taken.is_free(field)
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
        if is_moot
            || listed(|fact| fact.relax())
            || inside.any(|field| self.context().subject.taken.is_left_alone(field))
        {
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
        self.context().settings.stated_version().map_or(NEWEST_PROVEN, |stated| stated.0) >= minor
    }

    pub fn reads(self, key: &Key) -> bool {
        key.since == 0 || self.reads_fields_of(key.since.into())
    }

    /// Whether the cluster has a restriction that began in this release. May look Nodes up, so ask it last.
    pub fn is_at_least(self, minor: u32) -> bool {
        minor <= self.context().lookups.version().map_or(OLDEST, |version| version.least.0)
    }

    /// Whether the cluster still has a restriction that this release lifted. May look Nodes up, so ask it last.
    pub fn is_before(self, minor: u32) -> bool {
        self.context().lookups.version().is_some_and(|version| version.is_exact && version.least < Minor(minor))
    }

    pub fn is_newer_than_we_know(self) -> bool {
        self.context().settings.stated_version().is_some_and(|stated| stated.0 > NEWEST)
    }

    /// Whether a value that is not part of the object has no fault that would deny.
    pub fn accepts(self, value: Field<'a>, ty: &Ty) -> bool {
        let denies = Denies(Cell::new(false));
        let context = Context { sink: &denies, ..*self.context() };
        super::walk::site(Judge::new(&SiteJudge::new(&context, self.site()), self.rule).as_complete(), value, ty);
        !denies.0.get()
    }
}
