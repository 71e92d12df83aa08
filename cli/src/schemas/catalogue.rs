//! `--schema-location`: JSON schemas in a folder or at a URL, named by kubeconform's templates.

use std::collections::HashMap;
use std::path::Path;
use std::str::FromStr;

use cr_preflight_schema::Version;
use rayon::prelude::*;
use serde_json::Value;

use super::TypeName;
use super::download::Downloads;
use crate::input::document::{self, Document};
use crate::input::{BadInput, Resource, files};

const VARIABLES: [&str; 6] =
    ["Group", "ResourceKind", "ResourceAPIVersion", "KindSuffix", "StrictSuffix", "NormalizedKubernetesVersion"];

/// What is tried under a location that names no file: the CRDs catalogue's layout, a flat one, and kubeconform's own.
const LAYOUTS: [&str; 3] = [
    "{{.Group}}/{{.ResourceKind}}_{{.ResourceAPIVersion}}.json",
    "{{.ResourceKind}}_{{.ResourceAPIVersion}}.json",
    "{{.NormalizedKubernetesVersion}}-standalone{{.StrictSuffix}}/{{.ResourceKind}}{{.KindSuffix}}.json",
];

#[derive(Clone)]
pub struct Location {
    /// With no space inside braces.
    templates: Vec<String>,
}

impl FromStr for Location {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        // To kubeconform this stands for Kubernetes' own kinds, which need no location here.
        if text == "default" {
            return Ok(Self { templates: Vec::new() });
        }
        let mut parts = text.split("{{");
        let start = parts.next().unwrap_or_default();
        let mut template = start.to_owned();
        for part in parts {
            let (inside, after) = part.split_once("}}").ok_or("a {{ is never closed")?;
            let name = inside.trim().strip_prefix('.').filter(|name| VARIABLES.contains(name));
            let name = name.ok_or_else(|| format!("a template has only .{}", VARIABLES.join(", .")))?;
            template += &format!("{{{{.{name}}}}}{after}");
        }
        let path = template.split('?').next().unwrap_or_default();
        let names_file = [".json", ".yaml", ".yml"].iter().any(|ending| path.ends_with(ending));
        let fixed = if start == text { start } else { start.rsplit_once('/').map_or("", |(folder, _)| folder) };
        if !is_url(text) && !fixed.is_empty() && !Path::new(fixed).exists() {
            return Err(format!("{fixed} does not exist, and is no http or https URL"));
        }
        let under = |layout| format!("{}/{layout}", template.trim_end_matches('/'));
        Ok(Self { templates: if names_file { vec![template] } else { LAYOUTS.map(under).into() } })
    }
}

fn is_url(text: &str) -> bool {
    text.starts_with("http://") || text.starts_with("https://")
}

pub struct Found {
    document: Document,
    schema: Value,
}

impl Found {
    pub fn version<'a>(&'a self, name: &'a str) -> Result<Version<'a>, BadInput> {
        let version = Version::of_json_schema(name, &self.schema);
        let broken = |why: cr_preflight_schema::Broken| {
            BadInput::at(self.document.place_of(&why.path), format!("this schema can't be used: {}", why.message))
        };
        version.verify().map_err(broken).map(|()| version)
    }
}

pub struct Catalogue<'a> {
    locations: &'a [Location],
    /// As kubeconform writes it: `v1.31.0`, or `master`.
    kubernetes_version: String,
    downloads: Downloads,
}

impl<'a> Catalogue<'a> {
    pub fn new(locations: &'a [Location], cache: Option<&Path>, kubernetes_minor: Option<u64>) -> Self {
        let kubernetes_version = kubernetes_minor.map_or("master".to_owned(), |minor| format!("v1.{minor}.0"));
        Self { locations, kubernetes_version, downloads: Downloads::new(cache) }
    }

    /// The schemas of these objects' kinds.
    pub fn fetch<'r>(&self, wanted: Vec<&'r Resource>, errors: &mut Vec<BadInput>) -> HashMap<TypeName<'r>, Found> {
        let mut fetched = HashMap::new();
        for (resource, found) in wanted.into_par_iter().map(|it| (it, self.find(it))).collect::<Vec<_>>() {
            match found {
                Ok(found) => fetched.extend(found.map(|found| ((resource.api_version(), resource.kind()), found))),
                Err(bad) => errors.push(bad),
            }
        }
        fetched
    }

    fn find(&self, resource: &Resource) -> Result<Option<Found>, BadInput> {
        let (group, version, kind) = (resource.group(), resource.version(), resource.kind().to_lowercase());
        // They come from a checked file, and must not lead out of the location.
        let is_name = |name: &str| {
            name.split('.').all(|part| !part.is_empty() && part.chars().all(|c| c.is_ascii_alphanumeric() || c == '-'))
        };
        if ![group, version, &kind].into_iter().all(is_name) {
            return Ok(None);
        }
        let suffix = format!("-{}-{version}", group.split('.').next().unwrap_or_default()).to_lowercase();
        let values = [group, &kind, version, &suffix, "-strict", &self.kubernetes_version];
        for template in self.locations.iter().flat_map(|location| &location.templates) {
            let fill = |text: String, (name, value)| text.replace(&format!("{{{{.{name}}}}}"), value);
            let address = VARIABLES.into_iter().zip(values).fold(template.clone(), fill);
            let source = match is_url(&address) {
                true => self.downloads.get(&address)?,
                false => Path::new(&address).is_file().then(|| files::read(Path::new(&address))).transpose()?,
            };
            let Some(source) = source else { continue };
            let is_schema =
                |value: &Value| ["type", "properties", "$ref", "allOf"].iter().any(|key| value.get(key).is_some());
            return match document::read(&source).into_iter().next().transpose()? {
                Some((document, schema)) if is_schema(&schema) => Ok(Some(Found { document, schema })),
                _ => Err(BadInput::file(&source.name, "holds no JSON schema; give CRDs with --crds")),
            };
        }
        Ok(None)
    }
}
