//! The commands of whoever runs the bot.

use std::net::{Ipv4Addr, Ipv6Addr};
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, ensure};
use itertools::Itertools;

use super::{block_on, print};
use crate::config::{self, BotConfig};
use crate::store::{Location, Store, copy};
use crate::{discord, logging};

const HEALTH_TIME: Duration = Duration::from_secs(4);

pub fn bot() -> anyhow::Result<ExitCode> {
    config::read_env_file()?;
    let config = BotConfig::from_env()?;
    logging::start()?;
    block_on(discord::run(config)).map(|()| ExitCode::SUCCESS)
}

pub async fn back_up(file: &Path) -> anyhow::Result<ExitCode> {
    config::read_env_file()?;
    let database = config::database()?;
    Store::back_up(&database, file).await?;
    print(format!("Copied {database} to {}.\n", file.display()).as_bytes())
}

pub async fn copy_database(from: &str, to: &str) -> anyhow::Result<ExitCode> {
    let (from, to) = (Location::parse(from)?, Location::parse(to)?);
    let counts = copy::copy(&from, &to).await?.iter().map(|(table, rows)| format!("{table} {rows}")).join(", ");
    print(format!("Copied {from} to {to}. Rows: {counts}.\n").as_bytes())
}

pub async fn check_health() -> anyhow::Result<ExitCode> {
    config::read_env_file()?;
    let mut address = config::listen_address()?.context("LISTEN_ADDR is not set, so the bot has no listener to ask")?;
    if address.ip().is_unspecified() {
        address.set_ip(if address.is_ipv4() { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::LOCALHOST.into() });
    }
    let client = reqwest::Client::builder().no_proxy().timeout(HEALTH_TIME).build()?;
    let reply = client.get(format!("http://{address}/healthz")).send().await.context("the bot does not answer")?;
    let healthy = reply.status().is_success();
    print(&reply.bytes().await?)?;
    ensure!(healthy, "the bot is not healthy");
    Ok(ExitCode::SUCCESS)
}
