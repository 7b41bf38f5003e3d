//! Spreadsheets, and what else comes in a zip: a Word document, or any file of questions beside its media.

mod archive;
mod bundle;
mod number;
mod ods;
mod pictures;
mod records;
mod xls;
mod xlsx;

use std::panic::{AssertUnwindSafe, catch_unwind};

use calamine::{SheetType::WorkSheet, SheetVisible::Visible};

use super::limits::{Budget, check_rows};
use super::table::{self, Row, Sheet};
use super::tidy::shorten;
use super::{Collector, ImportError, Phrase, document, excerpt, phrase};
pub use archive::Archive;

const MAX_SHEETS: usize = 200;

pub fn read(bytes: &[u8], is_in_a_zip: bool, pack: &mut Collector) -> Result<Phrase, ImportError> {
    let mut archive = Archive::open(bytes)?;
    if archive.index("word/document.xml").is_some() {
        return document::read_docx(&mut archive, pack);
    }
    let kind = archive.index("mimetype").map(|index| archive.bytes(index, 100)).transpose()?.unwrap_or_default();
    if archive.has("presentation.xml") || kind.ends_with(b".text") || kind.ends_with(b".presentation") {
        return Err(phrase!(document_other_program).into());
    }
    let (format, book) = if archive.has("workbook.xml") {
        // A damaged file can trip an index inside the crate.
        let book = catch_unwind(AssertUnwindSafe(|| xlsx::read(bytes, &mut archive, &mut pack.files)));
        (phrase!(import_format_xlsx), book.map_err(|_| phrase!(import_damaged_xlsx))??)
    } else if archive.has("content.xml") {
        if archive.names.iter().any(|name| name.starts_with("pictures/")) {
            pack.assume(phrase!(import_ods_pictures));
        }
        (phrase!(import_format_ods), ods::read(archive.part("content.xml")?)?)
    } else if is_in_a_zip {
        return Err(phrase!(import_unsupported, kind = "zip").into());
    } else {
        return bundle::read(archive, pack);
    };
    read_book(book, pack).map(|()| format)
}

pub fn read_xls(bytes: &[u8], pack: &mut Collector) -> Result<Phrase, ImportError> {
    let book = catch_unwind(AssertUnwindSafe(|| xls::read(bytes, pack))).map_err(|_| phrase!(xls_damaged))??;
    read_book(book, pack).map(|()| phrase!(import_format_xls))
}

fn read_book(book: Book, pack: &mut Collector) -> Result<(), ImportError> {
    for name in &book.hidden {
        pack.assume(phrase!(import_hidden_sheet, sheet = excerpt(name)));
    }
    if book.has_dates {
        pack.assume(phrase!(import_dates));
    }
    let filled = book.sheets.into_iter().filter(|sheet| !sheet.rows.is_empty());
    let (mut wanted, mut others): (Vec<Sheet>, Vec<Sheet>) = filled.partition(Sheet::holds_questions);
    if wanted.is_empty() {
        let largest = (0..others.len()).max_by_key(|&at| others[at].rows.len());
        wanted.extend(largest.map(|at| others.remove(at)));
    }
    for sheet in &others {
        let sheet = excerpt(sheet.name.as_deref().unwrap_or_default());
        pack.assume(phrase!(import_sheet_without_headings, sheet));
    }
    read_sheets(wanted, pack)
}

fn read_sheets(sheets: Vec<Sheet>, pack: &mut Collector) -> Result<(), ImportError> {
    let (count, mut failures) = (sheets.len(), 0);
    for mut sheet in sheets {
        sheet.name = sheet.name.filter(|_| count > 1);
        let name = sheet.name.clone().unwrap_or_default();
        let stem = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ').to_lowercase();
        let is_default = ["", "sheet", "tabelle", "feuil", "feuille", "hoja", "planilha", "foglio", "blad", "лист"]
            .contains(&stem.as_str());
        match table::read(sheet, if is_default { "" } else { &name }, pack) {
            Err(error @ (ImportError::UnclearQuestion | ImportError::UnclearAnswer | ImportError::NoKey))
                if failures + 1 < count =>
            {
                failures += 1;
                pack.assume(phrase!(import_unclear_sheet, sheet = excerpt(&name); cause = error));
            }
            read => read?,
        }
    }
    Ok(())
}

/// The cells that hold something. A sheet's declared size is never trusted.
#[derive(Default)]
struct Book {
    sheets: Vec<Sheet>,
    hidden: Vec<String>,
    has_dates: bool,
    budget: Budget,
    rows: usize,
}

impl Book {
    fn start_sheet(&mut self, name: &str) -> Result<(), ImportError> {
        self.sheets.push(Sheet { name: Some(shorten(name, 80)), ..Sheet::default() });
        if self.sheets.len() > MAX_SHEETS { Err(ImportError::Unfolds) } else { Ok(()) }
    }

    /// The names of those of Excel's sheets that have cells and are not hidden.
    fn shown(&mut self, all: &[calamine::Sheet]) -> Vec<String> {
        let named = |is_shown| all.iter().filter(move |it| it.typ == WorkSheet && (it.visible == Visible) == is_shown);
        self.hidden.extend(named(false).map(|it| it.name.clone()));
        named(true).map(|it| it.name.clone()).collect()
    }

    /// Rows count from 1 and columns from 0.
    fn put(&mut self, number: usize, column: usize, text: &str) -> Result<(), ImportError> {
        self.budget.spend(0, text.len())?;
        let text = text.trim();
        let Some(Sheet { rows, .. }) = self.sheets.last_mut().filter(|_| !text.is_empty()) else { return Ok(()) };
        if rows.last().is_none_or(|row| row.number != number) {
            self.rows += 1;
            check_rows(self.rows)?;
            rows.push(Row { number, ..Row::default() });
        }
        let last = rows.len() - 1;
        let cells = &mut rows[last].cells;
        self.budget.spend(column.saturating_sub(cells.len()).saturating_add(1), 0)?;
        cells.resize(cells.len().max(column + 1), String::new());
        text.clone_into(&mut cells[column]);
        Ok(())
    }
}
