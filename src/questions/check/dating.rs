//! Finds wording that is true only for now: "current", and records with no date.

use super::Fault;
use crate::questions::judge::vocabulary::{WordSet, word_sets};
use crate::questions::judge::words::{Word, words};
use crate::questions::question::Question;

word_sets! {
    FOR_NOW = "currently presently nowadays latest newest";
    /// After "current", these show that it is a flow of water or electricity.
    AFTER_A_FLOW = "in of that which through is was to and or from by when at as with flows flowing carries warms passes
        runs";

    /// Records of these kinds are always being broken.
    FLEETING = "richest wealthiest busiest populous populated selling grossing paid capped";
    SUPERLATIVES = "most fewest top tallest highest lowest longest shortest largest biggest smallest fastest quickest
        youngest oldest";

    /// What a superlative must be about to go out of date. Planets and mountains keep their rank.
    CHANGING = "goal assist points win victory shutout save penalty game title championship cup trophy medal award oscar
        grammy run cap hit streak career score scorer player goalie goaltender defenceman coach captain team franchise
        winner champion laureate president person man woman athlete driver building skyscraper tower bridge tunnel dam
        stadium airport ship car train company economy population producer exporter follower subscriber expensive
        valuable successful visited streamed watched decorated";
}

const FOR_NOW_PHRASES: &str = "most recent, most recently, so far, right now, at present, this year, this season, \
    all time, record holder";

/// How many words from a superlative its subject may stand.
const REACH: usize = 3;

pub fn undated(question: &Question) -> Option<Fault> {
    let text = words(&without_quotations(&question.text));
    if words(&question.text).iter().any(is_date) {
        return None;
    }
    (0..text.len()).find_map(|at| fleeting(&text, at)).map(Fault::Undated)
}

fn is_date(word: &Word) -> bool {
    word.number.is_some_and(|number| number.is_date()) || matches!(word.sense(), "century" | "bc" | "ad" | "ancient")
}

/// What someone said, or called a song, stays true.
fn without_quotations(text: &str) -> String {
    text.split(['"', '“', '”']).step_by(2).collect::<Vec<_>>().join(" ")
}

fn fleeting(text: &[Word], at: usize) -> Option<String> {
    let word = |at: usize| text.get(at).map_or("", |word| word.text.as_str());
    let (before, this, next) = (word(at.wrapping_sub(1)), word(at), word(at + 1));
    // A capital inside a sentence makes it part of a name: Most Valuable Player, Best Picture.
    if at > 0 && text[at].capital {
        return None;
    }
    let is_current =
        this == "current" && (before == "the" || before.ends_with('s')) && !next.is_empty() && !AFTER_A_FLOW.has(next);
    let is_in_office = before == "the" && matches!(this, "reigning" | "defending" | "incumbent");
    let is_held_record =
        this == "record" && text[..at].iter().any(|word| matches!(word.text.as_str(), "holds" | "hold"));
    let is_last =
        matches!((this, next), ("last", "year" | "season")) && before != "the" && before != "his" && before != "her";
    if FOR_NOW_PHRASES.split(", ").any(|phrase| phrase.split_once(' ') == Some((this, next))) || is_last {
        return Some(format!("{this} {next}"));
    }
    if FOR_NOW.has(this) || is_current || is_in_office || is_held_record {
        return Some(this.to_owned());
    }
    let subject = (at + 1..=at + REACH).map(word).find(|word| is_changing(word));
    let is_superlative = SUPERLATIVES.has(this) && (this, next) != ("most", "of");
    match subject {
        _ if (is_superlative || this == "best") && FLEETING.has(next) => Some(format!("{this} {next}")),
        Some(subject) if is_superlative && !is_closed(text) => Some(format!("{this} ... {subject}")),
        _ => (FLEETING.has(this) && this.ends_with("est")).then(|| this.to_owned()),
    }
}

fn is_changing(word: &str) -> bool {
    CHANGING.has(word) || word.strip_suffix('s').is_some_and(|word| CHANGING.has(word))
}

/// A rule ("the team with the most points wins") or a record that is over ("was then the tallest").
fn is_closed(text: &[Word]) -> bool {
    static CLOSING: WordSet =
        WordSet::new("then until once became when awarded goes given each annual annually possible");
    text.iter().any(|word| CLOSING.has(&word.text))
}
