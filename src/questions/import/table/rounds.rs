//! Follows the rounds down a sheet, which often names each only once.

use super::{Layout, Row, is_filler};
use crate::questions::import::Role;
use crate::questions::import::host::{is_tiebreaker, names_a_round};
use crate::questions::import::tidy::shorten;
use crate::questions::question::MAX_CATEGORY_CHARS;

#[derive(Default)]
pub struct Rounds {
    /// Empty before the first.
    pub current: String,
}

fn is_title(text: &str) -> bool {
    names_a_round(text) || is_tiebreaker(text)
}

/// A row that is only a round's title, in whichever column.
fn title(row: &Row) -> Option<&str> {
    row.cells.last().filter(|cell| row.filled() == 1 && is_title(cell)).map(String::as_str)
}

impl Rounds {
    /// The first round may be named above the header, or by the sheet's name.
    pub fn starting(layout: &Layout, sheet: &str) -> Rounds {
        let first = layout.above.as_ref().and_then(title).or(Some(sheet).filter(|name| is_title(name)));
        Rounds { current: first.unwrap_or_default().to_owned() }
    }

    /// Takes in the next row, and tells whether it should hold a question.
    pub fn follow(&mut self, row: &Row, layout: &Layout) -> bool {
        let is_header = layout.header.as_ref().is_some_and(|header| header.is_like(row));
        let named = layout.column(Role::Round).map_or("", |column| row.cell(column));
        let title =
            title(row).or(Some(named).filter(|name| row.filled() == 1 && !name.is_empty() && !super::asks(name)));
        let round = title.unwrap_or(named);
        // In our own export, an empty cell means no round.
        if layout.is_own || !(round.is_empty() || is_header) {
            self.current = shorten(round, 2 * MAX_CATEGORY_CHARS);
        }
        title.is_none() && !is_filler(row, layout)
    }
}
