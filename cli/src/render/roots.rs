//! The places where rendering starts, and the cluster that each is for.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::{Value, json};

use super::Workshop;
use crate::input::origin::{Basis, Root};
use crate::input::{Place, Resource};
use crate::repository::deployer::{self, Target, Tool};
use crate::repository::{Layer, Layout, kustomization};

/// One root to render.
pub struct Job {
    pub root: Arc<Root>,
    pub folder: PathBuf,
    pub method: Method,
    /// The Flux or Argo CD object that asks for it.
    pub declarer: Option<Arc<Resource>>,
    /// What a failure is reported at.
    pub place: Place,
    /// The folder that led here, if that was a root only because nothing seemed to apply it.
    pub guess: Option<PathBuf>,
}

#[derive(Debug)]
pub enum Method {
    /// With this overlay.
    Kustomize(Value),
    /// With options in Argo CD's terms.
    Helm(Value),
    /// Argo CD applies the files as they are, with these options.
    Directory(Value),
    Missing,
}

impl Job {
    /// The same for jobs whose programs give the same output.
    pub fn recipe(&self) -> String {
        format!("{:?} {:?}", self.folder, self.method)
    }

    pub fn identity(&self) -> String {
        let substitution = self.declarer.as_ref().map(|declarer| declarer.object["spec"]["postBuild"].to_string());
        format!("{} {:?} {substitution:?} {}", self.root.cluster, self.root.namespace, self.recipe())
    }
}

pub fn names_a_root(resource: &Resource) -> bool {
    !deployer::targets(&resource.object).is_empty()
}

/// The tops of clusters: Flux and Argo CD objects that nothing applies, and the kustomizations that lead to such objects.
/// `starts` has the checked kustomizations and Chart.yaml files.
pub fn first(workshop: &Workshop, starts: &[PathBuf]) -> Vec<Job> {
    let (layout, declared) = (workshop.layout, written_jobs(workshop, Basis::Applied, &Failed::new()));
    let targets: HashSet<&Path> = declared.iter().map(|(_, job)| &*job.folder).collect();
    let declarers = workshop.written.iter().filter(|resource| names_a_root(resource));
    let files = declarers.filter_map(|declarer| declarer.document().source().path.as_deref());
    let leading: HashSet<&Path> = files.flat_map(|file| layout.layers_over(file)).map(|it| &*it.folder).collect();
    let mut jobs = undeclared(workshop, starts, |folder| {
        leading.contains(folder) && !targets.contains(folder) && is_loose_kustomization(workshop, folder)
    });
    let is_first = |file: &Path, job: &Job| {
        // Flux's bootstrap applies the folder that it is in.
        let is_in_other = |folder: &Path| targets.contains(folder) && !layout.has_kustomization(folder);
        file.starts_with(&job.folder) || (!layout.lists(file) && !file.ancestors().any(is_in_other))
    };
    let chosen: Vec<bool> = declared.iter().map(|(file, job)| is_first(file, job)).collect();
    jobs.extend(declared.into_iter().zip(chosen).filter_map(|((_, job), is_chosen)| is_chosen.then_some(job)));
    jobs
}

/// The cluster of each root that failed, by its folder.
pub type Failed = HashMap<PathBuf, String>;

pub fn cluster_above<'f>(layout: &Layout, file: &Path, failed: &'f Failed) -> Option<&'f str> {
    layout.layers_over(file).iter().find_map(|layer| failed.get(&layer.folder)).map(String::as_str)
}

/// What failed roots would have led to next, and what else no root has reached.
pub fn unreached(workshop: &Workshop, reached: &HashSet<PathBuf>, failed: &Failed) -> Vec<Job> {
    let mut jobs = written_jobs(workshop, Basis::Detached, failed);
    // As written, it may still be patched or substituted, so what it names need not exist.
    jobs.retain(|(_, job)| {
        !matches!(job.method, Method::Missing) && !reached.contains(&job.folder) && !workshop.is_excluded(job)
    });
    let waiting: HashSet<PathBuf> = jobs.iter().map(|(_, job)| job.folder.clone()).collect();
    let (later, next): (Vec<_>, Vec<_>) = jobs.into_iter().partition(|(file, job)| {
        let mut above = workshop.layout.layers_over(file).into_iter();
        above.any(|layer| layer.folder != job.folder && waiting.contains(&layer.folder))
    });
    // Only a circle leaves none to come next.
    (if next.is_empty() { later } else { next }).into_iter().map(|(_, job)| job).collect()
}

pub fn unnamed_charts(workshop: &Workshop, starts: &[PathBuf]) -> Vec<Job> {
    undeclared(workshop, starts, is_chart)
}

/// The kustomizations that nothing includes. They come last, since a path with a variable may yet lead to them.
pub fn left_over(workshop: &Workshop, starts: &[PathBuf], used: &HashSet<&PathBuf>) -> Vec<Job> {
    let unused: Vec<PathBuf> = starts.iter().filter(|file| !used.contains(file)).cloned().collect();
    undeclared(workshop, &unused, |folder| is_loose_kustomization(workshop, folder))
}

fn is_loose_kustomization(workshop: &Workshop, folder: &Path) -> bool {
    // A patch of a Flux Kustomization applies nothing by itself.
    let applies =
        |layer: &Layer| workshop.library.is_checked(&layer.file) && !workshop.layout.is_ingredient(&layer.file);
    !is_chart(folder) && !workshop.layout.users_of(folder).any(applies)
}

fn is_chart(folder: &Path) -> bool {
    folder.join("Chart.yaml").is_file() && kustomization::file_in(folder).is_none()
}

/// The jobs of the Flux and Argo CD objects as they are written, each with its file. A folder's are one cluster's.
fn written_jobs(workshop: &Workshop, basis: Basis, failed: &Failed) -> Vec<(PathBuf, Job)> {
    let mut jobs = Vec::new();
    for declarer in workshop.written.iter().filter(|resource| names_a_root(resource)) {
        let Some(file) = &declarer.document().source().path else { continue };
        let folder = file.parent().unwrap_or(file);
        let folder = if folder.ends_with("flux-system") { folder.parent().unwrap_or(folder) } else { folder };
        let above = cluster_above(workshop.layout, file, failed);
        let cluster = above.map_or_else(|| workshop.library.name(folder), str::to_owned);
        let declared = declared_by(workshop, &Arc::new(declarer.clone()), &cluster, basis);
        jobs.extend(declared.into_iter().map(|job| (file.clone(), job)));
    }
    jobs
}

fn undeclared(workshop: &Workshop, starts: &[PathBuf], is_wanted: impl Fn(&Path) -> bool) -> Vec<Job> {
    let job = |file: &PathBuf| {
        let folder = file.parent().filter(|folder| is_wanted(folder))?;
        let value = kustomization::values_in(file).into_iter().next().unwrap_or_default();
        let method = if kustomization::is_named_as_one(file) {
            let is_whole = value["kind"] != "Component" && deployer::targets(&value).is_empty();
            is_whole.then(|| Method::Kustomize(json!({})))?
        } else {
            let is_subchart = folder
                .parent()
                .is_some_and(|charts| charts.ends_with("charts") && charts.with_file_name("Chart.yaml").is_file());
            (value["type"] != "library" && !is_subchart).then_some(Method::Helm(Value::Null))?
        };
        let name = workshop.library.name(folder);
        let base_of_others = workshop.layout.lists(folder).then(|| folder.to_owned());
        let basis = if matches!(method, Method::Helm(_)) { Basis::WithoutValues } else { Basis::Detached };
        let root = Arc::new(Root { cluster: name.clone(), name, namespace: None, base_of_others, basis });
        Some(Job {
            root,
            folder: folder.to_owned(),
            method,
            declarer: None,
            place: workshop.library.place_in(file, &[]),
            guess: Some(folder.to_owned()),
        })
    };
    starts.iter().filter_map(job).collect()
}

/// The folders of this repository that a Flux or Argo CD object in `cluster` applies.
pub fn declared_by(workshop: &Workshop, declarer: &Arc<Resource>, cluster: &str, basis: Basis) -> Vec<Job> {
    let (top, spec) = (&workshop.layout.top, &declarer.object["spec"]);
    let place = declarer.bad(&["spec", "path"], "").place.unwrap_or_else(|| declarer.place_of(&[]));
    let file = place.source().path.clone().unwrap_or_else(|| top.clone());
    let destinations =
        [&spec["destination"]["name"], &spec["destination"]["server"], &spec["kubeConfig"]["secretRef"]["name"]];
    let is_elsewhere = |name: &&str| *name != "in-cluster" && !name.contains("kubernetes.default.svc");
    let cluster = match destinations.into_iter().filter_map(Value::as_str).find(is_elsewhere) {
        Some(destination) => {
            format!("{destination} (by {})", cluster.rsplit("(by ").next().unwrap_or(cluster).trim_end_matches(')'))
        }
        None => cluster.to_owned(),
    };
    let job = |target: Target| {
        let (folder, method) = match target.folder(top, &file) {
            Some(folder) => (folder.clone(), method(&target, declarer, &folder)?),
            None if target.is_surely_here() && top.join(".git").exists() && !target.path.contains('$') => {
                (top.join(target.path), Method::Missing)
            }
            None => return None,
        };
        let namespace = match target.tool {
            Tool::Argo => spec["destination"]["namespace"].as_str(),
            Tool::FluxHelm => spec["targetNamespace"].as_str().or(declarer.namespace()),
            Tool::Flux => None,
        };
        let (name, namespace) = (workshop.library.name(&folder), namespace.map(str::to_owned));
        let takes_values = matches!(method, Method::Helm(_));
        let basis = if basis == Basis::WithoutValues && !takes_values { Basis::Detached } else { basis };
        let root = Arc::new(Root { name, cluster: cluster.clone(), namespace, base_of_others: None, basis });
        Some(Job { root, folder, method, declarer: Some(Arc::clone(declarer)), place: place.clone(), guess: None })
    };
    deployer::targets(&declarer.object).into_iter().filter_map(job).collect()
}

fn method(target: &Target, declarer: &Resource, folder: &Path) -> Option<Method> {
    let spec = &declarer.object["spec"];
    Some(match target.tool {
        Tool::Flux => Method::Kustomize(target.overlay(folder)),
        // Values from elsewhere could change anything.
        Tool::FluxHelm
            if !is_chart(folder) || spec.get("valuesFrom").is_some() || spec.get("postRenderers").is_some() =>
        {
            return None;
        }
        Tool::FluxHelm => Method::Helm(json!({
            "releaseName": spec["releaseName"].as_str().or(declarer.name()),
            "namespace": spec["targetNamespace"].as_str().or(declarer.namespace()),
            "valueFiles": kustomization::texts(&target.source["valuesFiles"]).map(|file| format!("/{file}")).collect::<Value>(),
            "valuesObject": spec["values"],
        })),
        // Only Argo CD can run its plugins.
        Tool::Argo if target.source.get("plugin").is_some() => return None,
        Tool::Argo if kustomization::file_in(folder).is_some() => Method::Kustomize(target.overlay(folder)),
        Tool::Argo if is_chart(folder) => {
            let mut options = target.source["helm"].as_object().cloned().unwrap_or_default();
            // Argo CD's image updater writes its parameters here.
            for name in [
                ".argocd-source.yaml".to_owned(),
                format!(".argocd-source-{}.yaml", declarer.name().unwrap_or_default()),
            ] {
                let source = kustomization::values_in(&folder.join(name)).into_iter().next().unwrap_or_default();
                options.extend(source["helm"].as_object().cloned().unwrap_or_default());
            }
            options.entry("releaseName").or_insert_with(|| declarer.name().into());
            options.entry("namespace").or_insert_with(|| spec["destination"]["namespace"].clone());
            Method::Helm(options.into())
        }
        Tool::Argo => Method::Directory(target.source["directory"].clone()),
    })
}
