//! The object that an update replaces.

use std::cell::OnceCell;

use cr_preflight_tree::{Field, Pairing, Value};

use crate::settings::Settings;
use crate::sites::Subject;

pub struct Stored<'a> {
    pub root: Field<'a>,
    /// From the new object's fields to this one's.
    pub pairing: Pairing<'a>,
    /// From this one's to the new object's.
    pub forward: Pairing<'a>,
    subject: OnceCell<Subject<'a>>,
    is_only_written_back: OnceCell<bool>,
    is_not_yet_applied: OnceCell<bool>,
}

impl<'a> Stored<'a> {
    pub fn new(root: Field<'a>, object: Field<'a>) -> Self {
        let (subject, is_only_written_back, is_not_yet_applied) = Default::default();
        Stored {
            root,
            pairing: Pairing::with(root),
            forward: Pairing::with(object),
            subject,
            is_only_written_back,
            is_not_yet_applied,
        }
    }

    /// With its sites, which few updates need.
    pub fn subject(&self, new: &Subject<'a>, settings: &'a Settings) -> &Subject<'a> {
        self.subject
            .get_or_init(|| Subject::locate(self.root, new.name, new.namespace, settings.profiles(), new.scope.arena))
    }

    /// Its own status shows that the operator has not taken up its last edit, so this update may undo that edit.
    pub fn is_not_yet_applied(&self) -> bool {
        *self.is_not_yet_applied.get_or_init(|| {
            let status = self.root.get("status");
            let observed = |holder: Field| holder.get("observedGeneration").scalar()?.parse::<i64>().ok();
            let latest = observed(status).or_else(|| status.get("conditions").items().filter_map(observed).max());
            latest.zip(self.root.at(&["metadata", "generation"]).integer()).is_some_and(|(latest, own)| latest < own)
        })
    }

    /// The update is this object after a round trip through a program's structs, as when an operator adds its finalizer.
    pub fn is_only_written_back(&self, object: Field<'a>) -> bool {
        *self.is_only_written_back.get_or_init(|| {
            let differs = |key| !object.at(&["metadata", key]).same_as(self.root.at(&["metadata", key]));
            let round_trip = RoundTrip { stored: self, may_add_or_drop_zeros: differs("finalizers") };
            let is_judged = |entry: &Field| !matches!(entry.key(), "status" | "metadata" | "apiVersion");
            // A label that a profile reads may be the edit.
            (round_trip.may_add_or_drop_zeros || !differs("labels"))
                && round_trip.keeps_entries(object.entries().filter(is_judged), self.root.entries().filter(is_judged))
        })
    }
}

struct RoundTrip<'s, 'a> {
    stored: &'s Stored<'a>,
    /// A lone `false` or 0 is as often a person's edit, so it counts as a program's only beside a new finalizer.
    may_add_or_drop_zeros: bool,
}

impl<'a> RoundTrip<'_, 'a> {
    fn keeps(&self, now: Field<'a>, was: Field<'a>) -> bool {
        match (now.value(), was.value()) {
            (Value::Map(_), Value::Map(_)) => self.keeps_entries(now.entries(), was.entries()),
            (Value::List(Some(_)), Value::List(Some(_))) => {
                now.items().count() == was.items().count()
                    && now.items().zip(was.items()).all(|(now, was)| self.keeps(now, was))
            }
            // Quantities come back in their shortest spelling.
            _ => {
                now.same_as(was)
                    || (self.is_unset(now) && self.is_unset(was))
                    || (now.str().is_some() && now.quantity().is_some_and(|amount| Some(amount) == was.quantity()))
            }
        }
    }

    fn keeps_entries(
        &self,
        mut now: impl Iterator<Item = Field<'a>>,
        mut was: impl Iterator<Item = Field<'a>>,
    ) -> bool {
        let Stored { pairing, forward, .. } = self.stored;
        now.all(|entry| pairing.counterpart(entry).is_some_and(|stored| self.keeps(entry, stored)))
            && was.all(|entry| self.is_unset(entry) || forward.counterpart(entry).is_some_and(Field::exists))
    }

    fn is_unset(&self, field: Field) -> bool {
        field.is_zero() && (self.may_add_or_drop_zeros || !field.is_scalar() || !field.is_set())
    }
}
