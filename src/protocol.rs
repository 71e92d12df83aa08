//! The policy's side of Kubewarden's protocol. Every payload gets an answer: an error would become a denial with code 500.

use bumpalo::Bump;
use cr_preflight_engine::{Cluster, Replies, Settings, Verdict, judge, unreadable};
use cr_preflight_tree::{MAX_DEPTH, Reader, arena_for};

use crate::{decode, respond};

pub fn validate(payload: &[u8], cluster: &dyn Cluster) -> Vec<u8> {
    // An arena doubles when it is full, so what the rules add to a large tree goes into another.
    let (arena, scratch) = (arena_for(payload), Bump::new());
    let source = Replies::new(cluster);
    let envelope = match decode::envelope(payload, &arena) {
        Ok(Some(envelope)) => envelope,
        Ok(None) => return respond::answer(&Verdict::default(), None),
        // The parser's own message may quote the payload.
        Err(_) => {
            return respond::answer(&unreadable("the payload is not an admission request", "send one as JSON"), None);
        }
    };
    match Settings::read(envelope.settings) {
        Ok(settings) => {
            let verdict = judge(&envelope.request, &settings, &source, &scratch);
            respond::answer(
                &verdict,
                (!verdict.additions.is_empty() || !verdict.removals.is_empty()).then_some(envelope.request.object.root),
            )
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
    match settings.map(|settings| Settings::read_and_check(settings.root)) {
        Some(Ok(settings)) => respond::settings_answer(true, &settings.notes().join("; ")),
        Some(Err(error)) => respond::settings_answer(false, &error.to_string()),
        None => respond::settings_answer(false, "the settings are not JSON"),
    }
}
