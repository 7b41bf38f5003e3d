//! What the rules of every board game have in common. A game says what it [`Need`]s next and takes that as [`Input`]; it knows no question text,
//! people, clocks or random generators.

pub mod tiebreak;

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::level::Level;

/// A seat at the table, counted from 0 in playing order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Side(pub u8);

impl Side {
    pub fn all(count: usize) -> impl DoubleEndedIterator<Item = Side> + Clone {
        (0..count as u8).map(Side)
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl<T> Index<Side> for Vec<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self[side.index()]
    }
}

impl<T> IndexMut<Side> for Vec<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self[side.index()]
    }
}

/// What a question must be about. `category` counts into the game's own list of categories.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Topic {
    pub category: u8,
    pub level: Option<Level>,
}

/// What a game waits for.
///
/// - `Chance`: a number below `outcomes`, each as likely as the next, thrown on behalf of `side`.
/// - `Choice`: one of the legal moves.
/// - `Verdict`: a question and its verdict. A legal move, if there is one, swaps the question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Chance { side: Side, outcomes: u8 },
    Choice { side: Side },
    Verdict { side: Side, topic: Topic },
    Nothing { winner: Side },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input<Move> {
    Chance(u8),
    Move(Move),
    Verdict(bool),
    /// The host passes over the open choice or question, at no cost beyond the turn.
    Skip,
    /// Refused when fewer than two sides would remain: that ends the game, which is the table's business.
    Withdraw(Side),
    Return(Side),
}

impl<Move> Input<Move> {
    /// The same input with another type of move, unless it is a move that `convert` has none for.
    pub fn convert<Other>(self, convert: impl FnOnce(Move) -> Option<Other>) -> Option<Input<Other>> {
        Some(match self {
            Input::Chance(outcome) => Input::Chance(outcome),
            Input::Move(choice) => Input::Move(convert(choice)?),
            Input::Verdict(right) => Input::Verdict(right),
            Input::Skip => Input::Skip,
            Input::Withdraw(side) => Input::Withdraw(side),
            Input::Return(side) => Input::Return(side),
        })
    }
}

/// One thing that an input brought about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect<Event> {
    /// A side's turn begins.
    Turn(Side),
    Event(Event),
}

/// A position while an input is applied to it, with the effects so far.
pub struct Applying<'a, G: Rules> {
    pub game: &'a mut G,
    pub effects: Vec<Effect<G::Event>>,
}

impl<G: Rules> Applying<'_, G> {
    pub fn tell(&mut self, event: G::Event) {
        self.effects.push(Effect::Event(event));
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the rules do not allow that now")]
pub struct Illegal;

/// Why a stored position cannot be played.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Invalid(pub &'static str);

pub fn require(holds: bool, otherwise: &'static str) -> Result<(), Invalid> {
    holds.then_some(()).ok_or(Invalid(otherwise))
}

/// A position of a board game. The table asks what it needs, and applies that, until it needs nothing.
pub trait Rules: fmt::Debug {
    /// The options that it is played with.
    type Setup: Copy;
    type Move: Copy + PartialEq + fmt::Debug;
    type Event;

    /// The opening position, for 2 or more sides.
    fn start(setup: Self::Setup, sides: usize) -> Self;
    /// Takes on the optional rules that a host has switched on since the start.
    fn adopt(&mut self, _: Self::Setup) {}
    fn need(&self) -> Need;
    fn legal_moves(&self) -> Vec<Self::Move>;
    /// The only legal move, where asking for it would be a click without a choice in it.
    fn forced_move(&self) -> Option<Self::Move> {
        if let [only] = self.legal_moves()[..] { Some(only) } else { None }
    }
    /// The move that risks least, made for a side that stays silent at a choice.
    fn default_move(&self) -> Option<Self::Move>;
    /// An illegal input changes nothing.
    fn apply(&mut self, input: Input<Self::Move>) -> Result<Vec<Effect<Self::Event>>, Illegal>;
    /// Gives something small to a rival who knew the open question, whose verdict is about to be wrong. It never wins
    /// the game. Tells whether there was anything to give.
    fn steal(&mut self, thief: Side) -> bool;
    fn sides(&self) -> usize;
    /// Whose turn it is. Another side may have a choice to make within it.
    fn mover(&self) -> Side;
    /// Ranks the sides of an unfinished game.
    fn score(&self, side: Side) -> u32;
    /// Checks a position that was stored.
    fn validate(&self) -> Result<(), Invalid>;
    /// The side whose gamble an event settles, and whether it won. Statistics count these.
    fn gamble(event: &Self::Event) -> Option<(Side, bool)>;
    /// How much an event deserves a place in the recap; 0 for not at all.
    fn drama(event: &Self::Event) -> u8;
}
