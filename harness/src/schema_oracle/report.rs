//! Counts where the server and the command agree.

use std::collections::BTreeMap;
use std::fmt;

use anyhow::{Result, ensure};

use super::Trial;
use super::command::Answer;

const LEAST_DENIED_PERCENT: usize = 99;

#[derive(Default, Clone, Copy)]
struct Row {
    trials: usize,
    refused: usize,
    denied: usize,
    denied_once: usize,
    false_denials: usize,
}

#[derive(Default)]
pub struct Report {
    shows_misses: bool,
    rows: BTreeMap<&'static str, Row>,
    slips: Row,
    updates: Row,
    /// Slips in a key that were refused, and those whose edit undoes the slip.
    undoable: (usize, usize),
    not_checked: usize,
    lines: Vec<String>,
}

impl Row {
    fn add(&mut self, is_refused: bool, answer: &Answer) {
        let is_denied = answer.refusal().is_some();
        self.trials += 1;
        self.refused += usize::from(is_refused);
        self.denied += usize::from(is_refused && is_denied);
        self.denied_once += usize::from(is_refused && is_denied && answer.denials().count() <= 1);
        self.false_denials += usize::from(!is_refused && is_denied);
    }
}

impl Report {
    pub fn new(shows_misses: bool) -> Self {
        Self { shows_misses, ..Self::default() }
    }

    pub fn add(&mut self, trial: &Trial, answer: &Answer) {
        let is_refused = trial.refusal.is_some();
        let (name, place) = trial.slip.as_ref().map_or(("(as published)", ""), |slip| (slip.name, &slip.pointer));
        self.rows.entry(name).or_default().add(is_refused, answer);
        if trial.slip.is_some() {
            self.slips.add(is_refused, answer);
        }
        if trial.stored.is_some() {
            self.updates.add(is_refused, answer);
        }
        if let Some(undo) = trial.slip.as_ref().and_then(|slip| slip.undo.as_deref()).filter(|_| is_refused) {
            self.undoable.0 += 1;
            self.undoable.1 += usize::from(answer.findings.iter().any(|finding| finding["edit"]["to"] == undo));
        }
        let operation = if trial.stored.is_some() { "update" } else { "create" };
        let value =
            trial.object.pointer(place).filter(|_| !place.is_empty()).map(ToString::to_string).unwrap_or_default();
        let what = format!("{operation} {}, {name} at {place} {value:.120}", trial.object["kind"]);
        match (&trial.refusal, answer.refusal()) {
            (None, Some(denial)) => self.lines.push(format!("FALSE DENIAL: {what}\n    {denial}")),
            (Some(refusal), None) if self.shows_misses => {
                self.lines.push(format!("missed: {what}\n    {refusal:.400}"))
            }
            _ => {}
        }
        if let Some(finding) = answer.findings.iter().find(|finding| finding["rule"] == "not-checked") {
            self.not_checked += 1;
            self.lines.extend(self.shows_misses.then(|| format!("not checked: {}", finding["message"])));
        }
    }

    pub fn verdict(&self) -> Result<()> {
        ensure!(self.rows.values().all(|row| row.false_denials == 0), "the command denies what the server accepts");
        let Row { refused, denied, .. } = self.slips;
        ensure!(
            refused > 0 && denied * 100 >= refused * LEAST_DENIED_PERCENT,
            "the command denies less than {LEAST_DENIED_PERCENT}% of what the server refuses"
        );
        Ok(())
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lines.iter().try_for_each(|line| writeln!(f, "{line}"))?;
        writeln!(
            f,
            "{:24}{:>9}{:>9}{:>9}{:>13}{:>15}",
            "Slip", "Tried", "Refused", "Denied", "One finding", "False denials"
        )?;
        let totals = [(&"All slips", &self.slips), (&"  of which updates", &self.updates)];
        for (name, Row { trials, refused, denied, denied_once, false_denials }) in self.rows.iter().chain(totals) {
            writeln!(f, "{name:24}{trials:>9}{refused:>9}{denied:>9}{denied_once:>13}{false_denials:>15}")?;
        }
        let percent = 100.0 * self.slips.denied as f64 / self.slips.refused.max(1) as f64;
        writeln!(f, "Denied: {percent:.2}% of the slips that the server refuses")?;
        writeln!(f, "The edit undoes {} of {} misspelt or misplaced keys", self.undoable.1, self.undoable.0)?;
        writeln!(f, "Objects with a rule that was not checked: {}", self.not_checked)
    }
}
