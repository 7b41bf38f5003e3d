//! What Discord documents, and a library would leave unsaid.

use serde_json::json;

use super::*;
use crate::standin::{Config, Fault, pose_as_a_gateway};

#[tokio::test]
async fn an_interaction_with_an_odd_part_is_served_or_else_answered_and_logged() {
    let discord = Discord::start().await;
    let channel = discord.guild("Rink").text_channel("general");
    let bot = discord.bot().start().await;
    let decorated = |action: Action| {
        action.with_part("member.user.avatar_decoration_data", json!({"asset": "a".repeat(32), "sku_id": null}))
    };
    let party = Party::new(&discord, channel, &["Ann", "Bob"]);
    let lobby = decorated(party.start("gridlock start").option("answers", "typed")).await.outcome().await;
    let joined = party.people[1].click(&lobby, "Join").with_part("message.mentions", json!([{"id": null}])).await;
    assert!(joined.text().contains("**Bob**"), "{}", joined.text());
    party.host().click(&lobby, "Begin").with_part("entitlements", json!(null)).await;
    party.channel.wait_for_controls("the first board", |board| board.id > lobby.id).await;
    let board = party.play_until(|_| false, |board| Asked::on(board).is_some()).await;
    let mover = party.mover(&board);
    decorated(mover.submit(decorated(mover.click(&board, "Answer")).await.modal(), &["not zzyzx"])).await;
    assert!(party.changed(&board).await.text().contains("was wrong with “not zzyzx”"));
    assert!(!bot.log().contains("cannot be read"));

    told(mover.click(&board, "Host").with_part("data", json!(7)).await, "could not read what Discord sent").await;
    logged(&bot, r#"cannot be read kind="INTERACTION_CREATE""#).await;
    discord.finish().await;
}

#[tokio::test]
async fn a_refused_board_is_logged_with_all_that_discord_said() {
    let discord = Discord::start().await;
    let channel = discord.guild("Rink").text_channel("general");
    let bot = discord.bot().start().await;
    let mut duel = Duel::at_question(&discord, channel, LONG).await;
    discord.inject(Fault::code(50035).on(RouteKind::Callback).times(1));
    let _reply = duel.wrong_answer().fire();
    duel.turn_passes().await;
    logged(&bot, r#"status=400 code=50035 reason="Invalid Form Body" errors={"embeds":{"0":"#).await;
    discord.finish().await;
}

#[tokio::test]
async fn a_close_code_that_no_retry_mends_stops_the_bot_with_its_cause() {
    let refused = async |code: u16, advice: &str, when_resuming: bool| {
        let discord = Discord::start().await;
        let mut bot = if when_resuming {
            let bot = discord.bot().start().await;
            discord.refuse_session(code);
            discord.drop_connection(0);
            bot
        } else {
            discord.refuse_session(code);
            discord.bot().spawn()
        };
        assert!(!bot.wait().await.success());
        assert!(bot.log().contains(&format!("code {code}")) && bot.log().contains(advice), "{}", bot.log());
        assert_eq!(discord.gateway_counts().identifies, u64::from(when_resuming));
    };
    tokio::join!(
        refused(4010, "SHARD_RANGE", false),
        refused(4011, "Raise SHARD_COUNT", false),
        refused(4011, "Raise SHARD_COUNT", true),
        refused(4012, "Upgrade", false),
        refused(4012, "Upgrade", true),
    );
}

#[tokio::test]
async fn a_session_that_discord_does_not_know_is_replaced_and_a_resume_goes_where_ready_said() {
    let discord = Discord::start().await;
    discord.refuse_session(4003);
    let bot = discord.bot().start().await;
    logged(&bot, "code 4003").await;
    assert_eq!(discord.gateway_counts().at_resume_url, 0);
    discord.drop_connection(0);
    discord.wait_for_connections(1).await;
    let counts = discord.gateway_counts();
    assert_eq!((counts.identifies, counts.resumes, counts.at_resume_url), (1, 1, 1));
    discord.finish().await;
}

#[tokio::test]
async fn the_gateway_is_reached_over_tls_and_gets_no_token_if_its_certificate_is_false() {
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let gateway_url = Some(format!("wss://{}", listener.local_addr().unwrap()));
    let discord = Discord::with(Config { gateway_url, ..Config::default() }).await;
    let bot = discord.bot().spawn();
    assert!(!pose_as_a_gateway(&listener).await);
    logged(&bot, "invalid peer certificate: UnknownIssuer").await;
}

#[tokio::test]
async fn a_resume_that_is_refused_is_not_tried_again() {
    let refused = async |code: u16| {
        let discord = Discord::start().await;
        let _bot = discord.bot().start().await;
        discord.refuse_session(code);
        discord.drop_connection(0);
        discord.wait_for_connections(1).await;
        let counts = discord.gateway_counts();
        assert_eq!((counts.identifies, counts.resumes, counts.at_resume_url), (2, 0, 1), "{code}");
        discord.finish().await;
    };
    tokio::join!(refused(4000), refused(4007), refused(4009));
}

#[tokio::test]
async fn too_many_edits_bring_a_new_board_at_once_also_on_the_way_that_production_takes() {
    let discord = Discord::start().await;
    let channel = discord.guild("Rink").text_channel("general");
    let _bot = discord.bot().through_proxy().start().await;
    let mut duel = Duel::begin(&discord, channel, LONG).await;
    let (click, before) = (duel.asking_click().await, duel.board.id);
    let refusals = [RouteKind::Callback, RouteKind::EditMessage];
    let refusals = refusals.map(|route| discord.inject(Fault::code(30046).on(route).times(1)));
    let _reply = click.fire();
    duel.question_appears().await;
    assert!(duel.board.id > before && refusals.iter().all(|refusal| refusal.hits() == 1));
    discord.finish().await;
}

#[tokio::test]
async fn a_question_that_the_harmful_links_filter_refuses_is_replaced() {
    let discord = Discord::start().await;
    let channel = discord.guild("Rink").text_channel("general");
    let _bot = discord.bot().start().await;
    let mut duel = Duel::begin(&discord, channel, LONG).await;
    let click = duel.asking_click().await;
    discord.inject(Fault::code(240000).on(RouteKind::Callback).times(1));
    let _reply = click.fire();
    duel.channel().wait_for_text("filter blocked a question").await;
    discord.finish().await;
}

#[tokio::test]
async fn a_host_is_told_what_a_private_thread_or_a_voice_chat_lacks() {
    let discord = Discord::start().await;
    let (guild, ann) = (discord.guild("Rink"), discord.user("Ann"));
    let (thread, voice) = (guild.text_channel("general").thread("secret"), guild.voice_channel("lounge"));
    let bot = discord.bot().start().await;
    thread.make_private(false);
    told(ann.command(&thread, "hockey start").await, "Mention me here").await;
    thread.make_private(true);
    assert!(ann.command(&thread, "hockey start").await.message().button("Begin").is_some());

    voice.set_bot_permissions(Permissions::BOT - Permissions::CONNECT - Permissions::READ_MESSAGE_HISTORY);
    assert!(ann.command(&voice, "hockey start").await.message().button("Begin").is_some());
    let warns = |it: &&Message| it.only_for == Some(ann.id) && it.text().contains("Read Message History and Connect");
    voice.wait_for("a warning", |messages| messages.iter().find(warns).cloned()).await;

    logged(&bot, &format!("permissions={}", json!(Permissions::BOT).as_str().unwrap())).await;
    assert!(discord.commands().iter().all(|command| command["integration_types"] == json!([0])));
    discord.finish().await;
}
