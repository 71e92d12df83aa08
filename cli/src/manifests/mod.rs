//! `cr-preflight manifests`: policy objects and RBAC for exactly the CRDs that a cluster serves.

mod kinds;
mod objects;
mod options;
mod rbac;

use std::collections::BTreeMap;

use cr_preflight_policy::tooling;
use serde_json::Value;

use crate::args::ManifestsArgs;
use crate::crd::{self, Crd};
use crate::{Failure, Printed, builtin, settings, yaml};
pub use kinds::{Kind, builtin_operators, rules};
use objects::items;
pub use objects::{Objects, Served};
pub use options::{EXAMPLE_REPOSITORY, Options};

pub const NAME: &str = env!("CARGO_PKG_NAME");

pub fn to_yaml(objects: &[Value]) -> String {
    objects.iter().map(yaml::to_string).collect::<Vec<_>>().join("---\n")
}

pub(crate) fn run(args: &ManifestsArgs) -> Result<Printed, Failure> {
    let loaded = settings::read(args.settings.as_deref())?;
    if let Some(policy) = loaded.iter().find(|one| one.json != loaded[0].json).and_then(|one| one.policy.as_ref()) {
        let message = "these policies have different settings; give bare settings, which are shared out between defaulting and judging";
        return Err(policy.bad(&["spec", "settings"], message).into());
    }
    let settings = loaded.first().map_or(&Value::Null, |first| &first.json);
    let crds = crd::read(&args.paths)?;
    let maker = Objects { options: &args.options, settings };

    // A look-up hangs until its role exists, so that comes first.
    let mut objects = maker.lookup_role();
    let operators = operators(&crds, settings);
    for (name, kinds) in &operators {
        objects.extend(maker.for_operator(name, kinds, Served::All));
    }
    objects.extend(maker.for_deployments());
    if Kind::olm().iter().all(|olm| crds.iter().any(|crd| crd.group == olm.group && crd.kind == olm.kind)) {
        objects.extend(maker.for_olm());
    }

    let matched: usize = operators.values().map(Vec::len).sum();
    let mut notes = vec![format!("{matched} of {} CRDs have a profile or hold core types", crds.len())];
    if args.options.module.contains(EXAMPLE_REPOSITORY) {
        notes.push(
            "the module's address is a placeholder, with which policy-server can't start; give --module".to_owned(),
        );
    }
    Ok(Printed { text: to_yaml(&objects), notes })
}

/// The kinds worth judging, under the name of the profile that knows their group, or else of the group.
fn operators(crds: &[Crd], settings: &Value) -> BTreeMap<String, Vec<Kind>> {
    let mut profiled: Vec<_> = builtin::kinds().map(|(name, entry)| (name, entry.group(), entry.kind())).collect();
    for profile in items(&settings["profiles"]) {
        profiled.extend(
            items(&profile["kinds"])
                .filter_map(|kind| Some((profile["name"].as_str()?, kind["group"].as_str()?, kind["kind"].as_str()?))),
        );
    }
    let olm = Kind::olm();
    let mut operators: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for crd in crds {
        let in_group = || profiled.iter().filter(|(_, group, _)| *group == crd.group);
        let profile = in_group().find(|(_, _, kind)| *kind == crd.kind);
        let holds_core_types = crd.versions.iter().any(|(_, survey)| survey.holds_core_types());
        let is_worth_it = profile.is_some() || (holds_core_types && !tooling::is_left_alone(&crd.group));
        let is_install = olm.iter().any(|install| install.group == crd.group && install.kind == crd.kind);
        if is_worth_it && !is_install && !crd.versions.is_empty() {
            let name = profile.or(in_group().next()).map_or(crd.group.as_str(), |(name, _, _)| name);
            let versions = crd.versions.iter().map(|(version, _)| version.clone()).collect();
            let kind = Kind { group: crd.group.clone(), kind: crd.kind.clone(), plural: crd.plural.clone(), versions };
            operators.entry(name.to_owned()).or_default().push(kind);
        }
    }
    operators
}
