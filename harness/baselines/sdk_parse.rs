//! Parses a request with the SDK and admits it: what an ordinary policy pays before any rule.
#![cfg(target_arch = "wasm32")]

use kubewarden_policy_sdk::request::ValidationRequest;

#[expect(unsafe_code, reason = "the host finds this function by its name")]
#[unsafe(no_mangle)]
pub extern "C" fn wapc_init() {
    wapc_guest::register_function("validate", |payload| {
        std::hint::black_box(ValidationRequest::<serde_json::Value>::new(payload)?);
        kubewarden_policy_sdk::accept_request()
    });
    wapc_guest::register_function("validate_settings", |_| Ok(br#"{"valid":true}"#.to_vec()));
}
