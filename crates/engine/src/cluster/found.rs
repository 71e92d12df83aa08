//! Another object as a reference sees it, wherever it came from.

use bumpalo::Bump;
use cr_preflight_profile::{CORE_KINDS, CoreKind, OtherKind, View};
use cr_preflight_tree::text::is_templated;
use cr_preflight_tree::{Field, from_value};

use super::LookupKind;

#[derive(Clone, Copy, PartialEq)]
pub struct KindName<'a> {
    pub group: &'a str,
    pub kind: &'a str,
}

impl KindName<'_> {
    pub const POD: KindName<'static> = KindName::in_core("Pod");

    pub const fn in_core(kind: &str) -> KindName<'_> {
        KindName { group: "", kind }
    }

    pub fn is_secret(self) -> bool {
        self == KindName::in_core("Secret")
    }

    pub fn core(self) -> Option<&'static CoreKind> {
        CORE_KINDS.iter().find(|core| core.kind == self.kind && core.group == self.group)
    }

    pub fn fixed(self) -> Option<LookupKind> {
        LookupKind::ALL.iter().copied().find(|fixed| fixed.kind() == self.kind && KindName::from(*fixed) == self)
    }
}

impl From<LookupKind> for KindName<'static> {
    fn from(fixed: LookupKind) -> Self {
        KindName { group: fixed.api_version().split_once('/').map_or("", |(group, _)| group), kind: fixed.kind() }
    }
}

impl<'a> From<View<'a, OtherKind>> for KindName<'a> {
    fn from(target: View<'a, OtherKind>) -> Self {
        KindName { group: target.group(), kind: target.kind() }
    }
}

/// Narrows a search. The answer may hold other objects too, so each must still be tested.
#[derive(Clone, Copy)]
pub enum Pick<'q> {
    Named(&'q str),
    /// A letter away from this name.
    Like(&'q str),
    Labelled(&'q str, &'q str),
    /// With a value of this label that is a letter away.
    LabelledLike(&'q str, &'q str),
    /// With a value that is this up to its first dot.
    Mentioning(&'q str),
    All,
}

/// Which parts of an object are known in full.
#[derive(Clone, Copy)]
pub struct Known {
    pub labels: bool,
    pub keys: bool,
    pub ports: bool,
    pub rest: bool,
}

impl Known {
    pub const ALL: Known = Known { labels: true, keys: true, ports: true, rest: true };
    pub const NOTHING: Known = Known { labels: false, keys: false, ports: false, rest: false };
    pub const METADATA: Known = Known { labels: true, ..Known::NOTHING };
}

#[derive(Clone, Copy)]
pub enum Body<'a> {
    Json(&'a serde_json::Value),
    Tree(Field<'a>),
}

#[derive(Clone, Copy)]
pub struct Found<'a> {
    pub kind: &'a str,
    /// With a final `*` if only its start is known.
    pub name: &'a str,
    /// `None` if it may be in any.
    pub namespace: Option<&'a str>,
    pub known: Known,
    pub body: Body<'a>,
}

/// The API server gives each Namespace this label, with its name.
pub const NAMESPACE_NAME: &str = "kubernetes.io/metadata.name";

/// A name that is filled in or decrypted later.
pub fn is_unsettled(text: &str) -> bool {
    is_templated(text) || text.starts_with("ENC[") || text.contains(['$', '{', '<', '%'])
}

pub fn settled(text: &str) -> Option<&str> {
    Some(text).filter(|text| !text.is_empty() && !is_unsettled(text))
}

impl<'a> Found<'a> {
    pub fn read(kind: &'a str, object: Field<'a>, known: Known) -> Self {
        let metadata = object.get("metadata");
        let (name, namespace) = (metadata.get("name").text(), settled(metadata.get("namespace").text()));
        Found { kind, name, namespace, known, body: Body::Tree(object) }
    }

    pub fn is_named(&self, name: &str) -> bool {
        self.name.strip_suffix('*').map_or(self.name == name, |start| name.starts_with(start))
    }

    pub fn may_be_in(&self, namespace: Option<&str>) -> bool {
        self.namespace.zip(namespace).is_none_or(|(own, other)| own == other)
    }

    pub fn object(&self, arena: &'a Bump) -> Field<'a> {
        match self.body {
            Body::Json(json) => from_value(arena, json).root,
            Body::Tree(tree) => tree,
        }
    }

    pub fn label(&self, key: &'a str) -> Option<&'a str> {
        match self.body {
            Body::Json(json) => json["metadata"]["labels"][key].as_str(),
            Body::Tree(tree) => tree.at(&["metadata", "labels", key]).str(),
        }
    }
}
