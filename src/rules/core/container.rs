//! Containers, and lists of them.

use super::env::{SOURCES, VARIABLES};
use super::handlers::{LIFECYCLE, PROBE};
use super::judge::Judge;
use super::mounts::{DEVICES, MOUNTS};
use super::ports::{self, PORTS};
use super::resources::REQUIREMENTS;
use super::security::CONTAINER_SECURITY;
use super::shape::{DNS_LABEL, INT, Shape, TEXTS, Ty, explicit, flag, map, optional, required, text};
use crate::document::Field;
use crate::profile::format::{Items, SiteType, Template};
use crate::rules::catalog::Rule;
use crate::text::{Alternatives, Quoted, near_miss};

pub static CONTAINERS: Ty = Ty::Then(&Ty::List(&Ty::Map(&CONTAINER)), |judge, list| {
    // In a pod spec the names are compared across both lists.
    if judge.site().field.id() == list.id() {
        judge.unique_by(list, "name", "a container's name");
        let are_main = list.items().next().and_then(|first| role(judge, first)) == Some(Role::Main);
        if are_main {
            ports::taken_once(judge, &mut list.items().flat_map(|container| container.get("ports").items()), false);
        }
    }
});

pub const PULL_POLICY: Ty = Ty::OneOf(&["Always", "IfNotPresent", "Never"]);
pub const RESTART_POLICIES: [&str; 3] = ["Always", "OnFailure", "Never"];

pub static CONTAINER: Shape = Shape::new(
    "a container",
    &[
        required("name", DNS_LABEL),
        text("image"),
        map("resources", &REQUIREMENTS),
        optional("env", VARIABLES),
        optional("args", TEXTS),
        optional("command", TEXTS),
        optional("ports", PORTS),
        optional("volumeMounts", MOUNTS),
        optional("imagePullPolicy", PULL_POLICY),
        map("securityContext", &CONTAINER_SECURITY),
        map("livenessProbe", &PROBE),
        map("readinessProbe", &PROBE),
        map("startupProbe", &PROBE),
        text("terminationMessagePath"),
        optional("terminationMessagePolicy", Ty::OneOf(&["File", "FallbackToLogsOnError"])),
        optional("envFrom", SOURCES),
        map("lifecycle", &LIFECYCLE),
        text("workingDir"),
        optional("volumeDevices", DEVICES),
        explicit("restartPolicy", Ty::Then(&Ty::Text, restart_policy)).since(29),
        optional("restartPolicyRules", Ty::List(&Ty::Map(&RESTART_RULE))).since(35),
        optional("resizePolicy", RESIZE_POLICIES).since(33),
        flag("stdin"),
        flag("stdinOnce"),
        flag("tty"),
    ],
)
.rule(Rule::InvalidContainer)
.check(container);

static RESTART_RULE: Shape =
    Shape::new("a restart rule", &[required("action", Ty::Text), required("exitCodes", Ty::Map(&EXIT_CODES))]).whole();

static EXIT_CODES: Shape = Shape::new(
    "a test of exit codes",
    &[required("operator", Ty::OneOf(&["In", "NotIn"])), optional("values", Ty::List(&INT))],
);

static RESIZE_POLICIES: Ty = Ty::Then(&Ty::List(&Ty::Map(&RESIZE_POLICY)), |judge, list| {
    judge.unique_by(list, "resourceName", "in a resize policy")
});

static RESIZE_POLICY: Shape = Shape::new(
    "a resize policy",
    &[
        required("resourceName", Ty::OneOf(&["cpu", "memory"])),
        required("restartPolicy", Ty::OneOf(&["NotRequired", "RestartContainer"])),
    ],
)
.whole();

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Main,
    Init,
}

/// Which list of the pod this container goes into, if that is known.
fn role<'a>(judge: Judge<'_, 'a>, container: Field<'a>) -> Option<Role> {
    match (judge.site().kind, container.parent()?.key()) {
        (SiteType::InitContainers, _) | (SiteType::PodSpec | SiteType::PodTemplate, "initContainers") => {
            Some(Role::Init)
        }
        (SiteType::Containers, _) if judge.is_by_shape() => None,
        (SiteType::Containers | SiteType::PodSpec | SiteType::PodTemplate, _) => Some(Role::Main),
        _ => None,
    }
}

/// The names of the operator's own containers in this one's list, if the profile gives them all.
fn own_names<'a>(judge: Judge<'_, 'a>, container: Field<'a>) -> Option<Items<'a, Template>> {
    match role(judge, container) {
        Some(Role::Init) => judge.supplied(|supplies| supplies.init_containers()),
        _ => judge.supplied(|supplies| supplies.containers()),
    }
}

/// An override whose name the operator does not have is added as it stands, so nothing will complete it.
pub fn as_merged<'c, 'a>(judge: Judge<'c, 'a>, container: Field<'a>) -> Judge<'c, 'a> {
    match own_names(judge, container).zip(judge.word(container.get("name"))) {
        Some((own, name)) if !judge.is_supplied(name, own) => judge.as_complete(),
        _ => judge,
    }
}

fn container<'a>(judge: Judge<'_, 'a>, container: Field<'a>) {
    image(judge, container);
    let restart = container.get("restartPolicy");
    if role(judge, container) == Some(Role::Init) && judge.word_or(restart, "").is_some_and(|policy| policy != "Always")
    {
        for key in ["lifecycle", "livenessProbe", "readinessProbe", "startupProbe"] {
            judge.forbid(container.get(key), "in an init container that is not a sidecar (restartPolicy: Always)");
        }
    }
}

/// 1.35 takes any policy on any container. 1.34 drops, and earlier releases refuse, all but a sidecar's.
fn restart_policy<'a>(judge: Judge<'_, 'a>, field: Field<'a>) {
    let Some(policy) = judge.word_or(field, "") else { return };
    let is_main = field.parent().is_some_and(|container| role(judge, container) == Some(Role::Main));
    if policy == "Always" && !is_main {
        return;
    }
    if judge.is_at_least(35) {
        return judge.one_of(field, policy, &RESTART_POLICIES);
    }
    say!(
        judge,
        judge.at(field).doubtful_if(!judge.is_before(34)),
        "before Kubernetes 1.35 only an init container takes one, and only Always",
        "remove it, or set it on the pod"
    );
}

fn image<'a>(judge: Judge<'_, 'a>, container: Field<'a>) {
    let (image, name) = (container.get("image"), container.get("name"));
    if let Some(text) =
        judge.word(image).filter(|text| text.starts_with(char::is_whitespace) || text.ends_with(char::is_whitespace))
    {
        // A lone space is how a Deployment waits for an OpenShift image trigger.
        let fault = judge.at(image).doubtful_if(
            text == " "
                && judge
                    .context()
                    .subject
                    .root
                    .at(&["metadata", "annotations", "image.openshift.io/triggers"])
                    .exists(),
        );
        say!(judge, fault, "the image has white space around it", "remove the white space");
    }
    if image.is_set() || !judge.is_complete() {
        return;
    }
    let Some(own) = own_names(judge, container).filter(|own| !own.is_empty() && name.is_set()) else {
        return judge.missing(image, "a container");
    };
    let own = judge.context().scope().at(judge.site().field).expand_all(own);
    let (shown, all) = (Quoted(name.text()), Alternatives(&own));
    match near_miss(name.text(), own.iter().map(AsRef::as_ref)) {
        Some(right) => say!(
            judge,
            judge.at(name),
            "the operator has no container {shown}, so this one is added with no image",
            "write {right}"
        ),
        None => say!(
            judge,
            judge.at(name),
            "the operator has no container {shown}, so this one is added with no image",
            "name {all}, or give it an image"
        ),
    }
}
