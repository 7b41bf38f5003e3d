//! The host's powers over a result, and what their use costs in the standings.

use super::{Play, Prompt, Verdict};
use crate::ids::PersonId;
use crate::rules::Side;
use crate::table::roster::Roster;
use crate::table::step::Step;
use crate::table::{Actor, How, News, Refusal, Table};
use crate::time::Time;

impl Play {
    /// The last verdict, if `host` may turn it round.
    pub fn verdict_to_overrule(&self, table: &Table, host: PersonId, now: Time) -> Result<&Verdict, Refusal> {
        match self.prompt {
            _ if self.appeal().is_some() => return Err(Refusal::AppealOpen),
            Prompt::Over(_) => self.check_appealable(&table.options, now).map_err(|_| Refusal::Over)?,
            _ => {}
        }
        let last = self.last.as_ref().ok_or(Refusal::Stale)?;
        // Making a rival wrong helps as much as making oneself right.
        let gains = table.roster.allegiance(host).is_some_and(|own| (own == last.side) != last.right);
        if gains { Err(Refusal::OwnFavour) } else { Ok(last) }
    }

    pub(super) fn overrule(
        &mut self,
        step: &mut Step,
        actor: &Actor,
        prompt: Option<u32>,
        right: bool,
    ) -> Result<(), Refusal> {
        step.table.require_host(actor)?;
        self.verdict_at(prompt).filter(|last| last.right != right).ok_or(Refusal::Stale)?;
        self.verdict_to_overrule(&step.table, actor.id, step.now)?;
        self.note_ruling(&step.table.roster, actor.id);
        self.last.iter_mut().for_each(|last| last.overruled = true);
        self.turn_verdict_round(step);
        step.idle = true;
        step.turn_page();
        self.play_on_from_verdict(step);
        Ok(())
    }

    /// The side that is ahead of all the others.
    pub fn sole_leader(&self, roster: &Roster) -> Option<Side> {
        if let [(1, leader), (2, _), ..] = self.standings(roster)[..] { Some(leader) } else { None }
    }

    pub(super) fn crown(&mut self, step: &mut Step, host: PersonId, side: Side) -> Result<(), Refusal> {
        self.sole_leader(&step.table.roster).filter(|&leader| leader == side).ok_or(Refusal::Stale)?;
        self.note_referee(host);
        self.finish(step, How::Ended, Some(side));
        // The host chose the moment.
        self.meddled = true;
        Ok(())
    }

    pub(super) fn assign(
        &mut self,
        step: &mut Step,
        host: PersonId,
        player: PersonId,
        to: Side,
    ) -> Result<(), Refusal> {
        let roster = &mut step.table.roster;
        // From a rival's seat, a host could rule in their own side's favour.
        if player == host {
            return Err(Refusal::NoSwitching);
        }
        if self.asking().is_some_and(|asking| asking.is_known_to(roster, player)) {
            return Err(Refusal::KnowsAnswer);
        }
        let from = roster.transfer(player, to)?;
        roster.captain(from).ok_or(Refusal::LastMember)?;
        roster.person_mut(player).into_iter().for_each(|person| person.late_by = Some(self.run.questions));
        self.meddled |= roster.allegiance(host).is_some();
        self.note_referee(host);
        if let Prompt::Question(asking) = &mut self.prompt {
            asking.open.withdraw(player);
        }
        step.mention(News::MemberLeft(from));
        step.mention(News::Joined(to));
        self.close_if_settled(step);
        Ok(())
    }

    /// A host who rules from a seat is in plain view. One who rules from none must not take a seat to collect.
    pub(super) fn note_ruling(&mut self, roster: &Roster, host: PersonId) {
        match roster.allegiance(host) {
            Some(_) => self.meddled = true,
            None => self.note_referee(host),
        }
    }

    fn note_referee(&mut self, host: PersonId) {
        if !self.referees.contains(&host) {
            self.referees.push(host);
        }
    }

    /// Whether the standings would take a win that is awarded to `side`, and not played out.
    pub fn would_count(&self, roster: &Roster, side: Side) -> bool {
        self.is_contest() && !self.has_referee(roster, side)
    }

    /// Whether a win for `side` would be one that a member of it has arranged.
    pub(super) fn has_referee(&self, roster: &Roster, side: Side) -> bool {
        self.referees.iter().any(|&referee| roster.allegiance(referee) == Some(side))
    }
}
