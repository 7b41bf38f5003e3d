//! Removes the differences of writing that never change an answer, in any script. Case is kept.

use any_ascii::any_ascii_char;
use unicode_normalization::UnicodeNormalization;

/// The result is decomposed, so a Hangul syllable is its letters.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.replace('`', "'");
    }
    let mut prepared = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '’' | '‘' | '`' | '´' | 'ʼ' | 'ʻ' | 'ʿ' | 'ʾ' | '′' => prepared.push('\''),
            '™' | 'º' | 'ª' => {}
            // Decomposed in place, 2½ would read as 21/2 and 10² as 102.
            '¼'..='¾' | '⅐'..='⅞' | '¹' | '²' | '³' | '⁰' | '⁴'..='⁹' => prepared.extend([';', c]),
            _ => prepared.push(c),
        }
    }
    let mut folded = String::with_capacity(text.len());
    for c in prepared.nfkd().filter(|&c| !is_accent(c) && !is_invisible(c)) {
        let is_latin_letter = c.is_alphabetic() && matches!(c, '\u{c0}'..='\u{2af}' | 'ẞ');
        if is_latin_letter || (c.is_numeric() && !is_ideograph(c)) {
            folded.push_str(any_ascii_char(c));
        } else {
            folded.push(usual_variant(c));
        }
    }
    folded
}

pub fn is_ideograph(c: char) -> bool {
    matches!(c, '〇' | '\u{3400}'..='\u{9fff}' | '\u{20000}'..='\u{323af}')
}

pub fn is_hangul(c: char) -> bool {
    matches!(c, '\u{1100}'..='\u{11ff}')
}

/// Only marks that writers leave out: the vowel signs of Indic scripts are letters.
fn is_accent(c: char) -> bool {
    let hebrew_point = matches!(c, '\u{591}'..='\u{5c7}') && c != '\u{5be}';
    let arabic_vowel = matches!(c, '\u{640}' | '\u{64b}'..='\u{65f}' | '\u{670}');
    let nukta = matches!(c, '\u{93c}' | '\u{9bc}' | '\u{a3c}');
    matches!(c, '\u{300}'..='\u{36f}') || hebrew_point || arabic_vowel || nukta
}

fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

fn usual_variant(c: char) -> char {
    match c {
        '\u{2010}'..='\u{2015}' | '−' => '-',
        '⁄' => '/',
        '٫' => '.',
        '٬' | '،' | '、' => ',',
        'ς' => 'σ',
        'ة' => 'ه',
        'ى' | 'ی' => 'ي',
        'ک' => 'ك',
        '\u{901}' => '\u{902}',
        // Katakana to hiragana.
        'ァ'..='ヶ' => char::from_u32(u32::from(c) - 0x60).unwrap_or(c),
        _ => c,
    }
}
