//! One bot with all the games: under load, over a long run, and through a restart.

use std::time::{Duration, Instant};

use crate::crowd::{Pace, Tally};
use crate::floor::{self, Floor};
use crate::report::{Report, megabytes, micros, millis};
use crate::stage::{Scene, Stage};
use crate::{Flags, Scenario, history, meter};

const SOAK_READINGS: u32 = 10;
/// Over the second half of the soak. In the first, young games and the servers' lists of asked questions grow.
const FLAT: f64 = 0.05;

pub async fn run(flags: &Flags, report: &Report) {
    let scene = Scene { games: flags.games, games_a_server: 5, own_questions: None };
    let mut stage = Stage::set(flags, scene, flags.database.as_deref()).await;
    let idle = meter::memory(&stage.bot);
    let measure = format!("memory, idle in {} servers", stage.guilds.len());
    let result = format!("{}, of which {} is mapped code", megabytes(idle), megabytes(meter::mapped(&stage.bot)));
    report.against(&measure, result, "25 MB", idle <= 25_000_000);
    stage.open_games(flags.warm_up).await;
    if flags.scenarios.contains(&Scenario::Load) {
        load(flags, &mut stage, report).await;
    }
    if flags.scenarios.contains(&Scenario::Soak) {
        soak(flags, &mut stage, report).await;
    }
    let busy = meter::memory(&stage.bot);
    let each = busy.saturating_sub(idle) / u64::from(flags.games);
    let result = format!("{:.1} KB, and {} in all", each as f64 / 1e3, megabytes(busy));
    report.against("memory, more for each live game", result, "10 KB", each <= 10_000);
    if flags.scenarios.contains(&Scenario::Restart) {
        restart(flags, &mut stage, report).await;
        cold_restart(flags, &mut stage, report).await;
    }
    let breaches = stage.discord.take_breaches();
    breaches.iter().take(5).for_each(|breach| eprintln!("{breach}"));
    report.against("breaches of Discord's limits", breaches.len(), "none", breaches.is_empty());
}

fn waits(tally: &mut Tally) -> String {
    tally.waits().map(millis).join(", ")
}

/// The reply for the live board whose size is nearest the mean.
fn typical_reply(stage: &Stage) -> String {
    let replies: Vec<_> = stage.channels.iter().map(|players| floor::reply_with(&players.party.board())).collect();
    let mean = replies.iter().map(String::len).sum::<usize>() / replies.len();
    replies.into_iter().min_by_key(|reply| reply.len().abs_diff(mean)).expect("there are games")
}

async fn load(flags: &Flags, stage: &mut Stage, report: &Report) {
    let (clicks, pace) = (flags.rate * flags.seconds, Pace::Fixed(flags.rate));
    let reply = typical_reply(stage);
    let mut floor = Floor::start(&reply).await;
    // The floor runs before and after, in case the machine's speed drifts.
    let mut bare = floor.play(clicks / 4, pace).await;
    let (requests_before, written_before) = (stage.requests(), meter::written(&stage.bot));
    eprintln!("measuring process {}", stage.bot.pid());
    let mut tally = stage.play(clicks, pace).await;
    stage.settle().await;
    let (requests, written) = (stage.requests(), meter::written(&stage.bot) - written_before);
    bare.add(floor.play(clicks / 4, pace).await);

    let [_, p99, worst] = tally.waits();
    let measure = format!("click to reply at {} a second in {} games: median, 99%, worst", flags.rate, flags.games);
    let quick = p99 <= Duration::from_millis(50) && worst <= Duration::from_secs(3);
    report.against(&measure, waits(&mut tally), "99% in 50 ms, all in 3 s", quick);
    report.fact(&format!("the same for the floor, with a board of {} bytes", reply.len()), waits(&mut bare));
    report_outcomes("clicks answered with the next board", &tally, report);
    let ratio = tally.cpu_each().div_duration_f64(bare.cpu_each());
    let result = format!("{}, {ratio:.2} times the floor's {}", micros(tally.cpu_each()), micros(bare.cpu_each()));
    report.against("CPU a move, saved", result, "2 times", ratio <= 2.0);
    report.fact("written to disk a move", format!("{:.1} KB", written as f64 / 1e3 / f64::from(tally.shown)));
    let each = (requests.0 - requests_before.0) as f64 / f64::from(tally.shown);
    report.against("requests to Discord a move", format!("{each:.2}"), "2", each <= 2.0);
    let global = requests.1 - requests_before.1;
    report.against("requests that count toward the global limit", global, "none", global == 0);
    report.fact("memory of the floor", megabytes(meter::memory(&floor.bot)));
}

fn report_outcomes(measure: &str, tally: &Tally, report: &Report) {
    let Tally { clicks, shown, refused, deferred, unanswered, .. } = tally;
    let result = match shown == clicks {
        true => format!("all {clicks}"),
        false => format!("{shown} of {clicks}; {refused} refused, {deferred} deferred, {unanswered} unanswered"),
    };
    report.against(measure, result, "all", shown == clicks);
}

async fn soak(flags: &Flags, stage: &mut Stage, report: &Report) {
    let opened = |stage: &Stage| stage.channels.iter().map(|players| players.games_opened).sum::<u32>();
    let (opened_before, global_before) = (opened(stage), stage.requests().1);
    let (mut tally, mut readings) = (Tally::default(), vec![meter::memory(&stage.bot)]);
    for _ in 0..SOAK_READINGS {
        tally.add(stage.play(flags.soak_clicks / SOAK_READINGS, Pace::Fixed(flags.soak_rate)).await);
        readings.push(meter::memory(&stage.bot));
    }
    let growth = readings[readings.len() - 1] as f64 / readings[readings.len() / 2] as f64 - 1.0;
    let readings: Vec<_> = readings.iter().map(|&bytes| format!("{:.0}", bytes as f64 / 1e6)).collect();
    let result = format!("{} MB; {:+.1}% in the second half", readings.join(" "), growth * 100.0);
    report.against(&format!("memory over {} clicks, at each tenth", tally.clicks), result, "flat", growth <= FLAT);
    let measure = format!("click to reply at {} a second in that run", flags.soak_rate);
    report.fact(&measure, waits(&mut tally));
    report.fact("CPU a move in that run", micros(tally.cpu_each()));
    report.fact("games played to the end in that run", opened(stage) - opened_before);
    report_outcomes("its clicks answered with the next board", &tally, report);
    let global = stage.requests().1 - global_before;
    report.against("its requests that count toward the global limit", global, "none", global == 0);
}

/// Every control names its prompt, so a game that had lost a move would refuse a click on its board.
async fn restart(flags: &Flags, stage: &mut Stage, report: &Report) {
    // Killed the moment that the last board is up, with no time to catch up on saves.
    stage.play(flags.rate, Pace::Fixed(flags.rate)).await;
    stage.bot.kill().await;
    let started = Instant::now();
    let (connected, global_before) = start_again(stage).await;
    let mut tally = stage.play(flags.games, Pace::Fixed(flags.rate)).await;
    let global = stage.requests().1 - global_before;

    let first = tally.first_shown.expect("some click was answered");
    let result = format!("{} after connecting, {} after starting", millis(first - connected), millis(first - started));
    let measure = format!("first reply after kill -9 with {} stored games", flags.games);
    report.against(&measure, result, "2 s", first - connected <= Duration::from_secs(2));
    report.fact("each game's first click after it: median, 99%, worst", waits(&mut tally));
    report_outcomes("games that went on from the board last shown", &tally, report);
    report.fact("requests toward the global limit meanwhile", global);
}

/// With no interaction token left, as after 15 minutes down, every old board must be edited through its channel.
async fn cold_restart(flags: &Flags, stage: &mut Stage, report: &Report) {
    stage.settle().await;
    stage.bot.kill().await;
    history::expire_tokens(stage).await;
    let (connected, global_before) = start_again(stage).await;
    let mut tally = stage.play(flags.games, Pace::Fixed(flags.rate)).await;
    let global = (stage.requests().1 - global_before) as f64 / connected.elapsed().as_secs_f64();
    report.fact("the same with no token left: median, 99%, worst", waits(&mut tally));
    report_outcomes("games that went on then", &tally, report);
    report.fact("requests toward the global limit then", format!("{global:.0} a second"));
}

/// Gives when it connected, and the requests toward the global limit until then.
async fn start_again(stage: &mut Stage) -> (Instant, u64) {
    stage.bot = stage.bot.launch.clone().spawn();
    stage.discord.wait_for_connections(1).await;
    (Instant::now(), stage.requests().1)
}
