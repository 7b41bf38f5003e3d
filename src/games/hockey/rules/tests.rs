//! Rules H1 to H14. `notation` explains the positions.

use super::Colour::{self, Blue, Green, Orange, Purple, Red, Yellow};
use super::Direction::{Anticlockwise, Clockwise};
use super::Gate::{East, West};
use super::Move::{self, Bodycheck, Clue, Lane, NoBodycheck, Powerplay, Remove, Roll, Skate, Spare};
use super::notation::{colour, read, write};
use super::{Hockey, RING_SQUARES, Setup, Spot};
use crate::games;
use crate::games::own_options::Variant;
use crate::games::tests::{A, B, C, gambles, legal, play, refuses};
use crate::rules::{self, Need, Rules, Side, Topic};

type Input = rules::Input<Move>;

pub const RIGHT: Input = Input::Verdict(true);
pub const WRONG: Input = Input::Verdict(false);

pub fn make(choice: Move) -> Input {
    Input::Move(choice)
}

fn start(sides: usize, powerplay: bool, overtime: bool) -> Hockey {
    Hockey::start(Setup { powerplay, overtime }, sides)
}

/// The setup after a host switches on the variant `name`, unless that is refused.
fn enabling(game: &Hockey, name: &str) -> Option<Setup> {
    games::AnySetup::Board(game.played_with().into()).enabling(Variant::named(name).unwrap())?.board()?.try_into().ok()
}

#[track_caller]
fn enable(game: &mut Hockey, name: &str) {
    game.adopt(enabling(game, name).unwrap());
    assert_eq!(game.validate(), Ok(()), "{game:?}");
}

fn die(pips: u8) -> Input {
    Input::Chance(pips - 1)
}

/// The first side of `position` rolls `pips`, and then `inputs` follow.
#[track_caller]
pub fn rolled(position: &str, pips: u8, inputs: &[Input]) -> Hockey {
    let mut game = read(position);
    play(&mut game, [&[make(Roll), die(pips)], inputs].concat());
    game
}

pub fn question(side: Side, colour: Colour) -> Need {
    Need::Verdict { side, topic: Topic { category: colour.category(), level: None } }
}

#[test]
fn the_rink_has_its_colours_zones_and_clue_squares() {
    let ring = || (0..RING_SQUARES).map(Spot::Ring);
    let squares = |test: fn(Spot) -> bool| (0..RING_SQUARES).filter(|&at| test(Spot::Ring(at))).collect::<Vec<_>>();
    let colours: Vec<Colour> = "GYB ROYGBPROY ROBPY GBPROYGBP OR".replace(' ', "").chars().map(colour).collect();
    assert_eq!(ring().filter_map(Spot::colour).collect::<Vec<_>>(), colours);
    assert_eq!(squares(Spot::in_zone), (3..=11).chain(17..=25).collect::<Vec<_>>());
    assert_eq!(squares(Spot::is_clue), [2, 12, 16, 26]);
    let lanes = [Spot::InnerLane(West), Spot::OuterLane(West), Spot::InnerLane(East), Spot::OuterLane(East)];
    assert_eq!(lanes.map(Spot::colour), [Green, Purple, Purple, Green].map(Some));
}

#[test]
fn h1_the_highest_roll_starts_and_play_follows_the_seats() {
    let mut game = start(3, false, false);
    refuses(&mut game, die(7));
    play(&mut game, [2, 5, 4].map(die));
    for side in [B, C, A] {
        assert_eq!(game.need(), Need::Choice { side });
        play(&mut game, [make(Roll), die(1), make(Lane(West)), WRONG]);
    }
    assert_eq!(game.need(), Need::Choice { side: B });
}

#[test]
fn h1_only_those_tied_for_highest_roll_again() {
    let mut game = start(4, false, false);
    play(&mut game, [6, 3, 6, 3].map(die));
    for (side, pips) in [(A, 4), (C, 4), (A, 1), (C, 2)] {
        assert_eq!(game.need(), Need::Chance { side, outcomes: 6 });
        play(&mut game, [die(pips)]);
    }
    assert_eq!(game.need(), Need::Choice { side: C });
}

#[test]
fn h2_a_side_leaves_the_logo_by_the_lane_it_picks_after_the_roll() {
    assert_eq!(write(&start(3, false, false)), "logo | logo | logo");
    refuses(&mut read("logo | logo"), make(Lane(West)));
    for (pips, west, east) in [(1, "west-1", "east-1"), (2, "west-2", "east-2"), (3, "0", "14"), (6, "3", "17")] {
        assert_eq!(legal(&rolled("logo | logo", pips, &[])), [Lane(West), Lane(East)].map(make));
        assert_eq!(write(&rolled("logo | logo", pips, &[make(Lane(West))])), format!("{west} | logo"));
        assert_eq!(write(&rolled("logo | logo", pips, &[make(Lane(East))])), format!("{east} | logo"));
    }
}

#[test]
fn h2_on_the_ring_it_only_goes_clockwise() {
    assert_eq!(write(&rolled("east-1 | logo", 3, &[])), "15 | logo");
    assert_eq!(write(&rolled("25 YBROG | logo", 4, &[])), "1 YBROG | logo");
    refuses(&mut rolled("7 | logo", 2, &[]), make(Skate(Anticlockwise)));
}

#[test]
fn h3_the_square_gives_the_category() {
    for (pips, colour) in (1..).zip([Red, Orange, Yellow, Green, Blue, Purple]) {
        assert_eq!(rolled("2 | logo", pips, &[]).need(), question(A, colour));
    }
}

#[test]
fn h4_right_rolls_again_and_wrong_stays_there_and_ends_the_turn() {
    for (verdict, side) in [(RIGHT, A), (WRONG, B)] {
        let game = rolled("0 | 20", 1, &[verdict]);
        assert_eq!((write(&game), game.need()), ("1 | 20".into(), Need::Choice { side }));
        assert_eq!(legal(&game), [make(Roll)]);
    }
}

#[test]
fn h5_a_right_answer_in_a_zone_wins_one_puck_of_that_colour() {
    assert_eq!(write(&rolled("1 | logo", 2, &[RIGHT])), "3 R | logo");
    assert_eq!(write(&rolled("20 R | logo", 5, &[RIGHT])), "25 RP | logo");
    assert_eq!(write(&rolled("1 | logo", 2, &[WRONG])), "3 | logo");
    assert_eq!(write(&rolled("11 | logo", 2, &[RIGHT])), "13 | logo");
    let mut holding_red = rolled("1 R | logo", 2, &[]);
    assert_eq!(play(&mut holding_red, [RIGHT]), []);
    assert_eq!(write(&holding_red), "3 R | logo");
}

#[test]
fn h6_six_pucks_go_clockwise_and_in_at_the_first_gate_with_no_exact_roll() {
    let ways = [("1", 2, "3"), ("11", 3, "14"), ("11", 4, "east-2"), ("14", 2, "east-1"), ("26", 3, "west-2")];
    let arrivals = [("0", 3, "logo"), ("0", 6, "logo"), ("east-1", 5, "logo")];
    for (from, pips, to) in ways.into_iter().chain(arrivals) {
        assert_eq!(write(&rolled(&format!("{from} YBROGP | 20"), pips, &[])), format!("{to} YBROGP | 20"));
    }
}

#[test]
fn h6_the_way_home_has_its_questions() {
    assert_eq!(rolled("14 YBROGP | 20", 2, &[]).need(), question(A, Purple));
    assert_eq!(rolled("14 YBROGP | 20", 2, &[RIGHT]).need(), Need::Choice { side: A });
    assert_eq!(rolled("14 YBROGP | 20", 2, &[WRONG]).need(), Need::Choice { side: B });
}

#[test]
fn h7_at_home_a_side_gets_one_playoff_question_a_turn_until_it_wins() {
    let mut game = rolled("west-1 YBROGP | 20", 1, &[]);
    assert_eq!(game.need(), question(A, Blue));
    play(&mut game, [WRONG]);
    assert_eq!(game.need(), Need::Choice { side: B });
    play(&mut game, [make(Roll), die(1), WRONG]);
    assert_eq!((write(&game), game.need()), ("logo YBROGP | 21".into(), question(A, Blue)));
    refuses(&mut game, make(Roll));
    play(&mut game, [RIGHT]);
    assert_eq!(game.need(), Need::Nothing { winner: A });
}

#[test]
fn h7_a_side_at_home_can_lose_no_puck() {
    let mut game = rolled("west-1 YBROGP | logo YBROGP", 1, &[]);
    assert_eq!(game.need(), question(A, Blue));
    refuses(&mut game, make(Bodycheck(B)));
}

#[test]
fn h8_landing_on_a_clue_square_gives_a_card_and_still_asks_the_question() {
    let mut game = rolled("0 clue | logo", 2, &[]);
    assert_eq!((write(&game), game.need()), ("2 clue clue | logo".into(), question(A, Blue)));
    play(&mut game, [WRONG]);
    assert_eq!(write(&game), "2 clue clue | logo");
    assert_eq!(write(&rolled("0 | logo", 2, &[make(Clue)])), "2 | logo");
    assert_eq!(write(&rolled("0 | logo", 3, &[])), "3 | logo");
}

#[test]
fn h9_each_card_swaps_the_open_question_for_one_of_the_same_category() {
    let mut game = rolled("3 clue clue | logo clue", 1, &[]);
    for left in ["4 clue | logo clue", "4 | logo clue"] {
        play(&mut game, [make(Clue)]);
        assert_eq!((write(&game), game.need()), (left.into(), question(A, Orange)));
    }
    refuses(&mut game, make(Clue));
}

#[test]
fn h9_a_card_is_played_only_on_an_unanswered_question() {
    refuses(&mut read("3 clue | logo"), make(Clue));
    refuses(&mut rolled("3 clue | logo", 1, &[RIGHT]), make(Clue));
    refuses(&mut rolled("3 Y clue | 4 B clue", 1, &[make(Bodycheck(B)), WRONG]), make(Clue));
}

#[test]
fn h9_cards_work_on_the_logo_and_in_a_bodycheck() {
    assert_eq!(rolled("west-1 YBROGP clue | 20", 1, &[make(Clue), RIGHT]).need(), Need::Nothing { winner: A });
    let game = rolled("3 Y clue | 4 B", 1, &[make(Bodycheck(B)), make(Clue), RIGHT, make(Remove(Blue))]);
    assert_eq!(write(&game), "4 YO | 4");
}

#[test]
fn h10_a_bodycheck_is_a_choice_of_one_target_before_the_question() {
    let mut game = rolled("3 Y | 4 B | 4 R | 4 | 5 G", 1, &[]);
    assert_eq!(legal(&game), [Bodycheck(B), Bodycheck(C), NoBodycheck].map(make));
    refuses(&mut game, RIGHT);
    play(&mut game, [make(NoBodycheck)]);
    refuses(&mut game, make(Bodycheck(B)));
    play(&mut game, [RIGHT]);
    assert_eq!((write(&game), legal(&game)), ("4 YO | 4 B | 4 R | 4 | 5 G".into(), vec![make(Roll)]));
}

#[test]
fn h10_both_sides_need_a_puck_and_the_same_square() {
    for position in ["3 | 5 B", "3 Y | 5", "3 Y | 4 B", "3 Y | 5 B away | logo"] {
        let mut game = rolled(position, 2, &[]);
        assert_eq!(game.need(), question(A, Yellow), "{position}");
        refuses(&mut game, make(Bodycheck(B)));
    }
}

#[test]
fn h11_a_challenger_who_is_right_may_send_a_puck_to_the_box_and_plays_on() {
    let mut game = rolled("3 Y | 4 BR", 1, &[make(Bodycheck(B))]);
    assert_eq!(gambles::<Hockey>(&play(&mut game, [RIGHT])), [(A, true)]);
    assert_eq!(game.need(), Need::Choice { side: A });
    assert_eq!(legal(&game), [Remove(Blue), Remove(Red), Spare].map(make));
    for (choice, after) in [(Remove(Red), "4 YO | 4 B"), (Spare, "4 YO | 4 BR")] {
        let mut game = game.clone();
        play(&mut game, [make(choice)]);
        assert_eq!((write(&game), game.mover()), (after.into(), A));
    }
}

#[test]
fn h11_a_challenger_who_is_wrong_is_at_the_targets_mercy_and_the_turn_ends() {
    let mut game = rolled("3 YG | 20 | 4 B", 1, &[make(Bodycheck(C))]);
    assert_eq!(gambles::<Hockey>(&play(&mut game, [WRONG])), [(A, false)]);
    assert_eq!(game.need(), Need::Choice { side: C });
    assert_eq!(legal(&game), [Remove(Yellow), Remove(Green), Spare].map(make));
    for (choice, after) in [(Remove(Green), "4 Y | 20 | 4 B"), (Spare, "4 YG | 20 | 4 B")] {
        let mut game = game.clone();
        play(&mut game, [make(choice)]);
        assert_eq!((write(&game), game.mover()), (after.into(), B));
    }
}

#[test]
fn h12_a_side_checked_on_its_way_home_goes_on_clockwise_past_the_gate() {
    let mut game = rolled("11 YBROGP | 13 B", 2, &[make(Bodycheck(B)), WRONG, make(Remove(Red))]);
    play(&mut game, [make(Roll), die(5), WRONG, make(Roll), die(2)]);
    assert_eq!(write(&game), "15 YBOGP | 18 B");
}

#[test]
fn h12_from_inside_a_lane_it_heads_back_out() {
    let mut game = rolled("east-2 YBROGP | east-1 YBROGP", 1, &[make(Bodycheck(B)), WRONG, make(Remove(Red))]);
    play(&mut game, [make(Roll), die(1), WRONG, make(Roll), die(3)]);
    assert_eq!(write(&game), "15 YBOGP | logo YBROGP");
}

#[test]
fn h13_powerplay_is_an_option_declared_before_a_roll_with_exactly_five_pucks() {
    refuses(&mut read("5 YBROG | logo"), make(Powerplay));
    for pucks in ["YBRO", "YBROGP"] {
        refuses(&mut read(&format!("5 {pucks} | 20 powerplay")), make(Powerplay));
    }
    let mut game = read("5 YBROG | logo");
    enable(&mut game, "powerplay");
    play(&mut game, [make(Roll), die(1)]);
    refuses(&mut game, make(Powerplay));
    play(&mut game, [RIGHT, make(Powerplay)]);
    assert_eq!((write(&game), legal(&game)), ("6 YBROG powerplay | logo".into(), vec![make(Roll)]));
}

#[test]
fn h13_a_powerplay_goes_clockwise_to_a_zone_and_then_either_way_round_it() {
    assert_eq!(write(&rolled("13 YBROG powerplay | logo", 2, &[])), "15 YBROG powerplay | logo");
    assert_eq!(write(&rolled("13 YBROG powerplay | logo", 5, &[])), "18 YBROG powerplay | logo");
    for (from, pips, clockwise, anticlockwise) in [(7, 2, 9, 5), (11, 1, 3, 10), (3, 6, 9, 6), (17, 1, 18, 25)] {
        let position = |square| format!("{square} YBROG powerplay | logo");
        assert_eq!(legal(&rolled(&position(from), pips, &[])), [Skate(Clockwise), Skate(Anticlockwise)].map(make));
        assert_eq!(write(&rolled(&position(from), pips, &[make(Skate(Clockwise))])), position(clockwise));
        assert_eq!(write(&rolled(&position(from), pips, &[make(Skate(Anticlockwise))])), position(anticlockwise));
    }
}

#[test]
fn h13_the_sixth_puck_ends_a_powerplay_and_a_lost_one_does_not() {
    let mut game = rolled("7 YBROG powerplay | logo", 1, &[make(Skate(Clockwise)), RIGHT]);
    play(&mut game, [make(Roll), die(5)]);
    assert_eq!(write(&game), "13 YBROGP | logo");
    let mut game = rolled("3 Y | 4 YBROG powerplay", 1, &[make(Bodycheck(B)), RIGHT, make(Remove(Red))]);
    play(&mut game, [make(Roll), die(1), WRONG, make(Roll), die(1), make(Skate(Anticlockwise)), RIGHT]);
    assert_eq!(write(&game), "5 YO | 3 YBROG powerplay");
}

#[test]
fn h14_in_overtime_every_coloured_square_gives_its_puck() {
    let overtime = |position, pips, inputs: &[Input]| {
        let mut game = rolled(position, pips, &[]);
        enable(&mut game, "overtime");
        play(&mut game, inputs.to_vec());
        game
    };
    assert_eq!(write(&overtime("0 | logo", 1, &[RIGHT])), "1 Y | logo");
    assert_eq!(write(&overtime("0 | logo", 2, &[RIGHT])), "2 B clue | logo");
    assert_eq!(write(&overtime("logo | logo", 1, &[make(Lane(East)), RIGHT])), "east-1 P | logo");
    assert_eq!(write(&overtime("13 YBROG powerplay | logo", 2, &[RIGHT])), "15 YBROGP | logo");
}

#[test]
fn h14_a_variant_is_on_from_the_start_or_switched_on_once() {
    for (variant, powerplay, overtime) in [("powerplay", true, false), ("overtime", false, true)] {
        let [mut early, mut late] = [start(2, powerplay, overtime), start(2, false, false)];
        play(&mut early, [die(2), die(1)]);
        play(&mut late, [die(2), die(1)]);
        enable(&mut late, variant);
        assert_eq!(early, late);
        assert_eq!(enabling(&late, variant), None);
    }
}
