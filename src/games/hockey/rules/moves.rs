//! What a side can do in hockey, and what can happen.

use serde::{Deserialize, Serialize};

use super::MAX_SIDES;
use super::rink::{Colour, Direction, Gate, Spot};
use crate::rules::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Roll,
    Powerplay,
    Lane(Gate),
    Skate(Direction),
    Bodycheck(Side),
    NoBodycheck,
    Remove(Colour),
    Spare,
    Clue,
}

impl Move {
    pub fn all() -> impl Iterator<Item = Move> {
        [Move::Roll, Move::Powerplay, Move::NoBodycheck, Move::Spare, Move::Clue]
            .into_iter()
            .chain(Gate::BOTH.map(Move::Lane))
            .chain([Direction::Clockwise, Direction::Anticlockwise].map(Move::Skate))
            .chain(Side::all(MAX_SIDES).map(Move::Bodycheck))
            .chain(Colour::ALL.map(Move::Remove))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// One round of rolling for the start.
    Faceoff {
        rolls: Vec<(Side, u8)>,
    },
    Moved {
        side: Side,
        roll: u8,
        to: Spot,
    },
    ClueGained(Side),
    CluePlayed(Side),
    PowerplayDeclared(Side),
    Bodycheck {
        side: Side,
        target: Side,
    },
    BodycheckSettled {
        side: Side,
        won: bool,
    },
    PuckRemoved {
        by: Side,
        from: Side,
        colour: Colour,
    },
    Spared {
        by: Side,
        from: Side,
    },
    PuckWon {
        side: Side,
        colour: Colour,
        held: u8,
    },
}
