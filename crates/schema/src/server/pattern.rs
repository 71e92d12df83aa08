//! Go's regular expressions, respelt for the `regex` crate.
//!
//! Go's `\d`, `\w`, `\s` and `\b` are ASCII, and it takes as plain characters much that is syntax here.

use std::fmt::Write;
use std::sync::Arc;

use regex::{Regex, RegexBuilder};

use crate::server::cache::Cache;

const MOST_SOURCE_BYTES: usize = 16 << 10;
const MOST_COMPILED_BYTES: usize = 8 << 20;

static COMPILED: Cache<Result<Regex, String>> = Cache::new();

/// The expression, or why it can't be run here.
pub fn compiled(source: &str) -> Arc<Result<Regex, String>> {
    COMPILED.get(source, |source| {
        if source.len() > MOST_SOURCE_BYTES {
            return Err(format!("is longer than {} KiB", MOST_SOURCE_BYTES >> 10));
        }
        let built = RegexBuilder::new(&respelt(source)).octal(true).size_limit(MOST_COMPILED_BYTES).build();
        built.map_err(|error| match error {
            regex::Error::CompiledTooBig(_) => format!("compiles to more than {} MiB", MOST_COMPILED_BYTES >> 20),
            _ => "is not in Go's syntax".to_owned(),
        })
    })
}

/// Names the mistake in an expression that Go refuses too.
pub fn verify(source: &str) -> Result<(), String> {
    use regex_syntax::ast::{ErrorKind, parse::ParserBuilder};
    static VERIFIED: Cache<Result<(), String>> = Cache::new();
    let verify = |source: &str| match ParserBuilder::new().octal(true).build().parse(&respelt(source)) {
        Err(error) if !matches!(error.kind(), ErrorKind::NestLimitExceeded(_)) => Err(error.kind().to_string()),
        _ => Ok(()),
    };
    if source.len() > MOST_SOURCE_BYTES { Ok(()) } else { (*VERIFIED.get(source, verify)).clone() }
}

fn respelt(source: &str) -> String {
    let mut speller = Speller { rest: source, out: String::new() };
    while let Some(character) = speller.next() {
        match character {
            '\\' if speller.eat("Q") => speller.quoted(),
            '\\' => drop(speller.escape()),
            '[' => speller.class(),
            '{' => speller.brace(),
            '(' => speller.group(),
            other => speller.out.push(other),
        }
    }
    speller.out
}

struct Speller<'a> {
    rest: &'a str,
    out: String,
}

impl Speller<'_> {
    fn next(&mut self) -> Option<char> {
        let mut characters = self.rest.chars();
        let next = characters.next();
        self.rest = characters.as_str();
        next
    }

    fn eat(&mut self, prefix: &str) -> bool {
        self.rest.strip_prefix(prefix).map(|rest| self.rest = rest).is_some()
    }

    fn literal(&mut self, character: char) {
        let _ = write!(self.out, "\\x{{{:x}}}", u32::from(character));
    }

    fn copy_through(&mut self, end: &str) {
        let (taken, rest) = self.rest.split_at(self.rest.find(end).map_or(self.rest.len(), |at| at + end.len()));
        self.out.push_str(taken);
        self.rest = rest;
    }

    fn quoted(&mut self) {
        let (text, rest) = self.rest.split_once("\\E").unwrap_or((self.rest, ""));
        text.chars().for_each(|character| self.literal(character));
        self.rest = rest;
    }

    /// Names are dropped, since Go allows more of them, and the same one twice.
    fn group(&mut self) {
        self.out.push('(');
        let named = self.rest.strip_prefix("?P<").or(self.rest.strip_prefix("?<")).and_then(|it| it.split_once('>'));
        if let Some((name, rest)) = named
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        {
            self.rest = rest;
        }
    }

    fn brace(&mut self) {
        let is_count = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        let repeats = self.rest.split_once('}').is_some_and(|(inside, _)| match inside.split_once(',') {
            Some((least, most)) => is_count(least) && (most.is_empty() || is_count(most)),
            None => is_count(inside),
        });
        if repeats { self.out.push('{') } else { self.literal('{') }
    }

    /// After a backslash. Says whether it stands for one character, which may start a range.
    fn escape(&mut self) -> bool {
        let letter = self.next();
        let class = match letter {
            Some('d') => "[0-9]",
            Some('D') => "[^0-9]",
            Some('w') => "[0-9A-Za-z_]",
            Some('W') => "[^0-9A-Za-z_]",
            Some('s') => r"[\t\n\f\r ]",
            Some('S') => r"[^\t\n\f\r ]",
            Some('b') => r"(?-u:\b)",
            Some('B') => r"(?-u:\B)",
            Some(letter @ ('p' | 'P')) => {
                self.unicode_class(letter == 'P');
                ""
            }
            Some(mark) if !mark.is_ascii_alphanumeric() => {
                self.literal(mark);
                return true;
            }
            _ => {
                self.out.push('\\');
                self.out.extend(letter);
                self.digits_after(letter);
                return true;
            }
        };
        self.out.push_str(class);
        false
    }

    fn digits_after(&mut self, letter: Option<char>) {
        let radix = match letter {
            Some('x') if self.rest.starts_with('{') => return self.copy_through("}"),
            Some('x') => 16,
            Some('0'..='7') => 8,
            _ => return,
        };
        let count = self.rest.chars().take(2).take_while(|digit| digit.is_digit(radix)).count();
        self.out.push_str(&self.rest[..count]);
        self.rest = &self.rest[count..];
    }

    fn unicode_class(&mut self, is_negated: bool) {
        let is_braced = self.eat("{");
        let is_negated = is_negated != (is_braced && self.eat("^"));
        self.out.push_str(if is_negated { "\\P" } else { "\\p" });
        if is_braced {
            self.out.push('{');
            self.copy_through("}");
        } else {
            let name = self.next();
            self.out.extend(name);
        }
    }

    fn class(&mut self) {
        self.out.push('[');
        if self.eat("^") {
            self.out.push('^');
        }
        let mut is_first = true;
        while !self.rest.is_empty() {
            if !is_first && self.eat("]") {
                return self.out.push(']');
            }
            is_first = false;
            if self.rest.starts_with("[:") && self.rest.contains(":]") {
                self.copy_through(":]");
            } else if self.member() && !self.rest.starts_with("-]") && self.eat("-") {
                self.out.push('-');
                self.member();
            }
        }
    }

    fn member(&mut self) -> bool {
        match self.next() {
            Some('\\') => self.escape(),
            character => character.map(|character| self.literal(character)).is_some(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn patterns_match_as_in_go() {
        for (pattern, matching, other) in [
            (r"^\d+$", "42", "٤٢"),
            (r"^[\w-.]+$", "a-b.c", "é"),
            (r"^[a[]+$", "a[", "b"),
            (r"^[a&&b~~]+$", "a&~", "c"),
            (r"^[+--]$", ",", "."),
            (r"^{{.*}}$", "{{a}}", "a"),
            (r"^a{,2}$", "a{,2}", "aa"),
            (r"^\Qa.b\E$", "a.b", "axb"),
            (r"^\<\_\>$", "<_>", "_"),
            (r"^[^\pZ\x00-\x1f]+$", "ab", "a b"),
            (r"^[[:alpha:]\p{^L}]{2}$", "a1", "éé"),
            (r"^(?P<n>a)(?P<n>b)$", "ab", "a"),
            (r"^[]a]$", "]", "b"),
        ] {
            let regex = (*compiled(pattern)).clone().unwrap_or_else(|why| panic!("{pattern} {why}"));
            assert!(regex.is_match(matching) && !regex.is_match(other), "{pattern}");
        }
    }

    #[test]
    fn what_go_refuses_is_named_and_what_is_too_large_is_not_run() {
        for pattern in ["(", "[a", "(?=a)", "*", "\\"] {
            assert!(verify(pattern).is_err(), "{pattern}");
        }
        let large = r"(\pL{900}){900}";
        assert!(verify(large).is_ok() && compiled(large).is_err());
    }
}
