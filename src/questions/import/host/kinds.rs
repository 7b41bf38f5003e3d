//! Which kind a question is: as a Type column says, or as its wording leaves no doubt of. The wording is English.

use super::{Extras, is_in};
use crate::questions::import::words::{Word, fold, heading_word};
use crate::questions::import::{Draft, key};
use crate::questions::points::Points;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuestionKind {
    Single,
    TrueOrFalse,
    Nearest,
    Order,
    Parts,
}

/// The first that has one of a type's words is meant, so "multiple parts" is not multiple choice.
const KIND_WORDS: [(QuestionKind, &str); 5] = [
    (QuestionKind::Nearest, "nearest closest estimate estimation guesstimate"),
    (QuestionKind::Order, "order ordering reorder sequence sort sorting rank ranking"),
    (QuestionKind::Parts, "parts part multipart parter list"),
    (QuestionKind::TrueOrFalse, "false truefalse tf f boolean"),
    (QuestionKind::Single, "single typed text open short choice multiple multiplechoice mc mcq checkbox fill exact"),
];
/// Types that say nothing of the answer.
const NEUTRAL: &str = "picture image photo music audio sound number numeric standard normal regular question";
const COUNTS: [(&str, usize); 9] =
    [("both", 2), ("two", 2), ("2", 2), ("three", 3), ("3", 3), ("four", 4), ("4", 4), ("five", 5), ("5", 5)];

fn words(folded: &str) -> Vec<&str> {
    folded.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect()
}

fn clauses(folded: &str) -> impl Iterator<Item = Vec<&str>> {
    folded.split([':', '(', ')', '[', ']', '.', ',', '?', '!', '-', '–', '—']).map(words)
}

fn letters(text: &str) -> String {
    fold(text).replace(|c: char| !c.is_alphabetic(), "")
}

/// "Tie-breaker", "TB2" or "Round 7: Tiebreak (if needed)", but not "Famous tie-breaks".
pub fn is_tiebreaker(name: &str) -> bool {
    const NAMES: &str = "tb tiebreak tiebreaks tiebreaker tiebreakers stichfrage desempate";
    if name.is_empty() || name.len() > 80 {
        return false;
    }
    let folded = fold(name).replace(" - ", ":");
    let bare = |clause: &str| letters(clause).replace("round", "").replace("questions", "").replace("question", "");
    folded.split([':', '(', '–', '—']).any(|clause| is_in(NAMES, &bare(clause)))
}

pub fn mentions_tiebreaker(kind: &str) -> bool {
    is_tiebreaker(kind) || letters(kind).contains("tiebreak")
}

/// "Round 2: Music", and no question that starts with "Round 2.5 to".
pub fn names_a_round(text: &str) -> bool {
    let folded = fold(text);
    let is_count = |word: &str| word.parse::<u8>().is_ok() || heading_word(word) == Some(Word::Ordinal);
    let is_title = |words: &[&str]| {
        matches!(words, [round, count, ..] if heading_word(round) == Some(Word::Round) && is_count(count))
            && words.get(2).is_none_or(|next| *next != "to" && next.parse::<u32>().is_err())
    };
    text.len() <= 80 && !text.ends_with('?') && is_title(&words(&folded))
}

pub fn stated(kind: &str) -> Option<QuestionKind> {
    let folded = fold(kind);
    let words = words(&folded);
    KIND_WORDS.iter().find(|(_, list)| words.iter().any(|word| is_in(list, word))).map(|(kind, _)| *kind)
}

/// For a type that states no kind.
pub fn is_unknown(kind: &str) -> bool {
    !mentions_tiebreaker(kind) && !words(&fold(kind)).iter().all(|word| is_in(NEUTRAL, word))
}

/// How many answers "Name both…" or "Which three…" asks for.
pub fn count_asked(text: &str) -> Option<usize> {
    let folded = fold(text);
    let words: Vec<&str> = words(&folded).into_iter().filter(|word| !is_in("the all any these", word)).collect();
    let asked = words.windows(2).filter(|pair| is_in("name which what list give identify are", pair[0]));
    asked.into_iter().find_map(|pair| COUNTS.iter().find(|(word, _)| *word == pair[1])).map(|(_, count)| *count)
}

/// "Closest wins", but not "to the nearest mile" or "the nearest star".
fn says_nearest(folded: &str) -> bool {
    let says = |words: Vec<&str>| {
        let Some(at) = words.iter().position(|word| is_in("closest nearest", word)) else { return false };
        let mut after = words[at + 1..].iter().filter(|word| !is_in("number guess answer team one player", word));
        after.next().map_or(at == 0, |verb| is_in("wins win gets takes scores", verb))
    };
    folded.contains("est") && clauses(folded).any(says)
}

/// "Put these in order" gives the items, which "Name the planets in order" must not.
fn says_order(folded: &str) -> bool {
    clauses(folded).any(|words| match words[..] {
        ["put" | "place" | "arrange" | "sort" | "rank", ..] if words.contains(&"order") => true,
        ["arrange" | "sort" | "rank" | "order", "these" | "from" | "by", ..] => true,
        ["arrange" | "sort" | "rank" | "order", "the", "following", ..] => true,
        _ => false,
    })
}

/// "1 pt each" or "a point for each", as an instruction and not as what is asked about.
fn says_each(folded: &str) -> bool {
    let is_instruction = |words: Vec<&str>| {
        let Some(at) = words.iter().position(|word| is_in("point points pt pts 1pt 2pts mark marks", word)) else {
            return false;
        };
        let is_amount = |word: &&str| is_in("a one two half for", word) || word.starts_with(char::is_numeric);
        words[..at].iter().all(is_amount)
            && matches!(words[at + 1..], ["each" | "apiece" | "per", ..] | ["for", "each", ..])
    };
    ["each", "apiece", "per"].iter().any(|word| folded.contains(word)) && clauses(folded).any(is_instruction)
}

pub fn guessed(draft: &Draft, extras: &Extras) -> Option<QuestionKind> {
    let text = fold(&draft.text);
    if draft.has_options() || !draft.wrong.is_empty() {
        let names_all =
            key::marks(&draft.key).is_some_and(|marks| marks.len() > 1 && marks.len() == draft.options.len());
        return (names_all && says_order(&text)).then_some(QuestionKind::Order);
    }
    let asks_a_figure = || text.contains("how ") || text.contains("year");
    let is_figure = draft.key.starts_with(|c: char| c.is_ascii_digit());
    let has_a_point_a_part = || {
        let points = extras.points(1).ok().flatten();
        points.is_some() && points == count_asked(&text).map(|count| Points::whole(count as i64))
    };
    let said = |says: fn(&str) -> bool| says(&text) || says(&fold(&extras.host_note));
    match () {
        _ if ["true or false", "true/false", "t/f"].iter().any(|it| text.contains(it)) => {
            Some(QuestionKind::TrueOrFalse)
        }
        _ if said(says_nearest) || (is_figure && says_nearest(&fold(&draft.key))) => Some(QuestionKind::Nearest),
        _ if is_figure && asks_a_figure() && extras.is_tiebreaker(draft, false) => Some(QuestionKind::Nearest),
        _ if says_order(&text) => Some(QuestionKind::Order),
        _ if said(says_each) || extras.points.contains("each") || has_a_point_a_part() => Some(QuestionKind::Parts),
        _ => None,
    }
}
