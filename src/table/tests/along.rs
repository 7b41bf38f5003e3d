//! The time that those who play along are given.

use std::time::Duration;

use super::rig::{Rig, person, questions};
use crate::computer::Strength;
use crate::games::Kind;
use crate::ids::PersonId;
use crate::table::options::Answers;
use crate::table::settings::Preferences;
use crate::table::{Action, Refusal, Table, Trigger};
use crate::time::SECOND;
use crate::view;

const SAM: PersonId = PersonId(50);
const TIA: PersonId = PersonId(51);

fn asked(answers: Answers) -> Rig {
    let options = Preferences { answers: Some(answers), ..Preferences::default() }.options(Kind::Hockey).unwrap();
    let mut rig = Rig::begun(options, 2, 1);
    rig.play_to_question();
    rig
}

fn time_left(rig: &Rig) -> Duration {
    rig.table.deadline.since(rig.now)
}

fn points(rig: &Rig) -> Vec<(PersonId, u32)> {
    rig.play().best_along(&rig.table.roster).into_iter().map(|(person, points)| (person.id, points)).collect()
}

#[test]
fn a_verdict_waits_for_the_last_open_form_and_shows_nothing_until_then() {
    for answers in [Answers::Typed, Answers::Reader] {
        let mut right = asked(answers);
        [SAM, TIA].into_iter().for_each(|typist| right.table.note_form(typist));
        let mut wrong = right.clone();
        right.answer(true);
        wrong.answer(false);
        assert_eq!(view::board(&right.table, right.now), view::board(&wrong.table, wrong.now));
        assert_eq!(time_left(&wrong), SECOND * 10);
        assert_eq!(wrong.act(wrong.mover(), wrong.guess(true)).map(drop), Err(Refusal::Sealed));

        wrong.act(SAM, wrong.guess(true)).unwrap();
        assert!(wrong.play().last.is_none());
        wrong.act(TIA, wrong.guess(false)).unwrap();
        assert!(!wrong.play().last.as_ref().unwrap().right);
        assert_eq!(points(&wrong), [(SAM, 1)]);
    }
}

#[test]
fn a_sealed_answer_outlasts_a_restart_and_never_the_sides_clock() {
    let mut rig = asked(Answers::Typed);
    let deadline = rig.table.deadline;
    rig.now = deadline - SECOND;
    rig.table.note_form(SAM);
    rig.answer(true);
    assert!(rig.is_sealed() && rig.table.deadline == deadline);
    rig.table = Table::from_stored(&rig.table.to_snapshot(), &[]).unwrap();
    rig.wait();
    assert!(rig.play().last.as_ref().unwrap().right);
}

#[test]
fn whoever_leaves_two_forms_unsent_is_not_waited_for_until_they_answer_in_time() {
    let mut rig = asked(Answers::Typed);
    let waits = [false, false, false, true, false].map(|answers_first| {
        rig.play_to_question();
        rig.table.note_form(SAM);
        if answers_first {
            rig.act(SAM, rig.guess(false)).unwrap();
        }
        rig.answer(false);
        rig.is_sealed() && rig.wait().is_some()
    });
    assert_eq!(waits, [true, true, false, false, true]);
}

#[test]
fn a_sealed_answer_is_forgotten_with_its_author() {
    let preferences = Preferences { answers: Some(Answers::Typed), teams: Some(2), ..Preferences::default() };
    let mut rig = Rig::begun(preferences.options(Kind::Hockey).unwrap(), 4, 1);
    rig.play_to_question();
    rig.table.note_form(SAM);
    let captain = rig.mover();
    rig.act(captain, Action::Type("Zamboni".to_owned())).unwrap();
    rig.react(Trigger::Forget(captain));
    assert!(rig.is_sealed() && !rig.table.to_snapshot().contains("Zamboni"));
}

#[test]
fn computers_hurry_unless_somebody_plays_along() {
    let options = Preferences::default().options(Kind::Gridlock).unwrap();
    let mut rig = Rig::lobby(options, vec![person(1)], questions(), 1);
    rig.act(PersonId(1), Action::AddComputer(Strength::Regular)).unwrap();
    rig.act(PersonId(1), Action::Begin).unwrap();
    let next_time = |rig: &mut Rig| {
        rig.play_on();
        while rig.asking().is_none_or(|asking| !rig.table.roster.is_computer(asking.side)) {
            rig.play_on();
        }
        time_left(rig).as_secs()
    };
    assert_eq!(next_time(&mut rig), 2);
    for _ in 0..2 {
        rig.act(SAM, Action::WaitForMe).unwrap();
        rig.now += SECOND;
    }
    assert_eq!(time_left(&rig), SECOND * 8, "only the first press adds time");
    assert_eq!([(); 2].map(|()| next_time(&mut rig)), [10, 2]);
    rig.act(SAM, rig.guess(true)).unwrap();
    assert_eq!([(); 3].map(|()| next_time(&mut rig)), [10, 10, 2]);
}
