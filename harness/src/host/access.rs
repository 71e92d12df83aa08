//! The API server's RBAC, and the access reviews that ask about it.

use anyhow::{Result, ensure};
use serde::Deserialize;
use serde_json::json;

pub const DEFAULT_ACCOUNT: &str = "system:serviceaccount:kubewarden:policy-server";

#[derive(Debug, Clone)]
pub struct Access {
    /// Who policy-server is.
    pub account: &'static str,
    /// A user or a group, and the verbs that it has on every kind.
    pub bindings: Vec<(&'static str, &'static [&'static str])>,
    pub may_review: bool,
}

#[derive(Debug, PartialEq, Deserialize)]
pub(super) struct Review {
    #[serde(alias = "request")]
    subject_access_review: Subject,
    disable_cache: bool,
}

#[derive(Debug, PartialEq, Deserialize)]
struct Subject {
    user: String,
    groups: Option<Vec<String>>,
    resource_attributes: Attributes,
}

#[derive(Debug, PartialEq, Deserialize)]
struct Attributes {
    group: Option<String>,
    namespace: Option<String>,
    resource: String,
    verb: String,
}

impl Default for Access {
    fn default() -> Self {
        Self {
            account: DEFAULT_ACCOUNT,
            bindings: vec![(DEFAULT_ACCOUNT, &["get", "list", "watch"])],
            may_review: true,
        }
    }
}

impl Access {
    /// Fails as the API server does if policy-server lacks the verb.
    pub(super) fn require(&self, verb: &str, resource: &str) -> Result<()> {
        let account = self.account;
        let group = format!("system:serviceaccounts:{}", account.split(':').nth(2).unwrap_or_default());
        ensure!(
            self.allows(&[account, &group], verb),
            "ApiError: {resource} is forbidden: User \"{account}\" cannot {verb} resource \"{resource}\": Forbidden"
        );
        Ok(())
    }

    pub(super) fn review(&self, review: &Review) -> Result<Vec<u8>> {
        ensure!(
            self.may_review,
            "ApiError: subjectaccessreviews is forbidden: User \"{}\" cannot create",
            self.account
        );
        let Subject { user, groups, resource_attributes } = &review.subject_access_review;
        let names: Vec<&str> = groups.iter().flatten().chain([user]).map(String::as_str).collect();
        Ok(json!({"allowed": self.allows(&names, &resource_attributes.verb)}).to_string().into_bytes())
    }

    fn allows(&self, names: &[&str], verb: &str) -> bool {
        self.bindings.iter().any(|(name, verbs)| names.contains(name) && verbs.contains(&verb))
    }
}
