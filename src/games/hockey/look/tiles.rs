//! Hockey's tiles, from the parts in `art.svg`.

use itertools::iproduct;

use super::rink::{COLUMNS, Occupant, ROWS, spot_at};
use crate::games::hockey::rules::{Colour, MAX_SIDES, Spot};
use crate::rules::Side;
use crate::view::tiles::{Art, Tile};

const SKATERS: [&str; MAX_SIDES] = ["bear", "fox", "wolf", "penguin", "shark", "tiger"];
const DICE: [&str; 6] = ["one", "two", "three", "four", "five", "six"];

fn paint(colour: Colour) -> &'static str {
    ["#f5c211", "#2479e0", "#dd2e44", "#f7821b", "#2f9e44", "#9252d0"][colour as usize]
}

/// A shape for each colour, so that colour is not the only signal.
fn mark(colour: Colour) -> &'static str {
    ["star", "diamond", "heart", "triangle", "cross", "moon"][colour as usize]
}

pub fn art() -> Art {
    let occupants = || Side::all(MAX_SIDES).map(Occupant::One).chain([Occupant::Several]);
    let mut tiles = Vec::new();
    for (row, column) in iproduct!(0..ROWS, 0..COLUMNS) {
        tiles.push(cell(row, column, Occupant::Nobody));
        tiles.extend(occupants().filter(|_| spot_at(row, column).is_some()).map(|it| cell(row, column, it)));
    }
    tiles.extend(Colour::ALL.map(puck).into_iter().chain((1..=6).map(die)));
    Art { parts: include_str!("../art.svg"), tiles }
}

pub fn cell(row: u8, column: u8, occupant: Occupant) -> Tile {
    let ice = Tile::cut_from("rink", row, column);
    let Some(spot) = spot_at(row, column) else { return ice };
    let head = match occupant {
        Occupant::Nobody => return empty(ice, spot),
        Occupant::One(side) => SKATERS[side.index()],
        Occupant::Several => "crowd",
    };
    // The square grows to the tile's edge, so that its colour shows all round the skater.
    let ground = if spot.in_zone() || spot == Spot::Logo { "taken-circle" } else { "taken-square" };
    ice.with_coloured(ground, spot.colour().map_or("#16305c", paint)).with(head)
}

fn empty(ice: Tile, spot: Spot) -> Tile {
    match spot.colour() {
        None => ice.with("logo"),
        Some(colour) if spot.is_clue() => ice.with_coloured("clue", paint(colour)),
        Some(colour) if spot.in_zone() => {
            ice.with_coloured("circle", paint(colour)).with_coloured(mark(colour), "#fff")
        }
        Some(colour) => ice.with_coloured("square", paint(colour)).with_coloured(mark(colour), paint(colour)),
    }
}

pub fn square(spot: Spot) -> Option<Tile> {
    let (row, column) = iproduct!(0..ROWS, 0..COLUMNS).find(|&(row, column)| spot_at(row, column) == Some(spot))?;
    Some(cell(row, column, Occupant::Nobody))
}

pub fn puck(colour: Colour) -> Tile {
    Tile::default().with_coloured("puck", paint(colour)).with_coloured(mark(colour), "#fff")
}

pub fn die(roll: u8) -> Tile {
    DICE.get(usize::from(roll).wrapping_sub(1)).into_iter().copied().fold(Tile::of("die"), Tile::with)
}
