//! Appeals (H15).

use serde::{Deserialize, Serialize};

use super::roster::Roster;
use super::step::Step;
use super::{Actor, Hold, How, News, Options, Play, Prompt, Refusal, Verdict};
use crate::rules::{Input, Side};
use crate::time::Time;

/// Upheld appeals need others' consent, so only failed ones could stall a game.
const MAX_FAILED_APPEALS: u8 = 2;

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

impl Play {
    pub fn check_appealable(&self, options: &Options, now: Time) -> Result<(), Refusal> {
        let in_time = match self.prompt {
            Prompt::Over(ending) => {
                matches!(ending.how, How::Won | How::OnTime | How::SuddenDeath)
                    && now.since(ending.at) <= options.final_appeal_time()
            }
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

    pub(super) fn vote_on_appeal(
        &mut self,
        step: &mut Step,
        actor: &Actor,
        prompt: Option<u32>,
        overturn: bool,
    ) -> Result<(), Refusal> {
        self.verdict_at(prompt).ok_or(Refusal::Stale)?;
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
        let Some(last) = &mut self.last else { return };
        last.overturned = Some(overturn);
        if !overturn {
            step.table.roster.seats[by].failed_appeals += 1;
            step.mention(News::VerdictStands);
            return self.release(step);
        }
        last.right = !last.right;
        let (side, right) = (last.side, last.right);
        self.run = last.before.clone();
        self.prompt = Prompt::Ready { side };
        step.tell(News::Overturned { side, right });
        self.release(step);
        self.feed_legal(step, Input::Verdict(right));
        self.catch_up(step);
        self.proceed(step);
    }

    /// Comings, goings and the host's switches since the verdict are not wound back. The rules refuse those that
    /// the position has already.
    fn catch_up(&mut self, step: &mut Step) {
        let (roster, setup) = (&step.table.roster, step.table.options.setup);
        let returns = roster.active_sides().map(Input::Return);
        let departures = roster.sides().filter(|&side| roster.seats[side].out).map(Input::Withdraw);
        let variants = setup.variants().into_iter().filter(|(_, on)| *on).map(|(variant, _)| Input::Enable(variant));
        for input in returns.chain(departures).chain(variants).collect::<Vec<_>>() {
            let _ = self.feed(step, input);
        }
    }
}
