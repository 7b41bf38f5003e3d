//! Draws the rink.

use itertools::Itertools;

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

pub fn panel(names: &Names, game: &Hockey) -> Panel {
    let skaters = Side::all(game.sides()).filter(|&side| !names.table.roster.seats[side].out).collect_vec();
    let cell = |spot: Option<Spot>| {
        let mut here = skaters.iter().copied().filter(|&side| Some(game.skater(side).at) == spot);
        Cell { spot, skater: here.next(), is_shared: here.next().is_some() }
    };
    let grid = match names.is_text() {
        true => draw_grid(ROWS, COLUMNS, true, |row, column| text_cell(row, cell(spot_at(row, column)))),
        false => draw_grid(ROWS, COLUMNS, false, |row, column| emoji_cell((row, column), cell(spot_at(row, column)))),
    };
    let key = if names.is_text() { say!(names, hockey_text_key) } else { say!(names, hockey_key) };
    let legend = Colour::ALL.map(|colour| {
        let mark = if names.is_text() { format!("{}:", colour_name(names, colour)) } else { puck(colour).to_owned() };
        format!("{mark} {}", names.subject_label(colour.category()))
    });
    let progress = |side| progress(names, side, game.skater(side), cell(Some(game.skater(side).at)).is_shared);
    let progress = Side::all(game.sides()).map(progress);
    let footer = format!("{}\n{key}", legend.join(" · "));
    Panel { footer, ..Panel::new(grid) }.with_field(say!(names, hockey_pucks), lines(progress))
}

struct Cell {
    spot: Option<Spot>,
    skater: Option<Side>,
    is_shared: bool,
}

fn emoji_cell(place: (u8, u8), cell: Cell) -> &'static str {
    match (cell.skater, cell.spot, place) {
        _ if cell.is_shared => CROWD,
        (Some(side), ..) => TOKENS[side.index()],
        (_, Some(spot), _) => square(spot),
        (.., (0 | 10, _)) => "⬛",
        (.., (3 | 7, _)) => "🔹",
        (.., (1 | 9, 3)) => "🥅",
        _ => "⬜",
    }
}

fn text_cell(row: u8, cell: Cell) -> String {
    let letter = |colour: Colour| ['Y', 'B', 'R', 'O', 'G', 'P'][colour as usize];
    match (cell.skater, cell.spot) {
        _ if cell.is_shared => "<+> ".to_owned(),
        (Some(side), _) => format!("<{}> ", side.0 + 1),
        (_, Some(spot)) => match spot.colour() {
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
    let (held, colours, is_home) = (skater.pucks.count(), skater.pucks.colours(), skater.is_home());
    let pucks = match held {
        0 => "0/6".to_owned(),
        _ if names.is_text() => format!("{held}/6: {}", list(names.language, colours.map(|it| colour_name(names, it)))),
        _ => format!("{held}/6 {}", colours.map(puck).collect::<String>()),
    };
    let in_a_crowd = shared && !is_home && !names.is_text();
    let facts = [
        Some(pucks),
        (skater.clues > 0).then(|| say!(names, hockey_clue_cards, cards = skater.clues)),
        skater.on_powerplay.then(|| say!(names, hockey_powerplay)),
        is_home.then(|| say!(names, hockey_home)),
        (skater.pucks.is_full() && !is_home).then(|| say!(names, hockey_heading_home)),
        names.is_text().then(|| in_words(names, skater.at)),
        in_a_crowd.then(|| say!(names, hockey_shares, crowd = CROWD, square = square(skater.at))),
    ];
    format!("{} {}", names.side(side), facts.into_iter().flatten().join(" · "))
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
