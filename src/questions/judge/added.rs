//! Which words a player may add to an answer.

use std::ops::Range;

use super::chat::{self, CLOSERS, NEGATIONS, OPENERS};
use super::fit::{Attempt, is_function, starts_an_item, unpaired};
use super::kinds::{CHANGERS, FUNCTION_WORDS, GENERAL};
use super::numbers::Number;
use super::pairing::{OTHER_WRITING, run_together};
use super::places::{self, Place};
use super::vocabulary::{
    ABOUT_TOWNS, DESCRIPTIONS, HABITATS, HEADS, KINDS, LABELS, MAKERS, MONTHS, NOUNS_TOO, OF, PREPOSITIONS, QUALIFIERS,
    SENSES_OF_NUMBER, TITLES, UNITS, WORKS, WordSet,
};
use super::words::{Gap, Word};
use super::{dictionary, kinds, lexicon, names};

impl Attempt<'_> {
    /// The typed words with no partner, less those that only lead in or trail off.
    pub fn added_words(&self) -> Vec<usize> {
        let (typed, used) = (self.typed, &self.pairing.used);
        let is_chat = |at: usize, chat: &WordSet| {
            !used[at] && (typed[at].is_minor() || chat.has(&typed[at].text) || chat::is_cheer(&typed[at].text))
        };
        // "On the table" is not "Under the table".
        let replaces =
            |at: usize| !self.has(0) && PREPOSITIONS.has(&self.form[0].text) && PREPOSITIONS.has(&typed[at].text);
        // "Ben" and "c" lead in, but C minor is not A minor, nor in English is Ben Affleck Casey.
        let is_meant = |word: &Word| {
            let is_letter = word.is_letter() && !matches!(&*word.text, "a" | "i") && !word.article;
            let lacks_start = self.form.iter().position(|word| !word.is_minor()).is_some_and(|at| !self.has(at));
            let may_be_name = lacks_start && self.context.language().is_english();
            (is_letter && (may_be_name || self.form.iter().any(Word::is_letter)))
                || (may_be_name && names::is_first_name(&word.text))
        };
        // "My Date" is not Blind Date.
        let owns = |at: usize| {
            !self.has(0)
                && !self.form[0].is_minor()
                && !self.is_person()
                && matches!(&*typed[at].text, "my" | "your" | "their")
                && used.get(at + 1) == Some(&true)
        };
        let leads_in = |at: usize| is_chat(at, &OPENERS) && !owns(at) && !replaces(at) && !is_meant(&typed[at]);
        let mut start = (0..typed.len()).take_while(|&at| leads_in(at)).count();
        // "I think" leads in, but the I of "I Ching" does not.
        if start == 1 && matches!(typed[0].text.as_str(), "i" | "id" | "ill") {
            start = 0;
        }
        let mut end = typed.len() - (0..typed.len()).rev().take_while(|&at| is_chat(at, &CLOSERS)).count();
        // A lone letter after a name is a numeral or an initial.
        if end + 1 == typed.len() && typed[end].is_letter() {
            end += 1;
        }
        let mut added = unpaired(typed, |at| used[at]);
        added.retain(|at| (start..end).contains(at));
        // Even a link counts in "O(n log n)".
        if is_function(self.form) {
            added.extend((start + 1..end).filter(|&at| !used[at] && typed[at].is_minor()));
            added.sort_unstable();
        }
        // A link with nothing after it is a noun: the "den" of "dragons den".
        added.extend(Some(typed.len() - 1).filter(|&at| !used[at] && NOUNS_TOO.has(&typed[at].text)));
        added
    }

    /// The added words leave it the same thing.
    pub fn may_add(&self, added: &[usize], missing: &[usize]) -> bool {
        let used = &self.pairing.used;
        let Some((first, last)) = used.iter().position(|it| *it).zip(used.iter().rposition(|it| *it)) else {
            return false;
        };
        let mut telling: Vec<usize> =
            added.iter().copied().filter(|&at| !self.is_harmless(at, first, last, missing)).collect();
        if let Some(&at) = telling.iter().find(|&&at| at > last)
            && let Some(&end) = added.last()
            && (self.is_surname() || missing.iter().all(|&at| KINDS.has(self.form[at].sense())))
            && self.is_located_in(at..end + 1)
        {
            telling.retain(|&at| at < last);
        }
        let is_fuller = || {
            self.fills_out_a_name(&telling, first, last)
                || self.is_introduced(&telling, first)
                || self.is_padded(&telling, first, last)
                || self.is_an_address(&telling, first)
        };
        telling.is_empty() || (missing.is_empty() && is_fuller())
    }

    /// "Beirut, Lebanon", where a country is wanted.
    fn is_an_address(&self, telling: &[usize], first: usize) -> bool {
        let town = &self.typed[telling[0].min(first)..first];
        let is_wanted = ["country", "state", "province"].iter().any(|kind| self.context.speaks_of(kind));
        // "French Guiana" and "Equatorial Guinea" are no towns.
        let is_town = |word: &Word| !QUALIFIERS.has(word.sense()) && places::home_of(&word.text).is_none();
        let is_known = || {
            places::is_city(town)
                || dictionary::is_known(town)
                || town.iter().all(|word| is_town(word) && !word.is_small())
        };
        // Few states share their names with anything but a person.
        let is_in_a_state = self.typed[first].gap == Gap::Comma
            && matches!(Place::named(self.form), Some(Place::Region { .. }))
            && !self.context.may_ask_for_a_name()
            && !self.context.mentions(&ABOUT_TOWNS);
        ((is_wanted && is_known()) || is_in_a_state)
            && telling.iter().all(|&at| at < first && !chat::wavers(self.typed[at].sense()))
            && town.iter().all(|word| word.gap != Gap::Comma && !places::is_place(&word.text))
            && !places::is_area(town)
            && Place::named(town).is_none()
            && Place::named(self.form).is_some_and(|place| place.may_hold(town))
    }

    /// "Away from my keyboard" and "African bush elephant".
    fn is_padded(&self, telling: &[usize], first: usize, last: usize) -> bool {
        let is_term = self.form.last().is_some_and(|word| !word.capital)
            && !(1..self.form.len()).any(|at| starts_an_item(self.form, at));
        let is_slight = |word: &Word| {
            let describes = is_term
                && telling.len() == 1
                && word.text.len() > 2
                && lexicon::is_english(&word.text)
                && !CHANGERS.has(&word.text);
            (FUNCTION_WORDS.has(&word.text) || describes) && !chat::wavers(word.sense()) && word.number.is_none()
        };
        let is_formula = self.form.iter().any(|word| word.number.is_some() || (word.is_letter() && !word.article));
        !self.context.is_unknown()
            && !is_formula
            && telling.len() < 3
            && telling.iter().all(|&at| (first..last).contains(&at) && is_slight(&self.typed[at]))
    }

    fn has_number(&self) -> bool {
        self.form.iter().any(|word| word.number.is_some())
    }

    /// What is typed of the form may be a surname.
    fn is_surname(&self) -> bool {
        let Some(at) = self.form.iter().rposition(|word| word.sense() != "jr") else { return false };
        let is_rare = || self.form[at].capital && (self.has(0) || !self.context.is_real(&self.form[at].text));
        self.has(at)
            && (self.is_person()
                || (is_rare()
                    && (self.context.may_ask_who() || self.context.asks_for_a_character(&self.form[at].text))))
    }

    /// "Batman: The Dark Knight" and "hockey legend Bobby Orr", but not "Dawn of the Planet of the Apes".
    fn is_introduced(&self, telling: &[usize], first: usize) -> bool {
        let (form, typed) = (self.form, self.typed);
        let is_title = form[0].article && form.len() > 2 && self.context.asks_for_a_work();
        let is_plain = |&at: &usize| self.context.is_word(&typed[at].text) && !names::is_first_name(&typed[at].text);
        let is_role = |&at: &usize| {
            GENERAL.has(&typed[at].text) || MAKERS.has(&typed[at].text) || !self.context.language().is_english()
        };
        let is_person = self.is_person()
            && form.len() > 1
            && self.pairing.cost <= OTHER_WRITING
            && telling.iter().all(is_plain)
            && telling.last().is_some_and(is_role);
        let is_listed = (1..=first).any(|at| starts_an_item(typed, at) || typed[at].gap == Gap::Slash);
        let is_joined = typed[..first].iter().rfind(|word| !word.article).is_some_and(Word::is_small);
        let leads = |&at: &usize| at < first && !typed[at].is_small() && !chat::wavers(typed[at].sense());
        // The question names the series that it belongs to.
        let is_of_a_series = !self.fuller.before
            && first > 1
            && telling.iter().all(|&at| at < first && !chat::wavers(typed[at].sense()))
            && typed[..first].iter().any(|word| word.number.is_none() && self.context.names(word))
            && (self.context.asks_for_a_work() || self.context.speaks_of("game"));
        !is_listed && !is_joined && (is_of_a_series || ((is_title || is_person) && telling.iter().all(leads)))
    }

    /// A unit, a title, a word like "River", or a word of the question.
    fn is_harmless(&self, at: usize, first: usize, last: usize, missing: &[usize]) -> bool {
        let is_part = !missing.is_empty();
        let word = &self.typed[at];
        let sense = word.sense();
        if word.number.is_some() || (MONTHS.has(sense) && self.has_number()) {
            return self.is_harmless_number(at, last);
        }
        // "Venus + Mercury".
        if matches!(sense, "plus" | "vs") && (first..last).contains(&at) {
            return (1..self.form.len()).any(|at| starts_an_item(self.form, at));
        }
        let changes_number = SENSES_OF_NUMBER.has(sense) && at > last && self.context.counted() != Some(sense);
        let is_ruled_out = self.context.rules_out(word) || (at > last && self.context.names_a_school(word));
        if NEGATIONS.has(sense) || changes_number || QUALIFIERS.has(sense) || is_ruled_out {
            return false;
        }
        let is_amount = self.form.len() <= 3 && self.has_number();
        // "7 wonders", "7 of them".
        let is_noun = || (sense.len() > 2 && sense.ends_with('s')) || self.typed[last + 1].is_small();
        let is_counted = at > last && self.typed[last].number.is_some() && !chat::wavers(sense) && is_noun();
        let is_supplied = || {
            let replaces = match at < first {
                true if is_part => {
                    !self.is_surname() || names::is_first_name(sense) || !self.context.is_word(&word.text)
                }
                true => self.fuller.before && names::is_first_name(sense),
                false => {
                    self.fuller.after || (missing.last() == Some(&(self.form.len() - 1)) && self.form[0].is_letter())
                }
            };
            !replaces && self.context.supplies(word)
        };
        // Prince Charles is not King Charles, nor Mrs Lincoln Abraham, nor Mahatma Gandhi Indira.
        let is_someone_else = matches!(sense, "mrs" | "lady") || names::is_first_name(sense);
        let keeps_title = || missing.iter().all(|&at| !TITLES.has(self.form[at].sense()));
        let may_have_title = !is_part || ((self.is_surname() || self.has(0)) && keeps_title() && !is_someone_else);
        let is_plain =
            || matches!(self.form, [word] if kinds::is_plain_word(kinds::singular(word)) && word.number.is_none());
        // Only somebody has a trade: "goalie interference".
        let is_misplaced = || MAKERS.has(sense) && is_plain() && !self.context.may_ask_for_a_name();
        let is_title = at < first
            && (TITLES.has(sense) || LABELS.has(sense) || LABELS.has(&word.text))
            && may_have_title
            && !is_misplaced();
        // Another form says how it goes on: "gold medal" for the Gold Plan.
        let goes_astray = || {
            at == last + 1
                && self.fuller.goes_on
                && is_plain()
                && dictionary::entry(kinds::singular(&self.form[0])).is_within(2)
        };
        let is_seat = matches!(sense, "city" | "town" | "state") && at < first && self.typed[at + 1].text == "of";
        let singular = sense.strip_suffix('s');
        let is_series = at > last && singular.is_some_and(|it| WORKS.has(it) || it == "game");
        // With "Store" accepted for a corner store, a book store is another.
        let is_another_kind = || {
            at + 1 == first
                && self.fuller.before
                && is_plain()
                && kinds::is_general(&self.form[0])
                && !dictionary::entry(sense).may_be_adjective()
        };
        let is_described = (DESCRIPTIONS.has(sense) || is_series) && !self.fuller.after && !is_another_kind();
        // "Homer's Odyssey", but not "Newton's cradle".
        let is_author = at < first
            && singular.is_some_and(|name| names::FAMOUS.has(name) || names::MONONYMS.has(name))
            && (self.context.asks_for_a_work() || matches!(self.form, [the, name, ..] if the.article && name.capital));
        // "Thai baht", but not "French Guiana".
        let is_thing_named = at < first && Place::named(self.form).is_none();
        let is_thing = is_thing_named && !self.context.is_unknown();
        let is_origin = is_thing && places::home_of(sense).is_some_and(|home| !self.context.is_elsewhere_than(home));
        let next = self.typed.get(at + 1).map_or("", Word::sense);
        let is_tied = at > last && OF.has(self.typed[at - 1].sense());
        let is_habitat = HABITATS.has(sense)
            && (is_tied || (at + 1 == first && HABITATS.has(&word.text) && lexicon::is_english(next)));
        // "La coupe Stanley", but not "le Tour de France".
        let is_head = is_thing_named && HEADS.has(&word.text);
        // "Ford Motor Company".
        let is_trade = at > last && next == "company" && lexicon::is_english(sense);
        let is_general = KINDS.has(sense) && !is_habitat;
        // Detroit is French for a strait.
        let is_town = places::is_town(&word.text) && self.fuller.before && self.context.language().is_english();
        // A word that might be left out may as well be mistyped: "sahara dessert".
        let is_mistyped = |kind: &str| {
            let strays = sense.chars().filter(|&letter| !kind.contains(letter)).count();
            KINDS.has(kind) && kind.get(..1) == sense.get(..1) && kind.len().abs_diff(sense.len()) + strays < 2
        };
        let is_kind = matches!(sense, "fc" | "cf" | "afc")
            || matches!(*missing, [lost] if is_mistyped(&self.form[lost].text))
            || (!is_part
                && !goes_astray()
                && !is_town
                && (is_general || is_head || is_described || is_seat || is_origin || is_trade || is_author));
        matches!(sense, "is" | "was" | "are" | "were" | "equals")
            || (matches!(sense, "x" | "max") && is_amount && at == last + 1 && self.context.counted().is_some())
            || (is_amount && at < first && matches!(sense, "just" | "only") && self.typed[first].number.is_some())
            || (is_amount && !is_part && !self.fuller.after && (UNITS.has(sense) || is_counted))
            || (!starts_an_item(self.typed, at) && (is_kind || is_title || is_supplied()))
    }

    /// The day and month of a year, the year of a film, or "the green one".
    fn is_harmless_number(&self, at: usize, last: usize) -> bool {
        let word = &self.typed[at];
        if matches!(self.form, [year] if year.number.is_some_and(Number::is_date)) {
            let has_month = self.typed.iter().any(|word| MONTHS.has(word.sense()));
            return has_month && word.number.is_none_or(|day| matches!(day, Number::Plain(day) if day <= 31.0));
        }
        // The year of a day and month.
        let is_day = |word: &Word| word.number.is_some_and(|it| !it.is_date());
        if self.form.len() == 2 && self.form.iter().any(|word| MONTHS.has(word.sense())) && self.form.iter().any(is_day)
        {
            return at > last && word.number.is_some_and(Number::is_date);
        }
        let is_pronoun = word.text == "one" && at == last + 1 && !self.typed[last].is_digits() && self.typed[0].article;
        let is_of_a_work = || self.context.asks_for_a_work() && self.context.allows_number(word);
        let is_first_part = word.text == "first" && at == 1 && self.typed[0].article && self.context.mentions(&WORKS);
        let is_article = word.text == "one" && at == 0 && self.form[0].text == "a" && !self.context.asks_for_a_work();
        is_pronoun || (!self.has_number() && (is_first_part || is_article || (at > last && is_of_a_work())))
    }

    /// "Paris, France" and "Austin TX USA", but not "Spain, France" or "South Africa".
    fn is_located_in(&self, span: Range<usize>) -> bool {
        let (start, before, rest) = (&self.form[0], &self.typed[span.start - 1], &self.typed[span.clone()]);
        // OR is Oregon only at the very end.
        if rest[0].text == "or" && span.start + 1 < self.typed.len() {
            return false;
        }
        let is_name = start.capital && start.number.is_none() && self.form.iter().all(|word| word.text != "and");
        // Paris is not in Texas, unless the question says so.
        let is_abroad = |place: Place| {
            matches!(place, Place::Region { country: "usa" | "canada", .. }) && places::is_world_city(self.form)
        };
        let holds =
            |place: Place| place.may_hold(self.form) && !self.context.is_elsewhere_than(place) && !is_abroad(place);
        // "The Louvre Paris". Where a town or a team is wanted, it is a second guess.
        let is_town = |words: &[Word]| {
            places::is_city(words)
                && !(places::is_city(self.form) || Place::named(self.form).is_some())
                && !(self.context.is_unknown() || self.context.mentions(&ABOUT_TOWNS) || self.context.may_ask_who())
        };
        let is_nested = |at: usize| {
            let (inner, outer) = rest.split_at(at);
            let is_within = Place::named(outer).is_some_and(|outer| outer.may_hold(inner));
            (is_town(inner) || Place::named(inner).is_some_and(holds)) && (is_within || run_together(outer) == "state")
        };
        let is_own = is_name
            && !self.fuller.after
            && (self.form.len() > 1 || !(QUALIFIERS.has(start.sense()) || TITLES.has(start.sense())));
        let is_address = || is_town(rest) || Place::named(rest).is_some_and(holds) || (1..rest.len()).any(is_nested);
        is_own && before.text != "and" && is_address()
    }

    /// A first name before a bare surname, a surname after a bare first name, or middle names.
    fn fills_out_a_name(&self, telling: &[usize], first: usize, last: usize) -> bool {
        let (form, typed) = (self.form, self.typed);
        let is_plain = |word: &Word| word.number.is_none() && !NEGATIONS.has(&word.text);
        let is_one_name = (telling[0].min(first) + 1..=last).all(|at| !starts_an_item(typed, at));
        if !is_one_name || !form.iter().chain(telling.iter().map(|&at| &typed[at])).all(is_plain) {
            return false;
        }
        if telling.iter().all(|at| (first..last).contains(at)) {
            let is_person = self.is_person() || self.is_asked_person();
            // A middle name may tell a son from his father.
            let has_namesake = names::NAMESAKES.has(&run_together([&form[0], &form[form.len() - 1]]));
            return is_person && !has_namesake && telling.len() <= 3 && !form.iter().any(Word::is_letter);
        }
        // "Rembrandt van Rijn".
        let has_particle = typed.get(last + 1).is_some_and(|word| word.is_minor() && word.text != "and");
        let second = last + 1 + usize::from(has_particle);
        if let ([name], true) = (form, telling == [second] && self.pairing.cost <= OTHER_WRITING) {
            // It comes second, so it is of no use as a guess. After a slip, it would make somebody else's name.
            let next = &typed[second].text;
            let is_new = next.len() > 3 && !self.context.is_real(next) && !names::FAMOUS.has(next);
            return is_new
                && !self.fuller.goes_on
                && !self.context.lists_forms
                && name.capital
                && !names::FAMOUS.has(&name.text)
                && self.context.may_ask_who();
        }
        let is_surname = !self.fuller.before && form.len() == 1 && !self.is_person() && typed[first].gap != Gap::Dash;
        // Bruno Mars is no planet.
        let may_be_person =
            !self.context.is_real(&form[0].text) || self.context.is_unknown() || self.context.may_ask_who();
        is_surname
            && may_be_person
            && matches!(*telling, [at] if at + 1 == first && names::is_first_name(&typed[at].text))
    }
}
