//! Cleans and validates one question.

use std::collections::HashSet;

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use super::limits::MAX_LIST;
use super::{Phrase, host, ids, phrase};
use crate::questions::points::Points;
use crate::questions::question::{
    MAX_ANSWER_CHARS, MAX_CATEGORY_CHARS, MAX_ID_CHARS, MAX_NOTE_CHARS, MAX_POINTS, MAX_QUESTION_CHARS, Question,
};

/// Gives the question a derived id if it has none. Tidying twice changes nothing.
pub fn tidy(question: Question) -> Result<Question, Phrase> {
    let text =
        optional("question", &question.text, MAX_QUESTION_CHARS)?.ok_or_else(|| phrase!(import_empty_question))?;
    let answer = optional("answer", &question.answer, MAX_ANSWER_CHARS)?.ok_or_else(|| phrase!(import_empty_answer))?;
    let mut seen = HashSet::from([answer.clone()]);
    let accept = distinct("accept", &question.accept, &mut seen)?;
    let wrong = distinct("wrong", &question.wrong, &mut seen)?;
    let category = optional("category", &question.category.unwrap_or_default(), MAX_CATEGORY_CHARS)?;
    let note = optional("note", &question.note.unwrap_or_default(), MAX_NOTE_CHARS)?;
    let id = match clean(&question.id) {
        id if id.is_empty() => ids::of_content(&text, question.media.as_ref()),
        id if id.chars().count() > MAX_ID_CHARS => ids::derive(&id),
        id => id,
    };
    let shape = host::tidy_shape(question.shape, &answer, &accept, &wrong)?;
    let round = optional("round", &question.round.unwrap_or_default(), MAX_CATEGORY_CHARS)?;
    let host_note = optional("note", &question.host_note.unwrap_or_default(), MAX_NOTE_CHARS)?;
    if let Some(points) = question.points.filter(|it| !(Points::ZERO..=Points::whole(MAX_POINTS)).contains(it)) {
        return Err(host::bad_points(&points.to_string()));
    }
    let (round, category) = if question.tiebreaker { (None, None) } else { (round, category) };
    Ok(Question { id, category, text, answer, accept, wrong, note, shape, round, host_note, ..question })
}

/// One line with single spaces, composed accents and nothing that hides or reorders text.
pub fn clean(text: &str) -> String {
    let visible = text.replace(|c: char| is_hidden(c) && !c.is_whitespace(), "");
    let is_blank = |c| matches!(c, ' ' | '\u{200c}'..='\u{200f}' | '\u{fe0f}' | '\u{2800}' | '\u{3164}');
    match visible.split_whitespace().join(" ") {
        cleaned if cleaned.is_ascii() => cleaned,
        cleaned if cleaned.chars().all(is_blank) => String::new(),
        cleaned => cleaned.nfc().collect(),
    }
}

/// Joiners and direction marks stay: emoji, Persian and Hebrew need them.
fn is_hidden(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{ad}' | '\u{200b}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

pub fn shorten(text: &str, limit: usize) -> String {
    let fits = text.chars().nth(limit).is_none();
    if fits { text.to_owned() } else { text.chars().take(limit - 1).chain(['…']).collect() }
}

/// `field` picks the sentence in the catalogue.
fn optional(field: &str, text: &str, limit: usize) -> Result<Option<String>, Phrase> {
    let text = clean(text);
    match text.chars().count() {
        0 => Ok(None),
        length if length > limit => Err(phrase!(import_too_long, field, length, limit)),
        _ => Ok(Some(text)),
    }
}

pub fn distinct(field: &str, items: &[String], seen: &mut HashSet<String>) -> Result<Vec<String>, Phrase> {
    if items.len() > MAX_LIST {
        return Err(phrase!(import_too_many_items, field, limit = MAX_LIST));
    }
    let mut kept = Vec::with_capacity(items.len());
    for item in items {
        kept.extend(optional(field, item, MAX_ANSWER_CHARS)?.filter(|item| seen.insert(item.clone())));
    }
    Ok(kept)
}

pub fn append(text: &mut String, more: &str) {
    if !text.is_empty() {
        text.push(' ');
    }
    text.push_str(more);
}
