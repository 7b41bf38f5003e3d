//! How a game came out, for its last message and for the standings.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::games::{Feat, Kind};
use crate::ids::PersonId;
use crate::rules::Side;
use crate::time::Time;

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

impl Results {
    /// These and the `amended` ones, without the people for whom nothing has changed.
    pub fn differences(mut self, mut amended: Results) -> [Results; 2] {
        if (self.at, &self.places) == (amended.at, &amended.places) {
            let mut before: HashMap<_, _> = self.people.iter().map(|person| (person.id, person.clone())).collect();
            amended
                .people
                .retain(|person| before.get(&person.id) != Some(person) || before.remove(&person.id).is_none());
            self.people.retain(|person| before.contains_key(&person.id));
        }
        [self, amended]
    }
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
