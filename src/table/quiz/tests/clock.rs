use super::room::{HOST, Room, typed};
use crate::questions::question::Question;
use crate::table::quiz::{MORE_TIME, Phase, QuizAction};
use crate::table::tests::rig::person;
use crate::table::{Action, Actor, How, Refusal};
use crate::time::{MINUTE, SECOND};

fn six() -> Vec<Question> {
    (0..6).map(|number| typed(&format!("Who is {number}?"), "Wayne Gretzky")).collect()
}

#[test]
fn it_waits_for_those_who_are_playing_and_for_nobody_else() {
    let mut room = Room::begun("{}", six());
    [2, 3].into_iter().for_each(|who| room.say(who, "gretzky"));
    let mut waits = vec![room.wait().as_secs()];
    for _ in 0..3 {
        room.wait();
        room.say(2, "gretzky");
        waits.push(room.wait().as_secs());
    }
    assert_eq!(waits, [10, 30, 30, 3]);
}

#[test]
fn an_unclear_answer_is_waited_for_once() {
    let mut room = Room::begun("{}", six());
    room.advance_to(Phase::Open(1));
    room.say(2, "wayne");
    assert_eq!(room.table.deadline.since(room.now), SECOND * 30);
    room.say(2, "Wayne!");
    assert_eq!(room.table.deadline.since(room.now), SECOND);
}

#[test]
fn an_answer_sent_before_the_close_counts_though_it_arrives_after() {
    let mut room = Room::begun("{}", six());
    let prompt = Some(room.table.prompt);
    room.wait();
    let closed = room.now;
    let mut send = |who, sent_at, arrives_at| {
        room.now = arrives_at;
        room.act_as(&Actor { sent_at: Some(sent_at), ..person(who) }, prompt, &Action::Type("gretzky".to_owned()))
    };
    assert_eq!(send(2, closed - SECOND, closed + SECOND), Ok(()));
    assert_eq!(send(3, closed + SECOND / 2, closed + SECOND), Err(Refusal::TooLate));
    assert_eq!(send(4, closed - SECOND, closed + SECOND * 3), Err(Refusal::TooLate));
    assert_eq!(room.points([2]), [1.0]);
}

#[test]
fn a_form_for_one_question_is_no_answer_to_the_next() {
    let mut room = Room::begun("{}", six());
    let prompt = Some(room.table.prompt);
    room.advance_to(Phase::Open(1));
    assert_eq!(room.act_as(&person(2), prompt, &Action::Type("gretzky".to_owned())), Err(Refusal::TooLate));
}

#[test]
fn a_quiz_that_nobody_answers_ends_and_can_be_taken_up() {
    let mut room = Room::begun("{}", six());
    while room.table.is_live() {
        room.wait();
    }
    assert_eq!((room.quiz().ending.unwrap().how, room.quiz().revealed()), (How::Abandoned, 3));
    room.act(HOST, Action::Resume).unwrap();
    room.wait();
    assert_eq!((room.table.is_live(), room.quiz().phase), (true, Phase::Open(3)));
}

#[test]
fn a_host_can_pause_add_time_and_open_a_closed_question_again() {
    let mut room = Room::begun(r#"{"advance":"host"}"#, six());
    let prompt = Some(room.table.prompt);
    room.act(HOST, Action::Pause).unwrap();
    room.now += MINUTE * 20;
    room.act(HOST, Action::Resume).unwrap();
    room.quiz_act(HOST, QuizAction::MoreTime).unwrap();
    assert_eq!((room.wait(), room.quiz().phase), (SECOND * 30 + MORE_TIME, Phase::Closed(0)));
    room.quiz_act(HOST, QuizAction::MoreTime).unwrap();
    assert_eq!(room.act_as(&person(2), prompt, &Action::Type("gretzky".to_owned())), Ok(()));
    assert_eq!(room.act(HOST, Action::Type("gretzky".to_owned())), Err(Refusal::HostKnows));
    assert_eq!(room.wait(), MORE_TIME);
}

#[test]
fn two_hosts_who_press_together_move_the_room_one_step() {
    let mut room = Room::begun(r#"{"advance":"host"}"#, six());
    let (prompt, advance) = (Some(room.table.prompt), Action::Quiz(QuizAction::Advance));
    assert_eq!([(); 2].map(|()| room.act_as(&person(HOST), prompt, &advance)), [Ok(()), Err(Refusal::Stale)]);
}
