//! Tests of policy.wasm as a black box. `make test` builds the modules that they load.
//!
//! They are one program, since each program must link wasmtime and load the module.

mod bounds;
mod founding;
mod limits;
mod look_ups;
mod properties;
mod rbac;
mod references;
mod samples;
mod scramble;

use std::sync::LazyLock;

use cr_preflight_harness::files::in_project;
use cr_preflight_harness::{Policy, Response};

static POLICY: LazyLock<Policy> = LazyLock::new(|| Policy::load(in_project("policy.wasm")).unwrap());

/// What must hold of every answer, whatever was asked. `input` is only rendered on failure.
#[track_caller]
fn assert_well_formed(response: &Response, input: &dyn std::fmt::Debug) {
    let message = response.message.as_deref().unwrap_or_default();
    let warnings = || response.warnings.iter().map(String::as_str);
    let lengths = || warnings().map(|warning| warning.chars().count());
    let mut lines = message.split('\n').chain(warnings());
    for (holds, demand) in [
        (response.code != Some(500), "the guest must not fail"),
        (response.allowed || response.code == Some(422), "a denial has code 422"),
        (response.allowed == message.is_empty(), "a denial, and only a denial, has a message"),
        (response.allowed || response.patch.is_none(), "a denial has no patch"),
        (message.len() < 16_000, "a message is under 16 KB"),
        (lengths().all(|length| length <= 256), "a warning has at most 256 characters"),
        (lengths().sum::<usize>() <= 4096, "all warnings have at most 4096 characters"),
        (!lines.any(|line| line.contains(char::is_control)), "no control character is passed on"),
    ] {
        assert!(holds, "{demand}:\n{response}for {:.3000}", format!("{input:?}"));
    }
}
