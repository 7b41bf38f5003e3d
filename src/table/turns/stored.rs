//! The checks that a stored board game must pass to be played again.

use super::{Given, Play, Prompt};
use crate::ids::PersonId;
use crate::rules::{Invalid, Need, require};
use crate::table::{Guess, Mode, Table};

impl Play {
    /// Those whom it names, and who may have no place in the roster.
    pub(in crate::table) fn named(&self) -> impl Iterator<Item = PersonId> {
        self.referees.iter().copied().chain(self.asking().and_then(|asking| asking.host_reader))
    }
}

pub(super) fn validate(play: &Play, table: &Table) -> Result<(), Invalid> {
    let sides = table.roster.seats.len();
    play.run.validate(sides)?;
    let fits = match (&play.prompt, play.run.need()) {
        (Prompt::Choice { side, .. }, Need::Choice { side: needed }) => *side == needed,
        (Prompt::Ready { side }, Need::Verdict { side: needed, .. }) => *side == needed,
        (Prompt::Question(asking), Need::Verdict { side, topic }) => {
            let offered = |guess: &Guess| !matches!(guess, Guess::Option(place) if !asking.open.card.offers(*place));
            (asking.side, asking.open.card.topic) == (side, topic)
                && asking.open.card.is_valid(table.subjects.len())
                && (asking.open.mode == Mode::Choices) != asking.open.card.order.is_empty()
                && (asking.open.mode != Mode::Aloud || asking.reader.is_some_and(|reader| table.has_side(reader)))
                && !(asking.is_sealed() && asking.open.mode == Mode::Choices)
                && asking.open.guesses.iter().all(|(_, guess)| offered(guess))
        }
        (Prompt::Over(ending), _) => ending.winner.is_none_or(|winner| table.has_side(winner)),
        _ => false,
    };
    require(fits, "the prompt does not fit the position")?;
    let Some(last) = &play.last else { return require(play.appeal().is_none(), "an appeal has no verdict") };
    last.before.validate(sides)?;
    require(last.thieves.iter().all(|&side| table.has_side(side)), "a steal is nobody's")?;
    let offered = !matches!(last.given, Given::Guess(Guess::Option(place)) if !last.card.offers(place));
    let asked = last.before.need() == Need::Verdict { side: last.side, topic: last.card.topic };
    require(offered && asked && last.card.is_valid(table.subjects.len()), "the last verdict fits no question")
}
