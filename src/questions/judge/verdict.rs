//! Reads an answer to "true or false?" or "yes or no?".

use itertools::Itertools;

use super::chat::{CORRECTIONS, HEDGES, NOT, OPENERS};
use super::numbers::Number;
use super::vocabulary::{WordSet, word_sets};
use super::words::{Gap, Word};

word_sets! {
    VERDICTS;

    /// The verdicts that are never anything else.
    DEFINITE;

    /// May come before a verdict.
    INTENSIFIERS;

    /// Make "no" or "yes" no verdict: "no idea".
    EVASIONS;
}

/// What a form says, if it is nothing but a verdict.
pub fn of_form(form: &[Word]) -> Option<bool> {
    let [word] = form else { return None };
    is_definite(word).then(|| value(word))?
}

/// The verdict that the text starts with, unless it goes on to give the other.
pub fn of_typed(typed: &[Word]) -> Option<bool> {
    let is_chat = |word: &Word| word.is_minor() || OPENERS.has(&word.text);
    // The "bien sûr" of "bien sûr, c'est faux" only leads in, and so does the "hell" of "hell no".
    let leads_in =
        |word: &Word| is_chat(word) || word.number == Some(Number::Plain(100.0)) || INTENSIFIERS.has(&word.text);
    let led_to =
        |test: &dyn Fn(&Word) -> bool| typed.iter().position(test).filter(|&at| typed[..at].iter().all(leads_in));
    let firm = led_to(&is_definite).or_else(|| led_to(&|word| is_verdict(word) && !is_chat(word)));
    let start = firm.or_else(|| typed.iter().position(|word| is_verdict(word) || !leads_in(word)))?;
    let (verdict, rest) = match &typed[start..] {
        [not, word, rest @ ..] if NOT.has(&not.text) => (!value(word)?, rest),
        // "Absolutely not".
        [word, not, rest @ ..] if not.text == "not" && not.gap == Gap::Space && value(word)? && !is_definite(word) => {
            (false, rest)
        }
        [word, rest @ ..] => (value(word)?, rest),
        [] => return None,
    };
    let wavers = |word: &Word| [&HEDGES, &CORRECTIONS, &EVASIONS].iter().any(|set| set.has(&word.text));
    let evades = rest.first().is_some_and(wavers) || rest.iter().any(|word| wavers(word) && word.text != "and");
    let gives_other = rest.iter().any(|word| of_form(std::slice::from_ref(word)) == Some(!verdict));
    (!evades && !gives_other).then_some(verdict)
}

/// The form is a verdict and the text holds the other, which is then no chat: "yes and no".
pub fn is_opposed(form: &[Word], typed: &[Word]) -> bool {
    of_form(form).is_some_and(|verdict| typed.iter().any(|word| value(word) == Some(!verdict)))
}

pub fn is_definite(word: &Word) -> bool {
    DEFINITE.has(&word.text)
}

pub fn is_verdict(word: &Word) -> bool {
    value(word).is_some()
}

fn value(word: &Word) -> Option<bool> {
    // "Yesss" and "nooo".
    let unheld = || word.text.chars().dedup().collect::<String>();
    VERDICTS
        .head(&word.text)
        .or_else(|| VERDICTS.head(&unheld()).filter(|_| word.text.len() > 3))
        .map(|head| head == "true")
}
