//! What the question's own text says about the answer that it wants.

use std::cell::{Cell, OnceCell};

use super::kinds::{FUNCTION_WORDS, PEERS};
use super::languages::{ENGLISH, LANGUAGES, Language};
use super::numbers::Number;
use super::places::{Place, home_of, is_place};
use super::vocabulary::{
    ABOUT_FICTION, ABOUT_LETTERS, ABOUT_NAMES, CHOICES, COMMON_NOUNS, CUES, KINDS, MAKERS, OF, RIVALS, UNSHORTENED,
    WORKS, WordSet, word_sets,
};
use super::words::{Gap, Word, words};
use super::{lexicon, names, places};

word_sets! {
    /// Verbs in the past that do not end in -ed.
    PAST;

    /// A question with one of these is about a real person, though it is in the present.
    PRESENT_PEOPLE;

    /// Kinds of people, besides `MAKERS`.
    ROLES;

    /// Kinds of work, besides `WORKS`.
    GENRES;

    /// Each group is nouns for one kind of thing, any of which may be in its name.
    pub LIKE_KINDS;
}

/// The text is read only if a ruling needs it.
pub struct Context<'a> {
    text: &'a str,
    answer: &'a str,
    words: OnceCell<Vec<Word>>,
    language: OnceCell<&'static Language>,
    offers_a_choice: OnceCell<bool>,
    has_the_answer: OnceCell<bool>,
    /// Its writer has listed other forms, and so the parts of the answer that are enough.
    pub lists_forms: bool,
    pub budget: Budget,
}

impl<'a> Context<'a> {
    pub fn new(text: &'a str, answer: &'a str) -> Self {
        let (words, language, offers_a_choice, has_the_answer, budget) = Default::default();
        Context { text, answer, words, language, offers_a_choice, has_the_answer, lists_forms: false, budget }
    }

    /// The question's, or else the answer's. It settles how words are spelt and said, but not what may be typed.
    pub fn language(&self) -> &'static Language {
        let of_answer = || {
            let answer = words(self.answer);
            let is_foreign =
                |word: &&Word| word.text.len() > 3 && !lexicon::is_real(&word.text) && !names::FAMOUS.has(&word.text);
            let knows = |it: &&Language| answer.iter().filter(is_foreign).any(|word| it.has_word(&word.text));
            Language::of(&answer).or_else(|| LANGUAGES.iter().find(knows))
        };
        self.language.get_or_init(|| Language::of(self.words()).or_else(of_answer).unwrap_or(ENGLISH))
    }

    /// In English, or in the question's language.
    pub fn is_word(&self, text: &str) -> bool {
        lexicon::is_english(text) || self.language().has_word(text)
    }

    /// A word or a known name.
    pub fn is_real(&self, text: &str) -> bool {
        lexicon::is_real(text) || self.language().has_word(text)
    }

    pub fn offers_a_choice(&self) -> bool {
        let mut written = self.text.split(|c: char| !c.is_alphabetic());
        *self.offers_a_choice.get_or_init(|| written.any(|word| CHOICES.has_in(self.language(), &word.to_lowercase())))
    }

    /// It has this English word, or another language's for it.
    pub fn speaks_of(&self, english: &str) -> bool {
        self.words().iter().any(|word| cue(word) == english)
    }

    /// Within a sentence, "qui" is as often "which".
    fn has_who(&self) -> bool {
        let words = self.words();
        let asks = |at: usize| at < 2 || at + 1 == words.len() || words[at].gap == Gap::Comma || words[at].aside;
        (0..words.len()).any(|at| words[at].text == "who" || (cue(&words[at]) == "who" && asks(at)))
    }

    fn words_from(&self, cues: &[&str]) -> impl Iterator<Item = &Word> {
        self.words().iter().skip_while(|word| !cues.contains(&cue(word)))
    }

    fn words(&self) -> &[Word] {
        let words = self.words.get_or_init(|| words(self.text));
        if self.budget.spend(words.len()) { words } else { &[] }
    }

    pub fn has(&self, text: &str) -> bool {
        self.words().iter().any(|word| word.text == text)
    }

    /// A question that offers a choice names its answer without supplying it.
    pub fn supplies(&self, word: &Word) -> bool {
        fn stem(word: &Word) -> &str {
            let sense = word.sense();
            let stem = ["ed", "ing", "ar", "us"].iter().find_map(|ending| sense.strip_suffix(ending));
            stem.filter(|stem| stem.len() > 3).unwrap_or(sense.trim_end_matches('s'))
        }
        let wanted = stem(word);
        let words = self.words();
        // Where the answer is not on offer, an "or" may be only a part of a clue.
        let is_offered = |at: usize| {
            let near = &words[at.saturating_sub(2)..words.len().min(at + 3)];
            near.iter().any(|word| CHOICES.has(&word.text)) || self.has_the_answer()
        };
        (0..words.len()).any(|at| stem(&words[at]) == wanted && !(self.offers_a_choice() && is_offered(at)))
    }

    fn has_the_answer(&self) -> bool {
        let is_like = |a: &Word, b: &Word| a.text.bytes().take(4).eq(b.text.bytes().take(4)) || a.term() == b.term();
        let has = |own: &Word| !own.is_small() && self.words().iter().any(|word| is_like(own, word));
        *self.has_the_answer.get_or_init(|| !self.language().is_english() || words(self.answer).iter().any(has))
    }

    /// The question has it as a name, or as part of one.
    pub fn names(&self, word: &Word) -> bool {
        !word.is_small() && self.words().iter().skip(1).any(|known| known.capital && known.text == word.text)
    }

    pub fn quotes(&self, typed: &[Word]) -> bool {
        !self.offers_a_choice()
            && typed.iter().all(|word| {
                word.article
                    || self.has(&word.text)
                    || (places::is_town(&word.text) && self.has(&format!("{}s", word.text)))
            })
    }

    /// "River" where a country is wanted, or "km" where miles are.
    pub fn rules_out(&self, word: &Word) -> bool {
        let is_rival = |known: &Word| RIVALS.are_alike(known.sense(), word.sense());
        let counts_another =
            || self.counted().is_some_and(|it| it != word.sense() && RIVALS.are_alike(it, word.sense()));
        let is_capital = || word.sense() == "city" && self.speaks_of("capital");
        RIVALS.has(word.sense())
            && self.words().iter().any(is_rival)
            && !is_capital()
            && (!self.supplies(word) || counts_another())
    }

    /// Ohio State is not Ohio.
    pub fn names_a_school(&self, word: &Word) -> bool {
        word.text == "state" && ["school", "university", "universitys", "college"].iter().any(|it| self.has(it))
    }

    pub fn counted(&self) -> Option<&str> {
        self.words_from(&["many"]).skip(1).find(|word| !OF.has(word.sense())).map(Word::sense)
    }

    /// Beside a name, a small number is a sequel, and a year that is not within one of the question's is a remake.
    pub fn allows_number(&self, word: &Word) -> bool {
        let is_date = |word: &Word| word.number.is_some_and(Number::is_date);
        let is_near = |known: &Word| match (known.number, word.number) {
            (Some(Number::Plain(a)), Some(Number::Plain(b))) => (a - b).abs() <= 1.0,
            _ => false,
        };
        match word.number {
            _ if is_date(word) => {
                self.has(&word.text)
                    || self.words().iter().any(is_near)
                    || !(self.asks_for_a_work() && self.words().iter().any(is_date))
            }
            Some(Number::Plain(1.0)) => self.asks_for_a_work(),
            _ => false,
        }
    }

    /// The capital "of France" is not in Texas, nor is a "French city". The French Quarter is only a name.
    pub fn is_elsewhere_than(&self, place: Place) -> bool {
        let words = self.words();
        let follows_of = |at: &usize| {
            let before = words[..*at].iter().rfind(|word| !word.article || word.text == "the");
            before.is_some_and(|word| matches!(cue(word), "of" | "in"))
        };
        let settings = (0..words.len()).filter(|&at| is_place(&words[at].text)).filter(follows_of);
        let settings = settings.filter_map(|at| Place::named(&words[at..=at]));
        let origins = self.words().windows(2).take(3).filter(|pair| !pair[1].capital);
        let mut settings = settings.chain(origins.filter_map(|pair| home_of(&pair[0].text)));
        settings.clone().next().is_some() && !settings.any(|setting| setting.overlaps(place))
    }

    pub fn mentions(&self, set: &WordSet) -> bool {
        self.words().iter().any(|word| set.has(&word.text))
    }

    pub fn may_ask_who(&self) -> bool {
        self.mentions(&ABOUT_NAMES) || self.has_who() || self.mentions(&MAKERS) || self.asks_who()
    }

    /// "Who", or "Which fictional detective".
    pub fn asks_who(&self) -> bool {
        let asked = self.words_from(&["which", "what"]).take(4);
        let mut roles = asked.map(cue).filter(|it| !matches!(*it, "team" | "club" | "studio"));
        self.has_who() || (!self.asks_for_a_thing() && roles.any(|role| MAKERS.has(role) || ROLES.has(role)))
    }

    /// "Which villain" or "Who is Batman's butler?", but not "Who played the villain?" or "Who is Canada's leader?".
    /// The tense alone is too little for a name that many have, as is a question that names nothing.
    pub fn asks_for_a_character(&self, name: &str) -> bool {
        let speaks_of = |group| self.words().iter().any(|word| ABOUT_FICTION.head(&word.text) == Some(group));
        let owner = self.text.strip_prefix("Who is ").and_then(|rest| rest.split_once(['\'', '’']));
        let is_somebody = |name: &[Word]| name.iter().all(|it| it.capital) && Place::named(name).is_none();
        // Stories are told in the present, and history is not.
        let is_of_life = |word: &Word| {
            let is_past = PAST.has(&word.text) || (word.text.ends_with("ed") && !word.capital && word.text != "called");
            is_past || PRESENT_PEOPLE.has(&word.text) || word.number.is_some_and(Number::is_date)
        };
        let has_a_setting = || self.mentions(&WORKS) || self.words().iter().any(|word| self.names(word));
        let is_story = || {
            self.language().is_english()
                && !self.words().iter().any(is_of_life)
                && has_a_setting()
                && !names::is_first_name(name)
        };
        (speaks_of("character") || is_story() || owner.is_some_and(|(name, _)| is_somebody(&words(name))))
            && !speaks_of("actor")
    }

    pub fn is_unknown(&self) -> bool {
        self.text.is_empty()
    }

    /// "Name a moon of Mars."
    pub fn asks_for_any_one(&self) -> bool {
        let is_any = |word: &Word| matches!(cue(word), "a" | "an" | "one" | "any");
        let asks = |pair: &[Word]| matches!(cue(&pair[0]), "name" | "give") && is_any(&pair[1]);
        self.has("either") || self.words().windows(2).any(asks)
    }

    pub fn tests_spelling(&self) -> bool {
        // "Words that are spelt differently" are only described.
        self.mentions(&ABOUT_LETTERS) && !self.has("differently")
    }

    /// With no question to go by, it may. What something "is called" is a term.
    pub fn may_ask_for_a_name(&self) -> bool {
        let is_term = || (self.has("call") || self.speaks_of("called")) && !(self.has("which") && self.asks_who());
        self.is_unknown() || (self.may_ask_who() && !is_term())
    }

    /// "Which 1994 film", but not "Which film director".
    pub fn asks_for_a_thing(&self) -> bool {
        let is_definition = self.has("does") && (self.has("mean") || self.has("stand"));
        is_definition || self.asked_noun().is_some_and(|noun| WORKS.has(noun) || UNSHORTENED.has(noun))
    }

    pub fn asks_for_a_work(&self) -> bool {
        self.asked_noun().is_some_and(|noun| WORKS.has(noun))
    }

    /// More loosely than a work: "which 2022 horror game".
    pub fn asks_for_a_title(&self) -> bool {
        let asked = self.words_from(&["which", "what"]).skip(1).take(5);
        let mut nouns = asked.take_while(|word| !FUNCTION_WORDS.has(&word.text)).map(cue);
        self.asks_for_a_work() || (nouns.any(|noun| WORKS.has(noun) || GENRES.has(noun)) && !self.asks_who())
    }

    pub fn speaks_of_a_title(&self) -> bool {
        self.text.contains("the title of") || self.asks_for_a_title()
    }

    /// "Which accord" asks for an agreement.
    pub fn asks_for_a(&self, kind: &str) -> bool {
        let mut asked = self.words_from(&["which", "what"]).take(5);
        LIKE_KINDS.has(kind) && asked.any(|word| LIKE_KINDS.are_alike(word.sense(), kind))
    }

    pub fn asks_for_a_place(&self) -> bool {
        let mut asked = self.words_from(&["which", "what", "where"]).take(5).filter(|word| !word.capital);
        self.has("where")
            || asked.any(|word| KINDS.has(word.sense()) || COMMON_NOUNS.has(word.sense()) && !PEERS.has(word.sense()))
    }

    pub fn asks_for_a_full_name(&self) -> bool {
        let text = self.text.to_lowercase();
        ["full name", "first name too", "both names", "first and last name", "two-word", "two words"]
            .iter()
            .any(|words| text.contains(words))
    }

    pub fn asks_for_a_first_name(&self) -> bool {
        self.text.contains("first name")
    }

    pub fn asks_for_a_team(&self) -> bool {
        matches!(self.asked_noun(), Some("team" | "club" | "franchise"))
    }

    fn asked_noun(&self) -> Option<&str> {
        let asked = self.words_from(&["which", "what"]).skip(1);
        let mut nouns = asked.skip_while(|word| word.capital).map(cue);
        let noun = nouns.next();
        nouns.next().filter(|next| MAKERS.has(next)).or(noun)
    }
}

fn cue(word: &Word) -> &str {
    CUES.head(&word.text).unwrap_or(&word.text)
}

/// A step is about the work of looking up one word.
const MAX_STEPS: usize = 400_000;

/// Bounds the work of one ruling. It is counted, never timed, so the same answer always gets the same ruling.
#[derive(Default)]
pub struct Budget(Cell<usize>);

impl Budget {
    /// Returns whether the work may go on.
    pub fn spend(&self, steps: usize) -> bool {
        self.0.update(|spent| spent + steps);
        !self.is_spent()
    }

    /// There is room for a search that a ruling can do without.
    pub fn is_ample(&self) -> bool {
        self.0.get() < MAX_STEPS / 2
    }

    pub fn is_spent(&self) -> bool {
        self.0.get() > MAX_STEPS
    }
}
