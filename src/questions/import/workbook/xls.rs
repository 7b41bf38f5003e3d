//! Excel 97 workbooks, and the other Office files that share their container.

use std::io::{self, Cursor, Read, Write};

use calamine::{Data, Reader, Xls, XlsError, XlsOptions};
use cfb::CompoundFile;

use super::{Book, number, records};
use crate::questions::import::limits::{MAX_FILE_BYTES, MAX_VALUES};
use crate::questions::import::{Collector, ImportError, phrase};

pub fn read(bytes: &[u8], pack: &mut Collector) -> Result<Book, ImportError> {
    let damaged = |error: io::Error| ImportError::damaged("xls or doc", error);
    let mut file = CompoundFile::open(Cursor::new(bytes)).map_err(damaged)?;
    let Some(name) = ["Workbook", "Book"].into_iter().find(|name| file.is_stream(name)) else {
        return Err(match () {
            _ if file.is_stream("WordDocument") => phrase!(document_old_word),
            _ if file.is_stream("EncryptedPackage") => phrase!(document_password),
            _ => phrase!(import_unsupported, kind = "office"),
        }
        .into());
    };
    let mut stream = Vec::new();
    file.open_stream(name).and_then(|it| it.take(MAX_FILE_BYTES as u64).read_to_end(&mut stream)).map_err(damaged)?;
    records::defuse(&mut stream)?;
    let mut options = XlsOptions::default();
    options.max_cells = MAX_VALUES;
    let mut workbook = Xls::new_with_options(wrapped(stream).map_err(damaged)?, options).map_err(refusal)?;
    let mut book = Book::default();
    for sheet in book.shown(workbook.sheets_metadata()) {
        book.start_sheet(&sheet)?;
        let range = workbook.worksheet_range(&sheet).map_err(refusal)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, cell) in range.used_cells() {
            let text = match cell {
                Data::Float(value) if value.fract() != 0.0 => {
                    pack.assume(phrase!(xls_numbers));
                    number::shown(*value, "")
                }
                Data::Bool(value) => value.to_string().to_uppercase(),
                Data::DateTime(moment) => {
                    book.has_dates = true;
                    number::moment(moment, "")
                }
                other => other.to_string(),
            };
            book.put(top as usize + row + 1, left as usize + column, &text)?;
        }
    }
    Ok(book)
}

fn wrapped(stream: Vec<u8>) -> io::Result<Cursor<Vec<u8>>> {
    let mut file = CompoundFile::create(Cursor::new(Vec::new()))?;
    let mut workbook = file.create_stream("Workbook")?;
    workbook.write_all(&stream)?;
    workbook.flush()?;
    drop(workbook);
    Ok(file.into_inner())
}

fn refusal(error: XlsError) -> ImportError {
    match error {
        XlsError::CellLimitExceeded { .. } => ImportError::Unfolds,
        error => ImportError::damaged("xls", error),
    }
}
