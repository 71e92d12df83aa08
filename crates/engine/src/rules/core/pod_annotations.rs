//! The annotations of a pod template that Kubernetes itself reads. Their values are never quoted.

use cr_preflight_kube::names::Format;
use cr_preflight_kube::types::tolerations::TOLERATIONS;
use cr_preflight_profile::Rule;
use cr_preflight_tree::{Field, MAX_DEPTH, Reader};

use super::judge::Judge;
use super::pod::containers;
use crate::caps::Cap;

pub fn check<'a>(judge: Judge<'_, 'a>, template: Field<'a>) {
    let (judge, pod) = (judge.under(Rule::InvalidAnnotation), template.get("spec"));
    let container = |name: &str| {
        judge.context().capped(Cap::Containers, containers(pod)).find(|container| container.get("name").text() == name)
    };
    for annotation in template.at(&["metadata", "annotations"]).entries() {
        let Some((domain, name)) = annotation.key().split_once('/') else { continue };
        let Some(value) = judge.word_or(annotation, "") else { continue };
        let fix = match (domain, name) {
            ("controller.kubernetes.io", "pod-deletion-cost") => deletion_cost(value),
            ("seccomp.security.alpha.kubernetes.io", "pod") => seccomp(value, Some(pod)),
            ("container.seccomp.security.alpha.kubernetes.io", _) => seccomp(value, container(name)),
            ("container.apparmor.security.beta.kubernetes.io", _) => match container(name) {
                None if judge.is_complete() && containers(pod).nth(Cap::Containers.most()).is_none() => {
                    Some("end the key with the name of a container")
                }
                container => app_armor(value, container),
            },
            ("scheduler.alpha.kubernetes.io", "tolerations") if !value.is_empty() => tolerations(judge, value),
            _ => None,
        };
        if let Some(fix) = fix {
            // Before 1.30 a security context has no AppArmor profile to disagree with.
            let needs_the_field = fix == DISAGREES && domain.contains("apparmor");
            let fault = if needs_the_field { judge.at(annotation).since(30) } else { judge.at(annotation) };
            say!(judge, fault, "Kubernetes reads this annotation, and refuses it as it is", "{fix}");
        }
    }
}

fn deletion_cost(value: &str) -> Option<&'static str> {
    let is_plain = value == "0" || !value.starts_with(['+', '0']);
    (!is_plain || value.parse::<i32>().is_err()).then_some("write a whole number with no + or leading zero")
}

/// The type and the file that an annotation's value stands for in a security context.
fn profile(value: &str) -> Option<(&'static str, &str)> {
    match value {
        "runtime/default" => Some(("RuntimeDefault", "")),
        "unconfined" => Some(("Unconfined", "")),
        _ => Some(("Localhost", value.strip_prefix("localhost/")?)),
    }
}

const PROFILES: &str = "write runtime/default, unconfined or localhost/NAME";
const DISAGREES: &str = "remove it, since the securityContext says otherwise";

fn against_field(annotated: (&str, &str), holder: Option<Field>, key: &'static str) -> Option<&'static str> {
    let field = holder?.at(&["securityContext", key]);
    let written = (field.get("type").if_set()?.text(), field.get("localhostProfile").text());
    (written != annotated).then_some(DISAGREES)
}

fn seccomp(value: &str, holder: Option<Field>) -> Option<&'static str> {
    let annotated = profile(if value == "docker/default" { "runtime/default" } else { value });
    match annotated.filter(|(_, file)| Format::RelativePath.accepts(file)) {
        Some(annotated) => against_field(annotated, holder, "seccompProfile"),
        None => Some(PROFILES),
    }
}

fn app_armor(value: &str, container: Option<Field>) -> Option<&'static str> {
    match profile(value) {
        Some(annotated) => against_field(annotated, container, "appArmorProfile"),
        None => (!value.is_empty()).then_some(PROFILES),
    }
}

fn tolerations<'a>(judge: Judge<'_, 'a>, json: &'a str) -> Option<&'static str> {
    let list = Reader { arena: judge.context().scope().arena, depth: MAX_DEPTH }.read(json);
    (!list.is_ok_and(|list| judge.accepts(list.root, &TOLERATIONS))).then_some("use the pod's tolerations instead")
}
