//! Keeps the games' tiles among the application's emoji. Discord's list is the only record, so processes share
//! nothing else, and no game waits for any of this.

mod picture;
mod stock;

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde::Deserialize;
use serde_json::json;
use serenity::all::ApplicationId;
use serenity::http::{LightMethod, Request, Route};
use tokio::sync::SetOnce;
use tokio::task::spawn_blocking;

use super::payload::Files;
use super::rest::{self, Lane, Rest, RestError};
use crate::games::Kind;
use crate::lock::lock;
use crate::time::Time;
use crate::view::tiles::TileSet;
use stock::{Emoji, Stock, Wanted};

const FIRST_WAIT: Duration = Duration::from_secs(1);
/// Also how often a whole set is looked at, in case somebody has deleted from it.
const LONGEST_WAIT: Duration = Duration::from_hours(1);

#[derive(Default)]
pub struct Tiles {
    /// Known from the gateway's first Ready.
    pub application: SetOnce<ApplicationId>,
    whole: Mutex<BTreeMap<Kind, Arc<TileSet>>>,
}

impl Tiles {
    pub fn of(&self, kind: Kind) -> Option<Arc<TileSet>> {
        lock(&self.whole).get(&kind).cloned()
    }

    /// Of several processes, one `uploads`, and the others look until they find its work.
    pub async fn keep(self: Arc<Self>, rest: Arc<Rest>, uploads: bool) {
        let application_id = *self.application.wait().await;
        let Ok(wanted) = spawn_blocking(Wanted::all).await else { return };
        let mut keeper = Keeper { tiles: self, rest, application_id, wanted, uploads, lacking: usize::MAX };
        let mut wait = FIRST_WAIT;
        loop {
            let lacked = keeper.lacking;
            let outcome = keeper.round().await;
            wait = match outcome {
                Ok(()) if keeper.lacking == 0 => LONGEST_WAIT,
                _ if keeper.lacking != lacked => FIRST_WAIT,
                _ => (wait * 2).min(LONGEST_WAIT),
            };
            if let Err(error) = outcome {
                tracing::warn!(%error, ?wait, "cannot bring the tiles up to date; a board without them is in Unicode");
            }
            tokio::time::sleep(wait).await;
        }
    }

    fn publish(&self, game: &Wanted, stock: &Stock) {
        let (mut whole, key) = (lock(&self.whole), game.kind.key());
        match stock.set(game) {
            Some(set) => {
                if whole.insert(game.kind, Arc::new(set)).is_none() {
                    tracing::info!(game = key, tiles = game.tiles.len(), "the tiles are ready");
                }
            }
            None => drop(whole.remove(&game.kind)),
        }
    }
}

struct Keeper {
    tiles: Arc<Tiles>,
    rest: Arc<Rest>,
    application_id: ApplicationId,
    wanted: Vec<Wanted>,
    uploads: bool,
    /// How many tiles were missing at the last count. While that changes, somebody is uploading.
    lacking: usize,
}

#[derive(Deserialize)]
struct Listing {
    items: Vec<Emoji>,
}

impl Keeper {
    /// It stops at the first failure. The next round's list tells whether an upload landed after all, or whether
    /// another process took its name.
    async fn round(&mut self) -> anyhow::Result<()> {
        let application_id = self.application_id;
        let all = Route::Emojis { application_id };
        let listing: Listing = rest::parse(&self.send(Request::new(all, LightMethod::Get)).await?)?;
        let mut stock = Stock::new(listing.items);
        self.lacking = stock.lacking(&self.wanted);
        self.wanted.iter().for_each(|game| self.tiles.publish(game, &stock));
        if !self.uploads {
            return Ok(());
        }
        for emoji_id in stock.outdated(&self.wanted, Time::now()) {
            self.send(Request::new(Route::Emoji { application_id, emoji_id }, LightMethod::Delete)).await?;
        }
        for game in &self.wanted {
            for (name, tile) in &game.tiles {
                if stock.has(name) {
                    continue;
                }
                let svg = tile.svg(game.parts);
                let image = spawn_blocking(move || picture::data_uri(&svg)).await??;
                let upload =
                    rest::request(LightMethod::Post, all, &json!({"name": name, "image": image}), Files::new());
                stock.add(rest::parse(&self.send(upload).await?)?);
                self.lacking -= 1;
            }
            self.tiles.publish(game, &stock);
        }
        Ok(())
    }

    /// Boards go first.
    async fn send(&self, request: Request<'_>) -> Result<Vec<u8>, RestError> {
        while self.rest.is_crowded() {
            tokio::time::sleep(FIRST_WAIT).await;
        }
        self.rest.send(request, Lane::Bot).await
    }
}
