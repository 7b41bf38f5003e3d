//! The questions of one quiz: a host's sheet as it is written, or a draw from a bank.

use std::collections::HashSet;

use rand::Rng;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::Deck;
use crate::questions::pack::{Slot, key, shelf};
use crate::questions::question::{Level, Question, Shape};

pub const MAX_QUIZ_QUESTIONS: u8 = 200;
pub const DEFAULT_QUIZ_QUESTIONS: u8 = 10;
const MAX_TIEBREAKERS: usize = 10;
/// A server's own pack with no rounds is taken for one night's sheet up to this size, and past it for a bank.
const MAX_SHEET_WITHOUT_ROUNDS: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Selection {
    /// A category or a round.
    pub category: Option<String>,
    pub level: Option<Level>,
    /// Tie-breakers are not counted.
    pub count: u8,
    pub as_written: bool,
}

impl Selection {
    fn covers(&self, question: &Question) -> bool {
        (self.category.is_none() || [&question.category, &question.round].contains(&&self.category))
            && self.level.is_none_or(|level| level == shelf(question))
            && !question.tiebreaker
    }
}

impl Deck {
    /// Its rounds and categories, in order of first appearance.
    pub fn topics(&self) -> Vec<&str> {
        let mut seen = HashSet::new();
        let all = self.questions().flat_map(|question| [&question.round, &question.category]).flatten();
        all.map(String::as_str).filter(|topic| seen.insert(*topic)).collect()
    }

    /// What a quiz with these options would ask. `None` if that is nothing. Part of a category's name will do.
    pub fn select(
        &self,
        is_own: bool,
        category: Option<&str>,
        level: Option<Level>,
        count: Option<u8>,
    ) -> Option<Selection> {
        let named = |typed: &str| {
            let (topics, typed) = (self.topics(), key(typed));
            let same = topics.iter().find(|topic| key(topic) == typed);
            same.or_else(|| topics.iter().find(|topic| key(topic).contains(&typed))).map(|&topic| topic.to_owned())
        };
        let category = if let Some(typed) = category { Some(named(typed)?) } else { None };
        let size = self.questions().filter(|question| !question.tiebreaker).count();
        let as_written = match self.questions().any(|question| question.round.is_some()) {
            true => size <= MAX_QUIZ_QUESTIONS.into(),
            false => is_own && size <= MAX_SHEET_WITHOUT_ROUNDS && count.is_none(),
        };
        let mut selection =
            Selection { category, level: level.filter(|_| self.pack.has_levels()), count: 0, as_written };
        let wanted = count.unwrap_or(if as_written { MAX_QUIZ_QUESTIONS } else { DEFAULT_QUIZ_QUESTIONS });
        selection.count = self.questions().filter(|it| selection.covers(it)).take(wanted.into()).count() as u8;
        (selection.count > 0).then_some(selection)
    }

    /// A sheet comes with its tie-breakers last. A draw takes unseen questions first, and rises in level.
    pub fn deal(&mut self, selection: &Selection, rng: &mut impl Rng) -> Vec<Question> {
        let covered = |question: &Question| selection.covers(question);
        let mut slots = if selection.as_written { self.slots(covered) } else { self.freshest(covered, rng) };
        slots.truncate(selection.count.into());
        if selection.as_written {
            slots.extend(self.slots(|question| question.tiebreaker).into_iter().take(MAX_TIEBREAKERS));
        } else {
            slots.sort_by_key(|&slot| shelf(self.pack.question(slot)));
        }
        slots.into_iter().filter_map(|slot| self.take(slot)).collect()
    }

    /// For a drawn quiz that has ended in a tie: a number to guess if the pack has one, and never one just `asked`.
    pub fn deal_tiebreaker(&mut self, asked: &[&str], rng: &mut impl Rng) -> Option<Question> {
        let slots = self.freshest(|question| !asked.contains(&question.id.as_str()), rng);
        let slot = slots.into_iter().min_by_key(|&slot| {
            let question = self.pack.question(slot);
            (!question.tiebreaker, question.shape != Shape::Nearest)
        })?;
        Some(Question { tiebreaker: true, ..self.take(slot)? })
    }

    fn slots(&self, wanted: impl Fn(&Question) -> bool) -> Vec<Slot> {
        (0..self.pack.questions().len() as Slot).filter(|&slot| self.current(slot).is_some_and(&wanted)).collect()
    }

    /// The unseen in any order, and then the rest from the one seen longest ago.
    fn freshest(&self, wanted: impl Fn(&Question) -> bool, rng: &mut impl Rng) -> Vec<Slot> {
        let mut slots = self.slots(&wanted);
        slots.retain(|&slot| !self.has_seen(slot));
        slots.shuffle(rng);
        slots.extend(self.oldest_first.iter().filter(|&&slot| self.current(slot).is_some_and(&wanted)));
        slots
    }

    fn take(&mut self, slot: Slot) -> Option<Question> {
        self.mark(slot);
        self.current(slot).cloned()
    }
}
