//! Go's string literals, which its templates and PromQL share.

use super::Flaw;

/// Reads the literal whose quote is at `start`: its value, and the offset after it.
pub fn read(text: &str, start: usize) -> Result<(String, usize), Flaw> {
    let mut characters = text[start..].char_indices().map(|(offset, c)| (start + offset, c));
    let quote = characters.next().map_or('"', |(_, quote)| quote);
    let mut value = String::new();
    while let Some((offset, c)) = characters.next() {
        match c {
            _ if c == quote => return Ok((value, offset + 1)),
            '\n' if quote != '`' => break,
            '\\' if quote != '`' => value.push(escaped(&mut characters.by_ref().map(|(_, c)| c), quote).ok_or(
                Flaw::at(offset, "a string has an unknown escape", "double the backslash, or quote with backticks"),
            )?),
            _ => value.push(c),
        }
    }
    Err(Flaw::at(start, "a string is not closed", "add the closing quote"))
}

fn escaped(rest: &mut dyn Iterator<Item = char>, quote: char) -> Option<char> {
    let (first, digits, radix) = match rest.next()? {
        c if c == quote || c == '\\' => return Some(c),
        'x' => (0, 2, 16),
        'u' => (0, 4, 16),
        'U' => (0, 8, 16),
        c @ '0'..='7' => (c.to_digit(8)?, 2, 8),
        c => return "abtnvfr".find(c).map(|position| char::from(7 + position as u8)),
    };
    char::from_u32((0..digits).try_fold(first, |code, _| Some(code * radix + rest.next()?.to_digit(radix)?))?)
}
