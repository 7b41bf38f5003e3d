//! What a player may try, with real controls and forged ones.

use super::*;

/// The verb that marks a group of answers right, taken from a host's menu.
fn marking(desk: &Desk, answer: &str) -> String {
    let options = desk.page.selects().flat_map(|menu| &menu.options);
    options.into_iter().find(|option| option.label.contains(answer)).expect("a group").value.clone()
}

#[tokio::test]
async fn no_forged_control_shows_an_answer_early_or_upsets_the_quiz() {
    let discord = Discord::start().await;
    let bot = discord.bot().start().await;
    let sheet =
        "Type,Question,Answer,Host notes\norder,Youngest first,Egg; Chick; Hen,Hush\n,Who broods?,Hamlet,Hush\n";
    let room = Room::with_sheet(&discord, sheet).await;
    let mut desk = room.begin_hosted(room.start()).await;
    let question = desk.open(1).await;
    let long = format!(r#"{{"show":{{"arrange":[{}0]}}}}"#, "0,".repeat(38));
    let verbs = [
        r#""key""#,
        r#""flag""#,
        r#""answer""#,
        r#""name_form""#,
        r#"{"panel":0}"#,
        r#""appeal""#,
        r#""skip""#,
        r#""replace""#,
        r#"{"hand_over":1}"#,
        r#"{"pick":200}"#,
        r#"{"deal":255}"#,
        r#"{"form":"end"}"#,
        r#"{"show":{"desk":{"marks":[0,0]}}}"#,
        r#"{"show":{"desk":{"marks":[1,0]}}}"#,
        r#"{"show":{"desk":{"questions":255}}}"#,
        r#"{"show":{"desk":{"team":[9,255]}}}"#,
        r#"{"show":{"desk":{"person":18446744073709551615}}}"#,
        r#"{"show":{"arrange":[9]}}"#,
        r#"{"quiz":{"order":[0,0,0]}}"#,
        r#"{"quiz":{"order":[]}}"#,
        r#"{"quiz":{"dispute":1}}"#,
        r#"{"quiz":{"void":[255,true]}}"#,
        r#"{"quiz":{"merge":[0,0]}}"#,
        r#"{"quiz":"joker"}"#,
    ];
    let (rex, mo) = (discord.user("Rex"), moderator(&discord, "Mo"));
    for person in [&rex, &mo] {
        for verb in verbs {
            let reply = forge(person, &question, verb, "Hen").await.outcome().await;
            assert_eq!(reply.only_for, Some(person.id), "{verb}");
        }
        // A menu's value has room for a longer verb than an id.
        forge(person, &question, r#"{"menu":0}"#, &long).await.outcome().await;
    }
    for secret in ["Hush", "Hamlet", "broods", "Chick; Hen", "Chick, Hen", "Chick → Hen"] {
        room.assert_kept_from(&[&rex, &mo], secret);
    }
    desk.close_and_reveal().await;
    assert_says(&desk.open(2).await, "Who broods?");
    assert!(!bot.log().contains("ERROR"), "{}", bot.log());
    discord.finish().await;
}

#[tokio::test]
async fn a_moderator_who_plays_cannot_mark_before_the_reveal() {
    let discord = Discord::start().await;
    let _bot = discord.bot().start().await;
    let (room, mo) = (Room::with_sheet(&discord, SHEET).await, moderator(&discord, "Mo"));
    let mut desk = room.begin_hosted(room.start()).await;
    let question = desk.open(1).await;
    room.answer(&mo, &question, "Cusco").await;
    desk.press("Close").await;
    // A group's id follows from its text and its ruling, so a mark that is taken would also confirm a guess.
    forge(&mo, &question, r#"{"menu":0}"#, &marking(&desk, "Cusco")).await;
    desk.press("Reveal").await;
    assert_says(&room.shows("Lima").await, "Mo 0");
    discord.finish().await;
}

#[tokio::test]
async fn a_spoiler_is_named_cannot_hop_teams_and_can_be_removed() {
    let discord = Discord::start().await;
    let _bot = discord.bot().start().await;
    let room = Room::with_sheet(&discord, SHEET).await;
    let [ann, bob, rex] = ["Ann", "Bob", "Rex"].map(|name| discord.user(name));
    let lobby = room.lobby(room.start_hosted().option("teams", 3)).await;
    room.team("Owls", &[&ann, &rex]).await;
    room.team("Foxes", &[&bob]).await;
    let mut desk = room.desk(&room.host).await;
    let question = desk.press("Begin").await.open(1).await;
    room.answer(&ann, &question, "Lima").await;
    room.answer(&bob, &question, "Quito").await;
    room.answer(&rex, &question, "Bananas").await;
    assert_says(&room.receipt(&ann, "Bananas").await, "Rex");
    for verb in [r#"{"quiz":{"join_team":1}}"#, r#"{"quiz":{"new_team":""}}"#] {
        told(forge(&rex, &question, verb, "Rats"), "change teams").await;
    }
    told(rex.command(&room, "game leave"), "no need to leave").await;
    told(forge(&rex, &question, r#"{"name_team":""}"#, "Rats"), "name").await;

    let typing = fill(&rex, &question, "Answer", &["Mangoes"]).await;
    desk.turn_to(&rex).await.press("Remove").await.press("Back").await;
    room.answer(&ann, &question, "Lima, Peru").await;
    for action in [typing, rex.click(&lobby, "Any team"), rex.click(&question, "My team")] {
        told(action, "removed").await;
    }
    for secret in ["Quito", "Lima, Peru"] {
        room.assert_kept_from(&[&rex], secret);
    }
    desk.close_and_reveal().await;
    room.shows("Owls 1").await;
    discord.finish().await;
}

#[tokio::test]
async fn nobody_has_the_bot_ping_link_or_quote_them() {
    let discord = Discord::start().await;
    let _bot = discord.bot().start().await;
    let room = Room::with_sheet(&discord, SHEET).await;
    let [rex, roy, ray] = ["@everyone", "[a](https://x.test)", "Ray"].map(|name| discord.user(name));
    let lobby = room.lobby(room.start_hosted().option("teams", 3)).await;
    for (person, name) in [(&rex, "@here 🏆"), (&roy, &*ray.mention()), (&ray, "discord.gg/x")] {
        fill(person, &lobby, "New team", &[name]).await.await;
    }
    let mut desk = room.desk(&room.host).await;
    let question = desk.press("Begin").await.open(1).await;
    for (person, text) in [(&rex, "@everyone https://x.test"), (&roy, "@everyone https://x.test"), (&ray, "Hal smells")]
    {
        room.answer(person, &question, text).await;
    }
    desk.close_and_reveal().await;
    room.shows("2 said").await;
    // A notice goes into the text of the question's summary, where a mention would ping.
    desk.turn_to(&room.manager).await.press("Make co-host").await;
    desk.press("Marks").await.pick("Pick", "Peru").await.pick("Flip", "everyone").await.press("Back").await;
    room.shows("counts as right").await;
    desk.open(2).await;
    room.wait_for("the summary", |all| all.iter().find(|it| it.id == question.id && !it.has_controls()).map(drop))
        .await;

    for message in room.history().iter().filter(|it| it.only_for.is_none()) {
        assert!(message.pings.is_empty() && message.edit_pings.is_empty(), "{message:?}");
        for live in ["@everyone", "@here", "://", "discord.gg/", "🏆", "smells", &ray.mention()] {
            assert_hides(message, live);
        }
    }
    discord.finish().await;
}
