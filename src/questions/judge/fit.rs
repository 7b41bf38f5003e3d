//! How well a typed answer fits one form: what it leaves out, and what it adds.

use super::context::Context;
use super::pairing::{OTHER_WRITING, Pairing, run_together};
use super::spelling::{self, Cost, PLURAL};
use super::vocabulary::{ABOUT_ORDER, KINDS, MONTHS, SIGNS, TITLES, UNITS};
use super::words::{Gap, Word};
use super::{kinds, short, verdict};

/// A longer form must be typed without a slip.
pub const MAX_PAIRED_WORDS: usize = 60;
const MAX_ADDED_WORDS: usize = 12;
const MAX_COST: Cost = 36;

/// Closer fits order first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fit {
    pub cost: Cost,
    pub shape: Shape,
}

impl Fit {
    pub fn is_sure(self) -> bool {
        self.shape <= Shape::Enough
    }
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
    /// Another starts as this one does, and has more words.
    pub goes_on: bool,
    /// Another is its start, and none is its end, so the start is what it is known by.
    pub is_known_by_start: bool,
}

pub fn fit(form: &[Word], typed: &[Word], context: &Context, fuller: Fuller) -> Option<Fit> {
    if form.is_empty() || typed.is_empty() {
        return None;
    } else if run_together(form) == run_together(typed) {
        return Some(Fit { cost: 0, shape: Shape::Same });
    } else if short::stands_for(form, typed, context) {
        return Some(Fit { cost: OTHER_WRITING, shape: Shape::Whole });
    }
    let is_too_long = form.len() > MAX_PAIRED_WORDS || typed.len() > form.len() + MAX_ADDED_WORDS;
    if is_too_long || verdict::is_opposed(form, typed) {
        return None;
    }
    let mut attempt = Attempt { form, typed, pairing: Pairing::new(form, typed, context), context, fuller };
    let cost = attempt.pairing.cost;
    if cost > MAX_COST || (cost > OTHER_WRITING && context.tests_spelling()) {
        return None;
    }
    let fit = attempt.shape().map(|shape| Fit { cost, shape });
    if fit.is_some_and(Fit::is_sure) || !attempt.is_borne_out() || !attempt.pairing.pair_heard(form, typed, context) {
        return fit;
    }
    attempt.shape().filter(|shape| *shape == Shape::Whole).map(|shape| Fit { cost: MAX_COST, shape }).or(fit)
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

/// O(log n).
pub fn is_function(form: &[Word]) -> bool {
    matches!(form, [name, next, ..] if name.is_letter() && next.aside)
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
        if kept.iter().all(|&at| self.pairing.initialled[at] || (!missing.is_empty() && is_slight(&at))) {
            return None;
        }
        // C is not half of C++, nor 40 of -40, nor CO of CO2, nor 221 of 221B.
        let changes_meaning = |word: &Word| SIGNS.has(word.sense()) || (word.is_digits() && word.gap == Gap::Nothing);
        let is_inner = |at: usize| self.form[at].gap == Gap::Nothing && at + 1 < self.form.len();
        let is_needed = |&at: &usize| {
            let word = &self.form[at];
            let is_inner_letter = word.is_letter() && is_inner(at) && !UNITS.has(word.sense());
            // A key needs its sharp or flat, even if the question counts sharps.
            let is_accidental = matches!(word.sense(), "sharp" | "flat") && at > 0 && self.form[at - 1].is_letter();
            let is_negative = at == 0 && word.sense() == "minus";
            is_accidental || is_negative || ((changes_meaning(word) || is_inner_letter) && !self.context.supplies(word))
        };
        // Only the first article may go to the end, as in "Beatles, The".
        let trails = |at: usize| self.form[at].article && self.pairing.found[at] == Some(self.typed.len() - 1);
        let is_scrambled = (1..self.form.len())
            .any(|at| trails(at) && self.has(at + 1) && self.pairing.found[at + 1] < self.pairing.found[at]);
        // Bradley Cooper is not D. B. Cooper.
        let skips_an_initial = matches!(self.form, [a, b, _] if a.is_letter() && b.is_letter() && !self.has(0) && self.pairing.found[1].is_some_and(|at| !self.typed[at].is_letter()));
        if !self.is_in_order(&kept) || is_scrambled || skips_an_initial || missing.iter().any(is_needed) {
            return None;
        }
        let ends_in_initial = kept.last().is_some_and(|&at| self.pairing.initialled[at]);
        // "Greendale CC".
        let are_several = || self.pairing.initialled.iter().filter(|it| **it).count() > 1 && !self.is_person();
        let is_initial_given = || matches!(self.form, [_, last] if self.context.names(last));
        let enough = if missing.is_empty() || self.is_enough(&kept, &missing) { Shape::Enough } else { Shape::Half };
        let added = self.added_words();
        let used = &self.pairing.used;
        let makes_another =
            |at: usize| used[at - 1] != used[at] && kinds::is_another_thing(&self.typed[at - 1], &self.typed[at]);
        match () {
            _ if (1..used.len()).any(makes_another) => None,
            _ if !added.is_empty() => self.may_add(&added, &missing).then_some(enough),
            _ if ends_in_initial && (!missing.is_empty() || kept.len() == 1) => None,
            _ if ends_in_initial && !self.context.asks_for_a_team() && !is_initial_given() && !are_several() => {
                Some(Shape::Half)
            }
            // Aliens is not Alien.
            _ if self.pairing.cost == PLURAL && self.form.len() == 1 && self.context.asks_for_a_work() => {
                Some(Shape::Half)
            }
            _ if missing.is_empty() => Some(Shape::Whole),
            _ => Some(enough),
        }
    }

    /// The rest of the form is there and says enough, so its one other word may be spelt more loosely.
    fn is_borne_out(&self) -> bool {
        let missing = unpaired(self.form, |at| self.has(at));
        // Beside a rare name, even a word of the question is evidence.
        let is_rare = |&at: &usize| !self.context.is_real(&self.form[at].text);
        let is_own = |word: &Word| !word.is_minor() && !KINDS.has(word.sense());
        // The question starts the name, and the player finishes it.
        let is_quoted = |at: usize| {
            self.form[at].capital
                && self.context.names(&self.form[at])
                && missing.iter().all(|&at| self.form[at].capital)
        };
        let tells = |at: usize| {
            self.is_telling(at) || (is_own(&self.form[at]) && (missing.iter().all(is_rare) || is_quoted(at)))
        };
        let is_evidence = |at: usize| {
            self.has(at)
                && !self.pairing.initialled[at]
                && !(at == 0 && TITLES.has(self.form[at].sense()) && self.context.is_unknown())
                && tells(at)
        };
        missing.len() == 1
            && self.pairing.cost <= spelling::ADDED
            && !self.context.tests_spelling()
            && (0..self.form.len()).any(is_evidence)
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
        let says_of = self.typed.iter().any(|word| word.text == "of");
        let is_swap = fixed.len() == 2;
        let is_term = matches!(form, [.., of, last] if of.text == "of" && (!last.capital || (!self.context.asks_for_a_title() && !self.is_person())))
            && !self.context.is_unknown();
        match fixed.iter().filter(|&&at| form[at].number.is_some()).count() {
            // "Light speed".
            0 if is_swap && is_term && !says_of => true,
            0 => {
                self.is_shuffled_list(&fixed)
                    || (is_name && (is_inverted || (is_swap && self.pairing.cost == 0 && !says_of)))
            }
            // "The sixth game".
            1 => {
                is_swap
                    && !form[0].is_ideograph()
                    && form.iter().all(|word| !matches!(&*word.text, "of" | "for"))
                    && self.typed.iter().all(|word| word.gap != Gap::Slash)
            }
            _ => form.iter().any(|word| word.text == "and") && self.is_shuffled_list(&fixed),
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
            && !self.context.mentions(&ABOUT_ORDER)
            && !self.context.asks_for_a_work()
            // With commas and no question, it may be a sequence.
            && (!self.context.is_unknown() || self.form.iter().all(|word| word.gap != Gap::Comma))
    }
}
