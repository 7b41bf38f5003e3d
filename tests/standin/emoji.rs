//! The application's own emoji.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use base64::prelude::{BASE64_STANDARD, Engine};
use resvg::tiny_skia::Pixmap;
use serde::Deserialize;
use serde_json::{Value, json};

use super::breach::Code;
use super::rest::{Outcome, parse};
use super::route::Call;
use super::world::World;
use super::{Breach, Discord, Embed, Id, Message, Rule, payloads};

const MOST_EMOJI: usize = 2_000;
const MOST_BYTES: usize = 256 * 1024;
const PIXELS: u32 = 128;
const DISCORD_EPOCH: Duration = Duration::from_millis(1_420_070_400_000);
/// An id's time lies above these.
const SERIAL_BITS: u32 = 22;

#[derive(Clone)]
pub struct Emoji {
    pub id: Id,
    pub name: String,
    pub png: Vec<u8>,
}

impl Emoji {
    pub fn markup(&self) -> String {
        format!("<:{}:{}>", self.name, self.id)
    }

    fn json(&self) -> Value {
        json!({
            "id": self.id, "name": self.name, "roles": [], "user": payloads::bot_user(),
            "require_colons": true, "managed": false, "animated": false, "available": true,
        })
    }
}

#[derive(Deserialize)]
struct Upload {
    name: String,
    image: String,
}

impl World {
    pub fn list_emoji(&self) -> Value {
        json!({"items": self.emoji.iter().map(Emoji::json).collect::<Vec<_>>()})
    }

    pub fn create_emoji(&mut self, call: &Call) -> Outcome<Value> {
        let Upload { name, image } = parse(call)?;
        if !(2..=32).contains(&name.len()) || !name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_') {
            return Err(Breach::new(Rule::Malformed, format!("{name:?} is no name for an emoji")).into());
        }
        let is_fit = |png: &Vec<u8>| {
            png.len() <= MOST_BYTES
                && Pixmap::decode_png(png).is_ok_and(|it| (it.width(), it.height()) == (PIXELS, PIXELS))
        };
        let png = image.strip_prefix("data:image/png;base64,").and_then(|data| BASE64_STANDARD.decode(data).ok());
        let png =
            png.filter(is_fit).ok_or_else(|| Breach::new(Rule::Malformed, "not a PNG of 128 by 128 and 256 KiB"))?;
        // No breach: a process cannot know what another has just uploaded.
        if self.emoji.iter().any(|emoji| emoji.name == name) {
            return Err(Code::INVALID_FORM.into());
        }
        if self.emoji.len() >= MOST_EMOJI {
            return Err(Code::TOO_MANY_EMOJI.into());
        }
        Ok(self.add_emoji(name, png).json())
    }

    fn add_emoji(&mut self, name: String, png: Vec<u8>) -> &Emoji {
        let since = SystemTime::now().duration_since(UNIX_EPOCH + DISCORD_EPOCH).unwrap_or_default();
        let next = self.emoji.last().map_or(0, |last| last.id.0 + 1);
        self.emoji.push(Emoji { id: Id(next.max((since.as_millis() as u64) << SERIAL_BITS)), name, png });
        &self.emoji[self.emoji.len() - 1]
    }

    pub fn delete_emoji(&mut self, call: &Call) -> Outcome<()> {
        let place = self.emoji.iter().position(|emoji| Some(emoji.id) == call.route.emoji);
        self.emoji.remove(place.ok_or(Code::UNKNOWN_EMOJI)?);
        Ok(())
    }

    /// One that is cut short, or is not the application's, would show as text.
    pub fn check_emoji(&self, message: &Message) -> Result<(), Breach> {
        let texts = message.embeds.iter().flat_map(Embed::texts).chain([message.content.as_str()]);
        let is_known = |rest: &&str| {
            let named = rest.split_once('>').and_then(|(inside, _)| inside.split_once(':'));
            named.is_some_and(|(name, id)| self.emoji.iter().any(|it| it.name == name && Some(it.id) == Id::parse(id)))
        };
        match texts.flat_map(|text| text.split("<:").skip(1)).find(|rest| !is_known(rest)) {
            Some(rest) => Err(Breach::new(Rule::Markup, format!("<:{rest:.40} is no emoji of the application"))),
            None => Ok(()),
        }
    }
}

impl Discord {
    /// The application's, oldest first.
    pub fn emoji(&self) -> Vec<Emoji> {
        self.shared.lock().emoji.clone()
    }

    /// As the operator, or another release of the bot, would.
    pub fn add_emoji(&self, name: &str) {
        self.shared.lock().add_emoji(name.to_owned(), Vec::new());
    }

    pub fn remove_emoji(&self, name: &str) {
        self.shared.lock().emoji.retain(|emoji| emoji.name != name);
    }

    /// An id tells its age, so this gives them all new ids. No bot should be running.
    pub fn age_emoji(&self, by: Duration) {
        self.shared.lock().emoji.iter_mut().for_each(|emoji| emoji.id.0 -= (by.as_millis() as u64) << SERIAL_BITS);
    }
}
