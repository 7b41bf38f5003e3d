//! Correcting what a file's columns mean, from its preview.

use super::*;

const SHEET: &str = "Question,Answer,Notes,*Else*\nNorway?,Oslo,Stand firm,Christiania\n";

async fn correct(club: &Club, preview: &Message, column: &str, meaning: &str) -> Message {
    let columns = privately(club.manager.click(preview, "Columns")).await;
    let asked = privately(pick(&club.manager, &columns, "Pick a column to change", column)).await;
    privately(pick(&club.manager, &asked, "Pick what it means", meaning)).await
}

async fn confirmed(club: &Club, preview: &Message) -> Value {
    shows(&privately(club.manager.click(preview, "Confirm")).await, &["is saved"]);
    serde_json::from_slice::<Value>(&club.export("Maps", "json").await.bytes).unwrap()["questions"][0].take()
}

#[tokio::test]
async fn confirm_saves_the_corrected_reading() {
    let club = Club::open().await;
    let preview = club.preview("Maps", File::new("maps.csv", SHEET)).await;
    shows(&preview, &["Columns not used", "D “*Else*”", "Players see 1"]);
    let preview = correct(&club, &preview, "C “Notes”: Stand firm", "Note for the host only").await;
    let preview = correct(&club, &preview, "D “*Else*”: Christiania", "Also accepted").await;
    shows(&preview, &["Players see none", "Only the host sees 1", "Also right: Christiania"]);
    hides(&preview, &["not used"]);
    let saved = confirmed(&club, &preview).await;
    assert_eq!(
        json!([saved["note"], saved["host_note"], saved["accept"]]),
        json!([null, "Stand firm", ["Christiania"]])
    );
    club.finish().await;
}

#[tokio::test]
async fn a_sheet_that_is_unclear_can_be_mended_or_cancelled() {
    let club = Club::open().await;
    let file = || File::new("maps.csv", "Question,Left,Middle,Topic\nNorway?,Cold,Oslo,Maps\n");
    let refusal = club.preview("Maps", file()).await;
    shows(&refusal, &["not clear which column holds the answer"]);
    assert!(refusal.button("Confirm").is_none());
    assert!(!privately(club.manager.click(&refusal, "Cancel")).await.has_controls());
    shows(&privately(club.manager.click(&refusal, "Columns")).await, &["no longer have that file"]);

    let preview = correct(&club, &club.preview("Maps", file()).await, "C “Middle”: Oslo", "Right answer").await;
    let broken = correct(&club, &preview, "A “Question”: Norway?", "Not used").await;
    shows(&broken, &["not clear which column holds the question"]);
    let preview = correct(&club, &broken, "A “Question”: Norway?", "Question").await;
    assert_eq!(confirmed(&club, &preview).await["answer"], "Oslo");
    club.finish().await;
}

#[tokio::test]
async fn only_the_manager_who_imports_sees_or_changes_the_columns() {
    let club = Club::open().await;
    let preview = club.preview("Maps", File::new("maps.csv", SHEET)).await;
    let mut demoted = club.manager.clone();
    demoted.permissions = Permissions::MEMBER;
    shows(&privately(demoted.click(&preview, "Columns")).await, &["needs the Manage Server permission"]);
    let other = manager(&club.discord, "Max");
    let list = privately(other.command(&club.office, "questions list")).await;
    let id = &preview.button("Columns").unwrap().custom_id;
    shows(&privately(other.click_id(&list, id)).await, &["somebody else imported it"]);
    club.finish().await;
}

#[tokio::test]
async fn a_server_keeps_the_files_of_its_three_latest_previews() {
    let club = Club::open().await;
    let mut previews = Vec::new();
    for _ in 0..4 {
        previews.push(club.preview("Maps", File::new("maps.csv", SHEET)).await);
    }
    shows(&privately(club.manager.click(&previews[0], "Columns")).await, &["no longer have that file"]);
    shows(&privately(club.manager.click(&previews[1], "Columns")).await, &["B “Answer”: right answer (Oslo)"]);
    club.finish().await;
}
