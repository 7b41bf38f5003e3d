//! Hockey in words and emoji.

mod rink;
mod tiles;

use super::rules::{Colour, Direction, Event, Gate, Hockey, MAX_SIDES, Move, Phase, Spot};
use crate::questions::lineup::Subject;
use crate::rules::{Rules, Side};
use crate::table::Action;
use crate::view::look::{Look, Offer};
use crate::view::names::Names;
use crate::view::screen::{Button, Panel, Tone};
use crate::view::text::{capitalised, lines, list, name};
use crate::view::tiles::{Art, Tile};
use crate::words::{Language, say};

const TOKENS: [&str; MAX_SIDES] = ["🐻", "🦊", "🐺", "🐧", "🦈", "🐯"];

fn colour_name(names: &Names, colour: Colour) -> String {
    say!(names, hockey_colour, colour = colour.category())
}

/// Also a square in a zone.
fn puck(colour: Colour) -> &'static str {
    ["🟡", "🔵", "🔴", "🟠", "🟢", "🟣"][colour as usize]
}

fn square(spot: Spot) -> &'static str {
    match spot.colour() {
        None => "🏒",
        Some(_) if spot.is_clue() => "❓",
        Some(colour) if spot.in_zone() => puck(colour),
        Some(colour) => ["🟨", "🟦", "🟥", "🟧", "🟩", "🟪"][colour as usize],
    }
}

fn drawn_puck<'a>(names: &Names<'a>, colour: Colour) -> &'a str {
    names.tile(|| Some(tiles::puck(colour))).unwrap_or(puck(colour))
}

fn drawn_square<'a>(names: &Names<'a>, spot: Spot) -> &'a str {
    names.tile(|| tiles::square(spot)).unwrap_or(square(spot))
}

/// The number, and its die where there are tiles.
fn drawn_roll(names: &Names, roll: u8) -> String {
    names.tile(|| Some(tiles::die(roll))).map_or_else(|| format!("**{roll}**"), |die| format!("**{roll}** {die}"))
}

fn named_puck(names: &Names, colour: Colour) -> String {
    names.decorated(drawn_puck(names, colour), say!(names, hockey_puck, colour = colour_name(names, colour)))
}

/// "🟨 Records", with the square as the board draws it.
fn named_square(names: &Names, spot: Spot) -> String {
    let Some(colour) = spot.colour() else { return say!(names, hockey_logo) };
    let subject = name(&names.subject_label(colour.category()), 50);
    match names.is_text() {
        true => format!("{} ({subject})", colour_name(names, colour)),
        false => format!("{} {subject}", drawn_square(names, spot)),
    }
}

impl Look for Hockey {
    fn token(side: Side) -> &'static str {
        TOKENS[side.index()]
    }

    fn team_name(side: Side, language: Language) -> String {
        say!(language, hockey_team, side = side.0)
    }

    fn text_token(side: Side, _: Language) -> String {
        (side.0 + 1).to_string()
    }

    fn subject_icon(_: &[Subject], subject: u8) -> &'static str {
        puck(Colour::ALL[usize::from(subject)])
    }

    fn subject_tile(subject: u8) -> Option<Tile> {
        Some(tiles::puck(Colour::ALL[usize::from(subject)]))
    }

    fn art() -> Option<Art> {
        Some(tiles::art())
    }

    fn legend(language: Language) -> String {
        say!(language, hockey_legend)
    }

    fn subject_key(names: &Names, subject: u8) -> String {
        let (colour, subject) = (Colour::ALL[usize::from(subject)], names.subject(subject));
        if names.is_text() { format!("{} ({subject})", colour_name(names, colour)) } else { subject }
    }

    fn board(&self, names: &Names) -> Panel {
        rink::panel(names, self)
    }

    fn tell_score(&self, names: &Names, side: Side) -> String {
        say!(names, hockey_score, pucks = self.score(side))
    }

    fn offer(&self, names: &Names, moves: &[Move], _: Option<u8>) -> Offer {
        let text = match *self.phase() {
            Phase::Steering { roll } => {
                let ways = moves.iter().filter_map(|&choice| way(names, self, choice));
                lines([say!(names, hockey_ask_way, roll = drawn_roll(names, roll))].into_iter().chain(ways))
            }
            Phase::MayBodycheck => say!(names, hockey_ask_bodycheck),
            Phase::Removing { loser, .. } => say!(names, hockey_ask_puck, loser = names.side(loser)),
            _ if moves.contains(&Move::Powerplay) => say!(names, hockey_ask_roll_or_powerplay),
            _ => say!(names, hockey_ask_roll),
        };
        Offer { text, buttons: moves.iter().map(|&choice| button(names, self, choice)).collect() }
    }

    fn stakes(&self, names: &Names) -> String {
        let skater = self.skater(self.mover());
        let stakes = match self.puck_on_offer(self.mover(), skater.at) {
            _ if skater.is_home() => say!(names, hockey_for_the_win),
            Some(colour) => say!(names, hockey_for_puck, colour = colour_name(names, colour)),
            None => say!(names, hockey_to_roll_again),
        };
        let Phase::Question { target: Some(target) } = *self.phase() else { return stakes };
        say!(names, hockey_and_to_bodycheck, stakes, target = names.side(target))
    }

    fn tell(names: &Names, event: &Event) -> String {
        let (who, puck) = (|side| names.side(side), |colour| named_puck(names, colour));
        match *event {
            Event::Faceoff { ref rolls } => {
                let best = rolls.iter().map(|(_, roll)| roll).max();
                let tied = rolls.iter().filter(|(_, roll)| Some(roll) == best).count() > 1;
                let rolls = rolls.iter().map(|&(side, roll)| say!(names, hockey_faceoff_roll, side = who(side), roll));
                let rolls = list(names.language, rolls);
                if tied { say!(names, hockey_faceoff_tied, rolls) } else { say!(names, hockey_faceoff, rolls) }
            }
            Event::Moved { side, roll, to } => {
                say!(
                    names,
                    hockey_moved,
                    side = who(side),
                    roll = drawn_roll(names, roll),
                    square = named_square(names, to)
                )
            }
            Event::ClueGained(_) => say!(names, hockey_clue_gained),
            Event::CluePlayed(side) => say!(names, hockey_clue_played, side = who(side)),
            Event::PowerplayDeclared(side) => say!(names, hockey_powerplay_declared, side = who(side)),
            Event::Bodycheck { side, target } => {
                say!(names, hockey_bodycheck_declared, side = who(side), target = who(target))
            }
            Event::BodycheckSettled { won: true, .. } => say!(names, hockey_bodycheck_won),
            Event::BodycheckSettled { won: false, .. } => say!(names, hockey_bodycheck_lost),
            Event::PuckRemoved { by, from, colour } => {
                say!(names, hockey_puck_removed, side = who(by), puck = puck(colour), loser = who(from))
            }
            Event::Spared { by, from } => say!(names, hockey_spared, side = who(by), loser = who(from)),
            Event::PuckWon { side, colour, held: 6 } => {
                say!(names, hockey_last_puck_won, side = who(side), puck = puck(colour))
            }
            Event::PuckWon { side, colour, .. } => say!(names, hockey_puck_won, side = who(side), puck = puck(colour)),
        }
    }

    fn sum_up(names: &Names, event: &Event) -> Option<String> {
        let (who, puck) = (|side| names.side(side), |colour| named_puck(names, colour));
        Some(match *event {
            Event::PuckWon { colour, .. } => say!(names, hockey_puck_won_brief, puck = puck(colour)),
            Event::PuckRemoved { from, colour, .. } => {
                say!(names, hockey_puck_removed_brief, loser = who(from), puck = puck(colour))
            }
            Event::Spared { from, .. } => say!(names, hockey_spared_brief, loser = who(from)),
            _ => return None,
        })
    }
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
    let cards = game.skater(game.mover()).clues;
    let (label, emoji, tone) = match choice {
        Move::Roll => (say!(names, hockey_roll), names.decor("🎲"), Tone::Primary),
        Move::Powerplay => (say!(names, hockey_powerplay), None, Tone::Good),
        Move::Lane(Gate::West) => (say!(names, hockey_top_lane), None, Tone::Primary),
        Move::Lane(Gate::East) => (say!(names, hockey_bottom_lane), None, Tone::Primary),
        Move::Skate(Direction::Clockwise) => (say!(names, hockey_clockwise), None, Tone::Primary),
        Move::Skate(Direction::Anticlockwise) => (say!(names, hockey_anticlockwise), None, Tone::Primary),
        Move::Bodycheck(it) => {
            (say!(names, hockey_bodycheck, target = names.side_label(it)), names.token(it), Tone::Bad)
        }
        Move::NoBodycheck => (say!(names, hockey_no_bodycheck), None, Tone::Plain),
        Move::Remove(colour) => (capitalised(&colour_name(names, colour)), names.decor(puck(colour)), Tone::Primary),
        Move::Spare => (say!(names, hockey_spare), None, Tone::Plain),
        Move::Clue => (say!(names, hockey_clue_card, cards), names.decor("❓"), Tone::Plain),
    };
    Button { emoji, tone, ..names.action(label, Action::Move(choice.into())) }
}
