//! Ways to choose a move.

use rand::Rng;
use rand::seq::IndexedRandom;

use super::Odds;
use crate::games::{Game, Move, each};
use crate::rules::{Need, Rules, Side};

/// Ratings this close count as equal.
const ROUNDING: f64 = 1e-9;

/// How computers play one game. Of the legal moves, one of those that rate highest is made.
pub trait Tactics: Rules {
    /// A rating with no look at the position. A gamble rates `attack`.
    fn rate_plainly(choice: Self::Move, attack: f64) -> f64;
    /// Rates the moves of the open choice, for a side that knows the answers with these odds.
    fn rater<R: Rng>(&self, side: Side, odds: Odds, rng: &mut R) -> Box<dyn Fn(Self::Move) -> f64 + '_>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, clap::ValueEnum)]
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
