//! Seasons: board games, who may manage one, a very large one, and how long one is kept. Quizzes are in `quiz/`.

use futures_util::future::join_all;

use crate::operator::database::{Database, days_ago};
use crate::operator::privacy::{assert_no_trace, delete};
use crate::party::is_final;
use crate::sitting::{Sitting, assert_says, manager, told, words};
use crate::standin::{Action, Discord, Message};

async fn said(action: Action) -> Message {
    action.await.outcome().await
}

#[tokio::test]
async fn an_appeal_takes_a_result_out_of_the_season_and_the_next_end_puts_one_in() {
    let discord = Discord::start().await;
    let bot = discord.bot().start().await;
    let (game, meg) = (Sitting::new(&discord, &["Zebedee", "Bob"]), manager(&discord));
    let (zed, bob) = (&game.people[0], &game.people[1]);
    let database = Database::of(&bot.launch).await;
    said(meg.command(&game.channel, "season open").option("name", "Winter")).await;
    game.begin(game.gridlock("choices")).await;
    said(meg.command(&game.channel, "season count")).await;
    let false_end = game.favour(zed, is_final).await;
    told(bob.command(&game.channel, "privacy"), "1 game of a season").await;
    told(bob.click(&false_end, "Season"), "1. Zebedee · 10 points in 1 game\n2. Bob · 8 points in 1 game").await;

    game.overturn(bob).await;
    assert_eq!(database.count("season_places").await, 0);
    let end = game.favour(bob, is_final).await;
    told(bob.click(&end, "Season"), "1. Bob · 10 points in 1 game\n2. Zebedee · 8 points in 1 game").await;

    delete(zed, &game.channel).await;
    assert_no_trace(&database, zed).await;
    game.begin(game.gridlock("choices")).await;
    game.end().await;
    told(meg.command(&game.channel, "season count"), "has no winner").await;
    assert_says(&said(bob.command(&game.channel, "season table")).await, "1. Bob · 10 points in 1 game");
    discord.finish().await;
}

#[tokio::test]
async fn only_managers_change_a_season_and_bad_input_is_named() {
    let discord = Discord::start().await;
    let _bot = discord.bot().start().await;
    let (channel, meg, rex) = (discord.guild("Pub").text_channel("quiz"), manager(&discord), discord.user("Rex"));
    let season = |command: &str| meg.command(&channel, &format!("season {command}"));
    told(season("table"), "has had no season").await;
    told(season("count"), "No season is open").await;
    told(season("open").option("name", "x".repeat(41)), "1 to 40 characters").await;
    told(season("open").option("name", "Winter").option("points", "1 2 3"), "none higher").await;
    assert_says(&said(season("open").option("name", "@everyone *Cup*")).await, "everyone *Cup* is open");
    told(season("open").option("name", "Spring"), "is still open").await;
    told(season("count"), "can't find that game").await;
    told(season("merge").option("team", "Owls").option("into", "Bats"), "no team called Owls").await;
    told(season("split").option("team", "Owls"), "has not been merged").await;
    told(season("table").option("season", "Spring"), "can't find that season").await;
    for command in ["open", "edit", "count", "uncount", "merge", "split", "export", "close"] {
        let needed: &[&str] = match command {
            "open" => &["name"],
            "merge" => &["team", "into"],
            "split" => &["team"],
            _ => &[],
        };
        let action = rex.command(&channel, &format!("season {command}"));
        told(needed.iter().fold(action, |action, name| action.option(name, "Owls")), "Manage Server").await;
    }

    let question = told(season("close"), "no winners").await;
    let abroad = discord.guild("Other").text_channel("quiz");
    let source = said(meg.command(&abroad, "leaderboard")).await;
    told(meg.click_id(&source, &question.button("Close the season").unwrap().custom_id), "has had no season").await;
    told(meg.click(&question, "Close the season"), "is closed").await;
    told(season("table"), "has had no season").await;
    discord.finish().await;
}

#[tokio::test]
#[ignore = "a long run"]
async fn long_run_a_large_season_fits_its_messages_and_goes_two_years_after_it_closes() {
    let discord = Discord::start().await;
    let mut bot = discord.bot().start().await;
    let (guild, meg, database) = (discord.guild("Pub"), manager(&discord), Database::of(&bot.launch).await);
    let channel = guild.text_channel("quiz");
    let opened = said(meg.command(&channel, "season open").option("name", "Winter")).await;
    let numbers = "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION SELECT n + 1 FROM numbers WHERE n < 500)";
    let games = "INSERT INTO season_games SELECT n, guild, id, 1, n, 'Friday' FROM numbers, seasons WHERE n <= 20";
    let places = format!(
        "INSERT INTO season_places SELECT game, n, CASE n WHEN 500 THEN {} WHEN 1 THEN 0 ELSE n END,
        '*_*_*_*_*_*_*_*_*_*_*_*_*_*_' || n, n FROM numbers, season_games",
        meg.id
    );
    database.execute(&format!("{numbers} {games}; {numbers} {places}")).await;

    let table = said(meg.command(&channel, "season table")).await;
    assert_says(&table, "499. *_*_*_*_*_*_*_*_*_*_*_*_*_*_500 · 20 points in 20 games");
    let crowd = Vec::from_iter((0..30).map(|number| discord.user(&format!("P{number}"))));
    // On a slow machine, the table was too late to be public.
    let players = &table.button("Players").unwrap().custom_id;
    let pages = join_all(crowd.iter().map(|person| told(person.click_id(&opened, players), "Page 1 of 34"))).await;
    let next = told(crowd[0].click(&pages[0], "Next"), "Page 2 of 34").await;
    assert!(words(&next).contains("16. ") && !words(&next).contains("15. "));
    told(crowd[0].click(&next, "Games"), "Page 1 of 2").await;

    told(meg.click(&told(meg.command(&channel, "season close"), "20 games").await, "Close the season"), "closed").await;
    for (days, kept) in [(729, 1), (731, 0)] {
        // Its last pruning may still be under way, and would take the night that marks the next.
        bot.terminate().await;
        database.execute(&format!("UPDATE seasons SET closed_at = {}", days_ago(days))).await;
        // A night that never opened.
        database.execute(&format!("INSERT INTO season_games VALUES (99, {}, 0, 1, 1, '')", guild.id)).await;
        bot.restart().await;
        database.wait_for_count("season_games WHERE season = 0", 0).await;
        assert_eq!((database.count("seasons").await, database.count("season_places").await), (kept, kept * 10_000));
    }
    discord.finish().await;
}
