//! Quotas, LimitRanges and pods whose amounts are near enough to each other to meet at the bounds.

use serde_json::{Value, json};

use super::dice::Dice;

const GPU: &str = "example.com/gpu";
const HUGE_PAGES: &str = "hugepages-2Mi";

fn amount(resource: &str, steps: usize) -> Value {
    match resource {
        "cpu" => format!("{}m", steps * 250),
        GPU | "pods" | "count/pods" => steps.to_string(),
        _ => format!("{}Mi", steps * 256),
    }
    .into()
}

/// The spec, and what is in use.
pub fn quota(dice: &mut Dice) -> (Value, Value) {
    let (mut hard, mut used) = (json!({}), json!({}));
    let resources = ["cpu", "memory", "cpu", "memory", "ephemeral-storage", GPU, HUGE_PAGES, "pods", "count/pods"];
    for _ in 0..=dice.below(3) {
        let resource = resources[dice.below(resources.len())];
        let prefix = match resource {
            "pods" | "count/pods" => "",
            HUGE_PAGES => ["", "requests."][dice.below(2)],
            _ => ["", "requests.", "limits."][dice.below(3)],
        };
        let (key, most) =
            (format!("{prefix}{resource}"), if resource.contains("cpu") || resource == "memory" { 16 } else { 5 });
        hard[&key] = amount(resource, 1 + dice.below(most));
        used[&key] = amount(resource, dice.below(3));
    }
    let mut spec = json!({"hard": hard});
    let may_have_a_scope = |key: &String| key.ends_with("cpu") || key.ends_with("memory") || key == "pods";
    if hard.as_object().is_some_and(|hard| hard.keys().all(may_have_a_scope)) && dice.one_in(6) {
        spec["scopes"] = json!([dice.pick(&json!(["Terminating", "NotTerminating", "NotBestEffort"]))]);
    }
    (spec, used)
}

pub fn limit_range(dice: &mut Dice) -> Value {
    let kinds: &[&str] = [&["Container"][..], &["Pod"], &["Container", "Pod"]][dice.below(3)];
    let entry = |kind: &&str| {
        let mut entry = json!({"type": kind});
        for _ in 0..=dice.below(2) {
            let resource = ["cpu", "memory", "cpu", "memory", "ephemeral-storage"][dice.below(5)];
            let most = if *kind == "Pod" { 6 + dice.below(10) } else { 4 + dice.below(3) };
            let bounds =
                [("min", 1 + dice.below(2)), ("max", most), ("defaultRequest", 2), ("default", 2 + dice.below(3))];
            for (key, steps) in &bounds[..if *kind == "Pod" { 2 } else { 4 }] {
                if dice.one_in(2) {
                    entry[key][resource] = amount(resource, *steps);
                }
            }
            if dice.one_in(4) {
                entry["maxLimitRequestRatio"][resource] = dice.pick(&json!(["1", "1500m", "2"]));
            }
        }
        if *kind == "Container" && dice.one_in(8) {
            entry["max"][GPU] = amount(GPU, 1);
        }
        entry
    };
    json!({"limits": kinds.iter().map(entry).collect::<Vec<_>>()})
}

pub fn pod(dice: &mut Dice) -> Value {
    let gaps = [2, 6, 40][dice.below(3)];
    let container =
        |dice: &mut Dice, name: String| json!({"name": name, "image": "app:1", "resources": block(dice, gaps)});
    let containers: Vec<_> = (0..=dice.below(2)).map(|index| container(dice, format!("app-{index}"))).collect();
    let mut inits = Vec::new();
    for index in 0..dice.below(4).saturating_sub(1) {
        inits.push(container(dice, format!("init-{index}")));
        if dice.one_in(2) {
            inits[index]["restartPolicy"] = "Always".into();
        }
    }
    let mut spec = json!({"containers": containers, "initContainers": inits});
    if dice.one_in(5) {
        for resource in ["cpu", "memory"] {
            let request = 4 + dice.below(8);
            for (side, steps) in [("requests", request), ("limits", request + dice.below(4))] {
                if dice.one_in(2) {
                    spec["resources"][side][resource] = amount(resource, steps);
                }
            }
        }
    }
    if dice.one_in(6) {
        spec["activeDeadlineSeconds"] = 60.into();
    }
    json!({"spec": spec})
}

/// One amount in `gaps` is left out.
fn block(dice: &mut Dice, gaps: usize) -> Value {
    let mut block = json!({});
    for resource in ["cpu", "memory", "ephemeral-storage"] {
        let request = if dice.one_in(20) { 0 } else { 1 + dice.below(3) };
        for (side, steps) in [("requests", request), ("limits", request + dice.below(3))] {
            if !dice.one_in(gaps) {
                block[side][resource] = amount(resource, steps);
            }
        }
    }
    for resource in [GPU, HUGE_PAGES] {
        if dice.one_in(5) {
            block["limits"][resource] = amount(resource, 1 + dice.below(3));
        }
    }
    block
}
