//! Tells a misspelling from another word, by its letters, its sound and how well it is known.

use super::chat::NEGATIONS;
use super::context::Context;
pub use super::distance::{ADDED, Cost, DOUBLING, PLURAL, SWAP, VOWEL};
use super::distance::{SAME_SOUND, distance, letters};
use super::fold::is_hangul;
use super::lexicon::{self, Sound, Standing};
pub use super::slips::MAX_UNHEARD;
use super::slips::{Slip, allowance, is_fumbled, swaps_a_half};
use super::synonyms::SYNONYMS;
use super::{dictionary, names, places, sounds};

/// A spelling by sound may be far off, and still leaves room for a slip in another word.
const MAX_SLIP: Cost = 22;
const MAX_LETTERS: usize = 48;
const MAX_SAID_LETTERS: usize = 22;
const MAX_UNSHARED_LETTERS: u32 = 5;

#[derive(Clone, Copy, PartialEq)]
pub enum Spelling {
    Slip(Cost),
    /// It sounds like the word, which is enough if the rest of the name is there too.
    Heard,
    /// Too far off to accept, or a word in its own right, but too like the word to call wrong.
    Doubtful,
}

/// What `typed` is as a spelling of `word`, if it can be one.
pub fn compare(word: &str, typed: &str, is_capital: bool, context: &Context) -> Option<Spelling> {
    let spelling = match by_letters_and_english_sounds(word, typed, is_capital, context) {
        Some(Spelling::Slip(cost)) if cost != PLURAL && is_meant_as_it_stands(word, typed, context) => {
            Some(Spelling::Heard)
        }
        spelling => spelling,
    };
    let is_near = word.len().abs_diff(typed.len()) < 5 && (alphabet(word) ^ alphabet(typed)).count_ones() < 7;
    if !is_near || spelling == Some(Spelling::Slip(PLURAL)) || context.language().is_english() {
        return spelling;
    }
    let language = context.language();
    let may_sound_alike = word.len() > 2 && typed.len() > 2 && context.budget.spend(8 * (word.len() + typed.len()));
    let sounds_alike = may_sound_alike
        && language.sound(word) == language.sound(typed)
        && !(lexicon::are_rivals(word, typed) || NEGATIONS.has(typed));
    let is_name = names::FAMOUS.has(typed) || names::is_first_name(typed) || places::is_place(typed);
    let is_word = language.has_word(typed) && !places::are_one(word, typed);
    match spelling {
        // A word in its own right: "poison" is no "poisson".
        Some(Spelling::Slip(cost)) if is_word && !names::is_first_name(word) => {
            Some(if sounds_alike || cost <= SWAP { Spelling::Heard } else { Spelling::Doubtful })
        }
        Some(Spelling::Slip(_)) => spelling,
        _ if sounds_alike && is_word => Some(Spelling::Heard),
        _ if sounds_alike && !is_name && word.len() > 3 => Some(Spelling::Slip(ADDED)),
        _ => spelling,
    }
}

/// It is a well-known word that is said otherwise: macaroni, column, India for Indio.
fn is_meant_as_it_stands(word: &str, typed: &str, context: &Context) -> bool {
    let (entry, other) = (dictionary::entry(word), dictionary::entry(typed));
    // Ginsberg for Ginsburg.
    let is_variant = || {
        typed.len() > 6
            && lexicon::compare_sounds(word, typed) == Sound::Same
            && !(lexicon::differ_in_syllables(word, typed) || lexicon::end_apart(word, typed))
    };
    !context.is_unknown()
        && context.language().is_english()
        && other.is_defined()
        && other.is_within(dictionary::WELL_KNOWN)
        && sounds::differ(word, entry, other)
        && !(is_variant()
            || lexicon::share_a_stem(word, typed)
            || is_fumbled(word, typed)
            || dictionary::is_said_as(word, typed))
}

fn by_letters_and_english_sounds(word: &str, typed: &str, is_capital: bool, context: &Context) -> Option<Spelling> {
    // Phillies is no plural of Philly, nor Vegas of Vega.
    let is_own_name = || match word.ends_with('y') {
        true => !dictionary::entry(word).is_defined() && dictionary::entry(typed).is_within(20),
        false => is_capital && SYNONYMS.head(typed).is_some_and(places::is_town),
    };
    if lexicon::is_plural(word, typed) && is_own_name() {
        return Some(Spelling::Doubtful);
    } else if lexicon::is_plural(word, typed) || lexicon::is_plural(typed, word) {
        return Some(Spelling::Slip(PLURAL));
    }
    let written = weigh(word, typed, is_capital, context);
    if !matches!(written, Some(Spelling::Slip(_))) && is_respelling(word, typed, context) {
        return Some(Spelling::Slip(ADDED));
    }
    let shared = (alphabet(word) & alphabet(typed)).count_ones() as usize;
    let may_be_said = (3..MAX_SAID_LETTERS).contains(&word.len())
        && typed.len() > 1
        && word.len().abs_diff(typed.len()) < 6
        && 4 * shared >= word.len().min(12);
    if matches!(written, Some(Spelling::Slip(_))) || !may_be_said || !context.budget.spend(lexicon::LOOK_UP_STEPS) {
        return written;
    }
    let standing = lexicon::standing(typed);
    if let Some(heard) = by_sound(word, typed, standing, written, context) {
        return Some(heard);
    }
    match lexicon::as_said(word).filter(|_| word.len() > 4).and_then(|said| weigh(&said, typed, is_capital, context)) {
        Some(Spelling::Slip(cost)) if cost <= MAX_UNHEARD && standing < Standing::Own => {
            Some(Spelling::Slip(cost + SAME_SOUND))
        }
        said => written.or(said.and(Some(Spelling::Doubtful))),
    }
}

/// It is a listed way to spell how the word is said, or is no word and sounds like one of those.
fn is_respelling(word: &str, typed: &str, context: &Context) -> bool {
    let is_like = |said: &str| {
        lexicon::standing(typed) < Standing::Own
            && matches!(weigh(said, typed, true, context), Some(Spelling::Slip(cost)) if cost <= MAX_UNHEARD)
    };
    !context.is_unknown()
        && context.budget.spend(lexicon::LOOK_UP_STEPS / 4)
        && dictionary::name(word).respellings().any(|said| said == typed || is_like(said))
}

/// Only where it is more than `written`, which is what its letters make of it.
fn by_sound(
    word: &str,
    typed: &str,
    standing: Standing,
    written: Option<Spelling>,
    context: &Context,
) -> Option<Spelling> {
    let (entry, other) = (dictionary::entry(word), dictionary::entry(typed));
    let is_afforded = || context.budget.spend(word.len() * typed.len());
    let (is_own, keeps_its_vowel) = (standing == Standing::Own, !lexicon::differ_in_first_vowel(word, typed));
    let is_spelt = !entry.sounds.is_empty() && is_afforded() && sounds::spells(typed, entry.sounds);
    let is_said = match (entry.sounds, other.sounds) {
        ("", "") => false,
        ("", said) => is_afforded() && sounds::spells(word, said),
        (_, "") => is_spelt,
        _ => sounds::are_alike(entry, other) || (is_spelt && !is_own),
    };
    let is_sure = (word.len() + typed.len() > 7 + usize::from(entry.sounds.is_empty()) || !other.is_defined())
        && (keeps_its_vowel || standing == Standing::Unknown || sounds::are_alike(entry, other));
    // With no question, it may be one that asks for the spelling.
    let is_lenient = !is_own && !context.is_unknown() && context.language().is_english();
    let may_be_foreign = || {
        word.len().min(typed.len()) > 3
            && (keeps_its_vowel || (word.len() > 5 && standing == Standing::Unknown))
            && !lexicon::end_apart(word, typed)
            && is_afforded()
            && sounds::may_be_said_so(word, typed)
            && !swaps_a_half(word, typed)
    };
    let heard = match () {
        _ if is_said && context.language().is_english() => {
            if is_sure {
                Spelling::Slip(ADDED)
            } else {
                Spelling::Heard
            }
        }
        _ if is_own
            && is_spelt
            && keeps_its_vowel
            && !(names::is_first_name(typed) && typed.len() + 1 < word.len()) =>
        {
            Spelling::Heard
        }
        _ if is_lenient && may_be_foreign() => Spelling::Slip(ADDED),
        _ if is_lenient && written == Some(Spelling::Doubtful) => Spelling::Heard,
        _ => return None,
    };
    (!lexicon::are_rivals(word, typed) && !NEGATIONS.has(typed)).then_some(heard)
}

fn weigh(word: &str, typed: &str, is_capital: bool, context: &Context) -> Option<Spelling> {
    let budget = &context.budget;
    let unshared = (alphabet(word) ^ alphabet(typed)).count_ones();
    if word.len().abs_diff(typed.len()) > 8 || word.len() > 4 * MAX_LETTERS || unshared > MAX_UNSHARED_LETTERS {
        return None;
    } else if lexicon::share_a_stem(word, typed) && (lexicon::is_real(typed) || dictionary::find(typed).is_some()) {
        return Some(Spelling::Slip(VOWEL));
    }
    let (letters, typed_letters) = (letters(word), letters(typed));
    if word.is_empty()
        || typed.is_empty()
        || letters.len().abs_diff(typed_letters.len()) > 4
        || letters.len() > MAX_LETTERS
    {
        return None;
    }
    // A Hangul letter carries more of its word than a Latin one.
    let length = if word.starts_with(is_hangul) { letters.len() / 2 } else { letters.len() };
    // Every fear ends alike, and so do most dinosaurs, so only the start earns slips.
    let is_shared = |(ending, _): &(&str, usize)| word.ends_with(ending) && typed.ends_with(ending);
    let length = length - [("ophobia", 6), ("osaurus", 7)].into_iter().find(is_shared).map_or(0, |(_, free)| free);
    let is_afforded = budget.spend(6 * letters.len() * typed_letters.len());
    let cost = is_afforded.then(|| distance(&letters, &typed_letters, context.language()))?;
    if cost > 2 * allowance(length, false) + VOWEL || !budget.spend(2 * lexicon::LOOK_UP_STEPS + 8 * length) {
        return None;
    }
    if lexicon::is_another_word(word, typed) || NEGATIONS.has(typed) {
        return None;
    }
    let sound = lexicon::compare_sounds(word, typed);
    let slip = Slip {
        word,
        typed,
        letters,
        typed_letters,
        length,
        cost,
        sound,
        is_capital,
        is_english: context.language().is_english(),
        is_asked: !context.is_unknown(),
    };
    let is_own = lexicon::standing(typed) == Standing::Own;
    let is_like = cost <= allowance(length, is_capital && is_own)
        || (!is_capital && sound > Sound::Other)
        || (length > 4 && (sound > Sound::Other || (!is_own && cost <= allowance(length, is_capital) + ADDED)));
    let is_meant = if is_own { slip.makes_a_word() } else { slip.makes_no_word() };
    match () {
        _ if is_meant => Some(Spelling::Slip(cost.min(MAX_SLIP))),
        _ if slip.may_be_borne_out(is_own) => Some(Spelling::Heard),
        _ => is_like.then_some(Spelling::Doubtful),
    }
}

/// A bit for each letter used: enough to dismiss most pairs of words cheaply.
fn alphabet(word: &str) -> u32 {
    word.chars().fold(0, |used, letter| used | 1 << (u32::from(letter) % 32))
}
