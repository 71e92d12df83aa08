//! A finding's fix, as data.

use cr_preflight_tree::Path;

use crate::rules::{Mend, Remedy};

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Edit {
    /// The field to change, which is not always the finding's.
    pub path: Path,
    pub action: Action,
    /// The fault is proven and this is the only thing that can have been meant, so a program may apply it unasked.
    pub is_safe: bool,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Action {
    Set(serde_json::Value),
    /// Set it to its own text, in quotes. The value is left out, since it may be a secret.
    Quote,
    /// Give its key this name.
    Rename(String),
    /// Move it, key and value, so that it has this path.
    Move(Path),
    Remove,
}

impl Edit {
    #[doc(hidden)]
    pub fn new(path: Path, action: Action, is_safe: bool) -> Self {
        Edit { path, action, is_safe }
    }

    /// `None` inside a string of YAML, and where the edit would overwrite another field.
    pub(crate) fn of(Remedy { field, mend, is_obvious }: Remedy, is_proven: bool) -> Option<Edit> {
        let action = match mend {
            _ if field.embedding().is_some() => return None,
            Mend::SetText(text) => Action::Set(text.into()),
            Mend::SetInteger(number) => Action::Set(number.into()),
            Mend::SetBool(value) => Action::Set(value.into()),
            Mend::Quote => Action::Quote,
            Mend::Rename(key) if field.sibling(key).is_absent() => Action::Rename(key.into()),
            Mend::MoveInto(map) if map.is_map() && map.get(field.key()).is_absent() => {
                Action::Move(map.get(field.key()).path())
            }
            Mend::Rename(_) | Mend::MoveInto(_) => return None,
            Mend::Remove => Action::Remove,
        };
        Some(Edit::new(field.path(), action, is_obvious && is_proven))
    }
}
