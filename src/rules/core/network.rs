//! A pod's DNS settings and host aliases.

use super::judge::Judge;
use super::names::{Format, is_search_domain};
use super::shape::{SUBDOMAIN, Shape, TEXTS, Ty, optional, required, text};
use crate::document::Field;
use crate::rules::amounts::Shown;

pub static HOST_ALIAS: Shape =
    Shape::new("a host alias", &[required("ip", Ty::Named(Format::Ip)), optional("hostnames", Ty::List(&SUBDOMAIN))])
        .whole();

pub static DNS_CONFIG: Shape = Shape::new(
    "a DNS configuration",
    &[
        optional(
            "nameservers",
            Ty::Then(&Ty::List(&Ty::Named(Format::Ip)), |judge, servers| at_most(judge, servers, 3)),
        ),
        optional("searches", Ty::Then(&TEXTS, searches)),
        optional("options", Ty::List(&Ty::Map(&DNS_OPTION))),
    ],
);

static DNS_OPTION: Shape = Shape::new("a DNS option", &[required("name", Ty::Text), text("value")]).whole();

const SEARCH_LINE: usize = 2048;

pub fn at_most<'a>(judge: Judge<'_, 'a>, list: Field<'a>, most: usize) {
    let count = list.items().count();
    if count > most {
        say!(judge, judge.at(list).by(count as i128), "has {count} items, and takes {most}", "remove some");
    }
}

fn searches<'a>(judge: Judge<'_, 'a>, domains: Field<'a>) {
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
        if !is_plain && (!is_search_domain(text) || judge.is_before(33)) {
            let (shown, advice) = (Shown(domain), Format::Subdomain.described().1);
            say!(judge, judge.at(domain), "{shown} is not a search domain", "{advice}");
        }
    }
}

pub fn dns_policy<'a>(judge: Judge<'_, 'a>, pod: Field<'a>) {
    if pod.get("dnsPolicy").text() == "None" {
        judge.need(pod.get("dnsConfig").reach("nameservers", judge.context().scope().arena), "dnsPolicy None");
    }
}
