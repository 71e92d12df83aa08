//! The operator's own install: a Deployment, or OLM's ClusterServiceVersion or Subscription.

use cr_preflight_profile::Rule;
use cr_preflight_tree::Field;
use cr_preflight_tree::quantity::Quantity;
use cr_preflight_tree::shown::Plain;
use cr_preflight_tree::version::{Image, Release};

use super::running::Install;
use super::{flags, window};
use crate::profiles::KnownOperator;
use crate::rules::{At, Context};

pub fn run(context: &Context) {
    let root = context.subject.root;
    match context.subject.name.kind {
        "Deployment" => {
            for install in installs_in(context, root) {
                window::check(context, install.operator, install.release, install.container.get("image"), true);
                container(context, &install);
            }
        }
        // OLM copies a cluster-wide operator's into every namespace, where nothing runs.
        "ClusterServiceVersion" if !root.at(&["metadata", "labels", "olm.copiedFrom"]).exists() => {
            service_version(context, root)
        }
        "Subscription" => subscription(context, root.get("spec")),
        _ => {}
    }
}

pub fn installs_in<'a>(context: &Context<'_, 'a>, deployment: Field<'a>) -> impl Iterator<Item = Install<'a>> {
    deployment.at(&["spec", "template", "spec", "containers"]).items().filter_map(|container| {
        let operator = context
            .settings
            .profiles()
            .operator_in(container.get("name").text(), &Image::parse(container.get("image").text()))?;
        Some(Install::new(operator, context.subject.root, container))
    })
}

fn container<'a>(context: &Context<'_, 'a>, install: &Install<'a>) {
    flags::check(&context.resting_on(install.operator.origin("flags")), install);
    memory(context, install.operator, install.container.get("resources"));
}

fn service_version<'a>(context: &Context<'_, 'a>, root: Field<'a>) {
    let version = root.at(&["spec", "version"]);
    let package = root.at(&["metadata", "name"]).text().split('.').next().unwrap_or_default();
    let packaged = context.settings.profiles().operator_packaged_as(package);
    let release = Release::of_tag(version.text());
    let deployments = root.at(&["spec", "install", "spec", "deployments"]).items();
    let installs: Vec<Install> = deployments.flat_map(|deployment| installs_in(context, deployment)).collect();
    match packaged {
        Some(operator) => window::check(context, operator, release, version, true),
        // Another vendor's bundle numbers its releases in its own way.
        None => installs.iter().for_each(|install| {
            window::check(context, install.operator, install.release, install.container.get("image"), true)
        }),
    }
    for install in installs {
        container(context, &Install { release: install.release.or(release.filter(|_| packaged.is_some())), ..install });
    }
}

fn subscription<'a>(context: &Context<'_, 'a>, spec: Field<'a>) {
    let Some(operator) = context.settings.profiles().operator_packaged_as(spec.get("name").text()) else { return };
    let (start, approval) = (spec.get("startingCSV"), spec.get("installPlanApproval"));
    window::subscription(context, operator, start, approval);
    memory(context, operator, spec.at(&["config", "resources"]));
}

fn memory<'a>(context: &Context<'_, 'a>, operator: KnownOperator<'a>, block: Field<'a>) {
    let field = block.at(&["limits", "memory"]);
    let Some((floor, limit)) = operator.facts.memory().zip(field.quantity().filter(|limit| *limit > Quantity::ZERO))
    else {
        return;
    };
    let is_fatal = floor.deny_up_to().and_then(Quantity::parse).is_some_and(|fatal| limit <= fatal);
    let is_tight = floor.warn_below().and_then(Quantity::parse).is_some_and(|enough| limit < enough);
    if is_fatal || is_tight {
        let context = context.resting_on(operator.origin("memory"));
        let fault = Rule::OperatorMemory.at(field).by(-limit.thousandths()).doubtful_if(!is_fatal);
        let (shown, title, colon, why) =
            (Plain(field), operator.title, if floor.why().is_empty() { "" } else { ": " }, floor.why());
        let certainty = if is_fatal { "is" } else { "may be" };
        match floor.warn_below() {
            Some(enough) => say!(
                context,
                fault,
                "{shown} {certainty} too little for {title}{colon}{why}",
                "remove the limit, or raise it to about {enough}"
            ),
            None => say!(
                context,
                fault,
                "{shown} {certainty} too little for {title}{colon}{why}",
                "remove the limit, or raise it"
            ),
        }
    }
}
