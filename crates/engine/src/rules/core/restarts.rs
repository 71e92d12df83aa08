//! A container's own restart policy and rules.

use cr_preflight_kube::types::container::RESTART_POLICIES;
use cr_preflight_tree::Field;

use super::container::{Role, role};
use super::judge::Judge;
use super::network::at_most;

/// 1.35 takes any policy on any container. 1.34 drops, and earlier releases refuse, all but a sidecar's.
pub fn policy<'a>(judge: Judge<'_, 'a>, field: Field<'a>) {
    let Some(policy) = judge.word_or(field, "") else { return };
    let is_main = field.parent().is_some_and(|container| role(judge, container) == Some(Role::Main));
    if policy == "Always" && !is_main {
        return;
    }
    judge.since(35).one_of(field, policy, &RESTART_POLICIES);
    let fault = judge.at(field).before(35).gated_from(34);
    say!(judge, fault, "only an init container takes one, and only Always", "remove it, or set it on the pod");
}

/// Some release after 1.34 began to check the rules of an init container that has no policy. 1.37 does.
pub fn read_since<'a>(judge: Judge<'_, 'a>, rules: Field<'a>) -> u8 {
    let is_main = rules.parent().is_some_and(|container| role(judge, container) == Some(Role::Main));
    if is_main || rules.sibling("restartPolicy").exists() { 35 } else { 37 }
}

pub fn rules<'a>(judge: Judge<'_, 'a>, rules: Field<'a>) {
    let policy = rules.sibling("restartPolicy");
    if !policy.exists() {
        judge.missing(policy, "a container with restartPolicyRules");
    }
    at_most(judge, rules, 20);
    // One gate brings both the action and rules for sidecars.
    let until_the_gate = |field| judge.at(field).before(36).gated_from(35);
    let is_init = rules.parent().is_some_and(|container| role(judge, container) == Some(Role::Init));
    if is_init && policy.text() == "Always" {
        say!(judge, until_the_gate(rules), "a sidecar takes no restart rules", "remove them");
    }
    for rule in rules.items() {
        at_most(judge, rule.at(&["exitCodes", "values"]), 255);
        let action = rule.get("action");
        if action.text() == "RestartAllContainers" {
            say!(judge, until_the_gate(action), "RestartAllContainers is not allowed", "use Restart");
        }
    }
}
