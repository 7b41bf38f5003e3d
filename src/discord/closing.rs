//! The codes with which Discord closes a connection, where serenity's runner would swallow them. It tells of them
//! only in its log, and then spins or reconnects for ever.

use std::fmt::Debug;

use tracing::field::Field;
use tracing::level_filters::LevelFilter;
use tracing::{Event, Subscriber};
use tracing_subscriber::layer::{Context, Layer, SubscriberExt};

#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display, thiserror::Error)]
#[display("Discord closed the connection with code {_variant}")]
pub enum Closed {
    #[display("4003: it has no session for it")]
    NoSession,
    #[display("4010: it has no such shard. Check SHARD_COUNT and SHARD_RANGE")]
    NoSuchShard,
    #[display("4011: a shard has too many servers. Raise SHARD_COUNT, or unset it")]
    TooFewShards,
    #[display("4012: it no longer speaks this version of the gateway. Upgrade quizboard")]
    OldVersion,
}

const SIGNS: [(&str, Closed); 4] = [
    ("Gateway(NoAuthentication)", Closed::NoSession),
    ("Gateway(InvalidShardData)", Closed::NoSuchShard),
    ("Gateway(OverloadedShard)", Closed::TooFewShards),
    ("Unknown unclean close 4012", Closed::OldVersion),
];

struct Listener<F>(F);

impl<S: Subscriber, F: Fn(Closed) + 'static> Layer<S> for Listener<F> {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        // Other parts of serenity log what people wrote.
        if event.metadata().target().starts_with("serenity::gateway::ws") {
            return;
        }
        event.record(&mut |_: &Field, value: &dyn Debug| {
            let said = format!("{value:?}");
            SIGNS.iter().filter(|(sign, _)| said.contains(sign)).for_each(|&(_, closed)| (self.0)(closed));
        });
    }
}

/// For a runner to log to.
pub fn listener(on_close: impl Fn(Closed) + Send + Sync + 'static) -> impl Subscriber + Send + Sync {
    tracing_subscriber::registry().with(LevelFilter::WARN).with(Listener(on_close))
}
