//! Which words a player may add to an answer.

use super::fit::{Attempt, Shape, unpaired};
use super::names;
use super::pairing::run_together;
use super::vocabulary::{
    CLOSERS, KINDS, NEGATIONS, OPENERS, PREPOSITIONS, QUALIFIERS, SENSES_OF_NUMBER, TITLES, UNITS, WordSet,
};
use super::words::{Gap, Word};

impl Attempt<'_> {
    /// The typed words with no partner, less those that only lead in or trail off.
    pub fn added_words(&self) -> Vec<usize> {
        let (typed, used) = (self.typed, &self.pairing.used);
        let is_chat = |at: usize, chat: &WordSet| !used[at] && (typed[at].is_minor() || chat.has(&typed[at].text));
        // "On the table" is not "Under the table".
        let replaces =
            |at: usize| !self.has(0) && PREPOSITIONS.has(&self.form[0].text) && PREPOSITIONS.has(&typed[at].text);
        let mut start = (0..typed.len()).take_while(|&at| is_chat(at, &OPENERS) && !replaces(at)).count();
        // "I think" leads in, but the I of "I Ching" does not.
        if start == 1 && matches!(typed[0].text.as_str(), "i" | "id" | "ill") {
            start = 0;
        }
        let mut end = typed.len() - (0..typed.len()).rev().take_while(|&at| is_chat(at, &CLOSERS)).count();
        // A lone "I" after a name is a numeral.
        if end + 1 == typed.len() && typed[end].text == "i" {
            end += 1;
        }
        let mut added = unpaired(typed, |at| used[at]);
        added.retain(|at| (start..end).contains(at));
        added
    }

    /// All of the form is there, and more.
    pub fn shape_with(&self, added: &[usize]) -> Option<Shape> {
        let first = self.pairing.used.iter().position(|used| *used)?;
        let last = self.pairing.used.iter().rposition(|used| *used)?;
        let telling: Vec<usize> = added.iter().copied().filter(|&at| !self.is_harmless(at, first, last)).collect();
        match telling[..] {
            [] => Some(Shape::Enough),
            [at, ..] if at > last => self.is_located_in(&self.typed[last + 1..]).then_some(Shape::Enough),
            [at] if self.typed[at + 1..=last].iter().all(|word| word.gap != Gap::Comma) => {
                self.shape_with_name(at, first)
            }
            _ => None,
        }
    }

    /// A unit, a title, a word like "River", or a word of the question.
    fn is_harmless(&self, at: usize, first: usize, last: usize) -> bool {
        let word = &self.typed[at];
        let sense = word.sense();
        if word.number.is_some() || NEGATIONS.has(sense) || SENSES_OF_NUMBER.has(sense) || QUALIFIERS.has(sense) {
            return false;
        }
        let is_amount = self.form.len() <= 2 && self.form.iter().any(|word| word.number.is_some());
        let is_counted = at == last + 1 && self.typed[last].number.is_some() && sense.len() > 3 && sense.ends_with('s');
        let is_listed = word.gap == Gap::Comma || (at > 0 && self.typed[at - 1].text == "and");
        let is_supplied = || (!self.fuller.before || !names::is_first_name(sense)) && self.context.supplies(word);
        matches!(sense, "is" | "was" | "are" | "were")
            || (is_amount && (UNITS.has(sense) || is_counted))
            || (!is_listed && (KINDS.has(sense) || (at < first && TITLES.has(sense)) || is_supplied()))
    }

    /// "Paris, France", but not "Spain, France" or "South Africa".
    fn is_located_in(&self, rest: &[Word]) -> bool {
        let start = &self.form[0];
        let is_name = start.capital && start.number.is_none() && self.form.iter().all(|word| word.text != "and");
        let is_town = is_name && !names::is_place(&run_together(self.form)) && !self.fuller.after;
        is_town && (self.form.len() > 1 || !QUALIFIERS.has(start.sense())) && names::is_place(&run_together(rest))
    }

    /// A first name before a bare surname, or a middle name.
    fn shape_with_name(&self, at: usize, first: usize) -> Option<Shape> {
        let word = &self.typed[at];
        let starts_with_first_name = names::is_first_name(&self.form[0].text);
        if NEGATIONS.has(&word.text) || word.number.is_some() || self.form.iter().any(|word| word.number.is_some()) {
            None
        } else if at > first {
            // A middle name may be the person's own, or tell a son from his father.
            let is_only_initial = word.is_letter() && !self.form.iter().any(Word::is_letter);
            starts_with_first_name.then_some(if is_only_initial { Shape::Enough } else { Shape::Half })
        } else {
            let is_surname = !self.fuller.before && self.form.len() == 1 && at + 1 == first && !starts_with_first_name;
            (is_surname && names::is_first_name(&word.text)).then_some(Shape::Enough)
        }
    }
}
