//! Draws the rink, which lies on its side: the west gate is at the top, and the north zone on the right.

use itertools::Itertools;

use super::{TOKENS, drawn_puck, drawn_square, square, tiles};
use crate::games::hockey::rules::{Colour, Gate, Hockey, Spot};
use crate::rules::{Rules, Side};
use crate::view::look::{Look, draw_grid};
use crate::view::names::Names;
use crate::view::screen::{MAX_FIELD, Panel};
use crate::view::text::{length, lines};
use crate::words::say;

pub const ROWS: u8 = 7;
pub const COLUMNS: u8 = 11;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Occupant {
    Nobody,
    One(Side),
    Several,
}

pub fn spot_at(row: u8, column: u8) -> Option<Spot> {
    Some(match (row, column) {
        (0, 1..=4) => Spot::Ring(23 + column),
        (0, 5..=9) => Spot::Ring(column - 5),
        (1..=5, 10) => Spot::Ring(4 + row),
        (6, 1..=9) => Spot::Ring(19 - column),
        (1..=5, 0) => Spot::Ring(24 - row),
        (1, 5) => Spot::OuterLane(Gate::West),
        (2, 5) => Spot::InnerLane(Gate::West),
        (3, 5) => Spot::Logo,
        (4, 5) => Spot::InnerLane(Gate::East),
        (5, 5) => Spot::OuterLane(Gate::East),
        _ => return None,
    })
}

fn occupant(names: &Names, game: &Hockey, spot: Option<Spot>) -> Occupant {
    let is_here = |&side: &Side| Some(game.skater(side).at) == spot && !names.table.roster.seats[side].out;
    match Side::all(game.sides()).filter(is_here).at_most_one() {
        Ok(side) => side.map_or(Occupant::Nobody, Occupant::One),
        Err(_) => Occupant::Several,
    }
}

pub fn panel(names: &Names, game: &Hockey) -> Panel {
    let at = |row, column| occupant(names, game, spot_at(row, column));
    let tiled =
        names.tiles.and_then(|set| set.grid(ROWS, COLUMNS, |row, column| tiles::cell(row, column, at(row, column))));
    let grid = tiled.unwrap_or_else(|| match names.is_text() {
        true => draw_grid(ROWS, COLUMNS, true, |row, column| text_cell(row, column, at(row, column))),
        false => draw_grid(ROWS, COLUMNS, false, |row, column| emoji_cell(row, column, at(row, column))),
    });
    let scores = |names: &Names| lines(Side::all(game.sides()).map(|side| progress(names, game, side)));
    // Six sides' pucks, spelt out as tiles, can outgrow a field.
    let scores =
        Some(scores(names)).filter(|it| length(it) <= MAX_FIELD).unwrap_or_else(|| scores(&names.with_tiles(None)));
    Panel::new(grid).with_field(say!(names, hockey_goal), scores)
}

fn emoji_cell(row: u8, column: u8, occupant: Occupant) -> &'static str {
    match (occupant, spot_at(row, column), (row, column)) {
        (Occupant::Several, ..) => "👥",
        (Occupant::One(side), ..) => TOKENS[side.index()],
        (_, Some(spot), _) => square(spot),
        (.., (0 | 6, _)) => "⬛",
        (.., (_, 3 | 7)) => "🔹",
        (.., (3, 1 | 9)) => "🥅",
        _ => "⬜",
    }
}

fn letter(colour: Colour) -> char {
    ['Y', 'B', 'R', 'O', 'G', 'P'][colour as usize]
}

/// Three columns wide, so that a row fits a phone.
fn text_cell(row: u8, column: u8, occupant: Occupant) -> String {
    match (occupant, spot_at(row, column)) {
        (Occupant::Several, _) => "<+>".to_owned(),
        (Occupant::One(side), _) => format!("<{}>", side.0 + 1),
        (_, Some(spot)) => match spot.colour() {
            None => " * ".to_owned(),
            Some(colour) if spot.is_clue() => format!("?{}?", letter(colour)),
            Some(colour) if spot.in_zone() => format!("({})", letter(colour)),
            Some(colour) => format!("[{}]", letter(colour)),
        },
        _ if column == 3 || column == 7 => " | ".to_owned(),
        _ => "   ".to_owned(),
    }
}

fn progress(names: &Names, game: &Hockey, side: Side) -> String {
    if names.table.roster.seats[side].out {
        return say!(names, hockey_has_left, side = names.side(side));
    }
    let skater = game.skater(side);
    let pucks: String = match names.is_text() {
        true => skater.pucks.colours().map(letter).collect(),
        false => skater.pucks.colours().map(|colour| drawn_puck(names, colour)).collect(),
    };
    let place = match skater.at {
        _ if skater.is_home() => Some(say!(names, hockey_home)),
        at if names.is_text() => Some(in_words(names, at)),
        at if occupant(names, game, Some(at)) != Occupant::Several => None,
        Spot::Logo => Some(say!(names, hockey_on_logo)),
        at => Some(say!(names, hockey_shares, square = drawn_square(names, at))),
    };
    let facts = [
        Some(format!("{} {pucks}", game.tell_score(names, side)).trim_end().to_owned()),
        (skater.clues > 0).then(|| say!(names, hockey_clue_cards, cards = skater.clues)),
        skater.on_powerplay.then(|| say!(names, hockey_powerplay)),
        (skater.pucks.is_full() && !skater.is_home()).then(|| say!(names, hockey_heading_home)),
        place,
    ];
    format!("{} {}", names.side(side), facts.into_iter().flatten().join(" · "))
}

fn in_words(names: &Names, spot: Spot) -> String {
    match spot {
        Spot::Logo => say!(names, hockey_on_logo),
        Spot::InnerLane(Gate::West) | Spot::OuterLane(Gate::West) => say!(names, hockey_in_top_lane),
        Spot::InnerLane(Gate::East) | Spot::OuterLane(Gate::East) => say!(names, hockey_in_bottom_lane),
        Spot::Ring(number) if spot.in_zone() => say!(names, hockey_in_zone, number),
        Spot::Ring(number) => say!(names, hockey_on_ring, number),
    }
}
