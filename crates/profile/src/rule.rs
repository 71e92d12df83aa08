//! Every rule. Ids are permanent; each has an example in `examples/rules/` that the tests run.

use std::fmt;
use std::str::FromStr;

use cr_preflight_tree::json_schema_of;
use cr_preflight_tree::written::Parsed;

use crate::{Pack, SettingsError};

/// What a rule needs to know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// The API server's rules.
    Core,
    /// The admin's settings.
    Bounds,
    /// A profile.
    Operator,
    /// Other objects.
    Cluster,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Deny,
    Warn,
}

macro_rules! rules {
    ($($family:ident { $($name:ident $id:literal $severity:ident $reason:literal)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Pack)]
        #[non_exhaustive]
        pub enum Rule {
            $($(#[doc = $reason] $name,)*)*
        }

        impl Rule {
            pub const ALL: &'static [Rule] = &[$($(Rule::$name,)*)*];

            pub fn id(self) -> &'static str {
                match self { $($(Rule::$name => $id,)*)* }
            }

            pub fn family(self) -> Family {
                match self { $($(Rule::$name)|* => Family::$family,)* }
            }

            /// The severity unless the settings say otherwise. A rule that denies only warns where it is not sure.
            pub fn severity(self) -> Severity {
                match self { $($(Rule::$name => Severity::$severity,)*)* }
            }

            pub fn reason(self) -> &'static str {
                match self { $($(Rule::$name => $reason,)*)* }
            }

            /// YAML with a `bad` and a `good` object, and any `settings`, `old` object or `cluster` that they need.
            pub fn example(self) -> &'static str {
                match self { $($(Rule::$name => include_str!(concat!("../../../examples/rules/", $id, ".yaml")),)*)* }
            }
        }
    };
}

rules! {
    Core {
        InvalidQuantity "invalid-quantity" Deny "An amount is not a Kubernetes quantity, so the Pod or claim made from it can't be read."
        NegativeQuantity "negative-quantity" Deny "The API server refuses a negative request, limit or size."
        InvalidResourceName "invalid-resource-name" Deny "A key under requests or limits is not a resource, so the API server refuses the Pod."
        RequestOverLimit "request-over-limit" Deny "The API server refuses a container that requests more than its limit."
        InvalidExtendedResource "invalid-extended-resource" Deny "A device such as a GPU comes in whole units, and its request needs an equal limit."
        InvalidHugePages "invalid-huge-pages" Deny "Huge pages come in whole pages, need an equal limit, and need cpu or memory beside them."
        InvalidStorageSize "invalid-storage-size" Deny "The API server refuses a claim with no size, or a size of zero."
        ImplausibleQuantity "implausible-quantity" Warn "The amount is legal but absurd, such as `memory: 512m`. It is denied only for a memory limit that can't start a container, at a site that is certain."
        WrongType "wrong-type" Deny "A value has the wrong JSON type, so the object made from it can't be read."
        UnknownField "unknown-field" Warn "A key is misspelt or stands at the wrong level, so it is dropped without a word."
        InvalidToleration "invalid-toleration" Deny "The API server refuses a Pod with this toleration."
        InvalidAffinity "invalid-affinity" Deny "The API server refuses a Pod with this node or pod affinity."
        InvalidTopologySpread "invalid-topology-spread" Deny "The API server refuses a Pod with this spread constraint."
        InvalidLabel "invalid-label" Deny "A label's key or value, in metadata or in a selector, has a form that the API server refuses."
        InvalidAnnotation "invalid-annotation" Deny "An annotation's key has a form that the API server refuses, or the annotations are too large."
        InvalidSelector "invalid-selector" Deny "A label selector's operator is unknown, or does not go with its values."
        InvalidContainer "invalid-container" Deny "A container lacks a name or an image, shares its name, or has a setting that the API server refuses."
        InvalidEnv "invalid-env" Deny "The API server refuses this environment variable or its source."
        InvalidPort "invalid-port" Deny "The API server refuses this container port."
        InvalidProbe "invalid-probe" Deny "The API server refuses this probe."
        InvalidLifecycle "invalid-lifecycle" Deny "The API server refuses this lifecycle hook."
        InvalidMount "invalid-mount" Deny "The API server refuses this volume mount or device."
        VolumeNotFound "volume-not-found" Deny "A mount names a volume that the Pod will not have."
        InvalidSecurityContext "invalid-security-context" Deny "The API server refuses these security settings."
        InvalidVolume "invalid-volume" Deny "The API server refuses this volume."
        InvalidClaim "invalid-claim" Deny "The API server refuses a PersistentVolumeClaim with this spec."
        InvalidPodSpec "invalid-pod-spec" Deny "The API server refuses a Pod with this setting."
        InvalidService "invalid-service" Deny "The API server refuses a Service with this spec."
        InvalidDisruptionBudget "invalid-disruption-budget" Deny "The API server refuses a PodDisruptionBudget with this spec."
        FieldNotInSchema "field-not-in-schema" Deny "The CRD's schema has no such field, so the API server refuses or drops it. Only the command checks this."
        SchemaViolation "schema-violation" Deny "The CRD's schema does not allow this value, so the API server refuses the object. Only the command checks this."
        UnreadableRequest "unreadable-request" Deny "The request holds no object, or one over 3 MiB or 128 levels deep. It can't be switched off, and deletion still gets through."
    }
    Bounds {
        BelowMinimum "below-minimum" Deny "A request or limit is under the minimum in the settings."
        AboveMaximum "above-maximum" Deny "A request or limit is over the maximum in the settings. A limit of 0 is no limit, so it is over any maximum."
        RatioTooHigh "ratio-too-high" Deny "A limit is more times its request than the settings allow."
        ResourceRequired "resource-required" Deny "The settings require a request and a limit at each place that is known to be a container's."
        DefaultAdded "default-added" Warn "Says which defaults were added. It never denies, and `\"*\"` does not silence it."
        DefaultWithheld "default-withheld" Warn "Says where no default was safe, and why. It never denies."
    }
    Operator {
        OperatorRequiresField "operator-requires-field" Deny "The operator needs a field that its CRD leaves optional."
        OperatorRefusesValue "operator-refuses-value" Deny "The operator fails on, or overrides, a value that its CRD allows."
        UndeclaredName "undeclared-name" Deny "A placeholder names a parameter, task or key that the object does not declare."
        IgnoredField "ignored-field" Deny "The operator drops this field, given the rest of the object."
        NameTooLong "name-too-long" Deny "The operator makes a name or label from this one that is longer than Kubernetes allows."
        InvalidName "invalid-name" Deny "The operator makes a name or label from this one that has characters which Kubernetes refuses."
        ImmutableField "immutable-field" Deny "The operator can't apply a change of this field to what it has already made."
        GrowOnlyField "grow-only-field" Deny "The operator can't lower this size or count."
        SelectorMissesPods "selector-misses-pods" Warn "An anti-affinity or spread constraint selects none of the pods that it is meant to keep apart."
        OperatorArgument "operator-argument" Deny "The operator's flag parser would ignore this argument, or exit on it."
        OperatorMemory "operator-memory" Deny "The operator's own memory limit is under what it is known to need."
        OperatorKubernetesVersion "operator-kubernetes-version" Deny "This release of the operator needs an API that the cluster's release does not serve."
        KafkaHeap "kafka-heap" Deny "A JVM can't start with an initial heap above its largest, and is killed if the heap outgrows the memory limit."
        KafkaReplication "kafka-replication" Deny "A replication setting is above the number of brokers."
        PostgresSharedBuffers "postgres-shared-buffers" Deny "PostgreSQL's shared buffers don't fit the memory or huge pages that its pods get."
        CollectorEndpoint "collector-endpoint" Warn "An OpenTelemetry Collector is to listen on an endpoint that has no port."
    }
    Cluster {
        FeatureGateOff "feature-gate-off" Deny "The operator drops this field while a gate or flag is off. With no operator in sight it only warns."
        FieldNewerThanOperator "field-newer-than-operator" Deny "The CRD has this field, but the running operator is too old to read it."
        VersionNotShipped "version-not-shipped" Deny "The running operator has no image for this version."
        NamespaceNotWatched "namespace-not-watched" Warn "No running operator watches this namespace, so nothing will happen and nothing will be logged."
        InstallModeUnsupported "install-mode-unsupported" Warn "The namespace's OperatorGroup asks for an install mode that this operator does not support."
        NoNodeFits "no-node-fits" Warn "No Node has the labels, room or architecture that the pods need, or each has a taint that they don't tolerate."
        TooFewNodes "too-few-nodes" Warn "A required anti-affinity needs more Nodes or zones than there are."
        LimitRangeRefuses "limit-range-refuses" Warn "A LimitRange in the namespace would refuse the pods or claims."
        QuotaRefuses "quota-refuses" Warn "A ResourceQuota in the namespace would refuse the pods or claims."
        PodSecurityRefuses "pod-security-refuses" Warn "The Pod Security level that the namespace enforces would refuse the pods."
        StorageClassMissing "storage-class-missing" Warn "The claim names a StorageClass that does not exist, or names none and there is no default."
        StorageNotExpandable "storage-not-expandable" Warn "The size grew, but the StorageClass can't expand volumes."
        MissingReference "missing-reference" Warn "The object names or needs another that does not exist, and that nothing in sight will make."
        ReferenceMismatch "reference-mismatch" Warn "The object that this one names is there, but lacks the key, port or feature that it needs."
        SelectorMatchesNothing "selector-matches-nothing" Warn "A selector matches no object, or no object's selector picks this one up."
        UpgradeStrands "upgrade-strands" Warn "An update gives an operator another release, with which a stored resource would stop working."
        ClaimShrinks "claim-shrinks" Warn "An update lowers the size of a claim, and Kubernetes can't shrink a volume."
        PostgresHugePages "postgres-huge-pages" Warn "On Nodes with huge pages PostgreSQL tries to use them, and crashes if its pod asked for none."
        NotChecked "not-checked" Warn "A look-up has failed or the object is past a cap, so some rules were skipped. It never denies."
    }
}

impl FromStr for Rule {
    type Err = String;

    fn from_str(id: &str) -> Result<Self, String> {
        Rule::ALL.iter().copied().find(|rule| rule.id() == id).ok_or_else(|| {
            let nearest =
                cr_preflight_tree::text::closest(id, Rule::ALL.iter().map(|rule| rule.id())).unwrap_or_default();
            format!("is not a rule; the nearest valid one is {nearest}")
        })
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.id())
    }
}

impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Family::Core => "core",
            Family::Bounds => "bounds",
            Family::Operator => "operator",
            Family::Cluster => "cluster",
        })
    }
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Severity::Deny => "deny",
            Severity::Warn => "warn",
        })
    }
}

impl<'de> serde::Deserialize<'de> for Rule {
    fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_any(Parsed(str::parse::<Rule>))
    }
}

json_schema_of!(Rule, {"enum": Rule::ALL.iter().map(|rule| rule.id()).collect::<Vec<_>>()});

impl Rule {
    /// It compares the object with the stored one, so the stored one alone can't have it.
    #[doc(hidden)]
    pub fn judges_an_edit(self) -> bool {
        matches!(self, Rule::GrowOnlyField | Rule::ImmutableField)
    }

    pub fn from_id(id: &str) -> Result<Rule, SettingsError> {
        id.parse()
            .map_err(|problem| SettingsError::new(format_args!("{} {problem}", cr_preflight_tree::text::Quoted(id))))
    }
}
