//! The bot's own emoji: small pictures that join up into a board.

use std::collections::HashMap;
use std::fmt::Write;

use itertools::Itertools;

use super::look::Look;
use crate::games::own_options::OwnValues;
use crate::games::{Kind, each};

/// The side of a tile, in the units of a game's `art.svg`.
const SIDE: u32 = 100;

/// A stack of parts, each of them a `<symbol>` in its game's `art.svg`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tile {
    /// The row and column that it shows of its first part, if that is a whole board.
    cut: (u8, u8),
    /// From the bottom up, each with what `currentColor` means in it.
    parts: Vec<(&'static str, Option<&'static str>)>,
}

impl Tile {
    pub fn of(part: &'static str) -> Tile {
        Tile::default().with(part)
    }

    pub fn cut_from(board: &'static str, row: u8, column: u8) -> Tile {
        Tile { cut: (row, column), ..Tile::of(board) }
    }

    pub fn with(mut self, part: &'static str) -> Tile {
        self.parts.push((part, None));
        self
    }

    pub fn with_coloured(mut self, part: &'static str, colour: &'static str) -> Tile {
        self.parts.push((part, Some(colour)));
        self
    }

    /// It holds only the parts that it shows, so a change to another part leaves it as it is.
    pub fn svg(&self, art: &str) -> String {
        let mut svg = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {SIDE} {SIDE}">"#);
        let mut cut = self.cut;
        for (part, colour) in &self.parts {
            let symbol =
                art.split_once(&format!(r#"<symbol id="{part}">"#)).and_then(|it| it.1.split_once("</symbol>"));
            let (shapes, _) = symbol.unwrap_or_else(|| panic!("the art has no part called {part}"));
            // Neither indentation nor a checkout's line endings are part of the art.
            let (shapes, colour) = (shapes.split_whitespace().join(" "), colour.unwrap_or("#000"));
            let (row, column) = std::mem::take(&mut cut);
            let (x, y) = (u32::from(column) * SIDE, u32::from(row) * SIDE);
            let _ = write!(svg, r#"<g color="{colour}" transform="translate(-{x} -{y})">{shapes}</g>"#);
        }
        svg + "</svg>"
    }
}

/// All that one game can draw.
pub struct Art {
    /// Its `art.svg`.
    pub parts: &'static str,
    pub tiles: Vec<Tile>,
}

impl Art {
    pub fn of(kind: Kind) -> Option<Art> {
        each!(Setup, kind.setup(&OwnValues::default())?.board()?, G(_) => G::art())
    }
}

/// The markup that shows each of one game's tiles.
#[derive(Debug)]
pub struct TileSet(pub HashMap<Tile, String>);

impl TileSet {
    pub fn get(&self, tile: &Tile) -> Option<&str> {
        self.0.get(tile).map(String::as_str)
    }

    /// `None` if a tile is not of the set.
    pub fn grid(&self, rows: u8, columns: u8, tile: impl Fn(u8, u8) -> Tile) -> Option<String> {
        let row = |row| (0..columns).map(|column| self.get(&tile(row, column))).collect::<Option<String>>();
        Some((0..rows).map(row).collect::<Option<Vec<_>>>()?.join("\n"))
    }
}
