use super::room::{HOST, Room, typed};
use crate::ids::PersonId;
use crate::table::quiz::{Phase, QuizAction};
use crate::table::tests::rig::person;
use crate::table::{Action, Actor, Refusal};
use crate::time::SECOND;

/// People 2 and 3 are the Owls, and 4 is the Larks.
fn two_teams() -> Room {
    let mut room = Room::lobby(r#"{"teams":3}"#, vec![typed("Peru?", "Lima"), typed("Cuba?", "Havana")]);
    room.quiz_act(2, QuizAction::NewTeam("Owls".to_owned())).unwrap();
    room.quiz_act(3, QuizAction::JoinTeam(room.team(2))).unwrap();
    assert_eq!(room.quiz_act(4, QuizAction::NewTeam("the owls!".to_owned())), Err(Refusal::NameTaken));
    room.quiz_act(4, QuizAction::NewTeam("Larks".to_owned())).unwrap();
    room.act(HOST, Action::Begin).unwrap();
    room
}

#[test]
fn a_team_has_one_answer_and_the_one_sent_last_stands() {
    let mut room = two_teams();
    room.say(2, "Quito");
    room.now += SECOND * 2;
    room.say(3, "Lima");
    let overtaken = Actor { sent_at: Some(room.now - SECOND), ..person(2) };
    room.act_as(&overtaken, None, &Action::Type("Bogota".to_owned())).unwrap();
    room.advance_to(Phase::Revealed(0));
    assert_eq!((room.points([2, 3]), room.quiz().tally.answered), ([1.0, 1.0], 1));
}

#[test]
fn a_latecomer_chooses_once_and_only_the_host_moves_anybody() {
    let mut room = two_teams();
    assert_eq!(room.act(5, Action::Type("Lima".to_owned())), Err(Refusal::ChooseTeam));
    room.quiz_act(5, QuizAction::JoinTeam(room.team(2))).unwrap();
    assert_eq!(room.quiz_act(5, QuizAction::JoinTeam(room.team(4))), Err(Refusal::TeamsAreSet));
    assert_eq!(room.act(5, Action::NameTeam("Mine".to_owned())), Err(Refusal::TeamHasName));
    room.act(6, Action::Join).unwrap();
    assert_eq!(room.team(6), room.team(4));
    room.quiz_act(HOST, QuizAction::Move(PersonId(5), Some(room.team(4)))).unwrap();
    assert_eq!(room.team(5), room.team(4));
    room.quiz_act(HOST, QuizAction::Bar(PersonId(5), true)).unwrap();
    assert_eq!(room.act(5, Action::Type("Quito".to_owned())), Err(Refusal::Removed));
}

#[test]
fn a_merged_team_keeps_its_own_answers_and_fills_its_gaps() {
    let mut room = two_teams();
    [(2, "Quito"), (4, "Lima")].into_iter().for_each(|(who, text)| room.say(who, text));
    room.advance_to(Phase::Open(1));
    room.say(4, "Havana");
    room.advance_to(Phase::Revealed(1));
    room.quiz_act(HOST, QuizAction::Merge(room.team(4), room.team(2))).unwrap();
    assert_eq!((room.points([2, 4]), room.quiz().crowd.teams.len()), ([1.0, 1.0], 1));
}

#[test]
fn dealing_makes_even_teams() {
    let mut room = Room::lobby(r#"{"teams":2}"#, vec![typed("Peru?", "Lima")]);
    (2..13).for_each(|who| room.act(who, Action::Join).unwrap());
    room.act(HOST, Action::Deal(4)).unwrap();
    assert_eq!(Vec::from_iter(room.quiz().crowd.teams.values().map(|team| team.size)), [3, 3, 3, 2]);
}
