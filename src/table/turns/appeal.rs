//! Appeals (H15).

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Hold, Play, Prompt, Verdict};
use crate::rules::{Input, Rules, Side};
use crate::table::roster::Roster;
use crate::table::step::Step;
use crate::table::{Actor, News, Options, Receipt, Refusal, Table};
use crate::time::Time;

/// Upheld appeals need others' consent, so only failed ones could stall a game.
const MAX_FAILED_APPEALS: u8 = 2;
/// How long a side that lost is sure of its chance to appeal, before another game can begin without it.
const TIME_TO_OBJECT: Duration = Duration::from_secs(30);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Appeal {
    pub by: Side,
    pub until: Time,
    /// Each side's vote to overturn or not.
    pub votes: Vec<(Side, bool)>,
}

impl Appeal {
    pub fn count(&self, overturn: bool) -> usize {
        self.votes.iter().filter(|(_, vote)| *vote == overturn).count()
    }

    /// The other sides of people. Against computers alone, the appellant is trusted.
    pub fn jury(&self, roster: &Roster) -> Vec<Side> {
        let others: Vec<Side> = roster.human_sides().filter(|&side| side != self.by).collect();
        if others.is_empty() { vec![self.by] } else { others }
    }
}

impl Table {
    /// Until when `next` must wait for a side that lost this game and has not joined it.
    pub fn holds_up(&self, next: &Table, now: Time) -> Option<Time> {
        let ending = self.play().filter(|_| self.open_to_appeal(now).is_some())?.ending()?;
        // Opening a quiz does not enter its host.
        let has_come = |person| next.seats(person) || (next.quiz().is_some() && next.host == Some(person));
        let is_absent = |side: Side| self.roster.members(side).all(|person| !has_come(person.id));
        let awaited = self.roster.human_sides().any(|side| Some(side) != ending.winner && is_absent(side));
        Some(ending.at + TIME_TO_OBJECT).filter(|&until| awaited && now < until)
    }
}

impl Play {
    /// Whether the appellants have seen a question that is theirs to answer. Its clock then runs on, or an appeal
    /// would buy time to look it up.
    pub fn appeals_own_question(&self) -> bool {
        self.appeal().zip(self.asking()).is_some_and(|(appeal, asking)| appeal.by == asking.side)
    }

    pub(super) fn remember(&mut self, step: &mut Step, actor: &Actor, prompt: Option<u32>) -> Result<(), Refusal> {
        let last = self.verdict_at(prompt).ok_or(Refusal::Stale)?;
        step.table.require_host(actor)?;
        let form = last.upheld_text().ok_or(Refusal::Stale)?.to_owned();
        let entry = (last.card.question.id.clone(), form.clone());
        if !self.remembered.contains(&entry) {
            self.remembered.push(entry);
        }
        (step.idle, step.unseen, step.receipt) = (true, true, Some(Receipt::Remembered(form)));
        Ok(())
    }

    pub fn check_appealable(&self, options: &Options, now: Time) -> Result<(), Refusal> {
        let in_time = match self.prompt {
            Prompt::Over(ending) => ending.how.is_played_out() && now.since(ending.at) <= options.final_appeal_time(),
            _ => true,
        };
        match &self.last {
            _ if self.appeal().is_some() => Err(Refusal::AppealOpen),
            _ if self.hold.is_some() => Err(Refusal::Paused),
            Some(last) if last.overturned.is_some() => Err(Refusal::AlreadyAppealed),
            Some(_) if in_time => Ok(()),
            _ => Err(Refusal::TooLateToAppeal),
        }
    }

    /// The latest verdict, if `prompt` names it.
    pub(super) fn verdict_at(&self, prompt: Option<u32>) -> Option<&Verdict> {
        self.last.as_ref().filter(|last| prompt.is_none_or(|prompt| prompt == last.prompt))
    }

    pub(super) fn lodge_appeal(&mut self, step: &mut Step, actor: &Actor, prompt: Option<u32>) -> Result<(), Refusal> {
        let table = &step.table;
        let by = table.roster.side_of(actor.id).ok_or(Refusal::NotPlaying)?;
        self.verdict_at(prompt).ok_or(Refusal::TooLateToAppeal)?;
        self.check_appealable(&table.options, step.now)?;
        if table.roster.seats[by].failed_appeals >= MAX_FAILED_APPEALS {
            return Err(Refusal::NoAppealsLeft);
        }
        let appeal = Appeal { by, until: step.now + table.options.appeal_time(), votes: Vec::new() };
        self.hold = Some(Hold { since: step.now, appeal: Some(appeal) });
        step.turn_page();
        step.mention(News::Appealed(by));
        Ok(())
    }

    pub(super) fn vote_on_appeal(&mut self, step: &mut Step, actor: &Actor, overturn: bool) -> Result<(), Refusal> {
        let appeal = self.hold.as_mut().and_then(|hold| hold.appeal.as_mut()).ok_or(Refusal::Stale)?;
        let table = &step.table;
        let side = table.roster.side_of(actor.id);
        let jury = appeal.jury(&table.roster);
        let rules = table.host == Some(actor.id) && side != Some(appeal.by);
        let withdraws = side == Some(appeal.by) && !overturn;
        if rules || withdraws {
            self.settle_appeal(step, overturn);
            return Ok(());
        }
        let side = side.filter(|side| jury.contains(side)).ok_or(Refusal::NotYoursToDecide)?;
        step.idle = appeal.votes.iter().any(|(voter, _)| *voter == side);
        appeal.votes.retain(|(voter, _)| *voter != side && jury.contains(voter));
        appeal.votes.push((side, overturn));
        if 2 * appeal.count(true) > jury.len() || 2 * appeal.count(false) >= jury.len() {
            step.idle = false;
            self.settle_appeal(step, overturn);
        }
        Ok(())
    }

    pub(super) fn settle_appeal(&mut self, step: &mut Step, overturn: bool) {
        let Some(by) = self.appeal().map(|appeal| appeal.by) else { return };
        if !overturn {
            self.last.iter_mut().for_each(|last| last.overturned = Some(false));
            step.table.roster.seats[by].failed_appeals += 1;
            step.mention(News::VerdictStands);
            let own_deadline = self.appeals_own_question().then_some(step.table.deadline);
            self.release(step);
            step.table.deadline = own_deadline.unwrap_or(step.table.deadline);
            if step.table.deadline <= step.now {
                self.run_out(step);
            }
            return;
        }
        self.turn_verdict_round(step);
        self.release(step);
        self.play_on_from_verdict(step);
    }

    /// Winds the game back to before the last verdict. The caller must [`Play::play_on_from_verdict`].
    pub(super) fn turn_verdict_round(&mut self, step: &mut Step) {
        let Some(last) = &mut self.last else { return };
        (last.right, last.overturned) = (!last.right, Some(true));
        self.run = last.before.clone();
        self.prompt = Prompt::Ready { side: last.side };
        step.tell(News::Overturned { side: last.side, right: last.right });
    }

    pub(super) fn play_on_from_verdict(&mut self, step: &mut Step) {
        let Some(right) = self.last.as_ref().map(|last| last.right) else { return };
        self.feed_legal(step, Input::Verdict(right));
        self.catch_up(step);
        self.proceed(step);
    }

    /// Comings, goings and the host's switches since the verdict are not wound back. The rules refuse those that
    /// the position has already.
    fn catch_up(&mut self, step: &mut Step) {
        step.table.options.setup.board().into_iter().for_each(|setup| self.run.game.adopt(setup));
        let roster = &step.table.roster;
        let returns = roster.active_sides().map(Input::Return);
        let departures = roster.sides().filter(|&side| roster.seats[side].out).map(Input::Withdraw);
        for input in returns.chain(departures).collect::<Vec<_>>() {
            let _ = self.feed(step, input);
        }
    }
}
