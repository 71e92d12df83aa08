//! `cr-preflight manifests`: policy objects and RBAC for exactly the CRDs that a cluster serves.

mod drafts;
mod kinds;
mod names;
mod objects;
mod operators;
mod options;
mod rbac;
mod split;

use serde_json::Value;

use crate::args::ManifestsArgs;
use crate::{Failure, Printed, crd, settings, yaml};
pub use kinds::{Kind, builtin_operators, rules};
pub use objects::{Objects, Served};
pub use options::{EXAMPLE_REPOSITORY, Options};

pub const NAME: &str = env!("CARGO_PKG_NAME");

pub fn to_yaml(objects: &[Value]) -> String {
    objects.iter().map(yaml::to_string).collect::<Vec<_>>().join("---\n")
}

pub(crate) fn run(args: &ManifestsArgs) -> Result<Printed, Failure> {
    let loaded = settings::read(args.settings.as_deref())?;
    if let Some(policy) =
        loaded.iter().find(|one| one.as_written() != loaded[0].as_written()).and_then(|one| one.policy.as_ref())
    {
        let message = "these policies have different settings; give bare settings, which are shared out between defaulting and judging";
        return Err(policy.bad(&["spec", "settings"], message).into());
    }
    let crds = crd::read(&args.paths)?;
    let (mut errors, mut notes) = (Vec::new(), Vec::new());
    let schema = |group: &str, kind: &str, version: &str| {
        crds.iter().find(|crd| crd.group == group && crd.kind == kind)?.schema(version)
    };
    loaded.iter().take(1).for_each(|first| first.compare_profiles(&schema, &mut errors, &mut notes));
    if !errors.is_empty() {
        return Err(Failure(errors));
    }
    let written = loaded.first().map(settings::Loaded::as_written).unwrap_or_default();
    let settings = &drafts::added_to(written.clone(), &crds, &args.create_resources)?;
    let maker = Objects { options: &args.options, settings };

    // A look-up fails until its role exists, so that comes first.
    let mut objects = maker.lookup_role();
    let operators = operators::of(&crds, &written);
    for (name, kinds) in &operators {
        objects.extend(maker.for_operator(name, kinds, Served::All));
    }
    objects.extend(maker.for_deployments());
    if Kind::olm().iter().all(|olm| crds.iter().any(|crd| crd.group == olm.group && crd.kind == olm.kind)) {
        objects.extend(maker.for_olm());
    }

    let matched: usize = operators.values().map(Vec::len).sum();
    notes.push(format!("{matched} of {} CRDs have a profile or hold core types", crds.len()));
    if args.options.module.contains(EXAMPLE_REPOSITORY) {
        notes.push(
            "the module's address is a placeholder, with which policy-server can't start; give --module".to_owned(),
        );
    }
    Ok(Printed { text: to_yaml(&objects), notes })
}
