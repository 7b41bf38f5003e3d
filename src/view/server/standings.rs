//! Leaderboards, and one person's record.

use std::cmp::Reverse;

use crate::rules::{Feat, Kind};
use crate::store::standings::{Leaderboard, Scope, Standing, Stats};
use crate::view::games::{look, short_name};
use crate::view::screen::{Panel, Screen, Tone};
use crate::view::text::{count, lines, list, name};

const LISTED_CATEGORIES: usize = 16;
pub const LISTED_LINES: usize = 15;
const NAMES_A_LINE: usize = 10;
const NAMES_BY_WINS: usize = 30;
pub const NAMES_ALONG: usize = 10;

/// What a place by wins goes by.
pub fn merit(standing: &Standing) -> (i64, Option<i64>) {
    (standing.wins, standing.rating)
}

fn record(standing: &Standing) -> String {
    let rating = standing.rating.map_or_else(|| "unrated".to_owned(), |rating| format!("rating {rating}"));
    format!("{} in {} · {rating}", count(standing.wins, "win"), count(standing.games, "game"))
}

/// Equals share a place, and those with the same `detail` a line, as teammates often do. Gives the lines, and whom
/// they name.
fn ranked<Merit: PartialEq>(
    rows: &[Standing],
    most_names: usize,
    merit: impl Fn(&Standing) -> Merit,
    detail: impl Fn(&Standing) -> String,
) -> (String, Vec<&Standing>) {
    let (mut listed, mut named) = (Vec::new(), Vec::new());
    for equals in rows.chunk_by(|one, next| detail(one) == detail(next)).take(LISTED_LINES) {
        let shown = &equals[..equals.len().min(NAMES_A_LINE).min(most_names - named.len())];
        let Some(first) = shown.first() else { break };
        let place = 1 + rows.iter().take_while(|other| merit(other) != merit(first)).count();
        let others = (shown.len() < equals.len()).then(|| "others".to_owned());
        let names = list(shown.iter().map(|row| name(&row.name, 64)).chain(others));
        listed.push(format!("{place}\\. **{names}** · {}", detail(first)));
        named.extend(shown);
    }
    (lines(listed), named)
}

pub fn leaderboard(scope: Scope, board: &Leaderboard, own: Option<&Standing>) -> Screen {
    let game = scope.game.map_or("All games", |kind| look(kind).name());
    let period = scope.month.map_or_else(|| "all time".to_owned(), |month| month.0.strftime("%B %Y").to_string());
    let (mut wins, named) = ranked(&board.by_wins, NAMES_BY_WINS, merit, record);
    if named.is_empty() {
        wins = "No game has been won yet. `/hockey start` or `/gridlock start` opens one.".to_owned();
    }
    let (along, _) = ranked(&board.by_along, NAMES_ALONG, |row| row.along, |row| count(row.along, "point"));
    let own = own.filter(|own| own.games > 0 && !named.contains(own));
    let own = own.map(|own| format!("**{}** · {}", name(&own.name, 64), record(own))).unwrap_or_default();
    let footer = "Ratings start at 1000. Games against computers are unrated.".to_owned();
    let panel = Panel { footer, ..Panel::titled(format!("{game}, {period}"), wins) }.toned(Tone::Primary);
    Screen::default().with_panel(panel.with_field("Further down", own).with_field("Playing along", along)).fitted()
}

pub fn bad_month() -> Screen {
    Screen::say("I don't know that month. Pick one from the list, or write it like `2026-12`.")
}

pub fn stats(person: &str, games: &[(Kind, Standing)], stats: &Stats) -> Screen {
    let person = name(person, 64);
    // A result that was taken back leaves its rows, at zero.
    if games.iter().all(|(_, standing)| standing.games == 0) && stats.categories.is_empty() {
        return Screen::say(format!("**{person}** has no finished game on this server yet."));
    }
    let share =
        |&(right, asked): &(i64, i64)| format!("{}% ({right} of {asked})", (100 * right + asked / 2) / asked.max(1));
    let total = stats.categories.values().fold((0, 0), |sum, category| (sum.0 + category.0, sum.1 + category.1));
    let feat = |label, won, lost| {
        let [won, lost] = [won, lost].map(|feat| stats.feats.get(&feat).copied().unwrap_or(0));
        format!("{label}: {won} won, {lost} lost")
    };
    let played = games.iter().filter(|(_, standing)| standing.games > 0);
    let played = played.map(|(kind, standing)| format!("{}: {}", look(*kind).name(), record(standing)));
    let summary = [format!("**{person}**")].into_iter().chain(played).chain([
        format!("Right answers: {}", share(&total)),
        format!("Best streak in a game: {}", stats.streaks.keys().max().unwrap_or(&0)),
        format!("Play-along points: {}", games.iter().map(|(_, standing)| standing.along).sum::<i64>()),
        feat("Bodychecks", Feat::BodycheckWon, Feat::BodycheckLost),
        feat("Blitzes", Feat::BlitzWon, Feat::BlitzLost),
    ]);
    let mut categories: Vec<_> = stats.categories.iter().collect();
    categories.sort_by_key(|(_, (_, asked))| Reverse(*asked));
    let categories = categories.into_iter().take(LISTED_CATEGORIES).map(|(category, answers)| {
        format!(
            "{}: {}",
            if category.is_empty() { "Mixed".into() } else { name(short_name(category), 40) },
            share(answers)
        )
    });
    let panel = Panel::new(lines(summary)).toned(Tone::Primary).with_field("By category", lines(categories));
    Screen::default().with_panel(panel).fitted()
}
