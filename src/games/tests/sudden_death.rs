//! Sudden death between sides that are level.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::{A, B, C};
use crate::level::Level;
use crate::rules::tiebreak::Tiebreak;
use crate::rules::{Need, Side, Topic};

/// Plays the verdicts, each of which must be for the side that is asked.
#[track_caller]
fn after(tied: &[Side], verdicts: &[(Side, bool)]) -> Tiebreak {
    let mut tiebreak = Tiebreak::new(tied, 2);
    for &(expected, right) in verdicts {
        assert!(matches!(tiebreak.need(), Need::Verdict { side, .. } if side == expected), "{tiebreak:?}");
        tiebreak.record(right);
    }
    tiebreak
}

#[test]
fn the_only_side_to_be_right_in_a_round_wins() {
    assert_eq!(after(&[A, C], &[(A, true), (C, false)]).need(), Need::Nothing { winner: A });
    assert_eq!(after(&[A, B, C], &[(A, false), (B, false), (C, true)]).need(), Need::Nothing { winner: C });
    assert_eq!(after(&[B], &[]).need(), Need::Nothing { winner: B });
}

#[test]
fn those_who_miss_are_out_unless_all_do() {
    let all_miss = [(A, false), (B, false), (C, false)];
    let one_misses = [(A, false), (B, true), (C, true)];
    let verdicts = [&all_miss[..], &one_misses, &[(B, false), (C, true)]].concat();
    assert_eq!(after(&[A, B, C], &verdicts).need(), Need::Nothing { winner: C });
}

#[test]
fn the_questions_of_a_round_are_alike_and_later_rounds_are_hard() {
    let mut tiebreak = after(&[A, B], &[]);
    for (category, level) in [(0, Level::Intermediate), (1, Level::Hard), (0, Level::Hard)] {
        for side in [A, B] {
            assert_eq!(tiebreak.need(), Need::Verdict { side, topic: Topic { category, level: Some(level) } });
            tiebreak.record(true);
        }
    }
}

#[test]
fn a_side_that_leaves_is_out_and_the_last_one_wins() {
    let mut tiebreak = after(&[A, B, C], &[(A, false), (B, true)]);
    tiebreak.withdraw(C);
    assert_eq!(tiebreak.need(), Need::Nothing { winner: B });
    let mut tiebreak = after(&[A, B], &[(A, true)]);
    tiebreak.withdraw(A);
    tiebreak.withdraw(B);
    assert_eq!(tiebreak.need(), Need::Nothing { winner: B });
}

#[test]
fn random_rounds_can_be_saved_at_every_step_and_end_with_a_tied_side() {
    for seed in 0..200 {
        let mut rng = Pcg64Mcg::seed_from_u64(seed);
        let tied: Vec<Side> = Side::all(6).filter(|&side| side == C || rng.random_bool(0.7)).collect();
        let mut tiebreak = Tiebreak::new(&tied, 6);
        for _ in 0..100 {
            if rng.random_bool(0.1) {
                tiebreak.withdraw(Side(rng.random_range(0..6)));
            } else if matches!(tiebreak.need(), Need::Verdict { .. }) {
                tiebreak.record(rng.random_bool(0.6));
            }
            let loaded: Tiebreak = serde_json::from_value(serde_json::json!(tiebreak)).unwrap();
            assert_eq!((&loaded, loaded.validate(6)), (&tiebreak, Ok(())), "seed {seed}");
        }
        assert!(matches!(tiebreak.need(), Need::Nothing { winner } if tied.contains(&winner)), "seed {seed}");
    }
}

#[test]
fn a_damaged_sudden_death_is_refused_with_its_cause() {
    for (contenders, categories, cause) in [
        ("[]", 6, "sudden death has no valid sides"),
        ("[[0,null],[0,null]]", 6, "sudden death has no valid sides"),
        ("[[0,null],[2,null]]", 6, "sudden death has no valid sides"),
        ("[[0,true],[1,true]]", 6, "a round of sudden death is stuck"),
        ("[[0,null],[1,null]]", 0, "sudden death has no category"),
    ] {
        let stored = format!(r#"{{"contenders":{contenders},"round":0,"categories":{categories}}}"#);
        assert_eq!(serde_json::from_str::<Tiebreak>(&stored).unwrap().validate(2).unwrap_err().0, cause);
    }
}
