//! Pod specs and templates: their own fields, and what spans their containers.

use super::affinity::AFFINITY;
use super::container::{CONTAINERS, RESTART_POLICIES};
use super::labels::{LABELS, METADATA};
use super::network::{DNS_CONFIG, HOST_ALIAS};
use super::resources::REQUIREMENTS;
use super::security::POD_SECURITY;
use super::spread::CONSTRAINTS;
use super::storage_drivers::REFERENCE;
use super::tolerations::TOLERATIONS;
use super::volumes::VOLUMES;
use crate::check::Check;
use crate::shape::{
    DNS_LABEL, INT, LABEL_KEY, POSITIVE, SUBDOMAIN, Shape, Topic, Ty, explicit, flag, map, optional, required, text,
};

pub static POD_TEMPLATE: Shape =
    Shape::new("a pod template", &[map("metadata", &METADATA), required("spec", Ty::Map(&POD_SPEC))])
        .topic(Topic::PodSpec)
        .check(Check::PodAnnotations);

pub static POD_SPEC: Shape = Shape::new(
    "a pod spec",
    &[
        required("containers", CONTAINERS),
        optional("volumes", VOLUMES),
        optional("initContainers", CONTAINERS),
        map("securityContext", &POD_SECURITY),
        optional("serviceAccountName", SUBDOMAIN),
        optional("restartPolicy", Ty::OneOf(&RESTART_POLICIES)),
        optional("nodeSelector", LABELS),
        map("affinity", &AFFINITY),
        optional("tolerations", TOLERATIONS),
        optional("topologySpreadConstraints", CONSTRAINTS),
        optional("terminationGracePeriodSeconds", Ty::Long),
        optional("dnsPolicy", Ty::OneOf(&["ClusterFirst", "ClusterFirstWithHostNet", "Default", "None"])),
        text("schedulerName"),
        text("serviceAccount"),
        optional("imagePullSecrets", Ty::List(&Ty::Map(&REFERENCE))),
        optional("priorityClassName", SUBDOMAIN),
        flag("automountServiceAccountToken"),
        flag("enableServiceLinks"),
        flag("hostNetwork"),
        flag("hostPID"),
        flag("hostIPC"),
        flag("hostUsers").since(33).added(25),
        flag("shareProcessNamespace"),
        flag("setHostnameAsFQDN"),
        explicit("activeDeadlineSeconds", POSITIVE),
        map("dnsConfig", &DNS_CONFIG),
        optional("hostAliases", Ty::List(&Ty::Map(&HOST_ALIAS))),
        optional("hostname", DNS_LABEL),
        optional("subdomain", DNS_LABEL),
        explicit("hostnameOverride", Ty::Then(&SUBDOMAIN, Check::HostnameOverride)).since(35).added(34),
        optional("nodeName", SUBDOMAIN),
        explicit("runtimeClassName", SUBDOMAIN),
        explicit("preemptionPolicy", Ty::OneOf(&["PreemptLowerPriority", "Never"])),
        optional("priority", INT),
        optional("overhead", Ty::Then(&Ty::Any, Check::Overhead)),
        map("os", &OS),
        optional("readinessGates", Ty::List(&Ty::Map(&READINESS_GATE))),
        optional("schedulingGates", Ty::Then(&Ty::List(&Ty::Map(&SCHEDULING_GATE)), Check::SchedulingGates)).since(27),
        optional("resourceClaims", Ty::List(&Ty::Map(&RESOURCE_CLAIM))).since(34).added(26),
        optional("resources", Ty::Then(&Ty::Map(&REQUIREMENTS), Check::PodResources)).since(34).added(32),
        optional("ephemeralContainers", Ty::Then(&Ty::List(&Ty::Any), Check::EphemeralContainers)),
        optional("schedulingGroup", Ty::Any),
    ],
)
.topic(Topic::PodSpec)
.check(Check::Pod);

static OS: Shape = Shape::new("os", &[required("name", Ty::OneOf(&["linux", "windows"]))]);
static READINESS_GATE: Shape = Shape::new("a readiness gate", &[required("conditionType", LABEL_KEY)]);
static SCHEDULING_GATE: Shape = Shape::new("a scheduling gate", &[required("name", LABEL_KEY)]);

pub static RESOURCE_CLAIM: Shape = Shape::new(
    "a resource claim",
    &[
        required("name", DNS_LABEL),
        explicit("resourceClaimName", SUBDOMAIN).since(31),
        explicit("resourceClaimTemplateName", SUBDOMAIN).since(31),
    ],
)
.whole()
.check(Check::ResourceClaim);
