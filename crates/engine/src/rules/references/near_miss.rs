//! What a name that finds nothing was probably meant for. Among files this is the only evidence, so it must be good.

use cr_preflight_tree::Field;
use cr_preflight_tree::text::near_miss;

use super::link::Link;
use crate::cluster::{Found, KindName, Pick};

pub enum NearMiss<'a> {
    Spelling(&'a str),
    Namespace(&'a str),
    Kind(&'a str),
}

/// Charts, controllers and people make these out of sight, and under the same name in many namespaces.
fn is_commonplace(kind: KindName) -> bool {
    kind.core().is_some()
}

/// One slip in a word long enough to show it. `db-1` and `db-2`, `db-ro` and `db-rw`, or `app` and `app-ca` are siblings.
pub fn is_a_slip(written: &str, other: &str) -> bool {
    let words = |name: &str| name.split(['-', '.', '_']).map(str::to_ascii_lowercase).collect::<Vec<_>>();
    let (ours, theirs) = (words(written), words(other));
    if ours.concat() == theirs.concat() {
        return written != other && !written.contains(|c: char| c.is_ascii_digit());
    }
    let mut differing = ours.iter().zip(&theirs).filter(|(ours, theirs)| ours != theirs);
    let (Some((one, two)), None, true) = (differing.next(), differing.next(), ours.len() == theirs.len()) else {
        return false;
    };
    let (short, long) = if one.len() <= two.len() { (one, two) } else { (two, one) };
    let start = short.bytes().zip(long.bytes()).take_while(|(a, b)| a == b).count();
    let end = short.bytes().rev().zip(long.bytes().rev()).take(short.len() - start).take_while(|(a, b)| a == b).count();
    let is_in_the_last_letter = start + 1 == long.len();
    let is_a_plural = long.strip_suffix('s') == Some(short) && short.len() > 4;
    long.len() > 4
        && !(one.contains(|c: char| c.is_ascii_digit()) || two.contains(|c: char| c.is_ascii_digit()))
        && long.len() - short.len() <= 1
        && (long.len() - start - end == 1 || is_a_swap(short.as_bytes(), long.as_bytes(), start))
        && (!is_in_the_last_letter || is_a_plural || (short.len() < long.len() && short == one && short.len() > 5))
}

fn is_a_swap(one: &[u8], two: &[u8], at: usize) -> bool {
    matches!((one.get(at..), two.get(at..)), (Some([a, b, rest @ ..]), Some([c, d, same @ ..])) if (a, b, rest) == (d, c, same))
}

/// Where a list has one name under several kinds, each kind was meant.
fn is_listed_twice(name: Field) -> bool {
    let items = name.parent().and_then(|item| item.parent()).into_iter().flat_map(|list| list.items().take(64));
    items.filter(|item| item.get(name.key()).text() == name.text()).nth(1).is_some()
}

pub fn of_name<'a>(link: &Link<'_, 'a>, name: &'a str, is_whole: bool) -> Option<NearMiss<'a>> {
    let inventory = link.session.others.inventory()?;
    let subject = link.session.context.subject;
    let is_itself =
        |found: &Found| found.kind == subject.name.kind && found.name == subject.metadata().get("name").text();
    let is_commonplace = link.kinds.iter().any(|kind| is_commonplace(*kind));

    let is_close = |found: &Found| is_a_slip(name, found.name) || (is_whole && near_miss(name, [found.name]).is_some());
    let alike =
        link.targets(Pick::Like(name), &|found| !found.name.ends_with('*') && !is_itself(found) && is_close(found));
    if let Some(near) = alike.found.iter().map(|found| found.name).min() {
        return Some(NearMiss::Spelling(near));
    }

    let of_another_kind =
        link.fact().filter(|fact| !fact.kind_from().is_empty() && !is_listed_twice(link.field)).and_then(|fact| {
            fact.to().iter().find(|to| {
                let namespace =
                    link.namespaces.first().copied().or(link.session.namespace).filter(|_| !to.cluster_scoped());
                let found = link.session.others.find((*to).into(), Pick::Named(name), namespace).found;
                // Charts name all their workloads and Services alike.
                (is_whole || !is_commonplace || to.group() == "apps")
                    && !link.kinds.iter().any(|kind| kind.kind == to.kind())
                    && found.iter().any(|found| found.name == name && !is_itself(found))
            })
        });
    if let Some(to) = of_another_kind {
        return Some(NearMiss::Kind(to.kind()));
    }

    let anywhere = Link { namespaces: Vec::new(), ..link.clone() };
    let elsewhere = anywhere.targets(Pick::Named(name), &|found| found.name == name && !is_itself(found)).found;
    let namespace = elsewhere.iter().filter_map(|found| found.namespace).min()?;
    // One that each namespace has, or that is used where it is, was not put in the wrong place.
    let is_the_only_one = elsewhere.iter().all(|found| found.namespace == Some(namespace));
    let is_credible = || is_the_only_one && !(is_commonplace && inventory.mentions(Some(namespace), name));
    (is_whole || is_credible()).then_some(NearMiss::Namespace(namespace))
}

#[cfg(test)]
mod tests {
    use super::is_a_slip;

    #[test]
    fn slips_are_told_from_siblings() {
        let slips = [
            ("archve", "archive"),
            ("app-secret", "app-secrets"),
            ("letsencrypt-prod", "lets-encrypt-prod"),
            ("db-credentails", "db-credentials"),
            ("pg-backup", "pg-bakkup"),
            ("grafan", "grafana"),
        ];
        let siblings = [
            ("db-1", "db-2"),
            ("postgres16", "postgres17"),
            ("redis", "redis2"),
            ("db-ro", "db-rw"),
            ("db-r", "db-ro"),
            ("app", "app-ca"),
            ("sonarr", "radarr"),
            ("web-http", "web-https"),
            ("zonea", "zoneb"),
            ("v1-12", "v11-2"),
            ("same", "same"),
        ];
        slips.iter().for_each(|(written, other)| assert!(is_a_slip(written, other), "{written}"));
        siblings.iter().for_each(|(written, other)| assert!(!is_a_slip(written, other), "{written}"));
    }
}
