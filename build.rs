//! Checks `profiles/*.yaml` and compiles them into static data, since each request gets a fresh instance.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, anyhow, ensure};

// The crate's own reader, so that a profile means the same built in as in the settings. Most of it is unused here.
#[allow(dead_code, unused_imports)]
#[path = "src"]
mod shared {
    pub mod profile {
        pub mod format;
    }
    pub mod rules {
        pub mod catalog;
    }
    pub mod quantity;
    pub mod text;
    pub mod version;
}
use shared::profile::format::Profile;
use shared::{profile, quantity, rules, text, version};

/// Kubernetes' own kinds are described as a profile too, the first.
const WORKLOADS: &str = "src/sites/workloads.yaml";

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=profiles");
    let mut files: Vec<PathBuf> = fs::read_dir("profiles")?.map(|entry| Ok(entry?.path())).collect::<Result<_>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "yaml"));
    files.sort();
    println!("cargo::rerun-if-changed={WORKLOADS}");
    files.insert(0, WORKLOADS.into());
    let profiles = files.iter().map(|file| read(file).with_context(|| file.display().to_string()));
    let profiles: Vec<Profile> = profiles.collect::<Result<_>>()?;
    let output = PathBuf::from(env::var("OUT_DIR")?).join("profiles.rs");
    Ok(fs::write(output, source(&profiles)?)?)
}

fn read(file: &Path) -> Result<Profile> {
    let json: serde_json::Value = serde_saphyr::from_str(&fs::read_to_string(file)?)?;
    let profile: Profile = serde_json::from_value(json)?;
    profile.lint().map_err(|problem| anyhow!(problem))?;
    ensure!(file.file_stem().is_some_and(|stem| *stem == *profile.name), "name: must be the file's name");
    ensure!(profile.upstream.is_some(), "upstream: a built-in profile says where it was read");
    for kind in profile.kinds.iter() {
        ensure!(kind.source.0 && !kind.plural.is_empty(), "{}: needs source and plural", kind.kind);
        for (index, constraint) in kind.constraints.iter().enumerate() {
            let (why, fix) = (&constraint.why, &constraint.fix);
            ensure!(constraint.source.0, "{}: constraints[{index}] needs source", kind.kind);
            ensure!(
                why.len() <= 120 && fix.len() <= 100 && !why.contains(';'),
                "{}: constraints[{index}]: why takes 120 characters and no semicolon, and fix takes 100",
                kind.kind
            );
        }
    }
    if let Some(operator) = &profile.operator {
        let sources = (operator.kubernetes.iter().map(|window| &window.source))
            .chain(operator.watch.iter().map(|watch| &watch.source))
            .chain(operator.flags.iter().map(|flags| &flags.source))
            .chain(operator.gates.iter().map(|gates| &gates.source))
            .chain(operator.install_modes.iter().map(|modes| &modes.source))
            .chain(operator.memory.iter().map(|floor| &floor.source));
        ensure!(sources.chain([&operator.source]).all(|source| source.0), "operator: each fact needs source");
    }
    Ok(profile)
}

/// The profiles, and sorted indexes by kind and by the last part of the operator's image.
fn source(profiles: &[Profile]) -> Result<String> {
    let (mut kinds, mut images) = (Vec::new(), Vec::new());
    for (index, profile) in profiles.iter().enumerate() {
        kinds.extend(profile.kinds.iter().map(|kind| (text::index_key(&kind.kind), index)));
        let names = profile.operator.iter().flat_map(|operator| operator.images.iter());
        images.extend(names.map(|name| (text::index_key(version::Image::parse(name).last_part()), index)));
        for kind in profile.kinds.iter() {
            let mut earlier = profiles[..index].iter().flat_map(|other| other.kinds.iter());
            ensure!(
                !earlier.any(|other| other.group == kind.group && other.kind == kind.kind),
                "two profiles cover {}",
                kind.kind
            );
        }
    }
    let mut source = format!("pub static PROFILES: &[Profile] = &{profiles:#?};\n");
    for (name, mut index) in [("BY_KIND", kinds), ("BY_IMAGE", images)] {
        index.sort_unstable();
        index.dedup();
        writeln!(source, "pub static {name}: &[(u32, usize)] = &{index:?};")?;
    }
    Ok(source)
}
