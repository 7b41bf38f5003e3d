//! A server's say in its quizzes: nights, defaults, who may start one, and private packs.

use super::*;
use crate::operator::database::Database;
use crate::standin::File;

fn schedule(room: &Room) -> Action {
    let night = room.manager.command(room, "night schedule").option("game", "quiz");
    night.option("time", "12:00").option("timezone", "UTC").option("day", "tomorrow")
}

#[tokio::test]
async fn a_night_takes_the_server_s_defaults_and_waits_only_for_a_host_who_runs_it() {
    let discord = Discord::start().await;
    let bot = discord.bot().start().await;
    let (plain, hosted, ann) = (Room::new(&discord), Room::with_sheet(&discord, SHEET).await, discord.user("Ann"));
    let defaults = plain.manager.command(&plain, "settings").option("questions", 4).option("scoring", "speed");
    // The last two are meant for the boards.
    told(defaults.option("clock", 45).option("pace", "relaxed").option("answers", "reader"), "Saved").await;
    told(schedule(&plain).option("questions", 6), "Quiz").await;
    told(schedule(&hosted).option("advance", "host").option("teams", 25), "Quiz").await;
    Database::of(&bot.launch).await.bring_nights_forward().await;

    let lobby = plain.wait_for_button("Begin").await;
    for text in ["6 questions", "45 seconds", "1,000"] {
        assert_says(&lobby, text);
    }
    ann.click(&lobby, "Begin").await;
    plain.question(1).await;
    let elsewhere = plain.guild.text_channel("other");
    ann.command(&elsewhere, "quiz start").await;
    assert_says(&elsewhere.wait_for_button("Begin").await, "4 questions");

    let lobby = hosted.wait_for_button("Begin").await;
    told(ann.click(&lobby, "Begin"), "Only the host").await;
    told(hosted.manager.click(&lobby, "Begin"), "Lima").await;
    discord.finish().await;
}

#[tokio::test]
async fn starters_alone_start_a_quiz_or_bring_one_back_and_anybody_plays() {
    let discord = Discord::start().await;
    let _bot = discord.bot().start().await;
    let (mut room, ann) = (Room::new(&discord), discord.user("Ann"));
    let (starters, without_role) = (room.guild.role("Starters"), room.host.clone());
    told(room.manager.command(&room, "settings").option("starters", &starters), "Saved").await;
    told(room.start(), "start games").await;

    room.host = without_role.clone().with_role(&starters);
    let mut desk = room.begin_hosted(room.start().option("questions", 1)).await;
    told(ann.click(&desk.open(1).await, "A"), "Your answer").await;
    desk.press("End").await.press("End").await;
    let ended = room.wait_for_button("Play on").await;
    told(without_role.click(&ended, "Play on"), "start games").await;
    room.host.click(&ended, "Play on").await;
    room.question(1).await;
    desk.reopen().await.close_and_reveal().await;
    desk.press("Final scores").await;
    told(ann.click(&room.podium().await, "Play again"), "start games").await;
    discord.finish().await;
}

#[tokio::test]
async fn a_member_cannot_host_a_private_sheet_to_read_its_answers() {
    let discord = Discord::start().await;
    let _bot = discord.bot().start().await;
    let (mut room, rex) = (Room::new(&discord), discord.user("Rex"));
    room.host = room.manager.clone();
    let sheet = File::new("Friday.csv", "Round,Question,Answer\nVolcanoes,Which buried Pompeii?,Vesuvius\n");
    let preview = room.host.command(&room, "questions import").option("file", sheet).await.outcome().await;
    told(room.host.click(&preview, "Save as private"), "is saved").await;
    let rounds = |person: &User| person.autocomplete(&room, "quiz start", "category", "").option("pack", "Friday");
    assert_eq!((rounds(&room.host).await.choices.len(), rounds(&rex).await.choices.len()), (1, 0));
    told(rex.command(&room, "quiz start").option("pack", "Friday").option("advance", "host"), "no pack").await;

    // Play again would make him the host of what the manager had only begun to try out.
    let mut desk = room.begin_hosted(room.start().option("pack", "Friday")).await;
    desk.press("End").await.press("End").await;
    told(forge(&rex, &room.wait_for_button("Play on").await, r#""rematch""#, ""), "no pack").await;
    room.assert_kept_from(&[&rex], "Vesuvius");
    discord.finish().await;
}
