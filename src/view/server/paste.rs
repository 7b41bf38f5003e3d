//! The form for a quiz that is in no file.

use crate::questions::pack::MAX_NAME_CHARS;
use crate::view::control::ServerVerb;
use crate::view::screen::{Form, Input};
use crate::words::{Language, say};

/// The most that Discord lets one box hold.
pub const BOX_CHARS: usize = 4_000;

pub fn form(language: Language, name: &str) -> Form {
    let text = |label, hint: String| Input { multiline: true, ..Input::new(label, BOX_CHARS).with_hint(&hint) };
    let more = Input { optional: true, ..text(say!(language, paste_more), say!(language, paste_more_hint)) };
    let inputs = vec![
        Input { value: name.to_owned(), ..Input::new(say!(language, paste_name), MAX_NAME_CHARS) },
        text(say!(language, paste_questions), say!(language, paste_questions_hint)),
        more.clone(),
        more,
    ];
    Form { id: ServerVerb::Paste.id(), title: say!(language, paste_title), inputs }
}
