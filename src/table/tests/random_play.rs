use proptest::prelude::*;

use super::rig::{Rig, any_options, person, questions, seeded};
use crate::ids::PersonId;
use crate::table::{How, Table, Trigger};
use crate::time::HOUR;

fn check_seats(table: &Table) {
    let (Some(play), roster) = (table.play(), &table.roster) else { return };
    let Some(awaited) = play.awaited() else { return };
    assert!(!roster.seats[awaited].out, "a side that is out is on the move");
    assert!(roster.active_sides().count() >= 2 && roster.players().count() >= 1);
    for side in roster.sides() {
        let manned = !roster.seats[side].out && !roster.is_computer(side);
        assert_eq!(roster.captain(side).is_some(), manned, "side {side:?} of {roster:?}");
    }
}

proptest! {
    #![proptest_config(seeded(50))]

    #[test]
    fn whatever_people_do_the_table_can_be_stored_and_silence_ends_it(options in any_options(), players in 2..9_u64, seed: u64) {
        let mut rig = Rig::lobby(options, (1..=players).map(person).collect(), questions(), seed);
        let mut before = (0, 0);
        rig.rampage(250, |Rig { table, .. }| {
            assert_eq!(&Table::from_stored(&table.to_snapshot(), &[]).unwrap(), table);
            assert!(table.prompt >= before.0 && table.page >= before.1, "prompts and pages only rise");
            assert_eq!(table.due_at().is_some(), table.is_live(), "a live game always has a deadline");
            check_seats(table);
            before = (table.prompt, table.page);
        });
        let waits = (0..400).take_while(|_| rig.wait().is_some()).count();
        prop_assert!(!rig.table.is_live(), "still live after {waits} deadlines");
    }

    #[test]
    fn a_game_that_is_played_has_one_winner_and_counts_every_answer(options in any_options(), seed: u64) {
        let mut rig = Rig::begun(options, 2, seed);
        while rig.table.is_live() {
            rig.play_on();
        }
        let (play, results) = (rig.play(), rig.table.results().unwrap());
        let ending = play.ending().unwrap();
        prop_assert!(matches!(ending.how, How::Won | How::OnTime | How::SuddenDeath));
        prop_assert_eq!(&results.places, if ending.winner.unwrap().0 == 0 { &[1, 2] } else { &[2, 1] });
        let answers = results.people.iter().flat_map(|person| &person.categories).map(|&(.., asked)| asked);
        prop_assert_eq!(answers.sum::<u32>(), play.run.questions);
        prop_assert_eq!(play.run.answers.iter().map(|(_, all)| all).sum::<u32>(), play.run.questions);
    }

    #[test]
    fn a_delay_moves_the_deadline_and_nothing_else(options in any_options(), seed: u64) {
        let mut rig = Rig::begun(options, 3, seed);
        rig.play_to_question();
        let mut delayed = rig.clone();
        delayed.table.delay(HOUR);
        delayed.now = rig.table.due_at().unwrap();
        prop_assert!(delayed.react(Trigger::LookAtClock).is_none());
        prop_assert_eq!(delayed.wait().unwrap().news, rig.wait().unwrap().news);
        prop_assert_eq!(delayed.table.deadline, rig.table.deadline + HOUR);
    }

    #[test]
    fn somebody_forgotten_is_nowhere_in_the_snapshot(options in any_options(), steps in 0..80_usize, seed: u64) {
        let mut people: Vec<_> = (1..=4).map(person).collect();
        people[seed as usize % 4] = person(987_654_321_987);
        let mut rig = Rig::lobby(options, people, questions(), seed);
        rig.rampage(steps, |_| ());
        rig.react(Trigger::Forget(PersonId(987_654_321_987)));
        prop_assert!(!rig.table.to_snapshot().contains("987654321987"));
    }
}
