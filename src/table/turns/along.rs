//! Time for those who play along: a verdict waits for their forms, and computers slow down for them.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Given, Play, Prompt};
use crate::ids::PersonId;
use crate::table::options::Pace;
use crate::table::roster::{Person, Role, Roster};
use crate::table::score::Score;
use crate::table::step::Step;
use crate::table::{Actor, Receipt, Refusal, Stage, Table};

/// How many of the computers' questions may go unanswered before they hurry again.
pub(super) const PATIENCE: u8 = 2;

/// A side's final answer. Nothing of it is shown while others still type, so they have nothing to copy.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sealed {
    pub(super) given: Given,
    pub(super) right: bool,
}

impl Table {
    /// The person has been given the open question's form.
    pub fn note_form(&mut self, person: PersonId) {
        if let Stage::Play(play) = &mut self.stage
            && play.asking().is_some_and(|it| !it.is_sealed() && self.roster.side_of(person) != Some(it.side))
        {
            play.typists.open(person, self.prompt);
        }
    }
}

impl Play {
    /// Whether a computer is on the move, with nobody playing along.
    pub fn hurries(&self, table: &Table) -> bool {
        self.patience == 0
            && table.options.pace != Pace::Scripted
            && self.is_awaiting_a_computer(&table.roster)
            && self.hold.is_none()
    }

    fn is_awaiting_a_computer(&self, roster: &Roster) -> bool {
        self.awaited().is_some_and(|side| roster.is_computer(side))
    }

    /// Somebody plays along. Tells whether that shows on the screen.
    pub(super) fn slow_down(&mut self, step: &mut Step) -> bool {
        let hurried = self.hurries(&step.table);
        self.patience = PATIENCE;
        if hurried && self.asking().is_some() {
            step.table.deadline = step.now + step.table.options.computer_question_time(false);
        }
        hurried
    }

    /// It names no prompt, since a computer in a hurry has often moved on by the time of the click.
    pub(super) fn wait_for(&mut self, step: &mut Step, actor: &Actor) -> Result<(), Refusal> {
        self.require_running()?;
        if step.table.roster.person(actor.id).is_some_and(|person| matches!(person.role, Role::Removed(_))) {
            return Err(Refusal::Removed);
        }
        (step.unseen, step.idle) = (!self.slow_down(step), true);
        Ok(())
    }

    pub(super) fn awaits_typists(&self, table: &Table) -> bool {
        let (Some(asking), roster) = (self.asking(), &table.roster) else { return false };
        let may_answer = |it| roster.side_of(it) != Some(asking.side) && asking.check_guesser(roster, it).is_ok();
        self.typists.awaited(table.prompt).any(may_answer)
    }

    /// Gives the verdict, unless it must wait for open forms. It never waits past a side's own clock.
    pub(super) fn close(&mut self, step: &mut Step, given: Given, right: bool) {
        let mut until = step.now + step.table.options.typing_time();
        if !self.is_awaiting_a_computer(&step.table.roster) {
            until = until.min(step.table.deadline);
        }
        let waits = until > step.now && self.awaits_typists(&step.table);
        match &mut self.prompt {
            Prompt::Question(asking) if waits => {
                (asking.sealed, self.patience) = (Some(Sealed { given, right }), PATIENCE);
                (step.table.deadline, step.receipt) = (until, Some(Receipt::Sealed));
            }
            _ => {
                self.give_verdict(step, given, right);
                self.proceed(step);
            }
        }
    }

    /// Gives the verdict that has waited.
    pub(super) fn unseal(&mut self, step: &mut Step) {
        let Some(Sealed { given, right }) = self.asking().and_then(|asking| asking.sealed.clone()) else { return };
        self.typists.give_up(step.table.prompt);
        self.give_verdict(step, given, right);
        self.proceed(step);
    }

    /// With the last verdict, which an appeal may yet change.
    pub fn score_of(&self, person: &Person) -> Score {
        let mut score = person.score.clone();
        if let Some((last, mark)) = self.last.as_ref().and_then(|last| Some((last, last.mark_of(person.id)?))) {
            score.add(last.card.topic.category, last.counts_right(mark), mark.along);
        }
        score
    }

    /// Those with play-along points, the most first.
    pub fn best_along<'a>(&self, roster: &'a Roster) -> Vec<(&'a Person, u32)> {
        let scorers =
            self.last.iter().flat_map(|last| last.marks.iter().filter(|it| it.along && last.counts_right(it)));
        let scorers = BTreeSet::from_iter(scorers.map(|mark| mark.person));
        let points = |person: &'a Person| (person, person.score.along + u32::from(scorers.contains(&person.id)));
        let mut best = Vec::from_iter(roster.people.iter().map(points).filter(|&(_, points)| points > 0));
        best.sort_by_key(|&(_, points)| Reverse(points));
        best
    }
}
