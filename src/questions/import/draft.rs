//! A question as a file states it, before its answer is matched with its options.

use super::Role;
use super::host::Extras;
use super::tidy::append;

/// What a file's layout says about a number in the answer field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Counting {
    /// People count from 1, and may also mean the number itself.
    #[default]
    Sheet,
    /// Programs count from 0 or from 1.
    Program,
    /// A field called "index": a position, from 0 unless the file shows otherwise.
    Index,
    /// A quiz site's template: always a position, from 1.
    Template,
    /// The format gives the answer's own words, never a position.
    Never,
}

#[derive(Clone, Debug, Default)]
pub struct Draft {
    pub id: String,
    pub category: String,
    pub level: String,
    pub text: String,
    /// The answer's words, or the letters or numbers of the right options.
    pub key: String,
    /// Right and wrong together, in the file's order. Empty ones keep their place.
    pub options: Vec<String>,
    pub wrong: Vec<String>,
    pub accept: Vec<String>,
    pub note: String,
    /// The file's word for the kind of question, such as "Fill-in-the-Blank".
    pub kind: String,
    pub counting: Counting,
    /// The key comes from running text, so an explanation may follow the answer.
    pub is_prose: bool,
    /// Boxed, since most files have none.
    pub extras: Option<Box<Extras>>,
}

impl Draft {
    /// A question to be typed: the first answer is the one shown.
    pub fn typed(text: &str, answers: impl IntoIterator<Item = String>) -> Draft {
        let mut answers = answers.into_iter();
        let key = answers.next().unwrap_or_default();
        Draft { text: text.to_owned(), key, accept: answers.collect(), ..Draft::default() }
    }

    pub fn put(&mut self, role: Role, value: String) {
        let single = match role {
            Role::Option => return self.options.push(value),
            _ if value.is_empty() => return,
            Role::Answer | Role::Right if self.key.is_empty() => &mut self.key,
            Role::Answer | Role::Right | Role::Accept => return self.accept.push(value),
            Role::Wrong => return self.wrong.push(value),
            Role::Question => &mut self.text,
            Role::Id => &mut self.id,
            Role::Category => &mut self.category,
            Role::Level => &mut self.level,
            // A file may have several columns of notes.
            Role::Note => return append(&mut self.note, &value),
            Role::HostNote => return append(&mut self.extras.get_or_insert_default().host_note, &value),
            Role::Kind => &mut self.kind,
            Role::Ignored | Role::Unknown => return,
            Role::Number if value.bytes().all(|byte| byte.is_ascii_digit()) => return,
            Role::Number => &mut self.extras.get_or_insert_default().number,
            Role::Round => &mut self.extras.get_or_insert_default().round,
            Role::Points => &mut self.extras.get_or_insert_default().points,
            Role::Tiebreaker => &mut self.extras.get_or_insert_default().tiebreaker,
            Role::Picture => &mut self.extras.get_or_insert_default().picture,
            Role::Sound => &mut self.extras.get_or_insert_default().sound,
            Role::Item => return self.extras.get_or_insert_default().items.push(value),
        };
        if single.is_empty() {
            *single = value;
        }
    }

    /// Every text that people read.
    pub fn fields(&mut self) -> impl Iterator<Item = &mut String> {
        [&mut self.text, &mut self.key, &mut self.category, &mut self.level, &mut self.note, &mut self.kind]
            .into_iter()
            .chain(&mut self.options)
            .chain(&mut self.wrong)
            .chain(&mut self.accept)
            .chain(self.extras.iter_mut().flat_map(|extras| [&mut extras.round, &mut extras.host_note]))
    }

    /// Gives back the room that it does not need, since a whole file of drafts waits in memory.
    pub fn trim(&mut self) {
        while self.options.pop_if(|option| option.is_empty()).is_some() {}
        self.accept.retain(|form| !form.is_empty());
        [&mut self.options, &mut self.wrong, &mut self.accept].into_iter().for_each(Vec::shrink_to_fit);
    }

    pub fn has_options(&self) -> bool {
        self.options.iter().any(|option| !option.is_empty())
    }
}
