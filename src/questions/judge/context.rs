//! What the question's own text says about the answer that it wants.

use std::cell::{Cell, OnceCell};

use super::vocabulary::{ABOUT_LETTERS, ABOUT_NAMES, MAKERS, UNSHORTENED};
use super::words::{Word, words};

/// The text is read only if a ruling needs it.
pub struct Context<'a> {
    text: &'a str,
    words: OnceCell<Vec<Word>>,
    pub budget: Budget,
}

impl<'a> Context<'a> {
    pub fn new(text: &'a str) -> Self {
        Context { text, words: OnceCell::new(), budget: Budget::default() }
    }

    fn words(&self) -> &[Word] {
        let words = self.words.get_or_init(|| words(self.text));
        if self.budget.spend(words.len()) { words } else { &[] }
    }

    pub fn has(&self, text: &str) -> bool {
        self.words().iter().any(|word| word.text == text)
    }

    /// A question that offers a choice names its answer without supplying it.
    pub fn supplies(&self, word: &Word) -> bool {
        let stem = word.sense().trim_end_matches('s');
        !self.has("or") && self.words().iter().any(|known| known.sense().trim_end_matches('s') == stem)
    }

    pub fn tests_spelling(&self) -> bool {
        self.words().iter().any(|word| ABOUT_LETTERS.has(&word.text))
    }

    pub fn tests_numerals(&self) -> bool {
        self.has("numeral") || self.has("numerals")
    }

    /// With no question to go by, it may. What something "is called" is a term.
    pub fn may_ask_for_a_name(&self) -> bool {
        let is_about_a_name = self.words().iter().any(|word| ABOUT_NAMES.has(&word.text) || MAKERS.has(&word.text));
        self.text.is_empty() || (is_about_a_name && !self.has("call") && !self.has("called"))
    }

    /// "Which 1994 film", but not "Which film director".
    pub fn asks_for_a_thing(&self) -> bool {
        let opens_with = |text: [&str; 2]| self.words().iter().map(|word| word.text.as_str()).take(2).eq(text);
        if opens_with(["what", "does"]) && (self.has("mean") || self.has("stand")) {
            return true;
        }
        let asked = self.words().iter().skip_while(|word| !matches!(word.text.as_str(), "which" | "what")).skip(1);
        let mut noun = asked.skip_while(|word| word.capital);
        noun.next().is_some_and(|word| UNSHORTENED.has(&word.text))
            && noun.next().is_none_or(|word| !MAKERS.has(&word.text))
    }
}

/// A step is about the work of looking up one word.
const MAX_STEPS: usize = 400_000;

/// Bounds the work of one ruling. It is counted, never timed, so the same answer always gets the same ruling.
#[derive(Default)]
pub struct Budget(Cell<usize>);

impl Budget {
    /// Returns whether the work may go on.
    pub fn spend(&self, steps: usize) -> bool {
        self.0.update(|spent| spent + steps);
        !self.is_spent()
    }

    pub fn is_spent(&self) -> bool {
        self.0.get() > MAX_STEPS
    }
}
