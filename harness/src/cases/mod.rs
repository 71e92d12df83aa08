//! Scores the module, or the command, on a folder of cases.

mod case;
#[cfg(feature = "servers")]
mod command;
mod place;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use serde_json::json;

pub use case::{Attempt, Case};
pub use place::Place;

use crate::{Outcome, Policy, Response};

#[derive(clap::Args)]
pub struct Args {
    /// A folder with a folder for each case
    dir: PathBuf,
    #[arg(long, default_value = "policy.wasm")]
    policy: PathBuf,
    /// Score this build of the command instead, with the CRDs of --corpus
    #[arg(long, requires = "corpus")]
    command: Option<PathBuf>,
    #[arg(long, value_name = "DIR", requires = "command")]
    corpus: Vec<PathBuf>,
    /// How many of the cases that are not founding ones must be reported at their path
    #[arg(long, default_value_t = 80, value_name = "PERCENT")]
    least: usize,
}

/// What the module said to a case and to its repair.
pub struct Trial<'a> {
    case: &'a Case,
    bad: Response,
    good: Response,
    place: Place,
}

/// One way in which a trial falls short.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Miss {
    NotAtPath,
    OnlyWarned,
    DeniedInsteadOfWarned,
    RepairWarned,
    RepairDenied,
}

impl Miss {
    fn is_false_denial(self) -> bool {
        matches!(self, Self::DeniedInsteadOfWarned | Self::RepairDenied)
    }
}

impl<'a> Trial<'a> {
    pub fn run(policy: &Policy, case: &'a Case) -> Self {
        Self::of(case, case.bad.apply(policy, &json!({})), case.good.apply(policy, &json!({})))
    }

    fn of(case: &'a Case, bad: Response, good: Response) -> Self {
        Self { case, place: Place::of_nearest(&bad, &case.path), bad, good }
    }

    pub fn misses(&self) -> Vec<Miss> {
        let verdict = match (self.case.verdict, self.outcome_at_path()) {
            _ if self.case.verdict != Outcome::Reject && !self.bad.allowed => Some(Miss::DeniedInsteadOfWarned),
            (Outcome::Reject, Outcome::Warn) => Some(Miss::OnlyWarned),
            _ => None,
        };
        let repair = match self.good.outcome() {
            Outcome::Admit => None,
            Outcome::Warn => Some(Miss::RepairWarned),
            Outcome::Reject => Some(Miss::RepairDenied),
        };
        let place = (self.place != Place::Exact).then_some(Miss::NotAtPath);
        [place, verdict, repair].into_iter().flatten().collect()
    }

    /// The verdict of the findings nearest the case's path: a denial elsewhere earns no credit.
    fn outcome_at_path(&self) -> Outcome {
        let mut findings = self.bad.findings();
        if self.place == Place::Nowhere {
            Outcome::Admit
        } else if findings.any(|it| it.denies && Place::of(it.path, &self.case.path) == self.place) {
            Outcome::Reject
        } else {
            Outcome::Warn
        }
    }

    /// The miss in words, with what the module said.
    pub fn explain(&self, miss: Miss) -> String {
        let (what, response) = match miss {
            Miss::NotAtPath => (
                match self.place {
                    Place::Adjacent => "reported just under or above its path",
                    Place::Nowhere => "not reported",
                    _ => "reported only at other paths",
                },
                &self.bad,
            ),
            Miss::OnlyWarned => ("warned about, but the case says reject", &self.bad),
            Miss::DeniedInsteadOfWarned => ("DENIED, but the case says warn", &self.bad),
            Miss::RepairWarned => ("its repair is warned about", &self.good),
            Miss::RepairDenied => ("its repair is DENIED", &self.good),
        };
        let Case { name, path, .. } = self.case;
        format!("{name} ({path}): {what}\n{response}")
    }
}

fn trials<'a>(args: &Args, cases: &'a [Case]) -> Result<Vec<Trial<'a>>> {
    #[cfg(feature = "servers")]
    if let Some(program) = &args.command {
        let command = command::Command::new(program, &args.corpus)?;
        return cases
            .iter()
            .map(|case| Ok(Trial::of(case, command.check(&case.bad)?, command.check(&case.good)?)))
            .collect();
    }
    let policy = Policy::load(&args.policy)?;
    Ok(cases.iter().map(|case| Trial::run(&policy, case)).collect())
}

pub fn run(args: &Args) -> Result<()> {
    let cases = Case::read_all(&args.dir)?;
    ensure!(!cases.is_empty(), "no case in {}", args.dir.display());
    let (founding, others): (Vec<_>, Vec<_>) =
        trials(args, &cases)?.into_iter().partition(|trial| trial.case.is_founding());

    let mut failures = Vec::new();
    for trial in founding.iter().chain(&others) {
        let misses = trial.misses();
        for miss in &misses {
            print!("{}", trial.explain(*miss));
        }
        let is_fatal = |miss: &Miss| trial.case.is_founding() || miss.is_false_denial();
        if misses.iter().any(is_fatal) {
            failures.push(trial.case.name.as_str());
        }
    }
    print_score(&founding, &others);

    ensure!(failures.is_empty(), "a founding case is missed, or a denial is false: {}", failures.join(", "));
    let at_path = others.iter().filter(|trial| trial.place == Place::Exact);
    ensure!(
        at_path.count() * 100 >= others.len() * args.least,
        "under {}% of the other cases are reported at their path",
        args.least
    );
    Ok(())
}

fn print_score(founding: &[Trial], others: &[Trial]) {
    let row = |label: &str, counts: &dyn Fn(&Trial) -> bool| {
        let cell = |trials: &[Trial]| {
            let count = trials.iter().filter(|trial| counts(trial)).count();
            let percent = (count * 100).checked_div(trials.len());
            percent.map_or("-".into(), |percent| format!("{count} ({percent}%)"))
        };
        println!("{label:<34}{:>12}{:>12}", cell(founding), cell(others));
    };
    println!("\n{:<34}{:>12}{:>12}", "", "founding", "other");
    println!("{:<34}{:>12}{:>12}", "cases", founding.len(), others.len());
    row("reported at the path", &|it| it.place == Place::Exact);
    row("just under or above it", &|it| it.place == Place::Adjacent);
    row("same verdict", &|it| it.bad.outcome() == it.case.verdict);
    for (label, miss) in [
        ("denied, but the case says warn", Miss::DeniedInsteadOfWarned),
        ("repairs warned about", Miss::RepairWarned),
        ("repairs denied", Miss::RepairDenied),
    ] {
        row(label, &|it| it.misses().contains(&miss));
    }
}
