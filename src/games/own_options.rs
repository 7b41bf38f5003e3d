//! The start options that only one game has. Its start command, `/settings` and the command line all offer them.

use std::collections::BTreeMap;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{AnySetup, Kind};
use crate::words::Wording;

#[derive(Debug)]
pub struct OwnOption {
    /// Unique among all games.
    pub name: &'static str,
    pub help: Wording,
    pub takes: Takes,
}

#[derive(Debug)]
pub enum Takes {
    /// On or off: an optional rule, which a host can also switch on in mid-game.
    Switch {
        title: Wording,
        effect: Wording,
    },
    OneOf(&'static [u8]),
    /// Zero asks for the default.
    UpTo(u8),
    /// The first is the default.
    Word(&'static [&'static str]),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum OwnValue {
    Switch(bool),
    Number(u8),
    Text(String),
}

/// The values that were given for options of any game, by the option's name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnValues(BTreeMap<String, Option<OwnValue>>);

impl OwnValues {
    pub fn with(mut self, name: &str, value: Option<OwnValue>) -> OwnValues {
        self.0.insert(name.to_owned(), value);
        self
    }

    pub fn get(&self, name: &str) -> Option<&OwnValue> {
        self.0.get(name)?.as_ref()
    }

    pub fn is_on(&self, option: &OwnOption) -> bool {
        self.get(option.name) == Some(&OwnValue::Switch(true))
    }

    pub fn number(&self, option: &OwnOption) -> Option<u8> {
        if let Some(OwnValue::Number(number)) = self.get(option.name) { Some(*number) } else { None }
    }

    /// `None` if the option does not take the word that was given.
    pub fn word(&self, option: &OwnOption) -> Option<&'static str> {
        let Takes::Word(words) = option.takes else { return None };
        words.iter().copied().find(|word| self.text(option.name).is_none_or(|given| given == *word))
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        if let Some(OwnValue::Text(text)) = self.get(name) { Some(text) } else { None }
    }

    /// With `defaults` for what is left out.
    pub fn or(self, mut defaults: OwnValues) -> OwnValues {
        defaults.0.extend(self.0.into_iter().filter(|(_, value)| value.is_some()));
        defaults
    }
}

/// An optional rule of some game. It is stored as its option's name.
#[derive(Clone, Copy, Debug)]
pub struct Variant {
    name: &'static str,
    pub title: Wording,
    pub effect: Wording,
}

impl Variant {
    fn of(kind: Kind) -> impl Iterator<Item = Variant> {
        kind.info().options.iter().filter_map(|option| match option.takes {
            Takes::Switch { title, effect } => Some(Variant { name: option.name, title, effect }),
            _ => None,
        })
    }

    pub fn named(name: &str) -> Option<Variant> {
        Kind::ALL.iter().copied().flat_map(Variant::of).find(|variant| variant.name == name)
    }
}

impl AnySetup {
    /// Its game's optional rules that are on, or those that are off.
    pub fn variants(self, on: bool) -> impl Iterator<Item = Variant> {
        let values = self.values();
        Variant::of(self.kind()).filter(move |variant| values.get(variant.name) == Some(&OwnValue::Switch(on)))
    }

    /// `None` if the variant is on already, or is another game's.
    pub fn enabling(self, variant: Variant) -> Option<AnySetup> {
        let values = self.values().with(variant.name, Some(OwnValue::Switch(true)));
        self.kind().setup(&values).filter(|&setup| setup != self)
    }
}

impl PartialEq for Variant {
    fn eq(&self, other: &Variant) -> bool {
        self.name == other.name
    }
}

impl Eq for Variant {}

impl Serialize for Variant {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name)
    }
}

impl<'de> Deserialize<'de> for Variant {
    fn deserialize<D: Deserializer<'de>>(stored: D) -> Result<Variant, D::Error> {
        let name = String::deserialize(stored)?;
        Variant::named(&name).ok_or_else(|| D::Error::unknown_variant(&name, &[]))
    }
}
