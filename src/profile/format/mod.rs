//! The profile format, which docs/profiles.md describes.
//!
//! build.rs compiles this module too. It reads `profiles/` into these types and prints them with `Debug`, which for them
//! is Rust source; so every type and variant here needs a name that no other here has.

mod constraint;
mod kind;
mod lint;
mod literal;
mod operator;
mod pattern;
mod template;

pub use constraint::*;
pub use kind::*;
pub use literal::*;
pub use operator::*;
pub use pattern::*;
pub use template::*;

/// Declares a part of the format: camelCase keys, and no others.
macro_rules! part {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, serde::Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[serde(rename_all = "camelCase", deny_unknown_fields)]
        $item
    )*};
}
pub(crate) use part;

part! {
    /// What cr-preflight knows about one operator.
    pub struct Profile {
        pub name: Text,
        /// The name in messages.
        #[serde(default)]
        pub title: Text,
        pub upstream: Option<Upstream>,
        #[serde(default)]
        pub kinds: List<KindProfile>,
        pub operator: Option<Operator>,
    }

    /// Where the facts were read.
    pub struct Upstream {
        pub repo: Text,
        pub tag: Text,
    }
}

impl Profile {
    pub fn title(&self) -> &str {
        if self.title.is_empty() { &self.name } else { &self.title }
    }
}
