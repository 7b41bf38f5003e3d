//! Compares spellings with how the dictionary says that a word is said.

use std::sync::LazyLock;

use itertools::Itertools;

use super::dictionary::Entry;
use super::languages::ENGLISH;

const VOWELS: &[u8] = b"aeiuOAEYoUWQ@3";

/// Both are known. A weak vowel is heard as any short one.
pub fn are_alike(a: Entry, b: Entry) -> bool {
    let is_weak = |a: u8, b: u8| a == b'@' && b"iue".contains(&b);
    let mut pairs = a.sounds.bytes().zip(b.sounds.bytes());
    !a.sounds.is_empty()
        && a.sounds.len() == b.sounds.len()
        && pairs.all(|(a, b)| a == b || is_weak(a, b) || is_weak(b, a))
}

/// The second is known, and is not how the word is said. Where that is not known, its last vowel has to tell.
pub fn differ(word: &str, entry: Entry, other: Entry) -> bool {
    let ends_in_a = other.sounds.ends_with('@');
    match (entry.sounds, other.sounds) {
        (_, "") => false,
        ("", said) => !spells(word, said) || ends_in_a != word.ends_with('a'),
        _ => !are_alike(entry, other),
    }
}

/// `None` if it is weak, or not known.
pub fn first_vowel(entry: Entry) -> Option<u8> {
    entry.sounds.bytes().find(|sound| VOWELS.contains(sound)).filter(|&sound| sound != b'@')
}

/// English could write these sounds with these letters: "morishus" for Mauritius.
pub fn spells(letters: &str, sounds: &str) -> bool {
    // Each is sounds and the letters for them.
    static SPELT: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| ENGLISH.pairs("SPELT"));
    let (letters, sounds) = (letters.as_bytes(), sounds.as_bytes());
    let is_vowel = |letter: &u8| b"aeiouy".contains(letter);
    // How many letters may be written once so many sounds are said.
    let mut reached = vec![vec![false; letters.len() + 1]; sounds.len() + 1];
    reached[0][0] = true;
    for (said, written) in itertools::iproduct!(0..=sounds.len(), 0..=letters.len()) {
        if !reached[said][written] {
            continue;
        }
        let is_silent = match (&letters[..written], &letters[written..]) {
            ([.., before], [letter, ..]) if before == letter && (!is_vowel(letter) || *letter == b'a') => true,
            ([.., before], [b'h', ..]) => !b"cst".contains(before),
            ([_, .., before], [b'e', rest @ ..]) => !is_vowel(before) && !rest.first().is_some_and(is_vowel),
            _ => false,
        };
        // The R of "car" and the Y sound of "new" are not in every accent.
        let is_unsaid = match (&sounds[..said], &sounds[said..]) {
            ([.., before], [b'r', rest @ ..]) => *before == b'O' && !rest.first().is_some_and(|it| VOWELS.contains(it)),
            ([_, ..], [b'y', b'U' | b'@', ..]) => true,
            _ => false,
        };
        if is_silent {
            reached[said][written + 1] = true;
        }
        if is_unsaid {
            reached[said + 1][written] = true;
        }
        for (sound, spelling) in SPELT.iter() {
            if sounds[said..].starts_with(sound.as_bytes()) && letters[written..].starts_with(spelling.as_bytes()) {
                reached[said + sound.len()][written + spelling.len()] = true;
            }
        }
    }
    reached[sounds.len()][letters.len()]
}

/// For a word whose sound is not known, or not well: some language says its consonants as they are typed.
pub fn may_be_said_so(word: &str, typed: &str) -> bool {
    // Each is how a sound is written in the word, and how it may be typed.
    static HEARD: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| ENGLISH.pairs("HEARD"));
    // A run of vowels is an A, a doubled letter is one, and the marks tell the ends.
    let outline = |text: &str| -> String {
        let letters = text.chars().map(|letter| if "aeiou".contains(letter) { 'a' } else { letter });
        format!("^{}$", letters.dedup_by(|a, b| a == b && !matches!(a, 'l' | 'c')).collect::<String>())
    };
    let (word, typed) = (outline(word), outline(typed));
    let mut reached = vec![vec![false; typed.len() + 1]; word.len() + 1];
    reached[0][0] = true;
    for (i, j) in itertools::iproduct!(0..word.len(), 0..typed.len()) {
        let (rest, typed_rest) = (&word.as_bytes()[i..], &typed.as_bytes()[j..]);
        if !reached[i][j] {
            continue;
        }
        reached[i + 1][j + 1] |= rest[0] == typed_rest[0];
        for (written, heard) in HEARD.iter() {
            if rest.starts_with(written.as_bytes()) && typed_rest.starts_with(heard.as_bytes()) {
                reached[i + written.len()][j + heard.len()] = true;
            }
        }
    }
    reached[word.len()][typed.len()]
}

/// The ending of a foreign word is written as English would have it: "santa fay".
pub fn is_respelt(word: &str, typed: &str) -> bool {
    static RESPELT: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| ENGLISH.pairs("RESPELT"));
    RESPELT
        .iter()
        .any(|(own, said)| word.strip_suffix(own).is_some_and(|start| typed.strip_suffix(said) == Some(start)))
}
