//! What is certainly broken in a Go template. Functions and variables depend on the program, so any may be used.

use super::{Flaw, go_string, has_variable, run};

/// `$$` is how a `$` is kept from Flux and envsubst.
pub fn has_placeholder(text: &str) -> bool {
    has_variable(text) || text.contains("$$")
}

/// An `if`, `range`, `with`, `define` or `block` that awaits its `end`.
struct Block {
    start: usize,
    takes_else: bool,
}

pub fn check(text: &str) -> Result<(), Flaw> {
    let (mut open, mut position) = (Vec::<Block>::new(), 0);
    while let Some(start) = text[position..].find("{{").map(|found| position + found) {
        let is_trimmed = text[start + 2..].strip_prefix('-').is_some_and(|rest| rest.starts_with(is_space));
        let inside = start + if is_trimmed { 4 } else { 2 };
        if text[inside..].starts_with("/*") {
            position = after_comment(text, inside)?;
            continue;
        }
        let words;
        (words, position) = action(text, start, inside)?;
        let flaw = |problem, fix| Err(Flaw::at(start, problem, fix));
        match words[..] {
            [] => return flaw("an action is empty", "fill it, or remove it"),
            ["if" | "range" | "with" | "define" | "block" | "template"] | ["else", "if" | "with"] => {
                return flaw("an action lacks its value", "add one after the keyword");
            }
            ["if" | "range" | "with", ..] => open.push(Block { start, takes_else: true }),
            ["define" | "block", ..] => open.push(Block { start, takes_else: false }),
            ["end"] if open.pop().is_some() => {}
            ["end"] => return flaw("an end closes nothing", "remove it, or add its if, range or with"),
            ["else"] | ["else", "if" | "with", ..] => match open.last_mut().filter(|block| block.takes_else) {
                Some(block) => block.takes_else = words.len() > 1,
                None => return flaw("an else belongs to no if, range or with", "remove it, or add what it belongs to"),
            },
            ["end" | "else", ..] => return flaw("an end or else has more after it", "remove the rest of the action"),
            _ => {}
        }
    }
    open.pop().map_or(Ok(()), |block| Err(Flaw::at(block.start, "a block has no end", "add {{ end }}")))
}

fn is_space(c: char) -> bool {
    matches!(c, ' ' | '\t' | '\r' | '\n')
}

/// The length of the `}}` or ` -}}` that `rest` starts with.
fn closing(rest: &str) -> Option<usize> {
    match rest.strip_prefix(is_space) {
        Some(rest) => rest.starts_with("-}}").then_some(4),
        None => rest.starts_with("}}").then_some(2),
    }
}

fn after_comment(text: &str, start: usize) -> Result<usize, Flaw> {
    let end = text[start + 2..].find("*/").map(|length| start + length + 4);
    end.and_then(|end| Some(end + closing(&text[end..])?)).ok_or(Flaw::at(
        start,
        "a comment is not closed",
        "end it with */}}",
    ))
}

/// The tokens of the action that opens at `start`, and the offset after it.
fn action(text: &str, start: usize, mut position: usize) -> Result<(Vec<&str>, usize), Flaw> {
    let (mut words, mut parentheses) = (Vec::new(), Vec::new());
    loop {
        let rest = &text[position..];
        if let Some(length) = closing(rest) {
            return match parentheses.pop() {
                Some(open) => Err(Flaw::at(open, "a ( is not closed", "add the )")),
                None => Ok((words, position + length)),
            };
        }
        let length = match rest.chars().next() {
            None | Some('{' | '}') => return Err(Flaw::at(start, "an action is not closed", "end it with }}")),
            Some('"' | '`') => go_string::read(text, position)?.1 - position,
            Some('\'') => character_length(text, position)?,
            Some('(') => {
                parentheses.push(position);
                1
            }
            Some(')') => parentheses.pop().map(|_| 1).ok_or(Flaw::at(position, "a ) closes nothing", "remove it"))?,
            Some('|' | ',' | ':' | '=' | ' ' | '\t' | '\r' | '\n') => 1,
            Some(_) if rest.strip_prefix('.').unwrap_or(rest).starts_with(|c| matches!(c, '0'..='9' | '+' | '-')) => {
                number_length(rest).ok_or_else(|| stray(text, position + usize::from(rest.starts_with('.'))))?
            }
            Some(_) => name_length(text, position)?,
        };
        if !rest.starts_with(is_space) {
            words.push(&rest[..length]);
        }
        position += length;
    }
}

fn number_length(rest: &str) -> Option<usize> {
    let number = &rest[..run(rest, |c| c.is_ascii_alphanumeric() || matches!(c, '.' | '_' | '+' | '-'))];
    number.contains(|c: char| c.is_ascii_digit()).then_some(number.len())
}

fn character_length(text: &str, start: usize) -> Result<usize, Flaw> {
    match go_string::read(text, start)? {
        (value, end) if value.chars().count() == 1 => Ok(end - start),
        _ => Err(Flaw::at(start, "a string is in single quotes", "use double quotes")),
    }
}

/// A function, a `.field` or a `$variable`.
fn name_length(text: &str, start: usize) -> Result<usize, Flaw> {
    let name = start + usize::from(text[start..].starts_with(['.', '$']));
    let end = name + run(&text[name..], |c| c.is_alphanumeric() || c == '_');
    let may_follow = |c| is_space(c) || matches!(c, '.' | ',' | '|' | ':' | '(' | ')' | '{' | '}');
    if end > start && text[end..].chars().next().is_none_or(may_follow) {
        Ok(end - start)
    } else {
        Err(stray(text, end))
    }
}

fn stray(text: &str, offset: usize) -> Flaw {
    let is_in_name = text[..offset].ends_with(char::is_alphanumeric) && text[offset..].starts_with(['-', '/', '[']);
    match is_in_name {
        true => {
            Flaw::at(offset, "a name has a character that it can't hold", "read such a key with index . \"my-key\"")
        }
        false => {
            Flaw::at(offset, "an action has a stray character", "remove it; templates have functions, not operators")
        }
    }
}
