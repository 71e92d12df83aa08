//! A CustomResourceDefinition, and each version that it defines.

use cr_preflight_tree::Step;
use cr_preflight_tree::text::{Alternatives, Quoted};
use serde_json::Value;

use crate::schema::{Dialect, Schema};
use crate::server::fault::{Broken, Fault, Repair, keys};
use crate::server::soundness;

pub struct Definition<'a> {
    pub group: &'a str,
    pub kind: &'a str,
    pub plural: &'a str,
    /// The served ones.
    pub versions: Vec<Version<'a>>,
}

#[derive(Clone)]
pub struct Version<'a> {
    pub name: &'a str,
    pub schema: Schema<'a>,
    /// Where the schema is in its document.
    schema_path: Vec<Step>,
    pub(crate) is_namespaced: bool,
    /// Then `status` is set only through its subresource.
    pub(crate) owns_status: bool,
    /// The field that `/scale` sets, as `.spec.replicas`.
    pub(crate) replicas_path: Option<&'a str>,
}

impl<'a> Definition<'a> {
    /// Reads the names and versions. A schema is left unread until [`Version::verify`].
    pub fn read(crd: &'a Value) -> Result<Self, Broken> {
        let spec = &crd["spec"];
        let group = name(keys(&["spec", "group"]), &spec["group"])?;
        let kind = name(keys(&["spec", "names", "kind"]), &spec["names"]["kind"])?;
        let plural = name(keys(&["spec", "names", "plural"]), &spec["names"]["plural"])?;
        let mut versions = Vec::new();
        match spec["versions"].as_array().filter(|listed| !listed.is_empty()) {
            Some(listed) => {
                for (index, entry) in listed.iter().enumerate().filter(|(_, entry)| entry["served"] != false) {
                    let path = [keys(&["spec", "versions"]), vec![Step::Index(index)]].concat();
                    versions.push(Version::read(crd, name(path.clone(), &entry["name"])?, entry, path));
                }
            }
            // apiextensions.k8s.io/v1beta1 may give one version, and one schema for all.
            None => {
                let name = name(keys(&["spec", "versions"]), &spec["version"])?;
                versions.push(Version::read(crd, name, &Value::Null, Vec::new()));
            }
        }
        Ok(Self { group, kind, plural, versions })
    }

    pub fn version(&self, name: &str) -> Option<&Version<'a>> {
        self.versions.iter().find(|version| version.name == name)
    }

    /// The fault of an object in a version that is not served.
    pub fn unserved(&self, version: &str) -> Fault {
        let served: Vec<String> = self.versions.iter().map(|it| format!("{}/{}", self.group, it.name)).collect();
        let problem = format!("the CRD of {} does not serve the version {}", self.kind, Quoted(version));
        let fault = |fix: String| Fault::violation(&keys(&["apiVersion"]), &problem, fix);
        match &served[..] {
            [] => fault("it serves none, so install a CRD that does".to_owned()),
            [only] => fault(format!("use {only}")).with(Repair::Set(only.as_str().into()), false),
            several => fault(format!("use {}", Alternatives(several))),
        }
    }
}

impl<'a> Version<'a> {
    fn read(crd: &'a Value, name: &'a str, entry: &'a Value, path: Vec<Step>) -> Self {
        let spec = &crd["spec"];
        let (holder, path) = match entry.get("schema") {
            Some(holder) => (holder, [path, keys(&["schema"])].concat()),
            None => (&spec["validation"], keys(&["spec", "validation"])),
        };
        let root = &holder["openAPIV3Schema"];
        let is_legacy = crd["apiVersion"] == "apiextensions.k8s.io/v1beta1";
        let prunes = root.is_object() && !spec["preserveUnknownFields"].as_bool().unwrap_or(is_legacy);
        let subresources = entry.get("subresources").unwrap_or(&spec["subresources"]);
        Self {
            name,
            schema: Schema::new(root, if prunes { Dialect::Crd } else { Dialect::JsonSchema }),
            schema_path: [path, keys(&["openAPIV3Schema"])].concat(),
            is_namespaced: spec["scope"] != "Cluster",
            owns_status: subresources["status"].is_object(),
            replicas_path: subresources["scale"]["specReplicasPath"].as_str(),
        }
    }

    /// A catalogue's schema. It doesn't say whether `status` is a subresource, as it nearly always is.
    pub fn of_json_schema(name: &'a str, root: &'a Value) -> Self {
        let schema = Schema::new(root, Dialect::JsonSchema);
        Self { name, schema, schema_path: Vec::new(), is_namespaced: false, owns_status: true, replicas_path: None }
    }

    /// Whether the schema can be used.
    pub fn verify(&self) -> Result<(), Broken> {
        soundness::verify(self.schema, self.schema_path.clone())
    }
}

fn name(path: Vec<Step>, value: &Value) -> Result<&str, Broken> {
    let is_name = |text: &&str| !text.is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric() || "-.".contains(c));
    value.as_str().filter(is_name).ok_or_else(|| {
        let field = cr_preflight_tree::Path::new(path.clone());
        Broken { path, message: format!("{field} is missing, or is no name that the API server accepts") }
    })
}
