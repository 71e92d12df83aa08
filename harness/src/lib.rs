//! Runs `policy.wasm` as Kubewarden does, for tests and measurements.
//!
//! The module is a black box here: nothing in this crate links the engine.

#[cfg(feature = "servers")]
pub mod admission;
pub mod bench;
pub mod cases;
#[cfg(feature = "servers")]
pub mod conformance;
#[cfg(feature = "servers")]
pub mod corpus;
pub mod demo;
#[cfg(feature = "servers")]
pub mod e2e_cluster;
pub mod files;
pub mod host;
mod policy;
pub mod request;
mod response;
pub mod round_trip;
pub mod run;
#[cfg(feature = "servers")]
pub mod schema_oracle;
#[cfg(feature = "servers")]
mod tally;

#[cfg(feature = "servers")]
pub use cr_preflight_apiserver as apiserver;
pub use host::HostCalls;
pub use policy::{Policy, payload};
pub use response::{Finding, Outcome, Response};
