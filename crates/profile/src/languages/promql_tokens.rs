//! Splits PromQL into tokens, and finds the faults that show there: in strings, brackets and characters.

use super::{Flaw, go_string, run};

pub struct Token<'t> {
    pub start: usize,
    pub text: &'t str,
    /// What a string stands for.
    pub value: Option<String>,
}

pub fn tokens(text: &str) -> Result<Vec<Token<'_>>, Flaw> {
    let (mut tokens, mut open, mut start) = (Vec::new(), Vec::<(usize, char)>::new(), 0);
    while let Some(first) = text[start..].chars().next() {
        let (rest, mut value) = (&text[start..], None);
        let length = match first {
            '#' => run(rest, |c| c != '\n' && c != '\r'),
            '"' | '\'' | '`' => {
                let (string, end) = go_string::read(text, start)?;
                value = Some(string);
                end - start
            }
            '(' | '[' | '{' => {
                open.push((start, first));
                1
            }
            ')' | ']' | '}' => match open.pop() {
                Some((_, opening)) if matches!((opening, first), ('(', ')') | ('[', ']') | ('{', '}')) => 1,
                Some(bracket) => return Err(unclosed(bracket)),
                None => return Err(Flaw::at(start, "a bracket closes nothing", "remove it, or add the opening one")),
            },
            '0'..='9' | '.' => number_length(rest),
            ':' if open.last().is_some_and(|(_, bracket)| *bracket == '[') => 1,
            // With a flag, Prometheus takes dots and any letters in a name.
            _ if starts_a_name(first) => run(rest, |c| starts_a_name(c) || c.is_numeric() || c == '.'),
            _ if ["=~", "!~", "==", "!=", "<=", ">="].iter().any(|operator| rest.starts_with(operator)) => 2,
            _ if "+-*/%^=<>,@ \t\r\n".contains(first) => 1,
            '$' => return Err(Flaw::at(start, "there is a variable of Grafana's", "write its value, such as 5m")),
            _ => return Err(Flaw::at(start, "there is a stray character", "remove it, or put it in a string")),
        };
        if first != '#' && !first.is_ascii_whitespace() {
            tokens.push(Token { start, text: &rest[..length], value });
        }
        start += length;
    }
    open.pop().map_or(Ok(tokens), |bracket| Err(unclosed(bracket)))
}

pub fn starts_a_name(c: char) -> bool {
    c.is_alphabetic() || c == '_' || c == ':'
}

/// Also of a duration.
fn number_length(rest: &str) -> usize {
    let word = |text| run(text, |c| c.is_ascii_alphanumeric() || c == '_' || c == '.');
    let length = word(rest);
    let has_exponent = rest[..length].ends_with(['e', 'E'])
        && !rest[..length].contains(['x', 'X'])
        && rest[length..].starts_with(['+', '-']);
    if has_exponent { length + 1 + word(&rest[length + 1..]) } else { length }
}

fn unclosed((start, bracket): (usize, char)) -> Flaw {
    match bracket {
        '(' => Flaw::at(start, "a ( is not closed", "add the )"),
        '[' => Flaw::at(start, "a [ is not closed", "add the ]"),
        _ => Flaw::at(start, "a { is not closed", "add the }"),
    }
}
