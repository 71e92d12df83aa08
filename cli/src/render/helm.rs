//! Renders a chart of the repository with `helm template`.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

use serde_json::Value;

use super::build::{Built, Unbuilt, objects_in};
use super::{Workshop, complaint, program};
use crate::input::Resource;
use crate::input::files::{self, Gitignore};
use crate::repository::kustomization::{items, texts};

/// `options` are in Argo CD's terms, or null for a chart that nothing names.
pub fn template(workshop: &Workshop, chart: &Path, options: &Value) -> Result<Built, Unbuilt> {
    let wanting_values = |why: String| Unbuilt { may_want_values: true, ..why.into() };
    let values = values(workshop, chart, options).map_err(wanting_values)?;
    let attempt = |chart: &Path| {
        run(workshop, |command, scratch| {
            arguments(command, scratch, options, &values)?;
            // A chart's schema may refer to a URL, which Helm would fetch.
            command.args((!workshop.permissions.remote).then_some("--skip-schema-validation"));
            command.args(["--", options["releaseName"].as_str().unwrap_or("release")]).arg(chart);
            Ok(())
        })
    };
    let output = match attempt(chart) {
        Err(why) if why == complaint::DEPENDENCIES_MISSING => {
            attempt(workshop.charts.completed(workshop, chart)?.path())
        }
        output => output,
    };
    let output = output.map_err(|why| {
        let is_about_values = why.contains("templates/") || why.contains("specifications of the schema");
        if is_about_values && !why.starts_with("parse error") { wanting_values(why) } else { why.into() }
    })?;
    let with_file = |object: Resource| {
        let file = template_of(&object, chart);
        (object, file)
    };
    let files = ["templates", "crds"].map(|folder| files::walk(&chart.join(folder), Gitignore::Disregard));
    let objects = objects_in(output).map_err(wanting_values)?.into_iter().map(with_file).collect();
    Ok(Built { objects, files: files.into_iter().flatten().flatten().collect() })
}

/// `prepare` is given the command and a scratch folder.
pub fn run(workshop: &Workshop, prepare: impl FnOnce(&mut Command, &Path) -> io::Result<()>) -> Result<String, String> {
    let scratch = tempfile::tempdir().map_err(|error| format!("no scratch folder can be made: {error}"))?;
    let mut command = Command::new("helm");
    if !workshop.permissions.plugins {
        command.env("HELM_PLUGINS", scratch.path().join("plugins"));
    }
    command.env("KUBECONFIG", scratch.path().join("kubeconfig"));
    prepare(&mut command, scratch.path()).map_err(|error| error.to_string())?;
    program::run(&mut command).unwrap_or_else(|| Err("helm is not installed".to_owned()))
}

fn arguments(command: &mut Command, scratch: &Path, options: &Value, values: &[String]) -> io::Result<()> {
    // The repository's text is only ever an option's value, never an option.
    command.args(["template", "--include-crds", "--skip-tests"]);
    command.args(options["namespace"].as_str().map(|namespace| format!("--namespace={namespace}")));
    command.args(options["kubeVersion"].as_str().map(|version| format!("--kube-version={version}")));
    command.args(texts(&options["apiVersions"]).map(|version| format!("--api-versions={version}")));
    // Helm splits the name at commas, and would fetch a part that is a URL.
    for (index, values) in values.iter().enumerate() {
        let file = scratch.join(format!("{index}.yaml"));
        fs::write(&file, values)?;
        command.arg("--values").arg(file);
    }
    for parameter in items(&options["parameters"]) {
        let flag = if ["forceString", "forcestring"].iter().any(|key| parameter[key] == true) {
            "--set-string"
        } else {
            "--set"
        };
        let [name, value] = ["name", "value"].map(|key| parameter[key].as_str().unwrap_or_default());
        let value = if value.starts_with('{') { value.to_owned() } else { value.replace(',', "\\,") };
        command.arg(format!("{flag}={name}={value}"));
    }
    Ok(())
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
