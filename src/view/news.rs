//! What just happened, and the line that an old message shrinks to.

use super::cast::Cast;
use super::games;
use super::question::letter;
use super::screen::{Panel, Screen, Tone};
use super::text::{count, escape, lines, name, relative};
use crate::rules::Side;
use crate::table::{Given, Guess, MISSES_TO_DROP, News, Play, Table, Verdict};

/// How much of the last question and its wrong options is repeated with the result.
const REPEATED_QUESTION: usize = 300;
const REPEATED_OPTION: usize = 100;
const PLAY_BY_PLAY_ENTRIES: usize = 14;

pub fn panel(cast: &Cast, play: &Play) -> Panel {
    let fresh = &cast.table.news.fresh;
    let just_judged = fresh.iter().any(|news| matches!(news, News::Answered { .. } | News::Overturned { .. }));
    let in_full = play.appeal().is_some() || (just_judged && play.asking().is_none());
    let verdict = play.last.as_ref().map(|last| verdict(cast, last, in_full, just_judged));
    // Five latecomers to one team are one line.
    let told = fresh.chunk_by(|one, next| one == next && !matches!(one, News::Game(_)));
    let told = told.filter(|_| play.appeal().is_none()).map(|same| tell(cast, play, &same[0], same.len()));
    let tone = match &play.last {
        Some(last) if just_judged && last.right => Tone::Good,
        Some(_) if just_judged => Tone::Bad,
        _ => Tone::Plain,
    };
    Panel { spare: true, ..Panel::new(lines(verdict.into_iter().chain(told))).toned(tone) }
}

fn mark(right: bool) -> &'static str {
    if right { "✅" } else { "❌" }
}

fn verdict(cast: &Cast, last: &Verdict, in_full: bool, with_note: bool) -> String {
    let (question, who) = (&last.card.question, cast.side(last.side));
    let outcome = match &last.given {
        _ if last.right => "was right",
        Given::TimedOut => "ran out of time",
        Given::Pass => "didn't know",
        _ => "was wrong",
    };
    if last.hushed {
        return format!("{} {who} {outcome}. This server's filter blocks the answer.", mark(last.right));
    }
    let said = match &last.given {
        Given::Guess(guess) if last.card.text_of(guess) != question.answer => {
            format!(" with “{}”", name(last.card.text_of(guess), REPEATED_OPTION))
        }
        _ => String::new(),
    };
    let result = format!("{} {who} {outcome}{said}. The answer: **{}**", mark(last.right), escape(&question.answer));
    let note = question.note.as_deref().filter(|_| with_note || in_full).map(|note| format!("*{}*", escape(note)));
    let along = match last.along() {
        (right, all) if all > 0 && with_note => format!("Playing along, {right} of {all} got it."),
        _ => String::new(),
    };
    let repeated = in_full.then(|| repeat(last));
    lines(repeated.into_iter().chain([result]).chain(note).chain([along]))
}

/// The question and its options, in the order that they had.
fn repeat(last: &Verdict) -> String {
    let options = (0..).zip(last.card.options()).map(|(place, option)| {
        let picked = last.given == Given::Guess(Guess::Option(place));
        let sign = match last.card.right_place() == Some(place) {
            true => " ✓",
            false if picked => " ✗",
            false => "",
        };
        format!("{}. {}{sign}", letter(place), name(option, REPEATED_OPTION))
    });
    let question = name(&last.card.question.text, REPEATED_QUESTION);
    lines([question, options.collect::<Vec<_>>().join(" · ")].map(|line| match line.is_empty() {
        true => line,
        false => format!("> {line}"),
    }))
}

fn tell(cast: &Cast, play: &Play, news: &News, times: usize) -> String {
    let about = |side: &Side, what: &str| format!("{} {what}", cast.side(*side));
    match news {
        News::Began | News::Answered { .. } | News::Paused | News::Resumed | News::Appealed(_) => String::new(),
        News::Game(event) => cast.look.tell(cast, event),
        News::Silent(side) if cast.table.options.is_relaxed() => about(side, "let the day go by."),
        News::Silent(side) => about(side, "didn't move in time, so the safest move was made."),
        News::ReaderSilent => "The reader gave no verdict, so type the answer instead.".to_owned(),
        News::Skipped(side) => format!("The host skipped {}.", cast.side(*side)),
        News::Replaced => "The host replaced the question.".to_owned(),
        News::Filtered => "This server's filter blocked a question, so here is another.".to_owned(),
        News::Joined(side) => about(side, &format!("has {}.", count(times, "new member"))),
        News::MemberLeft(side) => about(side, &format!("lost {}.", count(times, "member"))),
        News::Left(side) => about(side, "left the game."),
        News::Dropped(side) => about(side, &format!("missed {MISSES_TO_DROP} turns in a row, and is out.")),
        News::Returned(side) => about(side, "is back."),
        News::TakenOver(side) => about(side, "takes over the empty seat."),
        News::NewHost => cast.host().map(|host| format!("{host} is now the host.")).unwrap_or_default(),
        News::Enabled(variant) => {
            let (name, effect) = games::variant(*variant);
            format!("**{name}** is on: {effect}.")
        }
        News::Overturned { .. } => "The appeal is upheld, and the game goes on from the new verdict.".to_owned(),
        News::VerdictStands => "The appeal failed: the verdict stands.".to_owned(),
        News::TimeShort => {
            let when = play.ends_at.map(relative).unwrap_or_default();
            format!("⏰ **Time is nearly up**: the last round comes {when}.")
        }
        News::LastRound => {
            "⏰ **Time is up.** This is the last round, so that every side has had as many turns.".into()
        }
        News::SuddenDeath => "⏰ **Time is up, with a tie.** Sudden death: a question each, until one is left.".into(),
    }
}

/// What a message shrinks to, given all that it showed.
pub fn play_by_play(table: &Table, page: &[News]) -> Screen {
    let cast = Cast::new(table);
    let mut speaker = None;
    let mut entries = Vec::new();
    for news in page {
        let about = |side: &Side, what: &str| Some(format!("{} {what}", cast.side(*side)));
        entries.extend(match news {
            News::Began => Some(format!("{} is under way.", games::title(table.options.setup))),
            News::Answered { side, right, answer } => {
                let entry = format!("{} {} {}", mark(*right), if *right { "knew" } else { "missed" }, name(answer, 40));
                if speaker.replace(*side) == Some(*side) { Some(entry) } else { about(side, &entry) }
            }
            News::Game(event) => cast.look.sum_up(&cast, event),
            News::Skipped(side) => about(side, "was skipped"),
            News::Left(side) => about(side, "left"),
            News::Dropped(side) => about(side, "was dropped"),
            News::Paused => Some("Paused".to_owned()).filter(|_| page.last() != Some(&News::Paused)),
            News::Appealed(side) => about(side, "appealed"),
            News::Overturned { right, .. } => Some(format!("overturned to {}", mark(*right))),
            News::VerdictStands => Some("the verdict stands".to_owned()),
            _ => None,
        });
    }
    if entries.len() > PLAY_BY_PLAY_ENTRIES {
        entries.splice(1..entries.len() + 2 - PLAY_BY_PLAY_ENTRIES, ["…".to_owned()]);
    }
    if entries.is_empty() { moved_on() } else { Screen::say(entries.join(" · ")) }
}

/// What a message shrinks to when it has nothing to tell.
pub fn moved_on() -> Screen {
    Screen::say("-# The game goes on below.")
}

/// For a board that was left behind, above the live one or below it.
pub fn old_board() -> Screen {
    Screen::say("-# This was an old board. `/game board` shows the game as it is now.")
}
