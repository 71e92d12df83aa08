//! Whether each default reaches a pod, and whether an update that passes through our defaults leaves the pods alone.

use anyhow::{Context, Result};
use cr_preflight_policy::{NoCluster, Path, Settings, Step, evaluate};
use serde_json::{Value, json};

use crate::lab::Lab;
use crate::trial::{Made, Record, Trial, differences};
use crate::{Report, Study, patched};

/// An edit of one of these changes the spec, so that we judge it, and should change no pod.
const COUNTS: [&str; 4] = ["replicas", "instances", "nodes", "size"];

pub fn run(study: &Study) -> Result<Report> {
    let settings = Settings::from_json(&json!({
        "profiles": [study.catalogue.profile],
        "memory": {"defaultRequest": "2Gi", "defaultLimit": "3Gi"},
        "cpu": {"defaultRequest": "300m", "defaultLimit": "900m"},
    }))?;
    let mut subjects = Vec::new();
    for plain in study.sound_objects()? {
        let (defaulted, marks) = marked(&plain, &settings)?;
        if !marks.is_empty() {
            let mutated = |trial| Trial { is_mutated: true, ..trial };
            // Each update of ours is followed by its control, which is the user's edit alone.
            let trials = [
                mutated(Trial::update(&plain, &scaled(&plain))),
                Trial::update(&plain, &scaled(&plain)),
                mutated(Trial::update(&defaulted, &scaled(&plain))),
                Trial::update(&defaulted, &scaled(&defaulted)),
            ];
            subjects.push((plain, marks, trials));
        }
    }
    let mut lab = Lab::start(&study.operator, &study.crds, study.options)?;
    lab.defaults = Some(settings);
    let records = lab.run(&subjects.iter().flat_map(|it| it.2.clone()).collect::<Vec<_>>())?;

    let mut report = Report::default();
    for (index, ((object, marks, trials), records)) in subjects.iter().zip(records.chunks(4)).enumerate() {
        study.keep(&format!("defaults-{index}"), &json!({"trials": trials, "records": records}))?;
        let title = format!("defaults-{index}, {}", object["kind"].as_str().unwrap_or_default());
        let (plain, defaulted) = (&records[1].created, &records[3].created);
        if pods(&plain.made).is_empty() {
            report.add("no pod made", format!("no pod made: {title}: {}", plain.summary()));
            continue;
        }
        if plain.signs.is_empty() && !defaulted.signs.is_empty() {
            report.add_fault("defaults break it", format!("{title}: {}", defaulted.summary()));
            continue;
        }
        let pods = pods(&defaulted.made);
        for (path, value) in marks {
            match pods.iter().any(|(place, made)| place.contains("ontainers/") && made == value) {
                true => report.count("default reaches a pod"),
                false => report.add_fault("default reaches no pod", format!("{title}: {path}")),
            }
        }
        for (history, pair) in ["stored without defaults", "stored with defaults"].iter().zip(records.chunks(2)) {
            match (rolled(&pair[0]), rolled(&pair[1])) {
                (Some(ours), Some(_)) if ours.is_empty() => report.count("update leaves the pods"),
                (Some(ours), Some(control)) if control.is_empty() => {
                    report.add_fault("update rolls the pods", format!("{title}, {history}: {}", ours.join(", ")));
                }
                (None, Some(_)) => {
                    report.add_fault("update fails", format!("{title}, {history}: {}", pair[0].last().summary()));
                }
                _ => {
                    report.add("inconclusive", format!("inconclusive: {title}, {history}: the edit alone disturbs it"))
                }
            }
        }
    }
    Ok(report)
}

/// The object as our mutating policy leaves it.
pub fn mutated(object: &Value, stored: Option<&Value>, settings: &Settings) -> Result<Value> {
    let verdict = evaluate(object, stored, settings, &NoCluster);
    let mut object = object.clone();
    for path in &verdict.removals {
        if let Some((Step::Key(key), parent)) = path.steps().split_last() {
            slot(&mut object, parent)?.as_object_mut().map(|map| map.remove(key));
        }
    }
    for addition in verdict.additions {
        *slot(&mut object, addition.path.steps())? = addition.value.into();
    }
    Ok(object)
}

/// The object with its defaults, each a little off so that it can be told from the others in a pod.
fn marked(object: &Value, settings: &Settings) -> Result<(Value, Vec<(Path, String)>)> {
    let (mut defaulted, mut marks) = (object.clone(), Vec::new());
    for (index, addition) in evaluate(object, None, settings, &NoCluster).additions.into_iter().enumerate() {
        let value = match addition.value.as_str() {
            "2Gi" => format!("{}Mi", 2049 + index),
            "3Gi" => format!("{}Mi", 3073 + index),
            "300m" => format!("{}m", 301 + index),
            "900m" => format!("{}m", 901 + index),
            _ => addition.value,
        };
        *slot(&mut defaulted, addition.path.steps())? = value.as_str().into();
        marks.push((addition.path, value));
    }
    Ok((defaulted, marks))
}

fn slot<'v>(object: &'v mut Value, steps: &[Step]) -> Result<&'v mut Value> {
    let found = steps.iter().try_fold(object, |value, step| match step {
        Step::Key(key) => (value.is_object() || value.is_null()).then(|| &mut value[key]),
        Step::Index(index) => value.get_mut(index),
    });
    found.context("a default has no place in its object")
}

fn scaled(object: &Value) -> Value {
    let key = COUNTS.into_iter().find(|key| object["spec"][key].is_u64());
    let patch = match key {
        Some(key) => json!({"spec": {key: object["spec"][key].as_u64().map(|count| count.saturating_add(2))}}),
        None => json!({"metadata": {"annotations": {"example.com/touched": "yes"}}}),
    };
    patched(object, &patch)
}

/// The parts that are a pod, or a template of one.
fn pods(made: &Made) -> Made {
    let is_of_a_pod = |path: &str| {
        path.contains("/spec/template/")
            || path.contains("/spec/pods/")
            || (path.starts_with("pods/") && path.contains("/spec/"))
    };
    made.iter().filter(|it| is_of_a_pod(it.0)).map(|(path, value)| (path.clone(), value.clone())).collect()
}

/// What the update changed in the workloads that were there. None if it was not admitted.
fn rolled(record: &Record) -> Option<Vec<String>> {
    let updated = record.updated.as_ref().filter(|updated| updated.is_admitted())?;
    let (before, after) = (pods(&record.created.made), pods(&updated.made));
    let was_there = |path: &&str| {
        // A set that lists its pods one by one gains some when it is scaled.
        let depth = if path.contains("/spec/pods/") { 5 } else { 2 };
        let workload: String = path.split_inclusive('/').take(depth).collect();
        before.keys().any(|known| known.starts_with(&workload))
    };
    Some(differences(&before, &after).into_iter().filter(was_there).map(String::from).collect())
}
