//! Gridlock: rules G1 to G10 of `docs/rules.md`.

#[cfg(test)]
pub mod notation;
mod play;
#[cfg(test)]
pub mod tests;

use serde::{Deserialize, Serialize};

use crate::level::Level;
use crate::rules::{Effect, Illegal, Input, Invalid, Need, Rules, Side, Topic, require};
pub use play::{Event, Move, STRIDES};

pub const SIZES: [u8; 3] = [4, 6, MAX_SIZE];
pub const MAX_SIZE: u8 = 8;
pub const BLITZ_QUESTIONS: u8 = 3;
pub const GREEN: Side = Side(0);
pub const RED: Side = Side(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// The width of the field.
    pub size: u8,
}

pub fn opponent(side: Side) -> Side {
    if side == GREEN { RED } else { GREEN }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, derive_more::From)]
#[serde(from = "(u8, u8)", into = "(u8, u8)")]
pub struct Disc {
    pub subject: u8,
    /// 0 in the start zone, 1 to the field's size on the field, one more when safe.
    pub step: u8,
}

impl From<Disc> for (u8, u8) {
    fn from(disc: Disc) -> (u8, u8) {
        (disc.subject, disc.step)
    }
}

/// Where a turn stands. In `Drawing`, the mover's discs are drawn from the bag (G2). A blitz's `subject` is `None`
/// until chance has picked one for the next question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Drawing,
    Toss,
    Choosing,
    Question { lane: u8, steps: u8 },
    Blitz { lane: u8, answered: u8, subject: Option<u8> },
    Won,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gridlock {
    size: u8,
    /// Each side's discs, by lane.
    discs: Vec<Vec<Disc>>,
    mover: Side,
    phase: Phase,
}

impl Gridlock {
    pub fn size(&self) -> u8 {
        self.size
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn discs(&self, side: Side) -> &[Disc] {
        &self.discs[side]
    }

    pub fn disc(&self, side: Side, lane: u8) -> Disc {
        self.discs[side][usize::from(lane)]
    }

    pub fn safe_step(&self) -> u8 {
        self.size + 1
    }

    /// The lane of the opponent's disc that stands `step` squares along this side's `lane`, if one does.
    /// Only field squares can hold one (G9).
    pub fn blocker(&self, side: Side, lane: u8, step: u8) -> Option<u8> {
        let crossing = step.checked_sub(1)?;
        let disc = self.discs[opponent(side)].get(usize::from(crossing))?;
        (disc.step == lane + 1).then_some(crossing)
    }

    fn allows(&self, choice: Move) -> bool {
        let lane = choice.lane();
        let Some(disc) = self.discs[self.mover].get(usize::from(lane)) else { return false };
        let blocked = |ahead: u8| self.blocker(self.mover, lane, disc.step + ahead).is_some();
        match choice {
            Move::Advance { steps, .. } => {
                let is_stride = STRIDES.iter().any(|&(_, stride)| stride == steps);
                is_stride && disc.step + steps <= self.safe_step() && !(1..=steps).any(blocked)
            }
            Move::Blitz { .. } => blocked(1),
        }
    }

    fn moves(&self) -> impl Iterator<Item = Move> {
        Move::all().filter(|&choice| self.phase == Phase::Choosing && self.allows(choice))
    }

    fn all_safe(&self, side: Side) -> bool {
        self.discs[side].iter().all(|disc| disc.step == self.safe_step())
    }
}

impl Rules for Gridlock {
    type Setup = Setup;
    type Move = Move;
    type Event = Event;

    fn start(Setup { size }: Setup, _: usize) -> Gridlock {
        Gridlock { size, discs: vec![Vec::new(); 2], mover: GREEN, phase: Phase::Drawing }
    }

    fn need(&self) -> Need {
        let side = self.mover;
        let verdict = |category, level| Need::Verdict { side, topic: Topic { category, level: Some(level) } };
        match self.phase {
            Phase::Drawing => Need::Chance { side, outcomes: self.size - self.discs[side].len() as u8 },
            Phase::Toss => Need::Chance { side, outcomes: 2 },
            Phase::Choosing => Need::Choice { side },
            Phase::Question { lane, steps } => {
                verdict(self.disc(side, lane).subject, Move::Advance { lane, steps }.level())
            }
            Phase::Blitz { subject: None, .. } => Need::Chance { side, outcomes: self.size },
            Phase::Blitz { subject: Some(subject), .. } => verdict(subject, Level::Blitz),
            Phase::Won => Need::Nothing { winner: side },
        }
    }

    fn legal_moves(&self) -> Vec<Move> {
        self.moves().collect()
    }

    fn default_move(&self) -> Option<Move> {
        let risk = |choice: &Move| match *choice {
            Move::Advance { steps, .. } => (false, steps),
            Move::Blitz { lane } => (true, self.disc(self.mover, lane).step),
        };
        self.moves().min_by_key(risk)
    }

    fn gamble(event: &Event) -> Option<(Side, bool)> {
        match *event {
            Event::BlitzWon { side, .. } => Some((side, true)),
            Event::BlitzLost { side, .. } => Some((side, false)),
            _ => None,
        }
    }

    fn drama(event: &Event) -> u8 {
        match *event {
            Event::BlitzWon { setback, .. } => 3 + setback / 3,
            Event::BlitzLost { setback, .. } => setback.div_ceil(2),
            _ => 0,
        }
    }

    fn apply(&mut self, input: Input<Move>) -> Result<Vec<Effect<Event>>, Illegal> {
        play::apply(self, input)
    }

    fn steal(&mut self, thief: Side) -> bool {
        let Need::Verdict { topic, .. } = self.need() else { return false };
        let Some(lane) = self.discs[thief].iter().position(|disc| disc.subject == topic.category) else { return false };
        let step = self.discs[thief][lane].step + 1;
        let is_free = step <= self.size && self.blocker(thief, lane as u8, step).is_none();
        self.discs[thief][lane].step += u8::from(is_free);
        is_free
    }

    fn sides(&self) -> usize {
        self.discs.len()
    }

    fn mover(&self) -> Side {
        self.mover
    }

    fn score(&self, side: Side) -> u32 {
        self.discs[side].iter().map(|disc| u32::from(disc.step)).sum()
    }

    fn validate(&self) -> Result<(), Invalid> {
        require(SIZES.contains(&self.size), "the field is not 4, 6 or 8 wide")?;
        require(self.discs.len() == 2 && self.mover.index() < 2, "Gridlock needs two sides")?;
        for side in [GREEN, RED] {
            let discs = &self.discs[side];
            let distinct = (0..self.size).filter(|&subject| discs.iter().any(|disc| disc.subject == subject)).count();
            let drawn = self.phase == Phase::Drawing || distinct == usize::from(self.size);
            require(distinct == discs.len() && drawn, "a side does not have one disc a subject")?;
            for (lane, disc) in (0..).zip(discs) {
                require(disc.step <= self.safe_step(), "a disc is past the safe zone")?;
                require(self.blocker(side, lane, disc.step).is_none(), "two discs share a square")?;
            }
        }
        let unmoved = self.discs.iter().flatten().all(|disc| disc.step == 0);
        let possible = match self.phase {
            Phase::Drawing => {
                let (own, others) = (self.discs[self.mover].len(), self.discs[opponent(self.mover)].len());
                unmoved && own < usize::from(self.size) && others == self.mover.index() * usize::from(self.size)
            }
            Phase::Toss => unmoved,
            _ if self.all_safe(opponent(self.mover)) => false,
            Phase::Choosing => !self.all_safe(self.mover),
            Phase::Question { lane, steps } => self.allows(Move::Advance { lane, steps }),
            Phase::Blitz { lane, answered, subject } => {
                self.allows(Move::Blitz { lane }) && answered < BLITZ_QUESTIONS && subject.unwrap_or(0) < self.size
            }
            Phase::Won => self.all_safe(self.mover),
        };
        require(possible, "the phase does not fit the position")
    }
}
