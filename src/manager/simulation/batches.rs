//! Requests that wait in a room's mailbox together, with no fault in their way.

use std::sync::Arc;

use super::Outcome;
use super::link::{Link, start_process};
use super::requests::{Deed, MODERATOR, actor, deliver};
use super::world::World;
use crate::games::Kind;
use crate::ids::{PersonId, RequestId};
use crate::manager::front::{Intent, Opening, Origin};
use crate::table::options::Answers;
use crate::table::settings::Preferences;
use crate::table::{Action, Guest, Receipt, Refusal, Table};
use crate::view::control::{Target, Verb};
use crate::view::names::Names;
use crate::view::notes;

fn table(world: &World) -> Table {
    world.state().games[0].table.clone()
}

/// Delivers them all before the room can run. Gives their ids, and the number of saves that they took.
async fn at_once(world: &Arc<World>, deeds: Vec<Deed>) -> (Vec<RequestId>, usize) {
    let saves = || world.state().games.iter().map(|game| game.frames.len()).sum::<usize>();
    let before = saves();
    let send = |deed| {
        let id = RequestId(world.state().next_id());
        deliver(Link { world: world.clone(), process: 0 }, 0, id, deed);
        id
    };
    let ids = deeds.into_iter().map(send).collect();
    world.wait(1_000..1_001).await;
    (ids, saves() - before)
}

fn click(world: &World, person: u64, action: Action) -> Deed {
    let (table, board) = (table(world), world.state().channels[0].messages.last().unwrap().id);
    let intent = Intent::Play(Some(Target { game: table.id, prompt: table.prompt }), Verb::Do(action));
    Deed { person: PersonId(person), origin: Origin::Public(board), intent }
}

async fn open_lobby(world: &Arc<World>) {
    start_process(world);
    let opening = {
        let mut state = world.state();
        state.weather.calm_at = state.now();
        state.reconnect_if_due(0);
        let kind = Kind::ALL[0];
        let preferences = Preferences { answers: Some(Answers::Choices), ..Preferences::default() };
        let (options, pack) = (preferences.options(kind).unwrap(), preferences.pack(kind).to_owned());
        Opening { options, pack, guests: vec![Guest::Person(actor(MODERATOR))], ..state.opening(MODERATOR) }
    };
    at_once(world, vec![Deed { person: MODERATOR, origin: Origin::Command, intent: Intent::Open(opening) }]).await;
}

#[tokio::test(start_paused = true)]
async fn joins_and_answers_that_wait_together_share_a_save_and_each_get_their_own_reply() {
    let world = Arc::new(World::new(0));
    open_lobby(&world).await;

    let (joins, saves) = at_once(&world, [2, 3, 4].map(|person| click(&world, person, Action::Join)).into()).await;
    assert_eq!((saves, table(&world).roster.seats.len()), (1, 4));

    at_once(&world, vec![click(&world, MODERATOR.0, Action::Begin)]).await;
    while table(&world).open_question(None).is_err() {
        let table = table(&world);
        let play = table.play().unwrap();
        let mover = table.roster.captain(play.awaited().unwrap()).unwrap();
        let (_, saves) = at_once(&world, vec![click(&world, mover.0, Action::Move(play.moves()[0]))]).await;
        assert_eq!(saves, 1);
    }
    // The last has no such option, and must not take the others down with it.
    let picks = [(5, 0), (6, 1), (7, 2), (8, 9)].map(|(person, place)| click(&world, person, Action::Pick(place)));
    let (answers, saves) = at_once(&world, picks.into()).await;
    assert_eq!((saves, table(&world).open_question(None).unwrap().open.guesses.len()), (1, 3));

    let Outcome { story, violation, .. } = world.end();
    assert_eq!(violation, None);
    let replies = |id: &RequestId| {
        let start = format!("replies to request {id}: ");
        Vec::from_iter(story.iter().filter_map(|line| Some(line.split_once(&start)?.1.to_owned())))
    };
    assert!(joins.iter().all(|id| replies(id).len() == 1), "{story:#?}");
    let table = table(&world);
    let names = Names::public(&table);
    let receipts = (0..3).map(|place| notes::receipt(&names, &Receipt::PickedAlong(place)).content);
    let expected = receipts.chain([notes::refusal(&names, Refusal::Stale)]).map(|reply| vec![reply]);
    assert_eq!(Vec::from_iter(answers.iter().map(replies)), Vec::from_iter(expected));
}
