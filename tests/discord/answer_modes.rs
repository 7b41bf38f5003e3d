//! Answers that are said aloud or typed, and who may see the right one.

use std::collections::HashSet;

use serde_json::json;

use crate::party::{Asked, is_final};
use crate::sitting::{MODES, Sitting, assert_says, import, offered, told};
use crate::standin::{Action, Discord, Message, Permissions, User};

async fn typing(person: &User, board: &Message, text: &str) -> Action {
    person.submit(person.click(board, "Answer").await.modal(), &[text])
}

#[tokio::test]
async fn the_side_before_the_mover_reads_and_nobody_else_gets_the_answer() {
    let discord = Discord::start().await;
    let _bot = discord.bot().start().await;
    let admin = discord.user("Ada").with_permissions(Permissions::ADMINISTRATOR);
    for (start, names) in [("hockey start", &["Ann", "Bob", "Cy"][..]), ("gridlock start", &["Ann", "Bob"])] {
        let game = Sitting::new(&discord, names);
        game.begin(game.start(start).option("answers", "reader")).await;
        for _ in names {
            let board = game.next_question().await;
            let (mover, reader) = (game.mover(&board), game.before(&board));
            assert_says(&board, &format!("{} reads", reader.name));
            let answer = &game.key(&Asked::on(&board).unwrap()).answer;
            let key = told(reader.click(&board, "Show answer"), &format!("The answer: {answer}")).await;
            for other in game.people.iter().chain([&admin]).filter(|other| other.id != reader.id) {
                told(other.click(&board, "Show answer"), "Only the reader").await;
                told(other.click_id(&board, &key.button("Right").unwrap().custom_id), "Only the reader").await;
            }
            told(mover.click(&board, "Play along"), "Say your answer aloud").await;
            told(reader.click(&board, "Play along"), "cannot play along").await;
            reader.click(&key, "Wrong").await;
            assert_says(&game.changed(&board).await, &format!("{} was wrong. The answer: {answer}", mover.name));
            told(reader.click(&key, "Right"), "moved on").await;
        }
    }
    discord.finish().await;
}

#[tokio::test]
async fn a_clue_card_voids_the_readers_key_and_is_too_late_after_the_verdict() {
    let discord = Discord::start().await;
    let _bot = discord.bot().start().await;
    let game = Sitting::new(&discord, &["Ann", "Bob"]);
    game.begin(game.hockey("reader")).await;
    let board = game.steer(|_| false, |board| board.button("Clue card (2)").is_some()).await;
    let (mover, reader) = (game.mover(&board), game.before(&board));
    let key = reader.click(&board, "Show answer").await.outcome().await;
    let swapped = game.press(&board, "Clue card (2)").await;
    told(reader.click(&key, "Wrong"), "moved on").await;
    game.verdict(&swapped, false).await;
    told(mover.click(&swapped, "Clue card (1)"), "moved on").await;
    assert_says(&game.favour(mover, is_final).await, &format!("{} wins!", mover.name));
    discord.finish().await;
}

#[tokio::test]
async fn half_a_typed_answer_gets_one_more_try_and_rules_out_a_clue_card() {
    let discord = Discord::start().await;
    let _bot = discord.bot().start().await;
    let mut game = Sitting::new(&discord, &["Ann", "Bob"]);
    let question = json!({"id": "goals", "question": "Who scored 92 goals in one season?", "answer": "Wayne Gretzky",
        "accept": [], "wrong": ["Brett Hull", "Mike Bossy", "Phil Esposito"]});
    game.party.own_keys = import(&discord, &game.channel, vec![question]).await;
    game.begin(game.hockey("typed").option("pack", "ours")).await;

    for (second_try, verdict) in [("wayne", "was wrong"), ("Gretsky!", "was right")] {
        let board = game.steer(|_| false, |board| offered(board, "Clue card").is_some()).await;
        let mover = game.mover(&board);
        told(typing(mover, &board, "  ").await, "That was empty").await;
        let again = told(typing(mover, &board, "wayne").await, "more specific").await;
        let pressed = game.changed(&board).await;
        assert_eq!(offered(&pressed, "Clue card"), None);
        told(mover.click(&board, &offered(&board, "Clue card").unwrap()), "too late for a clue card").await;
        typing(mover, &again, second_try).await.await;
        assert_says(&game.changed(&pressed).await, &format!("{} {verdict} with “{second_try}”", mover.name));
    }
    for (text, verdict) in [("it's gretzky", "was right"), ("Gretzky or Hull", "was wrong"), ("@everyone", "was wrong")]
    {
        let board = game.next_question().await;
        typing(game.mover(&board), &board, text).await.await;
        assert_says(&game.changed(&board).await, &format!("{verdict} with “{text}”"));
    }
    discord.finish().await;
}

#[tokio::test]
async fn nothing_that_the_bot_sends_gives_an_answer_away_before_its_verdict() {
    let discord = Discord::start().await;
    let _bot = discord.bot().start().await;
    for mode in MODES {
        let mut game = Sitting::new(&discord, &["Ann", "Bob"]);
        let question = |number| {
            let mark = |kind| format!("{kind}{mode}{number}x");
            json!({"id": mark("id"), "question": format!("What is in box {number}?"), "answer": mark("Key"),
                "accept": [mark("Alias")], "wrong": [mark("One"), mark("Two"), mark("Six")], "note": mark("Note")})
        };
        game.party.own_keys = import(&discord, &game.channel, (0..30).map(question).collect()).await;
        let since = discord.requests().len();
        game.begin(game.gridlock(mode).option("pack", "ours")).await;
        let (host, channel) = (game.host(), &game.channel);
        let (mut right_letters, mut controls) = (HashSet::new(), HashSet::new());

        for round in 0..if mode == "choices" { 14 } else { 3 } {
            let board = game.next_question().await;
            let asked = Asked::on(&board).unwrap();
            let key = game.key(&asked);
            host.click(&board, "Host").await;
            discord.user("Wes").command(channel, "game board").await;
            let mut board = game.changed(&board).await;
            if round == 1 {
                host.command(channel, "game pause").await;
                let paused = game.changed(&board).await;
                host.click(&paused, "Resume").await;
                host.click(&game.changed(&paused).await, "Flag").await;
                let hearing = game.appeal(host).await;
                host.click(&hearing, "Let it stand").await;
                board = game.changed(&hearing).await;
            }
            let asked = Asked::on(&board).filter(|again| *again == asked).expect("the same question");
            let along = discord.user("Al");
            let sent = || discord.requests().split_off(since).into_iter().map(|request| request.body.to_string());
            let miss = game.guess(&along, &board, false).await.outcome().await;
            let secrets = [&key.id, &key.accept[0], key.note.as_ref().unwrap()];
            for body in sent() {
                assert!(secrets.iter().all(|secret| !body.contains(*secret)), "{body}");
                // The answer is only ever one option among four, in the same dress.
                let [right, wrong] = [&key.answer, &key.wrong[0]].map(|option| body.matches(option.as_str()).count());
                assert_eq!(right, if mode == "choices" { wrong } else { 0 }, "{body}");
            }
            let hit = game.guess(&along, &board, true).await.outcome().await;
            let frame = |receipt: &Message| {
                let text = receipt.render();
                format!("{}{}", &text[.."Playing along with".len()], text.rsplit_once(": ").unwrap().1)
            };
            assert_eq!(frame(&hit), frame(&miss));
            if mode == "choices" {
                assert!(asked.options.iter().all(|option| *option == key.answer || key.wrong.contains(option)));
                right_letters.insert(asked.letter(&key.answer, true));
                // All but the number of the prompt, which a control has third.
                controls.insert(["A", "B", "C", "D"].map(|letter| {
                    let button = board.button(letter).unwrap();
                    let mut id: Vec<&str> = button.custom_id.split(':').collect();
                    id.remove(2);
                    (id.concat(), button.style, button.caption())
                }));
            }
            assert_says(&game.verdict(&board, false).await, key.note.as_ref().unwrap());
        }
        assert!(mode != "choices" || (right_letters.len() > 1 && controls.len() == 1));
    }
    discord.finish().await;
}
