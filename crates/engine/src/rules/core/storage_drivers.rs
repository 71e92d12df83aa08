//! Volume sources that name outside storage.

use cr_preflight_kube::names::Format;
use cr_preflight_tree::Field;

use super::judge::Judge;

fn expect<'a>(judge: Judge<'_, 'a>, field: Field<'a>, is_right: impl Fn(&str) -> bool, form: &str) {
    if judge.word(field).is_some_and(|text| !is_right(text)) {
        let key = field.key();
        say!(judge, judge.at(field), "{key} has a form that Kubernetes refuses", "write {form}");
    }
}

fn either<'a>(judge: Judge<'_, 'a>, source: Field<'a>, one: &'static str, other: &'static str) {
    match (source.get(one).is_set(), source.get(other).is_set()) {
        (true, true) => say!(judge, judge.at(source), "has both {one} and {other}", "keep one"),
        (false, false) if let Some(fault) = judge.lack(source) => {
            say!(judge, fault, "needs {one} or {other}", "add one of them")
        }
        _ => {}
    }
}

pub fn iscsi<'a>(judge: Judge<'_, 'a>, source: Field<'a>) {
    for key in ["iqn", "initiatorName"] {
        expect(judge, source.get(key), is_iscsi_name, "an iSCSI name such as iqn.2001-04.com.example:disk");
    }
    if source.get("initiatorName").str() == Some("") && judge.is_complete() {
        judge.forbid(source.get("initiatorName"), "to be empty");
    }
    if source.get("chapAuthDiscovery").is_true() || source.get("chapAuthSession").is_true() {
        judge.need(source.get("secretRef"), "CHAP authentication");
    }
    if source.get("initiatorName").exists()
        && source.sibling("name").text().len() + source.get("targetPortal").text().len() >= 64
    {
        say!(
            judge,
            judge.at(source.sibling("name")),
            "with an initiatorName, the name and the portal must fit 63 characters",
            "shorten the name"
        );
    }
}

fn is_iscsi_name(name: &str) -> bool {
    let is_id = |id: &str, length| id.len() == length && id.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let is_dated = |rest: &str| {
        let is_date = rest
            .bytes()
            .zip("0000-00.".bytes())
            .filter(|(byte, form)| byte == form || (*form == b'0' && byte.is_ascii_digit()))
            .count()
            == 8;
        let Some((authority, target)) = rest.get(8..).and_then(|rest| rest.split_once(':')) else { return false };
        let is_authority = !authority.is_empty()
            && authority.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-.".contains(&byte));
        is_date
            && is_authority
            && !target.is_empty()
            && !target.contains(|c: char| c.is_ascii_whitespace() || ",;*&$|".contains(c))
    };
    match (name.get(..3), name.get(4..)) {
        (Some("iqn"), _) => name.strip_prefix("iqn.").is_some_and(is_dated),
        (Some("eui"), Some(id)) => is_id(id, 16),
        (Some("naa"), Some(id)) => is_id(id, 32),
        _ => false,
    }
}

pub fn csi<'a>(judge: Judge<'_, 'a>, csi: Field<'a>) {
    let is_driver = |name: &str| name.len() <= 63 && Format::Subdomain.accepts(&name.to_ascii_lowercase());
    expect(judge, csi.get("driver"), is_driver, "a domain name of at most 63 characters");
}

pub fn nfs<'a>(judge: Judge<'_, 'a>, nfs: Field<'a>) {
    expect(judge, nfs.get("path"), |path| path.starts_with('/'), "a path that starts with /");
}

pub fn fibre_channel<'a>(judge: Judge<'_, 'a>, fc: Field<'a>) {
    either(judge, fc, "targetWWNs", "wwids");
    match (fc.get("targetWWNs").is_set(), fc.get("lun")) {
        (true, lun) if let Some(number) = lun.integer() => judge.range(lun, number, 0, 255),
        (true, lun) => judge.need(lun, "a volume with targetWWNs"),
        _ => {}
    }
}

pub fn azure_disk<'a>(judge: Judge<'_, 'a>, disk: Field<'a>) {
    match judge.word_or(disk.get("kind"), "Shared") {
        Some("Managed") => expect(
            judge,
            disk.get("diskURI"),
            |uri| uri.starts_with("/subscriptions/"),
            "a managed disk's id, from /subscriptions/ on",
        ),
        Some(_) => expect(
            judge,
            disk.get("diskURI"),
            |uri| uri.starts_with("https://"),
            "a blob's https address, or set kind: Managed",
        ),
        None => {}
    };
}

pub fn flex_volume<'a>(judge: Judge<'_, 'a>, flex: Field<'a>) {
    for option in flex.get("options").entries() {
        let domain = format!(".{}", option.key().split('/').next().unwrap_or_default().to_ascii_lowercase());
        if domain.ends_with(".kubernetes.io") || domain.ends_with(".k8s.io") {
            say!(judge, judge.at(option), "the key's domain is Kubernetes' own", "use the driver's key");
        }
    }
}

pub fn flocker<'a>(judge: Judge<'_, 'a>, flocker: Field<'a>) {
    either(judge, flocker, "datasetName", "datasetUUID");
    expect(judge, flocker.get("datasetName"), |name| !name.contains('/'), "a name with no /");
}

pub fn quobyte<'a>(judge: Judge<'_, 'a>, quobyte: Field<'a>) {
    let is_address =
        |one: &str| one.rsplit_once(':').is_some_and(|(host, _)| !host.contains(':') || host.ends_with(']'));
    expect(
        judge,
        quobyte.get("registry"),
        |all| all.split(',').all(is_address),
        "HOST:PORT, with commas between several",
    );
    expect(judge, quobyte.get("tenant"), |tenant| tenant.len() <= 64, "a UUID");
}
