//! One object's way through a cluster: the API server's part, where its schema is known, and then the policy's.

use std::borrow::Cow;

use cr_preflight_engine::severity_of;
use cr_preflight_policy::{Action, Coverage, Edit, Finding, Path, Rule, Severity, Verdict};
use cr_preflight_schema::sites::is_draft_name;
use cr_preflight_schema::{Fault, FaultKind, Repair, Review, Standing, Version, builtin};
use serde_json::Value;

use super::cluster::Files;
use super::policies::Policies;
use super::stored::{self, Apply};
use crate::input::Resource;
use crate::schemas::Known;

/// As many denials, and as many warnings, as the engine lists.
const MOST_SHOWN: usize = 200;

pub struct Admission<'a> {
    pub policies: &'a Policies,
    pub cluster: &'a Files<'a>,
    /// The release that the settings state: 31 for 1.31.
    pub kubernetes_minor: Option<u64>,
    pub apply: Apply<'a>,
}

impl Admission<'_> {
    pub fn judge(&self, resource: &Resource, old: Option<&Resource>, schema: Option<&Known>) -> Verdict {
        let stored = old.map(|old| &old.object);
        let applied =
            || stored.map_or(Cow::Borrowed(&resource.object), |old| stored::as_applied(resource, old, self.apply));
        let faults = match schema.filter(|_| !is_encrypted(&resource.object)) {
            Some(Known::Custom(_, versions)) => return self.judge_custom(resource, stored, versions),
            Some(Known::Kubernetes(schema)) => {
                builtin::unknown_fields(&resource.object, *schema, self.kubernetes_minor)
            }
            Some(Known::Unserved(fault)) => vec![fault.clone()],
            None => Vec::new(),
        };
        let mut verdict = self.by_policy(resource, &without_null_amounts(applied()), stored);
        // The engine names a misspelt field in a core type itself.
        let is_told = |fault: &Fault| verdict.denials.iter().any(|denial| denial.path.steps() == fault.path);
        let faults = faults.into_iter().filter(|fault| !is_told(fault)).collect();
        self.add(resource, faults, &mut verdict);
        verdict
    }

    fn judge_custom(&self, resource: &Resource, old: Option<&Value>, versions: &[Version]) -> Verdict {
        let reviews = versions.iter().rev().map(|version| {
            let stored = old.map(|old| version.as_stored(old.clone()));
            let applied = stored
                .as_ref()
                .map_or(Cow::Borrowed(&resource.object), |old| stored::as_applied(resource, old, self.apply));
            (version.review(applied.into_owned(), stored.as_ref()), stored)
        });
        let refusals = |review: &Review| review.faults.iter().filter(|it| it.standing == Standing::Refused).count();
        let Some((Review { object, as_meant, faults }, stored)) = reviews.min_by_key(|(review, _)| refusals(review))
        else {
            return Verdict::default();
        };
        let by_policy = |object: Value| self.by_policy(resource, &object, stored.as_ref());
        let mut verdict = by_policy(object);
        // What follows from a stray field is no second mistake, unless the stray is let through.
        if let Some(meant) =
            as_meant.filter(|_| self.severity(resource, Rule::FieldNotInSchema, true) == Some(Severity::Deny))
        {
            let Verdict { denials, warnings, .. } = by_policy(meant);
            let lasts = |it: &Finding| {
                denials.iter().chain(&warnings).any(|other| (other.rule, &other.path) == (it.rule, &it.path))
            };
            verdict.denials.retain(lasts);
            verdict.warnings.retain(lasts);
        }
        if matches!(&verdict.coverage, Coverage::Profile(name) if is_draft_name(name)) {
            verdict.coverage = Coverage::Shape;
        }
        self.add(resource, faults, &mut verdict);
        verdict
    }

    fn by_policy(&self, resource: &Resource, object: &Value, stored: Option<&Value>) -> Verdict {
        let namespace = object["metadata"]["namespace"].as_str();
        self.cluster.consult(namespace, |cluster| self.policies.judge(resource, Cow::Borrowed(object), stored, cluster))
    }

    fn severity(&self, resource: &Resource, rule: Rule, is_proven: bool) -> Option<Severity> {
        severity_of(self.policies.judge_of(resource), &resource.object, rule, is_proven)
    }

    /// Where the schema and the engine both speak of a field, the graver stays, and of equals the schema's.
    fn add(&self, resource: &Resource, faults: Vec<Fault>, verdict: &mut Verdict) {
        let (mut denials, mut warnings) = (Vec::new(), Vec::new());
        for fault in faults {
            let (is_proven, mut finding) = (fault.standing == Standing::Refused, finding(fault));
            let is_here = |other: &Finding| other.path == finding.path;
            match self.severity(resource, finding.rule, is_proven) {
                Some(Severity::Deny) if denials.len() == MOST_SHOWN => verdict.more_denials += 1,
                Some(Severity::Deny) => {
                    let mut twins: Vec<_> = verdict.denials.extract_if(.., |it| is_here(it)).collect();
                    twins.extend(verdict.warnings.extract_if(.., |it| is_here(it)));
                    // The engine knows that 1GB stands for 1G.
                    if let Some(twin) = twins.into_iter().find(|twin| twin.edit.is_some() && finding.edit.is_none()) {
                        (finding.fix, finding.edit) = (twin.fix, twin.edit);
                    }
                    denials.push(finding);
                }
                Some(_) if verdict.denials.iter().any(is_here) => {}
                Some(_) if warnings.len() == MOST_SHOWN => verdict.more_warnings += 1,
                Some(_) => {
                    verdict.warnings.retain(|other| !is_here(other) || finding.rule == Rule::NotChecked);
                    warnings.push(finding);
                }
                None => {}
            }
        }
        verdict.denials.append(&mut denials);
        verdict.warnings.append(&mut warnings);
    }
}

/// The API server drops a bare `resources:`, after which the module can fill it.
fn without_null_amounts(mut object: Cow<Value>) -> Cow<Value> {
    fn is_bare(key: &str, value: &Value) -> bool {
        value.is_null() && matches!(key, "resources" | "requests" | "limits")
    }
    fn has_any(value: &Value) -> bool {
        value.as_array().is_some_and(|items| items.iter().any(has_any))
            || value
                .as_object()
                .is_some_and(|fields| fields.iter().any(|(key, value)| is_bare(key, value) || has_any(value)))
    }
    fn prune(value: &mut Value) {
        match value {
            Value::Array(items) => items.iter_mut().for_each(prune),
            Value::Object(fields) => {
                fields.retain(|key, value| !is_bare(key, value));
                fields.values_mut().for_each(prune);
            }
            _ => {}
        }
    }
    if has_any(&object) {
        prune(object.to_mut());
    }
    object
}

/// SOPS replaces values and adds a key of its own, which is gone before the object is applied.
fn is_encrypted(object: &Value) -> bool {
    object["sops"]["mac"].is_string()
}

fn finding(Fault { path, kind, standing, mut problem, fix, repair, is_safe }: Fault) -> Finding {
    let rule = match kind {
        FaultKind::UnknownField => Rule::FieldNotInSchema,
        FaultKind::Violation => Rule::SchemaViolation,
        FaultKind::NotChecked => Rule::NotChecked,
    };
    if standing == Standing::Stored {
        problem.push_str(" (already stored)");
    }
    let mut finding = Finding::new(rule, Path::new(path), problem, fix);
    let action = repair.map(|repair| match repair {
        Repair::Set(value) => Action::Set(value),
        Repair::Quote => Action::Quote,
        Repair::Rename(key) => Action::Rename(key),
        Repair::Move(to) => Action::Move(Path::new(to)),
        Repair::Remove => Action::Remove,
    });
    finding.edit =
        action.map(|action| Edit::new(finding.path.clone(), action, is_safe && standing == Standing::Refused));
    finding
}
