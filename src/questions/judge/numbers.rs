//! Reads numbers, ordinals, fractions, decades and seasons, in digits or words.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::LazyLock;

use regex::regex;
use text2num::digit_string::DigitString;
use text2num::error::Error;
use text2num::{LangInterpreter, Language, get_interpreter_for, text2digits};

use super::languages::{self, ENGLISH};
use super::vocabulary::{ARTICLES, MONTHS, UNITS, WordSet, word_sets};
use super::words::{Gap, Word};

word_sets! {
    // In these, each group is a value and its words.
    NUMBER_WORDS;
    FRACTIONS;
    DENOMINATORS;
    SCALES;
    /// By themselves they are as often something else, so they are numbers only where the other side has one.
    LONE_NUMBERS;

    /// Each group is what `text2num` reads, and how else it is typed. A word in -s is read only if it is here.
    NUMBER_SPELLINGS;
    ORDINAL_ENDINGS;
    DECIMAL_POINTS;
    /// "One in four".
    OUT_OF;
    /// "Les années 80".
    DECADE_OPENERS;
}

/// A float tells apart no more digits than this, so longer numbers are compared as text.
const MAX_DIGITS: usize = 15;
const YEARS: Range<f64> = 1000.0..2100.0;

#[derive(Clone, Copy, Debug, PartialEq, derive_more::Display)]
pub enum Number {
    Plain(f64),
    /// Two digits that may stand for a year: '93, or either half of 06/07.
    ShortYear(f64),
    #[display("{_0}s")]
    Decade(f64),
}

impl Number {
    pub fn equals(self, other: Number) -> bool {
        use Number::{Decade, Plain, ShortYear};
        let same = |a: f64, b: f64| (a - b).abs() <= a.abs() * 2.0 * f64::EPSILON;
        let shortens = |short: f64, year: f64| YEARS.contains(&year) && year % 100.0 == short;
        match (self, other) {
            (Plain(a), Plain(b)) | (ShortYear(a), ShortYear(b)) => same(a, b),
            (ShortYear(short), Plain(year)) | (Plain(year), ShortYear(short)) => short == year || shortens(short, year),
            (Decade(a), Decade(b)) => a == b || (a.max(b) >= 1900.0 && shortens(a.min(b), a.max(b))),
            _ => false,
        }
    }

    /// It can be read as a year or a decade.
    pub fn is_date(self) -> bool {
        !matches!(self, Number::Plain(value) if !YEARS.contains(&value) || value.fract() != 0.0)
    }
}

/// Each run of words that makes one number becomes one word.
pub fn read(words: Vec<Word>) -> Vec<Word> {
    let mut read: Vec<Word> = Vec::with_capacity(words.len());
    let mut rest = words.into_iter();
    loop {
        let found =
            number(rest.as_slice()).filter(|(_, length)| *length > 1 || stands_alone(rest.as_slice(), read.last()));
        let Some(mut word) = rest.next() else { break };
        if let Some((number, length)) = found {
            let is_decade = read.last().is_some_and(|before| DECADE_OPENERS.has(&before.text));
            word.number = Some(match number {
                Number::Plain(value) if is_decade && value % 10.0 == 0.0 => Number::Decade(value),
                number => number,
            });
            for part in rest.by_ref().take(length - 1) {
                if word.is_digits() && part.is_digits() {
                    word.text.push(' ');
                }
                word.text.push_str(&part.text);
            }
        }
        read.push(word);
    }
    mark_years(&mut read);
    read
}

/// The first word is a number, and not the "sept" of "11 sept 2001", a premier or the symbol of xenon.
fn stands_alone(words: &[Word], before: Option<&Word>) -> bool {
    let (word, next) = (&words[0], words.get(1));
    let is_month = MONTHS.has(word.sense()) && before.into_iter().chain(next).any(Word::is_digits);
    let counts = !ARTICLES.has(&word.text) && next.is_some_and(|next| UNITS.has(next.sense()));
    let is_symbol = word.text == "xe" && next.is_none();
    !is_month && !is_symbol && (counts || !LONE_NUMBERS.has(&word.text) || word.is_digits())
}

/// What a word that was not read as a number is worth, if it is meant as one: "premier", "xixe".
pub fn implied(word: &Word) -> Option<Number> {
    let value = LONE_NUMBERS.value(&word.text).filter(|_| !(word.is_upper() && word.text.len() == 2));
    value.map(Number::Plain).or_else(|| roman_ordinal(&word.text))
}

fn roman_ordinal(text: &str) -> Option<Number> {
    let (numeral, ending) = text.split_at(text.find(|letter| !"ivx".contains(letter))?);
    let is_ordinal = !numeral.is_empty() && ORDINAL_ENDINGS.has(ending) && !ORDINAL_ENDINGS.has_in(ENGLISH, ending);
    // "Ire" and "vie" are words.
    (is_ordinal && !matches!(text, "ire" | "vie" | "vier" | "vire" | "ver" | "vere")).then(|| roman(numeral))?
}

/// The value of a Roman numeral in its usual form. Whether it is meant as one depends on the other side.
pub fn roman(text: &str) -> Option<Number> {
    roman::from_lower(text).map(|value| Number::Plain(value.into()))
}

/// One that starts with I, V or X, as those of rulers and sequels do. Others are as often words or names: mix, Di.
pub fn low_roman(text: &str) -> Option<Number> {
    roman(text).filter(|_| text.starts_with(['i', 'v', 'x']))
}

/// A whole text that is a number in words in another language than English.
pub fn foreign(text: &str) -> Option<Number> {
    static LANGUAGES: LazyLock<Vec<Language>> =
        LazyLock::new(|| ["fr", "es", "de", "it", "pt", "nl"].into_iter().filter_map(get_interpreter_for).collect());
    let value = LANGUAGES.iter().find_map(|language| text2digits(text, language).ok()?.parse().ok());
    value.map(Number::Plain)
}

/// Writes 9.11.1989 and 1989-11-09 with slashes, so that neither is read as a decimal or a season.
pub fn with_slashed_date(text: &str) -> Cow<'_, str> {
    let date_pattern = regex!(r"([0-9]{1,2})\.([0-9]{1,2})\.([0-9]{4})|([0-9]{4})[-/.]([0-9]{2})[-/.]([0-9]{2})");
    date_pattern.replace(text, "$1$6/$2$5/$3$4")
}

/// The number that `words` start with, and how many words it takes.
fn number(words: &[Word]) -> Option<(Number, usize)> {
    let text = |at: usize| words.get(at).map_or("", |word| word.text.as_str());
    if let Some(decade) = decade(text(0)) {
        return Some((Number::Decade(decade), 1));
    }
    // "XIXe" and "VIe", where the capitals show it.
    if let Some(first) = words.first().filter(|word| word.capitals.starts_with(['i', 'v', 'x']))
        && first
            .text
            .strip_prefix(&first.capitals)
            .is_some_and(|ending| ending == "e" || roman_ordinal(&first.text).is_some())
        && let Some(number) = roman(&first.capitals)
    {
        return Some((number, 1));
    }
    if let Some((value, length)) = fraction(words) {
        return Some((Number::Plain(value), length));
    }
    let (mut value, mut length) = digits(words).or_else(|| spelled(words)).or_else(|| ideographs(words))?;
    if !words[0].is_digits() && (10.0..=20.0).contains(&value) {
        if let Some(decade) = decade(text(length)) {
            return Some((Number::Decade(value * 100.0 + decade), length + 1));
        }
        let oh = usize::from(matches!(text(length), "oh" | "o"));
        let year =
            spelled_in(ENGLISH, &words[length + oh..]).filter(|(year, _)| *year < 100.0 && (*year < 10.0) == (oh == 1));
        if let Some((year, more)) = year {
            (value, length) = (value * 100.0 + year, length + oh + more);
        }
    }
    if DECIMAL_POINTS.has(text(length)) {
        let mut decimals = String::from("0.");
        let mut end = length + 1;
        while let Some((part, more)) = spelled(&words[end..]) {
            decimals += &format!("{part:0more$}", more = if text(end) == "zero" { more } else { 1 });
            end += more;
        }
        if end > length + 1 {
            (value, length) = (value + decimals.parse::<f64>().ok()?, end);
        }
    }
    let joiners = (length..).take_while(|&at| matches!(text(at), "and" | "a" | "et")).count();
    let part = fraction(&words[length + joiners..]).filter(|_| joiners > 0 || words[length].is_digits());
    // "And a third", and "et demi".
    let is_single = |parts: &f64| joiners > usize::from(*parts != 2.0);
    let single = DENOMINATORS.value(text(length + joiners)).filter(is_single).map(|parts| (1.0 / parts, 1));
    if let Some((part, more)) = part.or(single) {
        (value, length) = (value + part, length + joiners + more);
    }
    let attached = words.get(length).is_some_and(|word| matches!(word.gap, Gap::Nothing | Gap::Apostrophe));
    Some(match text(length) {
        "s" if attached && value % 10.0 == 0.0 => (Number::Decade(value), length + 1),
        ending if ORDINAL_ENDINGS.has(ending) && (attached || ending.ends_with("me")) => {
            (Number::Plain(value), length + 1)
        }
        "k" if attached && !words[length].capital => (Number::Plain(value * 1e3), length + 1),
        word => SCALES
            .value(word)
            .map_or((Number::Plain(value), length), |scale| (Number::Plain(value * scale), length + 1)),
    })
}

fn digits(words: &[Word]) -> Option<(f64, usize)> {
    let first = words.first().filter(|word| word.is_digits())?;
    let is_group =
        |word: &&Word| word.gap == Gap::Space && word.text.len() == 3 && word.text.bytes().all(|b| b.is_ascii_digit());
    let groups = if first.text.len() <= 3 { words[1..].iter().take_while(is_group).count() } else { 0 };
    let text: String = words[..=groups].iter().map(|word| word.text.as_str()).collect();
    let (whole, decimals) = match text.rfind([',', '.']).map(|at| text.split_at(at)) {
        Some((whole, last)) => {
            let repeated = whole.contains(&last[..1]);
            let thousands =
                last.len() == 4 && (repeated || (last.starts_with(',') && whole != "0" && !whole.contains('.')));
            if repeated && !thousands {
                return None;
            }
            if thousands { (text.as_str(), "") } else { (whole, &last[1..]) }
        }
        None => (text.as_str(), ""),
    };
    let whole = whole.replace([',', '.'], "");
    let value = format!("0{whole}.{decimals}").parse().ok()?;
    (whole.len() + decimals.len() <= MAX_DIGITS).then_some((value, groups + 1))
}

/// In the language that reads the most of them.
fn spelled(words: &[Word]) -> Option<(f64, usize)> {
    let listed = NUMBER_WORDS.value(&words.first()?.text).map(|value| (value, 1));
    let read = languages::LANGUAGES.iter().rev().filter_map(|language| spelled_in(language, words));
    listed.or_else(|| read.max_by_key(|(_, length)| *length))
}

fn spelled_in(language: &languages::Language, words: &[Word]) -> Option<(f64, usize)> {
    let reader = (language.numbers)();
    let mut digits = DigitString::new();
    let mut found = None;
    for (at, word) in words.iter().enumerate().take(MAX_DIGITS) {
        let text = match NUMBER_SPELLINGS.head(&word.text).filter(|_| NUMBER_SPELLINGS.has_in(language, &word.text)) {
            // "Cents" is a number only after another.
            Some(text) if at > 0 || !word.text.ends_with('s') || text == word.text || !ENGLISH.has_word(&word.text) => {
                text
            }
            // The crate would take these for 0, and "tens" for 10.
            _ if word.text == "o" || word.text.ends_with('s') => break,
            _ => &word.text,
        };
        match reader.apply(text, &mut digits) {
            Ok(()) => found = Some((digits.to_string().parse().ok()?, at + 1)),
            Err(Error::Incomplete) => {}
            Err(_) => break,
        }
    }
    found
}

/// Chinese and Japanese numerals, by place (三百六十六) or digit by digit (一九九三).
fn ideographs(words: &[Word]) -> Option<(f64, usize)> {
    let (mut total, mut group, mut digits, mut length) = (0.0, 0.0, 0.0_f64, 0);
    for word in words.iter().take(MAX_DIGITS).take_while(|word| word.is_ideograph()) {
        let text = if word.text == "〇" { "零" } else { &word.text };
        if let Some(at) = "零一二三四五六七八九".find(text) {
            digits = digits * 10.0 + (at / text.len()) as f64;
        } else if let Some(at) = "十百千".find(text) {
            group += digits.max(1.0) * 10f64.powi(1 + (at / text.len()) as i32);
            digits = 0.0;
        } else if matches!(text, "万" | "萬") {
            (total, group, digits) = (total + (group + digits).max(1.0) * 1e4, 0.0, 0.0);
        } else {
            break;
        }
        length += 1;
    }
    (length > 0).then_some((total + group + digits, length))
}

fn fraction(words: &[Word]) -> Option<(f64, usize)> {
    let (first, rest) = words.split_first()?;
    if let Some(value) = FRACTIONS.value(&first.text) {
        return Some((value, 1));
    }
    let second = rest.first()?;
    // "One in four" and "1 out of 4".
    let below = match &rest[1..] {
        below if OUT_OF.has(&second.text) => Some(below),
        [of, below @ ..] if second.text == "out" && of.text == "of" => Some(below),
        _ => None,
    };
    let small = |words: &[Word]| digits(words).or_else(|| spelled(words)).filter(|it| it.0 <= 100.0 && it.1 == 1);
    if let Some(below) = below
        && let Some(((above, _), (whole, _))) = small(words).zip(small(below))
        && above < whole
    {
        return Some((above / whole, words.len() - below.len() + 1));
    }
    // "2 quarters" may be coins or periods of play.
    let is_ordinal = second.text == "thirds" || second.text.ends_with("ths");
    let (above, below): (f64, f64) = if first.is_digits() && is_ordinal {
        (first.text.parse().ok()?, DENOMINATORS.value(&second.text)?)
    } else if first.is_digits() {
        // One digit above the line, so that 06/07 stays a season. With two lines it is a date.
        let slashed = first.text.len() == 1 && second.gap == Gap::Slash && second.is_digits();
        let slashed = slashed && first.gap != Gap::Slash && rest.get(1).is_none_or(|third| third.gap != Gap::Slash);
        (first.text.parse().ok().filter(|_| slashed)?, second.text.parse().ok().filter(|below| *below != 11.0)?)
    } else {
        // Two quarts are not "deux quarts".
        let below = DENOMINATORS.value(&second.text)?;
        let mut spoken = languages::LANGUAGES.iter().filter(|language| DENOMINATORS.has_in(language, &second.text));
        (spoken.find_map(|language| spelled_in(language, &words[..1]))?.0, below)
    };
    (above < below).then_some((above / below, 2))
}

fn decade(word: &str) -> Option<f64> {
    let decades = ["twenties", "thirties", "forties", "fifties", "sixties", "seventies", "eighties", "nineties"];
    decades.iter().position(|decade| *decade == word).map(|at| (at + 2) as f64 * 10.0)
}

/// Gives the second year of 2006-07 its century, and marks the digits that may be short for a year.
fn mark_years(words: &mut [Word]) {
    let two_digits = |word: &Word| word.text.parse::<u8>().ok().filter(|_| word.text.len() == 2).map(f64::from);
    for at in 0..words.len() {
        if let Some(year) = two_digits(&words[at]).filter(|_| words[at].gap == Gap::Apostrophe) {
            words[at].number = Some(Number::ShortYear(year));
        }
        let [first, second, ..] = &mut words[at..] else { break };
        let Some(Number::Plain(start) | Number::ShortYear(start)) = first.number else { continue };
        let Some(Number::Plain(end)) = second.number else { continue };
        let dashed = matches!(second.gap, Gap::Dash | Gap::Slash);
        if YEARS.contains(&start) && end < 100.0 {
            let span = if second.text.len() == 1 { 10.0 } else { 100.0 };
            let years = (end - start).rem_euclid(span);
            if years == 1.0 || (dashed && years > 0.0) {
                second.number = Some(Number::Plain(start + years));
            }
        } else if two_digits(first).and(two_digits(second)).is_some() && (dashed || (start + 1.0) % 100.0 == end) {
            (first.number, second.number) = (Some(Number::ShortYear(start)), Some(Number::ShortYear(end)));
        }
    }
}
