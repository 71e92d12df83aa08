//! What is written of the pods, against the Pod Security level that the namespace enforces.

use cr_preflight_profile::SiteType;
use cr_preflight_tree::Field;

use super::security_standard::Ban;
use crate::cluster::LookupKind;
use crate::rules::Context;
use crate::rules::pods::PodGroup;

const BASELINE_CAPABILITIES: [&str; 13] = [
    "AUDIT_WRITE",
    "CHOWN",
    "DAC_OVERRIDE",
    "FOWNER",
    "FSETID",
    "KILL",
    "MKNOD",
    "NET_BIND_SERVICE",
    "SETFCAP",
    "SETGID",
    "SETPCAP",
    "SETUID",
    "SYS_CHROOT",
];

const RESTRICTED_VOLUMES: [&str; 9] = [
    "configMap",
    "csi",
    "downwardAPI",
    "emptyDir",
    "ephemeral",
    "image",
    "persistentVolumeClaim",
    "projected",
    "secret",
];

pub fn run<'a>(context: &Context<'_, 'a>, groups: &[PodGroup<'_, 'a>]) {
    if !context.lookups.may_read(LookupKind::Namespace) {
        return;
    }
    for site in context.subject.sites.iter().filter(|site| !site.is_switched_off()) {
        let pod = site.pod_spec();
        for container in site.containers(&context.subject.taken) {
            security_context(context, container.get("securityContext"));
            other_hosts(context, container);
            pod.filter(|_| site.is_complete()).into_iter().for_each(|pod| hardening(context, pod, container));
        }
        match (site.kind, pod) {
            (SiteType::SecurityContext | SiteType::PodSecurityContext, _) => security_context(context, site.field),
            (SiteType::Volumes, _) => volumes(context, site.field),
            (_, Some(pod)) => {
                security_context(context, pod.get("securityContext"));
                volumes(context, pod.get("volumes"));
                host_namespaces(context, pod);
            }
            _ => {}
        }
        if let Some(pod) = pod.filter(|_| site.kind == SiteType::PodTemplate || context.subject.is_workload()) {
            app_armor_annotations(context, pod.sibling("metadata").get("annotations"));
        }
    }
    groups.iter().filter_map(|group| group.spec).for_each(|spec| host_namespaces(context, spec));
}

fn refuse<'a>(context: &Context<'_, 'a>, field: Field<'a>, ban: Ban) {
    if let Some((fault, enforced)) = ban.fault(context, field) {
        let level = ban.allowed_at;
        say!(
            context,
            fault,
            "the namespace enforces Pod Security level {enforced}, which refuses this",
            "remove it, or use a namespace at level {level}"
        );
    }
}

fn host_namespaces<'a>(context: &Context<'_, 'a>, pod: Field<'a>) {
    let switches = ["hostNetwork", "hostPID", "hostIPC"].into_iter().map(|key| pod.get(key));
    switches.filter(|switch| switch.is_true()).for_each(|switch| refuse(context, switch, Ban::BASELINE));
}

/// Ports on the Node, and probes and hooks that the kubelet would send elsewhere.
fn other_hosts<'a>(context: &Context<'_, 'a>, container: Field<'a>) {
    let ports = container.get("ports").items().map(|port| port.get("hostPort"));
    for port in ports.filter(|port| port.integer().is_some_and(|number| number != 0)) {
        refuse(context, port, Ban::BASELINE);
    }
    let probes = ["livenessProbe", "readinessProbe", "startupProbe"].map(|key| container.get(key));
    for handler in probes.into_iter().chain(container.get("lifecycle").entries()) {
        let hosts = ["httpGet", "tcpSocket"].into_iter().filter_map(|action| handler.at(&[action, "host"]).if_set());
        hosts.for_each(|host| refuse(context, host, Ban::BASELINE.since(34)));
    }
}

fn volumes<'a>(context: &Context<'_, 'a>, volumes: Field<'a>) {
    let sources = volumes.items().flat_map(Field::entries);
    for source in sources.filter(|source| source.is_map() && !RESTRICTED_VOLUMES.contains(&source.key())) {
        refuse(context, source, if source.key() == "hostPath" { Ban::BASELINE } else { Ban::RESTRICTED });
    }
}

fn app_armor_annotations<'a>(context: &Context<'_, 'a>, annotations: Field<'a>) {
    let is_profile = |it: &Field| it.key().starts_with("container.apparmor.security.beta.kubernetes.io/");
    let unconfined = annotations.entries().filter(is_profile).filter(|profile| profile.text() == "unconfined");
    unconfined.for_each(|profile| refuse(context, profile, Ban::BASELINE));
}

fn security_context<'a>(context: &Context<'_, 'a>, settings: Field<'a>) {
    for setting in settings.entries() {
        let ban = |ban| refuse(context, setting, ban);
        let is_unconfined = || setting.get("type").text() == "Unconfined";
        match setting.key() {
            "privileged" if setting.is_true() => ban(Ban::BASELINE),
            "seccompProfile" if is_unconfined() => ban(Ban::BASELINE.since(19)),
            "appArmorProfile" if is_unconfined() => ban(Ban::BASELINE.field_since(30)),
            "windowsOptions" if setting.get("hostProcess").is_true() => ban(Ban::BASELINE),
            "allowPrivilegeEscalation" if setting.is_true() => ban(Ban::RESTRICTED.since(8)),
            "runAsNonRoot" if setting.bool() == Some(false) => ban(Ban::RESTRICTED.with_host_users(setting)),
            "runAsUser" if setting.integer() == Some(0) => ban(Ban::RESTRICTED.since(23).with_host_users(setting)),
            "procMount" if setting.text() == "Unmasked" => {
                ban(Ban::BASELINE.field_since(33).with_host_users(setting));
                ban(Ban::RESTRICTED.since(35));
            }
            "capabilities" => {
                for added in setting.get("add").items().filter(|added| added.text() != "NET_BIND_SERVICE") {
                    let is_usual = BASELINE_CAPABILITIES.contains(&added.text());
                    refuse(context, added, if is_usual { Ban::RESTRICTED.since(22) } else { Ban::BASELINE });
                }
            }
            "sysctls" => {
                setting.items().filter_map(|it| it.get("name").if_set()).for_each(|name| sysctl(context, name))
            }
            "seLinuxOptions" => setting.entries().filter(|it| it.is_set()).for_each(|option| selinux(context, option)),
            _ => {}
        }
    }
}

fn sysctl<'a>(context: &Context<'_, 'a>, name: Field<'a>) {
    let safe_from = match name.text().strip_prefix("net.ipv4.") {
        None if name.text() == "kernel.shm_rmid_forced" => return,
        Some("ip_local_port_range" | "ip_unprivileged_port_start" | "ping_group_range" | "tcp_syncookies") => return,
        Some("ip_local_reserved_ports") => 27,
        Some("tcp_fin_timeout" | "tcp_keepalive_intvl" | "tcp_keepalive_probes" | "tcp_keepalive_time") => 29,
        Some("tcp_rmem" | "tcp_wmem") => 32,
        _ => u8::MAX,
    };
    refuse(context, name, Ban::BASELINE.before(safe_from));
}

fn selinux<'a>(context: &Context<'_, 'a>, option: Field<'a>) {
    match (option.key(), option.text()) {
        ("type", "container_t" | "container_init_t" | "container_kvm_t") => {}
        ("type", "container_engine_t") => refuse(context, option, Ban::BASELINE.before(31)),
        ("type" | "user" | "role", _) => refuse(context, option, Ban::BASELINE),
        _ => {}
    }
}

/// What the restricted level wants said outright, of a container that nothing else will complete.
fn hardening<'a>(context: &Context<'_, 'a>, pod: Field<'a>, container: Field<'a>) {
    let own = container.get("securityContext");
    let is_stated = |key| own.get(key).exists() || pod.at(&["securityContext", key]).exists();
    let drops_all = own.at(&["capabilities", "drop"]).items().any(|dropped| dropped.text() == "ALL");
    let on_linux = |since| Ban::RESTRICTED.since(since).on_linux(pod);
    let wanted = [
        (own.get("allowPrivilegeEscalation").exists(), on_linux(8), "allowPrivilegeEscalation: false"),
        (drops_all, on_linux(22), "capabilities.drop: [ALL]"),
        (is_stated("runAsNonRoot"), Ban::RESTRICTED.with_host_users(pod), "runAsNonRoot: true"),
        (is_stated("seccompProfile"), on_linux(19), "seccompProfile.type: RuntimeDefault"),
    ];
    let lacking = wanted.into_iter().filter(|(is_met, ..)| !is_met);
    let lacking = lacking.filter_map(|(_, ban, setting)| Some((ban.fault(context, own)?.0, setting)));
    // What only some releases demand is a finding of its own.
    let (always, sometimes): (Vec<_>, Vec<_>) = lacking.partition(|(fault, _)| fault.releases.is_universal());
    for group in [always, sometimes] {
        let settings = group.iter().map(|(_, setting)| *setting).collect::<Vec<_>>().join(", ");
        if let Some((fault, _)) = group.into_iter().next() {
            say!(
                context,
                fault,
                "lacks what the namespace's Pod Security level, restricted, demands",
                "set {settings}"
            );
        }
    }
}
