//! How a game came out, for its last message and for the standings.

use std::cmp::Reverse;

use super::roster::{Person, Role, Roster};
use super::{Play, Table};
use crate::ids::PersonId;
use crate::rules::{Feat, Kind, Side};
use crate::time::Time;

/// With fewer questions for each side, there has been no contest to forfeit.
const QUESTIONS_IN_A_CONTEST: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Results {
    pub kind: Kind,
    pub at: Time,
    /// Each side's place, from 1. Empty if the game had no winner.
    pub places: Vec<usize>,
    /// Only games between people change ratings.
    pub rated: bool,
    pub people: Vec<PersonResult>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PersonResult {
    pub id: PersonId,
    pub name: String,
    /// The side whose result is theirs.
    pub side: Option<Side>,
    pub along: u32,
    pub best_streak: u32,
    /// The category, right answers and all answers.
    pub categories: Vec<(Option<String>, u32, u32)>,
    pub feats: Vec<(Feat, u32)>,
}

impl Play {
    /// Whether walking out now is a loss.
    pub(super) fn is_contest(&self) -> bool {
        !self.meddled && self.run.questions >= QUESTIONS_IN_A_CONTEST * self.run.game.sides() as u32
    }
    /// The sides from first to last, each with its place. Equals share one.
    pub fn standings(&self, roster: &Roster) -> Vec<(usize, Side)> {
        let winner = self.ending().and_then(|ending| ending.winner);
        let merit = |side: Side| {
            let seat = &roster.seats[side];
            (!seat.conceded, Some(side) == winner, !seat.out, self.run.game.score(side))
        };
        let mut sides: Vec<Side> = roster.sides().collect();
        sides.sort_by_key(|&side| Reverse(merit(side)));
        let place = |side: Side| 1 + sides.iter().filter(|&&other| merit(other) > merit(side)).count();
        sides.iter().map(|&side| (place(side), side)).collect()
    }
}

impl Table {
    /// `None` until a game that began is over.
    pub fn results(&self) -> Option<Results> {
        let play = self.play()?;
        let ending = play.ending()?;
        let mut roster = self.roster.clone();
        if let Some(last) = &play.last {
            last.credit(&mut roster);
        }
        let mut standings = play.standings(&roster);
        standings.sort_by_key(|&(_, side)| side);
        let rivals = roster.active_sides().filter(|&side| !roster.seats[side].conceded).count();
        let conceded = rivals == 1 && roster.seats.iter().any(|seat| seat.conceded);
        let decided = (ending.winner.is_some() && !ending.void) || conceded;
        let places = standings.into_iter().map(|(place, _)| place).filter(|_| decided).collect();
        let rated =
            decided && !play.meddled && roster.seats.iter().all(|seat| seat.computer.is_none() || seat.conceded);
        let people = roster.people.iter().map(|person| self.result_of(play, person)).collect();
        Some(Results { kind: self.options.setup.kind(), at: ending.at, places, rated, people })
    }

    fn result_of(&self, play: &Play, person: &Person) -> PersonResult {
        // Leaving a side that played on earns nothing; being the side that left is a loss.
        let side = match person.role {
            Role::Player(side) => Some(side),
            Role::Removed(_) if play.meddled => None,
            gone => gone.side().filter(|&side| self.roster.seats[side].out || self.roster.seats[side].conceded),
        };
        let subjects = self.subjects.iter().zip(&person.score.subjects).filter(|(_, (_, asked))| *asked > 0);
        let feats = play.run.feats.iter().filter(|(doer, ..)| Some(*doer) == side);
        PersonResult {
            id: person.id,
            name: person.name.clone(),
            side,
            along: person.score.along,
            best_streak: person.score.best_streak,
            categories: subjects.map(|(subject, &(right, asked))| (subject.clone().into(), right, asked)).collect(),
            feats: feats.map(|&(_, feat, count)| (feat, count)).collect(),
        }
    }
}
