//! Why settings, or a profile or rule id in them, are refused.

use std::fmt;

/// Names the key at fault and, where there is one, the nearest valid name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SettingsError(String);

impl fmt::Display for SettingsError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        cr_preflight_tree::text::Shortened(&self.0, 1000).fmt(f)
    }
}

impl std::error::Error for SettingsError {}

impl SettingsError {
    #[doc(hidden)]
    pub fn new(problem: impl fmt::Display) -> Self {
        SettingsError(problem.to_string())
    }
}
