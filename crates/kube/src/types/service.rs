//! Service specs.

use super::labels::LABELS;
use crate::check::Check;
use crate::names::Format;
use crate::shape::{
    DNS_LABEL, INT, LABEL_KEY, PORT, PROTOCOL, Shape, TEXTS, Topic, Ty, explicit, flag, map, optional, required, text,
};

const DISTRIBUTION: Ty = Ty::OneOf(&["PreferClose", "PreferSameZone", "PreferSameNode"]);
const TRAFFIC_POLICY: Ty = Ty::OneOf(&["Cluster", "Local"]);

pub static SERVICE_SPEC: Shape = Shape::new(
    "a Service",
    &[
        optional("type", Ty::OneOf(&["ClusterIP", "NodePort", "LoadBalancer", "ExternalName"])),
        optional("ports", Ty::Then(&Ty::List(&Ty::Map(&SERVICE_PORT)), Check::ServicePorts)),
        optional("selector", LABELS),
        text("clusterIP"),
        optional("clusterIPs", TEXTS),
        optional("externalIPs", Ty::Then(&Ty::List(&Ty::Named(Format::Ip)), Check::ExternalAddresses)),
        text("externalName"),
        optional("externalTrafficPolicy", TRAFFIC_POLICY),
        explicit("internalTrafficPolicy", TRAFFIC_POLICY),
        optional("healthCheckNodePort", PORT),
        optional("ipFamilies", Ty::List(&Ty::OneOf(&["IPv4", "IPv6"]))),
        explicit("ipFamilyPolicy", Ty::OneOf(&["SingleStack", "PreferDualStack", "RequireDualStack"])),
        explicit("loadBalancerClass", LABEL_KEY),
        text("loadBalancerIP"),
        optional("loadBalancerSourceRanges", Ty::List(&Ty::Named(Format::Cidr))),
        flag("allocateLoadBalancerNodePorts"),
        flag("publishNotReadyAddresses"),
        optional("sessionAffinity", Ty::OneOf(&["None", "ClientIP"])),
        map("sessionAffinityConfig", &AFFINITY_CONFIG),
        explicit("trafficDistribution", Ty::Then(&DISTRIBUTION, Check::TrafficDistribution)).since(31).added(30),
    ],
)
.topic(Topic::Service)
.check(Check::Service);

static SERVICE_PORT: Shape = Shape::new(
    "a Service's port",
    &[
        required("port", PORT),
        optional("name", DNS_LABEL),
        optional("protocol", PROTOCOL),
        optional("targetPort", Ty::Then(&Ty::Any, Check::PortNumberOrName)),
        optional("nodePort", INT),
        explicit("appProtocol", LABEL_KEY),
    ],
);

static AFFINITY_CONFIG: Shape = Shape::new("a session affinity", &[map("clientIP", &CLIENT_IP)]);
static CLIENT_IP: Shape = Shape::new("clientIP", &[optional("timeoutSeconds", INT)]);
