//! Security contexts of containers and pods.

use super::judge::Judge;
use super::names::Format;
use super::shape::{COUNT, SUBDOMAIN, Shape, TEXTS, Ty, explicit, flag, map, optional, required, text};
use crate::document::Field;
use crate::rules::catalog::Rule;

pub static CONTAINER_SECURITY: Shape = Shape::new(
    "a container's security context",
    &[
        flag("allowPrivilegeEscalation"),
        map("capabilities", &CAPABILITIES),
        flag("readOnlyRootFilesystem"),
        flag("runAsNonRoot"),
        optional("runAsUser", COUNT),
        optional("runAsGroup", COUNT),
        flag("privileged"),
        map("seccompProfile", &SECCOMP),
        map("appArmorProfile", &APP_ARMOR).since(30),
        map("seLinuxOptions", &SE_LINUX),
        map("windowsOptions", &WINDOWS),
        explicit("procMount", Ty::OneOf(&["Default", "Unmasked"])).since(33),
    ],
)
.rule(Rule::InvalidSecurityContext)
.check(escalation);

pub static POD_SECURITY: Shape = Shape::new(
    "a pod's security context",
    &[
        flag("runAsNonRoot"),
        optional("runAsUser", COUNT),
        optional("runAsGroup", COUNT),
        optional("fsGroup", COUNT),
        map("seccompProfile", &SECCOMP),
        explicit("fsGroupChangePolicy", Ty::OneOf(&["OnRootMismatch", "Always"])),
        optional("supplementalGroups", Ty::List(&COUNT)),
        explicit("supplementalGroupsPolicy", Ty::OneOf(&["Merge", "Strict"])).since(33),
        optional("sysctls", Ty::Then(&Ty::List(&Ty::Map(&SYSCTL)), |judge, list| judge.unique_by(list, "name", "set"))),
        map("appArmorProfile", &APP_ARMOR).since(30),
        map("seLinuxOptions", &SE_LINUX),
        explicit("seLinuxChangePolicy", Ty::Then(&Ty::OneOf(&["Recursive", "MountOption"]), relabelling)).since(33),
        map("windowsOptions", &WINDOWS),
    ],
)
.rule(Rule::InvalidSecurityContext);

static CAPABILITIES: Shape = Shape::new("capabilities", &[optional("add", TEXTS), optional("drop", TEXTS)]);
static SE_LINUX: Shape = Shape::new("SELinux options", &[text("level"), text("role"), text("type"), text("user")]);
static SYSCTL: Shape = Shape::new("a sysctl", &[required("name", Ty::Named(Format::Sysctl)), text("value")]).whole();

const PROFILE_TYPE: Ty = Ty::OneOf(&["RuntimeDefault", "Localhost", "Unconfined"]);

static SECCOMP: Shape = Shape::new(
    "a seccomp profile",
    &[required("type", PROFILE_TYPE), optional("localhostProfile", Ty::Named(Format::RelativePath))],
)
.whole()
.check(local_profile);

static APP_ARMOR: Shape =
    Shape::new("an AppArmor profile", &[required("type", PROFILE_TYPE), text("localhostProfile")]).whole().check(
        |judge, profile| {
            local_profile(judge, profile);
            let name = profile.get("localhostProfile");
            let is_unusable =
                |text: &str| text.trim() != text || text.len() > 4095 || (text.is_empty() && judge.is_complete());
            if profile.get("type").text() == "Localhost" && name.str().is_some_and(is_unusable) {
                say!(
                    judge,
                    judge.at(name),
                    "is not a profile's name",
                    "write the name of a profile on the Node, with no white space around it"
                );
            }
        },
    );

static WINDOWS: Shape = Shape::new(
    "Windows options",
    &[
        explicit("gmsaCredentialSpecName", SUBDOMAIN),
        explicit("gmsaCredentialSpec", Ty::Then(&Ty::Text, credential_spec)),
        explicit("runAsUserName", Ty::Then(&Ty::Text, windows_user)),
        flag("hostProcess"),
    ],
);

fn relabelling<'a>(judge: Judge<'_, 'a>, policy: Field<'a>) {
    if policy.text() == "MountOption" && judge.is_before(36) {
        say!(judge, judge.at(policy), "MountOption is behind a gate that this release has off", "use Recursive");
    }
}

fn local_profile<'a>(judge: Judge<'_, 'a>, profile: Field<'a>) {
    let file = profile.get("localhostProfile");
    match profile.get("type").text() {
        "Localhost" if !file.exists() => judge.missing(file, "type Localhost"),
        "RuntimeDefault" | "Unconfined" if file.is_set() || judge.is_complete() => {
            judge.forbid(file, "unless type is Localhost")
        }
        _ => {}
    }
}

fn escalation<'a>(judge: Judge<'_, 'a>, context: Field<'a>) {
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

fn credential_spec<'a>(judge: Judge<'_, 'a>, spec: Field<'a>) {
    if spec.text().len() > 64 << 10 || (!spec.is_set() && judge.is_complete()) {
        say!(judge, judge.at(spec), "must hold from 1 byte to 64 KiB", "remove it, or paste the credential spec");
    }
}

fn windows_user<'a>(judge: Judge<'_, 'a>, field: Field<'a>) {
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
