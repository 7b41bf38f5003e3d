//! What is known of an English word, name or compound: how common it is, how it is used and said, and its other names.

mod names;

use std::cmp::Ordering;

pub use names::{is_known, is_said_as, key, name};

/// A rank by frequency, in thousands.
pub const WELL_KNOWN: u8 = 40;

/// Written by `compile.rs`. It is never parsed as a whole, so it takes no time to start and no memory of its own.
static LINES: &str = include_str!(concat!(env!("OUT_DIR"), "/dictionary.txt"));

#[derive(Clone, Copy, Default)]
pub struct Entry {
    /// In thousands, from the most common word.
    rank: Option<u8>,
    parts: &'static str,
    /// A letter for each sound. Empty if they are not known.
    pub sounds: &'static str,
    names: &'static str,
}

/// The words of a compound are parted by spaces.
pub fn find(term: &str) -> Option<Entry> {
    let mut fields = fields(LINES, term)?;
    let mut field = || fields.next().unwrap_or_default();
    Some(Entry { rank: field().parse().ok(), parts: field(), sounds: field(), names: field() })
}

/// The rest of the line that starts with the term. The lines are sorted.
fn fields(lines: &'static str, term: &str) -> Option<impl Iterator<Item = &'static str> + use<>> {
    let (bytes, mut low, mut high) = (lines.as_bytes(), 0, lines.len());
    while low < high {
        // Plain loops, since iterators and searchers are slow in the unoptimised build that the tests use.
        let mut start = low + (high - low) / 2;
        while start > low && bytes[start - 1] != b'\n' {
            start -= 1;
        }
        let mut end = start;
        while bytes[end] != b'|' && bytes[end] != b'\n' {
            end += 1;
        }
        let order = term.as_bytes().cmp(&bytes[start..end]);
        while bytes[end] != b'\n' {
            end += 1;
        }
        match order {
            Ordering::Less => high = start,
            Ordering::Greater => low = end + 1,
            Ordering::Equal => return Some(lines[start..end].split('|').skip(1)),
        }
    }
    None
}

/// Empty for a word that is not there.
pub fn entry(word: &str) -> Entry {
    find(word).unwrap_or_default()
}

impl Entry {
    /// It is among so many thousand of the most common words and names.
    pub fn is_within(self, thousands: u8) -> bool {
        self.rank.is_some_and(|rank| rank < thousands)
    }

    pub fn may_be_noun(self) -> bool {
        self.parts.contains('n')
    }

    pub fn may_be_verb(self) -> bool {
        self.parts.contains('v')
    }

    pub fn may_be_adjective(self) -> bool {
        self.parts.contains('a')
    }

    /// WordNet has it.
    pub fn is_defined(self) -> bool {
        !self.parts.is_empty()
    }

    /// None if it has several senses.
    pub fn other_names(self) -> impl Iterator<Item = &'static str> {
        self.names.split_terminator(',')
    }
}
