//! What both games share: the lobby, sides and teams, the open question, deadlines and appeals.
//! It is pure: time and questions come in as arguments, and an action gives a new table.

mod action;
mod answering;
mod appeal;
mod asking;
mod clock;
mod flow;
mod hosting;
mod lobby;
mod news;
pub mod options;
mod play;
mod results;
pub mod roster;
mod run;
mod score;
mod seating;
pub mod settings;
mod step;
mod stored;
#[cfg(test)]
pub mod tests;

use serde::{Deserialize, Serialize};

pub use action::{Action, Actor, Chore, Receipt, Refusal};
pub use appeal::Appeal;
pub use asking::{Asking, Given, Guess, Mode, Verdict};
pub use clock::MISSES_TO_DROP;
pub use lobby::{Guest, Lobby};
pub use news::{News, Newsreel};
pub use options::Options;
pub use play::{Ending, Hold, How, Play, Prompt};
pub use results::{PersonResult, Results};
pub use run::Highlight;
pub use step::{Change, Dealer};
pub use stored::{FIRST_FORMAT, Unreadable};

use crate::ids::{GameId, PersonId, RequestId};
use crate::questions::lineup::Subject;
use crate::questions::pack::PackRef;
use crate::time::Time;
use roster::Roster;
use step::Step;

pub type Random = rand_pcg::Pcg32;

/// Enough to recognise an interaction that Discord delivers twice, or to two processes.
const REMEMBERED_REQUESTS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Lobby(Lobby),
    /// A lobby that never became a game.
    Closed {
        expired: bool,
        /// It made way for an appeal in the game before it.
        #[serde(default)]
        for_appeal: bool,
    },
    Play(Box<Play>),
}

impl Stage {
    const CLOSED: Stage = Stage::Closed { expired: false, for_appeal: false };
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    format: u32,
    pub id: GameId,
    pub options: Options,
    pub pack: PackRef,
    pub subjects: Vec<Subject>,
    pub host: Option<PersonId>,
    pub roster: Roster,
    pub stage: Stage,
    /// Names what is being asked. It only rises, so a control for an earlier one is stale.
    pub prompt: u32,
    /// Rises when the game needs a new message, at the bottom of the channel.
    pub page: u32,
    pub deadline: Time,
    pub news: Newsreel,
    /// The channel's filter refused somebody's name, so none is shown.
    pub anonymous: bool,
    /// The channel's game before this lobby, if its last verdict may still be appealed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub follows: Option<GameId>,
    last_action: Time,
    requests: Vec<RequestId>,
    random: Random,
}

impl Table {
    /// `prompt` is the one that the actor's control named; a command names none.
    pub fn act(
        &self,
        actor: &Actor,
        prompt: Option<u32>,
        action: &Action,
        now: Time,
        dealer: &mut dyn Dealer,
    ) -> Result<Change, Refusal> {
        let (mut step, mut stage) = Step::new(self, now, dealer);
        match &mut stage {
            Stage::Lobby(lobby) => stage = lobby.act(&mut step, actor, action)?.unwrap_or(stage),
            Stage::Closed { .. } => return Err(Refusal::Over),
            Stage::Play(play) => play.act(&mut step, actor, prompt, action)?,
        }
        step.table.last_action = now;
        Ok(step.finish(stage))
    }

    /// `None` if there is nothing to do.
    pub fn attend(&self, chore: Chore, now: Time, dealer: &mut dyn Dealer) -> Option<Change> {
        let chore = match chore {
            Chore::LookAtClock if now >= self.neglected_at() => Chore::Abandon,
            Chore::LookAtClock if self.due_at().is_none_or(|due| now < due) => return None,
            chore => chore,
        };
        let (mut step, mut stage) = Step::new(self, now, dealer);
        match (chore, &mut stage) {
            (Chore::LookAtClock | Chore::Abandon, _) if !self.is_live() => return None,
            (Chore::LookAtClock | Chore::Abandon, Stage::Lobby(_)) => {
                stage = Stage::Closed { expired: true, for_appeal: false }
            }
            (Chore::MakeWay, Stage::Lobby(_)) => stage = Stage::Closed { expired: false, for_appeal: true },
            (Chore::LookAtClock, Stage::Play(play)) => play.time_out(&mut step),
            (Chore::Abandon, Stage::Play(play)) => play.stop(&mut step, How::Abandoned),
            (Chore::Censor { attempt }, Stage::Play(play)) => play.censor(&mut step, attempt),
            (Chore::Censor { .. }, _) => step.table.anonymous = true,
            (Chore::Forget(person), stage) => seating::forget(&mut step, stage, person),
            (Chore::MakeWay, _) | (_, Stage::Closed { .. }) => return None,
        }
        Some(step.finish(stage))
    }

    pub fn play(&self) -> Option<&Play> {
        match &self.stage {
            Stage::Play(play) => Some(play),
            _ => None,
        }
    }

    /// Whether it holds its channel.
    pub fn is_live(&self) -> bool {
        match &self.stage {
            Stage::Lobby(_) => true,
            Stage::Closed { .. } => false,
            Stage::Play(play) => play.ending().is_none(),
        }
    }

    pub fn require_host(&self, actor: &Actor) -> Result<(), Refusal> {
        (actor.moderator || self.host == Some(actor.id)).then_some(()).ok_or(Refusal::HostOnly)
    }

    /// The question on the screen, if `prompt` names it.
    pub fn open_question(&self, prompt: Option<u32>) -> Result<&Asking, Refusal> {
        let play = self.running()?;
        self.require_current(prompt)?;
        play.asking().ok_or(Refusal::NoQuestion)
    }

    /// The game, if a move can be made in it.
    pub fn running(&self) -> Result<&Play, Refusal> {
        self.begun().and_then(|play| play.require_running().map(|()| play))
    }

    /// The latest verdict, if `prompt` names it.
    pub fn last_verdict(&self, prompt: Option<u32>) -> Result<&Verdict, Refusal> {
        self.begun()?.verdict_at(prompt).ok_or(Refusal::Stale)
    }

    fn begun(&self) -> Result<&Play, Refusal> {
        self.play().ok_or(if self.is_live() { Refusal::NotBegun } else { Refusal::Over })
    }

    fn require_current(&self, prompt: Option<u32>) -> Result<(), Refusal> {
        prompt.is_none_or(|prompt| prompt == self.prompt).then_some(()).ok_or(Refusal::Stale)
    }

    /// The latest requests that were applied.
    pub fn requests(&self) -> &[RequestId] {
        &self.requests
    }

    /// Takes over the memory of the channel's previous game, so that none of its requests is applied to this one.
    pub fn follow(&mut self, previous: &Table) {
        self.requests.clone_from(&previous.requests);
    }

    /// The game whose last verdict a lobby that opens after this one must leave open to appeal.
    pub fn open_to_appeal(&self, now: Time) -> Option<GameId> {
        match self.play() {
            Some(play) => play.check_appealable(&self.options, now).is_ok().then_some(self.id),
            None => self.follows,
        }
    }

    pub fn has_applied(&self, request: RequestId) -> bool {
        self.requests.contains(&request)
    }

    pub fn note_applied(&mut self, request: RequestId) {
        if self.requests.len() >= REMEMBERED_REQUESTS {
            self.requests.remove(0);
        }
        self.requests.push(request);
    }
}
