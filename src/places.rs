//! A limit on how much of some work is done at once, shared fairly among servers.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, Weak};

use tokio::sync::{OwnedSemaphorePermit, Semaphore, SemaphorePermit};

use crate::ids::GuildId;
use crate::lock::lock;

/// A server holds or waits for only its share of the places, so it cannot fill them, nor the queue for them.
pub struct Places {
    free: Semaphore,
    share: usize,
    shares: Mutex<HashMap<GuildId, Weak<Semaphore>>>,
}

/// Held until it is dropped.
pub type Taken<'a> = (SemaphorePermit<'a>, OwnedSemaphorePermit);

impl Places {
    pub fn new(count: usize, share: usize) -> Places {
        Places { free: Semaphore::new(count), share, shares: Mutex::default() }
    }

    pub async fn take(&self, guild: GuildId) -> Taken<'_> {
        let own = self.share_of(guild).acquire_owned().await.expect("it is never closed");
        (self.free.acquire().await.expect("it is never closed"), own)
    }

    fn share_of(&self, guild: GuildId) -> Arc<Semaphore> {
        let mut shares = lock(&self.shares);
        shares.retain(|_, share| share.strong_count() > 0);
        let share = shares.get(&guild).and_then(Weak::upgrade).unwrap_or_else(|| Arc::new(Semaphore::new(self.share)));
        shares.insert(guild, Arc::downgrade(&share));
        share
    }
}
