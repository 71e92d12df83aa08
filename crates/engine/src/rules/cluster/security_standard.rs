//! The Pod Security level and version that a namespace enforces, and in which releases they refuse something.

use cr_preflight_kube::releases::OLDEST;
use cr_preflight_profile::Rule;
use cr_preflight_profile::SecurityLevel::{self, Baseline, Privileged, Restricted};
use cr_preflight_tree::Field;

use crate::cluster::LookupKind;
use crate::rules::{At, Context, Fault};

/// Something that the standards forbid. Versions are minors.
#[derive(Clone, Copy)]
pub struct Ban {
    /// The strictest level that allows it.
    pub allowed_at: SecurityLevel,
    /// The versions of the standards that have the ban.
    since: u8,
    before: u8,
    /// Older API servers drop the field.
    field_since: u8,
}

impl Ban {
    pub const BASELINE: Ban = Ban { allowed_at: Privileged, since: 0, before: u8::MAX, field_since: 0 };
    pub const RESTRICTED: Ban = Ban { allowed_at: Baseline, ..Ban::BASELINE };

    pub fn since(self, since: u8) -> Self {
        Ban { since, ..self }
    }

    pub fn before(self, before: u8) -> Self {
        Ban { before, ..self }
    }

    pub fn field_since(self, field_since: u8) -> Self {
        Ban { field_since, ..self }
    }

    /// A Windows pod can't set what Linux alone has.
    pub fn on_linux(self, field: Field) -> Self {
        let is_windows = field.lineage().any(|holder| holder.at(&["os", "name"]).text() == "windows");
        if is_windows { self.before(25) } else { self }
    }

    /// Root in a user namespace is not the Node's root.
    pub fn with_host_users(self, field: Field) -> Self {
        let has_its_own = field.lineage().any(|holder| holder.get("hostUsers").bool() == Some(false));
        if has_its_own { self.before(35) } else { self }
    }

    /// The fault and the level, if the namespace has this ban in some release.
    pub fn fault<'a>(self, context: &Context, field: Field<'a>) -> Option<(Fault<'a>, SecurityLevel)> {
        let enforced = enforced_level(context).filter(|enforced| *enforced > self.allowed_at)?;
        // An API server applies the version that the namespace names, or its own if that is older.
        let pinned = label(context, "pod-security.kubernetes.io/enforce-version").strip_prefix("v1.");
        let pinned = pinned.and_then(|minor| minor.parse().ok()).unwrap_or(u8::MAX);
        let before = if pinned < self.before { u8::MAX } else { self.before };
        let fault = Rule::PodSecurityRefuses.at(field).since(self.since.max(self.field_since)).before(before);
        (pinned >= self.since && before > OLDEST).then_some((fault, enforced))
    }
}

fn label<'a>(context: &Context<'_, 'a>, key: &'a str) -> &'a str {
    let namespace = context.lookups.get(LookupKind::Namespace, context.subject.namespace, None).flatten();
    namespace.map_or("", |namespace| namespace.at(&["metadata", "labels", key]).text())
}

pub fn enforced_level(context: &Context) -> Option<SecurityLevel> {
    match label(context, "pod-security.kubernetes.io/enforce") {
        "baseline" => Some(Baseline),
        "restricted" => Some(Restricted),
        _ => None,
    }
}
