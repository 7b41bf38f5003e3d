use proptest::prelude::*;

use super::rig::{Rig, seeded};
use crate::games::Kind;
use crate::ids::PersonId;
use crate::table::settings::Preferences;
use crate::table::{Action, Given, Guess};

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn closing_early_gives_the_answer_that_the_whole_vote_would_have(
        votes in prop::collection::vec(0..4_u8, 1..9), first in 0..8_usize, seed: u64,
    ) {
        let options = Preferences { teams: Some(2), ..Preferences::default() }.options(Kind::Hockey).unwrap();
        let mut rig = Rig::begun(options, 2 * votes.len() as u64, seed);
        rig.play_to_question();
        let team: Vec<PersonId> = rig.table.roster.members(rig.asking().unwrap().side).map(|person| person.id).collect();
        for voter in (0..team.len()).map(|place| (place + first) % team.len()) {
            if rig.play().last.is_none() {
                rig.act(team[voter], Action::Pick(votes[voter])).unwrap();
            }
        }
        let count = |option: u8| votes.iter().filter(|&&vote| vote == option).count();
        let leaders: Vec<u8> = (0..4).filter(|&option| (0..4).all(|other| count(other) <= count(option))).collect();
        let decided = if leaders.contains(&votes[0]) { Some(votes[0]) } else { (leaders.len() == 1).then(|| leaders[0]) };
        let given = |rig: &Rig| rig.play().last.as_ref().map(|last| last.given.clone());
        prop_assert_eq!(given(&rig), decided.map(|option| Given::Guess(Guess::Option(option))));
        // A tie that the captain is no part of stays open for the captain, and then goes to one of its options.
        if decided.is_none() {
            rig.wait();
            prop_assert!(leaders.iter().any(|&option| given(&rig) == Some(Given::Guess(Guess::Option(option)))));
        }
    }
}

#[test]
fn a_full_audience_leaves_room_for_every_player() {
    use crate::table::Refusal;
    use crate::table::roster::{MAX_PLAYERS, MAX_SPECTATORS};

    let mut rig =
        Rig::begun(Preferences { teams: Some(2), ..Preferences::default() }.options(Kind::Hockey).unwrap(), 2, 1);
    rig.play_to_question();
    let mut strangers = (1_000..).map(PersonId);
    for (action, room, refusal) in
        [(Action::Pick(0), MAX_SPECTATORS, Refusal::AudienceFull), (Action::Join, MAX_PLAYERS - 2, Refusal::Crowded)]
    {
        strangers.by_ref().take(room).for_each(|person| drop(rig.act(person, action.clone()).unwrap()));
        assert_eq!(rig.act(strangers.next().unwrap(), action).map(drop), Err(refusal));
    }
}
