//! CSV and its kin. The `csv` crate reads on past a stray or unclosed quotation mark without a word, which merges
//! rows and shifts cells. So each record is checked against its text, and the damage is kept to one row and marked.

use std::io::Cursor;

use csv::{Position, Reader, ReaderBuilder, StringRecord};
use regex::regex;

use super::{Quoting, Row, Sheet, anki, asks, commonest, guess, header, share};
use crate::questions::import::limits::{Budget, check_rows};
use crate::questions::import::{Collector, ImportError, Phrase, phrase};

/// The least likely to stand in plain text come first, and win a tie.
const SEPARATORS: [char; 6] = ['\t', '`', ';', '|', '*', ','];
const SAMPLE_ROWS: usize = 200;
const MAX_WIDTH: usize = 20_000;
/// Of one row, the cells with a line break that are searched for their closing mark.
const MAX_TALL_CELLS: usize = 16;
/// The crate keeps the place of each cell in a record, even an empty one.
const MAX_SEPARATORS: usize = 4_000_000;

pub struct Dialect {
    pub separator: char,
    pub starts_with_header: bool,
    /// Each line is a question and its accepted answers.
    pub is_list: bool,
}

pub fn sniff(sample: &str) -> Option<Dialect> {
    if let Some(separator) = anki::separator(sample) {
        return Some(Dialect { separator, starts_with_header: true, is_list: false });
    }
    let scored = SEPARATORS.into_iter().rev().filter_map(|separator| score(sample, separator));
    scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, dialect)| dialect)
}

fn score(sample: &str, separator: char) -> Option<(f32, Dialect)> {
    let mut rows: Vec<Row> = rows(sample, separator).take(SAMPLE_ROWS).map(|(row, _)| row).collect();
    if let Some(at) = header::find(&rows) {
        let is_markup =
            |cell: &String| cell.contains(": ") || ["//", "# ", "- "].iter().any(|mark| cell.starts_with(mark));
        let starts_with_header = at == 0 && !rows[0].cells.iter().take(2).any(is_markup);
        let known = header::strength(&rows[at]).unwrap_or(0);
        return Some((10.0 + known as f32, Dialect { separator, starts_with_header, is_list: false }));
    }
    rows.retain(|row| row.cells.len() > 1 || !(row.cell(0).starts_with('#') || row.cell(0).starts_with("//")));
    let width = commonest(rows.iter().filter_map(|row| row.width).filter(|&width| width > 1))?;
    let split = share(&rows, |row| row.width > Some(1));
    let after_question = share(&rows, |row| row.cells.iter().rev().skip(1).any(|cell| asks(cell)));
    let is_prose = matches!(separator, ',' | ';')
        && after_question < 0.3
        && (width < 4 || share(&rows, |row| row.width == Some(width)) < 0.8)
        && sample.matches(&format!("{separator} ")).count() * 10 > sample.matches(separator).count() * 9;
    // The semicolon of "&quot;" parts nothing.
    let ends_codes = || regex!("&#?[a-zA-Z0-9]+;").find_iter(sample).count() == sample.matches(';').count();
    if split < 0.5 || is_prose || (separator == ';' && ends_codes()) {
        return None;
    }
    let question_first =
        guess::question_column(&rows, &Vec::from_iter(0..width.min(8))).is_none_or(|column| column == 0);
    let is_list = match separator {
        '`' | '*' => question_first,
        '|' => question_first && width <= 3 && !sample.contains("\"|\""),
        _ => false,
    };
    let even = if is_list { split } else { share(&rows, |row| row.width == Some(width)) };
    let damaged = if is_list { 0.0 } else { share(&rows, |row| row.quoting != Quoting::Sound) };
    Some((2.0 * split + even + after_question - damaged, Dialect { separator, starts_with_header: false, is_list }))
}

pub fn read(text: &str, separator: char, pack: &mut Collector) -> Result<Phrase, ImportError> {
    // A spreadsheet may save a million empty rows below the last question.
    let end = text.trim_end_matches([separator, '\n']).len();
    let text = text[end..].find('\n').map_or(text, |length| &text[..end + length]);
    if text.matches(separator).count() > MAX_SEPARATORS {
        return Err(ImportError::Unfolds);
    }
    let (mut sheet, mut budget) = (Sheet::default(), Budget::default());
    for (row, bytes_read) in rows(text, separator) {
        budget.spend(row.cells.len(), bytes_read)?;
        check_rows(sheet.rows.len())?;
        sheet.rows.push(row);
    }
    pack.is_html = anki::settings(text).any(|(name, value)| name == "html" && value.starts_with("true"));
    anki::make_header(text, separator, &mut sheet.rows);
    super::read(sheet, "", pack)?;
    Ok(if separator == '\t' { phrase!(import_format_tsv) } else { phrase!(import_format_csv) })
}

struct Rows {
    reader: Reader<Cursor<String>>,
    record: StringRecord,
    separator: char,
    number: usize,
    last_width: usize,
}

/// The rows that hold something, numbered as a spreadsheet shows them, each with the bytes read to find it.
fn rows(text: &str, separator: char) -> impl Iterator<Item = (Row, usize)> {
    // Excel's hint, which it does not show as a row.
    let hint =
        text.split_once('\n').filter(|(first, _)| first.len() < 8 && first.trim_matches('"').starts_with("sep="));
    let text = Cursor::new(with_marks_first(hint.map_or(text, |(_, rest)| rest), separator));
    let reader = ReaderBuilder::new().delimiter(separator as u8).has_headers(false).flexible(true).from_reader(text);
    let mut rows = Rows { reader, record: StringRecord::new(), separator, number: 0, last_width: 0 };
    let is_rule = move |cell: &String| separator == '|' && cell.chars().all(|c| matches!(c, '-' | ':'));
    std::iter::from_fn(move || rows.row()).filter(move |(row, _)| !row.cells.iter().all(is_rule))
}

impl Rows {
    fn row(&mut self) -> Option<(Row, usize)> {
        let (start, separator) = (self.reader.position().byte() as usize, self.separator);
        self.reader.read_record(&mut self.record).expect("the text is UTF-8, and in memory").then_some(())?;
        let read = &self.reader.get_ref().get_ref()[start..self.reader.position().byte() as usize];
        let (written, bytes_read) = (read.trim_matches('\n'), read.len());
        let blank_lines = read.len() - read.trim_start_matches('\n').len();
        self.number += blank_lines + 1;
        // An unclosed quotation mark can meet a later row's inch sign. Each line then looks like a whole row.
        let meets_inches = written.matches('"').count() == 2
            && written.rsplit_once('"').is_some_and(|(before, _)| before.ends_with(|c: char| c.is_ascii_digit()))
            && written.lines().all(|line| line.is_empty() || line.split(separator).count() == self.last_width);
        let is_closed =
            |cell: &str| written.contains(&format!("{}\"", cell.trim_end_matches(' ').replace('"', "\"\"")));
        let is_sound = after_cells(written, &self.record, separator) == Some("");
        let tall_cells = || self.record.iter().filter(|cell| cell.contains('\n')).take(MAX_TALL_CELLS);
        let row = if let Some(open) = tall_cells().position(|cell| meets_inches || !(is_sound || is_closed(cell))) {
            // The row ends with the line on which that cell opens.
            let breaks = tall_cells().take(open).map(|cell| cell.matches('\n').count()).sum();
            let line = written.match_indices('\n').nth(breaks).map_or(written, |(end, _)| &written[..end]);
            let row = Row { quoting: Quoting::Unclosed, ..loose_row(line, separator, self.number) };
            let mut next_line = Position::new();
            next_line.set_byte((start + blank_lines + line.len() + 1) as u64);
            self.reader.seek(next_line).expect("the text is in memory");
            row
        } else if is_sound {
            row_of(self.record.iter(), self.number)
        } else {
            loose_row(written, separator, self.number)
        };
        if row.quoting != Quoting::Unclosed && !row.cells.is_empty() {
            self.last_width = row.width?;
        }
        Some((row, bytes_read))
    }
}

/// People type `a, "b"`, and the crate needs `a," b"`.
fn with_marks_first(text: &str, separator: char) -> String {
    let mut moved = String::with_capacity(text.len());
    let mut pieces = text.split('"').peekable();
    while let Some(piece) = pieces.next() {
        let (before, spaces) = piece.split_at(piece.trim_end_matches(' ').len());
        moved.extend(match pieces.peek() {
            Some(next) if !next.is_empty() && before.ends_with([separator, '\n']) => [before, "\"", spaces],
            Some(_) => [before, spaces, "\""],
            None => [before, spaces, ""],
        });
    }
    moved
}

/// What follows the record's cells in `written`, if each stands there bare or rightly quoted.
fn after_cells<'a>(written: &'a str, record: &StringRecord, separator: char) -> Option<&'a str> {
    record.iter().map(|cell| cell.trim_matches(' ')).try_fold(written, |rest, cell| {
        let rest = match rest.trim_start_matches(' ').strip_prefix('"') {
            Some(inside) => {
                let closing = inside.trim_start_matches(' ').strip_prefix(&cell.replace('"', "\"\""))?;
                closing.trim_start_matches(' ').strip_prefix('"')?
            }
            None => rest.trim_start_matches(' ').strip_prefix(cell)?,
        };
        let rest = rest.trim_start_matches(' ');
        rest.strip_prefix(separator).or(rest.is_empty().then_some(rest))
    })
}

fn row_of(cells: impl Iterator<Item = impl AsRef<str>>, number: usize) -> Row {
    let (mut row, mut width) = (Row { number, ..Row::default() }, 0);
    for cell in cells {
        let text = cell.as_ref().trim();
        row.is_spaced |= width > 0 && cell.as_ref().starts_with(' ');
        if !text.is_empty() && width < MAX_WIDTH {
            row.cells.resize(width, String::new());
            row.cells.push(text.to_owned());
        }
        width += 1;
    }
    row.cells.shrink_to_fit();
    Row { width: Some(width), ..row }
}

/// A row whose quotation marks break the rules. A quoted cell ends at the first mark before a separator.
fn loose_row(written: &str, separator: char, number: usize) -> Row {
    let (mut pieces, mut quoting) = (written.split(separator).peekable(), Quoting::Stray);
    let cells = std::iter::from_fn(|| {
        let mut cell = pieces.next()?.to_owned();
        let opens = |piece: &&str| piece.trim_start().starts_with('"');
        let is_quoted = opens(&cell.as_str()) && cell.matches('"').count() % 2 == 1;
        while is_quoted && !cell.trim()[1..].ends_with('"') {
            let Some(piece) = pieces.next_if(|piece| !opens(piece)) else {
                quoting = Quoting::Unclosed;
                break;
            };
            cell.push(separator);
            cell.push_str(piece);
        }
        let inside = cell.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        Some(inside.map(|text| text.replace("\"\"", "\"").replace("\\\"", "\"")).unwrap_or(cell))
    });
    let row = row_of(cells, number);
    Row { quoting, ..row }
}
