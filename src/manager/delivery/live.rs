//! Which message is a game's live one.

use std::time::Duration;

use crate::store::games::{Handle, Posted};
use crate::table::Table;
use crate::time::Time;
use crate::view::Screen;

/// An interaction's token lasts 15 minutes.
pub const HANDLE_LIFE: Duration = Duration::from_mins(14);

#[derive(Default)]
pub struct LiveMessage {
    pub posted: Option<Posted>,
    pub posted_at: Time,
    pub(super) handle: Option<Handle>,
    /// A post may have landed unseen. Only the channel's route, with the same nonce, is safe from posting twice.
    pub(super) unsure: bool,
    /// What it shrinks to once the next one is up.
    pub(super) summary: Option<Box<Screen>>,
}

impl LiveMessage {
    /// A handle that works on it.
    pub fn handle(&self, now: Time) -> Option<&Handle> {
        let (handle, live) = self.handle.as_ref().zip(self.posted)?;
        (handle.message == live.message && now.since(handle.since) < HANDLE_LIFE).then_some(handle)
    }

    pub fn adopt_handle(&mut self, handle: &Handle) {
        if self.handle.as_ref().is_none_or(|own| own.message < handle.message) {
            self.handle = Some(handle.clone());
        }
    }

    /// The nonce for the next post. It is the same in any process, even in one that knows nothing of the page before.
    pub(super) fn nonce(&self, table: &Table) -> u64 {
        match self.posted {
            Some(replaced) if replaced.page == table.page => replaced.message.0,
            _ => table.id.0 ^ (u64::from(table.page) << 40),
        }
    }
}
