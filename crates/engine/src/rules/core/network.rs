//! A pod's DNS settings and host aliases.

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

pub fn name_servers<'a>(judge: Judge<'_, 'a>, servers: Field<'a>) {
    at_most(judge, servers, 3);
}
