//! A short form is no way round a longer one: "Elizabeth" may stand for Elizabeth II, but "Elizabeth I" may not.

use std::ops::Range;

use super::closest::Key;
use super::dictionary;
use super::fit::Shape;
use super::kinds::is_empty;
use super::numbers::{Number, low_roman};
use super::words::Word;

impl Key<'_> {
    /// Beside a word that a form gives a number, it has a number that no form has.
    pub fn has_another_number(&self, typed: &[Word]) -> bool {
        let numbered = || self.right.iter().flat_map(|form| form.windows(2));
        let own: Vec<Number> = self.right.iter().flatten().filter_map(value).collect();
        if own.is_empty() {
            return false;
        }
        let is_own = |number: Number| own.iter().any(|own| own.equals(number));
        // "Vault one eleven".
        let is_numbered_form = || {
            let forms = self.right.iter().filter(|form| form.iter().any(|word| value(word).is_some()));
            forms.flat_map(|form| self.fits(std::slice::from_ref(form), typed)).any(|fit| fit.shape <= Shape::Whole)
        };
        let typed: Vec<Word> = typed.iter().filter(|word| !word.article).cloned().collect();
        // The I of "I think" is no numeral.
        let is_pronoun = |at: usize| {
            typed[at].text == "i" && typed.get(at + 1).is_some_and(|next| dictionary::entry(&next.text).may_be_verb())
        };
        let number = |at: usize| value(&typed[at]).filter(|_| !is_pronoun(at));
        let is_numbered = |said: &[Word], is_aside_year: bool| {
            let has_number = |pair: &&[Word]| value(&pair[1]).is_some_and(|it| !is_aside_year || it.is_date());
            let is_name = |name: &Word| name.capital && name.number.is_none() && !is_empty(name);
            let is_said = |name: &[Word]| self.fits(&[name.to_vec()], said).any(|fit| fit.shape <= Shape::Whole);
            numbered().filter(has_number).any(|pair| is_name(&pair[0]) && is_said(&pair[..1]))
        };
        let contradicts = |at: usize| {
            let beside = [at.saturating_sub(1)..at, at.saturating_sub(2)..at, at + 1..typed.len().min(at + 2)];
            // A second use of the name is in a remark: "Elizabeth, not Elizabeth I".
            let is_first_use = |run: &Range<usize>| {
                !run.is_empty() && typed[..run.start].iter().all(|it| it.text != typed[run.start].text)
            };
            let mut beside = beside.into_iter().filter(is_first_use);
            number(at)
                .filter(|&it| !is_own(it))
                .is_some_and(|it| beside.any(|run| is_numbered(&typed[run], it.is_date() && typed[at].aside)))
        };
        // Henry VI, Part 2 has two.
        let wanted = if own.iter().all(|it| it.equals(own[0])) { 1 } else { 2 };
        (0..typed.len()).filter_map(number).filter(|&it| is_own(it)).count() < wanted
            && (0..typed.len()).any(contradicts)
            && !is_numbered_form()
    }
}

fn value(word: &Word) -> Option<Number> {
    word.number.or_else(|| low_roman(&word.text).filter(|_| !word.elided))
}
