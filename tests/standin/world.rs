//! All that the stand-in remembers, behind one lock, and the ways to wait for it to change.

use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};
use std::fmt::Write;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Instant;

use serde_json::Value;
use tokio::sync::Notify;

use super::bot::Folder;
use super::faults::Armed;
use super::gateway::Gateway;
use super::interaction::Interaction;
use super::rate::Rates;
use super::server::Proxy;
use super::{Breach, Config, Emoji, File, Id, Message, Permissions, Request, RouteKind};

const MOST_BREACHES: usize = 1000;

pub struct Shared {
    pub config: Config,
    pub address: SocketAddr,
    pub proxy: OnceLock<Proxy>,
    /// Woken after each request and each change at the gateway.
    pub changed: Notify,
    world: Mutex<World>,
}

#[derive(Default)]
pub struct World {
    pub light: bool,
    pub url: String,
    pub last_id: Id,
    pub guilds: BTreeMap<Id, GuildState>,
    pub channels: HashMap<Id, ChannelState>,
    /// Of users and roles, for transcripts.
    pub names: HashMap<Id, String>,
    pub interactions: HashMap<Id, Interaction>,
    pub files: HashMap<Id, File>,
    /// The latest messages that were sent with a nonce, oldest first.
    pub nonces: VecDeque<(Instant, Message)>,
    pub commands: Vec<Value>,
    pub emoji: Vec<Emoji>,
    pub blocked_words: Vec<String>,
    pub gateway: Gateway,
    pub rates: Rates,
    pub faults: Vec<Armed>,
    pub requests: Vec<Request>,
    pub counts: BTreeMap<RouteKind, u64>,
    pub breaches: Vec<Breach>,
    /// The test has stopped a bot or broken the gateway, so there may be nobody to deliver to.
    pub disturbed: bool,
    pub processes: u32,
    /// The processes that have registered their commands.
    pub registered: HashSet<u32>,
    pub folders: Vec<Arc<Folder>>,
}

pub struct GuildState {
    pub name: String,
    pub presence: Presence,
    pub channels: Vec<Id>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Presence {
    Joined,
    Unavailable,
    Removed,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ChannelKind {
    Text,
    Voice,
    Thread { parent: Id },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Token {
    Good,
    Expired,
    Forgotten,
}

pub struct ChannelState {
    pub id: Id,
    pub guild: Id,
    pub name: String,
    pub kind: ChannelKind,
    pub permissions: Permissions,
    /// For a private thread, whether the bot has been added to it.
    pub private_member: Option<bool>,
    pub archived: bool,
    pub locked: bool,
    pub deleted: bool,
    pub messages: Vec<Message>,
    /// Every version of every message.
    pub history: Vec<Message>,
    /// Even in light mode it keeps every message and token.
    pub keeps_all: bool,
    /// In light mode, the newest message that is no longer kept.
    pub forgotten: Id,
    /// In light mode, the interactions that are still kept.
    pub recent: VecDeque<Id>,
    pub changed: Arc<Notify>,
}

impl ChannelState {
    pub fn message(&self, id: Id) -> Option<&Message> {
        self.place_of(id).map(|place| &self.messages[place])
    }

    pub fn place_of(&self, id: Id) -> Option<usize> {
        self.messages.binary_search_by_key(&id, |message| message.id).ok()
    }

    /// The latest message that everyone can see and that has a usable control.
    pub fn controls(&self) -> Option<&Message> {
        self.messages.iter().rfind(|message| message.only_for.is_none() && message.has_controls())
    }
}

impl Shared {
    pub fn new(config: Config, address: SocketAddr) -> Self {
        let world = World { light: config.light, url: format!("http://{address}"), ..World::default() };
        Self { config, address, proxy: OnceLock::new(), changed: Notify::new(), world: Mutex::new(world) }
    }

    pub fn lock(&self) -> MutexGuard<'_, World> {
        self.world.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn gateway_url(&self) -> String {
        self.config.gateway_url.clone().unwrap_or_else(|| format!("ws://{}", self.address))
    }

    /// Tries `probe` now and whenever `changed` wakes, until it gives something or patience ends.
    pub async fn watch<T>(&self, changed: &Notify, mut probe: impl FnMut() -> Option<T>) -> Option<T> {
        let deadline = Instant::now() + self.config.patience;
        loop {
            let woken = changed.notified();
            if let Some(found) = probe() {
                return Some(found);
            }
            if Instant::now() >= deadline || tokio::time::timeout_at(deadline.into(), woken).await.is_err() {
                return probe();
            }
        }
    }

    pub async fn try_wait<T>(&self, probe: impl Fn(&World) -> Option<T>) -> Option<T> {
        self.watch(&self.changed, || probe(&self.lock())).await
    }

    pub async fn wait<T>(&self, what: &str, probe: impl Fn(&World) -> Option<T>) -> T {
        let found = self.try_wait(probe).await;
        found.unwrap_or_else(|| self.fail(None, &format!("gave up waiting for {what}")))
    }

    /// Panics with all that helps to see why.
    #[track_caller]
    pub fn fail(&self, channel: Option<Id>, why: &str) -> ! {
        let mut world = self.lock();
        let shown = channel.map(|id| {
            let channel = &world.channels[&id];
            let latest = &channel.messages[channel.messages.len().saturating_sub(12)..];
            format!("== the end of #{}\n{}\n", channel.name, world.transcript(latest.iter()))
        });
        let report = world.report();
        // Or the drop of `Discord` would print them again.
        world.breaches.clear();
        drop(world);
        panic!("{why}\n{}{report}", shown.unwrap_or_default());
    }
}

impl World {
    pub fn channel(&mut self, id: Id) -> &mut ChannelState {
        self.channels.get_mut(&id).expect("channels are never forgotten")
    }

    pub fn breach(&mut self, breach: Breach) {
        if self.breaches.len() < MOST_BREACHES {
            self.breaches.push(breach);
        }
    }

    /// Makes a file downloadable.
    pub fn host(&mut self, file: &File) -> File {
        let file = File { id: self.last_id.advance(), ..file.clone() };
        self.files.insert(file.id, file.clone());
        file
    }

    pub fn report(&self) -> String {
        let mut report = format!("== {} breaches\n", self.breaches.len());
        for breach in self.breaches.iter().take(20) {
            let _ = writeln!(report, "{breach}");
        }
        report.push_str("== the last requests\n");
        for request in &self.requests[self.requests.len().saturating_sub(8)..] {
            let status = request.status.map_or("no reply".into(), |status| status.to_string());
            let code = request.code.map(|code| format!(" ({code})")).unwrap_or_default();
            let _ = writeln!(report, "{:?}: {status}{code}", request.kind);
        }
        for folder in &self.folders {
            let _ = writeln!(report, "== the end of the bot's log\n{}", folder.log_tail());
        }
        report
    }
}
