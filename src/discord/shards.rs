//! Which guilds this process serves, and for how long each shard has been unable to hear them.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use serenity::all::{ConnectionStage, ShardId, ShardManager};

use crate::config::BotConfig;
use crate::ids::GuildId;
use crate::lock::lock;
use crate::manager::front::Presence;

/// serenity tells only event handlers of a drop, and having one costs a copy of every event.
const WATCH_GAP: Duration = Duration::from_millis(250);
/// Discord acknowledges a heartbeat about every 41 s.
const LONGEST_SILENCE: Duration = Duration::from_secs(100);
const NO_SHARD: ShardId = ShardId(u32::MAX);

#[derive(Clone, Copy, Default)]
struct Link {
    down_since: Option<Instant>,
    past_downtime: Duration,
}

impl Link {
    fn downtime(self) -> Duration {
        self.past_downtime + self.down_since.map_or(Duration::ZERO, |since| since.elapsed())
    }

    /// Tells whether that is news.
    fn set_online(&mut self, online: bool) -> bool {
        let changed = online == self.down_since.is_some();
        if changed {
            *self = Link { down_since: (!online).then(Instant::now), past_downtime: self.downtime() };
        }
        changed
    }
}

/// serenity resumes with no timeout, and counts as connected meanwhile. Only the lack of heartbeats tells.
struct Pulse {
    latency: Option<Duration>,
    since: Instant,
}

impl Pulse {
    /// Each acknowledged heartbeat leaves another `latency`.
    fn is_alive(&mut self, connected: bool, latency: Option<Duration>, now: Instant) -> bool {
        if !connected || latency != self.latency {
            *self = Pulse { latency, since: now };
        }
        connected && now - self.since < LONGEST_SILENCE
    }
}

pub struct Shards {
    count: u32,
    own: RangeInclusive<u32>,
    links: Vec<Mutex<Link>>,
    /// The guilds that have had an outage of their own.
    outages: Mutex<HashMap<GuildId, Link>>,
}

impl Shards {
    pub fn new(config: &BotConfig, recommended: u32) -> Shards {
        let count = config.shard_count.unwrap_or(recommended).max(1);
        let own = config.shard_range.clone().unwrap_or(0..=count - 1);
        let link = |_| Mutex::new(Link { down_since: Some(Instant::now()), past_downtime: Duration::ZERO });
        Shards { count, links: own.clone().map(link).collect(), own, outages: Mutex::default() }
    }

    pub fn count(&self) -> u32 {
        self.count
    }

    pub fn own(&self) -> RangeInclusive<u32> {
        self.own.clone()
    }

    pub fn of(&self, guild: GuildId) -> u32 {
        ((guild.0 >> 22) % u64::from(self.count)) as u32
    }

    fn link(&self, shard: u32) -> Option<MutexGuard<'_, Link>> {
        let link = self.links.get(shard.checked_sub(*self.own.start())? as usize)?;
        Some(lock(link))
    }

    pub fn presence(&self, guild: GuildId) -> Presence {
        let own = lock(&self.outages).get(&guild).copied().unwrap_or_default();
        self.link(self.of(guild)).map_or(Presence::Elsewhere, |shard| Presence::Here {
            online: shard.down_since.or(own.down_since).is_none(),
            downtime: shard.downtime() + own.downtime(),
        })
    }

    pub fn set_available(&self, guild: GuildId, available: bool) {
        let mut outages = lock(&self.outages);
        if !available && outages.entry(guild).or_default().set_online(false) {
            tracing::warn!(%guild, "a server has an outage at Discord; its games' clocks are stopped");
        } else if available && outages.get_mut(&guild).is_some_and(|link| link.set_online(true)) {
            tracing::info!(%guild, "a server's outage is over");
        }
    }

    pub fn all_online(&self) -> bool {
        self.own().all(|shard| self.link(shard).is_some_and(|link| link.down_since.is_none()))
    }

    pub fn set_online(&self, shard: u32, online: bool) {
        match self.link(shard).is_some_and(|mut link| link.set_online(online)) {
            true if online => tracing::info!(shard, "connected to Discord"),
            true => tracing::warn!(shard, "lost the connection to Discord; its games' clocks are stopped"),
            false => {}
        }
    }

    pub async fn watch(self: Arc<Self>, manager: Arc<ShardManager>) {
        // A shard that has lost its session waits 5 s for its own farewell, and counts as connected meanwhile.
        // With a spare farewell it starts again at once, and leaves a new spare.
        manager.shutdown_finished(NO_SHARD);
        let mut pulses: Vec<_> = self.own().map(|_| Pulse { latency: None, since: Instant::now() }).collect();
        loop {
            tokio::time::sleep(WATCH_GAP).await;
            let runners = manager.runners.lock().await;
            for (shard, pulse) in self.own().zip(&mut pulses) {
                let runner = runners.get(&ShardId(shard)).filter(|runner| runner.stage == ConnectionStage::Connected);
                let latency = runner.and_then(|runner| runner.latency);
                self.set_online(shard, pulse.is_alive(runner.is_some(), latency, Instant::now()));
            }
        }
    }
}

/// Closes all connections at once, and waits until they are closed.
pub async fn disconnect(manager: &ShardManager) {
    manager.runners.lock().await.values().for_each(|runner| runner.runner_tx.shutdown_clean());
    // This uses up the spare farewell of `Shards::watch`.
    manager.shutdown(NO_SHARD, 1000).await;
    manager.shutdown_all().await;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_connection_without_heartbeats_counts_as_lost_until_the_next_one() {
        let start = Instant::now();
        let mut pulse = Pulse { latency: None, since: start };
        let mut alive = |connected, latency: Option<u64>, second| {
            pulse.is_alive(connected, latency.map(Duration::from_millis), start + Duration::from_secs(second))
        };
        assert!(!alive(false, None, 500));
        assert!(alive(true, None, 501), "the wait to connect is no silence");
        assert!(alive(true, Some(30), 542) && alive(true, Some(30), 641));
        assert!(!alive(true, Some(30), 643));
        assert!(alive(true, Some(31), 700));
    }
}
