//! A crowd at one quiz, and what that costs the board games of other servers.

use std::time::{Duration, Instant};

use crate::audience::{Audience, Burst, Manner, QUESTIONS};
use crate::crowd::{Pace, Tally, spread};
use crate::report::{Report, megabytes, millis};
use crate::stage::{Scene, Stage};
use crate::{Flags, history, meter};

const BOARDS: Scene = Scene { games: 100, games_a_server: 5, own_questions: None };
const LATER_QUESTIONS: u32 = 2;
/// Enough that a tenth of the people use many ticks of the CPU's clock.
const QUESTIONS_FOR_CPU: u32 = 4;
const IN_TIME: Duration = Duration::from_millis(250);
/// What board games are held to under their own full load, by the 99th percentile.
const BOARDS_IN_TIME: Duration = Duration::from_millis(50);
/// For the edits of 2,000 receipts that follow a change.
const AFTERMATH: Duration = Duration::from_secs(2);

pub async fn run(flags: &Flags, report: &Report) {
    let mut stage = Stage::set(flags, BOARDS, None).await;
    cpu(flags, &stage, report).await;
    stage.open_games(1).await;
    report_boards("with no quiz", stage.play(500, Pace::Fixed(100)).await, report);
    for (manner, name) in [(Manner::Buttons, "buttons"), (Manner::Form, "form"), (Manner::Teams, "teams")] {
        let mut audience = Audience::gather(&stage.discord, flags.people, manner).await;
        let mut boards = Tally::default();
        for (questions, which) in [(1, "first question"), (LATER_QUESTIONS, "later questions")] {
            boards.add(ask(&mut stage, &mut audience, questions, &format!("{name}, {which}"), report).await);
        }
        report_boards(&format!("beside {name}"), boards, report);
    }
    long_night(flags, &mut stage, report).await;
    let breaches = stage.discord.take_breaches();
    breaches.iter().take(5).for_each(|breach| eprintln!("{breach}"));
    report.against("breaches of Discord's limits", breaches.len(), "none", breaches.is_empty());
}

fn report_boards(when: &str, mut tally: Tally, report: &Report) {
    let waits = tally.waits();
    let result = format!("{}; {} of {} got their board", waits.map(millis).join(", "), tally.shown, tally.clicks);
    let met = waits[1] <= BOARDS_IN_TIME && tally.shown == tally.clicks;
    report.against(&format!("board games {when}: median, 99%, worst"), result, "99% in 50 ms", met);
}

/// No board game is open yet, so all of it is the quiz's.
async fn cpu(flags: &Flags, stage: &Stage, report: &Report) {
    let mut used = Vec::new();
    for people in [flags.people / 10, flags.people, flags.people * 2] {
        let mut audience = Audience::gather(&stage.discord, people, Manner::Buttons).await;
        let before = meter::cpu(&stage.bot);
        for number in 1..=QUESTIONS_FOR_CPU {
            let board = audience.open(number).await;
            assert_eq!(audience.answer(&board).await.receipts, people as usize);
            audience.reveal().await;
        }
        let each = (meter::cpu(&stage.bot) - before) / QUESTIONS_FOR_CPU;
        report.fact(&format!("CPU a question, with {people} people"), millis(each));
        used.push(each);
    }
    let ratio = used[1].div_duration_f64(used[0]);
    report.against("CPU at ten times the people", format!("{ratio:.1} times"), "about 10 times", ratio <= 11.0);
}

/// Everybody answers the next `questions`, and each is revealed. Gives how the board games fared.
async fn ask(stage: &mut Stage, audience: &mut Audience, questions: u32, name: &str, report: &Report) -> Tally {
    let (mut boards, mut all, mut lost, mut slowest_reveal) = (Tally::default(), Burst::default(), 0, Duration::ZERO);
    for _ in 0..questions {
        let question = async |_: &_| {
            let board = audience.open(audience.asked + 1).await;
            (audience.answer(&board).await, audience.reveal().await)
        };
        let (tally, (burst, reveal)) = stage.play_beside(question).await;
        lost += burst.lost(&history::answers(stage, &audience.channel, audience.asked - 1).await);
        boards.add(tally);
        (all.forms, all.receipts) = (all.forms + burst.forms, all.receipts + burst.receipts);
        all.waits.extend(burst.waits);
        slowest_reveal = slowest_reveal.max(reveal);
    }
    let (answers, waits) = (audience.people.len() * questions as usize, spread(&mut all.waits));
    let result = format!("{} of {answers} got a receipt, {} forms opened, {lost} lost", all.receipts, all.forms);
    report.against(&format!("{name}: answers"), result, "all, none lost", all.receipts == answers && lost == 0);
    let measure = format!("{name}: click to reply: median, 99%, worst");
    report.against(&measure, waits.map(millis).join(", "), "99% in 250 ms", waits[1] <= IN_TIME);
    report.fact(&format!("{name}: reveal to the last receipt"), millis(slowest_reveal));
    boards
}

/// The first and the last question are played. Those between get copies of the first one's answers.
async fn long_night(flags: &Flags, stage: &mut Stage, report: &Report) {
    let people = flags.people * 2;
    let mut audience = Audience::gather(&stage.discord, people, Manner::Buttons).await;
    let board = audience.open(1).await;
    audience.answer(&board).await;
    audience.reveal().await;
    // A new process has no receipts to edit at each reveal.
    stage.bot.restart().await;
    let board = audience.open(QUESTIONS).await;
    stage.settle().await;
    stage.bot.kill().await;
    let copies = history::repeat_first_answers(stage, &audience.channel, (QUESTIONS - 2).into()).await;
    assert_eq!(copies, u64::from(people * (QUESTIONS - 2)));
    let receipts = audience.channel.messages().into_iter().filter(|message| message.only_for.is_some());
    receipts.for_each(|receipt| audience.channel.delete_message(receipt.id));

    stage.bot = stage.bot.launch.clone().spawn();
    stage.discord.wait_for_connections(1).await;
    let connected = Instant::now();
    let first_answer = async |_: &_| {
        let receipt = audience.people[0].click(&board, "A").await.outcome().await;
        assert!(receipt.text().contains("answer: **"), "{}", receipt.text());
        connected.elapsed()
    };
    let (boards, loaded) = stage.play_beside(first_answer).await;
    let night = format!("{people} people at question {QUESTIONS}");
    report.fact(&format!("{night}: first receipt after kill -9, from connecting"), millis(loaded));
    report.fact("memory then", megabytes(meter::memory(&stage.bot)));
    report_boards("while it loads, as they do", boards, report);
    stage.play(BOARDS.games, Pace::Rush).await;

    let last_question = async |_: &_| (audience.answer(&board).await, audience.reveal().await);
    let (boards, (mut burst, reveal)) = stage.play_beside(last_question).await;
    let lost = burst.lost(&history::answers(stage, &audience.channel, QUESTIONS - 1).await);
    let waits = spread(&mut burst.waits);
    let result = format!("{}; {} got a receipt, {lost} lost", waits.map(millis).join(", "), burst.receipts);
    let met = waits[1] <= IN_TIME && lost == 0 && burst.receipts == people as usize;
    report.against(&format!("{night}: click to reply"), result, "99% in 250 ms", met);
    report.fact(&format!("{night}: reveal to the last receipt"), millis(reveal));
    report_boards("beside that question", boards, report);

    let end = async |_: &_| {
        audience.advance(1).await;
        audience.channel.wait_for_text("🏆").await;
        tokio::time::sleep(AFTERMATH).await;
    };
    report_boards("through its end", stage.play_beside(end).await.0, report);
    assert_eq!(history::ranked(stage, &audience.channel).await, i64::from(people));
    let amend = async |_: &_| {
        audience.void_first_question().await;
        tokio::time::sleep(AFTERMATH).await;
    };
    report_boards("while a question is voided after the end", stage.play_beside(amend).await.0, report);
}
