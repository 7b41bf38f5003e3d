//! Initials, abbreviations and other names that stand for a word or for a whole answer.

use super::chat::OPENERS;
use super::context::{Budget, Context};
use super::names::{self, NICKNAMES};
use super::numbers::roman;
use super::pairing::run_together;
use super::synonyms::SYNONYMS;
use super::vocabulary::SIGNS;
use super::words::{Gap, Word};
use super::{amounts, lexicon, places, verdict};

pub const MAX_SYNONYM_WORDS: usize = 3;

/// The typed words are the whole form by another name. Not if the question has them: it asks what they stand for.
pub fn stands_for(form: &[Word], typed: &[Word], context: &Context) -> bool {
    if let Some(verdict) = verdict::of_form(form) {
        return verdict::of_typed(typed) == Some(verdict);
    }
    let key = |words: &[Word]| words.iter().filter(|word| !word.article).map(Word::term).collect::<String>();
    let (name, said) = (key(form), key(typed));
    let lead =
        typed.iter().take_while(|word| word.is_minor() || (OPENERS.has(&word.text) && word.text.len() > 2)).count();
    // "Poptarts" and "polkadot".
    let count = |words: &[Word]| words.iter().filter(|word| !word.article).count();
    let is_joined_plural = name.len() > 5
        && name.chars().all(char::is_alphabetic)
        && count(form) != count(typed)
        && (name.strip_suffix('s') == Some(&said) || said.strip_suffix('s') == Some(&name))
        && !context.asks_for_a_work();
    let is_other_name = SYNONYMS.are_alike(&name, &said)
        || (lead > 0 && name != key(&typed[lead..]) && SYNONYMS.are_alike(&name, &key(&typed[lead..])))
        || said.strip_suffix('s').is_some_and(|said| said.len() > 3 && SYNONYMS.are_alike(&name, said))
        || is_joined_plural
        || places::is_short_for(&said, &name)
        // "MCFC".
        || (said.strip_suffix("fc").is_some_and(|it| it == initials(form, false, false)) && context.asks_for_a_team())
        || is_acronym(&said, form, context)
        || (said.len() > 3 && name.ends_with('s') && is_acronym(said.trim_end_matches('s'), form, context))
        || amounts::are_same(form, typed, context)
        || (places::is_people_of(&said, &name) && !context.is_unknown())
        // "Brooklyn 99" for Brooklyn Nine-Nine.
        || (name == said && form.len() > 2 && !form.iter().any(Word::is_digits) && form[0].number.is_none())
        || matches!(form, [word] if word.is_upper() && name.len() > 2 && initials(typed, false, false) == name);
    is_other_name && !context.quotes(typed)
}

/// JFK, LOTR, DnD and PS2. It need not spell a start that the question gives.
fn is_acronym(short: &str, form: &[Word], context: &Context) -> bool {
    let is_short = (2..=8).contains(&short.len()) && short.is_ascii() && short.parse::<u32>().is_err();
    let is_long_term = form.len() > 2 && !context.is_unknown() && !form.iter().any(Word::is_digits);
    let is_name = form.iter().all(|word| word.capital || word.is_small() || SIGNS.has(&word.text));
    if !is_short || !(is_name || is_long_term) || form.len() > 12 {
        return false;
    }
    let end = form.len() - usize::from(form[form.len() - 1].sense() == "jr");
    let given = form[..end].iter().take_while(|word| word.is_minor() || context.has(&word.text)).count();
    let spells = |words: &[Word]| {
        let ways = [(true, true), (true, false), (false, true), (false, false)];
        let mut ways = ways.into_iter().map(|(with_small, in_digits)| initials(words, with_small, in_digits));
        let is_several = words.len() > 1 || words.iter().any(|word| word.capitals.len() > 1);
        is_several
            && context.budget.spend(16 * words.len())
            && ways.any(|way| ["n", "and", "a"].iter().any(|and| way.replace('&', and) == short))
    };
    (0..=given.min(end)).any(|start| spells(&form[start..end])) || (end < form.len() && spells(form))
}

fn initials(words: &[Word], with_small: bool, in_digits: bool) -> String {
    let initial = |word: &Word| match word.number.or(roman(&word.text).filter(|_| word.is_upper())) {
        Some(number) if in_digits || word.is_digits() => number.to_string(),
        _ if word.text == "and" => "&".into(),
        _ if word.capitals.len() > 1 => word.capitals.clone(),
        _ => word.text.chars().take(1).collect(),
    };
    words.iter().filter(|word| with_small || !word.is_small()).map(initial).collect()
}

/// "W" for Wayne and "NY" for New York, as part of a name.
pub fn are_initials(form: &[Word], typed: &[Word]) -> bool {
    let spell = |short: &Word, long: &[Word]| {
        let is_name = |word: &Word| {
            (word.capital || long.len() > 2) && word.number.is_none() && (long.len() > 1 || roman(&word.text).is_none())
        };
        long.iter().all(is_name) && short.text.chars().eq(long.iter().filter_map(|word| word.text.chars().next()))
    };
    match (form, typed) {
        ([word], [typed]) if NICKNAMES.are_alike(&word.text, &typed.text) => true,
        (_, [short]) => !(short.is_ideograph() || (short.article && form.len() == 1)) && spell(short, form),
        _ => false,
    }
}

pub fn has_synonym(words: &[Word], budget: &Budget) -> bool {
    let mut runs = (1..=MAX_SYNONYM_WORDS).flat_map(|length| words.windows(length));
    budget.spend(3 * MAX_SYNONYM_WORDS * words.len()) && runs.any(|run| SYNONYMS.has(&run_together(run)))
}

/// One side is one word.
pub fn are_synonyms(form: &[Word], typed: &[Word]) -> bool {
    let is_plain = |words: &[Word]| !words[0].is_minor() && !words[words.len() - 1].is_minor();
    // "America" is the USA only by itself.
    let is_whole_only = |words: &[Word]| matches!(words[0].text.as_str(), "america" | "fall" | "water");
    [form, typed].iter().all(|words| is_plain(words) && !is_whole_only(words))
        && SYNONYMS.are_alike(&run_together(form), &run_together(typed))
}

/// "Fran" for Francisco, "Utd" for United, "Patty" for Patrick, and "Delano" for D.
pub fn abbreviates(word: &Word, typed: &Word, is_last: bool) -> bool {
    let (long, short) = (word.text.as_str(), typed.text.as_str());
    let is_comparable = long.bytes().next() == short.bytes().next() && long.is_ascii() && short.is_ascii();
    let is_number = word.number.or(typed.number).is_some() || roman(long).and(roman(short)).is_some();
    if !is_comparable || is_number || typed.is_small() {
        return false;
    }
    if word.gap == Gap::Comma && places::is_short_for(short, long) {
        return true;
    } else if word.is_letter() {
        return word.capital && !is_last && short.len() > 2;
    }
    let mut letters = long.chars();
    let is_contraction = short.len() > 1
        && !short[1..].contains(['a', 'e', 'i', 'o', 'u', 'y'])
        && short.chars().all(|letter| letters.any(|it| it == letter));
    let is_start = |start: &str| start.len() > 1 && long.starts_with(start) && start.len() + 2 <= long.len();
    let pet = short.strip_suffix('y').or(short.strip_suffix("ie")).unwrap_or_default();
    let pet = pet.strip_suffix(|last| pet[..pet.len() - 1].ends_with(last)).unwrap_or(pet);
    let is_common = || lexicon::is_real(long) || names::FAMOUS.has(long);
    let is_own_word = || names::is_first_name(short) || (is_last && lexicon::is_real(short) && is_common());
    let is_pet_name = word.capital && pet.len() > 2 && is_start(pet) && !is_own_word();
    // The last word of a name is the one that tells, so there "Richard" is not short for Richardson.
    let is_clipped = is_start(short)
        && !(lexicon::is_english(short) && !names::is_first_name(short) && short.len() > 4)
        && (!names::is_first_name(short) || names::is_first_name(long))
        && (!is_last || (short.len() > 2 && 3 * short.len() + usize::from(short.len() < 5) <= 2 * long.len()));
    is_contraction || is_pet_name || (is_clipped && !(is_last && lexicon::is_real(short) && short.len() > 3))
}
