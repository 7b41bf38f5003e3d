//! A test whose name starts with a rule's number proves that rule of `docs/rules.md`.

mod hosting;
mod playthroughs;
mod random_play;
mod sudden_death;

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use crate::rules::{Effect, Illegal, Input, Need, Rules, Side};

pub const A: Side = Side(0);
pub const B: Side = Side(1);
pub const C: Side = Side(2);

/// Applies inputs that must be legal, and must each leave a position that could be loaded again.
#[track_caller]
pub fn play<G: Rules>(game: &mut G, inputs: impl IntoIterator<Item = Input<G::Move>>) -> Vec<Effect<G::Event>> {
    let mut effects = Vec::new();
    for input in inputs {
        let Ok(more) = game.apply(input) else { panic!("{input:?} is refused in {game:?}") };
        effects.extend(more);
        assert_eq!(game.validate(), Ok(()), "after {input:?}: {game:?}");
    }
    effects
}

#[track_caller]
pub fn refuses<G: Rules>(game: &mut G, input: Input<G::Move>) {
    let before = format!("{game:?}");
    assert_eq!(game.apply(input).err(), Some(Illegal), "{input:?} in {before}");
    assert_eq!(format!("{game:?}"), before);
}

/// The side and outcome of each gamble that `effects` settle.
pub fn gambles<G: Rules>(effects: &[Effect<G::Event>]) -> Vec<(Side, bool)> {
    effects
        .iter()
        .filter_map(|effect| if let Effect::Event(event) = effect { G::gamble(event) } else { None })
        .collect()
}

pub fn legal<G: Rules>(game: &G) -> Vec<Input<G::Move>> {
    game.legal_moves().into_iter().map(Input::Move).collect()
}

/// What a player might do next: any legal move, clue cards too. `None` once the game is won.
pub fn random_input<G: Rules>(game: &G, accuracy: f64, rng: &mut impl Rng) -> Option<Input<G::Move>> {
    let choice = game.legal_moves().choose(rng).copied();
    Some(match game.need() {
        Need::Nothing { .. } => return None,
        Need::Chance { outcomes, .. } => Input::Chance(rng.random_range(0..outcomes)),
        Need::Choice { .. } => Input::Move(choice.expect("a choice has a legal move")),
        Need::Verdict { .. } => match choice {
            Some(swap) if rng.random_bool(0.3) => Input::Move(swap),
            _ => Input::Verdict(rng.random_bool(accuracy)),
        },
    })
}
