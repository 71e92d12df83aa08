//! `--render`: puts what kustomize and Helm make of a repository in place of the files that they read.
//!
//! `roots` finds where to start, `build` runs one root, `variables` does Flux's substitution, and `trace` leads each
//! object back to its file. A root's output may name more roots, so this goes level by level.

mod build;
mod helm;
mod kustomize;
mod program;
mod reach;
mod roots;
mod trace;
mod variables;

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::sync::Arc;

use rayon::prelude::*;

use crate::input::{BadInput, Input, Resource};
use crate::repository::{Excludes, Layout, Repository};
use build::Built;
use roots::Job;
use trace::Library;
use variables::Holders;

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
    permissions: Permissions,
}

/// A root with what came of it.
struct Done {
    job: Job,
    built: Arc<Result<Built, String>>,
}

/// Gives remarks for the report. A file that no root uses, or whose root fails, stays as it is written.
pub fn replace_files(
    repository: &mut Repository,
    paths: &[PathBuf],
    excludes: &Excludes,
    permissions: Permissions,
) -> Vec<String> {
    let Repository { input, layout, starts } = repository;
    let workshop = Workshop { layout, written: &input.resources, library: Library::new(paths), permissions };
    let mut holders = Holders::new(&input.resources);
    let first = roots::first(&workshop, starts);
    let mut done = workshop.run(first, &mut holders, &HashSet::new());
    // What a failed root would have led to is still worth checking.
    let reached = done.iter().map(|done| done.job.folder.clone()).collect();
    done.extend(workshop.run(roots::unreached(&workshop, starts, &reached), &mut holders, &reached));

    let mut rendered = Input::join(done.par_iter().map(|done| Ok(workshop.finish(done, &holders))));
    let built = || done.iter().filter_map(|done| done.built.as_ref().as_ref().ok());
    let used: HashSet<&PathBuf> = built().flat_map(|built| &built.files).collect();
    let names: HashSet<String> = used.iter().map(|file| workshop.library.name(file)).collect();
    let mut notes: Vec<String> =
        done.iter().filter_map(|done| done.built.as_ref().as_ref().ok()?.note.clone()).collect();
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
    input.resources.append(&mut rendered.resources);
    notes
}

impl Workshop<'_> {
    fn run(&self, mut jobs: Vec<Job>, holders: &mut Holders, reached: &HashSet<PathBuf>) -> Vec<Done> {
        /// Variables can make each level name a new one.
        const MAX_LEVELS: usize = 16;
        let (mut done, mut seen) = (Vec::new(), HashSet::new());
        let mut builds: HashMap<String, Arc<Result<Built, String>>> = HashMap::new();
        for _ in 0..MAX_LEVELS {
            jobs.retain(|job| !reached.contains(&job.folder) && seen.insert(job.identity()));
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
        declarers.flat_map(|declarer| roots::declared_by(self, &Arc::new(declarer), &job.root.cluster)).collect()
    }

    /// By now every ConfigMap of the cluster is known.
    fn finish(&self, Done { job, built }: &Done, holders: &Holders) -> Input {
        let built = match &**built {
            Ok(built) => built,
            Err(why) => {
                let message = format!("{} can't be rendered: {why}", job.root.name);
                return Input { errors: vec![BadInput::at(job.place.clone(), message)], ..Input::default() };
            }
        };
        let (variables, tracer) = (holders.variables_of(job), self.library.tracer(self.layout, job));
        let mut input = Input::default();
        for (object, file) in &built.objects {
            match variables.substitute(tracer.trace(object, file.as_deref())).checked() {
                Ok(resource) => input.resources.push(resource),
                Err(bad) => input.errors.push(bad),
            }
        }
        input
    }
}
