//! The engine's contracts, through its public API.

mod bounds;
mod defaults;
mod exemptions;
mod installs;
mod look_ups;
mod operators;
mod profiles;
mod rule_examples;
mod settings;
mod shapes;
mod stored_faults;
mod support;
