//! What a side can do in Gridlock, what can happen, and how each input moves a game on.

use serde::{Deserialize, Serialize};

use super::{BLITZ_QUESTIONS, Disc, GREEN, Gridlock, MAX_SIZE, Phase, RED, opponent};
use crate::level::Level;
use crate::rules::{Applying, Effect, Illegal, Input, Need, Rules, Side};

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
        let Move::Advance { steps, .. } = self else { return Level::Blitz };
        STRIDES.into_iter().find(|&(_, stride)| stride == steps).map_or(Level::Hard, |(level, _)| level)
    }
}

/// What can happen. A blitz's `setback` is how many squares the disc that goes back to its start has lost.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Toss { winner: Side },
    Advanced { side: Side, subject: u8, steps: u8, safe: bool },
    BlitzDeclared { side: Side, subject: u8, blocker: u8 },
    BlitzWon { side: Side, blocker: u8, setback: u8 },
    BlitzLost { side: Side, subject: u8, setback: u8 },
}

pub(super) fn apply(game: &mut Gridlock, input: Input<Move>) -> Result<Vec<Effect<Event>>, Illegal> {
    let outcomes = if let Need::Chance { outcomes, .. } = game.need() { outcomes } else { 0 };
    let mut play = Applying { game, effects: Vec::new() };
    match (input, play.game.phase) {
        (Input::Chance(outcome), _) if outcome >= outcomes => return Err(Illegal),
        (Input::Chance(outcome), Phase::Drawing) => play.draw(outcome),
        (Input::Chance(outcome), Phase::Toss) => {
            play.tell(Event::Toss { winner: Side(outcome) });
            play.begin_turn(Side(outcome));
        }
        (Input::Chance(subject), Phase::Blitz { lane, answered, .. }) => {
            play.game.phase = Phase::Blitz { lane, answered, subject: Some(subject) }
        }
        (Input::Move(choice), Phase::Choosing) if play.game.allows(choice) => play.attempt(choice),
        (Input::Verdict(true), Phase::Question { lane, steps }) => play.advance(lane, steps),
        (Input::Verdict(false), Phase::Question { .. }) => play.end_turn(),
        (Input::Verdict(true), Phase::Blitz { lane, answered, subject: Some(_) }) => play.blitz_on(lane, answered + 1),
        (Input::Verdict(false), Phase::Blitz { lane, subject: Some(_), .. }) => play.lose_blitz(lane),
        (Input::Skip, Phase::Choosing | Phase::Question { .. } | Phase::Blitz { subject: Some(_), .. }) => {
            play.end_turn()
        }
        _ => return Err(Illegal),
    }
    Ok(play.effects)
}

impl Applying<'_, Gridlock> {
    fn disc(&mut self, side: Side, lane: u8) -> &mut Disc {
        &mut self.game.discs[side][usize::from(lane)]
    }

    fn draw(&mut self, outcome: u8) {
        let (size, side) = (self.game.size, self.game.mover);
        let discs = &mut self.game.discs[side];
        let in_bag = |subject: &u8| discs.iter().all(|disc| disc.subject != *subject);
        let drawn = (0..size).filter(in_bag).nth(usize::from(outcome));
        discs.extend(drawn.map(|subject| Disc { subject, step: 0 }));
        match side {
            _ if discs.len() < usize::from(size) => {}
            GREEN => self.game.mover = RED,
            _ => self.game.phase = Phase::Toss,
        }
    }

    fn begin_turn(&mut self, side: Side) {
        self.game.mover = side;
        self.game.phase = Phase::Choosing;
        self.effects.push(Effect::Turn(side));
    }

    fn end_turn(&mut self) {
        self.begin_turn(opponent(self.game.mover));
    }

    fn attempt(&mut self, choice: Move) {
        self.game.phase = match choice {
            Move::Advance { lane, steps } => Phase::Question { lane, steps },
            Move::Blitz { lane } => {
                let side = self.game.mover;
                let Disc { subject, step } = *self.disc(side, lane);
                // The next square lies in the opponent's lane number `step`.
                let blocker = self.disc(opponent(side), step).subject;
                self.tell(Event::BlitzDeclared { side, subject, blocker });
                Phase::Blitz { lane, answered: 0, subject: None }
            }
        };
    }

    fn advance(&mut self, lane: u8, steps: u8) {
        let side = self.game.mover;
        self.disc(side, lane).step += steps;
        let Disc { subject, step } = *self.disc(side, lane);
        self.tell(Event::Advanced { side, subject, steps, safe: step == self.game.safe_step() });
        if self.game.all_safe(side) {
            self.game.phase = Phase::Won;
        } else {
            self.end_turn();
        }
    }

    fn blitz_on(&mut self, lane: u8, answered: u8) {
        if answered < BLITZ_QUESTIONS {
            self.game.phase = Phase::Blitz { lane, answered, subject: None };
            return;
        }
        let side = self.game.mover;
        let crossing = self.disc(side, lane).step;
        self.disc(side, lane).step += 1;
        let beaten = self.disc(opponent(side), crossing);
        let (blocker, setback) = (beaten.subject, std::mem::take(&mut beaten.step));
        self.tell(Event::BlitzWon { side, blocker, setback });
        self.end_turn();
    }

    fn lose_blitz(&mut self, lane: u8) {
        let side = self.game.mover;
        let disc = self.disc(side, lane);
        let (subject, setback) = (disc.subject, std::mem::take(&mut disc.step));
        self.tell(Event::BlitzLost { side, subject, setback });
        self.end_turn();
    }
}
