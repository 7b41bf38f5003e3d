//! Cuts text into the words that are compared.

use unicode_normalization::char::is_combining_mark;

use super::fold::{fold, is_ideograph};
use super::languages::ENGLISH;
use super::numbers::{self, Number};
use super::vocabulary::{
    ABBREVIATIONS, ARTICLES, ELISIONS, LINKS, LONE_SIGN_NAMES, MID_SENTENCE, NOTE_ENDINGS, NOUNS_TOO, PREPOSITIONS,
    QUALIFIERS, SIGN_NAMES,
};
use super::{lexicon, phrases};

/// What stands between a word and the one before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Gap {
    Nothing,
    #[default]
    Space,
    Apostrophe,
    Dash,
    Slash,
    Comma,
    Stop,
}

#[derive(Clone, Debug, Default)]
pub struct Word {
    /// Folded and in lower case.
    pub text: String,
    pub gap: Gap,
    pub number: Option<Number>,
    /// It was written with a capital, or in a script that has none.
    pub capital: bool,
    /// Its capital letters, in lower case: the "ps" of PlayStation.
    pub capitals: String,
    pub article: bool,
    /// It leans on the next word: the L of "l'Italie".
    pub elided: bool,
    /// It is only spelt like an article or a link: "thé", or the start of Die Hard.
    pub stressed: bool,
    /// It ends in É.
    pub acute: bool,
    /// A bracket, a loose dash or the end of a sentence stands before it.
    pub aside: bool,
}

impl Word {
    /// The same for a word and its abbreviations.
    pub fn sense(&self) -> &str {
        (if self.elided { &ELISIONS } else { &ABBREVIATIONS }).head(&self.text).unwrap_or(&self.text)
    }

    /// The same however a number is written.
    pub fn term(&self) -> String {
        self.number.map_or_else(|| self.text.clone(), |number| number.to_string())
    }

    /// It may be left out or put in anywhere.
    pub fn is_minor(&self) -> bool {
        self.article || (LINKS.has(self.sense()) && !self.stressed && !(self.is_letter() && self.capital))
    }

    /// A title leaves it without a capital.
    pub fn is_small(&self) -> bool {
        self.is_minor() || (!self.capital && PREPOSITIONS.has(&self.text))
    }

    pub fn is_upper(&self) -> bool {
        self.capitals == self.text
    }

    pub fn is_digits(&self) -> bool {
        self.text.starts_with(|c: char| c.is_ascii_digit() || c == '.')
    }

    pub fn is_ideograph(&self) -> bool {
        self.text.starts_with(is_ideograph)
    }

    pub fn is_letter(&self) -> bool {
        let mut chars = self.text.chars();
        chars.next().is_some_and(char::is_lowercase) && chars.next().is_none() && !self.elided
    }
}

pub fn words(text: &str) -> Vec<Word> {
    let mut words = numbers::read(phrases::join(split(&fold(text))));
    mark_accents(&mut words, text);
    for at in 1..words.len() {
        let (word, next) = (&words[at - 1], &words[at]);
        // The A of "A minor", "A. A. Milne" and "Vitamin A deficiency" is a letter.
        let letter = word.text == "a"
            && (next.gap != Gap::Space || NOTE_ENDINGS.has(next.sense()) || (at > 1 && word.capital && !next.capital));
        // "Jean de La Fontaine" and "UN Charter".
        let is_name = (at > 1 && word.capital && LINKS.has(word.sense()))
            || (word.text.len() == 2 && word.is_upper() && !next.is_upper());
        words[at - 1].article = ARTICLES.has(word.sense()) && !letter && !is_name && !word.stressed;
        if let Some(meaning) = mid_sentence(&words[at - 1..]) {
            words[at].text = meaning.into();
        }
        if words[at - 1].text == "no" && words[at].is_digits() && words[at].gap == Gap::Stop {
            words[at - 1].text = "number".into();
        }
        if let Some(unit) = unit(&words[at - 1], &words[at]) {
            (words[at].text, words[at].number) = (unit.into(), None);
        }
    }
    // The plus of Ctrl+V only joins.
    words.dedup_by(|word, before| word.text == "plus" && matches!(before.sense(), "ctrl" | "cmd" | "alt" | "shift"));
    words
}

/// Less the "the", "a" or "an" that it starts with, unless that is all.
pub fn without_article(name: &[Word]) -> &[Word] {
    let has_article = matches!(name, [first, _, ..] if matches!(&*first.text, "the" | "a" | "an"));
    &name[usize::from(has_article)..]
}

fn mark_accents(words: &mut [Word], text: &str) {
    let written = || text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_ascii());
    let folded = |word: &str| fold(word).to_lowercase();
    let accented: Vec<String> =
        written().filter(|word| word.len() < 6).map(folded).filter(|word| word.is_ascii()).collect();
    let acute: Vec<String> = written().filter(|word| word.ends_with(['é', 'É'])).map(folded).collect();
    for at in 0..words.len() {
        let (word, next) = (&words[at], words.get(at + 1));
        // La La Land.
        let is_twin = |other: &Word| other.text == word.text && LINKS.has(&word.text);
        let is_repeated = next.is_some_and(is_twin) || words[..at].last().is_some_and(is_twin);
        let opens_a_title = at == 0
            && NOUNS_TOO.has_in(ENGLISH, &word.text)
            && next.is_some_and(|next| lexicon::is_english(&next.text));
        let stressed = is_repeated || opens_a_title || (word.text.len() > 1 && accented.contains(&word.text));
        (words[at].acute, words[at].stressed) = (acute.contains(&word.text), stressed);
    }
}

/// What the second of these words is read as.
fn mid_sentence(words: &[Word]) -> Option<&'static str> {
    let [before, word, _, ..] = words else { return None };
    let meaning = MID_SENTENCE.head(&word.text)?;
    let leads_to_a_direction = before.is_minor() || QUALIFIERS.has(before.sense()) || word.gap != Gap::Space;
    (!(QUALIFIERS.has(word.sense()) && (leads_to_a_direction || word.capital))).then_some(meaning)
}

/// What a letter, a power or "second" means in 100 °C, km/h, m² and "per second".
fn unit(before: &Word, word: &Word) -> Option<&'static str> {
    let is_rate = before.text == "per" || (word.gap == Gap::Slash && matches!(before.sense(), "km" | "m" | "miles"));
    let is_heat = before.sense() == "degrees" || (before.is_digits() && before.text.len() > 1);
    let is_measure = matches!(before.sense(), "km" | "m" | "cm" | "sec") && !before.capital;
    match word.text.as_str() {
        "c" if is_heat => Some("celsius"),
        "f" if is_heat => Some("fahrenheit"),
        "s" | "second" if is_rate => Some("sec"),
        "h" if is_rate => Some("hour"),
        "2" if is_measure && word.gap != Gap::Space => Some("sq"),
        "squared" if is_measure => Some("sq"),
        "l" if before.is_digits() => Some("litres"),
        _ => None,
    }
}

/// The words of a folded text, with no numbers read.
pub fn split(folded: &str) -> Vec<Word> {
    let chars = &folded.chars().collect::<Vec<_>>();
    let mut words = Vec::new();
    let (mut gap, mut aside) = (Gap::Space, false);
    let mut at = 0;
    while let Some(&c) = chars.get(at) {
        let elision = elision_length(&chars[at..]);
        let length = elision.unwrap_or_else(|| word_length(chars, at));
        let text = if length > 0 { Some(spell(&chars[at..at + length])) } else { sign(chars, at).map(str::to_owned) };
        if let Some(text) = text {
            let capital = chars[at..at + length].iter().any(|c| c.is_uppercase()) || (length > 0 && !c.is_lowercase());
            // The "ers" of 76ers is part of a name.
            let capital = capital || (gap == Gap::Nothing && length > 2);
            let capitals = chars[at..at + length].iter().filter(|c| c.is_uppercase()).flat_map(|c| c.to_lowercase());
            let elided = elision.is_some();
            words.push(Word { text, gap, capital, capitals: capitals.collect(), aside, elided, ..Word::default() });
            (gap, aside) = (if elided { Gap::Space } else { Gap::Nothing }, false);
            at += usize::from(elided);
        } else {
            let ends_sentence =
                c == '.' && words.last().is_some_and(|word| word.text.len() > 3 && word.sense() == word.text);
            let is_loose = (c == '-' || ends_sentence) && matches!(chars.get(at + 1), Some(' ' | '.'));
            aside |= is_loose || matches!(c, '(' | '[' | '!');
            gap = match c {
                '\'' => Gap::Apostrophe,
                '-' => Gap::Dash,
                '/' => Gap::Slash,
                ',' | '(' | '?' => Gap::Comma,
                '.' | ':' | ';' => Gap::Stop,
                _ if gap == Gap::Nothing => Gap::Space,
                _ => gap,
            };
        }
        at += length.max(1);
    }
    words
}

/// Of the L of "l'Italie", but not of the O of O'Reilly.
fn elision_length(chars: &[char]) -> Option<usize> {
    let length = chars.iter().take(3).position(|&c| c == '\'')?;
    let leans = chars.get(length + 1).is_some_and(|c| is_vowel_or_h(c.to_ascii_lowercase()));
    (leans && ELISIONS.is_variant(&spell(&chars[..length]))).then_some(length)
}

pub fn is_vowel_or_h(letter: char) -> bool {
    "aeiouyh".contains(letter)
}

/// Zero where no word starts. Each ideograph is a word.
fn word_length(chars: &[char], start: usize) -> usize {
    let is = |at: usize, test: fn(char) -> bool| chars.get(at).is_some_and(|&c| test(c));
    let letter = |c: char| (c.is_alphabetic() || is_combining_mark(c)) && !is_ideograph(c);
    let digit = |c: char| c.is_ascii_digit();
    let bare_point =
        chars[start] == '.' && is(start + 1, digit) && (start == 0 || is(start - 1, |c| c == ' ' || c == '-'));
    let (body, inner): (fn(char) -> bool, _) = match chars[start] {
        c if is_ideograph(c) => return 1,
        c if digit(c) || bare_point => (digit, ".,"),
        c if c.is_alphabetic() => (letter, "'"),
        _ => return 0,
    };
    (start..chars.len()).take_while(|&at| is(at, body) || (inner.contains(chars[at]) && is(at + 1, body))).count()
}

fn spell(chars: &[char]) -> String {
    let text: String = chars.iter().filter(|&&c| c != '\'').flat_map(|c| c.to_lowercase()).collect();
    // Arabic writes its article as part of the word.
    match text.strip_prefix("ال") {
        Some(rest) if chars.len() > 4 => rest.to_owned(),
        _ => text,
    }
}

/// The word for a sign that is more than punctuation where it stands.
fn sign(chars: &[char], at: usize) -> Option<&'static str> {
    let before = &chars[..at];
    let after = chars.get(at + 1);
    let before_number = after.is_some_and(|c| c.is_ascii_digit() || *c == '.');
    let letters_before = before.iter().rev().take_while(|c| c.is_alphabetic()).count();
    let after_number = before.iter().rfind(|c| **c != ' ').is_some_and(char::is_ascii_digit);
    let mut bytes = [0; 4];
    let text = &*chars[at].encode_utf8(&mut bytes);
    let is_named = matches!(chars[at + 1..], [' ', 's', 'i', 'g', 'n', ..] | [' ', 's', 'y', 'm', 'b', ..]);
    let is_meant = chars.len() == 1 || (is_named && before.last().is_none_or(|c| *c == ' '));
    let is_formula = || chars.len() == 2 || chars.contains(&'(') || matches!(chars, [_, _, _, _, ' ', 'x']);
    Some(match chars[at] {
        _ if is_meant && LONE_SIGN_NAMES.has(text) => LONE_SIGN_NAMES.head(text)?,
        '/' if before.contains(&'=') => "over",
        '<' if before_number => "under",
        '>' if before_number => "over",
        '#' if letters_before == 1 => "sharp",
        '-' if before_number && !after_number && before.last().is_none_or(|c| !c.is_alphanumeric()) => "minus",
        '-' if at == 0
            && (1..=3).contains(&chars[1..].iter().take_while(|c| c.is_lowercase()).count())
            && is_formula() =>
        {
            "minus"
        }
        '-' if after.is_none() && ((1..=2).contains(&letters_before) || before.ends_with(&['+', '/'])) => "minus",
        _ => SIGN_NAMES.head(text)?,
    })
}
