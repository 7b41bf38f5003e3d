//! The host's private panel.

use super::control::Verb;
use super::names::Names;
use super::screen::{Button, MAX_OPTIONS, Menu, Screen, Tone};
use super::text::lines;
use crate::table::{Action, Actor, Lobby, Play, Refusal, Stage};
use crate::words::say;

pub fn host_panel(names: &Names, actor: &Actor, page: u8) -> Result<Screen, Refusal> {
    let table = names.table;
    if !table.is_live() {
        return Err(Refusal::Over);
    }
    table.require_host(actor)?;
    let pages = table.roster.players().count().div_ceil(MAX_OPTIONS).max(1);
    let page = usize::from(page) % pages;
    let more = (pages > 1).then(|| names.button(say!(names, button_more_players), Verb::Panel(page as u8 + 1)));
    let players = || table.roster.players().skip(page * MAX_OPTIONS).take(MAX_OPTIONS);
    let mut removals: Vec<_> =
        players().map(|person| (names.person_label(person), Action::Remove(person.id))).collect();
    let heirs = players().filter(|person| Some(person.id) != table.host);
    let heirs = heirs.map(|person| (names.person_label(person), Action::HandOver(person.id)));
    let screen = match &table.stage {
        Stage::Play(play) => in_play(names, play, more),
        Stage::Lobby(lobby) => {
            let computers = table.roster.sides().filter(|&side| table.roster.is_computer(side));
            removals.extend(computers.map(|side| (names.side_label(side), Action::RemoveComputer(side))));
            in_lobby(names, lobby, actor, more)
        }
        Stage::Closed { .. } | Stage::Quiz(_) => return Err(Refusal::Over),
    };
    let screen = screen.with_menu(names.menu(0, say!(names, menu_remove), removals));
    Ok(screen.with_menu(names.menu(1, say!(names, menu_hand_over), heirs)))
}

/// For a host who aimed at a turn that has passed.
pub fn outdated_panel(names: &Names, actor: &Actor) -> Result<Screen, Refusal> {
    let panel = host_panel(names, actor, 0)?;
    Ok(Screen { content: lines([say!(names, panel_outdated), panel.content]), ..panel })
}

fn in_lobby(names: &Names, lobby: &Lobby, actor: &Actor, more: Option<Button>) -> Screen {
    let table = names.table;
    let sit_out = table.roster.side_of(actor.id).map(|_| names.action(say!(names, button_sit_out), Action::SitOut));
    let close = names.action(say!(names, button_close_lobby), Action::End).toned(Tone::Bad);
    let most_teams = table.options.setup.info().max_sides.min(table.roster.players().count()) as u8;
    let deals = (2..=most_teams).map(|teams| (say!(names, panel_teams, teams), Action::Deal(teams)));
    let subjects = (0..).zip(&lobby.choices).map(|(place, name)| (name.clone(), Action::Subjects(vec![place])));
    let picks = table.subjects.len();
    let subjects = Menu { picks, ..names.menu(3, say!(names, menu_subjects, count = picks), subjects) };
    Screen::say(say!(names, panel_lobby))
        .with_buttons(sit_out.into_iter().chain(more).chain([close]))
        .with_menu(names.menu(2, say!(names, menu_deal), deals))
        .with_menu(subjects)
}

fn in_play(names: &Names, play: &Play, more: Option<Button>) -> Screen {
    let table = names.table;
    let open = play.awaited().filter(|_| play.appeal().is_none());
    let controls = [
        open.filter(|_| play.hold.is_none()).map(|_| names.action(say!(names, button_pause), Action::Pause)),
        open.filter(|_| play.hold.is_some())
            .map(|_| names.action(say!(names, button_resume), Action::Resume).toned(Tone::Primary)),
        open.map(|_| names.action(say!(names, button_skip), Action::Skip)),
        open.and(play.asking()).map(|_| names.action(say!(names, button_replace), Action::Replace)),
        Some(names.action(say!(names, button_end), Action::End).toned(Tone::Bad)),
    ];
    let off = table.options.setup.variants(false).filter(|_| play.run.tiebreak.is_none());
    let variants = off.map(|variant| names.action((variant.title)(names.language), Action::Enable(variant)));
    let empty = table.roster.sides().filter(|&side| table.roster.seats[side].out);
    let empty = empty.map(|side| (names.side_label(side), Action::TakeOver(side)));
    Screen::say(open.map_or_else(|| say!(names, panel), |side| say!(names, panel_turn, side = names.side(side))))
        .with_buttons(controls.into_iter().flatten())
        .with_buttons(variants.chain(more))
        .with_menu(names.menu(2, say!(names, menu_take_over), empty))
}
