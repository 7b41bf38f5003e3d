//! Carries the manager's screens to the terminal's loop.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use async_trait::async_trait;
use tokio::sync::mpsc;

use crate::ids::{ChannelId, GuildId, MessageId};
use crate::manager::front::{Address, Caller, Front, Presence, ShowError};
use crate::view::Screen;
use crate::view::screen::Form;

pub enum Output {
    Board(MessageId, Screen),
    Private(Screen),
    /// The last line typed has been dealt with.
    Replied,
}

#[derive(Clone)]
pub struct Link {
    outputs: mpsc::UnboundedSender<Output>,
    last_message: Arc<AtomicU64>,
    /// The message that a reply's edit goes to.
    message: MessageId,
}

impl Link {
    pub fn new() -> (Link, mpsc::UnboundedReceiver<Output>) {
        let (outputs, receiver) = mpsc::unbounded_channel();
        (Link { outputs, last_message: Arc::default(), message: MessageId(0) }, receiver)
    }

    pub fn caller(&self, board: MessageId) -> Link {
        Link { message: board, ..self.clone() }
    }

    fn send(&self, output: Output) {
        // Closed only when the player has quit.
        let _ = self.outputs.send(output);
    }

    fn new_board(&self, screen: &Screen) -> MessageId {
        let message = MessageId(self.last_message.fetch_add(1, Ordering::Relaxed) + 1);
        self.send(Output::Board(message, screen.clone()));
        message
    }
}

#[async_trait]
impl Front for Link {
    async fn post(&self, _: ChannelId, screen: &Screen, _: u64) -> Result<MessageId, ShowError> {
        Ok(self.new_board(screen))
    }

    async fn edit(&self, address: Address<'_>, screen: &Screen) -> Result<(), ShowError> {
        self.send(Output::Board(address.message, screen.clone()));
        Ok(())
    }

    fn presence(&self, _: GuildId) -> Presence {
        Presence::Here { online: true, downtime: Duration::ZERO }
    }
}

#[async_trait]
impl Caller for Link {
    async fn tell(&self, screen: Screen) {
        self.send(Output::Private(screen));
        self.send(Output::Replied);
    }

    async fn retell(&self, screen: Screen) {
        self.tell(screen).await;
    }

    /// Text is typed straight at the prompt, so no form is ever asked for.
    async fn ask(&self, _: Form) {
        self.send(Output::Replied);
    }

    async fn acknowledge(&self) {
        self.send(Output::Replied);
    }

    async fn dismiss(&self) {
        self.send(Output::Replied);
    }

    async fn post(&self, screen: &Screen) -> Result<MessageId, ShowError> {
        let message = self.new_board(screen);
        self.send(Output::Replied);
        Ok(message)
    }

    async fn edit(&self, screen: &Screen) -> Result<(), ShowError> {
        self.send(Output::Board(self.message, screen.clone()));
        self.send(Output::Replied);
        Ok(())
    }
}
