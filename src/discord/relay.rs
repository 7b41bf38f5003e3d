//! Hands the gateway's events from its thread to the one that serves games.

use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};

use serenity::all::{Context, Event, RawEventHandler};
use tokio::runtime::Handle;

use super::events::Events;
use crate::lock::lock;

/// With so many waiting, the gateway's thread stands still, and further events stay in the socket.
const MOST_WAITING: usize = 64;

pub struct Relay {
    events: Arc<Events>,
    games: Handle,
    /// A place is taken for each event that waits. Taking one must block, since serenity reads on while a task waits.
    taken: SyncSender<()>,
    freed: Arc<Mutex<Receiver<()>>>,
}

impl Relay {
    /// Events are taken on the caller's runtime.
    pub fn new(events: Events) -> Relay {
        let (taken, freed) = sync_channel(MOST_WAITING);
        Relay { events: Arc::new(events), games: Handle::current(), taken, freed: Arc::new(Mutex::new(freed)) }
    }
}

/// The events of one session.
pub struct Session {
    pub relay: Arc<Relay>,
    /// Where its runner connects to resume.
    pub url: Arc<tokio::sync::Mutex<String>>,
}

#[async_trait::async_trait]
impl RawEventHandler for Session {
    async fn raw_event(&self, context: Context, event: Event) {
        if let Event::Ready(event) = &event {
            self.url.lock().await.clone_from(&event.ready.resume_gateway_url);
        }
        let Relay { events, games, taken, freed } = &*self.relay;
        events.app.shards.note_event(context.shard_id.0);
        // A stopping process waits for this, until the interaction has a debt of its own.
        let (debt, freed) = (events.app.rest.owe_reply(), freed.clone());
        let work = events.clone().take(context, event);
        let _ = taken.send(());
        games.spawn(async move {
            let _ = lock(&freed).try_recv();
            drop(debt);
            work.await;
        });
    }
}
