//! `/healthz`, `/metrics` and `quizboard health`.

use serde_json::{Value, json};

use super::database::Database;
use super::scene::{assert_refused, eventually, mid_game, pair, play_out, printed, short_game};
use crate::standin::{Bot, Discord, Fault, Launch, RouteKind};

/// The address of a bot's listener.
pub struct Listener(String);

impl Listener {
    pub async fn start(launch: Launch) -> (Bot, Listener) {
        let bot = launch.env("LISTEN_ADDR", "127.0.0.1:0").start().await;
        let address = bot.log().split_once("/metrics on ").unwrap().1.lines().next().unwrap().to_owned();
        (bot, Listener(address))
    }

    async fn get(&self, path: &str) -> (u16, String) {
        let client = reqwest::Client::builder().no_proxy().tls_built_in_root_certs(false).build().unwrap();
        let reply = client.get(format!("http://{}{path}", self.0)).send().await.unwrap();
        (reply.status().as_u16(), reply.text().await.unwrap())
    }

    async fn reports(&self, gateway: bool, database: bool) -> bool {
        let (status, body) = self.get("/healthz").await;
        let body: Value = serde_json::from_str(&body).unwrap();
        assert_eq!(status, if body == json!({"gateway": true, "database": true}) { 200 } else { 503 }, "{body}");
        body == json!({"gateway": gateway, "database": database})
    }

    pub async fn wait_for_database(&self, up: bool) {
        eventually("/healthz to follow the database", async || self.reports(true, up).await.then_some(())).await;
    }

    pub async fn metric(&self, name: &str) -> i64 {
        let (_, text) = self.get("/metrics").await;
        let value = text.lines().find_map(|line| line.strip_prefix(&format!("quizboard_{name} ")));
        value.unwrap_or_else(|| panic!("{name} is not in {text}")).parse().unwrap()
    }

    async fn wait_for_metric(&self, name: &str, value: i64) {
        eventually(&format!("{name} to be {value}"), async || (self.metric(name).await == value).then_some(())).await;
    }
}

#[tokio::test]
async fn the_bot_is_unhealthy_while_the_gateway_is_down() {
    let discord = Discord::start().await;
    let (_bot, listener) = Listener::start(discord.bot()).await;
    listener.wait_for_database(true).await;
    // A first break may heal too fast to be seen. After a second, the bot must wait 5 s to identify again.
    let broken = async || {
        discord.invalidate_session(0);
        listener.reports(false, true).await.then_some(())
    };
    eventually("/healthz to miss the gateway", broken).await;
    listener.wait_for_database(true).await;
    discord.finish().await;
}

#[tokio::test]
async fn the_health_command_fails_while_the_database_does() {
    let discord = Discord::start().await;
    let (bot, listener) = Listener::start(discord.bot()).await;
    listener.wait_for_database(true).await;
    // As in a container, where the bot listens on every address.
    let asker = bot.launch.clone().env("LISTEN_ADDR", listener.0.replace("127.0.0.1", "0.0.0.0"));
    assert!(printed(asker.run(&["health"]).await).contains(r#""database":true"#));

    let database = Database::of(&bot.launch).await;
    database.execute("ALTER TABLE guilds RENAME TO mislaid").await;
    assert!(listener.reports(true, false).await);
    assert_refused(asker.run(&["health"]).await, "not healthy");
    database.execute("ALTER TABLE mislaid RENAME TO guilds").await;
    listener.wait_for_database(true).await;

    // Reading works, and writing does not.
    database.execute("CREATE UNIQUE INDEX full_disk ON events (game)").await;
    database.execute("INSERT INTO events (game, revision, at, news) VALUES (0, 0, 1, '')").await;
    assert_refused(asker.run(&["health"]).await, "not healthy");
    database.execute("DROP INDEX full_disk").await;
    listener.wait_for_database(true).await;

    let deaf = tokio::net::TcpSocket::new_v4().unwrap();
    deaf.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let asker = asker.env("LISTEN_ADDR", deaf.local_addr().unwrap().to_string());
    assert_refused(asker.run(&["health"]).await, "does not answer");
    assert_refused(asker.without_env("LISTEN_ADDR").run(&["health"]).await, "LISTEN_ADDR is not set");
    discord.finish().await;
}

#[tokio::test]
async fn metrics_count_games_moves_replies_and_errors() {
    let discord = Discord::start().await;
    let party = pair(&discord, &discord.guild("Rink"));
    let (bot, listener) = Listener::start(discord.bot()).await;
    let server_errors = r#"discord_errors_total{kind="Server"}"#;
    for name in ["games", "moves_total", "reply_seconds_count", "database_errors_total", server_errors] {
        assert_eq!(listener.metric(name).await, 0, "{name}");
    }

    mid_game(&party, short_game(&party)).await;
    listener.wait_for_metric("games", 1).await;
    play_out(&party).await;
    listener.wait_for_metric("games", 0).await;
    // Opening the lobby is a reply and a revision, but no move.
    let revisions = Database::of(&bot.launch).await.number("SELECT revision FROM games").await;
    listener.wait_for_metric("moves_total", revisions - 1).await;
    listener.wait_for_metric("reply_seconds_count", revisions).await;

    discord.inject(Fault::status(502).on(RouteKind::Callback).times(1));
    party.host().command(&party.channel, "help").await;
    listener.wait_for_metric(server_errors, 1).await;
    assert!(listener.get("/metrics").await.1.ends_with("# EOF\n"));
    assert_eq!(listener.get("/").await.0, 404);
    discord.finish().await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn the_bot_listens_on_no_port_unless_asked() {
    use std::fs;

    fn listening_sockets(bot: &Bot) -> usize {
        let files = fs::read_dir(format!("/proc/{}/fd", bot.pid())).unwrap();
        let own: Vec<_> = files.filter_map(|file| fs::read_link(file.ok()?.path()).ok()).collect();
        let tables = ["tcp", "tcp6"].map(|table| fs::read_to_string(format!("/proc/net/{table}")).unwrap_or_default());
        let sockets = tables.iter().flat_map(|table| table.lines()).map(|line| line.split_whitespace().collect());
        let listening = sockets.filter(|fields: &Vec<&str>| fields[3] == "0A");
        let listening: Vec<String> = listening.map(|fields| format!("socket:[{}]", fields[9])).collect();
        own.iter().filter(|file| listening.iter().any(|socket| file.as_os_str() == socket.as_str())).count()
    }

    let discord = Discord::start().await;
    let (plain, (asked, _)) = tokio::join!(discord.bot().start(), Listener::start(discord.bot()));
    assert_eq!((listening_sockets(&plain), listening_sockets(&asked)), (0, 1));
    discord.finish().await;
}

#[tokio::test]
async fn a_damaged_database_is_called_damaged() {
    let discord = Discord::start().await;
    let launch = discord.bot().on_sqlite();
    launch.clone().start().await.terminate().await;
    let whole = std::fs::read(launch.database_file()).unwrap();
    for damaged in [whole[..whole.len() / 2].to_vec(), [&[b'?'; 200], &whole[200..]].concat()] {
        std::fs::write(launch.database_file(), &damaged).unwrap();
        assert_refused(launch.run(&[]).await, "is damaged");
        assert_eq!(std::fs::read(launch.database_file()).unwrap(), damaged);
    }
    discord.finish().await;
}
