//! A quiz's questions, people, teams and answers. Copies share their memory, and each entry is stored as its own row.

use std::sync::Arc;

use imbl::OrdMap;
use imbl::ordmap::DiffItem;
use serde::{Deserialize, Serialize};

use super::marking::Piece;
use super::{Asked, Number};
use crate::ids::PersonId;
use crate::questions::points::Points;
use crate::rules::{Invalid, require};
use crate::time::Time;

pub const MAX_PEOPLE: usize = 2_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct TeamId(pub u32);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub name: Arc<str>,
    pub team: TeamId,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub barred: bool,
    /// The leaderboard leaves them out: `self_dealing.rs` says why.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unranked: bool,
}

/// Whoever gives one answer and has one score. Where people play alone, each is a team under their own name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Team {
    pub name: Option<Arc<str>>,
    /// Who named it, and may do so again.
    pub named_by: Option<PersonId>,
    /// Its members, but for those who are barred.
    pub size: u16,
    /// The question at which its newest member came.
    pub joined_at: Number,
    /// The round that it doubles.
    pub joker: Option<u8>,
    /// What the host has added or taken off.
    pub bonus: Points,
    /// Its one player is barred, and it has no place.
    pub struck: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    /// `None` once they have asked to be forgotten.
    pub by: Option<PersonId>,
    /// One, or one for each part.
    pub pieces: Vec<Piece>,
    /// By Discord's clock, which also orders two answers that cross.
    pub sent_at: Time,
    pub millis_taken: u32,
    pub hints: u8,
    /// How many of the team's answers to this question were unclear.
    pub unclear: u8,
    pub disputed: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Crowd {
    pub questions: OrdMap<Number, Arc<Asked>>,
    pub players: OrdMap<PersonId, Player>,
    pub teams: OrdMap<TeamId, Team>,
    pub answers: OrdMap<(Number, TeamId), Arc<Answer>>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Key {
    Question(Number),
    Player(PersonId),
    Team(TeamId),
    Answer((Number, TeamId)),
}

/// One entry as it is stored, both parts as JSON. An empty `body` stands for an entry that is gone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub key: String,
    pub body: String,
}

fn changed<'a, K: Ord + Copy, V: PartialEq>(
    before: &'a OrdMap<K, V>,
    after: &'a OrdMap<K, V>,
) -> impl Iterator<Item = (K, Option<&'a V>)> {
    before.diff(after).map(|change| match change {
        DiffItem::Add(key, value) | DiffItem::Update { new: (key, value), .. } => (*key, Some(value)),
        DiffItem::Remove(key, _) => (*key, None),
    })
}

fn row(key: Key, value: Option<&impl Serialize>) -> Row {
    fn json(value: &impl Serialize) -> String {
        serde_json::to_string(value).expect("an entry is plain data")
    }
    Row { key: json(&key), body: value.map(json).unwrap_or_default() }
}

impl Crowd {
    /// The rows that differ from `before`, at a cost that depends only on how many they are.
    pub fn rows_since(&self, before: &Crowd) -> Vec<Row> {
        let questions = changed(&before.questions, &self.questions).map(|(key, it)| row(Key::Question(key), it));
        questions
            .chain(changed(&before.players, &self.players).map(|(key, it)| row(Key::Player(key), it)))
            .chain(changed(&before.teams, &self.teams).map(|(key, it)| row(Key::Team(key), it)))
            .chain(changed(&before.answers, &self.answers).map(|(key, it)| row(Key::Answer(key), it)))
            .collect()
    }

    /// The people who have come, gone or changed since `before`.
    pub fn people_since(&self, before: &Crowd) -> Vec<PersonId> {
        changed(&before.players, &self.players).map(|(person, _)| person).collect()
    }

    pub(super) fn from_rows(rows: &[Row]) -> serde_json::Result<Crowd> {
        let mut crowd = Crowd::default();
        for Row { key, body } in rows {
            match serde_json::from_str(key)? {
                Key::Question(key) => drop(crowd.questions.insert(key, serde_json::from_str(body)?)),
                Key::Player(key) => drop(crowd.players.insert(key, serde_json::from_str(body)?)),
                Key::Team(key) => drop(crowd.teams.insert(key, serde_json::from_str(body)?)),
                Key::Answer(key) => drop(crowd.answers.insert(key, serde_json::from_str(body)?)),
            }
        }
        Ok(crowd)
    }

    pub(super) fn validate(&self) -> Result<(), Invalid> {
        require(
            self.questions.keys().map(|&number| usize::from(number)).eq(0..self.questions.len()),
            "a question is missing",
        )?;
        require(self.players.values().all(|player| self.teams.contains_key(&player.team)), "a person is on no team")?;
        let is_known =
            |(number, team): &(Number, TeamId)| self.questions.contains_key(number) && self.teams.contains_key(team);
        require(self.answers.keys().all(is_known), "an answer has no question or no team")
    }

    pub fn question(&self, number: Number) -> Option<&Asked> {
        self.questions.get(&number).map(|asked| &**asked)
    }

    pub(super) fn question_mut(&mut self, number: Number) -> Option<&mut Asked> {
        self.questions.get_mut(&number).map(Arc::make_mut)
    }

    pub fn answer(&self, number: Number, team: TeamId) -> Option<&Answer> {
        self.answers.get(&(number, team)).map(|answer| &**answer)
    }

    /// Those of the teams that have a place.
    pub fn answers_to(&self, number: Number) -> impl Iterator<Item = (TeamId, &Answer)> {
        let all = self.answers.range((number, TeamId(0))..=(number, TeamId(u32::MAX)));
        let counts = |team: &TeamId| self.teams.get(team).is_some_and(|team| !team.struck);
        all.map(|(&(_, team), answer)| (team, &**answer)).filter(move |(team, _)| counts(team))
    }

    pub fn team_of(&self, person: PersonId) -> Option<(TeamId, &Team)> {
        let team = self.players.get(&person)?.team;
        Some((team, self.teams.get(&team)?))
    }

    pub fn members(&self, team: TeamId) -> impl Iterator<Item = (PersonId, &Player)> {
        self.players.iter().filter(move |(_, player)| player.team == team).map(|(&person, player)| (person, player))
    }
}
