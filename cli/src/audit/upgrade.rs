//! What an upgrade would strand: the findings that a cluster has with the new releases, and not today.

use std::collections::{BTreeSet, HashSet};
use std::str::FromStr;

use cr_preflight_policy::tooling::{Image, Release, builtin_profiles};
use cr_preflight_policy::{Path, Rule, Settings};
use serde_json::{Value, json};

use crate::args::AuditArgs;
use crate::check::Surroundings;
use crate::check::report::{Checked, Placed, Report, Severity};
use crate::input::{BadInput, Resource};

const FLAG: &str = "--operator";

#[derive(Clone)]
pub struct Upgrade {
    /// A profile's name, or a part of it.
    operator: String,
    release: Release,
}

impl FromStr for Upgrade {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parts = text.split_once(['=', '@', ':']).filter(|(name, _)| !name.is_empty());
        let parts = parts.and_then(|(name, release)| Some((name.to_lowercase(), Release::in_value(release)?)));
        parts.map(|(operator, release)| Self { operator, release }).ok_or("write NAME=RELEASE, such as strimzi=0.46.0")
    }
}

pub fn is_asked(args: &AuditArgs) -> bool {
    !args.operator.is_empty() || args.kubernetes_version.is_some()
}

pub fn strandings(
    args: &AuditArgs,
    judged: Vec<Resource>,
    around: &mut Surroundings,
    settings: &[&Settings],
    judge: &dyn Fn(Vec<Resource>, &Surroundings) -> Report,
) -> Result<Report, BadInput> {
    let operator_of = |container: &Value| settings.iter().find_map(|settings| settings.operator_run_by(container));
    let running = around.dump.objects.iter().flat_map(containers).filter_map(operator_of).collect();
    let upgrades = args.operator.iter().map(|upgrade| Ok((meant_by(&upgrade.operator, &running)?, upgrade.release)));
    let upgrades: Vec<(&str, Release)> = upgrades.collect::<Result<_, BadInput>>()?;

    let today = judge(judged, around);
    let known: HashSet<_> = today
        .objects
        .iter()
        .flat_map(|it| it.outcome.findings.iter().map(|placed| identity(&it.resource, placed)))
        .collect();
    let mut judged: Vec<Resource> = today.objects.into_iter().map(|checked| checked.resource).collect();
    for resource in judged.iter_mut().chain(&mut around.dump.objects).filter(|it| is_deployment(it)) {
        let containers = resource.object.pointer_mut(CONTAINERS).and_then(Value::as_array_mut);
        for container in containers.into_iter().flatten() {
            if let Some((_, release)) = upgrades.iter().find(|(name, _)| Some(*name) == operator_of(container)) {
                give_release(container, *release);
            }
        }
    }
    around.release = args.kubernetes_version.or(around.release);

    let mut report = judge(judged, around);
    for Checked { resource, outcome } in &mut report.objects {
        outcome.findings.retain(|placed| !known.contains(&identity(resource, placed)));
        (outcome.more_denials, outcome.more_warnings) = (0, 0);
    }
    let changes = upgrades.iter().map(|(name, release)| format!("{name} {release}"));
    let changes: Vec<_> = changes.chain(args.kubernetes_version.map(|minor| format!("Kubernetes {minor}"))).collect();
    report.notes.push(format!("only findings that would be new with {} are shown", changes.join(" and ")));
    report.notes.extend(upgrades.iter().filter_map(|(name, release)| limit_of_knowledge(name, *release)));
    let newest = cr_preflight_schema::builtin::newest_minor();
    if args.kubernetes_version.is_some_and(|minor| u64::from(minor.0) > newest) {
        report.notes.push(format!("what Kubernetes changes after 1.{newest} is not known"));
    }
    Ok(Report { fails_on_warnings: true, ..report })
}

const CONTAINERS: &str = "/spec/template/spec/containers";

fn is_deployment(resource: &Resource) -> bool {
    (resource.group(), resource.kind()) == ("apps", "Deployment")
}

fn containers(resource: &Resource) -> impl Iterator<Item = &Value> {
    resource
        .object
        .pointer(CONTAINERS)
        .and_then(Value::as_array)
        .filter(|_| is_deployment(resource))
        .into_iter()
        .flatten()
}

fn meant_by<'a>(name: &str, running: &BTreeSet<&'a str>) -> Result<&'a str, BadInput> {
    let alike: Vec<&str> = running.iter().copied().filter(|profile| profile.contains(name)).collect();
    let message = match (running.get(name), &alike[..]) {
        (Some(profile), _) | (None, [profile]) => return Ok(profile),
        _ if running.is_empty() => {
            "no Deployment that this account can read runs an operator with a profile".to_owned()
        }
        (_, []) => format!("no Deployment runs {name}; name one of: {}", Vec::from_iter(running.clone()).join(", ")),
        _ => format!("{name} may mean {}; write one in full", alike.join(" or ")),
    };
    Err(BadInput::file(FLAG, message))
}

/// Its variables that name images belong to the old release, and the new one's can't be seen.
fn give_release(container: &mut Value, release: Release) {
    let repository = Image::parse(container["image"].as_str().unwrap_or_default()).repository;
    container["image"] = format!("{repository}:{release}").into();
    if let Some(variables) = container.get_mut("env").and_then(Value::as_array_mut) {
        variables.retain(|variable| !variable["name"].as_str().is_some_and(|name| name.contains("IMAGE")));
    }
    container["envFrom"] = json!([{"configMapRef": {"name": "images-of-the-new-release", "optional": true}}]);
}

fn identity(resource: &Resource, placed: &Placed) -> (String, Rule, Path, Severity) {
    (resource.place_of(&[]).file().to_owned(), placed.finding.rule, placed.finding.path.clone(), placed.severity)
}

fn limit_of_knowledge(name: &str, release: Release) -> Option<String> {
    use cr_preflight_policy::tooling::format::CheckView::{ShippedAsVariable, ShippedInVariable};
    let profile = builtin_profiles().find(|profile| profile.name() == name)?;
    let (operator, mut facts) = (profile.operator()?, profile.kinds().iter().flat_map(|it| it.constraints().iter()));
    let ships_images = facts.any(|fact| matches!(fact.check(), ShippedAsVariable(_) | ShippedInVariable(_)));
    let hint = "`check --live` on that release's Deployment tells";
    match operator.newest() {
        newest if release > newest && ships_images => {
            Some(format!("what {name} changes after {newest} is not known, nor which versions it ships; {hint} those"))
        }
        newest if release > newest => Some(format!("what {name} changes after {newest} is not known")),
        _ if ships_images && !operator.ships().iter().any(|shipped| shipped.releases().contains(release)) => {
            Some(format!("which versions {name} {release} ships is not known; {hint}"))
        }
        _ => None,
    }
}
