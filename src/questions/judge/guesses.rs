//! Tells whether the words around an answer may be a second guess. Only the first guess ever counts, so a guesser
//! gains nothing by what follows the answer, and that is looked at less hard than what comes before it.

use super::extras::Extras;
use super::kinds::{PEERS, PLAIN_NAMES, is_empty, is_general, is_plain_word, singular};
use super::places::{self, Place};
use super::vocabulary::{ABOUT_TOWNS, DESCRIPTIONS, QUALIFIERS, TITLES, UNITS, WORKS};
use super::words::{Gap, Word};
use super::{dictionary, names};

impl Extras<'_> {
    /// `new` are the places of the words that neither the question nor the key has.
    pub fn may_be_guesses(&self, new: &[usize]) -> bool {
        // The 2 of U2 is no amount.
        let is_word = |at: &usize| self.typed[*at].number.is_none() || self.typed[*at].gap == Gap::Nothing;
        let (before, after): (Vec<usize>, Vec<usize>) =
            new.iter().copied().filter(is_word).partition(|&at| at < self.answer.start);
        let is_harmless = self.only_lead_in(&before) && after.iter().all(|&at| self.only_follows(at, after.len()));
        !is_harmless || new.iter().any(|&at| self.has_a_peer(at))
    }

    /// "Lion tiger".
    fn has_a_peer(&self, at: usize) -> bool {
        let word = &self.typed[at];
        let is_peer =
            |other: &Word| singular(other) != singular(word) && PEERS.are_alike(singular(other), singular(word));
        // The moon of "Jupiters moon Ganymede" is the question's.
        let is_owned = |other: &Word| word.text.ends_with('s') && is_general(other) && self.key.context.supplies(other);
        let is_kind = at >= self.answer.end && is_general(word) && !self.is_listed();
        !is_kind && self.typed.iter().chain(self.key.right.iter().flatten()).any(|it| is_peer(it) && !is_owned(it))
    }

    /// The common things of its kind are known, so a common word that is not among them is no rival.
    fn is_listed(&self) -> bool {
        self.said().iter().any(|word| PEERS.has(singular(word)))
    }

    fn only_lead_in(&self, before: &[usize]) -> bool {
        let (typed, context, said) = (self.typed, self.key.context, self.said());
        let Some(&last) = before.last() else { return true };
        let (word, next) = (&typed[last], &typed[last + 1]);
        let entry = dictionary::entry(&word.text);
        let is_plain = |&at: &usize| is_plain_word(singular(&typed[at]));
        // "Jurassic World Jurassic Park".
        if typed[..last].iter().any(|word| !word.is_minor() && word.text == said[0].text) {
            return false;
        }
        // "Kubricks The Shining".
        let is_owner = singular(word) != word.text
            && !is_plain(&last)
            && !typed[0].article
            && (self.key.right[0][0].article
                || (dictionary::find(&word.text).is_none() && dictionary::entry(singular(word)).is_within(20)));
        // "They use sonar" and "hitting the griddy".
        let is_verb = entry.may_be_verb() && (self.has_subject(last) || (word.text.ends_with("ing") && next.article));
        let has_subject = self.has_subject(before[0]) && dictionary::entry(&typed[before[0]].text).may_be_verb();
        // "Saturns moon Titan".
        let owns_its_kind = before.len() == 1
            && last + 2 == self.answer.start
            && is_general(next)
            && context.supplies(next)
            && word.text.ends_with('s')
            && dictionary::find(word.text.trim_end_matches('s')).is_some();
        if is_owner || owns_its_kind || ((is_verb || has_subject) && before.iter().all(is_plain)) {
            return true;
        } else if is_area(said) && !next.article {
            // "New Delhi India".
            let start = &typed[before[0]..self.answer.start];
            let is_town = (places::is_town(&word.text) || (before.len() == 1 && !is_plain(&last)))
                && !context.mentions(&ABOUT_TOWNS);
            if is_town && !is_area(start) && !is_area(&typed[last..=last]) && places::home_of(&word.text).is_none() {
                return true;
            }
        }
        // "A bowl of ramen".
        let is_tied = !next.article
            && is_empty(next)
            && is_plain(&last)
            && (is_general(word) || entry.may_be_verb() && !entry.may_be_noun());
        match before {
            _ if next.article || (before[0] > 0 && typed[before[0] - 1].article && said[0].article) => false,
            [rest @ .., _] if is_tied && !self.is_name() && !context.speaks_of_a_title() => {
                rest.iter().all(|&at| self.describes(at))
            }
            [_] if context.asks_for_a_title() => is_kind_of_work(word) || names::FAMOUS.has(&word.text),
            [_] => self.describes(last) || self.classifies(last),
            _ => before.iter().all(|&at| self.describes(at)),
        }
    }

    /// An adjective, before what is not one itself.
    fn describes(&self, at: usize) -> bool {
        let (word, said) = (&self.typed[at], self.said());
        let (entry, own) = (dictionary::entry(&word.text), dictionary::entry(&said[said.len() - 1].text));
        if let Some(home) = places::home_of(&word.text) {
            let is_people = said.iter().any(|word| places::home_of(&word.text).is_some());
            return !(is_people || is_area(said) || self.key.context.is_elsewhere_than(home) || own.may_be_adjective());
        }
        let is_participle = word.text.ends_with("ed") && entry.may_be_verb();
        let is_adjective = is_participle
            || (entry.may_be_adjective() && is_plain_word(&word.text))
            || (entry.is_defined() && !entry.may_be_noun() && !entry.may_be_verb());
        if self.is_name() {
            is_adjective
                && (!entry.may_be_noun() || entry.is_within(3) || QUALIFIERS.has(&word.text))
                && !PLAIN_NAMES.has(&word.text)
        } else {
            is_adjective && (said.len() > 1 || !own.may_be_adjective() || self.is_listed())
        }
    }

    /// A noun or a name that says which kind or whose: "jazz trumpet", "NFL football", "Boston Celtics".
    fn classifies(&self, at: usize) -> bool {
        let (word, said) = (&self.typed[at], self.said());
        let entry = dictionary::entry(&word.text);
        let is_singular = singular(word) == word.text || matches!(&*word.text, "womens" | "mens");
        if is_initials(word) {
            (said.len() > 1 || !self.is_name()) && !said.iter().all(is_initials)
        } else if places::is_town(&word.text) && self.key.context.asks_for_a_team() {
            PLAIN_NAMES.has(&said[said.len() - 1].text)
        } else if self.is_name() {
            is_general(word) && is_singular && !PLAIN_NAMES.has(&word.text)
        } else {
            let is_alike = word.text.ends_with("ing") && said[said.len() - 1].text.ends_with("ing");
            // Where the kind of either is known, they are of different kinds.
            let is_other_kind = self.is_listed() || PEERS.has(&word.text);
            let is_name = !is_plain_word(&word.text) && self.key.right[0][0].text == "a";
            let is_common = is_other_kind || is_name || (said.len() > 1 && (is_general(word) || entry.is_within(20)));
            is_singular
                && is_common
                && places::home_of(&word.text).is_none()
                && !is_alike
                && !names::is_first_name(&word.text)
                && !is_area(&self.typed[at..=at])
        }
    }

    fn only_follows(&self, at: usize, count: usize) -> bool {
        let (word, context, said) = (&self.typed[at], self.key.context, self.said());
        let (name, last, link) = (&self.typed[at..=at], &said[said.len() - 1], &self.typed[self.answer.end]);
        let is_tied = self.typed[self.answer.end..at].iter().any(|word| !word.article && is_empty(word));
        let is_plain = is_plain_word(singular(word))
            && !(PLAIN_NAMES.has(&word.text) && self.is_name() && (said.len() == 1 || !context.asks_who()));
        let entry = dictionary::entry(&word.text);
        match Place::named(name).filter(|_| word.text.len() > 2 || is_area(said)) {
            _ if link.article => false,
            _ if context.asks_for_a_title() => {
                (is_kind_of_work(word) && (!is_tied || is_empty(link)))
                    || link.text == "by"
                    || (is_tied && is_empty(link) && !link.is_small())
            }
            Some(place) => {
                is_tied && !TITLES.has(last.sense()) && place.may_hold(said) && !context.is_elsewhere_than(place)
            }
            _ if places::is_area(name) => !is_area(said),
            _ if places::is_city(name) && places::is_city(said) => false,
            // After a common word, a noun is the head of a compound: fossil fuel is a fuel.
            _ if !is_tied
                && said.len() == 1
                && !self.is_name()
                && last.number.is_none()
                && entry.may_be_noun()
                && singular(word) == word.text
                && !self.is_listed()
                && !DESCRIPTIONS.has(&word.text)
                && dictionary::entry(&last.text).is_within(20) =>
            {
                false
            }
            _ if is_tied || is_general(word) => true,
            // Drake Bell is not Drake.
            _ if said.len() == 1 && context.asks_who() && entry.may_be_noun() => false,
            // "100 metres hurdles".
            _ if UNITS.has(last.sense()) => false,
            // Two technical words are two guesses: "xylem phloem".
            _ if is_plain && places::home_of(&word.text).is_none() => {
                let own = dictionary::entry(&last.text);
                let is_quality = entry.may_be_adjective() && own.may_be_adjective() && said.len() == 1;
                let is_rival = entry.may_be_noun()
                    && !entry.may_be_verb()
                    && said.len() == 1
                    && last.number.is_none()
                    && is_plain_word(singular(last))
                    && !self.is_listed();
                !is_quality
                    && !is_rival
                    && (entry.is_within(20) || said.len() > 1 || !entry.may_be_noun() || last.number.is_some())
            }
            _ if is_initials(word) => !said.iter().all(is_initials) && (said.len() > 1 || !self.is_name()),
            // "Blue Ivy Carter".
            _ => {
                said.len() > 1
                    && count == 1
                    && !PLAIN_NAMES.has(&word.text)
                    && !names::FAMOUS.has(&word.text)
                    && !names::is_first_name(&word.text)
            }
        }
    }
}

fn is_area(words: &[Word]) -> bool {
    Place::named(words).is_some() || places::is_area(words)
}

/// NFL and PGA cannot be said as words.
fn is_initials(word: &Word) -> bool {
    let starts_unsaid =
        word.text.bytes().take(2).all(|letter| letter.is_ascii_lowercase() && !b"aeiouy".contains(&letter));
    (2..5).contains(&word.text.len())
        && starts_unsaid
        && !is_plain_word(&word.text)
        && !names::is_first_name(&word.text)
}

fn is_kind_of_work(word: &Word) -> bool {
    WORKS.has(singular(word)) || DESCRIPTIONS.has(singular(word)) || (is_general(word) && !PEERS.has(singular(word)))
}
