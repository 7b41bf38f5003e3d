//! Which words a player may leave out of an answer. `kept` and `missing` are places in the form.

use super::chat::NEGATIONS;
use super::fit::{Attempt, starts_an_item};
use super::kinds::{CHANGERS, FUNCTION_WORDS, GENERAL, PEERS, is_plain_word, singular};
use super::numbers::{Number, implied, low_roman};
use super::pairing::run_together;
use super::vocabulary::{
    COMMON_NOUNS, DISTINCT, HEADS, KINDS, LEAD_INS, MONTHS, OF, PREPOSITIONS, QUALIFIERS, RULERS, SENSES_OF_NUMBER,
    TITLES, UNITS,
};
use super::words::{Gap, Word};
use super::{dictionary, lexicon, names, places, spelling, teams};

/// Ranks by frequency, in thousands.
const RARE: u8 = 14;
const COMMON: u8 = 8;

impl Attempt<'_> {
    pub fn is_enough(&self, kept: &[usize], missing: &[usize]) -> bool {
        let needed: Vec<usize> = missing.iter().copied().filter(|&at| !self.is_optional(at, kept)).collect();
        let is_known = || {
            self.is_ending(kept, &needed)
                || self.is_known_by_start(kept)
                || (self.opens(kept, &needed) && !self.context.lists_forms)
                || self.is_home_of_a_team(kept)
                || self.starts_a_long_name(kept)
                || self.keeps_what_is_rare(kept, &needed)
                || self.lacks_only_filler(kept, &needed)
                || self.lacks_only_its_kind(kept, &needed)
        };
        // Lady Gaga is Gaga, but Macbeth is somebody else.
        let is_known_name =
            |name: &Word| !lexicon::is_english(&name.text) && dictionary::entry(&name.text).is_within(COMMON);
        let names_the_husband = missing == [0]
            && matches!(self.form, [title, name] if matches!(title.sense(), "lady" | "mrs") && is_known_name(name));
        // The key's writer would have listed so common a word.
        let is_common = |word: &Word| {
            is_plain_word(&word.text) && word.number.is_none() && dictionary::entry(&word.text).is_within(2)
        };
        let says_too_little = self.context.lists_forms
            && !self.is_person()
            && matches!(*kept, [at] if is_common(&self.form[at]))
            && !self.context.may_ask_who();
        kept.iter().any(|&at| self.is_telling(at))
            && !says_too_little
            && (needed.is_empty() || !self.names_something_else(kept))
            && !names_the_husband
            && !missing.iter().any(|&at| self.context.names_a_school(&self.form[at]))
            && (needed.is_empty() || (is_known() && !self.context.asks_for_a_full_name()))
    }

    /// What is left is a title, a place or another compound: "sultan", "alaska" for Baked Alaska, "golden bridge".
    fn names_something_else(&self, kept: &[usize]) -> bool {
        let (form, context) = (self.form, self.context);
        let is_other = match *kept {
            [at] if at + 1 == form.len() => {
                let text = &*form[at].text;
                let is_described = form[0].text.ends_with("ed") && lexicon::is_english(&form[0].text);
                // An orange is not Channel Orange.
                let is_noun = is_plain_word(text) && singular(&form[at]) == text && !context.may_ask_who();
                let is_phrase = || form[..at].iter().all(|word| word.is_small() || is_plain_word(&word.text));
                TITLES.has(text)
                    || (is_noun && dictionary::entry(text).is_within(RARE) && (is_phrase() || GENERAL.has(text)))
                    || (form[0].text == "new" && places::is_town(text))
                    || matches!(text, "khan" | "shah")
                    || ((places::is_place(text) || is_described) && !context.may_ask_who())
            }
            [start, end] => end == start + 2 && !form[start + 1].is_small() && COMMON_NOUNS.has(form[end].sense()),
            _ => false,
        };
        is_other && !self.is_person() && !context.is_unknown()
    }

    /// "Lin-Manuel" and "Billy Ray", but not "Martin Luther".
    fn starts_a_long_name(&self, kept: &[usize]) -> bool {
        let [first, second, rest @ ..] = self.form else { return false };
        let is_name = |word: &Word| word.capital && !word.is_small() && !TITLES.has(word.sense());
        let is_ending = match rest {
            [last] => {
                last.capital
                    && last.number.is_none()
                    && (!last.text.ends_with('s') || names::is_first_name(&second.text))
            }
            [link, last] => link.is_minor() && link.text != "and" && last.capital,
            _ => false,
        };
        kept == [0, 1]
            && is_ending
            && is_name(first)
            && is_name(second)
            && !second.is_letter()
            && self.context.asks_who()
            && !places::is_place(&run_together([first, second]))
            && !places::is_city(&self.form[..2])
            && !dictionary::entry(&first.text).is_within(4)
            && !names::NAMESAKES.has(&run_together([first, second]))
            && dictionary::find(&format!("{} {}", first.text, second.text)).is_none()
    }

    /// "Azkaban" and "agave" leave only one thing to be meant, but "vault" and "heist" do not.
    fn keeps_what_is_rare(&self, kept: &[usize], needed: &[usize]) -> bool {
        let (form, context) = (self.form, self.context);
        let entry = |&at: &usize| dictionary::entry(&form[at].text);
        let is_rare = |at: &usize| {
            let word = &form[*at];
            word.text.len() > 3
                && !entry(at).is_within(RARE)
                && self.pairing.found[*at].is_none_or(|at| !dictionary::entry(&self.typed[at].text).is_within(RARE))
                && !names::is_first_name(&word.text)
                && !names::FAMOUS.has(&word.text)
                && !NEGATIONS.has(&word.text)
                && !FUNCTION_WORDS.has(&word.text)
                && !context.supplies(word)
        };
        let is_slight = |at: &usize| {
            let word = &form[*at];
            let is_kind = GENERAL.has(&word.text) && *at + 1 == form.len();
            (is_kind || entry(at).is_within(COMMON))
                && !is_numeral(word)
                && !word.is_letter()
                && !CHANGERS.has(&word.text)
                && (!QUALIFIERS.has(&word.text) || PEERS.has(&word.text))
                && !matches!(PEERS.head(&word.text), Some("side" | "direction"))
                && !NEGATIONS.has(&word.text)
        };
        let is_list = (1..form.len()).any(|at| starts_an_item(form, at)) && !context.asks_for_a_work();
        // A plain word of a title is only that word.
        let is_title = form[1..].iter().any(|word| word.capital);
        let is_run = kept.windows(2).all(|pair| form[pair[0] + 1..pair[1]].iter().all(Word::is_minor));
        !(context.lists_forms || context.is_unknown() || context.asks_who() || is_list)
            && context.language().is_english()
            && self.pairing.cost <= spelling::ADDED
            && is_run
            && kept.iter().any(is_rare)
            && !(is_title
                && kept.len() == 1
                && !needed.iter().all(|&at| at > kept[0] && GENERAL.has(&form[at].text))
                && lexicon::is_english(&form[kept[0]].text))
            && needed.iter().all(is_slight)
    }

    /// The question asks which trophy or which treaty, so "Stanley" and "Westphalia" need not say that it is one.
    fn lacks_only_its_kind(&self, kept: &[usize], needed: &[usize]) -> bool {
        let (form, context) = (self.form, self.context);
        let [kind] = *needed else { return false };
        let is_head = kind + 1 == form.len() || (kind < kept[0] && form[kind + 1].text == "of");
        is_head
            && context.asks_for_a(form[kind].sense())
            && self.pairing.cost <= spelling::SWAP
            && kept.iter().all(|&at| form[at].capital || form[at].is_minor())
            && !kept.iter().all(|&at| QUALIFIERS.has(form[at].sense()))
    }

    /// "Harry met Sally" and "all I want for Christmas".
    fn lacks_only_filler(&self, kept: &[usize], needed: &[usize]) -> bool {
        let is_filler = |&at: &usize| FUNCTION_WORDS.has(&self.form[at].text) && !self.form[at].is_letter();
        kept.len() > 2
            && needed.len() < 3
            && needed.len() + 1 < kept.len()
            && needed.iter().all(is_filler)
            && !self.context.is_unknown()
    }

    /// The Montréal of "Les Canadiens de Montréal".
    fn is_home_of_a_team(&self, kept: &[usize]) -> bool {
        teams::name_and_home(self.form, self.context).is_some_and(|(_, home)| {
            let named = kept.iter().copied().skip_while(|&at| self.form[at].is_minor());
            named.eq(self.form.len() - home.len()..self.form.len()) && !places::TWO_TEAM_CITIES.has(&run_together(home))
        })
    }

    /// "Shawshank" and "Always Sunny" open their titles, but "The Dark Knight" is not its sequel.
    fn opens(&self, kept: &[usize], needed: &[usize]) -> bool {
        let (start, rest) = self.form.split_at(kept[kept.len() - 1] + 1);
        let (last, is_alone) = (&start[start.len() - 1], start.iter().filter(|word| !word.is_small()).count() < 2);
        let is_rare = || start[0].article && last.text.len() > 7 && !self.context.is_real(&last.text);
        let is_long = || rest.len() > 1 && !COMMON_NOUNS.has(last.sense()) && places::Place::named(start).is_none();
        let is_title = self.form.iter().all(|word| is_plain(word) && (word.capital || word.is_small()));
        let lacked: Vec<usize> = needed.iter().copied().filter(|&at| !self.form[at].is_small()).collect();
        let lacks_little = matches!(*lacked, [at] if at >= start.len()) && self.pairing.cost <= spelling::SWAP;
        is_title && lacks_little && !self.context.may_ask_for_a_name() && if is_alone { is_rare() } else { is_long() }
    }

    /// A rare word that starts a name, like Kendrick or Stardew, or its city where a team is wanted.
    fn is_known_by_start(&self, kept: &[usize]) -> bool {
        let context = self.context;
        let skipped = usize::from(self.form[0].article && context.language().is_english());
        let form = &self.form[skipped..];
        let (start, rest) = form.split_at(kept.len());
        let name = run_together(start);
        // Nothing bears out a start that is typed as another word: Hercules is not Hercule.
        let is_changed = |&at: &usize| {
            let typed = self.pairing.found[at].map_or("", |at| &self.typed[at].text);
            typed != self.form[at].text && (self.pairing.cost == spelling::PLURAL || context.is_real(typed))
        };
        let is_another = kept.len() == 1 && kept.iter().any(is_changed);
        if kept.last() != Some(&(skipped + kept.len() - 1)) || is_another || places::TWO_TEAM_CITIES.has(&name) {
            return false;
        }
        // "Alexander the Great", and a ruler whose name is rare.
        let is_ruler = || start.len() == 1 && context.mentions(&RULERS) && !context.asks_for_a_work();
        match rest {
            [the, epithet] if the.article && the.text != "a" && !is_numeral(epithet) && is_ruler() => return true,
            [numeral] if numeral.term() == "1" && names::MONONYMS.has(&name) && is_ruler() => return true,
            [numeral] if is_numeral(numeral) && numeral.is_upper() && is_ruler() => return !context.is_real(&name),
            _ if !(if places::CITIES.has(&name) { rest } else { form }).iter().all(is_plain) => return false,
            _ => {}
        }
        // "Golden Gate" and "Big Bang".
        let is_long = start.iter().filter(|word| word.capital && !word.article).count() > 1 && !places::is_place(&name);
        if is_long && matches!(rest, [noun] if noun.capital && COMMON_NOUNS.has(noun.sense())) {
            return !context.is_unknown() && !context.lists_forms;
        }
        if places::CITIES.has(&name) || places::is_team_region(&name) {
            let is_plural = rest.last().is_some_and(|word| {
                word.capital && word.text.strip_suffix('s').is_some_and(|it| !names::is_first_name(it))
            });
            return context.asks_for_a_team() || (is_plural && context.may_ask_who());
        }
        // "Peregrine" and "sulphuric" leave only one thing to be meant.
        if let ([word], [noun]) = (start, rest)
            && name.len() > 7
            && context.language().is_english()
            && ["ic", "al", "ine", "ous"].iter().any(|ending| name.ends_with(ending))
            && !(noun.capital || DISTINCT.has(&name) || context.is_unknown() || word.number.is_some())
        {
            return true;
        }
        // A first name that few have, unless the key's writer has said which parts will do.
        let is_given = self.is_asked_person() && !self.is_person() && !TITLES.has(&name) && !places::is_place(&name);
        let is_unusual = !dictionary::entry(&name).is_within(if is_given { COMMON } else { 3 });
        let is_telling = is_unusual
            && !TITLES.has(&name)
            && !context.lists_forms
            && (is_given || !context.is_real(&name) || (name.len() > 12 && !places::is_place(&name)));
        let is_rare = name.len() > 3 && start.len() == 1 && form[0].capital && is_telling;
        let adds_little = match rest {
            [of, _] => of.text == "of",
            [word] => word.gap == Gap::Space,
            _ => false,
        };
        let is_named =
            form.len() <= 3 && start.len() == 1 && form[0].capital && form[form.len() - 1].capital && skipped == 0;
        let is_somebody = self.is_person()
            || (!TITLES.has(&name)
                && !QUALIFIERS.has(&name)
                && !dictionary::entry(&form[form.len() - 1].text).is_within(if context.asks_who() { 3 } else { 30 }));
        let is_character = is_named
            && is_somebody
            && !context.asks_for_a_place()
            && !context.lists_forms
            && !context.asks_for_a_thing()
            && !context.asks_for_a_title()
            && !form.iter().all(|word| is_plain_word(&word.text))
            && context.asks_for_a_character(&name);
        let stands_alone = is_character || names::MONONYMS.has(&name);
        stands_alone || (is_rare && adds_little && !context.is_unknown() && !context.asks_for_a_work())
    }

    pub fn is_person(&self) -> bool {
        names::is_first_name(&self.form[0].text)
    }

    /// Two capitalised words that answer "who", whether or not the first is a name that we know.
    pub fn is_asked_person(&self) -> bool {
        matches!(self.form, [first, last] if first.capital && last.capital && !first.article && !QUALIFIERS.has(first.sense()))
            && self.context.asks_who()
    }

    /// "Ocean" alone says nothing, nor does a word that the question supplies.
    pub fn is_telling(&self, at: usize) -> bool {
        let word = &self.form[at];
        let sense = word.sense();
        let is_surname = (self.is_person() || self.is_asked_person()) && at > 0 && !matches!(sense, "jr" | "sr");
        let is_general =
            word.is_minor() || [&KINDS, &UNITS, &COMMON_NOUNS, &PREPOSITIONS].iter().any(|it| it.has(sense));
        (is_surname || !is_general) && !self.context.supplies(word)
    }

    fn is_optional(&self, at: usize, kept: &[usize]) -> bool {
        let word = &self.form[at];
        let sense = word.sense();
        if word.number.is_some() || NEGATIONS.has(sense) {
            // The question gives the year of a date.
            let is_dated = self.form.iter().any(|word| MONTHS.has(word.sense())) && kept.len() > 1;
            return is_dated && word.number.is_some_and(Number::is_date) && self.context.has(&word.text);
        }
        let is_last = at + 1 == self.form.len();
        // "La Reine des neiges" is not the name of a queen.
        let is_title =
            TITLES.has(sense) && !(self.form[0].article && word.capital && !self.form[self.form.len() - 1].capital);
        let is_before = kept.iter().all(|&kept| kept > at);
        let leads = is_before && (is_title || (at == 0 && LEAD_INS.has(sense)) || self.is_head(at));
        // An "étoile de mer" is no star.
        let is_tied = at > 1 && OF.has(self.form[at - 1].sense());
        let is_kind = KINDS.has(sense) && !(at == 1 && self.is_person()) && !is_tied;
        let has_initial = kept.iter().any(|&kept| self.form[kept].is_letter());
        let is_middle_initial = self.is_person() && word.is_letter() && !is_last && !has_initial;
        // The III of Robert Griffin III, but not the II of John Paul II.
        let is_third =
            is_last && at > 1 && self.is_person() && is_numeral(word) && !names::is_first_name(&self.form[at - 1].text);
        let is_part_of_a_name = is_middle_initial || sense == "jr" || is_third || self.is_listed_first_name(at);
        // A letter in a formula is needed even if the question has it.
        let is_supplied = || !word.is_letter() && self.context.supplies(word);
        // The "in" of The Catcher in the Rye.
        let is_within_a_title = matches!(sense, "in" | "on" | "at" | "to")
            && !word.capital
            && kept.iter().any(|&kept| kept < at && self.form[kept].capital)
            && kept.iter().any(|&kept| kept > at && self.form[kept].capital);
        // "Vodka and orange".
        let is_served = is_last && matches!(sense, "juice" | "puree") && at > 1 && starts_an_item(self.form, at - 1);
        leads
            || is_kind
            || is_served
            || is_within_a_title
            || is_part_of_a_name
            || self.is_unit(at, kept)
            || is_supplied()
    }

    /// The noun of "la tour Eiffel", but not of "le Tour de France" or "la coupe du monde".
    fn is_head(&self, at: usize) -> bool {
        let (before, rest) = (&self.form[..at], &self.form[at + 1..]);
        let name = &rest[rest.iter().take_while(|word| word.is_minor()).count()..];
        HEADS.has(&self.form[at].text)
            && before.iter().all(Word::is_minor)
            && name.first().is_some_and(|word| word.capital && word.gap == Gap::Space)
            && (places::Place::named(name).is_none() || self.form[at].sense() == "city")
            && !self.context.asks_for_a_work()
    }

    /// The John and the Paul of "John Lennon and Paul McCartney".
    fn is_listed_first_name(&self, at: usize) -> bool {
        let form = self.form;
        let is_full_name =
            |at: usize| form.get(at + 1).is_some_and(|last| last.capital && !starts_an_item(form, at + 1));
        let is_list = || (1..form.len()).any(|at| starts_an_item(form, at) && names::is_first_name(&form[at].text));
        let starts = at == 0 || starts_an_item(form, at);
        starts && is_full_name(0) && is_full_name(at) && self.has(at + 1) && is_list()
    }

    /// What the answer's one number measures or counts.
    fn is_unit(&self, at: usize, kept: &[usize]) -> bool {
        let word = &self.form[at];
        let numbers = self.form.iter().filter(|word| word.number.is_some()).count();
        let is_figure = |word: &Word| {
            word.number.is_some()
                || matches!(word.sense(), "degrees" | "minus" | "north" | "south")
                || LEAD_INS.has(&word.text)
        };
        let is_amount = numbers == 1 && kept.iter().all(|&kept| is_figure(&self.form[kept]));
        let follows = at > 0 && at + 1 == self.form.len() && self.has(at - 1);
        let is_counted = follows && (!word.capital || word.text.ends_with('s') || word.is_letter());
        let is_of_the_clock = matches!(word.sense(), "am" | "pm") && !self.context.is_unknown();
        is_amount && (is_of_the_clock || !SENSES_OF_NUMBER.has(word.sense())) && (UNITS.has(word.sense()) || is_counted)
    }
}

fn is_plain(word: &Word) -> bool {
    matches!(word.gap, Gap::Space | Gap::Dash) && !is_numeral(word) && word.text != "and"
}

/// Li, Di and Xi are names more often than numerals.
pub fn is_numeral(word: &Word) -> bool {
    word.number.is_some()
        || (implied(word).is_some() && !word.article && word.gap != Gap::Dash && !word.capital)
        || (low_roman(&word.text).is_some() && word.text != "xi")
}
