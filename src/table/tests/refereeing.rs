//! The host's powers over a result, and chains of them.

use super::rig::{Rig, person, questions, small_field};
use crate::games::Kind;
use crate::ids::PersonId;
use crate::rules::Side;
use crate::table::options::Answers;
use crate::table::settings::Preferences;
use crate::table::{Action, MISSES_TO_DROP, Mode, Reader, Refusal};

const HOST: PersonId = PersonId(1);
const OWN: Side = Side(0);
const RIVAL: Side = Side(1);

/// Gridlock in two teams: the odd numbers are on the host's.
fn teams(answers: Answers, players: u64, host_plays: bool) -> Rig {
    let wishes = Preferences { answers: Some(answers), teams: Some(2), own: small_field(), ..Preferences::default() };
    let mut rig =
        Rig::lobby(wishes.options(Kind::Gridlock).unwrap(), (1..=players).map(person).collect(), questions(), 3);
    if !host_plays {
        rig.act(HOST, Action::SitOut).unwrap();
    }
    rig.act(HOST, Action::Begin).unwrap();
    rig
}

fn to_question_of(rig: &mut Rig, side: Side) {
    rig.play_to_question();
    while rig.asking().unwrap().side != side {
        rig.answer(false);
        rig.play_to_question();
    }
}

fn let_win(rig: &mut Rig, winner: Side) {
    while rig.table.is_live() {
        match rig.asking().map(|asking| asking.side) {
            Some(side) => rig.answer(side == winner),
            None => rig.play_on(),
        }
    }
}

/// The sides' places, and whether ratings change.
fn outcome(rig: &Rig) -> (Vec<usize>, bool) {
    rig.table.results().map(|results| (results.places, results.rated)).unwrap()
}

#[test]
fn an_overruled_verdict_gives_what_the_other_would_have_and_a_pause_goes_on() {
    for right in [true, false] {
        let mut rig = teams(Answers::Choices, 3, false);
        rig.play_to_question();
        let mut other = rig.clone();
        other.answer(right);
        rig.answer(!right);
        rig.act(HOST, Action::Pause).unwrap();
        rig.act(HOST, Action::Overrule(right)).unwrap();
        assert_eq!(rig.play().run, other.play().run);
        assert_eq!(rig.table.running().err(), Some(Refusal::Paused));
        assert_eq!(rig.act(HOST, Action::Overrule(right)).err(), Some(Refusal::Stale), "a second click");
    }
}

#[test]
fn a_host_overrules_only_against_their_own_side_and_cannot_get_round_that() {
    for (side, right, allowed) in [(OWN, false, false), (RIVAL, true, false), (OWN, true, true), (RIVAL, false, true)] {
        let mut rig = teams(Answers::Choices, 4, true);
        to_question_of(&mut rig, side);
        rig.answer(right);
        assert_eq!(rig.act(HOST, Action::Assign(HOST, RIVAL)).err(), Some(Refusal::NoSwitching));
        let mut absent = rig.clone();
        absent.people[0].moderator = true;
        absent.act(HOST, Action::Leave).unwrap();
        for rig in [&mut rig, &mut absent] {
            assert_eq!(rig.act(HOST, Action::Overrule(!right)).err(), (!allowed).then_some(Refusal::OwnFavour));
        }
        let_win(&mut rig, OWN);
        assert_eq!(outcome(&rig), (vec![1, 2], !allowed));
    }
}

#[test]
fn a_host_who_rules_from_no_seat_and_then_takes_one_wins_nothing() {
    for (joins, expected) in [(false, (vec![1, 2], true)), (true, (vec![], false))] {
        let mut rig = teams(Answers::Choices, 3, false);
        to_question_of(&mut rig, OWN);
        rig.answer(false);
        rig.act(HOST, Action::Overrule(true)).unwrap();
        if joins {
            rig.act(HOST, Action::JoinTeam(OWN)).unwrap();
        }
        let_win(&mut rig, OWN);
        assert_eq!(outcome(&rig), expected);
    }
}

#[test]
fn a_host_who_moves_players_can_lose_the_game_but_not_win_it() {
    for (winner, places) in [(OWN, vec![]), (RIVAL, vec![2, 1])] {
        let mut rig = teams(Answers::Choices, 4, true);
        rig.act(HOST, Action::Assign(PersonId(2), OWN)).unwrap();
        assert_eq!(rig.act(HOST, Action::Assign(PersonId(4), OWN)).err(), Some(Refusal::LastMember));
        let_win(&mut rig, winner);
        assert_eq!(outcome(&rig), (places, false));
    }
}

#[test]
fn a_crown_is_never_rated_and_is_no_win_for_the_host_or_before_a_contest() {
    for (leader, rounds, places) in [(RIVAL, 3, vec![2, 1]), (RIVAL, 1, vec![]), (OWN, 3, vec![])] {
        let mut rig = teams(Answers::Choices, 2, true);
        assert_eq!(rig.act(HOST, Action::Crown(leader)).err(), Some(Refusal::Stale), "nobody leads");
        for _ in 0..rounds {
            to_question_of(&mut rig, leader);
            rig.answer(true);
        }
        assert_eq!(rig.act(HOST, Action::Crown(Side(1 - leader.0))).err(), Some(Refusal::Stale));
        rig.act(HOST, Action::Crown(leader)).unwrap();
        assert_eq!(outcome(&rig), (places, false));
        assert_eq!(rig.act(HOST, Action::Resume).err(), Some(Refusal::Over));
    }
}

#[test]
fn joining_the_winners_late_earns_no_result() {
    let mut rig = teams(Answers::Choices, 2, true);
    let (early, late) = (PersonId(8), PersonId(9));
    rig.act(early, Action::JoinTeam(OWN)).unwrap();
    for _ in 0..40 {
        rig.play_to_question();
        rig.answer(false);
    }
    rig.act(late, Action::JoinTeam(OWN)).unwrap();
    to_question_of(&mut rig, OWN);
    rig.answer(true);
    rig.act(PersonId(2), Action::Leave).unwrap();
    let people = rig.table.results().unwrap().people;
    assert_eq!([early, late].map(|id| people.iter().find(|it| it.id == id).unwrap().side), [Some(OWN), None]);
}

#[test]
fn nobody_carries_an_answer_to_another_seat() {
    let mut rig = teams(Answers::Reader, 5, false);
    to_question_of(&mut rig, OWN);
    assert_eq!(rig.act(HOST, Action::Assign(PersonId(2), OWN)).err(), Some(Refusal::KnowsAnswer));
    rig.act(HOST, Action::Read(true)).unwrap();
    assert_eq!(rig.act(HOST, Action::Rule(true)).err(), Some(Refusal::ReaderOnly), "not before the next question");
    rig.act(HOST, Action::Replace).unwrap();
    rig.act(HOST, Action::Read(false)).unwrap();
    assert_eq!(rig.act(HOST, Action::JoinTeam(OWN)).err(), Some(Refusal::KnowsAnswer));
    assert_eq!(rig.act(HOST, rig.guess(true)).err(), Some(Refusal::ReaderKnows));
}

#[test]
fn a_host_reads_for_no_side_of_their_own_and_not_for_long_in_silence() {
    let mut rig = teams(Answers::Reader, 2, true);
    rig.act(HOST, Action::Read(true)).unwrap();
    for _ in 0..MISSES_TO_DROP {
        to_question_of(&mut rig, OWN);
        assert_eq!(rig.asking().unwrap().read_by(), Some(Reader::Side(RIVAL)));
        to_question_of(&mut rig, RIVAL);
        assert_eq!(rig.asking().unwrap().read_by(), Some(Reader::Host(HOST)));
        rig.wait();
        assert_eq!(rig.asking().unwrap().open.mode, Mode::Typed);
    }
    assert_eq!(rig.table.host_reader, None);
}

#[test]
fn a_typed_pair_waits_for_a_silent_captain_only_once() {
    let mut rig = teams(Answers::Typed, 4, true);
    for waits in [true, false] {
        to_question_of(&mut rig, RIVAL);
        rig.act(PersonId(4), rig.guess(true)).unwrap();
        assert_eq!(rig.asking().is_some(), waits);
        if waits {
            rig.wait();
        }
        assert!(rig.play().last.as_ref().unwrap().right);
    }
}
