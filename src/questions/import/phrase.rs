//! Words for a person, kept as a message and its arguments until the reader's language is known.

use std::sync::Arc;

use crate::words::Language;

/// A message of the catalogue with its arguments. `Display` says it in English.
#[derive(Clone, derive_more::Debug, thiserror::Error)]
#[debug("{self}")]
#[error("{}", self.words(Language::default()))]
pub struct Phrase(Arc<dyn Fn(Language) -> String + Send + Sync>);

/// Like `say!`, without the language. Arguments after a `;` have `words` of their own.
macro_rules! phrase {
    ($id:ident $(, $name:ident $(= $value:expr)?)* $(; $($part:ident = $worded:expr),+)? $(,)?) => {{
        $(let $name = $crate::words::say!(@value $name $($value)?).to_owned();)*
        $(let ($($part,)+) = ($($worded,)+);)?
        $crate::questions::import::Phrase::new(move |language| {
            $crate::words::say!(language, $id $(, $name = $name.to_owned())* $($(, $part = $part.words(language))+)?)
        })
    }};
}
pub(crate) use phrase;

impl Phrase {
    pub fn new(words: impl Fn(Language) -> String + Send + Sync + 'static) -> Phrase {
        Phrase(Arc::new(words))
    }

    pub fn list(items: Vec<Phrase>, between: &'static str) -> Phrase {
        Phrase::new(move |language| items.iter().map(|item| item.words(language)).collect::<Vec<_>>().join(between))
    }

    /// Plain text, which may hold pieces of the file unescaped.
    pub fn words(&self, language: Language) -> String {
        self.0(language)
    }
}
