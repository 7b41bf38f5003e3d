//! Draws the field.

use crate::games::gridlock::rules::{Disc, GREEN, Gridlock, RED};
use crate::rules::Side;
use crate::view::look::{Look, draw_grid};
use crate::view::names::Names;
use crate::view::screen::Panel;
use crate::view::text::lines;
use crate::words::say;

/// A square's emoji, and its mark on the text board. Row and column 0 are the start zones, so a disc's step is its
/// place across the field.
fn cell(names: &Names, game: &Gridlock, row: u8, column: u8) -> (&'static str, char) {
    let edge = game.safe_step();
    let lane = |place: u8| (1..edge).contains(&place).then(|| place - 1);
    let green = lane(row).map(|lane| (GREEN, game.disc(GREEN, lane), column));
    let red = lane(column).map(|lane| (RED, game.disc(RED, lane), row));
    let mut found = if green.is_some() && red.is_some() { ("⬜", '.') } else { ("⬛", '+') };
    for (side, disc, step) in green.into_iter().chain(red) {
        found = match step {
            0 => (names.subject_icon(disc.subject).unwrap_or_default(), char::from(b'1' + disc.subject)),
            _ if step == edge && disc.step == edge => ("✅", '*'),
            _ if step == edge => [("🟩", '|'), ("🟥", '-')][side.index()],
            _ if step == disc.step => (Gridlock::token(side), ['G', 'R'][side.index()]),
            _ => found,
        };
    }
    found
}

pub fn panel(names: &Names, game: &Gridlock) -> Panel {
    let width = game.safe_step() + 1;
    let score = |side| format!("{} {}", names.side(side), game.tell_score(names, side));
    let legend = |mark: &dyn Fn(u8) -> String| {
        let entries = names.subjects().map(|subject| format!("{} {}", mark(subject), names.subject_label(subject)));
        entries.collect::<Vec<_>>().join(" · ")
    };
    if names.is_text() {
        let grid = draw_grid(width, width, true, |row, column| format!("{} ", cell(names, game, row, column).1));
        let footer = lines([legend(&|subject| (subject + 1).to_string()), say!(names, gridlock_text_key)]);
        Panel { footer, ..Panel::new(grid) }
            .with_field(say!(names, gridlock_green_direction), lines([score(GREEN), in_words(names, game, GREEN)]))
            .with_field(say!(names, gridlock_red_direction), lines([score(RED), in_words(names, game, RED)]))
    } else {
        let grid = draw_grid(width, width, false, |row, column| cell(names, game, row, column).0);
        let footer = legend(&|subject| names.subject_icon(subject).unwrap_or_default().to_owned());
        Panel { footer, ..Panel::new(grid) }
            .with_field(say!(names, gridlock_directions), lines([score(GREEN), score(RED)]))
    }
}

fn in_words(names: &Names, game: &Gridlock, side: Side) -> String {
    let discs = (0..).zip(game.discs(side)).map(|(lane, &Disc { subject, step })| {
        let disc = names.subject(subject);
        let place = match step {
            0 => say!(names, gridlock_disc_at_start, disc),
            step if step == game.safe_step() => say!(names, gridlock_disc_safe, disc),
            step => say!(names, gridlock_disc_on, disc, step),
        };
        if game.blocker(side, lane, step + 1).is_some() { say!(names, gridlock_disc_blocked, place) } else { place }
    });
    say!(names, gridlock_by_lane, discs = discs.collect::<Vec<_>>().join("; "))
}
