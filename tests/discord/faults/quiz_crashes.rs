//! `kill -9` in the middle of a quiz's burst of answers.

use futures_util::future::join_all;
use serde_json::Value;

use super::*;
use crate::standin::Pending;

const PEOPLE: usize = 60;
/// The kill waits for so many replies, and so many answers are sent only as it falls.
const FIRST: usize = 10;
const LAST: usize = 5;
const SHEET: &str = "Question,Answer,Wrong 1,Wrong 2,Wrong 3
Which river runs through Paris?,Seine,Loire,Rhine,Rhone
Which river runs through Rome?,Tiber,Arno,Po,Adige
";

fn letter(board: &Message, option: &str) -> String {
    let text = board.text();
    let line = text.lines().find(|line| line.ends_with(&format!(".** {option}")));
    line.unwrap_or_else(|| panic!("no {option} in {text}")).trim_start_matches('*')[..1].to_owned()
}

fn is_receipt(reply: &Reply, option: &str) -> bool {
    reply.ephemeral && reply.text().contains(&format!("answer: **{option}**"))
}

/// The people whose stored answer this is.
async fn stored(launch: &Launch, option: &str) -> HashSet<u64> {
    let query = sqlx::query_scalar(r#"SELECT body FROM entries WHERE entry LIKE '{"answer":%'"#);
    let bodies: Vec<String> = query.fetch_all(&mut open_database(launch).await).await.unwrap();
    let answers = bodies.iter().map(|body| serde_json::from_str::<Value>(body).unwrap());
    answers.filter(|it| it["pieces"][0]["text"] == option).map(|it| it["by"].as_u64().unwrap()).collect()
}

/// Kills the bot once the first people have their receipts, with the others' answers on their way. Gives those who got none.
async fn kill_in_a_burst<'a>(bot: &mut Bot, people: &'a [User], board: &Message, option: &str) -> Vec<&'a User> {
    let (label, (crowd, last)) = (letter(board, option), people.split_at(PEOPLE - LAST));
    let click = |person: &User| person.click(board, &label).fire();
    let mut pending = Vec::from_iter(crowd.iter().map(click));
    let mut replies = join_all(pending.drain(..FIRST).map(Pending::reply)).await;
    pending.extend(last.iter().map(click));
    bot.restart().await;
    replies.extend(join_all(pending.into_iter().map(|pending| pending.reply_within(Duration::ZERO))).await);

    let saved = stored(&bot.launch, option).await;
    let had_receipt = |reply: &Option<Reply>| reply.as_ref().is_some_and(|reply| is_receipt(reply, option));
    let (told, untold): (Vec<_>, Vec<_>) = people.iter().zip(replies).partition(|(_, reply)| had_receipt(reply));
    assert!(!told.is_empty() && !untold.is_empty(), "the kill missed the burst: {} had receipts", told.len());
    for (person, _) in told {
        assert!(saved.contains(&person.id.0), "{} had a receipt for {option}, which is not stored", person.name);
    }
    untold.into_iter().map(|(person, _)| person).collect()
}

async fn advance(host: &User, channel: &Channel, labels: &[&str]) {
    for label in labels {
        let desk = host.command(channel, "quiz host").await.outcome().await;
        host.click(&desk, label).await.outcome().await;
    }
}

#[tokio::test]
async fn killed_in_a_burst_of_answers_a_quiz_keeps_each_that_had_its_receipt_and_goes_on() {
    let discord = Discord::start().await;
    let (channel, host) = (discord.guild("Pub").text_channel("quiz"), discord.user("Hal"));
    let people = Vec::from_iter((0..PEOPLE).map(|number| discord.user(&format!("Guest {number}"))));
    let mut bot = discord.bot().start().await;
    import(&discord, &channel, SHEET).await;
    let start = host.command(&channel, "quiz start").option("pack", "own").option("advance", "host");
    host.click(&start.option("clock", LONG).await.outcome().await, "Begin").await;

    // First answers enter their people, and then everybody changes their mind.
    for options in [&["Loire", "Seine"][..], &["Tiber"]] {
        advance(&host, &channel, &["Open"]).await;
        let board = channel.wait_for_controls("the question", |board| board.text().contains(options[0])).await;
        for option in options {
            let untold = kill_in_a_burst(&mut bot, &people, &board, option).await;
            let again = untold.iter().map(|person| person.click(&board, &letter(&board, option)).into_future());
            for reply in join_all(again).await {
                told(reply, &format!("answer: **{option}**")).await;
            }
        }
        advance(&host, &channel, &["Close", "Reveal"]).await;
    }
    advance(&host, &channel, &["Final scores"]).await;
    let podium = channel.wait_for_text(&format!("2 questions · {PEOPLE} players")).await;
    let scores = join_all(people.iter().map(|person| person.click(&podium, "My score").into_future())).await;
    for reply in scores {
        told(reply, &format!("**#1** of {PEOPLE}, with 2 points")).await;
    }
    discord.finish().await;
}
