//! Requests that are limited, refused, delayed, hung or dropped.

use futures_util::future::join_all;

use super::*;
use crate::standin::RouteKind::{Callback, CreateMessage, EditMessage, EditReply, GetReply};
use crate::standin::{Fault, ReplyKind};

const SECOND: Duration = Duration::from_secs(1);
/// Discord's answer to a first reply that is too late, which leaves the bot only the channel's routes.
const TOO_LATE: u32 = 10062;

/// Each of `faults` hits the reply that shows a question, the reply that posts the next turn, and then the
/// channel's own routes for both.
async fn each_move_is_shown_once(launch: impl FnOnce(Launch) -> Launch, faults: &[Fault]) {
    let discord = Discord::start().await;
    let guild = discord.guild("Rink");
    let _bot = launch(discord.bot()).start().await;
    let suffer = async |fault: &Fault| {
        let mut duel = Duel::begin(&discord, guild.text_channel("general"), LONG).await;
        let channel = duel.channel().clone();
        let strike = |route| {
            if route != Callback {
                discord.inject(Fault::code(TOO_LATE).on(Callback).in_channel(&channel).times(1));
            }
            discord.inject(fault.clone().on(route).in_channel(&channel))
        };
        for (edit, post) in [(Callback, Callback), (EditMessage, CreateMessage)] {
            let click = duel.asking_click().await;
            let injected = strike(edit);
            let _reply = click.fire();
            duel.question_appears().await;
            duel.check(injected.hits() > 0, "the fault hit the edit");
            injected.clear();

            let injected = strike(post);
            let _reply = duel.wrong_answer().fire();
            duel.turn_passes().await;
            duel.one_board_is_left().await;
            duel.check(injected.hits() > 0, "the fault hit the post");
            injected.clear();
        }
        duel.goes_on().await;
        duel.one_board_is_left().await;
        duel.nothing_was_posted_twice();
    };
    join_all(faults.iter().map(suffer)).await;
    discord.finish().await;
}

fn passing_faults() -> Vec<Fault> {
    vec![
        Fault::rate_limit(Duration::from_millis(400)).times(1),
        Fault::status(500).times(1),
        Fault::status(502).times(4),
        Fault::drop_before().times(2),
        Fault::drop_after().times(1),
        Fault::delay(SECOND).times(1),
        Fault::slow_reply(SECOND).times(1),
    ]
}

#[tokio::test]
async fn through_a_passing_fault_each_move_is_shown_once() {
    each_move_is_shown_once(|launch| launch, &passing_faults()).await;
}

#[tokio::test]
async fn through_a_passing_fault_each_move_is_shown_once_over_https() {
    each_move_is_shown_once(Launch::through_proxy, &passing_faults()).await;
}

/// The scenarios that must wait, side by side, each in a channel that the others must not delay.
#[tokio::test]
async fn slow_and_broken_channels_catch_up_and_delay_no_other() {
    let discord = Discord::start().await;
    let guild = discord.guild("Rink");
    let _bot = discord.bot().through_proxy().start().await;
    let channel = || guild.text_channel("general");
    tokio::join!(
        a_hung_channel_stops_its_clock_and_no_other_game(&discord, channel(), channel()),
        retries_back_off_while_discord_is_down(&discord, channel()),
        a_reply_that_landed_just_before_an_outage_is_not_posted_again(&discord, channel()),
        a_slow_edit_does_not_land_over_a_later_one(&discord, channel()),
        a_first_reply_that_hangs_is_still_made_in_time(&discord, channel(), Fault::hang()),
        a_first_reply_that_hangs_is_still_made_in_time(&discord, channel(), Fault::delay(2 * SECOND)),
        a_first_reply_that_hangs_is_still_made_in_time(&discord, channel(), Fault::slow_reply(2 * SECOND)),
        a_reply_that_is_limited_past_its_deadline_is_not_tried_again(&discord, channel()),
        a_timer_shows_its_move_after_tokens_have_gone(&discord, channel(), 50027),
        a_timer_shows_its_move_after_tokens_have_gone(&discord, channel(), 10015),
    );
    assert!(discord.requests().iter().all(|request| request.proxied));
    discord.finish().await;
}

async fn a_hung_channel_stops_its_clock_and_no_other_game(discord: &Discord, slow: Channel, other: Channel) {
    let mut duel = Duel::begin(discord, slow, SHORT).await;
    let click = duel.asking_click().await;
    let hang = discord.inject(Fault::hang().in_channel(duel.channel()));
    let _reply = click.fire();
    hang.wait_for_hits(1).await;
    let neighbour = async { Duel::begin(discord, other, LONG).await.goes_on().await };
    tokio::join!(neighbour, tokio::time::sleep(PAST_SHORT));
    hang.clear();
    duel.question_appears().await;
    duel.wrong_answer().await;
    duel.turn_passes().await;
    duel.nobody_timed_out();
}

async fn retries_back_off_while_discord_is_down(discord: &Discord, channel: Channel) {
    let mut duel = Duel::begin(discord, channel, SHORT).await;
    let click = duel.asking_click().await;
    let (outage, began) = (discord.inject(Fault::status(503).in_channel(duel.channel())), std::time::Instant::now());
    let _reply = click.fire();
    tokio::time::sleep(PAST_SHORT).await;
    outage.clear();
    // Three attempts at each route, in rounds that are at least a second apart.
    let most = 12 + 3 * began.elapsed().as_secs();
    duel.check(u64::from(outage.hits()) <= most, &format!("{} requests are at most {most}", outage.hits()));
    duel.question_appears().await;
    duel.wrong_answer().await;
    duel.turn_passes().await;
    duel.nobody_timed_out();
}

async fn a_reply_that_landed_just_before_an_outage_is_not_posted_again(discord: &Discord, channel: Channel) {
    let mut duel = Duel::at_question(discord, channel, LONG).await;
    discord.inject(Fault::drop_after().on(Callback).in_channel(duel.channel()).times(1));
    discord.inject(Fault::drop_before().on(GetReply).in_channel(duel.channel()).times(5));
    duel.wrong_answer().await;
    duel.turn_passes().await;
    duel.one_board_is_left().await;
    duel.goes_on().await;
    duel.nothing_was_posted_twice();
}

async fn a_slow_edit_does_not_land_over_a_later_one(discord: &Discord, channel: Channel) {
    let mut duel = Duel::begin(discord, channel, LONG).await;
    let board = duel.board.clone();
    discord.inject(Fault::code(TOO_LATE).on(Callback).in_channel(duel.channel()).times(1));
    let slow = discord.inject(Fault::delay(7 * SECOND).on(EditMessage).in_channel(duel.channel()).times(1));
    let _reply = choose(duel.party.mover(&board), &board, &moves(&board)[0]).fire();
    slow.wait_for_hits(1).await;
    let landed = tokio::time::sleep(7 * SECOND + SECOND / 2);
    duel.party.press(&duel.party.changed(&board).await, "Easy +1").await;
    landed.await;
    duel.board = duel.party.board();
    duel.check(Asked::on(&duel.board).is_some(), "the question is still shown");
}

async fn a_first_reply_that_hangs_is_still_made_in_time(discord: &Discord, channel: Channel, hang: Fault) {
    let mut duel = Duel::begin(discord, channel.clone(), LONG).await;
    let hang_once = || discord.inject(hang.clone().on(Callback).in_channel(&channel).times(1));
    let click = duel.asking_click().await;
    let mut hangs = vec![hang_once()];
    assert_eq!(click.await.kind, ReplyKind::Update);
    duel.question_appears().await;
    hangs.push(hang_once());
    told(duel.party.host().command(&channel, "help").await, "/hockey start").await;
    hangs.push(hang_once());
    duel.wrong_answer().await;
    duel.turn_passes().await;
    duel.one_board_is_left().await;
    duel.nothing_was_posted_twice();
    assert!(hangs.iter().all(|hang| hang.hits() == 1));
}

async fn a_reply_that_is_limited_past_its_deadline_is_not_tried_again(discord: &Discord, channel: Channel) {
    let mut duel = Duel::at_question(discord, channel, LONG).await;
    discord.inject(Fault::rate_limit(4 * SECOND).on(Callback).in_channel(duel.channel()).times(1));
    assert!(duel.wrong_answer().fire().reply().await.is_none());
    duel.turn_passes().await;
    let limited = statuses(discord, duel.channel(), Callback).into_iter().filter(|status| *status == Some(429));
    assert_eq!(limited.count(), 1);
    duel.nothing_was_posted_twice();
}

async fn a_timer_shows_its_move_after_tokens_have_gone(discord: &Discord, channel: Channel, code: u32) {
    let duel = Duel::at_question(discord, channel, SHORT).await;
    let gone = discord.inject(Fault::code(code).on(EditReply).in_channel(duel.channel()));
    duel.channel().wait_for_text("ran out of time").await;
    duel.one_board_is_left().await;
    duel.check(gone.hits() > 0, "the token was tried");
    duel.nothing_was_posted_twice();
}

#[tokio::test]
async fn a_global_limit_holds_every_channel_s_posts_but_no_reply() {
    let suffer = async |launch: fn(Launch) -> Launch| {
        let discord = Discord::start().await;
        let guild = discord.guild("Rink");
        let _bot = launch(discord.bot()).start().await;
        let duel = || Duel::at_question(&discord, guild.text_channel("general"), LONG);
        let (mut first, mut second, mut third) = tokio::join!(duel(), duel(), duel());
        for duel in [&first, &second] {
            discord.inject(Fault::code(TOO_LATE).on(Callback).in_channel(duel.channel()).times(1));
        }
        let limit = discord.inject(Fault::global_rate_limit(3 * SECOND).on(CreateMessage).times(1));
        let _reply = first.wrong_answer().fire();
        limit.wait_for_hits(1).await;
        third.goes_on().await;
        let _reply = second.wrong_answer().fire();
        tokio::join!(first.turn_passes(), second.turn_passes());
        assert_eq!(statuses(&discord, first.channel(), CreateMessage), [Some(429), Some(200)]);
        assert_eq!(statuses(&discord, second.channel(), CreateMessage), [Some(200)]);
        discord.finish().await;
    };
    tokio::join!(suffer(|launch| launch), suffer(Launch::through_proxy));
}

#[tokio::test]
async fn a_limit_on_one_game_s_token_holds_up_no_other_game() {
    let discord = Discord::start().await;
    let guild = discord.guild("Rink");
    let _bot = discord.bot().through_proxy().start().await;
    let duel = || Duel::at_question(&discord, guild.text_channel("general"), LONG);
    let (mut limited, mut other) = tokio::join!(duel(), duel());
    let limit = discord.inject(Fault::rate_limit(25 * SECOND).on(EditReply).in_channel(limited.channel()).times(1));
    limited.goes_on().await;
    limit.wait_for_hits(1).await;
    other.goes_on().await;
    other.one_board_is_left().await;
    let edits = |duel: &Duel| statuses(&discord, duel.channel(), EditReply);
    assert_eq!(edits(&limited).last(), Some(&Some(429)), "the other game did not wait for the limit to pass");
    assert!(!edits(&other).contains(&Some(429)));
    discord.finish().await;
}
