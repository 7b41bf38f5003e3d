//! What a manager needs of a front end.

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;

use crate::games::Kind;
use crate::ids::{ChannelId, GameId, GuildId, MessageId, PersonId, Place, RequestId, RoleId};
use crate::problem::Permission;
use crate::store::games::Handle;
use crate::table::{Actor, Guest, Options};
use crate::time::Time;
use crate::view::Screen;
use crate::view::control::{Target, Verb};
use crate::view::screen::Form;
use crate::view::tiles::TileSet;
use crate::words::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ShowError {
    #[error("the message is gone, or can no longer be edited")]
    Uneditable,
    #[error("the channel is gone")]
    ChannelGone,
    #[error("the bot may not post there")]
    Forbidden,
    #[error("the server's filter refused the text")]
    Filtered,
    /// It may or may not have been shown.
    #[error("the request failed")]
    Failed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// `downtime` is all the time for which no click could have arrived, so far.
    Here { online: bool, downtime: Duration },
    /// Another process serves the guild.
    Elsewhere,
}

/// A message, and the way to it: through the handle if there is one, and else through the channel.
#[derive(Clone, Copy)]
pub struct Address<'a> {
    pub channel: ChannelId,
    pub message: MessageId,
    pub handle: Option<&'a Handle>,
}

/// The way to the channels when nobody has just clicked. Any call may be slow or fail, and none is made from a room's
/// own task.
#[async_trait]
pub trait Front: Send + Sync {
    /// A second post with the same `nonce` gives the first one's message, as it then was.
    async fn post(&self, channel: ChannelId, screen: &Screen, nonce: u64) -> Result<MessageId, ShowError>;
    async fn edit(&self, address: Address<'_>, screen: &Screen) -> Result<(), ShowError>;
    /// The ids of the controls that the message has now. A deleted one has none.
    async fn controls(&self, _: Address<'_>) -> Result<Vec<String>, ShowError> {
        Err(ShowError::Failed)
    }
    fn presence(&self, guild: GuildId) -> Presence;
    /// Makes sure that clicks can arrive. If they cannot, [`Front::presence`] has the time that was lost.
    async fn hears(&self, _: GuildId) -> bool {
        true
    }
    /// A request through a channel would have to queue.
    fn is_crowded(&self) -> bool {
        false
    }
    /// A game's tiles, if it can show every one of them.
    fn tiles(&self, _: Kind) -> Option<Arc<TileSet>> {
        None
    }
}

/// The way back to whoever clicked. Only the first of these calls is the reply, and one is owed.
#[async_trait]
pub trait Caller: Send + Sync {
    /// In private.
    async fn tell(&self, screen: Screen);
    /// Over the private message that was clicked, or else like [`Caller::tell`].
    async fn retell(&self, screen: Screen);
    /// Like [`Caller::retell`], and tells whether it went over the message that was clicked.
    async fn retell_in_place(&self, screen: Screen) -> bool {
        self.retell(screen).await;
        true
    }
    /// Edits the private message that was its reply. If there was none, it does nothing.
    async fn revise(&self, _: &Screen) {}
    /// Sends it again at the bottom of the channel, and deletes it where it was.
    async fn move_down(&self, screen: &Screen) {
        self.revise(screen).await;
    }
    /// Deletes that message.
    async fn withdraw(&self) {}
    async fn ask(&self, form: Form);
    /// Nothing to say.
    async fn acknowledge(&self);
    /// The request was a duplicate, and the original gets the reply.
    async fn dismiss(&self);
    /// A new message for the whole channel.
    async fn post(&self, screen: &Screen) -> Result<MessageId, ShowError>;
    /// Edits the public message that was clicked.
    async fn edit(&self, screen: &Screen) -> Result<(), ShowError>;
    /// For a [`Handle`] on the message that it has posted or edited.
    fn token(&self) -> Option<String> {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Command,
    Public(MessageId),
    Private,
}

/// A lobby to be opened.
#[derive(Clone, Debug)]
pub struct Opening {
    /// A game with this id is opened only once.
    pub id: GameId,
    pub options: Options,
    pub pack: String,
    /// For a quiz.
    pub category: Option<String>,
    pub seed: u64,
    pub host: Option<PersonId>,
    pub guests: Vec<Guest>,
}

#[derive(Clone, Debug)]
pub enum Intent {
    Open(Opening),
    /// A command has no target: it means the channel's game as it is now.
    Play(Option<Target>, Verb),
}

/// One click or command: who asks for what, when, and in which language.
#[derive(Clone)]
pub struct Request {
    pub id: RequestId,
    pub place: Place,
    pub actor: Actor,
    pub language: Language,
    /// When it arrived.
    pub at: Time,
    pub manages_server: bool,
    /// The role that they would need to start a game, or to take up one that is over.
    pub lacks_role: Option<RoleId>,
    pub origin: Origin,
    /// The message that was clicked has controls still, and not only in a client that lags.
    pub origin_has_controls: bool,
    pub intent: Intent,
    /// The permissions that the bot lacks in the channel.
    pub missing: Vec<Permission>,
    pub caller: Arc<dyn Caller>,
}
