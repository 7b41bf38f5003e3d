//! The manager's way to a channel when nobody has just clicked.

use std::sync::Arc;

use async_trait::async_trait;
use serde::Deserialize;
use serenity::all::ApplicationId;
use serenity::http::{LightMethod, Request, Route};

use super::payload::{Message, files};
use super::rest::{self, Lane, MessageHead, Rest, RestError, UNKNOWN_MESSAGE};
use super::shards::Shards;
use crate::ids::{ChannelId, GuildId, MessageId};
use crate::manager::front::{Address, Front, Presence, ShowError};
use crate::view::Screen;

pub struct Channels {
    pub rest: Arc<Rest>,
    pub shards: Arc<Shards>,
}

/// A message, a row or a control.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Component {
    custom_id: Option<String>,
    components: Vec<Component>,
}

/// What a handle holds.
pub fn handle_token(application: ApplicationId, token: &str) -> String {
    format!("{application}/{token}")
}

fn way_to(address: Address<'_>) -> Result<(Route<'_>, Lane), ShowError> {
    let Some(handle) = address.handle else {
        let (channel_id, message_id) = (address.channel.0.into(), address.message.0.into());
        return Ok((Route::ChannelMessage { channel_id, message_id }, Lane::Bot));
    };
    let (application, token) = handle.token.split_once('/').ok_or(ShowError::Failed)?;
    let application_id = application.parse().map_err(|_| ShowError::Failed)?;
    Ok((Route::WebhookOriginalInteractionResponse { application_id, token }, Lane::Edit))
}

#[async_trait]
impl Front for Channels {
    async fn post(&self, channel: ChannelId, screen: &Screen, nonce: u64) -> Result<MessageId, ShowError> {
        let route = Route::ChannelMessages { channel_id: channel.0.into() };
        let request =
            rest::request(LightMethod::Post, route, &Message::public(screen).once(nonce), files(screen).await);
        Ok(MessageId(rest::parse::<MessageHead>(&self.rest.send(request, Lane::Bot).await?)?.id.get()))
    }

    async fn edit(&self, address: Address<'_>, screen: &Screen) -> Result<(), ShowError> {
        let (route, lane) = way_to(address)?;
        let request = rest::request(LightMethod::Patch, route, &Message::quiet(screen), files(screen).await);
        Ok(self.rest.send(request, lane).await.map(drop)?)
    }

    async fn controls(&self, address: Address<'_>) -> Result<Vec<String>, ShowError> {
        let (route, lane) = way_to(address)?;
        let message = match self.rest.send(Request::new(route, LightMethod::Get), lane).await {
            Err(RestError::Refused { code: UNKNOWN_MESSAGE, .. }) => Component::default(),
            body => rest::parse(&body?)?,
        };
        Ok(message.components.into_iter().flat_map(|row| row.components).filter_map(|it| it.custom_id).collect())
    }

    fn presence(&self, guild: GuildId) -> Presence {
        self.shards.presence(guild)
    }

    async fn hears(&self, guild: GuildId) -> bool {
        self.shards.hears(guild).await
    }

    fn is_crowded(&self) -> bool {
        self.rest.is_crowded()
    }
}
