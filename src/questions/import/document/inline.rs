//! An answer on its question's own line.

use regex::regex;

use super::line::{Line, last_mark};

/// A place where hosts put answers, and also hints and remarks. The likeliest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr)]
pub enum Way {
    Bold,
    Below,
    Brackets,
    Dash,
    After,
}

const JOINERS: [char; 9] = [' ', '\t', '-', '–', '—', '=', '>', '→', ':'];

/// The text before the brackets that it ends with, and the text inside them.
pub fn bracketed(text: &str) -> Option<(&str, &str)> {
    let (rest, mut depth) = (text.trim_end_matches('.').strip_suffix([')', ']'])?, 1);
    let (at, _) = rest.char_indices().rev().find(|&(_, c)| {
        depth += i32::from(")]".contains(c)) - i32::from("([".contains(c));
        depth == 0
    })?;
    Some((rest[..at].trim_end(), rest[at + 1..].trim()))
}

/// The question, and what may be its answer.
pub fn split(line: &Line) -> Option<(Way, &str, &str)> {
    let capitals_pattern = regex!(
        r#"^([^?]*[a-z][^?]*[A-Za-z0-9]{2}["”]?\.) +((?:[A-Z][A-Z '-]+|True|False|Vrai|Faux)(?: \(.*\))?)\.?$|^(Name [^?.–-]*[a-z0-9]{3}["”)]?\.) +([A-Z0-9][^?]*)$"#
    );
    let text = Some(line.body()).filter(|_| !line.has_code)?;
    let after_stop =
        || capitals_pattern.captures(text).map(|it| it.extract().1).map(|[it, answer]| (Way::After, it, answer));
    let in_brackets = || {
        let (question, answer) = bracketed(text)?;
        let is_whole = question.ends_with(['?', '.', '"', '”', ')']) || !question.contains('?');
        (is_whole && dashed(question).is_none()).then_some((Way::Brackets, question, answer))
    };
    let after_mark = || {
        let at = last_mark(text).filter(|_| !text.ends_with('?'))?;
        let answer = text[at + 1..].trim_start_matches(['"', '”', '\'', '’', ')', '!']);
        let is_styled = line.letters().any(|(at, style)| style != 0 && at >= line.text.len() - answer.len());
        Some((if is_styled { Way::Bold } else { Way::After }, &text[..text.len() - answer.len()], answer))
    };
    let (way, question, answer) =
        styled(line).or_else(after_stop).or_else(in_brackets).or_else(|| dashed(text)).or_else(after_mark)?;
    let (question, answer) = (question.trim_end_matches(&JOINERS[..8]), unwrapped(answer));
    (!question.is_empty() && answer.contains(char::is_alphanumeric) && !is_instruction(answer))
        .then_some((way, question, answer))
}

/// Cuts the remark from "**Tagus** – it rises in Spain", which follows the question if the line `asks`.
pub fn take_remark(line: &mut Line, asks: bool) -> Option<String> {
    let remark_pattern = regex!(r"^(?:\s[-–—]|[—.])\s*(.+)");
    let from = if asks { line.text.rfind('?')? } else { line.start };
    let (last, _) = line.letters().skip_while(|(at, _)| *at < from).take_while(|(_, style)| *style != 0).last()?;
    let end = line.text.ceil_char_boundary(last + 1);
    let remark = remark_pattern.captures(&line.text[end..])?[1].to_owned();
    line.text.truncate(end);
    Some(remark)
}

/// What hosts add to a question where its answer might stand.
pub fn is_instruction(text: &str) -> bool {
    let instruction_pattern = regex!(
        r"^(?:(?:Give|Name|Choose|Select|Pick) (?:the|both|all|an?|one|two|its|his|her|their) [a-z]|(?i-u:hint|clue|indice) ?:|(?i-u:l[ea] plus proche (?:gagne|l(?:'|(?u:’))emporte)|(?:1|un) point (?:par|chacun))|(?i-u:(?:closest|nearest) (?:answer |guess )?wins|(?:1|one|a) (?:point|pt|mark) (?:for )?each))"
    );
    instruction_pattern.is_match(text)
}

/// Whether it is worded as hints are. So is the odd answer, such as "It's a Wonderful Life".
pub fn sounds_like_hint(text: &str) -> bool {
    let hint_pattern = regex!(
        r"^(?i-u:not|it|he|she|they|think|begins|starts|ends|rhymes|sounds|to the nearest|within)[ '’]|^in [a-zA-Z]|(?i-u:\b(?:words?|letters|surname|first name|anagram|mots|lettres|nom de famille|anagramme)\b|^[0-9] (?:points?|pts?)$)|__"
    );
    hint_pattern.is_match(text)
}

/// Without the dash before it or the brackets round it. A minus sign stays.
pub fn unwrapped(answer: &str) -> &str {
    let answer = regex!(r"^\s*(?:\.{2,}|[…_]{2,}\s)").find(answer).map_or(answer, |line| &answer[line.end()..]);
    let answer = answer.trim().strip_prefix('*').and_then(|it| it.strip_suffix('*')).unwrap_or(answer);
    let bare = answer.trim_start_matches(JOINERS).trim_end();
    let is_negative =
        bare.starts_with(char::is_numeric) && answer.trim_end().strip_suffix(bare).is_some_and(|it| it.ends_with('-'));
    let answer = if is_negative { &answer[answer.trim_end().len() - bare.len() - 1..] } else { bare };
    bracketed(answer).filter(|(before, _)| before.is_empty()).map_or(answer, |(_, inside)| inside)
}

fn dashed(text: &str) -> Option<(Way, &str, &str)> {
    let dash_pattern = regex!(r#"[?.)]["”'’]?\s*(?:[-–—=]+>?\s|[–—→\t])|\?\s*-+[A-Za-z]|\.\s+-[A-Z]"#);
    let spaced_pattern = regex!(r"\s(?:[-–—=]+>?|→)\s|\t+");
    let from = text.find('?').unwrap_or(0);
    let at = match dash_pattern.find_at(text, from) {
        Some(dash) => dash.start() + dash.as_str().find(JOINERS)?,
        None if from > 0 || spaced_pattern.find_iter(text).nth(1).is_some() => return None,
        None => spaced_pattern.find(text)?.start(),
    };
    // In "Who sang it? - or wrote it?" the question goes on.
    let goes_on = text.ends_with('?') && unwrapped(&text[at..]).starts_with(char::is_lowercase);
    (!goes_on).then(|| (Way::Dash, &text[..at], &text[at..]))
}

/// The end of the line, where it looks different from the start. A remark in brackets may follow it.
fn styled(line: &Line) -> Option<(Way, &str, &str)> {
    let (_, opening) = line.letters().next()?;
    let tail = |end: usize| {
        let letters = line.letters().rev().skip_while(|(at, _)| *at >= end);
        letters.take_while(|(_, style)| *style != opening).last()
    };
    let (start, style) = tail(line.text.len()).or_else(|| tail(bracketed(&line.text)?.0.len()))?;
    let lead = line.text[..start].trim_end_matches(|c: char| !c.is_whitespace() && !c.is_alphanumeric() && c != '?');
    let (question, answer) = (line.text.get(line.start..lead.len())?.trim(), &line.text[lead.len()..]);
    let is_ended = question.trim_end_matches(JOINERS).ends_with(['?', '.', '"', '”', ')']);
    let stands_out = style & !opening != 0 && !question.contains('?');
    let is_in_question = answer.contains('?') && !question.ends_with('?');
    let answer = answer.strip_suffix('.').filter(|_| line.style_at(line.text.len() - 1) != style).unwrap_or(answer);
    ((is_ended || stands_out) && !is_in_question).then_some((Way::Bold, question, answer))
}
