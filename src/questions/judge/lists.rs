//! Judges each item of a list as an answer of its own, in any order.

use super::Ruling;
use super::chat::{CLOSERS, OPENERS};
use super::closest::Key;
use super::fit::starts_an_item;
use super::vocabulary::{ABOUT_ORDER, ABOUT_SEVERAL, COMMON_NOUNS, QUALIFIERS};
use super::words::Word;
use super::{lexicon, names, places, short};

const MAX_ITEMS: usize = 7;
const MAX_ITEM_WORDS: usize = 5;

impl Key<'_> {
    pub fn is_the_list(&self, typed: &[Word]) -> bool {
        let context = self.context;
        let is_title = context.asks_for_a_work() && !context.mentions(&ABOUT_SEVERAL);
        !is_title && !context.mentions(&ABOUT_ORDER) && self.right.iter().any(|form| self.has_each_item(form, typed))
    }

    fn has_each_item(&self, form: &[Word], typed: &[Word]) -> bool {
        let mut items: Vec<Vec<Word>> = vec![Vec::new()];
        for (at, word) in form.iter().enumerate().filter(|(_, word)| word.text != "and") {
            items.extend(starts_an_item(form, at).then(Vec::new));
            items.last_mut().into_iter().for_each(|item| item.push(word.clone()));
        }
        let is_list = form.iter().any(|word| word.text == "and") || items.len() > 2;
        if !is_list || !(2..=MAX_ITEMS).contains(&items.len()) || items.iter().any(Vec::is_empty) {
            return false;
        }
        // The surname of "Liam and Noel Gallagher" may go with either.
        let is_family = matches!(&items[..], [one, other] if one.len() == 1 && other.len() == 2 && [one, other].iter().any(|item| names::is_first_name(&item[0].text)));
        let keys: Vec<Key> = items.into_iter().map(|item| Key::of_item(item, self.context)).collect();
        // For each number of typed words, the sets of items that they can be, as bits.
        let mut found = vec![Vec::new(); typed.len() + 1];
        found[0].push(0_usize);
        for start in 0..typed.len() {
            let mut sets = std::mem::take(&mut found[start]);
            sets.sort_unstable();
            sets.dedup();
            let word = &typed[start];
            let is_shared = is_family && word.text == form[form.len() - 1].text;
            let is_chat = !word.is_letter() && (OPENERS.has(&word.text) || CLOSERS.has(&word.text));
            if word.is_minor() || is_chat || is_shared || matches!(word.sense(), "plus" | "x" | "with" | "then") {
                found[start + 1].extend(&sets);
            }
            let ends = (start + 1..=typed.len().min(start + MAX_ITEM_WORDS)).filter(|_| !sets.is_empty());
            for end in ends.take_while(|&end| end == start + 1 || !starts_an_item(typed, end - 1)) {
                let mut meant = (0..keys.len()).filter(|&at| keys[at].is_the_item(&typed[start..end], is_family));
                if let (Some(item), None) = (meant.next().map(|at| 1 << at), meant.next()) {
                    found[end].extend(sets.iter().filter(|set| *set & item == 0).map(|set| set | item));
                }
            }
        }
        found[typed.len()].contains(&((1 << keys.len()) - 1))
    }

    /// The other items bear it out, so any part of a name will do.
    fn is_the_item(&self, typed: &[Word], is_family: bool) -> bool {
        let item = &self.right[0][usize::from(self.right[0][0].article)..];
        let Some(last) = item.last() else { return false };
        let is_name = last.capital && !QUALIFIERS.has(item[0].sense());
        let is_part = |word: &Word| !word.is_minor() && !COMMON_NOUNS.has(word.sense()) && word.text.len() > 2;
        match (self.rule(typed), typed) {
            // A shared surname is neither of the two.
            _ if is_family
                && item.len() == 2
                && !typed.iter().any(|word| !word.is_minor() && word.text != last.text) =>
            {
                false
            }
            (Ruling::Right, _) => true,
            (_, [_, _, ..]) if !is_name => !typed.iter().any(Word::is_minor) && self.has_harmless_extras(typed),
            (Ruling::Unclear, [word]) => is_name && item.len() > 1 && is_part(word),
            (_, [word]) => is_name && is_part(word) && short::abbreviates(&item[0], word, false),
            (_, [first, _]) if item.len() == 1 && is_name => {
                let is_home = places::CITIES.has(&first.text) && last.text.ends_with('s');
                let is_surname =
                    !lexicon::is_english(&last.text) && !places::is_place(&last.text) && self.context.may_ask_who();
                (names::is_first_name(&first.text) || is_home || (is_surname && !names::FAMOUS.has(&first.text)))
                    && self.rule(&typed[1..]) == Ruling::Right
            }
            _ => false,
        }
    }
}
