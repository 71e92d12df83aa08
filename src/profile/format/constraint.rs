//! The closed vocabulary of what an operator asks of a field.

use super::{Needs, Paths, Prose, Source, Template, Text};
use crate::version::{Release, Releases};

records! {
    pub struct Constraint {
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
    }

    /// Holds if some match of the path passes every test; with no test, if one is set.
    pub struct Condition {
        pub path: Paths,
        pub is: Option<Vec<Template>>,
        pub above: Option<Text>,
        pub below: Option<Text>,
        pub version: Option<Releases>,
        pub default: Option<Text>,
    }

    /// A name that the operator makes from a field.
    pub struct DerivedName {
        pub template: Option<Template>,
        pub max_length: Option<u32>,
        pub format: Option<NameFormat>,
    }
}

variants! {
    #[derive(Clone, Debug, serde::Deserialize)]
    #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
    #[serde(rename_all = "camelCase")]
    pub enum Check as CheckView {
        Required,
        Includes(template: Template),
        Forbidden,
        OneOf(templates: Vec<Template>),
        NoneOf(templates: Vec<Template>),
        AtMost(template: Template),
        AtLeast(template: Template),
        Below(template: Template),
        NoLongerThan(template: Template),
        Selects(paths: Paths),
        KeyOf(paths: Paths),
        Odd,
        Unique,
        Format(format: ValueFormat),
        Ignored,
        UsedBy(templates: Vec<Template>),
        Name(name: DerivedName),
        Immutable,
        ImmutableOnceSet,
        NotRemovable,
        GrowOnly,
        NoDowngrade,
        Gate(name: Text),
        Flag(name: Text),
        Since(release: Release),
        ShippedAsVariable(name: Text),
        ShippedInVariable(name: Text),
        Architecture(name: Text),
        NodeName,
        PodSecurity(level: SecurityLevel),
        Logic(rule: TypedRule),
    }
}

choices! {
    #[derive(Default)]
    pub enum Firmness {
        #[default]
        Deny,
        Warn,
    }

    pub enum NameFormat {
        DnsLabel,
        ServiceName,
        Subdomain,
        LabelValue,
    }

    pub enum ValueFormat {
        Cron,
        CronWithSeconds,
        HostPort,
        Semver,
    }

    /// Pod Security levels, from the laxest.
    #[derive(PartialOrd)]
    pub enum SecurityLevel {
        Privileged,
        Baseline,
        Restricted,
    }

    pub enum TypedRule {
        KafkaHeap,
        KafkaReplication,
        PostgresSharedBuffers,
        PostgresHugePages,
        CollectorEndpoints,
    }
}
