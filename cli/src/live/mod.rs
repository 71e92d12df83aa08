//! Reads a running cluster, for `audit` and for `--live`. It sends nothing but GET requests.

mod client;
mod kinds;
mod lean;
mod listing;
mod snapshot;

pub use client::{Connection, Live, Refusal};
pub use kinds::ApiKind;
pub use snapshot::{Snapshot, Wanted};
