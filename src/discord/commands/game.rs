//! `/game`.

use super::{Context, Outcome, act, tell};
use crate::manager::front::Intent;
use crate::table::Action;
use crate::view::control::Verb;
use crate::view::help;

/// The game in this channel
#[poise::command(slash_command, subcommands("board", "leave", "pause", "resume", "end"))]
pub async fn game(ctx: Context<'_>) -> Outcome {
    tell(ctx, help::help(ctx.data().language)).await
}

/// Show the board again, at the bottom of the channel
#[poise::command(slash_command)]
async fn board(ctx: Context<'_>) -> Outcome {
    ctx.data().submit(Intent::Play(None, Verb::Board))
}

/// Give up your seat
#[poise::command(slash_command)]
async fn leave(
    ctx: Context<'_>,
    #[description = "Let a computer play on in your seat"] computer: Option<bool>,
) -> Outcome {
    act(ctx, if computer == Some(true) { Action::LeaveToComputer } else { Action::Leave })
}

/// Stop the clocks (the host, or anyone who may manage messages)
#[poise::command(slash_command)]
async fn pause(ctx: Context<'_>) -> Outcome {
    act(ctx, Action::Pause)
}

/// Go on after a pause (the host, or anyone who may manage messages)
#[poise::command(slash_command)]
async fn resume(ctx: Context<'_>) -> Outcome {
    act(ctx, Action::Resume)
}

/// End the game now, with no winner (the host, or anyone who may manage messages)
#[poise::command(slash_command)]
async fn end(ctx: Context<'_>) -> Outcome {
    act(ctx, Action::End)
}
