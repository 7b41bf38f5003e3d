//! What a well-known name among the typed words says: it is meant as it stands, so it may be another thing than the
//! answer.

use itertools::Itertools;

use super::closest::Key;
use super::dictionary::{self, is_known, key};
use super::fit::Shape;
use super::kinds::is_empty;
use super::lexicon::{self, Sound};
use super::names::NICKNAMES;
use super::pairing::{OTHER_WRITING, run_together};
use super::words::Word;
use super::{short, sounds};

const MAX_NAME_WORDS: usize = 6;
const MAX_FORMS: usize = 8;

impl Key<'_> {
    /// It fits a form, yet names something else: Venice Beach for Venice, Lorde for Lordi, Route 66 for Order 66.
    pub fn names_another_thing(&self, typed: &[Word]) -> bool {
        typed.len() <= 2 * MAX_NAME_WORDS
            && self.context.budget.spend(lexicon::LOOK_UP_STEPS * MAX_NAME_WORDS * typed.len())
            && (self.holds_another_thing(typed) || self.is_another_name(without_chat(typed)))
    }

    fn holds_another_thing(&self, typed: &[Word]) -> bool {
        let mut runs = (2..=MAX_NAME_WORDS).flat_map(|length| typed.windows(length));
        let is_another = |run: &[Word]| {
            // Outside the run it stands for itself: "Python, after Monty Python".
            let is_only_there = |part: &str| typed.iter().filter(|word| word.text == part).count() < 2;
            let is_meant = |part: &str| self.right.iter().any(|form| key(form) == part) && is_only_there(part);
            dictionary::name(&key(run)).other_things().any(is_meant)
                && run.iter().any(|word| self.is_new(word))
                && !self.is_a_name_for_it(run)
        };
        runs.any(is_another)
    }

    fn is_another_name(&self, typed: &[Word]) -> bool {
        let Some(answer) = self.right.first() else { return false };
        // With no question, a plain word may be a test of spelling.
        let is_word = self.context.is_unknown() && matches!(&answer[..], [word] if lexicon::is_english(&word.text));
        if is_word || !is_known(typed) || !typed.iter().any(|word| self.is_new(word)) || self.is_a_name_for_it(typed) {
            return false;
        }
        // The key may be the rarer of two spellings.
        let may_be_variant = |own: &str| own.len() > 9 || !(is_known(answer) || lexicon::is_english(own));
        let spells = |own: &Word, word: &Word| {
            let [a, b] = [&own.text, &word.text];
            self.context.budget.spend(3 * lexicon::LOOK_UP_STEPS);
            a.chars().dedup().eq(b.chars().dedup())
                || sounds::are_alike(dictionary::entry(a), dictionary::entry(b))
                || (may_be_variant(a) && lexicon::compare_sounds(a, b) == Sound::Same && !lexicon::end_apart(a, b))
                || dictionary::is_said_as(a, b)
        };
        let has = |own: &Word| typed.iter().any(|word| spells(own, word) || NICKNAMES.are_alike(&own.text, &word.text));
        let lacks = |own: &Word| own.capital && !own.is_small() && own.text != "sir" && !has(own);
        let is_respelt = |word: &Word| self.right.iter().take(MAX_FORMS).flatten().any(|own| spells(own, word));
        // Two known names are two things, unless one is only a part of a person's: Hokusai, Katsushika Hokusai.
        let is_longer =
            is_known(answer) && answer.iter().filter(|own| !own.article).count() > 1 && !self.context.asks_who();
        (is_longer || answer.iter().any(lacks)) && !typed.iter().filter(|word| self.is_new(word)).any(is_respelt)
    }

    /// An alias, a synonym or the same name written another way.
    fn is_a_name_for_it(&self, typed: &[Word]) -> bool {
        let is_rewritten = self.best_form(typed).is_some_and(|fit| {
            fit.shape <= Shape::Whole && (fit.cost == 0 || (fit.cost == OTHER_WRITING && typed.len() > 1))
        });
        is_rewritten
            || self.best_alias(typed).is_some_and(|fit| fit.cost == OTHER_WRITING)
            || self.right.iter().any(|form| short::stands_for(form, typed, self.context))
    }

    /// Neither a form nor the question has it.
    fn is_new(&self, word: &Word) -> bool {
        let mut pairs = self.right.iter().flat_map(|form| form.windows(2));
        let is_joined = pairs.any(|pair| run_together(pair) == word.text);
        !(word.is_minor() || is_joined || self.has_word(word) || self.context.supplies(word))
    }
}

fn without_chat(typed: &[Word]) -> &[Word] {
    let start = typed.iter().take_while(|word| is_empty(word)).count();
    let end = typed.len() - typed[start..].iter().rev().take_while(|word| is_empty(word)).count();
    if is_known(typed) { typed } else { &typed[start..end] }
}
