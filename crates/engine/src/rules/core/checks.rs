//! The small checks that every type shares.

use cr_preflight_kube::names::Format;
use cr_preflight_kube::releases::OLDEST;
use cr_preflight_kube::shape::Shape;
use cr_preflight_profile::Rule;
use cr_preflight_tree::Field;
use cr_preflight_tree::text::{Alternatives, Quoted, near_miss, same};
use rustc_hash::FxHashSet;

use super::judge::Judge;
use super::network;
use crate::rules::{At, Fault, Mend};

/// `env` and `envFrom` are easily given each other's keys.
const CHOICES_ELSEWHERE: [&str; 6] =
    ["configMapRef", "secretRef", "configMapKeyRef", "secretKeyRef", "fieldRef", "resourceFieldRef"];

impl<'a> Judge<'_, 'a> {
    /// Outside a complete site the operator may supply it, so that is never proven.
    pub fn lack(self, field: Field<'a>) -> Option<Fault<'a>> {
        (self.is_complete() || self.is_whole).then(|| self.at(field).doubtful_if(!self.is_complete()))
    }

    pub fn missing(self, field: Field<'a>, of: &str) {
        if let Some(fault) = self.lack(field) {
            let key = field.key();
            say!(self, fault, "{of} needs {key}", "set it");
        }
    }

    pub fn need(self, field: Field<'a>, of: &str) {
        if !field.is_set() {
            self.missing(field, of);
        }
    }

    pub fn forbid(self, field: Field<'a>, circumstance: &str) {
        if field.exists() {
            say!(self, self.at(field).suggesting(Mend::Remove), "is not allowed {circumstance}", "remove it");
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
        if field.str().is_some() && self.word(field).is_none() && !self.is_complete() {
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
        let mend = match (wanted, field.str()) {
            ("a string", None) if field.is_scalar() => Some(Mend::Quote),
            ("a whole number", Some(text)) if !text.starts_with('0') || text == "0" => {
                text.parse().ok().map(Mend::SetInteger)
            }
            ("a boolean", Some(text)) => text.parse().ok().map(Mend::SetBool),
            _ => None,
        };
        let fault = mend.map_or(fault, |mend| fault.mended_by(mend));
        say!(self, fault, "is {found} where {wanted} belongs", "{fix}");
    }

    pub fn one_of(self, field: Field<'a>, value: &str, allowed: &[&str]) {
        if allowed.iter().any(|one| same(one, value)) {
            return;
        }
        let (shown, choices) = (Quoted(value), Alternatives(allowed));
        match near_miss(value, allowed.iter().copied()) {
            Some(near) => say!(
                self,
                self.at(field).mended_by(Mend::SetText(self.keep(near))),
                "{shown} is not {choices}",
                "write {near}"
            ),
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
        } else if matches!(format, Format::Ip | Format::Cidr) {
            network::unambiguous(self, field, value);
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
        self.repeats(fields, what, false);
    }

    /// The same, for the items of lists that Kubernetes' tools merge item by item.
    pub fn unique_once_merged(self, fields: &mut dyn Iterator<Item = Field<'a>>, what: &str) {
        self.repeats(fields, what, self.may_fold_repeats());
    }

    fn repeats(self, fields: &mut dyn Iterator<Item = Field<'a>>, what: &str, is_doubtful: bool) {
        let mut seen = FxHashSet::default();
        for field in fields {
            if let Some(value) = self.word(field).filter(|value| !seen.insert(*value)) {
                let (fault, shown) = (self.at(field).doubtful_if(is_doubtful), Quoted(value));
                say!(self, fault, "{shown} is already {what}", "change or remove one of the two");
            }
        }
    }

    pub fn unique_by_once_merged(self, list: Field<'a>, key: &'static str, what: &str) {
        if list.items().nth(1).is_some() {
            self.unique_once_merged(&mut list.items().map(|item| item.get(key)), what);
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
        let since = |entry: &Field| shape.key(entry.key()).map_or(0, |key| key.since);
        let is_chosen = |entry: &Field| entry.exists() && choices.iter().any(|choice| same(choice, entry.key()));
        let mut chosen = map.entries().filter(is_chosen);
        let may_be_newer = |entry: Field| {
            let key = entry.key();
            let is_known = shape.position(key).is_some() || CHOICES_ELSEWHERE.contains(&key);
            let is_a_mistake = is_known || shape.misspelt(key).is_some() || shape.holder_of(key).is_some();
            entry.exists() && (self.is_newer_than_we_know() || (!is_a_mistake && self.release().is_none()))
        };
        match (chosen.next(), chosen.next()) {
            (Some(_), Some(_)) => {
                // The two that the most releases read.
                let mut all: Vec<(u8, &str)> =
                    map.entries().filter(is_chosen).map(|entry| (since(&entry), entry.key())).collect();
                all.sort_unstable();
                if let [(_, first), (since, second), ..] = all[..] {
                    say!(self, self.at(map).since(since), "{noun} has both {first} and {second}", "keep one");
                }
            }
            // With no release known, a newer choice is more likely meant for a cluster that has it.
            (Some(only), None) if since(&only) > OLDEST && self.release().is_some() => {
                let (key, added) = (only.key(), shape.key(only.key()).map_or(0, |key| key.added));
                if let Some(fault) = self.lack(map) {
                    let fault = fault.before(since(&only)).gated_from(added);
                    say!(self, fault, "this release drops {key}, which leaves {noun} empty", "use another");
                }
            }
            (None, _) if let Some(fault) = self.lack(map).filter(|_| !map.entries().any(may_be_newer)) => {
                let choices = Alternatives(choices);
                say!(self, fault, "{noun} needs {choices}", "add one of them");
            }
            _ => {}
        }
    }
}
