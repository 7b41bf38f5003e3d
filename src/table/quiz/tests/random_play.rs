use rand::SeedableRng;

use super::room::{Room, any_options, sheet};
use crate::table::Random;

#[test]
fn whatever_people_do_it_can_be_stored_its_teams_add_up_and_it_ends() {
    for seed in 0..40 {
        let mut random = Random::seed_from_u64(seed);
        let mut room = Room::lobby(&any_options(&mut random), sheet());
        for _ in 0..200 {
            room.act_at_random(&mut random, |number| format!("Guess {number}"));
            let crowd = &room.quiz().crowd;
            for (&id, team) in &crowd.teams {
                assert_eq!(
                    crowd.members(id).filter(|(_, it)| !it.barred).count(),
                    usize::from(team.size),
                    "seed {seed}"
                );
            }
            let ranks = &room.quiz().tally.standings.ranks;
            assert!(
                ranks.is_sorted_by(|one, next| one.points >= next.points && one.place <= next.place),
                "seed {seed}"
            );
        }
        for _ in 0..40 {
            if room.table.is_live() {
                room.wait();
            }
        }
        assert!(!room.table.is_live(), "seed {seed}");
    }
}
