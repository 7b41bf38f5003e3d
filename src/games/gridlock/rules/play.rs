//! How each input moves a game of Gridlock on.

use super::{BLITZ_QUESTIONS, Disc, Event, GREEN, Gridlock, Move, Phase, RED, opponent};
use crate::rules::{Effect, Illegal, Input, Need, Rules, Side};

pub(super) fn apply(game: &mut Gridlock, input: Input<Move>) -> Result<Vec<Effect<Event>>, Illegal> {
    let outcomes = match game.need() {
        Need::Chance { outcomes, .. } => outcomes,
        _ => 0,
    };
    let mut play = Play { game, events: Vec::new() };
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
    Ok(play.events)
}

struct Play<'a> {
    game: &'a mut Gridlock,
    events: Vec<Effect<Event>>,
}

impl Play<'_> {
    fn tell(&mut self, event: Event) {
        self.events.push(Effect::Event(event));
    }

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
        self.events.push(Effect::Turn(side));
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
