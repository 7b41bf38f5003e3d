//! Hockey's buttons, and what each one risks.

use super::{colour_name, named_square, puck};
use crate::games::hockey::rules::{Direction, Gate, Hockey, Move, Phase};
use crate::rules::Rules;
use crate::table::Action;
use crate::view::look::Offer;
use crate::view::names::Names;
use crate::view::screen::{Button, Tone};
use crate::view::text::{capitalised, lines};
use crate::words::say;

pub fn offer(names: &Names, game: &Hockey, moves: &[Move]) -> Offer {
    let text = match *game.phase() {
        Phase::Steering { roll } => {
            let ways = moves.iter().filter_map(|&choice| way(names, game, choice));
            lines([say!(names, hockey_ask_way, roll)].into_iter().chain(ways))
        }
        Phase::MayBodycheck => say!(names, hockey_ask_bodycheck),
        Phase::Removing { loser, .. } => say!(names, hockey_ask_puck, loser = names.side(loser)),
        _ if moves.contains(&Move::Powerplay) => say!(names, hockey_ask_roll_or_powerplay),
        _ => say!(names, hockey_ask_roll),
    };
    Offer { text, buttons: moves.iter().map(|&choice| button(names, game, choice)).collect() }
}

fn way(names: &Names, game: &Hockey, choice: Move) -> Option<String> {
    let to = game.destination(choice)?;
    let prize = match game.puck_on_offer(game.mover(), to) {
        Some(_) => "puck",
        None if to.is_clue() => "clue",
        None => "none",
    };
    Some(say!(names, hockey_way, way = button(names, game, choice).label, square = named_square(names, to), prize))
}

fn button(names: &Names, game: &Hockey, choice: Move) -> Button {
    let (label, emoji, tone) = match choice {
        Move::Roll => (say!(names, hockey_roll), names.decor("🎲"), Tone::Primary),
        Move::Powerplay => (say!(names, hockey_powerplay), None, Tone::Good),
        Move::Lane(Gate::West) => (say!(names, hockey_left_lane), None, Tone::Primary),
        Move::Lane(Gate::East) => (say!(names, hockey_right_lane), None, Tone::Primary),
        Move::Skate(Direction::Clockwise) => (say!(names, hockey_clockwise), None, Tone::Primary),
        Move::Skate(Direction::Anticlockwise) => (say!(names, hockey_anticlockwise), None, Tone::Primary),
        Move::Bodycheck(it) => {
            (say!(names, hockey_bodycheck, target = names.side_label(it)), names.token(it), Tone::Bad)
        }
        Move::NoBodycheck => (say!(names, hockey_no_bodycheck), None, Tone::Plain),
        Move::Remove(colour) => (capitalised(&colour_name(names, colour)), names.decor(puck(colour)), Tone::Primary),
        Move::Spare => (say!(names, hockey_spare), None, Tone::Plain),
        Move::Clue => {
            (say!(names, hockey_clue_card, cards = game.skater(game.mover()).clues), names.decor("❓"), Tone::Plain)
        }
    };
    Button { emoji, tone, ..names.action(label, Action::Move(choice.into())) }
}
