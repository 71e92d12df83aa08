//! Holds every shape against Kubernetes' own schema, so that keys and JSON types can't drift.

use std::collections::BTreeSet;
use std::fs;

use cr_preflight_kube::releases::NEWEST;
use cr_preflight_kube::shape::{Shape, Ty};
use cr_preflight_kube::types::{budget, pod, service};
use k8s_openapi::api::{core, policy};
use schemars::SchemaGenerator;
use serde_json::Value;

/// Each difference that is meant, with the reason.
const DELIBERATE: [(&str, &[&str]); 8] = [
    (
        "A mode's own check takes any whole number, and says how to write it in octal",
        &[
            "ConfigMapVolumeSource.defaultMode has another type",
            "DownwardAPIVolumeFile.mode has another type",
            "DownwardAPIVolumeSource.defaultMode has another type",
            "KeyToPath.mode has another type",
            "ProjectedVolumeSource.defaultMode has another type",
            "SecretVolumeSource.defaultMode has another type",
        ],
    ),
    (
        "These have 64 bits, but the API server takes only what fits in 32",
        &[
            "PodSecurityContext.fsGroup has another type",
            "PodSecurityContext.runAsGroup has another type",
            "PodSecurityContext.runAsUser has another type",
            "PodSecurityContext.supplementalGroups has another type",
            "PodSpec.activeDeadlineSeconds has another type",
            "SecurityContext.runAsGroup has another type",
            "SecurityContext.runAsUser has another type",
        ],
    ),
    (
        "Programs set these, and people don't write them in a template",
        &[
            "ObjectMeta.creationTimestamp is untyped",
            "ObjectMeta.ownerReferences is untyped",
            "ObjectMeta.deletionGracePeriodSeconds is only theirs",
            "ObjectMeta.deletionTimestamp is only theirs",
            "ObjectMeta.generation is only theirs",
            "ObjectMeta.managedFields is only theirs",
            "ObjectMeta.resourceVersion is only theirs",
            "ObjectMeta.selfLink is only theirs",
            "ObjectMeta.uid is only theirs",
        ],
    ),
    (
        "One shape serves an ephemeral volume's template and a StatefulSet's whole claim",
        &[
            "PersistentVolumeClaimTemplate.apiVersion is only ours",
            "PersistentVolumeClaimTemplate.kind is only ours",
            "PersistentVolumeClaimTemplate.status is only ours",
        ],
    ),
    ("One shape serves dataSource and dataSourceRef", &["TypedLocalObjectReference.namespace is only ours"]),
    (
        "The check of amounts looks at the map and at each quantity",
        &[
            "PodSpec.overhead is untyped",
            "ResourceRequirements.limits is untyped",
            "ResourceRequirements.requests is untyped",
            "VolumeResourceRequirements.limits is untyped",
            "VolumeResourceRequirements.requests is untyped",
        ],
    ),
    ("A template may have none at all", &["PodSpec.ephemeralContainers is untyped"]),
    (
        "No supported release reads these by default",
        &[
            "PodSpec.schedulingGroup is untyped",
            "VolumeProjection.clusterTrustBundle is untyped",
            "VolumeProjection.podCertificate is untyped",
        ],
    ),
];

#[derive(Default)]
struct Comparison {
    generator: SchemaGenerator,
    shapes: BTreeSet<*const Shape>,
    differences: BTreeSet<String>,
}

impl Comparison {
    fn of_all() -> Self {
        let mut all = Self::default();
        all.root::<core::v1::PodTemplateSpec>(&pod::POD_TEMPLATE);
        all.root::<core::v1::ServiceSpec>(&service::SERVICE_SPEC);
        all.root::<policy::v1::PodDisruptionBudgetSpec>(&budget::BUDGET_SPEC);
        all
    }

    fn root<T: schemars::JsonSchema>(&mut self, shape: &'static Shape) {
        let schema = self.generator.subschema_for::<T>().to_value();
        self.value("", &Ty::Map(shape), &schema);
    }

    fn value(&mut self, place: &str, ty: &Ty, written: &Value) {
        let name = written["$ref"].as_str().and_then(|reference| reference.rsplit('/').next());
        let schema = name.map_or(written, |name| &self.generator.definitions()[name]).clone();
        let json_type = (schema["type"].as_str().unwrap_or_default(), schema["format"].as_str());
        match (ty, json_type) {
            (Ty::Then(inner, _), _) => self.value(place, inner, written),
            // A quantity, or a number or name.
            (Ty::Any, _) if schema["x-kubernetes-int-or-string"] == true => {}
            (Ty::Text | Ty::Named(_) | Ty::OneOf(_), ("string", _))
            | (Ty::Bool, ("boolean", _))
            | (Ty::Int(..), ("integer", Some("int32")))
            | (Ty::Long, ("integer", Some("int64"))) => {}
            (Ty::TextMap, ("object", _)) if schema["additionalProperties"]["type"] == "string" => {}
            (Ty::List(item), ("array", _)) => self.value(place, item, &schema["items"]),
            (Ty::Map(shape), ("object", _)) => {
                self.keys(name.and_then(|name| name.rsplit('.').next()).unwrap_or(place), shape, &schema);
            }
            (Ty::Any, _) => drop(self.differences.insert(format!("{place} is untyped"))),
            _ => drop(self.differences.insert(format!("{place} has another type"))),
        }
    }

    fn keys(&mut self, name: &str, shape: &'static Shape, schema: &Value) {
        self.shapes.insert(shape);
        let theirs = schema["properties"].as_object().expect(name);
        for key in theirs.keys().filter(|key| shape.key(key).is_none()) {
            self.differences.insert(format!("{name}.{key} is only theirs"));
        }
        for key in shape.keys {
            let place = format!("{name}.{}", key.name);
            match theirs.get(key.name) {
                Some(schema) => self.value(&place, &key.ty, schema),
                None => drop(self.differences.insert(format!("{place} is only ours"))),
            }
        }
    }
}

#[test]
fn shapes_differ_from_the_schema_only_on_purpose() {
    let found = Comparison::of_all().differences;
    let meant: BTreeSet<String> = DELIBERATE.iter().flat_map(|(_, all)| all.iter().map(|it| it.to_string())).collect();
    let (unmeant, gone): (Vec<_>, Vec<_>) = (found.difference(&meant).collect(), meant.difference(&found).collect());
    assert!(unmeant.is_empty() && gone.is_empty(), "not listed: {unmeant:#?}\nlisted, but no longer so: {gone:#?}");
}

#[test]
fn every_shape_is_compared() {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/types")).unwrap();
    let declared = files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap().matches("Shape::new(").count());
    assert_eq!(Comparison::of_all().shapes.len(), declared.sum::<usize>());
}

#[test]
fn the_schema_is_that_of_the_newest_release() {
    k8s_openapi::k8s_if_1_36! { const SCHEMA: u8 = 36; }
    assert_eq!(SCHEMA, NEWEST);
}
