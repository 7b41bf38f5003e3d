//! Games that one release writes and another cannot read.

use super::database::{Database, days_ago};
use super::scene::{mid_game, pair, play_out, short_game};
use crate::sitting::told;
use crate::standin::Discord;

#[tokio::test]
async fn a_game_from_a_newer_release_is_left_alone_until_it_is_clear_that_none_is_coming() {
    let discord = Discord::start().await;
    let guild = discord.guild("Rink");
    let (variant, format, over) = (pair(&discord, &guild), pair(&discord, &guild), pair(&discord, &guild));
    let mut bot = discord.bot().start().await;
    let database = Database::of(&bot.launch).await;
    for party in [&variant, &format, &over] {
        mid_game(party, short_game(party)).await;
    }
    over.host().command(&over.channel, "game end").await;
    database.wait_for_count("games WHERE state = 2", 1).await;
    bot.kill().await;
    let swap = async |channel, old: &str, new: &str| {
        let swapped = format!("snapshot = REPLACE(snapshot, '{old}', '{new}')");
        database.execute(&format!("UPDATE games SET {swapped} WHERE channel = {channel}")).await;
    };
    swap(variant.channel.id, r#""gridlock""#, r#""curling""#).await;
    swap(over.channel.id, r#""gridlock""#, r#""curling""#).await;
    swap(format.channel.id, r#""format":1"#, r#""format":99"#).await;
    let before = database.dump().await;
    bot.restart().await;

    let try_to_play = async |party: &crate::party::Party| {
        told(party.host().click(&party.board(), "A"), "being upgraded").await;
        told(short_game(party), "has a game already").await;
    };
    tokio::join!(try_to_play(&variant), try_to_play(&format));
    assert_eq!(database.dump().await, before);
    assert!(short_game(&over).await.message().button("Begin").is_some());
    assert!(!bot.log().contains("ERROR"), "{}", bot.log());

    database.execute(&format!("UPDATE games SET saved_at = {}", days_ago(9))).await;
    assert!(short_game(&variant).await.message().button("Begin").is_some());
    discord.finish().await;
}

#[tokio::test]
#[ignore = "needs PREVIOUS_RELEASE, the path of an earlier build"]
async fn an_earlier_release_leaves_a_new_kind_of_game_alone() {
    let discord = Discord::start().await;
    let party = pair(&discord, &discord.guild("Rink"));
    let launch = discord.bot();
    let _old = launch.clone().program(std::env::var_os("PREVIOUS_RELEASE").expect("a path")).start().await;
    let mut new = launch.clone().start().await;
    let board = mid_game(&party, short_game(&party)).await;
    let database = Database::of(&launch).await;
    new.kill().await;
    // As a new kind is stored, and overdue, so that the earlier release would wake it and set it aside if it saw it.
    let hide = r#"state = 4, due_at = 1, snapshot = REPLACE(snapshot, '"gridlock"', '"curling"')"#;
    database.execute(&format!("UPDATE games SET {hide}")).await;
    let before = database.rows("SELECT * FROM games").await;
    party.host().click(&board, "A").await;
    told(short_game(&party), "not saved").await;
    tokio::time::sleep(std::time::Duration::from_secs(32)).await;
    assert_eq!(database.rows("SELECT * FROM games").await, before);

    database.execute(r#"UPDATE games SET snapshot = REPLACE(snapshot, '"curling"', '"gridlock"')"#).await;
    new.restart().await;
    play_out(&party).await;
    database.wait_for_count("games WHERE state = 6", 1).await;
    discord.finish().await;
}
