//! Reads CRDs' schemas: to do the API server's part (`server`), to find core types (`sites`) and to check a profile's paths.
//!
//! The module never uses this crate.

#![cfg_attr(not(test), deny(clippy::unwrap_used, clippy::expect_used, clippy::panic))]
#![cfg_attr(not(feature = "review"), allow(dead_code))]

#[cfg(feature = "review")]
pub mod builtin;
pub mod paths;
pub mod profile_paths;
mod schema;
#[cfg(feature = "review")]
mod server;
#[cfg(feature = "review")]
pub mod sites;

pub use schema::{Dialect, Schema};
#[cfg(feature = "review")]
pub use server::*;
