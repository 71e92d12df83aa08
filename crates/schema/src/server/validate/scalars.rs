//! Enums, lengths, patterns, formats and bounds.

use std::cmp::Ordering;

use cr_preflight_tree::Step;
use cr_preflight_tree::text::{Shortened, near_miss};
use serde_json::{Number, Value};

use super::wording::{allowed, shown};
use crate::schema::{Dialect, Schema};
use crate::server::fault::{Fault, Repair, Standing};
use crate::server::{formats, pattern};

/// One value is one mistake, however many keywords it fails.
pub fn first_fault(path: &[Step], value: &Value, schema: Schema) -> Option<Fault> {
    let scalar = Scalar { path, value, schema };
    scalar.choice().or_else(|| match value {
        Value::String(text) => scalar.length(text).or_else(|| scalar.format(text)).or_else(|| scalar.pattern(text)),
        Value::Number(number) => {
            scalar.bounds(number).or_else(|| scalar.multiple(number)).or_else(|| scalar.width(number))
        }
        _ => None,
    })
}

struct Scalar<'a> {
    path: &'a [Step],
    value: &'a Value,
    schema: Schema<'a>,
}

impl Scalar<'_> {
    fn fault(&self, problem: &str, fix: impl Into<String>) -> Fault {
        Fault::violation(self.path, format!("{} {problem}", shown(self.path, self.value)), fix)
    }

    fn choice(&self) -> Option<Fault> {
        let choices = match self.schema.keyword("const") {
            Value::Null => self.schema.list("enum"),
            only => std::slice::from_ref(only),
        };
        let is_equal = |choice: &Value| match (choice, self.value) {
            (Value::Number(choice), Value::Number(number)) => compare(choice, number).is_eq(),
            _ => choice == self.value,
        };
        if choices.is_empty() || choices.iter().any(is_equal) {
            return None;
        }
        let words = || choices.iter().filter_map(Value::as_str);
        let near = self.value.as_str().and_then(|text| {
            words().find(|word| word.eq_ignore_ascii_case(text.trim())).or_else(|| near_miss(text, words()))
        });
        Some(match near {
            Some(word) => {
                let is_safe = self.value.as_str().is_some_and(|text| text.eq_ignore_ascii_case(word));
                let fault = self
                    .fault(&format!("is not one of {}", allowed(choices)), format!("write {}", Shortened(word, 64)));
                fault.with(Repair::Set(word.into()), is_safe)
            }
            None => self.fault("is not a value that the schema allows", format!("use {}", allowed(choices))),
        })
    }

    fn length(&self, text: &str) -> Option<Fault> {
        let length = text.chars().count() as u64;
        let limit = |keyword| self.schema.keyword(keyword).as_u64();
        if let Some(most) = limit("maxLength").filter(|most| length > *most) {
            return Some(self.fault(&format!("has {length} characters"), format!("use at most {most}")));
        }
        let least = limit("minLength").filter(|least| length < *least)?;
        Some(self.fault("is too short", format!("use at least {least} character{}", if least == 1 { "" } else { "s" })))
    }

    fn format(&self, text: &str) -> Option<Fault> {
        let name = self.schema.keyword("format").as_str()?;
        let format = formats::named(name).filter(|format| !(format.accepts)(text))?;
        Some(self.fault(&format!("is not in the format {}", Shortened(name, 24)), format!("write {}", format.wanted)))
    }

    fn pattern(&self, text: &str) -> Option<Fault> {
        let source = self.schema.keyword("pattern").as_str()?;
        match &*pattern::compiled(source) {
            Ok(regex) if regex.is_match(text) => None,
            Ok(_) if self.schema.is_quantity() => {
                Some(self.fault("is not a quantity", "write a number with an optional suffix, as 500m, 2, 128Mi or 1G"))
            }
            Ok(_) => Some(
                self.fault("does not match the schema's pattern", format!("make it match {}", Shortened(source, 200))),
            ),
            Err(why) => Some(Fault::not_checked(self.path, format!("the schema's pattern {why}"))),
        }
    }

    fn bounds(&self, number: &Number) -> Option<Fault> {
        let sides = [
            ("minimum", "exclusiveMinimum", Ordering::Less, ["at least", "more than"]),
            ("maximum", "exclusiveMaximum", Ordering::Greater, ["at most", "less than"]),
        ];
        let (mut wanted, mut problem) = (Vec::new(), None);
        for (inclusive, exclusive, outside, words) in sides {
            // OpenAPI has a flag where JSON Schema has a second bound.
            let exclusive = self.schema.keyword(exclusive);
            for (bound, is_exclusive) in [(self.schema.keyword(inclusive), exclusive == true), (exclusive, true)] {
                let Some(bound) = bound.as_number() else { continue };
                wanted.push(format!("{} {bound}", words[usize::from(is_exclusive)]));
                let order = compare(number, bound);
                if order == outside || (is_exclusive && order.is_eq()) {
                    problem = Some(if outside.is_lt() { "is too small" } else { "is too large" });
                }
            }
        }
        Some(self.fault(problem?, format!("use {}", wanted.join(" and "))))
    }

    fn multiple(&self, number: &Number) -> Option<Fault> {
        let factor = self.schema.keyword("multipleOf").as_f64().filter(|factor| *factor > 0.0)?;
        // For a whole number the API server drops the factor's fraction.
        let factor = if number.is_i64() && self.schema.dialect == Dialect::Crd { factor.trunc() } else { factor };
        if factor == 0.0 {
            let problem = "is a whole number, which the API server refuses where multipleOf is below 1";
            return Some(self.fault(problem, "use a number with a fraction, or change the CRD"));
        }
        let times = number.as_f64()? / factor;
        let is_multiple = (times - times.round()).abs() <= 1e-9 * times.abs().max(1.0);
        (!is_multiple).then(|| self.fault(&format!("is not a multiple of {factor}"), "round it to one"))
    }

    fn width(&self, number: &Number) -> Option<Fault> {
        let is_too_wide = self.schema.keyword("format") == "int32"
            && self.schema.is("integer")
            && number.as_i64().is_none_or(|whole| i32::try_from(whole).is_err());
        let fault = is_too_wide.then(|| self.fault("does not fit in 32 bits", format!("use at most {}", i32::MAX)))?;
        // Not every release of the API server checks this.
        Some(Fault { standing: Standing::Doubtful, ..fault })
    }
}

fn compare(left: &Number, right: &Number) -> Ordering {
    match left.as_i64().zip(right.as_i64()) {
        Some((left, right)) => left.cmp(&right),
        None => left.as_f64().partial_cmp(&right.as_f64()).unwrap_or(Ordering::Equal),
    }
}
