//! Keeps each person's one private message of a quiz up to date: a player's receipt, or a host's desk.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, DefaultHasher};

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use tokio::sync::{Mutex, Semaphore, watch};
use tokio_util::task::TaskTracker;

use super::delivery::{HANDLE_LIFE, TRICKLE_GAP};
use super::front::{Caller, Origin, Request};
use crate::ids::PersonId;
use crate::table::{Actor, Refusal, Table};
use crate::time::Time;
use crate::view::names::Names;
use crate::view::quiz::{self, Page};
use crate::view::text::lines;
use crate::view::{Screen, notes};
use crate::words::Language;

/// How many of one quiz's edits may be on their way, so that a reveal leaves room for clicks.
const AT_ONCE: usize = 32;
/// On a larger team, each member's answer would cost an edit for every other's.
const LARGEST_TEAM_KEPT_CURRENT: u16 = 30;
/// An answer keeps its receipt's old one on the screen for this long, so that the two do not compete.
const WITHDRAWAL_DELAY: Duration = Duration::from_millis(100);

struct Private {
    actor: Actor,
    language: Language,
    page: Page,
    caller: Arc<dyn Caller>,
    since: Time,
    /// Held while it is being sent, which orders its edits.
    shown: Mutex<Screen>,
    queued: AtomicBool,
    replaced: AtomicBool,
}

pub struct Privates {
    /// The table as it was last saved.
    table: watch::Sender<Table>,
    /// By person, and whether it is a desk. The hasher is not random, so that a simulation can be repeated.
    held: HashMap<(PersonId, bool), Arc<Private>, BuildHasherDefault<DefaultHasher>>,
    turns: Arc<Semaphore>,
    /// When to look at desks and teammates' receipts.
    trickle_at: Option<Time>,
    /// When the newest can no longer be edited.
    expires_at: Option<Time>,
}

fn draw(table: &Table, actor: &Actor, language: Language, page: &Page) -> Result<Screen, Refusal> {
    quiz::private(&Names::new(table, language), table.quiz().ok_or(Refusal::Over)?, actor, page)
}

impl Privates {
    pub fn new(table: &Table) -> Privates {
        let (table, turns) = (watch::Sender::new(table.clone()), Arc::new(Semaphore::new(AT_ONCE)));
        Privates { table, held: HashMap::default(), turns, trickle_at: None, expires_at: None }
    }

    pub fn watch(&self) -> watch::Receiver<Table> {
        self.table.subscribe()
    }

    /// `None` once there is nothing to keep up to date.
    pub fn due_at(&self) -> Option<Time> {
        self.trickle_at.into_iter().chain(self.expires_at).min()
    }

    /// Replies with `page`, in place of the person's last such message. A refusal goes above it.
    pub fn reply(&mut self, tasks: &TaskTracker, request: &Request, page: Page, refusal: Option<Refusal>) {
        let (table, actor, language) = (self.table.borrow(), request.actor.clone(), request.language);
        let (page, screen, refusal) = match draw(&table, &actor, language, &page) {
            Ok(screen) => (page, screen, refusal),
            Err(denial) => {
                (Page::Receipt, draw(&table, &actor, language, &Page::Receipt).unwrap_or_default(), Some(denial))
            }
        };
        let lead = refusal.map(|refusal| notes::refusal(&Names::new(&table, language), refusal));
        let lead = lead.filter(|lead| !screen.content.starts_with(lead));
        let first = Screen { content: lines(lead.into_iter().chain([screen.content.clone()])), ..screen.clone() };
        let key = (actor.id, matches!(page, Page::Desk(_)));
        let (caller, shown, since) = (request.caller.clone(), Mutex::new(screen), request.at);
        let (queued, replaced) = Default::default();
        let private = Arc::new(Private { actor, language, page, caller, since, shown, queued, replaced });
        let old = self.held.insert(key, private.clone()).inspect(|old| old.replaced.store(true, Ordering::Relaxed));
        // A click in a private message is answered over that message.
        let (old, turns) = (old.filter(|_| request.origin != Origin::Private), self.turns.clone());
        self.expires_at = self.expires_at.max(Some(since + HANDLE_LIFE));
        tasks.spawn(async move {
            let sending = private.shown.lock().await;
            private.caller.retell(first).await;
            drop(sending);
            let Some(old) = old else { return };
            tokio::time::sleep(WITHDRAWAL_DELAY).await;
            let (_turn, _sent) = (turns.acquire().await, old.shown.lock().await);
            old.caller.withdraw().await;
        });
    }

    /// Takes the table as it has been saved. A change that only `trickles` is shown later, with those that follow it.
    pub fn follow(&mut self, tasks: &TaskTracker, table: &Table, trickles: bool, now: Time) {
        self.table.send_replace(table.clone());
        if trickles {
            self.trickle_at.get_or_insert(now + TRICKLE_GAP / 2);
        } else {
            self.refresh(tasks, now, |_| true);
        }
    }

    pub fn look_at_clock(&mut self, tasks: &TaskTracker, table: &Table, now: Time) {
        if self.trickle_at.is_some_and(|at| at <= now) {
            let is_shared = |person| {
                let team =
                    table.quiz().filter(|_| table.options.teams.is_some()).map(|quiz| quiz.crowd.team_of(person));
                team.flatten().is_some_and(|(_, team)| team.size <= LARGEST_TEAM_KEPT_CURRENT)
            };
            self.refresh(tasks, now, |(person, is_desk)| is_desk || is_shared(person));
        }
        if self.expires_at.take_if(|at| *at <= now).is_some() {
            self.held.clear();
        }
    }

    fn refresh(&mut self, tasks: &TaskTracker, now: Time, is_concerned: impl Fn((PersonId, bool)) -> bool) {
        self.trickle_at = None;
        self.held.retain(|_, private| now < private.since + HANDLE_LIFE);
        let mut concerned = Vec::from_iter(self.held.iter().filter(|(key, _)| is_concerned(**key)));
        concerned.sort_by_key(|((_, is_desk), _)| !is_desk);
        for (_, private) in concerned {
            if !private.queued.swap(true, Ordering::Relaxed) {
                tasks.spawn(private.clone().revise(self.watch(), self.turns.clone()));
            }
        }
    }
}

impl Private {
    /// It is drawn when its turn comes, and sent only if it differs.
    async fn revise(self: Arc<Self>, table: watch::Receiver<Table>, turns: Arc<Semaphore>) {
        let (_turn, mut shown) = (turns.acquire().await, self.shown.lock().await);
        tokio::task::yield_now().await;
        self.queued.store(false, Ordering::Relaxed);
        if self.replaced.load(Ordering::Relaxed) {
            return;
        }
        let drawn = draw(&table.borrow(), &self.actor, self.language, &self.page);
        // Somebody who is no longer a host loses the desk.
        let screen = drawn.or_else(|_| draw(&table.borrow(), &self.actor, self.language, &Page::Receipt));
        if let Some(screen) = screen.ok().filter(|screen| *screen != *shown) {
            self.caller.revise(&screen).await;
            *shown = screen;
        }
    }
}
