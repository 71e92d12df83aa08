//! A release of an operator against the Kubernetes releases that it runs on.

use std::fmt;

use cr_preflight_profile::{Rule, View, Window};
use cr_preflight_tree::Field;
use cr_preflight_tree::version::{Minor, Release, Releases};

use crate::cluster::{Basis, ClusterVersion};
use crate::profiles::KnownOperator;
use crate::rules::{At, Context};

fn window_of<'a>(operator: KnownOperator<'a>, release: Release) -> Option<View<'a, Window>> {
    operator.facts.kubernetes().iter().find(|window| window.releases().contains(release.min(operator.facts.newest())))
}

fn admits(window: View<Window>, minor: Minor) -> bool {
    window.min().is_none_or(|min| min <= minor) && window.max().is_none_or(|max| minor <= max)
}

impl fmt::Display for ClusterVersion {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let basis = match self.basis {
            Basis::Setting => "the kubernetesVersion setting says",
            Basis::ControlPlane => "a control-plane Node runs",
            Basis::Workers => "the worker Nodes run",
        };
        write!(f, "{basis} {}", self.least)
    }
}

/// The newest releases that would run on this cluster.
struct Alternative<'a>(KnownOperator<'a>, Minor);

impl fmt::Display for Alternative<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let fitting = self.0.facts.kubernetes().iter().filter(|window| admits(*window, self.1));
        // Windows that follow one another are one range.
        let earlier =
            |range: Releases| fitting.clone().map(|window| window.releases()).find(|other| other.before == range.from);
        let newest = fitting.clone().map(|window| window.releases()).max_by_key(|range| range.from);
        match newest.zip(std::iter::successors(newest, |range| earlier(*range)).last()) {
            Some((newest, oldest)) => write!(f, "install {}", Releases { from: oldest.from, ..newest }),
            None => f.write_str("install a release that supports it"),
        }
    }
}

/// `stays` is false if OLM will move on from this release by itself.
pub fn check<'a>(
    context: &Context<'_, 'a>,
    operator: KnownOperator<'a>,
    release: Option<Release>,
    field: Field<'a>,
    stays: bool,
) {
    let Some((release, window)) = release.and_then(|release| Some((release, window_of(operator, release)?))) else {
        return;
    };
    let Some(cluster) = context.lookups.version() else { return };
    let context = context.resting_on(operator.origin("kubernetes"));
    // A step towards the releases that fit is a partial repair.
    let rank = i128::from(release.0) << 40 | i128::from(release.1) << 20 | i128::from(release.2);
    let (fault, title, other) =
        (Rule::OperatorKubernetesVersion.at(field), operator.title, Alternative(operator, cluster.least));
    if let Some(min) = window.min().filter(|min| cluster.least < *min) {
        let (fault, openshift) =
            (fault.by(rank).doubtful_if(!cluster.is_exact || window.min_api().is_none()), min.openshift());
        let fix = format_args!("{other}, or upgrade to Kubernetes {min} (OpenShift 4.{openshift})");
        match window.min_api() {
            Some(api) => context.report(
                fault,
                format_args!("{title} {release} needs {api}, served from {min}, but {cluster}"),
                fix,
            ),
            None => context.report(
                fault,
                format_args!("{title} {release} supports Kubernetes from {min}, but {cluster}"),
                fix,
            ),
        }
    } else if let Some(max) = window.max().filter(|max| cluster.least > *max) {
        // A release newer than the profile may have moved on.
        let (fault, openshift) = (
            fault.by(-rank).doubtful_if(!stays || window.max_api().is_none() || release > operator.facts.newest()),
            max.openshift(),
        );
        match window.max_api() {
            Some(api) => say!(
                context,
                fault,
                "{title} {release} needs {api}, last served by {max} (OpenShift 4.{openshift}), but {cluster}",
                "{other}"
            ),
            None => say!(context, fault, "{title} {release} supports Kubernetes up to {max}, but {cluster}", "{other}"),
        }
    }
}

pub fn subscription<'a>(context: &Context<'_, 'a>, operator: KnownOperator<'a>, start: Field<'a>, approval: Field<'a>) {
    let (release, upgrades) = (Release::of_tag(start.text()), approval.text() != "Manual");
    check(context, operator, release, start, !upgrades);
    let Some(newest) = window_of(operator, operator.facts.newest()).filter(|_| release.is_none() || upgrades) else {
        return;
    };
    let Some((min, cluster)) =
        newest.min().and_then(|min| Some((min, context.lookups.version().filter(|cluster| cluster.least < min)?)))
    else {
        return;
    };
    let (title, other) = (operator.title, Alternative(operator, cluster.least));
    let context = context.resting_on(operator.origin("kubernetes"));
    let fault = |field| Rule::OperatorKubernetesVersion.at(field).doubtful();
    match release.map(|release| window_of(operator, release).is_none_or(|window| admits(window, cluster.least))) {
        None => say!(
            context,
            fault(start),
            "with no version OLM installs the newest {title}, which needs Kubernetes {min}, but {cluster}",
            "{other}, with installPlanApproval: Manual"
        ),
        Some(true) => say!(
            context,
            fault(approval),
            "OLM will upgrade to the newest {title}, which needs Kubernetes {min}, but {cluster}",
            "set it to Manual"
        ),
        Some(false) => {}
    }
}
