//! Calls a function of the `cel` and `kube-cel` crates.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::LazyLock;

use kube_cel::KubeCelExt;
use kube_cel::cel::common::ast::{CallExpr, Expr};
use kube_cel::cel::{Context, ExecutionError, IdedExpr, Value};

use super::values::{as_optional, weight};
use super::{Budget, Failure, Outcome};

static LIBRARY: LazyLock<Context<'static>> = LazyLock::new(|| Context::default().with_all());

/// Functions that read text, and fail in the API server where they fail here.
const READERS: [(&str, &str); 7] = [
    ("int", "a whole number"),
    ("double", "a number"),
    ("quantity", "a quantity"),
    ("timestamp", "a time"),
    ("ip", "an IP address"),
    ("cidr", "a network in CIDR notation"),
    ("semver", "a semantic version"),
];

pub fn call(name: &str, is_method: bool, arguments: &[Value], budget: &mut Budget) -> Outcome {
    arguments.iter().try_for_each(|argument| pay_for_copy(argument, budget, 0))?;
    budget.spend(cost(name, arguments))?;
    let mut scope = LIBRARY.new_inner_scope();
    let mut operands = Vec::new();
    for (position, argument) in arguments.iter().enumerate() {
        let variable = format!("argument{position}");
        scope.add_variable_from_value(&variable, argument.clone());
        operands.push(IdedExpr { id: 0, expr: Expr::Ident(variable) });
    }
    let target = (is_method && !operands.is_empty()).then(|| Box::new(operands.remove(0)));
    let call = IdedExpr { id: 0, expr: Expr::Call(CallExpr { func_name: name.to_owned(), target, args: operands }) };
    let reader = READERS.iter().find(|(reader, _)| *reader == name && matches!(arguments, [Value::String(_)]));
    match (catch_unwind(AssertUnwindSafe(|| scope.resolve(&call))), reader) {
        (Ok(Ok(value)), _) => Ok(value),
        (Ok(Err(ExecutionError::FunctionError { .. })), Some((_, noun))) => {
            Err(Failure::Error(format!("a value is not {noun}")))
        }
        _ => Err(Failure::mismatch(name)),
    }
}

/// The crate copies each argument whole.
fn pay_for_copy(value: &Value, budget: &mut Budget, depth: usize) -> Result<(), Failure> {
    budget.spend(weight(value))?;
    let mut pay = |part| pay_for_copy(part, budget, depth + 1);
    match value {
        _ if depth > cr_preflight_tree::MAX_DEPTH => Err(Failure::unsupported("a value is nested too deeply")),
        Value::List(items) => items.iter().try_for_each(pay),
        Value::Map(entries) => entries.map.values().try_for_each(pay),
        _ => as_optional(value).flatten().map_or(Ok(()), &mut pay),
    }
}

/// For the functions whose work can be far more than their arguments' size.
fn cost(name: &str, arguments: &[Value]) -> usize {
    match (name, arguments) {
        ("lists.range", [Value::Int(count)]) => usize::try_from(*count).unwrap_or_default().saturating_mul(8),
        ("replace", [Value::String(it), _, Value::String(new), ..]) => it.len().saturating_mul(new.len()) / 16,
        ("join", [Value::List(items), Value::String(mark)]) => items.len().saturating_mul(mark.len()) / 16,
        ("split", [Value::String(it), ..]) => it.len() / 2,
        ("distinct", [Value::List(items)]) => items.len().saturating_mul(items.len()) / 8,
        (_, [Value::List(left), Value::List(right)]) => left.len().saturating_mul(right.len()) / 8,
        _ => 1,
    }
}
