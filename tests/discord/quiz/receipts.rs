//! A player's one private message, also when the database is slow.

use super::*;
use crate::operator::database::Database;
use crate::standin::{ReplyKind, RouteKind};

#[tokio::test]
async fn a_person_has_one_receipt_which_follows_the_team_s_answer_and_its_result() {
    let discord = Discord::start().await;
    let _bot = discord.bot().start().await;
    let room = Room::with_sheet(&discord, SHEET).await;
    let [ann, bob, cy] = ["Ann", "Bob", "Cy"].map(|name| discord.user(name));
    room.lobby(room.start_hosted().option("teams", 2)).await;
    room.team("Owls", &[&ann, &bob]).await;
    room.team("Foxes", &[&cy]).await;
    let mut desk = room.desk(&room.host).await;
    let question = desk.press("Begin").await.open(1).await;

    room.answer(&ann, &question, "Cusco").await;
    assert_says(&room.receipt(&bob, "Cusco").await, "Ann");
    room.shows("1 team answered").await;
    let form = bob.click(&question, "Answer").await;
    assert_eq!(form.modal().inputs[0].value.as_deref(), Some("Cusco"));
    bob.submit(form.modal(), &["Lima"]).await;
    ann.click(&question, "My team").await;
    ann.command(&room, "quiz join").await;
    told(ann.command(&room, "quiz host"), "Only the host").await;
    ann.click(&question, "My team").await;
    let before = room.receipt(&ann, "Lima").await;
    room.assert_kept_from(&[&cy], "Lima");

    desk.close_and_reveal().await;
    let after = room.receipt(&ann, "✅").await;
    assert_eq!(after.id, before.id);
    assert_says(&after, "#1");
    room.receipt(&cy, "no answer").await;

    // A new question would push the panel and a teammate's answer off a phone's screen.
    let left_behind = desk.page.clone();
    let question = desk.open(2).await;
    room.answer(&ann, &question, "Bergen").await;
    assert!(room.receipt(&bob, "Bergen").await.id > question.id);
    assert!(room.receipt(&room.host, "1 of 2").await.id > question.id);
    // A click that crosses the panel's move leaves one panel, too.
    told(room.host.click(&left_behind, "Teams"), "Pick a team").await;
    room.receipt(&room.host, "Pick a team").await;

    // Discord lets a receipt be edited for 15 minutes. After that the next click brings a new one.
    discord.expire_tokens();
    assert_says(&room.answer(&ann, &question, "Oslo").await, "Oslo");
    discord.finish().await;
}

#[tokio::test]
async fn while_the_database_stalls_forms_open_and_a_deferred_receipt_leaves_the_question_alone() {
    let discord = Discord::start().await;
    let bot = discord.bot().on_sqlite().start().await;
    let room = Room::with_sheet(&discord, SHEET).await;
    let (ann, bob) = (discord.user("Ann"), discord.user("Bob"));
    let mut desk = room.begin_hosted(room.start()).await;
    let question = desk.open(1).await;
    let database = Database::of(&bot.launch).await;

    database.execute("BEGIN EXCLUSIVE").await;
    let deferred = fill(&ann, &question, "Answer", &["Lima"]).await.fire();
    let form = bob.click(&question, "Answer").await;
    let deferred = deferred.await;
    database.execute("ROLLBACK").await;
    assert_eq!((form.kind, deferred.kind), (ReplyKind::Modal, ReplyKind::DeferredUpdate));
    let receipt = room.receipt(&ann, "Lima").await;
    told(bob.submit(form.modal(), &["Quito"]), "Quito").await;

    // To a deferred click's token, the original message is the public one.
    desk.close_and_reveal().await;
    assert_eq!(room.receipt(&ann, "✅").await.id, receipt.id);
    let newer = told(ann.click(&room.shows("Lima").await, "My score"), "✅").await;
    assert_eq!(room.receipt(&ann, "✅").await.id, newer.id);
    let through_its_token =
        discord.requests().into_iter().filter(|it| it.path.contains(&deferred.interaction.to_string()));
    let changes = Vec::from_iter(through_its_token.filter(|it| it.kind != RouteKind::Callback).map(|it| it.path));
    assert!(changes.len() >= 2 && changes.iter().all(|path| !path.contains("original")), "{changes:?}");
    assert_eq!(room.controls().id, question.id);
    for version in room.history().iter().filter(|it| it.id == question.id) {
        assert_says(version, "capital of Peru");
    }
    discord.finish().await;
}
