//! Fits a pack's categories, however many it has, to a board's colours or lanes.

use std::cmp::Reverse;

use rand::Rng;
use rand::seq::index;
use serde::{Deserialize, Serialize};

use super::pack::{Category, Pack};
use super::question::Level;

/// A category with fewer questions would repeat within one game.
const SOLID_CATEGORY: usize = 10;
/// As many as one menu holds.
const MAX_CHOICES: usize = 25;

/// What one colour or lane asks about. It is stored as its category, or as null.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, from = "Option<String>")]
pub enum Subject {
    Category(String),
    /// Every question that no other subject of the game covers.
    Rest,
}

impl From<Option<String>> for Subject {
    fn from(category: Option<String>) -> Subject {
        category.map_or(Subject::Rest, Subject::Category)
    }
}

impl Subject {
    pub fn category(&self) -> Option<&str> {
        if let Subject::Category(name) = self { Some(name) } else { None }
    }

    pub fn covers(&self, category: Option<&str>, lineup: &[Subject]) -> bool {
        match self {
            Subject::Category(name) => category == Some(name),
            Subject::Rest => category.is_none() || lineup.iter().all(|other| other.category() != category),
        }
    }
}

/// What had to be assumed to make a pack playable. The lobby says so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Assumption {
    NoCategories,
    CategoriesRepeat,
    CategoriesPooled,
    NoLevels,
    NearestLevel,
    AllTyped,
    SomeTyped,
    NoReaderWhenRelaxed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lineup {
    pub subjects: Vec<Subject>,
    /// The categories that a host may pick from instead. Empty if all are in play.
    pub choices: Vec<String>,
    pub assumptions: Vec<Assumption>,
}

pub fn plan(pack: &Pack, count: usize, uses_levels: bool, rng: &mut impl Rng) -> Lineup {
    let all = pack.categories();
    let mut assumptions = Vec::new();
    let mut choices = Vec::new();
    let subject = |category: &Category| category.name.clone().map_or(Subject::Rest, Subject::Category);
    let subjects: Vec<Subject> = if all.len() <= count {
        if all.iter().all(|category| category.name.is_none()) {
            assumptions.push(Assumption::NoCategories);
        } else if all.len() < count {
            assumptions.push(Assumption::CategoriesRepeat);
        }
        all.iter().cycle().take(count).map(subject).collect()
    } else {
        let mut largest: Vec<&Category> = all.iter().filter(|category| category.name.is_some()).collect();
        largest.sort_by_key(|category| Reverse(category.size()));
        largest.truncate(MAX_CHOICES);
        choices = largest.iter().filter_map(|category| category.name.clone()).collect();
        let solid = largest.iter().take_while(|category| category.size() >= SOLID_CATEGORY).count();
        if solid >= count {
            index::sample(rng, solid, count).iter().map(|drawn| subject(largest[drawn])).collect()
        } else {
            assumptions.push(Assumption::CategoriesPooled);
            largest.into_iter().take(count - 1).map(subject).chain([Subject::Rest]).collect()
        }
    };
    let lacks_a_level = |category: &Category| Level::ALL.iter().any(|&level| category.at(level).is_empty());
    if uses_levels && !pack.has_levels() {
        assumptions.push(Assumption::NoLevels);
    } else if uses_levels && all.iter().any(lacks_a_level) {
        assumptions.push(Assumption::NearestLevel);
    }
    Lineup { subjects, choices, assumptions }
}
