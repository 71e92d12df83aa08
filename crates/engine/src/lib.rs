//! One pure engine: an object, the stored one, the settings and the cluster's answers in; findings and defaults out.
//!
//! `engine.rs` has the way of a request. Only what cr-preflight-policy re-exports is a stable API.

#![cfg_attr(not(test), deny(clippy::unwrap_used, clippy::expect_used, clippy::panic))]

#[macro_use]
mod rules;

mod cluster;
mod defaults;
mod engine;
mod exemptions;
mod profiles;
mod ratchet;
mod settings;
mod severity;
mod sites;
mod verdict;

pub use cluster::{Answer, Cluster, Failure, LookupKind, NoCluster, Query, Replies};
pub use engine::{MAX_SIZE, Request, judge, unreadable};
pub use profiles::{TypeName, operators as builtin_profiles};
pub use settings::Settings;
pub use sites::is_left_alone;
pub use verdict::{Addition, Coverage, Finding, Verdict};
