//! A zip of one file of questions, and the pictures and sounds that it names.

use super::archive::Archive;
use crate::questions::import::limits::MAX_FILE_BYTES;
use crate::questions::import::{Collector, ImportError, Phrase, excerpt, phrase, read_file};
use crate::questions::media::MAX_UPLOAD_BYTES;

/// The first of these that the zip has is the questions: a text file beside a sheet is its instructions.
const QUESTION_FILES: [&[&str]; 3] =
    [&["csv", "tsv", "xlsx", "ods", "json"], &["yaml", "yml", "gift", "txt"], &["xls", "docx", "md", "xml"]];

/// What an archiver, a file manager or an open spreadsheet leaves behind.
fn is_litter(path: &str) -> bool {
    let file = path.rsplit('/').next().unwrap_or_default();
    path.contains("__macosx/") || file.is_empty() || file.starts_with(['.', '~']) || file == "thumbs.db"
}

pub fn read(mut archive: Archive, pack: &mut Collector) -> Result<Phrase, ImportError> {
    let paths: Vec<(usize, String)> =
        archive.names.iter().cloned().enumerate().filter(|(_, it)| !is_litter(it)).collect();
    let with = |extensions: &&[&str]| -> Vec<&(usize, String)> {
        paths.iter().filter(|(_, path)| path.rsplit_once('.').is_some_and(|(_, it)| extensions.contains(&it))).collect()
    };
    let (sheet, path) = match QUESTION_FILES.iter().map(with).find(|found| !found.is_empty()).as_deref() {
        Some([only]) => *only,
        Some([(_, one), (_, other), ..]) => {
            return Err(phrase!(import_several_sheets, one = excerpt(one), other = excerpt(other)).into());
        }
        _ => return Err(phrase!(import_unsupported, kind = "zip").into()),
    };
    let folder = &path[..path.rfind('/').map_or(0, |at| at + 1)];
    for (index, path) in paths.iter().filter(|(index, _)| index != sheet) {
        pack.files.offer(path.strip_prefix(folder).unwrap_or(path), archive.bytes(*index, MAX_UPLOAD_BYTES)?)?;
    }
    let format = read_file(&archive.bytes(*sheet, MAX_FILE_BYTES)?, true, pack)?;
    Ok(phrase!(import_format_zip; format = format))
}
