mod corrections;
mod fuzz;
mod round_trip;

use proptest::test_runner::{Config, RngSeed};

/// Seeded. `PROPTEST_CASES` asks for a longer run.
fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() }
}
