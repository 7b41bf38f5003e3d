//! The application's emoji, held against the tiles that this release draws with.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use itertools::Itertools;
use serde::Deserialize;
use serenity::all::EmojiId;

use super::picture;
use crate::games::Kind;
use crate::time::Time;
use crate::view::tiles::{Art, Tile, TileSet};

const MOST_EMOJI: usize = 2_000;
/// A game may stand paused for a week with the old tiles on its board.
const GRACE: Duration = Duration::from_hours(8 * 24);

/// One game's tiles, each with its name on Discord.
pub struct Wanted {
    pub kind: Kind,
    pub parts: &'static str,
    pub tiles: Vec<(String, Tile)>,
}

impl Wanted {
    pub fn all() -> Vec<Wanted> {
        let wanted = |&kind: &Kind| {
            let Art { parts, tiles } = Art::of(kind)?;
            let tiles = tiles.into_iter().map(|tile| (picture::name(&tile.svg(parts)), tile)).collect();
            Some(Wanted { kind, parts, tiles })
        };
        Kind::BOARDS.iter().filter_map(wanted).collect()
    }
}

#[derive(Deserialize)]
pub struct Emoji {
    pub id: EmojiId,
    pub name: String,
}

/// By name.
pub struct Stock(HashMap<String, EmojiId>);

impl Stock {
    pub fn new(listed: Vec<Emoji>) -> Stock {
        Stock(listed.into_iter().map(|emoji| (emoji.name, emoji.id)).collect())
    }

    pub fn add(&mut self, emoji: Emoji) {
        self.0.insert(emoji.name, emoji.id);
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    pub fn lacking(&self, wanted: &[Wanted]) -> usize {
        names(wanted).filter(|name| !self.has(name)).count()
    }

    /// `None` unless it is whole.
    pub fn set(&self, game: &Wanted) -> Option<TileSet> {
        let markup = |(name, tile): &(String, Tile)| Some((tile.clone(), format!("<:{name}:{}>", self.0.get(name)?)));
        game.tiles.iter().map(markup).collect::<Option<_>>().map(TileSet)
    }

    /// The tiles to delete: an earlier release's, once ours have stood in for them long enough, or else the oldest of
    /// other releases', if there is no other way to make room. A later release's are not outdated.
    pub fn outdated(&self, wanted: &[Wanted], now: Time) -> Vec<EmojiId> {
        let (own, lacking): (HashSet<&str>, _) = (names(wanted).collect(), self.lacking(wanted));
        let others = self.0.iter().filter(|(name, _)| picture::is_tile(name) && !own.contains(name.as_str()));
        let others = others.map(|(_, &id)| id).sorted();
        let is_settled = |id: &EmojiId| now.seconds() - id.created_at().unix_timestamp() > GRACE.as_secs() as i64;
        match own.iter().filter_map(|&name| self.0.get(name).copied()).max().filter(is_settled) {
            Some(newest) if lacking == 0 => others.filter(|&id| id < newest).collect(),
            _ => others.take((self.0.len() + lacking).saturating_sub(MOST_EMOJI)).collect(),
        }
    }
}

fn names(wanted: &[Wanted]) -> impl Iterator<Item = &str> {
    wanted.iter().flat_map(|game| &game.tiles).map(|(name, _)| name.as_str())
}
