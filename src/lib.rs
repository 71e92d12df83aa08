//! Finds, at admission, the mistakes that keep a custom resource from ever working, and fills in missing limits.
//!
//! Built for wasm32 this is a Kubewarden policy. Natively, [`evaluate`] gives the same verdict.

#![cfg_attr(not(test), deny(clippy::unwrap_used, clippy::expect_used, clippy::panic))]

mod decode;
#[cfg(target_arch = "wasm32")]
mod host;
mod protocol;
mod respond;

pub use cr_preflight_engine::{
    Action, Addition, Answer, Cluster, Coverage, Edit, FactId, Finding, LookupKind, NoCluster, Query, Settings, Verdict,
};
use cr_preflight_engine::{MAX_SIZE, Replies, Request, TypeName, judge};
pub use cr_preflight_profile::{Family, Rule, SettingsError, Severity};
use cr_preflight_tree::from_value;
pub use cr_preflight_tree::{Path, Step};

/// Judges an object that is being created or, given the `stored` one, updated.
pub fn evaluate(
    object: &serde_json::Value,
    stored: Option<&serde_json::Value>,
    settings: &Settings,
    cluster: &dyn Cluster,
) -> Verdict {
    let arena = bumpalo::Bump::new();
    let source = Replies::new(cluster);
    let object = from_value(&arena, object);
    let request = Request {
        object,
        is_too_large: object.root.json_length() > MAX_SIZE,
        stored: stored.map(|stored| from_value(&arena, stored).root),
        name: TypeName::default(),
        namespace: "",
    };
    judge(&request, settings, &source, &arena)
}

/// Registers the functions that the host calls.
#[cfg(target_arch = "wasm32")]
#[allow(unsafe_code)]
#[unsafe(no_mangle)]
pub extern "C" fn wapc_init() {
    use wapc_guest::register_function;
    register_function("validate", |payload| Ok(protocol::validate(payload, &host::Host::default())));
    register_function("validate_settings", |payload| Ok(protocol::validate_settings(payload)));
    register_function("protocol_version", kubewarden_policy_sdk::protocol_version_guest);
}

/// For this workspace's own tools. It may change in any release.
#[doc(hidden)]
pub mod tooling {
    pub use crate::protocol::{validate, validate_settings};
    pub use cr_preflight_engine::builtin_profiles;
    pub use cr_preflight_engine::is_left_alone;
    pub use cr_preflight_engine::{Extent, Inventory, KindQuery, ReadableKind, Unlimited, Unsure, unlimited};
    pub use cr_preflight_profile as format;
    pub use cr_preflight_tree::quantity::Quantity;
    pub use cr_preflight_tree::version::{Image, Minor, Release, Releases};

    #[cfg(feature = "schema")]
    pub fn settings_schema() -> serde_json::Value {
        schemars::schema_for!(crate::Settings).to_value()
    }

    #[cfg(feature = "schema")]
    pub fn profile_schema() -> serde_json::Value {
        schemars::schema_for!(format::Profile).to_value()
    }
}
