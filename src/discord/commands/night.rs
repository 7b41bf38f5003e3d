//! `/night`.

use serenity::all::{CreateAutocompleteResponse, Role};

use super::choices::{Pick, picked};
use super::{Completing, Context, Outcome, as_themselves, complete, packs, serving, tell};
use crate::ids::RoleId;
use crate::rules::Kind;
use crate::server::nights::{Booking, DAYS, zone_names};
use crate::table::options::Answers;
use crate::table::settings::Wishes;
use crate::view::help;

/// Scheduled trivia nights
#[poise::command(slash_command, subcommands("schedule", "list", "cancel"))]
pub async fn night(ctx: Context<'_>) -> Outcome {
    tell(ctx, help::help()).await
}

/// Open a game in this channel at a set time, once or weekly (managers)
#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "poise takes one for each option")]
async fn schedule(
    ctx: Context<'_>,
    #[description = "Which game"] game: Pick<Kind>,
    #[description = "The local time, like 19:30 or 7:30pm"] time: String,
    #[description = "The time zone: type a city"]
    #[autocomplete = "zones"]
    timezone: String,
    #[description = "A weekday, today, tomorrow, or a date like 2027-01-15 (default: the next such time)"]
    #[autocomplete = "days"]
    day: Option<String>,
    #[description = "Repeat it every week"] weekly: Option<bool>,
    #[description = "The role to ping 15 minutes before"] role: Option<Role>,
    #[description = "Play in this many teams, 2 to 6 (0 for none)"]
    #[min = 0]
    #[max = 6]
    teams: Option<u8>,
    #[description = "Play the last round after this many minutes (0 for no limit)"]
    #[min = 0]
    #[max = 600]
    minutes: Option<u16>,
    #[description = "Multiple choice, typed, or said aloud to a reader"] answers: Option<Pick<Answers>>,
    #[description = "Which questions to play with"]
    #[autocomplete = "packs"]
    pack: Option<String>,
) -> Outcome {
    let (server, member) = serving(ctx)?;
    ctx.data().check_channel().await?;
    let booking = Booking {
        request: ctx.data().id,
        game: game.value(),
        time,
        zone: timezone,
        day,
        weekly: weekly.unwrap_or(false),
        mentionable: role.as_ref().is_some_and(|role| role.mentionable),
        role: role.map(|role| RoleId(role.id.get())),
        wishes: Wishes { teams, minutes, answers: picked(answers), ..Wishes::default() }.with_pack(pack),
    };
    tell(ctx, server.schedule_night(member, booking).await?).await
}

/// List this server's scheduled nights
#[poise::command(slash_command)]
async fn list(ctx: Context<'_>) -> Outcome {
    let (server, member) = serving(ctx)?;
    tell(ctx, server.list_nights(member).await?).await
}

/// Cancel a scheduled night (managers)
#[poise::command(slash_command)]
async fn cancel(
    ctx: Context<'_>,
    #[description = "Which night, if there are several"]
    #[autocomplete = "nights"]
    night: Option<String>,
) -> Outcome {
    let (server, member) = serving(ctx)?;
    tell(ctx, server.cancel_night(member, night.as_deref()).await?).await
}

async fn zones(_: Completing<'_>, typed: &str) -> CreateAutocompleteResponse {
    complete(&typed.trim().replace(' ', "_"), async { Ok(as_themselves(zone_names())) }).await
}

async fn days(_: Completing<'_>, typed: &str) -> CreateAutocompleteResponse {
    complete(typed, async { Ok(as_themselves(DAYS)) }).await
}

async fn nights(ctx: Completing<'_>, typed: &str) -> CreateAutocompleteResponse {
    let call = ctx.data();
    complete(typed, async { call.app.server.night_choices(call.member()?).await }).await
}
