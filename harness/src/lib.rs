//! Runs `policy.wasm` as Kubewarden does, for tests and measurements.
//!
//! The module is a black box here: nothing in this crate links the engine.

pub mod apiserver;
pub mod bench;
pub mod cases;
pub mod conformance;
pub mod corpus;
pub mod demo;
pub mod e2e_cluster;
pub mod files;
pub mod host;
mod policy;
pub mod request;
mod response;
pub mod run;
pub mod schema_oracle;
mod tally;

pub use host::HostCalls;
pub use policy::{Policy, payload};
pub use response::{Finding, Outcome, Response};
