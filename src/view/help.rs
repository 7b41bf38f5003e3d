//! `/help`, and each game's rules.

use super::look;
use super::names::Names;
use super::screen::{Panel, Screen, Tone};
use super::text::lines;
use crate::games::Kind;
use crate::words::{Language, say};

pub fn rules(language: Language, kind: Kind) -> Screen {
    let title = say!(language, help_rules, game = (kind.info().name)(language));
    let panel = Panel::titled(title, (kind.info().rules)(language))
        .toned(Tone::Primary)
        .with_field(say!(language, help_legend), look::legend(kind, language));
    let on_boards = if kind == Kind::Quiz { String::new() } else { say!(language, help_every_game_text) };
    Screen::default().with_panel(panel.with_field(say!(language, help_every_game), on_boards))
}

/// With the subjects of this table's board, which the board itself does not list.
pub fn rules_in_play(names: &Names) -> Screen {
    let mut screen = rules(names.language, names.kind());
    let panel = screen.panels.pop().unwrap_or_default();
    screen.with_panel(panel.with_field(say!(names, help_subjects), look::subjects(names))).fitted()
}

pub fn help(language: Language) -> Screen {
    let start =
        |kind: &Kind| say!(language, help_start, command = kind.key(), summary = (kind.info().summary)(language));
    let rules: Vec<String> = Kind::ALL.iter().map(|kind| format!("`/{} rules`", kind.key())).collect();
    let play = Kind::ALL.iter().map(start).chain([say!(language, help_rules_and_solo, commands = rules.join(", "))]);
    let panel = Panel::titled("Quizboard", say!(language, help))
        .with_field(say!(language, help_play), lines(play))
        .with_field(say!(language, help_during), say!(language, help_during_text))
        .with_field(say!(language, help_quiz), say!(language, help_quiz_text))
        .with_field(say!(language, help_record), say!(language, help_record_text))
        .with_field(say!(language, help_managers), say!(language, help_managers_text));
    Screen::default().with_panel(panel.toned(Tone::Primary))
}
