//! Other names for a whole answer: those in `languages/en-names/aliases.txt`, and the dictionary's.

use itertools::Itertools;

use super::context::Context;
use super::vocabulary::{WordSet, word_sets};
use super::words::{Word, without_article, words};
use super::{dictionary, kinds, names};

word_sets! {
    /// A question with one of these wants one name of a thing, and not any other.
    ABOUT_WORDING;
}

pub fn of(form: &[Word], context: &Context) -> Vec<Vec<Word>> {
    if context.tests_spelling() || context.mentions(&ABOUT_WORDING) || !context.language().is_english() {
        return Vec::new();
    }
    let term = term_of(form);
    let key = dictionary::key(form);
    let singular = key.strip_suffix('s').filter(|_| !context.asks_for_a_work());
    let mut listed = [&*key].into_iter().chain(singular).map(dictionary::name);
    let listed = listed.find(|name| name.aliases().next().is_some()).unwrap_or_default().aliases();
    // A title is only its own words, and with no question it may be one.
    let is_person = form.len() > 1 && form.first().is_some_and(|word| names::is_first_name(&word.text));
    let is_term = !is_person && !context.is_unknown() && !context.asks_for_a_title() && term.len() > 3;
    // The Production Line is no assembly line.
    let is_coined = matches!(form, [the, _, .., last] if the.article && last.capital)
        && form[1..].iter().all(|word| kinds::is_plain_word(&word.text));
    // With "Markov" accepted, the dictionary's Andrei Markov is somebody else.
    let is_part = context.lists_forms && form.len() == 1;
    // Which part of a name is enough is settled elsewhere.
    let is_other = |name: &&str| {
        let is_own = |word: &str| form.iter().any(|own| own.text == word);
        !(name.split(' ').all(is_own)
            || ((context.may_ask_who() || is_coined || is_part) && name.split(' ').any(is_own)))
    };
    let defined = dictionary::entry(&term).other_names().filter(|_| is_term).filter(is_other);
    let names = listed.chain(defined).take_while(|name| context.budget.spend(16 * name.len())).map(words);
    names.filter(|name| !name.is_empty() && term_of(name) != term && !context.quotes(name)).collect()
}

fn term_of(name: &[Word]) -> String {
    without_article(name).iter().map(|word| &word.text).join(" ")
}
