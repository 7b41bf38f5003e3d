//! Computer opponents: how often they are right, and how they choose among the legal moves.

pub mod simulation;
#[cfg(test)]
mod tests;

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::games::{Game, Move, each};
use crate::level::Level;
use crate::rules::{Need, Rules, Side};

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

/// Ratings this close count as equal.
const ROUNDING: f64 = 1e-9;

/// How computers play one game. Of the legal moves, one of those that rate highest is made.
pub trait Tactics: Rules {
    /// A rating with no look at the position. A gamble rates `attack`.
    fn rate_plainly(choice: Self::Move, attack: f64) -> f64;
    /// Rates the moves of the open choice, for a side that knows the answers with these odds.
    fn rater<R: Rng>(&self, side: Side, odds: Odds, rng: &mut R) -> Box<dyn Fn(Self::Move) -> f64 + '_>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum Policy {
    /// Chooses at random among the sensible moves, and gambles only when it must
    Plain,
    /// Like plain, but gambles whenever it may
    Aggressive,
    /// Plays as the regular and champion computer opponents do
    Smart,
}

/// The move to make where the game needs a choice; `None` elsewhere, so never a clue card.
pub fn choose(policy: Policy, game: &Game, odds: Odds, rng: &mut impl Rng) -> Option<Move> {
    let Need::Choice { side } = game.need() else { return None };
    each!(Game, game, G(game) => match policy {
        Policy::Plain => best(game, |choice| G::rate_plainly(choice, -1.0), rng),
        Policy::Aggressive => best(game, |choice| G::rate_plainly(choice, 1.0), rng),
        Policy::Smart => best(game, G::rater(game, side, odds, rng), rng),
    }
    .map(Move::from))
}

/// One of the legal moves that rate highest, at random.
fn best<G: Rules>(game: &G, rate: impl Fn(G::Move) -> f64, rng: &mut impl Rng) -> Option<G::Move> {
    let moves = game.legal_moves();
    if let [only] = moves[..] {
        return Some(only);
    }
    let mut rated: Vec<(G::Move, f64)> = moves.into_iter().map(|choice| (choice, rate(choice))).collect();
    let highest = rated.iter().map(|&(_, rating)| rating).fold(f64::MIN, f64::max);
    rated.retain(|&(_, rating)| rating >= highest - ROUNDING);
    rated.choose(rng).map(|&(choice, _)| choice)
}
