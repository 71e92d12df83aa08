//! What the API server does with a CRD's schema before any policy sees an object. `review.rs` has the order.

mod cache;
mod cel;
mod defaults;
mod definition;
pub(crate) mod fault;
mod formats;
mod pattern;
mod review;
mod soundness;
pub(crate) mod unknown;
mod url;
mod validate;

pub use definition::{Definition, Version};
pub use fault::{Broken, Fault, FaultKind, Repair, Standing};
pub use review::Review;
