//! Requests and limits.

use cr_preflight_kube::names::Format;
use cr_preflight_kube::types::container::CONTAINER;
use cr_preflight_kube::types::resources::REQUIREMENTS;
use cr_preflight_profile::Rule;
use cr_preflight_tree::Field;
use cr_preflight_tree::quantity::Quantity;
use cr_preflight_tree::shown::{PathOf, Plain};
use cr_preflight_tree::text::{Quoted, near_miss};
use rustc_hash::{FxHashMap, FxHashSet};

use super::judge::Judge;
use super::quantities::{amount, plausible, storage_size};
use crate::rules::{At, Mend};
use crate::settings::Resource;

/// A claim is used whole, or by distinct requests.
pub fn claimed_once<'a>(judge: Judge<'_, 'a>, uses: Field<'a>) {
    let (mut named, mut parts) = (FxHashSet::default(), FxHashSet::default());
    for (name, request) in uses.items().map(|one| (one.get("name"), one.get("request").text())) {
        let Some(text) = judge.word(name) else { continue };
        let is_first = named.insert(text);
        if !is_first && (request.is_empty() || parts.contains(&(text, "")) || parts.contains(&(text, request))) {
            let shown = Quoted(text);
            say!(judge, Rule::InvalidContainer.at(name), "{shown} is already claimed here", "remove one of the two");
        }
        parts.insert((text, request));
    }
}

/// Keys that belong with an operator's storage settings, and slip under the resources above them.
const STORAGE_KEYS: [&str; 7] =
    ["deleteClaim", "size", "sizeLimit", "class", "storageClass", "storageClassName", "accessModes"];

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// May be requested below its limit.
    Shared,
    HugePages,
    /// A device or another extended resource.
    Extended,
}

fn kind_of(name: &str) -> Option<Kind> {
    match name {
        "cpu" | "memory" | "ephemeral-storage" => Some(Kind::Shared),
        _ if !Format::LabelKey.accepts(name) => None,
        _ if name.starts_with("hugepages-") => Some(Kind::HugePages),
        _ if name.contains("kubernetes.io/") => Some(Kind::Shared),
        // Quotas put `requests.` before the name, so that must be a key too.
        _ if name.contains('/')
            && !name.starts_with("requests.")
            && Format::LabelKey.accepts(&format!("requests.{name}")) =>
        {
            Some(Kind::Extended)
        }
        _ => None,
    }
}

pub fn requirements<'a>(judge: Judge<'_, 'a>, block: Field<'a>) {
    let (limits, requests) = (block.get("limits"), block.get("requests"));
    let wide_limits: Option<FxHashMap<&str, Field>> =
        limits.entries().nth(16).map(|_| limits.entries().map(|limit| (limit.key(), limit)).collect());
    let mut huge_pages = None;
    let mut judged = |entry: Field<'a>, is_limit| {
        let (kind, quantity) = entry_amount(judge, entry, is_limit)?;
        huge_pages = huge_pages.or((kind == Kind::HugePages).then_some(entry));
        Some((kind, quantity))
    };
    for limit in limits.entries() {
        judged(limit, true);
    }
    for request in requests.entries() {
        if let Some((kind, quantity)) = judged(request, false) {
            let limit = match &wide_limits {
                Some(limits) => limits.get(request.key()).copied(),
                None => Some(limits.get(request.key())),
            };
            // A custom resource loses its nulls on the way in, but a Pod reads one as zero.
            let counts = |limit: &Field| limit.exists() || (limit.is_null() && judge.context().subject.is_workload());
            against_limit(judge, request, kind, &quantity, limit.filter(counts));
        }
    }
    let has = |name| limits.get(name).exists() || requests.get(name).exists();
    if let Some(pages) = huge_pages.filter(|_| judge.is_complete() && !has("cpu") && !has("memory")) {
        say!(
            judge,
            Rule::InvalidHugePages.at(pages),
            "huge pages need cpu or memory beside them",
            "add a memory request or limit"
        );
    }
    let is_shared_map = judge.site().is_inline;
    for stray in
        block.entries().filter(|entry| matches!(entry.key(), "cpu" | "memory") && entry.is_set() && !is_shared_map)
    {
        say!(
            judge,
            Rule::UnknownField.at(stray),
            "stands directly in a resources block, so it is dropped",
            "move it under requests or limits"
        );
    }
}

fn entry_amount<'a>(judge: Judge<'_, 'a>, entry: Field<'a>, is_limit: bool) -> Option<(Kind, Quantity)> {
    if !entry.exists() || !judge.owns(entry) {
        return None;
    }
    let Some(kind) = kind_of(entry.key()) else {
        not_a_resource(judge, entry, is_limit);
        return None;
    };
    let quantity = amount(judge, entry)?;
    let shown = Plain(entry);
    match kind {
        Kind::Shared => plausible(judge, entry, &quantity, is_limit),
        Kind::Extended if quantity.thousandths() % 1000 != 0 => {
            say!(
                judge,
                Rule::InvalidExtendedResource.at(entry),
                "{shown} is not a whole number, and this resource can't be split",
                "ask for whole units"
            );
        }
        Kind::Extended => {}
        Kind::HugePages => whole_pages(judge, entry, &quantity),
    }
    Some((kind, quantity))
}

fn whole_pages<'a>(judge: Judge<'_, 'a>, entry: Field<'a>, quantity: &Quantity) {
    let (fault, shown, size) =
        (Rule::InvalidHugePages.at(entry), Plain(entry), entry.key().trim_start_matches("hugepages-"));
    let bytes = quantity.thousandths().saturating_add(999) / 1000;
    match Quantity::parse(size).map(|page| page.thousandths()).filter(|page| *page > 0 && page % 1000 == 0) {
        None => say!(judge, fault, "the key does not end in a page size", "write hugepages-2Mi or hugepages-1Gi"),
        Some(page) if bytes % (page / 1000) != 0 => {
            say!(judge, fault, "{shown} is not a whole number of {size} pages", "use a multiple of {size}")
        }
        Some(_) => {}
    }
}

fn against_limit<'a>(
    judge: Judge<'_, 'a>,
    request: Field<'a>,
    kind: Kind,
    quantity: &Quantity,
    limit: Option<Field<'a>>,
) {
    let fixed =
        if kind == Kind::HugePages { Rule::InvalidHugePages } else { Rule::InvalidExtendedResource }.at(request);
    let shown = Plain(request);
    let Some(limit) = limit else {
        if kind != Kind::Shared {
            // Elsewhere the operator, or a template that it merges in, may supply the limit.
            let fault = fixed.doubtful_if(!judge.is_complete());
            say!(
                judge,
                fault,
                "this resource can't be requested without a limit",
                "set the same amount, {shown}, under limits"
            );
        }
        return;
    };
    let Some(most) = limit.quantity().or(limit.is_null().then_some(Quantity::ZERO)).filter(|most| !most.is_negative())
    else {
        return;
    };
    let limit_shown = Plain(limit);
    if kind != Kind::Shared && *quantity != most {
        say!(
            judge,
            fixed,
            "{shown} differs from the limit of {limit_shown}, and this resource needs them equal",
            "use one amount for both"
        );
    } else if *quantity > most {
        let resource = Resource::named(request.key());
        let default = resource.and_then(|resource| judge.context().settings.of(resource).default_limit());
        let note = if default.is_some_and(|default| default.quantity == most) {
            ", which is the policy's default"
        } else {
            ""
        };
        // Some types take a limit of zero as none.
        let fault = Rule::RequestOverLimit.at(request).by(quantity.above(&most)).proven_if(!most.is_zero());
        let fault = fault.suggesting_at(limit, Mend::SetText(judge.keep(&request.scalar().unwrap_or_default())));
        say!(judge, fault, "{shown} is above the limit of {limit_shown}{note}", "raise the limit or lower the request");
    }
}

#[cold]
fn not_a_resource<'a>(judge: Judge<'_, 'a>, entry: Field<'a>, is_limit: bool) {
    let (name, fault) = (entry.key(), Rule::InvalidResourceName.at(entry));
    let shown = Quoted(name);
    if !judge.is_complete() && cr_preflight_tree::text::is_templated(name) {
        return;
    }
    let synonym = match name {
        "mem" | "ram" | "RAM" => Some("memory"),
        "cpus" | "cores" => Some("cpu"),
        _ => None,
    };
    let near = near_miss(name, ["cpu", "memory", "ephemeral-storage", "hugepages-2Mi", "hugepages-1Gi"])
        .filter(|_| !name.eq_ignore_ascii_case("gpu"));
    // Outside a container, a block that only resembles one's may have resources of its own.
    let may_be_own = judge.is_by_shape() && judge.site().is_bare();
    let unless_own = fault.doubtful_if(may_be_own && entry.quantity().is_some());
    if name == "storage" && (may_be_own || judge.site().is_inline) {
        if is_limit { drop(amount(judge, entry)) } else { storage_size(judge, entry) }
    } else if let Some(right) = near {
        // Types with fixed fields spell this one in camel case.
        let fault = if name == "ephemeralStorage" { unless_own } else { fault };
        say!(judge, fault.mended_by(Mend::Rename(right)), "{shown} is not a resource", "write {right}");
    } else if let Some(right) = synonym {
        say!(judge, unless_own.mended_by(Mend::Rename(right)), "{shown} is not a resource", "write {right}");
    } else if STORAGE_KEYS.contains(&name) {
        let holder = entry.lineage().nth(3).unwrap_or(entry);
        match ["storage", "persistence"].into_iter().map(|key| holder.get(key)).find(|storage| storage.is_map()) {
            Some(storage) => {
                let home = PathOf(storage.get(name));
                let fault = unless_own.suggesting(Mend::MoveInto(storage));
                say!(judge, fault, "{shown} is a storage setting, not a resource", "move it to {home}");
            }
            None => say!(judge, unless_own, "{shown} is a storage setting, not a resource", "move it under storage"),
        }
    } else if REQUIREMENTS.position(name).is_some() || CONTAINER.position(name).is_some() {
        say!(judge, unless_own, "{shown} is not a resource", "it is indented too far, so move it out");
    } else if name.contains('/') && !name.starts_with("requests.") {
        let advice = Format::LabelKey.described().1;
        say!(judge, fault, "{shown} is not a resource's name", "{advice}");
    } else if name == "storage" {
        say!(
            judge,
            fault,
            "{shown} is a claim's resource, not a container's",
            "write ephemeral-storage, or move it to the claim"
        );
    } else {
        say!(
            judge,
            unless_own,
            "{shown} is not a resource",
            "use cpu, memory, ephemeral-storage, hugepages-SIZE or a name with a domain, such as nvidia.com/gpu"
        );
    }
}

/// A runtime's overhead is a list of limits.
pub fn overhead<'a>(judge: Judge<'_, 'a>, amounts: Field<'a>) {
    if !amounts.is_map() {
        return judge.wrong_type(amounts, "a map");
    }
    for entry in amounts.entries() {
        entry_amount(judge, entry, false);
    }
}

pub fn amounts<'a>(judge: Judge<'_, 'a>, amounts: Field<'a>) {
    if !amounts.is_map() {
        judge.wrong_type(amounts, "a map");
    }
}
