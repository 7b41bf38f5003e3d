//! How well a typed answer fits one form: what it leaves out, and what it adds.

use super::context::Context;
use super::fold::is_unspaced;
use super::names::ALIASES;
use super::pairing::{OTHER_WRITING, Pairing, run_together};
use super::spelling::Cost;
use super::vocabulary::{KINDS, MONTHS, SIGNS, UNITS};
use super::words::{Gap, Word};

/// A longer form must be typed without a slip.
const MAX_PAIRED_WORDS: usize = 60;
const MAX_ADDED_WORDS: usize = 12;
const MAX_COST: Cost = 36;

/// Closer fits order first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fit {
    pub cost: Cost,
    pub shape: Shape,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// The same but for case, accents, spaces and punctuation.
    Same,
    Whole,
    /// Enough of it: a surname, or a number without its unit.
    Enough,
    Half,
}

/// Whether another form says what goes before or after this one. If none does, the player's addition may be right.
#[derive(Clone, Copy)]
pub struct Fuller {
    pub before: bool,
    pub after: bool,
}

pub fn fit(form: &[Word], typed: &[Word], context: &Context, fuller: Fuller) -> Option<Fit> {
    if form.is_empty() || typed.is_empty() {
        return None;
    }
    let (form_text, typed_text) = (run_together(form), run_together(typed));
    if form_text == typed_text {
        return Some(Fit { cost: 0, shape: Shape::Same });
    }
    let alias_key = |words: &[Word]| words.iter().filter(|word| !word.article).map(Word::term).collect::<String>();
    if ALIASES.are_alike(&alias_key(form), &alias_key(typed)) {
        return Some(Fit { cost: 0, shape: Shape::Whole });
    }
    if form.len() > MAX_PAIRED_WORDS || typed.len() > form.len() + MAX_ADDED_WORDS {
        return None;
    }
    let attempt = Attempt { form, typed, pairing: Pairing::new(form, typed, context), context, fuller };
    let cost = attempt.pairing.cost;
    let is_forgiven = cost <= OTHER_WRITING || (cost <= MAX_COST && !context.tests_spelling());
    let fit = attempt.shape().filter(|_| is_forgiven).map(|shape| Fit { cost, shape });
    fit.or_else(|| is_fragment(&form_text, &typed_text).then_some(Fit { cost: 0, shape: Shape::Half }))
}

/// Half an answer that is no word of it: an end of an unspaced name, or 93 for 1993.
fn is_fragment(form: &str, typed: &str) -> bool {
    let year =
        form.parse().is_ok_and(|year: u16| (1900..2100).contains(&year)) && typed.len() == 2 && form.ends_with(typed);
    let unspaced = typed.starts_with(is_unspaced) && typed.len() * 3 >= form.len();
    year || (unspaced && (form.starts_with(typed) || form.ends_with(typed)))
}

/// The places of the words that carry meaning and have no partner.
pub fn unpaired(words: &[Word], paired: impl Fn(usize) -> bool) -> Vec<usize> {
    // "4 to 3" is "4-3".
    let is_dash = |at: usize| {
        at > 0 && matches!(&words[at - 1..], [a, to, b, ..] if to.text == "to" && a.number.and(b.number).is_some())
    };
    (0..words.len()).filter(|&at| !paired(at) && !words[at].is_minor() && !is_dash(at)).collect()
}

pub struct Attempt<'a> {
    pub form: &'a [Word],
    pub typed: &'a [Word],
    pub pairing: Pairing,
    pub context: &'a Context<'a>,
    pub fuller: Fuller,
}

impl Attempt<'_> {
    fn shape(&self) -> Option<Shape> {
        let kept: Vec<usize> = (0..self.form.len()).filter(|&at| self.has(at) && !self.form[at].article).collect();
        let missing = unpaired(self.form, |at| self.has(at));
        let is_slight = |&at: &usize| self.form[at].is_minor() && at + 1 < self.form.len();
        if kept.is_empty() || (!missing.is_empty() && kept.iter().all(is_slight)) {
            return None;
        }
        if kept.iter().all(|&at| self.pairing.initialled[at]) {
            return self.acronym(&missing);
        }
        // C is not half of C++, nor 40 of -40, nor CO of CO2.
        let changes_meaning = |word: &Word| SIGNS.has(word.sense()) || (word.is_digits() && word.gap == Gap::Nothing);
        let is_needed = |&at: &usize| changes_meaning(&self.form[at]) && !self.context.supplies(&self.form[at]);
        if !self.is_in_order(&kept) || missing.iter().any(is_needed) {
            return None;
        }
        let added = self.added_words();
        if !added.is_empty() {
            // A word put in the place of another makes it another name.
            return if missing.is_empty() { self.shape_with(&added) } else { None };
        }
        let ends_in_initial = kept.last().is_some_and(|&at| self.pairing.initialled[at]);
        let shape_of_part = || if self.is_enough(&kept, &missing) { Shape::Enough } else { Shape::Half };
        (!ends_in_initial).then(|| if missing.is_empty() { Shape::Whole } else { shape_of_part() })
    }

    pub fn has(&self, at: usize) -> bool {
        self.pairing.found[at].is_some()
    }

    /// JFK, unless the question is what it stands for.
    fn acronym(&self, missing: &[usize]) -> Option<Shape> {
        let [short] = self.typed.iter().filter(|word| !word.article).collect::<Vec<_>>()[..] else { return None };
        let is_whole = missing.is_empty() && self.form.len() > 2 && !self.context.has(&short.text);
        (short.text.len() > 1 && self.form.len() > 1).then_some(if is_whole { Shape::Enough } else { Shape::Half })
    }

    /// Order is free in a date, in "Orr, Bobby", in "salt and pepper" and for words like "River".
    fn is_in_order(&self, kept: &[usize]) -> bool {
        let form = self.form;
        let is_free = |word: &Word| word.is_minor() || KINDS.has(word.sense()) || UNITS.has(word.sense());
        let fixed: Vec<usize> = kept.iter().copied().filter(|&at| !is_free(&form[at])).collect();
        let is_date = || fixed.len() <= 3 && form.iter().any(|word| MONTHS.has(word.sense()));
        if fixed.is_sorted_by_key(|&at| self.pairing.found[at]) || is_date() {
            return true;
        }
        let items = 1 + form.iter().filter(|word| word.text == "and" || word.gap == Gap::Comma).count();
        let is_list = form.iter().any(|word| word.text == "and") && fixed.len() <= items && !self.context.has("order");
        let is_name = form.iter().all(|word| word.capital && !word.is_ideograph() && word.gap == Gap::Space);
        let is_inverted = self.typed.iter().filter(|word| word.gap == Gap::Comma).count() == 1;
        let is_swap = fixed.len() == 2;
        match fixed.iter().filter(|&&at| form[at].number.is_some()).count() {
            0 => is_list || (is_name && (is_inverted || (is_swap && self.pairing.cost == 0))),
            // "The sixth game".
            1 => is_swap && !form[0].is_ideograph(),
            _ => false,
        }
    }
}
