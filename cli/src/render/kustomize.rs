//! Builds a folder with kustomize, through an overlay in a scratch folder, so that the repository is not touched.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::{Value, json};

use super::build::{Built, Unbuilt, objects_in};
use super::reach::{Reach, Reached};
use super::trace::relative;
use super::{Permissions, Workshop, program};
use crate::input::files::{self, Gitignore};
use crate::input::{Resource, document, folder};
use crate::repository::kustomization::{self, texts};

const NOT_INSTALLED: &str = "neither kustomize nor kubectl is installed";
const ORIGIN: &str = "config.kubernetes.io/origin";

pub fn build(workshop: &Workshop, folder: &Path, overlay: &Value) -> Result<Built, Unbuilt> {
    let mut overlay = overlay.clone();
    overlay["resources"] = resources(folder)
        .iter()
        .map(|path| Path::new(".").join(relative(path, folder)).display().to_string())
        .collect();
    let Reached { files, missing } = Reach::of(workshop, &overlay, folder)?;
    if overlay["resources"] == json!([]) {
        return Ok(Built::default());
    }

    let scratch = tempfile::tempdir().map_err(|error| format!("no scratch folder can be made: {error}"))?;
    let here = files::identity(scratch.path());
    for key in ["resources", "components"] {
        let from_here = |name: &str| match folder.join(name) {
            path if path.exists() => relative(&files::identity(&path), &here).display().to_string(),
            _ => name.to_owned(),
        };
        overlay[key] = texts(&overlay[key]).map(from_here).collect();
    }
    // A component can be built by itself, but is refused as another's resource.
    if is_component(folder) {
        let own = std::mem::replace(&mut overlay["resources"], json!([]));
        overlay["components"] = texts(&own).chain(texts(&overlay["components"])).collect();
    }
    overlay["buildMetadata"] = json!(["originAnnotations"]);
    fs::write(here.join("kustomization.yaml"), overlay.to_string()).map_err(|error| error.to_string())?;

    let shorten = |why: String| {
        let top = &workshop.layout.top;
        why.replace(&format!("{}/", relative(top, &here).display()), "").replace(&format!("{}/", top.display()), "")
    };
    let output = run(&here, workshop.permissions).map_err(|why| match missing {
        Some(missing) if why != NOT_INSTALLED => missing,
        _ => shorten(why).into(),
    })?;
    let objects = objects_in(output)?;
    let with_file = |mut object: Resource| {
        let file = take_origin(&mut object.object).map(|path| files::identity(&here.join(path)));
        // A remote file has its URL there.
        (object, file.filter(|file| file.is_file()))
    };
    Ok(Built { objects: objects.into_iter().map(with_file).collect(), files })
}

fn is_component(folder: &Path) -> bool {
    let values = kustomization::file_in(folder).map(|file| kustomization::values_in(&file));
    values.is_some_and(|values| values.iter().any(|value| value["kind"] == "Component"))
}

/// The folder, if it has a kustomization. Otherwise Flux takes each manifest and kustomization that it finds there.
fn resources(folder: &Path) -> Vec<PathBuf> {
    if kustomization::file_in(folder).is_some() {
        return vec![folder.to_owned()];
    }
    let mut found = Vec::new();
    for file in files::walk(folder, Gitignore::Honour).into_iter().flatten() {
        let inner = file.ancestors().skip(1).take_while(|inner| *inner != folder);
        let is_manifest = || {
            let is_yaml = folder::reason_by_path(&file).is_none() && file.extension().is_some_and(|it| it != "json");
            is_yaml
                && files::read(&file).is_ok_and(|source| folder::is_manifest(&source.text, &document::read(&source)))
        };
        match inner.filter(|inner| kustomization::file_in(inner).is_some()).last() {
            Some(outermost) => found.push(outermost.to_owned()),
            None if is_manifest() => found.push(file),
            None => {}
        }
    }
    found.dedup();
    found
}

fn run(folder: &Path, permissions: Permissions) -> Result<String, String> {
    let attempt = |[name, verb]: [&str; 2]| {
        let mut command = Command::new(name);
        // As Flux does. `Reach` keeps it within the repository.
        command.arg(verb).arg(folder).args(["--load-restrictor", "LoadRestrictionsNone"]);
        if permissions.remote {
            command.arg("--enable-helm");
        } else {
            command.env("GIT_ALLOW_PROTOCOL", "none");
        }
        if permissions.plugins {
            command.arg("--enable-alpha-plugins").args((name == "kustomize").then_some("--enable-exec"));
        }
        program::run(&mut command)
    };
    let result = [["kustomize", "build"], ["kubectl", "kustomize"]].into_iter().find_map(attempt);
    result.unwrap_or_else(|| Err(NOT_INSTALLED.to_owned())).map_err(|why| {
        match why.contains("external plugins disabled") {
            true => "it uses a plugin; give --allow-plugins, or exclude it".to_owned(),
            false => why,
        }
    })
}

/// The path of the file that holds the object, or of the kustomization that generates it.
fn take_origin(object: &mut Value) -> Option<String> {
    let metadata = object.get_mut("metadata")?.as_object_mut()?;
    let annotations = metadata.get_mut("annotations")?.as_object_mut()?;
    let origin = annotations.remove(ORIGIN)?;
    if annotations.is_empty() {
        metadata.remove("annotations");
    }
    let origin = kustomization::values_of(origin.as_str()?).pop().filter(|origin| origin.get("repo").is_none())?;
    Some(origin["path"].as_str().or(origin["configuredIn"].as_str())?.to_owned())
}
