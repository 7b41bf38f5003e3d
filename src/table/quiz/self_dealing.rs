//! Who may play but gets no result, so that the leaderboard has only wins that were earned by answering.

use std::sync::Arc;

use super::{Phase, Quiz, QuizAction, Standings, TeamId};
use crate::ids::PersonId;
use crate::questions::points::Points;
use crate::table::{Action, Actor, Table};

/// Where a host who plays stood before using the panel.
pub(super) struct Stake {
    person: PersonId,
    team: TeamId,
    phase: Phase,
    standings: Arc<Standings>,
}

impl Quiz {
    pub(super) fn stake_of(&self, person: PersonId) -> Option<Stake> {
        let (team, _) = self.crowd.team_of(person)?;
        Some(Stake { person, team, phase: self.phase, standings: self.tally.standings.clone() })
    }

    /// Once the host's `action` has been carried out.
    pub(super) fn unrank_if_favoured(&mut self, before: &Stake, action: &Action) {
        let is_favoured = match action {
            _ if matches!(before.phase, Phase::Open(_)) && self.phase != before.phase => true,
            Action::Quiz(QuizAction::Advance) => false,
            Action::Quiz(QuizAction::Bar(other, true)) => {
                self.crowd.team_of(*other).is_some_and(|(team, _)| team != before.team)
            }
            _ => self.has_gained(before),
        };
        if is_favoured {
            self.unrank(before.person);
        }
    }

    /// In place, or in points on any rival.
    fn has_gained(&self, before: &Stake) -> bool {
        let Some((own, _)) = self.crowd.team_of(before.person) else { return false };
        let (then, now) = (&*before.standings, &*self.tally.standings);
        let place = |standings: &Standings, team| standings.of(team).map_or(usize::MAX, |rank| rank.place);
        let points = |standings: &Standings, team| standings.of(team).map_or(Points::ZERO, |rank| rank.points);
        let mut rivals = self.crowd.teams.keys().copied().filter(|team| ![own, before.team].contains(team));
        place(now, own) < place(then, before.team)
            || rivals
                .any(|rival| points(now, own) + points(then, rival) > points(then, before.team) + points(now, rival))
    }

    pub(super) fn unrank(&mut self, person: PersonId) {
        self.crowd.players.get_mut(&person).into_iter().for_each(|player| player.unranked = true);
    }

    /// They could be picking the team that is about to win, or have set the scores while they were not playing.
    pub(super) fn enters_unranked(&self, table: &Table, actor: &Actor) -> bool {
        let is_late = table.options.teams.is_some() && 2 * usize::from(self.revealed()) > self.regular().count();
        let is_adjusted = || self.crowd.teams.values().any(|team| team.bonus != Points::ZERO);
        is_late || (self.require_host(table, actor).is_ok() && is_adjusted())
    }
}
