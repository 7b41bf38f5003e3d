//! One game in memory: its table, and whether its clock is running.

use std::time::Duration;

use super::Manager;
use super::board::Board;
use super::delivery::Shown;
use super::front::{Presence, ShowError};
use super::inquiry::{Finding, Inquiry};
use super::library::SharedDeck;
use crate::ids::{MessageId, Place};
use crate::store;
use crate::store::games::{Draw, Posted, Save, Saved, Showing, StoredGame};
use crate::table::{Change, Chore, Table};
use crate::time::{SECOND, Time};
use crate::view;
use crate::view::control::Target;

/// A shorter stoppage is refunded without a word; a longer one is worth an edit to show the new deadline.
const NOTICEABLE: Duration = Duration::from_secs(3);
/// How many more deliveries a game gets once it is being put away.
const LAST_DELIVERIES: usize = 3;
/// Where something deletes every board, the game must still come to its end.
const MAX_RESHOWINGS: u8 = 2;

/// What has come back from the front end.
pub enum Word {
    Landed(Result<Shown, ShowError>),
    Found(Finding),
}

pub struct Session {
    place: Place,
    /// As stored, but for time refunded since.
    pub table: Table,
    pub revision: i64,
    deck: Option<SharedDeck>,
    pub board: Board,
    /// The live message that the store knows of.
    pub noted: Option<Posted>,
    /// The store has it that the game is over and its last message shown.
    pub finished: bool,
    /// The last save failed, so nobody could move.
    pub unsaved: bool,
    /// This process has been deaf for a while, and another may have heard a move. The board waits for a look at the store.
    pub missed_clicks: bool,
    online: bool,
    stopped_since: Option<Time>,
    downtime_seen: Option<Duration>,
    /// Refunded since the board was drawn.
    undrawn_refund: Duration,
    /// The time is up, and counts once this has found nothing amiss.
    inquiry: Option<Inquiry>,
    /// A prompt, and how often its board went missing.
    reshown: (u32, u8),
}

impl Session {
    /// Its clock has stood still since `saved_at`.
    pub fn new(place: Place, table: Table, revision: i64, board: Board, saved_at: Time) -> Session {
        Session {
            place,
            table,
            revision,
            deck: None,
            noted: board.posted,
            finished: board.is_settled(),
            board,
            unsaved: false,
            missed_clicks: false,
            online: true,
            stopped_since: Some(saved_at),
            downtime_seen: None,
            undrawn_refund: Duration::ZERO,
            inquiry: None,
            reshown: (0, 0),
        }
    }

    pub fn with_deck(self, deck: SharedDeck) -> Session {
        Session { deck: Some(deck), ..self }
    }

    pub async fn deck(&mut self, manager: &Manager) -> store::Result<SharedDeck> {
        Ok(match &self.deck {
            Some(deck) => deck.clone(),
            None => self.deck.insert(manager.library.deck_for(self.place.guild, &self.table.pack).await?).clone(),
        })
    }

    /// Takes the table as another process, or a save that seemed to fail, left it.
    pub async fn replace(&mut self, manager: &Manager, table: Table, stored: &StoredGame) -> store::Result<()> {
        if let Some(deck) = &self.deck {
            manager.library.refresh(self.place.guild, &table.pack, deck).await?;
        }
        (self.table, self.revision, self.finished) = (table, stored.revision, false);
        // Whoever saved it may never have shown it.
        self.stopped_since = Some(stored.saved_at);
        self.board.doubt(&self.table);
        Ok(())
    }

    /// Until a save has worked.
    pub fn stop_clock(&mut self, now: Time) {
        self.unsaved = self.table.is_live();
        if self.unsaved {
            self.stopped_since.get_or_insert(now);
        }
    }

    pub fn clock_runs(&self) -> bool {
        self.online && !self.unsaved && self.board.shows(&self.table)
    }

    /// Refunds the time for which people could not play, up to `now`. Due before and after anything that changes
    /// whether they can.
    pub fn settle_clock(&mut self, manager: &Manager, now: Time) {
        let (online, downtime) = match manager.front.presence(self.place.guild) {
            Presence::Here { online, downtime } => (online, downtime),
            Presence::Elsewhere => (false, Duration::ZERO),
        };
        let outage = downtime.saturating_sub(self.downtime_seen.replace(downtime).unwrap_or(downtime));
        let stoppage = self.stopped_since.take().map_or(Duration::ZERO, |since| now.since(since));
        self.online = online;
        if online && !outage.is_zero() {
            self.missed_clicks = true;
            self.board.held_until.get_or_insert(now);
        }
        self.table.delay(outage.max(stoppage));
        self.undrawn_refund += outage.max(stoppage);
        if self.undrawn_refund > NOTICEABLE && self.table.is_live() {
            self.table.allow_time_to_return(now);
            if self.clock_runs() {
                self.board.touch();
            }
        }
        if !self.clock_runs() {
            self.stopped_since = Some(now);
        }
        if !self.people_are_late(now) {
            self.inquiry = None;
        }
    }

    /// When the table must next look at its clock.
    pub fn due_at(&self, now: Time) -> Option<Time> {
        let neglected_at = self.table.is_live().then(|| self.table.neglected_at())?;
        let due_at = match self.table.due_at() {
            _ if !self.online => now + SECOND,
            Some(due_at) if self.clock_runs() && self.inquiry.is_none() => due_at,
            _ => neglected_at,
        };
        Some(due_at.min(neglected_at))
    }

    pub fn people_are_late(&self, now: Time) -> bool {
        let is_due = self.table.due_at().is_some_and(|due_at| due_at <= now) && now < self.table.neglected_at();
        is_due && self.clock_runs() && self.table.waits_for_people()
    }

    pub fn inquire(&mut self, manager: &Manager, now: Time) {
        let (place, target) = (self.place, Target { game: self.table.id, prompt: self.table.prompt });
        let board = self.board.posted.filter(|_| self.reshown != (target.prompt, MAX_RESHOWINGS));
        let (message, handle) = (board.map(|board| board.message), self.board.handle(now));
        self.inquiry.get_or_insert_with(|| Inquiry::begin(manager.front.clone(), place, target, message, handle));
    }

    /// Nobody knows since when `message` has been missing, so all the time since it was shown is refunded.
    pub fn show_again(&mut self, message: MessageId) {
        let (prompt, times) = self.reshown;
        self.reshown = (self.table.prompt, if prompt == self.table.prompt { times + 1 } else { 1 });
        self.stopped_since = Some(self.stopped_since.map_or(self.board.shown_at, |it| it.min(self.board.shown_at)));
        self.board.lose_message(message);
    }

    /// Never ends while nothing is under way. Safe to cancel.
    pub async fn word(&mut self) -> Word {
        let Some(inquiry) = &mut self.inquiry else { return Word::Landed(self.board.landing().await) };
        tokio::select! {
            biased;
            outcome = self.board.landing() => Word::Landed(outcome),
            finding = inquiry.finding() => {
                self.inquiry = None;
                Word::Found(finding)
            }
        }
    }

    /// Saves a change, and only then makes it the table that is shown.
    pub async fn commit(
        &mut self,
        manager: &Manager,
        change: Change,
        draws: Vec<Draw>,
        now: Time,
    ) -> store::Result<Saved> {
        let save = Save::new(self.place, Some((&self.table, self.revision)), &change.table, now);
        let saved = manager.games.save(save.with_events(&change.news, draws)).await;
        self.unsaved = saved.is_err();
        if let Ok(Saved::Done) = saved {
            manager.metrics.moves.inc();
            (self.table, self.revision, self.finished) = (change.table, self.revision + 1, false);
            if let Some(page) = change.closed_page {
                self.board.close_page(view::play_by_play(&self.table, &page));
            }
            if !change.unseen {
                self.board.touch();
            }
        }
        if !self.clock_runs() {
            // From before the save, which may have been slow.
            self.stopped_since.get_or_insert(now);
        }
        saved
    }

    /// Saves the table as it is, to find out whether the store is back.
    pub async fn probe(&mut self, manager: &Manager, now: Time) -> store::Result<Saved> {
        let mut save = Save::new(self.place, Some((&self.table, self.revision)), &self.table, now);
        // A full disk may still rewrite a row, but a move also adds one.
        save.news = Some("[]".to_owned());
        let saved = manager.games.save(save).await?;
        self.revision += i64::from(saved == Saved::Done);
        self.unsaved = false;
        Ok(saved)
    }

    pub fn show(&mut self, manager: &Manager) {
        let now = manager.now();
        self.settle_clock(manager, now);
        if self.board.due_at().is_some_and(|due_at| due_at <= now) {
            self.board.send(manager, self.place.channel, &self.table, now);
            self.undrawn_refund = Duration::ZERO;
        }
    }

    /// Gives what the table must do about a failure.
    pub fn land(&mut self, manager: &Manager, outcome: Result<Shown, ShowError>) -> Option<Chore> {
        if let Err(error) = &outcome {
            tracing::warn!(channel = %self.place.channel, game = %self.table.id, %error, "cannot show the board");
        }
        let chore = self.board.land(outcome, manager, self.place.channel, &self.table);
        self.board.adopt_heard_of(&self.table);
        chore
    }

    /// Tells the store of a new live message, and of a game whose last message is up.
    pub async fn note_shown(&mut self, manager: &Manager) -> store::Result<Saved> {
        let posted = self.board.posted.filter(|_| self.board.posted != self.noted);
        let last_of = (!self.finished && !self.table.is_live() && self.board.is_settled()).then_some(self.revision);
        if posted.is_none() && last_of.is_none() {
            return Ok(Saved::Done);
        }
        let handle = self.board.handle(manager.now());
        let saved = manager.games.note_shown(Showing { game: self.table.id, posted, handle, last_of }).await?;
        self.noted = self.board.posted;
        self.finished |= last_of.is_some() && saved == Saved::Done;
        if let (Some(overtaken), Saved::Conflict) = (posted, saved) {
            // Another process has posted a later board, and knows nothing of this one.
            manager.shrink(self.place.channel, overtaken.message, self.board.handle(manager.now()), view::old_board());
        }
        Ok(saved)
    }

    /// Shows what is saved and not yet shown, without waiting to retry.
    pub async fn wind_down(mut self, manager: &Manager) {
        self.inquiry = None;
        for _ in 0..LAST_DELIVERIES {
            self.board.retry_now();
            self.show(manager);
            if !self.board.is_sending() {
                break;
            }
            let outcome = self.board.landing().await;
            self.land(manager, outcome);
        }
        if let Err(error) = self.note_shown(manager).await {
            tracing::warn!(game = %self.table.id, %error, "cannot save which message shows a game");
        }
    }
}
