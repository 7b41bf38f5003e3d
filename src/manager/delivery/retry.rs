//! When a board that could not be shown is tried again.

use std::time::Duration;

use crate::time::{MINUTE, SECOND, Time};

/// After these, there is one try each [`SLOW_GAP`] until the game is given up as neglected.
const QUICK_TRIES: u8 = 9;
const SLOW_GAP: Duration = Duration::from_mins(15);
/// Discord bans an address that is refused too often, so no number of clicks brings tries closer than this.
const LEAST_GAP: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Retry {
    /// `None` for at once.
    pub at: Option<Time>,
    failures: u8,
    failed_at: Time,
    /// Messages in a row that were gone before they showed the table.
    losses: u8,
    /// Somebody came while a try was in flight.
    hurried: bool,
}

fn gap(failures: u8) -> Duration {
    if failures <= QUICK_TRIES { (SECOND * (1 << (failures - 1))).min(MINUTE) } else { SLOW_GAP }
}

impl Retry {
    pub fn back_off(&mut self, now: Time) {
        self.failures = self.failures.saturating_add(1);
        self.at = Some(now + gap(self.failures));
    }

    /// A try has failed. If it found its message `lost`, a new post will work, so only the count of losses slows a
    /// race with a bot that deletes them.
    pub fn failed(&mut self, now: Time, lost: bool) {
        self.back_off(now);
        self.failed_at = now;
        if lost {
            self.at = (self.losses > 0).then(|| now + gap(self.losses));
            self.losses = self.losses.saturating_add(1);
        }
        if std::mem::take(&mut self.hurried) {
            self.hurry(false);
        }
    }

    pub fn landed(&mut self, shows_the_table: bool) {
        (self.failures, self.hurried) = (0, false);
        self.losses = if shows_the_table { 0 } else { self.losses };
    }

    /// Somebody is there, so whatever failed is worth another try soon.
    pub fn hurry(&mut self, in_flight: bool) {
        if self.failures > 0 {
            self.hurried = in_flight;
            self.at = self.at.min(Some(self.failed_at + LEAST_GAP));
        }
    }
}
