//! Security contexts of containers and pods.

use cr_preflight_kube::names::Format;
use cr_preflight_tree::Field;

use super::judge::Judge;

pub fn relabelling<'a>(judge: Judge<'_, 'a>, policy: Field<'a>) {
    if policy.text() == "MountOption" {
        say!(judge, judge.at(policy).before(37).gated_from(32), "MountOption is not allowed", "use Recursive");
    }
}

pub fn local_profile<'a>(judge: Judge<'_, 'a>, profile: Field<'a>) {
    let file = profile.get("localhostProfile");
    match profile.get("type").text() {
        "Localhost" if !file.exists() => judge.missing(file, "type Localhost"),
        "RuntimeDefault" | "Unconfined" if file.is_set() || judge.is_complete() => {
            judge.forbid(file, "unless type is Localhost")
        }
        _ => {}
    }
}

pub fn escalation<'a>(judge: Judge<'_, 'a>, context: Field<'a>) {
    let allowed = context.get("allowPrivilegeEscalation");
    if allowed.bool() != Some(false) {
        return;
    }
    if context.get("privileged").is_true() {
        say!(judge, judge.at(allowed), "can't be false in a privileged container", "remove it, or remove privileged");
    } else if context.at(&["capabilities", "add"]).items().any(|capability| capability.text() == "CAP_SYS_ADMIN") {
        say!(judge, judge.at(allowed), "can't be false with CAP_SYS_ADMIN", "remove it, or drop that capability");
    }
}

pub fn credential_spec<'a>(judge: Judge<'_, 'a>, spec: Field<'a>) {
    if spec.text().len() > 64 << 10 || (!spec.is_set() && judge.is_complete()) {
        say!(judge, judge.at(spec), "must hold from 1 byte to 64 KiB", "remove it, or paste the credential spec");
    }
}

pub fn windows_user<'a>(judge: Judge<'_, 'a>, field: Field<'a>) {
    let Some(account) = judge.word_or(field, "") else { return };
    let (domain, user) = account.split_once('\\').map_or((None, account), |(domain, user)| (Some(domain), user));
    let is_netbios = |name: &str| {
        (1..=15).contains(&name.chars().count())
            && !name.starts_with('.')
            && !name.contains(['/', ':', '*', '?', '"', '<', '>', '|'])
    };
    let is_dns = |name: &str| {
        name.len() < 256 && name.to_ascii_lowercase().split('.').all(|part| Format::DnsLabel.accepts(part))
    };
    let is_user = user.len() <= 104
        && !user.trim_matches(['.', ' ']).is_empty()
        && !user.contains(['"', '/', '\\', ':', ';', '|', '=', ',', '+', '*', '?', '<', '>', '@', '[', ']']);
    if !is_user
        || account.contains(|c: char| c.is_ascii_control())
        || domain.is_some_and(|domain| !is_netbios(domain) && !is_dns(domain))
    {
        say!(judge, judge.at(field), "is not a Windows account", "write USER or DOMAIN\\USER");
    }
}

pub fn sysctls<'a>(judge: Judge<'_, 'a>, list: Field<'a>) {
    judge.unique_by(list, "name", "set");
}

pub fn app_armor<'a>(judge: Judge<'_, 'a>, profile: Field<'a>) {
    local_profile(judge, profile);
    let name = profile.get("localhostProfile");
    let is_unusable = |text: &str| text.trim() != text || text.len() > 4095 || (text.is_empty() && judge.is_complete());
    if profile.get("type").text() == "Localhost" && name.str().is_some_and(is_unusable) {
        say!(
            judge,
            judge.at(name),
            "is not a profile's name",
            "write the name of a profile on the Node, with no white space around it"
        );
    }
}
