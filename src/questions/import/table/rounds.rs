//! Follows the rounds down a sheet, which often names each only once.

use itertools::Itertools;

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

/// Merged cells name each category on its first row alone. Tells whether the sheet was like that.
pub fn fill_categories(rows: &mut [Row], layout: &Layout) -> bool {
    let Some((column, question)) = layout.column(Role::Category).zip(layout.column(Role::Question)) else {
        return false;
    };
    let is_header = |row: &Row| layout.repeats_header(row);
    let is_asked = |row: &Row| row.filled() > 1 && !row.cell(question).is_empty();
    let cells = || rows.iter().filter(|row| !is_header(row) && (is_asked(row) || !row.cell(column).is_empty()));
    let names = || cells().map(|row| row.cell(column)).filter(|name| !name.is_empty());
    let is_merged = cells().next().is_some_and(|row| !row.cell(column).is_empty())
        && cells().count() >= (2 * names().count()).max(3)
        && names().tuple_windows().all(|(one, next)| one != next);
    let mut current = String::new();
    for row in rows.iter_mut().filter(|row| is_merged && !is_header(row)) {
        if !row.cell(column).is_empty() {
            current = shorten(row.cell(column), 2 * MAX_CATEGORY_CHARS);
        } else if is_asked(row) {
            row.cells.resize(row.cells.len().max(column + 1), String::new());
            row.cells[column].clone_from(&current);
        }
    }
    is_merged
}

impl Rounds {
    /// The first round may be named above the header, or by the sheet's name.
    pub fn starting(layout: &Layout, sheet: &str) -> Rounds {
        let first = layout.above.as_ref().and_then(title).or(Some(sheet).filter(|name| is_title(name)));
        Rounds { current: first.unwrap_or_default().to_owned() }
    }

    /// Takes in the next row, and tells whether it should hold a question.
    pub fn follow(&mut self, row: &Row, layout: &Layout) -> bool {
        let named = layout.column(Role::Round).map_or("", |column| row.cell(column));
        let title =
            title(row).or(Some(named).filter(|name| row.filled() == 1 && !name.is_empty() && !super::asks(name)));
        let round = title.unwrap_or(named);
        // In our own export, an empty cell means no round.
        if layout.is_own || !(round.is_empty() || layout.repeats_header(row)) {
            self.current = shorten(round, 2 * MAX_CATEGORY_CHARS);
        }
        title.is_none() && !is_filler(row, layout)
    }
}
