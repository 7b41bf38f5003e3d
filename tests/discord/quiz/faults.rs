//! A restart, a deleted message, AutoMod, and an earlier release.

use std::time::Duration;

use super::*;
use crate::operator::database::Database;

#[tokio::test]
async fn a_restart_in_mid_question_keeps_the_answers_and_every_old_button() {
    let discord = Discord::start().await;
    let mut bot = discord.bot().start().await;
    let room = Room::with_sheet(&discord, SHEET).await;
    let [ann, bob, cy] = ["Ann", "Bob", "Cy"].map(|name| discord.user(name));
    let mut desk = room.begin_hosted(room.start()).await;
    let question = desk.open(1).await;
    room.answer(&ann, &question, "Lima").await;
    let typing = fill(&bob, &question, "Answer", &["Cusco"]).await;

    bot.restart().await;
    told(typing, "Cusco").await;
    room.answer(&cy, &question, "lima").await;
    told(ann.click(&question, "My score"), "Lima").await;
    desk.press("Close").await.pick("Flip", "Cusco").await;

    bot.restart().await;
    desk.press("Reveal").await;
    assert_eq!(room.shows("3 of 3").await.id, question.id);
    discord.finish().await;
}

#[tokio::test]
async fn a_deleted_question_comes_back_with_its_answers() {
    let discord = Discord::start().await;
    let _bot = discord.bot().start().await;
    let room = Room::with_sheet(&discord, SHEET).await;
    let (ann, bob) = (discord.user("Ann"), discord.user("Bob"));
    let mut desk = room.begin_hosted(room.start()).await;
    let deleted = desk.open(1).await;
    let typing = fill(&ann, &deleted, "Answer", &["Lima"]).await;
    room.delete_message(deleted.id);
    // The edit of the count finds that it is gone.
    told(typing, "Lima").await;
    let again = room.question(1).await;
    room.answer(&bob, &again, "Quito").await;

    room.delete_message(again.id);
    desk.close_and_reveal().await;
    assert_says(&room.shows("1 of 2").await, "Lima");
    discord.finish().await;
}

#[tokio::test]
async fn a_deleted_question_that_nobody_could_answer_is_asked_again_when_its_time_is_up() {
    let discord = Discord::start().await;
    let _bot = discord.bot().start().await;
    let room = Room::with_sheet(&discord, SHEET).await;
    let deleted = room.begin(room.host.command(&room, "quiz start").option("clock", SHORTEST_CLOCK)).await;
    room.delete_message(deleted.id);
    assert!(room.question(1).await.id > deleted.id);
    discord.finish().await;
}

#[tokio::test]
async fn what_the_filter_refuses_is_left_out_and_the_quiz_goes_on() {
    let discord = Discord::start().await;
    let _bot = discord.bot().start().await;
    let sheet =
        "Question,Answer\nWho says zounds?,Iago\nWho flies?,Puck\nWho broods?,Hamlet\nWhat does Iago say?,Zounds\n";
    let room = Room::with_sheet(&discord, sheet).await;
    let [ann, bob, rude] = ["Ann", "Bob", "Zounds"].map(|name| discord.user(name));
    discord.block_word("zounds");
    let mut desk = room.begin_hosted(room.start()).await;
    desk.press("Open").await;
    room.shows("AutoMod").await;

    // An answer that several give would be quoted.
    let question = desk.reopen().await.open(2).await;
    for person in [&ann, &bob] {
        room.answer(person, &question, "zounds").await;
    }
    desk.close_and_reveal().await;
    assert_says(&room.shows("Puck").await, "Ann 0");

    let question = desk.open(3).await;
    room.answer(&rude, &question, "Hamlet").await;
    desk.close_and_reveal().await;
    assert_says(&room.shows("Hamlet").await, "Player 3 1");

    let question = desk.open(4).await;
    room.answer(&rude, &question, "Zounds").await;
    desk.close_and_reveal().await;
    room.shows("AutoMod").await;
    desk.press("Final scores").await;
    assert_says(&room.podium().await, "🥇 Player 3 2");
    discord.finish().await;
}

#[tokio::test]
async fn a_team_s_name_that_the_filter_refuses_does_not_stop_the_lobby() {
    let discord = Discord::start().await;
    let _bot = discord.bot().start().await;
    let (room, rex) = (Room::with_sheet(&discord, SHEET).await, discord.user("Rex"));
    discord.block_word("zounds");
    let lobby = room.lobby(room.start().option("teams", 2)).await;
    fill(&rex, &lobby, "New team", &["Zounds"]).await.await;
    room.host.click(&room.shows("Team 1").await, "Begin").await;
    assert_says(&room.answer(&rex, &room.question(1).await, "Lima").await, "Lima");
    discord.finish().await;
}

#[tokio::test]
#[ignore = "needs PREVIOUS_RELEASE, the path of an earlier build"]
async fn an_earlier_release_leaves_a_live_quiz_alone() {
    /// Longer than a process takes to look for overdue games.
    const A_SWEEP: Duration = Duration::from_secs(32);
    let discord = Discord::start().await;
    let launch = discord.bot();
    let _old = launch.clone().program(std::env::var_os("PREVIOUS_RELEASE").expect("a path")).start().await;
    let mut new = launch.clone().start().await;
    let (room, ann) = (Room::with_sheet(&discord, SHEET).await, discord.user("Ann"));
    let mut desk = room.begin_hosted(room.start()).await;
    let question = desk.open(1).await;
    room.answer(&ann, &question, "Lima").await;
    new.kill().await;

    let database = Database::of(&launch).await;
    // Overdue, so that the earlier release would wake it and set it aside if it saw it.
    database.execute("UPDATE games SET due_at = 1").await;
    let stored = async || database.dump().await.into_iter().filter(|(table, _)| table == "games" || table == "entries");
    let before = Vec::from_iter(stored().await);
    for action in [ann.click(&question, "Answer"), ann.click(&question, "My score"), ann.command(&room, "hockey start")]
    {
        assert_eq!(action.await.outcome().await.only_for, Some(ann.id));
    }
    tokio::time::sleep(A_SWEEP).await;
    assert_eq!(Vec::from_iter(stored().await), before);

    new.restart().await;
    desk.close_and_reveal().await;
    room.shows("Ann 1").await;
    discord.finish().await;
}
