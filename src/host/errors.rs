//! Reads the host's errors, which are plain text.

use cr_preflight_engine::Failure;

pub enum HostError {
    NoSuchObject,
    /// The API server's 403, which names who asked.
    Forbidden {
        user: Option<String>,
    },
    Failed(Failure),
}

impl HostError {
    pub fn read(text: &str) -> Self {
        let says = |fragment| text.contains(fragment);
        if says("has not been granted access to Kubernetes ") {
            HostError::Failed(Failure::NotGranted)
        } else if says("Cannot find ") && says(" named '") {
            HostError::NoSuchObject
        } else if says("Cannot find resource ") || (says("error finding resource ") && says("code: 404")) {
            HostError::Failed(Failure::NotServed)
        } else if says(" is forbidden: ") {
            let user = text.split_once(" is forbidden: User \"").and_then(|(_, rest)| rest.split_once('"'));
            HostError::Forbidden { user: user.map(|(user, _)| user.to_owned()) }
        } else {
            HostError::Failed(Failure::Other)
        }
    }
}
