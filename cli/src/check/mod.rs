//! `cr-preflight check`: gives each object to the engine, with its settings, its stored form and its neighbours.

mod admission;
mod cluster;
mod neighbours;
mod policies;
mod progress;
pub mod report;
mod stored;

use std::collections::HashSet;

use rayon::prelude::*;

use crate::args::CheckArgs;
use crate::input::{BadInput, Input, Place, Resource, files};
use crate::schemas::{self, Catalogue, Crds, Known, Schemas, drafts};
use crate::{Failure, builtin, crd, settings};
use admission::Admission;
use neighbours::Neighbours;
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
    let stdin_users = [&args.paths[..], &args.old, &args.cluster, &args.crds, args.settings.as_slice()]
        .into_iter()
        .filter(|paths| paths.iter().any(|path| files::is_stdin(path)))
        .count();
    if stdin_users > 1 {
        return Err(BadInput::file("<stdin>", "can be read only once; give the others as files").into());
    }
    let progress = Progress::start(stdin_users > 0);
    let settings = settings::read(args.settings.as_deref())?;
    let kubernetes_minor = settings.iter().find_map(settings::Loaded::kubernetes_minor);
    let mut policies = Policies::new(&settings);
    let old = Input::read(&args.old).whole()?;
    let dump = Input::read(&args.cluster).whole()?;
    let Input { mut resources, mut errors, passed_over } = Input::read(&args.paths);
    if let Some(namespace) = &args.namespace {
        for resource in resources.iter_mut().filter(|resource| !cluster::is_cluster_scoped(resource)) {
            resource.set_namespace_if_absent(namespace);
        }
    }

    let given = read_crds(args, &mut errors);
    let crds = Crds::new([&resources, &given, &dump], &mut errors);
    errors.extend([&resources, &given].into_iter().flat_map(|source| Crds::broken_among(source)));
    let kinds = schemas::kinds_among(&resources);
    let catalogue = Catalogue::new(&args.schema_location, args.schema_cache.as_deref(), kubernetes_minor);
    let fetched = catalogue.fetch(kinds.values().copied().filter(|first| crds.lack(first)).collect(), &mut errors);
    let schemas = Schemas::new(&kinds, &crds, &fetched, &mut errors);
    if args.require_schemas {
        errors.extend(kinds.values().filter(|first| schemas.of(first).is_none()).map(|first| schemas::missing(first)));
    }
    let mut notes = Vec::new();
    for loaded in &settings {
        loaded.compare_profiles(&|group, kind, version| crds.schema(group, kind, version), &mut errors, &mut notes);
    }
    policies.add_drafts(&drafts::for_checked(kinds.values().copied(), &schemas));

    let cluster = cluster::Files::new(&dump, &resources, &policies);
    let lookups: Vec<_> = cluster.kinds().collect();
    policies.allow_lookups(&lookups.iter().map(|(kind, _)| *kind).collect::<Vec<_>>());
    let cluster = Neighbours::new(&cluster, &dump, &resources, &policies);
    let stored = Stored::new(&old);
    progress.count_to(resources.len());
    let admission = Admission { policies: &policies, cluster: &cluster, kubernetes_minor };
    let judged = resources.par_iter().map(|resource| judge(resource, schemas.of(resource), &stored, &admission));
    let outcomes: Vec<_> = judged.inspect(|_| progress.step()).collect();
    let dump_is_read = cluster.has_read_the_dump() || lookups.iter().any(|(_, complete)| *complete);

    let mut objects = Vec::with_capacity(resources.len());
    for (resource, outcome) in resources.into_iter().zip(outcomes) {
        match outcome {
            Ok(outcome) => objects.push(Checked { resource, outcome }),
            Err(bad) => errors.push(bad),
        }
    }
    let dump_is_read = dump_is_read || dump.iter().any(crd::is_crd);
    notes.extend(unused_options(args, &policies, &objects, dump_is_read));
    // Several policies, or versions of a kind, can meet the same fault.
    let mut told = HashSet::new();
    errors.retain(|bad| told.insert((bad.file.clone(), bad.place.as_ref().map(Place::offset), bad.message.clone())));
    // The process ends soon, and freeing hundreds of CRDs would only delay that.
    std::mem::forget((given, dump));
    Ok(Report { objects, errors, passed_over, lookups, notes })
}

/// A file that can't be read costs only its own kinds their schemas.
fn read_crds(args: &CheckArgs, errors: &mut Vec<BadInput>) -> Vec<Resource> {
    let Input { resources, errors: unread, .. } = Input::read(&args.crds);
    if !args.crds.is_empty() && unread.is_empty() && !resources.iter().any(crd::is_crd) {
        errors.push(crd::none_in(&args.crds));
    }
    errors.extend(unread);
    resources
}

fn judge<'a>(
    resource: &'a Resource,
    schema: Option<&Known>,
    stored: &Stored<'a>,
    admission: &Admission,
) -> Result<Outcome, BadInput> {
    refuse_wrong_case(resource)?;
    let old = stored.find(resource)?;
    Ok(Outcome::new(resource, old.is_some(), schema.map(Known::origin), admission.judge(resource, old, schema)))
}

/// No cluster would take it, and here it would quietly miss its profile.
fn refuse_wrong_case(resource: &Resource) -> Result<(), BadInput> {
    match builtin::find(resource.group(), resource.kind()).map(|(_, entry)| entry.kind()) {
        Some(kind) if kind != resource.kind() => Err(resource.bad(&["kind"], format!("this kind is written {kind}"))),
        _ => Ok(()),
    }
}

/// Where an option did less than the user may think.
fn unused_options(args: &CheckArgs, policies: &Policies, objects: &[Checked], dump_is_read: bool) -> Vec<String> {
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
