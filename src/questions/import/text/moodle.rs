//! Moodle XML: multiple choice, true or false, short answer and numbers.

use std::mem::take;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::gift;
use crate::questions::import::limits::{MAX_DEPTH, MAX_LIST};
use crate::questions::import::xml::{self, Piece, attribute};
use crate::questions::import::{Collector, Counting, Draft, ImportError, Phrase, Place, Role, excerpt, phrase};

#[derive(Default)]
struct Entry {
    kind: String,
    draft: Draft,
    /// Each with whether it earns full credit.
    answers: Vec<(String, bool)>,
    has_margin: bool,
}

pub fn read(text: &str, pack: &mut Collector) -> Result<Phrase, ImportError> {
    let (mut path, mut entry, mut category) = (Vec::<String>::new(), Entry::default(), String::new());
    let (mut content, mut is_html, mut is_right, mut number) = (String::new(), false, false, 0);
    let mut lines = text.match_indices(['\n', '<']).scan(1, |line, (at, mark)| {
        *line += usize::from(mark == "\n");
        Some((*line, &text[at..]))
    });
    xml::read(text.as_bytes(), "Moodle XML", |piece| {
        match piece {
            Piece::Open(_) if path.len() == MAX_DEPTH => return Err(ImportError::TooDeep),
            Piece::Open(tag) => {
                let name = path.push_mut(tag.local_name().as_ref().to_owned());
                match name.as_str() {
                    "question" => entry.kind = attribute(tag, "type").unwrap_or_default(),
                    "answer" => is_right = xml::number(tag, "fraction") >= Some(99.9),
                    _ => {}
                }
                if name != "text" {
                    let format = attribute(tag, "format");
                    is_html = format.map_or(name != "answer", |format| format == "html");
                }
                content.clear();
            }
            Piece::Text(text) => content.push_str(text),
            Piece::Close(_) => {
                let plain = || if is_html { gift::without_html(&content) } else { content.trim().to_owned() };
                match path.iter().skip(1).map(String::as_str).collect::<Vec<_>>()[..] {
                    [_, "category", "text"] => category = gift::category(&content).to_owned(),
                    [_, "questiontext", "text"] => {
                        entry.draft.text = plain();
                        entry.draft.put(Role::Picture, picture(&content).unwrap_or_default().to_owned());
                    }
                    [_, "questiontext", "file"] => {
                        let name = entry.draft.extras.as_mut().map(|extras| &mut extras.picture);
                        if let Some((name, bytes)) = name.zip(BASE64_STANDARD.decode(content.trim()).ok()) {
                            // Questions often give their pictures the same name.
                            *name = format!("{number} {}", name.rsplit('/').next().unwrap_or_default());
                            pack.files.offer(name, bytes)?;
                        }
                    }
                    [_, "generalfeedback", "text"] => entry.draft.note = plain(),
                    [_, "answer", "text"] if entry.answers.len() <= MAX_LIST => entry.answers.push((plain(), is_right)),
                    [_, "answer", "tolerance"] => {
                        entry.has_margin |= content.trim().parse().is_ok_and(|it: f64| it != 0.0)
                    }
                    ["question"] => {
                        let line = lines.find(|(_, rest)| rest.starts_with("<question ")).map_or(0, |(line, _)| line);
                        let mut entry = take(&mut entry);
                        if entry.kind != "category" {
                            number += 1;
                            entry.draft.category.clone_from(&category);
                            let draft = draft(entry, pack);
                            pack.push(Place::Entry { number, line }, draft)?;
                        }
                    }
                    _ => {}
                }
                path.pop();
            }
        }
        Ok(())
    })?;
    if path.is_empty() { Ok(phrase!(import_format_moodle)) } else { Err(phrase!(moodle_cut_short).into()) }
}

fn picture(html: &str) -> Option<&str> {
    html.split_once("<img")?.1.split_once("src=")?.1.split(['"', '\'']).nth(1)
}

fn draft(Entry { kind, mut draft, answers, has_margin }: Entry, pack: &mut Collector) -> Result<Draft, Phrase> {
    let mut right = answers.iter().filter(|(_, is_right)| *is_right).map(|(text, _)| text.clone());
    match kind.as_str() {
        "multichoice" | "truefalse" | "shortanswer" | "numerical" => {}
        "essay" => return Err(phrase!(import_essay)),
        "matching" => return Err(phrase!(import_matching)),
        _ => return Err(phrase!(moodle_unplayable, kind = excerpt(&kind))),
    }
    draft.key = right.next().ok_or_else(|| phrase!(import_no_single_full_credit))?;
    (draft.accept, draft.counting) = (right.collect(), Counting::Never);
    if kind == "multichoice" {
        draft.options = answers.into_iter().map(|(text, _)| text).filter(|it| !draft.accept.contains(it)).collect();
    } else if kind == "truefalse" {
        draft.key = if draft.key.eq_ignore_ascii_case("true") { "True" } else { "False" }.to_owned();
    } else if has_margin {
        pack.assume(phrase!(import_margin_dropped));
    }
    Ok(draft)
}
