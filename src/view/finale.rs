//! The last message of a game.

use std::cmp::Reverse;

use super::cast::Cast;
use super::control::Verb;
use super::lobby::roll_call;
use super::screen::{Panel, Screen, Tone};
use super::text::{count, lines, list};
use super::{game, news};
use crate::table::{Action, Ending, Highlight, How, Play};
use crate::time::Time;

const HONOURED: usize = 3;

pub fn screen(cast: &Cast, play: &Play, ending: Ending, now: Time) -> Screen {
    let table = cast.table;
    let winner = ending.winner.map(|side| cast.side(side)).unwrap_or_default();
    let headline = match ending.how {
        How::Won => format!("{winner} wins!"),
        How::OnTime => format!("Time is up, and {winner} wins!"),
        How::SuddenDeath => format!("{winner} wins in sudden death!"),
        How::Forfeit if ending.void => {
            format!("{winner} wins, as the last side left. It does not count in the standings.")
        }
        How::Forfeit => format!("{winner} wins, as the last side left."),
        How::Ended => "The game was ended early, with no winner. Here is how it stood.".to_owned(),
        How::Abandoned => "Nobody is playing any more, so the game is over. Here is how it stood.".to_owned(),
    };
    let standings = play.standings(&table.roster).into_iter().map(|(place, side)| {
        let left = if table.roster.seats[side].out { ", left" } else { "" };
        format!("{place}\\. {} · {}{left}", cast.side(side), cast.look.score(&play.run.game, side))
    });
    let champions = ending.winner.filter(|&side| table.roster.members(side).nth(1).is_some());
    let results = Panel::titled("Standings", lines(standings))
        .toned(Tone::Good)
        .with_field("The winning team", champions.map(|side| roll_call(cast, side, false)).unwrap_or_default())
        .with_field("Best at playing along", best_along(cast))
        .with_field(format!("Turning points, in {}", count(play.run.questions, "question")), recap(cast, play));
    let play_on =
        play.seat_to_play_on(table).map(|side| cast.action("Play on against a computer", Action::TakeOver(side)));
    let play_on = play_on.or(play.can_be_taken_up(&table.roster).then(|| cast.action("Play on", Action::Resume)));
    let rematch = cast.button("Rematch", Verb::Rematch).toned(Tone::Primary);
    Screen::say(format!("🏆 {headline}"))
        .with_panel(Panel { fields: Vec::new(), ..game::board(cast, play, now) })
        .with_panel(news::panel(cast, play))
        .with_panel(results)
        .with_buttons([rematch].into_iter().chain(play_on).chain(game::verdict_buttons(cast, play, now)))
}

fn best_along(cast: &Cast) -> String {
    let mut people = cast.table.results().map(|results| results.people).unwrap_or_default();
    people.retain(|person| person.along > 0);
    people.sort_by_key(|person| Reverse(person.along));
    let ranks = people.chunk_by(|one, next| one.along == next.along).zip(["🥇", "🥈", "🥉"]);
    lines(ranks.map(|(equals, medal)| {
        let known = equals.iter().filter_map(|person| cast.table.roster.person(person.id));
        let mut names: Vec<String> = known.take(HONOURED).map(|person| cast.person(person)).collect();
        if equals.len() > HONOURED {
            names.push(format!("{} more", equals.len() - HONOURED));
        }
        format!("{medal} {} · {}", list(names), count(equals[0].along, "point"))
    }))
}

fn recap(cast: &Cast, play: &Play) -> String {
    lines(play.run.highlights.iter().map(|(question, highlight)| {
        let what = match highlight {
            Highlight::Event(event) => cast.look.tell(cast, event),
            Highlight::TookLead(side) => format!("{} takes the lead, and is never overtaken.", cast.side(*side)),
        };
        format!("Question {question}: {what}")
    }))
}
