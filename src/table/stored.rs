//! A table as saved text, and the checks that it must pass to be played again.

use super::{Given, Guess, Mode, News, Play, Prompt, Stage, Table};
use crate::ids::PersonId;
use crate::rules::{Invalid, Need, Side, require};

/// The format that every release reads. A kind of game that the first release lacks has a later one.
pub const FIRST_FORMAT: u32 = 1;
pub(super) const FORMAT: u32 = FIRST_FORMAT;

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("the snapshot is from a newer version")]
    Newer,
    /// Only the position: the parser's own message may quote a name.
    #[error("the snapshot is malformed at character {}", .0.column())]
    Malformed(#[from] serde_json::Error),
    #[error("the snapshot is impossible: {0}")]
    Impossible(#[from] Invalid),
}

impl Table {
    pub fn to_snapshot(&self) -> String {
        serde_json::to_string(self).expect("a table holds no map that JSON cannot")
    }

    pub fn from_snapshot(snapshot: &str) -> Result<Table, Unreadable> {
        #[derive(serde::Deserialize)]
        struct Heading {
            format: u32,
        }
        let read = serde_json::from_str::<Table>(snapshot);
        let is_newer = match &read {
            Ok(table) => table.format > FORMAT,
            // serde tells what it met only in words. Damage would hardly leave the text whole JSON.
            Err(error) => serde_json::from_str::<Heading>(snapshot)
                .is_ok_and(|heading| heading.format > FORMAT || error.to_string().starts_with("unknown variant")),
        };
        if is_newer {
            return Err(Unreadable::Newer);
        }
        let table = read?;
        table.validate()?;
        Ok(table)
    }

    pub fn format(&self) -> u32 {
        self.format
    }

    /// Everybody whom it names.
    pub fn people(&self) -> impl Iterator<Item = PersonId> {
        self.roster.people.iter().map(|person| person.id).chain(self.host)
    }

    fn validate(&self) -> Result<(), Invalid> {
        let setup = self.options.setup;
        require(self.format == FORMAT, "the format is not one that this version reads")?;
        require(self.options.is_valid(), "an option is out of range")?;
        require(self.subjects.len() == setup.categories(), "the subjects do not fit the game")?;
        require(self.roster.seats.len() <= setup.max_sides(), "there are too many sides")?;
        let mut sides = self.roster.people.iter().filter_map(|person| person.role.side());
        require(sides.all(|side| self.has_side(side)), "a person is on no side")?;
        let mut news = self.news.fresh.iter().chain(&self.news.page);
        let is_known = |news: &News| !matches!(news, News::Answered { side, .. } if !self.has_side(*side));
        require(news.all(is_known), "the news names no side")?;
        match &self.stage {
            Stage::Play(play) => self.validate_play(play),
            _ => Ok(()),
        }
    }

    fn has_side(&self, side: Side) -> bool {
        side.index() < self.roster.seats.len()
    }

    fn validate_play(&self, play: &Play) -> Result<(), Invalid> {
        let sides = self.roster.seats.len();
        play.run.validate(sides)?;
        let fits = match (&play.prompt, play.run.need()) {
            (Prompt::Choice { side, .. }, Need::Choice { side: needed }) => *side == needed,
            (Prompt::Ready { side }, Need::Verdict { side: needed, .. }) => *side == needed,
            (Prompt::Question(asking), Need::Verdict { side, topic }) => {
                let offered = |guess: &Guess| !matches!(guess, Guess::Option(place) if !asking.card.offers(*place));
                (asking.side, asking.card.topic) == (side, topic)
                    && asking.card.is_valid(self.subjects.len())
                    && (asking.mode == Mode::Choices) != asking.card.order.is_empty()
                    && (asking.mode != Mode::Aloud || asking.reader.is_some_and(|reader| self.has_side(reader)))
                    && asking.guesses.iter().all(|(_, guess)| offered(guess))
            }
            (Prompt::Over(ending), _) => ending.winner.is_none_or(|winner| self.has_side(winner)),
            _ => false,
        };
        require(fits, "the prompt does not fit the position")?;
        let Some(last) = &play.last else { return require(play.appeal().is_none(), "an appeal has no verdict") };
        last.before.validate(sides)?;
        let offered = !matches!(last.given, Given::Guess(Guess::Option(place)) if !last.card.offers(place));
        let asked = last.before.need() == Need::Verdict { side: last.side, topic: last.card.topic };
        require(offered && asked && last.card.is_valid(self.subjects.len()), "the last verdict fits no question")
    }
}
