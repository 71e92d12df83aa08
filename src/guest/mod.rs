//! The policy's side of Kubewarden's protocol. Every payload gets an answer: an error would become a denial with code 500.

mod decode;
#[cfg(target_arch = "wasm32")]
pub mod host;
mod respond;

use bumpalo::Bump;

use crate::cluster::{Cluster, Lookups};
use crate::document::{MAX_DEPTH, Reader, arena_for};
use crate::engine::{self, unreadable};
use crate::settings::Options;
use crate::verdict::Verdict;

pub fn validate(payload: &[u8], cluster: &dyn Cluster) -> Vec<u8> {
    // An arena doubles when it is full, so what the rules add to a large tree goes into another.
    let (arena, scratch) = (arena_for(payload), Bump::new());
    let source = Lookups::new(cluster);
    let envelope = match decode::envelope(payload, &arena) {
        Ok(Some(envelope)) => envelope,
        Ok(None) => return respond::answer(&Verdict::default(), None),
        // The parser's own message may quote the payload.
        Err(_) => {
            return respond::answer(&unreadable("the payload is not an admission request", "send one as JSON"), None);
        }
    };
    match Options::read(envelope.settings) {
        Ok(options) => {
            let verdict = engine::judge(&envelope.request, &options, &source, &scratch);
            respond::answer(&verdict, (!verdict.additions.is_empty()).then_some(envelope.request.object.root))
        }
        Err(error) => respond::answer(
            &unreadable(&format!("the policy's settings are not valid ({error})"), "ask an admin to correct them"),
            None,
        ),
    }
}

pub fn validate_settings(payload: &[u8]) -> Vec<u8> {
    let arena = Bump::new();
    let settings =
        str::from_utf8(payload).ok().and_then(|json| Reader { arena: &arena, depth: MAX_DEPTH }.read(json).ok());
    let problem = match settings {
        Some(settings) => Options::read_and_check(settings.root).err().map(|error| error.to_string()),
        None => Some("the settings are not JSON".into()),
    };
    respond::settings_answer(problem)
}
