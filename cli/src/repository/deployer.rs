//! The objects that tell Flux or Argo CD to apply a folder.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::kustomization::{items, texts};
use crate::input::{files, group_and_version};

#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Flux,
    FluxHelm,
    Argo,
}

/// One folder that such an object applies.
pub struct Target<'a> {
    pub tool: Tool,
    /// From the top of its repository, which may be another.
    pub path: &'a str,
    /// The part of the object that names the path.
    pub source: &'a Value,
}

/// Saves parsing the files that hold none.
pub fn may_be_in(text: &str) -> bool {
    text.contains("kustomize.toolkit.fluxcd.io/v")
        || (text.contains("helm.toolkit.fluxcd.io/v") && text.contains("GitRepository"))
        || (text.contains("argoproj.io/v") && text.contains("repoURL"))
}

pub fn targets(object: &Value) -> Vec<Target<'_>> {
    let (spec, group) = (&object["spec"], group_and_version(object["apiVersion"].as_str().unwrap_or_default()).0);
    let chart = &spec["chart"]["spec"];
    match (group, object["kind"].as_str().unwrap_or_default()) {
        ("kustomize.toolkit.fluxcd.io", "Kustomization")
            if spec["sourceRef"].is_object() || spec["path"].is_string() =>
        {
            vec![Target { tool: Tool::Flux, path: spec["path"].as_str().unwrap_or("."), source: spec }]
        }
        ("helm.toolkit.fluxcd.io", "HelmRelease") if chart["sourceRef"]["kind"] == "GitRepository" => {
            Vec::from_iter(chart["chart"].as_str().map(|path| Target { tool: Tool::FluxHelm, path, source: chart }))
        }
        ("argoproj.io", "Application") => {
            let sources = items(&spec["sources"]).iter().chain([&spec["source"]]);
            sources
                .filter_map(|source| Some(Target { tool: Tool::Argo, path: source["path"].as_str()?, source }))
                .collect()
        }
        _ => Vec::new(),
    }
}

impl Target<'_> {
    /// The source that `flux bootstrap` makes is the repository itself.
    pub fn is_surely_here(&self) -> bool {
        self.source["sourceRef"]["name"] == "flux-system"
    }

    /// The folder, if this repository has it. `top` may lie above the true top, and Flux's source may be an artifact of
    /// one folder, so the folders down to `file` are tried.
    pub fn folder(&self, top: &Path, file: &Path) -> Option<PathBuf> {
        let path = self.path.trim_start_matches("./").trim_start_matches('/');
        // Every repository has a top, so that it exists shows nothing.
        if matches!(path, "" | ".") {
            return self.is_surely_here().then(|| top.to_owned());
        }
        let mut bases: Vec<&Path> = file.ancestors().skip(1).take_while(|base| base.starts_with(top)).collect();
        let may_start_lower = self.tool == Tool::Flux || !top.join(".git").exists();
        bases.retain(|base| *base != top && path.contains('/') && may_start_lower);
        let mut folders =
            [top].into_iter().chain(bases.into_iter().rev()).map(|base| files::identity(&base.join(path)));
        folders.find(|folder| folder.is_dir() && folder.starts_with(top))
    }

    /// What the tool adds to the folder's own kustomization, in kustomize's terms.
    pub fn overlay(&self, folder: &Path) -> Value {
        let options = if self.tool == Tool::Argo { &self.source["kustomize"] } else { self.source };
        let mut overlay = json!({});
        let shared =
            ["namePrefix", "nameSuffix", "patches", "components", "commonLabels", "commonAnnotations", "replicas"];
        for key in shared {
            overlay[key] = options[key].clone();
        }
        if options["ignoreMissingComponents"] == true {
            overlay["components"] = texts(&options["components"]).filter(|name| folder.join(name).exists()).collect();
        }
        overlay["images"] = items(&options["images"]).iter().map(image).collect();
        if self.tool == Tool::Argo {
            overlay["namespace"] = options["namespace"].clone();
        } else {
            overlay["namespace"] = options["targetNamespace"].clone();
            overlay["commonAnnotations"] = options["commonMetadata"]["annotations"].clone();
            overlay["labels"] =
                options["commonMetadata"].get("labels").map(|pairs| json!({"pairs": pairs})).into_iter().collect();
        }
        if let Some(fields) = overlay.as_object_mut() {
            fields.retain(|_, value| !value.is_null() && *value != json!([]));
        }
        overlay
    }
}

/// Argo CD writes `[OLD=]NAME[:TAG|@DIGEST]`.
fn image(image: &Value) -> Value {
    let Some(text) = image.as_str() else { return image.clone() };
    let (old, new) = text.split_once('=').map_or((None, text), |(old, new)| (Some(old), new));
    let (rest, digest) = new.split_once('@').unwrap_or((new, ""));
    let (name, tag) = rest.rsplit_once(':').filter(|(_, tag)| !tag.contains('/')).unwrap_or((rest, ""));
    json!({"name": old.unwrap_or(name), "newName": name, "newTag": tag, "digest": digest})
}
