//! The queue of flagged questions. These screens show answers, so they are only ever private.

use crate::ids::ReportId;
use crate::questions::question::Question;
use crate::questions::question::{MAX_ANSWER_CHARS, MAX_NOTE_CHARS, MAX_QUESTION_CHARS};
use crate::store::questions::Change;
use crate::store::reports::Report;
use crate::view::control::ServerVerb;
use crate::view::screen::{Button, Form, Input, Panel, Screen, Tone};
use crate::view::text::{escape, lines, name};

pub const MAX_REASON_CHARS: usize = 200;
const MAX_LIST_CHARS: usize = 4_000;

#[derive(Clone, Copy, Debug)]
pub enum Settled {
    Retired,
    Corrected,
    Accepted,
    Dismissed,
    Already,
    QuestionGone,
}

/// `next` has the report's place in the queue, and the queue's length.
pub fn queue(settled: Option<Settled>, next: Option<(Report, u32, u32)>) -> Screen {
    let done = match settled {
        None => "",
        Some(Settled::Retired) => "Retired: this server will not see that question again. ",
        Some(Settled::Corrected) => "Corrected, for this server. ",
        Some(Settled::Accepted) => "On this server, that answer now counts as right. ",
        Some(Settled::Dismissed) => "Dismissed. ",
        Some(Settled::Already) => "That report was dealt with already. ",
        Some(Settled::QuestionGone) => "That question is no longer in its pack. ",
    };
    let Some((report, place, total)) = next else { return Screen::say(format!("{done}No question is flagged.")) };
    let panel = question_panel(&report.question)
        .with_field("A host would accept", report.suggested.as_deref().map(|form| name(form, 300)).unwrap_or_default())
        .with_field("What players said", lines(report.reasons.iter().take(10).map(|reason| name(reason, 400))));
    let buttons = [
        Button::new(ServerVerb::Correct(report.id).id(), "Correct").toned(Tone::Primary),
        Button::new(ServerVerb::Retire(report.id).id(), "Retire").toned(Tone::Bad),
        Button::new(ServerVerb::Dismiss(report.id).id(), "Dismiss"),
    ];
    let accept = report.suggested.as_ref().map(|_| Button::new(ServerVerb::Accept(report.id).id(), "Accept answer"));
    let next = (total > 1).then(|| Button::new(ServerVerb::Reports(place + 1).id(), "Next"));
    Screen::say(format!("{done}Flagged question {} of {total}, from **{}**:", place + 1, name(&report.pack, 100)))
        .with_panel(panel)
        .with_buttons(accept.into_iter().chain(buttons).chain(next))
        .fitted()
}

fn question_panel(question: &Question) -> Panel {
    let some = |forms: &[String]| lines(forms.iter().rev().take(6).rev().map(|form| name(form, 80)));
    Panel::new(format!("{}\nAnswer: **{}**", escape(&question.text), escape(&question.answer)))
        .with_field("Also accepted", some(&question.accept))
        .with_field("Wrong options", some(&question.wrong))
        .with_field("Note", question.note.as_deref().map(escape).unwrap_or_default())
}

/// The change at `place` among all that the server has made, which wrap round.
pub fn changes(undone: bool, all: &[Change], place: u32) -> Screen {
    let done = if undone { "Undone: that question is as its pack has it. " } else { "" };
    let (total, place) = (all.len(), place as usize % all.len().max(1));
    let Some(Change { id, pack, amendment }) = all.get(place) else {
        return Screen::say(format!("{done}No question is changed on this server."));
    };
    let now = amendment.replacement.as_ref().map_or_else(|| Panel::new("Retired."), question_panel);
    let next = (total > 1).then(|| Button::new(ServerVerb::Changes(place as u32 + 1).id(), "Next"));
    Screen::say(format!("{done}Change {} of {total}, to **{}**:", place + 1, name(pack, 100)))
        .with_panel(Panel { title: "In the pack".to_owned(), ..question_panel(&amendment.original) })
        .with_panel(Panel { title: "On this server".to_owned(), ..now }.toned(Tone::Primary))
        .with_buttons([Button::new(ServerVerb::Undo(*id).id(), "Undo").toned(Tone::Bad)].into_iter().chain(next))
        .fitted()
}

/// Its inputs are the question, the answer, the accepted forms, the wrong options and the note.
pub fn correction_form(report: &Report) -> Form {
    let question = &report.question;
    let input =
        |label, limit, value: &str| Input { value: value.chars().take(limit).collect(), ..Input::new(label, limit) };
    let list = |label, items: &[String]| Input {
        optional: true,
        multiline: true,
        ..input(label, MAX_LIST_CHARS, &items.join("\n"))
    };
    let inputs = vec![
        Input { multiline: true, ..input("Question", MAX_QUESTION_CHARS, &question.text) },
        input("Answer", MAX_ANSWER_CHARS, &question.answer),
        list("Other accepted answers, one a line", &question.accept),
        list("Wrong options, one a line", &question.wrong),
        Input { optional: true, ..input("Note", MAX_NOTE_CHARS, question.note.as_deref().unwrap_or_default()) },
    ];
    Form { id: ServerVerb::Correct(report.id).id(), title: "Correct the question".to_owned(), inputs }
}

pub fn reason_form(report: ReportId) -> Form {
    let inputs = vec![Input::new("What is wrong with it?", MAX_REASON_CHARS)];
    Form { id: ServerVerb::Explain(report).id(), title: "Flag the question".to_owned(), inputs }
}

pub fn reason_taken() -> Screen {
    Screen::say("Thank you. The server's managers will see that with the question, without your name.")
}
