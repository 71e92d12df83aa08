//! `make generate` and `make check-generated`.

mod defaulted;
mod deploy;
mod operators;
mod package;
mod questions;
mod rules;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use cr_preflight::manifests::EXAMPLE_REPOSITORY;
use cr_preflight_policy::tooling;
use walkdir::WalkDir;

/// The first line of each file, after its comment sign.
const NOTICE: &str = "Written by `make generate`; an edit here is lost.";

/// Writes the files that follow from the rules, the settings and the profiles
#[derive(Parser)]
struct Args {
    /// Write nothing, and fail if a file is stale
    #[arg(long)]
    check: bool,

    /// The OCI repository that the module is pushed to, without a tag
    #[arg(long, default_value = EXAMPLE_REPOSITORY)]
    repository: String,

    /// The checkout
    #[arg(long, default_value = ".")]
    root: PathBuf,
}

fn main() -> Result<()> {
    let Args { check, repository, root } = Args::parse();
    let files = generate(&root, &repository)?;
    let on_disk = WalkDir::new(root.join("deploy")).into_iter().flatten().filter(|entry| entry.file_type().is_file());
    let orphans = on_disk.map(|entry| entry.into_path()).filter(|path| !files.contains_key(path) && is_generated(path));
    let orphans: Vec<PathBuf> = orphans.collect();
    let stale = || files.iter().filter(|(path, text)| fs::read_to_string(path).ok().as_ref() != Some(text));
    if check {
        let names: Vec<String> =
            stale().map(|(path, _)| path).chain(&orphans).map(|path| path.display().to_string()).collect();
        ensure!(names.is_empty(), "run `make generate`; these files are stale:\n{}", names.join("\n"));
        println!("{} generated files are up to date", files.len());
        return Ok(());
    }
    for (path, text) in stale() {
        path.parent().map(fs::create_dir_all).transpose()?;
        fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))?;
        println!("wrote {}", path.display());
    }
    for path in orphans {
        fs::remove_file(&path)?;
        println!("removed {}", path.display());
    }
    Ok(())
}

/// An admin's own file in deploy/ is left alone.
fn is_generated(path: &Path) -> bool {
    fs::read_to_string(path).is_ok_and(|text| text.starts_with(&format!("# {NOTICE}")))
}

fn generate(root: &Path, repository: &str) -> Result<BTreeMap<PathBuf, String>> {
    let settings_schema = tooling::settings_schema();
    let profile_schema = tooling::profile_schema();
    let questions = questions::form(&settings_schema)?;
    let published = fs::read_to_string(root.join("artifacthub-pkg.yml")).unwrap_or_default();

    let mut yaml = deploy::files(repository);
    yaml.push(("metadata.yml".into(), package::metadata(repository)));
    yaml.push((
        "artifacthub-pkg.yml".into(),
        package::artifact_hub(repository, &format!("# {NOTICE}\n{questions}"), &published),
    ));
    yaml.push(("questions-ui.yml".into(), questions));
    let markdown = [("docs/rules.md", rules::page()?), ("docs/operators.md", operators::page(root)?)];
    let json = [("schemas/settings.schema.json", settings_schema), ("schemas/profile.schema.json", profile_schema)];

    let mut files = BTreeMap::new();
    files.extend(yaml.into_iter().map(|(name, text)| (root.join(name), format!("# {NOTICE}\n{text}"))));
    files.extend(markdown.map(|(name, text)| (root.join(name), format!("<!-- {NOTICE} -->\n{text}"))));
    files.extend(json.map(|(name, schema)| (root.join(name), format!("{schema:#}\n"))));
    Ok(files)
}
