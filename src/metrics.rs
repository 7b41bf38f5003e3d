//! What the bot counts about itself, for Prometheus.

use prometheus_client::encoding::{EncodeLabelValue, text};
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;
use strum::{EnumIter, IntoEnumIterator};

const REPLY_BUCKETS: [f64; 11] = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 3.0, 10.0];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EncodeLabelValue, EnumIter)]
pub enum DiscordError {
    RateLimited,
    Refused,
    Server,
    Network,
    Unreadable,
}

pub struct Metrics {
    pub games: Gauge,
    pub moves: Counter,
    pub store_errors: Counter,
    pub reply_seconds: Histogram,
    discord_errors: Family<[(&'static str, DiscordError); 1], Counter>,
    registry: Registry,
}

impl Default for Metrics {
    fn default() -> Metrics {
        let (games, moves, store_errors) = (Gauge::default(), Counter::default(), Counter::default());
        let (reply_seconds, discord_errors) = (Histogram::new(REPLY_BUCKETS), Family::default());
        DiscordError::iter().for_each(|kind| drop(discord_errors.get_or_create(&[("kind", kind)])));
        let mut registry = Registry::with_prefix("quizboard");
        registry.register("games", "Live games and lobbies in this process", games.clone());
        registry.register("moves", "Changes to games that were saved", moves.clone());
        registry.register("database_errors", "Failed reads and saves of games", store_errors.clone());
        let help = "From an interaction's arrival to the end of its first reply";
        registry.register("reply_seconds", help, reply_seconds.clone());
        let help = "Requests to Discord that failed, and events that could not be read";
        registry.register("discord_errors", help, discord_errors.clone());
        Metrics { games, moves, store_errors, reply_seconds, discord_errors, registry }
    }
}

impl Metrics {
    pub fn count_error(&self, kind: DiscordError) {
        self.discord_errors.get_or_create(&[("kind", kind)]).inc();
    }

    pub fn to_text(&self) -> String {
        let mut encoded = String::new();
        text::encode(&mut encoded, &self.registry).expect("a string takes any text");
        encoded
    }
}
