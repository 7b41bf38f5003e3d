//! Who stands where. It is worked out anew from the answers whenever a mark or a score changes.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::{Fit, Number, Quiz, Style, Tally, TeamId};
use crate::questions::points::Points;
use crate::table::Options;

/// A team that has let this many questions pass is not waited for.
const MISSES_TO_GO_ON_WITHOUT: Number = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rank {
    pub team: TeamId,
    /// From 1. Equals share one.
    pub place: usize,
    pub points: Points,
}

/// The teams that have answered a question that is over, or have points from the host.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Standings {
    /// From first to last.
    pub ranks: Vec<Rank>,
    by_team: HashMap<TeamId, usize>,
    /// The best guess at each number that is over.
    pub(super) nearest: HashMap<Number, Option<Fit>>,
    /// All but the last question that is over, which may still get answers.
    settled: Count,
}

/// What the questions `before` one add up to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Count {
    before: Number,
    merits: BTreeMap<TeamId, Merit>,
    nearest: HashMap<Number, Option<Fit>>,
    tiebreakers: usize,
}

/// Points, and then how each tie-breaker went: the parts right, and the distance or the time.
type Merit = (Points, Vec<Option<(usize, Reverse<u64>)>>);

impl Standings {
    pub fn of(&self, team: TeamId) -> Option<&Rank> {
        self.by_team.get(&team).map(|&place| &self.ranks[place])
    }

    pub fn leaders(&self) -> &[Rank] {
        &self.ranks[..self.ranks.partition_point(|rank| rank.place == 1)]
    }
}

impl Tally {
    /// Whether both come from one count, so that no mark or score differs.
    pub fn is_counted_with(&self, other: &Tally) -> bool {
        Arc::ptr_eq(&self.standings, &other.standings)
    }
}

impl Quiz {
    pub(super) fn recount(&mut self, options: &Options) {
        self.tally = Tally::default();
        self.count_latest(options);
    }

    /// For a reveal, or an answer that comes just after it. Its cost does not grow as the quiz goes on.
    pub(super) fn count_latest(&mut self, options: &Options) {
        let old = std::mem::take(&mut self.tally);
        let Count { before, mut merits, mut nearest, mut tiebreakers } = old.standings.settled.clone();
        let mut disputes: imbl::OrdSet<_> = old.disputes.into_iter().filter(|(number, _)| *number < before).collect();
        let (mut settled, last) = (Count::default(), self.past().next_back().map(|(number, _)| number));
        let uncounted = self.past().filter(|(number, _)| *number >= before);
        for (number, marker) in uncounted.filter_map(|(number, _)| Some((number, self.marker(number)?))) {
            if Some(number) == last {
                settled = Count { before: number, merits: merits.clone(), nearest: nearest.clone(), tiebreakers };
            }
            nearest.insert(number, marker.nearest());
            let breaks_ties = marker.asked.question.tiebreaker && !marker.asked.void;
            tiebreakers += usize::from(breaks_ties);
            for (team, answer) in self.crowd.answers_to(number) {
                let merit = merits.entry(team).or_default();
                merit.0 += marker.points(options, team, answer);
                if answer.disputed {
                    disputes.extend(marker.disputable(answer).map(|group| (number, group)));
                }
                let credit = marker.credit(answer);
                let behind = match answer.pieces.first().map(|piece| piece.fit) {
                    Some(Fit::Off(distance)) => Some(distance),
                    _ => (credit > 0 && marker.asked.style() != Style::Nearest).then_some(answer.millis_taken.into()),
                };
                if let Some(behind) = behind.filter(|_| breaks_ties) {
                    merit.1.resize(tiebreakers - 1, None);
                    merit.1.push(Some((credit, Reverse(behind))));
                }
            }
        }
        for (&id, team) in self.crowd.teams.iter().filter(|(_, team)| team.bonus != Points::ZERO && !team.struck) {
            merits.entry(id).or_default().0 += team.bonus;
        }
        let mut merits = Vec::from_iter(merits);
        merits.sort_by(|(_, one), (_, other)| other.cmp(one));
        let mut ranks = Vec::with_capacity(merits.len());
        for equals in merits.chunk_by(|(_, one), (_, other)| one == other) {
            let place = ranks.len() + 1;
            ranks.extend(equals.iter().map(|&(team, (points, _))| Rank { team, place, points }));
        }
        let by_team = ranks.iter().enumerate().map(|(place, rank)| (rank.team, place)).collect();
        (self.tally.standings, self.tally.disputes) =
            (Arc::new(Standings { ranks, by_team, nearest, settled }), disputes);
        self.count_answers();
    }

    /// Of the latest question.
    pub(super) fn count_answers(&mut self) {
        let latest = self.latest().map(|(number, _)| number);
        self.tally.answered = latest.map_or(0, |number| self.crowd.answers_to(number).count());
        self.tally.awaited = self.crowd.teams.keys().copied().filter(|&team| self.awaits(team)).collect();
    }

    /// Whether the team is playing, and owes an answer to the latest question.
    pub(super) fn awaits(&self, id: TeamId) -> bool {
        let (Some((number, _)), Some(team)) = (self.latest(), self.crowd.teams.get(&id)) else { return false };
        let recent = number.saturating_sub(MISSES_TO_GO_ON_WITHOUT)..number;
        let is_playing = team.joined_at >= recent.start
            || recent.into_iter().any(|earlier| self.crowd.answer(earlier, id).is_some());
        team.size > 0 && self.crowd.answer(number, id).map_or(is_playing, super::Answer::wants_another_try)
    }
}
