//! Does to a bot's database what time would, and far faster.

use std::collections::HashMap;
use std::time::{SystemTime, UNIX_EPOCH};

use sqlx::{AnyConnection, AssertSqlSafe, Connection};

use crate::stage::Stage;
use crate::standin::Channel;

const COUNT: &str = "WITH RECURSIVE count (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM count WHERE n < $1)";

/// For each server, and all of it young enough to escape pruning.
const ROWS: [(i64, &str); 4] = [
    (
        25,
        "INSERT INTO games (id, guild, channel, state, revision, opened_at, saved_at, due_at, pack, snapshot)
         SELECT abs(random()), guild, channel, 2, 1, $2 - n, $2 - n, $2 - n, 0, snapshot
         FROM count, (SELECT guild, min(channel) AS channel, snapshot FROM games GROUP BY guild)",
    ),
    (
        1_000,
        "INSERT INTO events (game, revision, at, news) SELECT guild, n, $2 - $1 + n, news
         FROM count CROSS JOIN guilds CROSS JOIN (SELECT news FROM events ORDER BY at DESC LIMIT 1)",
    ),
    (
        200,
        "INSERT INTO asked (guild, pack, question, turn)
         SELECT guild, 'last season', 'question-' || n, $2 - n FROM guilds CROSS JOIN count",
    ),
    (
        20,
        "INSERT INTO standings (guild, scope, person, name, games, wins, rated, along, skill)
         SELECT guild, column1, $2 + n, 'Regular ' || n, 90, n % 90, 90, n % 70, n * 1000
         FROM guilds CROSS JOIN (VALUES ('all:all'), ('hockey:all'), ('gridlock:all')) CROSS JOIN count",
    ),
];

async fn open(stage: &Stage) -> AnyConnection {
    sqlx::any::install_default_drivers();
    AnyConnection::connect(&stage.bot.launch.database_url()).await.expect("the bot's database")
}

pub async fn expire_tokens(stage: &Stage) {
    let mut db = open(stage).await;
    sqlx::query("UPDATE games SET handle = ''").execute(&mut db).await.expect("an update");
    db.close().await.expect("a clean close");
}

/// It copies from the games that are open.
pub async fn add(stage: &Stage, times: i64) {
    let mut db = open(stage).await;
    let now = SystemTime::now().duration_since(UNIX_EPOCH).expect("a clock that is set").as_millis() as i64;
    let an_hour_ago = now - 3_600_000;
    for (rows, insert) in ROWS {
        let query = sqlx::query(AssertSqlSafe(format!("{COUNT} {insert}"))).bind(rows * times).bind(an_hour_ago);
        let added = query.execute(&mut db).await.expect(insert).rows_affected();
        assert!(added >= (rows * times) as u64 * stage.guilds.len() as u64, "only {added} rows from {insert}");
    }
    sqlx::query("PRAGMA wal_checkpoint(TRUNCATE)").execute(&mut db).await.expect("a checkpoint");
    db.close().await.expect("a clean close");
}

pub async fn pack_bytes(stage: &Stage) -> u64 {
    let query = sqlx::query_scalar::<_, i64>("SELECT SUM(LENGTH(questions)) FROM packs");
    query.fetch_one(&mut open(stage).await).await.expect("a sum").cast_unsigned()
}

/// Copies of one game, each with two people of its own.
pub async fn add_finished_games(stage: &Stage, count: i64) {
    let mut db = open(stage).await;
    let games = "INSERT INTO games (id, guild, channel, state, revision, opened_at, saved_at, due_at, pack, snapshot)
        SELECT n, guild, n, 2, 0, opened_at, saved_at, due_at, 0, snapshot
        FROM count, (SELECT * FROM games WHERE pack = 0 LIMIT 1)";
    sqlx::query(AssertSqlSafe(format!("{COUNT} {games}"))).bind(count).execute(&mut db).await.expect(games);
    // An earlier build has no such table.
    let people = "INSERT INTO participants (game, person) SELECT n, 2 * n + column1 FROM count, (VALUES (0), (1))";
    let _ = sqlx::query(AssertSqlSafe(format!("{COUNT} {people}"))).bind(count).execute(&mut db).await;
}

/// The stored answers to one question of the channel's quiz, each as its author's id and its text.
pub async fn answers(stage: &Stage, channel: &Channel, question: u32) -> HashMap<u64, String> {
    let query = "SELECT body FROM entries JOIN games ON game = id WHERE channel = $1 AND entry LIKE $2";
    let query = sqlx::query_scalar(query).bind(channel.id.0 as i64).bind(format!(r#"{{"answer":[{question},%"#));
    let bodies: Vec<String> = query.fetch_all(&mut open(stage).await).await.expect("the answers");
    let read = |body: &String| {
        let answer: serde_json::Value = serde_json::from_str(body).ok()?;
        Some((answer["by"].as_u64()?, answer["pieces"][0]["text"].as_str()?.to_owned()))
    };
    bodies.iter().map(|body| read(body).expect(body)).collect()
}

/// Gives the `later` questions that follow a quiz's first the answers that it got. Tells how many rows that is.
pub async fn repeat_first_answers(stage: &Stage, channel: &Channel, later: i64) -> u64 {
    let mut db = open(stage).await;
    let copy = r#"INSERT INTO entries (game, entry, body) SELECT game, replace(entry, '[0,', '[' || n || ','), body
        FROM count, entries JOIN games ON game = id WHERE channel = $2 AND entry LIKE '{"answer":[0,%'"#;
    let query = sqlx::query(AssertSqlSafe(format!("{COUNT} {copy}"))).bind(later).bind(channel.id.0 as i64);
    let added = query.execute(&mut db).await.expect(copy).rows_affected();
    sqlx::query("PRAGMA wal_checkpoint(TRUNCATE)").execute(&mut db).await.expect("a checkpoint");
    db.close().await.expect("a clean close");
    added
}

/// How many people have a game on the server's leaderboard.
pub async fn ranked(stage: &Stage, channel: &Channel) -> i64 {
    let query =
        sqlx::query_scalar("SELECT COUNT(*) FROM standings WHERE guild = $1 AND scope = 'all:all' AND games = 1");
    query.bind(channel.guild.0 as i64).fetch_one(&mut open(stage).await).await.expect("a count")
}
