//! A host's sheet: its preview, its export, and what a board game makes of it.

use super::*;

const SHEET: &str = include_str!("../../fixtures/import/quiz-night.csv");
const STORED: &str = include_str!("../../fixtures/import/quiz-night.json");

async fn exported(club: &Club, pack: &str) -> Value {
    serde_json::from_slice::<Value>(&club.export(pack, "json").await.bytes).unwrap()["questions"].take()
}

#[tokio::test]
async fn the_preview_says_what_was_read_and_an_export_keeps_all_of_it() {
    let club = Club::open().await;
    let preview = club.preview("Lion", File::new("lion.csv", SHEET)).await;
    let details = privately(club.manager.click(&preview, "Details")).await;
    shows(&details, &["Rounds: 3", "Round 1 - Rivers: 3 questions, 4 points", "Parts: Tigris · Euphrates"]);
    shows(&details, &["5 typed · 1 true or false · 1 in parts · 1 to put in order · 1 nearest number"]);
    shows(&details, &["12.5 points · 2 pictures · 1 tie-breaker", "Board games skip 3"]);
    let preview = privately(club.manager.click(&details, "Back to the preview")).await;
    shows(&preview, &["Rounds: 3", "Round 1 - Rivers: 3"]);
    shows(&preview, &["Players see 1, with its answer: “It rises", "Only the host sees 1: “Not the Yellow"]);
    privately(club.manager.click(&preview, "Confirm")).await;
    let expected = serde_json::from_str::<Value>(STORED).unwrap()["questions"].take();
    for format in ["csv", "json"] {
        let preview = club.preview("Copy", club.export("Lion", format).await).await;
        privately(club.manager.click(&preview, "Confirm")).await;
        assert_eq!(exported(&club, "Copy").await, expected);
    }

    let add = club.command("questions add").option("pack", "Lion").option("question", "Which Niles are there?");
    let add = add.option("kind", "several parts").option("round", "round 1 - rivers").option("host_note", "Slowly");
    shows(&privately(add.clone().option("answer", "Blue")).await, &["2 to 5"]);
    shows(&privately(add.option("answer", "Blue; White").option("points", 1.5)).await, &["Parts: Blue · White"]);
    let added = &exported(&club, "Lion").await[3];
    let fields = json!([added["round"], added["points"], added["host_note"], added["shape"]]);
    assert_eq!(fields, json!(["Round 1 - Rivers", 1.5, "Slowly", {"parts": [["Blue"], ["White"]]}]));
    club.finish().await;
}

#[tokio::test]
async fn a_board_game_asks_only_what_it_can() {
    let club = Club::open().await;
    let all = questions(&["Noir"], 8);
    let mut others = with_each(all[2..5].to_vec(), "tiebreaker", json!(true));
    others.extend(with_each(with_each(all[5..].to_vec(), "shape", json!("nearest")), "wrong", json!([])));
    club.import("Mixed", &[&others, &all[..2]].concat()).await;
    club.import("Others", &others).await;
    // Any other question has no key, and fails the test.
    let party = knowing(club.party(&["Ann", "Bob"]), &all[..2]);
    shows(&privately(hockey(&party).option("pack", "others")).await, &["can ask none of the questions in Others"]);
    party.begin(gridlock(&party).option("pack", "Mixed")).await;
    make_it_a_contest(&party).await;
    club.finish().await;
}
