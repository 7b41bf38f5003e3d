//! Forged controls, floods, bounds, and secrets in the log.

use futures_util::future::join_all;

use super::*;
use crate::standin::{BOT_TOKEN, Fault, INTERACTION_TOKEN_PREFIX};

#[track_caller]
fn id_of(message: &Message, label: &str) -> String {
    message.button(label).unwrap_or_else(|| panic!("no {label} in {}", message.render())).custom_id.clone()
}

/// A control for the board's game and prompt, with any verb.
fn forge(board: &Message, verb: &str) -> String {
    id_of(board, "Host").replace(r#"{"panel":0}"#, verb)
}

#[tokio::test]
async fn a_game_s_controls_do_nothing_for_the_wrong_person_channel_or_server() {
    let discord = Discord::start().await;
    let (guild, other) = (discord.guild("Rink"), discord.guild("Pond"));
    let _bot = discord.bot().start().await;
    let channel = guild.text_channel("general");
    let (mut duel, next_door, abroad) = tokio::join!(
        Duel::begin(&discord, channel.clone(), LONG),
        Duel::begin(&discord, guild.text_channel("other"), LONG),
        Duel::begin(&discord, other.text_channel("general"), LONG),
    );
    let (ann, bob, eve) = (duel.party.people[0].clone(), duel.party.people[1].clone(), discord.user("Eve"));
    for intruder in [duel.waiting(), &eve] {
        told(choose(intruder, &duel.board, &moves(&duel.board)[0]).await, "to move").await;
    }
    duel.reach_question().await;
    let board = duel.board.clone();
    let (remove, hand_over) = (format!(r#"{{"remove":{}}}"#, ann.id), format!(r#"{{"hand_over":{}}}"#, bob.id));
    for intruder in [&bob, &eve] {
        for verb in [r#""end""#, r#""pause""#, r#""skip""#, r#""replace""#, r#"{"panel":0}"#, &remove, &hand_over] {
            told(intruder.click_id(&board, &forge(&board, verb)).await, "Only the host").await;
        }
        told(intruder.select_values(&board, &forge(&board, r#"{"menu":0}"#), &[&remove]).await, "Only the host").await;
    }

    let answer = duel.party.key(&Asked::on(&board).unwrap()).answer.clone();
    let adopt = format!(r#"{{"adopt":{}}}"#, bob.id);
    let out_of_place = [r#""key""#, r#"{"rule":true}"#, r#"{"overturn":true}"#, r#""remember""#, r#""begin""#, &adopt];
    let impossible = [r#"{"pick":200}"#, r#"{"take_over":9}"#, r#"{"join_team":9}"#, r#"{"pick":-1}"#, "{", "null"];
    for person in [&ann, &eve] {
        for verb in out_of_place.into_iter().chain(impossible) {
            let note = person.click_id(&board, &forge(&board, verb)).await.outcome().await;
            let harmless = !note.text().contains(&format!("**{answer}**")) && !note.text().contains("fault");
            assert!(note.only_for == Some(person.id) && harmless, "{verb}: {note:?}");
        }
    }

    // The host herself, with every permission, where the game is not.
    let admin = ann.clone().with_permissions(Permissions::ADMINISTRATOR);
    let empty = [channel.thread("inside"), other.text_channel("empty")].map(|channel| channel.seed("Press"));
    for elsewhere in empty.iter().chain([&next_door.board, &abroad.board]) {
        for id in [id_of(&board, "A"), forge(&board, r#""end""#), forge(&board, r#""rematch""#), id_of(&board, "Host")]
        {
            told(admin.click_id(elsewhere, &id).await, "That game is over").await;
        }
    }
    for untouched in [&duel, &next_door, &abroad] {
        assert_eq!(untouched.party.board().render(), untouched.board.render());
    }
    duel.goes_on().await;
    discord.finish().await;
}

#[tokio::test]
async fn a_server_s_controls_do_nothing_for_a_member_or_for_another_server_s_manager() {
    let discord = Discord::start().await;
    let (home, abroad) = (discord.guild("Rink").text_channel("general"), discord.guild("Pond").text_channel("general"));
    let _bot = discord.bot().start().await;
    let (mia, eve) = (discord.user("Mia").with_permissions(Permissions::MANAGE_GUILD), discord.user("Eve"));
    import(&discord, &home, "question,answer\nWho flies?,Puck\n").await;
    let mut duel = Duel::begin(&discord, home.clone(), LONG).await;
    duel.goes_on().await;
    let flagged = eve.click(&duel.board, "Flag").await.outcome().await;

    let file = File::new("draft.csv", "question,answer\nWho plots?,Iago\n");
    let preview = mia.command(&home, "questions import").option("file", file).await.outcome().await;
    let removal = mia.command(&home, "questions remove").option("pack", "own").await.outcome().await;
    let report = mia.command(&home, "questions reports").await.outcome().await;
    let (here, there) = (home.seed("Press"), abroad.seed("Press"));
    let controls = [
        (id_of(&preview, "Confirm"), "used already or has expired"),
        (id_of(&preview, "Cancel"), "used already or has expired"),
        (id_of(&removal, "Remove"), "changed or gone"),
        (id_of(&report, "Correct"), "No question is flagged"),
        (id_of(&report, "Retire"), "No question is flagged"),
        (id_of(&report, "Dismiss"), "No question is flagged"),
        (r#"s1:{"reports":0}"#.to_owned(), "No question is flagged"),
    ];
    for (id, nothing_there) in &controls {
        told(eve.click_id(&here, id).await, "Manage Server").await;
        told(mia.click_id(&there, id).await, nothing_there).await;
    }
    let form = eve.click_id(&there, &id_of(&flagged, "Say what is wrong")).await;
    eve.submit(form.modal(), &["from abroad"]).await;
    told(mia.command(&abroad, "questions export").option("pack", "own").await, "no pack called").await;
    told(mia.command(&abroad, "gridlock start").option("pack", "own").await, "no pack called").await;

    assert_eq!(mia.command(&home, "questions reports").await.outcome().await.render(), report.render());
    told(mia.click(&preview, "Confirm").await, "is saved").await;
    told(mia.click(&removal, "Remove").await, "is removed").await;
    discord.finish().await;
}

#[tokio::test]
async fn a_flood_from_one_person_is_turned_away_and_holds_up_no_player() {
    let discord = Discord::start().await;
    let channel = discord.guild("Rink").text_channel("general");
    let _bot = discord.bot().start().await;
    let mut duel = Duel::at_question(&discord, channel.clone(), LONG).await;
    let eve = discord.user("Eve");
    let mut turned_away = 0;
    // In waves, so that a slow machine can still answer each in time.
    for _ in 0..15 {
        let wave = (0..10).flat_map(|_| [eve.command(&channel, "stats"), eve.command(&channel, "game board")]);
        let replies = join_all(wave.map(IntoFuture::into_future)).await;
        let notes = join_all(replies.iter().map(Reply::outcome)).await;
        turned_away += notes.iter().filter(|note| note.text().contains("too many clicks")).count();
        if turned_away >= 40 {
            break;
        }
    }
    assert!(turned_away >= 40, "only {turned_away} were turned away");
    duel.goes_on().await;
    duel.one_board_is_left().await;
    discord.finish().await;
}

#[tokio::test]
async fn a_server_has_no_more_games_than_its_bound_even_if_they_start_together() {
    let discord = Discord::start().await;
    let (guild, other) = (discord.guild("Rink"), discord.guild("Pond"));
    let _bot = discord.bot().env("MAX_GAMES_PER_SERVER", "2").start().await;
    let (ann, channels) = (discord.user("Ann"), [(); 6].map(|()| guild.text_channel("general")));
    let starts = channels.iter().map(async |channel| ann.command(channel, "hockey start").await.outcome().await);
    let (refused, opened): (Vec<_>, Vec<_>) =
        join_all(starts).await.into_iter().partition(|reply| reply.text().contains("has 2 games going"));
    assert_eq!(opened.len(), 2);
    let channel_of = |reply: &Message| channels.iter().find(|channel| channel.id == reply.channel).unwrap();

    Duel::begin(&discord, other.text_channel("general"), LONG).await;
    ann.command(channel_of(&opened[0]), "game end").await.outcome().await;
    Duel::begin(&discord, channel_of(&refused[0]).clone(), LONG).await;
    discord.finish().await;
}

#[tokio::test]
async fn no_token_is_logged_at_any_level_whatever_goes_wrong() {
    let suffer = async |format: &str, launch: fn(Launch) -> Launch| {
        let discord = Discord::start().await;
        let channel = discord.guild("Rink").text_channel("general");
        let launch = launch(discord.bot()).env("RUST_LOG", "trace,serenity=trace,reqwest=trace");
        let mut bot = launch.env("LOG_FORMAT", format).start().await;
        let mut duel = Duel::begin(&discord, channel.clone(), LONG).await;
        let limit = Fault::rate_limit(Duration::from_millis(50));
        for fault in [Fault::drop_before(), Fault::status(502), Fault::code(50027), limit] {
            duel.reach_question().await;
            let injected = discord.inject(fault.times(4));
            let _reply = duel.wrong_answer().fire();
            duel.turn_passes().await;
            duel.one_board_is_left().await;
            injected.clear();
        }
        let dropped = discord.inject(Fault::drop_before().on(RouteKind::Callback));
        let _replies = [
            duel.party.host().command(&channel, "help").fire(),
            duel.party.host().autocomplete(&channel, "hockey start", "pack", "h").fire(),
        ];
        dropped.wait_for_hits(4).await;
        logged(&bot, "cannot reply to an interaction").await;
        dropped.clear();
        discord.drop_connection(0);
        discord.wait_for_connections(1).await;
        assert!(bot.terminate().await.success());

        let log = bot.log();
        assert!(log.contains("a request to Discord failed"), "the debug level is on:\n{log}");
        for secret in BOT_TOKEN.split('.').chain([INTERACTION_TOKEN_PREFIX]) {
            assert!(!log.contains(secret), "{secret} is in the log:\n{log}");
        }
        let is_json = |line| serde_json::from_str::<serde_json::Value>(line).is_ok();
        assert_eq!(log.lines().all(is_json), format == "json", "{log}");
        discord.finish().await;
    };
    tokio::join!(suffer("text", Launch::through_proxy), suffer("json", |launch| launch));
}
