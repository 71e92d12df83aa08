//! Which kinds a cluster serves, and where.

use cr_preflight_policy::tooling::format::CORE_KINDS;
use cr_preflight_schema::builtin::is_own_group;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use rayon::prelude::*;
use serde::Deserialize;
use serde_json::Value;

use super::client::{Live, Refusal};
use super::lean;
use crate::builtin;
use crate::input::{BadInput, Resource, group_and_version};
use crate::repository::kustomization::items;

const CRDS: &str = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";
/// One may be a megabyte.
const CRDS_IN_A_PAGE: usize = 25;
const NOT_IN_A_NAME: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b'_');

#[derive(Clone)]
pub struct ApiKind {
    pub api_version: String,
    pub kind: String,
    pub plural: String,
    pub is_namespaced: bool,
}

pub fn encoded(text: &str) -> String {
    utf8_percent_encode(text, NOT_IN_A_NAME).to_string()
}

fn prefix(api_version: &str) -> String {
    match group_and_version(api_version) {
        ("", version) => format!("/api/{}", encoded(version)),
        (group, version) => format!("/apis/{}/{}", encoded(group), encoded(version)),
    }
}

impl ApiKind {
    pub fn new(api_version: &str, kind: &str, plural: &str, is_namespaced: bool) -> Self {
        Self { api_version: api_version.to_owned(), kind: kind.to_owned(), plural: plural.to_owned(), is_namespaced }
    }

    /// Those of Kubernetes' own that a rule or a reference may read.
    pub fn built_in() -> Vec<Self> {
        let of_references = CORE_KINDS.iter().map(|core| {
            let api_version = format!("{}/v1", core.group);
            Self::new(api_version.trim_start_matches('/'), core.kind, core.plural, !core.is_cluster_scoped)
        });
        let of_rules = [("LimitRange", "limitranges"), ("ResourceQuota", "resourcequotas")];
        of_references.chain(of_rules.map(|(kind, plural)| Self::new("v1", kind, plural, true))).collect()
    }

    pub fn group(&self) -> &str {
        group_and_version(&self.api_version).0
    }

    pub fn is(&self, group: &str, kind: &str) -> bool {
        self.kind == kind && self.group() == group
    }

    pub fn collection(&self, namespace: Option<&str>) -> String {
        let within = namespace.filter(|_| self.is_namespaced).map(|name| format!("/namespaces/{}", encoded(name)));
        format!("{}{}/{}", prefix(&self.api_version), within.unwrap_or_default(), encoded(&self.plural))
    }

    pub fn address(&self, namespace: Option<&str>, name: &str) -> String {
        format!("{}/{}", self.collection(namespace), encoded(name))
    }
}

/// A kind that is not Kubernetes' own.
pub struct Custom {
    pub kind: ApiKind,
    /// The version that needs no conversion, if another one is read.
    pub stored_as: Option<String>,
    /// As JSON, which takes a tenth of the memory: most kinds have no objects, and need no schema.
    definition: Option<String>,
}

impl Custom {
    pub fn crd(&self) -> Option<Resource> {
        let crd: Value = serde_json::from_str(self.definition.as_ref()?).ok()?;
        Some(Resource::stored_at(format!("{CRDS}/{}", crd["metadata"]["name"].as_str()?), crd))
    }
}

/// `None` for a CRD that is not served.
#[derive(Deserialize)]
#[serde(from = "Value")]
struct Defined(Option<Custom>);

impl From<Value> for Defined {
    fn from(crd: Value) -> Self {
        Self(defined_by(crd))
    }
}

fn defined_by(crd: Value) -> Option<Custom> {
    let (spec, is_established) = (&crd["spec"], |it: &Value| it["type"] == "Established" && it["status"] == "True");
    items(&crd["status"]["conditions"]).iter().find(|condition| is_established(condition))?;
    let (group, kind) = (spec["group"].as_str()?, spec["names"]["kind"].as_str()?);
    let mut served: Vec<&Value> = items(&spec["versions"]).iter().filter(|it| it["served"] == true).collect();
    served.sort_by_key(|version| version["storage"] != true);
    let served: Vec<&str> = served.iter().filter_map(|version| version["name"].as_str()).collect();
    let (stored, read) = (served.first()?, best_version(group, kind, &served)?);
    let (plural, is_namespaced) = (spec["names"]["plural"].as_str()?, spec["scope"] == "Namespaced");
    Some(Custom {
        kind: ApiKind::new(&format!("{group}/{read}"), kind, plural, is_namespaced),
        stored_as: (*stored != read).then(|| format!("{group}/{stored}")),
        definition: Some(lean::crd(crd).to_string()),
    })
}

/// The first that the kind's profile knows, or else the first.
fn best_version<'v>(group: &str, kind: &str, versions: &[&'v str]) -> Option<&'v str> {
    let is_known = |version: &&str| {
        builtin::kinds().any(|(_, it)| it.kind() == kind && it.group() == group && it.versions().contains(version))
    };
    versions.iter().copied().find(is_known).or(versions.first().copied())
}

impl Live {
    pub fn defined_kinds(&self) -> Result<Vec<Custom>, Refusal> {
        self.pages(CRDS, CRDS_IN_A_PAGE, |Defined(custom)| custom)
    }

    pub fn crds(&self) -> Result<Vec<Resource>, BadInput> {
        let kinds = self.defined_kinds().map_err(|refusal| self.lacks("the CustomResourceDefinitions", refusal))?;
        Ok(kinds.par_iter().filter_map(Custom::crd).collect())
    }

    /// For an account that may not list CRDs. Every account may ask what is served.
    pub fn discovered_kinds(&self) -> Result<Vec<Custom>, BadInput> {
        let groups: Value = self.require("/apis", "which kinds it serves")?;
        let groups = items(&groups["groups"]).iter().filter(|it| !it["name"].as_str().is_some_and(is_own_group));
        // The server gives a group's versions with the preferred one first.
        let api_versions: Vec<&str> =
            groups.flat_map(|group| items(&group["versions"])).filter_map(|it| it["groupVersion"].as_str()).collect();
        let stored =
            api_versions.par_iter().map(|version| self.served_in(version, |it| it["storageVersionHash"].is_string()));
        let served: Vec<ApiKind> = stored.collect::<Result<Vec<_>, _>>()?.concat();
        let is_the_one = |one: &&ApiKind| {
            let twins = served.iter().filter(|other| other.is(one.group(), &one.kind));
            let versions: Vec<&str> = twins.map(|twin| group_and_version(&twin.api_version).1).collect();
            best_version(one.group(), &one.kind, &versions) == Some(group_and_version(&one.api_version).1)
        };
        let custom = |kind: &ApiKind| Custom { kind: kind.clone(), stored_as: None, definition: None };
        Ok(served.iter().filter(is_the_one).map(custom).collect())
    }

    /// None if the version is not served, or by an extension that is down.
    pub fn served_in(&self, api_version: &str, is_wanted: fn(&Value) -> bool) -> Result<Vec<ApiKind>, BadInput> {
        let list = self.get(&prefix(api_version)).or_else(|refusal| refusal.reason().map(|_| Value::Null))?;
        let kind = |resource: &Value| {
            let plural = resource["name"].as_str().filter(|name| !name.contains('/') && is_wanted(resource))?;
            Some(ApiKind::new(api_version, resource["kind"].as_str()?, plural, resource["namespaced"] == true))
        };
        Ok(items(&list["resources"]).iter().filter_map(kind).collect())
    }
}
