//! The Kubernetes releases whose rules we know, and those in which a rule holds.

/// The minors of the supported releases.
pub const OLDEST: u8 = 29;
pub const NEWEST: u8 = 36;

/// The releases whose API server refuses something, as minors.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Refusal {
    pub since: u8,
    pub before: u8,
    /// From this release on, a feature gate can allow it.
    pub gated_from: u8,
}

impl Refusal {
    pub const ALWAYS: Refusal = Refusal { since: 0, before: u8::MAX, gated_from: u8::MAX };

    /// In every supported release, so that the cluster's need not be known.
    pub fn is_universal(self) -> bool {
        self.since <= OLDEST && self.before == u8::MAX && self.gated_from == u8::MAX
    }
}
