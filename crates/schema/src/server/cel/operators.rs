//! Selection, comparison and arithmetic.

use std::cmp::Ordering;

use cr_preflight_tree::text::Shortened;
use kube_cel::cel::common::ast::operators as op;
use kube_cel::cel::objects::{Key, Map};
use kube_cel::cel::{ExecutionError, Value};

use super::evaluate::Evaluator;
use super::values::{as_key, as_optional, optional, unescaped, weight};
use super::{Failure, Outcome};

/// Lists within lists. An object has no more, but a rule can wrap one again and again.
const MOST_DEPTH: usize = 256;

impl Evaluator<'_> {
    /// `operand.field`, or `has(operand.field)`.
    pub fn select(&self, operand: &Value, name: &str, is_test: bool) -> Outcome {
        let found = match as_optional(operand).unwrap_or(Some(operand)) {
            Some(Value::Map(map)) => field(map, name),
            None => None,
            Some(_) => return Err(Failure::mismatch("selecting a field")),
        };
        match found {
            _ if is_test => Ok(Value::Bool(found.is_some())),
            _ if as_optional(operand).is_some() => Ok(optional(found)),
            _ => found.ok_or_else(|| Failure::Error(format!("{} is not set", Shortened(&unescaped(name), 80)))),
        }
    }

    /// Nothing if the name is no operator's.
    pub fn operate(&mut self, name: &str, operands: &[Value]) -> Option<Outcome> {
        let order = |holds: fn(Ordering) -> bool| match operands {
            [left, right] => {
                left.partial_cmp(right).map(|it| Value::Bool(holds(it))).ok_or_else(|| Failure::mismatch(name))
            }
            _ => Err(Failure::mismatch(name)),
        };
        Some(match (name, operands) {
            (op::EQUALS, [left, right]) => self.is_equal(left, right, 0).map(Value::Bool),
            (op::NOT_EQUALS, [left, right]) => self.is_equal(left, right, 0).map(|equal| Value::Bool(!equal)),
            (op::LESS, _) => order(Ordering::is_lt),
            (op::LESS_EQUALS, _) => order(Ordering::is_le),
            (op::GREATER, _) => order(Ordering::is_gt),
            (op::GREATER_EQUALS, _) => order(Ordering::is_ge),
            (op::LOGICAL_NOT, [Value::Bool(flag)]) => Ok(Value::Bool(!flag)),
            (op::NEGATE, [Value::Float(number)]) => Ok(Value::Float(-number)),
            (op::NEGATE, [Value::Duration(duration)]) => Ok(Value::Duration(-*duration)),
            (op::NEGATE, [number]) => self.arithmetic(op::SUBSTRACT, &Value::Int(0), number),
            (op::IN, [item, Value::List(items)]) => self.is_among(item, items, 0).map(Value::Bool),
            (op::IN, [key, Value::Map(map)]) => {
                Ok(Value::Bool(as_key(key).is_some_and(|key| map.map.contains_key(&key))))
            }
            (op::OPT_SELECT, [operand, Value::String(name)]) if as_optional(operand).is_some() => {
                self.select(operand, name, false)
            }
            (op::OPT_SELECT, [Value::Map(map), Value::String(name)]) => Ok(optional(field(map, name))),
            (op::INDEX | op::OPT_INDEX, [operand, key]) => index(operand, key, name == op::OPT_INDEX),
            (op::ADD | op::SUBSTRACT | op::MULTIPLY | op::DIVIDE | op::MODULO, [left, right]) => {
                self.arithmetic(name, left, right)
            }
            _ => return None,
        })
    }

    fn arithmetic(&mut self, name: &str, left: &Value, right: &Value) -> Outcome {
        self.budget.spend(weight(left) + weight(right))?;
        if matches!(left, Value::List(list) if self.inputs.is_unordered(list)) {
            return Err(Failure::unsupported("it joins a set with another list"));
        }
        let (left, right) = (left.clone(), right.clone());
        let result = match name {
            op::ADD => left + right,
            op::SUBSTRACT => left - right,
            op::MULTIPLY => left * right,
            op::DIVIDE => left / right,
            _ => left % right,
        };
        result.map_err(|error| match error {
            ExecutionError::DivisionByZero(_) | ExecutionError::RemainderByZero(_) => {
                Failure::Error("it divides by zero".to_owned())
            }
            ExecutionError::Overflow(..) => Failure::Error("a number overflows".to_owned()),
            _ => Failure::mismatch(name),
        })
    }

    fn is_equal(&mut self, left: &Value, right: &Value, depth: usize) -> Result<bool, Failure> {
        self.budget.spend(weight(left).min(weight(right)))?;
        if depth > MOST_DEPTH {
            return Err(Failure::unsupported("a value is nested too deeply"));
        }
        match (left, right) {
            (Value::List(own), Value::List(other)) if own.len() == other.len() => {
                let is_unordered = self.inputs.is_unordered(own);
                for (item, beside) in own.iter().zip(other.iter()) {
                    let is_matched = self.is_equal(item, beside, depth + 1)?
                        || (is_unordered && self.is_among(item, other, depth + 1)?);
                    if !is_matched {
                        return Ok(false);
                    }
                }
                Ok(true)
            }
            (Value::Map(own), Value::Map(other)) if own.map.len() == other.map.len() => {
                for (key, value) in own.map.iter() {
                    match other.map.get(key) {
                        Some(beside) if self.is_equal(value, beside, depth + 1)? => {}
                        _ => return Ok(false),
                    }
                }
                Ok(true)
            }
            _ => match (as_optional(left), as_optional(right)) {
                (Some(Some(own)), Some(Some(other))) => self.is_equal(own, other, depth + 1),
                _ => Ok(left == right),
            },
        }
    }

    fn is_among(&mut self, item: &Value, items: &[Value], depth: usize) -> Result<bool, Failure> {
        for other in items {
            if self.is_equal(item, other, depth)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

fn field(map: &Map, name: &str) -> Option<Value> {
    let get = |key: String| map.map.get(&Key::from(key)).cloned();
    get(name.to_owned()).or_else(|| name.contains("__").then(|| get(unescaped(name)))?)
}

fn index(operand: &Value, key: &Value, is_optional: bool) -> Outcome {
    let found = match (as_optional(operand).unwrap_or(Some(operand)), key) {
        (None, _) => None,
        (Some(Value::List(items)), Value::Int(index)) => {
            usize::try_from(*index).ok().and_then(|index| items.get(index))
        }
        (Some(Value::Map(map)), _) => as_key(key).and_then(|key| map.map.get(&key)),
        _ => return Err(Failure::mismatch("indexing")),
    };
    if is_optional || as_optional(operand).is_some() {
        return Ok(optional(found.cloned()));
    }
    found.cloned().ok_or_else(|| Failure::Error("it reads an item or key that is not there".to_owned()))
}
