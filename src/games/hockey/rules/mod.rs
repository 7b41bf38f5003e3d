//! Hockey: rules H1 to H14 of `docs/rules.md`.

#[cfg(test)]
pub mod notation;
mod play;
mod rink;
#[cfg(test)]
pub mod tests;

use serde::{Deserialize, Serialize};

use crate::rules::{Effect, Illegal, Input, Invalid, Need, Rules, Side, Topic, require};
pub use play::{Event, Move};
pub use rink::{Colour, Direction, Gate, Pucks, RING_SQUARES, Spot};

pub const MAX_SIDES: usize = 6;
pub const DIE_FACES: u8 = 6;
/// With more, a side would hardly have to answer a question that it did not know.
const FULL_HAND: u16 = 3;

/// The two optional rules (H13, H14).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub powerplay: bool,
    pub overtime: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skater {
    pub at: Spot,
    pub pucks: Pucks,
    pub clues: u16,
    pub on_powerplay: bool,
    pub withdrawn: bool,
}

impl Skater {
    pub fn is_home(&self) -> bool {
        self.at == Spot::Logo && self.pucks.is_full()
    }

    /// Whether a roll leaves it a lane (H2) or a direction (H13) to pick.
    fn steers(&self) -> bool {
        !self.pucks.is_full() && (self.at == Spot::Logo || (self.on_powerplay && self.at.in_zone()))
    }

    /// The two squares that a roll can lead to; the same one twice when there is no choice.
    pub fn reach(&self, roll: u8) -> [Spot; 2] {
        match self.at {
            at if self.pucks.is_full() => [at.homeward(roll); 2],
            at if !self.steers() => [at.onward(roll); 2],
            Spot::Logo => Gate::BOTH.map(|gate| Spot::leaving_by(gate, roll)),
            at => [Direction::Clockwise, Direction::Anticlockwise].map(|direction| at.round_zone(direction, roll)),
        }
    }
}

/// Where a turn stands. `Steering` picks the lane off the logo, or the direction of a Powerplay. In `Removing`, the
/// winner of a bodycheck picks a puck of the loser's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Faceoff { contenders: Vec<Side>, rolls: Vec<u8> },
    BeforeRoll,
    Rolling,
    Steering { roll: u8 },
    MayBodycheck,
    Question { target: Option<Side> },
    Removing { winner: Side, loser: Side },
    Won,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hockey {
    powerplay: bool,
    overtime: bool,
    skaters: Vec<Skater>,
    mover: Side,
    phase: Phase,
}

impl Hockey {
    pub fn skater(&self, side: Side) -> &Skater {
        &self.skaters[side]
    }

    pub fn played_with(&self) -> Setup {
        Setup { powerplay: self.powerplay, overtime: self.overtime }
    }

    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    /// The puck that a right answer on `spot` would win for `side` (H5, H14).
    pub fn puck_on_offer(&self, side: Side, spot: Spot) -> Option<Colour> {
        spot.colour().filter(|&colour| (self.overtime || spot.in_zone()) && !self.skaters[side].pucks.has(colour))
    }

    /// Where a lane or direction leads with the roll that is waiting for it.
    pub fn destination(&self, choice: Move) -> Option<Spot> {
        let Phase::Steering { roll } = self.phase else { return None };
        match (self.skaters[self.mover].at, choice) {
            (Spot::Logo, Move::Lane(gate)) => Some(Spot::leaving_by(gate, roll)),
            (at, Move::Skate(direction)) if at.in_zone() => Some(at.round_zone(direction, roll)),
            _ => None,
        }
    }

    fn on_ice(&self) -> impl Iterator<Item = Side> {
        Side::all(self.skaters.len()).filter(|&side| !self.skaters[side].withdrawn)
    }

    /// Whom the mover may bodycheck (H10).
    fn targets(&self) -> Vec<Side> {
        let mover = &self.skaters[self.mover];
        let exposed = |skater: &Skater| skater.at == mover.at && skater.at != Spot::Logo && skater.pucks.count() > 0;
        self.on_ice().filter(|&side| side != self.mover && exposed(mover) && exposed(&self.skaters[side])).collect()
    }
}

impl Rules for Hockey {
    type Setup = Setup;
    type Move = Move;
    type Event = Event;

    fn start(Setup { powerplay, overtime }: Setup, sides: usize) -> Hockey {
        let skater =
            Skater { at: Spot::Logo, pucks: Pucks::default(), clues: 0, on_powerplay: false, withdrawn: false };
        let phase = Phase::Faceoff { contenders: Side::all(sides).collect(), rolls: Vec::new() };
        Hockey { powerplay, overtime, skaters: vec![skater; sides], mover: Side(0), phase }
    }

    fn adopt(&mut self, setup: Setup) {
        (self.powerplay, self.overtime) = (setup.powerplay, setup.overtime);
    }

    fn legal_moves(&self) -> Vec<Move> {
        let mover = &self.skaters[self.mover];
        let may_declare = self.powerplay && mover.pucks.count() == 5 && !mover.on_powerplay;
        match self.phase {
            Phase::BeforeRoll if may_declare => vec![Move::Roll, Move::Powerplay],
            Phase::BeforeRoll => vec![Move::Roll],
            Phase::Steering { .. } => Move::all().filter(|&choice| self.destination(choice).is_some()).collect(),
            Phase::MayBodycheck => self.targets().into_iter().map(Move::Bodycheck).chain([Move::NoBodycheck]).collect(),
            Phase::Question { .. } if mover.clues > 0 => vec![Move::Clue],
            Phase::Removing { loser, .. } => {
                self.skaters[loser].pucks.colours().map(Move::Remove).chain([Move::Spare]).collect()
            }
            Phase::Faceoff { .. } | Phase::Rolling | Phase::Question { .. } | Phase::Won => Vec::new(),
        }
    }

    fn need(&self) -> Need {
        let side = self.mover;
        match &self.phase {
            Phase::Faceoff { contenders, rolls } => Need::Chance { side: contenders[rolls.len()], outcomes: DIE_FACES },
            Phase::Rolling => Need::Chance { side, outcomes: DIE_FACES },
            Phase::BeforeRoll | Phase::Steering { .. } | Phase::MayBodycheck => Need::Choice { side },
            Phase::Removing { winner, .. } => Need::Choice { side: *winner },
            Phase::Question { .. } => {
                let colour = self.skaters[side].at.colour().unwrap_or(Colour::PLAYOFF);
                Need::Verdict { side, topic: Topic { category: colour.category(), level: None } }
            }
            Phase::Won => Need::Nothing { winner: side },
        }
    }

    /// The roll is left to the player, because it is the fun.
    fn forced_move(&self) -> Option<Move> {
        if let [only] = self.legal_moves()[..] { Some(only).filter(|&only| only != Move::Roll) } else { None }
    }

    fn default_move(&self) -> Option<Move> {
        let offers_puck = |choice| self.destination(choice).and_then(|to| self.puck_on_offer(self.mover, to)).is_some();
        match self.phase {
            Phase::BeforeRoll => Some(Move::Roll),
            Phase::Steering { .. } => self.legal_moves().into_iter().min_by_key(|&choice| !offers_puck(choice)),
            Phase::MayBodycheck => Some(Move::NoBodycheck),
            Phase::Removing { .. } => Some(Move::Spare),
            _ => None,
        }
    }

    fn gamble(event: &Event) -> Option<(Side, bool)> {
        if let Event::BodycheckSettled { side, won } = *event { Some((side, won)) } else { None }
    }

    fn drama(event: &Event) -> u8 {
        match event {
            Event::PuckWon { held: 6, .. } => 4,
            Event::PuckRemoved { .. } => 3,
            Event::PowerplayDeclared(_) | Event::Spared { .. } => 1,
            _ => 0,
        }
    }

    fn apply(&mut self, input: Input<Move>) -> Result<Vec<Effect<Event>>, Illegal> {
        play::apply(self, input)
    }

    fn steal(&mut self, thief: Side) -> bool {
        let clues = &mut self.skaters[thief].clues;
        let has_room = *clues < FULL_HAND;
        *clues += u16::from(has_room);
        has_room
    }

    fn sides(&self) -> usize {
        self.skaters.len()
    }

    fn mover(&self) -> Side {
        self.mover
    }

    fn score(&self, side: Side) -> u32 {
        self.skaters[side].pucks.count() as u32
    }

    fn validate(&self) -> Result<(), Invalid> {
        let playing = |side: Side| self.on_ice().any(|other| other == side);
        require(self.skaters.len() <= MAX_SIDES && self.on_ice().count() >= 2, "hockey needs 2 to 6 sides")?;
        require(playing(self.mover), "the mover is not on the ice")?;
        for skater in &self.skaters {
            require(skater.at == Spot::Logo || skater.at.colour().is_some(), "a side is off the rink")?;
            require(skater.pucks.is_valid(), "a side holds a puck of no colour")?;
            let starting = skater.pucks.count() == 0 && !skater.on_powerplay;
            require(skater.at != Spot::Logo || starting || skater.is_home(), "a side is on the logo too early")?;
            require(!skater.on_powerplay || (self.powerplay && !skater.pucks.is_full()), "a Powerplay is stale")?;
        }
        let mover = &self.skaters[self.mover];
        let possible = match &self.phase {
            Phase::Faceoff { contenders, rolls } => {
                contenders.len() > rolls.len().max(1)
                    && contenders.is_sorted_by(|earlier, later| earlier < later)
                    && contenders.iter().all(|&side| playing(side))
                    && rolls.iter().all(|roll| (1..=DIE_FACES).contains(roll))
                    && self.skaters.iter().all(|skater| skater.at == Spot::Logo && !skater.is_home())
            }
            Phase::BeforeRoll | Phase::Rolling => !mover.is_home(),
            Phase::Steering { roll } => (1..=DIE_FACES).contains(roll) && mover.steers(),
            Phase::MayBodycheck => !self.targets().is_empty(),
            Phase::Question { target: None } => mover.at != Spot::Logo || mover.is_home(),
            Phase::Question { target: Some(target) } => self.targets().contains(target),
            Phase::Removing { winner, loser } if *winner == self.mover => self.targets().contains(loser),
            Phase::Removing { winner, loser } => *loser == self.mover && self.targets().contains(winner),
            Phase::Won => mover.is_home(),
        };
        require(possible, "the phase does not fit the position")
    }
}
