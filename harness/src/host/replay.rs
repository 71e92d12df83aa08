//! kwctl's recordings: answered in order, and only to exactly the recorded request.

use std::collections::VecDeque;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;

use super::call::Request;
use crate::files::read_yaml;

pub(super) struct Recording(Mutex<VecDeque<(Request, Answer)>>);

#[derive(Deserialize)]
struct Exchange {
    request: String,
    response: Answer,
}

#[derive(Deserialize)]
#[serde(tag = "type")]
enum Answer {
    Success { payload: String },
    Error { message: String },
}

impl Recording {
    pub(super) fn read(path: &Path) -> Result<Self> {
        let exchanges = read_yaml::<Vec<Exchange>>(path)?
            .into_iter()
            .map(|exchange| Ok((Request::from_recording(&exchange.request)?, exchange.response)))
            .collect::<Result<_>>()
            .with_context(|| format!("cannot parse {}", path.display()))?;
        Ok(Self(Mutex::new(exchanges)))
    }

    pub(super) fn answer(&self, call: &Request) -> Result<Vec<u8>> {
        let mut remaining = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let (expected, answer) = remaining.pop_front().context("the list of recorded responses is empty")?;
        ensure!(
            expected == *call,
            "Replay error: unexpected request. Was expecting {expected:?}, got {call:?} instead"
        );
        match answer {
            Answer::Success { payload } => Ok(payload.into_bytes()),
            Answer::Error { message } => bail!(message),
        }
    }
}
