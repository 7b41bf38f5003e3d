//! Takes apart an answer as hosts write it: into the forms that count, or into a list.

use crate::questions::import::limits::MAX_LIST;

/// What is written in brackets before other forms, longest first.
const ACCEPTING: [&str; 8] =
    ["also accept just", "also accept", "accept also", "accept just", "accept", "also allow", "allow", "or"];
const REFUSING: [&str; 4] = ["do not accept", "don't accept", "don’t accept", "do not allow"];
/// After "accept", these begin an instruction to the host.
const VAGUE: [&str; 12] =
    ["any", "anything", "either", "both", "if", "within", "between", "so", "similar", "close", "surname", "answers"];

#[derive(Default)]
pub struct Forms {
    /// The one to show comes first. Never empty.
    pub right: Vec<String>,
    /// How to mark it, which is for the host alone.
    pub instruction: Option<String>,
}

/// Splits outside brackets only.
fn split<'a>(text: &'a str, separators: &[&str]) -> Vec<&'a str> {
    let (mut pieces, mut start, mut depth) = (Vec::new(), 0, 0usize);
    for (at, c) in text.char_indices() {
        depth = (depth + usize::from("([".contains(c))).saturating_sub(usize::from(")]".contains(c)));
        let here = separators.iter().find(|it| starts_with(&text[at..], it));
        if let Some(separator) = here.filter(|_| depth == 0 && at >= start && pieces.len() < MAX_LIST) {
            pieces.push(&text[start..at]);
            start = at + separator.len();
        }
    }
    pieces.into_iter().chain([&text[start..]]).map(str::trim).filter(|piece| !piece.is_empty()).collect()
}

fn starts_with(text: &str, start: &str) -> bool {
    text.get(..start.len()).is_some_and(|it| it.eq_ignore_ascii_case(start))
}

/// What follows one of these phrases at the start of the text.
fn after<'a>(text: &'a str, phrases: &[&str]) -> Option<&'a str> {
    let rests = phrases.iter().filter(|phrase| starts_with(text, phrase)).map(|phrase| &text[phrase.len()..]);
    rests.into_iter().find(|rest| rest.is_empty() || rest.starts_with([' ', ':'])).map(|it| it.trim_matches([' ', ':']))
}

/// "Seine / La Seine" if `slashes`, and "Kilimanjaro (accept Kibo)". AC/DC, 3/4 and 24 / 7 are one form.
pub fn forms(answer: &str, slashes: bool) -> Forms {
    let bracketed = answer.strip_suffix([')', ']']).and_then(|rest| rest.rsplit_once(['(', '[']));
    let (mut main, mut others, mut instruction) = (answer, Vec::new(), None);
    if let Some((before, remark)) = bracketed.filter(|(before, _)| before.ends_with(' ')) {
        let is_plain = |rest: &&str| after(rest, &VAGUE).is_none() && !rest.contains("not ");
        let refuses = remark.ends_with("not accepted");
        match after(remark, &ACCEPTING).or(remark.strip_suffix(" accepted")) {
            _ if refuses => (main, instruction) = (before, Some(remark.to_owned())),
            Some(rest) if is_plain(&rest) => {
                (main, others) = (before, split(rest, &[", or ", " or ", ", ", "; ", " / "]))
            }
            Some(_) if !starts_with(remark, "or") => (main, instruction) = (before, Some(remark.to_owned())),
            None if after(remark, &REFUSING).is_some() => (main, instruction) = (before, Some(remark.to_owned())),
            _ => {}
        }
    }
    let mut right = if slashes && main.contains(" / ") { split(main, &[" / "]) } else { Vec::new() };
    if right.iter().all(|form| form.chars().count() <= 2 || !form.contains(char::is_alphabetic)) {
        right = vec![main.trim()];
    }
    let others = others.into_iter().map(|form| form.trim_matches(['"', '“', '”']));
    Forms { right: right.into_iter().chain(others).map(str::to_owned).collect(), instruction }
}

/// The ways to read a list, likeliest first, each with whether an "and" in it might belong to a name.
pub fn lists(answer: &str) -> Vec<(Vec<&str>, bool)> {
    const AND: [&str; 3] = [" and ", " & ", " + "];
    let plain = [&["; and ", ";"][..], &["|"], &["→", "->", " > ", " < ", ", then ", " then "]];
    if let Some(items) = plain.iter().map(|marks| split(answer, marks)).find(|items| items.len() > 1) {
        return vec![(items, false)];
    }
    // 1,000 is one number.
    let has_figures = answer.split(',').skip(1).any(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    let by_commas = split(answer, if has_figures { &[", and ", ", "] } else { &[", and ", ","] });
    let mut ways = Vec::new();
    if let Some((last, most)) = by_commas.split_last().filter(|_| !answer.contains(", and ")) {
        let ends = split(last, &AND);
        ways.extend((ends.len() > 1).then(|| ([most, &ends].concat(), !most.is_empty() || ends.len() > 2)));
    }
    ways.extend([by_commas, split(answer, &[" / "]), split(answer, &[" - ", " – "])].map(|items| (items, false)));
    ways.retain(|(items, _)| items.len() > 1);
    ways
}

/// Without "1. " or "b) ", if every item has such a label.
pub fn unlabelled(items: Vec<&str>) -> Vec<&str> {
    fn bare(item: &str) -> Option<&str> {
        let (label, rest) = item.split_once(' ')?;
        matches!(label.as_bytes(), [b'1'..=b'9', b'.' | b')'] | [b'a'..=b'h' | b'A'..=b'H', b')']).then_some(rest)
    }
    items.iter().copied().map(bare).collect::<Option<_>>().unwrap_or(items)
}
