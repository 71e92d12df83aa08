//! Checks `profiles/*.yaml` and packs them into static data, since each request gets a fresh instance.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, anyhow, ensure};
use cr_preflight_profile::{Packed, Profile};
use cr_preflight_tree::{text, version};

/// Kubernetes' own kinds are described as a profile too, the first.
const WORKLOADS: &str = "src/sites/workloads.yaml";

fn main() -> Result<()> {
    // `make one-profile` names another folder.
    println!("cargo::rerun-if-env-changed=CR_PREFLIGHT_PROFILES");
    let folder = env::var("CR_PREFLIGHT_PROFILES").unwrap_or_else(|_| "../../profiles".into());
    println!("cargo::rerun-if-changed={folder}");
    let mut files: Vec<PathBuf> = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<_>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "yaml"));
    files.sort();
    println!("cargo::rerun-if-changed={WORKLOADS}");
    files.insert(0, WORKLOADS.into());
    let profiles = files.iter().map(|file| read(file).with_context(|| file.display().to_string()));
    let profiles: Vec<Packed> = profiles.collect::<Result<_>>()?;
    let output = PathBuf::from(env::var("OUT_DIR")?).join("profiles.rs");
    Ok(fs::write(output, source(&profiles)?)?)
}

fn read(file: &Path) -> Result<Packed> {
    let json: serde_json::Value = serde_saphyr::from_str(&fs::read_to_string(file)?)?;
    let profile: Profile = serde_json::from_value(json)?;
    ensure!(file.file_stem().is_some_and(|stem| *stem == *profile.name), "name: must be the file's name");
    let with_sources = profile.clone().packed(true).map_err(|problem| anyhow!(problem))?;
    let problems = with_sources.profile().lint_as_built_in();
    ensure!(problems.is_empty(), problems.join("\n"));
    // Only the command shows sources.
    let is_for_the_module = env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32";
    if is_for_the_module { profile.packed(false).map_err(|problem| anyhow!(problem)) } else { Ok(with_sources) }
}

/// The profiles, and sorted indexes by kind and by the last part of the operator's image.
fn source(profiles: &[Packed]) -> Result<String> {
    let (mut kinds, mut images) = (Vec::new(), Vec::new());
    let mut source = String::from("pub static PROFILES: &[Packed] = &[\n");
    for (index, packed) in profiles.iter().enumerate() {
        let (Packed { words, text, root }, profile) = (packed, packed.profile());
        writeln!(source, "Packed {{ words: Borrowed(&{words:?}), text: Borrowed({text:?}), root: {root} }},")?;
        let names = profile.operator().into_iter().flat_map(|operator| operator.images().iter());
        images.extend(names.map(|name| (text::index_key(version::Image::parse(name).last_part()), index)));
        for kind in profile.kinds().iter() {
            kinds.push((text::index_key(kind.kind()), index));
            let mut earlier = profiles[..index].iter().flat_map(|other| other.profile().kinds().iter());
            ensure!(!earlier.any(|other| other.is_same_kind_as(kind)), "two profiles cover {}", kind.kind());
        }
    }
    source.push_str("];\n");
    for (name, mut index) in [("BY_KIND", kinds), ("BY_IMAGE", images)] {
        index.sort_unstable();
        index.dedup();
        writeln!(source, "pub static {name}: &[(u32, usize)] = &{index:?};")?;
    }
    Ok(source)
}
