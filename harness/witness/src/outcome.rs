//! What a bad example and its good twin show about a fact.

use std::fmt;

use crate::operator::Need;
use crate::trial::{Observation, Record, Source, differences};

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    Confirmed(Evidence),
    /// The operator took the bad example, and nothing failed.
    Contradicted,
    /// The API server refuses the bad example by itself.
    CrdRefuses,
    Inconclusive(Doubt),
    NotShown(Obstacle),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Evidence {
    Webhook,
    Crash,
    RefusedWrite(String),
    Event,
    Status,
    Log,
    NothingMade,
    SameObjects,
    UpdateDropped,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Doubt {
    NotApplied,
    TwinFails,
    StoredFails,
    NoReaction,
    NotRepeated,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    OtherRelease,
    NoExample,
    Needs(Need),
}

impl Outcome {
    pub fn name(&self) -> &'static str {
        match self {
            Outcome::Confirmed(_) => "confirmed",
            Outcome::Contradicted => "contradicted",
            Outcome::CrdRefuses => "crd-refuses",
            Outcome::Inconclusive(_) => "inconclusive",
            Outcome::NotShown(_) => "not-shown",
        }
    }

    pub fn reason(&self) -> String {
        let words = match self {
            Outcome::Confirmed(Evidence::RefusedWrite(resource)) => {
                return format!("the server refuses its {resource}");
            }
            Outcome::Confirmed(Evidence::Webhook) => "its webhook refuses it",
            Outcome::Confirmed(Evidence::Crash) => "the operator exits",
            Outcome::Confirmed(Evidence::Event) => "a warning event",
            Outcome::Confirmed(Evidence::Status) => "a failure in its status",
            Outcome::Confirmed(Evidence::Log) => "an error in the log",
            Outcome::Confirmed(Evidence::NothingMade) => "nothing is made of it",
            Outcome::Confirmed(Evidence::SameObjects) => "the same objects are made without it",
            Outcome::Confirmed(Evidence::UpdateDropped) => "the update reaches no object",
            Outcome::Contradicted => "the operator takes it",
            Outcome::CrdRefuses => "the operator never sees it",
            Outcome::Inconclusive(Doubt::NotApplied) => "an example could not be applied",
            Outcome::Inconclusive(Doubt::TwinFails) => "the good example fails too",
            Outcome::Inconclusive(Doubt::StoredFails) => "the object fails before the update",
            Outcome::Inconclusive(Doubt::NoReaction) => "the operator did nothing that shows",
            Outcome::Inconclusive(Doubt::NotRepeated) => "a second run differed",
            Outcome::NotShown(Obstacle::OtherRelease) => "it is about other releases",
            Outcome::NotShown(Obstacle::NoExample) => "no example was found",
            Outcome::NotShown(Obstacle::Needs(Need::Pod)) => "it takes a running pod",
            Outcome::NotShown(Obstacle::Needs(Need::Network)) => "it takes another server",
            Outcome::NotShown(Obstacle::Needs(Need::Install)) => "it takes another install or cluster",
        };
        words.into()
    }

    /// A race or a slow operator could give it, so it counts only if it comes twice.
    pub fn must_be_repeated(&self) -> bool {
        match self {
            Outcome::Confirmed(evidence) => *evidence != Evidence::Webhook,
            other => *other == Outcome::Contradicted,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} ({})", self.name(), self.reason())
    }
}

/// Whether the bad one fails where its twin does not. None if it shows no failure.
pub fn by_failure(bad: &Observation, good: &Observation) -> Option<Outcome> {
    let twin = good.first_source();
    let Some(sign) = bad.signs.first() else {
        return (!bad.was_handled && !good.was_handled).then_some(Outcome::Inconclusive(Doubt::NoReaction));
    };
    // A twin that gets past the same hurdle may still fail later, as for want of a network.
    let twin_gets_past = |hurdle| twin.is_none_or(|source| source > hurdle);
    let twin_is_sound = twin.is_none() && good.was_handled;
    Some(match sign.source {
        Source::Harness => Outcome::Inconclusive(Doubt::NotApplied),
        _ if !twin_gets_past(Source::Crd) => Outcome::Inconclusive(Doubt::NotApplied),
        Source::Crd => Outcome::CrdRefuses,
        Source::Webhook if twin_gets_past(Source::Webhook) => Outcome::Confirmed(Evidence::Webhook),
        Source::Crash if twin_is_sound => Outcome::Confirmed(Evidence::Crash),
        Source::RefusedWrite if twin_is_sound => Outcome::Confirmed(Evidence::RefusedWrite(sign.resource.clone())),
        Source::Event if twin_is_sound => Outcome::Confirmed(Evidence::Event),
        Source::Status if twin_is_sound => Outcome::Confirmed(Evidence::Status),
        Source::Log if twin_is_sound => Outcome::Confirmed(Evidence::Log),
        _ if twin.is_none() => Outcome::Inconclusive(Doubt::NoReaction),
        _ => Outcome::Inconclusive(Doubt::TwinFails),
    })
}

pub fn of_creation(bad: &Observation, good: &Observation) -> Outcome {
    by_failure(bad, good).unwrap_or(match good.signs.is_empty() && !good.made.is_empty() && bad.made.is_empty() {
        true => Outcome::Confirmed(Evidence::NothingMade),
        false if bad.was_handled => Outcome::Contradicted,
        false => Outcome::Inconclusive(Doubt::NoReaction),
    })
}

/// `changed` is the good example updated to the bad one. It also shows what differs between any two runs.
pub fn of_dropped_field(bad: &Observation, good: &Observation, changed: &Record) -> Outcome {
    by_failure(bad, good).unwrap_or_else(|| {
        let by_chance = differences(&good.made, &changed.created.made);
        let after_update = changed.updated.as_ref().filter(|updated| updated.is_admitted());
        let has_an_effect = !differences(&bad.made, &good.made).is_subset(&by_chance)
            || after_update.is_some_and(|updated| updated.made != changed.created.made);
        match has_an_effect {
            _ if !good.signs.is_empty() => Outcome::Inconclusive(Doubt::TwinFails),
            _ if good.made.is_empty() || !bad.was_handled => Outcome::Inconclusive(Doubt::NoReaction),
            true => Outcome::Contradicted,
            false => Outcome::Confirmed(Evidence::SameObjects),
        }
    })
}

/// `good` creates what `bad` updates to, and is then touched. `stored` is the stored object once more.
pub fn of_update(bad: &Record, good: &Record, stored: &Observation) -> Outcome {
    let Some(updated) = &bad.updated else { return Outcome::Inconclusive(Doubt::StoredFails) };
    if updated.is_admitted() && !bad.created.signs.is_empty() {
        return Outcome::Inconclusive(Doubt::StoredFails);
    }
    by_failure(updated, good.last()).unwrap_or_else(|| {
        let by_chance = differences(&bad.created.made, &stored.made);
        let matters_when_new = !differences(&bad.created.made, &good.created.made).is_subset(&by_chance);
        match updated.made == bad.created.made {
            _ if !updated.was_handled => Outcome::Inconclusive(Doubt::NoReaction),
            false => Outcome::Contradicted,
            true if !good.created.signs.is_empty() => Outcome::Inconclusive(Doubt::TwinFails),
            true if matters_when_new => Outcome::Confirmed(Evidence::UpdateDropped),
            true => Outcome::Inconclusive(Doubt::NoReaction),
        }
    })
}
