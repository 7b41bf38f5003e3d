//! Tells a misspelling from another word, by an edit distance in which the slips that people make are cheap.

use any_ascii::any_ascii_char;

use super::context::Budget;
use super::fold::is_hangul;
use super::names;
use super::numbers::roman;
use super::vocabulary::{CONTRASTS, DISTINCT, NEGATIONS, QUALIFIERS};

/// How unlikely a spelling is. An arbitrary extra letter costs 10.
pub type Cost = u32;

pub const PLURAL: Cost = 2;
const DOUBLING: Cost = 3;
const SWAP: Cost = 5;
const DIGRAPH: Cost = 5;
const VOWEL: Cost = 6;
const SAME_SOUND: Cost = 6;
const DROPPED: Cost = 8;
const NEXT_KEY: Cost = 9;
pub const ADDED: Cost = 10;
const REPLACED: Cost = 11;
/// People seldom get the first letter wrong, and different names often differ in nothing else.
const AT_START: Cost = 8;
const MAX_LETTERS: usize = 48;
const MAX_UNSHARED_LETTERS: u32 = 5;

/// The cost of `typed` as a spelling of `word`, if it can be one.
pub fn slips(word: &str, typed: &str, is_name: bool, budget: &Budget) -> Option<Cost> {
    if word.len().abs_diff(typed.len()) > 8 || word.len() > 4 * MAX_LETTERS {
        return None;
    }
    if is_plural(word, typed) || is_plural(typed, word) {
        return Some(PLURAL);
    }
    if (alphabet(word) ^ alphabet(typed)).count_ones() > MAX_UNSHARED_LETTERS {
        return None;
    }
    let (letters, typed_letters) = (letters(word), letters(typed));
    if letters.len().abs_diff(typed_letters.len()) > 3 || letters.len() > MAX_LETTERS {
        return None;
    }
    // A Hangul letter carries more of its word than a Latin one.
    let length = if word.starts_with(is_hangul) { letters.len() / 2 } else { letters.len() };
    let cost = budget.spend(6 * letters.len() * typed_letters.len()).then(|| distance(&letters, &typed_letters))?;
    (cost <= allowance(length, is_name) && !is_another_word(word, typed) && !NEGATIONS.has(typed)).then_some(cost)
}

/// A bit for each letter used: enough to dismiss most pairs of words cheaply.
fn alphabet(word: &str) -> u32 {
    word.chars().fold(0, |used, letter| used | 1 << (u32::from(letter) % 32))
}

/// Names get less, because they lie closer to each other than words do.
fn allowance(length: usize, is_name: bool) -> Cost {
    const BY_NAME_LENGTH: [Cost; 11] = [0, 0, 0, 3, 8, 10, 12, 14, 15, 15, 19];
    const BY_WORD_LENGTH: [Cost; 11] = [0, 0, 0, 8, 13, 15, 17, 18, 19, 19, 22];
    if is_name { BY_NAME_LENGTH[length.min(10)] } else { BY_WORD_LENGTH[length.min(10)] }
}

fn is_known(word: &str) -> bool {
    let is_distinct = DISTINCT.has(word) || word.strip_suffix('s').is_some_and(|word| DISTINCT.has(word));
    is_distinct || QUALIFIERS.has(word) || names::is_place(word) || roman(word).is_some()
}

fn is_plural(singular: &str, plural: &str) -> bool {
    let ending = match singular.strip_suffix(['y', 'f']) {
        Some(stem) if matches!(plural.strip_prefix(stem), Some("ies" | "ves")) => "s",
        _ => plural.strip_prefix(singular).unwrap_or_default(),
    };
    singular.len() > 2 && (ending == "s" || (ending == "es" && singular.ends_with(['s', 'x', 'z', 'h', 'o'])))
}

/// Differences that are small, but are how language makes a new word: Richardson, inorganic, hypotension.
fn is_another_word(a: &str, b: &str) -> bool {
    let (short, long) = if a.len() <= b.len() { (a, b) } else { (b, a) };
    let affix = long.strip_prefix(short).or(long.strip_suffix(short));
    let contrasts = |group: &str| {
        let part = |word: &str| group.split_whitespace().position(|part| word.starts_with(part));
        matches!((part(a), part(b)), (Some(x), Some(y)) if x != y)
    };
    affix.is_some_and(|affix| affix.chars().count() > 1 && !matches!(affix, "ue" | "me" | "te"))
        || (is_known(a) && is_known(b))
        || CONTRASTS.split(',').any(contrasts)
}

#[derive(Clone, Copy, PartialEq)]
struct Letter {
    written: char,
    /// The nearest Latin letter, so that one table of sounds serves every alphabet.
    sound: u8,
}

impl Letter {
    fn is_vowel(self) -> bool {
        b"aeiouy".contains(&self.sound)
    }
}

fn letters(word: &str) -> Vec<Letter> {
    let sound = |c| any_ascii_char(c).bytes().next().unwrap_or(b'h').to_ascii_lowercase();
    word.chars().map(|written| Letter { written, sound: sound(written) }).collect()
}

fn distance(word: &[Letter], typed: &[Letter]) -> Cost {
    let width = typed.len() + 1;
    let mut table = vec![0; (word.len() + 1) * width];
    for i in 0..=word.len() {
        for j in usize::from(i == 0)..width {
            let before = |up: usize, left: usize| table[(i - up) * width + j - left];
            let ways = [
                (i > 0).then(|| before(1, 0) + stray(word, i - 1, DROPPED)),
                (j > 0).then(|| before(0, 1) + stray(typed, j - 1, ADDED)),
                (i > 0 && j > 0).then(|| before(1, 1) + replaced(word, i - 1, typed[j - 1])),
                (i > 1 && j > 1 && word[i - 2..i] == [typed[j - 1], typed[j - 2]]).then(|| before(2, 2) + SWAP),
                (i > 1 && j > 0 && spell_one_sound(&word[i - 2..i], typed[j - 1])).then(|| before(2, 1) + DIGRAPH),
                (i > 0 && j > 1 && spell_one_sound(&typed[j - 2..j], word[i - 1])).then(|| before(1, 2) + DIGRAPH),
            ];
            table[i * width + j] = ways.into_iter().flatten().fold(Cost::MAX, Cost::min);
        }
    }
    table[table.len() - 1]
}

/// The cost of a letter that only one side has.
fn stray(letters: &[Letter], at: usize, otherwise: Cost) -> Cost {
    let letter = letters[at];
    let cost = if letter.is_vowel() || letter.sound == b'h' { VOWEL } else { otherwise };
    match at.checked_sub(1).map(|before| letters[before]) {
        None => cost + AT_START,
        Some(before) if before == letter => DOUBLING,
        Some(before) if sound_alike(before, letter) => SAME_SOUND,
        Some(_) => cost,
    }
}

fn replaced(word: &[Letter], at: usize, typed: Letter) -> Cost {
    let letter = word[at];
    let start = if at == 0 { AT_START } else { 0 };
    if letter == typed {
        0
    } else if letter.is_vowel() && typed.is_vowel() {
        // A short word has little but its vowel: Hull, Hall, Hill.
        let is_short = word.len() <= 4 && letter.sound != b'y' && typed.sound != b'y';
        (if is_short { NEXT_KEY } else { VOWEL }) + start / 2
    } else if sound_alike(letter, typed) {
        SAME_SOUND + start / 2
    } else if are_next_keys(letter.written, typed.written) {
        NEXT_KEY + start
    } else {
        REPLACED + start
    }
}

fn sound_alike(a: Letter, b: Letter) -> bool {
    const PAIRS: &[u8] = b"ck cs cq kq sz cz cx sx gj jy mn fv vw uw dt bp st ct ";
    let pair = [a.sound.min(b.sound), a.sound.max(b.sound)];
    a.sound == b.sound || PAIRS.chunks(3).any(|known| known[..2] == pair)
}

fn spell_one_sound(two: &[Letter], one: Letter) -> bool {
    const SPELLINGS: &[u8] = b"ph=f gh=f ph=v kn=n gn=n pn=n wr=r ps=s ts=z tz=z ts=c ks=x cs=x qu=k ch=k dg=j ";
    SPELLINGS.chunks(5).any(|known| known[..4] == [two[0].sound, two[1].sound, b'=', one.sound])
}

fn are_next_keys(a: char, b: char) -> bool {
    const ROWS: [&str; 3] = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
    // In half keys, since each row sits half a key to the right of the one above.
    let place = |key: char| (0..ROWS.len()).find_map(|row| Some((row, 2 * ROWS[row].find(key)? + row)));
    place(a).zip(place(b)).is_some_and(|(a, b)| a.0.abs_diff(b.0) <= 1 && a.1.abs_diff(b.1) <= 2)
}
