//! An operator's install modes against the namespace's OperatorGroup.

use cr_preflight_profile::{InstallMode, Rule};
use cr_preflight_tree::Field;
use cr_preflight_tree::version::Release;

use super::name_of;
use crate::cluster::LookupKind;
use crate::rules::{At, Context};

const MODES: [(InstallMode, &str); 4] = [
    (InstallMode::OwnNamespace, "OwnNamespace"),
    (InstallMode::SingleNamespace, "SingleNamespace"),
    (InstallMode::MultiNamespace, "MultiNamespace"),
    (InstallMode::AllNamespaces, "AllNamespaces"),
];

pub fn install_mode(context: &Context) {
    let subject = context.subject;
    let Some(supported) = (subject.name.group == "operators.coreos.com").then(|| supported_modes(context)).flatten()
    else {
        return;
    };
    let Some(groups) = context.lookups.list(LookupKind::OperatorGroup) else { return };
    let mut here = groups.in_namespace(subject.namespace);
    let (Some(group), None) = (here.next(), here.next()) else { return };
    let Some(needed) = mode_of(group.get("spec"), subject.namespace).filter(|needed| !supported.contains(needed))
    else {
        return;
    };
    let name = |mode: InstallMode| MODES.iter().find(|known| known.0 == mode).map_or("", |known| known.1);
    let (group, needed, offered) = (name_of(group), name(needed), supported.into_iter().map(name).collect::<Vec<_>>());
    let (fault, offered) = (
        Rule::InstallModeUnsupported.at(subject.metadata().get("namespace")),
        cr_preflight_tree::text::Alternatives(&offered),
    );
    say!(
        context,
        fault,
        "the OperatorGroup {group} asks for {needed}, which this operator does not support",
        "use a namespace whose group is {offered}"
    );
}

fn supported_modes(context: &Context) -> Option<Vec<InstallMode>> {
    let spec = context.subject.root.get("spec");
    let modes: Vec<InstallMode> = match context.subject.name.kind {
        "ClusterServiceVersion" if !context.subject.metadata().at(&["labels", "olm.copiedFrom"]).exists() => {
            let is_on = |name: &str| {
                spec.get("installModes")
                    .items()
                    .any(|mode| mode.get("type").text() == name && mode.get("supported").is_true())
            };
            MODES.iter().filter(|mode| is_on(mode.1)).map(|mode| mode.0).collect()
        }
        "Subscription" => {
            let operator = context.settings.profiles().operator_packaged_as(spec.get("name").text())?.facts;
            let release = Release::of_tag(spec.get("startingCSV").text()).unwrap_or(operator.newest());
            operator.install_modes().filter(|modes| modes.releases().contains(release))?.supported().iter().collect()
        }
        _ => return None,
    };
    (!modes.is_empty()).then_some(modes)
}

fn mode_of(group: Field, namespace: &str) -> Option<InstallMode> {
    let mut targets = group.get("targetNamespaces").items().map(Field::text);
    match (targets.next(), targets.next()) {
        (None, _) if group.get("selector").has_children() => None,
        (None | Some(""), _) => Some(InstallMode::AllNamespaces),
        (Some(only), None) if only == namespace => Some(InstallMode::OwnNamespace),
        (Some(_), None) => Some(InstallMode::SingleNamespace),
        (Some(_), Some(_)) => Some(InstallMode::MultiNamespace),
    }
}
