//! Files and packs at their limits, and downloads that fail.

use super::*;
use crate::standin::{Fault, RouteKind};

const MEGABYTE: usize = 1024 * 1024;

#[tokio::test]
async fn an_oversize_expired_or_hung_download_saves_nothing_and_holds_up_nobody() {
    let club = Club::open().await;
    shows(&club.preview("Big", File::new("big.csv", vec![b'a'; 10 * MEGABYTE + 1])).await, &["over 10 MB"]);
    assert_eq!(club.discord.request_counts().get(&RouteKind::Download), None);

    let file = json_file(&questions(&["Noir"], 3));
    let import = club.command("questions import").option("file", file.clone());
    let expiring = import.fire();
    club.discord.expire_attachments();
    shows(&expiring.await.outcome().await, &["could not fetch that file"]);

    let hang = club.discord.inject(Fault::hang().on(RouteKind::Download).times(1));
    let hung = import.await;
    hang.wait_for_hits(1).await;
    club.import("Films", &questions(&["Noir"], 3)).await;
    assert!(club.office.messages().iter().any(|message| message.thinking), "the other import waited for the hung one");
    hang.clear();
    shows(&hung.outcome().await, &["could not fetch that file"]);
    shows(&privately(club.command("questions list")).await, &["1 of 25 packs"]);
    club.finish().await;
}

#[tokio::test]
async fn the_quota_of_packs_holds_also_for_a_preview_made_while_there_was_room() {
    let club = Club::open().await;
    let add = |pack: &str| {
        let add = manager(&club.discord, "Max").command(&club.office, "questions add");
        privately(add.option("pack", pack).option("question", "Who?").option("answer", "Me"))
    };
    for pack in 0..24 {
        shows(&add(&format!("Pack {pack}")).await, &["Added"]);
    }
    let few = questions(&["Noir"], 3);
    let early = club.preview("Early", json_file(&few)).await;
    shows(&add("Last").await, &["Added"]);
    let full = ["Nothing was saved", "26 of its 25 packs"];
    shows(&privately(club.manager.click(&early, "Confirm")).await, &full);
    shows(&club.preview("Late", json_file(&few)).await, &full);
    shows(&add("Later").await, &full);
    club.import("Last", &few).await;
    shows(&privately(club.command("questions list")).await, &["25 of 25 packs, and 27 of 100000 questions"]);
    club.finish().await;
}

#[tokio::test]
#[ignore = "a long run"]
async fn long_run_a_game_goes_on_while_50_000_questions_are_imported_and_they_export_in_parts() {
    let club = Club::open().await;
    let party = club.party(&["Ann", "Bob"]);
    let mut board = party.begin(gridlock(&party)).await;
    let padding = "in the long list that the club keeps in its cupboard under the stairs";
    let list: String = (0..50_000).map(|card| format!("What is on card {card} {padding}?`Heron {card}\n")).collect();
    let mut import = Box::pin(club.preview("Big", File::new("big.txt", list)));
    let mut moves = 0;
    let preview = loop {
        tokio::select! {
            biased;
            preview = &mut import => break preview,
            () = tokio::time::sleep(Duration::from_millis(50)) => board = party.step(&board, false).await,
        }
        moves += 1;
    };
    drop(import);
    assert!(moves >= 3, "only {moves} moves were made during the import");
    shows(&privately(club.manager.click(&preview, "Confirm")).await, &["with 50000 questions"]);
    let add = club.command("questions add").option("pack", "Big").option("question", "Who?").option("answer", "Me");
    shows(&privately(add).await, &["as many questions as a pack can"]);

    let export = |part: u32| {
        club.command("questions export").option("pack", "Big").option("format", "json").option("part", part)
    };
    let mut answers = Vec::new();
    for part in 1..=2 {
        let sent = privately(export(part)).await;
        shows(&sent, &[&format!("part {part} of 2, with 25000 questions")]);
        let pack: Value = serde_json::from_slice(&sent.files[0].bytes).unwrap();
        assert_eq!(pack["name"], format!("Big part {part}"));
        answers.extend(pack["questions"].as_array().unwrap().iter().map(|question| question["answer"].clone()));
    }
    assert!(answers.into_iter().eq((0..50_000).map(|card| json!(format!("Heron {card}")))));
    let beyond = club.command("questions export").option("pack", "hockey").option("part", 2);
    shows(&privately(beyond).await, &["only 1 part"]);
    club.finish().await;
}
