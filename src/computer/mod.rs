//! Computer opponents: how often they are right, and how they choose among the legal moves.

mod policy;
pub mod simulation;
#[cfg(test)]
mod tests;

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::games::{Game, Move};
use crate::level::Level;
pub use policy::{Policy, Tactics, choose};

/// How often a rookie chooses without thinking. Where a wrong answer keeps a block in place, a
/// rookie that always blocked well would beat a regular.
const ROOKIE_LAPSES: f64 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum Strength {
    Rookie,
    Regular,
    Champion,
}

impl Strength {
    pub const ALL: [Strength; 3] = [Strength::Rookie, Strength::Regular, Strength::Champion];

    pub fn odds(self) -> Odds {
        Odds(match self {
            Strength::Rookie => [0.65, 0.40, 0.25, 0.15],
            Strength::Regular => [0.85, 0.60, 0.45, 0.30],
            Strength::Champion => [0.95, 0.85, 0.70, 0.55],
        })
    }

    /// The move of a computer opponent, where the game needs a choice.
    pub fn choose(self, game: &Game, rng: &mut impl Rng) -> Option<Move> {
        let lapse = self == Strength::Rookie && rng.random_bool(ROOKIE_LAPSES);
        choose(if lapse { Policy::Plain } else { Policy::Smart }, game, self.odds(), rng)
    }
}

/// The chance of a right answer at each level, from easy to blitz.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds(pub [f64; 4]);

impl Odds {
    /// A question of no stated level counts as intermediate.
    pub fn at(self, level: Option<Level>) -> f64 {
        self.0[level.unwrap_or(Level::Intermediate) as usize]
    }
}
