//! Packs that only managers, and their nights, can play.

use super::nights::{move_night, schedule};
use super::*;

async fn import_as(club: &Club, button: &str) -> Message {
    let preview = club.preview("Friday", json_file(&questions(&["Noir"], 12))).await;
    privately(club.manager.click(&preview, button)).await
}

async fn is_offered(person: &User, channel: &Channel, path: &str) -> bool {
    person.autocomplete(channel, path, "pack", "").await.choices.iter().any(|choice| choice.value == "Friday")
}

#[tokio::test]
async fn to_a_member_a_private_pack_is_not_there_until_it_is_opened_up() {
    let club = Club::open().await;
    let party = club.party(&["Ann"]);
    let start = || privately(hockey(&party).option("pack", "friday"));
    let absent = start().await.text();
    shows(&import_as(&club, "Save as private").await, &["It is private"]);
    // Neither a new version nor an addition opens it.
    import_as(&club, "Confirm").await;
    privately(club.command("questions add").option("pack", "Friday").option("question", "Who?").option("answer", "Me"))
        .await;
    assert_eq!(start().await.text(), absent);
    for path in ["hockey start", "night schedule", "questions remove"] {
        assert!(!is_offered(party.host(), &party.channel, path).await);
        assert!(is_offered(&club.manager, &party.channel, path).await);
    }
    privately(club.command("settings").option("hockey_pack", "friday")).await;
    assert_eq!(privately(hockey(&party)).await.text(), absent);

    let list = privately(club.command("questions list")).await;
    shows(&list, &["Friday · 13 questions 🔒 private"]);
    let mut demoted = club.manager.clone();
    demoted.permissions = Permissions::MEMBER;
    shows(&privately(demoted.select(&list, &["Friday"])).await, &["Manage Server"]);
    let list = privately(club.manager.select(&list, &["Friday"])).await;
    shows(&list, &["Friday is open"]);
    assert!(is_offered(party.host(), &party.channel, "hockey start").await);
    shows(&privately(club.manager.select(&list, &["Friday"])).await, &["Friday is private"]);
    hides(&import_as(&club, "Save as open").await, &["private"]);
    shows(&lobby(&party, hockey(&party)).await, &["Friday"]);
    club.finish().await;
}

#[tokio::test]
async fn a_manager_and_a_night_play_it_but_no_member_plays_on() {
    let club = Club::open().await;
    import_as(&club, "Save as private").await;
    let nights = club.guild.text_channel("nights");
    privately(schedule(&club, &nights).option("pack", "Friday")).await;
    move_night(&club, &nights, now(), true).await;
    shows(&nights.wait_for_button("Begin").await, &["Friday"]);

    let mut party = knowing(club.party(&["Ann", "Bob"]), &questions(&["Noir"], 12));
    party.people[0].permissions = club.manager.permissions;
    party.begin(gridlock(&party).option("pack", "Friday")).await;
    make_it_a_contest(&party).await;
    said(party.host().command(&party.channel, "game leave")).await;
    let last = party.channel.wait_for_button("Rematch").await;
    let again = last.buttons().filter_map(|button| button.label.clone());
    let again: Vec<String> = again.filter(|label| label == "Rematch" || label.starts_with("Play")).collect();
    assert_eq!(again.len(), 2, "{}", last.render());
    for label in again {
        shows(&privately(party.people[1].click(&last, &label)).await, &["no pack called Friday"]);
    }
    shows(&lobby(&party, party.host().click(&last, "Rematch")).await, &["Friday"]);
    club.finish().await;
}
