//! Gives each object to the engine, with its settings, its schema, its stored form and its neighbours.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering};

use cr_preflight_policy::tooling::Minor;
use cr_preflight_policy::{LookupKind, Rule, Verdict};
use rayon::prelude::*;

use super::admission::Admission;
use super::cluster::{self, Dump};
use super::policies::Policies;
use super::progress::Progress;
use super::reach::Namespaces;
use super::report::{Checked, Outcome, Report};
use super::stored::{self, Stored};
use crate::args::CheckArgs;
use crate::input::{BadInput, Input, Place, Resource};
use crate::repository::{Layout, allowance, stated_defaults};
use crate::schemas::{self, Catalogue, Crds, Known, Schemas, drafts};
use crate::{builtin, crd, settings};

/// What the cluster holds, from files or from the cluster itself.
#[derive(Default)]
pub struct Surroundings {
    pub old: Vec<Resource>,
    pub dump: Dump,
    /// Those of `--crds`, which come before the dump's.
    pub crds: Vec<Resource>,
    /// A file of CRDs that can't be read costs only its own kinds their schemas.
    pub unread_crds: Vec<BadInput>,
    /// The server's own.
    pub release: Option<Minor>,
}

/// All that objects are judged by.
pub struct Judge<'a> {
    args: &'a CheckArgs,
    progress: &'a Progress,
    settings: &'a [settings::Loaded],
    around: &'a Surroundings,
    /// Then a fault is a fault also where no policy looks.
    is_audit: bool,
    /// Whether a reference was looked for among the dump's objects.
    dump_was_searched: AtomicBool,
}

impl<'a> Judge<'a> {
    pub fn new(
        args: &'a CheckArgs,
        progress: &'a Progress,
        settings: &'a [settings::Loaded],
        around: &'a Surroundings,
    ) -> Self {
        Self { args, progress, settings, around, is_audit: false, dump_was_searched: AtomicBool::new(false) }
    }

    pub fn auditing(self) -> Self {
        Self { is_audit: true, ..self }
    }

    pub fn report(&self, Input { mut resources, mut errors, passed_over }: Input, layout: &Layout) -> Report {
        resources.sort_by(|one, other| one.cluster().cmp(&other.cluster()));
        errors.extend(self.around.unread_crds.iter().cloned());
        let mut report = Report { errors, passed_over, is_audit: self.is_audit, ..Report::default() };
        let outcomes = self.outcomes(&resources, layout, &mut report);
        for (resource, outcome) in resources.into_iter().zip(outcomes) {
            match outcome {
                Ok(outcome) => report.objects.push(Checked { resource, outcome }),
                Err(bad) => report.errors.push(bad),
            }
        }
        report.notes.extend(self.unused_options(&report));
        // Several policies, or versions of a kind, can meet the same fault.
        let mut told = HashSet::new();
        report
            .errors
            .retain(|bad| told.insert((bad.file.clone(), bad.place.as_ref().map(Place::offset), bad.message.clone())));
        report
    }

    /// One for each resource. What concerns them all goes into the report.
    fn outcomes(&self, resources: &[Resource], layout: &Layout, report: &mut Report) -> Vec<Result<Outcome, BadInput>> {
        let (&Self { args, settings, around, .. }, Report { errors, notes, lookups, .. }) = (self, report);
        let (dump, stated) = (&around.dump, || settings.iter().find_map(settings::Loaded::kubernetes_minor));
        let kubernetes_minor = around.release.map(|release| release.0.into()).or_else(stated);
        let crds = Crds::new([resources, &around.crds, &dump.objects], errors);
        errors.extend([resources, &around.crds[..]].into_iter().flat_map(Crds::broken_among));
        let kinds = schemas::kinds_among(resources);
        let catalogue = Catalogue::new(&args.schema_location, args.schema_cache.as_deref(), kubernetes_minor);
        let fetched = catalogue.fetch(kinds.values().copied().filter(|first| crds.lack(first)).collect(), errors);
        let schemas = Schemas::new(&kinds, &crds, &fetched, errors);
        if args.require_schemas {
            errors.extend(
                kinds.values().filter(|first| schemas.of(first).is_none()).map(|first| schemas::missing(first)),
            );
        }
        for loaded in settings {
            loaded.compare_profiles(&|group, kind, version| crds.schema(group, kind, version), errors, notes);
        }
        let mut policies = Policies::new(settings, Namespaces::new(&dump.objects, resources));
        around.release.into_iter().for_each(|release| policies.assume_release(release));
        policies.add_drafts(&drafts::for_checked(kinds.values().copied(), &schemas));
        if let undecided @ [_, ..] = &policies.undecided(resources)[..] {
            let names = undecided.join(", ");
            notes.push(format!("the namespaceSelector of {names} was not applied where the Namespace is not in sight"));
        }
        *lookups = cluster::kinds_among(dump, resources);
        policies.allow_lookups(&lookups.iter().map(|(kind, _)| *kind).collect::<Vec<LookupKind>>());

        let stored = Stored::new(&around.old);
        self.progress.count_to(resources.len());
        let clusters = resources.par_chunk_by(|one, next| one.cluster() == next.cluster());
        let outcomes = clusters.flat_map_iter(|members| {
            let cluster = cluster::Files::new(dump, members, &policies);
            let admission = Admission { policies: &policies, cluster: &cluster, kubernetes_minor, apply: args.apply() };
            let judged = members
                .par_iter()
                .map(|resource| self.judge(resource, schemas.of(resource), &stored, &admission, layout));
            let outcomes: Vec<_> = judged.inspect(|_| self.progress.step()).collect();
            self.dump_was_searched.fetch_or(cluster.has_read_the_dump(), Ordering::Relaxed);
            outcomes
        });
        outcomes.collect()
    }

    /// Where an option did less than the user may think.
    fn unused_options(&self, Report { objects, lookups, .. }: &Report) -> Vec<String> {
        let (args, mut notes) = (self.args, Vec::new());
        if !args.old.is_empty() && !objects.iter().any(|checked| checked.outcome.is_update) {
            notes.push("--old holds none of the checked objects, so all were judged as new".to_owned());
        }
        if !args.cluster.is_empty()
            && !self.dump_was_searched.load(Ordering::Relaxed)
            && !lookups.iter().any(|(_, complete)| *complete)
            && !self.around.dump.objects.iter().any(crd::is_crd)
        {
            notes.push("--cluster holds no kind that the rules read".to_owned());
        }
        if args.show_defaults && objects.iter().all(|checked| checked.outcome.additions.is_empty()) {
            notes.push(
                "nothing would be added; defaults come from defaultRequest and defaultLimit in --settings".to_owned(),
            );
        }
        notes
    }

    fn judge<'r>(
        &self,
        resource: &'r Resource,
        schema: Option<&Known>,
        stored: &Stored<'r>,
        admission: &Admission,
        layout: &Layout,
    ) -> Result<Outcome, BadInput> {
        refuse_wrong_case(resource)?;
        let old = stored.find(resource)?;
        let mut verdict = admission.judge(resource, old, schema);
        if let Some(old) = old.filter(|old| !verdict.denials.is_empty() && stored::hides_its_authors(&old.object)) {
            let replaced = admission.judge(resource, Some(&stored::as_a_file(old)), schema);
            stored::doubt_unshared_denials(&mut verdict, &replaced);
        }
        if !self.is_audit {
            allowance::make(layout, resource, &mut verdict);
            stated_defaults::judge(resource, &mut verdict, |filled| admission.judge(filled, None, schema));
            if !verdict.denials.is_empty() && admission.policies.leave_out(resource) {
                admit_unselected(&mut verdict);
            }
        }
        Ok(Outcome::new(resource, old.is_some(), schema.map(Known::origin), verdict))
    }
}

/// The API server still refuses what breaks the schema.
fn admit_unselected(verdict: &mut Verdict) {
    for mut finding in verdict
        .denials
        .extract_if(.., |finding| !matches!(finding.rule, Rule::FieldNotInSchema | Rule::SchemaViolation))
    {
        finding.problem += " (admitted, since no policy's selectors take this object)";
        verdict.warnings.push(finding);
    }
    if verdict.denials.is_empty() {
        verdict.more_warnings += std::mem::take(&mut verdict.more_denials);
    }
}

/// No cluster would take it, and here it would quietly miss its profile.
fn refuse_wrong_case(resource: &Resource) -> Result<(), BadInput> {
    let of_profile = builtin::find(resource.group(), resource.kind()).map(|(_, entry)| entry.kind());
    match of_profile.or_else(|| cr_preflight_schema::builtin::spelling_of(resource.api_version(), resource.kind())) {
        Some(kind) if kind != resource.kind() => Err(resource.bad(&["kind"], format!("this kind is written {kind}"))),
        _ => Ok(()),
    }
}
