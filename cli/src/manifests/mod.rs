//! `cr-preflight manifests`: policy objects and RBAC for exactly the CRDs that a cluster serves.

mod drafts;
mod installed;
mod kinds;
mod names;
mod objects;
mod operators;
mod options;
mod rbac;
mod split;
mod succession;

use cr_preflight_policy::Settings;
use serde_json::{Value, json};

use crate::args::ManifestsArgs;
use crate::crd::Crd;
use crate::live::Live;
use crate::{Failure, Printed, crd, settings, yaml};
use installed::{Installed, POLICY, SETTINGS_ANNOTATION};
pub use kinds::{Kind, builtin_operators, rules};
pub use objects::{Objects, Served};
pub use options::{EXAMPLE_REPOSITORY, Options};
pub(crate) use split::for_judging;
use succession::Succession;

pub const NAME: &str = env!("CARGO_PKG_NAME");

pub fn to_yaml(objects: &[Value]) -> String {
    objects.iter().map(yaml::to_string).collect::<Vec<_>>().join("---\n")
}

pub(crate) fn run(args: &ManifestsArgs) -> Result<Printed, Failure> {
    args.connection.refuse_unless(args.live)?;
    let loaded = settings::read(args.settings.as_deref())?;
    if let Some(policy) =
        loaded.iter().find(|one| one.as_written() != loaded[0].as_written()).and_then(|one| one.policy.as_ref())
    {
        let message = "these policies have different settings; give bare settings, which are shared out between defaulting and judging";
        return Err(policy.bad(&["spec", "settings"], message).into());
    }
    let live = args.live.then(|| Live::connect(&args.connection)).transpose()?;
    let crds = live.as_ref().map_or_else(|| crd::read(&args.paths), |live| Ok(crd::among(live.crds()?)?))?;
    let (mut errors, mut notes) = (Vec::new(), Vec::new());
    let schema = |group: &str, kind: &str, version: &str| {
        crds.iter().find(|crd| crd.group == group && crd.kind == kind)?.schema(version)
    };
    loaded.iter().take(1).for_each(|first| first.compare_profiles(&schema, &mut errors, &mut notes));
    if !errors.is_empty() {
        return Err(Failure(errors));
    }
    let written = loaded.first().map(settings::Loaded::as_written).unwrap_or_default();
    let objects = match &live {
        Some(live) => for_live_cluster(args, live, &crds, written, &mut notes)?,
        None => for_crds(args, &crds, &written, &[], &mut notes)?,
    };
    if objects.iter().any(|object| object["spec"]["module"].as_str().is_some_and(|it| it.contains(EXAMPLE_REPOSITORY)))
    {
        notes.push(
            "the module's address is a placeholder, with which policy-server can't start; give --module".to_owned(),
        );
    }
    Ok(Printed { text: to_yaml(&objects), notes })
}

/// `creating` names kinds as `--create-resources` does.
fn for_crds(
    args: &ManifestsArgs,
    crds: &[Crd],
    written: &Value,
    creating: &[String],
    notes: &mut Vec<String>,
) -> Result<Vec<Value>, Failure> {
    let settings = &drafts::added_to(written.clone(), crds, &args.create_resources, creating)?;
    let maker = Objects { options: &args.options, settings };

    // A look-up fails until its role exists, so that comes first.
    let mut objects = maker.lookup_role();
    let operators = operators::of(crds, written);
    for (name, kinds) in &operators {
        objects.extend(maker.for_operator(name, kinds, Served::All));
    }
    let mut installs = maker.for_deployments();
    let recorded = installed::settings_of(&json!({"spec": {"settings": written}}));
    if let Some(policy) = installs.first_mut().filter(|_| recorded != json!({})) {
        policy["metadata"]["annotations"][SETTINGS_ANNOTATION] = recorded.to_string().into();
    }
    objects.extend(installs);
    if Kind::olm().iter().all(|olm| crds.iter().any(|crd| crd.group == olm.group && crd.kind == olm.kind)) {
        objects.extend(maker.for_olm());
    }
    let matched: usize = operators.values().map(Vec::len).sum();
    notes.push(format!("{matched} of {} CRDs have a profile or hold core types", crds.len()));
    Ok(objects)
}

fn for_live_cluster(
    args: &ManifestsArgs,
    live: &Live,
    crds: &[Crd],
    given: Value,
    notes: &mut Vec<String>,
) -> Result<Vec<Value>, Failure> {
    let installed = Installed::read(live)?;
    let mut written = if args.settings.is_some() { given } else { installed.settings() };
    written["kubernetesVersion"] = live.release.to_string().into();
    if let Err(why) = Settings::from_json(&written) {
        return Err(live.bad(format!("its policies' settings don't fit together ({why}); give --settings")).into());
    }
    let creating = if args.create_resources.is_empty() { installed.creating() } else { Vec::new() };
    let mut objects = for_crds(args, crds, &written, &creating, notes)?;

    // A policy that keeps its own settings may read kinds that the usual ones don't name.
    let succession = Succession { installed: &installed, args };
    objects.retain(|object| object["metadata"]["name"] != objects::metadata("lookups", "")["name"]);
    objects.iter_mut().filter(|object| object["kind"] == POLICY).for_each(|policy| succession.carry_over(policy));
    let lookups = objects.iter().flat_map(|object| objects::items(&object["spec"]["settings"]["lookups"]));
    written["lookups"] = lookups.cloned().collect();
    objects.splice(..0, Objects { options: &args.options, settings: &written }.lookup_role());
    objects.iter_mut().filter(|object| object["kind"] != POLICY).for_each(|role| succession.carry_over(role));

    if args.settings.is_none() && !installed.policies.is_empty() {
        notes.push("the settings that are installed were kept; --settings replaces them".to_owned());
    }
    notes.extend(succession.leftovers(&objects)?);
    Ok(objects)
}
