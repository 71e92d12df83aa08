//! What a check may take for granted at a place, and which releases it speaks for.

use std::cell::Cell;
use std::fmt::Arguments;

use cr_preflight_kube::releases::{NEWEST, Refusal};
use cr_preflight_kube::shape::{Key, Ty};
use cr_preflight_profile::{Items, Rule, Severity, SiteFact, SiteType, Supplies, Template, View};
use cr_preflight_tree::Field;
use cr_preflight_tree::text::is_templated;

use crate::rules::{At, Context, Fault, Origin, Sink, Weight};
use crate::sites::{Certainty, Site};

struct Denies(Cell<bool>);

impl<'a> Sink<'a> for Denies {
    fn take(&self, fault: Fault<'a>, _: Origin<'a>, _: Arguments, _: Arguments) {
        self.0.update(|denies| {
            denies
                || (fault.rule.severity() == Severity::Deny
                    && fault.weight != Weight::Doubtful
                    && fault.releases == Refusal::ALWAYS)
        });
    }
}

pub struct SiteJudge<'c, 'a> {
    context: &'c Context<'c, 'a>,
    site: &'c Site<'a>,
}

impl<'c, 'a> SiteJudge<'c, 'a> {
    pub fn new(context: &'c Context<'c, 'a>, site: &'c Site<'a>) -> Self {
        SiteJudge { context, site }
    }
}

#[derive(Clone, Copy)]
pub struct Judge<'c, 'a> {
    of: &'c SiteJudge<'c, 'a>,
    pub rule: Rule,
    pub certainty: Certainty,
    /// Inside a part that is seldom completed by a merge, whatever the site.
    pub is_whole: bool,
    /// Earlier releases drop the field that we are in.
    read_since: u8,
    /// And these do not even look at its type.
    known_since: u8,
}

impl<'c, 'a> Judge<'c, 'a> {
    pub fn new(of: &'c SiteJudge<'c, 'a>, rule: Rule) -> Self {
        Judge { of, rule, certainty: of.site.certainty, is_whole: false, read_since: 0, known_since: 0 }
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

    /// For faults that Kubernetes has only from this release on.
    pub fn since(self, minor: u8) -> Self {
        Judge { read_since: self.read_since.max(minor), ..self }
    }

    #[inline]
    pub fn inside(self, key: &Key) -> Self {
        Judge { known_since: self.known_since.max(key.added), ..self.since(key.since) }
    }

    /// Nothing will fill in what is absent or templated here.
    pub fn is_complete(self) -> bool {
        self.certainty == Certainty::Complete
    }

    /// A merge makes one item of two that have the same key, so here a repeat may work.
    pub fn may_fold_repeats(self) -> bool {
        let is_only_a_list =
            matches!(self.site().kind, SiteType::Volumes | SiteType::VolumeMounts | SiteType::ContainerPorts);
        self.certainty == Certainty::Partial && !is_only_a_list
    }

    pub fn is_by_shape(self) -> bool {
        self.of.site.fact.is_none()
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
        let (site, context) = (self.site(), self.context());
        let is_relaxed = self.fact().is_some_and(|fact| fact.relax().iter().any(|rule| rule == fault.rule));
        let mut inside = fault.field.lineage().take_while(|field| field.is_absent() || field.id() != site.field.id());
        if is_relaxed || inside.any(|field| context.subject.taken.is_left_alone(field)) {
            return;
        }
        let fails_to_decode = matches!(fault.rule, Rule::WrongType | Rule::InvalidQuantity);
        let fault = fault.since(if fails_to_decode { self.known_since } else { self.read_since });
        // The rule may have been lifted before the field came.
        if fault.releases.since < fault.releases.before {
            context.resting_on(Origin::Site(*site)).report(fault, problem, fix);
        }
    }

    /// A string that is there to be judged: not empty, and not a template unless the operator takes it as written.
    pub fn word(self, field: Field<'a>) -> Option<&'a str> {
        field.str().filter(|text| !text.is_empty() && (self.is_complete() || !is_templated(text)))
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

    /// The API server's minor, if that is known exactly. Asking may cost a look-up.
    pub fn release(self) -> Option<u32> {
        self.context().lookups.version().filter(|version| version.is_exact).map(|version| version.least.0)
    }

    pub fn is_newer_than_we_know(self) -> bool {
        self.context().lookups.version().is_some_and(|version| version.least.0 > NEWEST.into())
    }

    /// Keeps a text for as long as the fault that offers it as an edit.
    pub fn keep(self, text: &str) -> &'a str {
        self.context().scope().arena.alloc_str(text)
    }

    /// Whether a value that is not part of the object has no fault that would deny.
    pub fn accepts(self, value: Field<'a>, ty: &Ty) -> bool {
        let denies = Denies(Cell::new(false));
        let context = Context { sink: &denies, ..*self.context() };
        super::walk::site(Judge::new(&SiteJudge::new(&context, self.site()), self.rule).as_complete(), value, ty);
        !denies.0.get()
    }
}
