//! `quizboard questions convert`: any question file in, our JSON out.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::Context;

use crate::questions::export;
use crate::questions::import::{Import, MAX_FILE_BYTES, import};
use crate::words::{Language, say};

pub fn run(file: &Path) -> anyhow::Result<ExitCode> {
    let pack = read(file)?;
    let mut report = io::BufWriter::new(io::stderr().lock());
    let language = Language::default();
    for remark in pack.assumed.iter().chain(&pack.problems) {
        writeln!(report, "{}", remark.words(language))?;
    }
    let (format, usable, left_out) = (pack.format.words(language), pack.questions.len(), pack.problems.len());
    writeln!(report, "{}", say!(language, import_summary, format, usable, left_out))?;
    report.flush()?;

    super::print(&export::json(pack.name.as_deref().unwrap_or_default(), &pack.questions))?;
    Ok(ExitCode::SUCCESS)
}

/// Imports a file, and names the pack after it unless the file states a name.
pub fn read(file: &Path) -> anyhow::Result<Import> {
    let mut bytes = Vec::new();
    // One byte past the limit is enough for a refusal, even of a pipe that never ends.
    File::open(file)
        .and_then(|source| source.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| say!(Language::default(), import_cannot_read, file = file.to_string_lossy()))?;
    let mut pack = import(&bytes)
        .with_context(|| say!(Language::default(), import_cannot_import, file = file.to_string_lossy()))?;
    pack.name = pack.name.or_else(|| Some(file.file_stem()?.to_string_lossy().into_owned()));
    Ok(pack)
}
