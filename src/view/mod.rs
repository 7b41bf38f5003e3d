//! State to [`Screen`]. Every sentence that a player reads is here, and so is the decision who may see an answer.

mod cast;
pub mod control;
mod finale;
mod game;
mod games;
pub mod help;
mod lobby;
mod news;
pub mod notes;
mod panel;
mod private;
mod question;
pub mod screen;
pub mod server;
#[cfg(test)]
mod tests;
pub mod text;

pub use games::gridlock::named as gridlock_moves;
pub use news::{moved_on, old_board, play_by_play};
pub use panel::{host_panel, outdated_panel};
pub use private::{Private, answer, answer_form, key, name_form};
pub use screen::Screen;

use crate::table::{Stage, Table};
use crate::time::Time;
use cast::Cast;

/// The one message that everybody in the channel sees.
pub fn board(table: &Table, now: Time) -> Screen {
    let cast = Cast::new(table);
    let screen = match &table.stage {
        Stage::Lobby(lobby) => lobby::open(&cast, lobby),
        Stage::Closed { for_appeal: true, .. } => {
            Screen::say("This lobby made way for an appeal in the game before it.")
        }
        Stage::Closed { expired, .. } => lobby::closed(&cast, *expired),
        Stage::Play(play) => match play.ending() {
            Some(ending) => finale::screen(&cast, play, ending, now),
            None => game::screen(&cast, play, now),
        },
    };
    screen.fitted()
}
