//! Gridlock's tiles, from the parts in `art.svg`.

use itertools::iproduct;

use super::field::{Cell, Ground};
use super::{Icon, KNOWN_SUBJECTS, OTHER_SUBJECTS};
use crate::games::gridlock::rules::{GREEN, RED};
use crate::rules::Side;
use crate::view::tiles::{Art, Tile};

fn paint(side: Side) -> &'static str {
    ["#1c8a43", "#d42a3c"][side.index()]
}

pub fn art() -> Art {
    let icons = || KNOWN_SUBJECTS.into_iter().map(|(_, icon)| icon).chain(OTHER_SUBJECTS);
    let mut tiles = vec![ground(Ground::Corner), ground(Ground::Field)];
    for side in [GREEN, RED] {
        let under_way = [Ground::Start(side), Ground::Field];
        tiles.extend([ground(Ground::Start(side)), ground(Ground::Safe(side))]);
        tiles.extend(under_way.map(|on| trail(on, side)));
        tiles.extend(
            iproduct!(under_way, icons(), [false, true]).map(|(on, icon, blocked)| disc(on, side, icon, blocked)),
        );
        tiles.extend(icons().map(|icon| disc(Ground::Safe(side), side, icon, false)));
    }
    tiles.push(ground(Ground::Field).with("crash"));
    Art { parts: include_str!("../art.svg"), tiles }
}

/// What the last move left on a square.
#[derive(Clone, Copy)]
pub enum Trace {
    Passed(Side),
    /// A disc that stood here lost its blitz.
    Crashed,
}

pub fn cell(cell: Cell, trace: Option<Trace>) -> Tile {
    match (cell.piece, trace) {
        (Some(piece), _) => disc(cell.ground, piece.side, piece.icon, piece.is_blocked),
        (None, Some(Trace::Passed(side))) => trail(cell.ground, side),
        (None, Some(Trace::Crashed)) => ground(cell.ground).with("crash"),
        (None, None) => ground(cell.ground),
    }
}

fn ground(ground: Ground) -> Tile {
    match ground {
        Ground::Corner => Tile::of("corner"),
        Ground::Field => Tile::of("field"),
        Ground::Start(side) => Tile::of(["start-left", "start-top"][side.index()]),
        Ground::Safe(side) => Tile::default().with_coloured("safe", paint(side)),
    }
}

fn trail(on: Ground, side: Side) -> Tile {
    ground(on).with_coloured(["trail-right", "trail-down"][side.index()], paint(side))
}

/// A disc points the way that it goes, so that colour is not the only signal.
fn disc(on: Ground, side: Side, icon: Icon, is_blocked: bool) -> Tile {
    let (body, ink) = if on == Ground::Safe(side) { ("#fff", paint(side)) } else { (paint(side), "#fff") };
    let disc = ground(on).with_coloured(["disc-right", "disc-down"][side.index()], body).with_coloured(icon.part, ink);
    if is_blocked { disc.with(["barrier-right", "barrier-down"][side.index()]) } else { disc }
}
