//! Go's regular expressions. Rust's differ in escapes, classes, braces and the heads of groups, so those are judged
//! here and blanked out, and regex-syntax judges the structure that is left.

use regex_syntax::ast::ErrorKind;
use regex_syntax::ast::parse::ParserBuilder;

use super::{Flaw, has_variable, run};

const MOST_BYTES: usize = 8 * 1024;
const MOST_GROUPS: usize = 200;

pub fn has_placeholder(text: &str) -> bool {
    has_variable(text) || ["{{", "<<", "[[ "].iter().any(|opening| text.contains(opening))
}

pub fn check(text: &str) -> Result<(), Flaw> {
    if text.len() > MOST_BYTES || text.matches('(').count() > MOST_GROUPS {
        return Ok(());
    }
    let outline = outline(text)?;
    // Prometheus puts a pattern in a group, which makes `a)|(b` whole.
    structure(&outline).or_else(|flaw| structure(&format!("({outline})")).map_err(|_| flaw))
}

fn structure(outline: &str) -> Result<(), Flaw> {
    let Err(error) = ParserBuilder::new().build().parse(outline) else { return Ok(()) };
    let (problem, fix) = match error.kind() {
        ErrorKind::GroupUnclosed => ("a ( is not closed", "add the ), or write \\( for the character"),
        ErrorKind::GroupUnopened => ("a ) closes nothing", "remove it, or write \\) for the character"),
        ErrorKind::RepetitionMissing => ("a repetition has nothing to repeat", "write .* for any text"),
        ErrorKind::RepetitionCountInvalid => ("a count runs backwards", "put the smaller number first"),
        _ => return Ok(()),
    };
    Err(Flaw::at(error.span().start.offset, problem, fix))
}

/// Groups, alternatives and repetitions at their own offsets, with letters for all else.
fn outline(text: &str) -> Result<String, Flaw> {
    let (mut outline, mut is_after_repetition) = (String::with_capacity(text.len()), false);
    while let Some(first) = text[outline.len()..].chars().next() {
        let (start, rest) = (outline.len(), &text[outline.len()..]);
        let repetition = repetition_length(rest, start)?;
        let (kept, length) = match (first, repetition) {
            (_, Some(_)) if is_after_repetition => {
                return Err(Flaw::at(start, "a repetition follows another", "remove one of the two"));
            }
            (_, Some(length)) => (length, length),
            ('\\', _) if rest.starts_with("\\Q") => (0, rest.find("\\E").map_or(rest.len(), |end| end + 2)),
            ('\\', _) => (0, escape_length(rest, start)?),
            ('[', _) => (0, class_length(rest, start)?),
            ('(', _) if rest.starts_with("(?") => {
                let length = head_length(rest, start)?;
                (usize::from(!rest[..length].ends_with(')')), length)
            }
            ('(' | ')' | '|', _) => (1, 1),
            _ => (0, first.len_utf8()),
        };
        outline.push_str(&rest[..kept]);
        outline.extend(std::iter::repeat_n('x', length - kept));
        is_after_repetition = repetition.is_some();
    }
    Ok(outline)
}

/// To Go, braces that hold anything but a plain count are characters.
fn repetition_length(rest: &str, start: usize) -> Result<Option<usize>, Flaw> {
    let length = match rest.as_bytes() {
        [b'*' | b'+' | b'?', ..] => 1,
        [b'{', ..] => {
            let counts = &rest[1..1 + run(&rest[1..], |c| c.is_ascii_digit() || c == ',')];
            let (least, most) = counts.split_once(',').unwrap_or((counts, ""));
            let is_plain = |count: &str| !count.contains(',') && (count == "0" || !count.starts_with('0'));
            if least.is_empty() || !is_plain(least) || !is_plain(most) || !rest[1 + counts.len()..].starts_with('}') {
                return Ok(None);
            }
            if [least, most].iter().any(|count| count.len() > 3 && *count != "1000") {
                return Err(Flaw::at(start, "a count is above 1000", "use 1000 or less"));
            }
            counts.len() + 2
        }
        _ => return Ok(None),
    };
    Ok(Some(length + usize::from(rest[length..].starts_with('?'))))
}

fn escape_length(rest: &str, start: usize) -> Result<usize, Flaw> {
    match rest.as_bytes() {
        [_, b'p' | b'P' | b'x', b'{', ..] => {
            rest.find('}').map(|end| end + 1).ok_or(Flaw::at(start, "an escape is not closed", "add the }"))
        }
        [_, b'0', ..] | [_, b'1'..=b'7', b'0'..=b'7', ..] => Ok(2),
        [_, b'1'..=b'9', ..] => Err(Flaw::at(start, "there is a backreference", "do without it; RE2 has none")),
        [_, c, ..] if c.is_ascii() && (!c.is_ascii_alphabetic() || b"aAbBCdDfnpPrsStvwWxz".contains(c)) => Ok(2),
        _ => Err(Flaw::at(start, "there is an unknown escape", "remove the backslash, or double it")),
    }
}

fn class_length(rest: &str, start: usize) -> Result<usize, Flaw> {
    let first = if rest.starts_with("[^") { 2 } else { 1 };
    let mut position = first;
    loop {
        let item = &rest[position..];
        let mut characters = item.chars();
        position += match [characters.next(), characters.next(), characters.next()] {
            [None, ..] => {
                return Err(Flaw::at(start, "a [ is not closed", "add the ], or write \\[ for the character"));
            }
            [Some(']'), ..] if position > first => return Ok(position + 1),
            [Some('['), Some(':'), _] => named_class_length(item).unwrap_or(1),
            [Some('\\'), ..] => escape_length(item, start + position)?,
            [Some(low), Some('-'), Some(high)] if !matches!(high, ']' | '\\') => {
                // After an escape, whose length and value are not worked out, this may be no range.
                if high < low && !rest[..position].contains('\\') {
                    return Err(Flaw::at(start + position, "a range runs backwards", "put a - last in its class"));
                }
                low.len_utf8() + 1 + high.len_utf8()
            }
            [Some(c), ..] => c.len_utf8(),
        };
    }
}

/// `[:alpha:]`. No name is longer than `^xdigit`.
fn named_class_length(item: &str) -> Option<usize> {
    item.as_bytes()[2..].windows(2).take(8).position(|pair| pair == b":]").map(|length| length + 4)
}

/// `(?i)`, `(?s:` or `(?P<name>`.
fn head_length(rest: &str, start: usize) -> Result<usize, Flaw> {
    if ["(?=", "(?!", "(?<=", "(?<!"].iter().any(|head| rest.starts_with(head)) {
        return Err(Flaw::at(start, "there is a look-ahead or look-behind", "do without it; RE2 has none"));
    }
    let after = match rest.strip_prefix("(?P<").or_else(|| rest.strip_prefix("(?<")) {
        Some(name) => name[run(name, |c| c.is_ascii_alphanumeric() || c == '_')..].strip_prefix('>'),
        None => rest[2..].trim_start_matches(['i', 'm', 's', 'U', '-']).strip_prefix([':', ')']),
    };
    let flaw = Flaw::at(start, "a group has an unknown form", "write (?:, (?P<name>, or the flags i, m, s and U");
    after.map(|after| rest.len() - after.len()).ok_or(flaw)
}
