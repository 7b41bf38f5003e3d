//! Which answers are right, by the judge and then by the host, and what they earn.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Answer, Asked, Number, Quiz, Scoring, TeamId};
use crate::ids::stable_hash;
use crate::questions::points::Points;
use crate::table::Options;

/// What a point is worth where speed counts, so that a tenth of a second shows.
const SPEED_POINTS: f64 = 1_000.0;
/// An answer this quick gets full points.
const AT_ONCE: Duration = Duration::from_millis(500);
const COST_OF_A_HINT: f64 = 0.25;

/// Stands for the answers to one question that are alike, and that the judge ruled on alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GroupId(u64);

/// The judge's ruling on one piece of an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fit {
    Unclear,
    Wrong,
    /// How far a number is off, as the bits of a float, which sort as it does.
    Off(u64),
    /// Which part it is the answer to.
    Right(u8),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Piece {
    pub text: String,
    pub fit: Fit,
    pub group: GroupId,
}

impl Piece {
    pub(super) fn new(text: String, likeness: &str, fit: Fit) -> Piece {
        let ruling = match fit {
            Fit::Unclear => '?',
            Fit::Right(_) => '+',
            Fit::Wrong | Fit::Off(_) => '-',
        };
        Piece { text, fit, group: GroupId(stable_hash(&format!("{ruling}{likeness}"))) }
    }
}

pub struct Group<'a> {
    pub id: GroupId,
    /// As the first of them put it.
    pub text: &'a str,
    pub fit: Fit,
    pub right: bool,
    /// It is disputed, and the host has not ruled.
    pub disputed: bool,
    pub teams: Vec<TeamId>,
}

/// Marks the answers to one question.
pub struct Marker<'a> {
    quiz: &'a Quiz,
    number: Number,
    pub asked: &'a Asked,
    /// The best of the guesses at a number.
    nearest: Option<Fit>,
}

impl Quiz {
    /// It reads all the answers to a question that asks for a number.
    pub fn marker(&self, number: Number) -> Option<Marker<'_>> {
        let asked = self.crowd.question(number)?;
        let known = self.tally.standings.nearest.get(&number).copied();
        Some(Marker { quiz: self, number, asked, nearest: known.unwrap_or_else(|| self.nearest(number, asked)) })
    }

    pub(super) fn nearest(&self, number: Number, asked: &Asked) -> Option<Fit> {
        (asked.style() == super::Style::Nearest).then_some(())?;
        let pieces = self.crowd.answers_to(number).flat_map(|(_, answer)| &answer.pieces);
        pieces.filter(|piece| asked.marks.get(&piece.group) != Some(&false)).map(|piece| piece.fit).min()
    }
}

impl<'a> Marker<'a> {
    pub fn nearest(&self) -> Option<Fit> {
        self.nearest
    }

    pub fn is_right(&self, piece: &Piece) -> bool {
        let by_judge = matches!(piece.fit, Fit::Right(_)) || Some(piece.fit) == self.nearest;
        self.asked.marks.get(&piece.group).copied().unwrap_or(by_judge)
    }

    /// How many parts it has right. The same one twice counts once.
    pub fn credit(&self, answer: &Answer) -> usize {
        let right = || answer.pieces.iter().filter(|piece| self.is_right(piece));
        let same = |one: &Piece, other: &Piece| match one.fit {
            Fit::Right(_) => one.fit == other.fit,
            _ => one.group == other.group,
        };
        let firsts = right().enumerate().filter(|&(place, piece)| !right().take(place).any(|it| same(piece, it)));
        firsts.count().min(self.asked.parts())
    }

    pub fn is_wholly_right(&self, answer: &Answer) -> bool {
        self.credit(answer) == self.asked.parts()
    }

    /// The groups of an answer that the host could still be asked to look at.
    pub fn disputable(&self, answer: &'a Answer) -> impl Iterator<Item = GroupId> {
        let open = !self.asked.void && !self.is_wholly_right(answer);
        let unruled =
            move |piece: &&Piece| open && !self.is_right(piece) && !self.asked.marks.contains_key(&piece.group);
        answer.pieces.iter().filter(unruled).map(|piece| piece.group)
    }

    pub fn points(&self, options: &Options, team: TeamId, answer: &Answer) -> Points {
        let doubled = self.quiz.crowd.teams.get(&team).is_some_and(|team| team.joker == Some(self.asked.round));
        let share = self.credit(answer) as f64 / self.asked.parts() as f64;
        let earned = share * (1.0 - COST_OF_A_HINT * f64::from(answer.hints));
        let taken = Duration::from_millis(answer.millis_taken.into());
        let points = match self.quiz.setup.scoring {
            Scoring::Flat => self.asked.points().times(earned),
            Scoring::Speed => {
                let used = if taken < AT_ONCE { 0.0 } else { taken.div_duration_f64(options.question_time()).min(1.0) };
                self.asked.points().times(earned * SPEED_POINTS * (1.0 - used / 2.0)).rounded()
            }
        };
        if doubled { points + points } else { points }
    }

    /// Those that most need the host's eye come first: the disputed, the unclear, then the wrong and the near.
    pub fn groups(&self) -> Vec<Group<'a>> {
        let mut groups = BTreeMap::new();
        for (team, answer) in self.quiz.crowd.answers_to(self.number) {
            for piece in &answer.pieces {
                let Piece { text, fit, group: id } = piece;
                let group = groups.entry(*id).or_insert_with(|| {
                    let disputed = self.quiz.tally.disputes.contains(&(self.number, *id));
                    Group { id: *id, text, fit: *fit, right: self.is_right(piece), disputed, teams: Vec::new() }
                });
                if group.teams.last() != Some(&team) {
                    group.teams.push(team);
                }
            }
        }
        let mut groups = Vec::from_iter(groups.into_values());
        groups.sort_by_key(|group| (!group.disputed, group.fit, Reverse(group.teams.len()), group.text));
        groups
    }
}
