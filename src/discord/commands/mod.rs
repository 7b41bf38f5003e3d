//! The slash commands. Each one's doc comment is the description that Discord shows.

mod choices;
mod game;
mod gridlock;
mod hockey;
mod night;
mod questions;
mod server;

use std::time::Duration;

use poise::FrameworkError;
use serenity::all::{AutocompleteChoice, CreateAutocompleteResponse, InstallationContext, InteractionContext};

use super::call::Call;
use crate::manager::front::{Caller, Intent};
use crate::rules::Kind;
use crate::server::{Answer, Denial, Member, Server};
use crate::table::Action;
use crate::table::settings::Wishes;
use crate::view::control::Verb;
use crate::view::notes::{self, Trouble};
use crate::view::screen::MAX_OPTIONS;
use crate::view::{Screen, text};

type Context<'a> = poise::ApplicationContext<'a, Call, Denial>;
type Completing<'a> = poise::Context<'a, Call, Denial>;
type Outcome = Answer<()>;

const COMPLETION_TIME: Duration = Duration::from_secs(2);

pub fn options() -> poise::FrameworkOptions<Call, Denial> {
    let mut commands = vec![
        hockey::hockey(),
        gridlock::gridlock(),
        game::game(),
        questions::questions(),
        night::night(),
        server::leaderboard(),
        server::stats(),
        server::settings(),
        server::privacy(),
        server::help(),
    ];
    for command in &mut commands {
        command.interaction_context = Some(vec![InteractionContext::Guild]);
        // Or an application that users can install would offer them in servers that do not have the bot.
        command.install_context = Some(vec![InstallationContext::Guild]);
    }
    poise::FrameworkOptions { commands, on_error: |error| Box::pin(report(error)), ..Default::default() }
}

/// poise's own handler would show people the raw error.
async fn report(error: FrameworkError<'_, Call, Denial>) {
    let (call, note) = match error {
        FrameworkError::Command { error: Denial(note), ctx, .. } => (ctx.data(), *note),
        FrameworkError::UnknownInteraction { framework, .. } => {
            (framework.user_data, notes::trouble(&Trouble::UnknownControl))
        }
        FrameworkError::ArgumentParse { ctx, .. } => (ctx.data(), notes::trouble(&Trouble::OutOfRange)),
        FrameworkError::CommandStructureMismatch { ctx, .. } => (ctx.data(), notes::trouble(&Trouble::OutOfRange)),
        other => {
            let Some(ctx) = other.ctx() else { return };
            tracing::error!(command = ctx.command().name.as_ref(), "a command failed");
            (ctx.data(), notes::trouble(&Trouble::Fault))
        }
    };
    call.responder.tell(note).await;
}

/// For a command that is not a move in a game.
fn serving<'a>(ctx: Context<'a>) -> Answer<(&'a Server, &'a Member)> {
    let call = ctx.data();
    call.ration()?;
    Ok((&call.app.server, call.member()?))
}

async fn tell(ctx: Context<'_>, screen: Screen) -> Outcome {
    ctx.data().responder.tell(screen).await;
    Ok(())
}

fn act(ctx: Context<'_>, action: Action) -> Outcome {
    ctx.data().submit(Intent::Play(None, Verb::Do(action)))
}

async fn open_lobby(ctx: Context<'_>, kind: Kind, wishes: Wishes) -> Outcome {
    let call = ctx.data();
    call.check_channel().await?;
    call.submit(Intent::Open(call.app.server.opening(call.member()?, kind, wishes).await?))
}

/// Those labels, each with its value, that hold what was typed. A slow or failed look-up offers nothing.
async fn complete(
    typed: &str,
    choices: impl Future<Output = Answer<Vec<(String, String)>>>,
) -> CreateAutocompleteResponse {
    let found = tokio::time::timeout(COMPLETION_TIME, choices).await.ok().and_then(Result::ok).unwrap_or_default();
    let typed = typed.trim().to_lowercase();
    let matching = found.into_iter().filter(|(label, _)| label.to_lowercase().contains(&typed)).take(MAX_OPTIONS);
    let choices = matching.map(|(label, value)| AutocompleteChoice::new(text::plain(&label, 100), value));
    CreateAutocompleteResponse::new().set_choices(choices.collect())
}

fn as_themselves(names: impl IntoIterator<Item = impl Into<String>>) -> Vec<(String, String)> {
    names.into_iter().map(Into::into).map(|name| (name.clone(), name)).collect()
}

async fn packs(ctx: Completing<'_>, typed: &str) -> CreateAutocompleteResponse {
    let call = ctx.data();
    complete(typed, async { Ok(as_themselves(call.app.server.pack_names(call.member()?.place.guild).await?)) }).await
}
