//! Finds the answer in text that says more: a remark after it, or a first thought before it.
//! Only that answer counts, so nothing is gained by putting a second guess in a remark.

use super::Ruling;
use super::chat::{CERTAINTY, CLOSERS, CORRECTIONS, HEDGES, NEGATIONS, NOT, OPENERS, PRAISE, REMARK_OPENERS, TAGS};
use super::closest::Key;
use super::fit::{Fit, Shape};
use super::numbers::Number;
use super::pairing::OTHER_WRITING;
use super::places::{self, Place};
use super::vocabulary::{DESCRIPTIONS, OF, OFFERS, PREPOSITIONS, SENSES_OF_NUMBER};
use super::words::{Gap, Word};
use super::{kinds, verdict};

/// The most places at which a text is tried in two parts.
const MAX_CUTS: usize = 4;
const MAX_WORDS: usize = 24;

impl Key<'_> {
    pub fn rule_with_remarks(&self, typed: &[Word]) -> Ruling {
        let mut ruling = self.rule(typed);
        let cuts = (1..typed.len()).filter(|&at| may_start_a_part(typed, at)).take(MAX_CUTS);
        let is_an_option = || self.best_option(typed).is_some_and(Fit::is_sure);
        if ruling == Ruling::Right || typed.len() > MAX_WORDS {
            return ruling;
        }
        for (first, second) in cuts.map(|at| typed.split_at(at)) {
            let of_parts = if self.is_withdrawn(first) {
                self.rule(second)
            } else if self.rule(first) == Ruling::Right {
                self.rule_on_remark(first, second)
            } else {
                continue;
            };
            match of_parts {
                Ruling::Wrong => {}
                _ if is_an_option() => break,
                Ruling::Unclear => ruling = Ruling::Unclear,
                Ruling::Right => return Ruling::Right,
            }
        }
        ruling
    }

    /// What comes before a tag. Where a verdict is wanted, the "non" of "c'est non ?" is the answer.
    pub fn before_a_tag<'t>(&self, typed: &'t [Word]) -> Option<&'t [Word]> {
        let (last, rest) = typed.split_last()?;
        let is_verdict = || self.right.iter().any(|form| verdict::of_form(form).is_some());
        let is_answered = || rest.iter().any(verdict::is_definite) || !(rest.is_empty() || is_verdict());
        (TAGS.has(&last.text) && is_answered()).then_some(rest)
    }

    /// "Not Sydney," and "Sydney, no wait".
    fn is_withdrawn(&self, words: &[Word]) -> bool {
        let is_denied = words.len() > 1 && NOT.has(&words[0].text) && !words.iter().any(|word| HEDGES.has(&word.text));
        words.last().is_some_and(|word| CORRECTIONS.has(&word.text) || (words.len() > 1 && TAGS.has(&word.text)))
            || (is_denied && self.best_form(&words[1..]).is_none())
    }

    /// The answer is right, unless the remark takes it back, hedges it or makes it another.
    fn rule_on_remark(&self, answer: &[Word], remark: &[Word]) -> Ruling {
        let opener = &remark[0];
        let is_other_name = |words: &[Word]| {
            self.best_form(words).is_some_and(|fit| fit.cost <= OTHER_WRITING) && self.rule(words) == Ruling::Right
        };
        if is_other_name(remark) || (OFFERS.has(opener.sense()) && is_other_name(&remark[1..])) {
            return Ruling::Right;
        }
        let is_chat =
            |word: &Word| word.article || word.text == "of" || OPENERS.has(&word.text) || CLOSERS.has(&word.text);
        let says_more = |at: usize| !remark[at + 1..].iter().all(is_chat);
        let denial = remark.iter().position(|word| NEGATIONS.has(&word.text) && !HEDGES.has(&word.text));
        let takes_back = |at: usize| match remark[at + 1..].first() {
            Some(next) if CERTAINTY.has(&next.text) => false,
            _ if matches!(remark[at].text.as_str(), "no" | "nope" | "nah") || TAGS.has(&remark[at].text) => true,
            _ => !says_more(at) || self.best_form(&remark[at + 1..]).is_some_and(Fit::is_sure),
        };
        // After "or", "goat" is no chat.
        let is_rival = matches!(remark, [or, word] if or.text == "or" && kinds::PEERS.has(&word.text));
        let hedges = is_rival || (0..remark.len()).any(|at| HEDGES.has(&remark[at].text) && says_more(at));
        let corrects = remark.iter().any(|word| CORRECTIONS.has(&word.text));
        let changes_number = SENSES_OF_NUMBER.has(opener.sense()) && answer.iter().any(|word| word.number.is_some());
        if hedges || corrects || changes_number || denial.is_some_and(takes_back) || is_next_item(answer, remark, self)
        {
            return Ruling::Wrong;
        }
        let claimed = &remark[..denial.unwrap_or(remark.len())];
        let telling: Vec<Word> =
            claimed.iter().filter(|word| !is_chat(word) && !PREPOSITIONS.has(&word.text)).cloned().collect();
        let names_an_option = self.best_option(&telling).is_some_and(Fit::is_sure);
        let key_says_which = || self.right.iter().flatten().any(|word| word.gap == Gap::Comma);
        let key_has_aside = || self.right.iter().flatten().any(|word| word.aside);
        // "Ça" and "ma" only lead in, so at the end they are states.
        let state = || Place::named(remark).filter(|_| remark.len() == 1 && !CLOSERS.has(&opener.text));
        let is_another = match (&telling[..], Place::named(&telling).or_else(state)) {
            (_, Some(_)) if key_says_which() => return Ruling::Wrong,
            (_, Some(place)) => !place.may_hold(answer) || self.context.is_elsewhere_than(place),
            ([_, ..], _) if opener.aside && key_has_aside() => true,
            // "I know this one".
            ([word], _) if word.text == "one" && remark.len() > 2 && !opener.article => false,
            ([word], _) if word.number.is_some() => opener.text != "with" && !self.context.allows_number(word),
            ([word], _) => self.context.rules_out(word) || key_says_which(),
            _ => false,
        };
        let is_in_doubt = names_an_option || is_another || self.is_a_title(answer, remark, &telling);
        if is_in_doubt { Ruling::Unclear } else { Ruling::Right }
    }

    /// "Billy the Kid" is no remark on Buffalo Bill, nor "Alice in Chains" on Alice.
    fn is_a_title(&self, answer: &[Word], remark: &[Word], telling: &[Word]) -> bool {
        let opener = &remark[0];
        let joins =
            opener.article || (PREPOSITIONS.has(&opener.text) && !matches!(opener.sense(), "by" | "from" | "not"));
        let is_part = || self.best_form(answer).is_some_and(|fit| fit.shape == Shape::Enough);
        let is_name = !telling.is_empty()
            && telling.iter().all(|word| word.capital && word.number.is_none() && !self.context.has(&word.text));
        // "Friends with benefits".
        let is_new = |word: &Word| {
            kinds::is_plain_word(&word.text) && !self.context.supplies(word) && !DESCRIPTIONS.has(word.sense())
        };
        let is_longer_title =
            self.context.speaks_of_a_title() && !opener.article && matches!(telling, [word] if is_new(word));
        let is_place = Place::named(telling).is_some() && !self.context.is_unknown();
        // "John the Apostle" for John the Baptist.
        let goes_on =
            |pair: &[Word]| pair[1].text == opener.text && answer.last().is_some_and(|last| last.text == pair[0].text);
        let is_rival = !telling.is_empty() && self.right.iter().flat_map(|form| form.windows(2)).any(goes_on);
        joins
            && opener.gap == Gap::Space
            && !opener.aside
            && !is_place
            && (is_name
                || is_longer_title
                || is_rival
                || (!telling.is_empty() && !self.context.may_ask_who() && is_part()))
    }
}

fn may_start_a_part(typed: &[Word], at: usize) -> bool {
    let (before, word) = (&typed[at - 1], &typed[at]);
    // "En 1969".
    let dates = OF.has(word.sense()) && typed.get(at + 1).is_some_and(|next| next.number.is_some_and(Number::is_date));
    let opens = (REMARK_OPENERS.has(&word.text) || dates || is_praise(&typed[at..]))
        && word.gap == Gap::Space
        && !REMARK_OPENERS.has(&before.text);
    let follows_an_answer = !typed[..at].iter().all(|word| word.is_minor() || OPENERS.has(&word.text));
    let is_marked = word.aside || matches!(word.gap, Gap::Comma | Gap::Slash) || CORRECTIONS.has(&before.text);
    is_marked || (opens && follows_an_answer && !before.is_minor())
}

/// "Great movie".
fn is_praise(remark: &[Word]) -> bool {
    let Some((noun, before)) = remark.split_last() else { return false };
    !before.is_empty() && before.iter().all(|word| PRAISE.has(&word.text)) && DESCRIPTIONS.has(noun.sense())
}

/// "Mars, Venus" is a list of guesses. What follows a comma is a remark only if it reads as one.
fn is_next_item(answer: &[Word], remark: &[Word], key: &Key) -> bool {
    let opener = &remark[0];
    let is_prose = |word: &Word| {
        let text = word.text.as_str();
        let is_parallel =
            remark.len() == 2 && ((word.article && answer[0].article) || (word.is_minor() && answer[0].is_minor()));
        let is_small_word = [&OPENERS, &REMARK_OPENERS, &PREPOSITIONS].iter().any(|set| set.has(text));
        text != "and" && !is_parallel && (word.article || is_small_word || key.context.has(text))
    };
    let is_plain = |word: &Word| word.gap == Gap::Space && key.context.is_word(&word.text);
    let is_phrase = is_praise(remark)
        || (remark.len() > 2
            && remark[1].text != "and"
            && !OF.has(remark[1].sense())
            && remark[1..].iter().all(is_plain));
    let is_address = places::is_city(answer) && matches!(Place::named(remark), Some(Place::Country(_)));
    let is_listed =
        opener.gap == Gap::Comma && !opener.aside && !is_phrase && !is_address && !remark.iter().any(is_prose);
    // "The Danube the Rhine".
    let is_parallel = opener.article
        && answer[0].article
        && opener.gap == Gap::Space
        && !opener.aside
        && remark.len() > 1
        && !remark[1..].iter().all(|word| key.context.supplies(word))
        && !remark.iter().any(|word| matches!(&*word.text, "one" | "that" | "with" | "from"));
    is_listed || is_parallel || opener.gap == Gap::Slash || (matches!(opener.sense(), "and" | "plus") && !opener.aside)
}
