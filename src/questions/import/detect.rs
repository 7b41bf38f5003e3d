//! Tells the text formats apart by their first lines.

use super::table::delimited::{self, Dialect};
use super::text::{aiken, gift, list, open_trivia_qa, own};
use super::{Collector, ImportError, Phrase, phrase, tree};

const SAMPLE_LINES: usize = 400;
const SAMPLE_BYTES: usize = 128 * 1024;

pub fn read(text: &str, pack: &mut Collector) -> Result<Phrase, ImportError> {
    let text = unfenced(text);
    let start = text.trim_start_matches('\n');
    let sample = &start[..start.floor_char_boundary(SAMPLE_BYTES)];
    let lines: Vec<&str> = sample.lines().filter(|line| !line.trim().is_empty()).take(SAMPLE_LINES).collect();
    if let Some(at) = text.lines().position(|line| line.starts_with("<<<<<<< ")) {
        return Err(phrase!(import_merge_conflict, line = at + 1).into());
    }
    if tree::is_json(sample) {
        return tree::read_json(text, pack);
    }
    if ["<?xml", "<!doctype", "<html"].iter().any(|tag| sample.trim_start().to_ascii_lowercase().starts_with(tag)) {
        return Err(phrase!(import_unsupported, kind = "markup").into());
    }
    match delimited::sniff(sample) {
        // A cell may hold lines of any other format.
        Some(Dialect { separator, starts_with_header: true, .. }) => delimited::read(text, separator, pack),
        _ if open_trivia_qa::fits(&lines) => open_trivia_qa::read(text, pack),
        _ if aiken::fits(&lines) => aiken::read(text, pack),
        _ if own::fits(&lines) => own::read(text, pack),
        _ if gift::fits(&lines) => gift::read(text, pack),
        _ if tree::is_yaml(&lines) => tree::read_yaml(text, pack),
        Some(Dialect { separator, is_list: true, .. }) => list::read(text, separator, pack),
        Some(Dialect { separator, .. }) => delimited::read(text, separator, pack),
        None if tree::could_be_yaml(&lines) => tree::read_yaml(text, pack),
        None => Err(ImportError::Unrecognised),
    }
}

/// Text copied from a chat often keeps its code fence. The lines keep their numbers.
fn unfenced(text: &str) -> &str {
    let inside = text.strip_prefix("```").and_then(|rest| rest.trim_end().strip_suffix("```"));
    inside.map_or(text, |inside| inside.trim_start_matches(char::is_alphanumeric))
}
