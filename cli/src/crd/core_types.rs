//! Recognises Kubernetes' own types in a schema.
//!
//! A type must have its telling fields and no foreign one. An operator that adds a field has its own type, and may
//! read the rest in its own way too, so then only the core types inside it are named.

use super::schema::Schema;

struct Signature {
    /// The profile's name for one of these, if it has one.
    one: Option<&'static str>,
    /// Its name for a list of these.
    list: Option<&'static str>,
    needed: &'static str,
    allowed: &'static str,
}

const fn one(name: &'static str, needed: &'static str, allowed: &'static str) -> Signature {
    Signature { one: Some(name), list: None, needed, allowed }
}

const fn list(name: &'static str, needed: &'static str, allowed: &'static str) -> Signature {
    Signature { one: None, list: Some(name), needed, allowed }
}

const CONTAINER: Signature = one(
    "container",
    "name image command args env ports resources volumeMounts livenessProbe terminationMessagePolicy",
    "envFrom imagePullPolicy lifecycle readinessProbe resizePolicy restartPolicy restartPolicyRules securityContext \
     startupProbe stdin stdinOnce terminationMessagePath tty volumeDevices workingDir",
);

const SIGNATURES: [Signature; 16] = [
    Signature { list: Some("containers"), ..CONTAINER },
    one(
        "podSpec",
        "containers initContainers volumes nodeName restartPolicy hostIPC",
        "activeDeadlineSeconds affinity automountServiceAccountToken dnsConfig dnsPolicy enableServiceLinks \
         ephemeralContainers hostAliases hostNetwork hostPID hostUsers hostname hostnameOverride imagePullSecrets \
         nodeSelector os overhead preemptionPolicy priority priorityClassName readinessGates resourceClaims resources \
         runtimeClassName schedulerName schedulingGates schedulingGroup securityContext serviceAccount \
         serviceAccountName setHostnameAsFQDN shareProcessNamespace subdomain terminationGracePeriodSeconds \
         tolerations topologySpreadConstraints workloadRef",
    ),
    list("tolerations", "key operator value effect", "tolerationSeconds"),
    list(
        "topologySpreadConstraints",
        "maxSkew topologyKey whenUnsatisfiable",
        "labelSelector matchLabelKeys minDomains nodeAffinityPolicy nodeTaintsPolicy",
    ),
    list("env", "name value valueFrom", ""),
    list("envFrom", "configMapRef secretRef", "prefix"),
    list("containerPorts", "containerPort hostPort protocol", "name hostIP"),
    list("volumeMounts", "name mountPath mountPropagation subPathExpr", "readOnly recursiveReadOnly subPath"),
    list(
        "volumes",
        "name configMap secret emptyDir hostPath persistentVolumeClaim projected downwardAPI",
        "awsElasticBlockStore azureDisk azureFile cephfs cinder csi ephemeral fc flexVolume flocker gcePersistentDisk \
         gitRepo glusterfs image iscsi nfs photonPersistentDisk portworxVolume quobyte rbd scaleIO storageos vsphereVolume",
    ),
    one(
        "probe",
        "exec httpGet tcpSocket periodSeconds",
        "grpc failureThreshold initialDelaySeconds successThreshold terminationGracePeriodSeconds timeoutSeconds",
    ),
    one("lifecycle", "postStart preStop", "stopSignal"),
    one(
        "securityContext",
        "capabilities privileged allowPrivilegeEscalation runAsUser",
        "appArmorProfile procMount readOnlyRootFilesystem runAsGroup runAsNonRoot seLinuxOptions seccompProfile windowsOptions",
    ),
    one(
        "podSecurityContext",
        "fsGroup supplementalGroups runAsUser",
        "appArmorProfile fsGroupChangePolicy runAsGroup runAsNonRoot seLinuxChangePolicy seLinuxOptions seccompProfile \
         supplementalGroupsPolicy sysctls windowsOptions",
    ),
    one(
        "claimSpec",
        "accessModes resources storageClassName",
        "dataSource dataSourceRef selector volumeAttributesClassName volumeMode volumeName",
    ),
    one(
        "serviceSpec",
        "type ports selector clusterIP externalName sessionAffinity",
        "allocateLoadBalancerNodePorts clusterIPs externalIPs externalTrafficPolicy healthCheckNodePort \
         internalTrafficPolicy ipFamilies ipFamilyPolicy loadBalancerClass loadBalancerIP loadBalancerSourceRanges \
         publishNotReadyAddresses sessionAffinityConfig trafficDistribution",
    ),
    one("disruptionBudgetSpec", "minAvailable maxUnavailable selector", "unhealthyPodEvictionPolicy"),
];

const REQUIRED: &str = "requiredDuringSchedulingIgnoredDuringExecution";
const PREFERRED: &str = "preferredDuringSchedulingIgnoredDuringExecution";

const STORAGE: [&str; 6] = ["storage", "volume", "pvc", "claim", "persist", "disk"];

/// A field, with what is around it.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub schema: Schema<'a>,
    pub key: &'a str,
    pub parent: Schema<'a>,
    pub parent_key: &'a str,
}

impl Field<'_> {
    /// The site type, as a profile names it.
    pub fn core_type(self) -> Option<&'static str> {
        match by_signature(self.schema).or_else(|| by_parts(self.schema)) {
            Some("containers") if self.key_has(&["initcontainer", "init_container"]) => Some("initContainers"),
            Some("podAffinity") if self.key_has(&["anti"]) => Some("podAntiAffinity"),
            None => self.by_context(),
            found => found,
        }
    }

    /// Types whose schema alone could be anything.
    fn by_context(self) -> Option<&'static str> {
        let is_text_map = self.schema.values().is("string");
        let key = self.key.to_lowercase().replace(['_', '-'], "");
        if is_requirements(self.schema) {
            (!self.may_size_a_claim()).then_some("resources")
        } else if is_text_map && key.ends_with("nodeselector") {
            Some("nodeSelector")
        } else if is_text_map && matches!(&*key, "podlabels" | "servicelabels") {
            Some("labels")
        } else if is_text_map && matches!(&*key, "podannotations" | "serviceannotations") {
            Some("annotations")
        } else if self.is_storage_size(&key) {
            Some("storageSize")
        } else {
            None
        }
    }

    /// `size` is as often a count, or has a form of the operator's own.
    fn is_storage_size(self, key: &str) -> bool {
        let is_text = self.schema.is_scalar() && !self.schema.is("integer") && !self.schema.is("number");
        let has_own_form =
            self.schema.is_enum() || (self.schema.0.get("pattern").is_some() && !self.schema.is_quantity());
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
            .fields()
            .any(|(key, _)| key == "class" || Field { key, ..self }.key_has(&["storageclass", "storage_class"]))
    }

    fn key_has(self, words: &[&str]) -> bool {
        let key = self.key.to_lowercase();
        words.iter().any(|word| key.contains(word))
    }
}

fn by_signature(schema: Schema) -> Option<&'static str> {
    let subject = if schema.is("array") { schema.items() } else { schema };
    let signature = SIGNATURES.iter().find(|signature| subject.has_fields(signature.needed, signature.allowed))?;
    // HTTP headers have these three fields too, with other sources.
    let sources = subject.field("valueFrom");
    if sources.exists() && !sources.has_fields("configMapKeyRef secretKeyRef fieldRef", "resourceFieldRef fileKeyRef") {
        return None;
    }
    if schema.is("array") { signature.list } else { signature.one }
}

/// Types that are known by the types of their fields.
fn by_parts(schema: Schema) -> Option<&'static str> {
    let wraps = |schema: Schema, inner| {
        let is_metadata =
            schema.field("metadata").has_fields("", "name namespace labels annotations finalizers generateName");
        is_metadata
            && schema.has_fields("spec", "metadata apiVersion kind status")
            && by_signature(schema.field("spec")) == Some(inner)
    };
    let has_terms = || schema.has_fields(REQUIRED, PREFERRED);
    let is_affinity_part = |(key, part)| match key {
        "nodeAffinity" => by_parts(part) == Some("nodeAffinity"),
        "podAffinity" | "podAntiAffinity" => by_parts(part) == Some("podAffinity"),
        _ => false,
    };
    if wraps(schema, "podSpec") {
        Some("podTemplate")
    } else if wraps(schema, "claimSpec") {
        Some("claim")
    } else if wraps(schema.items(), "claimSpec") {
        Some("claims")
    } else if has_terms() && schema.field(REQUIRED).has("nodeSelectorTerms") {
        Some("nodeAffinity")
    } else if has_terms() && schema.field(REQUIRED).items().has("topologyKey") {
        Some("podAffinity")
    } else {
        (schema.fields().next().is_some() && schema.fields().all(is_affinity_part)).then_some("affinity")
    }
}

fn is_requirements(schema: Schema) -> bool {
    let is_amounts = |amounts: Schema| {
        let names_resources =
            (amounts.has("cpu") || amounts.has("memory")) && amounts.fields().all(|(_, amount)| amount.is_scalar());
        // A whole number of memory is in the operator's own unit.
        let has_own_unit = amounts.field("memory").is("integer") || amounts.values().is("integer");
        (names_resources || amounts.values().is_scalar() || amounts.is_open()) && !has_own_unit
    };
    schema.has_fields("limits requests", "claims")
        && is_amounts(schema.field("limits"))
        && is_amounts(schema.field("requests"))
}
