//! A night in teams, run from the host's panel.

use super::*;

const NIGHT: &str = "Round,Question,Answer,Points,Notes,Host notes
Capitals,What is the capital of Australia?,Canberra,1,Chosen as a compromise,Stand firm
,What is the capital of Myanmar?,Naypyidaw,2,,Spelling is free
Rivers,Which river runs through Lisbon?,Tagus,1,,
,Which river runs through Rome?,Tiber,1,,
";

#[tokio::test]
async fn a_host_runs_a_night_in_teams_and_no_answer_gets_out_early() {
    let discord = Discord::start().await;
    let _bot = discord.bot().start().await;
    let room = Room::with_sheet(&discord, NIGHT).await;
    let [ann, bob, cy, eve] = ["Ann", "Bob", "Cy", "Eve"].map(|name| discord.user(name));
    let mo = moderator(&discord, "Mo");
    let players = [&ann, &bob, &cy, &eve, &mo];
    room.lobby(room.start_hosted().option("teams", 4)).await;
    room.team("Owls", &[&ann, &bob]).await;
    room.team("Foxes", &[&cy, &mo]).await;
    let mut desk = room.desk(&room.host).await;
    desk.press("Begin").await;
    room.shows("Capitals").await;
    for text in ["capital of Australia", "Canberra", "Stand firm"] {
        assert_says(&desk.page, text);
    }
    room.desk(&mo).await;
    room.assert_kept_from(&players, "capital of Australia");

    // A team's last word counts, and the host takes an answer that the judge would not.
    let first = desk.open(1).await;
    told(room.host.click(&first, "Answer"), "cannot play").await;
    room.answer(&ann, &first, "Sydney").await;
    room.answer(&bob, &first, "the bush capital").await;
    room.receipt(&ann, "the bush capital").await;
    room.assert_kept_from(&[&cy, &mo], "bush");
    let slow = fill(&cy, &first, "Answer", &["Perth"]).await;
    desk.press("Close").await;
    told(slow.clone(), "closed").await;
    desk.press("+15").await;
    told(slow, "Perth").await;
    desk.press("Close").await.pick("Flip", "bush capital").await;
    room.desk(&mo).await;
    for secret in ["Canberra", "compromise", "✅"] {
        room.assert_kept_from(&players, secret);
    }
    desk.press("Reveal").await;
    let reveal = room.shows("Canberra").await;
    for text in ["Chosen as a compromise", "Owls 1", "Foxes 0"] {
        assert_says(&reveal, text);
    }
    room.receipt(&ann, "✅").await;

    // A latecomer is asked for a team, and a dispute does not stop the room.
    let second = desk.open(2).await;
    let offer = told(eve.click(&second, "Answer"), "Pick a team").await;
    told(pick(&eve, &offer, "Join", "Foxes"), "Foxes").await;
    room.answer(&eve, &second, "the new one").await;
    room.assert_kept_from(&players, "Naypyidaw");
    desk.close_and_reveal().await;
    told(cy.click(&room.receipt(&cy, "Naypyidaw").await, "Dispute"), "dispute").await;
    desk.press("Next round").await;
    room.shows("Rivers").await;
    let third = desk.open(3).await;
    desk.press("1 dispute").await.pick("Flip", "the new one").await.press("Back").await;
    room.shows("counts as right").await;
    room.receipt(&cy, "#1").await;

    room.answer(&cy, &third, "Douro").await;
    desk.press("Void").await;
    room.shows("void").await;
    let fourth = desk.open(4).await;
    room.answer(&ann, &fourth, "Arno").await;
    room.assert_kept_from(&players, "Tiber");
    desk.close_and_reveal().await;
    desk.press("Final scores").await;
    assert_says(&room.podium().await, "🥇 Foxes 2");
    assert_eq!(room.winners().await, "Cy, Eve and Mo");

    // After the end, the podium and the leaderboard follow a mark.
    desk.press("Marks").await.pick("Pick", "Myanmar").await.pick("Flip", "the new one").await;
    room.shows("🥇 Owls 1").await;
    assert_eq!(room.winners().await, "Ann and Bob");
    room.desk(&mo).await.press("Marks").await.pick("Pick", "Australia").await;
    for secret in ["Stand firm", "Spelling is free"] {
        room.assert_kept_from(&players, secret);
    }
    discord.finish().await;
}

#[tokio::test]
async fn a_host_mends_teams_and_scores_and_shares_the_panel() {
    let discord = Discord::start().await;
    let _bot = discord.bot().start().await;
    let room = Room::with_sheet(&discord, SHEET).await;
    let [ann, bob, cy, di, cleo] = ["Ann", "Bob", "Cy", "Di", "Cleo"].map(|name| discord.user(name));
    let lobby = room.lobby(room.start_hosted().option("teams", 3).option("jokers", true)).await;
    room.team("Owls", &[&ann, &bob]).await;
    told(fill(&cy, &lobby, "New team", &["the OWLS"]).await, "has that name").await;
    room.team("Foxes", &[&cy]).await;
    room.team("Newts", &[&di]).await;
    let mut desk = room.desk(&room.host).await;
    desk.press("Begin").await;
    told(ann.click(&room.wait_for_button("Play joker").await, "Play joker"), "joker").await;
    let first = desk.open(1).await;
    for person in [&ann, &di] {
        room.answer(person, &first, "Lima").await;
    }
    desk.close_and_reveal().await;
    room.shows("Owls 2").await;

    desk.press("Teams").await.pick("Pick", "Owls").await.fill("Adjust score", "-0.5").await;
    assert_says(&room.shows("Owls 1.5").await, "-0.5");
    desk.fill("Rename", "Night Owls").await.pick("Move", "Bob").await.pick("Move", "Foxes").await;
    room.shows("Bob is now on Foxes").await;
    room.receipt(&ann, "Night Owls").await;
    desk.press("Back").await.press("Teams").await.pick("Pick", "Newts").await.pick("Merge", "Foxes").await;
    desk.press("Merge").await;
    assert_hides(&room.shows("Foxes 1").await, "Newts");
    room.receipt(&di, "Foxes").await;

    told(cleo.command(&room, "quiz host"), "Only the host").await;
    desk.turn_to(&cleo).await.press("Make co-host").await;
    let mut shared = room.desk(&cleo).await;
    assert_says(&shared.page, "Oslo");
    let second = shared.open(2).await;
    // Both hosts press Open at once, which must not close the question.
    desk.press("Open").await;
    assert_says(&room.answer(&bob, &second, "Bergen").await, "Bergen");

    desk.turn_to(&cleo).await.press("Drop as co-host").await;
    let is_blank = |all: &[Message]| all.iter().all(|it| !it.visible_to(cleo.id) || !it.text().contains("Oslo"));
    room.wait_for("the co-host's panel to close", |all| is_blank(all).then_some(())).await;
    assert_says(&shared.press("Close").await.page, "Only the host");
    discord.finish().await;
}
