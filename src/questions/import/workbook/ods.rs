//! OpenDocument sheets. Each cell's text is taken as it is shown. `calamine` would expand repeated rows in memory,
//! and give 0.5 for "50%".

use std::io::BufRead;
use std::mem::take;

use quick_xml::events::BytesStart;

use super::Book;
use crate::questions::import::ImportError;
use crate::questions::import::limits::Budget;
use crate::questions::import::xml::{self, Piece, attribute, number};

const VALUES: [&str; 4] = ["value", "string-value", "boolean-value", "date-value"];

#[derive(Default)]
struct Cursor {
    book: Book,
    /// Rows before the open one.
    row: usize,
    row_repeats: usize,
    column: usize,
    column_repeats: usize,
    cells: Vec<(usize, String)>,
    text: String,
    /// Some writers give only the value, with no text.
    value: String,
    in_paragraph: bool,
    in_comment: bool,
    budget: Budget,
}

pub fn read(content: impl BufRead) -> Result<Book, ImportError> {
    let mut cursor = Cursor::default();
    xml::read(content, "ods", |piece| match piece {
        Piece::Open(tag) => cursor.open(tag),
        Piece::Close(name) => cursor.close(name),
        Piece::Text(text) => cursor.write(text),
    })?;
    Ok(cursor.book)
}

impl Cursor {
    fn open(&mut self, tag: &BytesStart) -> Result<(), ImportError> {
        match tag.local_name().as_ref() {
            "annotation" => self.in_comment = true,
            _ if self.in_comment => {}
            "table" => {
                self.row = 0;
                self.book.start_sheet(&attribute(tag, "name").unwrap_or_default())?;
            }
            "table-row" => (self.column, self.row_repeats) = (0, number(tag, "number-rows-repeated").unwrap_or(1)),
            "table-cell" | "covered-table-cell" => {
                self.column_repeats = number(tag, "number-columns-repeated").unwrap_or(1);
                self.value = VALUES.iter().find_map(|name| attribute(tag, name)).unwrap_or_default();
                self.text.clear();
            }
            "p" => {
                self.in_paragraph = true;
                self.write("\n")?;
            }
            "s" | "tab" => self.write(" ")?,
            "line-break" => self.write("\n")?,
            _ => {}
        }
        Ok(())
    }

    fn write(&mut self, text: &str) -> Result<(), ImportError> {
        if self.in_paragraph && !self.in_comment {
            self.budget.spend(0, text.len())?;
            self.text.push_str(text);
        }
        Ok(())
    }

    fn close(&mut self, name: &str) -> Result<(), ImportError> {
        match name {
            "annotation" => self.in_comment = false,
            _ if self.in_comment => {}
            "p" => self.in_paragraph = false,
            "table-cell" | "covered-table-cell" => {
                let text = if self.text.trim().is_empty() { self.value.trim() } else { self.text.trim() };
                let end = self.column.saturating_add(self.column_repeats);
                if !text.is_empty() {
                    self.budget
                        .spend(self.column_repeats, text.len().saturating_mul(self.column_repeats.saturating_sub(1)))?;
                    self.cells.extend((self.column..end).map(|column| (column, text.to_owned())));
                }
                self.column = end;
            }
            "table-row" => {
                let (cells, end) = (take(&mut self.cells), self.row.saturating_add(self.row_repeats));
                let is_stored = !cells.is_empty() && !self.book.sheets.is_empty();
                for row in (self.row..end).take_while(|_| is_stored) {
                    cells.iter().try_for_each(|(column, text)| self.book.put(row + 1, *column, text))?;
                }
                self.row = end;
            }
            _ => {}
        }
        Ok(())
    }
}
