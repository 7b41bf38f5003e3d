//! State to [`Screen`]. It picks each sentence from the catalogue, and decides who may see an answer.

pub mod control;
mod finale;
mod game;
pub mod help;
mod lobby;
pub mod look;
pub mod media;
pub mod names;
mod news;
pub mod notes;
mod panel;
mod private;
pub mod problems;
mod question;
pub mod screen;
pub mod server;
#[cfg(test)]
mod tests;
pub mod text;
pub use news::{moved_on, old_board, play_by_play};
pub use panel::{host_panel, outdated_panel};
pub use private::{Private, answer, answer_form, key, name_form};
pub use screen::Screen;

use crate::table::{Stage, Table};
use crate::time::Time;
use names::Names;

/// The one message that everybody in the channel sees.
pub fn board(table: &Table, now: Time) -> Screen {
    let names = Names::public(table);
    let screen = match &table.stage {
        Stage::Lobby(lobby) => lobby::open(&names, lobby),
        &Stage::Closed { expired, for_appeal } => lobby::closed(&names, expired, for_appeal),
        Stage::Play(play) => match play.ending() {
            Some(ending) => finale::screen(&names, play, ending, now),
            None => game::screen(&names, play, now),
        },
    };
    screen.fitted()
}
