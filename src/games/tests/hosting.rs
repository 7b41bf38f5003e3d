//! What happens when a side is silent, is skipped, leaves or comes back.

use super::{A, B, C, legal, play, refuses};
use crate::games::gridlock::rules::tests::{BLOCKED, advance, after, blitz};
use crate::games::gridlock::rules::{self as gridlock, GREEN, RED};
use crate::games::hockey::rules::Move::{Bodycheck, Lane, NoBodycheck, Roll, Skate, Spare};
use crate::games::hockey::rules::notation::{read, write};
use crate::games::hockey::rules::tests::{RIGHT, WRONG, make, question, rolled};
use crate::games::hockey::rules::{Colour, Direction, Gate};
use crate::rules::Input::{self, Return, Skip, Withdraw};
use crate::rules::{Need, Rules};

fn default<G: Rules>(game: &G) -> Option<Input<G::Move>> {
    game.default_move().map(Input::Move)
}

#[test]
fn a_silent_side_risks_nothing_and_steers_for_a_puck() {
    assert_eq!(default(&read("5 YBROG | 20 powerplay")), Some(make(Roll)));
    assert_eq!(default(&rolled("logo | logo", 1, &[])), Some(make(Lane(Gate::West))));
    assert_eq!(default(&rolled("9 YBROG powerplay | logo", 1, &[])), Some(make(Skate(Direction::Anticlockwise))));
    assert_eq!(default(&rolled("3 Y | 4 B", 1, &[])), Some(make(NoBodycheck)));
    assert_eq!(default(&rolled("3 Y | 4 B", 1, &[make(Bodycheck(B)), RIGHT])), Some(make(Spare)));
    assert_eq!(default(&after(GREEN, BLOCKED, &[])), Some(advance(0, 1)));
}

#[test]
fn a_skip_costs_the_turn_but_no_puck_and_no_ground() {
    for (inputs, position, side) in [
        (vec![Skip], "4 Y | 4 B", B),
        (vec![make(Bodycheck(B)), Skip], "4 Y | 4 B", B),
        (vec![make(Bodycheck(B)), WRONG, Skip], "4 Y | 4 B", B),
        (vec![make(Bodycheck(B)), RIGHT, Skip], "4 YO | 4 B", A),
    ] {
        let game = rolled("3 Y | 4 B", 1, &inputs);
        assert_eq!((write(&game), game.need()), (position.into(), Need::Choice { side }), "{inputs:?}");
    }
    for inputs in [&[Skip][..], &[advance(0, 1), Skip], &[blitz(1), Input::Chance(0), Skip]] {
        assert_eq!(after(GREEN, BLOCKED, inputs), gridlock::notation::read(RED, BLOCKED));
    }
}

#[test]
fn a_side_that_leaves_is_passed_over_and_comes_back_with_what_it_had() {
    let mut game = rolled("3 | 20 BR clue | 9", 1, &[Withdraw(B), WRONG]);
    assert_eq!(game.mover(), C);
    refuses(&mut game, Withdraw(A));
    play(&mut game, [Return(B), Withdraw(C)]);
    assert_eq!((write(&game), game.mover()), ("4 | 20 BR clue | 9 away".into(), A));
}

#[test]
fn a_bodycheck_lapses_when_its_target_leaves_but_the_square_still_counts() {
    let position = "3 Y | 4 B | 20";
    assert_eq!(rolled(position, 1, &[Withdraw(B)]).need(), question(A, Colour::Orange));
    for (inputs, after, side) in [
        ([make(Bodycheck(B)), Withdraw(B), RIGHT], "4 YO | 4 B away | 20", A),
        ([make(Bodycheck(B)), RIGHT, Withdraw(B)], "4 YO | 4 B away | 20", A),
        ([make(Bodycheck(B)), WRONG, Withdraw(B)], "4 Y | 4 B away | 20", C),
    ] {
        let game = rolled(position, 1, &inputs);
        assert_eq!((write(&game), game.mover(), legal(&game)), (after.into(), side, vec![make(Roll)]));
    }
}
