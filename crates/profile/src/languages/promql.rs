//! PromQL. Its grammar needs tables that are too large for the module, which judges only tokens and patterns.

use super::promql_tokens::{Token, tokens};
use super::{Flaw, re2};

/// Also `$NAME`, `[[name]]` and Jsonnet's `%(name)s`. Nothing fills in Grafana's `$__interval` in a rule.
pub fn has_placeholder(text: &str) -> bool {
    let is_followed_by_name = |(start, opening): (usize, &str)| {
        text[start + opening.len()..].starts_with(|c: char| c.is_ascii_alphabetic() || c == '.')
    };
    re2::has_placeholder(text)
        || ["$", "[[", "%(", "%{"].iter().any(|opening| text.match_indices(opening).any(is_followed_by_name))
}

pub fn check(text: &str) -> Result<(), Flaw> {
    let tokens = tokens(text)?;
    for pair in tokens.windows(2) {
        if let [Token { text: "=~" | "!~", .. }, Token { start, value: Some(pattern), .. }] = pair {
            re2::check(pattern).map_err(|flaw| Flaw {
                problem: format!("{} in the pattern", flaw.problem).into(),
                offset: Some(*start),
                fix: flaw.fix,
            })?;
        }
    }
    #[cfg(not(target_arch = "wasm32"))]
    super::promql_grammar::check(&tokens)?;
    Ok(())
}
