//! The operator's settings, from the environment and `.env`.

use std::net::SocketAddr;
use std::ops::RangeInclusive;
use std::str::FromStr;

use anyhow::{Context, bail, ensure};

use crate::store::Location;

const DEFAULT_DATABASE: &str = "sqlite://quizboard.db";
const DEFAULT_MAX_GAMES: usize = 500;
const MAX_SHARDS: u32 = 4_096;

pub const TOKEN_HELP: &str = "\
To get a token:
  1. Open https://discord.com/developers/applications and press New Application.
  2. Under Bot, press Reset Token and copy it. No privileged intent is needed.
  3. Set DISCORD_TOKEN to it, in the environment or in a file called .env in this folder.

To try the games in this terminal, with no token: quizboard play hockey";

/// Not `Debug`, so that the token cannot be logged.
pub struct BotConfig {
    pub token: String,
    pub api_url: Option<String>,
    pub database: Location,
    pub shard_count: Option<u32>,
    pub shard_range: Option<RangeInclusive<u32>>,
    pub listen: Option<SocketAddr>,
    pub max_games_a_server: usize,
    /// Whether boards are drawn in the bot's own emoji.
    pub tiles: bool,
}

/// The environment goes before the file.
pub fn read_env_file() -> anyhow::Result<()> {
    let text = match std::fs::read(".env") {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => return Ok(()),
        text => text.context("cannot read .env")?,
    };
    // The parser's own message quotes the line, which may hold the token.
    dotenvy::from_read(text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&text))
        .map_err(|_| anyhow::anyhow!("a line of .env is not NAME=value in UTF-8; put a value with spaces in quotes"))
}

/// An empty variable counts as unset.
pub fn variable(name: &str) -> Option<String> {
    let value = std::env::var_os(name)?.to_string_lossy().trim().to_owned();
    Some(value).filter(|value| !value.is_empty())
}

fn parsed<T: FromStr>(name: &str, expected: &str, valid: impl Fn(&T) -> bool) -> anyhow::Result<Option<T>> {
    let Some(text) = variable(name) else { return Ok(None) };
    text.parse().ok().filter(valid).map(Some).with_context(|| format!("{name} is `{text}`, but must be {expected}"))
}

pub fn database() -> anyhow::Result<Location> {
    Location::parse(&variable("DATABASE_URL").unwrap_or_else(|| DEFAULT_DATABASE.to_owned()))
        .context("DATABASE_URL is unusable")
}

pub fn listen_address() -> anyhow::Result<Option<SocketAddr>> {
    parsed("LISTEN_ADDR", "an address and port such as 127.0.0.1:8080", |_| true)
}

impl BotConfig {
    pub fn from_env() -> anyhow::Result<BotConfig> {
        let Some(token) = variable("DISCORD_TOKEN") else { bail!("DISCORD_TOKEN is not set.\n\n{TOKEN_HELP}") };
        let token = token.strip_prefix("Bot ").unwrap_or(&token).to_owned();
        let is_plain = token.bytes().all(|byte| byte.is_ascii_graphic());
        ensure!(is_plain, "DISCORD_TOKEN holds characters that no token has.\n\n{TOKEN_HELP}");
        let shard_count = parsed("SHARD_COUNT", "a number from 1 to 4096", |count| (1..=MAX_SHARDS).contains(count))?;
        Ok(BotConfig {
            token,
            api_url: variable("DISCORD_API_URL").map(api_url).transpose()?,
            database: database()?,
            shard_range: variable("SHARD_RANGE").map(|range| shard_range(&range, shard_count)).transpose()?,
            shard_count,
            listen: listen_address()?,
            max_games_a_server: parsed("MAX_GAMES_PER_SERVER", "a number from 1", |&games| games > 0)?
                .unwrap_or(DEFAULT_MAX_GAMES),
            tiles: parsed("BOARD_TILES", "on or off", |word: &String| word == "on" || word == "off")?
                .is_none_or(|word| word == "on"),
        })
    }
}

fn api_url(text: String) -> anyhow::Result<String> {
    let url = reqwest::Url::parse(&text).ok().filter(|url| ["http", "https"].contains(&url.scheme()) && url.has_host());
    let url = url.context("DISCORD_API_URL must be an address such as http://127.0.0.1:3000")?;
    Ok(url.as_str().trim_end_matches('/').trim_end_matches("/api/v10").to_owned())
}

fn shard_range(text: &str, count: Option<u32>) -> anyhow::Result<RangeInclusive<u32>> {
    let count = count.context("SHARD_RANGE needs SHARD_COUNT, so that all processes split the servers alike")?;
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    match (first.trim().parse(), last.trim().parse()) {
        (Ok(first), Ok(last)) if first <= last && last < count => Ok(first..=last),
        _ => bail!("SHARD_RANGE is `{text}`, but must be one shard or a range such as 0-1, from 0 to {}", count - 1),
    }
}
