//! Limits on the work for one object. Reaching one gives `not-checked`, never silence.

use std::cell::Cell;

#[derive(Clone, Copy, PartialEq)]
pub enum Cap {
    Steps,
    Blocks,
    Managers,
    PodGroups,
    Containers,
    Claims,
    Selectors,
    Labels,
    Arguments,
    ResourceNames,
    NamespaceLimits,
    EmbeddedYaml,
    Targets,
    StoredResources,
}

impl Cap {
    const ALL: [Cap; 14] = [
        Cap::Steps,
        Cap::Blocks,
        Cap::Managers,
        Cap::PodGroups,
        Cap::Containers,
        Cap::Claims,
        Cap::Selectors,
        Cap::Labels,
        Cap::Arguments,
        Cap::ResourceNames,
        Cap::NamespaceLimits,
        Cap::EmbeddedYaml,
        Cap::Targets,
        Cap::StoredResources,
    ];

    pub const fn most(self) -> usize {
        match self {
            Cap::Steps => cr_preflight_profile::Effort::STEPS as usize,
            Cap::EmbeddedYaml => 64 << 10,
            Cap::Blocks => 2048,
            // Counted once for each amount that they are asked about.
            Cap::Managers => 50_000,
            Cap::Containers | Cap::Claims | Cap::Labels | Cap::Arguments | Cap::Targets => 256,
            Cap::StoredResources => 256,
            Cap::PodGroups => 64,
            Cap::Selectors => 32,
            Cap::ResourceNames | Cap::NamespaceLimits => 16,
        }
    }

    pub fn skipped(self) -> &'static str {
        match self {
            Cap::Steps => "has so many items that some of the rules of its profile were cut short",
            Cap::Blocks => "has more than 2,048 resources blocks, so none was defaulted or held against the cluster",
            Cap::Managers => "has so many field managers and amounts that some earlier defaults were taken as written",
            Cap::PodGroups => "has more than 64 groups of pods, and the rest were not checked as groups",
            Cap::Containers => "has a pod with more than 256 containers, and the rest were not added up",
            Cap::Claims => "has more than 256 claims, and the rest were not held against the cluster",
            Cap::Selectors => "has more than 32 selectors or terms in one list, and the rest were not checked",
            Cap::Labels => "gives its pods more than 256 labels, so their selectors were not checked",
            Cap::Arguments => "gives the operator more than 256 arguments or gates, and the rest were not checked",
            Cap::ResourceNames => "asks for more than 16 kinds of resource, and the rest were not held against Nodes",
            Cap::NamespaceLimits => {
                "is in a namespace with more than 16 quotas or limits, and the rest were not checked"
            }
            Cap::Targets => "has a reference that more than 256 objects could answer, and the rest were not tried",
            Cap::StoredResources => {
                "runs an operator with more than 256 resources of one kind, and the rest were not held against its release"
            }
            Cap::EmbeddedYaml => "holds more than 64 KiB of YAML in a string, which was not checked",
        }
    }
}

/// Those that an object has reached.
#[derive(Default)]
pub struct Caps(Cell<u16>);

impl Caps {
    pub fn reach(&self, cap: Cap) {
        self.0.update(|bits| bits | 1 << cap as u16);
    }

    /// Whether there is room for the item with this index.
    pub fn allows(&self, cap: Cap, index: usize) -> bool {
        if index >= cap.most() {
            self.reach(cap);
        }
        index < cap.most()
    }

    pub fn take<T>(&self, cap: Cap, items: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
        items.enumerate().map_while(move |(index, item)| self.allows(cap, index).then_some(item))
    }

    pub fn reached(&self) -> impl Iterator<Item = Cap> + use<> {
        let bits = self.0.get();
        Cap::ALL.into_iter().filter(move |cap| bits & 1 << *cap as u16 != 0)
    }
}
