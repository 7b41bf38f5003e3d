//! The pages behind the host's panel.

use super::control::{HostPage, Verb};
use super::lobby::team;
use super::names::Names;
use super::panel::page_of_players;
use super::screen::{Button, Panel, Screen, Tone};
use super::text::lines;
use crate::ids::PersonId;
use crate::table::{Action, Actor, Refusal};
use crate::words::say;

pub fn host_page(names: &Names, actor: &Actor, page: HostPage) -> Result<Screen, Refusal> {
    if !names.table.is_live() || names.table.quiz().is_some() {
        return Err(Refusal::Over);
    }
    names.table.require_host(actor)?;
    match page {
        HostPage::Teams(page) => Ok(teams(names, page)),
        HostPage::Player(person) => player(names, person),
        HostPage::End => confirm_end(names, actor),
    }
}

fn back(names: &Names, to: Verb) -> Button {
    names.button(say!(names, button_back_to_panel), to)
}

fn teams(names: &Names, page: u8) -> Screen {
    let roster = &names.table.roster;
    let (players, more) = page_of_players(names, page, |page| Verb::Host(HostPage::Teams(page)));
    let players = players.iter().map(|person| (names.person_label(person), Verb::Host(HostPage::Player(person.id))));
    let renames = roster.open_teams().map(|it| (names.side_label(it), Verb::Form(Action::Rename(it, String::new()))));
    Screen::say(say!(names, panel))
        .with_panel(Panel { fields: roster.open_teams().map(|side| team(names, side)).collect(), ..Panel::default() })
        .with_menu(names.menu(0, say!(names, menu_player), players))
        .with_menu(names.menu(1, say!(names, menu_rename), renames))
        .with_buttons(more.into_iter().chain([back(names, Verb::Panel(0))]))
        .fitted()
}

fn player(names: &Names, person: PersonId) -> Result<Screen, Refusal> {
    let roster = &names.table.roster;
    let side = roster.side_of(person).ok_or(Refusal::NoSuchPerson)?;
    let others = roster.open_teams().filter(|&team| team != side);
    let moves = others.map(|team| (names.side_label(team), Action::Assign(person, team)));
    let promote = (roster.captain(side) != Some(person))
        .then(|| names.action(say!(names, button_make_captain), Action::Captain(person)));
    Ok(Screen::say(say!(names, panel_player, player = names.anybody(person), side = names.side(side)))
        .with_menu(names.menu(0, say!(names, menu_move), moves))
        .with_buttons(promote.into_iter().chain([back(names, Verb::Host(HostPage::Teams(0)))])))
}

fn confirm_end(names: &Names, actor: &Actor) -> Result<Screen, Refusal> {
    let (play, roster) = (names.table.play().ok_or(Refusal::NotBegun)?, &names.table.roster);
    let leader = play.sole_leader(roster).filter(|_| play.appeal().is_none());
    let lead = leader.map(|side| match play.would_count(roster, side) && roster.allegiance(actor.id) != Some(side) {
        true => say!(names, panel_crown_counts, side = names.side(side)),
        false => say!(names, panel_crown_void, side = names.side(side)),
    });
    let crown = leader.map(|side| {
        names.action(say!(names, button_crown, side = names.side_label(side)), Action::Crown(side)).toned(Tone::Primary)
    });
    let end = names.action(say!(names, button_end_unwon), Action::End).toned(Tone::Bad);
    Ok(Screen::say(lines([say!(names, panel_end)].into_iter().chain(lead)))
        .with_buttons(crown.into_iter().chain([end, back(names, Verb::Panel(0))])))
}
