//! Undoes the habits of flash cards, quiz shows and templates, in whichever format they come.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::mem::take;

use regex::{Captures, regex};

use super::heading::{Heading, classify};
use super::{Collector, Draft, Role, excerpt, phrase};

/// "{{c1::Lima}} is in Peru" asks for its first gap. What else the card has is a note.
pub fn open_cloze(draft: &mut Draft) {
    if !draft.text.contains("{{c") {
        return;
    }
    let mut hidden = None;
    let gap = |found: &Captures| match hidden {
        Some(_) => found[1].to_owned(),
        None => {
            hidden = Some(found[1].to_owned());
            "_____".to_owned()
        }
    };
    draft.text = regex!(r"\{\{c[0-9]+::([^{}]+?)(?:::[^{}]*)?\}\}").replace_all(&draft.text, gap).into_owned();
    if let Some(hidden) = hidden {
        let back = take(&mut draft.key);
        draft.put(Role::Note, back);
        draft.key = hidden;
    }
}

/// The back of a card may start with its front. So may the rest of a quotation, but not in every row.
pub fn drop_repeated_questions(drafts: &mut [&mut Draft], pack: &mut Collector) {
    let rest = |draft: &Draft| {
        let rest = draft.key.trim().strip_prefix(draft.text.trim())?;
        Some(rest.trim().to_owned()).filter(|_| rest.starts_with(char::is_whitespace) || draft.text.ends_with('?'))
    };
    let is_habit = drafts.len() > 2 && drafts.iter().all(|draft| rest(draft).is_some());
    for draft in drafts.iter_mut().filter(|it| is_habit || it.text.trim().ends_with('?') || it.key.contains('\n')) {
        if let Some(rest) = rest(draft).filter(|rest| !rest.is_empty()) {
            draft.key = rest;
            pack.assume(phrase!(import_question_repeated));
        }
    }
}

/// What "Who is Frida Kahlo?" names.
pub fn named_by_response(key: &str) -> Option<&str> {
    let response = regex!(r"(?i)^(?:what|who|where|when)(?:['’]s|['’]re| is| are| was| were):? (.*[^?\s])[?\s]*$");
    Some(key).filter(|key| key.starts_with(['W', 'w'])).and_then(|key| Some(response.captures(key)?.get(1)?.as_str()))
}

/// "What Is Love" is a song, unless most of the file answers in that way.
pub fn drop_response_wording(drafts: &mut [&mut Draft], pack: &mut Collector) {
    let is_likely = |draft: &Draft| regex!(r"^\S+ (is|are|was|were) ").is_match(&draft.key);
    let responses = || drafts.iter().filter(|draft| named_by_response(&draft.key).is_some());
    let count = responses().count();
    let is_habit = count * 2 > drafts.len()
        && (count > 2 || responses().all(|draft| is_likely(draft) && !draft.text.ends_with('?')));
    for draft in drafts.iter_mut() {
        let Some(named) = named_by_response(&draft.key).map(str::to_owned) else { continue };
        if is_habit {
            for form in
                [&mut draft.key].into_iter().chain(&mut draft.accept).chain(&mut draft.wrong).chain(&mut draft.options)
            {
                *form = named_by_response(form).unwrap_or(form).to_owned();
            }
            pack.assume(phrase!(import_responses));
        } else if is_likely(draft) && !draft.has_options() {
            let remark = phrase!(import_forms_guessed, answer = excerpt(&draft.key), forms = excerpt(&named));
            draft.extras.get_or_insert_default().remarks.push(remark);
            draft.accept.push(named);
        }
    }
}

/// A template's own words, or headings once more.
pub fn is_placeholder(Draft { text, key, .. }: &Draft) -> bool {
    let is_heading = |cell: &str| {
        let cell = regex!(r"(?i)^((enter|type|write|insert|sample|example|test|new|your) )+| (goes )?here\W*$")
            .replace_all(cell, "");
        let Heading { certain, role, .. } = classify(&cell);
        certain
            && (role == Role::Question || role.is_key() || (role == Role::Option && (cell.len() > 2 || text == "Q")))
    };
    let blank = regex!(r"(?i)^\W*(tb[acd]|todo|xxx+|\?\?+|([a-z]+ ){0,2}question (goes )?here)\W*$");
    (text.len() < 30 && (blank.is_match(text) || (!text.ends_with('?') && is_heading(text) && is_heading(key))))
        || matches!(key.as_str(), "TODO" | "???")
}

/// The one spelling of each category and round, which a file may write in several cases or with a full stop.
#[derive(Default)]
pub struct Spellings(HashMap<String, String>);

impl Spellings {
    pub fn unify(&mut self, drafts: &mut [&mut Draft]) -> bool {
        let bare = |name: &str| name.trim_end_matches(['.', ':', ' ']).to_lowercase();
        let mut names: Vec<&mut String> = Vec::new();
        for Draft { category, extras, .. } in drafts.iter_mut().map(|draft| &mut **draft) {
            names.extend(
                [category].into_iter().chain(extras.as_mut().map(|it| &mut it.round)).filter(|it| !it.is_empty()),
            );
        }
        let is_mixed = |name: &str| name.contains(char::is_lowercase) && name.contains(char::is_uppercase);
        names.sort_by_key(|name| (Reverse(is_mixed(name)), name.len()));
        let mut is_changed = false;
        for name in names {
            let usual = self.0.entry(bare(name)).or_insert_with(|| name.clone());
            is_changed |= name != usual;
            name.clone_from(usual);
        }
        is_changed
    }
}
