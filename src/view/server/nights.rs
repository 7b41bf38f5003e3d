//! Scheduled nights. What is posted in the channel is in the default language.

use crate::games::Kind;
use crate::problem::Problem;
use crate::records::Night;
use crate::time::Time;
use crate::view::problems;
use crate::view::screen::{Panel, Screen};
use crate::view::text::{dated, lines, name, plain, relative, sentences};
use crate::words::{Language, say};

fn game(language: Language, night: &Night) -> String {
    (night.plan.game.info().name)(language)
}

fn role(night: &Night) -> Option<String> {
    night.plan.role.map(|role| format!("<@&{role}>"))
}

/// On the wall clock of its own zone, for where a timestamp cannot be shown.
pub fn label(language: Language, night: &Night) -> String {
    let [day, date, time] = ["%A", "%-d %B %Y", "%H:%M"].map(|form| night.plan.local.strftime(form).to_string());
    let (game, zone) = (game(language, night), &night.plan.zone);
    let label = match night.plan.weekly {
        true => say!(language, night_weekly, game, day, time, zone),
        false => say!(language, night_once, game, day, date, time, zone),
    };
    plain(&label, 100)
}

pub(super) fn title(language: Language, night: &Night) -> String {
    format!("**{}**", name(&label(language, night), 100))
}

fn entry(language: Language, night: &Night) -> String {
    let (channel, when) = (format!("<#{}>", night.place.channel), dated(night.due_at));
    match role(night) {
        Some(role) => say!(language, night_reminding, night = title(language, night), channel, role, when),
        None => say!(language, night, night = title(language, night), channel, when),
    }
}

/// `mentionable` says that its role lets anybody mention it.
pub fn scheduled(language: Language, night: &Night, mentionable: bool) -> Screen {
    let unheard = role(night).filter(|_| !mentionable).map(|role| say!(language, night_role_unheard, role));
    let scheduled = say!(language, night_scheduled, night = entry(language, night), when = relative(night.due_at));
    Screen::say(lines([scheduled].into_iter().chain(unheard)))
}

pub fn list(language: Language, nights: &[Night]) -> Screen {
    if nights.is_empty() {
        return Screen::say(say!(language, nights_none));
    }
    let entries = lines(nights.iter().map(|night| entry(language, night)));
    Screen::default().with_panel(Panel::titled(say!(language, nights), entries)).fitted()
}

pub fn cancelled(language: Language, night: &Night) -> Screen {
    Screen::say(say!(language, night_cancelled, night = title(language, night)))
}

/// `busy` says that the channel has a game going.
pub fn reminder(night: &Night, now: Time, busy: bool) -> Screen {
    let language = Language::default();
    let (game, when) =
        (game(language, night), if now < night.due_at { relative(night.due_at) } else { say!(language, night_now) });
    let call = match night.plan.game {
        Kind::Quiz => say!(language, night_reminder_of_quiz, when, busy = u8::from(busy)),
        _ if busy => say!(language, night_reminder_busy, game, when),
        _ => say!(language, night_reminder, game, when),
    };
    Screen { role_ping: night.plan.role, ..Screen::say(sentences(role(night).into_iter().chain([call]))) }
}

pub fn skipped(night: &Night) -> Screen {
    let (language, command) = (Language::default(), night.plan.game.key());
    Screen::say(say!(language, night_skipped, game = game(language, night), when = dated(night.due_at), command))
}

pub fn not_opened(night: &Night, problem: &Problem) -> Screen {
    let (language, cause) = (Language::default(), problems::note(Language::default(), problem).content);
    Screen::say(say!(language, night_not_opened, game = game(language, night), command = night.plan.game.key(), cause))
}
