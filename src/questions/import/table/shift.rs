//! Spots a row whose cells have slid into other columns, which would give it the wrong answer.

use super::{Layout, QUESTION_MARKS, Quoting, Row, asks, commonest, share};
use crate::questions::import::{Phrase, Role, phrase};

const ERRORS: [&str; 7] = ["#NAME?", "#REF!", "#VALUE!", "#DIV/0!", "#N/A", "#NUM!", "#ERROR!"];

/// What the sound rows of a sheet look like.
pub struct Shape {
    /// Cells in a line, empty ones included.
    width: usize,
    /// No text belongs past this many cells.
    limit: usize,
    filled: usize,
    mostly_asks: bool,
}

impl Shape {
    pub fn survey(rows: &[Row], layout: &Layout) -> Shape {
        let question = layout.column(Role::Question).unwrap_or(0);
        let is_sound = |row: &&Row| row.quoting == Quoting::Sound && row.filled() > 1 && !row.cell(question).is_empty();
        let sound = || rows.iter().filter(is_sound);
        let known = layout.roles.iter().rposition(|&role| role != Role::Unknown).map_or(0, |last| last + 1);
        let declared = layout.header.as_ref().map(|header| header.width.unwrap_or(0).max(known));
        let width = commonest(sound().filter_map(|row| row.width)).or(declared).unwrap_or(known);
        let length = commonest(sound().map(|row| row.cells.len())).unwrap_or(0);
        // A column without a heading is no accident if nearly every row has it.
        let is_habit = sound().count() >= 5 && share(sound(), |row| row.cells.len() == length) >= 0.9;
        let limit = declared.map_or(width, |declared| if is_habit { declared.max(length) } else { declared });
        let filled = commonest(sound().map(Row::filled).map(std::cmp::Reverse)).map_or(0, |most| most.0);
        let mostly_asks = share(sound(), |row| row.cell(question).contains(QUESTION_MARKS)) >= 0.5;
        Shape { width, limit, filled, mostly_asks }
    }

    pub fn check(&self, row: &Row, layout: &Layout) -> Result<(), Phrase> {
        let fits = row.width.is_none_or(|width| width == self.width);
        match row.quoting {
            Quoting::Unclosed => return Err(phrase!(import_unclosed_quote)),
            Quoting::Stray if !fits => return Err(phrase!(import_stray_quote)),
            _ => {}
        }
        // When the last cell is empty, only the width shows that a comma split another.
        let found =
            row.width.map_or(0, |width| if row.is_spaced && width > self.width { width } else { row.cells.len() });
        if found > self.limit {
            return Err(phrase!(import_too_many_cells, found, limit = self.limit));
        }
        if layout.is_own {
            return Ok(());
        }
        let column = layout.column(Role::Question).unwrap_or(0);
        let question = row.cell(column);
        let is_needed = |role: Role| role == Role::Question || role.is_key() || role.is_list();
        let error =
            layout.roles.iter().zip(&row.cells).find(|(role, it)| is_needed(**role) && ERRORS.contains(&it.as_str()));
        let mentions = |word| question.to_lowercase().contains(word);
        if let Some((_, cell)) = error.filter(|_| !["excel", "error", "spreadsheet"].into_iter().any(mentions)) {
            return Err(phrase!(import_spreadsheet_error, cell));
        }
        let is_odd = row.filled() != self.filled || !fits;
        let neighbours = [column.checked_sub(1), Some(column + 1)];
        let asks_elsewhere = neighbours.into_iter().flatten().any(|other| asks(row.cell(other)));
        if is_odd && self.mostly_asks && asks_elsewhere && !question.contains(QUESTION_MARKS) {
            return Err(phrase!(import_question_shifted));
        }
        let has_wrong = layout.roles.contains(&Role::Wrong) || layout.roles.contains(&Role::Option);
        if has_wrong && row.filled() + 1 == self.filled && runs_on(question) {
            return Err(phrase!(import_answer_run_on));
        }
        Ok(())
    }
}

/// Words after the question mark that are no sentence or aside.
fn runs_on(question: &str) -> bool {
    question.rsplit_once('?').is_some_and(|(_, tail)| {
        tail.trim_start_matches([' ', '.']).starts_with(char::is_alphanumeric) && !tail.ends_with(['.', '!', ':', ')'])
    })
}
