//! The engine's contracts, through its public API.

mod admission_plugins;
mod bounds;
mod caps;
mod cycles;
mod defaults;
mod earlier_defaults;
mod edits;
mod exemptions;
mod implied;
mod installs;
mod look_ups;
mod memory_use;
mod overrides;
mod predicates;
mod profiles;
mod proof;
mod references;
mod regressions;
mod releases;
mod rule_examples;
mod settings;
mod shapes;
mod stored_faults;
mod support;
mod updates;
mod upgrades;
