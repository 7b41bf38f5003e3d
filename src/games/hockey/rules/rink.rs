//! The squares of the rink and the ways between them.

use serde::{Deserialize, Serialize};

pub const RING_SQUARES: u8 = 28;
const ZONE_SQUARES: u8 = 9;
const ZONE_STARTS: [u8; 2] = [3, 17];
const CLUE_SQUARES: [u8; 4] = [2, 12, 16, 26];

/// In the order of the game's categories.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Colour {
    Yellow,
    Blue,
    Red,
    Orange,
    Green,
    Purple,
}

use Colour::{Blue as B, Green as G, Orange as O, Purple as P, Red as R, Yellow as Y};

const RING: [Colour; RING_SQUARES as usize] =
    [G, Y, B, R, O, Y, G, B, P, R, O, Y, R, O, B, P, Y, G, B, P, R, O, Y, G, B, P, O, R];

impl Colour {
    pub const ALL: [Colour; 6] = [Y, B, R, O, G, P];
    /// The category of the winning question (H7).
    pub const PLAYOFF: Colour = B;

    pub fn category(self) -> u8 {
        self as u8
    }
}

/// The pucks of one side: at most one of each colour (H5).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pucks(u8);

impl Pucks {
    /// How many different sets there are.
    pub const SETS: usize = 1 << Colour::ALL.len();

    /// Every set, by rising [`Pucks::index`]: each comes after its subsets.
    pub fn all() -> impl DoubleEndedIterator<Item = Pucks> {
        (0..Pucks::SETS as u8).map(Pucks)
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn has(self, colour: Colour) -> bool {
        self.0 & (1 << colour.category()) != 0
    }

    pub fn with(self, colour: Colour) -> Pucks {
        Pucks(self.0 | (1 << colour.category()))
    }

    pub fn without(self, colour: Colour) -> Pucks {
        Pucks(self.0 & !(1 << colour.category()))
    }

    pub fn colours(self) -> impl Iterator<Item = Colour> {
        Colour::ALL.into_iter().filter(move |&colour| self.has(colour))
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(super) fn is_valid(self) -> bool {
        self.0 >> Colour::ALL.len() == 0
    }

    pub fn is_full(self) -> bool {
        self.count() == Colour::ALL.len()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gate {
    West,
    East,
}

impl Gate {
    pub const BOTH: [Gate; 2] = [Gate::West, Gate::East];

    fn square(self) -> u8 {
        self as u8 * RING_SQUARES / 2
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    Clockwise,
    Anticlockwise,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Spot {
    Logo,
    /// The lane square beside the logo.
    InnerLane(Gate),
    /// The lane square beside the ring.
    OuterLane(Gate),
    /// Numbered clockwise from the west gate.
    Ring(u8),
}

impl Spot {
    pub fn colour(self) -> Option<Colour> {
        match self {
            Spot::Logo => None,
            Spot::InnerLane(Gate::West) | Spot::OuterLane(Gate::East) => Some(G),
            Spot::OuterLane(Gate::West) | Spot::InnerLane(Gate::East) => Some(P),
            Spot::Ring(square) => RING.get(usize::from(square)).copied(),
        }
    }

    pub fn is_clue(self) -> bool {
        matches!(self, Spot::Ring(square) if CLUE_SQUARES.contains(&square))
    }

    pub fn in_zone(self) -> bool {
        self.zone_start().is_some()
    }

    fn zone_start(self) -> Option<u8> {
        let Spot::Ring(square) = self else { return None };
        ZONE_STARTS.into_iter().find(|&start| (start..start + ZONE_SQUARES).contains(&square))
    }

    /// Out along a lane, then clockwise (H2, H12). From the logo, `Spot::leaving_by` applies.
    pub fn onward(self, steps: u8) -> Spot {
        (0..steps).fold(self, |spot, _| match spot {
            Spot::Logo => Spot::Logo,
            Spot::InnerLane(gate) => Spot::OuterLane(gate),
            Spot::OuterLane(gate) => Spot::Ring(gate.square()),
            Spot::Ring(square) => Spot::Ring((square + 1) % RING_SQUARES),
        })
    }

    pub fn leaving_by(gate: Gate, steps: u8) -> Spot {
        Spot::InnerLane(gate).onward(steps - 1)
    }

    /// Clockwise to the first gate, then in to the logo, where spare steps are lost (H6).
    pub fn homeward(self, steps: u8) -> Spot {
        (0..steps).fold(self, |spot, _| match spot {
            Spot::Logo | Spot::InnerLane(_) => Spot::Logo,
            Spot::OuterLane(gate) => Spot::InnerLane(gate),
            Spot::Ring(at) if let Some(gate) = Gate::BOTH.iter().find(|it| it.square() == at) => Spot::OuterLane(*gate),
            Spot::Ring(_) => spot.onward(1),
        })
    }

    /// Round the nine squares of this zone as a loop (H13).
    pub fn round_zone(self, direction: Direction, steps: u8) -> Spot {
        let (Spot::Ring(square), Some(start)) = (self, self.zone_start()) else { return self };
        let forward = if direction == Direction::Clockwise { steps } else { ZONE_SQUARES - steps };
        Spot::Ring(start + (square - start + forward) % ZONE_SQUARES)
    }
}
