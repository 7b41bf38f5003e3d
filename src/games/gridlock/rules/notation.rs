//! Positions as diagrams, for tests. The top row and left column are the start zones, the others' ends the safe zones.
//!
//! ```text
//! + R R - R +
//! G . . . . |
//! | . G R . |
//! | . . . . G
//! G . . . . |
//! + - - - - +
//! ```

use super::{Disc, GREEN, Gridlock, Phase, RED};
use crate::rules::{Rules, Side};

/// `mover` is to choose. Green's subjects are numbered from the top, and Red's from the right.
pub fn read(mover: Side, diagram: &str) -> Gridlock {
    let rows: Vec<Vec<&str>> = diagram.trim().lines().map(|row| row.split_whitespace().collect()).collect();
    let size = rows.len() - 2;
    let disc = |subject: usize, step: Option<usize>| Disc { subject: subject as u8, step: step.unwrap() as u8 };
    let green = (1..=size).map(|row| disc(row - 1, rows[row].iter().position(|&cell| cell == "G")));
    let red = (1..=size).map(|column| disc(size - column, rows.iter().position(|row| row[column] == "R")));
    let game =
        Gridlock { size: size as u8, discs: vec![green.collect(), red.collect()], mover, phase: Phase::Choosing };
    assert_eq!(game.validate(), Ok(()), "{diagram}");
    game
}

pub fn write(game: &Gridlock) -> String {
    let last = usize::from(game.safe_step());
    let empty = |row: usize, column: usize| match (row.is_multiple_of(last), column.is_multiple_of(last)) {
        (true, true) => "+",
        (true, false) => "-",
        (false, true) => "|",
        (false, false) => ".",
    };
    let mut rows: Vec<Vec<&str>> =
        (0..=last).map(|row| (0..=last).map(|column| empty(row, column)).collect()).collect();
    for (lane, disc) in (1..).zip(game.discs(GREEN)) {
        rows[lane][usize::from(disc.step)] = "G";
    }
    for (lane, disc) in (1..).zip(game.discs(RED)) {
        rows[usize::from(disc.step)][lane] = "R";
    }
    rows.iter().map(|row| row.join(" ")).collect::<Vec<_>>().join("\n")
}
