//! What is written of the pods, against the Pod Security level that the namespace enforces.

use cr_preflight_profile::SecurityLevel::{self, Baseline, Privileged, Restricted};
use cr_preflight_profile::{Rule, SiteType};
use cr_preflight_tree::Field;

use crate::cluster::LookupKind;
use crate::rules::pods::PodGroup;
use crate::rules::{At, Context};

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

pub fn enforced_level(context: &Context) -> Option<SecurityLevel> {
    let namespace = context.lookups.get(LookupKind::Namespace, context.subject.namespace, None)??;
    match namespace.at(&["metadata", "labels", "pod-security.kubernetes.io/enforce"]).text() {
        "baseline" => Some(Baseline),
        "restricted" => Some(Restricted),
        _ => None,
    }
}

pub fn run<'a>(context: &Context<'_, 'a>, groups: &[PodGroup<'_, 'a>]) {
    if !context.lookups.may_read(LookupKind::Namespace) {
        return;
    }
    for site in context.subject.sites.iter().filter(|site| !site.is_switched_off()) {
        let pod = site.pod_spec();
        for container in site.containers(&context.subject.taken) {
            security_context(context, container.get("securityContext"));
            let host_ports = container.get("ports").items().map(|port| port.get("hostPort"));
            host_ports
                .filter(|port| port.integer().is_some_and(|number| number != 0))
                .for_each(|port| needs(context, port, Privileged));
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
    }
    groups.iter().filter_map(|group| group.spec).for_each(|spec| host_namespaces(context, spec));
}

/// `level` is the strictest that allows this field's value.
fn needs<'a>(context: &Context<'_, 'a>, field: Field<'a>, level: SecurityLevel) {
    if let Some(enforced) = enforced_level(context).filter(|enforced| *enforced > level) {
        say!(
            context,
            Rule::PodSecurityRefuses.at(field),
            "the namespace enforces Pod Security level {enforced}, which refuses this",
            "remove it, or use a namespace at level {level}"
        );
    }
}

fn host_namespaces<'a>(context: &Context<'_, 'a>, pod: Field<'a>) {
    ["hostNetwork", "hostPID", "hostIPC"]
        .into_iter()
        .map(|key| pod.get(key))
        .filter(|switch| switch.is_true())
        .for_each(|switch| needs(context, switch, Privileged));
}

fn volumes<'a>(context: &Context<'_, 'a>, volumes: Field<'a>) {
    for source in volumes
        .items()
        .flat_map(Field::entries)
        .filter(|source| source.is_map() && !RESTRICTED_VOLUMES.contains(&source.key()))
    {
        needs(context, source, if source.key() == "hostPath" { Privileged } else { Baseline });
    }
}

fn security_context<'a>(context: &Context<'_, 'a>, settings: Field<'a>) {
    for setting in settings.entries() {
        match (setting.key(), setting.bool()) {
            ("privileged", Some(true)) => needs(context, setting, Privileged),
            ("seccompProfile" | "appArmorProfile", _) if setting.get("type").text() == "Unconfined" => {
                needs(context, setting, Privileged)
            }
            ("allowPrivilegeEscalation", Some(true)) | ("runAsNonRoot", Some(false)) => {
                needs(context, setting, Baseline)
            }
            ("runAsUser", _) if setting.integer() == Some(0) => needs(context, setting, Baseline),
            ("capabilities", _) => {
                for added in setting.get("add").items().filter(|added| added.text() != "NET_BIND_SERVICE") {
                    needs(
                        context,
                        added,
                        if BASELINE_CAPABILITIES.contains(&added.text()) { Baseline } else { Privileged },
                    );
                }
            }
            _ => {}
        }
    }
}

/// What the restricted level wants said outright, of a container that nothing else will complete.
fn hardening<'a>(context: &Context<'_, 'a>, pod: Field<'a>, container: Field<'a>) {
    let own = container.get("securityContext");
    let is_stated = |key| own.get(key).exists() || pod.at(&["securityContext", key]).exists();
    let wanted = [
        (own.get("allowPrivilegeEscalation").exists(), "allowPrivilegeEscalation: false"),
        (own.at(&["capabilities", "drop"]).items().any(|dropped| dropped.text() == "ALL"), "capabilities.drop: [ALL]"),
        (is_stated("runAsNonRoot"), "runAsNonRoot: true"),
        (is_stated("seccompProfile"), "seccompProfile.type: RuntimeDefault"),
    ];
    let lacking: Vec<&str> = wanted.into_iter().filter(|wanted| !wanted.0).map(|wanted| wanted.1).collect();
    if !lacking.is_empty() && pod.at(&["os", "name"]).text() != "windows" && enforced_level(context) == Some(Restricted)
    {
        let lacking = lacking.join(", ");
        say!(
            context,
            Rule::PodSecurityRefuses.at(own),
            "lacks what the namespace's Pod Security level, restricted, demands",
            "set {lacking}"
        );
    }
}
