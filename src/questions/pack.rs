//! A pack, indexed for drawing.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::builtin::Builtin;
use super::question::{Level, Question};
use crate::ids::PackId;

pub const MAX_NAME_CHARS: usize = 50;

/// A question's place in its pack. It is small because a server's whole history is held as a list of these.
pub type Slot = u16;

/// The exact questions that a game plays with. An imported version never changes.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PackRef {
    Builtin(Builtin),
    Imported { id: PackId, name: String },
}

impl PackRef {
    pub fn name(&self) -> &str {
        match self {
            PackRef::Builtin(pack) => pack.name(),
            PackRef::Imported { name, .. } => name,
        }
    }
}

/// Who may play a pack, or know of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Access {
    #[default]
    Open,
    /// The server's managers, and the nights that they schedule.
    Private,
}

/// What a pack is filed under, in all its versions.
pub fn key(name: &str) -> String {
    name.trim().replace(char::is_control, "").to_lowercase()
}

#[derive(Debug)]
pub struct Category {
    pub name: Option<String>,
    by_level: [Vec<Slot>; Level::ALL.len()],
}

impl Category {
    pub fn at(&self, level: Level) -> &[Slot] {
        &self.by_level[level as usize]
    }

    pub fn size(&self) -> usize {
        self.by_level.iter().map(Vec::len).sum()
    }
}

/// Its categories and counts are of the questions that a board game can ask.
#[derive(Debug)]
pub struct Pack {
    questions: Vec<Question>,
    /// In order of first appearance.
    categories: Vec<Category>,
    by_id: Vec<Slot>,
    without_options: usize,
    has_levels: bool,
}

impl Pack {
    /// `None` if there are no questions, or more than a [`Slot`] can count.
    pub fn new(questions: Vec<Question>) -> Option<Pack> {
        let count = Slot::try_from(questions.len()).ok().filter(|&count| count > 0)?;
        let mut categories = Vec::new();
        let mut places = HashMap::new();
        for (slot, question) in (0..count).zip(&questions).filter(|(_, question)| question.suits_a_board()) {
            let place = *places.entry(&question.category).or_insert_with(|| {
                categories.push(Category { name: question.category.clone(), by_level: Default::default() });
                categories.len() - 1
            });
            categories[place].by_level[shelf(question) as usize].push(slot);
        }
        let mut by_id: Vec<Slot> = (0..count).collect();
        by_id.sort_unstable_by_key(|&slot| &questions[usize::from(slot)].id);
        let askable = || questions.iter().filter(|question| question.suits_a_board());
        let without_options = askable().filter(|question| question.wrong.is_empty()).count();
        let has_levels = askable().any(|question| question.level.is_some());
        Some(Pack { questions, categories, by_id, without_options, has_levels })
    }

    pub fn questions(&self) -> &[Question] {
        &self.questions
    }

    pub fn question(&self, slot: Slot) -> &Question {
        &self.questions[usize::from(slot)]
    }

    pub fn find(&self, id: &str) -> Option<Slot> {
        let found = self.by_id.binary_search_by(|&slot| self.question(slot).id.as_str().cmp(id));
        found.ok().map(|place| self.by_id[place])
    }

    pub fn categories(&self) -> &[Category] {
        &self.categories
    }

    /// How many questions a board game can ask.
    pub fn askable(&self) -> usize {
        self.categories.iter().map(Category::size).sum()
    }

    pub fn without_options(&self) -> usize {
        self.without_options
    }

    pub fn has_levels(&self) -> bool {
        self.has_levels
    }
}

/// The level that a question is drawn at.
pub fn shelf(question: &Question) -> Level {
    question.level.unwrap_or(Level::Intermediate)
}
