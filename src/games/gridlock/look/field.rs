//! Draws the field.

use crate::games::gridlock::rules::{Disc, GREEN, Gridlock, RED};
use crate::rules::Side;
use crate::view::look::{Look, draw_grid};
use crate::view::names::Names;
use crate::view::screen::Panel;
use crate::view::text::lines;
use crate::words::say;

#[derive(Clone, Copy)]
enum Cell {
    Corner,
    Start { subject: u8 },
    Empty,
    Disc(Side),
    SafeZone(Side),
    Safe,
}

/// Row and column 0 are the start zones, so a disc's step is its place across the field.
fn cell(game: &Gridlock, row: u8, column: u8) -> Cell {
    let edge = game.safe_step();
    let lane = |place: u8| (1..edge).contains(&place).then(|| place - 1);
    let green = lane(row).map(|lane| (GREEN, game.disc(GREEN, lane), column));
    let red = lane(column).map(|lane| (RED, game.disc(RED, lane), row));
    let mut found = if green.is_some() && red.is_some() { Cell::Empty } else { Cell::Corner };
    for (side, disc, step) in green.into_iter().chain(red) {
        found = match step {
            0 => Cell::Start { subject: disc.subject },
            _ if step == edge && disc.step == edge => Cell::Safe,
            _ if step == edge => Cell::SafeZone(side),
            _ if step == disc.step => Cell::Disc(side),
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
        let grid = draw_grid(width, width, true, |row, column| text_cell(cell(game, row, column)));
        let footer = lines([legend(&|subject| (subject + 1).to_string()), say!(names, gridlock_text_key)]);
        Panel { footer, ..Panel::new(grid) }
            .with_field(say!(names, gridlock_green_direction), lines([score(GREEN), in_words(names, game, GREEN)]))
            .with_field(say!(names, gridlock_red_direction), lines([score(RED), in_words(names, game, RED)]))
    } else {
        let icons: Vec<&str> = names.subjects().filter_map(|subject| names.subject_icon(subject)).collect();
        let grid = draw_grid(width, width, false, |row, column| emoji_cell(&icons, cell(game, row, column)));
        let footer = legend(&|subject| icons[usize::from(subject)].to_owned());
        Panel { footer, ..Panel::new(grid) }
            .with_field(say!(names, gridlock_directions), lines([score(GREEN), score(RED)]))
    }
}

fn emoji_cell(icons: &[&'static str], cell: Cell) -> &'static str {
    match cell {
        Cell::Corner => "⬛",
        Cell::Start { subject } => icons[usize::from(subject)],
        Cell::Empty => "⬜",
        Cell::Disc(side) => Gridlock::token(side),
        Cell::SafeZone(GREEN) => "🟩",
        Cell::SafeZone(_) => "🟥",
        Cell::Safe => "✅",
    }
}

fn text_cell(cell: Cell) -> String {
    let mark = match cell {
        Cell::Corner => '+',
        Cell::Start { subject } => char::from(b'1' + subject),
        Cell::Empty => '.',
        Cell::Disc(GREEN) => 'G',
        Cell::Disc(_) => 'R',
        Cell::SafeZone(GREEN) => '|',
        Cell::SafeZone(_) => '-',
        Cell::Safe => '*',
    };
    format!("{mark} ")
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
