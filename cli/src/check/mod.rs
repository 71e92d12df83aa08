//! `cr-preflight check`: gives each object to the engine, with its settings, its stored form and its neighbours.

mod cluster;
mod policies;
mod progress;
pub mod report;
mod stored;

use std::borrow::Cow;

use rayon::prelude::*;

use crate::args::CheckArgs;
use crate::input::{BadInput, Input, Resource, files};
use crate::{Failure, builtin, settings};
use policies::Policies;
use progress::Progress;
use report::{Checked, Outcome, Report};
use stored::Stored;

/// A bad file among the checked ones is reported beside the others' verdicts. Bad settings, stored objects or
/// dumps would make every verdict unsound, so then nothing is checked.
pub fn run(args: &CheckArgs) -> Report {
    check(args).unwrap_or_else(|Failure(errors)| Report { errors, ..Report::default() })
}

fn check(args: &CheckArgs) -> Result<Report, Failure> {
    let stdin_users = [&args.paths[..], &args.old, &args.cluster, args.settings.as_slice()]
        .into_iter()
        .filter(|paths| paths.iter().any(|path| files::is_stdin(path)))
        .count();
    if stdin_users > 1 {
        return Err(BadInput::file("<stdin>", "can be read only once; give the others as files").into());
    }
    let progress = Progress::start(stdin_users > 0);
    let mut policies = Policies::new(settings::read(args.settings.as_deref())?);
    let old = Input::read(&args.old).whole()?;
    let dump = Input::read(&args.cluster).whole()?;
    let Input { mut resources, mut errors, passed_over } = Input::read(&args.paths);
    if let Some(namespace) = &args.namespace {
        for resource in resources.iter_mut().filter(|resource| !cluster::is_cluster_scoped(resource)) {
            resource.set_namespace_if_absent(namespace);
        }
    }

    let cluster = cluster::Files::new(&dump, &resources, &policies);
    let lookups: Vec<_> = cluster.kinds().collect();
    policies.allow_lookups(&lookups.iter().map(|(kind, _)| *kind).collect::<Vec<_>>());
    let stored = Stored::new(&old);
    progress.count_to(resources.len());
    let judged = resources.par_iter().map(|resource| judge(resource, &policies, &stored, &cluster));
    let outcomes: Vec<_> = judged.inspect(|_| progress.step()).collect();

    let mut objects = Vec::with_capacity(resources.len());
    for (resource, outcome) in resources.into_iter().zip(outcomes) {
        match outcome {
            Ok(outcome) => objects.push(Checked { resource, outcome }),
            Err(bad) => errors.push(bad),
        }
    }
    let notes = notes(args, &policies, &objects, lookups.iter().any(|(_, complete)| *complete));
    Ok(Report { objects, errors, passed_over, lookups, notes })
}

fn judge<'a>(
    resource: &'a Resource,
    policies: &Policies,
    stored: &Stored<'a>,
    cluster: &cluster::Files,
) -> Result<Outcome, BadInput> {
    refuse_wrong_case(resource)?;
    let old = stored.find(resource)?;
    let object = old.map_or(Cow::Borrowed(&resource.object), |old| stored::as_applied(resource, old));
    let verdict = policies.judge(resource, object, old.map(|old| &old.object), cluster);
    Ok(Outcome::new(resource, old.is_some(), verdict))
}

/// No cluster would take it, and here it would quietly miss its profile.
fn refuse_wrong_case(resource: &Resource) -> Result<(), BadInput> {
    match builtin::find(resource.group(), resource.kind()).map(|(_, entry)| entry.kind()) {
        Some(kind) if kind != resource.kind() => Err(resource.bad(&["kind"], format!("this kind is written {kind}"))),
        _ => Ok(()),
    }
}

/// Where an option did less than the user may think.
fn notes(args: &CheckArgs, policies: &Policies, objects: &[Checked], dump_is_read: bool) -> Vec<String> {
    let mut notes = Vec::new();
    if !args.old.is_empty() && !objects.iter().any(|checked| checked.outcome.is_update) {
        notes.push("--old holds none of the checked objects, so all were judged as new".to_owned());
    }
    if !args.cluster.is_empty() && !dump_is_read {
        notes.push("--cluster holds no kind that the rules read".to_owned());
    }
    if args.show_defaults && objects.iter().all(|checked| checked.outcome.additions.is_empty()) {
        notes.push(
            "nothing would be added; defaults come from defaultRequest and defaultLimit in --settings".to_owned(),
        );
    }
    if !policies.selective.is_empty() {
        notes.push(format!("the namespaceSelector of {} was not applied", policies.selective.join(", ")));
    }
    notes
}
