//! How far a hockey side is from winning if nobody gets in its way.
//!
//! A wrong answer costs the turn but no ground, so the distance is the number of questions still to come,
//! on average and with the best choices. That is a small Markov decision process, solved once and kept.

use std::sync::OnceLock;

use super::rules::{DIE_FACES, Gate, Pucks, RING_SQUARES, Setup, Skater, Spot};

const SPOTS: usize = RING_SQUARES as usize + 5;
/// Chances are rounded to tenths, which keeps the tables few.
const CHANCES: usize = 10;
/// The solution stops when no distance changes by more than this many questions.
const PRECISION: f64 = 0.001;

pub struct Race {
    chance: f64,
    setup: Setup,
    /// By pucks, Powerplay and spot, for a side about to roll.
    distances: Vec<[[f64; SPOTS]; 2]>,
}

fn index(spot: Spot) -> usize {
    match spot {
        Spot::Logo => 0,
        Spot::InnerLane(gate) => 1 + gate as usize,
        Spot::OuterLane(gate) => 3 + gate as usize,
        Spot::Ring(square) => 5 + usize::from(square),
    }
}

/// Roughly against the direction of play, so that a sweep mostly builds on fresh distances.
fn spots() -> impl Iterator<Item = Spot> {
    let lanes = Gate::BOTH.into_iter().flat_map(|gate| [Spot::OuterLane(gate), Spot::InnerLane(gate)]);
    (0..RING_SQUARES).rev().map(Spot::Ring).chain(lanes).chain([Spot::Logo])
}

impl Race {
    pub fn of(chance: f64, setup: Setup) -> &'static Race {
        static SOLVED: [[[OnceLock<Race>; 2]; 2]; CHANCES] =
            [const { [const { [const { OnceLock::new() }; 2] }; 2] }; CHANCES];
        let tenths = ((chance * CHANCES as f64).round() as usize).clamp(1, CHANCES);
        SOLVED[tenths - 1][usize::from(setup.powerplay)][usize::from(setup.overtime)]
            .get_or_init(|| Race::solve(tenths as f64 / CHANCES as f64, setup))
    }

    /// The questions that a side about to roll still has to face.
    pub fn distance(&self, skater: &Skater) -> f64 {
        self.distances[skater.pucks.index()][usize::from(skater.on_powerplay)][index(skater.at)]
    }

    /// The side after a right answer where it stands.
    pub fn rewarded(&self, skater: &Skater) -> Skater {
        let puck = skater.at.colour().filter(|_| self.setup.overtime || skater.at.in_zone());
        let pucks = puck.map_or(skater.pucks, |colour| skater.pucks.with(colour));
        Skater { pucks, on_powerplay: skater.on_powerplay && !pucks.is_full(), ..*skater }
    }

    /// The distance of a side that rolls now, without declaring Powerplay first.
    pub fn rolling(&self, skater: &Skater) -> f64 {
        let landed = |at| self.landed(&Skater { at, ..*skater });
        let best = |roll| skater.reach(roll).map(landed).into_iter().fold(f64::INFINITY, f64::min);
        (1..=DIE_FACES).map(best).sum::<f64>() / f64::from(DIE_FACES)
    }

    /// The distance of a side whose question is about to be asked.
    fn landed(&self, skater: &Skater) -> f64 {
        if skater.is_home() {
            return 1.0 / self.chance;
        }
        1.0 + self.chance * self.distance(&self.rewarded(skater)) + (1.0 - self.chance) * self.distance(skater)
    }

    fn solve(chance: f64, setup: Setup) -> Race {
        let mut race = Race { chance, setup, distances: vec![[[0.0; SPOTS]; 2]; Pucks::SETS] };
        // Alone, a side only gains pucks and never leaves a Powerplay early, so each layer needs only earlier ones.
        for pucks in Pucks::all().rev() {
            for on_powerplay in [true, false] {
                if !on_powerplay || (setup.powerplay && !pucks.is_full()) {
                    race.solve_layer(pucks, on_powerplay);
                }
            }
        }
        race
    }

    fn solve_layer(&mut self, pucks: Pucks, on_powerplay: bool) {
        let may_declare = self.setup.powerplay && pucks.count() == 5 && !on_powerplay;
        let skater = |at| Skater { at, pucks, on_powerplay, clues: 0, withdrawn: false };
        let routes: Vec<(Skater, Vec<[usize; 2]>)> = spots()
            .map(|at| (skater(at), (1..=DIE_FACES).map(|roll| skater(at).reach(roll).map(index)).collect()))
            .collect();
        let mut landed = [0.0_f64; SPOTS];
        let mut change = f64::INFINITY;
        while change > PRECISION {
            change = 0.0;
            for (skater, rolls) in &routes {
                let spot = index(skater.at);
                let total: f64 = rolls.iter().map(|&[one, other]| landed[one].min(landed[other])).sum();
                let layers = &mut self.distances[pucks.index()];
                let declaring = if may_declare { layers[1][spot] } else { f64::INFINITY };
                layers[usize::from(on_powerplay)][spot] = declaring.min(total / f64::from(DIE_FACES));
                let fresh = self.landed(skater);
                change = change.max((fresh - landed[spot]).abs());
                landed[spot] = fresh;
            }
        }
    }
}
