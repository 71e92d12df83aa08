//! A pod's DNS settings and host aliases.

use crate::check::Check;
use crate::names::Format;
use crate::shape::{SUBDOMAIN, Shape, TEXTS, Ty, optional, required, text};

pub static HOST_ALIAS: Shape =
    Shape::new("a host alias", &[required("ip", Ty::Named(Format::Ip)), optional("hostnames", Ty::List(&SUBDOMAIN))])
        .whole();

pub static DNS_CONFIG: Shape = Shape::new(
    "a DNS configuration",
    &[
        optional("nameservers", Ty::Then(&Ty::List(&Ty::Named(Format::Ip)), Check::NameServers)),
        optional("searches", Ty::Then(&TEXTS, Check::SearchDomains)),
        optional("options", Ty::List(&Ty::Map(&DNS_OPTION))),
    ],
);

static DNS_OPTION: Shape = Shape::new("a DNS option", &[required("name", Ty::Text), text("value")]).whole();
