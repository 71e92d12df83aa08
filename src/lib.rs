//! Finds, at admission, the mistakes that keep a custom resource from ever working, and fills in missing limits.
//!
//! Built for wasm32 this is a Kubewarden policy. Natively, [`evaluate`] gives the same verdict.

#![cfg_attr(not(test), deny(clippy::unwrap_used, clippy::expect_used, clippy::panic))]

#[macro_use]
mod rules;

mod cluster;
mod defaults;
mod document;
mod engine;
mod exemptions;
mod guest;
mod profile;
mod quantity;
mod ratchet;
mod settings;
mod severity;
mod sites;
mod text;
mod verdict;
mod version;

pub use cluster::{Answer, Cluster, LookupKind, NoCluster, Query};
pub use document::{Path, Step};
pub use rules::catalog::{Family, Rule, Severity};
pub use settings::{Settings, SettingsError};
pub use verdict::{Addition, Coverage, Finding, Verdict};

/// Judges an object that is being created or, given the `stored` one, updated.
pub fn evaluate(
    object: &serde_json::Value,
    stored: Option<&serde_json::Value>,
    settings: &Settings,
    cluster: &dyn Cluster,
) -> Verdict {
    let arena = bumpalo::Bump::new();
    let source = cluster::Lookups::new(cluster);
    let object = document::from_value(&arena, object);
    let request = engine::Request {
        object,
        is_too_large: object.root.json_length() > engine::MAX_SIZE,
        stored: stored.map(|stored| document::from_value(&arena, stored).root),
        name: profile::TypeName::default(),
        namespace: "",
    };
    engine::judge(&request, &settings.0, &source, &arena)
}

/// Registers the functions that the host calls.
#[cfg(target_arch = "wasm32")]
#[allow(unsafe_code)]
#[unsafe(no_mangle)]
pub extern "C" fn wapc_init() {
    use wapc_guest::register_function;
    register_function("validate", |payload| Ok(guest::validate(payload, &guest::host::Host)));
    register_function("validate_settings", |payload| Ok(guest::validate_settings(payload)));
    register_function("protocol_version", kubewarden_policy_sdk::protocol_version_guest);
}

/// For this workspace's own tools. It may change in any release.
#[doc(hidden)]
pub mod tooling {
    pub use crate::guest::{validate, validate_settings};
    pub use crate::profile::format;
    pub use crate::profile::operators as builtin_profiles;
    pub use crate::quantity::Quantity;
    pub use crate::sites::is_left_alone;
    pub use crate::version::{Image, Minor, Release, Releases};

    #[cfg(feature = "schema")]
    pub fn settings_schema() -> serde_json::Value {
        schemars::schema_for!(crate::settings::Options).to_value()
    }

    #[cfg(feature = "schema")]
    pub fn profile_schema() -> serde_json::Value {
        schemars::schema_for!(format::Profile).to_value()
    }
}
