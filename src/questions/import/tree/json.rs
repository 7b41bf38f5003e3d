//! JSON to a tree. Values are first taken raw, which keeps `1.10` as written and tells their line.

use std::borrow::Cow;
use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer as _, Error as _, MapAccess, SeqAccess, Visitor};
use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::{Node, Value};
use crate::questions::import::limits::{Budget, MAX_DEPTH};
use crate::questions::import::{ImportError, phrase};

/// Several documents may follow each other, as in JSON Lines.
pub fn parse(text: &str) -> Result<Vec<Node<'_>>, ImportError> {
    let mut builder = Builder { text, offset: 0, line: 1, depth: 0, budget: Budget::default(), refusal: None };
    let document = |raw: serde_json::Result<_>| match raw {
        Ok(raw) => builder.node(raw),
        Err(_) if is_too_deep(text) => Err(ImportError::TooDeep),
        Err(error) => Err(ImportError::damaged("JSON", error)),
    };
    Deserializer::from_str(text).into_iter::<&RawValue>().map(document).collect()
}

fn is_too_deep(text: &str) -> bool {
    text.bytes().filter(|byte| !byte.is_ascii_whitespace()).take_while(|&byte| byte == b'[').nth(MAX_DEPTH).is_some()
}

struct Builder<'a> {
    text: &'a str,
    /// How far lines have been counted.
    offset: usize,
    line: usize,
    depth: usize,
    budget: Budget,
    /// Carries our error past serde's.
    refusal: Option<ImportError>,
}

#[derive(Deserialize)]
struct Borrowed<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'a> Builder<'a> {
    fn node(&mut self, raw: &'a RawValue) -> Result<Node<'a>, ImportError> {
        let raw = raw.get();
        let offset = raw.as_ptr().addr() - self.text.as_ptr().addr();
        self.line += self.text[self.offset..offset].matches('\n').count();
        self.offset = offset;
        self.budget.spend(1, 0)?;
        let line = self.line;
        let value = match raw.as_bytes() {
            [b'[' | b'{', ..] if self.depth == MAX_DEPTH => return Err(ImportError::TooDeep),
            [b'[' | b'{', ..] => {
                self.depth += 1;
                let value = Deserializer::from_str(raw).deserialize_any(&mut *self);
                self.depth -= 1;
                value
            }
            [b'"', ..] => serde_json::from_str(raw).map(|Borrowed(text)| Value::Text(text)),
            b"null" => Ok(Value::Text("".into())),
            _ => Ok(Value::Text(raw.into())),
        };
        let invalid = || phrase!(import_broken_escape, line).into();
        value.map(|value| Node { line, value }).map_err(|_| self.refusal.take().unwrap_or_else(invalid))
    }

    fn child<E: serde::de::Error>(&mut self, raw: &'a RawValue) -> Result<Node<'a>, E> {
        self.node(raw).map_err(|refusal| {
            self.refusal = Some(refusal);
            E::custom("refused")
        })
    }
}

impl<'a> Visitor<'a> for &mut Builder<'a> {
    type Value = Value<'a>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list or an object")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut list: A) -> Result<Value<'a>, A::Error> {
        let mut items = Vec::new();
        while let Some(raw) = list.next_element()? {
            items.push(self.child(raw)?);
        }
        items.shrink_to_fit();
        Ok(Value::List(items))
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<Value<'a>, A::Error> {
        let mut fields = Vec::new();
        while let Some((key, raw)) = map.next_entry()? {
            let Value::Text(key) = self.child(key)?.value else { return Err(A::Error::custom("a key must be text")) };
            fields.push((key, self.child(raw)?));
        }
        fields.shrink_to_fit();
        Ok(Value::Map(fields))
    }
}
