//! The closed vocabulary of what an operator asks of a field.

use super::{List, Paths, Source, Template, Text, part};
use crate::version::{Release, Releases};

part! {
    pub struct Constraint {
        #[serde(default)]
        pub at: Paths,
        pub path: Paths,
        pub check: Check,
        #[serde(default)]
        pub when: List<Condition>,
        #[serde(default)]
        pub unless: List<Condition>,
        /// What the operator does, as a clause.
        #[serde(default)]
        pub why: Text,
        #[serde(default)]
        pub fix: Text,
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
    }

    /// Holds if some match of the path passes every test; with no test, if one is set.
    pub struct Condition {
        pub path: Paths,
        pub is: Option<List<Template>>,
        pub above: Option<Text>,
        pub below: Option<Text>,
        pub version: Option<Releases>,
        pub default: Option<Text>,
    }

    #[derive(Copy, Default, PartialEq)]
    pub enum Firmness {
        #[default]
        Deny,
        Warn,
    }

    pub enum Check {
        Required,
        Includes(Template),
        Forbidden,
        OneOf(List<Template>),
        NoneOf(List<Template>),
        AtMost(Template),
        AtLeast(Template),
        Below(Template),
        KeyOf(Paths),
        Odd,
        Unique,
        Format(ValueFormat),
        Ignored,
        UsedBy(List<Template>),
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

    /// A name that the operator makes from a field.
    pub struct DerivedName {
        pub template: Option<Template>,
        pub max_length: Option<u32>,
        pub format: Option<NameFormat>,
    }

    #[derive(Copy)]
    pub enum NameFormat {
        DnsLabel,
        ServiceName,
        Subdomain,
        LabelValue,
    }

    #[derive(Copy)]
    pub enum ValueFormat {
        Cron,
        CronWithSeconds,
        HostPort,
    }

    /// Pod Security levels, from the laxest.
    #[derive(Copy, PartialEq, PartialOrd)]
    pub enum SecurityLevel {
        Privileged,
        Baseline,
        Restricted,
    }

    #[derive(Copy)]
    pub enum TypedRule {
        #[serde(rename = "kafkaHeap")]
        Heap,
        #[serde(rename = "kafkaReplication")]
        Replication,
        #[serde(rename = "postgresSharedBuffers")]
        SharedBuffers,
        #[serde(rename = "postgresHugePages")]
        HugePages,
        CollectorEndpoints,
    }
}
