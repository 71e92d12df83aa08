//! `make kubernetes-fields`: prints crates/schema/src/kubernetes.json.

use k8s_openapi::apiextensions_apiserver::pkg::apis::apiextensions;
use k8s_openapi::{Resource, api, kube_aggregator};
use schemars::{JsonSchema, SchemaGenerator};
use serde_json::{Map, Value, json};

/// The release that k8s-openapi's feature `latest` stands for.
const MINOR: u32 = 36;
k8s_openapi::k8s_if_le_1_35! { compile_error!("MINOR is stale"); }

fn main() {
    print!("{}", document());
}

/// The stable kinds that people write.
fn kinds() -> Fields {
    let mut fields = Fields::default();
    fields.add::<api::admissionregistration::v1::MutatingAdmissionPolicy>();
    fields.add::<api::admissionregistration::v1::MutatingAdmissionPolicyBinding>();
    fields.add::<api::admissionregistration::v1::MutatingWebhookConfiguration>();
    fields.add::<api::admissionregistration::v1::ValidatingAdmissionPolicy>();
    fields.add::<api::admissionregistration::v1::ValidatingAdmissionPolicyBinding>();
    fields.add::<api::admissionregistration::v1::ValidatingWebhookConfiguration>();
    fields.add::<api::apps::v1::DaemonSet>();
    fields.add::<api::apps::v1::Deployment>();
    fields.add::<api::apps::v1::ReplicaSet>();
    fields.add::<api::apps::v1::StatefulSet>();
    fields.add::<api::autoscaling::v1::HorizontalPodAutoscaler>();
    fields.add::<api::autoscaling::v2::HorizontalPodAutoscaler>();
    fields.add::<api::batch::v1::CronJob>();
    fields.add::<api::batch::v1::Job>();
    fields.add::<api::certificates::v1::CertificateSigningRequest>();
    fields.add::<api::coordination::v1::Lease>();
    fields.add::<api::core::v1::ConfigMap>();
    fields.add::<api::core::v1::Endpoints>();
    fields.add::<api::core::v1::LimitRange>();
    fields.add::<api::core::v1::Namespace>();
    fields.add::<api::core::v1::Node>();
    fields.add::<api::core::v1::PersistentVolume>();
    fields.add::<api::core::v1::PersistentVolumeClaim>();
    fields.add::<api::core::v1::Pod>();
    fields.add::<api::core::v1::PodTemplate>();
    fields.add::<api::core::v1::ReplicationController>();
    fields.add::<api::core::v1::ResourceQuota>();
    fields.add::<api::core::v1::Secret>();
    fields.add::<api::core::v1::Service>();
    fields.add::<api::core::v1::ServiceAccount>();
    fields.add::<api::discovery::v1::EndpointSlice>();
    fields.add::<api::flowcontrol::v1::FlowSchema>();
    fields.add::<api::flowcontrol::v1::PriorityLevelConfiguration>();
    fields.add::<api::networking::v1::Ingress>();
    fields.add::<api::networking::v1::IngressClass>();
    fields.add::<api::networking::v1::NetworkPolicy>();
    fields.add::<api::networking::v1::ServiceCIDR>();
    fields.add::<api::node::v1::RuntimeClass>();
    fields.add::<api::policy::v1::PodDisruptionBudget>();
    fields.add::<api::rbac::v1::ClusterRole>();
    fields.add::<api::rbac::v1::ClusterRoleBinding>();
    fields.add::<api::rbac::v1::Role>();
    fields.add::<api::rbac::v1::RoleBinding>();
    fields.add::<api::resource::v1::DeviceClass>();
    fields.add::<api::resource::v1::ResourceClaim>();
    fields.add::<api::resource::v1::ResourceClaimTemplate>();
    fields.add::<api::scheduling::v1::PriorityClass>();
    fields.add::<api::storage::v1::CSIDriver>();
    fields.add::<api::storage::v1::StorageClass>();
    fields.add::<api::storage::v1::VolumeAttributesClass>();
    fields.add::<kube_aggregator::pkg::apis::apiregistration::v1::APIService>();
    fields.add::<apiextensions::v1::CustomResourceDefinition>();
    fields
}

#[derive(Default)]
struct Fields {
    generator: SchemaGenerator,
    kinds: Value,
}

impl Fields {
    fn add<T: Resource + JsonSchema>(&mut self) {
        self.kinds[T::API_VERSION][T::KIND] = reduced(self.generator.subschema_for::<T>().as_value());
    }
}

/// A type to a line, so that a new release gives a diff that can be read.
fn document() -> String {
    let Fields { generator, kinds } = kinds();
    let line = |(name, schema): (&String, &Value)| format!("{}: {}", json!(short(name)), reduced(schema));
    let types: Vec<String> = generator.definitions().iter().map(line).collect();
    format!("{{\"minor\": {MINOR},\n\"kinds\": {kinds},\n\"$defs\": {{\n{}\n}}}}\n", types.join(",\n"))
}

/// `core.v1.Pod` for `io.k8s.api.core.v1.Pod`.
fn short(name: &str) -> &str {
    name.rmatch_indices('.').nth(2).map_or(name, |(dot, _)| &name[dot + 1..])
}

/// Names and types alone, in a CRD's terms.
fn reduced(schema: &Value) -> Value {
    if let Some(target) = schema["$ref"].as_str() {
        // The command has its own check of a CRD's schema.
        if target.ends_with(".JSONSchemaProps") {
            return json!({"type": "object", "x-kubernetes-preserve-unknown-fields": true});
        }
        return json!({"$ref": format!("#/$defs/{}", short(target))});
    }
    let Some(json_type) = schema["type"].as_str() else { return json!({"x-kubernetes-int-or-string": true}) };
    let mut kept = json!({ "type": json_type });
    if let Some(properties) = schema["properties"].as_object() {
        kept["properties"] =
            properties.iter().map(|(key, it)| (key.clone(), reduced(it))).collect::<Map<_, _>>().into();
    } else if let Some(part) = ["items", "additionalProperties"].into_iter().find(|part| schema[part].is_object()) {
        kept[part] = reduced(&schema[part]);
    } else if json_type == "object" {
        kept["x-kubernetes-preserve-unknown-fields"] = true.into();
    }
    kept
}

#[test]
fn the_commands_copy_is_up_to_date() {
    assert!(document() == include_str!("../../../crates/schema/src/kubernetes.json"), "run `make kubernetes-fields`");
}
