//! A pod's DNS settings and host name, and addresses.

use std::net::IpAddr;

use cr_preflight_kube::names::{Format, is_search_domain};
use cr_preflight_tree::Field;
use cr_preflight_tree::shown::Shown;

use super::judge::Judge;

const SEARCH_LINE: usize = 2048;

pub fn at_most<'a>(judge: Judge<'_, 'a>, list: Field<'a>, most: usize) {
    let count = list.items().count();
    if count > most {
        say!(judge, judge.at(list).by(count as i128), "has {count} items, and takes {most}", "remove some");
    }
}

pub fn searches<'a>(judge: Judge<'_, 'a>, domains: Field<'a>) {
    at_most(judge, domains, 32);
    let length = domains.items().map(|domain| domain.text().len() + 1).sum::<usize>().saturating_sub(1);
    if length > SEARCH_LINE {
        say!(
            judge,
            judge.at(domains).by(length as i128),
            "the domains take {length} characters, and may take {SEARCH_LINE}",
            "remove some"
        );
    }
    for domain in domains.items() {
        let Some(text) = judge.word_or(domain, "") else { continue };
        let is_plain = Format::Subdomain.accepts(text.strip_suffix('.').unwrap_or(text));
        if !is_plain {
            let fault =
                if is_search_domain(text) { judge.at(domain).before(33).gated_from(32) } else { judge.at(domain) };
            let (shown, advice) = (Shown(domain), Format::Subdomain.described().1);
            say!(judge, fault, "{shown} is not a search domain", "{advice}");
        }
    }
}

pub fn dns_policy<'a>(judge: Judge<'_, 'a>, pod: Field<'a>) {
    if pod.get("dnsPolicy").text() == "None" {
        judge.need(pod.get("dnsConfig").reach("nameservers", judge.context().scope().arena), "dnsPolicy None");
    }
}

pub fn hostname_override<'a>(judge: Judge<'_, 'a>, name: Field<'a>) {
    if judge.word(name).is_some_and(|text| text.len() > 64) {
        say!(judge, judge.at(name).by(name.text().len() as i128), "has more than 64 characters", "shorten it");
    }
    for key in ["hostNetwork", "setHostnameAsFQDN"].into_iter().filter(|key| name.sibling(key).is_true()) {
        if name.is_set() {
            say!(judge, judge.at(name), "does not go with {key}", "remove one of the two");
        }
    }
}

/// From 1.36 an address or range that programs read in different ways is refused, unless a gate is turned off.
pub fn unambiguous<'a>(judge: Judge<'_, 'a>, field: Field<'a>, text: &str) {
    let (address, prefix) = text.trim().split_once('/').map_or((text, None), |(address, bits)| (address, Some(bits)));
    let has_host_bits = |address: IpAddr, bits: &str| {
        let from_the_top = match address {
            IpAddr::V4(address) => u128::from(address.to_bits()) << 96,
            IpAddr::V6(address) => address.to_bits(),
        };
        bits.parse().ok().and_then(|bits| from_the_top.checked_shl(bits)).is_some_and(|rest| rest != 0)
    };
    let fix = match (address.parse::<IpAddr>(), prefix) {
        (Err(_), _) => "remove the leading zeros",
        (_, Some(bits)) if bits.len() > 1 && bits.starts_with('0') => "remove the leading zeros",
        (Ok(address), _) if address != address.to_canonical() => "write the IPv4 address alone",
        (Ok(address), Some(bits)) if has_host_bits(address, bits) => "write the range's first address",
        _ => return,
    };
    let shown = Shown(field);
    say!(judge, judge.at(field).since(36).gated_from(36), "{shown} can be read in two ways", "{fix}");
}

pub fn name_servers<'a>(judge: Judge<'_, 'a>, servers: Field<'a>) {
    at_most(judge, servers, 3);
}
