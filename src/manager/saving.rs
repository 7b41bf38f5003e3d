//! Whether a room's memory can be trusted to match the store, and when to go back to the store unasked.

use std::time::Duration;

use crate::time::{SECOND, Time};

const LONGEST_BACKOFF: Duration = Duration::from_secs(15);

#[derive(Clone, Copy, Default, PartialEq)]
enum Memory {
    /// Another process may have written, or a save that failed may have gone through.
    #[default]
    Unsure,
    InStep,
}

#[derive(Default)]
pub struct Saving {
    memory: Memory,
    /// In a row. While there are any, nothing is saved unasked.
    failures: u32,
    recheck_at: Option<Time>,
}

impl Saving {
    pub fn is_unsure(&self) -> bool {
        self.memory == Memory::Unsure
    }

    pub fn is_failing(&self) -> bool {
        self.failures > 0
    }

    pub fn due_at(&self) -> Option<Time> {
        self.recheck_at
    }

    pub fn distrust(&mut self) {
        self.memory = Memory::Unsure;
    }

    pub fn read_back(&mut self) {
        self.memory = Memory::InStep;
    }

    pub fn worked(&mut self) {
        self.failures = 0;
    }

    pub fn failed(&mut self, now: Time) {
        self.distrust();
        self.recheck_at = Some(now + (SECOND * (1 << self.failures.min(4))).min(LONGEST_BACKOFF));
        self.failures += 1;
    }

    pub fn recheck(&mut self, at: Option<Time>) {
        self.recheck_at = at;
    }

    /// Tells whether the time to look again has come.
    pub fn take_due(&mut self, now: Time) -> bool {
        self.recheck_at.take_if(|recheck_at| *recheck_at <= now).is_some()
    }

    /// After each event, so that memory is never left unsure with no look ahead.
    pub fn settle(&mut self, now: Time) {
        if self.is_unsure() {
            self.recheck_at.get_or_insert(now + SECOND);
        }
    }
}
