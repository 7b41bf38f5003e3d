//! A question on the table, and the verdict that it becomes.

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::Random;
use super::roster::Roster;
use super::run::Run;
use super::score::Mark;
use crate::ids::PersonId;
use crate::questions::judge::{Ruling, judge};
use crate::questions::question::Question;
use crate::rules::{Side, Topic};

const MAX_WRONG_OPTIONS: usize = 3;
/// Stands for the right answer in [`Card::order`]; the wrong options count from 1.
const RIGHT: u8 = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Choices,
    Typed,
    /// Said to the reader. People who play along type.
    Aloud,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Guess {
    /// By its place on the screen.
    Option(u8),
    Text(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Given {
    Guess(Guess),
    Spoken,
    /// A computer had no wrong option to offer.
    Pass,
    TimedOut,
}

/// A copy of the question, so that no change to its pack reaches a running game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    pub topic: Topic,
    pub question: Question,
    /// The options as shown. Empty unless it is multiple choice.
    pub(super) order: Vec<u8>,
}

impl Card {
    pub(super) fn shuffle_options(&mut self, random: &mut Random) {
        let mut wrong: Vec<u8> = (1..=self.question.wrong.len().min(u8::MAX.into()) as u8).collect();
        wrong.shuffle(random);
        self.order = wrong.into_iter().take(MAX_WRONG_OPTIONS).chain([RIGHT]).collect();
        self.order.shuffle(random);
    }

    pub fn options(&self) -> impl Iterator<Item = &str> {
        self.order.iter().map(|&option| match option {
            RIGHT => self.question.answer.as_str(),
            wrong => self.question.wrong[usize::from(wrong) - 1].as_str(),
        })
    }

    pub(super) fn offers(&self, place: u8) -> bool {
        usize::from(place) < self.order.len()
    }

    pub fn right_place(&self) -> Option<u8> {
        self.order.iter().position(|&option| option == RIGHT).map(|place| place as u8)
    }

    pub fn text_of<'a>(&'a self, guess: &'a Guess) -> &'a str {
        match guess {
            Guess::Option(place) => self.options().nth(usize::from(*place)).unwrap_or_default(),
            Guess::Text(text) => text,
        }
    }

    pub(super) fn is_valid(&self, subjects: usize) -> bool {
        usize::from(self.topic.category) < subjects
            && self.order.len() <= MAX_WRONG_OPTIONS + 1
            && self.order.iter().all(|&option| usize::from(option) <= self.question.wrong.len())
            && (self.order.is_empty() || self.right_place().is_some())
    }
}

impl Guess {
    pub(super) fn matches(&self, other: &Guess) -> bool {
        match (self, other) {
            (Guess::Text(one), Guess::Text(other)) => {
                one.chars().flat_map(char::to_lowercase).eq(other.chars().flat_map(char::to_lowercase))
            }
            _ => self == other,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Asking {
    pub side: Side,
    pub card: Card,
    pub mode: Mode,
    /// The side that may see the answer. It stays set if the mover ends up typing.
    pub reader: Option<Side>,
    /// The side's votes or suggestions, and the answers of those who play along, oldest first.
    pub guesses: Vec<(PersonId, Guess)>,
    /// Whether each typed guess is right, as it was judged on arrival.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) judged: Vec<(PersonId, bool)>,
    /// The side gave half an answer, and was asked for more.
    pub attempted: bool,
}

impl Asking {
    pub(super) fn withdraw(&mut self, person: PersonId) {
        self.guesses.retain(|(other, _)| *other != person);
        self.judged.retain(|(other, _)| *other != person);
    }

    /// For one of its guesses.
    pub(super) fn is_right(&self, guess: &Guess) -> bool {
        let Guess::Text(text) = guess else {
            return Some(guess) == self.card.right_place().map(Guess::Option).as_ref();
        };
        let guesser = self.guesses.iter().find(|(_, other)| other == guess).map(|(person, _)| person);
        let judged = self.judged.iter().find(|(person, _)| Some(person) == guesser);
        // A stored game may have guesses that were kept unjudged.
        judged.map_or_else(|| judge(&self.card.question, text) == Ruling::Right, |&(_, right)| right)
    }
    pub fn votes<'a>(&'a self, roster: &'a Roster) -> impl Iterator<Item = &'a (PersonId, Guess)> {
        self.guesses.iter().filter(|(person, _)| roster.side_of(*person) == Some(self.side))
    }

    /// The side's distinct answers, each with its first backer and its count. The most popular comes first; among
    /// equals the captain's, then the earliest.
    pub fn poll<'a>(&'a self, roster: &'a Roster) -> Vec<(PersonId, &'a Guess, usize)> {
        let mut poll: Vec<(PersonId, &Guess, usize)> = Vec::new();
        for (person, guess) in self.votes(roster) {
            match poll.iter_mut().find(|(_, other, _)| other.matches(guess)) {
                Some((.., count)) => *count += 1,
                None => poll.push((*person, guess, 1)),
            }
        }
        poll.sort_by_cached_key(|&(_, guess, count)| std::cmp::Reverse((count, self.captain_backs(roster, guess))));
        poll
    }

    fn captain_backs(&self, roster: &Roster, guess: &Guess) -> bool {
        let captain = roster.captain(self.side);
        self.guesses.iter().any(|(person, other)| Some(*person) == captain && other.matches(guess))
    }

    /// The side's answer, once those yet to vote could not change it.
    pub(super) fn settled(&self, roster: &Roster) -> Option<Guess> {
        let poll = self.poll(roster);
        let &(_, leader, votes) = poll.first()?;
        let undecided = roster.members(self.side).count() - self.votes(roster).count();
        let challenge = poll.get(1).map_or(0, |&(.., votes)| votes) + undecided;
        (votes > challenge || (votes == challenge && self.captain_backs(roster, leader))).then(|| leader.clone())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    pub prompt: u32,
    pub side: Side,
    pub card: Card,
    pub given: Given,
    pub right: bool,
    /// Whether the appeal was upheld, once one has been heard.
    pub overturned: Option<bool>,
    /// The channel's filter refused the screen, so the question and its answer are left off it.
    pub hushed: bool,
    /// They reach people's scores only with the next verdict, when no appeal can change them.
    pub(super) marks: Vec<Mark>,
    pub(super) before: Run,
}

impl Verdict {
    /// How many played along and were right, and how many played along.
    pub fn along(&self) -> (usize, usize) {
        let marks = || self.marks.iter().filter(|mark| mark.along);
        (marks().filter(|mark| mark.right.unwrap_or(self.right)).count(), marks().count())
    }

    /// A typed answer that an appeal made right.
    pub fn upheld_text(&self) -> Option<&str> {
        match &self.given {
            Given::Guess(Guess::Text(text)) if self.right && self.overturned == Some(true) => Some(text),
            _ => None,
        }
    }

    pub(super) fn credit(&self, roster: &mut Roster) {
        for mark in &self.marks {
            if let Some(person) = roster.person_mut(mark.person) {
                person.score.add(self.card.topic.category, mark.right.unwrap_or(self.right), mark.along);
            }
        }
    }
}
