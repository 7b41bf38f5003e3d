//! Bounds the work of one ruling. It is counted, never timed, so the same answer always gets the same ruling.

use std::cell::Cell;

/// A step is about the work of looking up one word.
const MAX_STEPS: usize = 400_000;

#[derive(Default)]
pub struct Budget(Cell<usize>);

impl Budget {
    /// Returns whether the work may go on.
    pub fn spend(&self, steps: usize) -> bool {
        self.0.update(|spent| spent + steps);
        !self.is_spent()
    }

    pub fn is_spent(&self) -> bool {
        self.0.get() > MAX_STEPS
    }
}
