//! `--render`: puts what kustomize and Helm make of a repository in place of the files that they read.
//!
//! `roots` finds where to start, `build` runs one root, `holders` finds Flux's variables, and `trace` leads each
//! object back to its file. A root's output may name more roots, so this goes level by level.

mod build;
mod complaint;
mod dependencies;
mod failures;
mod helm;
mod holders;
mod kustomize;
mod program;
mod reach;
mod roots;
mod trace;

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::sync::Arc;

use rayon::prelude::*;

use crate::input::origin::Basis;
use crate::input::{Input, Resource};
use crate::repository::{Excludes, Layout, Repository};
use build::{Built, Unbuilt};
use dependencies::Charts;
use holders::Holders;
use roots::Job;
use trace::Library;

/// Variables can make each level name a new one.
const MAX_LEVELS: usize = 16;

/// What rendering may do besides reading the repository. Only the command line can allow these.
#[derive(Clone, Copy, Default)]
pub struct Permissions {
    pub remote: bool,
    pub plugins: bool,
}

struct Workshop<'a> {
    layout: &'a Layout,
    /// The checked files' objects, as they are written.
    written: &'a [Resource],
    library: Library,
    charts: Charts,
    excludes: &'a Excludes,
    permissions: Permissions,
}

/// A root with what came of it.
struct Done {
    job: Job,
    built: Arc<Result<Built, Unbuilt>>,
}

fn folders(done: &[Done]) -> HashSet<PathBuf> {
    done.iter().map(|done| done.job.folder.clone()).collect()
}

fn failed(done: &[Done]) -> roots::Failed {
    let jobs = done.iter().rev().filter(|done| done.built.is_err()).map(|done| &done.job);
    jobs.map(|job| (job.folder.clone(), job.root.cluster.clone())).collect()
}

fn files_used(done: &[Done]) -> HashSet<&PathBuf> {
    done.iter().flat_map(|done| done.built.iter()).flat_map(|built| &built.files).collect()
}

/// A root that was only guessed gives way, with all that it led to, once something is seen to apply its folder.
fn drop_wrong_guesses(done: &mut Vec<Done>) {
    let is_applied = |Done { job, built }: &&Done| {
        job.declarer.is_some() && job.guess.as_ref() != Some(&job.folder) && built.is_ok()
    };
    let applied: HashSet<PathBuf> = done.iter().filter(is_applied).map(|done| done.job.folder.clone()).collect();
    done.retain(|done| done.job.guess.as_ref().is_none_or(|folder| !applied.contains(folder)));
}

/// Gives remarks for the report. A file that no root uses, or whose root fails, stays as it is written.
pub fn replace_files(
    repository: &mut Repository,
    paths: &[PathBuf],
    excludes: &Excludes,
    permissions: Permissions,
) -> Vec<String> {
    let Repository { input, layout, starts } = repository;
    let (library, charts) = (Library::new(paths), Charts::default());
    let workshop = Workshop { layout, written: &input.resources, library, charts, excludes, permissions };
    let mut holders = Holders::new(&input.resources);
    let done = workshop.run_all(starts, &mut holders);

    let mut rendered = Input::join(done.par_iter().map(|done| Ok(workshop.finish(done, &holders))));
    let used = files_used(&done);
    let names: HashSet<String> = used.iter().map(|file| workshop.library.name(file)).collect();
    let (mut errors, mut notes) = failures::tell(&done);
    // A kustomization that is not YAML has its error already.
    errors.retain(|bad| {
        !input.errors.iter().any(|told| told.file == bad.file && bad.message.ends_with(reach::UNREADABLE))
    });
    rendered.errors.append(&mut errors);
    rendered.errors.retain(|bad| !excludes.hold(bad.file.as_ref()));
    if done.is_empty() {
        notes.push("--render found no kustomization, chart, Flux Kustomization or Argo CD Application".to_owned());
    }

    rendered.resources.retain(|resource| !excludes.hold(resource.place_of(&[]).file().as_ref()));
    let mut told = HashSet::new();
    input.errors.retain(|bad| !names.contains(&bad.file));
    input.errors.extend(rendered.errors.into_iter().filter(|bad| {
        told.insert((bad.file.clone(), bad.place.as_ref().map(|place| place.offset()), bad.message.clone()))
    }));
    input.passed_over.retain(|(file, _)| !names.contains(file));
    input
        .resources
        .retain(|resource| resource.document().source().path.as_ref().is_none_or(|file| !used.contains(file)));
    let failed = failed(&done);
    for resource in input.resources.iter_mut().filter(|_| !failed.is_empty()) {
        let cluster =
            resource.document().source().path.as_ref().and_then(|it| roots::cluster_above(layout, it, &failed));
        resource.cluster_of_failed_root = cluster.map(Arc::from);
    }
    input.resources.append(&mut rendered.resources);
    notes
}

impl Workshop<'_> {
    /// The surest roots first, since they may lead to the folders of the others.
    fn run_all(&self, starts: &[PathBuf], holders: &mut Holders) -> Vec<Done> {
        let mut done = self.run(roots::first(self, starts), holders, &HashSet::new());
        for _ in 0..MAX_LEVELS {
            let reached = folders(&done);
            let jobs = roots::unreached(self, &reached, &failed(&done));
            if jobs.is_empty() {
                break;
            }
            done.extend(self.run(jobs, holders, &reached));
        }
        done.extend(self.run(roots::unnamed_charts(self, starts), holders, &folders(&done)));
        let left_over = roots::left_over(self, starts, &files_used(&done));
        done.extend(self.run(left_over, holders, &folders(&done)));
        drop_wrong_guesses(&mut done);
        done
    }

    fn run(&self, mut jobs: Vec<Job>, holders: &mut Holders, reached: &HashSet<PathBuf>) -> Vec<Done> {
        let (mut done, mut seen) = (Vec::new(), HashSet::new());
        let mut builds: HashMap<String, Arc<Result<Built, Unbuilt>>> = HashMap::new();
        for _ in 0..MAX_LEVELS {
            jobs.retain(|job| !reached.contains(&job.folder) && !self.is_excluded(job) && seen.insert(job.identity()));
            let new: HashMap<String, &Job> =
                jobs.iter().map(|job| (job.recipe(), job)).filter(|(recipe, _)| !builds.contains_key(recipe)).collect();
            builds.par_extend(new.into_par_iter().map(|(recipe, job)| (recipe, Arc::new(build::run(self, job)))));
            let level: Vec<Done> =
                jobs.into_iter().map(|job| Done { built: Arc::clone(&builds[&job.recipe()]), job }).collect();
            for Done { job, built } in &level {
                holders
                    .learn(&job.root.cluster, built.iter().flat_map(|built| &built.objects).map(|(object, _)| object));
            }
            jobs = level.par_iter().flat_map_iter(|done| self.children(done, holders)).collect();
            done.extend(level);
        }
        done
    }

    fn children(&self, Done { job, built }: &Done, holders: &Holders) -> Vec<Job> {
        let objects = built.iter().flat_map(|built| &built.objects).filter(|(object, _)| roots::names_a_root(object));
        let (variables, tracer) = (holders.variables_of(job), self.library.tracer(self.layout, job));
        let declarers = objects.map(|(object, file)| variables.substitute(tracer.trace(object, file.as_deref())));
        let declarers: Vec<Arc<Resource>> = declarers.map(Arc::new).collect();
        if let Some(own) = declarers.iter().find_map(|declarer| self.bootstrap(job, declarer, holders)) {
            return vec![own];
        }
        let basis = if job.root.basis == Basis::WithoutValues { Basis::WithoutValues } else { Basis::Applied };
        let jobs = declarers.iter().flat_map(|declarer| roots::declared_by(self, declarer, &job.root.cluster, basis));
        jobs.map(|child| Job { guess: job.guess.clone(), ..child }).collect()
    }

    /// The job of a Flux Kustomization that applies the very root that it came from, perhaps by its own variables.
    fn bootstrap(&self, job: &Job, declarer: &Resource, holders: &Holders) -> Option<Job> {
        if job.declarer.is_some() {
            return None;
        }
        let declarer = Arc::new(holders.variables_in(&job.root.cluster, declarer).substitute(declarer.clone()));
        let mut jobs = roots::declared_by(self, &declarer, &job.root.cluster, Basis::Applied).into_iter();
        jobs.find(|own| own.folder == job.folder)
    }

    fn is_excluded(&self, job: &Job) -> bool {
        [&job.root.name, job.place.file()].iter().any(|name| self.excludes.hold(name.as_ref()))
    }

    /// By now every ConfigMap of the cluster is known.
    fn finish(&self, Done { job, built }: &Done, holders: &Holders) -> Input {
        let Ok(built) = &**built else { return Input::default() };
        let (variables, tracer) = (holders.variables_of(job), self.library.tracer(self.layout, job));
        let mut input = Input::default();
        // Of a file that SOPS encrypted whole, not even the kind can be read.
        for (object, file) in built.objects.iter().filter(|(object, _)| !object.api_version().starts_with("ENC[")) {
            match variables.substitute(tracer.trace(object, file.as_deref())).checked() {
                Ok(resource) => input.resources.push(resource),
                // An empty value can leave an object without its kind, or make a label no text.
                Err(_) if job.root.basis == Basis::WithoutValues => {}
                Err(bad) => input.errors.push(bad),
            }
        }
        input
    }
}
