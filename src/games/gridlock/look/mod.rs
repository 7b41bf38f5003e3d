//! Gridlock in words and emoji.

pub mod choices;
mod field;

use super::rules::{BLITZ_QUESTIONS, Event, GREEN, Gridlock, MAX_SIZE, Move, Phase, Setup};
use crate::questions::lineup::Subject;
use crate::rules::{Rules, Side};
use crate::view::look::{Look, Offer};
use crate::view::names::Names;
use crate::view::screen::Panel;
use crate::words::{Language, say};

const KNOWN_SUBJECTS: [(&str, &str); 8] = [
    ("History", "📜"),
    ("Sport", "⚽"),
    ("Geography", "🌍"),
    ("Arts", "🎨"),
    ("Science and Nature", "🔬"),
    ("Entertainment", "🎬"),
    ("Quotations", "💬"),
    ("Riddles, Puzzles and Problems", "🧩"),
];
/// Unlike in shape, so that colour is not the only signal.
const OTHER_SUBJECTS: [&str; MAX_SIZE as usize] = ["⭐", "🌙", "🔔", "🎈", "🔑", "🍀", "🎲", "💎"];

/// The squares that all of a side's discs must cover.
fn distance(game: &Gridlock) -> u32 {
    u32::from(game.size()) * u32::from(game.safe_step())
}

impl Look for Gridlock {
    fn detail(setup: Setup, language: Language) -> Option<String> {
        Some(say!(language, gridlock_size, size = setup.size))
    }

    fn token(side: Side) -> &'static str {
        if side == GREEN { "🟢" } else { "🔴" }
    }

    fn team_name(side: Side, language: Language) -> String {
        say!(language, gridlock_team, side = side.0)
    }

    fn text_token(side: Side, language: Language) -> String {
        say!(language, gridlock_colour, side = side.0)
    }

    fn subject_icon(subjects: &[Subject], subject: u8) -> &'static str {
        let place = usize::from(subject);
        let known = KNOWN_SUBJECTS.iter().find(|(name, _)| subjects[place].category() == Some(name));
        let first = !subjects[..place].contains(&subjects[place]);
        known.filter(|_| first).map_or(OTHER_SUBJECTS[place], |(_, icon)| icon)
    }

    fn board(&self, names: &Names) -> Panel {
        field::panel(names, self)
    }

    fn tell_score(&self, names: &Names, side: Side) -> String {
        let safe = self.discs(side).iter().filter(|disc| disc.step == self.safe_step()).count();
        say!(names, gridlock_score, safe, discs = self.size(), squares = self.score(side), distance = distance(self))
    }

    fn offer(&self, names: &Names, moves: &[Move], focus: Option<u8>) -> Offer {
        choices::offer(names, self, moves, focus)
    }

    fn stakes(&self, names: &Names) -> String {
        let disc = |lane| self.disc(self.mover(), lane);
        match self.phase() {
            Phase::Question { steps, .. } if self.score(self.mover()) + u32::from(steps) == distance(self) => {
                say!(names, gridlock_for_the_win)
            }
            Phase::Question { lane, steps } if disc(lane).step + steps == self.safe_step() => {
                say!(names, gridlock_to_be_safe, steps)
            }
            Phase::Question { steps, .. } => say!(names, gridlock_to_move, steps),
            Phase::Blitz { lane, answered, .. } => {
                let disc = names.subject(disc(lane).subject);
                say!(names, gridlock_blitz_stakes, question = answered + 1, questions = BLITZ_QUESTIONS, disc)
            }
            _ => String::new(),
        }
    }

    fn tell(names: &Names, event: &Event) -> String {
        let (who, disc) = (|side| names.side(side), |subject| names.subject(subject));
        match *event {
            Event::Toss { winner } => say!(names, gridlock_toss, side = who(winner)),
            Event::Advanced { side, subject, safe: true, .. } => {
                say!(names, gridlock_safe, side = who(side), disc = disc(subject))
            }
            Event::Advanced { side, subject, steps, .. } => {
                say!(names, gridlock_advanced, side = who(side), disc = disc(subject), steps)
            }
            Event::BlitzDeclared { side, subject, blocker } => {
                say!(names, gridlock_blitz_declared, side = who(side), rival = disc(blocker), disc = disc(subject))
            }
            Event::BlitzWon { side, blocker, setback } => {
                say!(names, gridlock_blitz_won, side = who(side), rival = disc(blocker), setback)
            }
            Event::BlitzLost { side, subject, setback } => {
                say!(names, gridlock_blitz_lost, side = who(side), disc = disc(subject), setback)
            }
        }
    }

    fn sum_up(names: &Names, event: &Event) -> Option<String> {
        Some(match *event {
            Event::Advanced { subject, safe: true, .. } => {
                say!(names, gridlock_safe_brief, disc = names.subject(subject))
            }
            Event::Advanced { subject, steps, .. } => {
                say!(names, gridlock_advanced_brief, disc = names.subject(subject), steps)
            }
            Event::BlitzWon { .. } => say!(names, gridlock_blitz_won_brief),
            Event::BlitzLost { .. } => say!(names, gridlock_blitz_lost_brief),
            Event::Toss { .. } | Event::BlitzDeclared { .. } => return None,
        })
    }
}
