//! One attempt to put a screen in the channel. It tries an interaction's own reply first, which is one request and
//! outside Discord's global limit.

use std::sync::Arc;

use super::front::{Address, Caller, Front, ShowError};
use crate::ids::{ChannelId, MessageId};
use crate::store::games::Handle;
use crate::view::Screen;

pub enum Route {
    Post { nonce: u64 },
    Edit(MessageId, Option<Handle>),
}

pub struct Attempt {
    pub front: Arc<dyn Front>,
    pub channel: ChannelId,
    pub screen: Screen,
}

/// How a screen was shown.
pub struct Shown {
    pub message: MessageId,
    /// The interaction whose reply it was.
    pub caller: Option<Arc<dyn Caller>>,
}

impl Attempt {
    /// Whatever happens, `caller` gets its reply.
    pub async fn make(self, route: Route, caller: Option<Arc<dyn Caller>>) -> Result<Shown, ShowError> {
        match route {
            Route::Post { nonce } => self.post(caller, nonce).await,
            Route::Edit(message, handle) => self.edit(message, caller, handle).await,
        }
    }

    async fn post(self, caller: Option<Arc<dyn Caller>>, nonce: u64) -> Result<Shown, ShowError> {
        if let Some(caller) = caller {
            match caller.post(&self.screen).await {
                Ok(message) => return Ok(Shown { message, caller: Some(caller) }),
                Err(error) => {
                    caller.acknowledge().await;
                    if error == ShowError::Filtered {
                        return Err(error);
                    }
                }
            }
        }
        let message = self.front.post(self.channel, &self.screen, nonce).await?;
        Ok(Shown { message, caller: None })
    }

    /// `caller` clicked on `message`.
    async fn edit(
        self,
        message: MessageId,
        caller: Option<Arc<dyn Caller>>,
        handle: Option<Handle>,
    ) -> Result<Shown, ShowError> {
        let address = Address { channel: self.channel, message, handle: None };
        let edited = match (&caller, &handle) {
            (Some(caller), _) => caller.edit(&self.screen).await,
            (None, Some(handle)) => self.front.edit(Address { handle: Some(handle), ..address }, &self.screen).await,
            (None, None) => Err(ShowError::Failed),
        };
        match (edited, caller) {
            (Ok(()), caller) => return Ok(Shown { message, caller }),
            (Err(_), Some(caller)) => caller.acknowledge().await,
            (Err(_), None) => {}
        }
        if edited == Err(ShowError::Filtered) {
            return Err(ShowError::Filtered);
        }
        self.front.edit(address, &self.screen).await.map(|()| Shown { message, caller: None })
    }
}
