//! Which spellings are words or names in their own right, and which sound the same.

use std::sync::LazyLock;

use rphonetic::DoubleMetaphone;

use super::languages::{ENGLISH, LANGUAGES, Language};
use super::numbers::roman;
use super::vocabulary::{CONTRASTS, DISTINCT, QUALIFIERS, WordSet, word_sets};
use super::words::Word;
use super::{dictionary, names, places};

word_sets! {
    /// Endings that make another form of the same word, and are said alike.
    INFLECTIONS;
}

/// The work of finding a word in the dictionary.
pub const LOOK_UP_STEPS: usize = 20;

pub fn is_real(word: &str) -> bool {
    is_known(word) || places::home_of(word).is_some() || names::is_first_name(word) || is_english(word)
}

/// How likely a player who types a word is to mean it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Standing {
    Unknown,
    /// Only one list has it, and it is more often a slip: "gren", "doggers".
    Obscure,
    Own,
}

pub fn standing(word: &str) -> Standing {
    let entry = dictionary::entry(word);
    let is_listed =
        is_known(word) || names::is_first_name(word) || names::FAMOUS.has(word) || places::home_of(word).is_some();
    let lists = [entry.is_within(u8::MAX), entry.is_defined(), !entry.sounds.is_empty(), is_english(word)];
    match lists.into_iter().filter(|has| *has).count() {
        _ if is_listed || entry.is_within(dictionary::WELL_KNOWN) => Standing::Own,
        0 => Standing::Unknown,
        1 => Standing::Obscure,
        _ if word.len() < 5 && !entry.is_defined() => Standing::Obscure,
        _ => Standing::Own,
    }
}

/// The list has no names.
pub fn is_english(word: &str) -> bool {
    ENGLISH.has_word(word)
}

/// It is never a slip for another such word.
pub fn is_known(word: &str) -> bool {
    let is_distinct = DISTINCT.has(word) || word.strip_suffix('s').is_some_and(|word| DISTINCT.has(word));
    is_distinct || QUALIFIERS.has(word) || places::is_place(word) || roman(word).is_some()
}

/// Differences that are small, but are how language makes a new word: Richardson, inorganic, hypotension.
pub fn is_another_word(a: &str, b: &str) -> bool {
    let (short, long) = if a.len() <= b.len() { (a, b) } else { (b, a) };
    let affix = long.strip_prefix(short).or(long.strip_suffix(short));
    let is_drawl = |affix: &str| affix.trim_end_matches('e').chars().all(|letter| short.ends_with(letter));
    let is_new = |affix: &str| {
        affix.chars().count() > 1
            && affix != "ue"
            && (is_real(long) || !matches!(affix, "al" | "ly" | "ed"))
            && !is_drawl(affix)
    };
    affix.is_some_and(is_new) || are_rivals(a, b)
}

/// Both are well known, and for different things, as ferric and ferrous are.
pub fn are_rivals(a: &str, b: &str) -> bool {
    static GROUPS: LazyLock<Vec<Vec<&str>>> =
        LazyLock::new(|| CONTRASTS.split(',').map(|group| group.split_whitespace().collect()).collect());
    let contrasts = |group: &Vec<&str>| {
        let part = |word: &str| group.iter().position(|part| word.starts_with(part));
        matches!((part(a), part(b)), (Some(x), Some(y)) if x != y)
    };
    let is_valence = |a: &str, b: &str| a.strip_suffix("ic").is_some_and(|stem| b.strip_suffix("ous") == Some(stem));
    (is_known(a) && is_known(b) && !places::are_one(a, b))
        || is_valence(a, b)
        || is_valence(b, a)
        || GROUPS.iter().any(contrasts)
}

pub fn is_plural(singular: &str, plural: &str) -> bool {
    static PLURALS: LazyLock<Vec<(&str, &str)>> =
        LazyLock::new(|| LANGUAGES.iter().flat_map(|language| language.pairs("PLURALS")).collect());
    let is_listed = |(one, many): &(&str, &str)| {
        singular.strip_suffix(one).is_some_and(|stem| plural.strip_suffix(many) == Some(stem))
    };
    let is_latin = |(one, many): &(&str, &str)| {
        singular.strip_suffix(one).is_some_and(|stem| stem.len() > 3 && plural.strip_suffix(many) == Some(stem))
    };
    let ending = match singular.strip_suffix(['y', 'f']) {
        Some(stem) if matches!(plural.strip_prefix(stem), Some("ies" | "ves")) => "s",
        _ if [("ion", "ia"), ("us", "i")].iter().any(is_latin) || PLURALS.iter().any(is_listed) => "s",
        _ => plural.strip_prefix(singular).unwrap_or_default(),
    };
    singular.len() > 2 && (ending == "s" || (ending == "es" && singular.ends_with(['s', 'x', 'z', 'h', 'o'])))
}

/// "Plonger", "plongez" and "plongé", but not "rocher" and "roche".
pub fn are_inflections(a: &Word, b: &Word, language: &Language) -> bool {
    let stem = |word: &Word| {
        let said = if word.acute { format!("{}e", word.text) } else { word.text.clone() };
        let is_stem = |at: &usize| *at > 2 && said.get(*at..).is_some_and(|end| INFLECTIONS.has_in(language, end));
        (said.len().saturating_sub(3)..said.len()).find(is_stem).map(|at| said[..at].to_owned())
    };
    // Typed without its accent, a long word is still no other.
    let is_unaccented = |stem: &str| stem.len() > 6 && b.text.strip_suffix('e') == Some(stem);
    stem(a).is_some_and(|of_a| is_unaccented(&of_a) || stem(b) == Some(of_a))
}

/// "Evaporates" and "evaporation", "north" and "northwards". A short stem says too little: box, boxing.
pub fn share_a_stem(a: &str, b: &str) -> bool {
    fn stem(word: &str) -> Option<&str> {
        let endings =
            ["ating", "ation", "ated", "ates", "ate", "ous", "ing", "ion", "ism", "ist", "ic", "ia", "ed", "es", "e"];
        endings.iter().find_map(|ending| word.strip_suffix(ending)).filter(|stem| stem.len() > 4)
    }
    let is_adverb = |word: &str, adverb: &str| matches!(adverb.strip_prefix(word), Some("ward" | "wards" | "ly"));
    static DERIVED: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| ENGLISH.pairs("DERIVED"));
    let is_derived = |(of_a, of_b): &(&str, &str)| {
        a.strip_suffix(of_a).is_some_and(|stem| stem.len() + of_a.len() > 4 && b.strip_suffix(of_b) == Some(stem))
    };
    DERIVED.iter().any(is_derived)
        || (stem(a).is_some() && stem(a) == stem(b) && !is_another_word(a, b))
        || (a.len() > 3 && is_adverb(a, b))
}

/// "Swimming" and "swim", "iced" and "ice".
pub fn is_participle(word: &str, verb: &str) -> bool {
    let Some(stem) = word.strip_suffix("ing").or(word.strip_suffix("ed")) else { return false };
    let is_doubled = || stem.strip_prefix(verb).is_some_and(|end| end.len() == 1 && verb.ends_with(end));
    verb.len() > 2 && (stem == verb || verb.strip_suffix('e') == Some(stem) || is_doubled())
}

/// A sounded last vowel tells names apart where their consonants do not: Volvo and Valve.
pub fn end_apart(a: &str, b: &str) -> bool {
    let ending = |word: &str| ["a", "ou", "eiy"].iter().position(|vowels| word.ends_with(|last| vowels.contains(last)));
    ending(a).zip(ending(b)).is_some_and(|(a, b)| a != b)
}

/// So does a syllable, or an E at the end: lambda and lambada, silicon and silicone. An E within is often silent.
pub fn differ_in_syllables(a: &str, b: &str) -> bool {
    let syllables = |word: &str| {
        let sounded = word.strip_suffix('e').unwrap_or(word);
        sounded.split(|letter| !"aeiouy".contains(letter)).filter(|run| !run.is_empty()).count()
    };
    let adds_e = |a: &str, b: &str| a.len() > 4 && b.strip_suffix('e') == Some(a);
    adds_e(a, b) || adds_e(b, a) || (syllables(a) != syllables(b) && a.replace('e', "") != b.replace('e', ""))
}

/// Jahan and Jehan. A last vowel is not counted, since it tells Mario from Maria.
pub fn differ_in_one_vowel(a: &str, b: &str) -> bool {
    let changed: Vec<_> = a.bytes().zip(b.bytes()).filter(|(a, b)| a != b).collect();
    a.len() == b.len()
        && a.len() > 4
        && a.bytes().last() == b.bytes().last()
        && matches!(changed[..], [(a, b)] if b"aeiou".contains(&a) && b"aeiou".contains(&b))
}

/// How a borrowed word is said, in English spelling: "chalamay" for Chalamet.
pub fn as_said(word: &str) -> Option<String> {
    const SAID: &str = "^dj=j ^gia=ya ^ge=je ^gi=ji ^x=z ^pt=t ^ng=n ^eu=yu ouille=ooey ailles$=eye eaux$=o eau=o \
        ault$=o eux$=oo oix$=wa ois$=wa oir=war met$=may let$=lay uet$=ay ier$=eeay que$=k qui=kee burgh$=borough \
        eicester=ester rcester=oster hua=wa joa=wa jua=wa gne=ne gna=nya gno=nyo illa=eeya ietzsch=eech sch=sh cz=ch \
        cci=chi vic$=vich oeia=ia eigh=ay augh=ah";
    static SPELLINGS: LazyLock<Vec<(&str, &str)>> =
        LazyLock::new(|| SAID.split(' ').filter_map(|pair| pair.split_once('=')).collect());
    let written = format!("^{word}$");
    let said = SPELLINGS
        .iter()
        .filter(|(from, _)| written.contains(from))
        .fold(None, |said: Option<String>, (from, to)| Some(said.as_ref().unwrap_or(&written).replace(from, to)));
    said.map(|said| said.replace(['^', '$'], ""))
}

/// How much of two spellings sounds the same.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Sound {
    Other,
    Consonants,
    /// The first vowel too, which is most often the stressed one.
    Same,
}

fn codes(word: &str) -> [String; 2] {
    let code = DoubleMetaphone::new(None).double_metaphone(word);
    [code.primary(), code.alternate()]
}

/// They start alike, and most of the consonants of one are heard in the other, in order. A real word must have all.
pub fn may_sound_alike(name: &str, said: &str, is_real: bool) -> bool {
    let holds = |long: &String, short: &String| {
        let mut sounds = long.bytes();
        let least = if is_real { long.len() } else { (long.len() * 2).div_ceil(3) };
        short.len() >= least.max(3)
            && long.starts_with(&short[..1])
            && short.bytes().all(|sound| sounds.any(|it| it == sound))
    };
    let said = codes(said);
    codes(name).iter().any(|a| said.iter().any(|b| holds(a, b) || holds(b, a)))
}

pub fn compare_sounds(a: &str, b: &str) -> Sound {
    if !a.bytes().chain(b.bytes()).all(|letter| letter.is_ascii_lowercase()) {
        return Sound::Other;
    }
    let [a_code, b_code] = [a, b].map(codes);
    if !a_code.iter().any(|code| b_code.contains(code)) {
        return Sound::Other;
    }
    // The code takes bear for pear, and gold for cold.
    let is_voiced_alike = ["bp", "dt", "gck"].iter().all(|pair| {
        let (voiced, plain) = pair.split_at(1);
        let differs = |a: &str, b: &str| {
            let lacks = |word: &str, letters: &str| !word.contains(|letter| letters.contains(letter));
            let at_start = a.starts_with(voiced) && b.starts_with(|letter| plain.contains(letter));
            at_start || (lacks(a, plain) && lacks(b, voiced) && !lacks(a, voiced) && !lacks(b, plain))
        };
        !differs(a, b) && !differs(b, a)
    });
    if is_voiced_alike && share_first_vowel(a, b, &VOWEL_SOUNDS) { Sound::Same } else { Sound::Consonants }
}

/// However they are said: "lead" may be "led".
pub fn differ_in_first_vowel(a: &str, b: &str) -> bool {
    !share_first_vowel(a, b, &VOWEL_SOUNDS) && !share_first_vowel(a, b, &["e ea", "a ai"])
}

fn share_first_vowel(a: &str, b: &str, sounds: &[&str]) -> bool {
    let (a, b) = (first_vowel(a), first_vowel(b));
    a == b || sounds.iter().any(|group| [a, b].iter().all(|vowel| group.split(' ').any(|it| it == *vowel)))
}

/// Each holds the spellings of one sound.
const VOWEL_SOUNDS: [&str; 7] =
    ["ee ea ie ei ey", "i y ie ye eye", "e ae oe", "oo u ou ue eu", "ai ay ae ei ey", "o au ou oe", "o oa ow"];

pub fn first_vowel(word: &str) -> &str {
    let is_vowel = |letter| "aeiouy".contains(letter);
    word.split(|letter| !is_vowel(letter)).find(|run| !run.is_empty()).unwrap_or_default()
}
