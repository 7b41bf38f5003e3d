//! A game under way, and which part of the table each action goes to.

use serde::{Deserialize, Serialize};

use super::run::Run;
use super::step::Step;
use super::{Action, Actor, Appeal, Asking, Refusal, Verdict, seating};
use crate::rules::{Input, Move, Side};
use crate::time::Time;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Prompt {
    Choice {
        side: Side,
        focus: Option<u8>,
    },
    /// A question is due, and will be shown when the side asks for it.
    Ready {
        side: Side,
    },
    Question(Box<Asking>),
    Over(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    pub how: How,
    pub winner: Option<Side>,
    pub at: Time,
    /// A forfeit that is nobody's win or loss.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub void: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum How {
    Won,
    OnTime,
    SuddenDeath,
    Forfeit,
    Ended,
    Abandoned,
}

/// While there is one, the clocks stand at `since` and the prompt is hidden.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hold {
    pub since: Time,
    /// `None` for a pause.
    pub appeal: Option<Appeal>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Play {
    pub run: Run,
    pub prompt: Prompt,
    pub last: Option<Verdict>,
    pub hold: Option<Hold>,
    /// When the last round starts, in a game with a time limit.
    pub ends_at: Option<Time>,
    /// A host or moderator with a side has removed or skipped an opponent, so no rating changes.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) meddled: bool,
    /// The typed answers that the host has had remembered, each after its question's id.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) remembered: Vec<(String, String)>,
    pub(super) warnings: u8,
    pub(super) dice: u64,
}

impl Play {
    /// `None` also while the last verdict of a finished game is under appeal.
    pub fn ending(&self) -> Option<Ending> {
        match self.prompt {
            Prompt::Over(ending) if self.hold.is_none() => Some(ending),
            _ => None,
        }
    }

    pub fn awaited(&self) -> Option<Side> {
        match &self.prompt {
            Prompt::Choice { side, .. } | Prompt::Ready { side } => Some(*side),
            Prompt::Question(asking) => Some(asking.side),
            Prompt::Over(_) => None,
        }
    }

    pub fn asking(&self) -> Option<&Asking> {
        match &self.prompt {
            Prompt::Question(asking) => Some(asking),
            _ => None,
        }
    }

    pub fn appeal(&self) -> Option<&Appeal> {
        self.hold.as_ref()?.appeal.as_ref()
    }

    /// The moves that may be made at the open prompt.
    pub fn moves(&self) -> Vec<Move> {
        let open = match &self.prompt {
            Prompt::Choice { .. } => true,
            Prompt::Question(asking) => !asking.attempted && self.run.tiebreak.is_none(),
            Prompt::Ready { .. } | Prompt::Over(_) => false,
        };
        if open && self.hold.is_none() { self.run.game.legal_moves() } else { Vec::new() }
    }

    pub(super) fn require_running(&self) -> Result<(), Refusal> {
        match &self.hold {
            Some(Hold { appeal: Some(_), .. }) => Err(Refusal::AppealOpen),
            Some(_) => Err(Refusal::Paused),
            None => self.awaited().map(drop).ok_or(Refusal::Over),
        }
    }

    pub(super) fn act(
        &mut self,
        step: &mut Step,
        actor: &Actor,
        prompt: Option<u32>,
        action: &Action,
    ) -> Result<(), Refusal> {
        if let Some(side) = step.table.roster.side_of(actor.id) {
            step.table.roster.seats[side].missed = 0;
        }
        match action {
            Action::Appeal => self.lodge_appeal(step, actor, prompt),
            Action::Overturn(overturn) => self.vote_on_appeal(step, actor, prompt, *overturn),
            Action::Remember => self.remember(step, actor, prompt),
            Action::TakeOver(side) => self.take_over(step, actor, *side),
            Action::Resume if self.can_be_taken_up(&step.table.roster) => self.take_up(step, actor),
            _ if self.ending().is_some() => Err(Refusal::Over),
            Action::End => step.table.require_host(actor).map(|()| self.stop(step, How::Ended)),
            _ if self.awaited().is_none() => Err(Refusal::AppealOpen),
            Action::Join => self.join_late(step, actor, None),
            Action::JoinTeam(side) => self.join_late(step, actor, Some(*side)),
            Action::NameTeam(name) => {
                step.idle = true;
                seating::name_team(&mut step.table, actor, name)
            }
            Action::Leave => self.leave(step, actor, false),
            Action::LeaveToComputer => self.leave(step, actor, true),
            Action::Begin
            | Action::AddComputer(_)
            | Action::RemoveComputer(_)
            | Action::SitOut
            | Action::Deal(_)
            | Action::Subjects(_) => Err(Refusal::AlreadyBegun),
            Action::Pause
            | Action::Resume
            | Action::Skip
            | Action::Replace
            | Action::Enable(_)
            | Action::Remove(_)
            | Action::HandOver(_) => self.host(step, actor, prompt, action),
            Action::Move(_)
            | Action::Focus(_)
            | Action::Ready
            | Action::Pick(_)
            | Action::Type(_)
            | Action::Adopt(_)
            | Action::Rule(_) => {
                self.require_running()?;
                step.table.require_current(prompt)?;
                self.respond(step, actor, action)
            }
        }
    }

    /// An answer to the open prompt.
    fn respond(&mut self, step: &mut Step, actor: &Actor, action: &Action) -> Result<(), Refusal> {
        let side = self.awaited().ok_or(Refusal::Over)?;
        let on_the_move = step.table.roster.side_of(actor.id) == Some(side);
        match (action, &mut self.prompt) {
            (Action::Pick(_) | Action::Type(_) | Action::Adopt(_) | Action::Rule(_), _) => {
                return self.answer(step, actor, action);
            }
            _ if !on_the_move => return Err(Refusal::NotYourMove(side)),
            (Action::Focus(piece), Prompt::Choice { focus, .. }) => {
                step.idle = focus.is_some() || piece.is_none();
                *focus = *piece;
            }
            (Action::Ready, Prompt::Ready { .. }) => self.ask(step),
            (Action::Move(_), Prompt::Question(asking)) if asking.attempted => {
                return Err(Refusal::AlreadyAttempted);
            }
            (Action::Move(choice), _) => {
                if !self.moves().contains(choice) {
                    return Err(Refusal::IllegalMove);
                }
                self.advance(step, Input::Move(*choice));
            }
            _ => return Err(Refusal::Stale),
        }
        Ok(())
    }
}
