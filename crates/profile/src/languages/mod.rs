//! Languages that a string may hold. Each reports only what is certainly broken, and never quotes the text.

pub mod cron;
mod go_string;
pub mod go_template;
pub mod promql;
#[cfg(not(target_arch = "wasm32"))]
mod promql_grammar;
mod promql_tokens;
pub mod re2;
#[cfg(test)]
mod tests;
pub mod time_zone;

use std::borrow::Cow;

/// Longer texts are not judged.
pub const MOST_BYTES: usize = 64 * 1024;

/// The first thing that is wrong with a text.
#[derive(Debug)]
pub struct Flaw {
    problem: Cow<'static, str>,
    /// In bytes, where the parser tells.
    offset: Option<usize>,
    pub fix: &'static str,
}

impl Flaw {
    fn at(offset: usize, problem: &'static str, fix: &'static str) -> Self {
        Flaw { problem: problem.into(), offset: Some(offset), fix }
    }

    fn new(problem: impl Into<Cow<'static, str>>, fix: &'static str) -> Self {
        Flaw { problem: problem.into(), offset: None, fix }
    }

    /// The problem, and its place in the text that has it.
    pub fn described(&self, text: &str) -> String {
        let Some(before) = self.offset.and_then(|offset| text.get(..offset)) else { return self.problem.to_string() };
        let column = before.chars().rev().take_while(|c| *c != '\n').count() + 1;
        match text.trim_end().contains('\n') {
            true => format!("{} at line {}, character {column}", self.problem, before.matches('\n').count() + 1),
            false => format!("{} at character {column}", self.problem),
        }
    }
}

/// Holds `${NAME}`, `$(NAME)`, or a tag of Jinja or ERB. `${1}` is a regular expression's group.
fn has_variable(text: &str) -> bool {
    text.as_bytes().windows(3).any(|three| match three {
        [b'$', b'{' | b'(', next] => next.is_ascii_alphabetic() || matches!(next, b'_' | b' '),
        [b'{' | b'<', b'%', _] => true,
        _ => false,
    })
}

/// The length in bytes of the start of `text` whose characters all pass.
fn run(text: &str, passes: fn(char) -> bool) -> usize {
    text.find(|c| !passes(c)).unwrap_or(text.len())
}
