//! What a file may hold, and unfold into, before it is refused.

use super::ImportError;

pub const MAX_FILE_BYTES: usize = 10 * 1024 * 1024;
/// The pictures and sounds of one file, unpacked.
pub const MAX_MEDIA_BYTES: usize = 25 * 1024 * 1024;
pub const MAX_QUESTIONS: usize = 50_000;
/// Questions and unusable rows together.
const MAX_ROWS: usize = 2 * MAX_QUESTIONS;
pub const MAX_DEPTH: usize = 16;
/// Of one question's wrong options, and of its accepted forms.
pub const MAX_LIST: usize = 200;

pub const MAX_VALUES: usize = 1_300_000;
const MAX_TEXT_BYTES: usize = 32 * 1024 * 1024;

/// Counts values before they are stored, since aliases, shared strings and repeats make much out of little.
#[derive(Default)]
pub struct Budget {
    values: usize,
    bytes: usize,
}

impl Budget {
    pub fn spend(&mut self, values: usize, bytes: usize) -> Result<(), ImportError> {
        self.values = self.values.saturating_add(values);
        self.bytes = self.bytes.saturating_add(bytes);
        if self.values > MAX_VALUES || self.bytes > MAX_TEXT_BYTES { Err(ImportError::Unfolds) } else { Ok(()) }
    }
}

pub fn check_rows(count: usize) -> Result<(), ImportError> {
    if count > MAX_ROWS { Err(ImportError::TooMany) } else { Ok(()) }
}
