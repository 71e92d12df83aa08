//! Fields as they appear in a message.

use std::fmt;

use crate::Field;
use crate::text::{Quoted, Shortened};

/// A number or quantity in a message, without quotes.
pub struct Plain<'a>(pub Field<'a>);

impl fmt::Display for Plain<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0.scalar() {
            Some(text) => Shortened(&text, 48).fmt(f),
            None => f.write_str(self.0.type_name()),
        }
    }
}

/// Any value in a message: a string in quotes, and a map or list only by its type.
pub struct Shown<'a>(pub Field<'a>);

impl fmt::Display for Shown<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0.str() {
            Some(text) => Quoted(text).fmt(f),
            None => Plain(self.0).fmt(f),
        }
    }
}

/// A field's path in a message.
pub struct PathOf<'a>(pub Field<'a>);

impl fmt::Display for PathOf<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.path().fmt(f)
    }
}
