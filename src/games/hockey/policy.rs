//! The smart policy's hockey: it rates each move by the chance of winning the race that follows.

use super::race::Race;
use super::rules::{Hockey, Move, Phase, Skater, Spot};
use crate::computer::{Odds, Tactics};
use crate::rules::{Rules, Side};

/// How sharply a shorter distance turns into a better chance: half the distance is 2³ times as likely to win.
const SHARPNESS: i32 = 3;

impl Tactics for Hockey {
    fn rate_plainly(choice: Move, attack: f64) -> f64 {
        match choice {
            Move::Powerplay => 1.0,
            Move::Spare => -1.0,
            Move::Bodycheck(_) => attack,
            _ => 0.0,
        }
    }

    fn rater<R>(&self, me: Side, odds: Odds, _: &mut R) -> Box<dyn Fn(Move) -> f64 + '_> {
        let chance = odds.at(None);
        let judge = Judge { game: self, race: Race::of(chance, self.played_with()), me, chance };
        Box::new(move |choice| judge.rate(choice))
    }
}

struct Judge<'a> {
    game: &'a Hockey,
    race: &'static Race,
    me: Side,
    /// The chance of a right answer. Opponents are taken to be as good.
    chance: f64,
}

impl Judge<'_> {
    /// Higher is better, among the legal moves of one choice.
    fn rate(&self, choice: Move) -> f64 {
        let mine = self.game.skater(self.me);
        match (choice, self.game.phase()) {
            (Move::Roll, _) => -self.race.rolling(mine),
            (Move::Powerplay, _) => -self.race.rolling(&Skater { on_powerplay: true, ..*mine }),
            (Move::Lane(_) | Move::Skate(_), _) => self.game.destination(choice).map_or(0.0, |at| self.landing(at)),
            (Move::Bodycheck(target), _) => self.question(mine, Some(target)),
            (Move::NoBodycheck, _) => self.question(mine, None),
            (Move::Remove(colour), &Phase::Removing { loser, .. }) => {
                let theirs = self.game.skater(loser);
                self.race.distance(&Skater { pucks: theirs.pucks.without(colour), ..*theirs })
            }
            (Move::Remove(_) | Move::Spare | Move::Clue, _) => f64::NEG_INFINITY,
        }
    }

    fn opponents(&self) -> impl Iterator<Item = (Side, &Skater)> {
        let skaters = Side::all(self.game.sides()).map(|side| (side, self.game.skater(side)));
        skaters.filter(|(side, skater)| *side != self.me && !skater.withdrawn)
    }

    /// A square is worth its question, or the bodycheck that it allows.
    fn landing(&self, at: Spot) -> f64 {
        let mine = Skater { at, ..*self.game.skater(self.me) };
        let exposed = |skater: &Skater| skater.at == at && skater.pucks.count() > 0;
        let targets = self.opponents().filter(|(_, theirs)| exposed(&mine) && exposed(theirs));
        targets.map(|(target, _)| self.question(&mine, Some(target))).fold(self.question(&mine, None), f64::max)
    }

    /// The chance to win from a question, on which a bodycheck of `target` may ride.
    fn question(&self, mine: &Skater, target: Option<Side>) -> f64 {
        let hit = target.map(|target| (target, self.robbed(self.game.skater(target))));
        let right = self.prospects(self.race.distance(&self.race.rewarded(mine)), hit);
        let beaten = if target.is_some() { self.robbed(mine) } else { self.race.distance(mine) };
        let wrong = self.prospects(beaten + self.lost_turn(), None);
        self.chance * right + (1.0 - self.chance) * wrong
    }

    /// The questions that an opponent gets to answer in one turn.
    fn lost_turn(&self) -> f64 {
        1.0 / (1.0 - self.chance).max(0.1)
    }

    /// A side's distance once it has lost the puck that hurts most.
    fn robbed(&self, skater: &Skater) -> f64 {
        let without = |colour| self.race.distance(&Skater { pucks: skater.pucks.without(colour), ..*skater });
        skater.pucks.colours().map(without).fold(0.0, f64::max)
    }

    /// The chance to win from `distance`, with one opponent perhaps set back to another distance.
    fn prospects(&self, distance: f64, hit: Option<(Side, f64)>) -> f64 {
        let theirs = self.opponents().map(|(side, skater)| match hit {
            Some((target, set_back)) if target == side => set_back,
            _ => self.race.distance(skater),
        });
        // They wait for this side's turn to end, which is worth about half a turn.
        let threat: f64 = theirs.map(|theirs| (distance / (theirs + self.lost_turn() / 2.0)).powi(SHARPNESS)).sum();
        1.0 / (1.0 + threat)
    }
}
