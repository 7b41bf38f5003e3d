//! Rules by whichever lies closer to the typed words: a right form or a wrong option.

use std::cell::OnceCell;

use super::Ruling;
use super::context::Context;
use super::fit::{Fit, Fuller, Shape, fit};
use super::forms::readings;
use super::pairing::OTHER_WRITING;
use super::spelling::VOWEL;
use super::synonyms::SYNONYMS;
use super::vocabulary::ABOUT_NUMERALS;
use super::words::{Gap, Word};
use super::{aliases, names};
use crate::questions::question::Question;

const MAX_ALIASED_FORMS: usize = 8;

/// A question's forms and options, read into words.
pub struct Key<'a> {
    pub context: &'a Context<'a>,
    pub right: Vec<Vec<Word>>,
    options: &'a [String],
    /// Read only if some form fits.
    wrong: OnceCell<Vec<Vec<Word>>>,
    /// Read only if none does.
    aliases: OnceCell<Vec<Vec<Word>>>,
}

impl<'a> Key<'a> {
    pub fn new(question: &'a Question, context: &'a Context<'a>) -> Self {
        let right = readings(std::iter::once(&question.answer).chain(&question.accept), context);
        Key { context, right, options: &question.wrong, wrong: OnceCell::new(), aliases: OnceCell::new() }
    }

    pub fn of_item(item: Vec<Word>, context: &'a Context<'a>) -> Self {
        Key { context, right: vec![item], options: &[], wrong: OnceCell::new(), aliases: OnceCell::new() }
    }

    pub fn rule(&self, typed: &[Word]) -> Ruling {
        let Some(right) = self.best_form(typed) else { return Ruling::Wrong };
        match self.best_option(typed) {
            Some(wrong) if wrong < right && wrong.shape <= Shape::Whole => Ruling::Wrong,
            Some(wrong) if wrong.cost < right.cost && wrong.shape == Shape::Enough => Ruling::Wrong,
            Some(wrong) if wrong <= right => Ruling::Unclear,
            _ if !right.is_sure() => Ruling::Unclear,
            _ => Ruling::Right,
        }
    }

    pub fn best_form(&self, typed: &[Word]) -> Option<Fit> {
        let own = self.fits(&self.right, typed).min_by_key(|fit| (!fit.is_sure(), *fit));
        let own =
            own.map(|fit| if self.lacks_the_answer(fit, typed) { Fit { shape: Shape::Half, ..fit } } else { fit });
        own.filter(|fit| fit.is_sure()).or_else(|| self.best_alias(typed)).or(own)
    }

    /// With "Stewie Griffin" accepted for Stewie, "Griffin" is only what the form adds.
    fn lacks_the_answer(&self, fit: Fit, typed: &[Word]) -> bool {
        let Some(([answer], others)) = self.right.split_first().map(|(first, rest)| (&first[..], rest)) else {
            return false;
        };
        let starts_so = |form: &&Vec<Word>| form.len() > 1 && form[0].text == answer.text;
        let is_added =
            |word: &Word| others.iter().filter(starts_so).any(|form| form[1..].iter().any(|it| it.text == word.text));
        fit.shape == Shape::Enough && typed.iter().all(|word| word.is_minor() || is_added(word))
    }

    /// It must be whole, and spelt almost right.
    pub fn best_alias(&self, typed: &[Word]) -> Option<Fit> {
        let forms = self.right.iter().take(MAX_ALIASED_FORMS);
        let aliases = self.aliases.get_or_init(|| forms.flat_map(|form| aliases::of(form, self.context)).collect());
        let count = |words: &[Word]| words.iter().filter(|word| !word.is_minor()).count();
        let is_meant = |alias: &Vec<Word>| {
            let fit = self.fits(std::slice::from_ref(alias), typed).next()?;
            let is_kept = |word: &Word| {
                word.is_minor()
                    || word.text.len() > 4
                    || typed
                        .iter()
                        .any(|it| it.text.strip_prefix(&word.text).is_some_and(|end| matches!(end, "" | "s")))
            };
            let is_slip = || fit.cost <= VOWEL && count(alias) == count(typed) && alias.iter().all(is_kept);
            (fit.shape == Shape::Same || (fit.shape == Shape::Whole && is_slip())).then_some(fit.cost)
        };
        let cost = aliases.iter().filter_map(is_meant).min().filter(|_| !self.context.quotes(typed))?;
        Some(Fit { cost: cost + OTHER_WRITING, shape: Shape::Enough })
    }

    pub fn best_option(&self, typed: &[Word]) -> Option<Fit> {
        self.fits(self.wrong.get_or_init(|| readings(self.options.iter(), self.context)), typed).min()
    }

    pub fn fits(&self, forms: &[Vec<Word>], typed: &[Word]) -> impl Iterator<Item = Fit> {
        let context = self.context;
        let steps = |form: &[Word]| 4 * (form.len() + typed.len()) + forms.len() / 4;
        let afforded = forms.iter().take_while(move |form| context.budget.spend(steps(form)));
        let fits = afforded.filter(|form| !converts_a_numeral(form, typed, context));
        fits.filter_map(|form| fit(form, typed, context, fuller(form, forms)))
    }
}

fn fuller(form: &[Word], forms: &[Vec<Word>]) -> Fuller {
    let same = |a: Option<&Word>, b: Option<&Word>| a.map(|word| &word.text) == b.map(|word| &word.text);
    let mut longer = forms.iter().filter(|other| other.len() > form.len());
    let goes_on = |other: &[Word]| other[form.len()].gap == Gap::Comma || other[0].number.is_some();
    let ends_in_synonym =
        |other: &[Word]| matches!((other, form), ([.., a], [b]) if SYNONYMS.are_alike(&a.text, &b.text));
    let starts_with_singular =
        |other: &[Word]| matches!(form, [word] if word.text.strip_suffix('s') == Some(&other[0].text));
    let shorter = || forms.iter().filter(|other| !other.is_empty() && other.len() < form.len());
    Fuller {
        is_known_by_start: shorter().any(|other| other.iter().zip(form).all(|(a, b)| a.text == b.text))
            && !shorter().any(|other| same(other.last(), form.last())),
        before: longer.clone().any(|other| same(other.last(), form.last()) || ends_in_synonym(other))
            || matches!(&forms[0][..], [first, .., last] if names::is_first_name(&first.text) || (first.capital && !first.article && last.capital && form.len() == 1)),
        goes_on: longer.clone().any(|other| same(other.first(), form.first()) || starts_with_singular(other)),
        after: longer.any(|other| same(other.first(), form.first()) && goes_on(other)),
    }
}

/// Where the question is about Roman numerals, 14 and XIV are the question and its answer. A lone C is a letter.
fn converts_a_numeral(form: &[Word], typed: &[Word], context: &Context) -> bool {
    let has_number = |words: &[Word]| words.iter().any(|word| word.number.is_some());
    has_number(form) != has_number(typed)
        && (matches!(form, [word] if word.is_letter() && word.number.is_none()) || context.mentions(&ABOUT_NUMERALS))
}
