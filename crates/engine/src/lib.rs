//! One pure engine: an object, the stored one, the settings and the cluster's answers in; findings and defaults out.
//!
//! `engine.rs` has the way of a request. Only what cr-preflight-policy re-exports is a stable API.

#![cfg_attr(not(test), deny(clippy::unwrap_used, clippy::expect_used, clippy::panic))]

#[macro_use]
mod rules;

mod caps;
mod cluster;
mod decide;
mod defaults;
mod edit;
mod engine;
mod exemptions;
mod profiles;
mod settings;
mod sites;
mod stored;
mod verdict;

pub use cluster::{
    Answer, Cluster, Extent, Failure, Inventory, KindQuery, LookupKind, NoCluster, Query, ReadableKind, Replies, Unsure,
};
pub use decide::severity_of;
pub use defaults::{Unlimited, unlimited};
pub use edit::{Action, Edit};
pub use engine::{MAX_SIZE, Request, judge, unreadable};
pub use profiles::{TypeName, operators as builtin_profiles};
pub use settings::Settings;
pub use sites::is_left_alone;
pub use verdict::{Addition, Coverage, FactId, Finding, Verdict};
