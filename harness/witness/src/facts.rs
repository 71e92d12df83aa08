//! Applies each denying fact's bad and good example.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use cr_preflight_facts::Case;
use cr_preflight_facts::pairs::{Claim, DenyingFact, Pair, Request};
use cr_preflight_policy::tooling::Release;
use serde_json::{Value, json};

use crate::lab::Lab;
use crate::operator::{Example, Need, names};
use crate::outcome::{self, Obstacle, Outcome};
use crate::trial::{Record, Trial};
use crate::{Report, Study, patched, results};

struct Inquiry {
    fact: DenyingFact,
    /// Each pair that is done with, in order.
    outcomes: Vec<Outcome>,
    /// The next pair's outcome, while it waits to be repeated.
    once: Option<Outcome>,
    /// Each run, for the user to read.
    runs: Vec<Value>,
    /// For each outcome, what the examples gave.
    summaries: Vec<String>,
}

pub fn run(study: &Study) -> Result<Report> {
    let mut inquiries = plan(study)?;
    let every_name: Vec<String> = inquiries.iter().map(|it| it.fact.name.clone()).collect();
    inquiries.retain(|it| study.options.chooses(&it.fact.name));
    eprintln!("{} facts; starting the servers", inquiries.len());
    let mut lab = Lab::start(&study.operator, &study.crds, study.options)?;
    loop {
        let mut open: Vec<_> = inquiries.iter_mut().filter(|it| it.is_open(study.options.every_pair)).collect();
        if open.is_empty() {
            break;
        }
        let trials: Vec<Vec<Trial>> = open.iter().map(|it| it.trials()).collect();
        let mut records = lab.run(&trials.concat())?.into_iter();
        for (inquiry, trials) in open.iter_mut().zip(trials) {
            inquiry.take(&trials, &records.by_ref().take(trials.len()).collect::<Vec<_>>());
            study.keep(&inquiry.fact.name, &json!(inquiry.runs))?;
        }
    }

    let (mut report, mut outcomes) = (Report::default(), BTreeMap::new());
    for inquiry in &inquiries {
        let (name, (outcome, summary)) = (&inquiry.fact.name, inquiry.conclusion(study));
        report.add(outcome.name(), format!("{name}: {outcome}{summary}"));
        report.has_faults |= outcome == Outcome::Contradicted;
        outcomes.insert(name.clone(), outcome);
    }
    if study.options.record {
        results::record(study, &lab.cluster.server.version()?, &outcomes, &every_name)?;
    }
    Ok(report)
}

fn plan(study: &Study) -> Result<Vec<Inquiry>> {
    let Study { operator, options, .. } = study;
    let release = Release::in_value(study.release()).with_context(|| format!("{} is no release", study.release()))?;
    let most = |name: &str| if options.chooses(name) { options.pairs } else { 0 };
    let request = Request { release, crds: &study.crds, sound: &operator.sound, most: &most };
    let mut facts = study.catalogue.denying_facts(&request)?;
    let of_examples = operator.examples.iter().map(|example| &example.fact);
    for id in options.facts.iter().chain(of_examples).chain(&operator.dropped).chain(operator.needs.values().flatten())
    {
        ensure!(facts.iter().any(|fact| names(id, &fact.name)), "no denying fact is named {id}");
    }
    let chosen = facts.iter_mut().filter(|fact| options.chooses(&fact.name));
    for fact in chosen.filter(|fact| matches!(fact.claim, Claim::Fails | Claim::IsDropped)) {
        if operator.dropped.iter().any(|id| names(id, &fact.name)) {
            fact.claim = Claim::IsDropped;
        }
        let own = operator.examples.iter().filter(|example| names(&example.fact, &fact.name));
        // A fact about one release speaks only beside that release's Deployment, which a derived example has.
        let cluster = fact.pairs.first().map(|derived| derived.bad.cluster.clone()).unwrap_or_default();
        let written = own.map(|example| pair(study, &fact.name, example, &cluster)).collect::<Result<Vec<_>>>()?;
        if !written.is_empty() {
            fact.pairs = written;
        }
    }
    let inquiry = |fact| Inquiry { fact, outcomes: Vec::new(), once: None, runs: Vec::new(), summaries: Vec::new() };
    Ok(facts.into_iter().map(inquiry).collect())
}

/// An example that the operator's file gives. It must be one of this very fact.
fn pair(study: &Study, fact: &str, example: &Example, cluster: &[Value]) -> Result<Pair> {
    let (kind, id) = fact.split_once('/').unwrap_or_default();
    let sound = study.catalogue.sound_objects(&study.operator.sound).into_iter().find(|object| object["kind"] == kind);
    let sound = sound.with_context(|| format!("the example of {fact} needs a sound {kind}"))?;
    let with = |object: &Value, patch: &Option<Value>| patched(object, patch.as_ref().unwrap_or(&json!({})));
    let base = with(&sound, &example.both);
    let (object, stored) = (patched(&base, &example.bad), example.stored.as_ref().map(|patch| patched(&base, patch)));
    let good = if stored.is_some() { object.clone() } else { with(&base, &example.good) };
    let is_found = |case: &Case| {
        let verdict = study.catalogue.judge(case);
        let mut facts = verdict.denials.iter().chain(&verdict.warnings).filter_map(|finding| finding.fact.as_ref());
        facts.any(|fact| names(id, &fact.to_string()))
    };
    let bad = Case { object, stored, cluster: cluster.to_vec() };
    ensure!(is_found(&bad), "{fact} finds nothing in its bad example");
    ensure!(
        !is_found(&Case { object: good.clone(), stored: None, cluster: cluster.to_vec() }),
        "{fact} finds its good example"
    );
    Ok(Pair { bad, good })
}

/// From what says most about a fact. One denied object that works outweighs any number that don't.
fn rank(outcome: &Outcome) -> u8 {
    match outcome {
        Outcome::Contradicted => 0,
        Outcome::Confirmed(_) => 1,
        Outcome::CrdRefuses => 2,
        Outcome::Inconclusive(_) | Outcome::NotShown(_) => 3,
    }
}

impl Inquiry {
    fn is_open(&self, tries_every_pair: bool) -> bool {
        let is_settled = self.outcomes.iter().any(|it| matches!(it, Outcome::Confirmed(_) | Outcome::Contradicted));
        self.outcomes.len() < self.fact.pairs.len() && (tries_every_pair || !is_settled)
    }

    /// The bad example, the good one, and a control where made objects are compared.
    fn trials(&self) -> Vec<Trial> {
        let Pair { bad, good } = &self.fact.pairs[self.outcomes.len()];
        match &bad.stored {
            Some(stored) => {
                let touched = patched(good, &json!({"metadata": {"annotations": {"example.com/touched": "yes"}}}));
                vec![Trial::update(stored, &bad.object), Trial::update(good, &touched), Trial::create(stored)]
            }
            None if self.fact.claim == Claim::IsDropped => {
                vec![Trial::create(&bad.object), Trial::create(good), Trial::update(good, &bad.object)]
            }
            None => vec![Trial::create(&bad.object), Trial::create(good)],
        }
    }

    fn take(&mut self, trials: &[Trial], records: &[Record]) {
        let (bad, good) = (&records[0], &records[1]);
        let outcome = match records.get(2) {
            Some(stored) if trials[0].update.is_some() => outcome::of_update(bad, good, &stored.created),
            Some(changed) => outcome::of_dropped_field(&bad.created, &good.created, changed),
            None => outcome::of_creation(&bad.created, &good.created),
        };
        self.runs.push(json!({"outcome": outcome.to_string(), "trials": trials, "records": records}));
        let outcome = match self.once.take() {
            None if outcome.must_be_repeated() => return self.once = Some(outcome),
            Some(first) if first.name() != outcome.name() => Outcome::Inconclusive(outcome::Doubt::NotRepeated),
            _ => outcome,
        };
        let mut summary = format!("\n    bad: {}", bad.last().summary());
        if !matches!(outcome, Outcome::Confirmed(_)) {
            summary += &format!("\n    good: {}", good.last().summary());
        }
        self.summaries.push(summary);
        self.outcomes.push(outcome);
    }

    fn conclusion(&self, study: &Study) -> (Outcome, &str) {
        let need = study.operator.need_of(&self.fact.name);
        let is_excused = |outcome: &Outcome| need.is_some() && !matches!(outcome, Outcome::Confirmed(_));
        let best = self.outcomes.iter().zip(&self.summaries).filter(|it| !is_excused(it.0)).min_by_key(|it| rank(it.0));
        let obstacle = match (best, self.fact.claim) {
            (Some((outcome, summary)), _) => return (outcome.clone(), summary),
            (_, Claim::OtherRelease) => Obstacle::OtherRelease,
            (_, Claim::OtherInstall) => Obstacle::Needs(Need::Install),
            _ => need.map_or(Obstacle::NoExample, Obstacle::Needs),
        };
        (Outcome::NotShown(obstacle), "")
    }
}
