//! Excel workbooks, cell by cell.

use std::borrow::Cow;
use std::io::Cursor;

use calamine::{DataRef, Reader, Xlsx, XlsxError};

use super::archive::Archive;
use super::pictures::Pictures;
use super::{Book, number};
use crate::questions::import::ImportError;
use crate::questions::import::files::Files;
use crate::questions::import::table::column_name;

/// Many sheets can name the same large part.
const MAX_BYTES_READ: usize = 400 * 1024 * 1024;

pub fn read(bytes: &[u8], archive: &mut Archive, files: &mut Files) -> Result<Book, ImportError> {
    let damaged = |error: XlsxError| ImportError::damaged("xlsx", error);
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let sheets = workbook.sheets_metadata().to_vec();
    if sheets.len().saturating_mul(archive.largest_part) > MAX_BYTES_READ {
        return Err(ImportError::Unfolds);
    }
    let (mut book, mut pictures) = (Book::default(), Pictures::open(archive, files)?);
    for sheet in book.shown(&sheets) {
        book.start_sheet(&sheet)?;
        let placed = pictures.on_sheet(&sheet)?;
        if let Some(sheet) = book.sheets.last_mut() {
            sheet.pictures = placed.pictures;
        }
        let mut cells = workbook.worksheet_cells_reader(&sheet).map_err(damaged)?;
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
            let code = format.map(|format| format.format_code.as_str()).filter(|code| code.len() < 256).unwrap_or("");
            let (row, column) = cell.get_position();
            let (row, column) = (row as usize + 1, column as usize);
            let text: Cow<str> = match cell.get_value() {
                DataRef::Empty => continue,
                DataRef::Error(_) if placed.cells.contains(&format!("{}{row}", column_name(column))) => continue,
                DataRef::SharedString(text) => (*text).into(),
                DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => text.into(),
                DataRef::Int(value) => number::shown(*value as f64, code).into(),
                DataRef::Float(value) => number::shown(*value, code).into(),
                DataRef::Bool(value) => if *value { "TRUE" } else { "FALSE" }.into(),
                DataRef::Error(error) => error.to_string().into(),
                DataRef::DateTime(moment) => {
                    let shown = number::moment(moment, code);
                    book.has_dates |= shown.contains('-');
                    shown.into()
                }
            };
            book.put(row, column, &text)?;
        }
    }
    Ok(book)
}
