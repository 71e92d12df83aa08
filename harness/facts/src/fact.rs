//! One constraint of one kind.

use cr_preflight_policy::{Finding, Verdict};
use cr_preflight_profile::{CheckView, Constraint, Firmness, KindProfile, Profile, TypedRule, View};
use serde_json::{Value, json};

use crate::case::Case;
use crate::places::{Place, in_scope, present, scopes};

#[derive(Clone, Copy)]
pub struct Fact<'p> {
    pub profile: View<'p, Profile>,
    pub kind: View<'p, KindProfile>,
    pub constraint: View<'p, Constraint>,
}

impl Fact<'_> {
    /// `PROFILE/KIND/ID`.
    pub fn name(self) -> String {
        format!("{}/{}/{}", self.profile.name(), self.kind.kind(), self.constraint.id())
    }

    /// Whether there is any cluster in which it denies.
    pub fn denies(self) -> bool {
        let has_a_warning_rule = matches!(
            self.constraint.check(),
            CheckView::Architecture(_)
                | CheckView::NodeName
                | CheckView::PodSecurity(_)
                | CheckView::Logic(TypedRule::PostgresHugePages | TypedRule::CollectorEndpoints)
        );
        let can_be_sure = self.constraint.releases().zip(self.profile.operator()).is_none_or(|(releases, operator)| {
            !operator.images().is_empty() || releases.contains(operator.newest()) || self.constraint.only_if_known()
        });
        self.constraint.severity() == Firmness::Deny && !has_a_warning_rule && can_be_sure
    }

    fn api_versions(self) -> Vec<String> {
        self.kind.versions().iter().map(|version| format!("{}/{version}", self.kind.group())).collect()
    }

    pub fn covers(self, object: &Value) -> bool {
        object["kind"] == self.kind.kind() && self.api_versions().iter().any(|one| object["apiVersion"] == **one)
    }

    pub fn bare_objects(self) -> Vec<Value> {
        let metadata = json!({"name": "demo", "namespace": "shop"});
        let bare = |version| json!({"apiVersion": version, "kind": self.kind.kind(), "metadata": metadata});
        self.api_versions().iter().map(bare).collect()
    }

    fn is_in(self, findings: &[Finding]) -> bool {
        let id = format!("{}/{}", self.profile.name(), self.constraint.id());
        findings.iter().filter_map(|finding| finding.fact.as_ref()).any(|fact| fact.to_string() == id)
    }

    pub fn other_denials(self, verdict: &Verdict) -> impl Iterator<Item = &Finding> {
        verdict.denials.iter().filter(move |finding| !self.is_in(std::slice::from_ref(finding)))
    }

    pub fn speaks_in(self, verdict: &Verdict) -> bool {
        self.is_in(&verdict.denials) || self.is_in(&verdict.warnings)
    }

    /// As firmly as it can.
    pub fn fires_in(self, verdict: &Verdict) -> bool {
        if self.denies() { self.is_in(&verdict.denials) } else { self.speaks_in(verdict) }
    }

    /// The scopes in which its conditions hold.
    pub fn live_scopes(self, object: &Value) -> Vec<Place> {
        let (when, unless) = (self.constraint.when(), self.constraint.unless());
        let mut all = scopes(object, self.constraint.at());
        all.retain(|place| in_scope(object, place, |scope| scope.allows(when, unless)));
        all
    }

    /// Whether the check has something to judge, so that its silence is a pass.
    pub fn is_put_to_the_test(self, case: &Case) -> bool {
        let (constraint, concern) = (self.constraint, self.constraint.concern());
        let needs_no_value = matches!(constraint.check(), CheckView::Forbidden | CheckView::Ignored)
            || (concern.minds_absence() && !concern.is_an_update())
            || constraint.default().is_some();
        let has_a_value = |scope: &Place| needs_no_value || !present(&case.object, scope, constraint.path()).is_empty();
        let is_an_edit = case.stored.as_ref().is_some_and(|stored| stored["spec"] != case.object["spec"]);
        (if concern.is_an_update() { is_an_edit } else { case.stored.is_none() })
            && !(concern.is_the_cluster() && case.cluster.is_empty())
            && self.live_scopes(&case.object).iter().any(has_a_value)
    }
}
