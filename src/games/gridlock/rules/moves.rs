//! What a side can do in Gridlock, and what can happen.

use serde::{Deserialize, Serialize};

use super::MAX_SIZE;
use crate::level::Level;
use crate::rules::Side;

/// The levels that move a disc, with how far (G5).
pub const STRIDES: [(Level, u8); 3] = [(Level::Easy, 1), (Level::Intermediate, 2), (Level::Hard, 3)];

/// A disc is named by its lane, counted from 0 at the top (Green) or the left (Red).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Advance { lane: u8, steps: u8 },
    Blitz { lane: u8 },
}

impl Move {
    pub fn all() -> impl Iterator<Item = Move> {
        (0..MAX_SIZE).flat_map(|lane| {
            STRIDES.map(|(_, steps)| Move::Advance { lane, steps }).into_iter().chain([Move::Blitz { lane }])
        })
    }

    pub fn lane(self) -> u8 {
        match self {
            Move::Advance { lane, .. } | Move::Blitz { lane } => lane,
        }
    }

    pub fn level(self) -> Level {
        match self {
            Move::Advance { steps, .. } => {
                STRIDES.into_iter().find(|&(_, stride)| stride == steps).map_or(Level::Hard, |(level, _)| level)
            }
            Move::Blitz { .. } => Level::Blitz,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Toss {
        winner: Side,
    },
    Advanced {
        side: Side,
        subject: u8,
        steps: u8,
        safe: bool,
    },
    BlitzDeclared {
        side: Side,
        subject: u8,
        blocker: u8,
    },
    /// `setback` is how many squares the disc that goes back to its start has lost.
    BlitzWon {
        side: Side,
        blocker: u8,
        setback: u8,
    },
    BlitzLost {
        side: Side,
        subject: u8,
        setback: u8,
    },
}
