//! The environment, `.env` and the log's format.

use std::fs;

use serde_json::Value;

use super::scene::{assert_refused, mid_game, pair, short_game};
use crate::standin::{BOT_TOKEN, Discord};

#[tokio::test]
async fn a_bad_setting_stops_the_start_and_is_named() {
    let discord = Discord::start().await;
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let taken_address = taken.local_addr().unwrap().to_string();
    let cases: &[(&[(&str, &str)], &str)] = &[
        (&[("DISCORD_TOKEN", " ")], "DISCORD_TOKEN is not set"),
        (&[("DISCORD_TOKEN", "two words")], "DISCORD_TOKEN holds characters"),
        (&[("DISCORD_API_URL", "nowhere")], "DISCORD_API_URL must be"),
        (&[("DATABASE_URL", "mysql://ann:hunter2@127.0.0.1/quiz")], "DATABASE_URL is unusable: `mysql:`"),
        (&[("DATABASE_URL", "sqlite://no/such/folder.db")], "cannot open the database sqlite://no/such/folder.db"),
        (&[("LISTEN_ADDR", "8080")], "LISTEN_ADDR is `8080`"),
        (&[("LISTEN_ADDR", &taken_address)], &format!("cannot listen on {taken_address} (LISTEN_ADDR)")),
        (&[("LOG_FORMAT", "xml")], "LOG_FORMAT is `xml`"),
        (&[("BOARD_TILES", "no")], "BOARD_TILES is `no`"),
        (&[("MAX_GAMES_PER_SERVER", "0")], "MAX_GAMES_PER_SERVER is `0`"),
        (&[("SHARD_COUNT", "0")], "SHARD_COUNT is `0`"),
        (&[("SHARD_COUNT", "many")], "SHARD_COUNT is `many`"),
        (&[("SHARD_RANGE", "0-1")], "SHARD_RANGE needs SHARD_COUNT"),
        (&[("SHARD_COUNT", "2"), ("SHARD_RANGE", "1-2")], "from 0 to 1"),
        (&[("SHARD_COUNT", "4"), ("SHARD_RANGE", "3-1")], "SHARD_RANGE is `3-1`"),
    ];
    for (settings, cause) in cases {
        let launch = settings.iter().fold(discord.bot().on_sqlite(), |launch, (name, value)| launch.env(name, value));
        let message = assert_refused(launch.run(&[]).await, cause);
        assert!(!message.contains("hunter2") && !message.contains(BOT_TOKEN), "{message}");
    }
    assert_eq!(discord.gateway_counts().identifies, 0);
    discord.finish().await;
}

#[tokio::test]
async fn the_example_env_file_works_and_the_environment_goes_before_it() {
    let discord = Discord::start().await;
    let launch = discord.bot().without_env("DATABASE_URL");
    let (file, example) = (launch.folder().join(".env"), include_str!("../../../.env.example"));
    fs::write(&file, example).unwrap();
    assert_refused(launch.clone().without_env("DISCORD_TOKEN").run(&[]).await, "To get a token");

    fs::write(&file, "DISCORD_TOKEN=hunter2 hunter2\n").unwrap();
    assert!(!assert_refused(launch.run(&[]).await, "a line of .env").contains("hunter2"));

    // As Notepad saves it.
    fs::write(&file, format!("\u{feff}{example}LOG_FORMAT=json\nSHARD_COUNT=0\n").replace('\n', "\r\n")).unwrap();
    let bot = launch.env("SHARD_COUNT", "1").start().await;
    assert!(bot.log().starts_with('{'), "{}", bot.log());
    assert!(bot.launch.database_file().exists());
    discord.finish().await;
}

#[tokio::test]
async fn every_line_of_a_json_log_is_a_record() {
    let discord = Discord::start().await;
    let party = pair(&discord, &discord.guild("Rink"));
    let mut bot = discord.bot().env("LOG_FORMAT", "json").env("RUST_LOG", "trace").start().await;
    mid_game(&party, short_game(&party)).await;
    assert!(bot.terminate().await.success());
    let records: Vec<Value> = bot.log().lines().map(|line| serde_json::from_str(line).expect(line)).collect();
    assert!(records.iter().all(|record| record["timestamp"].is_string() && record["level"].is_string()));
    for message in ["invite the bot with", "connected to Discord", "stopping"] {
        assert!(
            records.iter().any(|record| record["fields"]["message"].as_str().unwrap().contains(message)),
            "{message}"
        );
    }
    discord.finish().await;
}
