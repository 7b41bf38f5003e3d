//! Carries what a player does to every process that is listening, as the gateway would.

use std::sync::Arc;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::caller::{Debt, Interaction};
use super::link::Link;
use super::tally::Sight;
use super::world::{State, World};
use crate::computer::Strength;
use crate::games::Kind;
use crate::games::own_options::{OwnValue, OwnValues};
use crate::ids::{GameId, PersonId, RequestId};
use crate::manager::front::{Intent, Opening, Origin, Request};
use crate::problem::Permission;
use crate::table::options::{Answers, Pace};
use crate::table::settings::Preferences;
use crate::table::{Action, Actor, Guest};
use crate::time::Time;
use crate::view::control::Verb;
use crate::words::Language;

pub const MODERATOR: PersonId = PersonId(1);
const PEOPLE: u64 = 6;

#[derive(Clone)]
pub struct Deed {
    pub person: PersonId,
    pub origin: Origin,
    pub intent: Intent,
}

impl Deed {
    pub fn command(person: PersonId, verb: Verb) -> Deed {
        Deed { person, origin: Origin::Command, intent: Intent::Play(None, verb) }
    }
}

pub fn everybody() -> impl Iterator<Item = PersonId> {
    (1..=PEOPLE).map(PersonId)
}

pub fn actor(id: PersonId) -> Actor {
    Actor { id, name: format!("Player {id}"), moderator: id == MODERATOR, sent_at: None }
}

impl State {
    pub fn anybody(&mut self) -> PersonId {
        PersonId(self.random.random_range(1..=PEOPLE))
    }

    /// The shortest games that there are.
    pub fn opening(&mut self, host: PersonId) -> Opening {
        let (kind, relaxed) = (*Kind::ALL.choose(&mut self.random).unwrap(), self.chance(0.12));
        let preferences = Preferences {
            answers: [Answers::Choices, Answers::Typed, Answers::Reader].choose(&mut self.random).copied(),
            clock: Some(self.random.random_range(5..=9)),
            minutes: (!relaxed && self.chance(0.6)).then_some(1),
            pace: relaxed.then_some(Pace::Relaxed),
            teams: self.chance(0.25).then_some(2),
            steal: Some(self.chance(0.3)),
            own: OwnValues::default()
                .with("overtime", Some(OwnValue::Switch(self.chance(0.8))))
                .with("powerplay", Some(OwnValue::Switch(self.chance(0.5))))
                .with("size", Some(OwnValue::Number(4))),
            ..Preferences::default()
        };
        let preferences = if kind == Kind::Quiz { self.quiz_preferences() } else { preferences };
        let mut guests = vec![Guest::Person(actor(host))];
        guests.extend(self.chance(0.25).then_some(Guest::Computer(Strength::Regular)));
        guests.extend((0..self.random.random_range(0..4)).map(|_| Guest::Person(actor(self.anybody()))));
        let (options, pack) = (preferences.options(kind).expect("in range"), preferences.pack(kind).to_owned());
        Opening {
            id: GameId(self.next_id()),
            options,
            pack,
            category: None,
            seed: self.random.random(),
            host: Some(host),
            guests,
        }
    }
}

pub fn submit(world: &Arc<World>, channel: usize, deed: Deed) {
    let mut state = world.state();
    let listeners: Vec<usize> = state.running().into_iter().filter(|&it| state.processes[it].listens()).collect();
    if listeners.is_empty() {
        return;
    }
    let id = RequestId(state.next_id());
    let what = match &deed.intent {
        Intent::Open(opening) => format!("opens {:?}", opening.options),
        Intent::Play(target, verb) => format!("{verb:?} at prompt {:?}", target.map(|target| target.prompt)),
    };
    state.log(format!("request {id} in channel {channel}, by {} from {:?}: {what}", deed.person, deed.origin));
    state.tally.see(Sight::Request);
    // Those of one burst are a few milliseconds apart.
    let sent_at = Time(state.now().0 - state.random.random_range(0..20));
    state.sent.insert(id, (deed.clone(), sent_at));
    for process in listeners {
        let twice = state.is_stormy() && state.chance(0.08);
        if twice {
            state.tally.see(Sight::Duplicate);
        }
        for lag in [1..30, 1..600].into_iter().take(1 + usize::from(twice)) {
            let (link, deed, lag) = (Link { world: world.clone(), process }, deed.clone(), state.span(lag));
            tokio::spawn(async move {
                tokio::time::sleep(lag).await;
                deliver(link, channel, id, deed);
            });
        }
    }
}

pub fn deliver(link: Link, channel: usize, id: RequestId, Deed { person, origin, intent }: Deed) {
    let world = link.world.clone();
    let mut state = world.state();
    if state.is_dead(link.process) {
        return;
    }
    let (manager, arrived, debt) = (state.processes[link.process].manager.clone(), state.now(), state.debts.len());
    let is_appeal = matches!(intent, Intent::Play(_, Verb::Do(Action::Appeal)));
    state.debts.push(Debt { process: link.process, request: id, is_appeal, paid: false });
    let forbidden = arrived < state.channels[channel].permitted_at;
    let wants_board = matches!(intent, Intent::Play(None, Verb::Board | Verb::Do(Action::Move(_))));
    state.channels[channel].reposts_due += u32::from(forbidden || wants_board);
    let place = state.channels[channel].place;
    let mut messages = state.channels[channel].messages.iter();
    let origin_has_controls = messages.any(|it| origin == Origin::Public(it.id) && !it.screen.rows.is_empty());
    let sent_at = state.sent.get(&id).map(|&(_, sent_at)| sent_at);
    drop(state);

    let action = match &intent {
        Intent::Play(_, Verb::Do(action)) => Some(action.clone()),
        _ => None,
    };
    let caller = Arc::new(Interaction { link, debt, id, channel, person, origin, action, arrived });
    let missing = if forbidden { vec![Permission::Send] } else { Vec::new() };
    manager.submit(Request {
        id,
        place,
        actor: Actor { sent_at, ..actor(person) },
        language: Language::default(),
        at: arrived,
        manages_server: false,
        lacks_role: None,
        origin,
        origin_has_controls,
        intent,
        missing,
        caller,
    });
}

/// As a game night does.
pub fn open_unasked(world: &Arc<World>, channel: usize) {
    let mut state = world.state();
    let (place, opening) = (state.channels[channel].place, state.opening(MODERATOR));
    state.log(format!("a night opens {:?} in channel {channel}", opening.options));
    for process in state.running() {
        let (manager, opening) = (state.processes[process].manager.clone(), opening.clone());
        tokio::spawn(async move { manager.open(place, opening).await });
    }
}
