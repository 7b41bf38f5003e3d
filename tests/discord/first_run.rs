//! Starting the bot for the first time.

use crate::sitting::Sitting;
use crate::standin::{APPLICATION, BOT_TOKEN, Discord, Fault, Launch, Permissions, RouteKind};

/// Gives what it printed.
async fn fails(launch: Launch) -> String {
    let mut bot = launch.env("RUST_BACKTRACE", "1").spawn();
    assert_eq!(bot.wait().await.code(), Some(1));
    let log = bot.log();
    assert!(!log.contains("panicked") && !log.to_lowercase().contains("backtrace"), "{log}");
    log
}

#[tokio::test]
async fn a_missing_or_refused_token_gets_the_steps_to_obtain_one() {
    let discord = Discord::start().await;
    for (launch, cause) in [
        (discord.bot().without_env("DISCORD_TOKEN"), "DISCORD_TOKEN is not set"),
        (discord.bot().env("DISCORD_TOKEN", " "), "DISCORD_TOKEN is not set"),
        (discord.bot().env("DISCORD_TOKEN", "my secret"), "characters that no token has"),
        (discord.bot().env("DISCORD_TOKEN", "an.old.secret"), "refused the token"),
    ] {
        let log = fails(launch).await;
        for text in [cause, "discord.com/developers/applications", "Reset Token", "quizboard play"] {
            assert!(log.contains(text) && !log.contains("secret"), "no {text:?} in {log}");
        }
    }
    assert_eq!(discord.requests().len(), 1, "a refused token is tried once");
    discord.finish().await;
}

#[tokio::test]
async fn a_token_in_dot_env_is_the_whole_set_up() {
    let discord = Discord::start().await;
    let launch = discord.bot().on_sqlite().without_env("DISCORD_TOKEN").without_env("DATABASE_URL");
    // The stand-in knows its first process by the token's suffix.
    std::fs::write(launch.folder().join(".env"), format!("# mine\r\nDISCORD_TOKEN={BOT_TOKEN}-1\r\n")).unwrap();
    // It refuses a connection that asks for a privileged intent.
    let bot = launch.start().await;

    let game = Sitting::new(&discord, &["Ann", "Bob"]);
    game.begin(game.start("hockey start")).await;
    assert!(bot.launch.database_file().exists());
    let (log, permissions) = (bot.log(), Permissions::BOT.0);
    let invite =
        format!("authorize?client_id={APPLICATION}&scope=bot%20applications.commands&permissions={permissions}");
    assert!(log.contains(&invite) && !log.contains(BOT_TOKEN), "{log}");
    discord.finish().await;
}

#[tokio::test]
async fn a_failed_gateway_look_up_never_falls_back_to_discords_hosts() {
    let discord = Discord::start().await;
    let outage = discord.inject(Fault::status(404).on(RouteKind::GatewayBot).on(RouteKind::Gateway));
    let log = fails(discord.bot()).await;
    assert!(log.contains("cannot reach") && log.contains("DISCORD_API_URL"), "{log}");
    assert_eq!(discord.gateway_counts().identifies, 0);
    outage.clear();

    // serenity's own client would look the gateway up again, and has Discord's address for a default.
    discord.inject(Fault::status(502).on(RouteKind::Gateway));
    let _bot = discord.bot().start().await;
    assert_eq!(discord.gateway_counts().connected, 1);
    assert!(discord.requests().iter().all(|request| !request.proxied));
    discord.finish().await;
}
