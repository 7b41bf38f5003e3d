//! A question's picture or sound clip.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// Under Discord's 10 MiB, and with room for its sheet in an export.
pub const MAX_UPLOAD_BYTES: usize = 8 * 1024 * 1024;
/// With its label, a link fits one field of a message.
pub const MAX_LINK_CHARS: usize = 900;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Media {
    Picture(Source),
    Sound(Source),
}

/// Stored and exported as the link, or as the upload's name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub enum Source {
    /// An https address, which the bot never fetches.
    Link(String),
    Upload(Upload),
}

/// Names a file's bytes by their digest and their kind, so that equal files are one upload.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Upload(String);

pub type Uploads = BTreeMap<Upload, Vec<u8>>;

impl Media {
    pub fn source(&self) -> &Source {
        let (Media::Picture(source) | Media::Sound(source)) = self;
        source
    }

    pub fn upload(&self) -> Option<&Upload> {
        if let Source::Upload(upload) = self.source() { Some(upload) } else { None }
    }

    pub fn is_sound(&self) -> bool {
        matches!(self, Media::Sound(_))
    }
}

impl Source {
    pub fn as_str(&self) -> &str {
        let (Source::Link(text) | Source::Upload(Upload(text))) = self;
        text
    }
}

impl From<String> for Source {
    fn from(text: String) -> Source {
        if text.starts_with("https://") { Source::Link(text) } else { Source::Upload(Upload(text)) }
    }
}

impl From<Source> for String {
    fn from(source: Source) -> String {
        source.as_str().to_owned()
    }
}

impl Upload {
    pub fn of(bytes: &[u8], extension: &str) -> Upload {
        let digest: String = Sha256::digest(bytes).iter().take(16).map(|byte| format!("{byte:02x}")).collect();
        Upload(format!("{digest}.{extension}"))
    }

    pub fn name(&self) -> &str {
        &self.0
    }

    pub fn extension(&self) -> &str {
        self.0.rsplit('.').next().unwrap_or_default()
    }
}
