//! Keeps a game's live message in step with its table. One delivery is in flight at a time, and each shows the
//! latest state, so the channel ends up right whatever fails on the way.

use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinHandle;

use super::Manager;
use super::delivery::{Delivery, Shown};
use super::front::{Caller, Origin, ShowError};
use crate::ids::{ChannelId, MessageId};
use crate::store::games::{Handle, Posted, StoredGame};
use crate::table::{Chore, Table};
use crate::time::{MINUTE, SECOND, Time};
use crate::view::notes::Trouble;
use crate::view::{self, Screen};

/// An interaction's token lasts 15 minutes.
const HANDLE_LIFE: Duration = Duration::from_mins(14);
/// After these, there is one try each [`SLOW_RETRY`] until the game is given up as neglected.
const QUICK_RETRIES: u8 = 9;
const SLOW_RETRY: Duration = Duration::from_mins(15);
/// Discord bans an address that is refused too often, so no number of clicks brings tries closer than this.
const NUDGE_GAP: Duration = Duration::from_secs(2);
/// After so many screens in a row, the filter is taken to refuse them all.
const MAX_CENSORINGS: u8 = 6;

/// The page and the prompt: what people must be able to see before their clock runs.
type Beat = (u32, u32);

fn beat(table: &Table) -> Beat {
    (table.page, table.prompt)
}

fn retry_gap(failures: u8) -> Duration {
    if failures <= QUICK_RETRIES { (SECOND * (1 << (failures - 1))).min(MINUTE) } else { SLOW_RETRY }
}

struct Flight {
    task: JoinHandle<Result<Shown, ShowError>>,
    beat: Beat,
    is_post: bool,
}

#[derive(Default)]
pub struct Board {
    pub posted: Option<Posted>,
    pub posted_at: Time,
    handle: Option<Handle>,
    shown: Option<Beat>,
    pub shown_at: Time,
    dirty: bool,
    repost: bool,
    /// A post may have landed unseen. Only the channel's route, with the same nonce, is safe from posting twice.
    unsure: bool,
    gone: bool,
    /// What the live message shrinks to once the next one is up.
    epitaph: Option<Box<Screen>>,
    /// A click whose reply is to be the board.
    waiting: Option<(Arc<dyn Caller>, Origin)>,
    flight: Option<Flight>,
    failures: u8,
    censorings: u8,
    /// Messages in a row that were gone before they showed the table.
    losses: u8,
    failed_at: Time,
    /// Somebody came while a retry was in flight.
    nudged: bool,
    retry_at: Option<Time>,
    /// Nothing is sent unasked until the store has been read at this time or later.
    pub held_until: Option<Time>,
    /// A message to adopt once the delivery in flight has landed.
    heard_of: Option<Posted>,
    pub forbidden: bool,
}

impl Board {
    pub fn new() -> Board {
        Board { dirty: true, ..Board::default() }
    }

    /// For a game that was loaded. Unless it is finished, what the channel shows of it is not known.
    pub fn restored(table: &Table, stored: &StoredGame) -> Board {
        let (posted, handle) = (stored.posted, stored.handle.clone());
        let mut board = Board { posted, handle, shown: Some(beat(table)), ..Board::default() };
        if !stored.finished {
            board.doubt(table);
        }
        board
    }

    pub fn doubt(&mut self, table: &Table) {
        (self.shown, self.dirty) = (None, true);
        self.unsure |= self.posted.is_none_or(|posted| posted.page != table.page);
    }

    /// Takes a newer message for the live one: another process posted it, or this one did just before it died.
    pub fn adopt(&mut self, posted: Posted, table: &Table) {
        if self.flight.is_some() {
            self.heard_of = self.heard_of.max(Some(posted));
        } else if self.posted < Some(posted) {
            (self.posted, self.epitaph) = (Some(posted), None);
            (self.unsure, self.repost) = (posted.page < table.page, false);
        }
    }

    pub fn adopt_handle(&mut self, handle: &Handle) {
        if self.handle.as_ref().is_none_or(|own| own.message < handle.message) {
            self.handle = Some(handle.clone());
        }
    }

    pub fn adopt_heard_of(&mut self, table: &Table) {
        if let Some(posted) = self.heard_of.take() {
            self.adopt(posted, table);
        }
    }

    pub fn shows(&self, table: &Table) -> bool {
        self.shown == Some(beat(table))
    }

    pub fn is_settled(&self) -> bool {
        self.flight.is_none() && (self.gone || !self.dirty)
    }

    pub fn is_gone(&self) -> bool {
        self.gone
    }

    /// The channel's filter refuses whatever is tried.
    pub fn is_blocked(&self) -> bool {
        self.censorings > MAX_CENSORINGS
    }

    pub fn is_sending(&self) -> bool {
        self.flight.is_some()
    }

    pub fn touch(&mut self) {
        self.dirty = true;
    }

    pub fn move_to_bottom(&mut self) {
        (self.dirty, self.repost) = (true, true);
    }

    pub fn close_page(&mut self, epitaph: Screen) {
        // The page that closes may never have been posted; then the live message is still an earlier one's.
        self.epitaph.get_or_insert_with(|| Box::new(epitaph));
        // The next page is this process's own.
        self.held_until = None;
    }

    pub fn lose_channel(&mut self) {
        self.gone = true;
    }

    /// The channel turns out not to show what was sent.
    pub fn lose_message(&mut self, message: MessageId) {
        if self.posted.is_some_and(|live| live.message == message) {
            self.shown = None;
            self.move_to_bottom();
        }
    }

    /// The bot lacks a permission. Only a new post through the channel shows that it is back.
    pub fn lose_permission(&mut self, now: Time) {
        (self.shown, self.forbidden) = (None, true);
        self.move_to_bottom();
        self.back_off(now);
    }

    /// Somebody is there, so whatever failed is worth another try soon.
    pub fn nudge(&mut self) {
        if self.failures > 0 {
            self.nudged = self.flight.is_some();
            self.retry_at = self.retry_at.min(Some(self.failed_at + NUDGE_GAP));
        }
    }

    pub fn retry_now(&mut self) {
        if self.failures > 0 {
            self.retry_at = None;
        }
    }

    /// For when the board cannot be the reply to a click after all.
    pub fn let_caller_go(&mut self, manager: &Manager) {
        if let Some((caller, _)) = self.waiting.take() {
            manager.tasks.spawn(async move { caller.acknowledge().await });
        }
    }

    /// Gives back an earlier click that is now owed only an acknowledgement.
    pub fn reply_to(&mut self, caller: Arc<dyn Caller>, origin: Origin) -> Option<Arc<dyn Caller>> {
        (self.dirty, self.retry_at) = (true, None);
        self.waiting.replace((caller, origin)).map(|(earlier, _)| earlier)
    }

    /// When [`Board::send`] has something to do.
    pub fn due_at(&self) -> Option<Time> {
        let behind = self.dirty && !self.gone && self.held_until.is_none();
        let wanted = self.flight.is_none() && (behind || self.waiting.is_some());
        wanted.then(|| self.retry_at.filter(|_| self.waiting.is_none()).unwrap_or_default())
    }

    pub fn send(&mut self, manager: &Manager, channel: ChannelId, table: &Table, now: Time) {
        let live = self.posted.filter(|posted| posted.page == table.page && !self.repost);
        let fits = |origin: Origin| live.map_or(!self.unsure, |live| origin == Origin::Public(live.message));
        // Even a click must not bring a post of a page that another process may be posting.
        let barred = self.gone || (live.is_none() && self.held_until.is_some());
        if barred || self.waiting.as_ref().is_some_and(|(_, origin)| !fits(*origin)) {
            self.let_caller_go(manager);
        }
        if barred {
            return;
        }
        let delivery = Delivery { front: manager.front.clone(), channel, screen: view::board(table, now) };
        let caller = self.waiting.take().map(|(caller, _)| caller);
        let task = match live {
            Some(live) => manager.tasks.spawn(delivery.edit(live.message, caller, self.handle(now))),
            None => manager.tasks.spawn(delivery.post(caller, self.nonce(table))),
        };
        self.flight = Some(Flight { task, beat: beat(table), is_post: live.is_none() });
        (self.dirty, self.retry_at, self.held_until) = (false, None, None);
    }

    /// The same for every attempt in any process, even in one that knows nothing of the page before.
    fn nonce(&self, table: &Table) -> u64 {
        match self.posted {
            Some(replaced) if replaced.page == table.page => replaced.message.0,
            _ => table.id.0 ^ (u64::from(table.page) << 40),
        }
    }

    /// One that works on the live message.
    pub fn handle(&self, now: Time) -> Option<Handle> {
        let (handle, live) = self.handle.as_ref().zip(self.posted)?;
        (handle.message == live.message && now.since(handle.since) < HANDLE_LIFE).then(|| handle.clone())
    }

    /// Never ends while nothing is in flight. Safe to cancel.
    pub async fn landing(&mut self) -> Result<Shown, ShowError> {
        match &mut self.flight {
            Some(flight) => (&mut flight.task).await.unwrap_or(Err(ShowError::Failed)),
            None => std::future::pending().await,
        }
    }

    /// Takes the outcome of [`Board::landing`], and gives what the table must do about it.
    pub fn land(
        &mut self,
        outcome: Result<Shown, ShowError>,
        manager: &Manager,
        channel: ChannelId,
        table: &Table,
    ) -> Option<Chore> {
        let (flight, now) = (self.flight.take()?, manager.now());
        let nudged = std::mem::take(&mut self.nudged);
        let shown = match outcome {
            Ok(shown) => shown,
            Err(error) => {
                let (was_blocked, chore) = (self.is_blocked(), self.fail(error, flight.is_post, now));
                if nudged {
                    self.nudge();
                }
                if self.is_blocked() && !was_blocked {
                    manager.announce(channel, Trouble::Blocked, !self.posted.map_or(channel.0, |live| live.message.0));
                }
                return chore;
            }
        };
        // Another process may have moved the page down already, and would have used the same nonce.
        self.unsure |=
            flight.is_post && shown.caller.is_none() && self.posted.is_some_and(|old| old.page == flight.beat.0);
        if flight.is_post {
            if let Some(old) = self.posted.filter(|old| old.message != shown.message) {
                let screen = self.epitaph.take().map_or_else(view::moved_on, |epitaph| *epitaph);
                manager.shrink(channel, old.message, self.handle(now), screen);
            }
            self.posted = Some(Posted { message: shown.message, page: flight.beat.0 });
            (self.posted_at, self.repost) = (now, false);
        }
        if let Some(token) = shown.caller.and_then(|caller| caller.token()) {
            self.handle = Some(Handle { message: shown.message, token, since: now });
        }
        (self.failures, self.censorings, self.forbidden) = (0, 0, false);
        if flight.is_post && self.unsure {
            // The nonce may have brought back an earlier attempt, with what the table was then.
            self.dirty = true;
            // The doubt may be about a page that has come since.
            self.unsure = flight.beat.0 < table.page;
        } else if !self.repost || self.shown.is_some() {
            (self.shown, self.shown_at, self.losses) = (Some(flight.beat), now, 0);
        }
        None
    }

    fn fail(&mut self, error: ShowError, was_post: bool, now: Time) -> Option<Chore> {
        (self.dirty, self.failed_at) = (true, now);
        self.back_off(now);
        match error {
            ShowError::ChannelGone => {
                self.gone = true;
                return Some(Chore::Abandon);
            }
            ShowError::Filtered => {
                self.censorings = self.censorings.saturating_add(1);
                if !self.is_blocked() {
                    self.retry_at = None;
                }
                return Some(Chore::Censor { attempt: self.censorings });
            }
            ShowError::Uneditable if !was_post => {
                // Each new post works, so only this count slows a race with a bot that deletes them.
                self.retry_at = (self.losses > 0).then(|| now + retry_gap(self.losses));
                (self.shown, self.repost, self.losses) = (None, true, self.losses.saturating_add(1));
            }
            ShowError::Forbidden => (self.shown, self.repost, self.forbidden) = (None, true, true),
            ShowError::Failed => self.unsure |= was_post,
            ShowError::Uneditable => {}
        }
        None
    }

    fn back_off(&mut self, now: Time) {
        self.failures = self.failures.saturating_add(1);
        self.retry_at = Some(now + retry_gap(self.failures));
    }
}
