//! Renders a chart of the repository with `helm template`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

use super::build::{Built, objects_in};
use super::{Workshop, program};
use crate::input::Resource;
use crate::input::files::{self, Gitignore};
use crate::repository::kustomization::{items, texts};

/// `options` are in Argo CD's terms, or null for a chart that nothing names.
pub fn template(workshop: &Workshop, chart: &Path, options: &Value) -> Result<Built, String> {
    let scratch = tempfile::tempdir().map_err(|error| format!("no scratch folder can be made: {error}"))?;
    let mut command = Command::new("helm");
    // The repository's text is only ever an option's value, never an option.
    command.args(["template", "--include-crds", "--skip-tests"]);
    command.args(options["namespace"].as_str().map(|namespace| format!("--namespace={namespace}")));
    command.args(options["kubeVersion"].as_str().map(|version| format!("--kube-version={version}")));
    command.args(texts(&options["apiVersions"]).map(|version| format!("--api-versions={version}")));
    // Helm splits the name at commas, and would fetch a part that is a URL.
    for (index, values) in values(workshop, chart, options)?.into_iter().enumerate() {
        let file = scratch.path().join(format!("{index}.yaml"));
        fs::write(&file, values).map_err(|error| error.to_string())?;
        command.arg("--values").arg(file);
    }
    for parameter in items(&options["parameters"]) {
        let flag = if parameter["forceString"] == true { "--set-string" } else { "--set" };
        let [name, value] = ["name", "value"].map(|key| parameter[key].as_str().unwrap_or_default());
        let value = if value.starts_with('{') { value.to_owned() } else { value.replace(',', "\\,") };
        command.arg(format!("{flag}={name}={value}"));
    }
    // A chart's schema may refer to a URL, which Helm would fetch.
    command.arg(if workshop.permissions.remote { "--dependency-update" } else { "--skip-schema-validation" });
    if !workshop.permissions.plugins {
        command.env("HELM_PLUGINS", scratch.path().join("plugins"));
    }
    command.env("KUBECONFIG", scratch.path().join("kubeconfig"));
    command.args(["--", options["releaseName"].as_str().unwrap_or("release")]).arg(chart);

    let output = match program::run(&mut command).unwrap_or_else(|| Err("helm is not installed".to_owned())) {
        Ok(output) => output,
        Err(why) if why.contains("missing in charts/ directory") => {
            return Err("its dependencies are not in charts/; give --allow-remote, or exclude it".to_owned());
        }
        Err(why) if options.is_null() && (why.contains("execution error") || why.contains("nil pointer")) => {
            let note = format!(
                "{} needs values that nothing here gives it, so it was not rendered",
                workshop.library.name(chart)
            );
            return Ok(Built { note: Some(note), ..Built::default() });
        }
        Err(why) => return Err(why),
    };
    let with_file = |object: Resource| {
        let file = template_of(&object, chart);
        (object, file)
    };
    let files = ["templates", "crds"].map(|folder| files::walk(&chart.join(folder), Gitignore::Disregard));
    let objects = objects_in(output)?.into_iter().map(with_file).collect();
    Ok(Built { objects, files: files.into_iter().flatten().flatten().collect(), note: None })
}

/// The text of each set of values, the weakest first.
fn values(workshop: &Workshop, chart: &Path, options: &Value) -> Result<Vec<String>, String> {
    let (top, mut all) = (&workshop.layout.top, Vec::new());
    for name in texts(&options["valueFiles"]) {
        // `$values/...` is from the top of another source, which is usually this repository again.
        let from_top = name.split_once('/').filter(|(first, _)| first.is_empty() || first.starts_with('$'));
        let file = files::identity(&from_top.map_or_else(|| chart.join(name), |(_, rest)| top.join(rest)));
        if file.is_file() && file.starts_with(top) {
            all.push(files::text(&file).map_err(|bad| format!("{name} {}", bad.message))?);
        } else if options["ignoreMissingValueFiles"] != true {
            return Err(format!(
                "the values file {} is not in the repository",
                name.rsplit('@').next().unwrap_or(name)
            ));
        }
    }
    match &options["valuesObject"] {
        Value::Null => all.extend(options["values"].as_str().map(str::to_owned)),
        object => all.push(object.to_string()),
    }
    Ok(all)
}

/// Helm heads each document with `# Source: CHART/PATH`.
fn template_of(object: &Resource, chart: &Path) -> Option<PathBuf> {
    let document = object.document();
    let named = document.source().text[document.range()].lines().find_map(|line| line.strip_prefix("# Source: "))?;
    Some(files::identity(&chart.join(named.split_once('/')?.1)))
        .filter(|file| file.is_file() && file.starts_with(chart))
}
