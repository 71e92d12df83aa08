//! Walks an expression: names, selections, logic and loops.

use std::collections::HashMap;
use std::sync::Arc;

use kube_cel::cel::common::ast::{CallExpr, ComprehensionExpr, EntryExpr, Expr, ListExpr, MapExpr, operators as op};
use kube_cel::cel::{IdedExpr, Value};

use super::values::{self, Inputs, as_key, as_optional, optional};
use super::{Budget, Failure, Outcome, functions};

const MOST_DEPTH: usize = 200;

pub struct Evaluator<'a> {
    pub inputs: &'a Inputs,
    pub budget: &'a mut Budget,
    /// The innermost last. A loop's result so far may be a failure that a later item makes good.
    variables: Vec<(&'a str, Outcome)>,
    depth: usize,
}

impl<'a> Evaluator<'a> {
    pub fn new(inputs: &'a Inputs, is_old_optional: bool, budget: &'a mut Budget) -> Self {
        let old = if is_old_optional { Some(optional(inputs.old.clone())) } else { inputs.old.clone() };
        let mut variables = vec![("self", Ok(inputs.new.clone()))];
        variables.extend(old.map(|old| ("oldSelf", Ok(old))));
        Self { inputs, budget, variables, depth: 0 }
    }

    pub fn evaluate(&mut self, expression: &'a IdedExpr) -> Outcome {
        self.budget.spend(1)?;
        if self.depth == MOST_DEPTH {
            return Err(Failure::unsupported("it is nested too deeply"));
        }
        self.depth += 1;
        let outcome = match &expression.expr {
            Expr::Literal(literal) => literal.to_val().as_ref().try_into().map_err(|_| Failure::mismatch("a literal")),
            Expr::Ident(name) => self.variable(name),
            Expr::Select(select) => {
                self.evaluate(&select.operand).and_then(|operand| self.select(&operand, &select.field, select.test))
            }
            Expr::Call(call) => self.call(call),
            Expr::Comprehension(comprehension) => self.comprehension(comprehension),
            Expr::List(list) => self.list(list),
            Expr::Map(map) => self.map(map),
            Expr::Struct(_) | Expr::Unspecified => Err(Failure::unsupported("it builds a typed object")),
        };
        self.depth -= 1;
        outcome
    }

    fn bound(&self, name: &str) -> Option<&Outcome> {
        self.variables.iter().rev().find(|(known, _)| *known == name).map(|(_, outcome)| outcome)
    }

    fn variable(&self, name: &str) -> Outcome {
        let named_type = || functions::named_type(name).ok_or_else(|| Failure::mismatch(name));
        self.bound(name).cloned().unwrap_or_else(named_type)
    }

    fn with(&mut self, bindings: Vec<(&'a str, Outcome)>, expression: &'a IdedExpr) -> Outcome {
        let outer = self.variables.len();
        self.variables.extend(bindings);
        let outcome = self.evaluate(expression);
        self.variables.truncate(outer);
        outcome
    }

    fn truth(&mut self, expression: &'a IdedExpr) -> Result<bool, Failure> {
        self.evaluate(expression).and_then(truth_of)
    }

    fn call(&mut self, call: &'a CallExpr) -> Outcome {
        match (call.func_name.as_str(), call.target.as_deref(), &call.args[..]) {
            (op::CONDITIONAL, _, [condition, then, otherwise]) => {
                let chosen = if self.truth(condition)? { then } else { otherwise };
                self.evaluate(chosen)
            }
            (name @ (op::LOGICAL_OR | op::LOGICAL_AND), _, [left, right]) => {
                let left = self.truth(left);
                either(name == op::LOGICAL_OR, left, || self.truth(right)).map(Value::Bool)
            }
            (op::NOT_STRICTLY_FALSE, _, [operand]) => Ok(Value::Bool(self.truth(operand) != Ok(false))),
            (name @ ("or" | "orValue"), Some(target), [other]) => {
                let target = self.evaluate(target)?;
                match as_optional(&target).ok_or_else(|| Failure::mismatch(name))? {
                    Some(value) => Ok(if name == "or" { &target } else { value }.clone()),
                    None => self.evaluate(other),
                }
            }
            (name @ ("optMap" | "optFlatMap"), Some(target), [variable, body]) => {
                let target = self.evaluate(target)?;
                let Some(value) = as_optional(&target).ok_or_else(|| Failure::mismatch(name))? else {
                    return Ok(target);
                };
                let mapped = self.with(vec![(identifier(variable)?, Ok(value.clone()))], body)?;
                Ok(if name == "optMap" { optional(Some(mapped)) } else { mapped })
            }
            (name @ ("all" | "exists" | "existsOne" | "exists_one"), Some(target), [key, value, body]) => {
                self.quantify(name, target, [identifier(key)?, identifier(value)?], body)
            }
            _ => self.function(call),
        }
    }

    fn function(&mut self, call: &'a CallExpr) -> Outcome {
        let namespace = match call.target.as_deref().map(|target| &target.expr) {
            Some(Expr::Ident(name)) if self.bound(name).is_none() => Some(name),
            _ => None,
        };
        let target = call.target.as_deref().filter(|_| namespace.is_none());
        let arguments: Vec<Value> =
            target.into_iter().chain(&call.args).map(|argument| self.evaluate(argument)).collect::<Result<_, _>>()?;
        match namespace {
            Some(namespace) => {
                functions::call(&format!("{namespace}.{}", call.func_name), false, &arguments, self.budget)
            }
            None => match self.operate(&call.func_name, &arguments) {
                Some(outcome) => outcome,
                None => functions::call(&call.func_name, target.is_some(), &arguments, self.budget),
            },
        }
    }

    fn comprehension(&mut self, it: &'a ComprehensionExpr) -> Outcome {
        let range = self.evaluate(&it.iter_range)?;
        let mut so_far = self.evaluate(&it.accu_init);
        for (key, value) in entries(&range, self.budget)? {
            if self.with(vec![(&it.accu_var, so_far.clone())], &it.loop_cond)? == Value::Bool(false) {
                break;
            }
            let item = if matches!(range, Value::Map(_)) { key } else { value };
            so_far = self.with(vec![(&it.accu_var, so_far), (&it.iter_var, Ok(item))], &it.loop_step);
        }
        self.with(vec![(&it.accu_var, so_far)], &it.result)
    }

    /// The loops with two variables, which the parser leaves as calls.
    fn quantify(&mut self, name: &str, target: &'a IdedExpr, names: [&'a str; 2], body: &'a IdedExpr) -> Outcome {
        let range = self.evaluate(target)?;
        let (mut so_far, mut count) = (Ok(name == "all"), 0);
        for (key, value) in entries(&range, self.budget)? {
            let test = || self.with(vec![(names[0], Ok(key)), (names[1], Ok(value))], body).and_then(truth_of);
            match name {
                "all" | "exists" => so_far = either(name == "exists", so_far, test),
                _ => {
                    count += usize::from(test()?);
                    so_far = Ok(count == 1);
                }
            }
        }
        so_far.map(Value::Bool)
    }

    fn list(&mut self, list: &'a ListExpr) -> Outcome {
        let mut items = Vec::new();
        for (index, element) in list.elements.iter().enumerate() {
            items.extend(self.element(element, list.optional_indices.contains(&index))?);
        }
        Ok(Value::List(Arc::new(items)))
    }

    fn map(&mut self, map: &'a MapExpr) -> Outcome {
        let mut entries = HashMap::new();
        for entry in &map.entries {
            let EntryExpr::MapEntry(entry) = &entry.expr else { return Err(Failure::mismatch("a map")) };
            let key = as_key(&self.evaluate(&entry.key)?).ok_or_else(|| Failure::mismatch("a map"))?;
            entries.extend(self.element(&entry.value, entry.optional)?.map(|value| (key, value)));
        }
        Ok(values::map(entries))
    }

    fn element(&mut self, expression: &'a IdedExpr, is_optional: bool) -> Result<Option<Value>, Failure> {
        let value = self.evaluate(expression)?;
        Ok(as_optional(&value).filter(|_| is_optional).unwrap_or(Some(&value)).cloned())
    }
}

/// `||` if `decisive` is true, else `&&`. A side that decides does so even if the other fails.
fn either(
    decisive: bool,
    left: Result<bool, Failure>,
    right: impl FnOnce() -> Result<bool, Failure>,
) -> Result<bool, Failure> {
    if left == Ok(decisive) {
        return left;
    }
    match (left, right()) {
        (_, Ok(right)) if right == decisive => Ok(right),
        (_, right @ Err(Failure::Unsupported(_))) | (Ok(_), right) => right,
        (left, _) => left,
    }
}

fn truth_of(value: Value) -> Result<bool, Failure> {
    if let Value::Bool(flag) = value { Ok(flag) } else { Err(Failure::mismatch("logic")) }
}

fn identifier(expression: &IdedExpr) -> Result<&str, Failure> {
    if let Expr::Ident(name) = &expression.expr { Ok(name) } else { Err(Failure::mismatch("a loop")) }
}

/// A list's indexes and items, or a map's keys and values in the order of the keys.
fn entries(range: &Value, budget: &mut Budget) -> Result<Vec<(Value, Value)>, Failure> {
    budget.spend(values::weight(range))?;
    match range {
        Value::List(items) => Ok((0..).map(Value::Int).zip(items.iter().cloned()).collect()),
        Value::Map(map) => {
            let mut entries: Vec<_> = map.map.iter().collect();
            entries.sort_by_key(|(key, _)| *key);
            Ok(entries.into_iter().map(|(key, value)| (key.into(), value.clone())).collect())
        }
        _ => Err(Failure::mismatch("a loop")),
    }
}
