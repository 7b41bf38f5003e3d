//! The steal rule.

use proptest::prelude::*;

use super::rig::{Rig, any_options, seeded};
use crate::games::{Game, Kind};
use crate::ids::PersonId;
use crate::rules::{Rules, Side};
use crate::table::options::Answers;
use crate::table::settings::Preferences;
use crate::table::{Action, FIRST_FORMAT, News, Options};

fn asked(kind: Kind, steal: bool, players: u64, teams: u8) -> (Rig, Side) {
    let preferences = Preferences { steal: Some(steal), teams: Some(teams), ..Preferences::default() };
    let mut rig = Rig::begun(preferences.options(kind).unwrap(), players, 1);
    rig.play_to_question();
    let rival = Side(1 - rig.asking().unwrap().side.0);
    (rig, rival)
}

/// Its clue cards, or its squares.
fn loot(rig: &Rig, side: Side) -> u32 {
    match &rig.play().run.game {
        Game::Hockey(rink) => rink.skater(side).clues.into(),
        game => game.score(side),
    }
}

#[test]
fn a_rival_steals_only_with_the_rule_on_a_right_answer_and_the_mover_wrong() {
    for kind in [Kind::Hockey, Kind::Gridlock] {
        for [steal, knows, misses] in [[true; 3], [false, true, true], [true, false, true], [true, true, false]] {
            let (mut rig, rival) = asked(kind, steal, 2, 0);
            assert_eq!(rig.table.format() == FIRST_FORMAT, !steal);
            rig.act(rig.captain(rival), rig.guess(knows)).unwrap();
            rig.answer(!misses);
            assert_eq!(loot(&rig, rival), u32::from(steal && knows && misses));
        }
    }
}

#[test]
fn a_team_cannot_steal_by_covering_every_option() {
    for captain_knows in [false, true] {
        let (mut rig, rival) = asked(Kind::Gridlock, true, 8, 2);
        let right = rig.asking().unwrap().open.card.right_place().unwrap();
        let team = Vec::from_iter(rig.table.roster.members(rival).map(|person| person.id));
        for (offset, member) in (u8::from(!captain_knows)..).zip(team) {
            rig.act(member, Action::Pick((right + offset) % 4)).unwrap();
        }
        rig.answer(false);
        assert_eq!(loot(&rig, rival), u32::from(captain_knows));
    }
}

#[test]
fn stealing_alone_fills_a_hand_of_three_and_brings_no_disc_to_safety() {
    for (kind, most) in [(Kind::Hockey, 3), (Kind::Gridlock, 8)] {
        let (rig, rival) = asked(kind, true, 2, 0);
        let mut game = rig.play().run.game.clone();
        assert_eq!((0..20).filter(|_| game.steal(rival)).count(), most);
    }
}

#[test]
fn an_appeal_that_makes_an_answer_wrong_lets_a_rival_steal() {
    let typed = Preferences { steal: Some(true), answers: Some(Answers::Typed), ..Preferences::default() };
    let mut rig = Rig::begun(typed.options(Kind::Gridlock).unwrap(), 2, 1);
    rig.play_to_question();
    let asking = rig.asking().unwrap().clone();
    let rival = Side(1 - asking.side.0);
    let surname = asking.open.card.question.answer.split(' ').next_back().unwrap().to_owned();
    rig.act(rig.captain(rival), rig.guess(true)).unwrap();
    rig.act(rig.mover(), Action::Type(surname)).unwrap();
    assert_eq!(loot(&rig, rival), 0);
    rig.act(rig.captain(rival), Action::Appeal).unwrap();
    rig.act(rig.captain(asking.side), Action::Overturn(true)).unwrap();
    assert_eq!((loot(&rig, rival), loot(&rig, asking.side)), (1, 0));
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn an_appeal_takes_any_steal_back_and_the_game_still_ends(options in any_options(), seed: u64) {
        let mut rig = Rig::begun(Options { steal: true, minutes: None, ..options }, 2, seed);
        let mut steals = 0;
        while rig.table.is_live() {
            let Some(asking) = rig.asking().cloned() else {
                rig.play_on();
                continue;
            };
            let rival = rig.captain(Side(1 - asking.side.0));
            let played_along = rig.act(rival, rig.guess(true)).is_ok();
            let (mut appealed, mut direct) = (rig.clone(), rig.clone());
            direct.answer(true);
            appealed.answer(false);
            steals += usize::from(appealed.table.news.fresh.iter().any(|news| matches!(news, News::Stole(_))));
            prop_assert!(steals > 0 || !played_along);
            appealed.act(PersonId(2), Action::Appeal).unwrap();
            appealed.act(PersonId(1), Action::Overturn(true)).unwrap();
            prop_assert_eq!(&appealed.play().run, &direct.play().run);
            rig.play_on();
            prop_assert_eq!(rig.play().run.game.validate(), Ok(()));
        }
    }
}
