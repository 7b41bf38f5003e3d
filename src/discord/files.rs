//! The files that go with a screen. An upload's bytes are read only here, as it is sent.

use std::borrow::Cow;
use std::time::Duration;

use serenity::all::CreateAttachment;

use super::payload::{Files, uploads};
use crate::store::Store;
use crate::view::Screen;
use crate::words::Language;

const LOADING_TIME: Duration = Duration::from_secs(5);

/// With the screen to send, which does without its media if that cannot be read.
pub async fn load<'a>(store: &Store, screen: &'a Screen, language: Language) -> (Cow<'a, Screen>, Files) {
    let (mut shown, mut files) = (Cow::Borrowed(screen), Files::new());
    for (name, upload) in uploads(screen) {
        let loaded = tokio::time::timeout(LOADING_TIME, Box::pin(store.upload(upload))).await;
        let Ok(Ok(Some(bytes))) = loaded else {
            tracing::warn!(upload = upload.name(), outcome = ?loaded, "a question goes without its upload");
            (shown, files) = (Cow::Owned(screen.without_media(language, false)), Files::new());
            break;
        };
        files.push(CreateAttachment::bytes(bytes, name));
    }
    files.extend(screen.file.iter().map(|file| CreateAttachment::bytes(file.bytes.clone(), &file.name)));
    (shown, files)
}
