//! A Service's name in a host name, an address or a URL.

use cr_preflight_kube::names::Format;

/// Endings of hosts outside the cluster that are too long to be told by their length.
const DOMAINS: [&str; 14] = [
    "local",
    "localdomain",
    "localhost",
    "internal",
    "intranet",
    "private",
    "home",
    "corp",
    "cloud",
    "info",
    "tech",
    "test",
    "example",
    "consul",
];

#[derive(Clone, Copy, PartialEq)]
pub struct Address<'t> {
    pub service: &'t str,
    pub namespace: Option<&'t str>,
    pub port: Option<&'t str>,
}

impl<'t> Address<'t> {
    /// `None` for a host outside the cluster.
    pub fn read(text: &'t str, is_a_namespace: &dyn Fn(&str) -> bool) -> Option<Self> {
        let rest = text.trim().split_once("://").map_or(text.trim(), |(_, rest)| rest);
        // With a login before it, the host is passed over, so that no part of a password is ever quoted.
        let authority = rest.split(['/', '?']).next().filter(|_| !rest.contains('@'))?;
        let (host, port) = authority.split_once(':').map_or((authority, None), |(host, port)| (host, Some(port)));
        let labels: Vec<&str> = host.trim_end_matches('.').split('.').collect();
        let is_inside = |last: &str| is_a_namespace(last) || (last.len() > 3 && !DOMAINS.contains(&last));
        let (service, namespace) = match labels[..] {
            [service] if service != "localhost" => (service, None),
            [service, namespace] if is_inside(namespace) => (service, Some(namespace)),
            [.., service, namespace, "svc"] | [.., service, namespace, "svc", "cluster", "local"] => {
                (service, Some(namespace))
            }
            _ => return None,
        };
        let is_valid = service.contains(|c: char| c.is_ascii_lowercase())
            && [service].into_iter().chain(namespace).all(|label| Format::Subdomain.accepts(label));
        is_valid.then_some(Address { service, namespace, port: port.filter(|port| port.parse::<u16>().is_ok()) })
    }
}
