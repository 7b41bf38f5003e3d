//! One harness plays both games at random, with a host who interferes, and checks every step.

use std::collections::{BTreeSet, HashSet};
use std::mem::discriminant;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde_json::{Value, json};

use super::{gambles, play, random_input};
use crate::games::gridlock::rules::{self as gridlock, GREEN, Gridlock, RED};
use crate::games::hockey::rules::{self as hockey, Hockey, Spot};
use crate::games::own_options::Variant;
use crate::games::{Event, Game, Move, Setup};
use crate::rules::{self, Effect, Need, Rules, Side};

type Input = rules::Input<Move>;

#[derive(Clone, Copy)]
enum Act {
    Apply(Input),
    Enable(Variant),
}

const MAX_INPUTS: usize = 20_000;
const ACCURACY: f64 = 0.75;

/// Every number of sides with every mix of variants, and every field twice.
fn tables() -> impl Iterator<Item = (u64, Setup, usize)> {
    let variants = [(false, false), (true, false), (false, true), (true, true)];
    let rinks = (2..=6).flat_map(move |sides| {
        variants.map(|(powerplay, overtime)| (Setup::Hockey(hockey::Setup { powerplay, overtime }), sides))
    });
    let fields = gridlock::SIZES.repeat(2).into_iter().map(|size| (Setup::Gridlock(gridlock::Setup { size }), 2));
    (0..).zip(rinks.chain(fields)).map(|(seed, (setup, sides))| (seed, setup, sides))
}

fn host_inputs() -> impl Iterator<Item = Input> {
    let seats = Side::all(hockey::MAX_SIDES + 1).flat_map(|side| [Input::Withdraw(side), Input::Return(side)]);
    seats.chain([Input::Skip])
}

fn variants() -> [Variant; 2] {
    ["powerplay", "overtime"].map(|name| Variant::named(name).unwrap())
}

fn is_waiting(game: &Game) -> bool {
    matches!(game.need(), Need::Choice { .. } | Need::Verdict { .. })
}

/// Whether the game should take `input`, going only by what it tells its callers.
fn offered(game: &Game, moves: &[Move], input: Input) -> bool {
    let need = game.need();
    let waiting = is_waiting(game);
    match (input, game) {
        (Input::Move(choice), _) => moves.contains(&choice),
        (Input::Chance(outcome), _) => matches!(need, Need::Chance { outcomes, .. } if outcome < outcomes),
        (Input::Verdict(_), _) => matches!(need, Need::Verdict { .. }),
        (Input::Skip, _) => waiting,
        (Input::Return(side), Game::Hockey(rink)) => {
            waiting && side.index() < rink.sides() && rink.skater(side).withdrawn
        }
        (Input::Withdraw(side), Game::Hockey(rink)) => {
            let playing: Vec<Side> = Side::all(rink.sides()).filter(|&side| !rink.skater(side).withdrawn).collect();
            waiting && playing.len() > 2 && playing.contains(&side)
        }
        _ => false,
    }
}

fn check_offers(game: &Game, candidates: &[Input]) {
    let moves = game.legal_moves();
    assert!(moves.iter().all(|&choice| candidates.contains(&Input::Move(choice))), "{game:?}");
    match game.default_move() {
        Some(choice) => assert!(moves.contains(&choice) && matches!(game.need(), Need::Choice { .. }), "{game:?}"),
        None => assert!(!matches!(game.need(), Need::Choice { .. }), "{game:?}"),
    }
    let mut refusing = game.clone();
    for &input in candidates {
        if offered(game, &moves, input) {
            play(&mut game.clone(), [input]);
        } else {
            assert!(refusing.apply(input).is_err(), "{input:?} is taken in {game:?}");
        }
    }
    assert_eq!(&refusing, game, "a refusal changed the game");
}

/// Only a rink takes a variant, only one that is off, and the position stays sound.
fn check_variants(game: &Game, setup: Setup) {
    let switches = |game: &Game| match game {
        Game::Hockey(rink) => Some([rink.played_with().powerplay, rink.played_with().overtime]),
        _ => None,
    };
    for (index, variant) in variants().into_iter().enumerate() {
        let mut expected = switches(game);
        let was_off = expected.as_mut().is_some_and(|on| !std::mem::replace(&mut on[index], true));
        let enabled = enabling(setup, variant);
        assert_eq!(enabled.is_some(), was_off, "{variant:?} in {game:?}");
        let mut adopting = game.clone();
        adopting.adopt(enabled.unwrap_or(setup));
        assert_eq!((switches(&adopting), adopting.validate()), (expected, Ok(())), "{variant:?} in {game:?}");
        assert_eq!(&adopting != game, was_off, "{variant:?} in {game:?}");
    }
}

/// The events account for every puck, card and step.
fn check_hockey(before: &Hockey, events: &[Event], after: &Hockey) {
    use hockey::Event::{ClueGained, CluePlayed, Moved, PuckRemoved, PuckWon};
    let mut told: Vec<_> = Side::all(before.sides()).map(|side| before.skater(side).clone()).collect();
    for event in events {
        match *event {
            Event::Hockey(Moved { side, to, .. }) => {
                assert!(side == before.mover() && !told[side].is_home());
                assert!(to != Spot::Logo || told[side].pucks.is_full());
                assert!(to.in_zone() || !(told[side].on_powerplay && told[side].at.in_zone()));
                told[side].at = to;
            }
            Event::Hockey(PuckWon { side, colour, held }) => {
                assert!(told[side].at.colour() == Some(colour) && !told[side].pucks.has(colour));
                assert!(told[side].at.in_zone() || before.played_with().overtime);
                told[side].pucks = told[side].pucks.with(colour);
                assert_eq!(after.score(side), u32::from(held));
            }
            Event::Hockey(PuckRemoved { by, from, colour }) => {
                assert!(told[by].at == told[from].at && !told[from].is_home() && told[from].pucks.has(colour));
                told[from].pucks = told[from].pucks.without(colour);
            }
            Event::Hockey(ClueGained(side)) => told[side].clues += 1,
            Event::Hockey(CluePlayed(side)) => told[side].clues -= 1,
            _ => {}
        }
    }
    for (side, told) in Side::all(after.sides()).zip(told) {
        let skater = after.skater(side);
        assert_eq!((skater.at, skater.pucks, skater.clues), (told.at, told.pucks, told.clues));
    }
    match after.need() {
        Need::Nothing { winner } => assert!(after.skater(winner).is_home()),
        Need::Chance { side, .. } | Need::Choice { side } | Need::Verdict { side, .. } => {
            assert!(!after.skater(side).withdrawn)
        }
    }
}

/// The events account for every step, and no disc passes over or onto another.
fn check_gridlock(before: &Gridlock, events: &[Event], after: &Gridlock) {
    use gridlock::Event::{Advanced, BlitzLost, BlitzWon};
    let square = |side, lane: u8, step| if side == GREEN { (lane + 1, step) } else { (step, lane + 1) };
    let mut told = vec![before.score(GREEN), before.score(RED)];
    for event in events {
        match *event {
            Event::Gridlock(Advanced { side, steps, .. }) => told[side] += u32::from(steps),
            Event::Gridlock(BlitzLost { side, setback, .. }) => told[side] -= u32::from(setback),
            Event::Gridlock(BlitzWon { side, setback, .. }) => {
                told[side] += 1;
                told[gridlock::opponent(side)] -= u32::from(setback);
            }
            _ => {}
        }
    }
    assert_eq!(told, [after.score(GREEN), after.score(RED)]);
    let mut touched = BTreeSet::new();
    for side in [GREEN, RED] {
        for (lane, (old, new)) in (0..).zip(before.discs(side).iter().zip(after.discs(side))) {
            assert!(old.subject == new.subject && (new.step >= old.step || new.step == 0));
            assert!((old.step.min(new.step)..=new.step).all(|step| touched.insert(square(side, lane, step))));
        }
    }
    if let Need::Nothing { winner } = after.need() {
        assert_eq!(after.score(winner), u32::from(after.size() * (after.size() + 1)));
    }
}

#[test]
fn random_games_take_just_what_they_offer_keep_their_invariants_survive_saving_and_end() {
    let host: Vec<Act> = host_inputs().map(Act::Apply).chain(variants().map(Act::Enable)).collect();
    let candidates: Vec<Input> = hockey::Move::all()
        .map(Move::from)
        .chain(gridlock::Move::all().map(Move::from))
        .map(Input::Move)
        .chain((0..=8).map(Input::Chance))
        .chain([true, false].map(Input::Verdict))
        .chain(host_inputs())
        .collect();
    let (mut kinds_of_input, mut feats) = (HashSet::new(), BTreeSet::new());
    for (seed, mut setup, sides) in tables() {
        println!("seed {seed}: {setup:?}, {sides} sides");
        let mut rng = Pcg64Mcg::seed_from_u64(seed);
        let mut game = Game::start(setup, sides);
        for step in 0.. {
            assert!(step < MAX_INPUTS, "the game does not end");
            check_offers(&game, &candidates);
            check_variants(&game, setup);
            let Some(usual) = random_input(&game, ACCURACY, &mut rng) else { break };
            let interference = host.choose(&mut rng).copied().filter(|&act| match act {
                Act::Apply(input) => offered(&game, &[], input),
                Act::Enable(variant) => is_waiting(&game) && enabling(setup, variant).is_some(),
            });
            let act = interference.filter(|_| rng.random_bool(0.15)).unwrap_or(Act::Apply(usual));
            let before: Game = serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
            assert_eq!(before, game, "saving and loading changed the game");
            let (kind_of_input, effects) = match act {
                Act::Apply(input) => (Some(discriminant(&input)), play(&mut game, [input])),
                Act::Enable(variant) => {
                    setup = enabling(setup, variant).unwrap();
                    game.adopt(setup);
                    (None, Vec::new())
                }
            };
            feats.extend(gambles::<Game>(&effects).into_iter().map(|(_, won)| game.kind().feat(won)));
            let events: Vec<Event> = effects
                .into_iter()
                .filter_map(|effect| if let Effect::Event(event) = effect { Some(event) } else { None })
                .collect();
            match (&before, &game) {
                (Game::Hockey(before), Game::Hockey(after)) => check_hockey(before, &events, after),
                (Game::Gridlock(before), Game::Gridlock(after)) => check_gridlock(before, &events, after),
                _ => panic!("the game changed its kind"),
            }
            kinds_of_input.insert(kind_of_input);
        }
    }
    assert_eq!((kinds_of_input.len(), feats.len()), (7, 4), "the games are too tame to prove much");
}

/// Changes one number, flag or list somewhere in a saved game.
fn damage(value: &mut Value, rng: &mut Pcg64Mcg) {
    match value {
        Value::Object(fields) => {
            let field = rng.random_range(0..fields.len());
            damage(fields.values_mut().nth(field).unwrap(), rng)
        }
        Value::Array(items) if !items.is_empty() => {
            let item = rng.random_range(0..items.len());
            match rng.random_range(0..8) {
                0 => drop(items.remove(item)),
                1 => items.push(items[item].clone()),
                _ => damage(&mut items[item], rng),
            }
        }
        Value::Bool(flag) => *flag = !*flag,
        _ => *value = json!([0, 1, 2, 3, 5, 7, 9, 28, 63, 64, 255].choose(rng)),
    }
}

#[test]
fn a_damaged_save_is_refused_or_can_be_played_on() {
    let (mut refused, mut accepted) = (0, 0);
    for (seed, setup, sides) in tables() {
        let mut rng = Pcg64Mcg::seed_from_u64(seed);
        let mut game = Game::start(setup, sides);
        for _ in 0..150 {
            let Some(input) = random_input(&game, ACCURACY, &mut rng) else { break };
            play(&mut game, [input]);
            let mut saved = json!(game);
            damage(&mut saved, &mut rng);
            let Ok(mut loaded) = serde_json::from_value::<Game>(saved) else { continue };
            if loaded.validate().is_err() {
                refused += 1;
                continue;
            }
            accepted += 1;
            for _ in 0..8 {
                let input = random_input(&loaded, ACCURACY, &mut rng);
                play(&mut loaded, input);
            }
        }
    }
    assert!(refused > 500 && accepted > 500, "{refused} refused, {accepted} accepted");
}

fn enabling(setup: Setup, variant: Variant) -> Option<Setup> {
    crate::games::AnySetup::Board(setup).enabling(variant)?.board()
}
