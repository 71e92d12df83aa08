//! `.cr-preflight.yaml`: the options of `check`, kept in the repository.
//!
//! The repository may be a stranger's, so the file names nothing outside it, and has no key that downloads, runs a
//! plugin or changes a file.

use std::path::{Component, Path, PathBuf};

use serde::Deserialize;

use crate::args::{CheckArgs, FailOn, Format};
use crate::input::{BadInput, document, files};

const FILE_NAMES: [&str; 2] = [".cr-preflight.yaml", ".cr-preflight.yml"];
const VERSION: u64 = 1;
const COMMAND_LINE_ONLY: [&str; 7] =
    ["live", "allowRemote", "allowPlugins", "schemaCache", "fix", "diff", "writeBaseline"];

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
struct Config {
    paths: List,
    exclude: List,
    settings: Option<String>,
    old: List,
    cluster: List,
    crds: List,
    schema_location: List,
    require_schemas: bool,
    namespace: Option<String>,
    render: bool,
    show_defaults: bool,
    format: Option<Format>,
    fail_on: Option<FailOn>,
    baseline: Option<String>,
    unsafe_fixes: bool,
}

#[derive(Default, Deserialize)]
#[serde(untagged, expecting = "a text or a list of texts")]
enum List {
    #[default]
    Empty,
    One(String),
    Many(Vec<String>),
}

impl List {
    fn into_vec(self) -> Vec<String> {
        match self {
            Self::Empty => Vec::new(),
            Self::One(one) => vec![one],
            Self::Many(many) => many,
        }
    }
}

/// Fills in what the command line leaves unsaid.
pub fn apply(args: &mut CheckArgs) -> Result<(), BadInput> {
    apply_file(args)?;
    if args.all && args.paths.is_empty() {
        args.paths.push(".".into());
    }
    Ok(())
}

fn apply_file(args: &mut CheckArgs) -> Result<(), BadInput> {
    let Some(file) = args.config.clone().or_else(|| find(args)) else { return Ok(()) };
    let bad = |message: String| BadInput::file(file.display().to_string(), message);
    let (config, folder) = (read(&file)?, file.parent().unwrap_or(Path::new("")));
    let here = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
    let top = files::checkout_of(here).unwrap_or_else(|| files::identity(here));
    let path = |name: String| {
        inside(&top, folder.join(&name))
            .ok_or_else(|| bad(format!("{name} is outside the repository; give it on the command line")))
    };
    let paths = |list: List| list.into_vec().into_iter().map(path).collect::<Result<Vec<_>, _>>();

    for (given, configured) in [
        (&mut args.paths, config.paths),
        (&mut args.old, config.old),
        (&mut args.cluster, config.cluster),
        (&mut args.crds, config.crds),
    ] {
        if given.is_empty() {
            *given = paths(configured)?;
        }
    }
    if args.live {
        (args.old, args.cluster) = Default::default();
    }
    for (given, configured) in [(&mut args.settings, config.settings), (&mut args.baseline, config.baseline)] {
        if given.is_none() {
            *given = configured.map(path).transpose()?;
        }
    }
    for location in config.schema_location.into_vec() {
        if location.contains("://") || location == "default" {
            return Err(bad("schemaLocation may only name a folder; give a URL with --schema-location".to_owned()));
        }
        let folder = Path::new(".").join(path(location)?).display().to_string();
        args.schema_location.push(folder.parse().map_err(|why: String| bad(format!("schemaLocation: {why}")))?);
    }
    args.excludes.add(here, &config.exclude.into_vec()).map_err(|why| bad(format!("exclude: {why}")))?;
    args.namespace = args.namespace.take().or(config.namespace);
    args.format = args.format.or(config.format);
    args.fail_on = args.fail_on.or(config.fail_on);
    args.render = (args.render || config.render) && !args.no_render;
    args.require_schemas |= config.require_schemas;
    args.show_defaults |= config.show_defaults;
    args.unsafe_fixes |= config.unsafe_fixes;
    Ok(())
}

/// In the first folder that is checked, or else in the working folder or one above it in its checkout.
fn find(args: &CheckArgs) -> Option<PathBuf> {
    let here = files::identity(Path::new("."));
    let depth = files::checkout_of(&here).map_or(0, |top| here.iter().count() - top.iter().count());
    let above = (0..=depth).map(|up| std::iter::repeat_n("..", up).collect::<PathBuf>());
    let folders = args.paths.first().filter(|path| path.is_dir()).cloned().into_iter().chain(above);
    folders
        .filter(|_| !args.no_config)
        .flat_map(|folder| FILE_NAMES.map(|name| folder.join(name)))
        .find(|file| file.is_file())
}

fn read(file: &Path) -> Result<Config, BadInput> {
    let mut documents = document::read(&files::read(file)?).into_iter();
    let Some((document, value)) = documents.next().transpose()? else { return Ok(Config::default()) };
    if let Some((second, _)) = documents.next().transpose()? {
        return Err(BadInput::at(second.start(), "the options are one document; merge this into the first"));
    }
    let Some(mut fields) = value.as_object().cloned() else {
        return Err(BadInput::at(document.start(), "the options must be a map, such as `exclude: [tests]`"));
    };
    let bad = |key: &str, message: String| {
        BadInput::at(document.place_of(&[cr_preflight_policy::Step::Key(key.into())]), message)
    };
    if fields.remove("version").is_some_and(|version| version != VERSION) {
        return Err(bad(
            "version",
            format!("this release reads version {VERSION} of the file; write that, as a number, or upgrade"),
        ));
    }
    fields.retain(|_, value| !value.is_null());
    for (key, value) in &fields {
        if COMMAND_LINE_ONLY.contains(&key.as_str()) {
            return Err(bad(key, format!("{key} can be given only on the command line")));
        }
        Config::deserialize(serde_json::json!({key: value})).map_err(|why| bad(key, format!("{key}: {why}")))?;
    }
    Config::deserialize(serde_json::Value::Object(fields))
        .map_err(|why| BadInput::at(document.start(), why.to_string()))
}

/// The path, if it stays under `top` whatever links it passes. Its end need not exist.
fn inside(top: &Path, path: PathBuf) -> Option<PathBuf> {
    let whole = Path::new(".").join(&path);
    let existing = whole.ancestors().find(|part| part.symlink_metadata().is_ok())?;
    let is_plain = whole.strip_prefix(existing).ok()?.components().all(|part| matches!(part, Component::Normal(_)));
    let is_inside = is_plain && existing.canonicalize().ok()?.starts_with(top);
    is_inside.then(|| if files::is_stdin(&path) { whole.clone() } else { path })
}
