//! PromQL's grammar and types, by promql-parser. It is given plain stand-ins for strings, label names and numbers:
//! it knows fewer spellings of them than Prometheus does, and its messages quote them.

use cr_preflight_tree::text::{Shortened, near_miss};

use super::Flaw;
use super::promql_tokens::{Token, starts_a_name};
use crate::ValueFormat;

/// The parser recurses over what it has built.
const MOST_TOKENS: usize = 1500;
const FIX: &str = "correct the expression";
/// An unknown function may be a new one, unless it is a slip for one of these.
const COMMON_FUNCTIONS: [&str; 8] =
    ["absent", "count", "histogram_quantile", "increase", "label_replace", "predict_linear", "rate", "sum"];

pub fn check(tokens: &[Token]) -> Result<(), Flaw> {
    if tokens.len() > MOST_TOKENS || (0..tokens.len()).any(|index| is_newer(tokens, index)) {
        return Ok(());
    }
    let Err(message) = promql_parser::parser::parse(&respelt(tokens)?.join(" ")) else { return Ok(()) };
    if let Some(name) = message.strip_prefix("unknown function with name ").map(|name| name.trim_matches('\'')) {
        // Thanos has xrate and xincrease.
        let Some(near) = near_miss(name, COMMON_FUNCTIONS).filter(|_| !name.starts_with('x')) else { return Ok(()) };
        let offset = tokens.iter().find(|token| token.text == name).map(|token| token.start);
        return Err(Flaw { problem: format!("{near} is misspelt").into(), offset, fix: FIX });
    }
    Err(match message.as_str() {
        "invalid promql query" => Flaw::new("an operator, operand or comma is missing or out of place", FIX),
        _ => Flaw::new(Shortened(&message.replace(';', ","), 100).to_string(), FIX),
    })
}

fn text_at<'t>(tokens: &[Token<'t>], index: usize) -> &'t str {
    tokens.get(index).map_or("", |token| token.text)
}

fn is_numeric(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit() || c == '.')
}

/// Syntax that the parser does not know, or that is still changing.
fn is_newer(tokens: &[Token], index: usize) -> bool {
    let (before, next) = (text_at(tokens, index.wrapping_sub(1)), text_at(tokens, index + 1));
    match text_at(tokens, index).to_ascii_lowercase().as_str() {
        "anchored" | "smoothed" => true,
        "start" | "end" => next == "(" && before != "@",
        "info" | "step" | "range" | "min_of" | "max_of" => next == "(",
        "<" | ">" => next == "/",
        "offset" => (index + 1..tokens.len())
            .map(|index| tokens[index].text)
            .find(|text| *text != "-")
            .is_some_and(|first| matches!(first, "(" | "+") || first.starts_with(|c: char| c.is_ascii_alphabetic())),
        _ => false,
    }
}

fn respelt(tokens: &[Token]) -> Result<Vec<String>, Flaw> {
    let (mut words, mut index) = (Vec::new(), 0);
    let (mut is_in_matchers, mut is_in_labels) = (false, false);
    while let Some(token) = tokens.get(index) {
        let (before, next) = (text_at(tokens, index.wrapping_sub(1)), text_at(tokens, index + 1));
        let is_name = token.value.is_some() || token.text.starts_with(starts_a_name);
        let is_offset = |back| text_at(tokens, index.wrapping_sub(back)).eq_ignore_ascii_case("offset");
        match token.text {
            "{" | "}" => is_in_matchers = token.text == "{",
            "(" | ")" => {
                let takes_labels = ["by", "without", "on", "ignoring", "group_left", "group_right"];
                is_in_labels = token.text == "(" && takes_labels.iter().any(|word| word.eq_ignore_ascii_case(before));
            }
            _ => {}
        }
        words.push(match (token.text, token.value.as_deref()) {
            ("[", _) => {
                let inside = tokens[index + 1..].split(|token| token.text == "]").next().unwrap_or_default();
                index += inside.len() + 1;
                range(token.start, inside)?.to_owned()
            }
            ("=~" | "!~", _) if is_in_matchers => "=".to_owned(),
            (_, Some(_)) if is_in_matchers && matches!(before, "{" | ",") && matches!(next, "," | "}") => {
                "label=\"text\"".to_owned()
            }
            _ if is_name && (is_in_labels || is_in_matchers && matches!(before, "{" | ",")) => format!("label{index}"),
            (_, Some("")) if matches!(before, "=" | "!=") => "\"\"".to_owned(),
            (_, Some(_)) => "\"text\"".to_owned(),
            (text, _) if is_numeric(text) => {
                number(token)?;
                if is_offset(1) || before == "-" && is_offset(2) { "1m" } else { "1" }.to_owned()
            }
            (text, _) => text.replace(|c: char| c == '.' || !c.is_ascii(), "_"),
        });
        index += 1;
    }
    Ok(words)
}

/// Since Prometheus 3 a number and a duration may stand for each other.
fn number(token: &Token) -> Result<(), Flaw> {
    let digits = token.text.replace('_', "").to_ascii_lowercase();
    let is_sound = digits.parse::<f64>().is_ok()
        || digits.starts_with("0x")
        || !token.text.contains('.') && ValueFormat::PrometheusDuration.accepts(token.text);
    let fix = "write one such as 0.5, 90s, 1h30m or 7d";
    if is_sound { Ok(()) } else { Err(Flaw::at(token.start, "a number or duration is malformed", fix)) }
}

/// What is between square brackets may be arithmetic on durations.
fn range(start: usize, inside: &[Token]) -> Result<&'static str, Flaw> {
    inside.iter().filter(|token| is_numeric(token.text)).try_for_each(number)?;
    if !inside.iter().any(|token| is_numeric(token.text) || token.text == "(") {
        return Err(Flaw::at(start, "a range has no duration", "write one such as [5m]"));
    }
    Ok(if inside.iter().any(|token| token.text == ":") { "[1m:]" } else { "[1m]" })
}
