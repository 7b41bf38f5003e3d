//! What must hold once the faults have stopped and the players have gone.

use std::collections::BTreeMap;

use super::ledger::Game;
use super::link::Life;
use super::requests::everybody;
use super::tally::Sight;
use super::world::{GUILD, State, World};
use crate::games::{self, Feat, Kind};
use crate::ids::{GameId, PersonId};
use crate::lock::lock;
use crate::records::{Scope, Stats};
use crate::rules::{Rules, Side};
use crate::store::games::GameStorage;
use crate::table::{News, PersonResult, Results};
use crate::time::{MINUTE, Time};

pub async fn run(world: &World) {
    let give_up_at = world.stopwatch.now() + MINUTE * 20;
    while let Some(unrest) = unrest(world) {
        world.state().require(world.stopwatch.now() < give_up_at, || unrest);
        world.wait(10_000..20_000).await;
    }
    let mut state = world.state();
    check_replies(&mut state);
    let mut events: BTreeMap<GameId, Vec<(i64, String)>> = BTreeMap::new();
    for (game, revision, news) in world.database.events() {
        events.entry(game.into()).or_default().push((revision, news));
    }
    for index in 0..state.games.len() {
        let game = &state.games[index];
        let logged = events.remove(&game.table.id).unwrap_or_default();
        let (complete, agrees) = (logged == game.events, agrees_with_events(game, &logged));
        let overtaken = !game.set_aside && !game.seen.contains_key(&(game.table.prompt, game.table.page));
        state.require(complete, || format!("the log of game {index} is not what was saved"));
        state.require(agrees, || format!("the result of game {index} does not agree with its events"));
        if overtaken {
            state.tally.see(Sight::LastMessageOvertaken);
        }
    }
    let results: Vec<Results> = state.games.iter().filter_map(|game| game.table.results()).collect();
    everybody().for_each(|person| check_totals(world, &mut state, &results, person));
}

/// What is still to be done, if anything.
fn unrest(world: &World) -> Option<String> {
    let state = world.state();
    if let Some(channel) = (0..state.channels.len()).find(|&channel| !state.is_up_to_date(channel)) {
        return Some(format!("channel {channel} never got its game's last message"));
    }
    let manager = &state.processes[state.running()[0]].manager;
    if lock(&manager.rooms).as_ref().is_some_and(|rooms| !rooms.is_empty()) || !manager.tasks.is_empty() {
        return Some("a room or a task outlives its game".to_owned());
    }
    if manager.metrics.games.get() != 0 {
        return Some("the metrics count a game that is over".to_owned());
    }
    let unfinished = world.database.run(|store| async move { store.unfinished(Time(i64::MAX)).await });
    (!unfinished.is_empty()).then(|| format!("the store has unfinished games in {unfinished:?}"))
}

fn check_replies(state: &mut State) {
    let mut unpaid = state.debts.iter().filter(|debt| !debt.paid);
    let ignored = unpaid.find(|debt| state.processes[debt.process].life != Life::Killed).map(|debt| debt.request);
    state.require(ignored.is_none(), || format!("{ignored:?} never got a reply"));
}

/// The verdicts and feats that stand, worked out from the log alone.
#[derive(Default)]
struct Record {
    verdicts: Vec<(Side, bool)>,
    /// Each with how many verdicts came before it.
    feats: Vec<(usize, Side, Feat)>,
    seats_changed: bool,
}

impl Record {
    fn of(logged: &[(i64, String)]) -> Record {
        let mut record = Record::default();
        for news in logged.iter().flat_map(|(_, news)| serde_json::from_str::<Vec<News>>(news).unwrap()) {
            let verdicts = record.verdicts.len();
            match news {
                News::Answered { side, right, .. } => record.verdicts.push((side, right)),
                News::Overturned { side, right } => {
                    record.verdicts[verdicts - 1] = (side, right);
                    record.feats.retain(|&(after, ..)| after < verdicts);
                }
                News::Game(event) => {
                    let gamble = games::Game::gamble(&event);
                    record.feats.extend(gamble.map(|(side, won)| (verdicts, side, event.kind().feat(won))));
                }
                News::Joined(_) | News::MemberLeft(_) | News::Returned(_) | News::TakenOver(_) => {
                    record.seats_changed = true;
                }
                _ => {}
            }
        }
        record
    }
}

fn agrees_with_events(game: &Game, logged: &[(i64, String)]) -> bool {
    let (Some(play), Some(results)) = (game.table.play(), game.table.results()) else { return true };
    let record = Record::of(logged);
    let agrees = |person: &PersonResult| {
        let feats = record.feats.iter().filter(|(_, side, _)| Some(*side) == person.side);
        let feats = feats.map(|(.., feat)| (feat.clone(), 1));
        let right: u32 = person.categories.iter().map(|(_, right, _)| right).sum();
        // Whoever a rival removed keeps their answers, but not their side's result.
        let seat = person.side.or_else(|| game.table.roster.person(person.id)?.role.side());
        let sides_right = record.verdicts.iter().filter(|&&(side, right)| right && Some(side) == seat).count();
        // The log names sides, so it gives only the answers of somebody who had a side alone.
        let shared = game.table.roster.teams || record.seats_changed;
        sum(feats) == sum(person.feats.iter().cloned()) && (shared || right - person.along == sides_right as u32)
    };
    record.verdicts.len() == play.run.questions as usize && results.people.iter().all(agrees)
}

fn sum<K: Ord>(counts: impl Iterator<Item = (K, u32)>) -> BTreeMap<K, i64> {
    let mut sums = BTreeMap::new();
    counts.for_each(|(key, count)| *sums.entry(key).or_default() += i64::from(count));
    sums
}

/// The running totals have had results added and taken back. They must equal a fresh count of those that stand.
fn check_totals(world: &World, state: &mut State, results: &[Results], person: PersonId) {
    let own = |game: Option<Kind>| {
        let counted = results.iter().filter(move |results| game.is_none_or(|kind| kind == results.kind));
        counted.filter_map(|results| Some((results, results.people.iter().find(|other| other.id == person)?)))
    };
    for game in Kind::ALL.iter().copied().map(Some).chain([None]) {
        let (mut games, mut wins, mut along, mut rated) = (0, 0, 0, false);
        for (results, own) in own(game) {
            let place = own.side.and_then(|side| results.places.get(side.index()));
            games += i64::from(place.is_some());
            wins += i64::from(place == Some(&1));
            along += i64::from(own.along);
            rated |= place.is_some() && results.rated;
        }
        let scope = Scope { game, month: None };
        let stored = world.database.run(|store| async move { store.standing(GUILD, scope, person).await });
        let stored = stored.map(|it| (it.games, it.wins, it.along, it.rating.is_some())).unwrap_or_default();
        let counted = (games, wins, along, rated);
        state.require(stored == counted, || format!("person {person} has the standing {stored:?}, not {counted:?}"));
    }
    let own = || own(None).map(|(_, own)| own);
    let mut counted = Stats {
        categories: BTreeMap::new(),
        streaks: sum(own().filter(|own| own.best_streak > 0).map(|own| (own.best_streak, 1))),
        feats: sum(own().flat_map(|own| own.feats.iter().cloned())),
    };
    for (category, right, asked) in own().flat_map(|own| &own.categories) {
        let total = counted.categories.entry(category.clone().unwrap_or_default()).or_default();
        *total = (total.0 + i64::from(*right), total.1 + i64::from(*asked));
    }
    let stored = world.database.run(|store| async move { store.stats(GUILD, person).await });
    state.require(stored == counted, || format!("person {person} has the statistics {stored:?}, not {counted:?}"));
}
