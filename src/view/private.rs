//! What one person may see of the open question, and nobody else.

use super::cast::Cast;
use super::control::Verb;
use super::screen::{Form, Input, Panel, Screen, Tone};
use super::text::{count, escape, lines, list, name};
use crate::ids::PersonId;
use crate::questions::question::MAX_ANSWER_CHARS;
use crate::table::roster::MAX_NAME_CHARS;
use crate::table::{Action, Mode, Refusal, Table};

const LISTED_SUGGESTIONS: usize = 10;
const LISTED_FORMS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Private {
    Screen(Screen),
    Form(Form),
}

/// The only screen that shows an answer before its verdict.
pub fn key(table: &Table, person: PersonId, prompt: Option<u32>) -> Result<Screen, Refusal> {
    let asking = table.open_question(prompt)?;
    asking.check_reader(&table.roster, person)?;
    let (cast, question) = (Cast::new(table), &asking.card.question);
    let forms = list(question.accept.iter().take(LISTED_FORMS).map(|form| name(form, 100)));
    let text = lines([
        escape(&question.text),
        format!("The answer: **{}**", escape(&question.answer)),
        if forms.is_empty() { forms } else { format!("Also right: {forms}") },
    ]);
    let screen = Screen::say(format!("Read the question to {}, and judge what they say.", cast.side(asking.side)))
        .with_panel(Panel::new(text))
        .with_buttons([
            cast.action("Right", Action::Rule(true)).toned(Tone::Good),
            cast.action("Wrong", Action::Rule(false)).toned(Tone::Bad),
        ]);
    Ok(screen.fitted())
}

/// The form, or first the team's suggestions for a captain who has some.
pub fn answer(table: &Table, person: PersonId, prompt: Option<u32>) -> Result<Private, Refusal> {
    let asking = table.open_question(prompt)?;
    let poll = asking.poll(&table.roster);
    let others = poll.iter().any(|&(backer, _, votes)| backer != person || votes > 1);
    if asking.mode != Mode::Typed || table.roster.captain(asking.side) != Some(person) || !others {
        return answer_form(table, person, prompt).map(Private::Form);
    }
    let cast = Cast::new(table);
    let listed = poll.iter().take(LISTED_SUGGESTIONS);
    let text = listed
        .map(|(_, guess, votes)| format!("**{}** · {}", name(asking.card.text_of(guess), 100), count(*votes, "vote")));
    let options = poll.iter().map(|(backer, guess, _)| (asking.card.text_of(guess).to_owned(), Action::Adopt(*backer)));
    let screen = Screen::say("Your team suggests these. If time runs out, the first is submitted.")
        .with_panel(Panel::new(lines(text)))
        .with_menu(cast.menu(0, "Submit one of them", options))
        .with_buttons([cast.button("Type another", Verb::AnswerForm)]);
    Ok(Private::Screen(screen.fitted()))
}

pub fn answer_form(table: &Table, person: PersonId, prompt: Option<u32>) -> Result<Form, Refusal> {
    let asking = table.open_question(prompt)?;
    asking.check_guesser(&table.roster, person)?;
    let title = match table.roster.side_of(person) == Some(asking.side) {
        _ if asking.mode == Mode::Choices => return Err(Refusal::Stale),
        true if table.roster.captain(asking.side) == Some(person) => "Your answer",
        true => "Suggest an answer to your captain",
        false => "Play along",
    };
    // The form covers the board on a phone.
    let input = Input::new("Answer", MAX_ANSWER_CHARS).with_hint(&asking.card.question.text);
    let id = Cast::new(table).target().id(&Verb::Do(Action::Type(String::new())));
    Ok(Form { id, title: title.to_owned(), inputs: vec![input] })
}

pub fn name_form(table: &Table, person: PersonId) -> Result<Form, Refusal> {
    table.side_to_name(person)?;
    let id = Cast::new(table).target().id(&Verb::Do(Action::NameTeam(String::new())));
    Ok(Form { id, title: "Name your team".to_owned(), inputs: vec![Input::new("Team name", MAX_NAME_CHARS)] })
}
