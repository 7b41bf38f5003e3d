//! The release binary under load from simulated players, beside a bot that does nothing.
//! CPU and memory are read from Linux's `/proc`. `docs/performance.md` has the results.

#[path = "../../tests/discord/party.rs"]
#[allow(dead_code)]
mod party;
#[path = "../../tests/standin/mod.rs"]
mod standin;

mod audience;
mod crowd;
mod floor;
mod growth;
mod history;
mod load;
mod meter;
mod neighbours;
mod players;
mod quiz;
mod report;
mod stage;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, ValueEnum};

use report::Report;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Scenario {
    /// Reply times, CPU, memory and requests, beside the floor
    Load,
    /// Memory over --soak-clicks clicks
    Soak,
    /// kill -9 with every game live, then a click on each board
    Restart,
    /// A move and /leaderboard at ten times the games, the history and the pack
    Growth,
    /// Long answers, many imports, many versions of a pack and /privacy, beside another server's games
    Neighbours,
    /// Bursts of answers in one channel, and a long quiz's restart and end, beside other servers' games
    Quiz,
}

#[derive(Parser)]
#[command(bin_name = "cargo bench --bench load --")]
struct Flags {
    #[arg(default_values = ["load", "restart", "growth"])]
    scenarios: Vec<Scenario>,
    /// Live games, five to a server
    #[arg(long, default_value_t = 10_000, value_parser = clap::value_parser!(u32).range(100..=12_500))]
    games: u32,
    /// Clicks a second
    #[arg(long, default_value_t = 1_000, value_parser = clap::value_parser!(u32).range(1..))]
    rate: u32,
    /// How long the load is measured; each growth trial gets a third of it
    #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u32).range(6..))]
    seconds: u32,
    /// Clicks in each game before anything is measured
    #[arg(long, default_value_t = 10)]
    warm_up: u32,
    #[arg(long, default_value_t = 1_000_000, value_parser = clap::value_parser!(u32).range(1_000..))]
    soak_clicks: u32,
    /// Clicks a second in the soak
    #[arg(long, default_value_t = 2_500, value_parser = clap::value_parser!(u32).range(1..))]
    soak_rate: u32,
    /// How often a neighbour imports its pack
    #[arg(long, default_value_t = 115)]
    imports: u32,
    /// People in a quiz's burst; its longest has twice as many
    #[arg(long, default_value_t = 1_000, value_parser = clap::value_parser!(u32).range(30..=1_000))]
    people: u32,
    /// An empty database in place of a new SQLite file, for all but the growth trials
    #[arg(long, value_name = "URL")]
    database: Option<String>,
    /// Another build of quizboard
    #[arg(long, value_name = "FILE")]
    program: Option<PathBuf>,
    /// cargo bench passes this, and cargo test does not
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> ExitCode {
    if let Ok(board) = std::env::var(floor::BOARD_VARIABLE) {
        floor::serve(&board);
    }
    if !std::env::args().any(|argument| argument == "--bench") {
        return ExitCode::SUCCESS;
    }
    // One thread, so that the load leaves the bot a core.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().expect("a runtime");
    runtime.block_on(run(&Flags::parse()));
    ExitCode::SUCCESS
}

async fn run(flags: &Flags) {
    let report = Report::begin();
    if flags.scenarios.iter().any(|scenario| matches!(scenario, Scenario::Load | Scenario::Soak | Scenario::Restart)) {
        load::run(flags, &report).await;
    }
    if flags.scenarios.contains(&Scenario::Growth) {
        growth::run(flags, &report).await;
    }
    if flags.scenarios.contains(&Scenario::Neighbours) {
        neighbours::run(flags, &report).await;
    }
    if flags.scenarios.contains(&Scenario::Quiz) {
        quiz::run(flags, &report).await;
    }
}
