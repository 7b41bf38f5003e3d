//! `quizboard questions convert`: any question file in, our JSON out.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::Context;

use crate::questions::export;
use crate::questions::import::{Import, MAX_FILE_BYTES, import};

pub fn run(file: &Path) -> anyhow::Result<ExitCode> {
    let pack = read(file)?;
    let mut report = io::BufWriter::new(io::stderr().lock());
    for assumption in &pack.assumptions {
        writeln!(report, "{assumption}")?;
    }
    for problem in &pack.problems {
        writeln!(report, "{problem}")?;
    }
    let (usable, left_out) = (pack.questions.len(), pack.problems.len());
    writeln!(report, "Read as {}: {usable} usable, {left_out} left out.", pack.format)?;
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
        .with_context(|| format!("cannot read {}", file.display()))?;
    let mut pack = import(&bytes).with_context(|| format!("cannot import {}", file.display()))?;
    pack.name = pack.name.or_else(|| Some(file.file_stem()?.to_string_lossy().into_owned()));
    Ok(pack)
}
