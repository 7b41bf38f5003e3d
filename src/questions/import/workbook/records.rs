//! Measures an xls before calamine reads it, since that copies a shared text or formula into every cell that uses it.

use std::ops::Range;

use super::MAX_SHEETS;
use crate::questions::import::limits::Budget;
use crate::questions::import::{ImportError, phrase};

const FORMULA: usize = 0x06;
const END: usize = 0x0a;
const PASSWORD: usize = 0x2f;
const CONTINUE: usize = 0x3c;
const SHEET: usize = 0x85;
const NUMBERS: usize = 0xbd;
const TEXTS: usize = 0xfc;
const TEXT_CELL: usize = 0xfd;
const BEGIN: usize = 0x809;

/// Little-endian, and 0 past the end.
fn number(bytes: &[u8], at: usize, size: usize) -> usize {
    bytes.get(at..at + size).unwrap_or_default().iter().rev().fold(0, |sum, &byte| (sum << 8) | usize::from(byte))
}

/// The kind and the place of each record of the part that starts here.
fn part(stream: &[u8], mut at: usize) -> impl Iterator<Item = (usize, Range<usize>)> {
    let mut depth = 0;
    std::iter::from_fn(move || {
        let (kind, data) = (number(stream, at, 2), at + 4..at + 4 + number(stream, at + 2, 2));
        (at, depth) = (data.end, depth + i32::from(kind == BEGIN) - i32::from(kind == END));
        (data.end <= stream.len() && (kind != END || depth > 0)).then_some((kind, data))
    })
}

/// Refuses a workbook that would unfold, and empties its formulas, whose results stay.
pub fn defuse(stream: &mut [u8]) -> Result<(), ImportError> {
    let (mut sheets, mut texts, mut last) = (Vec::new(), Vec::new(), 0);
    for (kind, data) in part(stream, 0) {
        last = if kind == CONTINUE { last } else { kind };
        match kind {
            PASSWORD => return Err(phrase!(document_password).into()),
            SHEET => sheets.push(number(stream, data.start, 4)),
            TEXTS => texts = vec![stream[data].get(8..).unwrap_or_default()],
            CONTINUE if last == TEXTS => texts.push(&stream[data]),
            _ => {}
        }
    }
    let (lengths, mut budget, mut end) = (lengths(texts), Budget::default(), 0);
    budget.spend(lengths.len(), 0)?;
    let mut formulas = Vec::new();
    sheets.sort_unstable();
    for &start in &sheets {
        if start < end || sheets.len() > MAX_SHEETS {
            return Err(ImportError::Unfolds);
        }
        for (kind, data) in part(stream, start) {
            end = data.end;
            match kind {
                TEXT_CELL => budget.spend(1, lengths.get(number(stream, data.start + 6, 4)).copied().unwrap_or(0))?,
                NUMBERS => budget.spend(data.len() / 6, 0)?,
                FORMULA if data.len() > 22 => formulas.push(data.start + 20..data.end),
                _ => {}
            }
        }
    }
    formulas.into_iter().for_each(|formula| stream[formula].fill(0));
    Ok(())
}

/// The most bytes that each shared text can take. A text that runs into the next record states its width again.
fn lengths(records: Vec<&[u8]>) -> Vec<usize> {
    let (mut records, mut rest, mut lengths) = (records.into_iter(), &[][..], Vec::new());
    while let Some(start) = Some(rest).filter(|rest| !rest.is_empty()).or_else(|| records.next()) {
        let (mut chars, mut flags) = (number(start, 0, 2), number(start, 2, 1));
        let (runs_size, extra_size) = (2 * ((flags >> 3) & 1), flags & 4);
        let mut skipped = 4 * number(start, 3, runs_size) + number(start, 3 + runs_size, extra_size);
        rest = start.get(3 + runs_size + extra_size..).unwrap_or_default();
        lengths.push(chars * (1 + (flags & 1)));
        loop {
            let here = chars.min(rest.len() >> (flags & 1));
            (chars, rest) = (chars - here, &rest[here << (flags & 1)..]);
            let Some(next) = (chars > 0).then(|| records.next()).flatten() else { break };
            (flags, rest) = (number(next, 0, 1), next.get(1..).unwrap_or_default());
        }
        while skipped > rest.len() {
            let Some(next) = records.next() else { return lengths };
            (skipped, rest) = (skipped - rest.len(), next);
        }
        rest = &rest[skipped..];
    }
    lengths
}
