//! Look-ups through Kubewarden's Kubernetes host calls.

mod calls;
mod errors;
mod guard;

use cr_preflight_engine::{Answer, Cluster, Failure, KindQuery, Query};

use self::calls::Target;
use self::errors::HostError;
use self::guard::Guard;

/// Serves one request.
#[derive(Default)]
pub struct Host {
    guard: Guard,
}

impl Cluster for Host {
    fn ask(&self, query: &Query) -> Answer<'_> {
        self.ask_about(&KindQuery { kind: &query.kind.into(), name: query.name, namespace: query.namespace })
    }

    fn ask_about(&self, query: &KindQuery) -> Answer<'_> {
        let mut telling = Failure::NotServed;
        for api_version in query.kind.api_versions() {
            let failure = match self.read(Target { kind: query.kind, api_version: &api_version }, query) {
                Ok(json) => return Answer::Complete(json.into()),
                Err(HostError::NoSuchObject) => return Answer::Absent,
                // RBAC is the same for every version.
                Err(HostError::Forbidden { .. }) => return Failure::Forbidden.into(),
                Err(HostError::Failed(failure)) => failure,
            };
            // That one version is not served says the least about why another can't be read.
            if telling == Failure::NotServed {
                telling = failure;
            }
        }
        telling.into()
    }
}

impl Host {
    fn read(&self, target: Target, query: &KindQuery) -> Result<Vec<u8>, HostError> {
        match query.name {
            Some(name) => calls::get(target, name, query.namespace),
            None => self.guard.check(target).and_then(|()| calls::list(target)),
        }
    }
}
