//! Before people are timed out, makes sure that they could have answered. Nothing tells the bot of a board that
//! was deleted, or of a connection that died silently.

use std::sync::Arc;
use std::time::Duration;

use tokio_util::task::AbortOnDropHandle;

use super::front::{Address, Front};
use crate::ids::{MessageId, Place};
use crate::store::games::Handle;
use crate::view::control::Target;

/// A board that cannot be read in this time is taken to be there.
const READING_TIME: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    Playable,
    /// No click could arrive.
    Deaf,
    /// This message is gone, or a late edit has put an earlier prompt back on it.
    NotShown(MessageId),
}

pub struct Inquiry(AbortOnDropHandle<Finding>);

impl Inquiry {
    /// `board` is the message that should have controls for `target`.
    pub fn begin(
        front: Arc<dyn Front>,
        place: Place,
        target: Target,
        board: Option<MessageId>,
        handle: Option<Handle>,
    ) -> Inquiry {
        Inquiry(AbortOnDropHandle::new(tokio::spawn(async move {
            let missing = async {
                let address = Address { channel: place.channel, message: board?, handle: handle.as_ref() };
                let controls = tokio::time::timeout(READING_TIME, read(&*front, address)).await.ok()??;
                board.filter(|_| !controls.iter().any(|id| target.owns(id)))
            };
            match tokio::join!(biased; front.hears(place.guild), missing) {
                (false, _) => Finding::Deaf,
                (true, missing) => missing.map_or(Finding::Playable, Finding::NotShown),
            }
        })))
    }

    /// Safe to cancel.
    pub async fn finding(&mut self) -> Finding {
        (&mut self.0).await.unwrap_or(Finding::Playable)
    }
}

async fn read(front: &dyn Front, address: Address<'_>) -> Option<Vec<String>> {
    if address.handle.is_some()
        && let Ok(controls) = front.controls(address).await
    {
        return Some(controls);
    }
    // Boards that wait to be shown go first.
    if front.is_crowded() { None } else { front.controls(Address { handle: None, ..address }).await.ok() }
}
