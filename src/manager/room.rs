//! One channel's task. It waits for the store, but never for the front end.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::sync::mpsc;

use super::board::Board;
use super::front::{Caller, Presence};
use super::inquiry::Finding;
use super::repeats::Repeats;
use super::session::{Session, Word};
use super::{Letter, Manager};
use crate::ids::{GameId, Place};
use crate::store::games::Saved;
use crate::store::{self, StoreError};
use crate::table::{Chore, Table};
use crate::time::{SECOND, Time};
use crate::view::notes::{self, Trouble};

/// How often an action is tried against a table that other processes keep changing.
pub(super) const ATTEMPTS: usize = 4;
/// How long another process gets to show a move that it saved.
const OTHERS_TIME: Duration = Duration::from_secs(2);
/// A game that waits for days must still notice that the gateway was down, or that another process ended it.
const MAX_NAP: Duration = Duration::from_mins(10);
const MAX_STORE_BACKOFF: Duration = Duration::from_secs(15);
/// One panic may be one odd click. A game that goes on panicking is set aside.
const MAX_PANICS: u8 = 3;

pub(super) struct Room {
    pub manager: Arc<Manager>,
    pub place: Place,
    /// The channel's live game, or its latest.
    pub session: Option<Session>,
    /// What is in memory may not be what is stored.
    pub doubt: bool,
    pub repeats: Repeats,
    /// Who is owed a reply if there is a panic.
    pub serving: Option<Arc<dyn Caller>>,
    /// When to go back to the store unasked.
    recheck_at: Option<Time>,
    store_failures: u32,
    panics: u8,
    counted_live: bool,
}

enum Event {
    Letter(Box<Letter>),
    Word(Word),
    Timer,
    LongSilence,
}

pub(super) async fn run(manager: Arc<Manager>, place: Place, mut mailbox: mpsc::Receiver<Box<Letter>>) {
    let (session, repeats, serving, recheck_at, store_failures, panics, counted_live) = Default::default();
    let mut room = Room {
        manager,
        place,
        session,
        doubt: true,
        repeats,
        serving,
        recheck_at,
        store_failures,
        panics,
        counted_live,
    };
    loop {
        let nap = room.nap();
        let word = async {
            match &mut room.session {
                Some(session) => session.word().await,
                None => std::future::pending().await,
            }
        };
        let event = tokio::select! {
            biased;
            word = word => Event::Word(word),
            letter = mailbox.recv() => match letter {
                Some(letter) => Event::Letter(letter),
                None => break,
            },
            () = tokio::time::sleep(nap.unwrap_or_default()), if nap.is_some() => {
                if nap == Some(MAX_NAP) { Event::LongSilence } else { Event::Timer }
            }
        };
        // Boxed, so that a waiting room does not hold the memory that working takes.
        Box::pin(room.handle_safely(event)).await;
        if room.is_idle() && room.manager.release(place, &mailbox) {
            break;
        }
    }
    if let Some(session) = room.session.take() {
        Box::pin(session.wind_down(&room.manager)).await;
    }
    room.count_live();
}

impl Room {
    fn nap(&self) -> Option<Duration> {
        let now = self.manager.now();
        let session = self.session.as_ref();
        let table = session.filter(|_| self.store_failures == 0).and_then(|session| session.due_at(now));
        let board = session.and_then(|session| session.board.due_at());
        [table, board, self.recheck_at].into_iter().flatten().min().map(|due_at| due_at.since(now).min(MAX_NAP))
    }

    fn is_idle(&self) -> bool {
        let elsewhere = || self.manager.front.presence(self.place.guild) == Presence::Elsewhere;
        match &self.session {
            // The manager's sweep would come back to a game that could not be loaded only at its deadline.
            None => self.recheck_at.is_none(),
            // A change to another process's game is held back for a moment, and must still be shown.
            Some(session) if session.table.is_live() => {
                elsewhere() && (self.recheck_at.is_none() || self.store_failures > 0)
            }
            Some(session) => session.finished && !self.doubt && session.board.is_settled(),
        }
    }

    fn count_live(&mut self) {
        let live = self.session.as_ref().is_some_and(|session| session.table.is_live());
        self.manager.metrics.games.inc_by(i64::from(live) - i64::from(self.counted_live));
        self.counted_live = live;
    }

    async fn handle_safely(&mut self, event: Event) {
        if AssertUnwindSafe(self.handle(event)).catch_unwind().await.is_err() {
            if let Some(caller) = self.serving.take() {
                self.manager.tasks.spawn(async move { caller.tell(notes::trouble(&Trouble::Fault)).await });
            }
            self.recover().await;
        }
        self.count_live();
    }

    async fn recover(&mut self) {
        let (game, now) = (self.table().map(|table| table.id), self.manager.now());
        tracing::error!(channel = %self.place.channel, ?game, "a game panicked");
        self.panics = self.panics.saturating_add(1);
        self.doubt = true;
        self.recheck_at = (self.panics <= 2 * MAX_PANICS).then_some(now + SECOND);
        // The board is kept, since it alone knows of a post that is on its way.
        if let Some(session) = &mut self.session {
            session.stop_clock(now);
            session.board.let_caller_go(&self.manager);
            session.board.held_until = Some(now + SECOND);
        }
        if let Some(game) = game.filter(|_| self.panics >= MAX_PANICS)
            && let Err(error) = self.set_aside(game).await
        {
            self.store_failed(&error);
        }
    }

    async fn set_aside(&mut self, game: GameId) -> store::Result<()> {
        self.manager.games.set_aside(game).await?;
        self.panics = 0;
        self.drop_session();
        self.manager.announce(self.place.channel, Trouble::Stopped, !game.0);
        Ok(())
    }

    /// For a game that the store no longer has as the channel's. Tells whether there was one.
    fn drop_session(&mut self) -> bool {
        self.session.take().map(|mut session| session.board.let_caller_go(&self.manager)).is_some()
    }

    async fn handle(&mut self, event: Event) {
        let outcome = match event {
            Event::Letter(letter) => self.read(*letter).await,
            Event::Timer => self.look_at_clock().await,
            Event::LongSilence => self.refresh().await.map(drop),
            Event::Word(Word::Found(finding)) => self.act_on(finding).await,
            Event::Word(Word::Landed(outcome)) => {
                match self.session.as_mut().and_then(|session| session.land(&self.manager, outcome)) {
                    Some(chore) => self.attend(chore).await,
                    None => Ok(()),
                }
            }
        };
        if let Err(error) = outcome {
            self.store_failed(&error);
        }
        if let Some(session) = &mut self.session {
            session.show(&self.manager);
            self.doubt |= std::mem::take(&mut session.missed_clicks);
        }
        if let Some(session) = self.session.as_mut().filter(|_| self.store_failures == 0) {
            match session.note_shown(&self.manager).await {
                Ok(saved) => self.doubt |= saved == Saved::Conflict,
                Err(error) => self.store_failed(&error),
            }
        }
        if self.doubt {
            self.recheck_at.get_or_insert(self.manager.now() + SECOND);
        }
    }

    async fn read(&mut self, letter: Letter) -> store::Result<()> {
        match letter {
            Letter::Request(request) => self.serve(request).await,
            Letter::Open(opening, reply) => drop(reply.send(self.open_unasked(&opening).await)),
            Letter::Peek(reply) => {
                self.load().await?;
                let _ = reply.send(self.session.as_ref().map(|session| session.table.clone()));
            }
            Letter::Forget(person, reply) => {
                self.attend(Chore::Forget(person)).await?;
                let _ = reply.send(!self.doubt);
            }
            Letter::ChannelGone => {
                self.load().await?;
                self.session.iter_mut().for_each(|session| session.board.lose_channel());
                self.attend(Chore::Abandon).await?;
            }
            Letter::Wake => drop(self.load().await?),
        }
        Ok(())
    }

    async fn look_at_clock(&mut self) -> store::Result<()> {
        let now = self.manager.now();
        if self.recheck_at.take_if(|recheck_at| *recheck_at <= now).is_some() {
            self.refresh().await?;
            if let Some(session) = &mut self.session {
                session.board.held_until.take_if(|held_until| *held_until <= now);
                self.recheck_at = session.board.held_until.or(self.recheck_at);
            }
            if let Some(session) = self.session.as_mut().filter(|session| session.unsaved) {
                session.settle_clock(&self.manager, now);
                self.doubt = session.probe(&self.manager, now).await? == Saved::Conflict;
            }
            self.store_failures = 0;
        }
        let Some(session) = self.session.as_mut().filter(|_| self.store_failures == 0) else { return Ok(()) };
        session.settle_clock(&self.manager, now);
        if session.board.is_gone() {
            // The save that gave the game up may have failed.
            self.attend(Chore::Abandon).await?;
        } else if session.people_are_late(now) {
            session.inquire(&self.manager, now);
        } else if session.due_at(now).is_some_and(|due_at| due_at <= now) {
            self.attend(Chore::LookAtClock).await?;
        }
        Ok(())
    }

    async fn act_on(&mut self, finding: Finding) -> store::Result<()> {
        match finding {
            Finding::Playable => self.attend(Chore::LookAtClock).await?,
            Finding::Deaf => {}
            // Another process may have moved the game on.
            Finding::NotShown(message) => {
                if !self.refresh().await? {
                    self.session.iter_mut().for_each(|session| session.show_again(message));
                }
            }
        }
        Ok(())
    }

    pub async fn attend(&mut self, chore: Chore) -> store::Result<()> {
        for _ in 0..ATTEMPTS {
            self.load().await?;
            let (manager, Some(session)) = (&self.manager, &mut self.session) else { break };
            let deck = session.deck(manager).await?;
            let now = manager.now();
            session.settle_clock(manager, now);
            if chore == Chore::LookAtClock && session.due_at(now).is_none_or(|due_at| now < due_at) {
                break;
            }
            let mut dealer = manager.library.dealer(&deck, now);
            let Some(change) = session.table.attend(chore, now, &mut dealer) else { break };
            match session.commit(manager, change, dealer.draws, now).await? {
                Saved::Done => break,
                Saved::Conflict => self.doubt = true,
            }
        }
        Ok(())
    }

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
        let stored = self.manager.games.latest(self.place).await?;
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
            Err(error) => {
                tracing::error!(game = %stored.id, %error, "a stored game cannot be read, and is set aside");
                self.set_aside(stored.id).await?;
                self.doubt = false;
                return Ok(true);
            }
        };
        self.repeats.note_loaded(table.requests());
        let contested = known.is_some() || self.manager.now().since(stored.saved_at) < OTHERS_TIME;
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
}
