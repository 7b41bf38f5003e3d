//! Positions as text, for tests: `5 YB clue | west-2 R | logo`.
//!
//! Sides are in seating order. Each has its square (`logo`, a ring number, or a lane square counted from the logo),
//! the initials of its pucks, `clue` for each card, and perhaps `powerplay` or `away`.

use super::{Colour, Gate, Hockey, Phase, Pucks, Skater, Spot};
use crate::rules::{Rules, Side};

const INITIALS: &str = "YBROGP";
const NAMED: [(&str, Spot); 5] = [
    ("logo", Spot::Logo),
    ("west-1", Spot::InnerLane(Gate::West)),
    ("west-2", Spot::OuterLane(Gate::West)),
    ("east-1", Spot::InnerLane(Gate::East)),
    ("east-2", Spot::OuterLane(Gate::East)),
];

/// The first side's turn begins. Powerplay is allowed if a side is on one.
pub fn read(position: &str) -> Hockey {
    let skaters: Vec<Skater> = position.split('|').map(read_skater).collect();
    let powerplay = skaters.iter().any(|skater| skater.on_powerplay);
    let phase = if skaters[0].is_home() { Phase::Question { target: None } } else { Phase::BeforeRoll };
    let game = Hockey { powerplay, overtime: false, skaters, mover: Side(0), phase };
    assert_eq!(game.validate(), Ok(()), "{position}");
    game
}

fn read_skater(text: &str) -> Skater {
    let mut words = text.split_whitespace();
    let square = words.next().unwrap();
    let named = NAMED.into_iter().find(|&(name, _)| name == square);
    let at = named.map_or_else(|| Spot::Ring(square.parse().unwrap()), |(_, spot)| spot);
    let mut skater = Skater { at, pucks: Pucks::default(), clues: 0, on_powerplay: false, withdrawn: false };
    for word in words {
        match word {
            "clue" => skater.clues += 1,
            "powerplay" => skater.on_powerplay = true,
            "away" => skater.withdrawn = true,
            pucks => skater.pucks = pucks.chars().map(colour).fold(Pucks::default(), Pucks::with),
        }
    }
    skater
}

pub fn colour(initial: char) -> Colour {
    Colour::ALL[INITIALS.find(initial).unwrap()]
}

pub fn square(spot: Spot) -> String {
    match spot {
        Spot::Ring(square) => square.to_string(),
        _ => NAMED.into_iter().find(|&(_, named)| named == spot).unwrap().0.to_owned(),
    }
}

pub fn write(game: &Hockey) -> String {
    game.skaters.iter().map(write_skater).collect::<Vec<_>>().join(" | ")
}

fn write_skater(skater: &Skater) -> String {
    let pucks = INITIALS.chars().filter(|&initial| skater.pucks.has(colour(initial))).collect();
    let mut words = vec![square(skater.at), pucks];
    words.extend((0..skater.clues).map(|_| "clue".to_owned()));
    words.extend(skater.on_powerplay.then(|| "powerplay".to_owned()));
    words.extend(skater.withdrawn.then(|| "away".to_owned()));
    words.retain(|word| !word.is_empty());
    words.join(" ")
}
