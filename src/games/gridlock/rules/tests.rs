//! Rules G1 to G10. `notation` explains the diagrams.

use super::notation::read;
use super::{GREEN, Gridlock, Move, RED, Setup};
use crate::games;
use crate::games::tests::{gambles, legal, play, refuses};
use crate::level::Level;
use crate::rules::{self, Need, Rules, Side, Topic};

type Input = rules::Input<Move>;

const RIGHT: Input = Input::Verdict(true);
const WRONG: Input = Input::Verdict(false);

const OPENING: &str = "
    + R R R R +
    G . . . . |
    G . . . . |
    G . . . . |
    G . . . . |
    + - - - - +";

/// Green's lane 1 and Red's lane 1 are each blocked on the very next square.
pub const BLOCKED: &str = "
    + R - - R +
    G . R . . |
    | . G R . |
    G . . . . |
    G . . . . |
    + - - - - +";

pub fn advance(lane: u8, steps: u8) -> Input {
    Input::Move(Move::Advance { lane, steps })
}

pub fn blitz(lane: u8) -> Input {
    Input::Move(Move::Blitz { lane })
}

fn question(side: Side, category: u8, level: Level) -> Need {
    Need::Verdict { side, topic: Topic { category, level: Some(level) } }
}

#[track_caller]
pub fn after(mover: Side, diagram: &str, inputs: &[Input]) -> Gridlock {
    let mut game = read(mover, diagram);
    play(&mut game, inputs.to_vec());
    game
}

fn drawn(size: u8, draws: impl IntoIterator<Item = u8>) -> Gridlock {
    let mut game = Gridlock::start(Setup { size }, 2);
    play(&mut game, draws.into_iter().map(Input::Chance));
    game
}

fn subjects(game: &Gridlock, side: Side) -> Vec<u8> {
    game.discs(side).iter().map(|disc| disc.subject).collect()
}

fn moves_in_lane(game: &Gridlock, lane: u8) -> Vec<Input> {
    let moves = [advance(lane, 1), advance(lane, 2), advance(lane, 3), blitz(lane)];
    moves.into_iter().filter(|choice| legal(game).contains(choice)).collect()
}

#[test]
fn g1_each_side_has_eight_discs_one_a_subject() {
    let game = drawn(8, [3, 3, 3, 3, 3, 0, 0, 0, 7, 0, 5, 0, 3, 0, 1, 0]);
    for side in [GREEN, RED] {
        let mut subjects = subjects(&game, side);
        subjects.sort();
        assert_eq!((subjects, game.score(side)), ((0..8).collect(), 0));
    }
}

#[test]
fn g2_each_side_draws_its_own_order_and_every_order_is_as_likely() {
    let mut orders = std::collections::BTreeSet::new();
    for number in 0..24 {
        let mut game = Gridlock::start(Setup { size: 4 }, 2);
        for (outcomes, outcome) in [(4, number % 4), (3, number / 4 % 3), (2, number / 12), (1, 0)] {
            assert_eq!(game.need(), Need::Chance { side: GREEN, outcomes });
            play(&mut game, [Input::Chance(outcome)]);
        }
        play(&mut game, [3, 0, 1, 0].map(Input::Chance));
        assert_eq!(subjects(&game, RED), [3, 0, 2, 1]);
        orders.insert(subjects(&game, GREEN));
    }
    assert_eq!(orders.len(), 24);
}

#[test]
fn g3_a_coin_toss_decides_who_starts() {
    for (coin, side) in [(0, GREEN), (1, RED)] {
        let mut game = drawn(4, [0; 8]);
        assert!(matches!(game.need(), Need::Chance { outcomes: 2, .. }));
        play(&mut game, [Input::Chance(coin)]);
        assert_eq!(game.need(), Need::Choice { side });
    }
}

#[test]
fn g3_the_sides_alternate_right_or_wrong_and_no_move_is_a_pass() {
    let mut game = read(GREEN, OPENING);
    for (verdict, side) in [(RIGHT, RED), (WRONG, GREEN), (WRONG, RED), (RIGHT, GREEN)] {
        for choice in legal(&game) {
            let mut attempt = game.clone();
            play(&mut attempt, [choice]);
            assert!(matches!(attempt.need(), Need::Verdict { .. }));
        }
        play(&mut game, [advance(3, 1), verdict]);
        assert_eq!(game.need(), Need::Choice { side });
    }
}

#[test]
fn g4_green_goes_right_and_red_goes_down() {
    let moved = "
        + - R R R +
        | . G . . |
        G . . . . |
        G R . . . |
        G . . . . |
        + - - - - +";
    assert_eq!(after(GREEN, OPENING, &[advance(0, 2), RIGHT, advance(0, 3), RIGHT]), read(GREEN, moved));
}

#[test]
fn g4_the_first_with_every_disc_safe_wins() {
    let finish = "
        + - - - - +
        | . . . G |
        | . . . G |
        | . . . . G
        | R . . . G
        + - R R R +";
    let mut game = after(GREEN, finish, &[advance(0, 1), RIGHT]);
    assert_eq!(game.need(), Need::Choice { side: RED });
    play(&mut game, [advance(0, 1), WRONG, advance(1, 1), RIGHT]);
    assert_eq!(game.need(), Need::Nothing { winner: GREEN });
    assert_eq!(after(RED, finish, &[advance(0, 1), RIGHT]).need(), Need::Nothing { winner: RED });
}

#[test]
fn g5_the_disc_gives_the_subject_and_the_level_gives_the_distance() {
    for (steps, level) in [(1, Level::Easy), (2, Level::Intermediate), (3, Level::Hard)] {
        let mut game = after(RED, OPENING, &[advance(1, steps)]);
        assert_eq!(game.need(), question(RED, 2, level));
        play(&mut game, [RIGHT]);
        assert_eq!((game.disc(RED, 1).step, game.score(RED)), (steps, steps.into()));
    }
    for choice in [advance(0, 0), advance(0, 4), advance(0, u8::MAX), advance(4, 1), blitz(u8::MAX)] {
        refuses(&mut read(RED, OPENING), choice);
    }
}

#[test]
fn g5_a_wrong_answer_leaves_the_disc_where_it_is() {
    assert_eq!(after(RED, BLOCKED, &[advance(2, 2), WRONG]), read(GREEN, BLOCKED));
}

#[test]
fn g6_only_free_distances_up_to_the_safe_zone_are_offered() {
    let diagram = "
        + - - - R +
        G R . . . |
        G . R . . |
        G . . R . |
        | . . G . |
        + - - - - +";
    let green = read(GREEN, diagram);
    assert_eq!(moves_in_lane(&green, 0), [blitz(0)]);
    assert_eq!(moves_in_lane(&green, 1), [advance(1, 1)]);
    assert_eq!(moves_in_lane(&green, 2), [advance(2, 1), advance(2, 2)]);
    assert_eq!(moves_in_lane(&green, 3), [advance(3, 1), advance(3, 2)]);
    let red = read(RED, diagram);
    assert_eq!(moves_in_lane(&red, 1), [advance(1, 1), advance(1, 2), advance(1, 3)]);
    assert_eq!(moves_in_lane(&red, 2), [blitz(2)]);
}

#[test]
fn g7_a_blitz_is_three_top_level_questions_from_any_subjects() {
    let mut game = after(GREEN, BLOCKED, &[blitz(1)]);
    for subject in [3, 0, 3] {
        assert_eq!((game.need(), game.score(RED)), (Need::Chance { side: GREEN, outcomes: 4 }, 3));
        play(&mut game, [Input::Chance(subject)]);
        assert_eq!(game.need(), question(GREEN, subject, Level::Blitz));
        play(&mut game, [RIGHT]);
    }
    assert_eq!(game.need(), Need::Choice { side: RED });
}

#[test]
fn g7_a_blitz_needs_a_disc_on_the_very_next_square() {
    refuses(&mut read(GREEN, BLOCKED), blitz(0));
    refuses(&mut read(GREEN, BLOCKED), blitz(2));
    refuses(&mut read(RED, BLOCKED), blitz(2));
}

#[test]
fn g8_a_blitz_won_takes_the_square_and_sends_the_blocker_to_its_start() {
    let green_won = "
        + R - R R +
        G . R . . |
        | . . G . |
        G . . . . |
        G . . . . |
        + - - - - +";
    let red_won = "
        + R - - R +
        G . . . . |
        G . R R . |
        G . . . . |
        G . . . . |
        + - - - - +";
    for (side, won) in [(GREEN, read(RED, green_won)), (RED, read(GREEN, red_won))] {
        let mut game = after(side, BLOCKED, &[blitz(1)]);
        let effects = play(&mut game, [Input::Chance(0), RIGHT].repeat(3));
        assert_eq!(game, won);
        assert_eq!(gambles::<Gridlock>(&effects), [(side, true)]);
    }
}

#[test]
fn g7_g8_the_first_wrong_answer_ends_a_blitz_and_sends_its_disc_to_its_start() {
    let lost = "
        + R - - R +
        G . R . . |
        G . . R . |
        G . . . . |
        G . . . . |
        + - - - - +";
    for right in 0..3 {
        let mut game = after(GREEN, BLOCKED, &[blitz(1)]);
        play(&mut game, [Input::Chance(0), RIGHT].repeat(right));
        let effects = play(&mut game, [Input::Chance(0), WRONG]);
        assert_eq!(game, read(RED, lost));
        assert_eq!(gambles::<Gridlock>(&effects), [(GREEN, false)]);
    }
}

#[test]
fn g9_discs_in_a_start_or_safe_zone_neither_block_nor_can_be_blitzed() {
    let diagram = "
        + R - R - +
        G . . . . |
        | . . . . G
        | . . . . G
        G . . . . |
        + - R - R +";
    for (side, lanes) in [(GREEN, [0, 3]), (RED, [0, 2])] {
        let free: Vec<Input> = lanes.into_iter().flat_map(|lane| [1, 2, 3].map(|steps| advance(lane, steps))).collect();
        assert_eq!(legal(&read(side, diagram)), free);
    }
}

#[test]
fn g9_a_side_with_no_free_move_must_blitz() {
    let diagram = "
        + R R - R +
        | . . . . G
        | . G R . |
        | . . . . G
        | . . . . G
        + - - - - +";
    let game = read(GREEN, diagram);
    assert_eq!(legal(&game), [blitz(1)]);
    assert_eq!(game.default_move().map(Input::Move), Some(blitz(1)));
}

#[test]
fn g10_a_shorter_field_has_as_many_subjects_as_lanes_the_same_for_both_sides() {
    for size in [4, 6, 8] {
        assert_eq!(games::AnySetup::Board(Setup { size }.into()).categories(), usize::from(size));
        let mut game = drawn(size, vec![0; 2 * usize::from(size) + 1]);
        assert_eq!([subjects(&game, GREEN), subjects(&game, RED)], [(); 2].map(|()| Vec::from_iter(0..size)));
        for _ in 0..=size {
            play(&mut game, [advance(1, 1), RIGHT, advance(0, 1), WRONG]);
        }
        assert_eq!(moves_in_lane(&game, 1), [], "the disc is safe");
    }
}

#[test]
fn g10_no_other_size_can_be_loaded() {
    let load = |size: u8| serde_json::from_str::<games::AnySetup>(&format!(r#"{{"gridlock":{{"size":{size}}}}}"#));
    let sizes = (0..=u8::MAX).filter(|&size| load(size).is_ok_and(games::AnySetup::is_valid));
    assert_eq!(sizes.collect::<Vec<_>>(), [4, 6, 8]);
}
