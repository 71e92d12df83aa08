//! Guesses at cases in which a fact fires, and passes. Only the engine's verdict makes one count.

mod checks;
mod cluster;
mod conditions;
mod draft;
mod edits;
mod shaping;
mod texts;
mod updates;

use cr_preflight_profile::CheckView;
use cr_preflight_schema::Schema;
use fastrand::Rng;
use serde_json::{Value, json};

use self::checks::Target;
use self::draft::Draft;
pub use self::edits::edited;
pub use self::shaping::schema_at;
use crate::case::Case;
use crate::fact::Fact;
use crate::places::{Place, in_scope, scopes};

/// A case that is meant to fire, and the place at fault in it.
pub fn failing(fact: Fact, sound: &Value, schema: Option<Schema>, seed: u64) -> Option<(Case, Place)> {
    let constraint = fact.constraint;
    let mut draft = Draft { object: sound.clone(), rng: Rng::with_seed(seed), schema };
    let scope = draft.reach(&[], constraint.at())?;
    if draft.get(&scope).is_null() {
        let value = if schema.is_some() { draft.any_value(&scope) } else { json!({}) };
        draft.put(&scope, value);
    }
    let place = draft.reach(&scope, constraint.path())?;
    if !matches!(constraint.check(), CheckView::Required | CheckView::Count(_)) && draft.one_in(2) {
        draft.set(&place);
    }
    draft.allow(&scope, constraint.when(), constraint.unless());
    if draft.one_in(2) {
        wake_idle_parts(&mut draft, fact);
    }
    draft.add_required();
    let target = Target { fact: constraint, scope: &scope, place: &place };
    let mut stored = None;
    if constraint.concern().is_an_update() {
        stored = Some(draft.make_refused_edit(target)?);
    } else {
        draft.make_check(target, false)?;
        draft.allow(&scope, constraint.when(), constraint.unless());
    }
    if !matches!(constraint.check(), CheckView::Required) && stored.is_none() {
        draft.add_required();
    }
    let cluster = cluster::cluster(fact, &draft.object, false, &mut draft.rng);
    Some((Case { object: draft.object, stored, cluster }, place))
}

/// The failing case, with what the check finds put right. An odd seed also restores conditions that this undoes.
pub fn mended(fact: Fact, failing: &Case, schema: Option<Schema>, seed: u64) -> Option<Case> {
    let constraint = fact.constraint;
    if constraint.concern().is_an_update() {
        return updates::allowed_edit(fact, failing);
    }
    let mut draft = Draft { object: failing.object.clone(), rng: Rng::with_seed(seed), schema };
    for scope in fact.live_scopes(&failing.object).iter().rev() {
        for place in draft.places_to_mend(constraint, scope).iter().rev() {
            draft.make_check(Target { fact: constraint, scope, place }, true)?;
        }
        if seed % 2 == 1 {
            draft.allow(scope, constraint.when(), constraint.unless());
        }
    }
    let cluster = match fact.constraint.concern().is_the_cluster() {
        true => cluster::cluster(fact, &draft.object, true, &mut draft.rng),
        false => failing.cluster.clone(),
    };
    Some(Case { object: draft.object, stored: None, cluster })
}

/// With the fields that its schema requires.
pub fn completed(object: &Value, schema: Schema) -> Value {
    let mut draft = Draft { object: object.clone(), rng: Rng::with_seed(0), schema: Some(schema) };
    draft.add_required();
    draft.object
}

/// A fault in a part that does not run only warns.
fn wake_idle_parts(draft: &mut Draft, fact: Fact) {
    for part in fact.kind.idle().iter() {
        for scope in scopes(&draft.object, part.at()) {
            let ways = part.when().iter().map(|it| (it, false)).chain(part.unless().iter().map(|it| (it, true)));
            if in_scope(&draft.object, &scope, |scope| scope.allows(part.when(), part.unless()))
                && let Some((condition, wanted)) = draft.pick(ways)
            {
                draft.make(&scope, condition, wanted);
            }
        }
    }
}
