//! Games with a server's own questions.

use std::collections::HashSet;

use super::*;
use crate::standin::Ping;

const GENRES: [&str; 6] = ["Noir", "Westerns", "Musicals", "Horror", "Cartoons", "Comedy"];

/// Answers that many questions wrong, and gives them.
async fn ask(party: &Party, count: usize) -> Vec<Asked> {
    let mut asked = Vec::new();
    for _ in 0..count {
        let board = next_question(party).await;
        asked.extend(Asked::on(&board));
        party.answer(&board, false).await;
    }
    asked
}

#[tokio::test]
async fn a_film_club_plays_film_hockey_though_the_pack_is_replaced_and_removed_meanwhile() {
    let mut club = Club::open().await;
    let films = questions(&GENRES, 60);
    club.import("Films", &films).await;
    let party = knowing(club.party(&["Ann", "Bob"]), &films);
    party.begin(hockey(&party).option("pack", "films").option("overtime", true)).await;
    shows(&party.channel.history()[0], &["Questions from Films", "🟡 Noir"]);
    shows(&privately(party.start("hockey rules")).await, &GENRES);
    for asked in ask(&party, 4).await {
        assert!(GENRES.iter().any(|genre| asked.heading.contains(genre) && asked.text.contains(genre)), "{asked:?}");
    }

    // Only the first version's questions have keys, so any other would fail the test.
    club.import("Films", &questions(&["Soup"], 5)).await;
    ask(&party, 2).await;
    let offer = privately(club.command("questions remove").option("pack", "Films")).await;
    privately(club.manager.click(&offer, "Remove")).await;
    club.import("Films", &questions(&["Stew"], 5)).await;
    let offer = privately(club.command("questions remove").option("pack", "Films")).await;
    privately(club.manager.click(&offer, "Remove")).await;
    club.bot.restart().await;
    let last = party.win(&party.people[0]).await;
    shows(&last, &["Ann wins!"]);
    shows(&privately(party.host().click(&last, "Rematch")).await, &["no pack called Films"]);
    club.finish().await;
}

#[tokio::test]
async fn importing_again_under_the_same_name_keeps_the_record_of_what_was_asked() {
    let club = Club::open().await;
    let all = with_each(with_each(questions(&["Noir"], 14), "category", Value::Null), "level", Value::Null);
    let party = knowing(club.party(&["Ann", "Bob"]), &all);
    // A sheet has no ids, and the second has its rows in another order.
    let sheet = |rows: Vec<&Value>| {
        let rows = rows.iter().map(|row| format!("{},{},Otter\n", row["question"], row["answer"]));
        File::new("noir.csv", format!("Question,Answer,Wrong\n{}", rows.collect::<String>()))
    };
    let mut seen = HashSet::new();
    for rows in [all[..10].iter().collect(), all.iter().rev().collect()] {
        let preview = club.preview("Noir", sheet(rows)).await;
        privately(club.manager.click(&preview, "Confirm")).await;
        party.begin(gridlock(&party).option("pack", "Noir")).await;
        seen.extend(ask(&party, 7).await.into_iter().map(|asked| asked.text));
        said(party.host().command(&party.channel, "game end")).await;
    }
    assert_eq!(seen.len(), 14);
    club.finish().await;
}

#[tokio::test]
async fn a_bare_list_and_true_or_false_play_both_games_and_the_lobby_says_what_was_assumed() {
    let club = Club::open().await;
    let plain = with_each(with_each(questions(&["Noir"], 30), "category", Value::Null), "level", Value::Null);
    let bare = with_each(plain.clone(), "wrong", json!([]));
    let either = with_each(with_each(plain, "answer", json!("True")), "wrong", json!(["False"]));
    club.import("Bare", &bare).await;
    club.import("Either", &either).await;
    let play = async |pack: &str, keys: &[Value], start: fn(&Party) -> Action, options: usize, assumed: &[&str]| {
        let party = knowing(club.party(&["Ann", "Bob"]), keys);
        party.begin(start(&party).option("pack", pack)).await;
        shows(&party.channel.history()[0], assumed);
        assert_eq!(ask(&party, 1).await[0].options.len(), options);
        shows(&party.win(&party.people[1]).await, &["Bob wins!"]);
    };
    tokio::join!(
        play("Bare", &bare, gridlock, 0, &["no categories", "no levels", "so answers are typed"]),
        play("Either", &either, |party| hockey(party).option("overtime", true), 2, &["no categories"]),
    );
    club.finish().await;
}

#[tokio::test]
async fn the_host_picks_the_subjects_from_a_pack_with_more_than_the_board_holds() {
    let club = Club::open().await;
    let films = questions(&GENRES, 60);
    club.import("Films", &films).await;
    let party = knowing(club.party(&["Ann", "Bob"]), &films);
    let lobby = lobby(&party, gridlock(&party).option("pack", "Films")).await;
    party.people[1].click(&lobby, "Join").await;
    let panel = privately(party.host().click(&lobby, "Host")).await;
    said(party.host().select(&panel, &GENRES[2..])).await;
    begin(&party, &lobby).await;
    let rules = privately(party.start("gridlock rules")).await;
    shows(&rules, &GENRES[2..]);
    hides(&rules, &GENRES[..2]);
    club.finish().await;
}

#[tokio::test]
async fn a_category_too_small_for_a_colour_is_flagged_and_left_off_the_board() {
    let club = Club::open().await;
    let mut pack = questions(&GENRES[..4], 55);
    pack[..6].iter_mut().for_each(|question| question["category"] = json!("Shorts"));
    pack[6]["category"] = json!("Stray");
    club.import("Films", &pack).await;
    let party = knowing(club.party(&["Ann", "Bob"]), &pack);
    party.begin(hockey(&party).option("pack", "Films")).await;
    let flags = ["they will repeat: Shorts (6).", "Too few questions for a place on the board: Stray (1)."];
    shows(&party.channel.history()[0], &flags);
    let lobby = read(&party.channel.history()[0]);
    assert_eq!(["Shorts", "Stray"].map(|name| lobby.matches(name).count() > 1), [true, false], "{lobby}");
    club.finish().await;
}

#[tokio::test]
async fn a_question_of_a_thousand_emoji_is_drawn_whole() {
    let club = Club::open().await;
    let text = "😀".repeat(1000);
    let pack = with_each(questions(&["Noir"], 1), "question", json!(text));
    club.import("Faces", &pack).await;
    let party = club.party(&["Ann", "Bob", "Cy", "Di"]);
    party.begin(hockey(&party).option("pack", "Faces")).await;
    shows(&next_question(&party).await, &[&text, "Heron 0"]);
    club.finish().await;
}

#[tokio::test]
async fn mentions_links_and_markup_in_imported_text_stay_text() {
    let club = Club::open().await;
    let (victim, role) = (club.discord.user("Vic"), club.guild.role("Staff"));
    let hostile = format!("@everyone {} <@&{}> [x](https://a.example) ||s|| **b** `c`", victim.mention(), role.id);
    let mut pack = with_each(questions(&["@here __u__"], 6), "note", json!(hostile));
    for (number, question) in pack.iter_mut().enumerate() {
        question["question"] = json!(format!("# {number} {hostile}"));
        question["answer"] = json!(format!("> {hostile}"));
        question["wrong"] = json!([format!("- {hostile}"), "<t:0:R>"]);
    }
    club.import("@everyone ||x||", &pack).await;
    privately(club.command("questions list")).await;
    let party = knowing(club.party(&["Ann", "Bob"]), &pack);
    party.begin(gridlock(&party).option("pack", "@everyone ||x||")).await;
    assert!(ask(&party, 3).await.iter().all(|asked| asked.text.ends_with(&hostile)));
    said(party.host().command(&party.channel, "game end")).await;
    shows(&privately(party.host().command(&party.channel, "stats")).await, &["@here __u__"]);

    let live = ["@everyone", "@here", &victim.mention(), "<@&", "https://", " [x]", "||", "**b**", "__u", "<t:0"];
    for message in party.channel.history().iter().chain(&club.office.history()) {
        // Discord draws no markup in a footer.
        let mut drawn = message.clone();
        drawn.embeds.iter_mut().for_each(|embed| embed.footer = None);
        assert!(live.iter().all(|markup| !drawn.text().contains(markup)), "{}", drawn.text());
        assert!(message.pings.iter().all(|ping| party.people.iter().any(|player| *ping == Ping::User(player.id))));
    }
    club.finish().await;
}
