//! The host's view of the answers, in groups that one pick flips.

use super::scene::{Scene, at_desk, doing, paged};
use super::{Desk, desk};
use crate::ids::PersonId;
use crate::table::quiz::{Fit, Group, Number, QuizAction};
use crate::view::screen::{Panel, Screen, Tone};
use crate::view::text::{lines, name, plain};
use crate::words::say;

/// The menu has the rest.
const LISTED_GROUPS: usize = 10;

fn sign(group: &Group) -> &'static str {
    match group.fit {
        _ if group.right => "✅",
        _ if group.disputed => "⚖️",
        Fit::Unclear => "❓",
        _ => "❌",
    }
}

pub fn with_groups(scene: &Scene, screen: Screen, number: Number, page: u8) -> Screen {
    let all = scene.quiz.marker(number).map(|marker| marker.groups()).unwrap_or_default();
    let (groups, next) = paged(&all, page);
    let line = |group: &Group| {
        let teams = scene.some_teams(group.teams.iter().copied(), 1).replace("**", "");
        format!("{} **{}** · {teams}", sign(group), name(group.text, 60))
    };
    let count = groups.len().saturating_sub(LISTED_GROUPS);
    let text =
        groups.iter().take(LISTED_GROUPS).map(line).chain((count > 0).then(|| say!(scene, quiz_more_in_menu, count)));
    let is_unsure = groups.iter().any(|group| ["⚖️", "❓"].contains(&sign(group)));
    let footer = if is_unsure { say!(scene, quiz_marks_legend) } else { String::new() };
    let flip = |group: &Group| {
        let label = format!("{} {} ({})", sign(group), plain(group.text, 80), group.teams.len());
        (label, doing(QuizAction::Mark(number, group.id, !group.right)))
    };
    let more =
        next.map(|page| scene.lasting(say!(scene, quiz_button_more_answers), at_desk(Desk::Marks(number, page))));
    screen
        .with_panel(Panel { footer, ..Panel::new(lines(text)).toned(Tone::Primary) })
        .with_menu(scene.choices(0, say!(scene, quiz_menu_flip), groups.iter().map(flip)))
        .with_buttons(more)
}

pub fn page(scene: &Scene, viewer: PersonId, number: Number, page: u8) -> Option<Screen> {
    let (quiz, is_out) = (scene.quiz, number < scene.quiz.revealed());
    let may_see = quiz.is_markable(number) && (is_out || quiz.shows_answers_to(scene.table, viewer));
    let asked = quiz.crowd.question(number).filter(|_| may_see)?;
    let heading = if asked.void { say!(scene, quiz_void) } else { say!(scene, quiz_marks) };
    let screen =
        with_groups(scene, Screen::say(heading).with_panel(desk::key(scene, viewer, number, asked)), number, page);
    let is_disputed = quiz.tally.disputes.iter().any(|&(disputed, _)| disputed == number);
    let uphold = is_disputed.then(|| scene.lasting(say!(scene, quiz_button_uphold), doing(QuizAction::Uphold(number))));
    let void = if asked.void { say!(scene, quiz_button_restore) } else { say!(scene, quiz_button_void) };
    let void = scene.lasting(void, doing(QuizAction::Void(number, !asked.void)));
    Some(screen.with_buttons(uphold.into_iter().chain([void, scene.back_button()])))
}

/// The latest first.
pub fn questions(scene: &Scene, page: u8) -> Option<Screen> {
    let all = Vec::from_iter(scene.quiz.past().rev());
    let (questions, next) = paged(&all, page);
    let options = questions.iter().map(|&(number, asked)| {
        let label = format!("{}. {} · {}", number + 1, plain(&asked.question.answer, 30), asked.question.text);
        (label, at_desk(Desk::Marks(number, 0)))
    });
    let more = next.map(|page| scene.lasting(say!(scene, quiz_button_earlier), at_desk(Desk::Questions(page))));
    let screen = Screen::say(say!(scene, quiz_which_question)).with_menu(scene.choices(
        0,
        say!(scene, quiz_menu_question),
        options,
    ));
    (!all.is_empty()).then(|| screen.with_buttons(more.into_iter().chain([scene.back_button()])))
}
