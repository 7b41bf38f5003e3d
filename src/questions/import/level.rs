//! Turns a file's words or numbers for difficulty into levels.

use super::{Collector, Draft, excerpt, phrase, words};
use crate::questions::question::Level;

/// The span of the numbers that a file uses as levels.
pub struct Scale {
    lowest: u32,
    highest: u32,
}

impl Scale {
    pub fn survey(drafts: &[&mut Draft]) -> Scale {
        let numbers = || drafts.iter().filter_map(|draft| number(&draft.level));
        match (numbers().min().unwrap_or(1), numbers().max().unwrap_or(3)) {
            (1.., ..=3) => Scale { lowest: 1, highest: 3 },
            (lowest, highest) => Scale { lowest, highest },
        }
    }

    pub fn level(&self, written: &str, pack: &mut Collector) -> Option<Level> {
        if written.is_empty() {
            return None;
        }
        if let Some(level) = words::level(written) {
            return Some(level);
        }
        let Scale { lowest, highest } = *self;
        let Some(number) = number(written).filter(|_| highest > lowest) else {
            pack.assume(phrase!(import_unknown_level, level = excerpt(written)));
            return None;
        };
        pack.assume(phrase!(import_levels_spread, lowest, highest));
        let third = u64::from(number - lowest) * 3 / u64::from(highest - lowest);
        Some([Level::Easy, Level::Intermediate, Level::Hard][third.min(2) as usize])
    }
}

/// Also "Level 2", "$200", "2.0" and a row of stars.
fn number(written: &str) -> Option<u32> {
    if !written.is_empty() && written.chars().all(|c| matches!(c, '*' | '★' | '⭐')) {
        return written.chars().count().try_into().ok();
    }
    let digits = written.trim_start_matches(|c: char| !c.is_ascii_digit());
    digits.strip_suffix(".0").unwrap_or(digits).replace(',', "").parse().ok()
}
