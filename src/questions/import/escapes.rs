//! Undoes the encodings in which trivia APIs send text.

use base64::prelude::{BASE64_STANDARD, Engine};
use html_escape::decode_html_entities;
use percent_encoding::percent_decode_str;

use super::Draft;

pub fn decode_entities(draft: &mut Draft) {
    for field in draft.fields().filter(|field| field.contains('&')) {
        *field = decode_html_entities(field).into_owned();
    }
}

/// Open Trivia DB's base64 and URL encodings leave no space in a question. Returns whether it was in either.
pub fn decode_transport(draft: &mut Draft) -> bool {
    if draft.text.contains(' ') || !draft.text.is_ascii() {
        return false;
    }
    let from_base64 = |field: &str| String::from_utf8(BASE64_STANDARD.decode(field).ok()?).ok();
    let from_url = |field: &str| Some(percent_decode_str(&field.replace('+', " ")).decode_utf8().ok()?.into_owned());
    let is_url = draft.text.contains("%20") || draft.text.contains("%3F") || is_joined_by_plus(&draft.text);
    let decode: &dyn Fn(&str) -> Option<String> = if is_url { &from_url } else { &from_base64 };
    let Some(decoded) = draft.fields().map(|field| decode(field)).collect::<Option<Vec<_>>>() else { return false };
    draft.fields().zip(decoded).for_each(|(field, plain)| *field = plain);
    true
}

/// Words joined by plus signs, as opposed to base64 or a sum.
fn is_joined_by_plus(text: &str) -> bool {
    text.contains(['.', '%'])
        && text.split('+').filter(|word| word.len() > 1 && word.chars().all(char::is_alphabetic)).count() > 2
}
