//! Leads a rendered object back to the files that it was made from.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use cr_preflight_policy::Step;

use super::roots::Job;
use crate::input::files::{self, Entry};
use crate::input::origin::{Origin, Written};
use crate::input::{Dialect, Place, Resource, Source, document, unpack_unchecked};
use crate::repository::patch::Patch;
use crate::repository::{Layout, kustomization};

/// The repository's files, each read once.
pub struct Library {
    /// The checked paths as they were given, and canonical.
    paths: Vec<(PathBuf, PathBuf)>,
    here: PathBuf,
    files: Mutex<HashMap<PathBuf, Arc<File>>>,
}

struct File {
    source: Arc<Source>,
    objects: Vec<Arc<Resource>>,
}

/// For the objects of one root.
pub struct Tracer<'a> {
    library: &'a Library,
    job: &'a Job,
    patch_files: Vec<Arc<Resource>>,
    patches: Vec<(&'a Patch, Place)>,
}

/// The way from `base` to `path`, both absolute.
pub fn relative(path: &Path, base: &Path) -> PathBuf {
    pathdiff::diff_paths(path, base).unwrap_or_else(|| path.to_owned())
}

impl Library {
    pub fn new(paths: &[PathBuf]) -> Self {
        let paths = paths.iter().map(|path| (path.clone(), files::identity(path))).collect();
        Self { paths, here: files::identity(Path::new(".")), files: Mutex::default() }
    }

    pub fn is_checked(&self, file: &Path) -> bool {
        self.paths.iter().any(|(_, checked)| file.starts_with(checked))
    }

    /// As a plain check would name it.
    pub fn name(&self, path: &Path) -> String {
        let given = self.paths.iter().find_map(|(given, checked)| Some((given, path.strip_prefix(checked).ok()?)));
        let shown = match given {
            Some((given, rest)) if rest.as_os_str().is_empty() => given.clone(),
            Some((given, rest)) => given.join(rest),
            None => relative(path, &self.here),
        };
        if shown.as_os_str().is_empty() { ".".to_owned() } else { shown.display().to_string() }
    }

    fn file(&self, path: &Path) -> Arc<File> {
        let known = || self.files.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(file) = known().get(path) {
            return Arc::clone(file);
        }
        let entry = Entry { path: self.name(path).into(), identity: path.to_owned(), in_folder: true, depth: 0 };
        let text = path.is_file().then(|| files::text(path).ok()).flatten();
        let source = Source::of_file(&entry, text.unwrap_or_default(), Dialect::Kustomize);
        let documents = document::read(&source).into_iter().flatten();
        let objects =
            documents.flat_map(|(document, value)| unpack_unchecked(document, value)).flatten().map(Arc::new).collect();
        Arc::clone(known().entry(path.to_owned()).or_insert(Arc::new(File { source, objects })))
    }

    /// The first of these top-level keys that the file has, or its start.
    pub fn place_in(&self, path: &Path, keys: &[&str]) -> Place {
        let file = self.file(path);
        let Some(top) = file.objects.first() else {
            return Place::new(&file.source, &(0..file.source.text.len()), 0..0);
        };
        top.place_of(
            Vec::from_iter(keys.iter().find(|key| top.object.get(key).is_some()).map(|&key| Step::Key(key.into())))
                .as_slice(),
        )
    }

    /// Where the file first has this text outside a comment, or else its start.
    pub fn place_of_text(&self, path: &Path, wanted: &str) -> Place {
        let source = &self.file(path).source;
        let is_code = |at: &usize| !source.text[..*at].rsplit('\n').next().unwrap_or_default().contains('#');
        let at = source.text.match_indices(wanted).map(|(at, _)| at).find(is_code);
        Place::new(source, &(0..source.text.len()), at.map_or(0..0, |at| at..at + wanted.len()))
    }

    pub fn tracer<'a>(&'a self, layout: &'a Layout, job: &'a Job) -> Tracer<'a> {
        let (mut patch_files, mut patches) = (Vec::new(), Vec::new());
        let is_ours = |layer: &&crate::repository::Layer| {
            layer.is_deployer && Some(&layer.file) == job.place.source().path.as_ref()
        };
        let declared = layout.users_of(&job.folder).filter(is_ours);
        for layer in declared.chain(layout.layers_under(std::slice::from_ref(&job.folder))) {
            for name in kustomization::patch_files(&layer.value) {
                patch_files.extend(self.file(&files::identity(&layer.folder.join(name))).objects.iter().cloned());
            }
            let keys = [
                "patches",
                "patchesJson6902",
                "patchesStrategicMerge",
                "replacements",
                "transformers",
                "namePrefix",
                "nameSuffix",
                "namespace",
            ];
            let place = || if layer.is_deployer { job.place.clone() } else { self.place_in(&layer.file, &keys) };
            patches.extend(layer.patches().iter().map(|patch| (patch, place())));
        }
        Tracer { library: self, job, patch_files, patches }
    }
}

impl Tracer<'_> {
    pub fn trace(&self, rendered: &Resource, file: Option<&Path>) -> Resource {
        let written = match file.map(|file| (file, self.library.file(file))) {
            Some((path, _)) if kustomization::is_named_as_one(path) => Written::Elsewhere(
                self.library.place_in(path, &["configMapGenerator", "secretGenerator", "helmCharts"]),
            ),
            Some((_, file)) => match original(&file.objects, rendered)
                .filter(|_| !matches!(self.job.method, super::roots::Method::Helm(_)))
            {
                Some(object) => Written::Object(Arc::clone(object)),
                None => Written::Template(Arc::clone(&file.source)),
            },
            None => Written::Elsewhere(self.job.place.clone()),
        };
        let (mut patches, mut changes) = (Vec::new(), Vec::new());
        if let Written::Object(base) = &written {
            patches.extend(self.patch_files.iter().filter(|patch| patch.kind() == base.kind()).cloned());
            // One with another name applies only through a `target`.
            patches.sort_by_key(|patch| patch.name() != base.name() && patch.name() != rendered.name());
            for (patch, place) in self.patches.iter().filter(|(patch, _)| patch.may_target(base, true)) {
                changes.extend(patch.fields.iter().map(|keys| (keys.clone(), place.clone())));
            }
        }
        let mut traced = rendered.clone();
        traced.unsure = Default::default();
        traced.origin = Some(Box::new(Origin { root: Arc::clone(&self.job.root), written, patches, changes }));
        traced
    }
}

/// Overlays may have changed its namespace, and added to its name.
fn original<'a>(objects: &'a [Arc<Resource>], rendered: &Resource) -> Option<&'a Arc<Resource>> {
    let name = rendered.name().unwrap_or_default();
    let likeness = |object: &&Arc<Resource>| {
        let own = object.name().unwrap_or_default();
        (name.contains(own).then_some(own.len()), object.namespace() == rendered.namespace())
    };
    objects.iter().rev().filter(|object| object.kind() == rendered.kind()).max_by_key(likeness)
}
