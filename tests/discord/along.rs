//! Playing along in a board game: open forms, receipts, the leaders, steals, and computers that wait.

use crate::operator::database::Database;
use crate::party::Asked;
use crate::sitting::{Sitting, assert_says, manager, squares, told, words};
use crate::standin::{Discord, Message, User};

const PAIR: [&str; 2] = ["Ann", "Bob"];

async fn sole_receipt(game: &Sitting, person: &User, text: &str) -> Message {
    let sole = |all: &[Message]| match Vec::from_iter(all.iter().filter(|it| it.only_for == Some(person.id)))[..] {
        [only] if words(only).contains(text) => Some(only.clone()),
        _ => None,
    };
    game.channel.wait_for(&format!("{}'s one receipt to say {text:?}", person.name), sole).await
}

#[tokio::test]
async fn a_form_that_was_open_in_time_counts_and_one_sent_after_the_verdict_does_not() {
    let discord = Discord::start().await;
    let _bot = discord.bot().start().await;
    let (game, sam, tia) = (Sitting::new(&discord, &PAIR), discord.user("Sam"), discord.user("Tia"));
    game.begin(game.gridlock("typed").option("clock", 300)).await;
    let board = game.next_question().await;
    let answer = &game.key(&Asked::on(&board).unwrap()).answer;
    let in_time = sam.click(&board, "Answer").await;
    game.guess(game.mover(&board), &board, false).await;
    let waiting = game.channel.wait_for_text("Others are still typing").await;
    assert!(!words(&waiting).contains("The answer: "), "{}", waiting.render());
    told(game.mover(&board).click(&waiting, "Answer"), "cannot change").await;
    let late = tia.click(&waiting, "Answer").await;

    told(sam.submit(in_time.modal(), &[answer]), "1 of 1 right, and 1 play-along point").await;
    assert_says(&game.changed(&board).await, "Play-along: Sam 1");
    for _ in 0..2 {
        told(tia.submit(late.modal(), &[answer]), "moved on").await;
    }
    sole_receipt(&game, &tia, "No answer of yours has counted").await;
    discord.finish().await;
}

#[tokio::test]
async fn a_voter_and_a_spectator_each_have_one_receipt_with_the_result() {
    let discord = Discord::start().await;
    let _bot = discord.bot().start().await;
    let (game, sam) = (Sitting::new(&discord, &["Ann", "Bob", "Cy", "Di"]), discord.user("Sam"));
    game.begin(game.gridlock("choices").option("teams", true)).await;
    for (right, result, score) in [(true, "✅", "1 of 1"), (false, "❌", "1 of 2"), (true, "✅", "2 of 3")] {
        let board = game.next_question().await;
        let team = game.movers(&board);
        game.guess(&sam, &board, !right).await;
        game.guess(&sam, &board, right).await;
        game.guess(team[1], &board, true).await;
        game.guess(team[0], &board, false).await;
        game.changed(&board).await;
        assert_says(&sole_receipt(&game, &sam, result).await, score);
        game.channel
            .wait_for("the vote's result", |all| {
                all.iter().rfind(|it| it.only_for == Some(team[1].id)).filter(|it| it.content.contains('✅')).cloned()
            })
            .await;
    }
    discord.finish().await;
}

#[tokio::test]
async fn a_steal_outlasts_a_restart_and_is_taken_back_by_an_appeal() {
    let discord = Discord::start().await;
    let mut bot = discord.bot().start().await;
    let game = Sitting::new(&discord, &PAIR);
    told(manager(&discord).command(&game.channel, "settings").option("steal", true), "Steal: on").await;
    game.begin(game.gridlock("choices")).await;
    let board = game.next_question().await;
    let (mover, rival) = (game.mover(&board), game.before(&board));
    game.guess(rival, &board, true).await;
    let stolen = game.verdict(&board, false).await;
    assert_says(&stolen, &format!("{} steals a step", rival.name));
    assert_eq!(squares(&stolen, rival), 1);

    let plain = Sitting::new(&discord, &PAIR);
    plain.begin(plain.gridlock("choices")).await;
    let database = Database::of(&bot.launch).await;
    database.wait_for_count("games WHERE state = 4", 1).await;
    database.wait_for_count(r#"games WHERE state = 0 AND snapshot LIKE '{"format":1,%'"#, 1).await;
    bot.kill().await;
    bot.restart().await;
    assert_eq!(squares(&game.overturn(mover).await, rival), 0);
    discord.finish().await;
}

#[tokio::test]
async fn a_computer_waits_for_whoever_asks_even_on_an_old_board() {
    let discord = Discord::start().await;
    let _bot = discord.bot().start().await;
    let game = Sitting::new(&discord, &PAIR);
    let ann = game.host();
    game.begin(game.gridlock("choices").option("clock", 300)).await;
    game.people[1].command(&game.channel, "game leave").option("computer", true).await;
    game.channel.wait_for_text("(computer)").await;
    let hurried = game.play_until(|_| false, |board| board.button("Wait for me").is_some()).await;
    game.play_until(|_| false, |board| !game.movers(board).is_empty()).await;
    ann.click(&hurried, "Wait for me").await;
    let board = game.play_until(|_| false, |it| game.movers(it).is_empty() && Asked::on(it).is_some()).await;
    assert!(board.button("Wait for me").is_none());
    assert_says(&game.guess(ann, &board, true).await.outcome().await, "1 play-along point");
    discord.finish().await;
}
