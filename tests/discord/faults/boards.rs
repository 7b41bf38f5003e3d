//! Boards that go missing, come back to life or outlive their process, with no event to tell the bot.

use super::*;
use crate::standin::Fault;
use crate::standin::RouteKind::{Callback, CreateMessage, EditMessage, EditReply, GetMessage, GetReply};

#[tokio::test]
#[ignore = "a long run"]
async fn long_run_nobody_times_out_at_a_board_that_is_not_there() {
    let discord = Discord::start().await;
    let guild = discord.guild("Rink");
    let _bot = discord.bot().start().await;
    let channel = || guild.text_channel("general");
    tokio::join!(
        a_deleted_question_comes_back_with_its_time(&discord, channel()),
        a_late_edit_does_not_hide_a_question_for_good(&discord, channel()),
        a_board_that_is_always_deleted_is_given_up(&discord, channel()),
        a_board_that_is_deleted_at_once_is_posted_ever_more_slowly(&discord, channel()),
        a_board_that_cannot_be_read_is_taken_to_be_there(&discord, channel()),
    );
    discord.finish().await;
}

/// After the edit that follows a second post, which would find it out at once.
async fn delete_board(duel: &Duel) -> Message {
    tokio::time::sleep(Duration::from_secs(1)).await;
    let board = duel.party.board();
    duel.channel().delete_message(board.id);
    board
}

async fn a_deleted_question_comes_back_with_its_time(discord: &Discord, channel: Channel) {
    let mut duel = Duel::at_question(discord, channel.clone(), SHORT).await;
    duel.one_board_is_left().await;
    // The first is a click's reply, and the second is known only to the channel's route.
    for _ in 0..2 {
        let deleted = delete_board(&duel).await;
        duel.question_appears().await;
        assert_eq!(Asked::on(&duel.board), Asked::on(&deleted));
        duel.check(deadline(&duel.board) >= deadline(&deleted) + SHORT, "the question has its whole time again");
    }
    duel.wrong_answer().await;
    duel.turn_passes().await;
    duel.nobody_timed_out();
}

async fn a_late_edit_does_not_hide_a_question_for_good(discord: &Discord, channel: Channel) {
    let mut duel = Duel::begin(discord, channel.clone(), SHORT).await;
    let click = duel.asking_click().await;
    let choice = duel.board.clone();
    click.await;
    duel.question_appears().await;
    let asked = Asked::on(&duel.board);
    channel.put_back(&choice);
    duel.question_appears().await;
    assert_eq!(Asked::on(&duel.board), asked);
    duel.one_board_is_left().await;
    duel.nobody_timed_out();
}

async fn a_board_that_is_always_deleted_is_given_up(discord: &Discord, channel: Channel) {
    let mut duel = Duel::at_question(discord, channel.clone(), SHORT).await;
    duel.one_board_is_left().await;
    for _ in 0..3 {
        duel.question_appears().await;
        duel.nobody_timed_out();
        delete_board(&duel).await;
    }
    channel.wait_for_text("ran out of time").await;
}

async fn a_board_that_is_deleted_at_once_is_posted_ever_more_slowly(discord: &Discord, channel: Channel) {
    let duel = Duel::at_question(discord, channel.clone(), SHORT).await;
    duel.one_board_is_left().await;
    discord.inject(Fault::code(10008).on(EditMessage).in_channel(&channel));
    delete_board(&duel).await;
    tokio::time::sleep(2 * PAST_SHORT).await;
    let posts = statuses(discord, &channel, CreateMessage).len();
    duel.check((2..=6).contains(&posts), &format!("{posts} posts are a few"));
    duel.nobody_timed_out();
}

async fn a_board_that_cannot_be_read_is_taken_to_be_there(discord: &Discord, channel: Channel) {
    let duel = Duel::at_question(discord, channel.clone(), SHORT).await;
    channel.set_bot_permissions(Permissions::BOT - Permissions::READ_MESSAGE_HISTORY);
    discord.inject(Fault::code(50027).on(GetReply).in_channel(&channel));
    channel.wait_for_text("ran out of time").await;
    assert_eq!(statuses(discord, &channel, GetMessage)[0], Some(403));
    duel.nothing_was_posted_twice();
}

#[tokio::test]
async fn an_old_board_that_kept_its_buttons_loses_them_at_the_first_click() {
    let discord = Discord::start().await;
    let channel = discord.guild("Rink").text_channel("general");
    let _bot = discord.bot().start().await;
    let mut duel = Duel::at_question(&discord, channel.clone(), LONG).await;
    duel.one_board_is_left().await;
    let (shrunk, lagging_click) = (duel.board.id, duel.wrong_answer());
    duel.goes_on().await;
    duel.reach_question().await;
    duel.one_board_is_left().await;
    let (left_behind, click) = (duel.board.id, duel.wrong_answer());
    let refusal = discord.inject(Fault::code(50083).on(EditReply).on(EditMessage));
    duel.goes_on().await;
    tokio::join!(refusal.wait_for_hits(2), tokio::time::sleep(Duration::from_millis(3_500)));
    refusal.clear();
    assert!(channel.message(left_behind).unwrap().has_controls());

    told(lagging_click.await, MOVED_ON).await;
    told(click.await, MOVED_ON).await;
    duel.one_board_is_left().await;
    assert!(channel.message(left_behind).unwrap().text().contains("This was an old board"));
    duel.check(channel.message(shrunk).unwrap().text().contains("missed"), "the play-by-play stays");
    duel.goes_on().await;
    discord.finish().await;
}

#[tokio::test]
async fn after_a_restart_boards_are_edited_outside_the_global_limit_while_their_tokens_last() {
    let discord = Discord::start().await;
    let channel = discord.guild("Rink").text_channel("general");
    let mut bot = discord.bot().start().await;
    let mut duel = Duel::at_question(&discord, channel.clone(), LONG).await;
    for expired in [false, true] {
        duel.reach_question().await;
        assert!(bot.terminate().await.success());
        if expired {
            discord.expire_tokens();
        }
        bot.restart().await;
        let edits = duel.board.edits;
        channel.wait_for_controls("the board to be drawn again", |board| board.edits > edits).await;
        duel.goes_on().await;
        duel.one_board_is_left().await;
        assert_eq!(statuses(&discord, &channel, EditMessage).is_empty(), !expired);
    }
    assert!(statuses(&discord, &channel, Callback).iter().all(|status| matches!(status, Some(200 | 204))));
    discord.finish().await;
}
