//! Word's automatic numbering, which is stored as rules and not as text.

use std::collections::HashMap;

use quick_xml::events::BytesStart;

use crate::questions::import::xml::{self, attribute};

#[derive(Clone, Copy, Default)]
enum Sign {
    #[default]
    Number,
    Letter,
    Bullet,
}

/// A list or a definition, and a level of it.
type Level = (u32, usize);

#[derive(Default)]
pub struct Numbering {
    /// Lists that share a definition count on from each other.
    definitions: HashMap<u32, u32>,
    signs: HashMap<Level, Sign>,
    starts: HashMap<Level, u32>,
    /// Where a list starts again, until it has.
    restarts: HashMap<Level, u32>,
    counts: HashMap<Level, u32>,
    /// The one that is being defined.
    open: Level,
    is_list: bool,
}

impl Numbering {
    /// Takes the next tag of `numbering.xml`.
    pub fn define(&mut self, tag: &BytesStart) {
        let number = |name| xml::number::<u32>(tag, name).unwrap_or(0);
        match tag.local_name().as_ref() {
            "abstractNum" => (self.open.0, self.is_list) = (number("abstractNumId"), false),
            "num" => (self.open.0, self.is_list) = (number("numId"), true),
            "lvl" | "lvlOverride" => self.open.1 = number("ilvl") as usize,
            "abstractNumId" => self.definitions.extend([(self.open.0, number("val"))]),
            "startOverride" => self.restarts.extend([(self.open, number("val"))]),
            "start" if !self.is_list => self.starts.extend([(self.open, number("val"))]),
            "numFmt" if !self.is_list => {
                let sign = match attribute(tag, "val").unwrap_or_default().as_str() {
                    "lowerLetter" | "upperLetter" => Sign::Letter,
                    "bullet" | "none" => Sign::Bullet,
                    _ => Sign::Number,
                };
                self.signs.insert(self.open, sign);
            }
            _ => {}
        }
    }

    /// The label of a list's next paragraph.
    pub fn next(&mut self, list: u32, depth: usize) -> Option<String> {
        let level = (*self.definitions.get(&list)?, depth);
        let counted = self.counts.get(&level).map(|count| count.saturating_add(1));
        let count = self.restarts.remove(&(list, depth)).or(counted).or(self.starts.get(&level).copied()).unwrap_or(1);
        self.counts.insert(level, count);
        for deeper in depth + 1..9 {
            self.counts.remove(&(level.0, deeper));
        }
        Some(match self.signs.get(&level).copied().unwrap_or_default() {
            Sign::Number => format!("{count}."),
            Sign::Letter => format!("{})", char::from(b'a' + (count.saturating_sub(1) % 26) as u8)),
            Sign::Bullet => "•".to_owned(),
        })
    }
}
