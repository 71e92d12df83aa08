//! Seeded choices.

use fastrand::Rng;
use serde_json::Value;

pub struct Dice(Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Rng::with_seed(seed))
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.0.usize(..count)
    }

    /// An item of a JSON list.
    pub fn pick(&mut self, choices: &Value) -> Value {
        choices[self.below(choices.as_array().map_or(1, Vec::len))].clone()
    }
}
