//! What the lists in `languages/en-names/` say of a name.

use super::super::words::{Word, without_article};

/// Written by `compile_names.rs`.
static LINES: &str = include_str!(concat!(env!("OUT_DIR"), "/names.txt"));

#[derive(Clone, Copy, Default)]
pub struct Name {
    is_known: bool,
    aliases: &'static str,
    other_things: &'static str,
    respellings: &'static str,
}

/// The words run together, less an article.
pub fn key(name: &[Word]) -> String {
    without_article(name).iter().map(|word| &*word.text).collect()
}

/// It is well known as a thing in its own right.
pub fn is_known(words: &[Word]) -> bool {
    name(&key(words)).is_known
}

/// The list gives this as a way to type how the word is said.
pub fn is_said_as(word: &str, typed: &str) -> bool {
    name(word).respellings().any(|said| said == typed)
}

/// Empty for a name that is not there.
pub fn name(key: &str) -> Name {
    let mut fields = super::fields(LINES, key).into_iter().flatten();
    let mut field = || fields.next().unwrap_or_default();
    Name { is_known: field() == "true", aliases: field(), other_things: field(), respellings: field() }
}

impl Name {
    pub fn aliases(self) -> impl Iterator<Item = &'static str> {
        self.aliases.split_terminator(',')
    }

    /// The keys of its parts that it must not be taken for: the Venice of Venice Beach.
    pub fn other_things(self) -> impl Iterator<Item = &'static str> {
        self.other_things.split_terminator(',')
    }

    /// How somebody who has only heard it would type it.
    pub fn respellings(self) -> impl Iterator<Item = &'static str> {
        self.respellings.split_terminator(',')
    }
}
