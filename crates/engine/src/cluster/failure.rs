//! Why a look-up gave no answer.

use super::Answer;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The policy object does not list the kind.
    NotGranted,
    /// RBAC does not let the host read the kind.
    Forbidden,
    /// The cluster has no such kind.
    NotServed,
    /// The request names more objects than are read for one.
    TooMany,
    Other,
}

/// `Answer::Failed` holds only text, so a front end's failure travels as one of these.
const REASONS: [(Failure, &str); 3] =
    [(Failure::NotGranted, "not granted"), (Failure::Forbidden, "forbidden"), (Failure::NotServed, "not served")];

impl Failure {
    pub(super) fn from_reason(reason: &str) -> Self {
        REASONS.iter().find(|(_, text)| *text == reason).map_or(Failure::Other, |(failure, _)| *failure)
    }
}

impl From<Failure> for Answer<'_> {
    fn from(failure: Failure) -> Self {
        let reason = REASONS.iter().find(|(known, _)| *known == failure).map_or("failed", |(_, text)| text);
        Answer::Failed(reason.to_owned())
    }
}
