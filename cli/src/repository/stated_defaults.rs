//! Judges the default in `${NAME:=DEFAULT}`. The variable may be set after all, so this only warns.

use cr_preflight_policy::{Family, Finding, Rule, Verdict};

use super::allowance::keys;
use super::{Variables, unknown};
use crate::input::{Resource, value_at};

pub fn judge(resource: &Resource, verdict: &mut Verdict, judge: impl FnOnce(&Resource) -> Verdict) {
    if !unknown::holds(&resource.object, &|text| text.contains("${") && (text.contains('=') || text.contains(":-"))) {
        return;
    }
    let filled = Variables::none_set().substitute(resource.clone());
    if filled.object == resource.object {
        return;
    }
    let is_about_a_default = |finding: &Finding| {
        let [written, now] = [resource, &filled].map(|it| value_at(&it.object, finding.path.steps())?.as_str());
        // Whether a default becomes a number or stays text depends on the program that fills it in.
        written.zip(now).is_some_and(|(written, now)| written != now && is_meant_to_work(now))
            && !keys(finding).into_iter().any(unknown::has_variable)
            && finding.rule.family() != Family::Cluster
            && !matches!(finding.rule, Rule::WrongType | Rule::UnknownField | Rule::FieldNotInSchema)
    };
    let Verdict { denials, warnings, .. } = judge(&filled);
    for mut finding in denials.into_iter().chain(warnings).filter(is_about_a_default) {
        if !verdict.denials.iter().chain(&verdict.warnings).any(|told| told.path == finding.path) {
            finding.problem = format!("{} (the default, used unless the variable is set)", finding.problem);
            // The edit would replace the variable too.
            finding.edit = None;
            verdict.warnings.push(finding);
        }
    }
}

fn is_meant_to_work(default: &str) -> bool {
    !default.is_empty() && !unknown::has_variable(default) && !unknown::is_placeholder(&default.to_uppercase())
}
