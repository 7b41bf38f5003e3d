//! What serenity and poise really send is served, and they can read what comes back.

use serenity::all::{
    Attachment, Builder, ChannelId, CreateActionRow, CreateAllowedMentions, CreateAttachment,
    CreateAutocompleteResponse, CreateButton, CreateEmbed, CreateEmbedFooter, CreateInputText,
    CreateInteractionResponse as Response, CreateInteractionResponseFollowup, CreateInteractionResponseMessage,
    CreateMessage, CreateModal, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption,
    EditInteractionResponse, EditMessage, Http, HttpBuilder, InputTextStyle, Nonce,
};
use serenity::http::{LightMethod, Multipart, MultipartUpload, Request, Route};

use super::*;

type Context<'a> = poise::Context<'a, (), serenity::Error>;

#[derive(poise::ChoiceParameter)]
enum Board {
    Emoji,
    Text,
}

async fn lanes(_: Context<'_>, _: &str) -> CreateAutocompleteResponse {
    CreateAutocompleteResponse::new().add_string_choice("Left", "left")
}

/// Plays a game
#[poise::command(slash_command, guild_only, subcommands("start"), default_member_permissions = "MANAGE_GUILD")]
async fn game(_: Context<'_>) -> serenity::Result<()> {
    Ok(())
}

/// Opens a lobby
#[poise::command(slash_command)]
async fn start(
    _: Context<'_>,
    #[rename = "lane"]
    #[autocomplete = "lanes"]
    _lane: Option<String>,
    #[min = 5]
    #[max = 120]
    _clock: Option<u32>,
    _board: Option<Board>,
    _overtime: Option<bool>,
    _pack: Option<Attachment>,
) -> serenity::Result<()> {
    Ok(())
}

/// serenity over HTTPS, with its own rate limiter on.
fn http(rig: &Rig) -> Http {
    let url = rig.discord.url();
    let certificate = reqwest::Certificate::from_pem(rig.discord.open_proxy().as_bytes()).unwrap();
    // Were the proxy passed over, the name would still lead to the stand-in.
    let address = url.trim_start_matches("http://").parse().unwrap();
    let client = client().proxy(reqwest::Proxy::all(url).unwrap()).resolve("discord.com", address);
    let client = client.add_root_certificate(certificate).build().unwrap();
    HttpBuilder::new(BOT_TOKEN).client(client).application_id(APPLICATION.0.into()).build()
}

fn token(pending: &Pending) -> String {
    format!("{INTERACTION_TOKEN_PREFIX}{}", pending.interaction)
}

/// Sends a first reply with `with_response`, and gives the id of its message if it has one.
async fn callback(http: &Http, pending: &Pending, reply: Response, file: Option<CreateAttachment>) -> Option<Id> {
    let token = token(pending);
    let route = Route::InteractionResponse { interaction_id: pending.interaction.0.into(), token: &token };
    let request = Request::new(route, LightMethod::Post).params(Some(vec![("with_response", "true".into())]));
    let json = serde_json::to_string(&reply).unwrap();
    let request = match file {
        None => request.body(Some(json.into())),
        Some(file) => {
            let upload = MultipartUpload::Attachments(vec![file]);
            request.multipart(Some(Multipart { upload, payload_json: Some(json), fields: Vec::new() }))
        }
    };
    let response: Value = http.fire(request).await.unwrap();
    Some(Id(response.pointer("/resource/message/id")?.as_str().unwrap().parse().unwrap()))
}

fn file(name: &str) -> CreateAttachment {
    CreateAttachment::bytes("a,b", name)
}

/// Fills any of serenity's message builders, which share no trait.
macro_rules! screen {
    ($builder:ty, $content:expr) => {{
        let options = vec![CreateSelectMenuOption::new("Left", "left").description("To the boards").emoji('🟥')];
        let select = CreateSelectMenu::new("lane", CreateSelectMenuKind::String { options });
        let buttons = CreateActionRow::Buttons(vec![CreateButton::new("roll").label("Roll").emoji('🎲')]);
        let embed = CreateEmbed::new().title("Rink").color(0x3366ff).field("Ann", "2", true);
        <$builder>::new()
            .content($content)
            .embed(embed.footer(CreateEmbedFooter::new("Legend")))
            .components(vec![buttons, CreateActionRow::SelectMenu(select)])
            .allowed_mentions(CreateAllowedMentions::new().users([1_u64]))
    }};
}

#[tokio::test]
async fn every_reply_type_is_served_with_its_response() {
    let rig = Rig::new().await;
    let http = http(&rig);
    poise::builtins::register_globally(&http, &[game()]).await.unwrap();
    let command = rig.ann.command(&rig.channel, "game start").option("lane", "left");

    let pending = command.fire();
    let message = screen!(CreateInteractionResponseMessage, "Lobby").add_file(file("pack.csv"));
    let id = callback(&http, &pending, Response::Message(message), Some(file("pack.csv"))).await;
    let board = rig.channel.controls();
    assert_eq!((id, board.files[0].name.as_str()), (Some(board.id), "pack.csv"));

    let click = rig.ann.click(&board, "Roll");
    let update = Response::UpdateMessage(screen!(CreateInteractionResponseMessage, "Rolled"));
    assert_eq!(callback(&http, &click.fire(), update, None).await, Some(board.id));
    assert_eq!(rig.channel.controls().content, "Rolled");

    let pending = click.fire();
    assert_eq!(callback(&http, &pending, Response::Acknowledge, None).await, None);
    assert_eq!(http.get_original_interaction_response(&token(&pending)).await.unwrap().id, board.id.0);

    let pending = command.fire();
    let defer = Response::Defer(CreateInteractionResponseMessage::new().ephemeral(true));
    let id = callback(&http, &pending, defer, None).await;
    screen!(EditInteractionResponse, "Secret").execute(&http, &token(&pending)).await.unwrap();
    let secret = pending.await.outcome().await;
    assert_eq!((Some(secret.id), secret.only_for), (id, Some(rig.ann.id)));

    let pending = rig.ann.autocomplete(&rig.channel, "game start", "lane", "l").fire();
    let choices = CreateAutocompleteResponse::new().add_string_choice("Left", "left");
    callback(&http, &pending, Response::Autocomplete(choices), None).await;
    assert_eq!(pending.await.choices, [Choice { name: "Left".into(), value: json!("left") }]);

    let pending = click.fire();
    let input = CreateInputText::new(InputTextStyle::Short, "Yours", "answer").max_length(100);
    let modal = CreateModal::new("modal", "Answer").components(vec![CreateActionRow::InputText(input)]);
    callback(&http, &pending, Response::Modal(modal), None).await;
    assert_eq!(pending.await.modal().inputs[0].custom_id, "answer");
    rig.discord.finish().await;
}

#[tokio::test]
async fn a_token_edits_follows_up_sends_files_and_deletes() {
    let rig = Rig::new().await;
    let http = http(&rig);
    let pending = rig.ann.click(&rig.channel.seed("Roll"), "Roll").fire();
    let token = token(&pending);
    callback(&http, &pending, Response::Acknowledge, None).await;

    let edit = screen!(EditInteractionResponse, "Edited").new_attachment(file("first.csv"));
    let original = edit.execute(&http, &token).await.unwrap();
    let download = rig.client.get(&original.attachments[0].url).send().await.unwrap();
    assert_eq!(download.text().await.unwrap(), "a,b");

    let follow_up = |content, name| screen!(CreateInteractionResponseFollowup, content).add_file(file(name));
    let posted = follow_up("Posted", "second.csv").execute(&http, (None, &token)).await.unwrap();
    follow_up("Changed", "third.csv").execute(&http, (Some(posted.id), &token)).await.unwrap();
    http.delete_original_interaction_response(&token).await.unwrap();
    let left =
        "--- quizboard, edited\nChanged\nRink\nAnn\n2\nLegend\n(file third.csv, 3 bytes)\n[🎲 Roll]\n<select: Left>\n";
    assert_eq!(rig.channel.transcript(&rig.ann), left);
    rig.discord.finish().await;
}

#[tokio::test]
async fn a_channel_message_is_posted_once_through_a_429_and_a_lost_reply() {
    let rig = Rig::new().await;
    let (http, channel) = (http(&rig), ChannelId::new(rig.channel.id.0));
    let message = screen!(CreateMessage, "Turn").nonce(Nonce::String("turn-1".into())).enforce_nonce(true);
    rig.discord.inject(Fault::rate_limit(millis(50)).times(1));
    rig.discord.inject(Fault::drop_after().times(1));
    assert!(channel.send_message(&http, message.clone()).await.is_err());
    let posted = channel.send_message(&http, message).await.unwrap();
    assert_eq!(rig.channel.messages().len(), 1);

    channel.edit_message(&http, posted.id, screen!(EditMessage, "Over")).await.unwrap();
    assert_eq!(rig.channel.controls().content, "Over");
    channel.delete_message(&http, posted.id).await.unwrap();
    assert!(rig.channel.messages().is_empty());
    let statuses: Vec<_> = rig.discord.requests().iter().map(|request| request.status).collect();
    assert_eq!(statuses, [Some(429), None, Some(200), Some(200), Some(204)]);
    rig.discord.finish().await;
}
