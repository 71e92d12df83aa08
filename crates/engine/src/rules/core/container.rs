//! Containers, and lists of them.

use cr_preflight_profile::{Items, SiteType, Template};
use cr_preflight_tree::Field;
use cr_preflight_tree::text::{Alternatives, Quoted, near_miss};

use super::judge::Judge;
use super::ports;
use crate::rules::Mend;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Main,
    Init,
}

/// Which list of the pod this container goes into, if that is known.
pub fn role<'a>(judge: Judge<'_, 'a>, container: Field<'a>) -> Option<Role> {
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

pub fn container<'a>(judge: Judge<'_, 'a>, container: Field<'a>) {
    image(judge, container);
    let restart = container.get("restartPolicy");
    if role(judge, container) == Some(Role::Init) && judge.word_or(restart, "").is_some_and(|policy| policy != "Always")
    {
        for key in ["lifecycle", "livenessProbe", "readinessProbe", "startupProbe"] {
            judge.forbid(container.get(key), "in an init container that is not a sidecar (restartPolicy: Always)");
        }
    }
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
        say!(
            judge,
            fault.mended_by(Mend::SetText(text.trim())),
            "the image has white space around it",
            "remove the white space"
        );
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

pub fn container_list<'a>(judge: Judge<'_, 'a>, list: Field<'a>) {
    // In a pod spec the names are compared across both lists.
    if judge.site().field.id() == list.id() {
        names_differ(judge, list);
        let are_main = list.items().next().and_then(|first| role(judge, first)) == Some(Role::Main);
        if are_main {
            ports::taken_once(judge, &mut list.items().flat_map(|container| container.get("ports").items()), false);
        }
    }
}

/// In a bare list only the operator's own containers are merged; the others are appended.
fn names_differ<'a>(judge: Judge<'_, 'a>, list: Field<'a>) {
    let is_own = |container: &Field<'a>| {
        own_names(judge, *container).is_some_and(|own| judge.is_supplied(container.get("name").text(), own))
    };
    if list.items().nth(1).is_some() {
        let (name, what) = (|container: Field<'a>| container.get("name"), "a container's name");
        judge.unique_once_merged(&mut list.items().filter(is_own).map(name), what);
        judge.unique(&mut list.items().filter(|container| !is_own(container)).map(name), what);
    }
}

pub fn resize_policies<'a>(judge: Judge<'_, 'a>, list: Field<'a>) {
    judge.unique_by(list, "resourceName", "in a resize policy")
}
