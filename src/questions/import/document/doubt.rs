//! Checks what was read, since a misread question seldom looks like the others, whatever misled the reader.

use std::collections::HashSet;

use itertools::Itertools;
use regex::regex;
use strum::IntoEnumIterator;

use crate::questions::import::{Phrase, excerpt, phrase};
use crate::questions::question::{Question, Shape};

pub const LINES_NAMED: usize = 8;

/// A sign of a misread. The preview names the last first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Hash, strum::EnumIter, strum::IntoStaticStr)]
pub enum Sign {
    NumberSkips,
    QuestionJoined,
    QuestionLong,
    QuestionChat,
    QuestionBrief,
    QuestionScraps,
    AnswerLong,
    AnswerScraps,
    AnswerAsks,
    AnswerPlace,
    AnswerRepeats,
    FewRead,
    // From here on, a sign counts only where it is rare. Elsewhere it is how the quiz is written.
    QuestionCut,
    QuestionDash,
    QuestionUnlabelled,
    AnswerFollowed,
    PlainOptions,
}

/// The signs that only the reader saw, with the lines of their questions.
pub type Seen = HashSet<(usize, Sign)>;

/// A remark for each sign, with the lines of the questions that show it. The document asked `asked` in all.
pub fn remarks(all: &[(usize, &Question)], asked: usize, seen: &Seen) -> Vec<Phrase> {
    let median = |of: fn(&Question) -> usize| all.iter().map(|it| of(it.1)).sorted().nth(all.len() / 2).unwrap_or(0);
    let (length, options) = (median(|it| it.text.chars().count()), median(|it| it.wrong.len()));
    let opening = |it: &Question| it.answer.split_once(' ').map(|(word, _)| word.to_owned()).filter(|it| it != "The");
    let usual = all.iter().map(|it| opening(it.1)).sorted().nth(all.len() / 2).flatten();
    let is_usual = |it: &Question| usual.is_some() && opening(it) == usual;
    let are_alike = all.iter().filter(|it| is_usual(it.1)).count() > 2.max(all.len() * 2 / 3);
    let number_pattern = regex!(
        r#"^(?:[IVX]+\.|[0-9]\.[0-9]+) (?:Wh|How )|^[0-9]{1,3}(?:[.)>] ?["“‘'A-Z]| ["“‘']| ?(?:Wh|How ))|: ?1[.)] [A-Z][^.]*\?$"#
    );
    let shows = |sign: Sign, &(line, it): &(usize, &Question)| match (sign, it.wrong.is_empty()) {
        (Sign::QuestionLong, _) => it.text.chars().count() > (4 * length).max(200) && !it.text.contains(['{', '<']),
        (Sign::QuestionScraps, _) if has_labels(&it.text) || number_pattern.is_match(&it.text) => true,
        (Sign::QuestionScraps, false) if !it.text.contains('?') && it.wrong[0].ends_with('?') => true,
        (Sign::QuestionScraps, _) if is_quoted_after_label(&it.text) => true,
        (Sign::QuestionScraps, false) if it.wrong.iter().chain([&it.answer]).any(|it| holds_option(it)) => true,
        // Its options were not found.
        (Sign::AnswerScraps, true) if options > 0 && regex!("^[A-E]$").is_match(&it.answer) => true,
        (Sign::QuestionChat, true) => seen.contains(&(line, Sign::QuestionUnlabelled)) && is_chat(&it.text),
        (Sign::QuestionCut, true) => regex!(r"^[a-z]+ ").is_match(&it.text),
        (Sign::AnswerLong, _) if it.shape != Shape::Single => false,
        (Sign::AnswerLong, true) if is_wordy(&it.answer) => true,
        (Sign::AnswerScraps, _) => has_labels(&it.answer) || has_scraps(&it.answer),
        (Sign::AnswerAsks, true) => it.answer.contains('?') && it.answer.contains(' '),
        (Sign::AnswerRepeats, true) => are_alike && is_usual(it),
        (Sign::QuestionUnlabelled, _) if it.tiebreaker => false,
        (Sign::FewRead, _) => all.len() * 2 < asked,
        (Sign::PlainOptions, _) if it.wrong.len() <= options.max(usize::from(options > 0) * 3) => false,
        _ => seen.contains(&(line, sign)),
    };
    let remark = |sign: Sign| {
        let (mut odd, mut count) = (Vec::new(), 0);
        // Rounds often have authors of their own.
        for round in all.chunk_by(|a, b| a.1.round == b.1.round) {
            let found = round.iter().filter(|it| shows(sign, it)).collect_vec();
            count += found.len();
            odd.extend(if sign > Sign::FewRead && found.len() > 2.max(round.len() / 2) { Vec::new() } else { found });
        }
        let (_, first) = odd.first().filter(|_| sign <= Sign::FewRead || count * 3 <= all.len())?;
        let (sign, places) = (<&str>::from(sign), odd.iter().map(|it| it.0).dedup().collect_vec());
        let text = excerpt(if sign.starts_with("Answer") { &first.answer } else { &first.text });
        Some(phrase!(document_odd, sign, text, lines = listed(&places), count = places.len()))
    };
    Sign::iter().filter_map(remark).collect()
}

/// The first few, and how many more there are.
pub fn listed(lines: &[usize]) -> String {
    let first = lines.iter().take(LINES_NAMED).join(", ");
    if lines.len() > LINES_NAMED { format!("{first}… (+{})", lines.len() - LINES_NAMED) } else { first }
}

/// `Planet: Mars “Which planet is red”`
fn is_quoted_after_label(text: &str) -> bool {
    regex!(r#"^\p{L}+ ?: [^“"?]{1,40} [“"][^”"]*(?i-u:\b(?:wh(?:at|ich|o|ere|en)|how)\b)[^”"]*[”"]$"#).is_match(text)
}

/// Whether an option runs on into another's letter. "John F. Kennedy" does not.
fn holds_option(option: &str) -> bool {
    regex!(r"[a-z0-9]{2}(?:[,;.]? [B-H][,)]|[,;] [B-H]\.?) \S").is_match(option)
}

/// A label, a list's next item, points or markup.
fn has_labels(text: &str) -> bool {
    regex!(
        r"[Rr]éponse ?:|(?i-u:\b(?:answer|ans|(?:q|question #?)[0-9]+) ?:|[(\[][0-9]+ (?:points?|pts?|marks?)[)\]])|\?\s+\(?(?:[0-9]{1,2}|[aA])[.)]\s+[^.?]*$|\?\s+[0-9]{1,2}[.)]\s|!\[|\]\(|^__[A-Za-z]|\*\*[A-Za-z]{2}"
    )
    .is_match(text)
}

/// A separator, a letter or a bracket that belongs to something else.
fn has_scraps(answer: &str) -> bool {
    let scrap_pattern = regex!(
        r"[A-Za-z0-9%]\s*[/|,–—]$|\s-$|^[/|,;:–—]\s|^[(\[][A-Za-z]|^[a-hA-H][):]\s|^[a-h]\.\s|^[A-E]\. [A-Z0-9][^.]*$|\s[bB][:)]\s|^A[,.0-9].* B[,.0-9].* C[,.0-9]|[A-Za-z]\s?[0-9]{1,2}(?:[.)]\s[A-Z]| Wh)"
    );
    scrap_pattern.is_match(answer) || (answer.len() > 3 && answer.matches('(').count() != answer.matches(')').count())
}

/// Whether it has more words than a player would type, or a clause. Nobody need type what is in brackets.
fn is_wordy(answer: &str) -> bool {
    let typed = regex!(r"\([^()]*\)").replace_all(answer, "");
    let clause_pattern = regex!(
        r#"[ '’](?:is|are|was|were|has|have|had|est|sont|était|ont) |^(?:He|She|It|They|Il|Elle)(?: [a-z]+|['’]s) |(?:[a-z]{3}| )\. [A-Z0-9]|\S [A-Z][a-z]+ [0-9]+:[0-9]|—|[a-z.] [-–] |,["”]? (?:in|by|at|from|with|as|but|en|par) "#
    );
    typed.split_whitespace().count() > 6 || typed.chars().count() > 60 || clause_pattern.is_match(&typed)
}

/// Whether it speaks to the players, and asks them for no fact.
fn is_chat(text: &str) -> bool {
    let players_pattern = regex!(r"(?i-u:\b(?:your?|we|(?:every|any)(?:one|body)|guys|ready|vous)\b).*\?");
    let fact_pattern = regex!(
        r#"(?i-u:\b(?:wh(?:at|ich|o|om|ose|ere|en|y)|how (?:many|much|long|old|far)|name|quel(?:le)?s?|que?|quoi|qui|combien|comment|or|ou)\b)|[Oo]ù|["“«_]"#
    );
    players_pattern.is_match(text) && !fact_pattern.is_match(text)
}
