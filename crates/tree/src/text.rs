//! Comparing and quoting users' text.

use std::fmt::{self, Write};

/// Equality for keys. In wasm `==` calls a byte-by-byte `memcmp`, which this mostly avoids.
#[inline]
pub fn same(left: &str, right: &str) -> bool {
    same_bytes(left.as_bytes(), right.as_bytes())
}

#[inline]
pub fn same_bytes(left: &[u8], right: &[u8]) -> bool {
    left.len() == right.len() && left.first() == right.first() && same_rest(left, right)
}

/// For equal lengths and first bytes. The last word may overlap those before it.
#[inline(never)]
fn same_rest(left: &[u8], right: &[u8]) -> bool {
    let (short, long) = (|word: &[u8; 4]| u32::from_le_bytes(*word), |word: &[u8; 8]| u64::from_le_bytes(*word));
    match left.len() {
        0..4 => left.last() == right.last() && left.get(1) == right.get(1),
        4..8 => {
            left.first_chunk().map(short) == right.first_chunk().map(short)
                && left.last_chunk().map(short) == right.last_chunk().map(short)
        }
        _ => {
            left.last_chunk().map(long) == right.last_chunk().map(long)
                && left.as_chunks().0.iter().zip(right.as_chunks().0).all(|(left, right)| long(left) == long(right))
        }
    }
}

/// A short hash for the indexes of built-in profiles, the same at build time as in the module.
pub fn index_key(name: &str) -> u32 {
    name.bytes().take(64).fold(0, |hash: u32, byte| hash.wrapping_mul(31).wrapping_add(byte.into()))
}

/// Holds a placeholder that something fills in later.
pub fn is_templated(text: &str) -> bool {
    let is_an_opening = |pair: &[u8]| matches!(pair, b"{{" | b"$(" | b"${" | b"<<" | b"[[" | b"((" | b"{%" | b"<%");
    // Of two neighbours one is at an odd position, so half of the bytes rule out nearly every text.
    text.as_bytes().as_chunks().0.iter().any(|[_, odd]| matches!(odd, b'{' | b'$' | b'(' | b'<' | b'[' | b'%'))
        && text.as_bytes().windows(2).any(is_an_opening)
}

/// Whether `text` is `pattern`, which may start or end with `*`.
pub fn matches_glob(pattern: &str, text: &str) -> bool {
    match pattern.as_bytes() {
        [b'*', .., b'*'] => contains(text, pattern[1..].trim_end_matches('*')),
        [b'*', suffix @ ..] => text.as_bytes().ends_with(suffix),
        [prefix @ .., b'*'] => text.as_bytes().starts_with(prefix),
        _ => same(pattern, text),
    }
}

/// `str::contains` first prepares a search, which takes longer than trying each place in a short text.
fn contains(text: &str, part: &str) -> bool {
    if text.len() > 64 || part.is_empty() {
        return text.contains(part);
    }
    text.as_bytes().windows(part.len()).any(|place| same_bytes(place, part.as_bytes()))
}

pub fn ends_with_ignoring_case(text: &str, suffix: &str) -> bool {
    let start = text.len().checked_sub(suffix.len());
    start.and_then(|start| text.as_bytes().get(start..)).is_some_and(|end| end.eq_ignore_ascii_case(suffix.as_bytes()))
}

/// Text for a message: at most so many characters, none of which can move a cursor or reorder a line.
pub struct Shortened<'a>(pub &'a str, pub usize);

fn is_hidden(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

impl fmt::Display for Shortened<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut characters = self.0.chars();
        characters.by_ref().take(self.1).filter(|c| !is_hidden(*c)).try_for_each(|c| f.write_char(c))?;
        if characters.next().is_some() { f.write_str("...") } else { Ok(()) }
    }
}

/// A user's value in a message.
pub struct Quoted<'a>(pub &'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // Otherwise a value that is at fault for that alone would look right.
        let remark = if self.0.chars().take(48).any(is_hidden) { " (with an invisible character)" } else { "" };
        write!(f, "\"{}\"{remark}", Shortened(self.0, 48))
    }
}

/// `a, b or c`.
pub struct Alternatives<'a, T>(pub &'a [T]);

impl<T: AsRef<str>> fmt::Display for Alternatives<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const MOST: usize = 8;
        for (position, word) in self.0.iter().take(MOST).enumerate() {
            let separator = match position {
                0 => "",
                _ if position + 1 == self.0.len() => " or ",
                _ => ", ",
            };
            write!(f, "{separator}{}", Shortened(word.as_ref(), 48))?;
        }
        if self.0.len() > MOST { f.write_str(" or another") } else { Ok(()) }
    }
}

fn distance(left: &str, right: &str) -> usize {
    let prepared = |text: &str| text[..text.floor_char_boundary(64)].to_ascii_lowercase();
    strsim::osa_distance(&prepared(left), &prepared(right))
}

/// The candidate that is most like `word`, however unlike.
pub fn closest<'c>(word: &str, candidates: impl IntoIterator<Item = &'c str>) -> Option<&'c str> {
    let unlikeness = |candidate: &str| distance(word, candidate) * 100 / word.len().max(candidate.len()).clamp(1, 64);
    candidates.into_iter().min_by_key(|candidate| unlikeness(candidate))
}

/// The candidate that `word` is probably a slip for.
pub fn near_miss<'c>(word: &str, candidates: impl IntoIterator<Item = &'c str>) -> Option<&'c str> {
    near_miss_among(word, &mut candidates.into_iter())
}

fn near_miss_among<'c>(word: &str, candidates: &mut dyn Iterator<Item = &'c str>) -> Option<&'c str> {
    let allowed = match word.len() {
        0..=2 => 0,
        3..=8 => 1,
        9..=24 => 2,
        25..=64 => 3,
        _ => return None,
    };
    // An edit changes at most two letters of the set, which rules most candidates out cheaply.
    let letters = |text: &str| text.bytes().fold(0u32, |set, byte| set | 1 << (byte & 31));
    let own = letters(word);
    candidates
        .filter(|candidate| candidate.len().abs_diff(word.len()) <= allowed)
        .filter(|candidate| (letters(candidate) ^ own).count_ones() as usize <= 2 * allowed)
        .map(|candidate| (distance(word, candidate), candidate))
        .filter(|(distance, candidate)| *distance <= allowed && *candidate != word)
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, candidate)| candidate)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn texts_that_differ_anywhere_are_not_the_same() {
        for length in 0..26 {
            let text = "a".repeat(length);
            assert!(same(&text, &text.clone()) && !same(&text, &format!("{text}a")));
            for position in 0..length {
                let mut other = text.clone();
                other.replace_range(position..=position, "b");
                assert!(!same(&text, &other), "{other}");
            }
        }
    }

    #[test]
    fn slips_are_near_and_other_words_are_not() {
        let names = ["cpu", "memory", "ephemeral-storage"];
        assert_eq!(near_miss("memroy", names), Some("memory"));
        assert_eq!(near_miss("CPU", names), Some("cpu"));
        assert_eq!(near_miss("ephemeralStorage", names), Some("ephemeral-storage"));
        assert_eq!(near_miss("storage", names), None);
    }

    #[test]
    fn quoted_text_is_short_and_inert() {
        assert_eq!(Quoted("a\u{1b}[31m\nb\u{202e}").to_string(), "\"a[31mb\" (with an invisible character)");
        assert_eq!(Quoted(&"é".repeat(500)).to_string().chars().count(), 48 + 5);
    }

    #[test]
    fn a_placeholder_is_found_at_any_position() {
        for opening in ["{{", "$(", "${", "<<", "[[", "((", "{%", "<%"] {
            for before in ["", "a", "ab"] {
                assert!(is_templated(&format!("{before}{opening}")) && is_templated(&format!("{before}{opening}c")));
            }
        }
        assert!(!is_templated("a{b$c(d<e[f%"));
    }

    #[test]
    fn globs_match_at_either_end() {
        assert!(matches_glob("tls-*", "tls-ca") && matches_glob("*-ca", "tls-ca") && matches_glob("*", ""));
        assert!(matches_glob("*s-c*", "tls-ca") && !matches_glob("tls", "tls-ca"));
    }
}
