//! `cr-preflight audit`: judges each custom resource in a running cluster as if it were created today.

mod health;
mod limits;
mod upgrade;

use std::mem::ManuallyDrop;

use serde_json::Value;

use crate::args::{AuditArgs, CheckArgs, FailOn};
use crate::check::report::{Checked, Report};
use crate::check::{Judge, Namespaces, Policies, Progress, Surroundings};
use crate::input::{Input, Resource};
use crate::live::{Live, Snapshot, Wanted};
use crate::repository::Layout;
use crate::{Failure, settings};
pub use upgrade::Upgrade;

pub fn run(args: &AuditArgs) -> Report {
    Report { is_audit: true, ..audit(args).unwrap_or_else(Report::from) }
}

fn audit(args: &AuditArgs) -> Result<Report, Failure> {
    // Before the progress bar, since a credential plugin may ask the user something.
    let live = Live::connect(&args.connection)?;
    let (progress, mut notes) = (Progress::start(false), Vec::new());
    let loaded = match &args.settings {
        Some(file) => settings::read(Some(file))?,
        None => settings::installed_in(&live, &mut notes)?,
    };
    let settings = loaded.iter().map(|loaded| &loaded.settings).collect();
    let wanted = Wanted { namespaces: args.namespace.clone(), secrets: args.secrets, settings };
    let Snapshot { objects, mut dump, crds, unchecked } = live.everything(&wanted, &progress)?;
    refuse_unknown_namespaces(&args.namespace, &dump.objects, &live)?;
    dump.objects.iter_mut().for_each(forget_use_of_quota);

    let is_in_scope = |resource: &Resource| {
        args.namespace.is_empty() || args.namespace.iter().any(|name| Some(name.as_str()) == resource.namespace())
    };
    let policies = Policies::new(&loaded, Namespaces::new(&dump.objects, &[]));
    let (mut judged, elsewhere): (Vec<_>, Vec<_>) = objects.into_iter().partition(is_in_scope);
    let workloads: Vec<&Resource> = dump.objects.iter().filter(|resource| is_in_scope(resource)).collect();
    let without_limits = limits::lacking(&judged, &workloads, &policies);
    let installs = workloads.into_iter().filter(|it| it.kind() == "Deployment" && policies.is_operator(&it.object));
    judged.extend(installs.cloned());
    dump.objects.extend(elsewhere);
    dump.objects.extend(crds);

    let mut judging: Vec<_> = loaded.iter().filter_map(settings::Loaded::judging_part).collect();
    judging.extend(judging.is_empty().then(settings::Loaded::default));
    let judge = |resources, around: &Surroundings| {
        let (options, input) = (CheckArgs::default(), Input { resources, ..Input::default() });
        Judge::new(&options, &progress, &judging, around).auditing().report(input, &Layout::default())
    };
    // The process ends soon, and freeing a cluster's objects would only delay that.
    let mut around = ManuallyDrop::new(Surroundings { dump, release: Some(live.release), ..Surroundings::default() });
    let mut report = match upgrade::is_asked(args) {
        true => upgrade::strandings(args, judged, &mut around, &wanted.settings, &judge)?,
        false => {
            Report { without_limits, fails_on_warnings: args.fail_on == FailOn::Warning, ..judge(judged, &around) }
        }
    };
    for Checked { resource, outcome } in &mut report.objects {
        outcome.failing = health::trouble_in(&resource.object["status"]);
    }
    notes.extend((!args.secrets).then(|| "references to Secrets were not followed; --secrets does that".to_owned()));
    report.notes.extend(notes);
    Ok(Report { cluster: Some(live.to_string()), unchecked, ..report })
}

/// A slip in the name would otherwise pass as a namespace with nothing wrong.
fn refuse_unknown_namespaces(names: &[String], dump: &[Resource], live: &Live) -> Result<(), Failure> {
    let known: Vec<_> = dump.iter().filter(|it| it.kind() == "Namespace").filter_map(Resource::name).collect();
    match names.iter().find(|name| !known.is_empty() && !known.contains(&name.as_str())) {
        Some(name) => Err(live.bad(format!("has no namespace {name:?}")).into()),
        None => Ok(()),
    }
}

/// What is used already counts a stored object's own pods.
fn forget_use_of_quota(resource: &mut Resource) {
    if resource.kind() == "ResourceQuota" {
        resource.object.pointer_mut("/status/used").map(Value::take);
    }
}
