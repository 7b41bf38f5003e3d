//! A question, and the limits that let any question fit one message.

use serde::{Deserialize, Serialize};

pub use crate::level::Level;

pub const MAX_QUESTION_CHARS: usize = 1_000;
/// Also the limit of each accepted form and each wrong option.
pub const MAX_ANSWER_CHARS: usize = 300;
pub const MAX_NOTE_CHARS: usize = 300;
pub const MAX_CATEGORY_CHARS: usize = 80;
pub const MAX_ID_CHARS: usize = 64;

/// A question of a pack. The serialised form is the export format, and is stored in packs and games.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    /// Unique in its pack and stable across edits: the record of what was asked refers to it.
    pub id: String,
    pub category: Option<String>,
    pub level: Option<Level>,
    #[serde(rename = "question")]
    pub text: String,
    pub answer: String,
    /// Other forms of the answer that count as right when typed.
    pub accept: Vec<String>,
    /// A game shows up to three. With none, the question cannot be multiple choice.
    pub wrong: Vec<String>,
    pub note: Option<String>,
}

impl Question {
    /// Whether it makes no sense without its options on the screen, as imported ones may not.
    pub fn needs_options(&self) -> bool {
        const POINTERS: [&str; 5] =
            ["which of these", "one of these", "of the following", "of the above", "of those below"];
        let text = self.text.to_lowercase();
        self.wrong.len() == 1 || POINTERS.iter().any(|pointer| text.contains(pointer))
    }

    /// With `form` as a right answer, and so no longer a wrong one.
    pub fn accepting(mut self, form: &str) -> Question {
        let differs = |other: &String| other.to_lowercase() != form.to_lowercase();
        self.wrong.retain(differs);
        if differs(&self.answer) && self.accept.iter().all(differs) {
            self.accept.push(form.to_owned());
        }
        self
    }
}
