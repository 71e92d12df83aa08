//! Recognises Kubernetes' own types in a schema, and what only looks like them.

use cr_preflight_profile::SiteType;

use super::likeness::{self, Likeness};
use crate::builtin;
use crate::schema::Schema;

/// A type that its fields tell.
struct Known {
    site_type: SiteType,
    /// In k8s-openapi; of the items, for a list.
    name: &'static str,
    is_list: bool,
    /// Shape search is drawn to a key with this word in it.
    word: &'static str,
}

const fn one(site_type: SiteType, name: &'static str, word: &'static str) -> Known {
    Known { site_type, name, is_list: false, word }
}

const fn list(site_type: SiteType, name: &'static str, word: &'static str) -> Known {
    Known { site_type, name, is_list: true, word }
}

const KNOWN: [Known; 24] = [
    one(SiteType::PodTemplate, "core.v1.PodTemplateSpec", "template"),
    one(SiteType::PodSpec, "core.v1.PodSpec", "podspec"),
    one(SiteType::Container, "core.v1.Container", "container"),
    list(SiteType::Containers, "core.v1.Container", "containers"),
    list(SiteType::Tolerations, "core.v1.Toleration", "toleration"),
    one(SiteType::Affinity, "core.v1.Affinity", "affinity"),
    one(SiteType::NodeAffinity, "core.v1.NodeAffinity", "affinity"),
    one(SiteType::PodAffinity, "core.v1.PodAffinity", "affinity"),
    list(SiteType::TopologySpreadConstraints, "core.v1.TopologySpreadConstraint", "spread"),
    list(SiteType::Env, "core.v1.EnvVar", "env"),
    list(SiteType::EnvFrom, "core.v1.EnvFromSource", "env"),
    list(SiteType::ContainerPorts, "core.v1.ContainerPort", "ports"),
    list(SiteType::VolumeMounts, "core.v1.VolumeMount", "mounts"),
    list(SiteType::Volumes, "core.v1.Volume", "volumes"),
    one(SiteType::Probe, "core.v1.Probe", "probe"),
    one(SiteType::Lifecycle, "core.v1.Lifecycle", "lifecycle"),
    one(SiteType::SecurityContext, "core.v1.SecurityContext", "securitycontext"),
    one(SiteType::PodSecurityContext, "core.v1.PodSecurityContext", "securitycontext"),
    one(SiteType::ClaimSpec, "core.v1.PersistentVolumeClaimSpec", "claim"),
    one(SiteType::Claim, "core.v1.PersistentVolumeClaim", "claim"),
    list(SiteType::Claims, "core.v1.PersistentVolumeClaim", "claim"),
    one(SiteType::ServiceSpec, "core.v1.ServiceSpec", "service"),
    one(SiteType::DisruptionBudgetSpec, "policy.v1.PodDisruptionBudgetSpec", "budget"),
    one(SiteType::LabelSelector, "meta.v1.LabelSelector", "selector"),
];

const STORAGE: [&str; 6] = ["storage", "volume", "pvc", "claim", "persist", "disk"];

impl Known {
    /// Nothing unless they have a field in common.
    fn likeness(&self, schema: Schema) -> Option<Likeness> {
        let subject = if self.is_list { schema.items() } else { schema };
        let shape = self.site_type.shape()?;
        subject.names().find(|name| shape.position(name).is_some())?;
        let likeness = likeness::of(subject, builtin::named(self.name), shape);
        // These have so few fields of their own that what the fields hold must tell.
        let holds = |key, inner| KNOWN.iter().any(|it| it.site_type == inner && it.is_same(subject.field(key)));
        let is_told = match self.site_type {
            SiteType::PodTemplate => holds("spec", SiteType::PodSpec),
            SiteType::Claim | SiteType::Claims => holds("spec", SiteType::ClaimSpec),
            SiteType::Affinity => {
                holds("nodeAffinity", SiteType::NodeAffinity) || holds("podAntiAffinity", SiteType::PodAffinity)
            }
            SiteType::NodeAffinity | SiteType::PodAffinity => {
                let preferred = subject.field("preferredDuringSchedulingIgnoredDuringExecution");
                return Some(likeness.min(told_by(preferred.items().has("weight"))));
            }
            SiteType::Env => return Some(likeness.min(told_by(subject.field("valueFrom").has("fieldRef")))),
            _ => return Some(likeness),
        };
        Some(if likeness < Likeness::Narrows { likeness } else { told_by(is_told) })
    }

    fn is_same(&self, schema: Schema) -> bool {
        self.likeness(schema) == Some(Likeness::Same)
    }
}

fn told_by(is_told: bool) -> Likeness {
    if is_told { Likeness::Same } else { Likeness::Narrows }
}

/// A field, with what is around it.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub schema: Schema<'a>,
    pub key: &'a str,
    pub parent: Schema<'a>,
    pub parent_key: &'a str,
}

impl Field<'_> {
    pub fn core_type(self) -> Option<SiteType> {
        let mut known = KNOWN.iter().filter(|known| known.site_type != SiteType::LabelSelector);
        match known.find(|known| known.is_same(self.schema)).map(|known| known.site_type) {
            Some(SiteType::Containers) if self.key_has(&["initcontainer", "init_container"]) => {
                Some(SiteType::InitContainers)
            }
            Some(SiteType::PodAffinity) if self.key_has(&["anti"]) => Some(SiteType::PodAntiAffinity),
            None => self.by_context(),
            found => found,
        }
    }

    /// Whether shape search could take it for a type that its schema contradicts.
    pub fn is_look_alike(self) -> bool {
        let is_foreign = |known: &Known| {
            // An operator that adds a field to one of these still makes a Pod or a claim of the rest.
            let is_often_extended = !matches!(known.word, "toleration" | "affinity" | "spread" | "ports" | "selector");
            let likeness = known.likeness(self.schema)?;
            Some(likeness == Likeness::Contradicts || (likeness == Likeness::Extends && !is_often_extended))
        };
        let suggested = KNOWN.iter().filter(|known| self.key_has(&[known.word]));
        let is_part =
            |known: &&Known| !matches!(known.word, "template" | "podspec" | "container" | "containers" | "service");
        let verdicts: Vec<bool> = suggested.filter(is_part).filter_map(is_foreign).collect();
        let counts_in_own_unit = ["limits", "requests"].iter().any(|key| has_own_unit(self.schema.field(key)));
        // An operator's own `affinity` often holds Kubernetes' beside its switches.
        let wraps = self.schema.fields().any(|(key, part)| key.ends_with("Affinity") && part.is_open());
        counts_in_own_unit || (!verdicts.is_empty() && verdicts.iter().all(|is_foreign| *is_foreign) && !wraps)
    }

    /// Types whose schema alone could be anything.
    fn by_context(self) -> Option<SiteType> {
        let is_text_map = self.schema.values().is("string");
        let key = self.key.to_lowercase().replace(['_', '-'], "");
        if is_requirements(self.schema) {
            (!self.may_size_a_claim()).then_some(SiteType::Resources)
        } else if is_text_map && key.ends_with("nodeselector") {
            Some(SiteType::NodeSelector)
        } else if is_text_map && matches!(&*key, "podlabels" | "servicelabels") {
            Some(SiteType::Labels)
        } else if is_text_map && matches!(&*key, "podannotations" | "serviceannotations") {
            Some(SiteType::Annotations)
        } else {
            self.is_storage_size(&key).then_some(SiteType::StorageSize)
        }
    }

    /// `size` is as often a count, or has a form of the operator's own.
    fn is_storage_size(self, key: &str) -> bool {
        let is_text = self.schema.is_scalar() && !self.schema.is("integer") && !self.schema.is("number");
        let has_own_form =
            self.schema.is_enum() || (self.schema.keyword("pattern").is_string() && !self.schema.is_quantity());
        let stem = key.strip_suffix("size");
        let is_named_so = stem.is_some_and(|stem| STORAGE.iter().any(|word| stem.ends_with(word)));
        is_text && !has_own_form && (is_named_so || (key == "size" && self.is_under_storage()))
    }

    /// A claim's `resources` has the same shape as a container's.
    fn may_size_a_claim(self) -> bool {
        let requests = self.schema.field("requests");
        let shows_compute = self.schema.has("claims") || requests.has("cpu") || requests.has("memory");
        self.key_has(&STORAGE)
            || self.is_under_storage()
            || self.parent.has("accessModes")
            || (self.is_beside_class() && !shows_compute)
    }

    fn is_under_storage(self) -> bool {
        Field { key: self.parent_key, ..self }.key_has(&STORAGE)
    }

    /// A StorageClass beside it shows that a claim is made from it.
    pub fn is_beside_class(self) -> bool {
        self.parent
            .names()
            .any(|key| key == "class" || Field { key, ..self }.key_has(&["storageclass", "storage_class"]))
    }

    pub fn key_has(self, words: &[&str]) -> bool {
        let key = self.key.to_lowercase();
        words.iter().any(|word| key.contains(word))
    }
}

/// A whole number of memory is in the operator's own unit.
fn has_own_unit(amounts: Schema) -> bool {
    let is_number = |amount: Schema| amount.types() == ["integer"];
    is_number(amounts.field("memory")) || is_number(amounts.values())
}

fn is_requirements(schema: Schema) -> bool {
    let is_amounts = |amounts: Schema| {
        let names_resources =
            (amounts.has("cpu") || amounts.has("memory")) && amounts.fields().all(|(_, amount)| amount.is_scalar());
        (names_resources || amounts.values().is_scalar() || amounts.is_open()) && !has_own_unit(amounts)
    };
    is_amounts(schema.field("limits"))
        && is_amounts(schema.field("requests"))
        && schema.names().all(|name| builtin::named("core.v1.ResourceRequirements").has(name))
}
