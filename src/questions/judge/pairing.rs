//! Pairs the words of a typed answer with those of a form that it may mean.

use std::ops::Range;

use super::context::{Budget, Context};
use super::names::{ALIASES, NICKNAMES};
use super::numbers::roman;
use super::spelling::{self, Cost};
use super::words::Word;

/// Below any misspelling: an initial, a nickname or a Roman numeral is no mistake.
pub const OTHER_WRITING: Cost = 1;
/// The most words that one word of the other side can stand for.
const MAX_JOINED: usize = 5;
/// So many misspelt words cost more than is ever forgiven, so they are not worth the work of weighing.
const MAX_SLIPS: usize = 20;

pub struct Pairing {
    /// For each word of the form, the first typed word that stands for it.
    pub found: Vec<Option<usize>>,
    /// For each typed word, whether it stands for any of the form.
    pub used: Vec<bool>,
    /// For each word of the form, whether a mere initial stands for it.
    pub initialled: Vec<bool>,
    pub cost: Cost,
}

/// Compares one typed word with one or more of the form, or the other way round.
type Comparison<'a> = &'a dyn Fn(&[Word], &[Word]) -> Option<Cost>;

impl Pairing {
    pub fn new(form: &[Word], typed: &[Word], context: &Context) -> Pairing {
        let (found, initialled) = (vec![None; form.len()], vec![false; form.len()]);
        let mut pairing = Pairing { found, used: vec![false; typed.len()], initialled, cost: 0 };
        let budget = &context.budget;
        // A word that the question uses is meant as it stands.
        let slipped = |form: &[Word], typed: &[Word]| {
            misspelt(form, typed, budget).filter(|&cost| cost <= spelling::PLURAL || !context.has(&typed[0].text))
        };
        // The surest comparisons pick first, so a near miss never takes another word's place.
        pairing.pair(form, typed, &same, 1, budget);
        pairing.pair(form, typed, &joined, MAX_JOINED, budget);
        let unpaired = pairing.found.iter().filter(|at| at.is_none()).count();
        if unpaired.min(pairing.used.iter().filter(|used| !**used).count()) > MAX_SLIPS {
            return pairing;
        }
        pairing.pair(form, typed, &slipped, 1, budget);
        pairing.pair(form, typed, &|form, typed| joined_and_misspelt(form, typed, budget), 2, budget);
        let before = pairing.found.clone();
        pairing.pair(form, typed, &initials, MAX_JOINED, budget);
        pairing.initialled = before.iter().zip(&pairing.found).map(|(before, now)| before != now).collect();
        pairing
    }

    /// Works from the end, because that is the part of a name that people keep.
    fn pair(&mut self, form: &[Word], typed: &[Word], compare: Comparison, most: usize, budget: &Budget) {
        for typed_end in (1..=typed.len()).rev() {
            // Start from the left of the next typed word's partner, to keep repeated words in order.
            let start = self.found.iter().position(|at| at.is_some_and(|at| at >= typed_end)).unwrap_or(form.len());
            for form_end in (1..=start).rev().chain(start + 1..=form.len()) {
                let steps = if self.found[form_end - 1].is_some() { 1 } else { 3 * most };
                if self.used[typed_end - 1] || !budget.spend(steps) {
                    break;
                }
                let sizes = (1..=most).map(|many| (many, 1)).chain((2..=most).map(|many| (1, many)));
                let mut spans = sizes.filter_map(|(in_form, in_typed)| {
                    Some((form_end.checked_sub(in_form)?..form_end, typed_end.checked_sub(in_typed)?..typed_end))
                });
                let best = spans.find_map(|(f, t)| {
                    let cost = self.is_free(&f, &t).then(|| compare(&form[f.clone()], &typed[t.clone()]))??;
                    Some((f, t, cost))
                });
                if let Some((in_form, in_typed, cost)) = best {
                    self.found[in_form].fill(Some(in_typed.start));
                    self.used[in_typed].fill(true);
                    self.cost += cost;
                }
            }
        }
    }

    fn is_free(&self, in_form: &Range<usize>, in_typed: &Range<usize>) -> bool {
        self.found[in_form.clone()].iter().all(Option::is_none) && !self.used[in_typed.clone()].contains(&true)
    }
}

/// The words run together. Numbers stay apart: 1 2 is not 12.
pub fn run_together<'a>(words: impl IntoIterator<Item = &'a Word>) -> String {
    let mut text = String::new();
    for word in words {
        if word.is_digits() && text.ends_with(|c: char| c.is_ascii_digit()) {
            text.push(' ');
        }
        text.push_str(&word.text);
    }
    text
}

fn same(form: &[Word], typed: &[Word]) -> Option<Cost> {
    let (word, typed) = (&form[0], &typed[0]);
    match (word.number, typed.number) {
        _ if word.text == typed.text => Some(0),
        (Some(a), Some(b)) => a.equals(b).then_some(0),
        (Some(number), None) => roman(&typed.text).filter(|roman| roman.equals(number)).map(|_| OTHER_WRITING),
        (None, Some(number)) => roman(&word.text).filter(|roman| roman.equals(number)).map(|_| OTHER_WRITING),
        (None, None) => (word.sense() == typed.sense()).then_some(0),
    }
}

fn joined(form: &[Word], typed: &[Word]) -> Option<Cost> {
    let bytes = |words: &[Word]| words.iter().map(|word| word.text.len()).sum::<usize>();
    (bytes(form) == bytes(typed) && run_together(form) == run_together(typed)).then_some(0)
}

fn misspelt(form: &[Word], typed: &[Word], budget: &Budget) -> Option<Cost> {
    let (word, typed) = (&form[0], &typed[0]);
    let are_numbers = word.is_digits() || typed.is_digits() || (word.number.is_some() && typed.number.is_some());
    if are_numbers || word.is_ideograph() {
        None
    } else {
        spelling::slips(&word.text, &typed.text, word.capital, budget)
    }
}

/// Only words too long to vanish in a slip, so that "not" is never part of one.
fn joined_and_misspelt(form: &[Word], typed: &[Word], budget: &Budget) -> Option<Cost> {
    let joinable = |word: &Word| word.number.is_none() && !word.is_ideograph() && word.text.chars().nth(1).is_some();
    if form.len() == typed.len() || !form.iter().chain(typed).all(joinable) {
        return None;
    }
    spelling::slips(&run_together(form), &run_together(typed), form[0].capital, budget)
        .filter(|cost| *cost <= spelling::ADDED)
}

/// "W" for Wayne, "NY" for New York, "Mike" for Michael.
fn initials(form: &[Word], typed: &[Word]) -> Option<Cost> {
    let spell = |short: &Word, long: &[Word]| {
        let is_name =
            |word: &Word| word.capital && word.number.is_none() && (long.len() > 1 || roman(&word.text).is_none());
        long.iter().all(is_name) && short.text.chars().eq(long.iter().filter_map(|word| word.text.chars().next()))
    };
    let fits = match (form, typed) {
        ([word], [typed]) if NICKNAMES.are_alike(&word.text, &typed.text) => true,
        (_, [short]) => !short.article && !short.is_ideograph() && spell(short, form),
        ([short], _) => ALIASES.are_alike(&short.text, &run_together(typed)),
        _ => false,
    };
    fits.then_some(OTHER_WRITING)
}
