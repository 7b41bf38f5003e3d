//! A stand-in Discord on loopback, gateway and REST, that drives the real bot.
//!
//! It answers as Discord would, and records every [`Breach`] of Discord's limits. A breach fails
//! the test in [`Discord::finish`], or else on drop.
//!
//! ```ignore
//! let discord = Discord::start().await;
//! let channel = discord.guild("Rink").text_channel("general");
//! let (ann, bob) = (discord.user("Ann"), discord.user("Bob"));
//! let mut bot = discord.bot().start().await;
//!
//! let lobby = ann.command(&channel, "hockey start").option("powerplay", true).await;
//! bob.click(lobby.message(), "Join").await;
//! assert!(bob.click(&channel.controls(), "Begin").await.ephemeral);
//!
//! bot.restart().await;
//! discord.inject(Fault::status(502).on(RouteKind::CreateMessage).times(2));
//! ann.click(&channel.controls(), "Begin").await;
//! channel.wait_for_button("Roll").await;
//!
//! println!("{}", channel.transcript(&bob));
//! discord.finish().await;
//! ```
//!
//! When `DISCORD_OPENAPI` names Discord's OpenAPI file, request bodies are also checked against it.
// The tests and the benchmark each use only a part of it.
#![allow(dead_code)]

mod bot;
mod breach;
mod channel;
mod commands;
mod emoji;
mod exchange;
mod faults;
mod gateway;
mod guild;
mod ids;
mod interaction;
mod limits;
mod markup;
mod message;
mod payloads;
mod player;
mod posting;
mod rate;
mod reply;
mod rest;
mod route;
mod schema;
mod server;
mod threads;
mod world;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;
use tokio::net::TcpListener;
use tokio::task::JoinHandle;

// Each program that includes the module uses a different part of it.
#[allow(unused_imports)]
pub use self::{
    bot::{Bot, Launch},
    breach::{Breach, Rule},
    channel::Channel,
    commands::Argument,
    emoji::Emoji,
    faults::{Fault, Injected},
    gateway::{Delivery, GatewayCounts},
    guild::{Guild, Role},
    ids::{Id, Permissions},
    message::{Component, Embed, File, Message, Modal, Ping},
    player::{Action, User},
    reply::{Choice, Pending, Reply, ReplyKind},
    route::{Request, RouteKind},
    server::pose_as_a_gateway,
};
use world::{Shared, Token};

/// The bot token that the stand-in accepts. Each [`Bot`] gets it with a suffix of its own.
pub const BOT_TOKEN: &str = "MTAwMDAwMDAwMDAwMDAwMDAx.standin.bot-secret";
/// How every interaction token starts, for tests that search a log for one.
pub const INTERACTION_TOKEN_PREFIX: &str = "interaction-secret-";
/// The id of both the application and its bot user.
pub const APPLICATION: Id = Id(100_000_000_000_000_001);

#[derive(Clone, Debug)]
pub struct Config {
    /// The number of shards that `GET /gateway/bot` recommends.
    pub shards: u64,
    /// How long a wait lasts before it panics.
    pub patience: Duration,
    /// For benchmarks: no history or request log, only a channel's latest messages and tokens,
    /// no markup or schema checks, and no route limits.
    pub light: bool,
    /// How many requests one route takes in how long, as told in the rate limit headers.
    pub route_limit: (u32, Duration),
    /// Sends the bot to another gateway than its own.
    pub gateway_url: Option<String>,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            shards: 1,
            patience: Duration::from_secs(30),
            light: false,
            route_limit: (1000, Duration::from_secs(1)),
            gateway_url: None,
        }
    }
}

/// The stand-in. It serves from the caller's runtime until it is dropped.
pub struct Discord {
    shared: Arc<Shared>,
    server: JoinHandle<()>,
}

impl Discord {
    pub async fn start() -> Self {
        Self::with(Config::default()).await
    }

    pub async fn with(config: Config) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.expect("a loopback port");
        let address = listener.local_addr().expect("a bound listener");
        let shared = Arc::new(Shared::new(config, address));
        let server = tokio::spawn(server::serve(listener, shared.clone()));
        Self { shared, server }
    }

    /// The value for `DISCORD_API_URL`, or for `HTTPS_PROXY`.
    pub fn url(&self) -> String {
        format!("http://{}", self.shared.address)
    }

    /// Opens the HTTPS proxy, and gives the PEM certificate that its clients must trust.
    pub fn open_proxy(&self) -> String {
        self.shared.open_proxy()
    }

    /// A new server with the bot in it. Successive ones land on successive shards, from 0.
    pub fn guild(&self, name: &str) -> Guild {
        Guild::create(&self.shared, name)
    }

    /// A new person with a plain member's permissions, who can act in any server.
    pub fn user(&self, name: &str) -> User {
        User::create(&self.shared, name)
    }

    /// Prepares a bot process with a folder and a SQLite database of its own.
    pub fn bot(&self) -> Launch {
        Launch::new(&self.shared)
    }

    /// The commands that the bot registered last, as JSON.
    pub fn commands(&self) -> Vec<Value> {
        self.shared.lock().commands.clone()
    }

    /// Every REST request so far, in the order of their replies. Empty in light mode.
    pub fn requests(&self) -> Vec<Request> {
        self.shared.lock().requests.clone()
    }

    pub fn request_counts(&self) -> BTreeMap<RouteKind, u64> {
        self.shared.lock().counts.clone()
    }

    /// Waits until `find` gives something from the request log.
    pub async fn wait_for_requests<T>(&self, what: &str, find: impl Fn(&[Request]) -> Option<T>) -> T {
        self.shared.wait(what, |world| find(&world.requests)).await
    }

    /// Makes AutoMod refuse public messages that hold `word`, in any letter case (200000).
    pub fn block_word(&self, word: &str) {
        self.shared.lock().blocked_words.push(word.to_lowercase());
    }

    pub fn unblock_words(&self) {
        self.shared.lock().blocked_words.clear();
    }

    /// Ages the tokens of all answered interactions past their 15 minutes (50027).
    pub fn expire_tokens(&self) {
        self.shared.lock().end_tokens(Token::Expired);
    }

    /// Like [`Self::expire_tokens`], with Discord's other answer for it (10015).
    pub fn forget_tokens(&self) {
        self.shared.lock().end_tokens(Token::Forgotten);
    }

    /// Lets the interactions now in flight go unanswered. Killing a [`Bot`] and breaking the
    /// gateway do this themselves, and so does a [`Fault`] for the interaction that it hits.
    pub fn excuse_in_flight(&self) {
        self.shared.lock().excuse_in_flight();
        self.shared.changed.notify_waiters();
    }

    /// Removes and returns the breaches so far, for a test that expects some.
    pub fn take_breaches(&self) -> Vec<Breach> {
        let mut world = self.shared.lock();
        world.flag_unanswered(false);
        std::mem::take(&mut world.breaches)
    }

    /// Gives interactions in flight their time, then panics if there was any breach.
    pub async fn finish(self) {
        let settled = || self.shared.try_wait(|world| (!world.awaits_replies()).then_some(()));
        // Nothing wakes the first wait when an interaction merely runs out of time.
        if tokio::time::timeout(interaction::REPLY_TIME, settled()).await.is_err() {
            settled().await;
        }
    }
}

impl Drop for Discord {
    fn drop(&mut self) {
        self.server.abort();
        let mut world = self.shared.lock();
        world.gateway.end_sessions(None);
        world.flag_unanswered(true);
        if world.breaches.is_empty() {
            return;
        }
        let report = world.report();
        drop(world);
        if std::thread::panicking() {
            eprintln!("{report}");
        } else {
            panic!("the bot broke Discord's rules\n{report}");
        }
    }
}
