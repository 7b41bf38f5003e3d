//! The host in charge: of verdicts, the reading, the teams and the end.

use super::*;
use crate::party::is_final;

async fn panel(party: &Party) -> Message {
    privately(party.host().click(&party.board(), "Host")).await
}

/// Everybody else joins, and the host begins with no seat.
async fn begin_without_playing(party: &Party, start: Action) {
    let open = lobby(party, start).await;
    for person in &party.people[1..] {
        person.click(&open, "Join").await;
    }
    said(party.host().click(&panel(party).await, "Host without playing")).await;
    begin(party, &open).await;
}

async fn question_for(party: &Party, person: &User) -> Message {
    party.play_until(|_| false, |board| Asked::on(board).is_some() && party.mover(board).id == person.id).await
}

async fn leaderboard(club: &Club) -> Message {
    said(club.command("leaderboard")).await
}

#[tokio::test]
async fn the_host_overrules_a_verdict_and_even_the_one_that_won_the_game() {
    let club = Club::open().await;
    let party = club.party(&["Ann", "Bob", "Cy"]);
    let [ann, bob, _] = &party.people[..] else { unreachable!() };
    begin_without_playing(&party, gridlock(&party)).await;
    let missed = party.answer(&question_for(&party, bob).await, false).await;
    let controls = panel(&party).await;
    ann.click(&controls, "Overrule: Bob was right").await;
    let overruled = party.changed(&missed).await;
    shows(&overruled, &["Bob was right", "The host overruled"]);
    assert!(overruled.button("Appeal").is_none());
    shows(&privately(ann.click(&controls, "Overrule: Bob was right")).await, &["had moved on"]);

    let last = party.win(bob).await;
    shows(&leaderboard(&club).await, &["Bob · 1 win in 1 game · rating"]);
    ann.click(&panel(&party).await, "Overrule: Bob was wrong").await;
    assert!(!is_final(&party.changed(&last).await));
    shows(&leaderboard(&club).await, &["No game has been won"]);
    club.finish().await;
}

#[tokio::test]
async fn a_host_who_reads_is_the_only_one_to_see_the_answer() {
    let club = Club::open().await;
    let party = club.party(&["Ann", "Bob", "Cy"]);
    begin_without_playing(&party, hockey(&party).option("answers", "reader")).await;
    let controls = said(party.host().click(&panel(&party).await, "Be the reader")).await;
    assert!(controls.button("Let the sides read").is_some());
    let board = next_question(&party).await;
    for player in &party.people[1..] {
        shows(&privately(player.click(&board, "Show answer")).await, &["Only the reader"]);
    }
    let key = privately(party.host().click(&board, "Show answer")).await;
    party.host().click(&key, "Right").await;
    shows(&party.changed(&board).await, &["was right"]);
    club.finish().await;
}

#[tokio::test]
async fn the_host_arranges_the_teams_in_the_lobby_and_in_the_game() {
    let club = Club::open().await;
    let party = club.party(&["Ann", "Bob", "Cy", "Di"]);
    let ann = party.host();
    let open = lobby(&party, gridlock(&party).option("teams", true)).await;
    for person in &party.people[1..] {
        person.click(&open, "Join").await;
    }
    let arrange = async |player: &str, to: &str, name: &str| {
        let teams = said(ann.click(&panel(&party).await, "Teams")).await;
        let page = said(ann.select(&teams, &[player])).await;
        let teams = said(ann.select(&page, &[to])).await;
        let page = said(ann.select(&teams, &[player])).await;
        let teams = said(ann.click(&page, "Make captain")).await;
        let form = ann.select(&teams, &[to]).await;
        privately(ann.submit(form.modal(), &[name])).await
    };
    shows(&arrange("Cy", "Team Red", "Owls").await, &["Owls\nCy (captain), Bob and Di"]);
    begin(&party, &open).await;
    shows(&arrange("Di", "Team Green", "Larks").await, &["Larks\nDi (captain) and Ann", "Owls\nCy (captain) and Bob"]);
    board_showing(&party, "Di is now the captain of").await;
    shows(&party.win(ann).await, &["Larks wins! It does not count in the standings."]);
    shows(&leaderboard(&club).await, &["No game has been won"]);
    club.finish().await;
}

#[tokio::test]
async fn ending_the_game_asks_first_and_offers_to_crown_the_leader() {
    let club = Club::open().await;
    let party = club.party(&["Ann", "Bob"]);
    let (ann, bob) = (party.host(), &party.people[1]);
    for (leader, warning, standing) in
        [(ann, "will not count", "No game has been won"), (bob, "has a win", "Bob · 1 win in 1 game · unrated")]
    {
        party.begin(gridlock(&party)).await;
        make_it_a_contest(&party).await;
        let board = party.answer(&question_for(&party, leader).await, true).await;
        let question = said(ann.click(&panel(&party).await, "End game")).await;
        shows(&question, &["End the game now?", warning]);
        ann.click(&question, &format!("Crown {}", leader.name)).await;
        shows(&party.changed(&board).await, &[&format!("{} wins as the leader", leader.name), " · 1 of 3 right"]);
        shows(&leaderboard(&club).await, &[standing]);
    }
    club.finish().await;
}
