//! The other direction: seeded edits of sound objects, on which we and the operator should agree.

use anyhow::{Result, ensure};
use cr_preflight_facts::Case;
use cr_preflight_facts::pairs::edited;
use cr_preflight_policy::Verdict;
use serde_json::{Value, json};

use crate::lab::Lab;
use crate::outcome::{self, Outcome};
use crate::trial::{Observation, Trial};
use crate::{Report, Study};

/// Many seeds give an edit that the CRD refuses, or one that was made already.
const SEEDS_FOR_EACH: u64 = 20;
const FALSE_DENIAL: &str = "we deny, operator content";
const MISSED: &str = "operator fails, we are silent";

struct Edit<'a> {
    seed: u64,
    place: String,
    object: Value,
    verdict: Verdict,
    original: &'a Observation,
}

pub fn run(study: &Study, count: usize) -> Result<Report> {
    let judge = |object: &Value| study.catalogue.judge(&Case { object: object.clone(), stored: None, cluster: vec![] });
    let candidates = study.sound_objects()?;
    let mut lab = Lab::start(&study.operator, &study.crds, study.options)?;
    let records = lab.run(&candidates.iter().map(Trial::create).collect::<Vec<_>>())?;
    let (mut report, mut sound) = (Report::default(), Vec::new());
    for (object, record) in candidates.iter().zip(&records) {
        if record.created.signs.is_empty() && judge(object).denials.is_empty() {
            sound.push((object, &record.created));
        } else {
            let (kind, name) = (&object["kind"], &object["metadata"]["name"]);
            report.add("not sound here", format!("not sound here: {kind} {name}: {}", record.created.summary()));
        }
    }
    ensure!(!sound.is_empty(), "no object is sound here:\n{}", report.lines.join("\n"));

    let mut edits: Vec<Edit> = Vec::new();
    for seed in (study.options.seed..).take(count.saturating_mul(SEEDS_FOR_EACH as usize)) {
        let (base, original) = sound[seed as usize % sound.len()];
        if edits.len() < count
            && let Some((object, place)) = edited(base, &study.crds, seed)
            && edits.iter().all(|edit| edit.object != object)
        {
            edits.push(Edit { seed, place, verdict: judge(&object), object, original });
        }
    }
    let first = lab.run(&edits.iter().map(|edit| Trial::create(&edit.object)).collect::<Vec<_>>())?;
    let mut suspects = Vec::new();
    for (edit, record) in edits.iter().zip(&first) {
        match edit.class(study, &record.created) {
            class @ (FALSE_DENIAL | MISSED) => suspects.push((edit, class)),
            class => report.count(class),
        }
    }
    let second = lab.run(&suspects.iter().map(|it| Trial::create(&it.0.object)).collect::<Vec<_>>())?;
    for ((edit, class), record) in suspects.into_iter().zip(second) {
        if edit.class(study, &record.created) != class {
            report.count("inconclusive");
            continue;
        }
        let words = edit.verdict.denials.first().map_or_else(|| record.created.summary(), ToString::to_string);
        let (kind, seed) = (edit.object["kind"].as_str().unwrap_or_default(), edit.seed);
        report.add(class, format!("{class}: edit-{seed}, {kind} {}\n    {words}", edit.place));
        report.has_faults |= class == FALSE_DENIAL;
        study.keep(&format!("edit-{seed}"), &json!({"object": edit.object, "place": edit.place, "record": record}))?;
    }
    Ok(report)
}

impl Edit<'_> {
    fn class(&self, study: &Study, observed: &Observation) -> &'static str {
        let Verdict { denials, warnings, .. } = &self.verdict;
        // The operator's file says of some facts that no failure shows here.
        let would_show = denials.iter().any(|finding| {
            finding.fact.as_ref().is_none_or(|fact| {
                let id = fact.to_string().rsplit('/').next().unwrap_or_default().to_owned();
                study.operator.need_of(&format!("{}/{id}", self.object["kind"].as_str().unwrap_or_default())).is_none()
            })
        });
        match outcome::of_creation(observed, self.original) {
            Outcome::Confirmed(_) if !denials.is_empty() => "both refuse",
            Outcome::Confirmed(_) if !warnings.is_empty() => "operator fails, we warn",
            Outcome::Confirmed(_) => MISSED,
            Outcome::Contradicted if denials.is_empty() => "both content",
            Outcome::Contradicted if would_show => FALSE_DENIAL,
            _ => "inconclusive",
        }
    }
}
