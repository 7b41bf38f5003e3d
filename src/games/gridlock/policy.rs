//! The smart policy's Gridlock: it rates each move by how many turns it is likely to gain on the opponent.
//!
//! The weights were tuned by simulation against the plain policy, on all three fields.

use rand::{Rng, RngExt};

use super::rules::{BLITZ_QUESTIONS, Gridlock, MAX_SIZE, Move, STRIDES, opponent};
use crate::computer::{Odds, Tactics};
use crate::level::Level;
use crate::rules::{Rules, Side};

const LANES: usize = MAX_SIZE as usize;
/// A disc in the way costs this share of the turns that the blocked disc still needs from there.
const NUISANCE: f64 = 0.53;
/// Crossing a lane ahead of its disc gains this share of the turns that the disc needs from there.
const HEAD_START: f64 = 0.1;
/// The weight of the longest wait behind a block.
const WAIT: f64 = 4.7;
/// How far a race may still swing, in hard moves. A block keeps some worth within that much, and gains none past it.
const SWING: f64 = 5.2;
/// How many blitzes a block has to withstand.
const ASSAULTS: i32 = 8;
/// Being blocked weighs this many times as much as blocking.
const CAUTION: f64 = 2.1;
/// The turns that a blitz has to gain. Without this a hopeless one would serve as a pass, to hold a block for ever.
const BLITZ_GAIN: f64 = 1.0;
/// Puts a blitz below every free move.
const LAST_RESORT: f64 = -1e6;

/// How often a blitz is passed up. Two sides that never miss could otherwise trade blitzes for ever.
const RESTRAINT: f64 = 0.1;

impl Tactics for Gridlock {
    fn rate_plainly(choice: Move, attack: f64) -> f64 {
        if matches!(choice, Move::Blitz { .. }) { attack } else { 0.0 }
    }

    fn rater<R: Rng>(&self, _: Side, odds: Odds, rng: &mut R) -> Box<dyn Fn(Move) -> f64 + '_> {
        let judge = Judge::new(self, odds, !rng.random_bool(RESTRAINT));
        Box::new(move |choice| judge.rate(choice))
    }
}

/// The steps of one side's discs, by lane.
type Steps = [usize; LANES];

struct Judge {
    size: usize,
    odds: Odds,
    /// The chance to win a blitz.
    blitz: f64,
    bold: bool,
    /// The mean turns that it takes to cover so many free squares at the best levels.
    turns: [f64; LANES + 2],
    mine: Steps,
    theirs: Steps,
    /// How many turns fewer than the opponent the mover needs on an empty field.
    spare: f64,
    lead: f64,
}

impl Judge {
    /// The opponent is taken to have the same odds. Unless `bold`, a blitz is only a last resort.
    fn new(game: &Gridlock, odds: Odds, bold: bool) -> Judge {
        let odds = Odds(odds.0.map(|chance| chance.max(0.01)));
        let mut turns = [0.0; LANES + 2];
        for squares in 1..turns.len() {
            let by =
                |(level, stride)| Some(1.0 / odds.at(Some(level)) + turns[squares.checked_sub(usize::from(stride))?]);
            turns[squares] = STRIDES.into_iter().filter_map(by).fold(f64::INFINITY, f64::min);
        }
        let steps =
            |side: Side| std::array::from_fn(|lane| game.discs(side).get(lane).map_or(0, |disc| disc.step.into()));
        let (mine, theirs) = (steps(game.mover()), steps(opponent(game.mover())));
        let blitz = odds.at(Some(Level::Blitz)).powi(BLITZ_QUESTIONS.into());
        let size = game.size().into();
        let mut judge = Judge { size, odds, blitz, bold, turns, mine, theirs, spare: 0.0, lead: 0.0 };
        judge.spare = judge.work(&theirs) - judge.work(&mine);
        judge.lead = judge.lead(&mine, &theirs);
        judge
    }

    /// Higher is better, among the legal moves.
    fn rate(&self, choice: Move) -> f64 {
        let lane = usize::from(choice.lane());
        let (mut mine, mut theirs) = (self.mine, self.theirs);
        match choice {
            Move::Advance { steps, .. } => {
                mine[lane] += usize::from(steps);
                self.odds.at(Some(choice.level())) * (self.lead(&mine, &theirs) - self.lead)
            }
            Move::Blitz { .. } => {
                mine[lane] = 0;
                let lost = self.lead(&mine, &theirs);
                mine[lane] = self.mine[lane] + 1;
                theirs[self.mine[lane]] = 0;
                let gain = self.blitz * self.lead(&mine, &theirs) + (1.0 - self.blitz) * lost - self.lead;
                if self.bold && gain > BLITZ_GAIN { gain } else { gain + LAST_RESORT }
            }
        }
    }

    fn lead(&self, mine: &Steps, theirs: &Steps) -> f64 {
        let their_time = self.work(theirs) + self.delay(theirs, mine, -self.spare);
        their_time - self.work(mine) - CAUTION * self.delay(mine, theirs, self.spare) - self.exposure(mine, theirs)
    }

    /// The cost of the crossings that neither side has reached. It makes the discs nearest the opponent's start go
    /// first: they are the ones whose blocks hurt most.
    fn exposure(&self, mine: &Steps, theirs: &Steps) -> f64 {
        let open = |(stop, &step): (usize, &usize)| {
            let crossings = (step..self.size).filter(|&lane| theirs[lane] <= stop).count();
            crossings as f64 * self.turns_left(stop)
        };
        (1.0 - self.blitz) * HEAD_START * mine[..self.size].iter().enumerate().map(open).sum::<f64>()
    }

    fn turns_left(&self, step: usize) -> f64 {
        self.turns[self.size + 1 - step]
    }

    /// The turns that a side needs on an empty field.
    fn work(&self, steps: &Steps) -> f64 {
        steps[..self.size].iter().map(|&step| self.turns_left(step)).sum()
    }

    /// The turns that `blockers` cost `runners`, who need `spare` turns fewer than the blockers' side.
    fn delay(&self, runners: &Steps, blockers: &Steps, spare: f64) -> f64 {
        let swing = SWING * self.turns[3];
        let (mut longest_wait, mut nuisance) = (0.0_f64, 0.0);
        // A blocker's lane number is also the last free step of the runner whose lane it stands in.
        for (stop, &step) in blockers[..self.size].iter().enumerate() {
            if (1..=self.size).contains(&step) && runners[step - 1] <= stop {
                // The blocker can be the last of its side to move, and the runner has to wait for that.
                longest_wait = longest_wait.max(swing + spare - self.turns_left(step) + self.turns_left(stop));
                nuisance += NUISANCE * self.turns_left(stop);
            }
        }
        let holds = 1.0 - self.blitz;
        holds * nuisance + WAIT * holds.powi(ASSAULTS) * longest_wait.min(swing)
    }
}
