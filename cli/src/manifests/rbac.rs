//! The least that policy-server and the audit scanner must be allowed to read.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::kinds::Kind;
use super::objects::{Objects, metadata};

impl Objects<'_> {
    /// What policy-server needs for the look-ups that the settings name. It serves a list from a watch.
    pub fn lookup_role(&self) -> Vec<Value> {
        let kinds = self.lookups();
        let grants: Vec<Grant> = kinds.iter().map(|kind| (&*kind.group, kind.verbs(), &*kind.plural)).collect();
        if grants.is_empty() { Vec::new() } else { self.role("lookups", &self.options.policy_server_account, grants) }
    }

    pub(super) fn audit_role(&self, name: &str, kinds: &[Kind]) -> Vec<Value> {
        let grants = kinds.iter().map(|kind| (kind.group.as_str(), &["list"][..], kind.plural.as_str()));
        self.role(&format!("{name}-audit"), &self.options.audit_scanner_account, grants.collect())
    }

    fn role(&self, name: &str, account: &str, grants: Vec<Grant>) -> Vec<Value> {
        let mut resources: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (group, verbs, resource) in grants {
            resources.entry((group, verbs)).or_default().push(resource);
        }
        let rule = |((group, verbs), resources)| json!({"apiGroups": [group], "resources": resources, "verbs": verbs});
        let (api_version, metadata) = ("rbac.authorization.k8s.io/v1", metadata(name, "rbac"));
        vec![
            json!({"apiVersion": api_version, "kind": "ClusterRole", "metadata": metadata, "rules": resources.into_iter().map(rule).collect::<Value>()}),
            json!({
                "apiVersion": api_version,
                "kind": "ClusterRoleBinding",
                "metadata": metadata,
                "roleRef": {"apiGroup": "rbac.authorization.k8s.io", "kind": "ClusterRole", "name": metadata["name"]},
                "subjects": [{"kind": "ServiceAccount", "name": account, "namespace": self.options.kubewarden_namespace}],
            }),
        ]
    }
}

/// A group, verbs and a resource.
type Grant<'a> = (&'a str, &'a [&'a str], &'a str);
