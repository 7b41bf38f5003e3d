//! One server's use of the bot costs no other, and loses nothing of its own.

use super::*;
use crate::operator::database::Database;
use crate::standin::{Fault, RouteKind};

#[tokio::test]
async fn versions_that_games_still_use_count_toward_the_quota() {
    let club = Club::open().await;
    let database = Database::of(&club.bot.launch).await;
    let add = async |number: usize| {
        let add = club.command("questions add").option("pack", "Big").option("answer", "Me");
        privately(add.option("question", format!("Who is {number}?").as_str())).await
    };
    add(0).await;
    let mut parties = Vec::new();
    for version in 1..=3 {
        // As if it had tens of thousands of questions.
        database.execute("UPDATE packs SET bytes = 20000000").await;
        let party = club.party(&["Ann"]);
        lobby(&party, hockey(&party).option("pack", "Big")).await;
        parties.push(party);
        shows(&add(version).await, if version < 3 { &["Added"] } else { &["58 of its 50 MB", "earlier version"] });
    }
    assert_eq!(database.count("packs").await, 3);
    parties[0].host().command(&parties[0].channel, "game end").await;
    shows(&add(3).await, &["which now has 4 questions"]);
    assert_eq!(database.count("packs").await, 3);
    club.finish().await;
}

#[tokio::test]
async fn one_server_s_hung_downloads_keep_no_other_waiting() {
    let club = Club::open().await;
    let file = json_file(&questions(&["Noir"], 3));
    let hung = club.discord.inject(Fault::hang().on(RouteKind::Download).times(2));
    let import = club.command("questions import").option("file", file.clone());
    let waiting: Vec<_> = (0..20).map(|_| import.fire()).collect();
    hung.wait_for_hits(2).await;
    let elsewhere = club.discord.guild("Pub").text_channel("office");
    let preview = manager(&club.discord, "Max").command(&elsewhere, "questions import").option("file", file);
    shows(&privately(preview).await, &["3 questions"]);
    assert_eq!(club.discord.request_counts()[&RouteKind::Download], 3, "a server downloads two files at a time");
    hung.clear();
    for pending in waiting {
        pending.await.outcome().await;
    }
    club.finish().await;
}

#[tokio::test]
async fn settings_that_are_changed_at_once_all_hold() {
    let club = Club::open().await;
    for round in 0..10 {
        let (meg, max) = (manager(&club.discord, "Meg"), manager(&club.discord, "Max"));
        club.import("Films", &questions(&["Noir"], 3)).await;
        privately(meg.command(&club.office, "settings").option("hockey_pack", "Films")).await;
        let offer = privately(max.command(&club.office, "questions remove").option("pack", "Films")).await;
        let [clock, minutes] =
            ["clock", "minutes"].map(|name| meg.command(&club.office, "settings").option(name, 10 + round));
        tokio::join!(privately(max.click(&offer, "Remove")), privately(clock), privately(minutes));
        let settings = privately(meg.command(&club.office, "settings")).await;
        shows(&settings, &[&format!("{} seconds", 10 + round), &format!("{} minutes", 10 + round)]);
        hides(&settings, &["Films"]);
    }
    club.finish().await;
}

#[tokio::test]
async fn an_answer_that_is_long_work_to_judge_is_judged_all_the_same() {
    let club = Club::open().await;
    let forms: Vec<String> = (0..200).map(|number| format!("the heron of pond {number} in the marshes")).collect();
    let pack = with_each(questions(&["Noir"], 1), "accept", json!(forms));
    club.import("Long", &pack).await;
    let party = club.party(&["Ann", "Bob"]);
    party.begin(gridlock(&party).option("pack", "Long").option("answers", "typed")).await;
    let board = next_question(&party).await;
    for person in [&club.manager, party.mover(&board)] {
        person.submit(person.click(&board, "Answer").await.modal(), &["The Heron of Pond 199 in the marshes"]).await;
    }
    shows(&party.changed(&board).await, &["was right", "Playing along, 1 of 1 got it"]);
    club.finish().await;
}
