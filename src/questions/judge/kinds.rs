//! What kind of thing an English word names. The words are in `languages/en-kinds.txt`.

use super::chat::{self, CLOSERS, OPENERS};
use super::languages::ENGLISH;
use super::vocabulary::{WordSet, word_sets};
use super::words::Word;
use super::{dictionary, lexicon, names, places};

word_sets! {
    /// Each group is a kind and things of that kind, any two of which are two guesses.
    pub PEERS;

    /// Nouns that say what kind of thing an answer is, and are no answer beside it.
    pub GENERAL;

    /// Beside a name, they make another thing of it.
    pub CHANGERS;

    /// Two words, run together, that are well known as another thing than either.
    OTHER_THINGS;

    /// Words that are also the names of brands, bands, gods and teams.
    pub PLAIN_NAMES;

    /// Words that name nothing.
    pub FUNCTION_WORDS;
}

/// It names nothing, or is chat.
pub fn is_empty(word: &Word) -> bool {
    let is_listed = [&FUNCTION_WORDS, &OPENERS, &CLOSERS].iter().any(|set| set.has_in(ENGLISH, &word.text));
    word.article || word.text == "and" || is_listed || chat::is_cheer(&word.text)
}

/// It is in the dictionary, and is not better known as a name.
pub fn is_plain_word(text: &str) -> bool {
    let is_name =
        names::FAMOUS.has(text) || names::is_first_name(text) || places::is_place(text) || places::is_town(text);
    GENERAL.has(text) || (lexicon::is_english(text) && !is_name && dictionary::find(text).is_some())
}

/// A sea lion is no lion.
pub fn is_another_thing(start: &Word, end: &Word) -> bool {
    [end.text.trim_end_matches('s'), end.text.trim_end_matches("es"), &end.text]
        .iter()
        .any(|end| OTHER_THINGS.has(&format!("{}{end}", start.text)))
}

pub fn is_general(word: &Word) -> bool {
    GENERAL.has(&word.text) || GENERAL.has(singular(word))
}

pub fn singular(word: &Word) -> &str {
    let is_word = |stem: &&str| stem.len() > 2 && !stem.ends_with('s') && dictionary::find(stem).is_some();
    word.text.strip_suffix('s').filter(is_word).unwrap_or(&word.text)
}
