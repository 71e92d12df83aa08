//! Lists one kind, a page at a time, as far as the account may.

use cr_preflight_policy::tooling::Extent;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::client::{Live, Refusal};
use super::kinds::{ApiKind, encoded};
use super::lean::{self, Unsigned};
use crate::input::{BadInput, Resource};

const IN_A_PAGE: usize = 500;
/// For kinds whose objects may each be a megabyte.
const LARGE_IN_A_PAGE: usize = 50;
/// How often a list starts again when its place has expired.
const RESTARTS: usize = 2;

#[derive(Deserialize)]
struct Page<T> {
    metadata: Next,
    items: Option<Vec<T>>,
}

#[derive(Deserialize)]
struct Next {
    #[serde(rename = "continue")]
    token: Option<String>,
}

pub struct Listed {
    pub objects: Vec<Resource>,
    pub extent: Extent,
    /// Why it was not read in all of the namespaces that were asked for.
    pub gap: Option<String>,
}

impl Live {
    /// Each page is reduced by `keep` before the next is asked for.
    pub fn pages<T: DeserializeOwned, U>(
        &self,
        collection: &str,
        limit: usize,
        keep: impl Fn(T) -> Option<U>,
    ) -> Result<Vec<U>, Refusal> {
        let (mut kept, mut token, mut restarts) = (Vec::new(), String::new(), 0);
        loop {
            let from = if token.is_empty() { String::new() } else { format!("&continue={}", encoded(&token)) };
            match self.get::<Page<T>>(&format!("{collection}?limit={limit}{from}")) {
                Err(Refusal::Expired) if restarts < RESTARTS => {
                    (kept, token, restarts) = (Vec::new(), String::new(), restarts + 1)
                }
                Err(refusal) => return Err(refusal),
                Ok(page) => {
                    kept.extend(page.items.into_iter().flatten().filter_map(&keep));
                    match page.metadata.token.filter(|next| !next.is_empty() && *next != token) {
                        Some(next) => token = next,
                        None => return Ok(kept),
                    }
                }
            }
        }
    }

    /// With all that the server has of each.
    pub fn list_whole(&self, kind: &ApiKind) -> Result<Vec<Resource>, Refusal> {
        self.pages(&kind.collection(None), LARGE_IN_A_PAGE, |object: Value| typed(kind, object))
    }

    /// In all namespaces, since references cross them. If RBAC refuses that, in these.
    pub fn list(&self, kind: &ApiKind, namespaces: &[String]) -> Result<Listed, BadInput> {
        let refusal = match self.list_in(kind, None) {
            Ok(objects) => return Ok(Listed { objects, extent: Extent::Everywhere, gap: None }),
            Err(refusal) => refusal,
        };
        let (mut objects, mut read, mut gap) = (Vec::new(), Vec::new(), None);
        if !matches!(refusal, Refusal::Forbidden) || !kind.is_namespaced || namespaces.is_empty() {
            return Ok(Listed { objects, extent: Extent::NOWHERE, gap: Some(refusal.reason()?) });
        }
        for namespace in namespaces {
            match self.list_in(kind, Some(namespace)) {
                Ok(mut more) => {
                    objects.append(&mut more);
                    read.push(namespace.clone());
                }
                Err(refusal) => gap = Some(refusal.reason()?),
            }
        }
        Ok(Listed { objects, extent: Extent::In(read), gap })
    }

    fn list_in(&self, kind: &ApiKind, namespace: Option<&str>) -> Result<Vec<Resource>, Refusal> {
        let limit = if kind.is("", "Secret") || kind.is("", "ConfigMap") { LARGE_IN_A_PAGE } else { IN_A_PAGE };
        self.pages(&kind.collection(namespace), limit, |Unsigned(mut object)| {
            lean::trim(kind, &mut object);
            typed(kind, object)
        })
    }
}

/// The server leaves the type off the items of its own kinds' lists.
pub fn typed(kind: &ApiKind, mut object: Value) -> Option<Resource> {
    let metadata = &object["metadata"];
    let address = kind.address(metadata["namespace"].as_str(), metadata["name"].as_str()?);
    object["apiVersion"] = kind.api_version.as_str().into();
    object["kind"] = kind.kind.as_str().into();
    Some(Resource::stored_at(address, object))
}
