//! What a host is told about a row that was left out, or a file that was refused.

use super::limits::{MAX_DEPTH, MAX_QUESTIONS};
use super::tidy::{clean, shorten};
use super::{Phrase, phrase};
use crate::words::{Language, say};

#[derive(Clone)]
pub enum Place {
    Line(usize),
    /// The sheet is named only when the workbook has several.
    Row {
        sheet: Option<String>,
        number: usize,
    },
    /// A whole JSON file is often one line.
    Entry {
        number: usize,
        line: usize,
    },
}

impl Place {
    pub fn words(&self, language: Language) -> String {
        match self {
            Place::Line(line) => say!(language, import_line, line),
            Place::Row { sheet: None, number } => say!(language, import_row, number),
            Place::Row { sheet: Some(sheet), number } => {
                say!(language, import_row_of_sheet, number, sheet = excerpt(sheet))
            }
            Place::Entry { number, line } => say!(language, import_entry, number, line),
        }
    }
}

/// Why a whole file is refused. `Display` says it in English.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.words(Language::default()))]
pub enum ImportError {
    TooMany,
    Unfolds,
    TooDeep,
    Unrecognised,
    UnclearQuestion,
    UnclearAnswer,
    NoKey,
    /// A cause that only one reader meets.
    Other(Phrase),
}

impl From<Phrase> for ImportError {
    fn from(cause: Phrase) -> ImportError {
        ImportError::Other(cause)
    }
}

impl ImportError {
    pub(super) fn damaged(format: &str, detail: impl ToString) -> ImportError {
        phrase!(import_damaged, format, detail = shorten(&clean(&detail.to_string()), 200)).into()
    }

    pub fn words(&self, language: Language) -> String {
        match self {
            ImportError::TooMany => say!(language, import_too_many, thousands = MAX_QUESTIONS / 1000),
            ImportError::Unfolds => say!(language, import_unfolds),
            ImportError::TooDeep => say!(language, import_too_deep, limit = MAX_DEPTH),
            ImportError::Unrecognised => say!(language, import_unrecognised),
            ImportError::UnclearQuestion => say!(language, import_unclear_question),
            ImportError::UnclearAnswer => say!(language, import_unclear_answer),
            ImportError::NoKey => say!(language, import_no_key),
            ImportError::Other(cause) => cause.words(language),
        }
    }
}

/// A piece of the file, short and clean enough to stand in a sentence.
pub fn excerpt(text: &str) -> String {
    shorten(&clean(&shorten(text, 200)), 40)
}
