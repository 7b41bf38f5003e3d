//! Other ways to give the same number: digit by digit, in another unit, or as a date in figures.

use std::sync::LazyLock;

use super::context::Context;
use super::languages::ENGLISH;
use super::numbers::Number;
use super::vocabulary::{MONTHS, UNITS, WordSet, word_sets};
use super::words::{Gap, Word};

word_sets! {
    /// Each group is a count and its words: "double o seven".
    REPEATS;
}

pub fn are_same(form: &[Word], typed: &[Word], context: &Context) -> bool {
    // "A week" is one.
    if let [article, unit] = typed
        && matches!(&*article.text, "a" | "an")
        && UNITS.has(unit.sense())
    {
        let one = Word { number: Some(Number::Plain(1.0)), ..Word::default() };
        return is_converted(form, &[one.clone(), unit.clone()], context)
            || matches!(form, [value, own] if value.number == one.number && own.sense() == unit.sense());
    }
    let [form, typed] = [form, typed].map(|words| &words[usize::from(words.len() > 1 && words[0].article)..]);
    is_spoken(form, typed)
        || is_sequence(form, typed)
        || is_converted(form, typed, context)
        || is_share(form, typed)
        || is_date(form, typed)
}

fn plain(word: &Word) -> Option<f64> {
    word.number.and_then(|number| match number {
        Number::Plain(value) | Number::ShortYear(value) => Some(value),
        Number::Decade(_) => None,
    })
}

/// "Four oh four" and "one fifty one", perhaps after the word that the form has before them.
fn is_spoken(form: &[Word], typed: &[Word]) -> bool {
    let (figure, typed) = match (form, typed) {
        ([figure], _) => (figure, typed),
        ([figure, unit], _) if UNITS.has(unit.sense()) => (figure, typed),
        ([name, figure], [first, rest @ ..]) if name.text == first.text => (figure, rest),
        _ => return false,
    };
    let (mut digits, mut times) = (String::new(), 1);
    for word in typed {
        match (REPEATS.value(&word.text), plain(word)) {
            (Some(count), _) => times = count as usize,
            (_, Some(value)) if word.gap != Gap::Comma => {
                digits += &value.to_string().repeat(std::mem::replace(&mut times, 1))
            }
            _ if matches!(&*word.text, "o" | "oh") => digits += &"0".repeat(std::mem::replace(&mut times, 1)),
            _ => return false,
        }
    }
    // In digits, two numbers may be two guesses.
    digits.len() > 2 && digits == figure.text && (typed.len() > 3 || !typed.iter().all(Word::is_digits))
}

/// "231" and "2,3,1" for 2, 3, 1.
fn is_sequence(form: &[Word], typed: &[Word]) -> bool {
    let digits = |words: &[Word]| -> String {
        words.iter().filter(|word| word.text != "then").flat_map(|word| word.text.split([',', ' '])).collect()
    };
    form.len() > 2 && form.iter().all(|word| word.is_digits() && word.text.len() == 1) && digits(form) == digits(typed)
}

/// 75 cl for 750 ml, and 7.2m for 7.2 million.
fn is_converted(form: &[Word], typed: &[Word], context: &Context) -> bool {
    // Each group of `MEASURES` is units with their sizes.
    static MEASURES: LazyLock<&str> = LazyLock::new(|| ENGLISH.list("MEASURES"));
    let measure = |unit: &Word| {
        MEASURES.split(',').enumerate().find_map(|(group, units)| {
            let mut units = units.split_whitespace().filter_map(|unit| unit.split_once('='));
            Some((group, units.find(|(name, _)| *name == unit.sense())?.1.parse::<f64>().ok()?))
        })
    };
    let is_same = |a: f64, b: f64| (a - b).abs() <= a.abs() * 1e-9;
    let [form, typed] = [form, typed].map(|words| match words {
        [sign, rest @ ..] if matches!(sign.sense(), "dollars" | "euros" | "pounds") => rest,
        _ => words,
    });
    // What "4.5b years" counts.
    let [form, typed] = match (form, typed) {
        ([_, own], [_, _, counted]) if own.sense() == counted.sense() => [&form[..1], &typed[..2]],
        ([_, own], [_, scale]) if own.sense() == "dollars" && scale.is_letter() => [&form[..1], typed],
        _ => [form, typed],
    };
    let (Some(value), [figure, unit]) = (form.first().and_then(plain), typed) else { return false };
    let Some(given) = plain(figure) else { return false };
    // 3.05 m for 10 feet.
    let is_rounded = |exact: f64| {
        let places = figure.text.split_once('.').map_or(0, |(_, decimals)| decimals.len());
        figure.text.trim_matches(['0', '.']).replace('.', "").len() > 2 && format!("{exact:.places$}") == figure.text
    };
    match (&form[1..], &*unit.text) {
        ([], "m" | "mill") => is_same(value, given * 1e6),
        ([], "b") => is_same(value, given * 1e9),
        ([wanted], _) if !context.supplies(wanted) => measure(wanted).zip(measure(unit)).is_some_and(|(a, b)| {
            a.0 == b.0 && (is_same(value * a.1, given * b.1) || (a.1 != b.1 && is_rounded(value * a.1 / b.1)))
        }),
        _ => false,
    }
}

/// 25% for a quarter, and the 1300s for the 14th century.
fn is_share(form: &[Word], typed: &[Word]) -> bool {
    let amount = |words: &[Word]| match words {
        [word] => word.number,
        [word, unit] => match (word.number?, unit.sense()) {
            (Number::Plain(value), "percent") => Some(Number::Plain(value / 100.0)),
            (Number::Plain(value), "century") if value > 10.0 => Some(Number::Decade((value - 1.0) * 100.0)),
            _ => None,
        },
        _ => None,
    };
    amount(form).zip(amount(typed)).is_some_and(|(a, b)| a.equals(b))
        && form.iter().chain(typed).any(|word| matches!(word.sense(), "percent" | "century"))
}

/// 3/14 and 6/6/44, with the day or the month first.
fn is_date(form: &[Word], typed: &[Word]) -> bool {
    let Some(month) = form.iter().find_map(month_of) else { return false };
    let figures: Vec<f64> = form.iter().filter_map(plain).collect();
    let is_day = |day: f64, a: &Word, b: &Word| {
        [[day, month], [month, day]].map(|it| it.map(Some)).contains(&[plain(a), plain(b)])
    };
    match (&figures[..], typed) {
        // It was read as a fraction.
        ([day], [word]) => [(*day, month), (month, *day)].iter().any(|(a, b)| word.text == format!("{a} {b}")),
        ([day], [a, b]) => is_day(*day, a, b),
        ([day, year], [a, b, short]) => is_day(*day, a, b) && plain(short) == Some(year % 100.0),
        _ => false,
    }
}

/// From 1 for January.
pub fn month_of(word: &Word) -> Option<f64> {
    let name = MONTHS.head(word.sense())?;
    static LISTED: LazyLock<&str> = LazyLock::new(|| ENGLISH.list("MONTHS"));
    LISTED.split(',').position(|month| month.trim() == name).map(|at| (at + 1) as f64)
}
