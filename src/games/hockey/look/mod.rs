//! Hockey in words and emoji.

mod choices;
mod rink;

use super::rules::{Colour, Event, Hockey, MAX_SIDES, Move, Phase, Spot};
use crate::questions::lineup::Subject;
use crate::rules::{Rules, Side};
use crate::view::look::{Look, Offer};
use crate::view::names::Names;
use crate::view::screen::Panel;
use crate::view::text::{list, name};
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

fn named_puck(names: &Names, colour: Colour) -> String {
    names.decorated(puck(colour), say!(names, hockey_puck, colour = colour_name(names, colour)))
}

/// "🟨 Records", with the square as the board draws it.
fn named_square(names: &Names, spot: Spot) -> String {
    let Some(colour) = spot.colour() else { return say!(names, hockey_logo) };
    let subject = name(&names.subject_label(colour.category()), 50);
    let in_words = || format!("{} ({subject})", colour_name(names, colour));
    names.decor(square(spot)).map_or_else(in_words, |square| format!("{square} {subject}"))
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

    fn board(&self, names: &Names) -> Panel {
        rink::panel(names, self)
    }

    fn tell_score(&self, names: &Names, side: Side) -> String {
        say!(names, hockey_score, pucks = self.score(side))
    }

    fn offer(&self, names: &Names, moves: &[Move], _: Option<u8>) -> Offer {
        choices::offer(names, self, moves)
    }

    fn stakes(&self, names: &Names) -> String {
        let (side, skater) = (self.mover(), self.skater(self.mover()));
        let stakes = match self.puck_on_offer(side, skater.at) {
            _ if skater.is_home() => say!(names, hockey_for_the_win),
            Some(colour) => say!(names, hockey_for_puck, colour = colour_name(names, colour)),
            None => say!(names, hockey_to_roll_again),
        };
        match *self.phase() {
            Phase::Question { target: Some(it) } => {
                say!(names, hockey_and_to_bodycheck, stakes, target = names.side(it))
            }
            _ => stakes,
        }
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
                say!(names, hockey_moved, side = who(side), roll, square = named_square(names, to))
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
        Some(match *event {
            Event::PuckWon { colour, .. } => say!(names, hockey_puck_won_brief, puck = named_puck(names, colour)),
            Event::PuckRemoved { from, colour, .. } => {
                say!(names, hockey_puck_removed_brief, loser = names.side(from), puck = named_puck(names, colour))
            }
            Event::Spared { from, .. } => say!(names, hockey_spared_brief, loser = names.side(from)),
            _ => return None,
        })
    }
}
