//! A JSON tree that borrows its text from the request, and the values that are read out of it.

#![cfg_attr(not(test), deny(clippy::unwrap_used, clippy::expect_used, clippy::panic))]

mod compare;
mod deserialize;
mod field;
mod likeness;
mod node;
mod pairing;
mod parse;
mod path;
pub mod quantity;
mod serialize;
pub mod shown;
pub mod text;
pub mod version;
pub mod written;
mod yaml;

pub use field::{Field, NodeId};
use node::{Link, Node, Slot};
pub use node::{Value, append, insert, key_as_value, remove};
pub use pairing::Pairing;
pub use parse::{Document, MAX_DEPTH, Reader, arena_for, from_value};
pub use path::{Path, Step};
pub use yaml::parse_embedded;
