//! Judges a typed answer as a fair quizmaster would. `docs/judge.md` gives the rules.

mod added;
mod aliases;
mod amounts;
mod chat;
mod closest;
mod context;
mod dictionary;
mod distance;
mod doubt;
mod elision;
mod endings;
mod extras;
mod fit;
pub(super) mod fold;
mod forms;
mod guesses;
mod kinds;
mod known;
mod languages;
mod lexicon;
mod lists;
mod longer;
pub mod loosely;
mod names;
mod numbers;
mod omitted;
mod pairing;
mod phrases;
mod places;
mod remarks;
mod short;
mod slips;
mod sounds;
mod spelling;
mod synonyms;
mod teams;
#[cfg(test)]
mod tests;
mod verdict;
pub(super) mod vocabulary;
pub(super) mod words;

use closest::Key;
use context::Context;
use fold::fold;
pub use languages::{is_preparing, prepare};
use words::{Word, words};

use super::question::{MAX_ANSWER_CHARS, MAX_QUESTION_CHARS, Question};

/// Longer text is compared only as it stands.
const MAX_READ_CHARS: usize = 2 * MAX_ANSWER_CHARS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Ruling {
    Right,
    Wrong,
    /// Half an answer, one in doubt, or one that is too much work to judge: ask once for more.
    Unclear,
}

/// An answer in any of the question's languages counts. Where they disagree, as on "billion", its own decides.
pub fn judge(question: &Question, given: &str) -> Ruling {
    let own = judge_wording(question, given);
    if question.translations.is_empty() || !is_within(given, MAX_READ_CHARS) {
        return own;
    }
    let typed = String::from_iter(letters_of(&fold(given)));
    let is_typed = |form: &String| letters_of(&fold(form)).eq(typed.chars());
    if question.wordings().flat_map(|it| &it.wrong).any(is_typed) {
        return if question.accept.iter().chain([&question.answer]).any(is_typed) { own } else { Ruling::Wrong };
    }
    question.translations.iter().fold(own, |best, translation| match best {
        Ruling::Right => best,
        _ => Some(judge_wording(translation, given)).filter(|&it| it != Ruling::Wrong).unwrap_or(best),
    })
}

fn judge_wording(question: &Question, given: &str) -> Ruling {
    let given = given.trim();
    let right_forms = || std::iter::once(&question.answer).chain(&question.accept);
    if given.is_empty() {
        return Ruling::Wrong;
    }
    if right_forms().any(|form| form.trim() == given) {
        return Ruling::Right;
    }
    if !is_within(given, MAX_READ_CHARS) || question.wrong.iter().any(|option| option.trim() == given) {
        return Ruling::Wrong;
    }
    let typed = fold(given);
    let letters: Vec<char> = letters_of(&typed).collect();
    let alike = |form: &String| {
        let folded = is_within(form, MAX_READ_CHARS).then(|| fold(form));
        folded.filter(|folded| letters_of(folded).eq(letters.iter().copied()))
    };
    let alike: [Vec<String>; 2] =
        [right_forms().filter_map(alike).collect(), question.wrong.iter().filter_map(alike).collect()];
    // The ruling, if the text is the same as forms of one side only.
    let by_sameness = |key: fn(&str) -> String| {
        let typed = Some(key(&typed)).filter(|typed| !typed.is_empty())?;
        let [is_right, is_wrong] = alike.each_ref().map(|forms| forms.iter().any(|form| key(form) == typed));
        (is_right != is_wrong).then_some(if is_right { Ruling::Right } else { Ruling::Wrong })
    };
    // Before punctuation goes, since it may be all that tells the options apart, or all there is.
    (!given.contains(char::is_numeric))
        .then(|| by_sameness(|text| text.to_lowercase().split_whitespace().collect()))
        .flatten()
        .or_else(|| by_closest_fit(question, given))
        .or_else(|| by_sameness(|text| pairing::run_together(&words::split(text))))
        .unwrap_or(Ruling::Unclear)
}

fn letters_of(folded: &str) -> impl Iterator<Item = char> {
    folded.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase)
}

/// `None` if the budget runs out.
fn by_closest_fit(question: &Question, given: &str) -> Option<Ruling> {
    let mut context =
        Context::new(within(&question.text, MAX_QUESTION_CHARS), within(&question.answer, MAX_READ_CHARS));
    context.lists_forms = !question.accept.is_empty();
    let given = pictured(given).filter(|_| !question.text.contains(given)).unwrap_or(given);
    let given = result_of_a_sum(given).filter(|_| !question.answer.contains('=')).unwrap_or(given);
    let key = Key::new(question, &context);
    let typed = with_o_for_zero(given, &key)
        .unwrap_or_else(|| key.with_elisions(without_no(read_typed(given, &key.right), &key)));
    let is_asked = given.trim_end_matches(['!', ' ']).ends_with('?');
    let typed = key.before_a_tag(&typed).filter(|_| is_asked).unwrap_or(&typed);
    let ruling = key.rule_with_remarks(typed);
    let is_looser = || {
        let may_loosen = !context.is_unknown()
            && context.language().is_english()
            && !key.best_option(typed).is_some_and(fit::Fit::is_sure);
        may_loosen && (key.is_the_list(typed) || key.has_harmless_extras(typed) || key.is_joined_to_the_clues(typed))
    };
    let ruling = if ruling != Ruling::Right && is_looser() { Ruling::Right } else { ruling };
    let is_another = || key.has_another_number(typed) || key.names_another_thing(typed);
    let ruling = if ruling == Ruling::Right && is_another() { Ruling::Unclear } else { ruling };
    let leaves_doubt = || key.leaves_doubt(typed) || key.may_not_deny(typed, is_asked);
    let is_in_doubt = ruling == Ruling::Wrong && leaves_doubt() && key.best_option(typed).is_none();
    (!context.budget.is_spent()).then_some(if is_in_doubt { Ruling::Unclear } else { ruling })
}

/// What an emoji shows.
fn pictured(given: &str) -> Option<&'static str> {
    let label = twemoji_assets::svg::SvgTwemojiAsset::from_emoji(given.trim_end_matches('\u{fe0f}'))?.label?;
    // "Flag: Canada" and "ear of corn".
    label.rsplit(':').next()?.rsplit(" of ").next().filter(|_| !given.is_ascii())
}

/// The 24 of "8x3=24".
fn result_of_a_sum(given: &str) -> Option<&str> {
    let (sum, result) = given.rsplit_once('=')?;
    let is_sign = |c: char| "+-−x×*/÷^!".contains(c);
    let is_sum = sum.trim_start_matches(['(', ' ']).starts_with(|c: char| c.is_ascii_digit())
        && sum.contains(is_sign)
        && sum.chars().all(|c| c.is_ascii_digit() || is_sign(c) || " .,()=".contains(c));
    is_sum.then_some(result.trim())
}

/// "C3P0", if that alone makes it a form.
fn with_o_for_zero(given: &str, key: &Key) -> Option<Vec<Word>> {
    let typed = (given.contains('0') && given.contains(char::is_alphabetic)).then(|| given.replace('0', "o"))?;
    let is_form = |typed: &Vec<Word>| key.best_form(typed).is_some_and(|fit| fit.shape == fit::Shape::Same);
    Some(words(&typed)).filter(|typed| is_form(typed) && key.best_option(&words(given)).is_none())
}

/// The "no" of "symphony no 6" denies nothing.
fn without_no(mut typed: Vec<Word>, key: &Key) -> Vec<Word> {
    let is_label = |run: &[Word]| {
        run[1].text == "no"
            && run[1].gap == words::Gap::Space
            && run[2].is_digits()
            && run[0].number.is_none()
            && !kinds::is_empty(&run[0])
            && key.context.supplies(&run[0])
    };
    if let Some(at) = typed.windows(3).position(is_label)
        && key.right.iter().flatten().all(|word| word.text != "no")
    {
        typed.remove(at + 1);
        typed[at + 1].gap = words::Gap::Space;
    }
    typed
}

fn is_within(text: &str, limit: usize) -> bool {
    text.chars().nth(limit).is_none()
}

fn within(text: &str, limit: usize) -> &str {
    if is_within(text, limit) { text } else { "" }
}

/// An emoticon at the end says nothing. Where a number is wanted, it may come in words of another language.
fn read_typed(given: &str, right: &[Vec<Word>]) -> Vec<Word> {
    let is_emoticon = |end: &&str| {
        matches!(*end, "<3" | ":3" | ":D" | ":P" | ":p" | ";D")
            || (end.len() > 2 && end.starts_with(':') && end.ends_with(':'))
    };
    let given = given.rsplit_once(' ').filter(|(_, end)| is_emoticon(end)).map_or(given, |(text, _)| text);
    let wants_date = right.iter().flatten().any(|word| vocabulary::MONTHS.has(word.sense()));
    // 11:00 is 11.
    let has_minutes = right.iter().flatten().any(|word| word.text == "00");
    // And 5.30 is 5:30.
    let is_time = right.iter().flatten().any(|word| word.is_digits() && word.gap == words::Gap::Stop);
    let given = &if is_time { given.replacen('.', ":", 1) } else { given.into() };
    let given = &if has_minutes { given.into() } else { given.replacen(":00", " ", 1) };
    let typed = if wants_date { words(&numbers::with_slashed_date(given)) } else { words(given) };
    let wants_number = right.iter().any(|form| matches!(&form[..], [word] if word.number.is_some()));
    if wants_number
        && typed.iter().all(|word| word.number.is_none())
        && let Some(number) = numbers::foreign(given.trim_end_matches(['.', '!', '?']))
    {
        return vec![Word { text: pairing::run_together(&typed), number: Some(number), ..Word::default() }];
    }
    typed
}
