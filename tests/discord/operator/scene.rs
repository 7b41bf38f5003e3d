//! Situations that several of these tests start from.

use std::process::Output;
use std::time::{Duration, Instant};

use crate::party::{Asked, Key, Party};
use crate::standin::{Action, Channel, Discord, File, Guild, Message, Permissions, User};

const PATIENCE: Duration = Duration::from_secs(40);

/// For what the stand-in cannot wake a test for.
pub async fn eventually<T>(what: &str, mut probe: impl AsyncFnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = probe().await {
            return found;
        }
        assert!(began.elapsed() < PATIENCE, "gave up waiting for {what}");
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
}

/// What a command printed, which must have succeeded.
#[track_caller]
pub fn printed(output: Output) -> String {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The command must have failed with a message that holds `cause`, which it gives.
#[track_caller]
pub fn assert_refused(output: Output, cause: &str) -> String {
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1), "{cause}: {message}");
    assert!(message.contains(cause), "{cause:?} is not in {message:?}");
    message
}

pub fn pair(discord: &Discord, guild: &Guild) -> Party {
    Party::new(discord, guild.text_channel("general"), &["Ann", "Bob"])
}

/// The quickest game, with a clock that no test outlasts.
pub fn short_game(party: &Party) -> Action {
    party.start_gridlock().option("size", 4).option("clock", 300)
}

/// A game in which a question has been answered, and the next is open.
pub async fn mid_game(party: &Party, start: Action) -> Message {
    party.begin(start).await;
    party.play_until(|_| true, |board| board.button("Appeal").is_some() && Asked::on(board).is_some()).await
}

/// Plays on until the last of the party has won.
pub async fn play_out(party: &Party) {
    let winner = party.people.last().unwrap();
    let last = party.win(winner).await;
    assert!(last.content.contains(&winner.name) && last.content.contains("wins!"), "{}", last.render());
}

pub fn manager(person: &User) -> User {
    person.clone().with_permissions(Permissions::MANAGE_GUILD)
}

pub async fn schedule_night(host: &User, channel: &Channel) {
    let night = manager(host).command(channel, "night schedule").option("game", "hockey").option("weekly", true);
    let reply = night.option("time", "12:00").option("timezone", "UTC").option("day", "tomorrow").await;
    assert!(reply.outcome().await.text().contains("Scheduled"));
}

/// Imports the pack "Sums", and teaches the party its answers.
pub async fn import_sums(party: &mut Party) {
    let mut sheet = "Question,Correct answer,Wrong 1,Wrong 2,Wrong 3\n".to_owned();
    for number in 1..=12 {
        let (question, answer) = (format!("What is {number} plus 100?"), (number + 100).to_string());
        sheet += &format!("{question},{answer},7,8,9\n");
        learn(party, question, answer);
    }
    let host = manager(party.host());
    let import = host.command(&party.channel, "questions import").option("file", File::new("sums.csv", sheet));
    let preview = import.option("name", "Sums").await.outcome().await;
    host.click(&preview, "Confirm").await.outcome().await;
}

pub fn learn(party: &mut Party, question: String, answer: String) {
    let key = serde_json::json!({"id": "", "question": question, "answer": answer, "accept": [], "wrong": []});
    party.own_keys.insert(question, serde_json::from_value::<Key>(key).unwrap());
}

/// Gives the server a row in every table. Its party is left in mid-game, on the server's own pack.
pub async fn furnish(discord: &Discord, guild: &Guild) -> Party {
    let mut party = pair(discord, guild);
    let host = manager(party.host());
    host.command(&party.channel, "settings").option("board", "text").await.outcome().await;
    schedule_night(&host, &guild.text_channel("nights")).await;
    import_sums(&mut party).await;
    // A built-in question may have no options, and so no button A.
    host.command(&party.channel, "settings").option("quiz_pack", "Sums").await.outcome().await;
    let add = host.command(&party.channel, "questions add").option("pack", "Flags").option("question", "Whose?");
    add.option("answer", "Peru").option("media", File::new("peru.gif", "GIF89a")).await.outcome().await;

    let daily = guild.text_channel("daily");
    host.command(&daily, "daily").option("post", true).await.outcome().await;
    let question = party.people[1].click(&daily.wait_for_button("Play today's five").await, "Play today's five").await;
    let question = question.outcome().await;
    assert!(question.text().contains("plus 100"), "{}", question.text());
    party.people[1].click(&question, "A").await.outcome().await;

    let cup = guild.text_channel("cup");
    host.command(&cup, "tournament start").option("game", "hockey").option("clock", 300).await;
    let entries = cup.wait_for_button("Begin").await;
    for person in party.people.iter().chain([&discord.user("Cy")]) {
        person.click(&entries, "Join").await.outcome().await;
    }
    host.click(&entries, "Begin").await;
    eventually("the final", async || cup.threads().pop()).await.wait_for_button("I'm here").await;

    let quiz = guild.text_channel("quiz");
    host.command(&quiz, "quiz start").option("clock", 300).await;
    host.click(&quiz.wait_for_button("Begin").await, "Begin").await;
    party.people[1].click(&quiz.wait_for_text("plus 100").await, "A").await.outcome().await;
    host.command(&quiz, "game end").await;
    quiz.wait_for_button("Play on").await;

    party.begin(short_game(&party)).await;
    play_out(&party).await;
    host.command(&party.channel, "season open").option("name", "Winter").await.outcome().await;
    host.command(&party.channel, "season count").await.outcome().await;
    host.click(&party.board(), "Flag").await.outcome().await;
    let report = host.command(&party.channel, "questions reports").await.outcome().await;
    host.click(&report, "Retire").await.outcome().await;

    let board = mid_game(&party, short_game(&party).option("pack", "Sums")).await;
    host.click(&board, "Flag").await.outcome().await;
    party
}

pub fn public_messages(channel: &Channel) -> Vec<Message> {
    channel.messages().into_iter().filter(|message| message.only_for.is_none()).collect()
}
