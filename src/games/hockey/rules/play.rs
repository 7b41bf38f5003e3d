//! What a side can do in hockey, what can happen, and how each input moves a game on.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Colour, DIE_FACES, Direction, Gate, Hockey, MAX_SIDES, Phase, Skater, Spot};
use crate::rules::{Applying, Effect, Illegal, Input, Need, Rules, Side};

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

/// What can happen. A `Faceoff` is one round of rolling for the start.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Faceoff { rolls: Vec<(Side, u8)> },
    Moved { side: Side, roll: u8, to: Spot },
    ClueGained(Side),
    CluePlayed(Side),
    PowerplayDeclared(Side),
    Bodycheck { side: Side, target: Side },
    BodycheckSettled { side: Side, won: bool },
    PuckRemoved { by: Side, from: Side, colour: Colour },
    Spared { by: Side, from: Side },
    PuckWon { side: Side, colour: Colour, held: u8 },
}

pub(super) fn apply(game: &mut Hockey, input: Input<Move>) -> Result<Vec<Effect<Event>>, Illegal> {
    let waiting_for_a_side = matches!(game.need(), Need::Choice { .. } | Need::Verdict { .. });
    let mut play = Applying { game, effects: Vec::new() };
    match (input, play.game.phase.clone()) {
        (Input::Chance(face), Phase::Faceoff { contenders, rolls }) if face < DIE_FACES => {
            play.face_off(contenders, rolls, face + 1)
        }
        (Input::Chance(face), Phase::Rolling) if face < DIE_FACES => play.rolled(face + 1),
        (Input::Move(choice), _) if play.game.legal_moves().contains(&choice) => play.make(choice),
        (Input::Verdict(right), Phase::Question { target }) => play.answered(right, target),
        _ if !waiting_for_a_side => return Err(Illegal),
        (Input::Skip, Phase::Removing { .. }) => play.make(Move::Spare),
        (Input::Skip, _) => play.end_turn(),
        (Input::Withdraw(side), _) if play.game.on_ice().contains(&side) && play.game.on_ice().count() > 2 => {
            play.withdraw(side)
        }
        (Input::Return(side), _) if play.game.skaters.get(side.index()).is_some_and(|skater| skater.withdrawn) => {
            play.game.skaters[side].withdrawn = false
        }
        _ => return Err(Illegal),
    }
    Ok(play.effects)
}

impl Applying<'_, Hockey> {
    fn mover(&mut self) -> &mut Skater {
        &mut self.game.skaters[self.game.mover]
    }

    fn face_off(&mut self, contenders: Vec<Side>, mut rolls: Vec<u8>, roll: u8) {
        rolls.push(roll);
        if rolls.len() < contenders.len() {
            self.game.phase = Phase::Faceoff { contenders, rolls };
            return;
        }
        let rolls: Vec<(Side, u8)> = contenders.into_iter().zip(rolls).collect();
        let leaders: Vec<Side> = rolls.iter().max_set_by_key(|(_, roll)| *roll).iter().map(|(side, _)| *side).collect();
        self.tell(Event::Faceoff { rolls });
        match leaders[..] {
            [starter] => self.begin_turn(starter),
            _ => self.game.phase = Phase::Faceoff { contenders: leaders, rolls: Vec::new() },
        }
    }

    fn begin_turn(&mut self, side: Side) {
        self.game.mover = side;
        self.game.phase = if self.mover().is_home() { Phase::Question { target: None } } else { Phase::BeforeRoll };
        self.effects.push(Effect::Turn(side));
    }

    fn end_turn(&mut self) {
        let mover = self.game.mover;
        let next = self.game.on_ice().min_by_key(|&side| (side <= mover, side));
        self.begin_turn(next.unwrap_or(mover));
    }

    fn make(&mut self, choice: Move) {
        let side = self.game.mover;
        match (choice, self.game.phase.clone()) {
            (Move::Roll, _) => self.game.phase = Phase::Rolling,
            (Move::Powerplay, _) => {
                self.mover().on_powerplay = true;
                self.tell(Event::PowerplayDeclared(side));
            }
            (_, Phase::Steering { roll }) if let Some(to) = self.game.destination(choice) => self.land(roll, to),
            (Move::Bodycheck(target), _) => {
                self.game.phase = Phase::Question { target: Some(target) };
                self.tell(Event::Bodycheck { side, target });
            }
            (Move::NoBodycheck, _) => self.game.phase = Phase::Question { target: None },
            (Move::Clue, _) => {
                self.mover().clues -= 1;
                self.tell(Event::CluePlayed(side));
            }
            (Move::Remove(colour), Phase::Removing { winner, loser }) => {
                self.game.skaters[loser].pucks = self.game.skaters[loser].pucks.without(colour);
                self.tell(Event::PuckRemoved { by: winner, from: loser, colour });
                self.settle_square(winner == side);
            }
            (Move::Spare, Phase::Removing { winner, loser }) => {
                self.tell(Event::Spared { by: winner, from: loser });
                self.settle_square(winner == side);
            }
            _ => unreachable!("only legal moves are made"),
        }
    }

    fn rolled(&mut self, roll: u8) {
        let [to, _] = self.mover().reach(roll);
        if self.mover().steers() { self.game.phase = Phase::Steering { roll } } else { self.land(roll, to) }
    }

    fn land(&mut self, roll: u8, to: Spot) {
        let side = self.game.mover;
        self.mover().at = to;
        self.tell(Event::Moved { side, roll, to });
        if to.is_clue() {
            self.mover().clues = self.mover().clues.saturating_add(1);
            self.tell(Event::ClueGained(side));
        }
        self.offer_bodycheck();
    }

    fn offer_bodycheck(&mut self) {
        let alone = self.game.targets().is_empty();
        self.game.phase = if alone { Phase::Question { target: None } } else { Phase::MayBodycheck };
    }

    fn answered(&mut self, right: bool, target: Option<Side>) {
        let side = self.game.mover;
        let Some(target) = target else { return self.settle_square(right) };
        self.tell(Event::BodycheckSettled { side, won: right });
        let (winner, loser) = if right { (side, target) } else { (target, side) };
        self.game.phase = Phase::Removing { winner, loser };
    }

    /// H4, H5 and H7.
    fn settle_square(&mut self, right: bool) {
        if !right {
            return self.end_turn();
        }
        if self.mover().is_home() {
            self.game.phase = Phase::Won;
            return;
        }
        let (side, at) = (self.game.mover, self.mover().at);
        if let Some(colour) = self.game.puck_on_offer(side, at) {
            let mover = self.mover();
            mover.pucks = mover.pucks.with(colour);
            mover.on_powerplay &= !mover.pucks.is_full();
            let held = mover.pucks.count() as u8;
            self.tell(Event::PuckWon { side, colour, held });
        }
        self.game.phase = Phase::BeforeRoll;
    }

    fn withdraw(&mut self, side: Side) {
        self.game.skaters[side].withdrawn = true;
        match self.game.phase {
            _ if side == self.game.mover => self.end_turn(),
            Phase::MayBodycheck => self.offer_bodycheck(),
            Phase::Question { target } if target == Some(side) => self.game.phase = Phase::Question { target: None },
            Phase::Removing { winner, loser } if side == winner || side == loser => self.settle_square(side == loser),
            _ => {}
        }
    }
}
