//! Finds a right answer among other words, which are harmless unless they make it another thing or may be a second
//! guess. This needs the question, and English.

use std::ops::Range;

use super::chat;
use super::closest::Key;
use super::fit::{Fit, Shape, is_function};
use super::kinds::{CHANGERS, GENERAL, PEERS, is_another_thing, is_empty, is_general, is_plain_word, singular};
use super::numbers::{Number, low_roman};
use super::pairing::OTHER_WRITING;
use super::places::Place;
use super::synonyms::SYNONYMS;
use super::vocabulary::{QUALIFIERS, SENSES_OF_NUMBER, SIGNS, UNITS, WordSet, word_sets};
use super::words::{Gap, Word};
use super::{Ruling, dictionary, names, verdict};

word_sets! {
    /// A question with one of these asks for a least amount.
    ABOUT_NEEDS;

    PRONOUNS;
}

const MAX_WORDS: usize = 10;
/// Besides function words, and those of the question and the key.
const MAX_NEW_WORDS: usize = 3;

impl Key<'_> {
    pub fn has_harmless_extras(&self, typed: &[Word]) -> bool {
        let is_tried = typed.len() <= MAX_WORDS
            && !self.context.tests_spelling()
            && !self.right.iter().any(|form| is_function(form));
        let found = is_tried.then(|| self.answer_in(typed)).flatten();
        found.is_some_and(|(answer, fit)| {
            // "I'm not a cat", where the question asks what he was not.
            let is_denial = |word: &Word| chat::wavers(word.sense()) && self.context.has(&word.text);
            let is_quoted = || {
                answer.end == typed.len()
                    && fit.shape <= Shape::Whole
                    && PRONOUNS.has(&typed[0].text)
                    && typed[..answer.start].iter().any(is_denial)
                    && typed[..answer.start].iter().all(|word| is_empty(word) || self.context.has(&word.text))
                    && !self.context.offers_a_choice()
            };
            let is_nicknamed =
                || fit.shape == Shape::Enough && answer.start == 0 && self.is_nickname(&typed[answer.end..]);
            is_quoted()
                || is_nicknamed()
                || self.is_spelt_out(typed)
                || Extras { key: self, typed, answer, fit }.are_harmless()
        })
    }

    /// The question asks what word goes with foot and basket, and the player types "football basketball".
    pub fn is_joined_to_the_clues(&self, typed: &[Word]) -> bool {
        let Some([answer]) = self.right.first().map(|form| &form[..]) else { return false };
        let is_joined = |word: &Word| {
            let clue = word.text.strip_prefix(&answer.text).or(word.text.strip_suffix(&answer.text));
            clue.is_some_and(|clue| clue.len() > 2 && self.context.has(clue))
        };
        typed.len() > 1 && typed.iter().all(|word| word.is_minor() || is_joined(word)) && typed.iter().any(is_joined)
    }

    /// The longest run of words that is right, less the chat at its ends.
    fn answer_in(&self, typed: &[Word]) -> Option<(Range<usize>, Fit)> {
        let runs = |length: usize| (0..=typed.len() - length).map(move |start| start..start + length);
        let mut runs = (1..typed.len()).rev().flat_map(runs).take_while(|_| self.context.budget.is_ample());
        let mut run = runs.find(|run| self.rule(&typed[run.clone()]) == Ruling::Right)?;
        let fit = self.best_form(&typed[run.clone()])?;
        let is_as_good = |run: &Range<usize>| {
            self.best_form(&typed[run.clone()])
                .is_some_and(|it| it.cost <= fit.cost && it.is_sure() && it.shape <= fit.shape.max(Shape::Whole))
        };
        let is_spare = |at: usize| typed[at].is_minor() || !self.has_word(&typed[at]);
        while run.len() > 1 && is_spare(run.start) && is_as_good(&(run.start + 1..run.end)) {
            run.start += 1;
        }
        while run.len() > 1 && is_spare(run.end - 1) && is_as_good(&(run.start..run.end - 1)) {
            run.end -= 1;
        }
        self.best_form(&typed[run.clone()]).map(|fit| (run, fit))
    }

    /// The question asks for one letter of "MRI", and the player gives them all.
    fn is_spelt_out(&self, typed: &[Word]) -> bool {
        let telling = typed.iter().filter(|word| !word.is_minor());
        let initials: String = telling.filter_map(|word| word.text.chars().next()).collect();
        self.right[0].len() == 1 && initials.len() > 2 && self.context.has("stand") && self.context.has(&initials)
    }

    /// It is a form, and no part of another: the "bucs" of "tampa bay bucs".
    fn is_nickname(&self, typed: &[Word]) -> bool {
        let [word] = typed else { return false };
        let mut forms = self.right.iter().filter(|form| form.iter().any(|own| own.text == word.text));
        forms.next().is_some_and(|form| form.len() == 1) && forms.all(|form| form.len() == 1)
    }

    pub fn has_word(&self, word: &Word) -> bool {
        self.right.iter().flatten().any(|own| singular(own) == singular(word))
    }
}

pub struct Extras<'a> {
    pub key: &'a Key<'a>,
    pub typed: &'a [Word],
    /// Where the answer lies in it.
    pub answer: Range<usize>,
    fit: Fit,
}

impl Extras<'_> {
    fn are_harmless(&self) -> bool {
        let (key, typed, context) = (self.key, self.typed, self.key.context);
        let extras = || (0..typed.len()).filter(|at| !self.answer.contains(at));
        let is_given = |at: usize| key.has_word(&typed[at]) || context.supplies(&typed[at]);
        // "Goat" and "right" are chat only at the end.
        let is_chat = |at: usize| is_empty(&typed[at]) && (at >= self.answer.end || !PEERS.has(&typed[at].text));
        let new: Vec<usize> = extras().filter(|&at| !is_chat(at) && !is_given(at)).collect();
        // "You can't handle the truth" denies nothing.
        let is_quotation = extras().count() > 2 && extras().all(is_given);
        let wavers = !is_quotation && extras().any(|at| chat::wavers(typed[at].sense()));
        let is_listed = extras().any(|at| matches!(typed[at].sense(), "and" | "plus" | "vs"))
            || extras().chain([self.answer.start]).any(|at| matches!(typed[at].gap, Gap::Comma | Gap::Slash));
        let blurs_a_verdict = key.right.iter().any(|form| verdict::of_form(form).is_some())
            && extras().any(|at| !is_empty(&typed[at]) || verdict::is_verdict(&typed[at]));
        let is_option = |run: &[Word]| !run.iter().all(is_empty) && key.best_option(run).is_some_and(Fit::is_sure);
        let is_offered = |&at: &usize| is_option(&typed[at..=at]) || context.has(&typed[at].text);
        let is_of_a_form = |at: usize| !is_empty(&typed[at]) && key.has_word(&typed[at]);
        let is_refused = wavers
            || blurs_a_verdict
            // John Adams has only words of John Quincy Adams.
            || (self.fit.shape == Shape::Enough && extras().any(is_of_a_form))
            || new.len() > if is_listed { 0 } else { MAX_NEW_WORDS }
            || (self.is_weak() && !new.iter().all(|&at| self.is_aside(at)))
            || extras().any(|at| self.changes_the_amount(at) || self.changes_the_thing(at))
            || self.may_be_guesses(&new)
            || new.iter().any(is_offered)
            || [&typed[..self.answer.start], &typed[self.answer.end..]].into_iter().any(is_option);
        !is_refused
    }

    pub fn said(&self) -> &[Word] {
        &self.typed[self.answer.clone()]
    }

    /// A name, and not a plain word or term.
    pub fn is_name(&self) -> bool {
        let is_plain = |word: &Word| word.number.is_some() || word.is_minor() || is_plain_word(singular(word));
        let has_capital = self.key.right.first().is_some_and(|form| form.iter().skip(1).any(|word| word.capital));
        has_capital || !self.said().iter().all(is_plain) || self.key.context.asks_who()
    }

    /// The "speak" of "they speak Portuguese".
    pub fn has_subject(&self, at: usize) -> bool {
        at < self.answer.start && self.typed[..at].iter().any(|word| PRONOUNS.has(&word.text))
    }

    /// It is only a part of a form, or another word that is like one, so more words may well make it something else.
    fn is_weak(&self) -> bool {
        let is_other = |word: &Word| {
            let is_own = self.key.right.iter().flatten().any(|own| own.text == word.text);
            word.number.is_none() && !word.is_minor() && !is_own && dictionary::find(&word.text).is_some()
        };
        self.fit.shape == Shape::Enough || (self.fit.cost > OTHER_WRITING && self.said().iter().any(is_other))
    }

    /// It is no part of a longer name.
    fn is_aside(&self, at: usize) -> bool {
        let between = if at < self.answer.start { at + 1..self.answer.start } else { self.answer.end..at };
        let parts = |word: &Word| is_empty(word) && !word.article && !matches!(word.sense(), "of" | "under" | "on");
        let word = &self.typed[at];
        ((self.typed[between.clone()].iter().any(parts) || self.has_subject(at)) && is_plain_word(singular(word)))
            || (between.is_empty() && is_general(word) && self.fit.shape != Shape::Enough)
    }

    /// Another number, unit, rate or bound.
    fn changes_the_amount(&self, at: usize) -> bool {
        let (word, context) = (&self.typed[at], self.key.context);
        let (sense, before) = (word.sense(), self.typed[..at].last());
        let is_amount = self.said().iter().any(|word| word.number.is_some() || UNITS.has(word.sense()))
            || self.key.right[0].iter().all(|word| word.number.is_some());
        let is_unit = before.is_some_and(|before| {
            before.text == "per" || (before.number.is_some() && UNITS.has(sense) && !context.supplies(word))
        });
        let changes = (is_unit && sense != "years" && !self.key.has_word(word))
            || (SENSES_OF_NUMBER.has(sense) && !(sense == "least" && context.mentions(&ABOUT_NEEDS)))
            || (word.number.is_some() && !context.has(&word.text))
            || self.typed[self.answer.end..].iter().any(|it| it.text.ends_with("half"))
            || context.rules_out(word);
        SIGNS.has(sense) || (is_amount && changes)
    }

    /// Beside the answer, it makes a sequel, a compound or somebody else.
    fn changes_the_thing(&self, at: usize) -> bool {
        let (word, context, said) = (&self.typed[at], self.key.context, self.said());
        let (sense, is_before) = (word.sense(), at < self.answer.start);
        let is_another_place = at + 1 == self.answer.start
            && QUALIFIERS.has(sense)
            && Place::named(&self.typed[at..self.answer.end]).is_some();
        if is_another_place || (word.text.len() == 1 && said.len() > 1 && said[said.len() - 1].is_letter()) {
            return true;
        } else if (at + 1 != self.answer.start && at != self.answer.end) || word.is_small() || self.key.has_word(word) {
            return false;
        }
        let edge = if is_before { &said[0] } else { &said[said.len() - 1] };
        let [start, end] = if is_before { [word, edge] } else { [edge, word] };
        let is_sequel = match word.number.or(low_roman(&word.text)) {
            Some(number) if number.is_date() => !context.allows_number(word),
            Some(Number::Plain(value)) => !is_before && value < 20.0,
            _ => !is_before && (word.is_letter() || matches!(sense, "squared" | "cubed")),
        };
        let is_given = context.supplies(word);
        // "Thor son of Odin" is Thor.
        let is_said_of = !is_before && self.typed.get(at + 1).is_some_and(|next| next.text == "of");
        let is_changer = (CHANGERS.has(sense) && !is_said_of)
            || (is_before
                && matches!(sense, "new" | "second" | "third")
                && (self.is_name() || context.asks_for_a_work()));
        if is_another_thing(start, end)
            || (!is_before && context.names_a_school(word))
            || ((is_sequel || is_changer) && !(is_before && is_given))
        {
            return true;
        } else if word.number.is_some()
            || self.has_subject(at)
            || (is_empty(word) && !(is_before && QUALIFIERS.has(sense)))
        {
            return false;
        }
        let answer = &self.key.right[0];
        // It is a short form that the key accepts, and not the answer itself.
        let is_shortened =
            said.len() == 1 && answer.iter().any(|own| !own.is_minor() && singular(own) != singular(edge));
        let is_another_name = is_shortened
            && is_before
            && answer[1..].iter().any(|own| own.capital)
            && (names::is_first_name(sense) || (!is_given && is_plain_word(&edge.text)));
        if is_another_name || (is_before && !is_given && edge.gap == Gap::Dash && edge.number.is_none()) {
            return true;
        }
        // The Boston Celtics are not the Boston of the Boston Bruins.
        let replaces = |pair: &[Word]| {
            let (kept, lost) = if is_before { (&pair[1], &pair[0]) } else { (&pair[0], &pair[1]) };
            let is_slight = lost.is_minor()
                || (GENERAL.has(lost.sense()) && is_general(word))
                || PEERS.head(lost.sense()) == Some("direction");
            let is_synonym =
                || SYNONYMS.are_alike(&kept.text, &edge.text) && !dictionary::entry(sense).may_be_adjective();
            let is_named = kept.capital && lost.capital;
            (kept.text == edge.text || is_synonym())
                && !is_slight
                && (is_named || (is_shortened && !is_given && !lost.is_small()))
        };
        let is_part =
            self.fit.shape == Shape::Enough || self.key.right.iter().flat_map(|it| it.windows(2)).any(replaces);
        let is_kind = !is_before && is_general(word);
        let is_compound =
            |plural: &str| dictionary::find(&format!("{} {}{plural}", start.text, singular(end))).is_some();
        (is_part && !(is_kind && (is_given || (is_said_of && self.fit.shape != Shape::Enough))))
            || (is_kind && context.rules_out(word))
            || (!is_given
                && PEERS.head(&end.text) != Some("colour")
                && (!is_kind || PEERS.has(singular(word)) || said.len() == 1)
                && (is_compound("") || is_compound("s")))
    }
}
