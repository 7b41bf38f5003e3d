//! Who reads a question that is answered aloud, and so sees its answer.

use std::time::Duration;

use super::{Asking, MISSES_TO_DROP, Play, Prompt};
use crate::ids::PersonId;
use crate::rules::Side;
use crate::table::roster::Roster;
use crate::table::step::Step;
use crate::table::{Mode, News, Refusal, Table};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reader {
    Side(Side),
    Host(PersonId),
}

/// A question's [`Asking::reader`] and [`Asking::host_reader`].
pub(super) fn readers_for(table: &Table, mover: Side) -> (Option<Side>, Option<PersonId>) {
    let roster = &table.roster;
    let host = table.host_reader.map(|reader| reader.person).filter(|&host| roster.allegiance(host) != Some(mover));
    // H3: the nearest side of people before the mover.
    let side = roster.human_sides().filter(|&side| side != mover).max_by_key(|&side| (side < mover, side));
    // The first release sets aside a game whose spoken question no side reads.
    (side.or(host.map(|_| mover)), host)
}

impl Asking {
    pub fn read_by(&self) -> Option<Reader> {
        self.host_reader.map(Reader::Host).or(self.reader.map(Reader::Side))
    }

    /// Whether the person may have seen the answer.
    pub fn is_known_to(&self, roster: &Roster, person: PersonId) -> bool {
        self.read_by().is_some_and(|reader| match reader {
            Reader::Side(side) => roster.allegiance(person) == Some(side),
            Reader::Host(host) => host == person,
        })
    }

    pub fn check_reader(&self, roster: &Roster, person: PersonId) -> Result<(), Refusal> {
        let readers = [Some(Reader::Host(person)), roster.side_of(person).map(Reader::Side)];
        match self.open.mode {
            _ if self.read_by().is_none_or(|reader| !readers.contains(&Some(reader))) => Err(Refusal::ReaderOnly),
            _ if self.is_sealed() => Err(Refusal::Sealed),
            Mode::Aloud => Ok(()),
            _ => Err(Refusal::Stale),
        }
    }
}

impl Play {
    /// For a reader's verdict that is about to be given.
    pub(super) fn note_reading(&mut self, step: &mut Step) {
        if let Some(host) = self.asking().and_then(|asking| asking.host_reader) {
            step.table.host_reader.iter_mut().for_each(|reader| reader.missed = 0);
            self.note_ruling(&step.table.roster, host);
        }
    }

    /// A host who has walked off must not cost every question a second clock.
    pub(super) fn miss_reading(&mut self, step: &mut Step) {
        if self.asking().is_some_and(|asking| asking.host_reader.is_some()) {
            step.table.host_reader.iter_mut().for_each(|reader| reader.missed += 1);
            step.table.host_reader.take_if(|reader| reader.missed >= MISSES_TO_DROP);
        }
        self.do_without_reader(step);
    }

    /// If the open question has lost its reader with `leaver`, the mover types.
    pub(super) fn lose_reader(&mut self, step: &mut Step, leaver: PersonId) {
        let is_gone = |reader| match reader {
            Reader::Side(side) => step.table.roster.captain(side).is_none(),
            Reader::Host(host) => host == leaver,
        };
        if self.asking().is_some_and(|asking| asking.open.mode == Mode::Aloud && asking.read_by().is_some_and(is_gone))
        {
            self.do_without_reader(step);
        }
    }

    /// The mover types instead, with a whole clock.
    fn do_without_reader(&mut self, step: &mut Step) {
        let time = self.time(step);
        if let Prompt::Question(asking) = &mut self.prompt
            && !asking.is_sealed()
        {
            asking.open.mode = Mode::Typed;
            step.mention(News::ReaderSilent);
            step.turn_page();
            step.table.deadline = time + step.table.options.question_time() + Duration::from_secs(1);
        }
    }
}
