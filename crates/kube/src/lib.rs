//! What Kubernetes itself defines, as data: its types, its name formats and its selectors.

#![cfg_attr(not(test), deny(clippy::unwrap_used, clippy::expect_used, clippy::panic))]

pub mod amounts;
pub mod check;
pub mod names;
pub mod releases;
pub mod selector;
pub mod shape;
pub mod types;
