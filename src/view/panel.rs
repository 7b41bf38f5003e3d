//! The host's private panel.

use super::cast::Cast;
use super::control::Verb;
use super::games;
use super::screen::{Button, MAX_OPTIONS, Menu, Screen, Tone};
use crate::table::{Action, Actor, Lobby, Play, Refusal, Stage, Table};

pub fn host_panel(table: &Table, actor: &Actor, page: u8) -> Result<Screen, Refusal> {
    if !table.is_live() {
        return Err(Refusal::Over);
    }
    table.require_host(actor)?;
    let cast = Cast::new(table);
    let pages = table.roster.players().count().div_ceil(MAX_OPTIONS).max(1);
    let page = usize::from(page) % pages;
    let more = (pages > 1).then(|| cast.button("More players", Verb::Panel(page as u8 + 1)));
    let players = || table.roster.players().skip(page * MAX_OPTIONS).take(MAX_OPTIONS);
    let mut removals: Vec<_> = players().map(|person| (cast.person_label(person), Action::Remove(person.id))).collect();
    let heirs = players().filter(|person| Some(person.id) != table.host);
    let heirs = heirs.map(|person| (cast.person_label(person), Action::HandOver(person.id)));
    let screen = match &table.stage {
        Stage::Play(play) => in_play(&cast, play, more),
        Stage::Lobby(lobby) => {
            let computers = table.roster.sides().filter(|&side| table.roster.is_computer(side));
            removals.extend(computers.map(|side| (cast.side_label(side), Action::RemoveComputer(side))));
            in_lobby(&cast, lobby, actor, more)
        }
        Stage::Closed { .. } => return Err(Refusal::Over),
    };
    Ok(screen.with_menu(cast.menu(0, "Remove a player", removals)).with_menu(cast.menu(
        1,
        "Hand over the hosting",
        heirs,
    )))
}

/// For a host who aimed at a turn that has passed.
pub fn outdated_panel(table: &Table, actor: &Actor) -> Result<Screen, Refusal> {
    let panel = host_panel(table, actor, 0)?;
    Ok(Screen { content: format!("The game had moved on, so that did nothing.\n{}", panel.content), ..panel })
}

fn in_lobby(cast: &Cast, lobby: &Lobby, actor: &Actor, more: Option<Button>) -> Screen {
    let table = cast.table;
    let sit_out = table.roster.side_of(actor.id).map(|_| cast.action("Host without playing", Action::SitOut));
    let close = cast.action("Close lobby", Action::End).toned(Tone::Bad);
    let most_teams = table.options.setup.max_sides().min(table.roster.players().count()) as u8;
    let deals = (2..=most_teams).map(|teams| (format!("{teams} teams"), Action::Deal(teams)));
    let subjects = (0..).zip(&lobby.choices).map(|(place, name)| (name.clone(), Action::Subjects(vec![place])));
    let picks = table.subjects.len();
    let subjects = Menu { picks, ..cast.menu(3, &format!("Pick {picks} subjects"), subjects) };
    Screen::say("**Host panel.** Set the table, then press Begin in the lobby.")
        .with_buttons(sit_out.into_iter().chain(more).chain([close]))
        .with_menu(cast.menu(2, "Deal everyone into even teams", deals))
        .with_menu(subjects)
}

fn in_play(cast: &Cast, play: &Play, more: Option<Button>) -> Screen {
    let table = cast.table;
    let open = play.awaited().filter(|_| play.appeal().is_none());
    let controls = [
        open.filter(|_| play.hold.is_none()).map(|_| cast.action("Pause", Action::Pause)),
        open.filter(|_| play.hold.is_some()).map(|_| cast.action("Resume", Action::Resume).toned(Tone::Primary)),
        open.map(|_| cast.action("Skip turn", Action::Skip)),
        open.and(play.asking()).map(|_| cast.action("Replace question", Action::Replace)),
        Some(cast.action("End game", Action::End).toned(Tone::Bad)),
    ];
    let off = table.options.setup.variants().into_iter().filter(|(_, on)| !on && play.run.tiebreak.is_none());
    let variants = off.map(|(variant, _)| cast.action(games::variant(variant).0, Action::Enable(variant)));
    let empty = table.roster.sides().filter(|&side| table.roster.seats[side].out);
    let empty = empty.map(|side| (cast.side_label(side), Action::TakeOver(side)));
    let turn = open.map(|side| format!(" {} is on the move.", cast.side(side))).unwrap_or_default();
    Screen::say(format!("**Host panel.**{turn}"))
        .with_buttons(controls.into_iter().flatten())
        .with_buttons(variants.chain(more))
        .with_menu(cast.menu(2, "Give an empty seat to a computer", empty))
}
