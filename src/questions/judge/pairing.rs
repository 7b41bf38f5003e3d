//! Pairs the words of a typed answer with those of a form that it may mean.

use std::ops::Range;

use super::context::{Budget, Context, LIKE_KINDS};

use super::kinds::FUNCTION_WORDS;
use super::numbers::{Number, implied, roman};
use super::spelling::{self, Cost, Spelling};
use super::vocabulary::{CONTRASTS, LINKS, MONTHS, TITLES};
use super::words::{Gap, Word, words};
use super::{amounts, dictionary, lexicon, names, short, sounds};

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
        // The surest comparisons pick first, so a near miss never takes another word's place.
        pairing.pair(form, typed, &|form, typed| same(&form[0], &typed[0], context).then_some(0), 1, budget);
        pairing.pair(form, typed, &joined, MAX_JOINED, budget);
        let unpaired = pairing.found.iter().filter(|at| at.is_none()).count();
        if unpaired.min(pairing.used.iter().filter(|used| !**used).count()) > MAX_SLIPS {
            return pairing;
        }
        let is_date = typed.iter().filter(|word| word.is_digits()).count() > 1;
        let is_phrase = form.len() > 1;
        let is_whole_phrase = [form, typed].iter().all(|words| words.iter().filter(|word| !word.article).count() > 1);
        let is_list = form.iter().any(|word| word.text == "and") && form.last().is_some_and(|word| !word.capital);
        let has_number = typed.iter().any(|word| word.number.is_some());
        // "Swim" and "swimming".
        let is_same_verb = |word: &Word, typed: &Word| {
            let (word, typed) = (&word.text, &typed.text);
            (lexicon::is_participle(word, typed) || lexicon::is_participle(typed, word))
                && form[1..].iter().all(|word| !word.capital)
                && [word, typed].iter().all(|text| dictionary::entry(text).may_be_verb())
                && !(context.is_unknown() || context.has(typed) || context.asks_for_a_title() || context.asks_who())
        };
        let is_respelt = |word: &Word, typed: &Word| {
            let is_foreign = || {
                !FUNCTION_WORDS.has(&word.text) && (word.text.len() < 4 || !dictionary::entry(&word.text).is_defined())
            };
            !context.is_unknown() && word.text.len() < 6 && sounds::is_respelt(&word.text, &typed.text) && is_foreign()
        };
        let slipped = |form: &[Word], typed: &[Word]| match misspelt(&form[0], &typed[0], context) {
            _ if is_same_number(&form[0], &typed[0], is_date) => Some(OTHER_WRITING),
            _ if is_phrase && imply_one_number(&form[0], &typed[0]) => Some(OTHER_WRITING),
            _ if is_phrase && matches!((&*form[0].text, &*typed[0].text), ("to" | "too", "2") | ("for", "4")) => {
                Some(OTHER_WRITING)
            }
            _ if has_number && MONTHS.are_alike(form[0].sense(), typed[0].sense()) => Some(OTHER_WRITING),
            Some(Spelling::Slip(cost)) => Some(cost),
            _ if is_whole_phrase && is_respelt(&form[0], &typed[0]) => Some(spelling::ADDED),
            _ if (is_list && lexicon::is_participle(&form[0].text, &typed[0].text))
                || is_same_verb(&form[0], &typed[0]) =>
            {
                Some(spelling::DOUBLING)
            }
            _ => None,
        };
        pairing.pair(form, typed, &slipped, 1, budget);
        pairing.pair(form, typed, &|form, typed| joined_and_misspelt(form, typed, context), 2, budget);
        pairing.pair_other_names(form, typed, context);
        pairing
    }

    /// Synonyms, abbreviations and initials.
    fn pair_other_names(&mut self, form: &[Word], typed: &[Word], context: &Context) {
        let budget = &context.budget;
        let other_name = |form: &[Word], typed: &[Word]| {
            budget.spend(6) && short::are_synonyms(form, typed) && !context.quotes(typed)
        };
        if form.len().max(typed.len()) > 1 && [typed, form].iter().all(|words| short::has_synonym(words, budget)) {
            let synonyms = |form: &[Word], typed: &[Word]| other_name(form, typed).then_some(OTHER_WRITING);
            self.pair(form, typed, &synonyms, short::MAX_SYNONYM_WORDS, budget);
        }
        // Only the rest of a name, or the question, shows what a short word stands for.
        let is_nickname = match typed {
            // Only people have pet names, so "tardy" is not the TARDIS.
            [word] if word.text.ends_with('y') && lexicon::is_english(&word.text) && !context.may_ask_who() => false,
            [word] => word.text.len() > 3 && !context.has(&word.text) && !names::FAMOUS.has(&word.text),
            [title, _] => TITLES.has(title.sense()),
            _ => false,
        } && !context.is_unknown();
        if self.used.contains(&true) || (form.len() > 1 && form.len() == typed.len()) || is_nickname {
            let is_term =
                self.used.contains(&true) && !context.is_unknown() && form.last().is_some_and(|word| !word.capital);
            let shortens = |word: &[Word], typed: &[Word]| {
                let is_last = std::ptr::eq(&word[0], &form[form.len() - 1]);
                let is_afforded = budget.spend(lexicon::LOOK_UP_STEPS / 4);
                // "Sodium bicarb".
                let (long, clip) = (&word[0].text, &typed[0].text);
                let is_clipped = || {
                    is_term
                        && clip.len() > 3
                        && clip.len() + 2 < long.len()
                        && long.starts_with(clip)
                        && !CONTRASTS.contains(clip)
                        && !dictionary::entry(clip).is_within(20)
                };
                (is_afforded && (short::abbreviates(&word[0], &typed[0], is_last) || is_clipped()))
                    .then_some(OTHER_WRITING)
            };
            self.pair(form, typed, &shortens, 1, budget);
        }
        let first = usize::from(form.first().is_some_and(|word| word.text == "sir"));
        let nicknames = |word: &[Word], typed: &[Word]| {
            let is_first = form.len() > first + 1 && std::ptr::eq(&word[0], &form[first]);
            (is_first && names::NICKNAMES.are_alike(&word[0].text, &typed[0].text)).then_some(OTHER_WRITING)
        };
        if form.get(first).is_some_and(|word| names::NICKNAMES.has(&word.text)) {
            self.pair(form, typed, &nicknames, 1, budget);
        }
        if !context.is_unknown() {
            self.pair_first_names(form, typed, context);
        }
        // "Nakatomi Tower" for Nakatomi Plaza. A common word would not say which is meant: Times Square, Times Tower.
        let is_rare =
            |(word, at): (&Word, &Option<usize>)| at.is_some() && !dictionary::entry(&word.text).is_within(20);
        if form.iter().zip(&self.found).any(is_rare) {
            let kinds = |form: &[Word], typed: &[Word]| {
                LIKE_KINDS.are_alike(form[0].sense(), typed[0].sense()).then_some(OTHER_WRITING)
            };
            self.pair(form, typed, &kinds, 1, budget);
        }
        let before = self.found.clone();
        let initials = |form: &[Word], typed: &[Word]| short::are_initials(form, typed).then_some(OTHER_WRITING);
        self.pair(form, typed, &initials, MAX_JOINED, budget);
        self.initialled = before.iter().zip(&self.found).map(|(before, now)| before != now).collect();
    }

    /// Before a surname that few have, a first name need only be like the right one: Quentin for Quinton.
    fn pair_first_names(&mut self, form: &[Word], typed: &[Word], context: &Context) {
        let ([first, surname, ..], [None, Some(next), ..]) = (form, &self.found[..]) else { return };
        let Some(at) = next.checked_sub(1).filter(|&at| !self.used[at]) else { return };
        let (name, said) = (&first.text, &typed[at].text);
        let is_cut = |long: &str, short: &str| {
            long.strip_prefix(short).is_some_and(|end| !end.ends_with(['a', 'e']) || end == "ie")
        };
        // Two names that we know are two people, such as Michael and Michelle.
        let are_known = names::is_first_name(name) && names::is_first_name(said);
        let is_like = || {
            is_cut(name, said) || is_cut(said, name) || (!are_known && misspelt(first, &typed[at], context).is_some())
        };
        let is_person = || names::is_first_name(name) || names::is_first_name(said) || context.asks_who();
        // Alexandra is not Alexander.
        let is_alike = first.capital
            && surname.capital
            && name.len().min(said.len()) > 3
            && name.ends_with('a') == said.ends_with('a')
            && context.budget.spend(2 * lexicon::LOOK_UP_STEPS)
            && !dictionary::entry(&surname.text).is_within(2)
            && !names::FAMOUS.has(name)
            && !names::FAMOUS.has(said)
            && is_person()
            && is_like();
        if is_alike {
            (self.found[0], self.used[at]) = (Some(at), true);
            self.cost += spelling::ADDED;
        }
    }

    /// Returns whether any words sound alike.
    pub fn pair_heard(&mut self, form: &[Word], typed: &[Word], context: &Context) -> bool {
        let before = self.cost;
        let is_heard = |word: &Word, typed: &Word| match misspelt(word, typed, context) {
            Some(Spelling::Doubtful) => {
                !context.is_unknown()
                    && context.language().is_english()
                    && word.capital
                    && lexicon::differ_in_one_vowel(&word.text, &typed.text)
                    && !names::FAMOUS.has(&typed.text)
            }
            spelling => spelling == Some(Spelling::Heard),
        };
        let heard = |form: &[Word], typed: &[Word]| is_heard(&form[0], &typed[0]).then_some(1);
        self.pair(form, typed, &heard, 1, &context.budget);
        self.cost > before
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

fn same(word: &Word, typed: &Word, context: &Context) -> bool {
    match (word.number, typed.number) {
        _ if word.text == typed.text => true,
        // 000 is no zero.
        (Some(_), Some(_)) if word.text == "000" => false,
        (Some(a), Some(Number::Plain(b)))
            if a.is_date()
                && typed.text.len() == 2
                && (context.speaks_of("year")
                    || context.has("when") && !context.speaks_of("many")
                    || (b > 31.0 && context.speaks_of("date"))) =>
        {
            a.equals(Number::ShortYear(b))
        }
        (Some(a), Some(b)) => a.equals(b) || has_another_mark(word, typed, context),
        // A question that shows Ω wants its name, and one that names it wants the sign.
        (None, None) if word.text.is_ascii() != typed.text.is_ascii() => {
            word.sense() == typed.sense() && !context.has(&typed.text)
        }
        (None, None) => {
            word.sense() == typed.sense()
                || matches!((word.sense(), typed.sense()), ("sec", "s") | ("hours", "h") | ("watts", "w"))
                || (word.sense(), &*typed.text) == ("volts", "v")
                || (word.text == "h" && !word.capital && typed.sense() == "hours")
        }
        // "Sept" is read as seven.
        _ => MONTHS.has(word.sense()) && word.number.is_none() && word.sense() == typed.sense(),
    }
}

/// Where the comma marks decimals, 42,195 may be typed 42.195, and 1 000 may be typed 1.000.
/// Anywhere, a comma may be typed for the key's point.
fn has_another_mark(word: &Word, typed: &Word, context: &Context) -> bool {
    let is_grouped = || {
        typed.text.split('.').skip(1).all(|group| group.len() == 3)
            && typed.text.replace('.', "") == word.text.replace(' ', "")
    };
    word.text.replace('.', ",") == typed.text
        || (typed.text.contains('.')
            && (word.text.replace(',', ".") == typed.text || is_grouped())
            && context.language().decimal_mark == ',')
}

/// "Premier" and "I", or "xixe" and "XIX".
fn imply_one_number(word: &Word, typed: &Word) -> bool {
    let value = |word: &Word| implied(word).or_else(|| roman(&word.text));
    !word.article && implied(word).or(implied(typed)).is_some() && value(word).is_some() && value(word) == value(typed)
}

/// 9.81 is the key's 9.8, more exactly.
fn rounds_to(typed: f64, value: f64, written: &str) -> bool {
    let places = written.split_once('.').map_or(0, |(_, decimals)| decimals.len());
    places > 0 && value.fract() != 0.0 && format!("{typed:.places$}") == written
}

/// A Roman numeral, a month in a date, or a decimal with more places.
fn is_same_number(word: &Word, typed: &Word, is_date: bool) -> bool {
    let month = || amounts::month_of(word).filter(|_| is_date).map(Number::Plain);
    let value = |word: &Word| roman(&word.text).filter(|_| !word.elided).or_else(|| implied(word));
    match (word.number, typed.number) {
        (Some(Number::Plain(a)), Some(Number::Plain(b))) => rounds_to(b, a, &word.text),
        (Some(number), None) if typed.text == "squared" => number.equals(Number::Plain(2.0)) && word.gap == Gap::Stop,
        (Some(number), None) => value(typed).is_some_and(|value| value.equals(number)),
        (None, Some(number)) => value(word).or_else(month).is_some_and(|other| other.equals(number)),
        _ => false,
    }
}

fn joined(form: &[Word], typed: &[Word]) -> Option<Cost> {
    let bytes = |words: &[Word]| words.iter().map(|word| word.text.len()).sum::<usize>();
    if let ([word], [start, digit]) = (form, typed)
        && digit.is_digits()
        && word.number.is_none()
        && !word.is_digits()
        && let Some(end) = word.text.strip_prefix(&start.text)
    {
        // "Mew 2".
        let is_spelt = || words(end).first().is_some_and(|end| end.number.is_some() && end.number == digit.number);
        return is_spelt().then_some(OTHER_WRITING);
    }
    (bytes(form) == bytes(typed) && run_together(form) == run_together(typed)).then_some(0)
}

fn misspelt(word: &Word, typed: &Word, context: &Context) -> Option<Spelling> {
    let is_number = |word: &Word| word.number.is_some() || implied(word).is_some();
    let are_numbers = word.is_digits() || typed.is_digits() || (is_number(word) && is_number(typed));
    if are_numbers || word.is_ideograph() {
        return None;
    }
    let is_short_capitals = word.is_upper() && word.text.len() < 5;
    let is_said_as_a_word = || {
        let said = dictionary::entry(&word.text).sounds;
        word.text.len() > 3 && sounds::spells(&word.text, said) && sounds::spells(&typed.text, said)
    };
    if is_short_capitals
        && context.budget.spend(lexicon::LOOK_UP_STEPS)
        && !lexicon::is_real(&word.text)
        && !is_said_as_a_word()
    {
        // Each letter of an acronym counts.
        return lexicon::is_plural(&word.text, &typed.text).then_some(Spelling::Slip(spelling::PLURAL));
    }
    if !context.budget.spend(3) {
        return None;
    }
    let is_near = word.text.bytes().take(3).eq(typed.text.bytes().take(3));
    if is_near && lexicon::are_inflections(word, typed, context.language()) && !context.has(&typed.text) {
        return Some(Spelling::Slip(spelling::DOUBLING));
    }
    match spelling::compare(&word.text, &typed.text, word.capital, context)? {
        plural @ Spelling::Slip(spelling::PLURAL) => Some(plural),
        // A word that the question uses is meant as it stands.
        spelling => (!context.has(&typed.text)).then_some(spelling),
    }
}

/// Only words too long to vanish in a slip, so that "not" is never part of one.
fn joined_and_misspelt(form: &[Word], typed: &[Word], context: &Context) -> Option<Cost> {
    let is_long = |word: &Word| word.text.chars().nth(1).is_some() || (word.text == "o" && form.len() == 1);
    let joinable = |word: &Word| word.number.is_none() && !word.is_ideograph() && is_long(word);
    // An article is no part of a slip: "le poison" is not "lepoisson" with a letter dropped.
    let joinable = |word: &Word| joinable(word) && !(word.article && LINKS.has(word.sense()));
    if form.len() == typed.len() || !form.iter().chain(typed).all(joinable) {
        return None;
    }
    let most = match form {
        _ if matches!(typed, [word] if dictionary::entry(&word.text).is_defined()) => spelling::SWAP,
        // "Astro Boy" for Astrobot.
        [word]
            if word.capital
                && word.text.len() > 6
                && typed[1].text.len() == 3
                && dictionary::entry(&typed[1].text).is_within(2)
                && !word.text.ends_with(&typed[1].text) =>
        {
            spelling::SWAP
        }
        [word] if word.text.len() > 10 => 2 * spelling::ADDED,
        [word] if word.text.len() > 7 => spelling::MAX_UNHEARD,
        _ => spelling::ADDED,
    };
    match spelling::compare(&run_together(form), &run_together(typed), form[0].capital, context)? {
        Spelling::Slip(cost) if cost <= most => Some(cost),
        _ => None,
    }
}
