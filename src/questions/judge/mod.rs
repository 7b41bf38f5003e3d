//! Judges a typed answer as a fair quizmaster would. `docs/judge.md` gives the rules.

mod added;
mod context;
mod fit;
pub(super) mod fold;
pub mod loosely;
mod names;
mod numbers;
mod omitted;
mod pairing;
mod spelling;
#[cfg(test)]
mod tests;
pub(super) mod vocabulary;
pub(super) mod words;

use context::{Budget, Context};
use fit::{Fit, Fuller, Shape, fit};
use fold::fold;
use words::{Gap, Word, words};

use super::question::{MAX_ANSWER_CHARS, MAX_QUESTION_CHARS, Question};

/// Longer text is compared only as it stands.
const MAX_READ_CHARS: usize = 2 * MAX_ANSWER_CHARS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Ruling {
    Right,
    Wrong,
    /// Half an answer, one that fits a wrong option as well, or one that is too much work to judge: ask once for more.
    Unclear,
}

pub fn judge(question: &Question, given: &str) -> Ruling {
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
    let context = Context::new(if is_within(&question.text, MAX_QUESTION_CHARS) { &question.text } else { "" });
    let budget = &context.budget;
    let right = readings(std::iter::once(&question.answer).chain(&question.accept), budget);
    let typed = read_typed(given, &right);
    let fits = |forms: &[Vec<Word>]| -> Vec<Fit> {
        let afforded = forms.iter().take_while(|form| budget.spend(4 * (form.len() + typed.len()) + forms.len() / 4));
        let fits = afforded.filter(|form| !converts_a_numeral(form, &typed, &context));
        fits.filter_map(|form| fit(form, &typed, &context, fuller(form, forms))).collect()
    };
    let ruling = match fits(&right).into_iter().min_by_key(|fit| (fit.shape == Shape::Half, *fit)) {
        Some(best) => weigh(best, fits(&readings(question.wrong.iter(), budget)).into_iter().min()),
        None => Ruling::Wrong,
    };
    (!budget.is_spent()).then_some(ruling)
}

/// The closer of the best right form and the best wrong option wins.
fn weigh(right: Fit, wrong: Option<Fit>) -> Ruling {
    match wrong {
        Some(wrong) if wrong < right && wrong.shape <= Shape::Whole => Ruling::Wrong,
        Some(wrong) if wrong.cost < right.cost && wrong.shape == Shape::Enough => Ruling::Wrong,
        Some(wrong) if wrong <= right => Ruling::Unclear,
        _ if right.shape == Shape::Half => Ruling::Unclear,
        _ => Ruling::Right,
    }
}

fn is_within(text: &str, limit: usize) -> bool {
    text.chars().nth(limit).is_none()
}

/// Each form, also without an aside in brackets and without the place that it is in.
fn readings<'a>(forms: impl Iterator<Item = &'a String>, budget: &Budget) -> Vec<Vec<Word>> {
    let read = |text: &str| {
        let words = words(text);
        budget.spend(2 * text.len() + 16 * words.len());
        words
    };
    let mut readings = Vec::new();
    for form in forms.filter(|form| is_within(form, MAX_READ_CHARS)).take_while(|_| !budget.is_spent()) {
        if let Some((before, rest)) = form.split_once('(')
            && let Some((aside, after)) = rest.split_once(')')
        {
            // "Adenosine triphosphate (ATP)".
            let shares_initial = aside.starts_with(|c| before.to_uppercase().starts_with(c));
            if aside.len() > 1 && shares_initial && !aside.contains(char::is_lowercase) {
                readings.push(read(aside));
            }
            readings.push(read(&format!("{before} {after}")));
        }
        let whole = read(form);
        if let Some(comma) = whole.iter().position(|word| word.gap == Gap::Comma) {
            let is_place = |words| names::is_place(&pairing::run_together(words));
            if is_place(&whole[comma..]) && !is_place(&whole[..comma]) {
                readings.push(whole[..comma].to_vec());
            }
        }
        readings.push(whole);
    }
    readings
}

/// Where a number is wanted, it may come in words of another language.
fn read_typed(given: &str, right: &[Vec<Word>]) -> Vec<Word> {
    let typed = words(given);
    let wants_number = right.iter().any(|form| matches!(&form[..], [word] if word.number.is_some()));
    if wants_number
        && typed.iter().all(|word| word.number.is_none())
        && let Some(number) = numbers::foreign(given.trim_end_matches(['.', '!', '?']))
    {
        return vec![Word { text: pairing::run_together(&typed), number: Some(number), ..Word::default() }];
    }
    typed
}

fn fuller(form: &[Word], forms: &[Vec<Word>]) -> Fuller {
    let same = |a: Option<&Word>, b: Option<&Word>| a.map(|word| &word.text) == b.map(|word| &word.text);
    let mut longer = forms.iter().filter(|other| other.len() > form.len());
    Fuller {
        before: longer.clone().any(|other| same(other.last(), form.last())),
        after: longer.any(|other| same(other.first(), form.first()) && other[form.len()].gap == Gap::Comma),
    }
}

/// Where the question is about Roman numerals, 14 and XIV are the question and its answer. A lone C is a letter.
fn converts_a_numeral(form: &[Word], typed: &[Word], context: &Context) -> bool {
    let has_number = |words: &[Word]| words.iter().any(|word| word.number.is_some());
    has_number(form) != has_number(typed)
        && (matches!(form, [word] if word.is_letter() && word.number.is_none()) || context.tests_numerals())
}
