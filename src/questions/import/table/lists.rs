//! Splits a cell that holds several options.

use regex::regex;

use super::{Layout, Row, share};
use crate::questions::import::Role;
use crate::questions::import::limits::MAX_LIST;

/// The separator of each column that is the only one of its list.
pub struct Splitter(Vec<Option<&'static str>>);

impl Splitter {
    pub fn survey(rows: &[Row], layout: &Layout) -> Splitter {
        let separator = |(column, &role): (usize, &Role)| {
            if layout.is_own || !role.is_list() || layout.roles.iter().filter(|&&other| other == role).count() > 1 {
                return None;
            }
            let cells = || rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
            // "Paris, Texas" and "1,000" are one wrong option.
            let commas = if role == Role::Accept { 1 } else { 2 };
            let is_usual = |mark: &&str| share(cells(), |cell| cell.matches(mark).count() >= commas) >= 0.5;
            let plain = ["|", "\n", ";"].into_iter().find(|mark| cells().any(|cell| cell.contains(mark)));
            let usual =
                ["|", "\n", ";", ", ", " / "].into_iter().chain((role != Role::Accept).then_some(",")).find(is_usual);
            usual.or(plain).or(Some("|"))
        };
        Splitter(layout.roles.iter().enumerate().map(separator).collect())
    }

    pub fn split(&self, column: usize, cell: String) -> Vec<String> {
        let Some(separator) = self.0[column] else { return vec![cell] };
        bracketed(&cell)
            .unwrap_or_else(|| cell.splitn(MAX_LIST + 1, separator).map(|item| item.trim().to_owned()).collect())
    }
}

/// A list as a program prints it: `['Oslo', "St John's"]`.
fn bracketed(cell: &str) -> Option<Vec<String>> {
    let inside = cell.strip_prefix('[')?.strip_suffix(']')?;
    let items = regex!(r#""((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'|([^,\s][^,]*)"#).captures_iter(inside);
    let json = Some(cell).filter(|cell| cell.len() < 10_000).and_then(|cell| serde_json::from_str(cell).ok());
    json.or_else(|| Some(items.take(MAX_LIST + 1).map(|item| item.extract::<1>().1[0].trim().to_owned()).collect()))
}
