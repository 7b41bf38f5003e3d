//! What the room's prankster tries.

use crate::party::{Asked, is_final};
use crate::sitting::{Sitting, assert_says, deadline, manager, told};
use crate::standin::{Discord, Message, User};

const PAIR: [&str; 2] = ["Ann", "Bob"];

async fn remove(game: &Sitting, host: &User, person: &User) {
    let panel = told(host.click(&game.board(), "Host"), "Host panel").await;
    let menu = panel.selects().find(|menu| menu.placeholder.as_deref() == Some("Remove a player")).unwrap();
    let option = menu.options.iter().find(|option| option.label == person.name).unwrap();
    host.select_values(&panel, &menu.custom_id, &[&option.value]).await;
}

/// Enough for a contest.
async fn play_a_while(game: &Sitting) {
    for _ in 0..4 {
        game.verdict(&game.next_question().await, false).await;
    }
}

async fn leaderboard(game: &Sitting) -> Message {
    game.host().command(&game.channel, "leaderboard").await.outcome().await
}

#[tokio::test]
async fn a_rematch_seats_only_those_who_ask_and_puts_them_on_their_old_teams() {
    let discord = Discord::start().await;
    let _bot = discord.bot().start().await;
    let (game, eve) = (Sitting::new(&discord, &["Ann", "Bob", "Cy"]), discord.user("Eve"));
    game.begin(game.gridlock("choices").option("teams", true)).await;
    let last = game.end().await;
    eve.click(&last, "Rematch").await;
    let lobby = game.channel.wait_for_button("Begin").await;
    assert_says(&lobby, "1 player\n");
    told(eve.click(&lobby, "Begin"), "needs two sides").await;
    game.people[2].click(&last, "Rematch").await;
    game.channel.wait_for_text("Eve (captain) and Cy").await;
    discord.finish().await;
}

#[tokio::test]
async fn an_early_forfeit_or_a_removal_by_an_opponent_is_nobody_s_result() {
    let discord = Discord::start().await;
    let _bot = discord.bot().start().await;
    let game = Sitting::new(&discord, &PAIR);
    let (ann, bob) = (game.host(), &game.people[1]);
    for removed in [false, true] {
        game.begin(game.gridlock("choices")).await;
        if removed {
            play_a_while(&game).await;
            remove(&game, ann, bob).await;
        } else {
            bob.command(&game.channel, "game leave").await;
        }
        assert_says(&game.channel.wait_for_controls("the end", is_final).await, "does not count");
        assert_says(&leaderboard(&game).await, "No game has been won");
    }
    discord.finish().await;
}

#[tokio::test]
async fn a_host_who_skips_an_opponent_wins_no_rating() {
    let discord = Discord::start().await;
    let _bot = discord.bot().start().await;
    let game = Sitting::new(&discord, &PAIR);
    let (ann, bob) = (game.host(), &game.people[1]);
    game.begin(game.gridlock("choices")).await;
    let board = game.steer(|_| false, |board| game.mover(board).id == bob.id).await;
    ann.click(&told(ann.click(&board, "Host"), "Host panel").await, "Skip turn").await;
    game.changed(&board).await;
    game.favour(ann, is_final).await;
    assert_says(&leaderboard(&game).await, "Ann · 1 win in 1 game · unrated");
    discord.finish().await;
}

#[tokio::test]
async fn walking_out_of_a_contest_is_a_loss_also_when_a_computer_takes_the_seat() {
    let discord = Discord::start().await;
    let _bot = discord.bot().start().await;
    for at_once in [true, false] {
        let game = Sitting::new(&discord, &PAIR);
        game.begin(game.gridlock("choices")).await;
        play_a_while(&game).await;
        game.people[1].command(&game.channel, "game leave").option("computer", at_once).await;
        if !at_once {
            let forfeit = game.channel.wait_for_controls("the forfeit", is_final).await;
            game.host().click(&forfeit, "Play on against a computer").await;
        }
        game.channel.wait_for_controls("the computer", |it| !is_final(it) && it.text().contains("(computer)")).await;
        game.host().command(&game.channel, "game end").await;
        game.channel.wait_for_controls("the end", is_final).await;
        let board = leaderboard(&game).await;
        assert_says(&board, "Ann · 1 win in 1 game · rating 1105");
        assert_says(&board, "Bob · 0 wins in 1 game · rating 895");
    }
    discord.finish().await;
}

#[tokio::test]
async fn an_appeal_does_not_stop_the_clock_on_the_appellant_s_own_question() {
    let discord = Discord::start().await;
    let _bot = discord.bot().start().await;
    let game = Sitting::new(&discord, &PAIR);
    game.begin(game.gridlock("choices").option("clock", 5)).await;
    game.verdict(&game.next_question().await, true).await;
    let question = game.next_question().await;
    let mover = game.mover(&question);
    let hearing = game.appeal(mover).await;
    assert_says(&hearing, &format!("stays on the clock, and runs out <t:{}:R>", deadline(&question)));
    tokio::time::sleep(std::time::Duration::from_secs(6)).await;
    mover.click(&hearing, "Let it stand").await;
    let next = game.changed(&hearing).await;
    assert_says(&next, &format!("{} ran out of time", mover.name));
    assert!(Asked::on(&next).is_none());
    discord.finish().await;
}

#[tokio::test]
async fn the_winner_cannot_end_the_chance_to_appeal_by_opening_another_game() {
    let discord = Discord::start().await;
    let _bot = discord.bot().start().await;
    let game = Sitting::new(&discord, &PAIR);
    let (ann, bob) = (game.host(), &game.people[1]);
    game.begin(game.gridlock("choices")).await;
    let last = game.favour(ann, is_final).await;
    ann.click(&last, "Rematch").await;
    ann.click(&game.channel.wait_for_button("Begin").await, "Leave").await;
    game.gridlock("choices").await;
    let lobby = game.channel.wait_for_button("Begin").await;
    discord.user("Cy").click(&lobby, "Join").await;
    told(ann.click(&lobby, "Begin"), "may still appeal").await;
    told(discord.user("Eve").click(&last, "Appeal"), "not in this game").await;

    bob.click(&last, "Appeal").await;
    game.channel.wait_for_text("made way for an appeal").await;
    let hearing = game.channel.wait_for_button("Overturn").await;
    ann.click(&hearing, "Overturn").await;
    game.changed(&hearing).await;
    let end = game.favour(bob, is_final).await;
    assert_says(&leaderboard(&game).await, "Bob · 1 win in 1 game");
    told(ann.click(&end, "Flag"), "Thank you").await;
    discord.finish().await;
}

#[tokio::test]
async fn playing_on_is_starting_a_game() {
    let discord = Discord::start().await;
    let _bot = discord.bot().env("MAX_GAMES_PER_SERVER", "1").start().await;
    let guild = discord.guild("Rink");
    let [one, two] = ["one", "two"].map(|name| Sitting::at(&discord, guild.text_channel(name), &PAIR));
    one.begin(one.gridlock("choices")).await;
    let ended = one.end().await;
    two.begin(two.gridlock("choices")).await;
    told(one.host().click(&ended, "Play on"), "which is the most").await;
    two.people[1].command(&two.channel, "game leave").await;
    let forfeit = two.channel.wait_for_controls("the forfeit", is_final).await;

    let starters = guild.role("Starters");
    told(manager(&discord).command(&one.channel, "settings").option("starters", &starters), "Saved").await;
    told(one.host().click(&ended, "Play on"), "start games").await;
    told(two.host().click(&forfeit, "Play on against a computer"), "start games").await;
    one.host().clone().with_role(&starters).click(&ended, "Play on").await;
    assert!(!is_final(&one.changed(&ended).await));
    discord.finish().await;
}
