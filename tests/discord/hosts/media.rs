//! Pictures and sounds, from the upload to the board.

use super::nights::database;
use super::*;
use crate::standin::{Fault, RouteKind};

fn png(size: usize, fill: u8) -> File {
    File::new("Eiffel Tower.png", [&b"\x89PNG\r\n\x1a\n"[..], &vec![fill; size]].concat())
}

fn add(club: &Club, pack: &str) -> Action {
    let add = club.command("questions add").option("pack", pack).option("question", "What is this?");
    add.option("answer", "A tower").option("wrong", "A bridge")
}

async fn uploads(club: &Club) -> i64 {
    sqlx::query_scalar("SELECT COUNT(*) FROM uploads").fetch_one(&mut database(club).await).await.unwrap()
}

async fn playing(club: &Club, pack: &str) -> Party {
    let key = json!({"id": "", "question": "What is this?", "answer": "A tower", "accept": [], "wrong": ["A bridge"]});
    let party = knowing(club.party(&["Ann", "Bob"]), &[key]);
    party.begin(gridlock(&party).option("pack", pack)).await;
    party
}

fn image(board: &Message) -> Option<&str> {
    board.embeds.last()?.image.as_ref().map(|image| image.url.as_str())
}

#[tokio::test]
async fn a_board_shows_a_questions_media_under_a_name_that_gives_nothing_away() {
    let club = Club::open().await;
    // The large one is too slow for a first reply, and goes another way.
    let clip = File::new("Tower song.mp3", b"ID3 la la");
    for (pack, file, kind) in
        [("Small", png(9, 1), "picture"), ("Large", png(1 << 20, 2), "picture"), ("Song", clip, "sound")]
    {
        privately(add(&club, pack).option("media", file.clone())).await;
        let party = playing(&club, pack).await;
        let board = next_question(&party).await;
        let [sent] = &board.files[..] else { panic!("{}", board.render()) };
        assert!(sent.bytes == file.bytes && sent.name.starts_with(kind), "{}", sent.name);
        assert_eq!(image(&board), (kind == "picture").then_some(&*format!("attachment://{}", sent.name)));
        party.answer(&board, false).await;
        let is_cleared = |all: &[Message]| all.iter().all(|it| it.files.is_empty()).then_some(());
        party.channel.wait_for("the file to go with its question", is_cleared).await;
    }
    privately(add(&club, "Linked").option("link", "https://a.example/tower.jpg")).await;
    assert_eq!(image(&next_question(&playing(&club, "Linked").await).await), Some("https://a.example/tower.jpg"));
    privately(add(&club, "Heard").option("link", "https://a.example/tower.mp3")).await;
    shows(&next_question(&playing(&club, "Heard").await).await, &["[Listen](https://a.example/tower.mp3)"]);
    club.finish().await;
}

#[tokio::test]
async fn a_game_goes_on_without_a_picture_that_cannot_be_sent_or_read() {
    let club = Club::open().await;
    privately(add(&club, "Towers").option("media", png(9, 1))).await;
    let party = playing(&club, "Towers").await;
    party.channel.set_bot_permissions(Permissions::BOT - Permissions::ATTACH_FILES);
    next_question(&party).await;
    // A reply needs no permission, so the board must be made to go through the channel.
    let _refusal = club.discord.inject(Fault::code(50013).on(RouteKind::Callback).times(1));
    party.host().command(&party.channel, "game board").await;
    let board = board_showing(&party, "picture could not be sent. I need Attach Files").await;
    party.answer(&board, false).await;

    sqlx::query("UPDATE uploads SET content = '?'").execute(&mut database(&club).await).await.unwrap();
    let board = next_question(&party).await;
    shows(&board, &["picture could not be sent"]);
    assert!(board.files.is_empty() && image(&board).is_none());
    party.answer(&board, true).await;
    club.finish().await;
}

#[tokio::test]
async fn an_upload_is_stored_once_comes_back_in_an_export_and_goes_with_its_last_pack() {
    let club = Club::open().await;
    shows(&privately(add(&club, "Towers").option("media", File::new("a.png", "text"))).await, &["is not a picture"]);
    for fill in [1, 2] {
        shows(&privately(add(&club, "Towers").option("media", png(9, fill))).await, &["Added"]);
    }
    for format in ["csv", "json"] {
        let file = club.export("Towers", format).await;
        assert_eq!(file.name, "Towers.zip");
        let preview = club.preview("Copy", file).await;
        shows(&preview, &["2 pictures"]);
        privately(club.manager.click(&preview, "Confirm")).await;
        assert_eq!(club.export("Copy", "csv").await.bytes, club.export("Towers", "csv").await.bytes);
    }
    let waiting = club.preview("Third", club.export("Copy", "csv").await).await;
    for pack in ["Towers", "Copy"] {
        let offer = privately(club.command("questions remove").option("pack", pack)).await;
        privately(club.manager.click(&offer, "Remove")).await;
        assert_eq!(uploads(&club).await, 2);
    }
    privately(club.manager.click(&waiting, "Cancel")).await;
    assert_eq!(uploads(&club).await, 0);
    club.finish().await;
}

#[tokio::test]
async fn uploads_count_toward_the_quota() {
    let club = Club::open().await;
    privately(add(&club, "Towers").option("media", png(9, 1))).await;
    let export = club.export("Towers", "csv").await;
    let nearly_all = "UPDATE uploads SET bytes = 50 * 1024 * 1024 - 2000";
    sqlx::query(nearly_all).execute(&mut database(&club).await).await.unwrap();
    shows(&privately(add(&club, "Towers").option("media", png(100, 2))).await, &["Added"]);
    shows(&privately(add(&club, "More").option("media", png(2000, 3))).await, &["51 of its 50 MB"]);
    assert_eq!(uploads(&club).await, 2);
    shows(&club.preview("Copy", export).await, &["1 picture"]);
    club.finish().await;
}
