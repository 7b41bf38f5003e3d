//! Keeps a room in step with the store, which another process may write to and which may fail.

use std::time::Duration;

use super::board::Board;
use super::room::Room;
use super::session::Session;
use crate::ids::GameId;
use crate::store::{self, StoreError};
use crate::table::{Table, Unreadable};
use crate::time::SECOND;
use crate::view::notes::Trouble;

/// How long another process gets to show a move that it saved.
const OTHERS_TIME: Duration = Duration::from_secs(2);
/// A newer release would have ended even a relaxed game by then, so none is coming back for it.
const NEWER_IS_DUE: Duration = Duration::from_hours(8 * 24);
const MAX_STORE_BACKOFF: Duration = Duration::from_secs(15);

impl Room {
    pub fn store_failed(&mut self, error: &StoreError) {
        tracing::error!(channel = %self.place.channel, %error, "the database failed, and the game waits for it");
        self.manager.metrics.store_errors.inc();
        self.doubt = true;
        self.recheck_at =
            Some(self.manager.now() + (SECOND * (1 << self.store_failures.min(4))).min(MAX_STORE_BACKOFF));
        self.store_failures += 1;
        if let Some(session) = &mut self.session {
            session.stop_clock(self.manager.now());
        }
    }

    pub fn store_works(&mut self) {
        self.store_failures = 0;
    }

    /// Reads the store if in doubt, and tells whether it did.
    pub async fn load(&mut self) -> store::Result<bool> {
        let doubt = self.doubt;
        if doubt {
            self.refresh().await?;
        }
        Ok(doubt)
    }

    /// Tells whether the store held something else than memory did.
    pub async fn refresh(&mut self) -> store::Result<bool> {
        // A slow answer tells of the moment that it was asked for.
        let asked_at = self.manager.now();
        let stored = self.manager.games.latest(self.place).await?;
        self.newer = None;
        let Some(stored) = stored else {
            self.doubt = false;
            return Ok(self.drop_session());
        };
        let mut known = self.session.as_mut().filter(|session| session.table.id == stored.id);
        if let Some((session, posted)) = known.as_mut().zip(stored.posted) {
            session.board.adopt(posted, &session.table);
            stored.handle.iter().for_each(|handle| session.board.adopt_handle(handle));
            session.noted = stored.posted;
        }
        if known.as_ref().is_some_and(|session| session.revision == stored.revision) {
            self.doubt = false;
            return Ok(false);
        }
        let table = match Table::from_snapshot(&stored.snapshot) {
            Ok(table) => table,
            Err(Unreadable::Newer) if asked_at.since(stored.saved_at) < NEWER_IS_DUE => {
                tracing::info!(game = %stored.id, "a game is from a newer version, and is left to it");
                (self.newer, self.doubt) = (Some(stored), false);
                return Ok(self.drop_session());
            }
            Err(error) => {
                tracing::error!(game = %stored.id, %error, "a stored game cannot be read, and is set aside");
                self.set_aside(stored.id).await?;
                self.doubt = false;
                return Ok(true);
            }
        };
        self.repeats.note_loaded(table.requests());
        let contested = known.is_some() || asked_at.since(stored.saved_at) < OTHERS_TIME;
        let session = match known {
            Some(session) => {
                // If this fails, the table in memory is known to be out of date.
                (session.board.held_until, self.doubt) = (Some(self.manager.now()), true);
                session.replace(&self.manager, table, &stored).await?;
                session
            }
            None => {
                self.drop_session();
                let board = Board::restored(&table, &stored);
                self.session.insert(Session::new(self.place, table, stored.revision, board, stored.saved_at))
            }
        };
        if contested && !session.finished {
            // Whoever saved it may be showing it now. Look again before posting a second board.
            let later = self.manager.now() + OTHERS_TIME;
            session.board.held_until = Some(later);
            self.recheck_at = Some(later);
        }
        self.doubt = false;
        Ok(true)
    }

    pub async fn set_aside(&mut self, game: GameId) -> store::Result<()> {
        self.manager.games.set_aside(game).await?;
        self.panics = 0;
        self.drop_session();
        self.manager.announce(self.place.channel, Trouble::Stopped, !game.0);
        Ok(())
    }

    /// For a game that the store no longer has as the channel's. Tells whether there was one.
    pub fn drop_session(&mut self) -> bool {
        self.session.take().map(|mut session| session.board.let_caller_go(&self.manager)).is_some()
    }
}
