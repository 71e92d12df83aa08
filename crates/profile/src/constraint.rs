//! The closed vocabulary of what an operator asks of a field.

use std::fmt;

use cr_preflight_tree::version::{Release, Releases};
use serde::Deserialize;

use crate::{Condition, Count, Needs, Pack, Paths, Prose, Source, Template, Text, ValueFormat};

#[derive(Clone, Debug, Deserialize, Pack)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Constraint {
    /// With the profile's name and a slash before it, this names the fact in the settings and the ignore annotation.
    #[serde(default)]
    pub id: Text,
    #[serde(default)]
    pub at: Paths,
    pub path: Paths,
    /// Check the key that the path leads to, not its value.
    #[serde(default)]
    pub of_key: bool,
    pub check: Check,
    #[serde(default)]
    pub when: Vec<Condition>,
    #[serde(default)]
    pub unless: Vec<Condition>,
    /// For a check on updates: conditions on the new object, any of which shows that it undoes an edit.
    #[serde(default)]
    pub undo_when: Vec<Condition>,
    /// What the operator does, as a clause.
    #[serde(default)]
    pub why: Prose,
    #[serde(default)]
    pub fix: Prose,
    #[serde(default)]
    pub severity: Firmness,
    /// The operator's releases for which it holds.
    pub releases: Option<Releases>,
    /// Say nothing unless the running release is known to be among them.
    #[serde(default)]
    pub only_if_known: bool,
    /// The value assumed where the field is absent.
    pub default: Option<Text>,
    #[serde(default)]
    pub report_at: Paths,
    #[serde(default)]
    pub source: Source,
    #[serde(skip)]
    pub needs: Needs,
    /// A default could make it fire.
    #[serde(skip)]
    pub reads_amounts: bool,
    #[serde(skip)]
    pub concern: Concern,
}

/// A name that the operator makes from a field.
#[derive(Clone, Debug, Deserialize, Pack)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct DerivedName {
    pub template: Option<Template>,
    pub max_length: Option<u32>,
    /// Up to this length it only warns, since the hash that is added to it is sometimes shorter.
    pub may_fit_up_to: Option<u32>,
    pub format: Option<NameFormat>,
}

/// Paths within each item of a list of tasks.
#[derive(Clone, Debug, Deserialize, Pack)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Dependencies {
    pub name: Paths,
    /// Each match is the name of another task.
    #[serde(default)]
    pub depends_on: Paths,
    /// Each match joins names with `&&`, `||` and `!`. A name may have a result after a dot.
    #[serde(default)]
    pub expression: Paths,
}

/// How a text refers to names, and the names that it may use.
#[derive(Clone, Debug, Deserialize, Pack)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Placeholders {
    /// What stands before the name, such as `$(params.`. One space in it stands for any white space, or none.
    pub opening: Text,
    pub closing: Text,
    pub among: Vec<Template>,
    /// Openings after which names mean something else, so that the rest of the text is passed over.
    #[serde(default)]
    pub until: Vec<Text>,
}

#[derive(Clone, Debug, Deserialize, Pack)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum Check {
    Required,
    Includes(Template),
    Forbidden,
    OneOf(Vec<Template>),
    NoneOf(Vec<Template>),
    AtMost(Template),
    AtLeast(Template),
    Above(Template),
    Below(Template),
    NoLongerThan(Template),
    Selects(Paths),
    KeyOf(Paths),
    Odd,
    Unique,
    /// The items of this list do not depend on each other in a circle.
    Acyclic(Dependencies),
    /// Each placeholder in the text names something that is declared.
    Placeholders(Placeholders),
    Format(ValueFormat),
    /// A regular expression, which must match somewhere in the value.
    Matches(Text),
    Version(Releases),
    All(Vec<Condition>),
    Any(Vec<Condition>),
    /// None of these holds.
    Not(Vec<Condition>),
    /// How many matches the path has in the scope.
    Count(Count),
    Ignored,
    UsedBy(Vec<Template>),
    Name(DerivedName),
    Immutable,
    ImmutableOnceSet,
    NotRemovable,
    GrowOnly,
    NoDowngrade,
    Gate(Text),
    Flag(Text),
    Since(Release),
    ShippedAsVariable(Text),
    ShippedInVariable(Text),
    Architecture(Text),
    NodeName,
    PodSecurity(SecurityLevel),
    Logic(TypedRule),
}

#[derive(Clone, Copy, Debug, PartialEq, Default, Deserialize, Pack)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum Firmness {
    #[default]
    Deny,
    Warn,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Pack)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum NameFormat {
    DnsLabel,
    /// What Kubernetes asks of a Service's name, which depends on its release.
    ServiceName,
    /// A DNS label that starts with a letter, in any release.
    Dns1035Label,
    Subdomain,
    LabelValue,
}

/// Pod Security levels, from the laxest.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Deserialize, Pack)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum SecurityLevel {
    Privileged,
    Baseline,
    Restricted,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Pack)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum TypedRule {
    KafkaHeap,
    KafkaReplication,
    PostgresSharedBuffers,
    PostgresHugePages,
    CollectorEndpoints,
}

impl fmt::Display for SecurityLevel {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            SecurityLevel::Privileged => "privileged",
            SecurityLevel::Baseline => "baseline",
            SecurityLevel::Restricted => "restricted",
        })
    }
}

/// What a check looks at. Each new check must say, so that nothing that depends on this skips it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pack)]
pub enum Concern {
    /// One value, so a condition can use it too.
    Value,
    /// Conditions, with the field as their scope.
    Conditions,
    /// Something else about a field that is present.
    Present,
    /// A field that may be absent.
    #[default]
    Absence,
    /// Other objects, if the field is set.
    ClusterIfSet,
    /// Other objects, also if the field is absent.
    Cluster,
    /// How an update changes a value.
    ChangedValue,
    /// How an update changes a field, which it may remove.
    ChangedPresence,
}

impl Check {
    pub fn concern(&self) -> Concern {
        use Check::*;
        match self {
            OneOf(_) | NoneOf(_) | AtMost(_) | AtLeast(_) | Above(_) | Below(_) | NoLongerThan(_) | KeyOf(_) | Odd
            | Format(_) | Matches(_) | Version(_) => Concern::Value,
            All(_) | Any(_) | Not(_) => Concern::Conditions,
            Required | Includes(_) | Count(_) => Concern::Absence,
            Gate(_) | Flag(_) | Since(_) | ShippedAsVariable(_) | ShippedInVariable(_) | Architecture(_) | NodeName => {
                Concern::ClusterIfSet
            }
            PodSecurity(_) | Logic(TypedRule::PostgresHugePages) => Concern::Cluster,
            Forbidden
            | Selects(_)
            | Unique
            | Acyclic(_)
            | Placeholders(_)
            | Ignored
            | UsedBy(_)
            | Name(_)
            | Logic(
                TypedRule::KafkaHeap
                | TypedRule::KafkaReplication
                | TypedRule::PostgresSharedBuffers
                | TypedRule::CollectorEndpoints,
            ) => Concern::Present,
            ImmutableOnceSet | GrowOnly | NoDowngrade => Concern::ChangedValue,
            Immutable | NotRemovable => Concern::ChangedPresence,
        }
    }

    pub(crate) fn conditions_mut(&mut self) -> &mut [Condition] {
        match self {
            Check::All(conditions) | Check::Any(conditions) | Check::Not(conditions) => conditions,
            _ => &mut [],
        }
    }
}

impl Concern {
    pub fn is_the_cluster(self) -> bool {
        matches!(self, Concern::ClusterIfSet | Concern::Cluster)
    }

    pub fn minds_absence(self) -> bool {
        matches!(self, Concern::Absence | Concern::Cluster | Concern::ChangedPresence)
    }

    pub fn is_an_update(self) -> bool {
        matches!(self, Concern::ChangedValue | Concern::ChangedPresence)
    }
}

impl crate::View<'_, Constraint> {
    /// Whether another release of the operator may give another verdict.
    pub fn depends_on_the_release(self) -> bool {
        use CheckView::{Gate, ShippedAsVariable, ShippedInVariable, Since};
        let reads_the_operator =
            matches!(self.check(), Gate(_) | Since(_) | ShippedAsVariable(_) | ShippedInVariable(_));
        reads_the_operator || (self.releases().is_some() && !self.concern().is_an_update())
    }
}

impl crate::View<'_, crate::KindProfile> {
    pub fn depends_on_the_release(self) -> bool {
        self.constraints().iter().any(|fact| fact.depends_on_the_release())
    }
}
