//! A server's settings.

use crate::games::Kind;
use crate::table::options::{DEFAULT_CLOCK, Named};
use crate::table::settings::Settings;
use crate::view::look::title;
use crate::view::screen::{Panel, Screen, Tone};
use crate::view::text::{lines, name};
use crate::words::{Language, say};

pub fn screen(language: Language, (Settings { defaults, starters }, changed): &(Settings, bool)) -> Screen {
    let starters = match starters {
        Some(role) => say!(language, settings_starters, role = format!("<@&{role}>")),
        None => say!(language, settings_anyone),
    };
    let shared = say!(
        language,
        settings_options,
        answers = defaults.answers.unwrap_or_default().name(),
        clock = defaults.clock.unwrap_or(DEFAULT_CLOCK),
        minutes = defaults.minutes.unwrap_or(0),
        pace = defaults.pace.unwrap_or_default().name(),
        teams = defaults.teams.filter(|&teams| teams > 1).unwrap_or(0),
        board = defaults.board.unwrap_or_default().name(),
    );
    let games = Kind::ALL.iter().filter_map(|&kind| {
        let game = title(kind.setup(&defaults.own)?, language);
        Some(say!(language, settings_game, game, pack = name(defaults.pack(kind), 100)))
    });
    let panel = Panel::titled(say!(language, settings), lines([starters, shared].into_iter().chain(games)));
    Screen::say(if *changed { say!(language, settings_saved) } else { say!(language, settings_hint) })
        .with_panel(Panel { footer: say!(language, settings_footer), ..panel.toned(Tone::Primary) })
}
