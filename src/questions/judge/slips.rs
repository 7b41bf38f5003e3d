//! Which differences between two spellings are forgiven.

use itertools::Itertools;

use super::distance::{ADDED, Cost, DOUBLING, Letter, NEXT_KEY, REPLACED, SAME_SOUND, SWAP, VOWEL};
use super::languages::ENGLISH;
use super::lexicon::{self, Sound, Standing};
use super::{dictionary, names, places, sounds};

/// Slips that cost more and change its sound may make another name: Stanton for Scranton.
pub const MAX_UNHEARD: Cost = 13;

/// How a typed word differs from the key's. Each method says whether that is forgiven.
pub struct Slip<'a> {
    pub word: &'a str,
    pub typed: &'a str,
    pub letters: Vec<Letter>,
    pub typed_letters: Vec<Letter>,
    /// Of the part of the word that earns slips.
    pub length: usize,
    pub cost: Cost,
    pub sound: Sound,
    pub is_capital: bool,
    pub is_english: bool,
    /// There is a question, so a wrong answer is likelier than in a list of misspellings.
    pub is_asked: bool,
}

impl Slip<'_> {
    /// What is typed is a word or a name in its own right, so it is most likely meant.
    pub fn makes_a_word(&self) -> bool {
        let Slip { word, typed, length, cost, sound, is_capital, .. } = *self;
        let (entry, other) = (dictionary::entry(word), dictionary::entry(typed));
        let allowed = allowance(length, false);
        let is_revowelled = sounds::first_vowel(entry).zip(sounds::first_vowel(other)).is_some_and(|(a, b)| a != b);
        let moves_its_start = cost <= SWAP && word.len() == typed.len() && word.get(..1) != typed.get(..1);
        match sound {
            // Another language has its own dictionary, which is asked next.
            _ if !self.is_english && cost <= allowed && sound == Sound::Same && !lexicon::end_apart(word, typed) => {
                true
            }
            // Mouse is not moose. One that sounds the same is found by its sound.
            _ if self.is_asked
                && self.is_english
                && other.is_defined()
                && !self.is_fumbled()
                && ((is_revowelled && entry.is_defined()) || moves_its_start) =>
            {
                false
            }
            // Two common words, said with other vowels: shutout and shootout.
            _ if length > 5
                && sound == Sound::Same
                && lexicon::first_vowel(word) != lexicon::first_vowel(typed)
                && other.is_defined()
                && other.is_within(dictionary::WELL_KNOWN)
                && is_revowelled =>
            {
                false
            }
            _ if cost <= SWAP => {
                cost <= allowed
                    && (length < 7 || !is_capital || cost < SWAP || !other.is_defined() || sound == Sound::Same)
            }
            _ if !is_capital
                && length < 5
                && cost == NEXT_KEY
                && lexicon::differ_in_first_vowel(word, typed)
                && other.is_defined() =>
            {
                false
            }

            Sound::Same if !is_capital && self.letters[0] == self.typed_letters[0] => cost <= allowed + VOWEL,
            _ if !is_capital => {
                cost <= allowed.min(2 * VOWEL) && !other.is_within(55) && self.letters[0] == self.typed_letters[0]
            }
            _ if names::is_first_name(word) && names::is_first_name(typed) => false,
            _ if lexicon::end_apart(word, typed) || names::FAMOUS.has(typed) || places::is_town(typed) => false,
            Sound::Same if lexicon::differ_in_syllables(word, typed) => false,
            // Two ways to spell one name.
            Sound::Same if !other.is_defined() || !entry.is_defined() => cost <= 2 * VOWEL && !other.is_within(10),
            Sound::Same => cost <= VOWEL && !other.is_within(20),
            _ => false,
        }
    }

    pub fn makes_no_word(&self) -> bool {
        let Slip { word, typed, length, cost, sound, is_capital, .. } = *self;
        let (letters, typed_letters) = (&self.letters, &self.typed_letters);
        // The dictionary has the neighbours of a word or a well-known name, but not those of a rare one.
        let is_rare = is_capital && !lexicon::is_english(word) && !dictionary::entry(word).is_within(20);
        let allowed = allowance(length, is_rare || (is_capital && length < 4));
        let is_cut = length > typed_letters.len() + 2;
        let is_obscure = lexicon::standing(typed) == Standing::Obscure;
        let is_next_key = self.is_next_key();
        let is_revowelled = is_capital && cost > SWAP && !is_next_key && lexicon::differ_in_first_vowel(word, typed);
        let ends_apart = is_capital && cost > SWAP && !is_next_key && lexicon::end_apart(word, typed);
        match sound {
            _ if self.is_asked && is_capital && !self.is_fumbled() && !is_next_key && swaps_a_half(word, typed) => {
                false
            }
            // Every letter counts in what cannot be said.
            _ if !letters.iter().any(|letter| letter.is_vowel()) && word.is_ascii() => false,
            // A short name has little but its first vowel: Frodo, Fredo. With another, Taranto is not Toronto.
            _ if is_revowelled
                && letters.len() == typed_letters.len()
                && (length < 5 || (length < 7 && is_obscure) || (length < 6 && !lexicon::is_english(word))) =>
            {
                false
            }
            // A rare name of four letters has none to spare.
            _ if is_capital
                && length < 5
                && cost >= NEXT_KEY
                && sound == Sound::Other
                && letters.len() == typed_letters.len()
                && !dictionary::entry(word).is_within(20) =>
            {
                false
            }

            // A last vowel makes another name of a short one: Banks, Banksy.
            _ if is_capital
                && length < 7
                && !word.ends_with(['a', 'e', 'i', 'o', 'u', 'y'])
                && matches!(typed.strip_prefix(word), Some("y" | "a" | "o" | "i")) =>
            {
                false
            }
            _ if is_revowelled && cost >= 2 * VOWEL && swaps_vowels(letters, typed_letters) => false,
            _ if ends_apart && (is_obscure || (length < 8 && (cost > ADDED || (is_rare && length < 7)))) => false,
            _ if is_capital && is_obscure && sound != Sound::Same && cost > ADDED => false,
            _ if is_capital
                && is_obscure
                && length < 8
                && cost > SWAP
                && lexicon::is_english(typed)
                && lexicon::is_english(word)
                && lexicon::differ_in_syllables(word, typed) =>
            {
                false
            }
            _ if is_next_key
                && letters[0] == typed_letters[0]
                && (length == 4 || length == 3)
                && !is_rare
                && !is_obscure =>
            {
                true
            }
            Sound::Other if is_capital && letters[0] != typed_letters[0] && cost > SWAP + DOUBLING && !is_next_key => {
                false
            }
            Sound::Same => cost <= if length > 3 { 2 * allowed } else { allowed },
            Sound::Consonants => cost <= allowed + if length > 7 || !is_capital { VOWEL } else { 0 },
            Sound::Other if length > 8 && cost <= allowed && is_swallowed(letters, typed_letters) => true,
            Sound::Other if is_capital && length < 8 && cost > ADDED + VOWEL => false,
            Sound::Other if is_rare && cost == REPLACED && length < 8 => false,
            Sound::Other if is_rare && (length < 12 || is_cut) => cost <= allowed.min(MAX_UNHEARD),
            Sound::Other => cost <= allowance(length, is_capital && (length < 7 || letters[0] != typed_letters[0])),
        }
    }

    /// It starts alike, and its letters are only swapped or doubled.
    fn is_fumbled(&self) -> bool {
        self.letters[0] == self.typed_letters[0] && self.cost <= SWAP && is_fumbled(self.word, self.typed)
    }

    /// One finger landed beside its key.
    fn is_next_key(&self) -> bool {
        let changed: Vec<_> = self.letters.iter().zip(&self.typed_letters).filter(|(a, b)| a != b).collect();
        self.letters.len() == self.typed_letters.len()
            && matches!(changed[..], [(a, b)] if ENGLISH.are_next_keys(a.written, b.written))
    }

    /// It is enough if the rest of the name is there.
    pub fn may_be_borne_out(&self, is_own: bool) -> bool {
        let Slip { word, typed, length, cost, sound, .. } = *self;
        let starts_alike = self.letters[0] == self.typed_letters[0];
        let is_as_long = self.letters.len() == self.typed_letters.len();
        // A phone puts a word that it knows for a name that it does not.
        let is_corrected = self.is_capital && starts_alike && length > 4 && lexicon::is_english(typed);
        match sound {
            _ if !is_own => {
                length > 2 && cost <= if sound == Sound::Other || length < 5 { NEXT_KEY } else { 3 * VOWEL }
            }

            _ if names::is_first_name(word) && names::is_first_name(typed) => {
                cost <= if sound > Sound::Other || length > 4 { 2 * VOWEL } else { SAME_SOUND }
            }
            _ if names::is_first_name(typed)
                && dictionary::entry(word).is_within(20)
                && dictionary::entry(word).is_defined()
                && cost > SWAP
                && !self.is_next_key() =>
            {
                false
            }
            Sound::Consonants
                if !lexicon::is_english(typed)
                    && !dictionary::entry(typed).is_defined()
                    && !lexicon::differ_in_first_vowel(word, typed) =>
            {
                cost <= 2 * VOWEL
            }
            _ if is_corrected
                && cost <= 3 * VOWEL
                && !lexicon::is_real(word)
                && !names::FAMOUS.has(word)
                && !names::is_first_name(typed) =>
            {
                true
            }
            // Trick and track are both words, so neither the ear nor a phone puts one for the other.
            _ if sound == Sound::Consonants
                && lexicon::differ_in_first_vowel(word, typed)
                && cost > SWAP
                && !self.is_next_key() =>
            {
                false
            }
            _ if names::FAMOUS.has(word) && sound != Sound::Same => false,
            Sound::Same => cost <= allowance(length, false).max(ADDED),
            _ if length < 3 || !(starts_alike || cost <= NEXT_KEY) => false,
            _ if is_as_long => cost <= if length > 3 { NEXT_KEY } else { SAME_SOUND },
            _ => cost <= ADDED && length > 3,
        }
    }
}

/// Its letters are only moved or doubled.
pub fn is_fumbled(word: &str, typed: &str) -> bool {
    word.chars().dedup().sorted().eq(typed.chars().dedup().sorted())
}

/// Both are two common words run together, and only one word is shared: AirPods and EarPods.
pub fn swaps_a_half(word: &str, typed: &str) -> bool {
    let is_common = |half: &str| {
        let entry = dictionary::entry(half);
        half.len() > 2 && entry.is_defined() && entry.is_within(12)
    };
    let are_others = |a: &str, b: &str| is_common(a) && is_common(b) && !a.starts_with(b) && !b.starts_with(a);
    let is_split = |(start, end): (&str, &str)| {
        typed.strip_prefix(start).is_some_and(|other| are_others(end, other) && lexicon::is_english(start))
            || typed.strip_suffix(end).is_some_and(|other| are_others(start, other) && lexicon::is_english(end))
    };
    (word.get(..1) != typed.get(..1) || lexicon::compare_sounds(word, typed) == Sound::Other)
        && !dictionary::entry(word).is_defined()
        && (3..word.len().saturating_sub(2)).filter_map(|at| word.split_at_checked(at)).any(is_split)
}

/// It lacks only two letters, close together and inside the word, as hasty speech does: "wensday".
fn is_swallowed(word: &[Letter], typed: &[Letter]) -> bool {
    let lacks = |at: usize| word[..at] == typed[..at] && word[at + 3..] == typed[at + 1..] && word[at + 1] == typed[at];
    word.len() == typed.len() + 2 && (2..word.len() - 4).any(lacks)
}

/// Vowels of two syllables are replaced, and nothing else but an H.
fn swaps_vowels(word: &[Letter], typed: &[Letter]) -> bool {
    let [word, typed] = [word, typed].map(|it| Vec::from_iter(it.iter().filter(|letter| letter.sound != b'h')));
    let changed: Vec<_> = word.iter().zip(&typed).filter(|(a, b)| a != b).collect();
    let is_swap = |a: &Letter, b: &Letter| a.is_vowel() && b.is_vowel();
    // Vowels that only change places are a slip of the hand.
    let is_moved = matches!(changed[..], [(a, b), (c, d)] if a == d && b == c);
    let mut syllables = word.iter().zip(&typed).skip_while(|(a, b)| a == b).skip_while(|(a, _)| a.is_vowel());
    word.len() == typed.len()
        && syllables.any(|(a, b)| a != b)
        && !is_moved
        && changed.iter().all(|(a, b)| is_swap(a, b))
}

/// Names get less, because they lie closer to each other than words do.
pub fn allowance(length: usize, is_name: bool) -> Cost {
    const BY_NAME_LENGTH: [Cost; 11] = [0, 0, 0, 3, 8, 10, 12, 14, 15, 15, 19];
    const BY_WORD_LENGTH: [Cost; 11] = [0, 0, 0, 8, 13, 15, 17, 18, 19, 19, 22];
    if is_name { BY_NAME_LENGTH[length.min(10)] } else { BY_WORD_LENGTH[length.min(10)] }
}
