//! The way back to a simulated player. It behaves as an interaction does, and counts its replies.

use std::time::Duration;

use async_trait::async_trait;

use super::link::Link;
use super::players::Note;
use super::quiz_ledger::is_refusal;
use super::world::State;
use crate::ids::{MessageId, PersonId, RequestId};
use crate::manager::front::{Caller, Origin, ShowError};
use crate::table::Action;
use crate::time::Time;
use crate::view::screen::Form;
use crate::view::{Screen, notes};
use crate::words::Language;

/// By then the front end has deferred the reply, which can no longer be a post.
const DEFERRAL: Duration = Duration::from_millis(1_800);

/// One arrival of a request at one process.
pub struct Debt {
    pub process: usize,
    pub request: RequestId,
    pub is_appeal: bool,
    pub paid: bool,
}

pub struct Interaction {
    pub link: Link,
    pub debt: usize,
    pub id: RequestId,
    pub channel: usize,
    pub person: PersonId,
    pub origin: Origin,
    pub action: Option<Action>,
    pub arrived: Time,
}

impl Interaction {
    /// Tells whether the person gets it: of a request that arrived twice, only the first reply is taken.
    fn pay(&self, state: &mut State, reply: &str) -> bool {
        let (id, process) = (self.id, self.link.process);
        let paid = std::mem::replace(&mut state.debts[self.debt].paid, true);
        state.log(format!("process {process} replies to request {id}: {reply}"));
        state.require(!paid, || format!("request {id} got a second reply"));
        !state.answered.contains_key(&id)
    }

    /// Whoever is not refused takes it that their move was made.
    fn check_saved(&self) {
        let mut state = self.link.world.state();
        let saved = self.action.is_none() || state.has_applied(self.id);
        state.require(saved, || format!("request {} was confirmed, and is not saved", self.id));
    }

    fn is_refused(&self, screen: &Screen) -> bool {
        let state = self.link.world.state();
        state.games.iter().any(|game| game.channel == self.channel && is_refusal(&game.table, screen))
    }

    fn reply(&self, reply: &str, note: Option<Note>) {
        let mut state = self.link.world.state();
        if !state.is_dead(self.link.process) && self.pay(&mut state, reply) {
            state.answered.insert(self.id, None);
            state.channels[self.channel].notes.extend(note);
        }
    }

    fn reply_with(&self, screen: Screen) {
        let content = screen.content.clone();
        self.reply(&content, (!screen.rows.is_empty()).then_some(Note::Screen(self.person, screen)));
    }

    fn is_deferred(&self) -> bool {
        self.link.world.stopwatch.now().since(self.arrived) > DEFERRAL
    }
}

#[async_trait]
impl Caller for Interaction {
    async fn tell(&self, screen: Screen) {
        if self.action.as_ref().is_some_and(|action| screen == notes::done(Language::default(), action)) {
            self.check_saved();
        }
        self.reply_with(screen);
    }

    async fn retell(&self, screen: Screen) {
        if !self.is_refused(&screen) {
            self.check_saved();
        }
        self.reply_with(screen);
    }

    async fn ask(&self, form: Form) {
        self.reply("a form", Some(Note::Form(self.person, self.origin, form)));
    }

    async fn acknowledge(&self) {
        self.check_saved();
        self.reply("acknowledged", None);
    }

    async fn dismiss(&self) {
        let mut state = self.link.world.state();
        let arrivals = state.debts.iter().filter(|debt| debt.request == self.id).count();
        state.require(arrivals > 1, || format!("request {} was taken for a duplicate", self.id));
        self.pay(&mut state, "dismissed");
    }

    async fn post(&self, screen: &Screen) -> Result<MessageId, ShowError> {
        self.check_saved();
        let sending = self.link.world.state().recognise(self.link.process, self.channel, screen);
        if self.is_deferred() {
            return Err(ShowError::Failed);
        }
        let arrive = |state: &mut State| {
            let message = match state.answered.get(&self.id) {
                Some(posted) => posted.ok_or(ShowError::Failed)?,
                None => state.post(&sending, None),
            };
            self.pay(state, "a post");
            state.answered.insert(self.id, Some(message));
            Ok(message)
        };
        self.link.send(&sending, arrive).await
    }

    async fn edit(&self, screen: &Screen) -> Result<(), ShowError> {
        self.check_saved();
        let sending = self.link.world.state().recognise(self.link.process, self.channel, screen);
        let arrive = |state: &mut State| {
            let (Origin::Public(message), false) = (self.origin, state.answered.contains_key(&self.id)) else {
                return Err(ShowError::Failed);
            };
            state.edit(&sending, message)?;
            self.pay(state, "an edit");
            state.answered.insert(self.id, None);
            Ok(())
        };
        self.link.send(&sending, arrive).await
    }

    fn token(&self) -> Option<String> {
        let posted = self.link.world.state().answered.get(&self.id).copied().flatten();
        match (posted, self.origin) {
            (Some(message), _) | (None, Origin::Public(message)) => Some(message.to_string()),
            (None, _) => None,
        }
    }
}
