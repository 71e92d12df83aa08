//! CEL as the API server runs it.
//!
//! The parser is the `cel` crate's and the function library `kube-cel`'s. The walk over the expression is ours:
//! that crate's has no budget, copies a map at each selection, and fails `self.?absent`, which would deny sound objects.

mod evaluate;
mod functions;
mod library;
mod operators;
mod values;

use std::sync::Arc;

use kube_cel::cel::parser::Parser;
use kube_cel::cel::{IdedExpr, Value};

use crate::server::cache::Cache;
use evaluate::Evaluator;
pub use values::Inputs;

const MOST_SOURCE_BYTES: usize = 16 << 10;
const MOST_BRACKETS: u16 = 48;
/// The parser recurses once for each operator in a chain. Only the pages that it touches are used.
const PARSER_STACK_BYTES: usize = 512 << 20;

/// The steps left for one object's rules. The API server allows as many of its own units of cost.
pub struct Budget(usize);

impl Default for Budget {
    fn default() -> Self {
        Self(10_000_000)
    }
}

impl Budget {
    fn spend(&mut self, steps: usize) -> Result<(), Failure> {
        self.0 = self.0.saturating_sub(steps);
        if self.0 == 0 {
            Err(Failure::unsupported("this object's rules take more than ten million steps"))
        } else {
            Ok(())
        }
    }
}

/// Why an expression has no value, worded to follow "since".
#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    /// It has none in the API server either, which then refuses the object.
    Error(String),
    /// We can't tell.
    Unsupported(String),
}

impl Failure {
    fn unsupported(why: impl Into<String>) -> Self {
        Self::Unsupported(why.into())
    }

    fn mismatch(operation: &str) -> Self {
        Self::Unsupported(format!(
            "{} is not supported for these values",
            cr_preflight_tree::text::Shortened(operation, 48)
        ))
    }
}

type Outcome = Result<Value, Failure>;

pub struct Program {
    expression: Result<IdedExpr, Failure>,
    reads_old_self: bool,
}

pub fn compiled(source: &str) -> Arc<Program> {
    static COMPILED: Cache<Program> = Cache::new();
    COMPILED.get(source, |source| {
        let failed = |why: &str| Program {
            expression: Err(Failure::unsupported(why)),
            reads_old_self: source.contains("oldSelf"),
        };
        if source.len() > MOST_SOURCE_BYTES {
            return failed("it is longer than 16 KiB");
        }
        let parse = || {
            let parser = Parser::new().enable_optional_syntax(true).max_recursion_depth(MOST_BRACKETS);
            let expression = parser.parse(source).ok()?;
            let reads_old_self = expression.references().has_variable("oldSelf");
            Some(Program { expression: Ok(expression), reads_old_self })
        };
        let parsed = std::thread::scope(|scope| {
            std::thread::Builder::new().stack_size(PARSER_STACK_BYTES).spawn_scoped(scope, parse).ok()?.join().ok()?
        });
        parsed.unwrap_or_else(|| failed("it is not valid CEL, or is nested too deeply"))
    })
}

impl Program {
    /// Whether it is a transition rule.
    pub fn reads_old_self(&self) -> bool {
        self.reads_old_self
    }

    pub fn holds(&self, inputs: &Inputs, is_old_optional: bool, budget: &mut Budget) -> Result<bool, Failure> {
        match self.run(inputs, is_old_optional, budget)? {
            Value::Bool(holds) => Ok(holds),
            _ => Err(Failure::unsupported("it gives neither true nor false")),
        }
    }

    pub fn text(&self, inputs: &Inputs, is_old_optional: bool, budget: &mut Budget) -> Option<String> {
        match self.run(inputs, is_old_optional, budget) {
            Ok(Value::String(text)) => Some(text.to_string()),
            _ => None,
        }
    }

    fn run(&self, inputs: &Inputs, is_old_optional: bool, budget: &mut Budget) -> Outcome {
        let expression = self.expression.as_ref().map_err(Clone::clone)?;
        Evaluator::new(inputs, is_old_optional, budget).evaluate(expression)
    }
}

#[cfg(test)]
mod tests;
