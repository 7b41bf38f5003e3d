//! One whole game between policies, with chance in place of questions.

use rand::{Rng, RngExt};

use super::{Odds, Policy, choose};
use crate::games::{Game, Setup};
use crate::rules::{Effect, Illegal, Input, Need, Rules, Side};

/// Some players never finish: sides that always attack and mostly miss lose ground as fast as they gain it.
pub const MAX_QUESTIONS: u32 = 50_000;

#[derive(Clone, Copy, Debug)]
pub struct Outcome {
    pub winner: Side,
    pub questions: u32,
    pub turns: u32,
    /// Gambles, won or lost.
    pub attacks: u32,
}

#[derive(Debug, thiserror::Error)]
pub enum Unfinished {
    #[error("had no winner after {MAX_QUESTIONS} questions: raise the accuracy, or use a policy that attacks less")]
    Endless,
    #[error("stopped because {0}")]
    Refused(#[from] Illegal),
}

/// `players` has an entry a side. Nobody plays clue cards.
pub fn play(setup: Setup, players: &[(Policy, Odds)], rng: &mut impl Rng) -> Result<Outcome, Unfinished> {
    let mut game = Game::start(setup, players.len());
    let (mut questions, mut turns, mut attacks) = (0, 0, 0);
    loop {
        let input = match game.need() {
            Need::Nothing { winner } => return Ok(Outcome { winner, questions, turns, attacks }),
            Need::Chance { outcomes, .. } => Input::Chance(rng.random_range(0..outcomes)),
            Need::Choice { side } => {
                let (policy, odds) = players[side.index()];
                Input::Move(choose(policy, &game, odds, rng).ok_or(Illegal)?)
            }
            Need::Verdict { .. } if questions == MAX_QUESTIONS => return Err(Unfinished::Endless),
            Need::Verdict { side, topic } => {
                questions += 1;
                Input::Verdict(rng.random::<f64>() < players[side.index()].1.at(topic.level))
            }
        };
        for effect in game.apply(input)? {
            match effect {
                Effect::Turn(_) => turns += 1,
                Effect::Event(event) => attacks += u32::from(Game::gamble(&event).is_some()),
            }
        }
    }
}
