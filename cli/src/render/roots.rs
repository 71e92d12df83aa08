//! The places where rendering starts, and the cluster that each is for.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::{Value, json};

use super::Workshop;
use crate::input::origin::Root;
use crate::input::{Place, Resource};
use crate::repository::deployer::{self, Target, Tool};
use crate::repository::kustomization;

/// One root to render.
pub struct Job {
    pub root: Arc<Root>,
    pub folder: PathBuf,
    pub method: Method,
    /// The Flux or Argo CD object that asks for it.
    pub declarer: Option<Arc<Resource>>,
    /// What a failure is reported at.
    pub place: Place,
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

/// What nothing else applies. `starts` has the checked kustomizations and Chart.yaml files.
pub fn first(workshop: &Workshop, starts: &[PathBuf]) -> Vec<Job> {
    let declared = written_jobs(workshop);
    let targets: HashSet<&Path> = declared.iter().map(|(_, job)| &*job.folder).collect();
    let mut jobs = undeclared(workshop, starts, |folder| {
        let is_applied = |layer_file: &Path| workshop.library.is_checked(layer_file);
        !targets.contains(folder) && !workshop.layout.users_of(folder).any(|layer| is_applied(&layer.file))
    });
    let is_first = |file: &Path, job: &Job| {
        // Flux's bootstrap applies the folder that it is in.
        let is_in_other = |folder: &Path| targets.contains(folder) && !workshop.layout.has_kustomization(folder);
        file.starts_with(&job.folder) || (!workshop.layout.lists(file) && !file.ancestors().any(is_in_other))
    };
    let chosen: Vec<bool> = declared.iter().map(|(file, job)| is_first(file, job)).collect();
    jobs.extend(declared.into_iter().zip(chosen).filter_map(|((_, job), is_chosen)| is_chosen.then_some(job)));
    // A chart with no values is the last resort, since a rendered Application may yet name it.
    jobs.retain(|job| job.declarer.is_some() || !matches!(job.method, Method::Helm(_)));
    jobs
}

pub fn unreached(workshop: &Workshop, starts: &[PathBuf], reached: &HashSet<PathBuf>) -> Vec<Job> {
    let mut jobs: Vec<Job> = written_jobs(workshop).into_iter().map(|(_, job)| job).collect();
    let targets: HashSet<PathBuf> = jobs.iter().map(|job| job.folder.clone()).collect();
    // As written, it may still be patched or substituted, so what it names need not exist.
    jobs.retain(|job| !matches!(job.method, Method::Missing));
    let is_new_chart = |folder: &Path| is_chart(folder) && !targets.contains(folder) && !reached.contains(folder);
    jobs.extend(undeclared(workshop, starts, is_new_chart));
    jobs
}

fn is_chart(folder: &Path) -> bool {
    folder.join("Chart.yaml").is_file() && kustomization::file_in(folder).is_none()
}

/// The jobs of the Flux and Argo CD objects as they are written, each with its file. A folder's are one cluster's.
fn written_jobs(workshop: &Workshop) -> Vec<(PathBuf, Job)> {
    let mut jobs = Vec::new();
    for declarer in workshop.written.iter().filter(|resource| names_a_root(resource)) {
        let Some(file) = &declarer.document().source().path else { continue };
        let folder = file.parent().unwrap_or(file);
        let folder = if folder.ends_with("flux-system") { folder.parent().unwrap_or(folder) } else { folder };
        let declared = declared_by(workshop, &Arc::new(declarer.clone()), &workshop.library.name(folder));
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
        let root = Arc::new(Root { cluster: name.clone(), name, namespace: None, base_of_others });
        Some(Job {
            root,
            folder: folder.to_owned(),
            method,
            declarer: None,
            place: workshop.library.place_in(file, &[]),
        })
    };
    starts.iter().filter_map(job).collect()
}

/// The folders of this repository that a Flux or Argo CD object in `cluster` applies.
pub fn declared_by(workshop: &Workshop, declarer: &Arc<Resource>, cluster: &str) -> Vec<Job> {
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
        let root = Arc::new(Root { name, cluster: cluster.clone(), namespace, base_of_others: None });
        Some(Job { root, folder, method, declarer: Some(Arc::clone(declarer)), place: place.clone() })
    };
    deployer::targets(&declarer.object).into_iter().filter_map(job).collect()
}

fn method(target: &Target, declarer: &Resource, folder: &Path) -> Option<Method> {
    let spec = &declarer.object["spec"];
    Some(match target.tool {
        Tool::Flux => Method::Kustomize(target.overlay()),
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
        Tool::Argo if kustomization::file_in(folder).is_some() => Method::Kustomize(target.overlay()),
        Tool::Argo if is_chart(folder) => {
            let mut options = target.source["helm"].as_object().cloned().unwrap_or_default();
            options.entry("releaseName").or_insert_with(|| declarer.name().into());
            options.entry("namespace").or_insert_with(|| spec["destination"]["namespace"].clone());
            Method::Helm(options.into())
        }
        Tool::Argo => Method::Directory(target.source["directory"].clone()),
    })
}
