//! What a host's sheet has beside questions and answers: rounds, points, kinds of question, private notes and media.

mod answers;
mod columns;
mod explanation;
mod kinds;
mod shapes;

pub use columns::column;
pub use explanation::without_stop;
pub use kinds::{QuestionKind, is_tiebreaker, names_a_round};
pub use shapes::{corrected_shape, shaped, tidy_shape};

use super::limits::MAX_LIST;
use super::tidy::clean;
use super::{Collector, Counting, Draft, Phrase, Role, excerpt, files, phrase, words};
use crate::questions::media::Media;
use crate::questions::points::Points;
use crate::questions::question::{MAX_POINTS, Shape};
use crate::words::{Language, say};

/// What people put in a cell to say that it is empty.
const NOTHING: [&str; 14] =
    ["", "-", "–", "—", "n/a", "na", "no", "none", "null", "false", "non", "aucun", "aucune", "s.o."];

/// As a file states them.
#[derive(Clone, Debug, Default)]
pub struct Extras {
    pub round: String,
    /// The question's number in its round, which may be "TB".
    pub number: String,
    pub points: String,
    pub host_note: String,
    pub tiebreaker: String,
    pub picture: String,
    pub sound: String,
    /// The parts or the items to order, where the file gives them one by one. A part's forms are its lines.
    pub items: Vec<String>,
    /// The pictures that a workbook has on the row.
    pub placed: Vec<Result<Media, Phrase>>,
    /// A picture or sound that the question's markup named.
    pub embedded: String,
    /// What the host should check about this question.
    pub remarks: Vec<Phrase>,
}

fn is_nothing(cell: &str) -> bool {
    NOTHING.iter().any(|word| cell.eq_ignore_ascii_case(word))
}

impl Extras {
    pub fn is_tiebreaker(&self, draft: &Draft, is_literal: bool) -> bool {
        let is_ticked = !is_nothing(&self.tiebreaker)
            && !["0", "n"].contains(&words::fold(&self.tiebreaker).as_str())
            && words::truth(&self.tiebreaker).is_none_or(|(value, _)| value);
        let label = draft.text.split_once(':').map_or("", |(label, _)| label);
        let names = [&self.round, &self.number, &draft.category, label];
        is_ticked || kinds::mentions_tiebreaker(&draft.kind) || (!is_literal && names.into_iter().any(is_tiebreaker))
    }

    /// Like `2`, `0.5`, `2 pts` or `1 each`.
    pub fn points(&self, parts: usize) -> Result<Option<Points>, Phrase> {
        if is_nothing(&self.points) {
            return Ok(None);
        }
        let folded = words::fold(&self.points.replace('½', ".5"));
        let (number, unit) = folded.split_at(folded.find(char::is_alphabetic).unwrap_or(folded.len()));
        let points = Points::parse(number).filter(|_| !unit.contains(|c: char| c.is_ascii_digit()));
        let points = points.or(Points::parse(&folded)).ok_or_else(|| bad_points(&self.points))?;
        Ok(Some(if kinds::is_for_each(unit) { points.times(parts as f64) } else { points }))
    }

    pub fn media(&mut self, draft: &Draft, pack: &mut Collector) -> Result<Option<Media>, Phrase> {
        // Beside a picture that is there, its cell is only a caption.
        let picture = if self.placed.is_empty() { self.picture.as_str() } else { "" };
        let named = [(picture, false), (self.sound.as_str(), true)].into_iter().filter(|(cell, _)| !is_nothing(cell));
        let found = named.map(|(cell, is_sound)| pack.files.find(cell, is_sound)).chain(self.placed.iter().cloned());
        let mut media = found.collect::<Result<Vec<Media>, Phrase>>().and_then(|mut all| {
            all.dedup();
            if all.len() > 1 { Err(phrase!(import_several_media)) } else { Ok(all.pop()) }
        });
        if !self.embedded.is_empty() && matches!(media, Ok(None)) {
            let found = pack.files.find(&self.embedded, false);
            self.remarks.extend(found.clone().err().map(|cause| phrase!(import_embedded_lost; cause = cause)));
            media = Ok(found.ok());
        }
        if !pack.literal && media.as_ref().is_ok_and(|media| media.as_ref().is_some_and(files::may_be_a_page)) {
            pack.assume(phrase!(import_link_may_be_a_page));
        }
        // Other programs' pictures are mostly decoration, and stay on their own servers.
        if media.is_err() && !pack.literal && draft.counting != Counting::Sheet {
            pack.assume(phrase!(import_media_dropped));
            return Ok(None);
        }
        media
    }
}

pub fn bad_points(written: &str) -> Phrase {
    phrase!(import_bad_points, points = excerpt(written), limit = MAX_POINTS)
}

/// Gives a draft its round, under a title that is more than a number, and as its category if the file has none.
/// The title is in the language of the round's `heading`.
pub fn put_round(draft: &mut Draft, round: String, heading: &str, is_category: bool) {
    if is_category {
        draft.put(Role::Category, round.clone());
    }
    let title = round.strip_suffix(".0").unwrap_or(&round).parse::<u8>().map(|number| {
        let title = |language: Language| say!(language, import_round, number);
        let heading = words::fold(heading);
        let is_named =
            |title: &String| words::fold(title).split(' ').any(|word| word.len() > 3 && heading.contains(word));
        Language::all().map(title).find(is_named).unwrap_or_else(|| title(Language::default()))
    });
    draft.put(Role::Round, title.unwrap_or(round));
}

/// Only a bare label goes: "TB:" and "In a final (tie-break):" may be part of what is asked.
pub fn drop_tiebreaker_label(text: &mut String) {
    let is_bare = |label: &str| label.len() > 4 && !label.contains(['(', '–', '—']) && !label.contains(" - ");
    if let Some((label, question)) = text.split_once(':')
        && is_bare(label)
        && is_tiebreaker(label)
        && !question.trim().is_empty()
    {
        *text = question.trim().to_owned();
    }
}

/// An answer's lines may be its parts, and cleaning joins them.
pub fn keep_lines(draft: &mut Draft) {
    if draft.key.contains('\n') && draft.extras.as_ref().is_none_or(|extras| extras.items.is_empty()) {
        let lines = draft.key.lines().map(clean).filter(|line| !line.is_empty());
        draft.extras.get_or_insert_default().items = lines.take(MAX_LIST).collect();
    }
}

/// The shape that the file states, or else one that the wording makes plain. It leaves the text to show in `key`.
pub fn shape(draft: &mut Draft, extras: &mut Extras, pack: &mut Collector) -> Result<Shape, Phrase> {
    let stated = kinds::stated(&draft.kind);
    if pack.literal {
        return shapes::literal(stated, draft, extras);
    }
    if stated.is_none() && draft.counting == Counting::Sheet && kinds::is_unknown(&draft.kind) {
        pack.assume(phrase!(import_unknown_kind, kind = excerpt(&draft.kind)));
    }
    let kind = stated.or_else(|| kinds::guessed(draft, extras)).unwrap_or(QuestionKind::Single);
    match shapes::read(kind, stated.is_some(), draft, extras) {
        Err(cause) if stated.is_none() => {
            extras.remarks.push(phrase!(import_read_as_single; cause = cause));
            Ok(Shape::Single)
        }
        read => read,
    }
}
