//! The live message of a game under way.

use super::cast::Cast;
use super::control::{Target, Verb};
use super::screen::{Button, Panel, Screen, Tone};
use super::text::{lines, list, relative};
use super::{games, news, question};
use crate::rules::Side;
use crate::table::{Action, Appeal, MISSES_TO_DROP, Play, Prompt, Verdict};
use crate::time::Time;

pub fn screen(cast: &Cast, play: &Play, now: Time) -> Screen {
    let front = match (play.appeal(), &play.last, play.awaited()) {
        (Some(appeal), Some(last), _) => appeal_screen(cast, play, appeal, last),
        (_, _, Some(side)) if play.hold.is_none() => prompt_screen(cast, play, side),
        _ => pause_screen(cast),
    };
    let panels = [board(cast, play, now), news::panel(cast, play)];
    let behind = panels.into_iter().fold(Screen::default(), Screen::with_panel).panels;
    let mut extras = verdict_buttons(cast, play, now);
    let roster = &cast.table.roster;
    if roster.teams || roster.seats.iter().any(|seat| seat.out) {
        extras.push(cast.action("Join", Action::Join));
    }
    extras.push(cast.button("Host", Verb::Panel(0)));
    Screen { panels: [behind, front.panels].concat(), ..front }.with_buttons(extras)
}

pub fn board(cast: &Cast, play: &Play, now: Time) -> Panel {
    let mut title = games::title(cast.table.options.setup);
    let mut panel = cast.look.board(cast, &play.run.game);
    match play.ends_at.filter(|_| play.awaited().is_some() && play.hold.is_none()) {
        _ if play.run.sudden_death => title += " · sudden death",
        Some(ends_at) if ends_at <= now => title += " · last round",
        Some(ends_at) => panel = panel.with_field("Last round", relative(ends_at)),
        None => {}
    }
    Panel { title, ..panel }
}

/// They name the verdict's own prompt, so that they outlast the moves made since.
pub fn verdict_buttons(cast: &Cast, play: &Play, now: Time) -> Vec<Button> {
    let Some(last) = &play.last else { return Vec::new() };
    let appealable = play.check_appealable(&cast.table.options, now).is_ok();
    let buttons = [
        appealable.then(|| about(cast, last, "Appeal", Verb::Do(Action::Appeal))),
        last.upheld_text().map(|_| about(cast, last, "Remember answer", Verb::Do(Action::Remember))),
        Some(about(cast, last, "Flag question", Verb::Flag)),
    ];
    buttons.into_iter().flatten().collect()
}

fn about(cast: &Cast, verdict: &Verdict, label: &str, verb: Verb) -> Button {
    Button::new(Target { prompt: verdict.prompt, ..cast.target() }.id(&verb), label)
}

fn prompt_screen(cast: &Cast, play: &Play, side: Side) -> Screen {
    let table = cast.table;
    let computer = table.roster.is_computer(side);
    let mut screen = match table.roster.seats[side].missed {
        _ if computer => Screen::say(format!("{} is playing.", cast.side(side))),
        missed if missed + 1 == MISSES_TO_DROP => cast.summon(&[side], None, "your turn. Miss it and you are out."),
        _ => cast.summon(&[side], None, "your turn."),
    };
    let deadline = format!("Time runs out {}.", relative(table.deadline));
    let (text, buttons) = match &play.prompt {
        Prompt::Question(asking) => {
            screen.panels = question::panels(cast, play, asking);
            return question::with_controls(screen, cast, play, asking);
        }
        _ if computer => (format!("{} is thinking…", cast.side(side)), Vec::new()),
        Prompt::Choice { focus, .. } => {
            let offer = cast.look.offer(cast, &play.run.game, &play.moves(), *focus);
            (lines([format!("{}: {}", cast.side(side), offer.text), deadline]), offer.buttons)
        }
        Prompt::Ready { .. } | Prompt::Over(_) => {
            let call = format!("Ask for it when you have {} seconds to spare.", table.options.clock);
            let ready = cast.action("Show question", Action::Ready).toned(Tone::Primary);
            (lines([question::heading(cast, play), call, deadline]), vec![ready])
        }
    };
    screen.with_panel(Panel::new(text).toned(Tone::Primary)).with_buttons(buttons)
}

fn pause_screen(cast: &Cast) -> Screen {
    let host = cast.host().unwrap_or_else(|| "The host".to_owned());
    let end = relative(cast.table.neglected_at());
    let text = format!("The clocks are stopped. {host} or a moderator can resume; left alone, the game ends {end}.");
    Screen::say("The game is paused.")
        .with_panel(Panel::new(text).toned(Tone::Primary))
        .with_buttons([cast.action("Resume", Action::Resume).toned(Tone::Primary)])
}

fn appeal_screen(cast: &Cast, play: &Play, appeal: &Appeal, last: &Verdict) -> Screen {
    let table = cast.table;
    let jury = appeal.jury(&table.roster);
    let judge = table.host.filter(|&host| table.roster.side_of(host) != Some(appeal.by));
    let (now, then) = if last.right { ("right", "wrong") } else { ("wrong", "right") };
    let voters = list(jury.iter().map(|&side| cast.side(side)));
    let deciders = match cast.host().filter(|_| judge.is_some()) {
        Some(host) if jury.len() > 1 => format!("{voters} vote, or {host} rules as host"),
        _ if jury.len() > 1 => format!("{voters} vote"),
        _ => format!("{voters} decides"),
    };
    let text = lines([
        format!("{} appeals: should that have counted as **{then}**?", cast.side(appeal.by)),
        format!("The clocks are stopped, so look it up. {deciders}."),
        if jury.len() > 1 {
            format!("{} of {} sides have voted.", appeal.votes.len(), jury.len())
        } else {
            String::new()
        },
        if play.appeals_own_question() {
            format!("Their own question stays on the clock, and runs out {}.", relative(table.deadline))
        } else {
            String::new()
        },
        format!("With no vote, it stays {now} {}.", relative(appeal.until)),
    ]);
    cast.summon(&jury, judge, "an appeal needs your vote.")
        .with_panel(Panel::new(text).toned(Tone::Primary))
        .with_buttons([
            about(cast, last, "Overturn", Verb::Do(Action::Overturn(true))).toned(Tone::Primary),
            about(cast, last, "Let it stand", Verb::Do(Action::Overturn(false))).toned(Tone::Primary),
        ])
}
