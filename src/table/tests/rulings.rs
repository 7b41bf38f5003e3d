//! The rules that need people, clocks or a pack, and so are the table's and not the board's.

use std::collections::BTreeSet;

use super::rig::{Rig, enable, person, questions, small_field};
use crate::games::hockey::rules as hockey;
use crate::games::{Event, Kind, Move};
use crate::ids::PersonId;
use crate::questions::builtin::Builtin;
use crate::rules::Side;
use crate::table::options::Answers;
use crate::table::settings::Preferences;
use crate::table::{Action, Given, How, News, Refusal};
use crate::time::SECOND;

const CLUE: Action = Action::Move(Move::Hockey(hockey::Move::Clue));

fn hockey(preferences: Preferences, players: u64) -> Rig {
    Rig::begun(preferences.options(Kind::Hockey).unwrap(), players, 1)
}

fn subjects(rig: &Rig) -> Vec<&str> {
    rig.table.subjects.iter().filter_map(|subject| subject.category()).collect()
}

#[test]
fn h3_the_side_that_plays_just_before_the_mover_reads() {
    let mut rig = hockey(Preferences { answers: Some(Answers::Reader), ..Preferences::default() }, 4);
    for _ in 0..4 {
        rig.play_to_question();
        let asking = rig.asking().unwrap();
        assert_eq!(asking.reader, Some(Side((asking.side.0 + 3) % 4)));
        rig.answer(false);
    }
}

#[test]
fn h3_the_colours_have_the_categories_of_the_rules() {
    let rig = Rig::lobby(
        Preferences::default().options(Kind::Hockey).unwrap(),
        vec![person(1)],
        Builtin::Hockey.questions(),
        1,
    );
    assert_eq!(subjects(&rig), ["Records", "Playoff", "Players", "Teams", "World", "Rules & Lore"]);
}

#[test]
fn h4_running_out_of_time_is_a_wrong_answer() {
    let mut rig = hockey(Preferences::default(), 2);
    rig.play_to_question();
    let side = rig.asking().unwrap().side;
    rig.wait();
    let last = rig.play().last.as_ref().unwrap();
    assert_eq!((last.side, &last.given, last.right), (side, &Given::TimedOut, false));
    assert_eq!(rig.play().awaited(), Some(Side(1 - side.0)));
}

fn holding_a_clue(answers: Answers) -> Rig {
    let mut rig = hockey(Preferences { answers: Some(answers), ..Preferences::default() }, 2);
    while rig.asking().is_none() || rig.play().moves().is_empty() {
        rig.play_on();
    }
    rig
}

#[test]
fn h9_a_clue_card_swaps_within_the_category_and_starts_the_clock_afresh() {
    let mut rig = holding_a_clue(Answers::Choices);
    let first = rig.asking().unwrap().open.card.question.clone();
    rig.now += SECOND * 25;
    rig.act(rig.mover(), CLUE).unwrap();
    let second = &rig.asking().unwrap().open.card.question;
    assert!(second.category == first.category && second.id != first.id);
    assert_eq!(rig.table.deadline, rig.now + SECOND * 30);
}

#[test]
fn h9_a_clue_card_comes_too_late_after_half_an_answer() {
    let mut rig = holding_a_clue(Answers::Typed);
    rig.act(rig.mover(), Action::Type("Wayne".to_owned())).unwrap();
    assert_eq!(rig.act(rig.mover(), CLUE).unwrap_err(), Refusal::AlreadyAttempted);
}

#[test]
fn h14_only_the_host_switches_overtime_on_in_mid_game() {
    let mut rig = hockey(Preferences::default(), 2);
    assert_eq!(rig.act(PersonId(2), enable("overtime")).unwrap_err(), Refusal::HostOnly);
    rig.act(PersonId(1), enable("overtime")).unwrap();
    rig.play_to_question();
    let answered = rig.act(rig.mover(), rig.guess(true)).unwrap();
    assert!(answered.news.iter().any(|news| matches!(news, News::Game(Event::Hockey(hockey::Event::PuckWon { .. })))));
}

#[test]
fn g1_the_eight_subjects_are_those_of_the_rules() {
    let rig = Rig::lobby(
        Preferences::default().options(Kind::Gridlock).unwrap(),
        vec![person(1)],
        Builtin::General.questions(),
        1,
    );
    let named = ["History", "Sport", "Geography", "Arts", "Science and Nature", "Entertainment", "Quotations"];
    assert_eq!(subjects(&rig), [&named[..], &["Riddles, Puzzles and Problems"]].concat());
}

#[test]
fn g10_a_smaller_field_has_subjects_drawn_at_random_or_picked_by_the_host() {
    let options = Preferences { own: small_field(), ..Preferences::default() }.options(Kind::Gridlock).unwrap();
    let lobby = |seed| Rig::lobby(options, vec![person(1), person(2)], questions(), seed);
    let drawn: BTreeSet<String> = (0..20)
        .flat_map(|seed| lobby(seed).table.subjects.to_vec())
        .filter_map(|it| Some(it.category()?.to_owned()))
        .collect();
    assert_eq!(drawn.len(), 8);
    let mut rig = lobby(0);
    assert_eq!(rig.act(PersonId(1), Action::Subjects(vec![1, 1, 2, 3])).unwrap_err(), Refusal::WrongSubjects);
    rig.act(PersonId(1), Action::Subjects(vec![7, 0, 2, 5])).unwrap();
    assert_eq!(subjects(&rig), ["Topic 0", "Topic 2", "Topic 5", "Topic 7"]);
}

#[test]
fn a_time_limit_gives_every_side_as_many_turns_and_a_tie_goes_to_sudden_death() {
    for seed in 0..20 {
        let mut rig = Rig::begun(
            Preferences { minutes: Some(2), ..Preferences::default() }.options(Kind::Hockey).unwrap(),
            3,
            seed,
        );
        let mut turns = vec![0; 3];
        while !rig.play().run.sudden_death {
            rig.play_to_question();
            turns[rig.asking().unwrap().side] += 1;
            rig.answer(false);
        }
        assert!(rig.now >= rig.play().ends_at.unwrap() && turns.iter().all(|&count| count == turns[0]), "{turns:?}");
        for right in [true, false, true, false, false, false, true] {
            rig.answer(right);
        }
        let ending = rig.play().ending().unwrap();
        assert_eq!((ending.how, ending.winner), (How::SuddenDeath, Some(Side(2))));
    }
}

#[test]
fn a_game_that_was_cut_short_can_be_taken_up_where_it_stood() {
    let mut rig = hockey(Preferences::default(), 2);
    (0..20).for_each(|_| rig.play_on());
    let before = rig.play().run.clone();
    rig.act(PersonId(1), Action::End).unwrap();
    assert_eq!(rig.act(PersonId(2), Action::Resume).unwrap_err(), Refusal::HostOnly);
    rig.act(PersonId(1), Action::Resume).unwrap();
    assert_eq!((&rig.play().run, rig.table.results()), (&before, None));

    while rig.wait().is_some() {}
    assert_eq!(rig.play().ending().unwrap().how, How::Abandoned);
    rig.act(PersonId(2), Action::Resume).unwrap();
    (0..4).for_each(|_| drop(rig.wait()));
    assert!(rig.table.is_live(), "the missed turns are forgiven");
}

#[test]
fn the_warning_of_a_time_limit_comes_in_the_middle_of_a_long_turn() {
    let mut rig = hockey(Preferences { minutes: Some(10), ..Preferences::default() }, 2);
    rig.play_to_question();
    rig.now = rig.play().ends_at.unwrap() - SECOND * 90;
    let answered = rig.act(rig.mover(), rig.guess(true)).unwrap();
    assert!(answered.closed_page.is_none() && answered.news.contains(&News::TimeShort));
}
