//! Rows and columns, from any container, to drafts.

mod anki;
pub mod delimited;
mod guess;
mod header;
mod lists;
mod rounds;
mod shift;

use std::collections::HashMap;
use std::hash::Hash;
use std::mem::take;

use super::columns::Sighting;
use super::heading::{Heading, reading_order};
use super::{Collector, Counting, Draft, ImportError, Phrase, Place, Role, host, phrase};
use crate::questions::export;
use crate::questions::media::Media;
use lists::Splitter;
use rounds::Rounds;
use shift::Shape;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Quoting {
    #[default]
    Sound,
    /// Quotation marks inside a cell were not doubled, so the cells are a guess.
    Stray,
    Unclosed,
}

#[derive(Clone, Debug, Default)]
pub struct Row {
    pub number: usize,
    /// Trimmed, and without the empty ones at the end.
    pub cells: Vec<String>,
    /// How many cells a line of text had, empty ones included. A spreadsheet's cells cannot shift, and have none.
    pub width: Option<usize>,
    pub quoting: Quoting,
    /// A separator has a space after it, as a comma in a sentence has.
    pub is_spaced: bool,
}

impl Row {
    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }
}

/// Holds no blank rows.
#[derive(Default)]
pub struct Sheet {
    pub name: Option<String>,
    pub rows: Vec<Row>,
    /// Those of a workbook, by their row's number.
    pub pictures: HashMap<usize, Vec<Result<Media, Phrase>>>,
}

#[derive(Default)]
struct Layout {
    roles: Vec<Role>,
    headings: Vec<Heading>,
    header: Option<Row>,
    /// The last title above the header.
    above: Option<Row>,
    counting: Counting,
    /// Our own export, which is read word for word.
    is_own: bool,
}

impl Layout {
    fn repeats_header(&self, row: &Row) -> bool {
        let is_like = |it: &Row| it.cells.iter().zip(&row.cells).all(|(a, b)| a.eq_ignore_ascii_case(b));
        self.header.as_ref().is_some_and(|it| it.cells.len() == row.cells.len() && is_like(it))
    }

    fn column(&self, role: Role) -> Option<usize> {
        self.roles.iter().position(|&other| other == role)
    }
}

impl Sheet {
    /// Tells a sheet of questions from the instructions or scores beside it.
    pub fn holds_questions(&self) -> bool {
        let asking = self.rows.iter().filter(|row| row.filled() > 1 && row.cells.iter().any(|cell| asks(cell)));
        header::find(&self.rows).is_some() || asking.count() * 2 > self.rows.len()
    }
}

/// A column means what the host says, or else what its heading says, or else what its content suggests.
fn layout(rows: &mut Vec<Row>, pack: &mut Collector) -> Result<Layout, ImportError> {
    let mut layout = header::find(rows).map(|at| header::layout(rows, at, pack)).unwrap_or_default();
    let widest = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    layout.roles.resize(layout.roles.len().max(widest.min(header::MAX_COLUMNS)), Role::Unknown);
    if layout.is_own || (rows.is_empty() && layout.header.is_some()) {
        return Ok(layout);
    }
    let stated = layout.roles.clone();
    let guess = match layout.header {
        Some(_) => header::fill_gaps(&mut layout.roles, rows),
        None => guess::roles(&mut layout.roles, rows, pack),
    };
    guess::set_aside_facts(&mut layout, rows);
    let asked: Vec<&Row> =
        rows.iter().filter(|row| row.filled() > 1 && (guess.is_err() || !is_filler(row, &layout))).collect();
    let Layout { roles, header, .. } = &mut layout;
    for (column, role) in roles.iter_mut().enumerate().filter(|(_, role)| **role == Role::Number) {
        if !asked.iter().any(|row| host::is_tiebreaker(row.cell(column))) {
            *role = Role::Ignored;
        }
    }
    // A row that spills past the others is reported by itself.
    let width = commonest(asked.iter().filter_map(|row| row.width)).unwrap_or(widest);
    let width = width.max(header.as_ref().map_or(0, |header| header.cells.len()));
    let guessed = roles.clone();
    let is_corrected = pack.columns.settle(roles, |at| {
        let mut cells = asked.iter().map(|row| row.cell(at));
        let example = cells.find(|cell| !cell.is_empty()).filter(|_| at < width || guessed[at] != Role::Unknown)?;
        let heading = header.as_ref().map_or("", |header| header.cell(at));
        Some(Sighting { place: Some(at), heading, example, is_guessed: guessed[at] != stated[at] })
    });
    match () {
        _ if !is_corrected => guess.map(|()| layout),
        _ if !roles.contains(&Role::Question) => Err(ImportError::UnclearQuestion),
        _ if !roles.iter().any(|&role| role.is_key() || role == Role::Option) => Err(ImportError::UnclearAnswer),
        _ => Ok(layout),
    }
}

/// `category` serves the rows that have none.
pub fn read(sheet: Sheet, category: &str, pack: &mut Collector) -> Result<(), ImportError> {
    let Sheet { name, mut rows, mut pictures } = sheet;
    let layout = layout(&mut rows, pack)?;
    if !layout.is_own && rounds::fill_categories(&mut rows, &layout) {
        pack.assume(phrase!(import_categories_filled));
    }
    pack.literal = layout.is_own;
    let (shape, splitter) = (Shape::survey(&rows, &layout), Splitter::survey(&rows, &layout));
    let mut order = reading_order(&layout.headings, &layout.roles);
    order.retain(|column| {
        column.is_none_or(|column| !matches!(layout.roles[column], Role::Unknown | Role::Ignored | Role::Round))
    });
    let round_heading = layout.header.as_ref().zip(layout.column(Role::Round)).map_or("", |(row, at)| row.cell(at));
    let mut rounds = Rounds::starting(&layout, category);
    for mut row in rows {
        if !rounds.follow(&row, &layout) {
            continue;
        }
        let place = Place::Row { sheet: name.clone(), number: row.number };
        let draft = shape.check(&row, &layout).map(|()| {
            let mut draft = Draft { counting: layout.counting, ..Draft::default() };
            for &column in &order {
                let Some(column) = column else {
                    draft.put(Role::Option, String::new());
                    continue;
                };
                let cell = export::unguard(row.cells.get_mut(column).map(take).unwrap_or_default());
                splitter.split(column, cell).into_iter().for_each(|value| draft.put(layout.roles[column], value));
            }
            let round = export::unguard(rounds.current.clone());
            if layout.is_own {
                draft.put(Role::Round, round)
            } else {
                host::put_round(&mut draft, round, round_heading, layout.column(Role::Category).is_none())
            }
            draft.put(Role::Category, category.to_owned());
            if let Some(placed) = pictures.remove(&row.number) {
                draft.extras.get_or_insert_default().placed = placed;
            }
            draft
        });
        pack.push(place, draft)?;
    }
    pack.settle()
}

/// A template's numbered empty row or help text, or the header once more.
fn is_filler(row: &Row, layout: &Layout) -> bool {
    let is_content = |column: usize, cell: &str| match layout.roles.get(column).copied().unwrap_or(Role::Unknown) {
        _ if cell.is_empty() => false,
        role if role == Role::Question || role.is_key() || role.is_list() => true,
        Role::Category | Role::Round | Role::Level | Role::Kind | Role::Id => asks(cell) || cell.len() > 40,
        _ => cell.contains(char::is_alphabetic) && (asks(cell) || cell.contains(' ')),
    };
    let question = layout.column(Role::Question).map_or("", |column| row.cell(column));
    (row.quoting == Quoting::Sound && !row.cells.iter().enumerate().any(|(column, cell)| is_content(column, cell)))
        || (layout.counting == Counting::Template && question.to_lowercase().starts_with("text of the question"))
        || (!layout.is_own && layout.repeats_header(row))
}

const QUESTION_MARKS: [char; 3] = ['?', '？', '؟'];

fn asks(cell: &str) -> bool {
    cell.trim_end_matches(['"', '”', ' ']).ends_with(QUESTION_MARKS)
}

/// The most common value, and the smallest of equals.
fn commonest<T: Copy + Hash + Ord>(values: impl Iterator<Item = T>) -> Option<T> {
    let mut counts: HashMap<T, usize> = HashMap::new();
    values.for_each(|value| *counts.entry(value).or_default() += 1);
    counts.into_iter().max_by_key(|&(value, count)| (count, std::cmp::Reverse(value))).map(|(value, _)| value)
}

/// The part of the items that pass a test, and 0 of none.
pub fn share<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> f32 {
    let (passed, all) =
        items.into_iter().fold((0u32, 0u32), |(passed, all), item| (passed + u32::from(test(item)), all + 1));
    passed as f32 / all.max(1) as f32
}

/// As a spreadsheet names it.
pub fn column_name(column: usize) -> String {
    let letter = char::from(b'A' + (column % 26) as u8);
    if column < 26 { letter.to_string() } else { format!("{}{letter}", column_name(column / 26 - 1)) }
}
