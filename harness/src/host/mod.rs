//! The host's side of Kubernetes look-ups. Error texts are policy-server's, since a guest has
//! nothing else to tell failures apart by.

mod access;
mod call;
mod objects;
mod replay;

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Result, anyhow, ensure};
use serde::Deserialize;
use serde_json::Value;

pub use access::{Access, DEFAULT_ACCOUNT};
use call::Request;
pub use call::{Call, Operation};
use objects::Objects;
use replay::Recording;

/// An entry of `contextAwareResources`.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Resource {
    pub api_version: String,
    pub kind: String,
}

/// What the guest may ask, and who answers. Clones share their record of calls.
#[derive(Clone)]
pub struct HostCalls {
    granted: BTreeSet<Resource>,
    not_served: BTreeSet<Resource>,
    access: Access,
    source: Arc<Source>,
    made: Arc<Mutex<Vec<Call>>>,
}

enum Source {
    Objects(Objects),
    Recording(Recording),
}

/// The kinds that the `lookups` setting takes.
const LOOKUP_KINDS: [&str; 11] = [
    "Deployment",
    "Node",
    "Namespace",
    "LimitRange",
    "ResourceQuota",
    "StorageClass",
    "PriorityClass",
    "RuntimeClass",
    "ServiceAccount",
    "OperatorGroup",
    "KafkaNodePool",
];

impl HostCalls {
    /// Grants nothing, so every look-up fails.
    pub fn none() -> Self {
        Self::cluster(Vec::new())
    }

    /// Answers from these objects, and grants the kinds among them.
    pub fn cluster(objects: Vec<Value>) -> Self {
        let kinds = objects.iter().map(Resource::deserialize);
        let granted: Vec<_> = kinds.filter_map(Result::ok).collect();
        Self::new(Source::Objects(Objects(objects))).granting(granted)
    }

    /// Answers from a file in kwctl's replay format, once, and grants nothing yet.
    pub fn replay(path: &Path) -> Result<Self> {
        Ok(Self::new(Source::Recording(Recording::read(path)?)))
    }

    pub fn granting(mut self, resources: impl IntoIterator<Item = Resource>) -> Self {
        self.granted.extend(resources);
        self
    }

    pub fn granting_only(self, resources: impl IntoIterator<Item = Resource>) -> Self {
        Self { granted: resources.into_iter().collect(), ..self }
    }

    pub fn not_serving(mut self, resource: Resource) -> Self {
        self.not_served.insert(resource);
        self
    }

    /// Without this, policy-server is the chart's default account and may read everything.
    pub fn under(self, access: Access) -> Self {
        Self { access, ..self }
    }

    /// The value of the `lookups` setting that turns on what is granted.
    pub fn lookups(&self) -> Vec<&'static str> {
        let is_granted = |kind: &&str| self.granted.iter().any(|granted| granted.kind == *kind);
        LOOKUP_KINDS.into_iter().filter(is_granted).collect()
    }

    /// Every get and list that a guest has made so far, granted or not.
    pub fn made(&self) -> Vec<Call> {
        let made = self.made.lock().unwrap_or_else(PoisonError::into_inner);
        made.clone()
    }

    fn new(source: Source) -> Self {
        Self {
            granted: BTreeSet::new(),
            not_served: BTreeSet::new(),
            access: Access::default(),
            source: Arc::new(source),
            made: Arc::default(),
        }
    }

    pub(crate) fn callback(&self) -> Box<wapc::HostCallback> {
        let host = self.clone();
        Box::new(move |_, binding, namespace, operation, payload| {
            Ok(match (binding, namespace) {
                ("kubewarden", "kubernetes") => host.look_up(operation, payload)?,
                ("kubewarden", "tracing") => Vec::new(),
                ("kubewarden", _) => return Err(format!("unknown namespace: {namespace}").into()),
                _ => return Err(format!("unknown binding: {binding}").into()),
            })
        })
    }

    fn look_up(&self, operation: &str, payload: &[u8]) -> Result<Vec<u8>> {
        let request = Request::from_guest(operation, payload)?;
        if let Request::LookUp(call) = &request {
            self.made.lock().unwrap_or_else(PoisonError::into_inner).push(call.clone());
            let Resource { api_version, kind } = &call.resource;
            ensure!(
                self.granted.contains(&call.resource),
                "Policy has not been granted access to Kubernetes {api_version}/{kind} resources. \
                 The violation has been reported."
            );
        }
        let answer = match (self.source.as_ref(), &request) {
            (Source::Objects(objects), Request::LookUp(call)) => self.reach(call).and_then(|()| objects.answer(call)),
            (Source::Objects(_), Request::Review(review)) => self.access.review(review),
            (Source::Recording(recording), _) => recording.answer(&request),
        };
        answer.map_err(|error| anyhow!("Callback evaluation failure: {error}"))
    }

    /// Where this fails a list for want of RBAC, the real host would hang.
    fn reach(&self, call: &Call) -> Result<()> {
        let Resource { api_version, kind } = &call.resource;
        ensure!(!self.not_served.contains(&call.resource), "Cannot find resource {api_version}/{kind}");
        let verb = if matches!(call.operation, Operation::Get { .. }) { "get" } else { "list" };
        self.access.require(verb, kind)
    }
}
