//! Measures the judge on model-written sets of fair answers and near misses.

use std::fs;

use serde_json::Value;

use crate::program::rulings;

/// In percent.
struct Bounds {
    min_fair_right: f64,
    max_fair_wrong: f64,
    max_near_misses_right: f64,
}

#[test]
#[ignore = "a long run"]
fn long_run_in_english() {
    measure("answers.jsonl", &Bounds { min_fair_right: 93.5, max_fair_wrong: 2.0, max_near_misses_right: 2.0 });
}

#[test]
#[ignore = "a long run"]
fn long_run_on_built_in_questions() {
    measure(
        "answers-built-in.jsonl",
        &Bounds { min_fair_right: 96.5, max_fair_wrong: 0.5, max_near_misses_right: 1.5 },
    );
}

#[test]
#[ignore = "a long run"]
fn long_run_that_rules_were_tuned_on() {
    measure("tuned.jsonl", &Bounds { min_fair_right: 97.0, max_fair_wrong: 0.7, max_near_misses_right: 0.5 });
}

#[test]
fn in_french() {
    measure("answers-fr.jsonl", &Bounds { min_fair_right: 95.0, max_fair_wrong: 2.0, max_near_misses_right: 1.5 });
}

fn measure(file: &str, bounds: &Bounds) {
    let set = fs::read_to_string(format!("{}/tests/fixtures/judge/{file}", env!("CARGO_MANIFEST_DIR"))).expect(file);
    let lines: Vec<Value> = set.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let rulings = rulings(&lines);
    let percent = |name: &str, expected: &str, ruled: &str| {
        let of_kind = lines.iter().zip(&rulings).filter(|(line, _)| line["expected"] == expected);
        let (all, found) = (of_kind.clone().count(), of_kind.filter(|(_, ruling)| *ruling == ruled).count());
        let percent = 100.0 * found as f64 / all as f64;
        println!("{file}: {name} ruled {ruled}: {found} of {all}, {percent:.2}%");
        percent
    };
    let fair_right = percent("fair answers", "right", "right");
    let fair_wrong = percent("fair answers", "right", "wrong");
    let near_misses_right = percent("near misses", "wrong", "right");
    assert!(fair_right >= bounds.min_fair_right);
    assert!(fair_wrong <= bounds.max_fair_wrong);
    assert!(near_misses_right <= bounds.max_near_misses_right);
}
