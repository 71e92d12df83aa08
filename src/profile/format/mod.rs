//! The profile format, which docs/profiles.md describes.
//!
//! A profile is read into these types and then packed; rules see only views of the packed form. build.rs compiles this
//! module too, to pack `profiles/`.

#[macro_use]
mod declare;

mod constraint;
mod kind;
mod lint;
mod literal;
mod needs;
mod operator;
mod packed;
mod pattern;
mod template;

pub use constraint::*;
pub use kind::*;
pub use literal::*;
pub use needs::{Needed, Needs, Trail};
pub use operator::*;
pub use packed::{Items, Pack, Packed, View};
pub use pattern::*;
pub use template::*;

records! {
    /// What cr-preflight knows about one operator.
    pub struct Profile {
        pub name: Text,
        /// The name in messages.
        #[serde(default)]
        pub title: Prose,
        pub upstream: Option<Upstream>,
        #[serde(default)]
        pub kinds: Vec<KindProfile>,
        pub operator: Option<Operator>,
    }

    /// Where the facts were read.
    pub struct Upstream {
        pub repo: Text,
        pub tag: Text,
    }
}

impl<'a> View<'a, Profile> {
    pub fn shown_as(self) -> &'a str {
        if self.title().is_empty() { self.name() } else { self.title() }
    }
}

impl Packed {
    pub fn profile(&self) -> View<'_, Profile> {
        Profile::view(self, self.root)
    }
}

impl<'de> serde::Deserialize<'de> for Packed {
    fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let mut profile = Profile::deserialize(input)?;
        profile.kinds.iter_mut().for_each(KindProfile::work_out_needs);
        let packed = packed::Packer::pack_whole(&profile);
        packed.ok_or_else(|| serde::de::Error::custom("is too large; split its kinds over several profiles"))
    }
}
