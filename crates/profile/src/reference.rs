//! What a kind says of other objects, and which ones its operator makes. docs/references.md describes both.

use serde::Deserialize;

use crate::{Condition, Pack, Paths, Prose, Source, Table, Targets, Template, Text};

/// Other objects that this one needs. They are picked by `path`, `selector` or `selectedBy`, or by `where` alone.
#[derive(Clone, Debug, Deserialize, Pack)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Reference {
    #[serde(default)]
    pub id: Text,
    #[serde(default)]
    pub at: Paths,
    #[serde(default)]
    pub when: Vec<Condition>,
    #[serde(default)]
    pub unless: Vec<Condition>,
    /// Any of these will do, unless `kindFrom` chooses.
    pub to: Targets,
    /// Where it is absent, the first of `to` is meant.
    #[serde(default)]
    pub kind_from: Paths,
    /// A group or an apiVersion.
    #[serde(default)]
    pub group_from: Paths,
    /// The fields that hold a name.
    #[serde(default)]
    pub path: Paths,
    /// The name that is assumed where the field is absent.
    pub default: Option<Text>,
    /// The name, if it is not the field's value as it stands.
    pub name: Option<Template>,
    #[serde(default)]
    pub form: NameForm,
    /// Where the target has that name, if not in metadata.name.
    #[serde(default)]
    pub name_at: Paths,
    /// A map of labels or a LabelSelector.
    #[serde(default)]
    pub selector: Paths,
    /// The target's selector, which must match this object's labels.
    #[serde(default)]
    pub selected_by: Paths,
    /// Conditions that tell which objects are meant.
    #[serde(default, rename = "where")]
    pub only_where: Vec<Condition>,
    #[serde(default)]
    pub namespace: NamespaceRule,
    /// Fields that name the namespaces, and count before `namespace`.
    #[serde(default)]
    pub namespace_from: Paths,
    /// A LabelSelector on Namespaces, which counts before `namespace`.
    #[serde(default)]
    pub namespace_selector: Paths,
    /// Any of these opens every namespace.
    #[serde(default)]
    pub any_namespace_when: Vec<Condition>,
    /// The target need not exist.
    #[serde(default)]
    pub optional: bool,
    #[serde(default)]
    pub has: Vec<Part>,
    /// What one of the targets must fulfil.
    #[serde(default)]
    pub requires: Vec<Condition>,
    /// The target's LabelSelectors. One that matches this object's Namespace does as well as `requires`.
    #[serde(default)]
    pub or_selects_namespace: Paths,
    pub total: Option<Total>,
    #[serde(default)]
    pub report_at: Paths,
    #[serde(default)]
    pub why: Prose,
    #[serde(default)]
    pub fix: Prose,
    #[serde(default)]
    pub source: Source,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Pack)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum NameForm {
    #[default]
    Name,
    /// `name` or `namespace/name`.
    NamespaceSlashName,
    /// A Service's DNS name, alone or in an address or URL.
    Host,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Pack)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum NamespaceRule {
    #[default]
    Own,
    Any,
}

/// Something in the target that this object names: `path` or `value`, with `is` or `among`.
#[derive(Clone, Debug, Default, Deserialize, Pack)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct Part {
    pub path: Paths,
    pub value: Option<Template>,
    pub is: Option<PartSort>,
    /// Where the target lists them.
    pub among: Paths,
    /// The word for one in a message, such as `listener`.
    pub called: Prose,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Pack)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum PartSort {
    /// Of a Secret or ConfigMap.
    Key,
    /// Of a Service or Pod, by name or number.
    Port,
    PortName,
    PortNumber,
}

/// A number that is added up over all the targets.
#[derive(Clone, Debug, Deserialize, Pack)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Total {
    pub of: Paths,
    pub at_least: Template,
}

/// Objects that the operator makes, which count as there.
#[derive(Clone, Debug, Deserialize, Pack)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Making {
    #[serde(default)]
    pub id: Text,
    #[serde(default)]
    pub at: Paths,
    #[serde(default)]
    pub when: Vec<Condition>,
    #[serde(default)]
    pub unless: Vec<Condition>,
    pub kind: Targets,
    /// Each may end with `*`.
    pub names: Vec<Template>,
    #[serde(default)]
    pub namespace: NamespaceRule,
    #[serde(default)]
    pub namespace_from: Paths,
    /// All of its keys. Left out, it may have any.
    pub keys: Option<Vec<Template>>,
    /// All the names and numbers of its ports. Left out, it may have any.
    pub ports: Option<Vec<Template>>,
    /// A value of `*` stands for any.
    #[serde(default)]
    pub labels: Table<Template>,
    /// Maps whose entries it gets as labels too.
    #[serde(default)]
    pub labels_from: Paths,
    /// It gets no other labels.
    #[serde(default)]
    pub labels_closed: bool,
    #[serde(default)]
    pub source: Source,
}
