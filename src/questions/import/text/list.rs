//! One question a line, as IRC bots keep them: the question, then each accepted answer.

use super::numbered;
use crate::questions::import::limits::MAX_LIST;
use crate::questions::import::{Collector, Draft, ImportError, Phrase, Place, phrase};

pub fn read(text: &str, separator: char, pack: &mut Collector) -> Result<Phrase, ImportError> {
    for (number, line) in numbered(text) {
        let is_comment = (line.starts_with('#') || line.starts_with("//")) && !line.contains(separator);
        if !line.is_empty() && !is_comment {
            let draft = entry(line, separator);
            if draft.as_ref().is_ok_and(|draft| draft.accept.iter().any(|form| !form.is_empty())) {
                pack.assume(phrase!(import_all_parts_right, separator = separator.to_string()));
            }
            pack.push(Place::Line(number), draft)?;
        }
    }
    Ok(phrase!(import_format_list))
}

fn entry(line: &str, separator: char) -> Result<Draft, Phrase> {
    let mut parts: Vec<&str> = line.splitn(MAX_LIST + 3, separator).collect();
    if parts.len() < 2 {
        return Err(phrase!(import_no_separator, separator = separator.to_string()));
    }
    // In "What is 6*7?*42" the question runs to its question mark.
    let ends_question = |part: &&str| part.trim_end().ends_with('?');
    let last = match parts[..parts.len() - 1].iter().position(ends_question) {
        Some(last) if !parts[0].contains('?') => last,
        _ => 0,
    };
    let answers = parts.split_off(last + 1);
    // "M*A*S*H" and "2*3", on either side of the separator.
    let is_fragment = |part: &&str| part.chars().count() == 1;
    if separator == '*' && answers.len() > 1 && answers.iter().filter(|part| is_fragment(part)).count() > 1 {
        return Err(phrase!(import_star_in_text));
    }
    Ok(Draft::typed(&parts.join(&separator.to_string()), answers.into_iter().map(|answer| answer.trim().to_owned())))
}
