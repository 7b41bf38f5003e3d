//! One channel's task. It waits for the store, but never for the front end.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::sync::mpsc;

use super::front::{Caller, Presence};
use super::repeats::Repeats;
use super::session::{Session, Word};
use super::{Letter, Manager};
use crate::ids::Place;
use crate::store;
use crate::store::games::{Saved, StoredGame};
use crate::table::Chore;
use crate::time::{SECOND, Time};
use crate::view::notes::{self, Trouble};

/// How often an action is tried against a table that other processes keep changing.
pub(super) const ATTEMPTS: usize = 4;
/// A game that waits for days must still notice that the gateway was down, or that another process ended it.
const MAX_NAP: Duration = Duration::from_mins(10);
/// One panic may be one odd click. A game that goes on panicking is set aside.
const MAX_PANICS: u8 = 3;

pub(super) struct Room {
    pub manager: Arc<Manager>,
    pub place: Place,
    /// The channel's live game, or its latest.
    pub session: Option<Session>,
    /// What is in memory may not be what is stored.
    pub doubt: bool,
    /// The channel's latest game, if only a newer release can read it.
    pub newer: Option<StoredGame>,
    pub repeats: Repeats,
    /// Who is owed a reply if there is a panic.
    pub serving: Option<Arc<dyn Caller>>,
    /// When to go back to the store unasked.
    pub recheck_at: Option<Time>,
    pub store_failures: u32,
    pub panics: u8,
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
        newer: None,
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
}
