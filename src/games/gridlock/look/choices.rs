//! Gridlock's buttons: first the disc, then the level.

use crate::games::gridlock::rules::{Gridlock, Move, opponent};
use crate::rules::Rules;
use crate::table::Action;
use crate::view::look::Offer;
use crate::view::names::Names;
use crate::view::screen::{Button, Tone};
use crate::view::text::{capitalised, level, lines};
use crate::words::say;

pub fn offer(names: &Names, game: &Gridlock, moves: &[Move], focus: Option<u8>) -> Offer {
    let lanes: Vec<&[Move]> = moves.chunk_by(|one, next| one.lane() == next.lane()).collect();
    match lanes.iter().find(|moves| lanes.len() == 1 || Some(moves[0].lane()) == focus) {
        Some(moves @ [Move::Advance { lane, .. }, ..]) => {
            let disc = game.disc(game.mover(), *lane);
            let squares = game.safe_step() - disc.step;
            let text = say!(names, gridlock_ask_level, disc = names.subject(disc.subject), squares);
            let levels = moves.iter().map(|&choice| make(names, choice, stride(names, choice)));
            let back = (lanes.len() > 1).then(|| names.action(say!(names, gridlock_back), Action::Focus(None)));
            Offer { text, buttons: levels.chain(back).collect() }
        }
        _ => {
            let is_stuck = moves.iter().all(|choice| matches!(choice, Move::Blitz { .. }));
            let call = if is_stuck { say!(names, gridlock_ask_blitz) } else { say!(names, gridlock_ask_disc) };
            let text = lines([call].into_iter().chain(moves.iter().filter_map(|&choice| risk(names, game, choice))));
            Offer { text, buttons: lanes.iter().map(|moves| disc_button(names, game, moves)).collect() }
        }
    }
}

fn make(names: &Names, choice: Move, label: String) -> Button {
    names.action(label, Action::Move(choice.into())).toned(Tone::Primary)
}

/// "Hard +3".
pub fn stride(names: &Names, choice: Move) -> String {
    match choice {
        Move::Advance { steps, .. } => format!("{} +{steps}", capitalised(&level(names.language, choice.level()))),
        Move::Blitz { .. } => say!(names, gridlock_blitz),
    }
}

/// A disc with only one move makes it at once.
fn disc_button(names: &Names, game: &Gridlock, moves: &[Move]) -> Button {
    let lane = moves[0].lane();
    let subject = game.disc(game.mover(), lane).subject;
    let name = names.subject_label(subject);
    let button = match *moves {
        [only @ Move::Blitz { .. }] => make(names, only, format!("{}: {name}", stride(names, only))).toned(Tone::Bad),
        [only] => make(names, only, format!("{name}: {}", stride(names, only))),
        _ => names.action(name, Action::Focus(Some(lane))).toned(Tone::Primary),
    };
    Button { emoji: names.subject_icon(subject), ..button }
}

fn risk(names: &Names, game: &Gridlock, choice: Move) -> Option<String> {
    let Move::Blitz { lane } = choice else { return None };
    let (side, own) = (game.mover(), game.disc(game.mover(), lane));
    let theirs = game.disc(opponent(side), game.blocker(side, lane, own.step + 1)?);
    let (disc, rival) = (names.subject(own.subject), names.subject(theirs.subject));
    Some(say!(names, gridlock_blitz_risk, disc, rival, gain = theirs.step, loss = own.step))
}
