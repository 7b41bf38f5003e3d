//! When a request with the bot's token may leave. serenity's limiter has no global limit, and would retry for ever
//! a 429 that says that a message can no longer be edited.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use governor::{DefaultDirectRateLimiter, Quota};
use serenity::http::RatelimitingBucket;

use crate::lock::lock;

/// With the burst, under Discord's 50 in any second.
const GLOBAL_RATE: NonZeroU32 = NonZeroU32::new(44).unwrap();
const GLOBAL_BURST: NonZeroU32 = NonZeroU32::new(5).unwrap();
/// Behind a longer queue, a board is better off waiting for a click.
const GLOBAL_WAIT: Duration = Duration::from_secs(2);

/// What a 429, or a reply that says that no request is left, closes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Scope {
    Global,
    Route(RatelimitingBucket),
}

pub struct Pace {
    global: DefaultDirectRateLimiter,
    closed_until: Mutex<HashMap<Scope, Instant>>,
    /// Each request that is waiting holds a clone.
    queue: Arc<()>,
}

impl Pace {
    pub fn new() -> Pace {
        let global = DefaultDirectRateLimiter::direct(Quota::per_second(GLOBAL_RATE).allow_burst(GLOBAL_BURST));
        Pace { global, closed_until: Mutex::default(), queue: Arc::default() }
    }

    pub fn is_crowded(&self) -> bool {
        Arc::strong_count(&self.queue) > GLOBAL_BURST.get() as usize
    }

    pub fn close(&self, scope: Scope, wait: Duration) {
        let (mut closed, now) = (lock(&self.closed_until), Instant::now());
        closed.retain(|_, until| *until > now);
        let until = closed.entry(scope).or_insert(now);
        *until = (now + wait).max(*until);
    }

    fn opens_at(&self, route: RatelimitingBucket) -> Option<Instant> {
        let closed = lock(&self.closed_until);
        let times = [Scope::Global, Scope::Route(route)].map(|scope| closed.get(&scope).copied());
        times.into_iter().flatten().max().filter(|&until| until > Instant::now())
    }

    /// Waits for a request's turn. False if that would not come before `give_up`.
    pub async fn admit(&self, route: RatelimitingBucket, give_up: Instant) -> bool {
        let _place = self.queue.clone();
        loop {
            match self.opens_at(route) {
                Some(until) if until >= give_up => return false,
                Some(until) => tokio::time::sleep_until(until.into()).await,
                None if tokio::time::timeout(GLOBAL_WAIT, self.global.until_ready()).await.is_err() => return false,
                // Another request may have met a 429 while this one stood in the queue.
                None if self.opens_at(route).is_none() => return true,
                None => {}
            }
        }
    }
}
