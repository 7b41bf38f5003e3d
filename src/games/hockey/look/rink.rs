//! Draws the rink.

use super::{TOKENS, colour_name, puck, square};
use crate::games::hockey::rules::{Colour, Gate, Hockey, Skater, Spot};
use crate::rules::{Rules, Side};
use crate::view::look::draw_grid;
use crate::view::names::Names;
use crate::view::screen::Panel;
use crate::view::text::{lines, list};
use crate::words::say;

const ROWS: u8 = 11;
const COLUMNS: u8 = 7;
const CROWD: &str = "👥";

fn spot_at(row: u8, column: u8) -> Option<Spot> {
    Some(match (row, column) {
        (0, 1..=5) => Spot::Ring(4 + column),
        (10, 1..=5) => Spot::Ring(24 - column),
        (1..=5, 0) => Spot::Ring(5 - row),
        (6..=9, 0) => Spot::Ring(33 - row),
        (1..=9, 6) => Spot::Ring(9 + row),
        (5, 1) => Spot::OuterLane(Gate::West),
        (5, 2) => Spot::InnerLane(Gate::West),
        (5, 3) => Spot::Logo,
        (5, 4) => Spot::InnerLane(Gate::East),
        (5, 5) => Spot::OuterLane(Gate::East),
        _ => return None,
    })
}

fn on_ice<'a>(names: &Names, game: &'a Hockey) -> Vec<(Side, &'a Skater)> {
    let present = |&side: &Side| !names.table.roster.seats[side].out;
    Side::all(game.sides()).filter(present).map(|side| (side, game.skater(side))).collect()
}

pub fn panel(names: &Names, game: &Hockey) -> Panel {
    let skaters = on_ice(names, game);
    let standing_on = |spot: Option<Spot>| {
        let mut here = skaters.iter().filter(|(_, skater)| Some(skater.at) == spot).map(|(side, _)| *side);
        (here.next(), here.next().is_some())
    };
    let cell = |row, column| (spot_at(row, column), standing_on(spot_at(row, column)));
    let (grid, key) = if names.is_text() {
        let cell = |row, column| text_cell(row, cell(row, column));
        (draw_grid(ROWS, COLUMNS, true, cell), say!(names, hockey_text_key))
    } else {
        let cell = |row, column| emoji_cell((row, column), cell(row, column));
        (draw_grid(ROWS, COLUMNS, false, cell), say!(names, hockey_key))
    };
    let legend = Colour::ALL.map(|colour| {
        let mark = if names.is_text() { format!("{}:", colour_name(names, colour)) } else { puck(colour).to_owned() };
        format!("{mark} {}", names.subject_label(colour.category()))
    });
    let progress = Side::all(game.sides()).map(|side| {
        let shared = standing_on(Some(game.skater(side).at)).1;
        progress(names, side, game.skater(side), shared)
    });
    let footer = format!("{}\n{key}", legend.join(" · "));
    Panel { footer, ..Panel::new(grid) }.with_field(say!(names, hockey_pucks), lines(progress))
}

type Cell = (Option<Spot>, (Option<Side>, bool));

fn emoji_cell(place: (u8, u8), cell: Cell) -> &'static str {
    match (cell, place) {
        ((_, (_, true)), _) => CROWD,
        ((_, (Some(side), _)), _) => TOKENS[side.index()],
        ((Some(spot), _), _) => square(spot),
        (_, (0 | 10, _)) => "⬛",
        (_, (3 | 7, _)) => "🔹",
        (_, (1 | 9, 3)) => "🥅",
        _ => "⬜",
    }
}

fn text_cell(row: u8, cell: Cell) -> String {
    let letter = |colour: Colour| ['Y', 'B', 'R', 'O', 'G', 'P'][colour as usize];
    match cell {
        (_, (_, true)) => "<+> ".to_owned(),
        (_, (Some(side), _)) => format!("<{}> ", side.0 + 1),
        (Some(spot), _) => match spot.colour() {
            None => " *  ".to_owned(),
            Some(colour) if spot.is_clue() => format!("?{}? ", letter(colour)),
            Some(colour) if spot.in_zone() => format!("({}) ", letter(colour)),
            Some(colour) => format!("[{}] ", letter(colour)),
        },
        _ if row == 3 || row == 7 => "--- ".to_owned(),
        _ => "    ".to_owned(),
    }
}

fn progress(names: &Names, side: Side, skater: &Skater, shared: bool) -> String {
    if names.table.roster.seats[side].out {
        return say!(names, hockey_has_left, side = names.side(side));
    }
    let held = skater.pucks.count();
    let mut facts = vec![match held {
        0 => "0/6".to_owned(),
        _ if names.is_text() => {
            format!("{held}/6: {}", list(names.language, skater.pucks.colours().map(|it| colour_name(names, it))))
        }
        _ => format!("{held}/6 {}", skater.pucks.colours().map(puck).collect::<String>()),
    }];
    if skater.clues > 0 {
        facts.push(say!(names, hockey_clue_cards, cards = skater.clues));
    }
    if skater.on_powerplay {
        facts.push(say!(names, hockey_powerplay));
    }
    if skater.pucks.is_full() {
        facts.push(if skater.is_home() { say!(names, hockey_home) } else { say!(names, hockey_heading_home) });
    }
    if names.is_text() {
        facts.push(in_words(names, skater.at));
    } else if shared && !skater.is_home() {
        facts.push(say!(names, hockey_shares, crowd = CROWD, square = square(skater.at)));
    }
    format!("{} {}", names.side(side), facts.join(" · "))
}

fn in_words(names: &Names, spot: Spot) -> String {
    let colour = spot.colour().map(|colour| colour_name(names, colour)).unwrap_or_default();
    match spot {
        Spot::Logo => say!(names, hockey_on_logo),
        Spot::InnerLane(Gate::West) | Spot::OuterLane(Gate::West) => say!(names, hockey_in_left_lane, colour),
        Spot::InnerLane(Gate::East) | Spot::OuterLane(Gate::East) => say!(names, hockey_in_right_lane, colour),
        Spot::Ring(number @ 3..=11) => say!(names, hockey_on_ring, number, colour, area = "north"),
        Spot::Ring(number @ 17..=25) => say!(names, hockey_on_ring, number, colour, area = "south"),
        Spot::Ring(number) => say!(names, hockey_on_ring, number, colour, area = "neutral"),
    }
}
