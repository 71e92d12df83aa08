//! Which kustomizations, Flux Kustomizations and Argo CD Applications build on which files.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use rayon::prelude::*;
use serde_json::Value;

use super::deployer::{self, Tool};
use super::kustomization::{self, texts};
use super::patch::{self, Patch};
use crate::input::files::{self, Gitignore};
use crate::input::folder;

/// A kustomization, or what Flux or Argo CD lays over a folder. All paths are canonical.
pub struct Layer {
    /// Where it is written.
    pub file: PathBuf,
    /// What its paths start from.
    pub folder: PathBuf,
    pub value: Value,
    pub is_deployer: bool,
    resources: Vec<PathBuf>,
    components: Vec<PathBuf>,
    ingredients: Vec<PathBuf>,
    patches: OnceLock<Vec<Patch>>,
}

#[derive(Default)]
pub struct Layout {
    /// The repository's top folder.
    pub top: PathBuf,
    pub layers: Vec<Layer>,
    /// The group and kind of each CRD that is only in files which the repository's kustomizations leave out.
    pub stray_crds: HashSet<(String, String)>,
    /// The kustomization of each folder that has one.
    by_folder: HashMap<PathBuf, usize>,
    /// The layers that include a file or a folder.
    users: HashMap<PathBuf, Vec<usize>>,
    ingredients: HashSet<PathBuf>,
    handed_down: OnceLock<Vec<Patch>>,
}

impl Layer {
    fn new(file: &Path, folder: &Path, value: Value) -> Self {
        let resolve = |name: &str| files::identity(&folder.join(name));
        Self {
            file: file.to_owned(),
            folder: folder.to_owned(),
            is_deployer: false,
            resources: kustomization::resources(&value).map(resolve).collect(),
            components: texts(&value["components"]).map(resolve).collect(),
            ingredients: kustomization::ingredients(&value).into_iter().map(resolve).collect(),
            patches: OnceLock::new(),
            value,
        }
    }

    fn all_in(top: &Path, file: &Path, text: Option<&str>) -> Vec<Self> {
        if kustomization::is_named_as_one(file) {
            let value = kustomization::values_in(file).into_iter().next().unwrap_or_default();
            // Flux's own Kustomization is sometimes saved under this name.
            if deployer::targets(&value).is_empty() {
                return vec![Self::new(file, file.parent().unwrap_or(top), value)];
            }
        }
        let objects = text.filter(|text| deployer::may_be_in(text)).map(kustomization::values_of).unwrap_or_default();
        let layers = objects.iter().flat_map(deployer::targets).filter_map(|target| {
            let folder = target.folder(top, file)?;
            let is_built = target.tool == Tool::Flux || kustomization::file_in(&folder).is_some();
            let layer = is_built.then(|| Self::new(file, &folder, target.overlay(&folder)))?;
            Some(Self { is_deployer: true, resources: vec![folder], ..layer })
        });
        layers.collect()
    }

    pub fn patches(&self) -> &[Patch] {
        self.patches.get_or_init(|| patch::all_of(&self.value, &self.folder))
    }
}

impl Layout {
    /// `known` has the checked files, with the text of those that were read.
    pub fn discover(top: PathBuf, paths: &[PathBuf], known: &[(&Path, Option<&str>)]) -> Self {
        let mut layers: Vec<Layer> =
            known.par_iter().flat_map_iter(|(file, text)| Layer::all_in(&top, file, *text)).collect();
        // The overlays of a base lie outside it, so the rest of the repository is searched if kustomize is in use.
        let named: Vec<PathBuf> =
            paths.iter().filter(|path| !files::is_stdin(path)).map(|path| files::identity(path)).collect();
        let mut around = named.iter().flat_map(|path| path.ancestors().take_while(|folder| folder.starts_with(&top)));
        if !named.contains(&top)
            && (!layers.is_empty() || around.any(|folder| kustomization::file_in(folder).is_some()))
        {
            let seen: HashSet<&Path> = known.iter().map(|(file, _)| *file).collect();
            let others = files::walk(&top, Gitignore::Honour).into_par_iter().flatten();
            layers.par_extend(others.filter(|file| !seen.contains(&**file)).flat_map_iter(|file| {
                let text = folder::reason_by_path(&file).is_none().then(|| files::text(&file).ok()).flatten();
                Layer::all_in(&top, &files::identity(&file), text.as_deref())
            }));
        }
        let mut layout = Self { top, ..Self::default() };
        for (index, layer) in layers.iter().enumerate() {
            if !layer.is_deployer {
                layout.by_folder.insert(layer.folder.clone(), index);
            }
            for included in layer.resources.iter().chain(&layer.components) {
                layout.users.entry(included.clone()).or_default().push(index);
            }
            layout.ingredients.extend(layer.ingredients.iter().cloned());
        }
        Self { layers, ..layout }
    }

    /// Whether kustomize reads the file for its objects.
    pub fn lists(&self, file: &Path) -> bool {
        self.users_of(file).next().is_some()
    }

    /// Whether something other than a base leads to the file. A base that nothing includes is not applied.
    pub fn applies(&self, file: &Path) -> bool {
        let is_base = |layer: &Layer| layer.folder.strip_prefix(&self.top).is_ok_and(is_called_base);
        self.layers_over(file).into_iter().any(|layer| layer.is_deployer || !is_base(layer))
    }

    /// Whether kustomize reads the file as a patch, or as other input of its own.
    pub fn is_ingredient(&self, file: &Path) -> bool {
        self.ingredients.contains(file)
    }

    /// The patches that some Flux Kustomization gets from the one above it. Which one is not followed.
    pub fn handed_down(&self) -> &[Patch] {
        let of_layer = |layer: &Layer| patch::handed_down(&layer.value, &layer.folder);
        self.handed_down.get_or_init(|| self.layers.iter().flat_map(of_layer).collect())
    }

    /// Whether some kustomization makes a ConfigMap or Secret of this name.
    pub fn generates(&self, name: &str) -> bool {
        let lists =
            self.layers.iter().flat_map(|it| ["configMapGenerator", "secretGenerator"].map(|key| &it.value[key]));
        lists.flat_map(kustomization::items).any(|generator| generator["name"] == name)
    }

    pub fn has_kustomization(&self, folder: &Path) -> bool {
        self.by_folder.contains_key(folder)
    }

    /// Whether there is a kustomization above the file, or in or next to its folder.
    pub fn is_among_kustomizations(&self, file: &Path) -> bool {
        let near = file
            .ancestors()
            .skip(1)
            .take(2)
            .filter(|folder| folder.starts_with(&self.top) && *folder != self.top)
            .last();
        self.by_folder
            .keys()
            .any(|folder| file.starts_with(folder) || near.is_some_and(|near| folder.starts_with(near)))
    }

    /// The layers that name the path, and Flux's that find it in a folder without a kustomization.
    pub fn users_of<'a>(&'a self, path: &'a Path) -> impl Iterator<Item = &'a Layer> {
        let bare =
            path.ancestors().skip(1).take_while(|folder| !self.users.is_empty() && !self.has_kustomization(folder));
        let users = |path: &Path| self.users.get(path).into_iter().flatten().map(|index| &self.layers[*index]);
        users(path).chain(bare.flat_map(users).filter(|layer| layer.is_deployer))
    }

    /// Every layer that may change the file's objects: those that build on it, and their components.
    pub fn layers_over<'a>(&'a self, file: &'a Path) -> Vec<&'a Layer> {
        let above = closure(self.users_of(file).collect(), |layer| match layer.is_deployer {
            // What its parent gives a Flux Kustomization is in `handed_down`.
            true => Vec::new(),
            false => self.users_of(&layer.folder).collect(),
        });
        closure(above, |layer| self.kustomizations(&layer.components))
    }

    /// The folders' kustomizations and all that they include, the outermost first.
    pub fn layers_under(&self, folders: &[PathBuf]) -> Vec<&Layer> {
        closure(self.kustomizations(folders), |layer| {
            [self.kustomizations(&layer.components), self.kustomizations(&layer.resources)].concat()
        })
    }

    fn kustomizations(&self, folders: &[PathBuf]) -> Vec<&Layer> {
        folders.iter().filter_map(|folder| self.by_folder.get(folder)).map(|index| &self.layers[*index]).collect()
    }
}

pub(super) fn is_called_base(folder: &Path) -> bool {
    folder.iter().any(|name| name == "base" || name == "bases")
}

/// These layers and all that `next` leads to, each once.
fn closure<'a>(first: Vec<&'a Layer>, next: impl Fn(&'a Layer) -> Vec<&'a Layer>) -> Vec<&'a Layer> {
    let (mut all, mut seen, mut waiting) = (Vec::new(), HashSet::new(), std::collections::VecDeque::from(first));
    while let Some(layer) = waiting.pop_front() {
        if seen.insert(std::ptr::from_ref(layer)) {
            all.push(layer);
            waiting.extend(next(layer));
        }
    }
    all
}
