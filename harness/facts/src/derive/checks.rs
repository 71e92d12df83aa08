//! Edits a draft so that a check on one object fails, or passes.

use cr_preflight_profile::{CheckView, Constraint, DerivedName, NameFormat, Patterns, TypedRule, View};
use cr_preflight_tree::Step;
use serde_json::json;

use super::draft::Draft;
use super::texts::holes;
use crate::places::{Place, below, possible, text_of};

/// A fact, and a place that its path matches in one of its scopes.
#[derive(Clone, Copy)]
pub struct Target<'t> {
    pub fact: View<'t, Constraint>,
    pub scope: &'t [Step],
    pub place: &'t [Step],
}

impl Draft<'_> {
    pub fn make_check(&mut self, target: Target, passes: bool) -> Option<()> {
        let Target { fact, scope, place } = target;
        match fact.check() {
            CheckView::Required if passes => self.set(place),
            CheckView::Required => self.unset(scope, place),
            CheckView::Forbidden | CheckView::Ignored if passes => self.remove(place),
            CheckView::Includes(wanted) => {
                let text = self.expand(scope, scope, wanted, "a").first()?.replace('*', "a");
                let places = if passes { Vec::new() } else { self.matches(scope, fact.path()) };
                for place in places.iter().map(Vec::as_slice).chain([place]) {
                    let other = self.listed(place).into_iter().find(|other| *other != text).unwrap_or("other".into());
                    self.write(place, if passes { &text } else { &other })?;
                }
            }
            test @ (CheckView::All(_) | CheckView::Any(_) | CheckView::Not(_)) => {
                self.set(place);
                self.make_nested(place, test, passes);
            }
            CheckView::Count(count) => {
                let number = self.number_for(scope, count, passes)?;
                self.make_count(scope, fact.path(), number);
            }
            CheckView::Unique if passes => {
                let distinct = self.rng.u16(1000..).to_string();
                self.write_checked(target, &distinct)?;
            }
            CheckView::Unique => self.repeat(target)?,
            CheckView::Name(name) if passes => self.shorten(target, name)?,
            CheckView::Name(name) => self.spoil_name(target, name)?,
            CheckView::Selects(labels) => self.select(target, labels, passes)?,
            CheckView::Logic(rule) => self.make_logic(target, rule, passes),
            CheckView::NodeName | CheckView::ShippedAsVariable(_) | CheckView::ShippedInVariable(_) => {
                self.write(place, super::cluster::KNOWN_TO_THE_CLUSTER)?;
            }
            CheckView::Forbidden
            | CheckView::Ignored
            | CheckView::Gate(_)
            | CheckView::Flag(_)
            | CheckView::Since(_)
            | CheckView::Architecture(_)
            | CheckView::PodSecurity(_) => self.set(place),
            test => {
                let texts = self.texts_for(scope, place, test);
                let fits = |text: &&String| {
                    (fact.of_key() || self.typed(place, text).is_some())
                        && self.passes(scope, place, fact, text) == Some(passes)
                };
                self.write_checked(target, texts.iter().find(fits)?)?;
            }
        }
        Some(())
    }

    /// The places to put right when the check fails in this scope.
    pub fn places_to_mend(&mut self, fact: View<Constraint>, scope: &[Step]) -> Vec<Place> {
        match fact.check() {
            CheckView::Includes(_) | CheckView::Count(_) => self.reach(scope, fact.path()).into_iter().collect(),
            CheckView::Required => possible(&self.object, scope, fact.path()),
            _ if fact.default().is_some() => possible(&self.object, scope, fact.path()),
            _ => crate::places::present(&self.object, scope, fact.path()),
        }
    }

    fn write_checked(&mut self, target: Target, text: &str) -> Option<()> {
        if target.fact.of_key() { self.rename(target.place, text) } else { self.write(target.place, text) }
    }

    /// In each of the ways that a field can be unset: absent, empty, or under an absent map.
    fn unset(&mut self, scope: &[Step], place: &[Step]) {
        self.set(place);
        let shared = scope.iter().zip(place).take_while(|(one, other)| one == other).count();
        match (self.rng.u8(..4), self.get(place)) {
            (0, value) if value.is_string() => self.put(place, json!("")),
            (0, value) if value.is_array() => self.put(place, json!([])),
            (1, _) if shared < place.len() => {
                let depth = self.rng.usize(shared..place.len());
                self.remove(&place[..=depth]);
            }
            _ => self.remove(place),
        }
    }

    fn repeat(&mut self, target: Target) -> Option<()> {
        self.set(target.place);
        if self.one_in(2) {
            return self.duplicate(target.place);
        }
        let other = self.reach(target.scope, target.fact.path())?;
        self.put(&other, self.get(target.place).clone());
        Some(())
    }

    /// The field, and the others that the name is made from.
    fn parts_of(&self, target: Target, name: View<DerivedName>) -> Vec<Place> {
        let paths = name.template().into_iter().flat_map(holes);
        let mut parts: Vec<_> = paths.flat_map(|paths| self.matches(target.scope, paths)).collect();
        parts.retain(|part| part != target.place && self.get(part).is_string());
        parts
    }

    fn shorten(&mut self, target: Target, name: View<DerivedName>) -> Option<()> {
        if self.one_in(2) {
            self.parts_of(target, name).iter().try_for_each(|part| self.write(part, "a"))?;
        }
        self.write_checked(target, "a")
    }

    fn spoil_name(&mut self, target: Target, name: View<DerivedName>) -> Option<()> {
        let Target { fact, scope, place } = target;
        if fact.of_key() {
            self.set(place);
        } else if !self.get(place).is_string() {
            self.write(place, "a")?;
        }
        let own = match place.last()? {
            Step::Key(key) if fact.of_key() => key.clone(),
            _ => text_of(self.get(place)),
        };
        let names = name.template().map_or(vec![own.clone()], |template| self.expand(scope, place, template, "a"));
        if name.format().is_some() && self.one_in(2) {
            let odd = self.pick(["a.b", "1a", "Ab", "a_b", "a b!", "a-"])?;
            return self.write_checked(target, odd);
        }
        let usual = if name.format() == Some(NameFormat::Subdomain) { 253 } else { 63 };
        let room = name.may_fit_up_to().or(name.max_length()).map_or(usual, |most| most as usize);
        let padding = "a".repeat((room + 1).saturating_sub(names.iter().map(String::len).max()?));
        match self.pick(self.parts_of(target, name)).filter(|_| self.one_in(4)) {
            Some(part) => self.write(&part, &(text_of(self.get(&part)) + &padding)),
            None => self.write_checked(target, &(own + &padding)),
        }
    }

    fn select(&mut self, target: Target, labels: Patterns, passes: bool) -> Option<()> {
        let labels = self.reach(target.scope, labels)?;
        self.write(&below(&labels, "app"), "a")?;
        self.put(target.place, json!({"matchLabels": {"app": if passes { "a" } else { "b" }}}));
        Some(())
    }

    fn make_logic(&mut self, Target { scope, place, .. }: Target, rule: TypedRule, passes: bool) {
        let either = |good, bad| if passes { good } else { bad };
        let value = match rule {
            TypedRule::KafkaHeap => json!({"-Xms": either("64m", "256m"), "-Xmx": "128m"}),
            TypedRule::KafkaReplication => json!({"default.replication.factor": either("1", "99")}),
            TypedRule::PostgresSharedBuffers => {
                let memory = json!({"memory": "1Gi"});
                self.put(&below(scope, "resources"), json!({"requests": memory, "limits": memory}));
                json!(either("16MB", "2GB"))
            }
            TypedRule::PostgresHugePages => json!({"limits": {"memory": "1Gi", either("hugepages-2Mi", "cpu"): "2Mi"}}),
            TypedRule::CollectorEndpoints => {
                json!({"receivers": {"otlp": {"protocols": {"grpc": {"endpoint": either("a:4317", "a")}}}}})
            }
        };
        self.put(place, value);
    }
}
