//! Bounds the work on one object, since a path that is read for each of many scopes can be quadratic.

use std::cell::Cell;

pub struct Effort {
    /// The steps that are left for the task at hand.
    share: Cell<u32>,
    /// And those for later tasks.
    reserve: Cell<u32>,
    has_run_out: Cell<bool>,
}

impl Default for Effort {
    fn default() -> Self {
        Effort { share: Cell::new(Effort::STEPS), reserve: Cell::new(0), has_run_out: Cell::new(false) }
    }
}

impl Effort {
    pub const STEPS: u32 = 1_000_000;

    /// Starts a pass over the object.
    pub fn renew(&self) {
        self.share.set(Effort::STEPS);
        self.reserve.set(0);
    }

    /// A task gets a third of what is left, so that a costly one leaves enough for the others.
    pub fn next_task(&self) {
        let left = self.share.get() + self.reserve.get();
        self.share.set(left / 3);
        self.reserve.set(left - left / 3);
    }

    /// Until the next task paths match nothing, so nothing may be concluded from them.
    pub fn is_spent(&self) -> bool {
        self.share.get() == 0
    }

    /// Some task was cut short.
    pub fn has_run_out(&self) -> bool {
        self.has_run_out.get()
    }

    /// Pays for going through a long value.
    #[inline]
    pub fn read(&self, text: &str) -> bool {
        const BYTES_IN_A_STEP: usize = 8;
        text.len() < 32 * BYTES_IN_A_STEP || self.spend(text.len() / BYTES_IN_A_STEP)
    }

    #[inline]
    pub fn spend(&self, steps: usize) -> bool {
        self.share.set(self.share.get().saturating_sub(u32::try_from(steps).unwrap_or(u32::MAX)));
        if self.is_spent() {
            self.has_run_out.set(true);
        }
        !self.is_spent()
    }
}
