//! Admits a request without reading it: the cost of waPC alone.
#![cfg(target_arch = "wasm32")]

#[expect(unsafe_code, reason = "the host finds this function by its name")]
#[unsafe(no_mangle)]
pub extern "C" fn wapc_init() {
    wapc_guest::register_function("validate", |_| kubewarden_policy_sdk::accept_request());
    wapc_guest::register_function("validate_settings", |_| Ok(br#"{"valid":true}"#.to_vec()));
}
