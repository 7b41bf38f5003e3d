//! The host's view of teams, people and scores.

use super::Desk;
use super::scene::{Scene, at_desk, doing, paged};
use crate::ids::PersonId;
use crate::table::Action;
use crate::table::quiz::{MAX_TEAMS, QuizAction, TeamId};
use crate::view::control::Verb;
use crate::view::screen::{Button, Panel, Screen, Tone};
use crate::view::text::{lines, sentences};
use crate::words::say;

fn score(scene: &Scene, team: TeamId) -> String {
    scene.quiz.tally.standings.of(team).map_or_else(|| scene.team(team), |rank| scene.rank(rank))
}

fn adjust_button(scene: &Scene, team: TeamId) -> Button {
    let form = Verb::Form(Action::Quiz(QuizAction::Adjust(team, String::new())));
    scene.lasting(say!(scene, quiz_button_adjust), form).toned(Tone::Primary)
}

/// In the order of the standings.
pub fn teams(scene: &Scene, page: u8) -> Option<Screen> {
    let (crowd, standings) = (&scene.quiz.crowd, &scene.quiz.tally.standings);
    let unplaced = crowd.teams.keys().copied().filter(|&team| standings.of(team).is_none());
    let all = Vec::from_iter(standings.ranks.iter().map(|rank| rank.team).chain(unplaced));
    let (teams, next) = paged(&all, page);
    let options = teams.iter().map(|&team| (scene.team_label(team), at_desk(Desk::Team(team, 0))));
    let more = next.map(|page| scene.lasting(say!(scene, button_more_players), at_desk(Desk::Teams(page))));
    let screen = Screen::say(say!(scene, quiz_people, teams = u8::from(scene.in_teams())))
        .with_panel(Panel::new(lines(teams.iter().map(|&team| score(scene, team)))))
        .with_menu(scene.choices(0, say!(scene, quiz_menu_team, teams = u8::from(scene.in_teams())), options));
    (!all.is_empty()).then(|| screen.with_buttons(more.into_iter().chain([scene.back_button()])))
}

pub fn team(scene: &Scene, viewer: PersonId, id: TeamId, page: u8) -> Option<Screen> {
    let crowd = &scene.quiz.crowd;
    let all = Vec::from_iter(crowd.teams.get(&id).map(|_| crowd.members(id))?);
    if let ([(only, _)], false) = (&all[..], scene.in_teams()) {
        return Some(person(scene, viewer, *only));
    }
    let (members, next) = paged(&all, page);
    let names = Vec::from_iter(members.iter().map(|&(person, _)| scene.player(person))).join(", ");
    let members = members.iter().map(|&(person, player)| (player.name.to_string(), at_desk(Desk::Person(person))));
    let others = crowd.teams.keys().filter(|&&other| other != id && scene.in_teams());
    let merges = others.map(|&other| (scene.team_label(other), at_desk(Desk::Merge(id, other))));
    let rename = Verb::Form(Action::Quiz(QuizAction::Rename(id, String::new())));
    let buttons = [
        Some(adjust_button(scene, id)),
        scene.in_teams().then(|| scene.lasting(say!(scene, quiz_button_rename), rename)),
        next.map(|page| scene.lasting(say!(scene, button_more_players), at_desk(Desk::Team(id, page)))),
        Some(scene.back_button()),
    ];
    let screen = Screen::say(lines([score(scene, id), names]))
        .with_menu(scene.choices(0, say!(scene, quiz_menu_member), members))
        .with_menu(scene.choices(1, say!(scene, quiz_menu_merge), merges));
    Some(screen.with_buttons(buttons.into_iter().flatten()))
}

pub fn confirm_merge(scene: &Scene, from: TeamId, into: TeamId) -> Screen {
    let merge = scene.lasting(say!(scene, quiz_button_merge), doing(QuizAction::Merge(from, into))).toned(Tone::Bad);
    Screen::say(say!(scene, quiz_confirm_merge, from = scene.team(from), into = scene.team(into)))
        .with_buttons([merge, scene.back_button()])
}

/// They need not be playing.
pub fn person(scene: &Scene, viewer: PersonId, id: PersonId) -> Screen {
    let (quiz, player) = (scene.quiz, scene.quiz.crowd.players.get(&id));
    let is_cohost = quiz.cohosts.contains(&id);
    let about = match player {
        _ if quiz.is_host(scene.table, id) => say!(scene, quiz_person_hosts, person = scene.player(id)),
        Some(player) if player.barred => say!(scene, quiz_person_barred, person = scene.player(id)),
        Some(player) if scene.in_teams() => {
            say!(scene, quiz_person_on, person = scene.player(id), team = scene.team(player.team))
        }
        Some(_) => String::new(),
        None => say!(scene, quiz_person_absent, person = scene.player(id)),
    };
    let alone = player.filter(|player| !scene.in_teams() && !player.barred).map(|player| player.team);
    let hosting = if is_cohost { say!(scene, quiz_button_drop_cohost) } else { say!(scene, quiz_button_cohost) };
    let buttons = [
        alone.map(|team| adjust_button(scene, team)),
        (scene.table.host != Some(id) && !(is_cohost && id == viewer))
            .then(|| scene.lasting(hosting, doing(QuizAction::CoHost(id, !is_cohost)))),
        player.map(|player| match player.barred {
            true => scene.lasting(say!(scene, quiz_button_let_back), doing(QuizAction::Bar(id, false))),
            false => scene.lasting(say!(scene, button_remove), doing(QuizAction::Bar(id, true))).toned(Tone::Bad),
        }),
        Some(scene.back_button()),
    ];
    let teams = player.filter(|_| scene.in_teams()).into_iter().flat_map(|player| {
        let others = quiz
            .crowd
            .teams
            .keys()
            .filter(|&&team| team != player.team)
            .map(|&team| (scene.team_label(team), Some(team)));
        others.chain((quiz.crowd.teams.len() < MAX_TEAMS).then(|| (say!(scene, quiz_button_new_team), None)))
    });
    let moves = teams.map(|(label, team)| (label, doing(QuizAction::Move(id, team))));
    Screen::say(sentences([about].into_iter().chain(alone.map(|team| score(scene, team)))))
        .with_menu(scene.choices(0, say!(scene, quiz_menu_move), moves))
        .with_buttons(buttons.into_iter().flatten())
}
