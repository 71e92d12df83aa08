//! `x-kubernetes-validations`.

use cr_preflight_tree::Step;
use cr_preflight_tree::text::{Shortened, is_templated};
use serde_json::Value;

use super::wording::is_private;
use super::{Place, Validator};
use crate::server::cel::{self, Failure, Inputs};
use crate::server::fault::Fault;

impl Validator {
    pub(super) fn rules(&mut self, place: Place) {
        let rules = place.schema.list("x-kubernetes-validations");
        if rules.is_empty() {
            return;
        }
        let stored = place.stored.filter(|stored| !stored.is_null());
        let inputs = Inputs::new(place.value, stored, place.schema);
        let mut has_failed = false;
        for rule in rules {
            let source = rule["rule"].as_str().unwrap_or_default();
            let program = cel::compiled(source);
            let is_optional = rule["optionalOldSelf"] == true;
            let is_transition = program.reads_old_self();
            if is_transition && stored.is_none() && !is_optional {
                continue;
            }
            let quoted = one_line(source, 160);
            let outcome = program.holds(&inputs, is_optional, &mut self.budget);
            // An unchanged value excuses a rule that is false, but not one that fails.
            let may_be_excused = match outcome {
                Ok(_) => !is_transition,
                Err(_) => place.value.as_str().is_some_and(is_templated),
            };
            let fault = match outcome {
                Ok(true) => continue,
                // A rule that stumbles after another has failed most likely stumbles on the same mistake.
                Err(Failure::Error(_)) if has_failed => continue,
                Ok(false) => self.broken_rule(rule, &inputs, is_transition && stored.is_some()),
                Err(Failure::Error(why)) => Fault::violation(
                    &self.path,
                    format!("a rule of the schema fails, since {why}"),
                    format!("give it what this reads: {quoted}"),
                ),
                Err(Failure::Unsupported(why)) => {
                    Fault::not_checked(&self.path, format!("the schema's rule {quoted} was not evaluated, since {why}"))
                }
            };
            let first = self.faults.len();
            self.faults.push(fault);
            if may_be_excused {
                self.excuse(place, first);
            }
            has_failed |= self.faults[first..].iter().any(Fault::is_refused);
        }
    }

    fn broken_rule(&mut self, rule: &Value, inputs: &Inputs, is_transition: bool) -> Fault {
        let computed = rule["messageExpression"]
            .as_str()
            .filter(|_| !is_private(&self.path))
            .and_then(|source| cel::compiled(source).text(inputs, rule["optionalOldSelf"] == true, &mut self.budget));
        let message = computed.as_deref().into_iter().chain(rule["message"].as_str()).find(|it| !it.trim().is_empty());
        let source = one_line(rule["rule"].as_str().unwrap_or_default(), 160);
        let path = [self.path.clone(), field_path(rule["fieldPath"].as_str().unwrap_or_default())].concat();
        let problem = match message {
            Some(message) => format!("the schema says: {}", one_line(message.trim_end_matches('.'), 300)),
            None => "breaks a rule of the schema".to_owned(),
        };
        let undo = if is_transition { "keep the stored value, or " } else { "" };
        Fault::violation(&path, problem, format!("{undo}make this true: {source}"))
    }
}

fn one_line(text: &str, most: usize) -> String {
    Shortened(&text.split_whitespace().collect::<Vec<_>>().join(" "), most).to_string()
}

/// `.a.b` or `['a.b']`.
fn field_path(mut rest: &str) -> Vec<Step> {
    let mut steps = Vec::new();
    loop {
        let dotted = rest.strip_prefix('.').map(|rest| rest.split_at(rest.find(['.', '[']).unwrap_or(rest.len())));
        let Some((key, after)) = dotted.or_else(|| rest.strip_prefix("['")?.split_once("']")) else { return steps };
        steps.push(Step::Key(key.to_owned()));
        rest = after;
    }
}
