//! Paths in Kubernetes' notation.

use std::fmt::{self, Write};

use super::{Field, Slot};
use crate::text::Shortened;

/// Where a finding is. The last steps may be absent from the object, if the finding is that they are.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Path(Vec<Step>);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Step {
    Key(String),
    Index(usize),
}

/// Keys are the user's text. This is past the longest that Kubernetes allows in a label.
const LONGEST_KEY: usize = 320;

impl Path {
    #[doc(hidden)]
    pub fn new(steps: Vec<Step>) -> Self {
        Path(steps)
    }

    pub fn steps(&self) -> &[Step] {
        &self.0
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.0.is_empty() {
            return f.write_str("object");
        }
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_');
        for (position, step) in self.0.iter().enumerate() {
            match step {
                Step::Index(index) => write!(f, "[{index}]")?,
                Step::Key(key) if !key.is_empty() && key.bytes().all(is_plain) => {
                    if position > 0 {
                        f.write_char('.')?;
                    }
                    Shortened(key, 80).fmt(f)?;
                }
                Step::Key(key) => write!(f, "[{}]", Shortened(key, 80))?,
            }
        }
        Ok(())
    }
}

impl Field<'_> {
    /// The path in the object; for a field of YAML in a string, that string's.
    pub fn path(self) -> Path {
        self.embedding().unwrap_or(self).path_in_document()
    }

    /// The string whose YAML holds this field.
    pub fn embedding(self) -> Option<Self> {
        self.lineage().find(|field| field.is_root()).and_then(Field::parent)
    }

    pub fn path_in_document(self) -> Path {
        let step = |field: Field| match field.index() {
            Some(index) => Step::Index(index),
            None => Step::Key(field.key()[..field.key().floor_char_boundary(LONGEST_KEY)].to_owned()),
        };
        let mut steps: Vec<Step> = self.lineage().take_while(|field| !field.is_root()).map(step).collect();
        steps.reverse();
        Path(steps)
    }

    fn is_root(self) -> bool {
        self.missing.is_none() && matches!(self.node.slot, Slot::Root)
    }
}
