//! The optional rule by which rivals profit from a wrong answer.

use rand::RngExt;

use super::{Asking, Given, Play};
use crate::rules::{Rules, Side};
use crate::table::News;
use crate::table::step::Step;

/// The rivals who steal if `given` counts as wrong, now or after an appeal.
pub(super) fn thieves(asking: &Asking, step: &mut Step, given: &Given, right: bool) -> Vec<Side> {
    if !step.table.options.steal {
        return Vec::new();
    }
    let (roster, random, card) = (&step.table.roster, &mut step.table.random, &asking.open.card);
    let knew = |&side: &Side| match roster.seats[side].computer {
        Some(strength) => !right && random.random_bool(strength.odds().at(card.level())),
        // A team has one answer, or its members would cover every option.
        None => asking.poll_of(roster, side).first().is_some_and(|&(_, guess, _)| {
            asking.open.is_right(guess) && !matches!(given, Given::Guess(answer) if answer.matches(guess))
        }),
    };
    roster.active_sides().filter(|&side| side != asking.side).filter(knew).collect()
}

impl Play {
    /// As the last verdict goes to the rules as wrong. It changes only the run, so an appeal takes it back.
    pub(super) fn steal(&mut self, step: &mut Step) {
        let Some(last) = &self.last else { return };
        let mut sides = last.thieves.clone();
        sides.retain(|&side| !step.table.roster.seats[side].out && self.run.game.steal(side));
        if !sides.is_empty() {
            step.tell(News::Stole(sides));
        }
    }
}
