//! Forms that kubectl reads and YAML 1.2 forbids. Each is respelt for the parser in as many bytes, so places hold.

use std::borrow::Cow;
use std::ops::Range;

use granit_parser::{ErrorKind, Parser};

/// Each respelling costs another pass over the document, so their bytes in all are bounded.
const MAX_BYTES_READ_AGAIN: usize = 64 << 20;

#[derive(Clone, Copy)]
pub enum Kind {
    /// `[apply, -f, -]`
    LoneDash,
    /// `"it\'s"`
    EscapedApostrophe,
    /// Allowed in brackets and quotes. `tabs` refuses the rest afterwards.
    LeadingTab,
    /// `*name: value`, where YAML 1.2 takes the colon for a part of the name.
    AliasAsKey,
}

impl Kind {
    pub fn of(error: &ErrorKind) -> Option<Self> {
        match error {
            ErrorKind::PlainScalarStartsWithDashFlowIndicator => Some(Self::LoneDash),
            ErrorKind::UnknownQuotedScalarEscape => Some(Self::EscapedApostrophe),
            ErrorKind::TabInBlockIndentation | ErrorKind::TabInIndentation => Some(Self::LeadingTab),
            ErrorKind::UnknownAnchor => Some(Self::AliasAsKey),
            _ => None,
        }
    }
}

pub struct Respelt<'a> {
    written: &'a str,
    text: Cow<'a, str>,
    passes: usize,
}

impl<'a> Respelt<'a> {
    pub fn new(written: &'a str) -> Self {
        Self { written, text: written.into(), passes: 0 }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether there was such a form where the parser stopped.
    pub fn mend(&mut self, kind: Kind, at: usize) -> bool {
        self.passes += 1;
        let Some((before, rest)) = self.text.split_at_checked(at) else { return false };
        let found = match kind {
            Kind::LoneDash => rest.starts_with('-').then(|| (at, "x".to_owned())),
            Kind::EscapedApostrophe => escaped_apostrophe(rest).map(|index| (at + index, "\"".to_owned())),
            Kind::AliasAsKey => {
                let word = rest.split_ascii_whitespace().next().unwrap_or_default();
                (word.starts_with('*') && word.ends_with(':')).then(|| (at, "x".to_owned()))
            }
            Kind::LeadingTab => {
                let start = before.rfind(['\n', '\r']).map_or(0, |index| index + 1);
                let line = &self.text[start..];
                let indent = &line[..line.len() - line.trim_start_matches([' ', '\t']).len()];
                indent.contains('\t').then(|| (start, " ".repeat(indent.len())))
            }
        };
        let Some((start, spelling)) = found.filter(|_| self.passes * self.text.len() <= MAX_BYTES_READ_AGAIN) else {
            return false;
        };
        self.text.to_mut().replace_range(start..start + spelling.len(), &spelling);
        true
    }

    /// The anchor's name, if the scalar here was written as an alias.
    pub fn alias_at(&self, span: Range<usize>) -> Option<&'a str> {
        self.written
            .get(span.clone())?
            .strip_prefix('*')
            .filter(|_| self.written.get(span.clone()) != self.text.get(span))
    }

    /// The value of the scalar as it was written.
    pub fn restore<'v>(&self, value: Cow<'v, str>, span: Range<usize>) -> Cow<'v, str> {
        match self.written.get(span.clone()).filter(|written| self.passes > 0 && Some(*written) != self.text.get(span))
        {
            Some("-") => "-".into(),
            Some(quoted) if quoted.starts_with('"') => {
                let pieces: Vec<String> = quoted.split("\\\\").map(|piece| piece.replace("\\'", "'")).collect();
                let standard = pieces.join("\\\\");
                let mut events = Parser::new_from_str(&standard).map_while(Result::ok);
                events.find_map(|(event, _)| Some(event.scalar()?.0.to_owned())).map_or(value, Cow::Owned)
            }
            _ => value,
        }
    }
}

/// The index of the first apostrophe after a backslash, in text that begins at or in a quoted scalar.
fn escaped_apostrophe(text: &str) -> Option<usize> {
    let mut bytes = text.bytes().enumerate();
    while let Some((index, byte)) = bytes.next() {
        match byte {
            b'"' if index > 0 => return None,
            b'\\' if bytes.next()?.1 == b'\'' => return Some(index + 1),
            _ => {}
        }
    }
    None
}
