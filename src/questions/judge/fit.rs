//! How well a typed answer fits one form: what it leaves out, and what it adds.

use super::context::Context;
use super::fold::is_unspaced;
use super::pairing::{OTHER_WRITING, Pairing, run_together};
use super::short;
use super::spelling::{Cost, PLURAL};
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
    /// Enough of it, with words that may or may not make it another.
    More,
    /// A spelling in doubt.
    Like,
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
    if short::stands_for(form, typed, context) {
        return Some(Fit { cost: OTHER_WRITING, shape: Shape::Whole });
    }
    if form.len() > MAX_PAIRED_WORDS || typed.len() > form.len() + MAX_ADDED_WORDS {
        return None;
    }
    let mut attempt = Attempt { form, typed, pairing: Pairing::new(form, typed, context), context, fuller };
    let cost = attempt.pairing.cost;
    // Any sure fit is closer than one in doubt.
    let in_doubt = |shape| Fit { cost: Cost::MAX, shape };
    let is_forgiven = cost <= OTHER_WRITING || !context.tests_spelling();
    match attempt.shape().filter(|_| is_forgiven) {
        Some(Shape::More) => Some(in_doubt(Shape::More)),
        Some(shape) if shape == Shape::Like || cost > MAX_COST => Some(in_doubt(Shape::Like)),
        Some(shape) => Some(Fit { cost, shape }),
        None if is_fragment(&form_text, &typed_text) => Some(Fit { cost: 0, shape: Shape::Half }),
        None if attempt.pairing.has_doubt && !context.tests_spelling() => {
            attempt.pairing.pair_doubtful(form, typed, context);
            attempt.shape().filter(|shape| *shape <= Shape::Enough).map(|_| in_doubt(Shape::Like))
        }
        None => None,
    }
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

pub fn starts_an_item(words: &[Word], at: usize) -> bool {
    at > 0 && ((words[at].gap == Gap::Comma && !words[at].aside) || words[at - 1].text == "and")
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
            // Initials that do not stand for the whole.
            return (self.typed.len() == 1 && self.typed[0].text.len() > 1 && self.form.len() > 1)
                .then_some(Shape::Half);
        }
        // C is not half of C++, nor 40 of -40, nor CO of CO2, nor 221 of 221B.
        let changes_meaning = |word: &Word| SIGNS.has(word.sense()) || (word.is_digits() && word.gap == Gap::Nothing);
        let is_inner_letter = |at: usize| {
            self.form[at].is_letter()
                && self.form[at].gap == Gap::Nothing
                && at + 1 < self.form.len()
                && !UNITS.has(self.form[at].sense())
        };
        let is_needed = |&at: &usize| {
            (changes_meaning(&self.form[at]) || is_inner_letter(at)) && !self.context.supplies(&self.form[at])
        };
        if !self.is_in_order(&kept) || missing.iter().any(is_needed) {
            return None;
        }
        let ends_in_initial = kept.last().is_some_and(|&at| self.pairing.initialled[at]);
        let is_enough = missing.is_empty() || self.is_enough(&kept, &missing);
        let added = self.added_words();
        match () {
            _ if !added.is_empty() => match self.shape_with(&added, &missing)? {
                shape if is_enough => Some(shape),
                shape => (shape == Shape::Enough).then_some(Shape::Half),
            },
            _ if ends_in_initial => (missing.is_empty() && kept.len() > 1).then_some(Shape::Half),
            // Aliens is not Alien.
            _ if self.pairing.cost == PLURAL && self.form.len() == 1 && self.context.asks_for_a_work() => {
                Some(Shape::Like)
            }
            _ if missing.is_empty() => Some(Shape::Whole),
            _ => Some(if is_enough { Shape::Enough } else { Shape::Half }),
        }
    }

    pub fn has(&self, at: usize) -> bool {
        self.pairing.found[at].is_some()
    }

    /// Order is free in a date, in "Orr, Bobby", in a list and for words like "River".
    fn is_in_order(&self, kept: &[usize]) -> bool {
        let form = self.form;
        let is_free = |word: &Word| word.is_minor() || KINDS.has(word.sense()) || UNITS.has(word.sense());
        let fixed: Vec<usize> = kept.iter().copied().filter(|&at| !is_free(&form[at])).collect();
        let is_date = || fixed.len() <= 3 && form.iter().any(|word| MONTHS.has(word.sense()));
        if fixed.is_sorted_by_key(|&at| self.pairing.found[at]) || is_date() {
            return true;
        }
        let is_name = form.iter().all(|word| word.capital && !word.is_ideograph() && word.gap == Gap::Space);
        let is_inverted = self.typed.iter().filter(|word| word.gap == Gap::Comma).count() == 1;
        let is_swap = fixed.len() == 2;
        match fixed.iter().filter(|&&at| form[at].number.is_some()).count() {
            0 => self.is_shuffled_list(&fixed) || (is_name && (is_inverted || (is_swap && self.pairing.cost == 0))),
            // "The sixth game".
            1 => is_swap && !form[0].is_ideograph(),
            _ => false,
        }
    }

    /// The items may come in any order, but each stays whole.
    fn is_shuffled_list(&self, fixed: &[usize]) -> bool {
        let item_of = |at: usize| (1..=at).filter(|&at| starts_an_item(self.form, at)).count();
        let mut as_typed: Vec<_> = fixed.iter().map(|&at| (self.pairing.found[at], item_of(at), at)).collect();
        as_typed.sort_unstable();
        let runs: Vec<_> = as_typed.chunk_by(|a, b| a.1 == b.1 && a.2 < b.2).collect();
        let is_each_whole = runs.iter().all(|run| runs.iter().filter(|other| other[0].1 == run[0].1).count() == 1);
        self.context.budget.spend(fixed.len() * self.form.len())
            && is_each_whole
            && !self.context.tests_order()
            && !self.context.asks_for_a_work()
            // With commas and no question, it may be a sequence.
            && (!self.context.is_unknown() || self.form.iter().all(|word| word.gap != Gap::Comma))
    }
}
